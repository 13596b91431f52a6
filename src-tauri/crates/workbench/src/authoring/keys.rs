//! Which keys the declarations allow at each place of a scenario.

use idmtest_engine::load::grammar::{self, DESCRIPTION, TOP_LEVEL, set};
use idmtest_engine::step::{Param, ParamType, Relation, StepSpec};

use super::outline::ITEM;
use super::{CLEANUP, STEPS};
use crate::Workbench;

/// Those worth offering: an older name for another is left out.
pub(super) fn step_keys(spec: &'static StepSpec, in_cleanup: bool) -> impl Iterator<Item = &'static Param> {
    let own = spec.params.iter().filter(|param| !matches!(param.relation, Some(Relation::SynonymOf(_))));
    own.chain(grammar::common(spec, in_cleanup))
}

/// The values to offer, other than the names of connections.
pub(super) fn choices(param: &Param) -> &'static [&'static str] {
    if param.kind == ParamType::Boolean { &["true", "false"] } else { param.choices }
}

pub(super) fn exclude_each_other(one: &Param, other: &Param) -> bool {
    one.relation == Some(Relation::InsteadOf(other.name))
        || other.relation == Some(Relation::InsteadOf(one.name))
}

impl Workbench {
    /// Empty where the author chooses the keys.
    pub(super) fn keys_under(&self, path: &[&str]) -> Vec<&'static Param> {
        let (mut keys, rest): (Vec<&'static Param>, _) = match path {
            [STEPS, ITEM, set::NAME, rest @ ..] => (vec![&DESCRIPTION], rest),
            [section @ (STEPS | CLEANUP), ITEM, step, rest @ ..] => {
                let keys = self.spec(step).into_iter().flat_map(|spec| step_keys(spec, *section == CLEANUP));
                (keys.collect(), rest)
            }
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
        self.keys_under(above).into_iter().find(|param| param.name == *name)
    }
}
