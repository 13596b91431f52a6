//! What a run stores. The names and order of the fields are the format of `results.json` and `run.json`.

mod coverage;
mod java;
mod restored;
mod run;
mod summary;

use std::borrow::Cow;
use std::collections::BTreeMap;

pub use coverage::{Coverage, Requirement, requirement_key};
use idmtest_messages::{Arg, Message};
pub use java::stored_instant;
pub use run::{ReportDetails, RunInfo, RunRecord, Totals};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
pub use summary::join;
pub use summary::{cleanup_label, duration, endpoint_label, step_label};
use ts_rs::TS;

use crate::diagnostic::Diagnostic;
use crate::evidence::Evidence;

type Args = BTreeMap<Cow<'static, str>, Arg>;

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
    /// The scenario's id: its path below `scenarios/`.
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
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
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
}

fn is_zero(number: &u64) -> bool {
    *number == 0
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct StepResult {
    pub index: usize,
    #[serde(rename = "type")]
    pub step_type: String,
    pub resolved_params: Map<String, Value>,
    pub success: bool,
    pub duration_millis: u64,
    /// In English; `message_key` and `message_args` give any other language.
    pub message: String,
    pub attempts: Option<u32>,
    pub waited_millis: Option<u64>,
    pub description: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub evidence: Option<Evidence>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub message_key: Option<String>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    #[ts(as = "BTreeMap<String, Arg>")]
    pub message_args: Args,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub failure_kind: Option<FailureKind>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub wait_history: Vec<Observation>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub checks: Vec<Check>,
    pub status: Status,
    /// 0 in a run of the Java tool, which stores no positions.
    pub line: usize,
    pub column: usize,
    /// When each try of a wait ended, counted from its start. A long wait keeps an even sample and its last try.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub attempt_millis: Vec<u64>,
}

impl StepResult {
    /// How long after the start of its wait the lab first agreed; `None` without a wait or a pass.
    pub fn arrival_millis(&self) -> Option<u64> {
        self.waited_millis.filter(|_| self.success)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "UPPERCASE")]
pub enum CleanupStatus {
    Succeeded,
    Failed,
    Skipped,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct CleanupResult {
    pub index: usize,
    #[serde(rename = "type")]
    pub step_type: String,
    pub resolved_params: Map<String, Value>,
    pub status: CleanupStatus,
    pub duration_millis: u64,
    pub message: String,
    pub description: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub message_key: Option<String>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    #[ts(as = "BTreeMap<String, Arg>")]
    pub message_args: Args,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub failure_kind: Option<FailureKind>,
    pub line: usize,
    pub column: usize,
}

/// The first try of a wait, or one that saw something new.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Observation {
    pub attempt: u32,
    pub elapsed_millis: u64,
    pub message: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub message_key: Option<String>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    #[ts(as = "BTreeMap<String, Arg>")]
    pub message_args: Args,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Check {
    pub name: String,
    pub expected: String,
    pub found: Option<String>,
    pub matched: bool,
    /// Where `expected` holds words of ours, which are English there.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub expected_message: Option<Message>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub found_message: Option<Message>,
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
        self.status = match failure {
            Some(kind) => kind.into(),
            None if self.stopped => Status::Stopped,
            None if self.failure_detail.is_some() => Status::SetupProblem,
            None => Status::Passed,
        };
        self.success = self.status.is_success();
    }
}
