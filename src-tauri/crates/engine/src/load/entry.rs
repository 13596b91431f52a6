//! One entry of `steps` or `cleanup`.

use std::collections::HashSet;

use idmtest_messages::{Message, msg};
use serde_json::Value;

use super::checker::Checker;
use super::grammar::{self, COMMON};
use crate::plan::{self, NodeKind, Operand, StepCall, Wait};
use crate::result::{cleanup_label, step_label};
use crate::step::{Declaration, FieldProblem, Reading, Segment, StepKind, StepSpec, SystemKind};
use crate::suggest;
use crate::yaml::{Entry, Kind, Node, Span};

/// What other tools call our verbs. By spelling alone, `ldap.modify` is closest to `ldap.verify`.
const OTHER_VERBS: [(&str, &str); 5] = [
    (".modify", ".update"),
    (".add", ".create"),
    (".remove", ".delete"),
    (".check", ".verify"),
    (".query", ".verify"),
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Section {
    Steps,
    Cleanup,
}

impl Checker<'_> {
    pub(super) fn entry(&mut self, section: Section, index: usize, item: &Node) -> Option<plan::Node> {
        let entries = item.entries().unwrap_or_default();
        let type_name = entries.first().map(|entry| entry.key.as_str()).or(item.text()).unwrap_or("?");
        let label = if section == Section::Steps { step_label } else { cleanup_label };
        self.within = Some(label(index, type_name, None));
        let [entry] = entries else {
            match entries {
                [first, second, ..] => {
                    let help = msg!("indent-parameters", step = &first.key);
                    self.error(second.key_span, msg!("several-step-keys", key = &second.key), Some(help));
                }
                _ => self.error(item.span, msg!("not-a-step"), Some(msg!("step-outline"))),
            }
            self.bind_despite_fault(item);
            return None;
        };
        let params = self.map_entries(&entry.key, &entry.value);
        let description = entry.value.get("description").and_then(|node| self.description(node, section));
        let kind = if entry.key == "set" {
            self.set(section, entry, params)
        } else if let Some(declaration) = self.loader.steps.iter().find(|step| step.spec.name == entry.key) {
            NodeKind::Step(self.step(section, declaration, entry))
        } else {
            let known = self.loader.steps.iter().map(|step| step.spec.name).chain(["set"]);
            let usual = |key: String, (other, ours): &(&str, &str)| key.replace(other, ours);
            let help = suggest::advice(&OTHER_VERBS.iter().fold(entry.key.clone(), usual), known);
            self.error(entry.key_span, msg!("unknown-step", name = &entry.key), Some(help));
            self.bind_despite_fault(&entry.value);
            return None;
        };
        Some(plan::Node { span: entry.key_span, description, kind })
    }

    /// Keeps one fault from being reported again at every later use of the step's capture.
    fn bind_despite_fault(&mut self, params: &Node) {
        if let Some((name, span)) = params.get("as").and_then(|node| Some((node.text()?, node.span))) {
            self.bind(name, span);
        }
    }

    fn set(&mut self, section: Section, entry: &Entry, params: &[Entry]) -> NodeKind {
        let mut bindings = Vec::new();
        for param in params.iter().filter(|param| param.key != "description") {
            bindings.push((param.key.clone(), self.parameter(param, None, &mut HashSet::new())));
            self.bind(&param.key, param.key_span);
        }
        if section == Section::Cleanup {
            self.error(
                entry.key_span,
                msg!("not-in-cleanup", name = "set"),
                Some(msg!("cleanup-holds-actions")),
            );
        } else if bindings.is_empty() && (entry.value.entries().is_some() || entry.value.is_null()) {
            self.error(entry.key_span, msg!("empty-set"), Some(msg!("set-outline")));
        }
        NodeKind::Set(bindings)
    }

    fn step(&mut self, section: Section, declaration: &Declaration, entry: &Entry) -> StepCall {
        let spec = declaration.spec;
        let mut call =
            StepCall { spec, params: self.parameters(declaration, entry), wait: None, capture_as: None };
        if section == Section::Cleanup {
            let assertion = (spec.kind == StepKind::Assertion).then_some(entry);
            for refused in
                assertion.into_iter().chain(entry.value.entry("as")).chain(entry.value.entry("wait"))
            {
                let message = msg!("not-in-cleanup", name = &refused.key);
                self.error(refused.key_span, message, Some(msg!("cleanup-holds-actions")));
            }
            return call;
        }
        match entry.value.entry("wait") {
            Some(wait) if spec.kind == StepKind::Assertion => {
                let default_attempts = declaration.attempts;
                call.wait = self.wait(&wait.value).map(|wait| Wait { default_attempts, ..wait });
            }
            Some(wait) => self.error(
                wait.key_span,
                msg!("wait-on-action", step = spec.name),
                Some(msg!("wait-on-verify")),
            ),
            None => {}
        }
        call.capture_as = entry.value.get("as").and_then(|node| self.capture_name(node));
        call
    }

    fn parameters(&mut self, declaration: &Declaration, entry: &Entry) -> Vec<(String, Operand)> {
        let spec = declaration.spec;
        let mut params = Vec::new();
        // Paths that the step's reader must not judge: computed later, or already reported.
        let mut unknown = HashSet::new();
        let mut written = serde_json::Map::new();
        let mut meant = Vec::new();
        for param in entry.value.entries().unwrap_or_default() {
            if let Some(declared) = spec.param(&param.key) {
                params.push((param.key.clone(), self.parameter(param, Some(declared.kind), &mut unknown)));
                written.insert(param.key.clone(), param.value.to_value());
            } else if COMMON.iter().all(|common| common.name != param.key) {
                meant.extend(self.unknown_parameter(spec, param));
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

    /// Reports it, and returns the parameter that the author probably meant.
    fn unknown_parameter(&mut self, spec: &StepSpec, param: &Entry) -> Option<&'static str> {
        let known = spec.params.iter().chain(grammar::common(spec, false));
        let known: Vec<_> = known.map(|param| param.name).collect();
        let help = match param.key.as_str() {
            "undo" => msg!("undo-is-cleanup"),
            key if key.contains(['=', ' ']) && param.value.is_null() => msg!("quote-the-comma"),
            key => suggest::advice(key, known.iter().copied()),
        };
        self.error(
            param.key_span,
            msg!("unknown-parameter", step = spec.name, name = &param.key),
            Some(help),
        );
        suggest::closest(&param.key, known)
    }

    fn capture_name(&mut self, node: &Node) -> Option<String> {
        let is_name = |name: &&str| {
            name.starts_with(|first: char| !first.is_ascii_digit())
                && name.chars().all(|character| character.is_ascii_alphanumeric() || character == '_')
        };
        let Some(name) = node.text().filter(is_name) else {
            self.error(node.span, msg!("malformed-as"), Some(msg!("as-outline")));
            return None;
        };
        self.bind(name, node.span);
        Some(name.to_owned())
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
