//! A comparison in words, alike for the terminal and the window.

use idmtest_messages::{Message, msg};

use super::pairing::Pairs;
use super::{ChangeGroup, ChangeKind, ScenarioChange, slower};

pub(super) fn group(kind: ChangeKind, mut changes: Vec<ScenarioChange>) -> ChangeGroup {
    changes.sort_by_key(|change| !change.is_worse);
    let (title, meaning) = match kind {
        ChangeKind::NewlyFailing => (msg!("compare-newly-failing"), None),
        ChangeKind::Slower => (msg!("compare-slower"), Some(slower::rule())),
        ChangeKind::NoLongerChecked => {
            (msg!("compare-no-longer-checked"), Some(msg!("compare-no-longer-checked-means")))
        }
        ChangeKind::Added => (msg!("compare-added"), None),
        ChangeKind::NewlyChecked => {
            (msg!("compare-newly-checked"), Some(msg!("compare-newly-checked-means")))
        }
        ChangeKind::Removed => (msg!("compare-removed"), Some(msg!("compare-removed-means"))),
        ChangeKind::StillFailing => (msg!("compare-still-failing"), None),
        ChangeKind::NeverChecked => {
            (msg!("compare-never-checked"), Some(msg!("compare-never-checked-means")))
        }
        ChangeKind::Fixed => (msg!("compare-fixed"), None),
    };
    ChangeGroup { kind, title, meaning, changes }
}

pub(super) fn doubt_about_a_fix(pairs: &Pairs) -> Option<Message> {
    pairs.finding_without_partner().map(|step| msg!("compare-failed-step-gone", step = step.label()))
}

pub(super) fn how_the_failure_differs(pairs: &Pairs) -> Vec<Message> {
    let (old, new) = (pairs.before, pairs.after);
    let place = pairs.fails_elsewhere().then(|| match old.failed_step() {
        Some(step) => msg!("compare-failed-at", step = step.label()),
        None if old.steps.is_empty() => msg!("compare-failed-to-start"),
        None => msg!("compare-failed-in-cleanup"),
    });
    let other_kind = (old.status != new.status)
        .then(|| msg!("compare-other-kind", before = old.status.label(), after = new.status.label()));
    place.into_iter().chain(other_kind).collect()
}

pub(super) fn last_line(
    headline: &Message,
    groups: &[ChangeGroup],
    unchanged: usize,
    caveats: usize,
) -> Message {
    let counts =
        groups.iter().rev().fold(msg!("compare-count-unchanged", count = unchanged), |rest, group| {
            msg!("compare-counts", first = count_of(group), rest = rest)
        });
    let removed = groups.iter().find(|group| group.kind == ChangeKind::Removed);
    let remarks = [
        removed.map(|group| msg!("compare-removed-remark", count = group.changes.len())),
        (caveats > 0).then(|| msg!("compare-caveats-remark", count = caveats)),
    ];
    let line = msg!("compare-last-line", verdict = headline.clone(), counts = counts);
    remarks
        .into_iter()
        .flatten()
        .fold(line, |first, rest| msg!("compare-sentences", first = first, rest = rest))
}

fn count_of(group: &ChangeGroup) -> Message {
    let count = group.changes.len();
    match group.kind {
        ChangeKind::NewlyFailing => msg!("compare-count-newly-failing", count = count),
        ChangeKind::Slower => msg!("compare-count-slower", count = count),
        ChangeKind::NoLongerChecked => msg!("compare-count-no-longer-checked", count = count),
        ChangeKind::Added => msg!("compare-count-added", count = count),
        ChangeKind::NewlyChecked => msg!("compare-count-newly-checked", count = count),
        ChangeKind::Removed => msg!("compare-count-removed", count = count),
        ChangeKind::StillFailing => msg!("compare-count-still-failing", count = count),
        ChangeKind::NeverChecked => msg!("compare-count-never-checked", count = count),
        ChangeKind::Fixed => msg!("compare-count-fixed", count = count),
    }
}
