//! Carries out one node: resolves its parameters, tries it for as long as it may wait, binds its capture.

use std::panic::AssertUnwindSafe;

use futures_util::FutureExt;
use idmtest_messages::{Message, msg};
use serde_json::{Map, Value};

use super::millis;
use super::resolve::Resolver;
use super::scenario::ScenarioRun;
use super::wait::Waiting;
use crate::event::Event;
use crate::evidence::Evidence;
use crate::mask::{HIDDEN, Masker};
use crate::plan::{Node, NodeKind, Operand, StepCall};
use crate::result::{Check, join};
use crate::step::{Attempt, Failure, Notes, Prepared, Reading, Segment, StepKind, Success};
use crate::value;

pub(super) enum Ending {
    Passed(Message),
    Failed(Failure),
    Stopped,
}

/// What a node leaves for its result, not yet masked.
#[derive(Default)]
pub(super) struct Trace {
    pub(super) params: Map<String, Value>,
    is_captured: bool,
    partial_capture: Option<Value>,
    pub(super) evidence: Option<Evidence>,
    pub(super) checks: Vec<Check>,
    pub(super) waiting: Option<Waiting>,
    pub(super) warnings: Vec<Message>,
}

impl<L: Sync> ScenarioRun<'_, L> {
    pub(super) async fn execute(&mut self, index: usize, node: &Node, trace: &mut Trace) -> Ending {
        let ending = match &node.kind {
            NodeKind::Set(bindings) => self.set(bindings, trace).await,
            NodeKind::Step(call) => self.call(index, call, trace).await,
        };
        ending.unwrap_or_else(Ending::Failed)
    }

    async fn resolve(&self, name: &str, operand: &Operand) -> Result<Value, Failure> {
        let resolver =
            Resolver { scope: &self.scope, scripts: &self.runner.scripts, computed: &self.computed };
        resolver.parameter(name, operand).await.map_err(Failure::setup)
    }

    async fn set(&mut self, bindings: &[(String, Operand)], trace: &mut Trace) -> Result<Ending, Failure> {
        for (name, operand) in bindings {
            let value = self.resolve(name, operand).await?;
            let ignore_case = matches!(operand, Operand::Template(template)
                if template.sole_reference().is_some_and(|source| self.scope.ignores_case(source.root())));
            trace.params.insert(name.clone(), value.clone());
            self.bind(name, value, ignore_case);
        }
        let names: Vec<&str> = bindings.iter().map(|(name, _)| name.as_str()).collect();
        Ok(Ending::Passed(msg!("names-set", names = names.join(", "))))
    }

    async fn call(&mut self, index: usize, call: &StepCall, trace: &mut Trace) -> Result<Ending, Failure> {
        for (name, operand) in &call.params {
            let value = self.resolve(name, operand).await?;
            self.masker.learn_from(name, &value);
            trace.params.insert(name.clone(), value);
        }
        trace.is_captured = call.capture_as.is_some();
        let step = self.prepare(call, &mut trace.params)?;
        trace.waiting = call.wait.map(|wait| Waiting::start(wait, self.runner.waits));
        let outcome = self.attempts(index, call.spec.kind, step.as_ref(), trace).await;
        if let (Some(name), Some(done), Some(Err(_))) =
            (&call.capture_as, trace.partial_capture.take(), &outcome)
        {
            self.bind(name, done, false);
        }
        let Some(outcome) = outcome else { return Ok(Ending::Stopped) };
        let success = outcome?;
        if let Some(name) = &call.capture_as {
            let nothing = || {
                Failure::setup(
                    success.why_no_capture.unwrap_or_else(|| msg!("nothing-to-capture", name = name)),
                )
            };
            self.bind(name, success.capture.ok_or_else(nothing)?, success.keys_ignore_case);
        }
        Ok(Ending::Passed(success.message))
    }

    fn prepare(
        &mut self,
        call: &StepCall,
        params: &mut Map<String, Value>,
    ) -> Result<Box<dyn Prepared<L>>, Failure> {
        let unknown = || Failure::setup(msg!("unknown-step", name = call.spec.name));
        let reader = self.runner.catalog.reader(call.spec.name).ok_or_else(unknown)?;
        let (step, Notes { problems, secrets }) = Reading::default().read(&params.clone().into(), reader);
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
            self.runner.stop.until_requested(tokio::time::sleep(pause)).await?;
        }
    }

    async fn attempt(
        &mut self,
        kind: StepKind,
        step: &dyn Prepared<L>,
        trace: &mut Trace,
    ) -> Option<Result<Success, Failure>> {
        let mut attempt = Attempt {
            scope: &self.scope,
            scripts: &self.runner.scripts,
            masker: &self.masker,
            scenario_id: self.id,
            scenario_started: self.started,
            is_captured: trace.is_captured,
            evidence: None,
            checks: Vec::new(),
            secrets: Vec::new(),
            stated_attempts: trace.waiting.as_ref().and_then(|waiting| waiting.written.attempts),
            counts: true,
            warnings: Vec::new(),
            partial_capture: None,
        };
        // A library's panic on an odd reply must not skip cleanup.
        let work = AssertUnwindSafe(step.attempt(self.runner.lab, &mut attempt)).catch_unwind();
        let outcome = match kind {
            StepKind::Assertion => self.runner.stop.until_requested(work).await,
            // Cut short, it might still take effect, with no capture for cleanup to undo it by.
            StepKind::Action => self.runner.stop.until_abandoned(work).await,
        };
        let Attempt { evidence, checks, secrets, warnings, counts, partial_capture, .. } = attempt;
        trace.partial_capture = partial_capture;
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
