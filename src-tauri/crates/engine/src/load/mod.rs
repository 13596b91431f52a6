//! Turns a scenario file into a plan, or into every problem that it has.

mod checker;
mod document;
mod entry;
pub mod grammar;
mod names;
mod operand;
mod requirements;
mod wait;

use std::path::Path;

use checker::Checker;

use crate::diagnostic::Diagnostic;
use crate::mask::Secrets;
use crate::plan::Plan;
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
        let plan = checker.document(source);
        checker.finish(id, plan)
    }

    /// The problems that [`Self::load`] finds, each with the whole of the text at fault.
    pub fn problems(&self, source: &str) -> Vec<(Span, Diagnostic)> {
        let mut checker = Checker::new(self, source);
        checker.document(source);
        checker.diagnostics()
    }
}
