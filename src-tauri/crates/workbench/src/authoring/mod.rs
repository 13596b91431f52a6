//! Help with writing a scenario. Everything here works on the text in the editor, saved or not.

mod check;
mod completion;
mod editing;
mod forms;
mod help;
pub(crate) mod keys;
mod names;
mod new_step;
mod offsets;
mod outline;
mod passwords;
mod review;
mod scan;
mod writing;

pub(crate) use check::{CheckRequest, NewCheck};
pub(crate) use completion::Completions;
pub(crate) use forms::StepChoices;
pub(crate) use help::Explanation;
use idmtest_engine::step::StepSpec;
use idmtest_workspace::FileKind;
pub(crate) use new_step::{NewStep, StepDraft};
pub use passwords::has_literal_password;
pub(crate) use review::Review;

use crate::Workbench;

const STEPS: &str = "steps";
const CLEANUP: &str = "cleanup";
/// Where the editor takes a file for a flow.
const FLOWS: &str = "flows";

fn kind_of(path: &str) -> FileKind {
    let path = path.to_lowercase();
    let is_yaml = path.ends_with(".yaml") || path.ends_with(".yml");
    match path.split_once('/') {
        Some(("scenarios" | FLOWS, _)) if is_yaml => FileKind::Scenario,
        Some(("config", _)) if is_yaml => FileKind::Settings,
        _ => FileKind::Other,
    }
}

impl Workbench {
    pub(crate) fn specs(&self) -> impl Iterator<Item = &'static StepSpec> {
        self.catalog.declarations().iter().map(|declaration| declaration.spec)
    }

    pub(crate) fn spec(&self, name: &str) -> Option<&'static StepSpec> {
        self.specs().find(|spec| spec.name == name)
    }
}
