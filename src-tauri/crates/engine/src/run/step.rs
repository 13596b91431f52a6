//! Any one node, from its condition to its masked result.

use futures_util::FutureExt;
use futures_util::future::BoxFuture;
use idmtest_messages::{Message, msg};
use serde_json::{Map, Value};
use tokio::time::Instant;

use super::millis;
use super::scenario::{ScenarioRun, stopped};
use super::wait::Waiting;
use crate::diagnostic::Diagnostic;
use crate::event::Event;
use crate::evidence::Evidence;
use crate::mask::{MAX_BODY, MAX_VALUE};
use crate::plan::{Node, NodeKind};
use crate::result::{Check, Phase, Status, StepResult, cleanup_label, phase_label};
use crate::scope::Binding;
use crate::step::Failure;
use crate::text::truncate_structure;
use crate::yaml::Span;

/// Characters kept of a parameter that is a list or map.
const MAX_STRUCTURE: usize = 262_144;
const MAX_WARNINGS: usize = 100;
/// In one scenario, and again in its cleanup.
pub(super) const MAX_STEPS: usize = 100_000;

pub(super) enum Ending {
    Came(Status, Message),
    Failed(Failure),
    Stopped,
}

/// What a node leaves for its result, not yet masked.
#[derive(Default)]
pub(super) struct Trace {
    pub(super) params: Map<String, Value>,
    pub(super) is_captured: bool,
    /// A step that failed may have one too, so that cleanup can undo the part that was done.
    pub(super) capture: Option<Binding>,
    pub(super) evidence: Option<Evidence>,
    pub(super) checks: Vec<Check>,
    pub(super) waiting: Option<Waiting>,
    pub(super) warnings: Vec<Message>,
    pub(super) children: Vec<StepResult>,
    /// Nothing inside it failed, or only softly.
    pub(super) children_go_on: bool,
}

pub(super) struct Done {
    pub(super) result: StepResult,
    pub(super) goes_on: bool,
    /// For a program, which binds no names.
    pub(super) capture: Option<Binding>,
}

impl Ending {
    pub(super) fn passed(message: Message) -> Self {
        Self::Came(Status::Passed, message)
    }
}

