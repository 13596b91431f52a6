//! Lays out each scenario's part of the reports on another thread, while the run goes on.
//!
//! It only saves time: whatever fails here is done again, and reported, when the run ends.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::mpsc::{Sender, channel};
use std::thread::{self, JoinHandle};

use idmtest_engine::event::Event;
use idmtest_engine::result::{RunInfo, ScenarioResult};
use idmtest_report::Draft;

#[derive(Default)]
pub(crate) struct Drafting(Option<Drafter>);

struct Drafter {
    results: Sender<Arc<ScenarioResult>>,
    thread: JoinHandle<Option<Draft>>,
}

impl Drafting {
    pub(crate) fn follow(&mut self, event: &Event) {
        match (event, &self.0) {
            (Event::RunStarted { info, scenarios, .. }, _) => {
                self.0 = start(*info.clone(), scenarios.clone())
            }
            (Event::ScenarioFinished { result }, Some(drafter)) => {
                drop(drafter.results.send(Arc::clone(result)))
            }
            _ => {}
        }
    }

    pub(crate) fn finish(self) -> Option<Draft> {
        let Drafter { results, thread } = self.0?;
        drop(results);
        thread.join().ok()?
    }
}

fn start(info: RunInfo, ids: Vec<String>) -> Option<Drafter> {
    let (results, ended) = channel::<Arc<ScenarioResult>>();
    let draft = move || {
        let numbers: HashMap<_, _> = ids.into_iter().zip(1..).collect();
        let mut draft = Draft::new(&info, info.locale).ok()?;
        for result in ended {
            draft.add(*numbers.get(&result.source_name)?, &result).ok()?;
        }
        Some(draft)
    };
    Some(Drafter { results, thread: thread::Builder::new().name("reports".into()).spawn(draft).ok()? })
}
