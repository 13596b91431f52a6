//! Flows: their files, and the `use` that runs one.

use std::collections::{BTreeSet, HashSet};
use std::rc::Rc;
use std::sync::Arc;

use idmtest_messages::{Message, msg};

use super::checker::Checker;
use super::grammar::FLOW;
use super::names::Names;
use super::{Library, Loader};
use crate::diagnostic::Diagnostic;
use crate::plan::{Flow, FlowCall};
use crate::yaml::{Entry, Node, Span};
use crate::{suggest, text};

/// Loops and flows inside one another.
pub(super) const MAX_DEPTH: usize = 10;

pub(super) struct LoadedFlow {
    pub(super) flow: Option<Arc<Flow>>,
    problems: Vec<Diagnostic>,
    uses: BTreeSet<String>,
}

impl Loader<'_> {
    fn flow(&self, path: &str) -> Result<Option<Rc<LoadedFlow>>, Message> {
        let Library { read, open, .. } = &self.library;
        if let Some(start) = open.borrow().iter().position(|outer| outer == path) {
            return Err(msg!(
                "flow-cycle",
                chain = format!("{} → {path}", open.borrow()[start..].join(" → "))
            ));
        }
        if let Some(known) = read.borrow().get(path) {
            return Ok(Some(Rc::clone(known)));
        }
        // The limit proper is checked on the way back; this one only bounds the reading.
        if open.borrow().len() > 2 * MAX_DEPTH {
            return Err(msg!("steps-too-deep", levels = MAX_DEPTH));
        }
        let Some(file) = self.library.locate(path, &["yaml", "yml"])? else { return Ok(None) };
        let source = text::read_file(&file)
            .map_err(|error| msg!("problem-at", place = path, problem = error.message()))?;
        open.borrow_mut().push(path.to_owned());
        let mut checker = Checker::new(self, &source);
        let flow = checker.flow(path).filter(|_| checker.is_valid()).map(Arc::new);
        open.borrow_mut().pop();
        let problems = checker.diagnostics().into_iter().map(|(_, problem)| problem).collect();
        let loaded = Rc::new(LoadedFlow { flow, problems, uses: checker.uses });
        read.borrow_mut().insert(path.to_owned(), Rc::clone(&loaded));
        Ok(Some(loaded))
    }
}

impl Checker<'_> {
    /// Notes a path as written, and gives it as the workspace spells paths.
    pub(super) fn named_file(&mut self, written: &str) -> String {
        let path = written.trim().replace('\\', "/").trim_start_matches("./").to_owned();
        self.uses.insert(path.clone());
        path
    }

    /// The whole of a flow's file.
    pub(super) fn flow(&mut self, path: &str) -> Option<Flow> {
        let root = self.first_document()?;
        if root.entries().is_none() {
            self.error(root.span, msg!("not-a-flow"), Some(msg!("flow-outline")));
            return None;
        }
        self.names = Names::in_file(&root, self.loader.vars);
        self.refuse_other_keys(&root, FLOW);
        let name = self.free_text(&root, "name");
        let inputs = root.get("inputs").map(|node| self.map_entries("inputs", node)).unwrap_or_default();
        for input in inputs {
            self.bind(&input.key, input.key_span);
            self.literal_secrets(&input.key, &input.value);
        }
        let routine = self.routine(&root);
        self.names.back_to_end_of_steps();
        let outputs = root.get("outputs").map(|node| self.map_entries("outputs", node)).unwrap_or_default();
        let outputs = outputs.iter().map(|output| self.named_operand(output)).collect();
        let mut routine = routine?;
        self.complete(&mut routine);
        let inputs = inputs.iter().map(|input| (input.key.clone(), input.value.to_value())).collect();
        Some(Flow { path: path.to_owned(), name, inputs, outputs, routine })
    }

    /// The flow at a path that stands at `span`. Its problems are reported there, once for each file.
    pub(super) fn named_flow(&mut self, written: &str, span: Span) -> Option<Arc<Flow>> {
        let known = self.uses.len();
        let path = self.named_file(written);
        let is_new = self.uses.len() > known;
        let loaded = self.loader.flow(&path).map_err(|problem| self.error(span, problem, None)).ok()??;
        if is_new {
            loaded.problems.iter().for_each(|problem| self.pass_on(span, &path, problem.clone()));
            self.uses.extend(loaded.uses.iter().cloned());
        }
        loaded.flow.clone()
    }

    pub(super) fn flow_call(&mut self, entry: &Entry) -> Option<FlowCall> {
        let given = entry.value.get("with").map(|node| self.map_entries("with", node)).unwrap_or_default();
        let with = given.iter().map(|input| self.named_operand(input)).collect();
        let named = entry.value.get("flow")?;
        let written = self.free_text(&entry.value, "flow")?;
        let flow = self.named_flow(&written, named.span)?;
        let known = || flow.inputs.iter().map(|(name, _)| name.as_str());
        let mut meant = HashSet::new();
        for input in given.iter().filter(|input| !known().any(|name| name == input.key)) {
            meant.extend(suggest::closest(&input.key, known()));
            let problem = msg!("flow-unknown-input", flow = &flow.path, name = &input.key);
            self.error(input.key_span, problem, Some(suggest::advice(&input.key, known())));
        }
        for (name, _) in flow.inputs.iter().filter(|(_, default)| default.is_null()) {
            if given.iter().all(|input| input.key != *name) && !meant.contains(name.as_str()) {
                let problem = msg!("flow-missing-input", flow = &flow.path, name = name);
                self.error(entry.key_span, problem, Some(msg!("add-under-with", name = name)));
            }
        }
        if let Some(capture) = entry.value.get("as") {
            self.outputs_as(&flow, capture);
        }
        Some(FlowCall { flow, with })
    }

    fn outputs_as(&mut self, flow: &Flow, capture: &Node) {
        if flow.outputs.is_empty() {
            self.error(capture.span, msg!("flow-no-outputs", flow = &flow.path), Some(msg!("add-outputs")));
        } else if let Some(name) = capture.text() {
            self.names.set_keys(name, flow.outputs.iter().map(|(key, _)| key.clone()).collect());
        }
    }
}
