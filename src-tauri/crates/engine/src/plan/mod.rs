//! A scenario that has passed its checks, ready to run.

mod node;
mod reach;
mod suite;

use std::collections::BTreeSet;
use std::sync::Arc;

pub(crate) use node::{
    Description, ExpectedError, FlowCall, Loop, Node, NodeKind, Operand, Operands, StepCall, Wait,
};
pub use reach::Need;
pub(crate) use reach::Reach;
use serde_json::{Map, Value};
pub use suite::TestCase;
pub(crate) use suite::{Action, Body, Extensions, Input, RequestCall, Suite, ValidationStep};

use crate::fixture::Fixture;
use crate::step::SystemKind;
use crate::table::Table;
use crate::template::{Reference, Template};

/// The names that a scenario gets without binding them. An author's own name wins over each.
pub(crate) const VARS: &str = "vars";
pub(crate) const CASE: &str = "case";
pub(crate) const DATE: &str = "date";

#[derive(Debug, Default)]
pub struct Plan {
    pub name: String,
    pub description: Option<String>,
    /// It never runs beside another holder of one of these.
    pub locks: Vec<String>,
    pub(crate) cases: Option<Cases>,
    pub(crate) routine: Routine,
    /// The source of a `*.scenario.js`, whose steps are known only as it runs.
    pub(crate) program: Option<String>,
    /// The steps that a program's text names, each with the parameters that it spells out.
    pub(crate) written_calls: Vec<(&'static str, Map<String, Value>)>,
    /// Of a `.neotl` file.
    pub(crate) suite: Option<Box<Suite>>,
}

#[derive(Debug)]
pub(crate) struct Cases {
    pub(crate) table: Table,
    /// False if the author has a `case` of their own.
    pub(crate) is_bound: bool,
    pub(crate) name: Option<Template>,
    pub(crate) description: Option<Template>,
}

/// What a scenario and a flow have in common. A flow has neither `given` nor `setup`.
#[derive(Debug, Default)]
pub(crate) struct Routine {
    pub(crate) fixtures: Vec<Fixture>,
    pub(crate) given: Vec<Node>,
    pub(crate) setup: Vec<Node>,
    pub(crate) steps: Vec<Node>,
    pub(crate) cleanup: Vec<Node>,
    pub(crate) written_cleanup: Option<Arc<WrittenCleanup>>,
    /// Values that some step puts under a secret name. They are masked from the moment they exist,
    /// not only from that step on.
    pub(crate) secret_references: Vec<Reference>,
    pub(crate) secret_literals: Vec<String>,
    pub(crate) reads_vars: bool,
    pub(crate) reach: Reach,
}

/// A `cleanup` for the journal.
#[derive(Debug)]
pub(crate) struct WrittenCleanup {
    /// As JSON, which takes far less memory than its tree.
    pub(crate) entries: String,
    /// Those that it may read, and does not bind itself.
    pub(crate) names: Vec<String>,
}

impl WrittenCleanup {
    pub(crate) fn new(entries: &Value, mut bound: BTreeSet<String>) -> Self {
        let entries = entries.to_string();
        bound.retain(|name| entries.contains(name));
        Self { entries, names: bound.into_iter().collect() }
    }
}

#[derive(Debug)]
pub(crate) struct Flow {
    /// In the workspace.
    pub(crate) path: String,
    pub(crate) name: Option<String>,
    /// Each with its default, which is null for one that is required.
    pub(crate) inputs: Vec<(String, Value)>,
    pub(crate) outputs: Operands,
    pub(crate) routine: Routine,
}

impl Routine {
    /// Each value where it first exists, which for one that `set` only gave another name is earlier.
    pub(crate) fn origins(&self, mut references: Vec<Reference>) -> Vec<Reference> {
        for node in [&self.given, &self.setup, &self.steps, &self.cleanup].into_iter().flatten().rev() {
            let NodeKind::Set(bindings) = &node.kind else { continue };
            for (name, operand) in bindings.iter().rev() {
                let Some(origin) = operand.sole_reference() else { continue };
                for reference in references.iter_mut().filter(|reference| reference.root() == name) {
                    *reference = reference.through(origin);
                }
            }
        }
        references
    }
}

impl Plan {
    /// Everything that it and its flows use, in the order in which settings are checked.
    pub fn needs(&self) -> BTreeSet<Need> {
        self.routine.reach.needs.clone()
    }

    /// The kinds of system that [`Self::needs`] leaves out, because a step computes the connection's name.
    pub fn kinds_with_computed_names(&self) -> BTreeSet<SystemKind> {
        self.routine.reach.computed.clone()
    }

    /// The folders in which it looks for a file that could as well be another scenario's. `None` is one whose name
    /// is computed.
    pub fn watched_folders(&self) -> &BTreeSet<Option<String>> {
        &self.routine.reach.watched
    }

    /// The entries of `steps`.
    pub fn step_count(&self) -> usize {
        self.routine.steps.len()
    }

    /// The rows of `cases`, or the cases of a NeoTL suite, if it has any.
    pub fn case_count(&self) -> Option<usize> {
        let rows = self.cases.as_ref().map(|cases| cases.table.rows.len());
        rows.or(Some(self.test_cases().len()).filter(|count| *count > 0))
    }

    /// Those that a NeoTL suite executes, in order.
    pub fn test_cases(&self) -> &[TestCase] {
        self.suite.as_ref().map_or(&[], |suite| &suite.cases)
    }

    /// Rows count from 1.
    pub(crate) fn test_case(&self, row: Option<usize>) -> Option<&TestCase> {
        self.test_cases().get(row?.checked_sub(1)?)
    }

    /// Whether it, or a flow of its, reads the profile's `vars`.
    pub fn reads_vars(&self) -> bool {
        self.routine.reach.reads_vars
    }
}
