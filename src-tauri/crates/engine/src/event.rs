//! The one ordered stream that a run produces. Secrets are masked before an event exists.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::sync::Arc;

use idmtest_messages::{Message, msg};
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::result::{CleanupResult, Phase, RunInfo, RunRecord, ScenarioResult, StepResult, Totals};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "event", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Event {
    RunStarted {
        run: String,
        info: Box<RunInfo>,
        /// The ids of the chosen scenarios, in order.
        scenarios: Vec<String>,
    },
    /// A warning about the run as a whole.
    Warning {
        message: Message,
    },
    ScenarioStarted {
        scenario: String,
        name: String,
        description: Option<String>,
        steps: usize,
    },
    StepStarted {
        scenario: String,
        index: usize,
        step_type: String,
        description: Option<String>,
        /// How many flows, loops and items hold it.
        #[serde(default)]
        depth: usize,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        phase: Option<Phase>,
    },
    /// A try of the innermost step's wait missed, or one of its hold passed, and another follows.
    StepWaiting {
        scenario: String,
        index: usize,
        attempt: u32,
        elapsed_millis: u64,
        timeout_millis: u64,
        /// In English, and cut short; `seen` gives any language.
        message: String,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        seen: Option<Message>,
    },
    StepFinished {
        scenario: String,
        step: Box<StepResult>,
        /// Above 0, it comes again among the `children` of the step that holds it.
        #[serde(default)]
        depth: usize,
    },
    /// Nothing more happens until the run is resumed or stopped. With no steps left, cleanup is next.
    Paused {
        scenario: String,
        steps_left: usize,
    },
    CleanupStarted {
        scenario: String,
        index: usize,
        step_type: String,
        description: Option<String>,
    },
    CleanupFinished {
        scenario: String,
        entry: Box<CleanupResult>,
    },
    ScenarioFinished {
        result: Arc<ScenarioResult>,
    },
    RunFinished {
        #[ts(type = "string")]
        finished_at: Timestamp,
        totals: Totals,
    },
}

/// Folds events into the run that they tell of, whether they arrive live or are read back after a crash.
#[derive(Debug, Default)]
pub struct Recorder {
    start: Option<(String, RunInfo)>,
    finished_at: Option<Timestamp>,
    /// The position of each id in the run.
    places: HashMap<String, usize>,
    scenarios: BTreeMap<usize, Arc<ScenarioResult>>,
    /// The positions of those that have ended, from `settled` on.
    ended: HashSet<usize>,
    settled: usize,
}

impl Recorder {
    pub fn record(&mut self, event: Event) {
        match event {
            Event::RunStarted { run, info, scenarios } => {
                scenarios.iter().for_each(|id| _ = self.place(id));
                self.start = Some((run, RunInfo { not_run: scenarios, ..*info }))
            }
            Event::RunFinished { finished_at, .. } => self.finished_at = Some(finished_at),
            Event::ScenarioStarted { scenario, name, description, .. } => {
                // It stays interrupted unless its end arrives.
                let mut result = ScenarioResult::new(&scenario, name, description, Vec::new());
                result.stopped = true;
                result.set_failure_detail(msg!("run-interrupted"));
                result.conclude();
                self.keep(Arc::new(result));
            }
            Event::StepFinished { scenario, step, depth: 0 } => {
                self.edit(&scenario, |result| result.steps.push(*step))
            }
            Event::CleanupFinished { scenario, entry } => {
                self.edit(&scenario, |result| result.cleanup.push(*entry))
            }
            Event::ScenarioFinished { result } => {
                let place = self.place(&result.source_name);
                self.ended.insert(place);
                self.keep(result);
            }
            Event::Warning { .. }
            | Event::StepStarted { .. }
            | Event::StepFinished { .. }
            | Event::StepWaiting { .. }
            | Event::Paused { .. }
            | Event::CleanupStarted { .. } => {}
        }
    }

    fn place(&mut self, id: &str) -> usize {
        let next = self.places.len();
        *self.places.entry(id.to_owned()).or_insert(next)
    }

    fn keep(&mut self, result: Arc<ScenarioResult>) {
        let place = self.place(&result.source_name);
        self.scenarios.insert(place, result);
    }

    fn edit(&mut self, scenario: &str, edit: impl FnOnce(&mut ScenarioResult)) {
        let place = self.place(scenario);
        if let Some(result) = self.scenarios.get_mut(&place).map(Arc::make_mut) {
            edit(result);
            result.conclude();
        }
    }

    /// Gives each result once, in order, as soon as it and all before it have ended.
    pub fn next_settled(&mut self) -> Option<&mut ScenarioResult> {
        let place = self.ended.take(&self.settled)?;
        self.settled += 1;
        self.scenarios.get_mut(&place).map(Arc::make_mut)
    }

    pub fn totals(&self) -> Totals {
        let selected = self.start.as_ref().map_or(0, |(_, info)| info.selected);
        Totals::of(self.scenarios.values().map(|result| result.status), selected)
    }

    /// The run with its scenarios in the order chosen, or `None` if it never started.
    pub fn finish(self) -> Option<RunRecord> {
        let (id, mut info) = self.start?;
        info.not_run.retain(|scenario| {
            self.places.get(scenario).is_none_or(|place| !self.scenarios.contains_key(place))
        });
        let scenarios = self.scenarios.into_values().map(Arc::unwrap_or_clone).collect();
        Some(RunRecord { id, info, finished_at: self.finished_at, scenarios })
    }
}
