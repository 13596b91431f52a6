//! What a run stores. The names and order of the fields are the format of `results.json` and `run.json`.

mod coverage;
mod java;
mod manual;
mod restored;
mod run;
mod shard;
mod step;
mod summary;
mod tree;

use std::collections::BTreeMap;
use std::fmt::Display;

pub use coverage::{Coverage, Requirement, requirement_key};
use idmtest_messages::{Arg, Args, Message};
pub use java::stored_instant;
pub use manual::ManualVerdict;
pub use run::{ReportDetails, RunInfo, RunRecord, Totals};
use serde::{Deserialize, Serialize};
pub use shard::{Shard, Sharding};
pub use step::{Check, CleanupResult, CleanupStatus, Observation, Phase, StepResult};
pub use summary::{cleanup_label, duration, endpoint_label, join, nested_label, phase_label, step_label};
pub use tree::{ITEM, SCRIPT};
use ts_rs::TS;

use crate::diagnostic::Diagnostic;
use crate::load::is_neotl;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
pub enum Status {
    Passed,
    PassedManual,
    NotApplicable,
    Skipped,
    Finding,
    SetupProblem,
    Stopped,
}

impl Status {
    pub fn is_success(self) -> bool {
        matches!(self, Self::Passed | Self::PassedManual | Self::NotApplicable)
    }

    pub fn is_failure(self) -> bool {
        matches!(self, Self::Finding | Self::SetupProblem)
    }

    /// The status of a whole: its first failure, or else the part that leaves most undone.
    pub fn of_parts(parts: impl Iterator<Item = Self> + Clone) -> Self {
        let has = |status: &Self| parts.clone().any(|part| part == *status);
        let others = [Self::Stopped, Self::Skipped, Self::PassedManual, Self::Passed];
        let failure = parts.clone().find(|part| part.is_failure());
        failure.or_else(|| others.into_iter().find(has)).unwrap_or(Self::NotApplicable)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "UPPERCASE")]
pub enum FailureKind {
    /// The system answered otherwise than expected.
    Finding,
    /// The test could not be carried out.
    Setup,
}

impl From<FailureKind> for Status {
    fn from(kind: FailureKind) -> Self {
        match kind {
            FailureKind::Finding => Self::Finding,
            FailureKind::Setup => Self::SetupProblem,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ScenarioResult {
    pub name: String,
    /// The scenario's id: its path below `scenarios/`, and `#` with the row of its table or the case of its suite.
    pub source_name: String,
    pub success: bool,
    pub duration_millis: u64,
    pub steps: Vec<StepResult>,
    pub cleanup: Vec<CleanupResult>,
    /// A failure that belongs to no step: the file did not load, or the run was stopped.
    pub failure_detail: Option<String>,
    pub description: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub failure_detail_key: Option<String>,
    #[serde(default, skip_serializing_if = "Args::is_empty")]
    #[ts(as = "BTreeMap<String, Arg>")]
    pub failure_detail_args: Args,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub stopped: bool,
    /// Cleanup abandoned by a second stop: what may remain in the lab.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub skipped_cleanup: Vec<CleanupResult>,
    pub status: Status,
    /// The errors and warnings found at load, then the warnings that steps gave.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub problems: Vec<Diagnostic>,
    /// Not part of `duration_millis`.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub paused_millis: u64,
    /// Those after the step that failed or was stopped.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub steps_not_run: u64,
    /// How many rows its table has, or cases its suite.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub case_count: Option<usize>,
    /// Why it proved nothing, if nothing failed either.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub not_applicable: Option<Message>,
}

/// `hires.yaml#2`, or `api.neotl#landing.json`
pub fn case_id(scenario: &str, case: Option<impl Display>) -> String {
    case.map_or_else(|| scenario.to_owned(), |case| format!("{scenario}#{case}"))
}

/// The scenario's file, and the row of its table or the case of its suite.
pub fn split_case(id: &str) -> (&str, Option<&str>) {
    match id.rsplit_once('#') {
        Some((file, case)) if case.parse::<usize>().is_ok() || is_neotl(file) => (file, Some(case)),
        _ => (id, None),
    }
}

fn is_zero(number: &u64) -> bool {
    *number == 0
}

impl ScenarioResult {
    /// A scenario that has passed so far.
    pub(crate) fn new(
        id: &str,
        name: String,
        description: Option<String>,
        problems: Vec<Diagnostic>,
    ) -> Self {
        Self {
            name,
            source_name: id.to_owned(),
            success: true,
            duration_millis: 0,
            steps: Vec::new(),
            cleanup: Vec::new(),
            failure_detail: None,
            description,
            failure_detail_key: None,
            failure_detail_args: Args::new(),
            stopped: false,
            skipped_cleanup: Vec::new(),
            status: Status::Passed,
            problems,
            paused_millis: 0,
            steps_not_run: 0,
            case_count: None,
            not_applicable: None,
        }
    }

    /// Of one that passed, leaves only what a summary of its run reads.
    pub fn drop_details(&mut self) {
        fn strip(step: &mut StepResult) {
            (step.resolved_params, step.evidence, step.checks) = Default::default();
            (step.message, step.message_key, step.message_args) = Default::default();
            step.children.iter_mut().for_each(strip);
        }
        if self.status == Status::Passed {
            self.steps.iter_mut().for_each(strip);
            self.cleanup = Vec::new();
        }
    }

    pub(crate) fn set_failure_detail(&mut self, detail: Message) {
        self.failure_detail = Some(detail.to_string());
        self.failure_detail_key = Some(detail.key.into_owned());
        self.failure_detail_args = detail.args;
    }

    /// Sets the status: a failed step outranks failed cleanup, and both outrank a stop.
    pub(crate) fn conclude(&mut self) {
        let failed_step = self
            .steps
            .iter()
            .filter(|step| step.status != Status::Stopped)
            .find_map(|step| step.failure_kind);
        let failure = failed_step.or_else(|| self.cleanup.iter().find_map(|entry| entry.failure_kind));
        let is_skipped = |step: &StepResult| step.status == Status::Skipped && step.phase.is_none();
        self.status = match failure {
            Some(kind) => kind.into(),
            None if self.stopped => Status::Stopped,
            None if self.failure_detail.is_some() => Status::SetupProblem,
            None if self.steps.iter().any(is_skipped) => Status::Skipped,
            None if self.not_applicable.is_some() => Status::NotApplicable,
            None if self.manual_checks().any(|step| step.manual.is_none()) => Status::PassedManual,
            None => Status::Passed,
        };
        self.success = self.status.is_success();
    }
}
