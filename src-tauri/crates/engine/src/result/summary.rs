//! A result in one line, worded alike for the terminal, the window and the reports.

use idmtest_messages::{Message, msg};

use super::{CleanupResult, CleanupStatus, ITEM, Phase, ScenarioResult, Status, StepResult};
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

/// The same for any section, and for an item of a loop.
pub fn phase_label(
    phase: Option<Phase>,
    index: usize,
    step_type: &str,
    description: Option<&str>,
) -> Message {
    let number = index.saturating_add(1);
    match phase {
        Some(Phase::Given) => msg!("given-label", number = number, what = described(step_type, description)),
        Some(Phase::Setup) => msg!("setup-label", number = number, what = described(step_type, description)),
        None if step_type == ITEM => {
            msg!("item-label", number = number, what = description.unwrap_or_default())
        }
        None => step_label(index, step_type, description),
    }
}

pub fn nested_label(outer: Message, inner: Message) -> Message {
    msg!("nested-label", outer = outer, inner = inner)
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

impl CleanupResult {
    pub fn label(&self) -> Message {
        let label = cleanup_label(self.index, &self.step_type, self.description.as_deref());
        self.file.iter().fold(label, |label, flow| msg!("label-in-flow", label = label, flow = flow))
    }
}

impl StepResult {
    pub fn label(&self) -> Message {
        phase_label(self.phase, self.index, &self.step_type, self.description.as_deref())
    }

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
        let along = |outer: Option<Message>, way: Vec<&StepResult>| {
            let labels = outer.into_iter().chain(way.iter().map(|step| step.label()));
            Some(at(labels.reduce(nested_label)?, way.last()?.failure()))
        };
        let steps = self.failures().into_iter().filter_map(|way| along(None, way));
        let failed = self.cleanup.iter().filter(|entry| entry.status == CleanupStatus::Failed);
        let cleanup = failed.map(|entry| {
            let inner = entry.children.iter().flat_map(StepResult::failures).next();
            inner
                .and_then(|way| along(Some(entry.label()), way))
                .unwrap_or_else(|| at(entry.label(), entry.message()))
        });
        join(steps.chain(cleanup), 10).or_else(|| self.failure_detail())
    }
}
