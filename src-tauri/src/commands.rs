//! What the page may ask for; `ui/src/backend/tauri.ts` is the other side. The page never names a path.

use idmtest_messages::msg;
use idmtest_workbench::{Overview, Problem, Progress, RunSummary, Selection, Session};
use tauri::ipc::Channel;
use tauri::{State, Window};
use tauri_plugin_dialog::DialogExt;

#[tauri::command(async)]
pub fn overview(session: State<'_, Session>) -> Result<Option<Overview>, Problem> {
    session.overview()
}

/// `None` if the user cancels.
#[tauri::command(async)]
pub fn choose_workspace(window: Window, session: State<'_, Session>) -> Result<Option<Overview>, Problem> {
    let dialog = window.dialog().file().set_parent(&window).set_title(msg!("app-choose-folder").to_string());
    let folder = dialog.blocking_pick_folder().and_then(|folder| folder.into_path().ok());
    folder.map(|folder| session.open(&folder)).transpose()
}

#[tauri::command(async)]
pub fn open_demo(session: State<'_, Session>, broken: bool) -> Result<Overview, Problem> {
    session.open_demo(broken)
}

#[tauri::command]
pub async fn run(
    session: State<'_, Session>,
    profile: String,
    selection: Selection,
    progress: Channel<Progress>,
) -> Result<RunSummary, Problem> {
    // A page that is gone must not interrupt cleanup.
    session.run(profile, selection, move |news| drop(progress.send(news))).await
}

#[tauri::command]
pub fn stop(session: State<'_, Session>) {
    session.stop();
}

#[tauri::command(async)]
pub fn open_report(session: State<'_, Session>) -> Result<(), Problem> {
    let report = session.last_report()?;
    open::that_detached(&report).map_err(|error| {
        msg!("app-cannot-open-report", path = report.as_path(), cause = error.to_string()).into()
    })
}
