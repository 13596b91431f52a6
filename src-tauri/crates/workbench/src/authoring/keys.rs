//! Which keys the declarations allow at each place of a scenario.

use idmtest_engine::load::grammar::{self, FLOW, FOR_EACH, SECTIONS, TOP_LEVEL, construct};
use idmtest_engine::step::{Param, ParamType, Relation, StepSpec};

use super::STEPS;
use super::outline::ITEM;
use crate::Workbench;

pub(crate) fn every_key(spec: &'static StepSpec) -> impl Iterator<Item = &'static Param> {
    spec.params.iter().chain(grammar::common(spec))
}

/// Those worth offering: an older name for another is left out.
pub(crate) fn step_keys(spec: &'static StepSpec) -> impl Iterator<Item = &'static Param> {
    every_key(spec).filter(|param| !matches!(param.relation, Some(Relation::SynonymOf(_))))
}

/// The values to offer, other than the names of connections.
pub(super) fn choices(param: &Param) -> &'static [&'static str] {
    if param.kind == ParamType::Boolean { &["true", "false"] } else { param.choices }
}

pub(super) fn exclude_each_other(one: &Param, other: &Param) -> bool {
    one.relation == Some(Relation::InsteadOf(other.name))
        || other.relation == Some(Relation::InsteadOf(one.name))
}

/// What follows the innermost list of steps on a path.
pub(super) fn in_steps<'p, 'k>(path: &'p [&'k str]) -> Option<&'p [&'k str]> {
    let (_, mut rest) = path.split_first().filter(|(first, _)| SECTIONS.contains(first))?;
    while let [ITEM, step, STEPS, inner @ ..] = rest
        && *step == FOR_EACH.name
        && !inner.is_empty()
    {
        rest = inner;
    }
    Some(rest)
}

impl Workbench {
    /// Empty where the author chooses the keys.
    pub(super) fn keys_under(&self, path: &[&str], is_flow: bool) -> Vec<&'static Param> {
        let (mut keys, rest): (Vec<&'static Param>, _) = match in_steps(path) {
            Some([ITEM, step, rest @ ..]) => {
                let own = construct(step).into_iter().flat_map(|construct| construct.params);
                (own.chain(self.spec(step).into_iter().flat_map(step_keys)).collect(), rest)
            }
            _ if is_flow => (FLOW.iter().collect(), path),
            _ => (TOP_LEVEL.iter().collect(), path),
        };
        let mut each: &'static [Param] = &[];
        for name in rest {
            let (below, further) = match keys.iter().find(|param| param.name == *name) {
                Some(param) => (param.keys, param.each),
                None => (each, Default::default()),
            };
            (keys, each) = (below.iter().collect(), further);
        }
        keys
    }

    pub(super) fn param_at(&self, path: &[&str]) -> Option<&'static Param> {
        let (name, above) = path.split_last()?;
        [false, true]
            .into_iter()
            .flat_map(|is_flow| self.keys_under(above, is_flow))
            .find(|param| param.name == *name)
    }
}
