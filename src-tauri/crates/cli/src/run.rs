//! Drives a run from the terminal: prints its events and passes on Ctrl-C.

use std::sync::{Mutex, PoisonError};

use idmtest_engine::result::{Totals, split_case};
use idmtest_messages::{Message, msg};
use idmtest_workbench::{Event, Problem, RunRequest, Signals, Stop, Workbench, log, wants_confirmation};

use crate::console::{Console, DIM, paint};
use crate::lingering::lingering;
use crate::order::Order;
use crate::progress::Progress;
use crate::{results, writes};

pub struct Terminal<'a> {
    pub workbench: &'a Workbench,
    pub console: &'a Console,
    verbose: bool,
    pub signals: Signals,
    /// A signal has asked the program to end.
    pub is_ending: bool,
}

/// Whether every scenario passed.
pub fn run(
    workbench: &Workbench,
    request: &RunRequest,
    console: &Console,
    verbose: bool,
) -> Result<bool, Problem> {
    in_terminal(workbench, console, verbose, async |terminal| match terminal.run(request, |_| {}).await {
        Err(problem) if wants_confirmation(&problem) => {
            let confirmed = writes::confirmed(terminal, request).await?;
            terminal.run(&confirmed.ok_or(problem)?, |_| {}).await
        }
        outcome => outcome,
    })
}

/// While `work` lasts, Ctrl-C reaches it instead of ending the program.
pub fn in_terminal<T>(
    workbench: &Workbench,
    console: &Console,
    verbose: bool,
    work: impl AsyncFnOnce(&mut Terminal<'_>) -> Result<T, Problem>,
) -> Result<T, Problem> {
    block_on(async {
        let signals = Signals::listen().map_err(cannot_start)?;
        work(&mut Terminal { workbench, console, verbose, signals, is_ending: false }).await
    })
}

pub fn block_on<T>(work: impl Future<Output = Result<T, Problem>>) -> Result<T, Problem> {
    // One thread: handing each reply from one to another would cost more than a step on a nearby server.
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().map_err(cannot_start)?;
    let outcome = runtime.block_on(lingering(work));
    // A name lookup that was given up on must not hold the exit.
    runtime.shutdown_background();
    outcome
}

fn cannot_start(error: std::io::Error) -> Message {
    msg!("cannot-start-run", cause = error.to_string())
}

impl Terminal<'_> {
    /// Whether every scenario passed.
    pub async fn run(
        &mut self,
        request: &RunRequest,
        observer: impl Fn(&Event) + Send + Sync,
    ) -> Result<bool, Problem> {
        let (console, verbose) = (self.console, self.verbose);
        let progress = Progress::new(console);
        let shown = Mutex::new((Order::default(), None));
        let listener = |event: &Event| {
            if let Some(lines) = verbose.then(|| log::lines(event)).flatten() {
                progress.above(|| console.aside(&paint(DIM, lines.trim_end())));
            }
            match event {
                // A watched profile may have changed its language.
                Event::RunStarted { info, .. } => console.speak(info.locale),
                Event::Warning { message } => progress.above(|| console.warning(message)),
                _ => {}
            }
            let (order, last_told) = &mut *shown.lock().unwrap_or_else(PoisonError::into_inner);
            for result in order.due_after(event) {
                let told = (split_case(&result.source_name).0.to_owned(), result.problems.clone());
                let is_news = last_told.replace(told.clone()) != Some(told);
                progress.above(|| results::scenario(&result, is_news, &request.workspace, console))
            }
            progress.follow(event);
            observer(event);
        };
        let stop = Stop::default();
        let mut run = Box::pin(self.workbench.run(request, &stop, listener));
        let summary = loop {
            tokio::select! {
                summary = &mut run => break summary?,
                may_abandon = self.signals.next() => {
                    self.is_ending = true;
                    if may_abandon || !stop.is_requested() {
                        stop.request();
                        let notice = if stop.is_abandoned() { msg!("abandoning-cleanup") } else { msg!("stopping-run") };
                        progress.above(|| console.aside(&console.text(&notice)));
                    }
                }
            }
        };
        results::totals(&summary, console);
        if summary.is_cleanup_owed {
            console.warning(&msg!("journal-try-later", profile = &request.profile));
        }
        // With more shards than scenarios, some have nothing to do.
        let Totals { scenarios, not_run, .. } = summary.totals;
        Ok(summary.totals.all_passed() || (request.shard.is_some() && scenarios + not_run == 0))
    }

    /// Ctrl-C is a no.
    pub async fn agrees(&mut self, question: Message) -> bool {
        let console = Console::new(self.console.locale());
        tokio::select! {
            answer = tokio::task::spawn_blocking(move || console.agrees(&question)) => answer.unwrap_or(false),
            _ = self.signals.next() => false,
        }
    }
}
