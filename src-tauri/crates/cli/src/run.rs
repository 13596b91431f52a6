//! Drives a run from the terminal: prints its events and passes on Ctrl-C.

use idmtest_messages::msg;
use idmtest_workbench::{Event, Problem, RunRequest, Signals, Stop, Workbench, log};

use crate::console::{Console, DIM, paint};
use crate::progress::Progress;
use crate::results;

/// Whether every scenario passed.
pub fn run(
    workbench: &Workbench,
    request: &RunRequest,
    console: &Console,
    verbose: bool,
) -> Result<bool, Problem> {
    let failed = |error: std::io::Error| msg!("cannot-start-run", cause = error.to_string());
    // One thread: handing each reply from one to another would cost more than a step on a nearby server.
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().map_err(failed)?;
    let progress = Progress::new(console);
    let listener = |event: &Event| {
        if let Some(lines) = verbose.then(|| log::lines(event)).flatten() {
            progress.above(|| console.aside(&paint(DIM, lines.trim_end())));
        }
        match event {
            Event::Warning { message } => progress.above(|| console.warning(message)),
            Event::ScenarioFinished { result } => {
                progress.above(|| results::scenario(result, &request.workspace, console))
            }
            _ => {}
        }
        progress.follow(event);
    };
    let summary = runtime.block_on(async {
        let mut signals = Signals::listen().map_err(failed)?;
        let stop = Stop::default();
        let mut run = Box::pin(workbench.run(request, &stop, listener));
        loop {
            tokio::select! {
                summary = &mut run => return summary,
                may_abandon = signals.next() => if may_abandon || !stop.is_requested() {
                    stop.request();
                    let notice = if stop.is_abandoned() { msg!("abandoning-cleanup") } else { msg!("stopping-run") };
                    progress.above(|| console.aside(&console.text(&notice)));
                },
            }
        }
    });
    // A name lookup that was given up on must not hold the exit.
    runtime.shutdown_background();
    let summary = summary?;
    results::totals(&summary, console);
    Ok(summary.totals.all_passed())
}
