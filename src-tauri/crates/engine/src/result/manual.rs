//! What a tester recorded for a `manual` step. It is stored apart from the run, and laid over it when that is read.

use idmtest_messages::msg;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{ScenarioResult, Status, StepResult};
use crate::load::grammar::MANUAL;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct ManualVerdict {
    pub passed: bool,
    pub comment: String,
    /// The account on the computer.
    pub by: Option<String>,
    #[ts(type = "string")]
    pub at: Timestamp,
}

impl StepResult {
    /// A manual step that was reached, whether or not its outcome is recorded.
    pub fn is_manual_check(&self) -> bool {
        self.manual.is_some() || (self.step_type == MANUAL.name && self.status == Status::PassedManual)
    }

    /// What a manual check asks for.
    pub fn instructions(&self) -> impl Iterator<Item = &str> {
        let written = self.resolved_params.get("instructions").filter(|_| self.is_manual_check());
        let lines = written.map(|lines| lines.as_array().map_or(std::slice::from_ref(lines), Vec::as_slice));
        lines.into_iter().flatten().filter_map(|line| line.as_str())
    }
}

impl ScenarioResult {
    /// Those in cleanup, where only a flow can bring one, have no outcome to record.
    pub fn manual_checks(&self) -> impl Iterator<Item = &StepResult> {
        self.innermost_steps().filter(|step| step.is_manual_check())
    }

    /// `place` is the step's position in `steps`, then in each list of `children`. False if it is no manual check.
    pub fn record_verdict(&mut self, place: &[usize], verdict: &ManualVerdict) -> bool {
        let is_recorded = record(&mut self.steps, place, verdict);
        if is_recorded {
            self.conclude();
        }
        is_recorded
    }
}

fn record(steps: &mut [StepResult], place: &[usize], verdict: &ManualVerdict) -> bool {
    let Some((step, below)) = place.split_first().and_then(|(at, below)| Some((steps.get_mut(*at)?, below)))
    else {
        return false;
    };
    if below.is_empty() && step.is_manual_check() {
        let outcome = if verdict.passed { msg!("manual-passed") } else { msg!("manual-failed") };
        step.set_message(match verdict.comment.as_str() {
            "" => outcome,
            comment => msg!("problem-at", place = outcome, problem = comment),
        });
        step.set_status(if verdict.passed { Status::Passed } else { Status::Finding });
        step.manual = Some(Box::new(verdict.clone()));
        return true;
    }
    // A flow may have failed by itself, in its outputs.
    let follows_children = step.status == Status::folded(&step.children);
    let is_recorded = record(&mut step.children, below, verdict);
    if is_recorded && follows_children {
        step.set_status(Status::folded(&step.children));
    }
    is_recorded
}
