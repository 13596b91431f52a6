//! The top level of a scenario file, and its fixtures.

use idmtest_messages::msg;
use serde_json::Value;

use super::checker::Checker;
use super::entry::Section;
use super::grammar::{FIXTURE, TOP_LEVEL};
use super::names::Names;
use crate::fixture::{GENERATORS, GeneratorKind};
use crate::plan::{self, Fixture, NodeKind, Plan};
use crate::step::{Param, StepKind};
use crate::suggest;
use crate::yaml::{self, Entry, Kind, Node, Span, YamlError};

impl Checker<'_> {
    pub(super) fn document(&mut self, source: &str) -> Option<Plan> {
        let Some(root) = self.first_document(source) else {
            self.salvage_requirements(source);
            return None;
        };
        if root.entries().is_none() {
            self.error(root.span, msg!("not-a-scenario"), Some(msg!("scenario-outline")));
            return None;
        }
        self.names = Names::in_file(&root);
        self.ignored_keys(&root, TOP_LEVEL);
        let start = Span::on_line(root.span.line, root.span.column, 0);
        let key_span = |key: &str| root.entry(key).map_or(start, |entry| entry.key_span);

        let name = self.free_text(&root, "name").filter(|name| !name.trim().is_empty());
        if name.is_none() && root.get("name").is_none_or(|node| node.text().is_some()) {
            self.error(key_span("name"), msg!("missing-name"), Some(msg!("add-a-name")));
        }
        let description = self.free_text(&root, "description");
        self.read_requirements(&root);
        let fixtures = self.fixtures(&root);
        let steps = self.section(&root, "steps", Section::Steps);
        if root.get("steps").is_none_or(|node| matches!(&node.kind, Kind::List(items) if items.is_empty())) {
            self.error(key_span("steps"), msg!("no-steps"), Some(msg!("scenario-outline")));
        } else if steps.as_ref().is_some_and(|steps| !steps.iter().any(is_assertion)) {
            self.warn(key_span("steps"), msg!("no-assertion"), Some(msg!("add-an-assertion")));
        }
        let cleanup = self.section(&root, "cleanup", Section::Cleanup);
        let (secret_references, secret_literals) = Default::default();
        Some(Plan {
            name: name?,
            description,
            fixtures,
            steps: steps?,
            cleanup: cleanup?,
            secret_references,
            secret_literals,
        })
    }

    fn first_document(&mut self, source: &str) -> Option<Node> {
        let parsed = yaml::parse(source);
        let mut documents = parsed.documents.into_iter().filter(|document| !document.is_null());
        let Some(root) = documents.next() else {
            match parsed.error {
                Some(error) => self.invalid_yaml(error, source),
                None => {
                    self.error(Span::on_line(1, 1, 0), msg!("empty-file"), Some(msg!("scenario-outline")))
                }
            }
            return None;
        };
        let later =
            documents.next().map(|document| document.span).or(parsed.error.as_ref().map(|error| error.span));
        if let Some(span) = later {
            let is_marker =
                |number| self.line(number).starts_with("---") || self.line(number).starts_with("...");
            match parsed.error {
                // With no marker between them, the error is this document's: its rest must not be dropped.
                Some(error) if !(root.span.line + 1..=span.line).any(is_marker) => {
                    self.invalid_yaml(error, source);
                    return None;
                }
                _ => self.warn(span, msg!("second-document"), Some(msg!("one-scenario-a-file"))),
            }
        }
        for (key, span) in
            parsed.repeated_keys.into_iter().filter(|(_, span)| later.is_none_or(|later| *span < later))
        {
            // A check that is dropped must not leave the scenario to pass without it.
            if self.loader.steps.iter().any(|step| step.spec.name == key) {
                self.error(span, msg!("step-without-dash", key = key), Some(msg!("start-with-dash")));
            } else {
                self.warn(span, msg!("repeated-key", key = key), Some(msg!("remove-one-key")));
            }
        }
        Some(root)
    }

    fn invalid_yaml(&mut self, error: YamlError, source: &str) {
        let help = error.likely_cause(source);
        self.error(error.span, error.message, Some(help));
    }

    pub(super) fn ignored_keys(&mut self, map: &Node, known: &[Param]) {
        let known: Vec<_> = known.iter().map(|key| key.name).collect();
        for entry in
            map.entries().unwrap_or_default().iter().filter(|entry| !known.contains(&entry.key.as_str()))
        {
            let help = suggest::advice(&entry.key, known.iter().copied());
            self.warn(entry.key_span, msg!("ignored-key", key = &entry.key), Some(help));
        }
    }

    fn free_text(&mut self, root: &Node, key: &str) -> Option<String> {
        let node = root.get(key)?;
        if node.text().is_none() {
            self.wrong_kind(key, node, msg!("kind-text"), Some(msg!("put-in-quotes")));
        }
        node.text().map(str::to_owned)
    }

    /// `None` if any entry is at fault. All are checked regardless.
    fn section(&mut self, root: &Node, key: &str, section: Section) -> Option<Vec<plan::Node>> {
        let Some(node) = root.get(key) else { return Some(Vec::new()) };
        let Kind::List(items) = &node.kind else {
            self.wrong_kind(key, node, msg!("kind-list"), Some(msg!("start-with-dash")));
            return None;
        };
        let nodes: Vec<_> =
            items.iter().enumerate().map(|(index, item)| self.entry(section, index, item)).collect();
        self.within = None;
        nodes.into_iter().collect()
    }

    /// The entries of a map that may be left out.
    pub(super) fn map_entries<'n>(&mut self, name: &str, node: &'n Node) -> &'n [Entry] {
        if node.entries().is_none() && !node.is_null() {
            self.wrong_kind(name, node, msg!("kind-map"), Some(msg!("write-key-value")));
        }
        node.entries().unwrap_or_default()
    }

    fn fixtures(&mut self, root: &Node) -> Vec<Fixture> {
        let entries = root.get("fixtures").map(|node| self.map_entries("fixtures", node)).unwrap_or_default();
        entries.iter().map(|entry| self.fixture(entry)).collect()
    }

    fn fixture(&mut self, entry: &Entry) -> Fixture {
        let problems = self.problem_count();
        self.bind(&entry.key, entry.key_span);
        self.map_entries(&entry.key, &entry.value);
        self.ignored_keys(&entry.value, FIXTURE);
        let generator = entry.value.get("generate").and_then(|node| self.generator(node));
        let written =
            entry.value.get("values").map(|node| self.map_entries("values", node)).unwrap_or_default();
        written.iter().for_each(|value| self.literal_secrets(&value.key, &value.value));
        let values = written.iter().map(|value| (value.key.clone(), value.value.to_value())).collect();
        let fixture = Fixture { name: entry.key.clone(), generator, values };
        // With a fault in the fixture itself, every key would seem to be missing.
        if self.problem_count() == problems {
            self.names.add_sample(&fixture);
        }
        fixture
    }

    fn generator(&mut self, node: &Node) -> Option<GeneratorKind> {
        let written: Value = node.to_value();
        let name = crate::value::text(&written);
        let known = GENERATORS.iter().find(|(known, _)| *known == name);
        if known.is_none() {
            let help = suggest::advice(&name, GENERATORS.map(|(known, _)| known));
            self.error(node.span, msg!("unknown-generator", name = name), Some(help));
        }
        known.map(|(_, kind)| *kind)
    }
}

fn is_assertion(node: &plan::Node) -> bool {
    matches!(&node.kind, NodeKind::Step(call) if call.spec.kind == StepKind::Assertion)
}
