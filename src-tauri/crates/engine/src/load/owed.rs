//! Cleanup that comes from a journal, and not from its file.

use std::sync::Arc;

use idmtest_messages::{Message, msg};
use serde_json::{Value, json};

use super::Loader;
use super::checker::Checker;
use super::entry::Section;
use super::names::Names;
use crate::journal::{Debt, has_gap, refill_from_source, refill_from_vars};
use crate::plan::{Flow, Reach, Routine, WrittenCleanup};
use crate::scripts::Position;
use crate::text;
use crate::yaml::{self, Node};

impl Loader<'_> {
    /// As a flow that has nothing but its cleanup.
    pub(crate) fn owed(&self, debt: &Debt) -> Result<Flow, Message> {
        if let (Some(line), Value::Null) = (debt.function_line, &debt.entries) {
            return Err(msg!("journal-function-by-hand", line = line.to_string()));
        }
        let mut entries = debt.entries.clone();
        if let Some(source) = has_gap(&entries).then(|| self.present_cleanup(&debt.file)).flatten() {
            refill_from_source(&mut entries, source);
        }
        self.vars.into_iter().for_each(|vars| refill_from_vars(&mut entries, vars));

        let written_cleanup =
            Some(Arc::new(WrittenCleanup::new(&entries, debt.names.iter().cloned().collect())));
        let root = Node::of_value(&json!({ "cleanup": entries }), Position::START.span(0));
        let mut checker = Checker::new(self, "");
        (checker.names, checker.is_literal) = (Names::in_file(&root, None), debt.function_line.is_some());
        debt.names.iter().for_each(|name| _ = checker.names.add_ours(name));
        let cleanup = checker.section(&root, "cleanup", Section::Cleanup);
        let routine = cleanup.map(|cleanup| {
            let mut routine =
                Routine { reach: Reach::of(&cleanup), cleanup, written_cleanup, ..Routine::default() };
            checker.complete(&mut routine);
            routine
        });
        let (routine, _) = checker.conclude(routine)?;
        Ok(Flow { path: debt.file.clone(), name: None, inputs: Vec::new(), outputs: Vec::new(), routine })
    }

    fn present_cleanup(&self, file: &str) -> Option<Value> {
        let source = text::read_file(&self.library.locate(file, &["yaml", "yml"]).ok()??).ok()?;
        let root = yaml::parse(&source).documents.into_iter().find(|document| !document.is_null())?;
        root.get("cleanup").map(Node::to_value)
    }
}
