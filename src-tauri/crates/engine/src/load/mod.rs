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
mod library;
mod local;
mod names;
mod operand;
mod owed;
mod program;
mod secrets;
mod step;
mod suite;
mod wait;

use std::collections::BTreeSet;
use std::path::Path;

use checker::Checker;
pub use labels::tags_in;
pub use library::{Files, Library};
pub use program::is_program;
use serde_json::Value;
pub use suite::{imports_of, is_neotl};

use crate::diagnostic::Diagnostic;
use crate::mask::Secrets;
use crate::plan::{Plan, TestCase};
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
    /// The paths in the workspace of the flows, tables and other files that it names, whether or not they exist.
    pub uses: BTreeSet<String>,
}

/// What gets one result: a scenario, one row of its table, or one case of a NeoTL suite.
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
        rows.map(|row| match self.plan.as_ref().and_then(|plan| plan.test_case(row)) {
            Some(named) => Case { id: case_id(&self.id, Some(&named.id)), loaded: self, row },
            None => Case { id: case_id(&self.id, row), loaded: self, row },
        })
    }
}

impl Case<'_> {
    /// If it is one of a NeoTL suite.
    pub fn test_case(&self) -> Option<&TestCase> {
        self.loaded.plan.as_ref()?.test_case(self.row)
    }

    /// Each case of a suite has only its own.
    pub(crate) fn problems(&self) -> impl Iterator<Item = &Diagnostic> {
        let suite = self.loaded.plan.as_ref().and_then(|plan| plan.suite.as_ref());
        let is_own = move |problem: &&Diagnostic| {
            suite.zip(self.row).is_none_or(|(suite, row)| {
                suite.row_of(problem, &format!("scenarios/{}", self.loaded.id)) == row
            })
        };
        self.loaded.problems.iter().filter(is_own)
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
        if is_neotl(id) {
            return self.load_suite(id, source);
        }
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
