//! However the app is asked to end, a run under way is stopped and its cleanup finishes first.

use std::sync::Arc;

use idmtest_workbench::{Session, Signals};
use tauri::async_runtime::{block_on, spawn};
use tauri::{AppHandle, Manager, RunEvent, WindowEvent};

pub fn finish_cleanup_first(app: &AppHandle, event: RunEvent) {
    let session = app.state::<Arc<Session>>();
    match event {
        RunEvent::WindowEvent { event: WindowEvent::CloseRequested { api, .. }, .. }
            if session.is_running() =>
        {
            api.prevent_close();
            let app = app.clone();
            spawn(async move {
                // Otherwise the window stays, to show what is left in the lab.
                if app.state::<Arc<Session>>().finish().await {
                    app.exit(0);
                }
            });
        }
        // Quitting from the macOS menu cannot be put off, only held up.
        RunEvent::Exit => drop(block_on(session.finish())),
        _ => {}
    }
}

/// Ctrl-C, a logout or a closed terminal. As on the command line, a second one abandons cleanup.
pub fn exit_on_interrupt(app: AppHandle) {
    spawn(async move {
        let Ok(mut signals) = Signals::listen() else { return };
        loop {
            let end = if signals.next().await { Session::stop } else { Session::wind_down };
            end(&app.state::<Arc<Session>>());
            app.exit(0);
        }
    });
}
