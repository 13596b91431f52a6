//! A scenario that has passed its checks, ready to run.

use std::collections::BTreeSet;
use std::time::Duration;

use serde_json::{Map, Value};

use crate::fixture::{Generator, GeneratorKind, PASSWORD};
use crate::step::{ParamType, StepKind, StepSpec, SystemKind};
use crate::template::{Reference, Template};
use crate::yaml::Span;

#[derive(Debug)]
pub struct Plan {
    pub name: String,
    pub description: Option<String>,
    pub(crate) fixtures: Vec<Fixture>,
    pub(crate) steps: Vec<Node>,
    pub(crate) cleanup: Vec<Node>,
    /// Values that some step puts under a secret name. They are masked from the moment they exist,
    /// not only from that step on.
    pub(crate) secret_references: Vec<Reference>,
    pub(crate) secret_literals: Vec<String>,
}

/// A system that a scenario uses, which is checked in the settings before a run.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Need {
    pub system: SystemKind,
    /// `None` for the default directory and for the services that have no name.
    pub name: Option<String>,
    pub writes: bool,
}

#[derive(Debug)]
pub(crate) struct Fixture {
    pub(crate) name: String,
    pub(crate) generator: Option<GeneratorKind>,
    pub(crate) values: Map<String, Value>,
}

#[derive(Debug)]
pub(crate) struct Node {
    pub(crate) span: Span,
    pub(crate) description: Option<Description>,
    pub(crate) kind: NodeKind,
}

#[derive(Debug)]
pub(crate) enum NodeKind {
    Set(Vec<(String, Operand)>),
    Step(StepCall),
}

#[derive(Debug)]
pub(crate) struct StepCall {
    pub(crate) spec: &'static StepSpec,
    pub(crate) params: Vec<(String, Operand)>,
    pub(crate) wait: Option<Wait>,
    pub(crate) capture_as: Option<String>,
}

#[derive(Debug)]
pub(crate) struct Description {
    pub(crate) written: String,
    pub(crate) template: Option<Template>,
}

/// A missing part takes the run's default.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Wait {
    pub(crate) timeout: Option<Duration>,
    pub(crate) poll: Option<Duration>,
    pub(crate) attempts: Option<u32>,
    /// The step type's own limit, which `attempts` replaces.
    pub(crate) default_attempts: Option<u32>,
}

/// A value as written, with the parts that are computed just before its step.
#[derive(Debug)]
pub(crate) enum Operand {
    Literal(Value),
    Template(Template),
    Expression { source: String, roots: Vec<String> },
    List(Vec<Operand>),
    Map(Vec<(String, Operand)>),
}

impl Fixture {
    /// Its value, and apart from that a generated password, which only a reference that names it gets.
    pub(crate) fn make(&self, generator: &Generator, scenario: &str) -> (Value, Option<Value>) {
        let generated = self.generator.map(|kind| generator.generate(kind, scenario, &self.name));
        let mut generated = generated.unwrap_or_default();
        let password = generated.remove(PASSWORD).filter(|_| !self.values.contains_key(PASSWORD));
        (generated.into_iter().chain(self.values.clone()).collect(), password)
    }
}

impl Operand {
    /// The first name read here for which `test` holds.
    pub(crate) fn find_root(&self, test: &impl Fn(&str) -> bool) -> Option<&str> {
        match self {
            Self::Literal(_) => None,
            Self::Template(template) => template.references().map(Reference::root).find(|root| test(root)),
            Self::Expression { roots, .. } => roots.iter().map(String::as_str).find(|root| test(root)),
            Self::List(items) => items.iter().find_map(|item| item.find_root(test)),
            Self::Map(entries) => entries.iter().find_map(|(_, value)| value.find_root(test)),
        }
    }
}

impl Node {
    pub(crate) fn type_name(&self) -> &'static str {
        match &self.kind {
            NodeKind::Set(_) => "set",
            NodeKind::Step(call) => call.spec.name,
        }
    }

    pub(crate) fn operands(&self) -> &[(String, Operand)] {
        match &self.kind {
            NodeKind::Set(operands) | NodeKind::Step(StepCall { params: operands, .. }) => operands,
        }
    }

    pub(crate) fn url_parameter(&self) -> Option<&'static str> {
        let NodeKind::Step(call) = &self.kind else { return None };
        call.spec.params.iter().find(|param| param.kind == ParamType::UrlPath).map(|param| param.name)
    }

    /// `None` too when the connection's name is computed: the step then checks it when it runs.
    fn need(&self) -> Option<Need> {
        let NodeKind::Step(StepCall { spec, params, .. }) = &self.kind else { return None };
        let is_connection =
            |key: &str| spec.param(key).is_some_and(|param| param.kind == ParamType::Connection);
        let name = match params.iter().find(|(key, _)| is_connection(key)) {
            None | Some((_, Operand::Literal(Value::Null))) => None,
            Some((_, Operand::Literal(name))) => Some(crate::value::text(name).into_owned()),
            Some(_) => return None,
        };
        Some(Need { system: spec.system, name, writes: spec.kind == StepKind::Action })
    }
}

impl Plan {
    /// Each value where it first exists, which for one that `set` only gave another name is earlier.
    pub(crate) fn origins(&self, mut references: Vec<Reference>) -> Vec<Reference> {
        for node in self.steps.iter().rev() {
            let NodeKind::Set(bindings) = &node.kind else { continue };
            for (name, operand) in bindings.iter().rev() {
                let Operand::Template(template) = operand else { continue };
                let Some(origin) = template.sole_reference() else { continue };
                for reference in references.iter_mut().filter(|reference| reference.root() == name) {
                    *reference = reference.through(origin);
                }
            }
        }
        references
    }

    /// Everything that its steps and cleanup use, in the order in which settings are checked.
    pub fn needs(&self) -> BTreeSet<Need> {
        self.steps.iter().chain(&self.cleanup).filter_map(Node::need).collect()
    }

    /// The kinds of system that [`Self::needs`] leaves out, because a step computes the connection's name.
    pub fn kinds_with_computed_names(&self) -> BTreeSet<SystemKind> {
        let kind = |node: &Node| match &node.kind {
            NodeKind::Step(call) if node.need().is_none() => Some(call.spec.system),
            _ => None,
        };
        self.steps.iter().chain(&self.cleanup).filter_map(kind).collect()
    }

    pub fn step_count(&self) -> usize {
        self.steps.len()
    }
}
