//! What some steps may do when they run, through every loop and flow.

use std::collections::BTreeSet;

use serde_json::Value;

use super::{CASE, Node, NodeKind, Operand, StepCall, VARS};
use crate::step::{ParamType, StepKind, StepSpec, SystemKind};

/// A system that a scenario uses, which is checked in the settings before a run.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Need {
    pub system: SystemKind,
    /// `None` for the default directory, for the test object of NeoTL, and for the services that have no name.
    pub name: Option<String>,
    pub writes: bool,
}

/// Each flow keeps its own, so that one which is used on many paths is walked once.
#[derive(Clone, Debug, Default)]
pub(crate) struct Reach {
    pub(crate) needs: BTreeSet<Need>,
    /// The kinds of system whose name a step computes, and checks when it runs.
    pub(crate) computed: BTreeSet<SystemKind>,
    pub(crate) watched: BTreeSet<Option<String>>,
    pub(crate) checks: bool,
    pub(crate) acts: bool,
    pub(crate) reads_vars: bool,
    /// Loops and flows inside one another.
    pub(crate) depth: usize,
}

impl Reach {
    pub(crate) fn of<'a>(nodes: impl IntoIterator<Item = &'a Node>) -> Self {
        let mut reach = Self::default();
        for node in nodes {
            reach.checks |= node.is_check();
            match &node.kind {
                NodeKind::Step(call) => reach.add_step(call.spec, connection(call), names_own_file(call)),
                NodeKind::Use(call) => reach.add_inner(&call.flow.routine.reach),
                NodeKind::ForEach(each) => reach.add_inner(&Self::of(&each.steps)),
                NodeKind::Set(_) | NodeKind::Extract(_) | NodeKind::Check(_) | NodeKind::Manual(_) => {}
            }
        }
        reach
    }

    /// `connection` is `None` if it is computed.
    pub(crate) fn add_step(
        &mut self,
        spec: &StepSpec,
        connection: Option<Option<String>>,
        names_own_file: bool,
    ) {
        let writes = spec.kind == StepKind::Action;
        if spec.system == SystemKind::Folder && !writes && !names_own_file {
            self.watched.insert(connection.clone().flatten());
        }
        self.acts |= writes;
        match connection {
            Some(name) => self.needs.insert(Need { system: spec.system, name, writes }),
            None => self.computed.insert(spec.system),
        };
    }

    pub(crate) fn add_inner(&mut self, inner: &Self) {
        self.needs.extend(inner.needs.iter().cloned());
        self.computed.extend(&inner.computed);
        self.watched.extend(inner.watched.iter().cloned());
        self.checks |= inner.checks;
        self.acts |= inner.acts;
        self.reads_vars |= inner.reads_vars;
        self.depth = self.depth.max(inner.depth + 1);
    }
}

fn connection(StepCall { spec, params, .. }: &StepCall) -> Option<Option<String>> {
    let is_connection = |key: &str| spec.param(key).is_some_and(|param| param.kind == ParamType::Connection);
    match params.iter().find(|(key, _)| is_connection(key)) {
        None | Some((_, Operand::Literal(Value::Null))) => Some(None),
        Some((_, Operand::Literal(name))) => Some(Some(crate::value::text(name).into_owned())),
        Some(_) => None,
    }
}

/// Whether its `file` holds a value that no other scenario's generated person has.
fn names_own_file(call: &StepCall) -> bool {
    let is_unique =
        |written: &str| [".userId}", ".employeeId}", ".email}"].iter().any(|key| written.ends_with(key));
    call.params.iter().filter(|(key, _)| key == "file").any(|(_, operand)| match operand {
        Operand::Template(template) => template
            .references()
            .any(|reference| ![VARS, CASE].contains(&reference.root()) && is_unique(&reference.written)),
        _ => false,
    })
}
