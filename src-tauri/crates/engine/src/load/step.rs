//! A step that reaches a system: its parameters, and the keys that say how to try it.

use std::collections::HashSet;

use idmtest_messages::{Message, msg};
use serde_json::Value;

use super::checker::Checker;
use super::grammar::{self, COMMON, EXPECT_ERROR, HOLD, WAIT};
use crate::plan::{ExpectedError, Operand, StepCall};
use crate::step::{Declaration, FieldProblem, Reading, Segment, StepKind, SystemKind};
use crate::yaml::{Entry, Kind, Node, Span};

impl Checker<'_> {
    pub(super) fn step(&mut self, declaration: &Declaration, entry: &Entry) -> StepCall {
        let (spec, default_attempts) = (declaration.spec, declaration.attempts);
        let params = self.parameters(declaration, entry);
        let mut call =
            StepCall { spec, params, wait: None, default_attempts, hold: None, expected_error: None };
        for key in entry.value.entries().unwrap_or_default() {
            match (key.key.as_str(), spec.kind) {
                (name, StepKind::Action) if name == WAIT.name || name == HOLD.name => {
                    let problem = msg!("wait-on-action", step = spec.name);
                    self.error(key.key_span, problem, Some(msg!("wait-on-verify")));
                }
                (name, StepKind::Assertion) if name == WAIT.name => call.wait = self.wait(&key.value),
                (name, StepKind::Assertion) if name == HOLD.name && default_attempts.is_some() => {
                    self.error(key.key_span, msg!("hold-could-lock", step = spec.name), None);
                }
                (name, StepKind::Assertion) if name == HOLD.name => call.hold = self.hold(&key.value),
                (name, StepKind::Assertion) if name == EXPECT_ERROR.name => {
                    let problem = msg!("expect-error-on-check", step = spec.name);
                    self.error(key.key_span, problem, Some(msg!("say-it-with-expect")));
                }
                (name, StepKind::Action) if name == EXPECT_ERROR.name => {
                    call.expected_error = self.expected_error(key);
                }
                _ => {}
            }
        }
        call
    }

    fn expected_error(&mut self, entry: &Entry) -> Option<ExpectedError> {
        let problems = self.problem_count();
        self.refuse_other_keys(&entry.value, EXPECT_ERROR.keys);
        let [code, contains] = ["code", "contains"].map(|key| {
            let given = entry.value.entry(key).filter(|given| !given.value.is_null())?;
            self.free_text(&entry.value, key)?;
            Some(self.named_operand(given).1)
        });
        // Any error at all would let a mistake in the step pass for the refusal.
        if code.is_none() && contains.is_none() && self.problem_count() == problems {
            self.error(entry.key_span, msg!("expect-error-empty"), Some(msg!("expect-error-outline")));
        }
        Some(ExpectedError { code, contains })
    }

    fn parameters(&mut self, declaration: &Declaration, entry: &Entry) -> Vec<(String, Operand)> {
        let spec = declaration.spec;
        let mut params = Vec::with_capacity(entry.value.entries().map_or(0, <[_]>::len));
        // Paths that the step's reader must not judge: computed later, or already reported.
        let mut unknown = HashSet::new();
        let mut written = serde_json::Map::new();
        let mut meant = Vec::new();
        for param in entry.value.entries().unwrap_or_default() {
            if let Some(declared) = spec.param(&param.key) {
                params.push((param.key.clone(), self.parameter(param, Some(declared.kind), &mut unknown)));
                written.insert(param.key.clone(), param.value.to_value());
            } else if COMMON.iter().all(|common| common.name != param.key) {
                let known = spec.params.iter().chain(grammar::common(spec));
                meant.extend(self.unknown_parameter(spec.name, known, param));
            }
        }
        if spec.system == SystemKind::Command {
            let secret = self.loader.secrets.parameters();
            let given = entry.value.get("params").and_then(Node::entries).unwrap_or_default();
            let values = given.iter().filter(|param| secret.contains(&param.key));
            values.filter_map(|param| param.value.text()).for_each(|written| self.note_secret(written));
        }
        let is_map = entry.value.entries().is_some() || entry.value.is_null();
        for param in spec.params.iter().filter(|param| entry.value.entry(param.name).is_none()) {
            let was_meant = meant.contains(&param.name);
            if param.required && !was_meant && is_map {
                let help = msg!("add-parameter", name = param.name, doc = Message::declared(param.doc));
                self.error(
                    entry.key_span,
                    msg!("missing-parameter", step = spec.name, name = param.name),
                    Some(help),
                );
            }
            if param.required || was_meant {
                written.insert(param.name.to_owned(), "".into());
                unknown.insert(vec![Segment::Key(param.name.to_owned())]);
            }
        }
        if is_map {
            let ((), notes) = Reading::ignoring(unknown).read(&Value::Object(written), declaration.check);
            notes.secrets.iter().for_each(|(_, secret)| self.note_secret(secret));
            for problem in notes.problems {
                let span = locate(entry, &problem);
                self.error(
                    span,
                    problem.message,
                    problem.help.or(Some(msg!("see-the-step", step = spec.name))),
                );
            }
        }
        params
    }
}

/// Where the problem's path leads in the file, or the nearest place on the way.
fn locate(step: &Entry, problem: &FieldProblem) -> Span {
    let (mut key, mut node) = (step.key_span, &step.value);
    for segment in &problem.path {
        let next = match (segment, &node.kind) {
            (Segment::Index(index), Kind::List(items)) => items.get(*index).map(|item| (item.span, item)),
            (Segment::Key(name), _) => node.entry(name).map(|entry| (entry.key_span, &entry.value)),
            _ => None,
        };
        let Some(next) = next else { return key };
        (key, node) = next;
    }
    // A map or list that starts on a later line is best named by its key.
    if problem.at_key || problem.path.is_empty() || (node.text().is_none() && node.span.line != key.line) {
        key
    } else {
        node.span
    }
}
