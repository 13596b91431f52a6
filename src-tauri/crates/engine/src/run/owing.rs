//! Keeps the journal up with a running scenario.
//!
//! Notes gather until the first step that could write, and are stored before it is sent. So a scenario that
//! only reads, or has no cleanup, costs nothing and owes nothing.

use std::collections::BTreeSet;
use std::time::SystemTime;

use idmtest_messages::Message;
use serde_json::Value;

use super::scenario::ScenarioRun;
use super::step::Trace;
use crate::journal::{Action, Claim, Debt, Entry, FramePath, Journal, Kept, Note, Withholder, has_gap};
use crate::mask::is_secret_name;
use crate::plan::Routine;
use crate::result::{Status, split_case};
use crate::step::{Failure, Prepared, Success};

/// The frames of a program's cleanup functions are below this, which no use of a flow reaches, so they come first.
const FUNCTIONS: usize = 1_000_000_000;

#[derive(Default)]
pub(super) struct Ledger<'a> {
    pub(super) journal: Option<&'a dyn Journal>,
    /// The cleanup is that of an earlier run.
    pub(super) is_repaying: bool,
    unwritten: Vec<Note>,
    pub(super) has_debts: bool,
    /// A step that could write has been sent.
    pub(super) has_begun: bool,
    /// And was not kept from the lab by an outage.
    pub(super) has_written: bool,
    is_stored: bool,
    /// Some cleanup is left for another day.
    pub(super) is_behind: bool,
    pub(super) doubts: Vec<Action>,
    pub(super) guards: Value,
    pub(super) tally: Tally,
    open_functions: BTreeSet<usize>,
    /// When the latest cleanup function began.
    setbacks_before_function: usize,
}

/// Counts that tell, by their change, how a cleanup entry went however deep its steps are.
#[derive(Clone, Copy, Default)]
pub(super) struct Tally {
    /// Steps of cleanup that an outage or a stop kept from their end.
    pub(super) setbacks: usize,
    /// Steps that a guard refused.
    guarded: usize,
    /// Names bound with a secret in them.
    gaps: usize,
}

impl<'a> Ledger<'a> {
    pub(super) fn new(journal: Option<&'a dyn Journal>) -> Self {
        Self { journal, ..Self::default() }
    }

    pub(super) fn note(&mut self, note: Note) {
        self.has_debts |= matches!(note, Note::Owes { .. });
        self.unwritten.extend(self.journal.map(|_| note));
    }

    fn write(&mut self, scenario: &str) -> Result<(), Message> {
        let is_due = self.has_begun && self.has_debts && !self.unwritten.is_empty();
        let Some(journal) = self.journal.filter(|_| is_due) else { return Ok(()) };
        let entry = Entry { scenario: scenario.to_owned(), notes: std::mem::take(&mut self.unwritten) };
        self.is_stored = true;
        journal.write(&entry).inspect_err(|_| self.unwritten = entry.notes)
    }
}

