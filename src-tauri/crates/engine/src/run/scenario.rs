//! One scenario, from its fixtures to its cleanup.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::sync::atomic::AtomicUsize;
use std::time::SystemTime;

use idmtest_messages::{Message, msg};
use tokio::time::Instant;

use super::cleanup::Owed;
use super::owing::Ledger;
use super::step::Done;
use super::wait::SharedWait;
use super::{Runner, millis};
use crate::diagnostic::Diagnostic;
use crate::event::Event;
use crate::fixture::{Fixture, Generator};
use crate::journal::FramePath;
use crate::mask::{MAX_BODY, Masker, is_name_of_the_secret_itself};
use crate::plan::{CASE, Flow, Node, Plan, Reach, Routine, VARS, WrittenCleanup};
use crate::result::{Phase, ScenarioResult, Status};
use crate::scope::{Binding, Scope};
use crate::scripts::Scripts;
use crate::template::Template;
use crate::text::truncate;
use crate::yaml::Span;

/// The scenario, or one use of a flow.
#[derive(Default)]
pub(super) struct Frame {
    pub(super) scope: Scope,
    pub(super) flow: Option<Arc<Flow>>,
    /// It is in its `cleanup`, where an entry runs despite a failure before it, and not if it lacks a name.
    pub(super) is_tidying: bool,
    pub(super) path: FramePath,
    /// Set if it has cleanup, whose names the journal follows.
    pub(super) written_cleanup: Option<Arc<WrittenCleanup>>,
    /// How many of its own loops hold the step under way.
    pub(super) loops: usize,
    /// The cleanup entries that an earlier run has done.
    pub(super) paid: BTreeSet<usize>,
    /// In a rehearsal, the names whose values only the lab would tell.
    pub(super) unknown: BTreeSet<String>,
}

pub(super) struct ScenarioRun<'a, L> {
    pub(super) runner: &'a Runner<'a, L>,
    pub(super) id: &'a str,
    pub(super) plan: &'a Plan,
    pub(super) scripts: Arc<dyn Scripts>,
    pub(super) generator: &'a Generator,
    pub(super) ledger: Ledger<'a>,
    pub(super) started: SystemTime,
    pub(super) frame: Frame,
    pub(super) masker: Masker,
    pub(super) computed: AtomicUsize,
    pub(super) result: ScenarioResult,
    pub(super) phase: Option<Phase>,
    /// Only a second stop ends what runs now.
    pub(super) in_cleanup: bool,
    /// How many flows, loops and items hold the step under way.
    pub(super) depth: usize,
    /// The entry of the scenario's own file that holds it.
    pub(super) outermost: Option<(Span, &'static str, Message)>,
    pub(super) shared_wait: Option<SharedWait>,
    /// The flows that have cleanup to do, in the order in which they ended.
    pub(super) owed: Vec<Owed>,
    /// Counts the uses of flows and a program's fixtures, so that each gets people of its own.
    pub(super) fixture_sets: usize,
    pub(super) steps_taken: usize,
    pub(super) checks_made: usize,
    pub(super) checks_in_cleanup: usize,
}

impl<'a, L: Sync> ScenarioRun<'a, L> {
    pub(super) fn new(runner: &'a Runner<'a, L>, id: &'a str, plan: &'a Plan) -> Self {
        Self {
            runner,
            id,
            plan,
            scripts: Arc::clone(&runner.scripts),
            generator: &runner.generator,
            ledger: Ledger::new(runner.care.journal),
            started: SystemTime::now(),
            frame: Frame { scope: Scope::in_zone(runner.time_zone.clone()), ..Frame::default() },
            masker: Masker::new(&runner.secrets),
            computed: AtomicUsize::new(0),
            result: ScenarioResult::new(id, String::new(), None, Vec::new()),
            phase: None,
            in_cleanup: false,
            depth: 0,
            outermost: None,
            shared_wait: None,
            owed: Vec::new(),
            fixture_sets: 0,
            steps_taken: 0,
            checks_made: 0,
            checks_in_cleanup: 0,
        }
    }

