//! The result of one step or cleanup entry.

use std::collections::BTreeMap;

use idmtest_messages::{Arg, Message};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use ts_rs::TS;

use super::{Args, FailureKind, ManualVerdict, Status};
use crate::evidence::Evidence;
use crate::yaml::Span;

/// A section before `steps`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Phase {
    Given,
    Setup,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct StepResult {
    /// In its own list.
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
    #[serde(default, skip_serializing_if = "Args::is_empty")]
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
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub phase: Option<Phase>,
    /// The flow that `line` is in, by its path in the workspace.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub file: Option<String>,
    /// The steps of a flow or of an item, or the items of a loop.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub children: Vec<StepResult>,
    /// Added when a run is read: it is never in `results.json`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub manual: Option<Box<ManualVerdict>>,
}

impl StepResult {
    /// `message` must be masked.
    pub(crate) fn new(step_type: &str, status: Status, message: Message, span: Span) -> Self {
        let mut step = Self {
            index: 0,
            step_type: step_type.to_owned(),
            resolved_params: Map::new(),
            success: false,
            duration_millis: 0,
            message: String::new(),
            attempts: None,
            waited_millis: None,
            description: None,
            evidence: None,
            message_key: None,
            message_args: Args::new(),
            failure_kind: None,
            wait_history: Vec::new(),
            checks: Vec::new(),
            status,
            line: span.line,
            column: span.column,
            attempt_millis: Vec::new(),
            phase: None,
            file: None,
            children: Vec::new(),
            manual: None,
        };
        step.set_status(status);
        step.set_message(message);
        step
    }

    pub(super) fn set_status(&mut self, status: Status) {
        (self.status, self.success) = (status, status.is_success());
        self.failure_kind = match status {
            Status::Finding => Some(FailureKind::Finding),
            Status::SetupProblem | Status::Stopped => Some(FailureKind::Setup),
            _ => None,
        };
    }

    pub(super) fn set_message(&mut self, message: Message) {
        self.message = message.to_string();
        (self.message_key, self.message_args) = (Some(message.key.into_owned()), message.args);
    }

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
    #[serde(default, skip_serializing_if = "Args::is_empty")]
    #[ts(as = "BTreeMap<String, Arg>")]
    pub message_args: Args,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub failure_kind: Option<FailureKind>,
    pub line: usize,
    pub column: usize,
    /// The flow whose cleanup it is.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub file: Option<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub checks: Vec<Check>,
    /// Only of a check.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub evidence: Option<Box<Evidence>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub children: Vec<StepResult>,
}

impl CleanupResult {
    pub(crate) fn of(step: StepResult, is_check: bool) -> Self {
        let status = match step.status {
            Status::Passed | Status::PassedManual => CleanupStatus::Succeeded,
            Status::Finding | Status::SetupProblem => CleanupStatus::Failed,
            Status::NotApplicable | Status::Skipped | Status::Stopped => CleanupStatus::Skipped,
        };
        Self {
            index: step.index,
            step_type: step.step_type,
            resolved_params: step.resolved_params,
            status,
            duration_millis: step.duration_millis,
            message: step.message,
            description: step.description,
            message_key: step.message_key,
            message_args: step.message_args,
            failure_kind: step.failure_kind.filter(|_| status == CleanupStatus::Failed),
            line: step.line,
            column: step.column,
            file: step.file,
            checks: step.checks,
            evidence: step.evidence.filter(|_| is_check).map(Box::new),
            children: step.children,
        }
    }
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
    #[serde(default, skip_serializing_if = "Args::is_empty")]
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

impl Check {
    /// Either side may be a message and not only a value.
    pub(crate) fn in_words(name: &str, expected: Arg, found: Option<Arg>, matched: bool) -> Self {
        let plain = Self::new(name, expected.to_string(), found.as_ref().map(Arg::to_string), matched);
        Self {
            expected_message: expected.into_message(),
            found_message: found.and_then(Arg::into_message),
            ..plain
        }
    }

    pub(crate) fn new(name: &str, expected: String, found: Option<String>, matched: bool) -> Self {
        Self { name: name.to_owned(), expected, found, matched, expected_message: None, found_message: None }
    }
}
