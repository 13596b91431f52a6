//! `run --watch`: runs the selection, and then again whichever of its scenarios a save affects.

use std::sync::{Mutex, PoisonError};

use idmtest_messages::{Message, msg};
use idmtest_workbench::{
    Event, Problem, RunRequest, Selection, Sighting, Standing, Verdict, Watch, Watcher, Workbench, Workspace,
};
use tokio::sync::mpsc::{UnboundedReceiver, unbounded_channel};

use crate::console::{Console, DIM, paint};
use crate::run::{Terminal, in_terminal};

struct Watching<'a, 'b> {
    terminal: &'a mut Terminal<'b>,
    request: &'a RunRequest,
    watch: Watch,
    sightings: UnboundedReceiver<Sighting>,
    /// The latest run was refused, or the settings cannot be read.
    is_refused: bool,
}

/// Lasts until Ctrl-C. Whether every watched scenario passed when it last ran.
pub fn watch(
    workbench: &Workbench,
    request: &RunRequest,
    console: &Console,
    verbose: bool,
) -> Result<bool, Problem> {
    let workspace = Workspace::open(&request.workspace)?;
    let (sender, sightings) = unbounded_channel();
    let _watcher = Watcher::start(&workspace, move |sighting| drop(sender.send(sighting)))?;
    let watch = Watch::new(workbench, workspace, &request.profile, request.selection.clone())?;
    in_terminal(workbench, console, verbose, async |terminal| {
        Watching { terminal, request, watch, sightings, is_refused: false }.until_interrupted().await
    })
}

impl Watching<'_, '_> {
    async fn until_interrupted(mut self) -> Result<bool, Problem> {
        let console = self.terminal.console;
        self.run(self.request.selection.clone()).await;
        while !self.terminal.is_ending {
            let Standing { scenarios, passed, .. } = self.watch.standing();
            self.remark(&msg!("watch-waiting", count = scenarios, passed = passed));
            let Some(verdict) = self.next_verdict().await else { break };
            console.aside("");
            self.is_refused = matches!(verdict, Verdict::Refused(_));
            match verdict {
                Verdict::Rerun(ids) => {
                    self.remark(&msg!("watch-rerunning", count = ids.len()));
                    self.run(Selection::Within(Box::new(self.request.selection.clone()), ids)).await;
                }
                Verdict::Unaffected => self.remark(&msg!("watch-unaffected")),
                Verdict::Held(reason) => console.warning(&reason),
                Verdict::Refused(problem) => console.refusal(&problem),
            }
        }
        if self.is_refused {
            return Err(msg!("watch-ended-refused").into());
        }
        let Standing { scenarios, passed, not_applicable } = self.watch.standing();
        Ok(passed > 0 && passed + not_applicable == scenarios)
    }

    /// `None` on Ctrl-C.
    async fn next_verdict(&mut self) -> Option<Verdict> {
        loop {
            let mut sighting = tokio::select! {
                biased;
                _ = self.terminal.signals.next() => return None,
                sighting = self.sightings.recv() => Some(sighting?),
            };
            // All that was saved during a run makes one rerun.
            while let Some(seen) = sighting {
                match seen {
                    Sighting::Changed(paths) => self.watch.note(&paths),
                    Sighting::Slowed(reason) | Sighting::Hindered(reason) => {
                        self.terminal.console.warning(&reason)
                    }
                }
                sighting = self.sightings.try_recv().ok();
            }
            if let Some(verdict) = self.watch.verdict(self.terminal.workbench) {
                return Some(verdict);
            }
        }
    }

    async fn run(&mut self, selection: Selection) {
        let workbench = self.terminal.workbench;
        let due = self.watch.starting(workbench, &selection);
        let request = RunRequest { selection, ..self.request.clone() };
        let watch = Mutex::new(&mut self.watch);
        let observer =
            |event: &Event| watch.lock().unwrap_or_else(PoisonError::into_inner).observe(workbench, event);
        let refusal = self.terminal.run(&request, observer).await.err();
        refusal.iter().for_each(|problem| self.terminal.console.refusal(problem));
        self.is_refused = refusal.is_some();
        self.watch.ended(workbench, if self.is_refused { due } else { Vec::new() });
    }

    fn remark(&self, message: &Message) {
        let console = self.terminal.console;
        console.aside(&paint(DIM, &console.text(message)));
    }
}