impl<L: Sync> ScenarioRun<'_, L> {
    fn withholder(&self) -> Withholder<'_> {
        Withholder { masker: &self.masker, vars: &self.runner.vars }
    }

    fn debt(&self, entries: &Value, names: Vec<String>, function_line: Option<usize>) -> Debt {
        let own = || format!("scenarios/{}", split_case(self.id).0);
        Debt {
            file: self.frame.flow.as_ref().map_or_else(own, |flow| flow.path.clone()),
            started: self.started,
            entries: self.withholder().without_secrets(entries),
            names,
            function_line,
        }
    }

    pub(super) fn owe_cleanup(&mut self, routine: &Routine) {
        let is_wanted = self.ledger.journal.is_some() && !routine.cleanup.is_empty();
        let Some(written) = routine.written_cleanup.clone().filter(|_| is_wanted) else { return };
        let entries = serde_json::from_str(&written.entries).unwrap_or_default();
        let debt = self.debt(&entries, written.names.clone(), None);
        self.ledger.note(Note::Owes { frame: self.frame.path.clone(), debt });
        self.frame.written_cleanup = Some(written);
    }

    pub(super) fn owe_function(&mut self, function: usize, steps: &Value, line: usize) {
        self.masker.learn_from("", steps);
        let debt = self.debt(steps, Vec::new(), Some(line));
        self.ledger.note(Note::Owes { frame: function_frame(function), debt });
        self.ledger.open_functions.insert(function);
        // The next step writes it too, and is refused if it cannot.
        drop(self.ledger.write(self.id));
    }

    pub(super) fn note_function_ran(&mut self, function: usize) {
        let setbacks = self.ledger.tally.setbacks;
        if std::mem::replace(&mut self.ledger.setbacks_before_function, setbacks) == setbacks {
            self.owe_function(function, &Value::Array(Vec::new()), 0);
            self.ledger.open_functions.remove(&function);
        }
    }

    fn is_read_by_cleanup(&self, name: &str) -> bool {
        let written = self.frame.written_cleanup.as_ref().filter(|_| self.frame.loops == 0);
        written.is_some_and(|written| self.frame.is_tidying || written.names.iter().any(|read| read == name))
    }

    pub(super) fn note_binding(&mut self, name: &str) {
        let (scope, withholder) = (&self.frame.scope, self.withholder());
        let Some(value) = scope.get(name).filter(|_| self.is_read_by_cleanup(name)) else { return };
        let kept = Kept {
            value: match is_secret_name(name) && !value.is_object() {
                true => withholder.gap_for(value),
                false => withholder.without_secrets(value),
            },
            hidden: scope.hidden(name).map(|hidden| withholder.all_gaps(hidden)).unwrap_or_default(),
            ignores_case: scope.ignores_case(name),
        };
        self.ledger.tally.gaps += usize::from(has_gap(&kept.value));
        self.ledger.note(Note::Bound { frame: self.frame.path.clone(), name: name.to_owned(), kept });
    }

    /// Stores all that is owed before a step that could write. True if cleanup depends on the step's answer.
    pub(super) fn note_action(
        &mut self,
        step_type: &str,
        step: &dyn Prepared<L>,
        capture_as: Option<&str>,
    ) -> Result<bool, Failure> {
        let name = capture_as.filter(|name| self.is_read_by_cleanup(name)).map(str::to_owned);
        let claim = self.ledger.has_debts.then(|| step.claim(self.runner.lab)).flatten().map(|claim| {
            let [capture, proof] =
                [claim.capture, claim.proof].map(|part| self.withholder().without_secrets(&part));
            Claim { capture, proof }
        });
        let is_awaited = name.is_some() || claim.is_some();
        if is_awaited {
            let (frame, step) = (self.frame.path.clone(), step_type.to_owned());
            let action = Action { frame, step, name, claim, sent: SystemTime::now() };
            self.ledger.doubts.push(action.clone());
            self.ledger.note(Note::Doing(action));
        }
        self.ledger.has_begun = true;
        match self.ledger.write(self.id) {
            // Cleanup that cannot be noted is still better done than not.
            Err(problem) if !self.in_cleanup => {
                is_awaited.then(|| self.note_answered());
                Err(Failure::setup(problem))
            }
            _ => Ok(is_awaited),
        }
    }

    fn note_answered(&mut self) {
        self.ledger.doubts.pop();
        self.ledger.note(Note::Did);
    }

    /// `outcome` is `None` if the step was cut short.
    pub(super) fn note_outcome(
        &mut self,
        could_write: bool,
        is_awaited: bool,
        outcome: Option<&Result<Success, Failure>>,
        trace: &Trace,
    ) {
        let Some(custodian) = self.runner.care.custodian else { return };
        let failure = outcome.and_then(|outcome| outcome.as_ref().err());
        let is_outage = failure.is_some_and(|failure| custodian.is_outage(failure));
        let is_guarded = failure.is_some_and(|failure| custodian.is_guarded(failure));
        // A run reports what its cleanup could not do. Once the journal has let go of it, nothing does.
        let is_undone = self.ledger.is_repaying && could_write && failure.is_some() && !is_guarded;
        self.ledger.tally.setbacks += usize::from(self.in_cleanup && (is_outage || is_undone));
        self.ledger.tally.guarded += usize::from(is_guarded);
        if !could_write {
            return;
        }
        let is_in_doubt = outcome.is_none() || failure.is_some_and(|failure| custodian.is_in_doubt(failure));
        self.ledger.has_written |= !self.in_cleanup && (!is_outage || is_in_doubt || trace.capture.is_some());
        if is_awaited && !is_in_doubt {
            self.note_answered();
        }
        self.note_guards();
    }

    pub(super) fn note_guards(&mut self) {
        let guards =
            self.runner.care.custodian.map(|custodian| custodian.guards(self.id)).unwrap_or_default();
        if guards != self.ledger.guards {
            self.ledger.note(Note::Guards(self.withholder().without_secrets(&guards)));
            self.ledger.guards = guards;
        }
    }

    pub(super) fn write_notes_or_warn(&mut self, trace: &mut Trace) {
        trace.warnings.extend(self.ledger.write(self.id).err());
    }

    /// After the entry at `place` of the frame's cleanup, which began at the tally `before`.
    pub(super) fn note_cleanup(&mut self, place: usize, status: Status, before: Tally) {
        let Ledger { tally, is_repaying, doubts, .. } = &self.ledger;
        let may_be_needed = status == Status::NotApplicable
            && doubts.iter().any(|doubt| doubt.frame == self.frame.path && doubt.name.is_some());
        let is_stuck = *is_repaying && status == Status::SetupProblem && tally.guarded == before.guarded;
        if tally.setbacks > before.setbacks || may_be_needed || is_stuck {
            self.ledger.is_behind = true;
        } else if status != Status::NotApplicable && tally.gaps == before.gaps {
            // One that fetched a secret, such as a login, must run again for the entries after it.
            self.ledger.note(Note::Paid { frame: self.frame.path.clone(), entry: place });
            drop(self.ledger.write(self.id));
        }
    }

    /// Whether nothing is owed any more.
    pub(super) fn settle(&mut self) -> bool {
        let ledger = &mut self.ledger;
        let is_settled = !ledger.has_written || (!ledger.is_behind && ledger.open_functions.is_empty());
        if is_settled {
            ledger.unwritten =
                Vec::from_iter((ledger.is_stored || ledger.is_repaying).then_some(Note::Settled));
        }
        // At worst, cleanup that was done is offered again.
        drop(ledger.write(self.id));
        is_settled
    }
}

fn function_frame(function: usize) -> FramePath {
    vec![FUNCTIONS, function]
}
