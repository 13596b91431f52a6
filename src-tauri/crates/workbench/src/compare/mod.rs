//! What changed between two runs: the check before and after an upgrade. It reads nothing but the two records.

mod caveats;
mod pairing;
mod slower;
mod wording;

use std::collections::{BTreeMap, BTreeSet};

pub use caveats::{Caveat, CaveatKind};
use idmtest_engine::result::{RunRecord, ScenarioResult, Status};
use idmtest_messages::{Message, msg};
use pairing::Pairs;
use serde::Serialize;
pub use slower::SlowerStep;
use ts_rs::TS;

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Comparison {
    pub verdict: ComparisonVerdict,
    /// The verdict in words.
    pub headline: Message,
    /// The verdict with every count, for a reader who sees nothing else.
    pub last_line: Message,
    /// Reasons not to take the verdict at its word.
    pub caveats: Vec<Caveat>,
    /// Those that are not empty, the worst first. A slower scenario may be in one other group too.
    pub groups: Vec<ChangeGroup>,
    /// Scenarios that passed in both runs and are not slower.
    pub unchanged: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum ComparisonVerdict {
    NothingWorse,
    Worse,
    /// No scenario has a verdict in both runs.
    NothingCompared,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct ChangeGroup {
    pub kind: ChangeKind,
    pub title: Message,
    /// What puts a scenario here, where the title does not tell.
    pub meaning: Option<Message>,
    pub changes: Vec<ScenarioChange>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum ChangeKind {
    NewlyFailing,
    Slower,
    NoLongerChecked,
    Added,
    NewlyChecked,
    Removed,
    StillFailing,
    NeverChecked,
    Fixed,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ScenarioChange {
    pub id: String,
    pub name: String,
    /// `None` if that run has no result for it.
    pub before: Option<ComparedOutcome>,
    pub after: Option<ComparedOutcome>,
    pub is_worse: bool,
    /// It failed in both runs, but not at the same step.
    pub fails_elsewhere: bool,
    /// Empty outside the group of the slower.
    pub slower_steps: Vec<SlowerStep>,
    /// What its two outcomes do not tell at a glance.
    pub notes: Vec<Message>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct ComparedOutcome {
    pub status: Status,
    pub failure: Option<Message>,
}

/// Where a scenario stands in one run.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Standing {
    Passed,
    Failed,
    /// Stopped, or never reached.
    Unchecked,
    Absent,
}

struct Side<'a> {
    results: BTreeMap<&'a str, &'a ScenarioResult>,
    not_run: BTreeSet<&'a str>,
    /// It missed some, and does not say which.
    missed_unnamed: bool,
}

impl<'a> Side<'a> {
    fn of(run: &'a RunRecord) -> Self {
        let results = run.scenarios.iter().map(|result| (result.source_name.as_str(), result)).collect();
        let not_run: BTreeSet<_> = run.info.not_run.iter().map(String::as_str).collect();
        Self { results, missed_unnamed: not_run.is_empty() && caveats::may_have_missed_some(run), not_run }
    }

    fn look_up(&self, id: &str) -> (Standing, Option<&'a ScenarioResult>) {
        let result = self.results.get(id).copied();
        let standing = match result.map(|result| result.status) {
            Some(Status::Passed | Status::PassedManual) => Standing::Passed,
            Some(Status::Finding | Status::SetupProblem) => Standing::Failed,
            Some(_) => Standing::Unchecked,
            None if self.not_run.contains(id) => Standing::Unchecked,
            // Scenarios run in the order of their ids, so a run can only have missed those after its last.
            None if self.missed_unnamed && self.results.keys().next_back().is_none_or(|last| *last < id) => {
                Standing::Unchecked
            }
            None => Standing::Absent,
        };
        (standing, result)
    }
}

/// The group, unless it passed in both, and whether that is a turn for the worse.
fn classify(before: Standing, after: Standing) -> Option<(ChangeKind, bool)> {
    use Standing::{Absent, Failed, Passed, Unchecked};
    Some(match (before, after) {
        (Passed, Passed) => return None,
        (Passed, Failed) => (ChangeKind::NewlyFailing, true),
        (Failed, Passed) => (ChangeKind::Fixed, false),
        (Failed, Failed) => (ChangeKind::StillFailing, false),
        (Absent, _) => (ChangeKind::Added, after == Failed),
        (_, Absent) => (ChangeKind::Removed, false),
        (Unchecked, Unchecked) => (ChangeKind::NeverChecked, false),
        (Unchecked, _) => (ChangeKind::NewlyChecked, after == Failed),
        (_, Unchecked) => (ChangeKind::NoLongerChecked, before == Passed),
    })
}

pub fn compare(before: &RunRecord, after: &RunRecord) -> Comparison {
    let sides = [Side::of(before), Side::of(after)];
    let ids: BTreeSet<&str> = sides.iter().flat_map(|side| side.results.keys().copied()).collect();
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    let (mut unchanged, mut compared, mut untimed) = (0, 0, Vec::new());
    for id in ids {
        let [(was, old), (is, new)] = sides.each_ref().map(|side| side.look_up(id));
        let pairs = old.zip(new).map(|(old, new)| Pairs::of(old, new));
        let slower_steps = pairs.as_ref().map(slower::steps).unwrap_or_default();
        let change = |is_worse| ScenarioChange {
            id: id.to_owned(),
            name: new.or(old).map(|result| result.name.clone()).unwrap_or_default(),
            before: old.map(Into::into),
            after: new.map(Into::into),
            is_worse,
            fails_elsewhere: false,
            slower_steps: Vec::new(),
            notes: Vec::new(),
        };
        if let Some((kind, is_worse)) = classify(was, is) {
            let mut change = change(is_worse);
            match (kind, &pairs) {
                (ChangeKind::StillFailing, Some(pairs)) => {
                    change.fails_elsewhere = pairs.fails_elsewhere();
                    change.notes = wording::how_the_failure_differs(pairs);
                }
                (ChangeKind::Fixed, Some(pairs)) => change.notes.extend(wording::doubt_about_a_fix(pairs)),
                _ => {}
            }
            groups.entry(kind).or_default().push(change);
        } else {
            unchanged += usize::from(slower_steps.is_empty());
            untimed.extend(pairs.as_ref().is_some_and(Pairs::has_unmatched_wait).then_some(id));
        }
        if !slower_steps.is_empty() {
            let notes = slower_steps.iter().map(SlowerStep::describe).collect();
            let change = ScenarioChange { slower_steps, notes, ..change(true) };
            groups.entry(ChangeKind::Slower).or_default().push(change);
        }
        let has_verdict = |standing| matches!(standing, Standing::Passed | Standing::Failed);
        compared += usize::from(has_verdict(was) && has_verdict(is));
    }

    let groups: Vec<_> = groups.into_iter().map(|(kind, changes)| wording::group(kind, changes)).collect();
    let changes = groups.iter().flat_map(|group| &group.changes);
    let worse: BTreeSet<_> = changes.filter(|change| change.is_worse).map(|change| &change.id).collect();
    let (verdict, headline) = match (worse.len(), compared) {
        (0, 0) => (ComparisonVerdict::NothingCompared, msg!("compare-nothing-compared")),
        (0, _) => (ComparisonVerdict::NothingWorse, msg!("compare-nothing-worse", count = compared)),
        (count, _) => (ComparisonVerdict::Worse, msg!("compare-worse", count = count)),
    };
    let caveats = caveats::all(before, after, compared, &untimed);
    let last_line = wording::last_line(&headline, &groups, unchanged, caveats.len());
    Comparison { verdict, headline, last_line, caveats, groups, unchanged }
}

impl From<&ScenarioResult> for ComparedOutcome {
    fn from(result: &ScenarioResult) -> Self {
        Self { status: result.status, failure: result.failure_without_file() }
    }
}
