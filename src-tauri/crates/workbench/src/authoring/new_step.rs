//! A filled-in "Add step" form as YAML, with the problems that it would have in its place.

use idmtest_engine::diagnostic::Severity;
use idmtest_messages::{Arg, Message};
use idmtest_workspace::FileKind;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::editing::Document;
use super::offsets::{Offsets, TextChange};
use super::outline::{ITEM, Outline};
use super::review::{Fault, TERMINAL_HELP, text_arg};
use super::writing::Typed;
use super::{CLEANUP, STEPS};
use crate::{Problem, Workbench};

#[derive(Clone, Copy, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub(super) struct StepPlace {
    pub(super) in_cleanup: bool,
    /// How many entries come before it.
    pub(super) index: usize,
}

#[derive(Deserialize, TS)]
pub(crate) struct NewStep {
    name: String,
    params: Vec<(String, Typed)>,
    place: StepPlace,
}

#[derive(Serialize, TS)]
pub(crate) struct StepDraft {
    yaml: String,
    problems: Vec<DraftProblem>,
    /// Why it cannot be inserted, in place of the change.
    refusal: Option<Problem>,
    change: Option<TextChange>,
}

#[derive(Serialize, TS)]
struct DraftProblem {
    severity: Severity,
    message: Message,
    help: Option<Message>,
    /// The parameter at fault.
    field: Option<String>,
}

impl Workbench {
    pub(crate) fn draft_step(&self, text: &str, new: NewStep) -> Result<StepDraft, Problem> {
        let document = Document::read(text)?;
        let step = Typed::entry(&new.name, Typed::Map(new.params));
        let yaml = document.step_lines(&step).join("\n");
        let section = if new.place.in_cleanup { CLEANUP } else { STEPS };
        let edit = match document.insert_step(section, new.place.index, &step) {
            Ok(edit) => edit,
            Err(refusal) => {
                return Ok(StepDraft { yaml, problems: Vec::new(), refusal: Some(refusal), change: None });
            }
        };
        let edited = edit.applied_to(text);
        let (outline, offsets) = (Outline::of(&edited), Offsets::of(&edited));
        let inserted = edit.bytes.start..edit.bytes.start + edit.insert.len();
        let [first, last] = [inserted.start, inserted.end].map(|byte| offsets.line_and_column(byte).0 as i64);
        let is_about_it = |fault: &Fault| match fault.message.args.get("line") {
            // A name that it takes from a later step is reported there.
            Some(Arg::Number(line)) if (first + 1..=last).contains(line) => true,
            _ => {
                inserted.contains(&fault.bytes.start)
                    && !matches!(&*fault.message.key, "no-assertion" | "missing-name")
            }
        };
        let problem = |fault: Fault| {
            let part = outline.at(fault.bytes.start).filter(|_| inserted.contains(&fault.bytes.start));
            let field = match part.map(|part| part.path()).as_deref() {
                Some([_, ITEM, _, field, ..]) => Some(*field),
                Some(_) => text_arg(&fault.message, "name"),
                None => None,
            };
            let field = field.map(str::to_owned);
            // The form itself shows what these would say.
            let help = fault.help.filter(|help| !matches!(&*help.key, TERMINAL_HELP | "add-parameter"));
            DraftProblem { severity: fault.severity, message: fault.message, help, field }
        };
        let problems =
            self.faults(FileKind::Scenario, &edited).into_iter().filter(is_about_it).map(problem).collect();
        Ok(StepDraft { yaml, problems, refusal: None, change: Some(edit.into_change(text)) })
    }
}
