//! One scenario from its fixtures to its cleanup, and the masked results of each part.

use std::sync::atomic::AtomicUsize;
use std::time::SystemTime;

use idmtest_messages::{Message, msg};
use serde_json::{Map, Value};
use tokio::time::Instant;

use super::step::{Ending, Trace};
use super::wait::Waiting;
use super::{Runner, millis};
use crate::diagnostic::Diagnostic;
use crate::event::Event;
use crate::fixture::PASSWORD;
use crate::mask::{MAX_BODY, MAX_VALUE, Masker};
use crate::plan::{Node, Plan};
use crate::result::{
    CleanupResult, CleanupStatus, FailureKind, ScenarioResult, Status, StepResult, cleanup_label, step_label,
};
use crate::scope::Scope;
use crate::step::Failure;
use crate::text::{truncate, truncate_structure};

/// Characters kept of a parameter that is a list or map.
const MAX_STRUCTURE: usize = 262_144;

pub(super) struct ScenarioRun<'a, L> {
    pub(super) runner: &'a Runner<'a, L>,
    pub(super) id: &'a str,
    plan: &'a Plan,
    pub(super) started: SystemTime,
    pub(super) scope: Scope,
    pub(super) masker: Masker,
    pub(super) computed: AtomicUsize,
    warnings: Vec<Diagnostic>,
}

impl<'a, L: Sync> ScenarioRun<'a, L> {
    pub(super) fn new(runner: &'a Runner<'a, L>, id: &'a str, plan: &'a Plan) -> Self {
        let masker = Masker::new(&runner.secrets);
        let mut run = Self {
            runner,
            id,
            plan,
            started: SystemTime::now(),
            scope: Scope::default(),
            masker,
            computed: AtomicUsize::new(0),
            warnings: Vec::new(),
        };
        plan.secret_literals
            .iter()
            .for_each(|secret| run.masker.learn_from("secret", &secret.as_str().into()));
        let values: Vec<_> =
            plan.fixtures.iter().map(|fixture| fixture.make(&runner.generator, id)).collect();
        values.iter().for_each(|(value, _)| run.masker.spare(value));
        for (fixture, (value, password)) in plan.fixtures.iter().zip(values) {
            if let Some(password) = password {
                run.masker.learn_from(PASSWORD, &password);
                run.scope.bind_password(&fixture.name, password);
            }
            run.bind(&fixture.name, value, false);
        }
        run
    }

    pub(super) fn bind(&mut self, name: &str, value: Value, ignore_case: bool) {
        // A name such as `tokenReply` holds a whole response, most of which is no secret.
        self.masker.learn_from(if value.is_object() { "" } else { name }, &value);
        self.scope.bind(name, value, ignore_case);
        for reference in self.plan.secret_references.iter().filter(|reference| reference.root() == name) {
            if let Ok(value) = reference.look_up(&self.scope) {
                self.masker.learn_from("secret", value);
            }
        }
    }

    pub(super) async fn run(mut self) -> ScenarioResult {
        let started = Instant::now();
        let first_knowledge = self.masker.knowledge();
        let name = self.masked(&self.plan.name);
        let description = self.plan.description.as_deref().map(|text| self.masked(text));
        let mut result = ScenarioResult::new(self.id, name.clone(), description.clone(), Vec::new());
        self.emit(Event::ScenarioStarted {
            scenario: self.id.into(),
            name,
            description,
            steps: self.plan.steps.len(),
        });

        for (index, node) in self.plan.steps.iter().enumerate() {
            let step = self.step(index, node).await;
            self.emit(Event::StepFinished { scenario: self.id.into(), step: Box::new(step.clone()) });
            result.stopped = step.status == Status::Stopped;
            let success = step.success;
            result.steps.push(step);
            let steps_left = if success { self.plan.steps.len() - index - 1 } else { 0 };
            if self.runner.pauses.is_due(index, steps_left) && !self.runner.stop.is_requested() {
                result.paused_millis += self.pause(steps_left).await;
            }
            if !success {
                result.steps_not_run = (self.plan.steps.len() - index - 1) as u64;
                break;
            }
        }
        for (index, node) in self.plan.cleanup.iter().enumerate() {
            let (entry, abandoned) = self.cleanup_entry(index, node).await;
            if abandoned {
                result.stopped = true;
                result.skipped_cleanup.push(entry);
            } else {
                self.emit(Event::CleanupFinished {
                    scenario: self.id.into(),
                    entry: Box::new(entry.clone()),
                });
                result.cleanup.push(entry);
            }
        }
        result.problems = std::mem::take(&mut self.warnings);
        result.problems.iter_mut().for_each(|warning| self.masker.message(&mut warning.message));
        if self.masker.knowledge() > first_knowledge {
            self.masker.result_again(&mut result);
            (self.runner.mask_again)(&self.masker);
        }
        self.masker.hand_on();
        if result.stopped {
            result.set_failure_detail(stopped());
        }
        result.duration_millis = millis(started.elapsed()).saturating_sub(result.paused_millis);
        result
    }

    /// How many milliseconds it lasted. A stop ends it too, and then stops the next step if there is one.
    async fn pause(&self, steps_left: usize) -> u64 {
        let started = Instant::now();
        let resumption = self.runner.pauses.resumption();
        self.emit(Event::Paused { scenario: self.id.into(), steps_left });
        self.runner.stop.until_requested(resumption).await;
        millis(started.elapsed())
    }