    /// Gives the frame what a scenario or flow starts with. `key` sets its fixtures apart from those of others.
    pub(super) fn enter(&mut self, routine: &Routine, key: &str) {
        self.learn_literals(&routine.secret_literals);
        let make =
            |fixture: &Fixture| fixture.make(self.generator, self.id, &format!("{key}{}", fixture.name));
        let made: Vec<_> = routine.fixtures.iter().map(make).collect();
        made.iter().for_each(|fixture| self.masker.spare(&fixture.value));
        self.owe_cleanup(routine);
        routine.fixtures.iter().zip(made).for_each(|(fixture, made)| self.bind(&fixture.name, made));
        if routine.reads_vars {
            self.bind(VARS, self.runner.vars.clone().into());
        }
    }

    pub(super) fn learn_literals(&mut self, secrets: &[String]) {
        secrets.iter().for_each(|secret| self.masker.learn_from("secret", &secret.as_str().into()));
    }

    pub(super) fn learn(&mut self, name: &str, binding: &Binding) {
        // A name such as `tokenReply` holds a whole response, most of which is no secret.
        self.masker.learn_from(if binding.value.is_object() { "" } else { name }, &binding.value);
        // One at a time, since a single value may teach only so much.
        let hidden = binding.hidden.as_array().map_or(std::slice::from_ref(&binding.hidden), Vec::as_slice);
        hidden.iter().for_each(|hidden| self.masker.learn_from("secret", hidden));
    }

    pub(super) fn bind(&mut self, name: &str, binding: Binding) {
        self.learn(name, &binding);
        self.frame.scope.bind(name, binding);
        let routine = self.frame.flow.as_ref().map_or(&self.plan.routine, |flow| &flow.routine);
        for reference in routine.secret_references.iter().filter(|reference| reference.root() == name) {
            if let Ok(value) = reference.look_up(&self.frame.scope) {
                self.masker.learn_from("secret", value);
            }
        }
        self.note_binding(name);
    }

    pub(super) async fn run(mut self, row: Option<usize>) -> ScenarioResult {
        let (started, plan) = (Instant::now(), self.plan);
        self.enter(&plan.routine, "");
        self.introduce(row);
        let first_knowledge = self.masker.knowledge();
        if let Some(suite) = &plan.suite {
            self.test_case(suite, plan.test_case(row)).await;
            return self.finish(first_knowledge, started);
        }
        let Routine { given, setup, steps, cleanup, .. } = &plan.routine;
        self.emit(Event::ScenarioStarted {
            scenario: self.id.into(),
            name: self.result.name.clone(),
            description: self.result.description.clone(),
            steps: given.len() + setup.len() + steps.len(),
        });
        if let Some(source) = &plan.program {
            self.program(source).await;
        } else if self.section(Some(Phase::Given), given).await {
            // Until here nothing was done, so cleanup could only remove what is not the scenario's.
            if self.section(Some(Phase::Setup), setup).await {
                self.section(None, steps).await;
            }
            self.inquire_before_cleanup().await;
            self.clean_up(cleanup).await;
        }
        self.clean_up_after_flows().await;
        self.settle();
        self.finish(first_knowledge, started)
    }

    pub(super) fn introduce(&mut self, row: Option<usize>) {
        let (plan, mut titles) = (self.plan, [None, None]);
        if let Some((cases, row)) = plan.cases.as_ref().zip(row) {
            let cells = cases.table.row(row);
            // A password of digits alone is read as a number, and numbers are otherwise taken for harmless.
            let secrets = cells
                .as_object()
                .into_iter()
                .flatten()
                .filter(|(column, _)| is_name_of_the_secret_itself(column));
            secrets
                .filter(|(_, cell)| cell.is_number())
                .for_each(|(_, cell)| self.masker.learn(&cell.to_string()));
            if cases.is_bound {
                self.bind(CASE, Binding { ignores_case: true, ..cells.into() });
            }
            let fill = |title: &Option<Template>| title.as_ref()?.resolve_text(&self.frame.scope).ok();
            titles = [&cases.name, &cases.description].map(fill);
        }
        if let Some(case) = plan.test_case(row) {
            titles = [Some(case.name.clone()), case.description.clone()];
        }
        let [name, description] = titles;
        self.result.name = self.masked(name.as_ref().unwrap_or(&plan.name));
        self.result.description =
            description.as_ref().or(plan.description.as_ref()).map(|text| self.masked(text));
        self.result.case_count = plan.case_count();
    }

