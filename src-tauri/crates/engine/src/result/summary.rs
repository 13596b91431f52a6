//! A result in one line, worded alike for the terminal, the window and the reports.

use idmtest_messages::{Message, msg};

use super::{CleanupStatus, ScenarioResult, Status, StepResult};
use crate::diagnostic::Severity;

/// `a; b; and 4 more`, or `None` for no messages.
pub fn join(messages: impl IntoIterator<Item = Message>, most: usize) -> Option<Message> {
    let mut messages = messages.into_iter();
    let joined =
        messages.by_ref().take(most).reduce(|first, rest| msg!("joined", first = first, rest = rest))?;
    Some(match messages.count() {
        0 => joined,
        count => msg!("and-more", first = joined, count = count),
    })
}

/// An endpoint's label, which `run.json` holds in English.
pub fn endpoint_label(stored: &str) -> Message {
    match (stored, stored.strip_prefix("Database ")) {
        ("Role service", _) => msg!("endpoint-roles"),
        ("Resource service", _) => msg!("endpoint-resources"),
        (_, Some(name)) => msg!("endpoint-database", name = name),
        _ => msg!("verbatim", text = stored),
    }
}

/// `step 2 (ldap.verify: "The entry is gone")`
pub fn step_label(index: usize, step_type: &str, description: Option<&str>) -> Message {
    msg!("step-label", number = index.saturating_add(1), what = described(step_type, description))
}

pub fn cleanup_label(index: usize, step_type: &str, description: Option<&str>) -> Message {
    msg!("cleanup-label", number = index.saturating_add(1), what = described(step_type, description))
}

fn described(step_type: &str, description: Option<&str>) -> String {
    description.map_or_else(|| step_type.to_owned(), |text| format!("{step_type}: \"{}\"", text.trim()))
}

/// `850 ms`, `2.1 s` or `1m 2s`.
pub fn duration(millis: u64) -> Message {
    match millis {
        ..1000 => msg!("duration-millis", millis = millis),
        1000..60_000 => msg!("duration-seconds", seconds = millis / 1000, tenths = millis % 1000 / 100),
        _ => msg!("duration-minutes", minutes = millis / 60_000, seconds = millis % 60_000 / 1000),
    }
}

impl Status {
    /// The outcome in a word or two, in lower case.
    pub fn label(self) -> Message {
        match self {
            Self::Passed => msg!("status-passed"),
            Self::PassedManual => msg!("status-passed-manual"),
            Self::NotApplicable => msg!("status-not-applicable"),
            Self::Skipped => msg!("status-skipped"),
            Self::Finding => msg!("status-finding"),
            Self::SetupProblem => msg!("status-setup-problem"),
            Self::Stopped => msg!("status-stopped"),
        }
    }
}

impl StepResult {
    fn failure(&self) -> Message {
        match (self.attempts, self.waited_millis) {
            (Some(attempts), Some(millis)) if self.message_key.as_deref() == Some("wait-expired") => {
                msg!("gave-up", problem = self.message(), attempts = attempts, millis = millis)
            }
            _ => self.message(),
        }
    }
}

impl ScenarioResult {
    pub fn failed_step(&self) -> Option<&StepResult> {
        self.steps.iter().find(|step| !step.success)
    }

    pub fn did_not_load(&self) -> bool {
        self.problems.iter().any(|problem| problem.severity == Severity::Error)
    }

    /// Whether some of its cleanup failed or was abandoned.
    pub fn may_leave_data(&self) -> bool {
        !self.skipped_cleanup.is_empty()
            || self.cleanup.iter().any(|entry| entry.status == CleanupStatus::Failed)
    }

    /// Whether the program died in the middle of it.
    pub fn was_interrupted(&self) -> bool {
        self.failure_detail_key.as_deref() == Some("run-interrupted")
    }

    /// Why the scenario did not pass: its failed step first, then failed cleanup.
    pub fn failure_summary(&self) -> Option<Message> {
        self.failure(|within, problem| {
            msg!("problem-within", file = &self.source_name, within = within, problem = problem)
        })
    }

    /// The same, for where the scenario is already named.
    pub fn failure_without_file(&self) -> Option<Message> {
        self.failure(|within, problem| msg!("report-failure-at", within = within, problem = problem))
    }

    fn failure(&self, at: impl Fn(Message, Message) -> Message) -> Option<Message> {
        let step = self.failed_step().map(|step| {
            at(step_label(step.index, &step.step_type, step.description.as_deref()), step.failure())
        });
        let cleanup =
            self.cleanup.iter().filter(|entry| entry.status == CleanupStatus::Failed).map(|entry| {
                at(
                    cleanup_label(entry.index, &entry.step_type, entry.description.as_deref()),
                    entry.message(),
                )
            });
        join(step.into_iter().chain(cleanup), 10).or_else(|| self.failure_detail())
    }
}
