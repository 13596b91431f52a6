//! The top level of a scenario file.

use std::sync::Arc;

use idmtest_messages::msg;

use super::checker::Checker;
use super::entry::Section;
use super::grammar::{CHECK, TOP_LEVEL};
use super::labels::words;
use super::names::Names;
use crate::plan::{self, Plan, Reach, Routine, WrittenCleanup};
use crate::step::Param;
use crate::suggest;
use crate::yaml::{self, Entry, Kind, Node, Span, YamlError};

impl Checker<'_> {
    pub(super) fn scenario(&mut self) -> Option<Plan> {
        let Some(root) = self.first_document() else {
            self.salvage_labels();
            return None;
        };
        if root.entries().is_none() {
            self.error(root.span, msg!("not-a-scenario"), Some(msg!("scenario-outline")));
            return None;
        }
        self.names = Names::in_file(&root, self.loader.vars);
        self.ignored_keys(&root, TOP_LEVEL);
        let name = self.free_text(&root, "name").filter(|name| !name.trim().is_empty());
        if name.is_none() && root.get("name").is_none_or(|node| node.text().is_some()) {
            let is_flow = root.entry("inputs").or(root.entry("outputs")).is_some();
            let help = if is_flow { msg!("flow-among-scenarios") } else { msg!("add-a-name") };
            self.error(key_span(&root, "name"), msg!("missing-name"), Some(help));
        }
        let description = self.free_text(&root, "description");
        self.read_labels(&root);
        let mut cases = self.cases(&root);
        let mut routine = self.routine(&root)?;
        let proves = Reach::of(routine.steps.iter().chain(&routine.cleanup)).checks;
        if !proves && !routine.steps.is_empty() {
            self.warn(key_span(&root, "steps"), msg!("no-assertion"), Some(msg!("add-an-assertion")));
        }
        self.complete(&mut routine);
        if let Some((cases, columns)) = cases.as_mut().zip(self.names.columns()) {
            cases.table.columns = columns;
        }
        Some(Plan {
            name: name?,
            description,
            locks: words(&root, "locks"),
            cases,
            routine,
            ..Plan::default()
        })
    }

    /// `None` if any entry is at fault. All are checked regardless.
    pub(super) fn routine(&mut self, root: &Node) -> Option<Routine> {
        let fixtures = self.fixtures(root);
        let [given, setup, steps] =
            [("given", Section::Given), ("setup", Section::Setup), ("steps", Section::Steps)]
                .map(|(key, section)| self.section(root, key, section));
        if root.get("steps").is_none_or(|node| matches!(&node.kind, Kind::List(items) if items.is_empty())) {
            self.error(key_span(root, "steps"), msg!("no-steps"), Some(msg!("scenario-outline")));
        }
        self.names.end_steps();
        let written = root.get("cleanup").map(Node::to_value);
        let written_cleanup =
            written.map(|entries| Arc::new(WrittenCleanup::new(&entries, self.names.so_far())));
        let cleanup = self.section(root, "cleanup", Section::Cleanup);
        let (given, setup, steps, cleanup) = (given?, setup?, steps?, cleanup?);
        let reach = Reach::of([&given, &setup, &steps, &cleanup].into_iter().flatten());
        Some(Routine { fixtures, given, setup, steps, cleanup, written_cleanup, reach, ..Routine::default() })
    }

    pub(super) fn first_document(&mut self) -> Option<Node> {
        let source = self.source;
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
            let is_second_check = key == CHECK.name && self.follows_dashed_twin(span);
            if self.is_step_name(&key) || is_second_check {
                self.error(span, msg!("step-without-dash", key = key), Some(msg!("start-with-dash")));
            } else {
                self.warn(span, msg!("repeated-key", key = key), Some(msg!("remove-one-key")));
            }
        }
        Some(root)
    }

    /// Whether the nearest line above that is not indented further than `span` starts a list entry with its key.
    fn follows_dashed_twin(&self, span: Span) -> bool {
        let indent = |line: &str| line.len() - line.trim_start().len();
        let mut above =
            (1..span.line).rev().map(|number| self.line(number)).filter(|line| !line.trim().is_empty());
        above
            .find(|line| indent(line) < span.column)
            .is_some_and(|line| line.trim_start().starts_with("- check:"))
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

    pub(super) fn free_text(&mut self, root: &Node, key: &str) -> Option<String> {
        let node = root.get(key)?;
        if node.text().is_none() {
            self.wrong_kind(key, node, msg!("kind-text"), Some(msg!("put-in-quotes")));
        }
        node.text().map(str::to_owned)
    }

    /// The list under `key`, inside whichever step is being checked.
    pub(super) fn section(&mut self, holder: &Node, key: &str, section: Section) -> Option<Vec<plan::Node>> {
        let Some(node) = holder.get(key) else { return Some(Vec::new()) };
        let Kind::List(items) = &node.kind else {
            self.wrong_kind(key, node, msg!("kind-list"), Some(msg!("start-with-dash")));
            return None;
        };
        let outer = self.within.clone();
        let check = |(index, item)| {
            let node = self.entry(section, index, item);
            self.within = outer.clone();
            node
        };
        let mut nodes: Vec<_> =
            items.iter().enumerate().map(check).collect::<Vec<_>>().into_iter().collect::<Option<_>>()?;
        // A run holds every plan until it ends.
        nodes.shrink_to_fit();
        Some(nodes)
    }

    /// The entries of a map that may be left out.
    pub(super) fn map_entries<'n>(&mut self, name: &str, node: &'n Node) -> &'n [Entry] {
        if node.entries().is_none() && !node.is_null() {
            self.wrong_kind(name, node, msg!("kind-map"), Some(msg!("write-key-value")));
        }
        node.entries().unwrap_or_default()
    }
}

/// Or the start of the file, if it has no such key.
fn key_span(root: &Node, key: &str) -> Span {
    root.entry(key).map_or(Span::on_line(root.span.line, root.span.column, 0), |entry| entry.key_span)
}
