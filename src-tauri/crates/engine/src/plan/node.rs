//! One entry of a list of steps.

use std::sync::Arc;
use std::time::Duration;

use serde_json::Value;

use super::Flow;
use crate::load::grammar::{CHECK, EXTRACT, FOR_EACH, MANUAL, SET, USE};
use crate::step::{ParamType, StepKind, StepSpec};
use crate::template::{Reference, Template};
use crate::yaml::Span;

pub(crate) type Operands = Vec<(String, Operand)>;

#[derive(Debug)]
pub(crate) struct Node {
    pub(crate) span: Span,
    pub(crate) description: Option<Description>,
    /// `if`
    pub(crate) condition: Option<Operand>,
    /// A finding here does not end the scenario.
    pub(crate) softly: bool,
    pub(crate) capture_as: Option<String>,
    pub(crate) kind: NodeKind,
}

#[derive(Debug)]
pub(crate) enum NodeKind {
    Set(Operands),
    Step(StepCall),
    Use(FlowCall),
    ForEach(Loop),
    Extract(Operands),
    /// Each condition with its text as written.
    Check(Operands),
    Manual(Operands),
}

#[derive(Debug)]
pub(crate) struct StepCall {
    pub(crate) spec: &'static StepSpec,
    pub(crate) params: Operands,
    pub(crate) wait: Option<Wait>,
    /// The step type's own limit on the tries of a wait, which `wait.attempts` replaces.
    pub(crate) default_attempts: Option<u32>,
    pub(crate) hold: Option<Duration>,
    pub(crate) expected_error: Option<ExpectedError>,
}

/// At least one of the two is given.
#[derive(Debug)]
pub(crate) struct ExpectedError {
    pub(crate) code: Option<Operand>,
    pub(crate) contains: Option<Operand>,
}

#[derive(Debug)]
pub(crate) struct FlowCall {
    pub(crate) flow: Arc<Flow>,
    pub(crate) with: Operands,
}

#[derive(Debug)]
pub(crate) struct Loop {
    /// The parameter `in`.
    pub(crate) items: (String, Operand),
    pub(crate) item_name: String,
    pub(crate) wait: Option<Wait>,
    pub(crate) steps: Vec<Node>,
}

#[derive(Debug)]
pub(crate) struct Description {
    pub(crate) written: String,
    pub(crate) template: Option<Template>,
}

/// A missing part takes the run's default.
#[derive(Clone, Debug, Default)]
pub(crate) struct Wait {
    pub(crate) timeout: Option<Duration>,
    pub(crate) poll: Option<Duration>,
    pub(crate) attempts: Option<u32>,
    /// The name from whose binding the time-out counts.
    pub(crate) since: Option<String>,
}

/// A value as written, with the parts that are computed just before its step.
#[derive(Debug)]
pub(crate) enum Operand {
    Literal(Value),
    Template(Template),
    Expression { source: String, roots: Vec<String> },
    List(Vec<Operand>),
    Map(Operands),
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

    pub(crate) fn sole_reference(&self) -> Option<&Reference> {
        if let Self::Template(template) = self { template.sole_reference() } else { None }
    }
}

impl Node {
    pub(crate) fn type_name(&self) -> &'static str {
        match &self.kind {
            NodeKind::Set(_) => SET.name,
            NodeKind::Step(call) => call.spec.name,
            NodeKind::Use(_) => USE.name,
            NodeKind::ForEach(_) => FOR_EACH.name,
            NodeKind::Extract(_) => EXTRACT.name,
            NodeKind::Check(_) => CHECK.name,
            NodeKind::Manual(_) => MANUAL.name,
        }
    }

    /// The first name for which `test` holds, of those that it reads itself and not through steps inside it.
    pub(crate) fn find_root(&self, test: &impl Fn(&str) -> bool) -> Option<&str> {
        let operands = match &self.kind {
            NodeKind::Set(operands)
            | NodeKind::Step(StepCall { params: operands, .. })
            | NodeKind::Use(FlowCall { with: operands, .. })
            | NodeKind::Extract(operands)
            | NodeKind::Check(operands)
            | NodeKind::Manual(operands) => operands,
            // In cleanup, each item of a written list stands or falls by itself.
            NodeKind::ForEach(Loop { items: (_, Operand::List(_)), .. }) => &[][..],
            NodeKind::ForEach(each) => std::slice::from_ref(&each.items),
        };
        // The keys of a `set` may read those before them.
        let is_own =
            |name: &str| matches!(self.kind, NodeKind::Set(_)) && operands.iter().any(|(own, _)| own == name);
        let mut all = operands.iter().map(|(_, operand)| operand).chain(&self.condition);
        all.find_map(|operand| operand.find_root(&|name| test(name) && !is_own(name)))
    }

    /// Whether it proves something by itself.
    pub(crate) fn is_check(&self) -> bool {
        match &self.kind {
            NodeKind::Step(call) => call.spec.kind == StepKind::Assertion || call.expected_error.is_some(),
            NodeKind::Check(_) | NodeKind::Manual(_) => true,
            NodeKind::Set(_) | NodeKind::Use(_) | NodeKind::ForEach(_) | NodeKind::Extract(_) => false,
        }
    }

    pub(crate) fn url_parameter(&self) -> Option<&'static str> {
        let NodeKind::Step(call) = &self.kind else { return None };
        call.spec.params.iter().find(|param| param.kind == ParamType::UrlPath).map(|param| param.name)
    }
}
