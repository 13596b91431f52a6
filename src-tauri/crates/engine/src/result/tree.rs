//! Walks over results that hold others.

use super::{ScenarioResult, Status, StepResult};

/// The type of the result that holds the steps of one item of a loop.
pub const ITEM: &str = "item";
/// The type of the result that stands for an error in a program's own code.
pub const SCRIPT: &str = "script";

impl Status {
    pub(crate) fn folded(children: &[StepResult]) -> Self {
        Self::of_parts(children.iter().map(|child| child.status))
    }
}

/// Each step before those inside it.
fn walk<'a>(steps: impl DoubleEndedIterator<Item = &'a StepResult>) -> impl Iterator<Item = &'a StepResult> {
    let mut next: Vec<_> = steps.rev().collect();
    std::iter::from_fn(move || next.pop().inspect(|step| next.extend(step.children.iter().rev())))
}

impl StepResult {
    /// For each step that did not pass and has no other inside it to blame, the way to it from this one.
    pub fn failures(&self) -> Vec<Vec<&Self>> {
        let mut ways: Vec<_> = self.children.iter().flat_map(Self::failures).collect();
        ways.extend((ways.is_empty() && !self.success).then(Vec::new));
        ways.iter_mut().for_each(|way| way.insert(0, self));
        ways
    }

    pub(crate) fn was_stopped(&self) -> bool {
        walk([self].into_iter()).any(|step| step.status == Status::Stopped)
    }

    pub(crate) fn has_only_findings(&self) -> bool {
        walk([self].into_iter()).all(|step| step.status != Status::SetupProblem)
    }

    /// For a `given` that does not hold, which is no finding.
    pub(crate) fn restate_findings(&mut self, status: Status) {
        if self.status == Status::Finding {
            self.children.iter_mut().for_each(|child| child.restate_findings(status));
            self.set_status(status);
            self.waited_millis = None;
        }
    }
}

impl ScenarioResult {
    /// At any depth, those inside cleanup entries last.
    pub fn all_steps(&self) -> impl Iterator<Item = &StepResult> {
        walk(self.steps.iter().chain(self.cleanup.iter().flat_map(|entry| &entry.children)))
    }

    /// The steps that hold no others, without cleanup's.
    pub fn innermost_steps(&self) -> impl Iterator<Item = &StepResult> {
        walk(self.steps.iter()).filter(|step| step.children.is_empty())
    }

    /// The first that did not pass, however deep.
    pub fn failed_step(&self) -> Option<&StepResult> {
        self.failures().first()?.last().copied()
    }

    /// As [`StepResult::failures`]. A skipped step counts only if it is all that there is to tell.
    pub(super) fn failures(&self) -> Vec<Vec<&StepResult>> {
        let is_skipped =
            |way: &Vec<&StepResult>| way.last().is_some_and(|step| step.status == Status::Skipped);
        let (skipped, failed): (Vec<_>, Vec<_>) =
            self.steps.iter().flat_map(StepResult::failures).partition(is_skipped);
        let is_own = |way: &Vec<&StepResult>| way.first().is_some_and(|step| step.phase.is_none());
        if failed.is_empty() { Vec::from_iter(skipped.into_iter().find(is_own)) } else { failed }
    }
}
