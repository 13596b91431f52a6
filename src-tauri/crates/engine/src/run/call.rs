//! A step that reaches a system: resolves its parameters, and tries it for as long as it may wait.

use std::panic::AssertUnwindSafe;

use futures_util::FutureExt;
use idmtest_messages::msg;
use serde_json::{Map, Value};
use tokio::time::Instant;

use super::millis;
use super::scenario::ScenarioRun;
use super::step::{Ending, Trace};
use super::wait::Waiting;
use crate::event::Event;
use crate::journal::has_gap;
use crate::mask::{HIDDEN, Masker};
use crate::plan::{StepCall, Wait};
use crate::result::join;
use crate::scope::Binding;
use crate::step::{Attempt, Failure, Notes, Prepared, Reading, Segment, StepKind, Success};
use crate::value;

impl<L: Sync> ScenarioRun<'_, L> {
    pub(super) async fn call(
        &mut self,
        index: usize,
        call: &StepCall,
        capture_as: Option<&str>,
        trace: &mut Trace,
    ) -> Result<Ending, Failure> {
        self.resolve_all(&call.params, trace).await?;
        let could_write = self.vet(call, &trace.params)?;
        let step = self.prepare(call, &mut trace.params)?;
        let expected = self.expected_rejection(call.expected_error.as_ref()).await?;
        trace.waiting = self.waiting(call)?;
        let is_late = call.wait.as_ref().is_some_and(|wait| wait.since.is_some())
            && trace.waiting.as_ref().is_some_and(Waiting::is_over);
        let is_noted = could_write && self.note_action(call.spec.name, step.as_ref(), capture_as)?;
        let mut outcome = self.attempts(index, call.spec.kind, step.as_ref(), trace).await;
        self.note_outcome(could_write, is_noted, outcome.as_ref(), trace);
        trace.waiting.iter_mut().for_each(Waiting::end);
        if let (Some(hold), Some(Ok(_))) = (call.hold, &outcome) {
            outcome = self.hold(index, hold, step.as_ref(), trace).await;
        }
        let Some(outcome) = outcome else { return Ok(Ending::Stopped) };
        if let Some(expected) = expected {
            return expected.judge(outcome, trace);
        }
        let Success { message, capture, why_no_capture, keys_ignore_case } = outcome?;
        trace.warnings.extend(is_late.then(|| msg!("wait-looked-late")));
        trace.capture = capture.map(|value| Binding { ignores_case: keys_ignore_case, ..value.into() });
        match (capture_as, &trace.capture) {
            (Some(name), None) => {
                Err(Failure::setup(why_no_capture.unwrap_or_else(|| msg!("nothing-to-capture", name = name))))
            }
            _ => Ok(Ending::passed(message)),
        }
    }

    /// Whether it could write.
    fn vet(&self, call: &StepCall, params: &Map<String, Value>) -> Result<bool, Failure> {
        if self.ledger.is_repaying && params.values().any(has_gap) {
            return Err(Failure::setup(msg!("journal-secret-by-hand")));
        }
        let could_write = self.runner.catalog.could_write(call.spec.name, params);
        match self.runner.care.write_ban.clone().filter(|_| could_write) {
            Some(reason) => Err(Failure::setup(msg!("protection-refused-step", reason = reason))),
            None => Ok(could_write),
        }
    }

    /// Its own wait, or else that of the loop around it, whose deadline holds in either case.
    fn waiting(&self, call: &StepCall) -> Result<Option<Waiting>, Failure> {
        let shared = self.shared_wait.as_ref().filter(|_| call.spec.kind == StepKind::Assertion);
        let (wait, started) = match (&call.wait, shared) {
            (Some(own), _) => (own, self.start_of(own)?),
            (None, Some(shared)) => (&shared.wait, shared.started),
            (None, None) => return Ok(None),
        };
        let mut waiting = Waiting::start(wait, call.default_attempts, self.runner.waits, started);
        shared.into_iter().for_each(|shared| waiting.end_by(shared.deadline));
        Ok(Some(waiting))
    }

    pub(super) fn start_of(&self, wait: &Wait) -> Result<Instant, Failure> {
        let Some(name) = &wait.since else { return Ok(Instant::now()) };
        self.frame.scope.bound_at(name).ok_or_else(|| Failure::setup(msg!("name-never-bound", name = name)))
    }

    /// In cleanup it takes a second stop to end `work`.
    pub(super) async fn unless_stopped<T>(&self, work: impl Future<Output = T>) -> Option<T> {
        let stop = &self.runner.stop;
        if self.in_cleanup { stop.until_abandoned(work).await } else { stop.until_requested(work).await }
    }

    pub(super) fn prepare(
        &mut self,
        call: &StepCall,
        params: &mut Map<String, Value>,
    ) -> Result<Box<dyn Prepared<L>>, Failure> {
        let unknown = || Failure::setup(msg!("unknown-step", name = call.spec.name));
        let reader = self.runner.catalog.reader(call.spec.name).ok_or_else(unknown)?;
        let mut lent = Value::from(std::mem::take(params));
        let (step, Notes { problems, secrets }) = Reading::default().read(&lent, reader);
        lent.as_object_mut().into_iter().for_each(|lent| std::mem::swap(lent, params));
        hide_noted(secrets, params, &mut self.masker);
        let messages =
            problems.into_iter().flat_map(|problem| [problem.message].into_iter().chain(problem.help));
        join(messages, 6).map_or(Ok(step), |problems| Err(Failure::setup(problems)))
    }

    /// `None` if the run was stopped first.
    async fn attempts(
        &mut self,
        index: usize,
        kind: StepKind,
        step: &dyn Prepared<L>,
        trace: &mut Trace,
    ) -> Option<Result<Success, Failure>> {
        loop {
            let outcome = self.attempt(kind, step, trace).await?;
            let Some(waiting) = &mut trace.waiting else { return Some(outcome) };
            let mut seen =
                outcome.as_ref().map_or_else(|failure| &failure.message, |success| &success.message).clone();
            self.masker.message(&mut seen);
            let message = waiting.observe(seen.clone());
            let Err(failure) = outcome else { return Some(outcome) };
            if !failure.retry {
                return Some(Err(Failure {
                    message: msg!("wait-cannot-help", problem = failure.message),
                    ..failure
                }));
            }
            let Some(pause) = waiting.next_pause() else {
                return Some(Err(Failure { message: waiting.expired(failure.message), ..failure }));
            };
            self.emit(Event::StepWaiting {
                scenario: self.id.into(),
                index,
                attempt: waiting.attempts,
                elapsed_millis: waiting.elapsed_millis(),
                timeout_millis: millis(waiting.timeout),
                message,
                seen: Some(seen),
            });
            self.unless_stopped(tokio::time::sleep(pause)).await?;
        }
    }

    pub(super) async fn attempt(
        &mut self,
        kind: StepKind,
        step: &dyn Prepared<L>,
        trace: &mut Trace,
    ) -> Option<Result<Success, Failure>> {
        let mut attempt = Attempt {
            scope: &self.frame.scope,
            scripts: &self.scripts,
            masker: &self.masker,
            scenario_id: self.id,
            scenario_started: self.started,
            is_captured: trace.is_captured,
            is_cleanup: self.in_cleanup,
            is_from_journal: self.ledger.is_repaying,
            is_turned_away: false,
            evidence: None,
            checks: Vec::new(),
            secrets: Vec::new(),
            stated_attempts: trace.waiting.as_ref().and_then(|waiting| waiting.stated_attempts),
            counts: true,
            warnings: Vec::new(),
            partial_capture: None,
        };
        // A library's panic on an odd reply must not skip cleanup.
        let work = AssertUnwindSafe(step.attempt(self.runner.lab, &mut attempt)).catch_unwind();
        let outcome = match kind {
            StepKind::Assertion => self.unless_stopped(work).await,
            // Cut short, it might still take effect, with no capture for cleanup to undo it by.
            StepKind::Action => self.runner.stop.until_abandoned(work).await,
        };
        let Attempt { evidence, checks, secrets, warnings, counts, partial_capture, is_turned_away, .. } =
            attempt;
        self.ledger.tally.setbacks += usize::from(is_turned_away && self.in_cleanup);
        trace.capture = partial_capture.map(Binding::from);
        trace.waiting.iter_mut().for_each(|waiting| waiting.latest_counts = counts);
        secrets.iter().for_each(|secret| self.masker.learn(secret));
        let outcome = outcome?.unwrap_or_else(|_| Err(Failure::setup(msg!("step-crashed"))));
        evidence.iter().for_each(|evidence| evidence.teach(&mut self.masker));
        (trace.evidence, trace.checks, trace.warnings) = (evidence, checks, warnings);
        Some(outcome)
    }
}

/// Hides the values that a step knows to be secret, such as one bound to a password column.
pub(crate) fn hide_noted(
    secrets: Vec<(Vec<Segment>, String)>,
    params: &mut Map<String, Value>,
    masker: &mut Masker,
) {
    for (path, secret) in secrets {
        masker.learn(&secret);
        // It may be too short to be masked by value.
        if let Some(whole) = value_at(params, &path).filter(|found| value::text(found) == secret) {
            *whole = HIDDEN.into();
        }
    }
}

fn value_at<'a>(params: &'a mut Map<String, Value>, path: &[Segment]) -> Option<&'a mut Value> {
    let [Segment::Key(name), below @ ..] = path else { return None };
    below.iter().try_fold(params.get_mut(name)?, |value, segment| match segment {
        Segment::Key(key) => value.get_mut(key),
        Segment::Index(index) => value.get_mut(index),
    })
}
