//! What makes two runs less alike than a comparison assumes.

use std::collections::BTreeSet;

use idmtest_engine::result::{RunRecord, endpoint_label, join};
use idmtest_engine::value;
use idmtest_messages::{Message, msg};
use serde::Serialize;
use ts_rs::TS;

/// Systems or scenarios named in one caveat; the rest are counted.
const MOST_NAMED: usize = 3;
/// A run of chosen scenarios has them all in its filter.
const MOST_FILTER_CHARACTERS: usize = 80;

#[derive(Clone, Debug, Serialize, TS)]
pub struct Caveat {
    pub kind: CaveatKind,
    pub message: Message,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum CaveatKind {
    SameRun,
    NothingShared,
    Reversed,
    BeforeUnfinished,
    AfterUnfinished,
    Profiles,
    Filters,
    Endpoints,
    UntimedSteps,
}

fn is_unfinished(run: &RunRecord) -> bool {
    run.finished_at.is_none() || run.totals().not_run > 0 || run.scenarios.iter().any(|result| result.stopped)
}

/// The Java tool does not store how many scenarios were chosen, so any unfinished run of its may have.
pub(super) fn may_have_missed_some(run: &RunRecord) -> bool {
    if run.info.seed.is_none() { is_unfinished(run) } else { run.totals().not_run > 0 }
}

pub(super) fn all(before: &RunRecord, after: &RunRecord, compared: usize, untimed: &[&str]) -> Vec<Caveat> {
    let (old, new) = (&before.info, &after.info);
    let is_same = old == new && before.scenarios == after.scenarios;
    let is_reversed = old.known_start().zip(new.known_start()).is_some_and(|(old, new)| old > new);
    let profiles = |run: &RunRecord| or_none(Some(run.info.profiles.join(", ")));
    let untimed = join(untimed.iter().map(|id| msg!("verbatim", text = *id)), MOST_NAMED);
    let caveats = [
        (CaveatKind::SameRun, is_same.then(|| msg!("compare-same-run"))),
        (CaveatKind::NothingShared, (compared == 0).then(|| msg!("compare-nothing-shared"))),
        (CaveatKind::Reversed, is_reversed.then(|| msg!("compare-reversed"))),
        (CaveatKind::BeforeUnfinished, is_unfinished(before).then(|| msg!("compare-before-unfinished"))),
        (CaveatKind::AfterUnfinished, is_unfinished(after).then(|| msg!("compare-after-unfinished"))),
        (
            CaveatKind::Profiles,
            (old.profiles != new.profiles)
                .then(|| msg!("compare-profiles", before = profiles(before), after = profiles(after))),
        ),
        (
            CaveatKind::Filters,
            (old.scenario_filter != new.scenario_filter)
                .then(|| msg!("compare-filters", before = filter(before), after = filter(after))),
        ),
        (
            CaveatKind::Endpoints,
            endpoints(before, after).map(|list| msg!("compare-endpoints", systems = list)),
        ),
        (CaveatKind::UntimedSteps, untimed.map(|list| msg!("compare-untimed", scenarios = list))),
    ];
    caveats.into_iter().filter_map(|(kind, message)| Some(Caveat { kind, message: message? })).collect()
}

fn or_none(text: Option<String>) -> Message {
    let text = text.filter(|text| !text.is_empty());
    text.map_or_else(|| msg!("compare-not-recorded"), |text| msg!("verbatim", text = text))
}

fn filter(run: &RunRecord) -> Message {
    let Some(filter) = &run.info.scenario_filter else { return msg!("compare-no-filter") };
    let mut start: String = filter.chars().take(MOST_FILTER_CHARACTERS).collect();
    start.extend((start.len() < filter.len()).then_some('…'));
    msg!("quoted-name", name = start)
}

/// The systems that moved, then those that only one run records.
fn endpoints(before: &RunRecord, after: &RunRecord) -> Option<Message> {
    let sides = [before, after].map(|run| &run.info.endpoints);
    let labels: BTreeSet<_> = sides.iter().flat_map(|endpoints| endpoints.keys()).collect();
    let urls = |label| sides.map(|endpoints| endpoints.get(label).map(|url| value::text(url).into_owned()));
    let mut different: Vec<_> =
        labels.into_iter().map(|label| (label, urls(label))).filter(|(_, [old, new])| old != new).collect();
    different.sort_by_key(|(_, urls)| urls.contains(&None));
    let describe = |(label, [old, new]): (&String, [Option<String>; 2])| {
        msg!("compare-endpoint", system = endpoint_label(label), before = or_none(old), after = or_none(new))
    };
    join(different.into_iter().map(describe), MOST_NAMED)
}