    /// Whether the scenario goes on after it.
    async fn section(&mut self, phase: Option<Phase>, nodes: &[Node]) -> bool {
        self.phase = phase;
        let Routine { given, setup, steps, .. } = &self.plan.routine;
        let all = given.len() + setup.len() + steps.len();
        for (index, node) in nodes.iter().enumerate() {
            let done = self.step(index, node).await;
            let goes_on = self.keep(done);
            let steps_left = all - self.result.steps.len();
            let is_due = match phase {
                None => self.runner.pauses.is_due(index, if goes_on { steps_left } else { 0 }),
                Some(Phase::Setup) => !goes_on && self.runner.pauses.is_due(0, 0),
                Some(Phase::Given) => false,
            };
            if is_due {
                self.pause(if goes_on { steps_left } else { 0 }).await;
            }
            if !goes_on {
                self.result.steps_not_run = steps_left as u64;
                return false;
            }
        }
        true
    }

    /// Stores an outermost step, and says whether the scenario goes on.
    pub(super) fn keep(&mut self, Done { result: mut step, goes_on, .. }: Done) -> bool {
        step.phase = self.phase;
        let is_unmet = self.phase == Some(Phase::Given) && step.status == Status::Finding;
        if is_unmet {
            let problem = step.failures().first().and_then(|path| path.last()).map(|leaf| leaf.message());
            self.result.not_applicable = problem.map(|problem| msg!("given-not-met", problem = problem));
            step.restate_findings(Status::NotApplicable);
        }
        self.result.stopped |= step.was_stopped();
        self.emit(Event::StepFinished { scenario: self.id.into(), step: Box::new(step.clone()), depth: 0 });
        self.result.steps.push(step);
        goes_on && !is_unmet
    }

    /// A stop ends it too, and then stops the next step if there is one.
    pub(super) async fn pause(&mut self, steps_left: usize) {
        if self.runner.stop.is_requested() {
            return;
        }
        let started = Instant::now();
        let resumption = self.runner.pauses.resumption();
        self.emit(Event::Paused { scenario: self.id.into(), steps_left });
        self.runner.stop.until_requested(resumption).await;
        self.result.paused_millis += millis(started.elapsed());
    }

    pub(super) fn finish(self, first_knowledge: usize, started: Instant) -> ScenarioResult {
        let Self { mut result, masker, runner, id, plan, checks_made, checks_in_cleanup, .. } = self;
        let Routine { steps, cleanup, .. } = &plan.routine;
        result.conclude();
        if result.status == Status::Passed && checks_made == 0 {
            if plan.program.is_some() && result.steps.is_empty() {
                result.not_applicable = Some(msg!("program-took-no-step"));
            } else if plan.program.is_some() && checks_in_cleanup == 0 {
                result.problems.push(Diagnostic::of_file(msg!("no-assertion")));
            } else if Reach::of(steps).checks || (checks_in_cleanup == 0 && Reach::of(cleanup).checks) {
                result.not_applicable = Some(msg!("every-check-left-out"));
            }
        }
        result.problems.iter_mut().for_each(|warning| masker.message(&mut warning.message));
        if masker.knowledge() > first_knowledge {
            masker.result_again(&mut result);
            (runner.mask_again)(id, &masker);
        }
        masker.hand_on();
        if result.stopped {
            result.set_failure_detail(stopped());
        }
        result.duration_millis = millis(started.elapsed()).saturating_sub(result.paused_millis);
        // A run keeps thousands of these until it ends.
        result.steps.shrink_to_fit();
        result.cleanup.shrink_to_fit();
        result
    }

    pub(super) fn masked(&self, text: &str) -> String {
        let mut text = text.to_owned();
        self.masker.prose(&mut text);
        truncate(&mut text, MAX_BODY);
        text
    }

    pub(super) fn emit(&self, event: Event) {
        (self.runner.emit)(event);
    }
}

pub(super) fn stopped() -> Message {
    msg!("engine.run.stopped")
}