impl<L: Sync> ScenarioRun<'_, L> {
    pub(super) fn is_stopping(&self) -> bool {
        if self.in_cleanup { self.runner.stop.is_abandoned() } else { self.runner.stop.is_requested() }
    }

    /// Boxed, since a loop or a flow calls it again.
    pub(super) fn step<'s>(&'s mut self, index: usize, node: &'s Node) -> BoxFuture<'s, Done> {
        async move {
            let started = Instant::now();
            let (description, unresolved) = self.description(node);
            let is_returned = self.plan.program.is_some() && self.depth == 0 && self.frame.flow.is_none();
            let mut trace =
                Trace { is_captured: node.capture_as.is_some() || is_returned, ..Trace::default() };
            let is_unbound = |name: &str| self.frame.is_tidying && self.frame.scope.get(name).is_none();
            let ending = if let Some(name) = node.find_root(&is_unbound) {
                Ending::Came(Status::NotApplicable, msg!("cleanup-not-needed", name = name))
            } else {
                self.announce(index, node, description.clone());
                self.execute(index, node, unresolved, &mut trace).await.unwrap_or_else(Ending::Failed)
            };
            let mut capture = trace.capture.take();
            match (&node.capture_as, capture.take_if(|_| node.capture_as.is_some())) {
                (Some(name), Some(binding)) => self.bind(name, binding),
                _ => capture.iter().for_each(|binding| self.learn("", binding)),
            }
            self.write_notes_or_warn(&mut trace);
            let children_go_on = trace.children_go_on;
            let mut result = self.masked_result(node.type_name(), node.span, ending, trace);
            if let Some(Value::String(path)) =
                node.url_parameter().and_then(|name| result.resolved_params.get_mut(name))
            {
                *path = crate::mask::url(path);
            }
            (result.index, result.duration_millis) = (index, millis(started.elapsed()));
            result.description = description.map(|text| self.masked(&text));
            let is_soft = result.status == Status::Finding && node.softly && result.has_only_findings();
            let goes_on = result.success || (result.status == Status::Finding && children_go_on) || is_soft;
            Done { goes_on: goes_on && !result.was_stopped(), result, capture }
        }
        .boxed()
    }

    fn announce(&mut self, index: usize, node: &Node, description: Option<String>) {
        let (scenario, step_type, depth) = (self.id.into(), node.type_name().into(), self.depth);
        let is_cleanup_entry = self.in_cleanup && depth == 0;
        if depth == 0 {
            let label = match is_cleanup_entry {
                true => cleanup_label(index, node.type_name(), None),
                false => phase_label(self.phase, index, node.type_name(), None),
            };
            // A flow's cleanup stays with the step that used the flow.
            if self.frame.flow.is_none() {
                self.outermost = Some((node.span, node.type_name(), label));
            }
        }
        self.emit(match is_cleanup_entry {
            true => Event::CleanupStarted { scenario, index, step_type, description },
            false => {
                let phase = self.phase.filter(|_| depth == 0);
                Event::StepStarted { scenario, index, step_type, description, depth, phase }
            }
        });
    }

    async fn execute(
        &mut self,
        index: usize,
        node: &Node,
        unresolved: Option<Message>,
        trace: &mut Trace,
    ) -> Result<Ending, Failure> {
        // Abandoned cleanup still works out its parameters, which say what is left in the lab.
        if self.is_stopping() && !self.in_cleanup {
            return Ok(Ending::Stopped);
        }
        self.steps_taken += 1;
        if self.steps_taken > MAX_STEPS {
            return Err(Failure::setup(msg!("too-many-steps", most = MAX_STEPS)));
        }
        if let Some(condition) = &node.condition
            && !self.is_true("if", condition).await?.0
        {
            return Ok(Ending::Came(Status::NotApplicable, msg!("left-out-by-if")));
        }
        if let Some(problem) = unresolved.filter(|_| !self.frame.is_tidying) {
            return Err(Failure::setup(msg!(
                "problem-in-parameter",
                name = "description",
                problem = problem
            )));
        }
        let checks = if self.in_cleanup { &mut self.checks_in_cleanup } else { &mut self.checks_made };
        *checks += usize::from(node.is_check() && self.phase.is_none());
        match &node.kind {
            NodeKind::Set(bindings) => self.set(bindings, trace).await,
            NodeKind::Step(call) => self.call(index, call, node.capture_as.as_deref(), trace).await,
            NodeKind::Use(call) => self.use_flow(call, trace).await,
            NodeKind::ForEach(each) => self.for_each(each, node.span, trace).await,
            NodeKind::Extract(params) => self.extract(params, trace).await,
            NodeKind::Check(conditions) => self.check(conditions, trace).await,
            NodeKind::Manual(params) => self.manual(params, trace).await,
        }
    }

    pub(super) fn masked_result(
        &mut self,
        step_type: &str,
        span: Span,
        ending: Ending,
        mut trace: Trace,
    ) -> StepResult {
        let (status, mut message) = match ending {
            Ending::Came(status, message) => (status, message),
            Ending::Failed(failure) => (failure.kind.into(), failure.message),
            Ending::Stopped if self.in_cleanup => (Status::Stopped, msg!("cleanup-abandoned")),
            Ending::Stopped => (Status::Stopped, stopped()),
        };
        let is_unprepared = status == Status::Finding && self.phase == Some(Phase::Setup);
        self.masker.message(&mut message);
        self.keep_warnings(trace.warnings);
        trace.evidence.iter_mut().for_each(|evidence| evidence.mask(&self.masker));
        for check in &mut trace.checks {
            let texts = [&mut check.name, &mut check.expected].into_iter().chain(&mut check.found);
            texts.for_each(|text| self.masker.limited(text, MAX_VALUE));
            let messages = check.expected_message.iter_mut().chain(&mut check.found_message);
            messages.for_each(|message| self.masker.message(message));
        }
        trace.checks.shrink_to_fit();
        let status = if is_unprepared { Status::SetupProblem } else { status };
        StepResult {
            resolved_params: self.masked_params(trace.params),
            attempts: trace.waiting.as_ref().map(|waiting| waiting.attempts),
            waited_millis: trace.waiting.as_ref().map(Waiting::elapsed_millis),
            evidence: trace.evidence,
            attempt_millis: trace.waiting.as_ref().map(Waiting::attempt_millis).unwrap_or_default(),
            wait_history: trace.waiting.map(|waiting| waiting.history).unwrap_or_default(),
            checks: trace.checks,
            children: trace.children,
            file: self.frame.flow.as_ref().map(|flow| flow.path.clone()),
            ..StepResult::new(step_type, status, message, span)
        }
    }

    /// Each is kept once. They are masked when the scenario ends, by which time all its secrets are known.
    fn keep_warnings(&mut self, warnings: Vec<Message>) {
        let Some((span, step_type, label)) = &self.outermost else { return };
        let problems = &mut self.result.problems;
        for warning in warnings {
            if problems.len() < MAX_WARNINGS && problems.iter().all(|earlier| earlier.message != warning) {
                problems.push(Diagnostic::of_step(warning, step_type, *span, label.clone()));
            }
        }
    }

    /// The masked description; as written, and with the reason, if it cannot be resolved.
    fn description(&self, node: &Node) -> (Option<String>, Option<Message>) {
        let Some(description) = &node.description else { return (None, None) };
        match description.template.as_ref().map(|template| template.resolve_text(&self.frame.scope)) {
            Some(Ok(text)) => (Some(self.masked(&text)), None),
            unresolved => (Some(self.masked(&description.written)), unresolved.and_then(Result::err)),
        }
    }

    pub(super) fn masked_params(&self, mut params: Map<String, Value>) -> Map<String, Value> {
        self.masker.map(&mut params, MAX_BODY);
        params.values_mut().for_each(|param| truncate_structure(param, MAX_STRUCTURE));
        params
    }
}
