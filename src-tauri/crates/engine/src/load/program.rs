//! A `*.scenario.js`: what can be checked before it runs, and each step as it asks for it.

use idmtest_messages::{Message, msg};
use serde_json::{Map, Value};

use super::Loader;
use super::checker::Checker;
use super::entry::Section;
use super::grammar::{self, CHECK, EXTRACT, MANUAL, USE};
use super::labels::words;
use crate::fixture::Fixture;
use crate::plan::{self, DATE, Plan, Reach, Routine, VARS};
use crate::result::Phase;
use crate::scripts::{Misstep, Position, WrittenCall};
use crate::step::{ParamType, StepSpec};
use crate::suggest;
use crate::yaml::{Entry, Node, Span};

const ENDING: &str = ".scenario.js";
const HEADER_KEYS: [&str; 5] = ["name", "description", "requirements", "tags", "locks"];
/// What a program has beside the step types that reach a system.
const FUNCTIONS: [&str; 11] = [
    USE.name,
    EXTRACT.name,
    CHECK.name,
    MANUAL.name,
    "fixture",
    "cleanup",
    "given",
    "setup",
    "escaped",
    DATE,
    VARS,
];

pub fn is_program(name: &str) -> bool {
    name.to_ascii_lowercase().ends_with(ENDING)
}

/// The `key: text` lines in the comments at the top, as a map.
pub(super) fn header(source: &str) -> Node {
    let comments = source
        .split(['\n', '\r'])
        .map(str::trim)
        .filter(|line| !line.is_empty())
        .take_while(|line| ["//", "/*", "*"].iter().any(|start| line.starts_with(start)))
        .map(|line| line.trim_end_matches("*/").trim_start_matches(['/', '*']));
    let pairs = comments
        .filter_map(|line| line.split_once(':'))
        .map(|(key, text)| (key.trim().to_lowercase(), text.trim()))
        .map(|(key, text)| (if HEADER_KEYS.contains(&&*format!("{key}s")) { key + "s" } else { key }, text));
    let known = pairs.filter(|(key, _)| HEADER_KEYS.contains(&key.as_str()));
    let bare = |(key, text): (String, &str)| {
        let is_list = !HEADER_KEYS[..2].contains(&key.as_str());
        (key, Value::from(if is_list { text.trim_matches(['[', ']']) } else { text }))
    };
    Node::of_value(&known.map(bare).collect::<Map<_, _>>().into(), Position::START.span(0))
}

