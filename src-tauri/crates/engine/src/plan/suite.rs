//! A NeoTL suite with every id resolved.

use std::collections::BTreeSet;
use std::ops::{Range, RangeInclusive};
use std::sync::Arc;

use idmtest_neotl::syntax::{Assertion, Extraction, Request};
use idmtest_neotl::{BodyFormat, Term, Text};

use crate::diagnostic::Diagnostic;
use crate::test_object::XQueryModule;
use crate::yaml::Span;

#[derive(Debug, Default)]
pub(crate) struct Suite {
    pub(crate) defines: Vec<(String, Term)>,
    /// Those that are executed, in order.
    pub(crate) cases: Vec<TestCase>,
    /// Of every case, since one that is not executed may have a step that another needs.
    pub(crate) steps: Vec<ValidationStep>,
    pub(crate) extensions: Extensions,
}

#[derive(Clone, Debug)]
pub struct TestCase {
    pub id: String,
    pub name: String,
    pub description: Option<String>,
    /// The ids of those that execute it.
    pub modules: Vec<String>,
    /// In the workspace.
    pub file: String,
    pub lines: RangeInclusive<usize>,
    /// The modules that its own depends on, however indirectly.
    pub(crate) dependencies: BTreeSet<String>,
    pub(crate) steps: Range<usize>,
}

#[derive(Debug)]
pub(crate) struct ValidationStep {
    /// `<case id>.<step id>`
    pub(crate) id: String,
    pub(crate) title: String,
    pub(crate) span: Span,
    pub(crate) file: String,
    /// Higher than that of every step that it needs.
    pub(crate) rank: usize,
    pub(crate) classes: Vec<String>,
    pub(crate) inputs: Vec<(usize, Input)>,
    /// The step among those that runs for many values, as this one then does.
    pub(crate) follows: Option<usize>,
    pub(crate) action: Action,
    /// Each with the title of its definition.
    pub(crate) assertions: Vec<(Option<String>, Arc<Assertion>)>,
    pub(crate) is_needed: bool,
    pub(crate) is_response_needed: bool,
}

#[derive(Debug)]
pub(crate) enum Input {
    Response,
    Value(String),
    One { item: String, of: String },
}

#[derive(Debug)]
pub(crate) enum Action {
    None,
    Request(RequestCall),
    Extractor(Arc<[Extraction]>),
    Generator(Arc<[Extraction]>),
}

#[derive(Debug)]
pub(crate) struct RequestCall {
    pub(crate) request: Arc<Request>,
    pub(crate) body: Option<Body>,
    /// From `with`, then the fallbacks of the optional parameters that nothing gives.
    pub(crate) arguments: Vec<(String, Term)>,
    /// A mandatory parameter that nothing gives.
    pub(crate) missing: Option<String>,
    pub(crate) follows_link: bool,
}

#[derive(Debug)]
pub(crate) enum Body {
    Template(BodyFormat, Text),
    Text(String),
    Bytes(Arc<[u8]>),
}

/// The workspace's `extensions/`, each with its source.
#[derive(Debug, Default)]
pub(crate) struct Extensions {
    pub(crate) scripts: Vec<(String, String)>,
    pub(crate) modules: Vec<(XQueryModule, String)>,
}

impl ValidationStep {
    pub(crate) fn type_name(&self) -> &'static str {
        match self.action {
            Action::None => "Assert",
            Action::Request(_) => "Request",
            Action::Extractor(_) => "Extractor",
            Action::Generator(_) => "Generator",
        }
    }

    pub(crate) fn is_repeated(&self) -> bool {
        self.follows.is_some() || self.inputs.iter().any(|(_, input)| matches!(input, Input::One { .. }))
    }

    pub(crate) fn writes(&self) -> bool {
        matches!(&self.action, Action::Request(call) if call.request.writes())
    }
}

impl Suite {
    /// The steps outside `case` that it needs and `is_done` does not know, and those that they need, in order.
    pub(crate) fn prerequisites(&self, case: &TestCase, is_done: impl Fn(usize) -> bool) -> Vec<usize> {
        let needs = |step: usize| self.steps[step].inputs.iter().map(|(source, _)| *source);
        let mut next: Vec<_> =
            case.steps.clone().flat_map(needs).filter(|step| !case.steps.contains(step)).collect();
        let mut found = BTreeSet::new();
        while let Some(step) = next.pop() {
            if !is_done(step) && found.insert((self.steps[step].rank, step)) {
                next.extend(needs(step));
            }
        }
        found.into_iter().map(|(_, step)| step).collect()
    }

    /// The row of the case that holds a problem; the first for one that belongs to no case.
    pub(crate) fn row_of(&self, problem: &Diagnostic, own_file: &str) -> usize {
        let (file, line) =
            problem.origin.as_ref().map_or((own_file, problem.line), |origin| (&origin.file, origin.line));
        self.cases.iter().position(|case| case.file == file && case.lines.contains(&line)).unwrap_or(0) + 1
    }
}

impl Extensions {
    /// The path and source of the script that defines `function`.
    pub(crate) fn script_with(&self, function: &str) -> Option<&(String, String)> {
        let pattern =
            format!(r"(?mR)^\s*(?:async\s+)?(function|const|let|var)\s+{}\s*[(=]", regex::escape(function));
        let pattern = regex::Regex::new(&pattern).ok()?;
        self.scripts.iter().find(|(_, source)| pattern.is_match(source))
    }

    /// The module that declares `function`, which may have a prefix, and the name to call it by.
    pub(crate) fn module_with(&self, function: &str) -> Option<(&XQueryModule, String)> {
        self.modules.iter().find_map(|(module, source)| {
            let name = if function.contains(':') {
                function.to_owned()
            } else {
                format!("{}:{function}", module.prefix)
            };
            let pattern = regex::Regex::new(&format!(r"\bfunction\s+{}\s*\(", regex::escape(&name))).ok()?;
            pattern.is_match(source).then_some((module, name))
        })
    }
}