    async fn step(&mut self, index: usize, node: &Node) -> StepResult {
        let started = Instant::now();
        let (description, unresolved) = self.description(node);
        self.emit(Event::StepStarted {
            scenario: self.id.into(),
            index,
            step_type: node.type_name().into(),
            description: description.clone(),
        });
        let mut trace = Trace::default();
        let ending = match unresolved {
            _ if self.runner.stop.is_requested() => Ending::Stopped,
            Some(problem) => Ending::Failed(Failure::setup(msg!(
                "problem-in-parameter",
                name = "description",
                problem = problem
            ))),
            None => self.execute(index, node, &mut trace).await,
        };
        let (status, failure_kind, mut message) = match ending {
            Ending::Passed(message) => (Status::Passed, None, message),
            Ending::Failed(failure) => (failure.kind.into(), Some(failure.kind), failure.message),
            Ending::Stopped => (Status::Stopped, Some(FailureKind::Setup), stopped()),
        };
        self.masker.message(&mut message);
        self.keep_warnings(trace.warnings, node, || step_label(index, node.type_name(), None));
        trace.evidence.iter_mut().for_each(|evidence| evidence.mask(&self.masker));
        for check in &mut trace.checks {
            let texts = [&mut check.name, &mut check.expected].into_iter().chain(&mut check.found);
            texts.for_each(|text| self.masker.limited(text, MAX_VALUE));
            let messages = check.expected_message.iter_mut().chain(&mut check.found_message);
            messages.for_each(|message| self.masker.message(message));
        }
        StepResult {
            index,
            step_type: node.type_name().into(),
            resolved_params: self.masked_params(node, trace.params),
            success: status.is_success(),
            duration_millis: millis(started.elapsed()),
            message: message.to_string(),
            attempts: trace.waiting.as_ref().map(|waiting| waiting.attempts),
            waited_millis: trace.waiting.as_ref().map(|waiting| waiting.elapsed_millis()),
            description: description.map(|text| self.masked(&text)),
            evidence: trace.evidence,
            message_key: Some(message.key.into_owned()),
            message_args: message.args,
            failure_kind,
            attempt_millis: trace.waiting.as_ref().map(Waiting::attempt_millis).unwrap_or_default(),
            wait_history: trace.waiting.map(|waiting| waiting.history).unwrap_or_default(),
            checks: trace.checks,
            status,
            line: node.span.line,
            column: node.span.column,
        }
    }

    /// The entry's result, and whether a second stop kept it from finishing.
    async fn cleanup_entry(&mut self, index: usize, node: &Node) -> (CleanupResult, bool) {
        let started = Instant::now();
        // Steps that used up the allowance must not keep cleanup from running.
        self.computed = AtomicUsize::new(0);
        let (description, _) = self.description(node);
        let mut trace = Trace::default();
        let is_unbound = |name: &str| self.scope.get(name).is_none();
        let unbound = node.operands().iter().find_map(|(_, operand)| operand.find_root(&is_unbound));
        let (status, failure_kind, mut message, abandoned) = if let Some(name) = unbound {
            (CleanupStatus::Skipped, None, msg!("cleanup-not-needed", name = name), false)
        } else {
            self.emit(Event::CleanupStarted {
                scenario: self.id.into(),
                index,
                step_type: node.type_name().into(),
                description: description.clone(),
            });
            match self.execute(index, node, &mut trace).await {
                Ending::Passed(message) => (CleanupStatus::Succeeded, None, message, false),
                Ending::Failed(failure) => {
                    (CleanupStatus::Failed, Some(failure.kind), failure.message, false)
                }
                Ending::Stopped => (CleanupStatus::Skipped, None, msg!("cleanup-abandoned"), true),
            }
        };
        self.masker.message(&mut message);
        self.keep_warnings(trace.warnings, node, || cleanup_label(index, node.type_name(), None));
        let entry = CleanupResult {
            index,
            step_type: node.type_name().into(),
            resolved_params: self.masked_params(node, trace.params),
            status,
            duration_millis: millis(started.elapsed()),
            message: message.to_string(),
            description,
            message_key: Some(message.key.into_owned()),
            message_args: message.args,
            failure_kind,
            line: node.span.line,
            column: node.span.column,
        };
        (entry, abandoned)
    }

    /// Each is kept once. They are masked when the scenario ends, by which time all its secrets are known.
    fn keep_warnings(&mut self, warnings: Vec<Message>, node: &Node, label: impl Fn() -> Message) {
        for warning in warnings {
            if self.warnings.iter().all(|earlier| earlier.message != warning) {
                self.warnings.push(Diagnostic::of_step(warning, node.type_name(), node.span, label()));
            }
        }
    }

    /// The masked description; as written, and with the reason, if it cannot be resolved.
    fn description(&self, node: &Node) -> (Option<String>, Option<Message>) {
        let Some(description) = &node.description else { return (None, None) };
        match description.template.as_ref().map(|template| template.resolve_text(&self.scope)) {
            Some(Ok(text)) => (Some(self.masked(&text)), None),
            unresolved => (Some(self.masked(&description.written)), unresolved.and_then(Result::err)),
        }
    }

    fn masked(&self, text: &str) -> String {
        let mut text = text.to_owned();
        self.masker.prose(&mut text);
        truncate(&mut text, MAX_BODY);
        text
    }

    fn masked_params(&self, node: &Node, mut params: Map<String, Value>) -> Map<String, Value> {
        self.masker.map(&mut params, MAX_BODY);
        params.values_mut().for_each(|param| truncate_structure(param, MAX_STRUCTURE));
        if let Some(Value::String(path)) = node.url_parameter().and_then(|name| params.get_mut(name)) {
            *path = crate::mask::url(path);
        }
        params
    }

    pub(super) fn emit(&self, event: Event) {
        (self.runner.emit)(event);
    }
}

fn stopped() -> Message {
    msg!("engine.run.stopped")
}
