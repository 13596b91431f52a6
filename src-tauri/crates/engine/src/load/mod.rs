//! Turns a scenario file into a plan, or into every problem that it has.

mod cases;
mod checker;
mod constructs;
mod control;
mod document;
mod entry;
mod fixtures;
mod flow;
pub mod grammar;
mod labels;
mod local;
mod names;
mod operand;
mod program;
mod secrets;
mod step;
mod wait;

use std::collections::BTreeSet;
use std::path::Path;

use checker::Checker;
pub use flow::{Files, Library};
pub use labels::tags_in;
pub use program::is_program;
use serde_json::Value;

use crate::diagnostic::Diagnostic;
use crate::mask::Secrets;
use crate::plan::Plan;
use crate::result::case_id;
use crate::scripts::Scripts;
use crate::step::Declaration;
use crate::text::{self, ReadError};
use crate::yaml::Span;

pub struct Loader<'a> {
    pub steps: &'a [Declaration],
    pub scripts: &'a dyn Scripts,
    /// Masked in the source lines that problems quote.
    pub secrets: &'a Secrets,
    /// Warnings are errors.
    pub strict: bool,
    /// The profile's, if one is chosen.
    pub vars: Option<&'a Value>,
    pub library: Library<'a>,
}

#[derive(Debug)]
pub struct Loaded {
    pub id: String,
    /// `None` if any problem is an error.
    pub plan: Option<Plan>,
    /// In the order of the file.
    pub problems: Vec<Diagnostic>,
    /// Known even if the file has errors, so that these requirements are not taken for met.
    pub requirements: Vec<String>,
    /// In lower case.
    pub tags: Vec<String>,
    /// The paths in the workspace of the flows and tables that it names, whether or not they exist.
    pub uses: BTreeSet<String>,
}

/// What gets one result: a scenario, or one row of its table.
#[derive(Clone, Debug)]
pub struct Case<'a> {
    pub id: String,
    pub loaded: &'a Loaded,
    /// Counted from 1.
    pub row: Option<usize>,
}

/// What a text in the editor is meant to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TextKind {
    /// Or a flow, if it has `inputs` or `outputs`.
    Scenario,
    Flow,
    Program,
}

impl Loaded {
    pub fn cases(&self) -> impl Iterator<Item = Case<'_>> {
        let count = self.plan.as_ref().and_then(Plan::case_count);
        let rows = (1..=count.unwrap_or(1)).map(move |row| count.map(|_| row));
        rows.map(|row| Case { id: case_id(&self.id, row), loaded: self, row })
    }
}

impl Loader<'_> {
    pub fn load_file(&self, id: &str, path: &Path) -> Loaded {
        match text::read_file(path) {
            Ok(source) => self.load(id, &source),
            Err(error) => {
                let line = if let ReadError::NotUtf8 { line } = error { line } else { 1 };
                let mut checker = Checker::new(self, "");
                checker.error(Span::on_line(line, 1, 0), error.message(), None);
                checker.finish(id, None)
            }
        }
    }

    pub fn load(&self, id: &str, source: &str) -> Loaded {
        let mut checker = Checker::new(self, source);
        let plan = if is_program(id) { checker.program(id) } else { checker.scenario() };
        checker.finish(id, plan)
    }

    /// The problems that [`Self::load`] finds, each with the whole of the text at fault.
    pub fn problems(&self, source: &str, kind: TextKind) -> Vec<(Span, Diagnostic)> {
        let mut checker = Checker::new(self, source);
        let has_key = |key: &str| source.lines().any(|line| line.starts_with(key));
        match kind {
            TextKind::Program => drop(checker.program("")),
            TextKind::Scenario if has_key("name:") || !(has_key("inputs:") || has_key("outputs:")) => {
                drop(checker.scenario());
            }
            TextKind::Scenario | TextKind::Flow => drop(checker.flow("")),
        }
        checker.diagnostics()
    }
}
