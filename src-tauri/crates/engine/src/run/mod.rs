//! Runs loaded scenarios. A run always gives a result, whatever a step does.

mod call;
mod cleanup;
mod group;
mod hold;
mod local;
mod owing;
mod pause;
mod program;
mod rehearsal;
mod rejection;
mod repaying;
mod resolve;
mod scenario;
mod step;
mod stop;
mod suite;
mod wait;

use std::sync::Arc;
use std::time::Duration;

pub(crate) use call::hide_noted;
use idmtest_messages::{Message, msg};
pub use pause::Pauses;
pub use rehearsal::Write;
pub use repaying::{Repayment, Statement};
use scenario::ScenarioRun;
use serde_json::Value;
pub use stop::Stop;
pub use suite::Suites;

use crate::diagnostic::error_summary;
use crate::event::Event;
use crate::fixture::Generator;
use crate::journal::{Custodian, Journal};
use crate::load::{Case, Files};
use crate::mask::{Masker, Secrets};
use crate::result::ScenarioResult;
use crate::scripts::Scripts;
use crate::step::Catalog;

/// What `wait: true` means.
#[derive(Clone, Copy, Debug)]
pub struct WaitDefaults {
    pub timeout: Duration,
    /// The interval that polling backs off to.
    pub poll: Duration,
}

impl Default for WaitDefaults {
    fn default() -> Self {
        Self { timeout: Duration::from_secs(300), poll: Duration::from_secs(5) }
    }
}

/// What keeps a run from harming the lab, or leaving things in it.
#[derive(Clone, Default)]
pub struct Care<'a> {
    pub journal: Option<&'a dyn Journal>,
    pub custodian: Option<&'a dyn Custodian>,
    /// Why no step may write, if none may.
    pub write_ban: Option<Message>,
}

/// What the scenarios of one run share. [`Runner::run`] takes `&self`, so they can run side by side.
pub struct Runner<'a, L> {
    pub catalog: &'a Catalog<L>,
    pub lab: &'a L,
    pub scripts: Arc<dyn Scripts>,
    pub secrets: Secrets,
    pub generator: Generator,
    pub waits: WaitDefaults,
    /// The profile's, as a map.
    pub vars: Value,
    /// For `date()`; the computer's own if `None`.
    pub time_zone: Option<String>,
    /// Where a program finds its flows.
    pub files: &'a dyn Files,
    pub suites: Suites<'a>,
    pub care: Care<'a>,
    pub stop: Stop,
    pub pauses: Pauses,
    pub emit: &'a (dyn Fn(Event) + Sync),
    /// Called before the last event of a scenario that learnt a secret on the way, which its earlier events
    /// may show. Whoever stored them masks them again.
    pub mask_again: &'a (dyn Fn(&str, &Masker) + Sync),
}

impl<L: Sync> Runner<'_, L> {
    pub async fn run(&self, case: &Case<'_>) -> Arc<ScenarioResult> {
        let Case { id, loaded, row } = case;
        let mut result = match &loaded.plan {
            Some(plan) => match self.refusal(case).await {
                Some(refused) => refused,
                None => Box::pin(ScenarioRun::new(self, id, plan).run(*row)).await,
            },
            None => ScenarioResult::new(id, id.clone(), None, Vec::new()),
        };
        result.problems.splice(..0, case.problems().cloned());
        if let Some(failure) = error_summary(&loaded.problems, &loaded.id, 10) {
            result.set_failure_detail(failure);
        }
        result.conclude();
        let result = Arc::new(result);
        (self.emit)(Event::ScenarioFinished { result: Arc::clone(&result) });
        result
    }

    /// The result of a scenario that could write where none may.
    async fn refusal(&self, case: &Case<'_>) -> Option<ScenarioResult> {
        let reason = self.care.write_ban.clone()?;
        let (mut result, writes) = Box::pin(self.rehearse(case, &Generator::new(0))).await;
        result.set_failure_detail(msg!(
            "protection-refused-scenario",
            step = &writes.first()?.step,
            reason = reason
        ));
        Some(result)
    }
}

fn millis(duration: Duration) -> u64 {
    duration.as_millis().try_into().unwrap_or(u64::MAX)
}