impl Checker<'_> {
    pub(super) fn program(&mut self, id: &str) -> Option<Plan> {
        let root = header(self.source);
        self.read_labels(&root);
        let outline = self.loader.scripts.outline(self.source);
        let refuse = |Misstep { error, at }| match self.line(at.line).contains("await ") {
            true => self.error(at.span(1), msg!("program-asynchronous"), Some(msg!("steps-return-results"))),
            false => self.error(at.span(1), error.in_program(), None),
        };
        let outline = outline.map_err(refuse).ok()?;
        if let Some(at) = outline.asynchronous {
            self.error(at.span(1), msg!("program-asynchronous"), Some(msg!("steps-return-results")));
        }
        let systems = self.loader.steps.iter().filter_map(|step| Some(step.spec.name.split_once('.')?.0));
        let known: Vec<_> = systems.chain(FUNCTIONS).collect();
        for (name, at) in outline.roots.iter().filter(|(name, _)| !known.contains(&name.as_str())) {
            let near =
                suggest::closest(name, known.iter().copied()).map(|near| msg!("did-you-mean", name = near));
            let help = near.unwrap_or_else(|| msg!("program-has-only-steps"));
            self.error(at.span(name.chars().count()), msg!("unbound-name", name = name), Some(help));
        }
        let is_ours =
            |name: &str| known.contains(&name) && outline.roots.iter().any(|(root, _)| root == name);
        let mut reach = Reach { reads_vars: is_ours(VARS), ..Reach::default() };
        let mut written_calls = Vec::new();
        for call in outline.calls.iter().filter(|call| call.name.split('.').next().is_some_and(is_ours)) {
            self.written_call(call, &mut reach);
            written_calls.extend(self.spelt_out(call));
        }
        for call in outline.in_finally.iter().filter_map(|at| outline.calls.get(*at)) {
            if call.name == USE.name || self.loader.steps.iter().any(|step| step.spec.name == call.name) {
                let span = call.at.span(call.name.chars().count());
                self.error(span, msg!("program-step-in-finally"), Some(msg!("program-use-cleanup")));
            }
        }
        let text =
            |key| root.get(key).and_then(Node::text).filter(|text| !text.is_empty()).map(str::to_owned);
        let stem = id.get(..id.len().saturating_sub(ENDING.len())).unwrap_or(id);
        Some(Plan {
            name: text("name").unwrap_or_else(|| stem.to_owned()),
            description: text("description"),
            locks: words(&root, "locks"),
            cases: None,
            routine: Routine { reach, ..Routine::default() },
            program: Some(self.source.to_owned()),
            written_calls,
            suite: None,
        })
    }

    /// What is computed stands as `…`.
    fn spelt_out(&self, call: &WrittenCall) -> Option<(&'static str, Map<String, Value>)> {
        let mut specs = self.loader.steps.iter().map(|step| step.spec.name).chain([USE.name]);
        let shown =
            |(key, text): &(String, Option<String>)| (key.clone(), text.as_deref().unwrap_or("…").into());
        Some((specs.find(|name| *name == call.name)?, call.params.iter().flatten().map(shown).collect()))
    }

    fn written_call(&mut self, call: &WrittenCall, reach: &mut Reach) {
        let span = call.at.span(call.name.chars().count());
        let written =
            |key: &str| call.params.iter().flatten().find(|(name, _)| name == key).map(|(_, text)| text);
        if let Some(step) = self.loader.steps.iter().find(|step| step.spec.name == call.name) {
            self.written_params(step.spec, call, span);
            let param = step.spec.params.iter().find(|param| param.kind == ParamType::Connection);
            let connection = match (param, param.and_then(|param| written(param.name))) {
                (Some(_), _) if call.params.is_none() => None,
                (_, Some(name)) => name.clone().map(Some),
                (Some(param), None) if param.required => None,
                (_, None) => Some(None),
            };
            reach.add_step(step.spec, connection, false);
        } else if let (true, Some(Some(path))) = (call.name == USE.name, written("flow")) {
            self.named_flow(path, span).iter().for_each(|flow| reach.add_inner(&flow.routine.reach));
        } else if call.name.split_once('.').is_some_and(|(system, _)| !FUNCTIONS.contains(&system)) {
            self.error(span, msg!("unknown-step", name = &call.name), Some(self.step_advice(&call.name)));
        }
    }

    fn written_params(&mut self, spec: &StepSpec, call: &WrittenCall, span: Span) {
        let is_common = |key: &str| key != "as" && grammar::COMMON.iter().any(|common| common.name == key);
        for (key, _) in
            call.params.iter().flatten().filter(|(key, _)| spec.param(key).is_none() && !is_common(key))
        {
            let key_span = self.narrow(Span { end_line: span.line + 50, ..span }, key);
            if key == "as" {
                self.error(
                    key_span,
                    msg!("unknown-parameter", step = spec.name, name = key),
                    Some(msg!("steps-return-results")),
                );
            } else {
                let entry = Entry { key: key.clone(), key_span, value: Node::of_value(&true.into(), span) };
                self.unknown_parameter(spec.name, spec.params.iter().chain(grammar::common(spec)), &entry);
            }
        }
    }
}

impl Loader<'_> {
    /// A step that a program asks for, and the secrets among its parameters.
    pub(crate) fn asked_step(
        &self,
        name: &str,
        params: Value,
        phase: Option<Phase>,
        span: Span,
    ) -> Result<(plan::Node, Vec<String>), Message> {
        let item = Node::of_value(&Map::from_iter([(name.to_owned(), params)]).into(), span);
        let section = match phase {
            Some(Phase::Given) => Section::Given,
            Some(Phase::Setup) => Section::Setup,
            None => Section::Steps,
        };
        self.literally(|checker| checker.entry(section, 0, &item))
    }

    pub(crate) fn asked_fixture(
        &self,
        definition: &Value,
        span: Span,
    ) -> Result<(Fixture, Vec<String>), Message> {
        let entry = Entry { key: "fixture".into(), key_span: span, value: Node::of_value(definition, span) };
        self.literally(|checker| {
            checker.refuse_other_keys(&entry.value, grammar::FIXTURE);
            Some(checker.fixture(&entry))
        })
    }

    fn literally<T>(
        &self,
        check: impl FnOnce(&mut Checker<'_>) -> Option<T>,
    ) -> Result<(T, Vec<String>), Message> {
        let mut checker = Checker::new(self, "");
        checker.is_literal = true;
        let checked = check(&mut checker);
        checker.conclude(checked)
    }
}
