//! Finds the steps of a past run in a text that may have been edited since.

use idmtest_engine::load::grammar::{COMMON, DESCRIPTION, SET, construct};
use idmtest_engine::step::StepKind;
use idmtest_engine::value;
use idmtest_engine::yaml::{Entry, Kind, Node};
use serde::Deserialize;
use serde_json::{Map, Value};
use ts_rs::TS;

use super::values::is_incomplete;
use crate::Workbench;

const EXPECT: &str = "expect";
/// What a check expects. Adding a check changes these, and leaves it the same step.
const EXPECTATIONS: [&str; 2] = [EXPECT, "check"];

/// The part of a step's result that says which step it was.
#[derive(Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub(super) struct RanStep {
    #[serde(rename = "type")]
    step_type: String,
    description: Option<String>,
    resolved_params: Map<String, Value>,
}

/// A computed text as it is written, with the value that it had.
pub(super) type Sighting<'a> = (&'a str, &'a Value);

/// The parameters that say what a step does or looks at.
pub(super) fn aim(step: &Entry) -> impl Iterator<Item = &Entry> {
    let is_set = step.key == SET.name;
    let is_aside = move |key: &str| {
        key == DESCRIPTION.name
            || (!is_set && (EXPECTATIONS.contains(&key) || COMMON.iter().any(|common| common.name == key)))
    };
    step.value.entries().unwrap_or_default().iter().filter(move |entry| !is_aside(&entry.key))
}

impl RanStep {
    pub(super) fn param(&self, name: &str) -> Option<&Value> {
        self.resolved_params.get(name)
    }

    /// What its computed texts came to, or `None` if `step` cannot be the one that ran.
    pub(super) fn sightings<'a>(&'a self, step: &'a Entry) -> Option<Vec<Sighting<'a>>> {
        let mut seen = Vec::new();
        let mut expected = self.param(EXPECT).and_then(Value::as_object).into_iter().flat_map(Map::keys);
        let still_expects =
            |key: &String| step.value.get(EXPECT).is_some_and(|expect| expect.entry(key).is_some());
        let is_described = match (step.value.get(DESCRIPTION.name), &self.description) {
            (Some(written), Some(shown)) => could_give(written, &shown.as_str().into(), &mut Vec::new()),
            (written, shown) => written.is_none() && shown.is_none(),
        };
        // What these show of their parameters is not what was written.
        if construct(&step.key).is_some() && step.key != SET.name {
            return (step.key == self.step_type).then_some(seen);
        }
        let is_same = step.key == self.step_type
            && is_described
            && self.resolved_params.keys().all(|key| step.value.entry(key).is_some())
            && expected.all(still_expects)
            && aim(step).all(|param| {
                self.param(&param.key).is_some_and(|had| could_give(&param.value, had, &mut seen))
            });
        is_same.then_some(seen)
    }
}

fn could_give<'a>(written: &'a Node, had: &'a Value, seen: &mut Vec<Sighting<'a>>) -> bool {
    match (&written.kind, had) {
        (_, Value::String(text)) if is_incomplete(text) => true,
        (Kind::Scalar { text, .. }, _) if text.contains("js:{") || text.contains("${") => {
            seen.push((text, had));
            text.contains("js:{") || text.contains("$${") || split(text, &value::text(had), false).is_some()
        }
        (Kind::Scalar { .. }, _) => value::loosely_equal(&written.to_value(), had),
        (Kind::List(items), Value::Array(values)) => {
            items.len() == values.len()
                && items.iter().zip(values).all(|(item, value)| could_give(item, value, seen))
        }
        (Kind::Map(entries), Value::Object(values)) => {
            entries.len() == values.len()
                && entries.iter().all(|entry| {
                    values.get(&entry.key).is_some_and(|value| could_give(&entry.value, value, seen))
                })
        }
        _ => false,
    }
}

/// Each reference of a template with its part of `text`, which is as short as can be, or else as long.
pub(super) fn split<'t>(template: &'t str, text: &str, longest: bool) -> Option<Vec<(&'t str, String)>> {
    let mut pieces = template.split("${");
    let mut rest = text.strip_prefix(pieces.next()?)?;
    let mut pieces = pieces.peekable();
    let mut parts = Vec::new();
    while let Some(piece) = pieces.next() {
        let (reference, literal) = piece.split_once('}').unwrap_or((piece, ""));
        let (part, after) = match pieces.peek() {
            None => (rest.strip_suffix(literal)?, ""),
            Some(_) if longest => rest.rsplit_once(literal)?,
            Some(_) => rest.split_once(literal)?,
        };
        parts.push((reference, part.to_owned()));
        rest = after;
    }
    Some(parts)
}

impl Workbench {
    /// Where the actions of a run stand in `steps` now, followed by its last step. Checks may have come and gone
    /// around that one, but with another action before it, its evidence says nothing about the scenario.
    pub(super) fn align<'r>(
        &self,
        steps: &[&Entry],
        ran: &'r [RanStep],
    ) -> Option<Vec<(usize, &'r RanStep)>> {
        let is_check = |name: &str| self.spec(name).is_some_and(|spec| spec.kind == StepKind::Assertion);
        let is_at =
            |ran: &RanStep, at: usize| steps.get(at).is_some_and(|step| ran.sightings(step).is_some());
        let (last, earlier) = ran.split_last()?;
        let mut actions = (0..steps.len()).filter(|at| !is_check(&steps[*at].key));
        let mut pairs = Vec::new();
        for action in ran.iter().filter(|step| !is_check(&step.step_type)) {
            pairs.push((actions.next().filter(|at| is_at(action, *at))?, action));
        }
        if !is_check(&last.step_type) {
            return Some(pairs);
        }
        let since_action = pairs.last().map_or(0, |(at, _)| at + 1)..actions.next().unwrap_or(steps.len());
        let candidates: Vec<usize> = since_action.filter(|at| is_at(last, *at)).collect();
        let mut neighbours = earlier.iter().rev().take_while(|step| is_check(&step.step_type));
        let index = match candidates.as_slice() {
            _ if ran.iter().zip(0..).all(|(step, at)| is_at(step, at)) => earlier.len(),
            [only] if !neighbours.any(|twin| is_at(twin, *only)) => *only,
            _ => return None,
        };
        pairs.push((index, last));
        Some(pairs)
    }
}
