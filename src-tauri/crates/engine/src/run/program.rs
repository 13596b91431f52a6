//! Runs a `*.scenario.js`: each step that it asks for is checked and carried out as one of a YAML file would be.

use std::sync::{Arc, Mutex, PoisonError};
use std::time::SystemTime;

use idmtest_messages::{Message, msg};
use serde_json::{Map, Value};

use super::Runner;
use super::scenario::ScenarioRun;
use super::step::Done;
use crate::load::grammar::{CHECK, EXTRACT, MANUAL, USE};
use crate::load::{Library, Loader};
use crate::plan::Plan;
use crate::result::{Phase, SCRIPT, Status, StepResult};
use crate::scope::Binding;
use crate::scripts::{
    Answer, Ask, Evaluated, Misstep, Outline, Position, Program, ProgramSource, ScriptError, Scripts,
};

/// Evaluates as `others` does, but for a check that is one of the program's functions: `/*3*/ reply => …`.
struct Conversation {
    program: Mutex<Box<dyn Program>>,
    others: Arc<dyn Scripts>,
}

fn function_number(source: &str) -> Option<usize> {
    source.trim_start().strip_prefix("/*")?.split_once("*/")?.0.parse().ok()
}

impl Conversation {
    fn resume(&self, answer: Answer) -> Result<Ask, ScriptError> {
        self.program.lock().unwrap_or_else(PoisonError::into_inner).resume(answer)
    }
}

impl Scripts for Conversation {
    fn roots(&self, source: &str) -> Result<Vec<String>, ScriptError> {
        function_number(source).map_or_else(|| self.others.roots(source), |_| Ok(Vec::new()))
    }

    fn evaluate(
        &self,
        source: &str,
        names: &Map<String, Value>,
        zone: Option<&str>,
    ) -> Result<Evaluated, ScriptError> {
        let Some(index) = function_number(source) else { return self.others.evaluate(source, names, zone) };
        let response = names.values().next_back().cloned().unwrap_or_default();
        match self.resume(Answer::Check { index, response })? {
            Ask::Checked(outcome) => outcome,
            _ => Err(ScriptError::Thrown(msg!("js-engine-fault").into())),
        }
    }

    fn outline(&self, source: &str) -> Result<Outline, Misstep> {
        self.others.outline(source)
    }

    fn start(&self, program: ProgramSource) -> Result<Box<dyn Program>, ScriptError> {
        self.others.start(program)
    }
}

async fn blocking<T: Send + 'static>(
    work: impl FnOnce() -> Result<T, ScriptError> + Send + 'static,
) -> Result<T, ScriptError> {
    let outcome = tokio::task::spawn_blocking(work).await;
    outcome.unwrap_or_else(|crash| Err(ScriptError::Unavailable(crash.to_string().into())))
}

impl<L: Sync> Runner<'_, L> {
    /// One step for a caller that is its own scenario, which began at `started`. Gives its result and its capture.
    pub async fn lone_step(
        &self,
        name: &str,
        params: Value,
        started: SystemTime,
    ) -> (Option<StepResult>, Value) {
        let plan = Plan { program: Some(String::new()), ..Plan::default() };
        let mut run = ScenarioRun::new(self, "", &plan);
        run.started = started;
        let answer = run.asked_step(name, params, None, Position::START).await;
        run.masker.hand_on();
        (run.result.steps.pop(), if let Answer::Value { value, .. } = answer { value } else { Value::Null })
    }
}

