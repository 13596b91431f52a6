//! `idmtest ui`: serves the app to a browser until Ctrl-C.

use std::path::Path;

use idmtest_browser::Server;
use idmtest_messages::msg;
use idmtest_workbench::{Problem, Signals, Workbench};

use crate::console::Console;

/// False if a stopped run may have left data in the lab.
pub fn serve(
    workbench: Workbench,
    workspace: &Path,
    port: u16,
    opens_browser: bool,
    console: &Console,
) -> Result<bool, Problem> {
    let failed = |error: std::io::Error| msg!("cannot-start-run", cause = error.to_string());
    // Started anywhere else, it shows the start page.
    let is_meant = workspace != Path::new(".") || workspace.join("scenarios").is_dir();
    let runtime = tokio::runtime::Runtime::new().map_err(failed)?;
    let outcome = runtime.block_on(async {
        let mut signals = Signals::listen().map_err(failed)?;
        let server = Server::start(workbench, is_meant.then_some(workspace), port).await?;
        console.say(&msg!("browser-serving", address = server.address()));
        if let Some(Err(message)) = opens_browser.then(|| server.open_browser()) {
            console.warning(&message);
        }
        console.hint(&msg!("browser-how-to-end"));

        signals.next().await;
        let session = server.session();
        if session.is_running() {
            console.aside(&console.text(&msg!("stopping-run")));
        }
        let mut finishing = Box::pin(session.finish());
        loop {
            tokio::select! {
                biased;
                is_clean = &mut finishing => return Ok(is_clean),
                may_abandon = signals.next() => if may_abandon {
                    console.aside(&console.text(&msg!("abandoning-cleanup")));
                    session.stop();
                },
            }
        }
    });
    runtime.shutdown_background();
    if let Ok(false) = outcome {
        console.warning(&msg!("app-data-may-remain"));
    }
    outcome
}
