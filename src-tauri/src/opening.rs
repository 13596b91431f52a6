//! The ways in which a workspace reaches an app that is already open.

use std::path::{Path, PathBuf};

use idmtest_workbench::News;
use tauri::async_runtime::spawn_blocking;
use tauri::{AppHandle, DragDropEvent};

use crate::{session, window};

pub fn on_second_launch(app: &AppHandle, arguments: Vec<String>, folder: String) {
    let path = arguments.get(1).map(|path| Path::new(&folder).join(path));
    let first = app.clone();
    // After a double double-click, the first is still starting and has no session yet.
    drop(app.run_on_main_thread(move || request(&first, path)));
}

pub fn request(app: &AppHandle, workspace: Option<PathBuf>) {
    window::bring_to_front(app);
    if let Some(path) = workspace {
        session(app).tell(News::OpenRequested { path });
    }
}

pub fn on_drag(app: &AppHandle, event: DragDropEvent) {
    let session = session(app);
    match event {
        // Dragged text has no paths.
        DragDropEvent::Enter { paths, .. } => session.tell(News::Dragging { over: !paths.is_empty() }),
        DragDropEvent::Leave => session.tell(News::Dragging { over: false }),
        DragDropEvent::Drop { paths, .. } => {
            session.tell(News::Dragging { over: false });
            if !paths.is_empty() {
                spawn_blocking(move || session.dropped(paths));
            }
        }
        _ => {}
    }
}
