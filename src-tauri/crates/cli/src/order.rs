//! Holds each result back until those before it are in, however the scenarios overtake one another.

use std::collections::{HashMap, VecDeque};
use std::sync::Arc;

use idmtest_engine::result::ScenarioResult;
use idmtest_workbench::Event;

#[derive(Default)]
pub struct Order {
    awaited: VecDeque<String>,
    early: HashMap<String, Arc<ScenarioResult>>,
}

impl Order {
    pub fn due_after(&mut self, event: &Event) -> Vec<Arc<ScenarioResult>> {
        match event {
            Event::RunStarted { scenarios, .. } => self.awaited = scenarios.clone().into(),
            Event::ScenarioFinished { result } => {
                drop(self.early.insert(result.source_name.clone(), Arc::clone(result)))
            }
            // Those that a stop kept from running are not waited for.
            Event::RunFinished { .. } => self.awaited.retain(|id| self.early.contains_key(id)),
            _ => {}
        }
        let next = || self.early.remove(self.awaited.front()?).inspect(|_| drop(self.awaited.pop_front()));
        std::iter::from_fn(next).collect()
    }
}
