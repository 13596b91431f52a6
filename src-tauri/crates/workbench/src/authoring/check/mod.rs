//! Turns a value that a run saw into a check in its scenario.

mod goal;
mod ran;
mod values;

use goal::{EvidencePick, Goal};
use idmtest_engine::diagnostic::Severity;
use idmtest_engine::evidence::Evidence;
use idmtest_engine::yaml::{Entry, Kind, Node};
use idmtest_messages::{Message, msg};
use idmtest_workspace::FileKind;
use ran::RanStep;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use values::Writer;

use super::STEPS;
use super::editing::{Document, Edit};
use super::offsets::TextChange;
use super::review::Fault;
use super::writing::Typed;
use crate::{Problem, Workbench};

#[derive(Deserialize, TS)]
pub(crate) struct CheckRequest {
    /// The steps of the run, which ends here with the one whose evidence this is.
    ran: Vec<RanStep>,
    evidence: Box<Evidence>,
    pick: EvidencePick,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct NewCheck {
    /// `None` if the scenario checks it already.
    change: Option<TextChange>,
    /// The check as it is written.
    written: String,
    /// What the step expected until now, if that is lost.
    replaces: Option<String>,
    /// The step that holds the check, counted from 1.
    step: usize,
    is_new_step: bool,
    /// Why it may fail on the next run.
    doubt: Option<Message>,
}

impl Workbench {
    pub(crate) fn new_check(&self, text: &str, request: &CheckRequest) -> Result<NewCheck, Problem> {
        let document = Document::read(text)?;
        let steps = steps_of(&document);
        let pairs = self.align(&steps, &request.ran).ok_or_else(|| msg!("authoring-changed-since-run"))?;
        let &(index, _) = pairs.last().ok_or_else(|| msg!("authoring-changed-since-run"))?;
        let mut writer = Writer::learning(pairs.iter().map(|(index, ran)| (steps[*index], *ran)));
        let goal = Goal::of(steps[index], &request.evidence, &request.pick, &mut writer)?;
        let as_found = Goal::of(steps[index], &request.evidence, &request.pick, &mut Writer::default())?;

        // The step that an earlier click added is the next one.
        let holder = (index..steps.len()).take(2).find(|at| goal.fits(steps[*at], steps[index]));
        let (edit, replaces) = match holder {
            // A fixed value may be expected as it is, and not by its reference.
            Some(at) if matches!(as_found.write_into(&document, at, steps[at]), Ok((None, _))) => {
                (None, None)
            }
            Some(at) => goal.write_into(&document, at, steps[at])?,
            None => (Some(document.insert_step(STEPS, index + 1, &goal.new_step(steps[index]))?), None),
        };
        if let Some(fault) = edit.as_ref().and_then(|edit| self.new_error(text, edit)) {
            return Err(Problem::with_help(msg!("authoring-check-would-not-load"), fault.message));
        }
        Ok(NewCheck {
            change: edit.map(|edit| edit.into_change(text)),
            written: goal.written(),
            replaces,
            step: holder.unwrap_or(index + 1) + 1,
            is_new_step: holder.is_none(),
            doubt: writer.doubt,
        })
    }

    fn new_error(&self, text: &str, edit: &Edit) -> Option<Fault> {
        let before = self.faults(FileKind::Scenario, text);
        let is_new = |fault: &Fault| before.iter().all(|known| known.message.key != fault.message.key);
        let after = self.faults(FileKind::Scenario, &edit.applied_to(text));
        after.into_iter().find(|fault| fault.severity == Severity::Error && is_new(fault))
    }
}

/// Each step's type with its parameters, up to the first entry that is not a step.
fn steps_of<'d>(document: &'d Document<'_>) -> Vec<&'d Entry> {
    match document.root.as_ref().and_then(|root| root.get(STEPS)).map(|steps| &steps.kind) {
        Some(Kind::List(items)) => items.iter().map_while(|item| item.entries()?.first()).collect(),
        _ => Vec::new(),
    }
}

impl Goal {
    /// The edit, unless there is nothing to do, and the expectation that it drops.
    fn write_into(
        &self,
        document: &Document<'_>,
        index: usize,
        step: &Entry,
    ) -> Result<(Option<Edit>, Option<String>), Problem> {
        let mut path = vec![step.key.clone()];
        let mut old = Some(&step.value);
        for (depth, key) in self.path.iter().enumerate() {
            if let Some(single) = old.filter(|old| old.entries().is_none()) {
                let value = self.value.under(&self.path[depth..]);
                return Self::replace(document, index, &path, single, &value);
            }
            let entry = old.and_then(|map| self.entry(map, key));
            path.push(entry.map_or(key, |entry| &entry.key).clone());
            old = entry.map(|entry| &entry.value);
        }
        let Some(old) = old else { return Ok((Some(document.set(index, &path, &self.value)?), None)) };
        let wanted = self.value.to_value();
        let edit = match &old.kind {
            _ if old.to_value() == wanted => None,
            Kind::List(only) if self.takes_lists() && only.len() == 1 && only[0].to_value() == wanted => None,
            _ if !self.adds => return Self::replace(document, index, &path, old, &self.value),
            Kind::List(items) if items.iter().any(|item| item.to_value() == wanted) => None,
            Kind::List(_) => Some(document.append(index, &path, &self.value)?),
            _ => Some(document.set(
                index,
                &path,
                &Typed::List(vec![Typed::of_node(old), self.value.clone()]),
            )?),
        };
        Ok((edit, None))
    }

    fn replace(
        document: &Document<'_>,
        index: usize,
        path: &[String],
        old: &Node,
        new: &Typed,
    ) -> Result<(Option<Edit>, Option<String>), Problem> {
        let lost = Typed::of_node(old).inline_entry(path.last().map_or("", String::as_str));
        Ok((Some(document.set(index, path, new)?), Some(lost)))
    }

    fn entry<'n>(&self, map: &'n Node, key: &str) -> Option<&'n Entry> {
        let in_any_case =
            || map.entries()?.iter().find(|entry| entry.key.to_lowercase() == key.to_lowercase());
        map.entry(key).or_else(|| in_any_case().filter(|_| self.ignores_case))
    }
}