impl<L: Sync> ScenarioRun<'_, L> {
    pub(super) async fn program(&mut self, source: &str) {
        let declared = self.runner.catalog.declarations().iter().map(|step| step.spec.name);
        let steps =
            declared.chain([USE.name, EXTRACT.name, CHECK.name, MANUAL.name]).map(str::to_owned).collect();
        let (vars, time_zone) = (self.runner.vars.clone(), self.runner.time_zone.clone());
        self.masker.learn_from("", &vars);
        let source = ProgramSource { source: source.to_owned(), steps, vars, time_zone };
        let others = Arc::clone(&self.scripts);
        let start = move || Ok(Conversation { program: Mutex::new(others.start(source)?), others });
        let conversation = match blocking(start).await {
            Ok(conversation) => Arc::new(conversation),
            Err(error) => return self.misstep(SCRIPT, error.in_program(), Position::START),
        };
        self.scripts = Arc::clone(&conversation) as Arc<dyn Scripts>;
        let (mut answer, mut latest) = (Answer::Go, Position::START);
        loop {
            let asked = Arc::clone(&conversation);
            answer = match blocking(move || asked.resume(answer)).await {
                Ok(Ask::Step { name, params, phase, at }) => {
                    latest = at;
                    self.asked_step(&name, params, phase, at).await
                }
                Ok(Ask::Fixture { definition, at }) => self.asked_fixture(&definition, at),
                Ok(Ask::Owe { function, steps, at }) => {
                    self.owe_function(function, &steps, at.line);
                    Answer::Go
                }
                Ok(Ask::Ran { function }) => {
                    self.note_function_ran(function);
                    Answer::Go
                }
                Ok(Ask::Threw(Misstep { error, at })) => {
                    self.misstep(SCRIPT, error.in_program(), at);
                    Answer::Go
                }
                Ok(Ask::StepsOver) => {
                    if self.runner.pauses.is_due(0, 0) {
                        self.pause(0).await;
                    }
                    self.inquire_before_cleanup().await;
                    Answer::Go
                }
                Ok(Ask::Done | Ask::Checked(_)) => return,
                Err(error) => return self.lose_program(&error, latest),
            };
        }
    }

    /// Its cleanup functions have gone with it.
    fn lose_program(&mut self, error: &ScriptError, latest: Position) {
        self.misstep(SCRIPT, error.in_program(), latest);
        let had_begun = self.steps_taken > 0 || self.in_cleanup;
        self.begin_cleanup();
        if had_begun {
            self.misstep(SCRIPT, msg!("program-cleanup-lost"), latest);
        }
    }

    pub(super) fn loader(&self) -> Loader<'_> {
        Loader {
            steps: self.runner.catalog.declarations(),
            scripts: self.scripts.as_ref(),
            secrets: &self.runner.secrets,
            strict: false,
            vars: Some(&self.runner.vars),
            library: Library::of(self.runner.files),
        }
    }

    fn next_index(&self) -> usize {
        let before = self.result.steps.iter().rev().find(|step| step.phase == self.phase);
        if self.in_cleanup { self.next_cleanup_index() } else { before.map_or(0, |step| step.index + 1) }
    }

    async fn asked_step(&mut self, name: &str, params: Value, phase: Option<Phase>, at: Position) -> Answer {
        self.phase = phase.filter(|_| !self.in_cleanup);
        self.masker.learn_from("", &params);
        let checked = self.loader().asked_step(name, params, self.phase, at.span(name.len()));
        let node = match checked {
            Ok((node, secrets)) => {
                self.learn_literals(&secrets);
                node
            }
            Err(problem) => {
                self.misstep(name, problem, at);
                return Answer::Refuse;
            }
        };
        let (goes_on, capture) = if self.in_cleanup {
            let Done { goes_on, capture, .. } = self.cleanup_entry(&node).await;
            // An abandoned function goes on, so that all it would have done is listed.
            (goes_on || self.is_stopping(), capture)
        } else {
            let mut done = self.step(self.next_index(), &node).await;
            let capture = done.capture.take();
            (self.keep(done), capture)
        };
        if goes_on { answer_with(capture.unwrap_or_default()) } else { Answer::Refuse }
    }

    fn asked_fixture(&mut self, definition: &Value, at: Position) -> Answer {
        let checked = self.loader().asked_fixture(definition, at.span(0));
        let Ok((fixture, secrets)) = checked.map_err(|problem| self.misstep("fixture", problem, at)) else {
            return Answer::Refuse;
        };
        self.learn_literals(&secrets);
        self.fixture_sets += 1;
        let made = fixture.make(&self.runner.generator, self.id, &format!("fixture#{}", self.fixture_sets));
        self.masker.spare(&made.value);
        self.learn("", &made);
        answer_with(made)
    }

    /// Records a setup problem that no step had.
    pub(super) fn misstep(&mut self, name: &str, mut problem: Message, at: Position) {
        self.masker.message(&mut problem);
        let result = StepResult {
            index: self.next_index(),
            ..StepResult::new(name, Status::SetupProblem, problem, at.span(0))
        };
        if self.in_cleanup {
            self.keep_cleanup(result, false);
        } else {
            self.keep(Done { result, goes_on: false, capture: None });
        }
    }
}

fn answer_with(Binding { value, hidden, .. }: Binding) -> Answer {
    Answer::Value { value, hidden }
}
