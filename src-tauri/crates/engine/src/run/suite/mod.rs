//! Runs one case of a NeoTL suite, after the steps of other cases that it needs.

mod action;
mod assertion;
mod function;
mod occasion;
mod step;

use std::collections::HashMap;
use std::sync::Arc;

use idmtest_messages::{Message, msg};
use idmtest_neotl::{EvaluationError, Found, Variables};
use occasion::Occasion;
use tokio::sync::Mutex;

use super::scenario::ScenarioRun;
use super::step::Done;
use crate::diagnostic::Diagnostic;
use crate::event::Event;
use crate::plan::{Suite, TestCase};
use crate::result::{Phase, Status, StepResult, split_case};
use crate::step::Failure;
use crate::suggest;
use crate::test_object::TestObject;

/// What the suites of one run share.
#[derive(Default)]
pub struct Suites<'a> {
    test_object: Option<&'a dyn TestObject>,
    /// By file. Held while a case runs, since the cases of a suite draw on one another.
    progress: Mutex<HashMap<String, Progress>>,
}

#[derive(Default)]
struct Progress {
    outcomes: HashMap<usize, Outcome>,
    /// The results of steps that ran before their own case, which shows them again.
    early: HashMap<usize, StepResult>,
    /// Each module that did not pass, with the first case to blame.
    failed_modules: HashMap<String, String>,
}

struct Outcome {
    status: Status,
    /// Why it did not pass: its own message, or that of the step that kept it from running.
    cause: Message,
    /// One for each time that it ran, if another step needs it.
    occasions: Vec<Occasion>,
}

/// What is the same for every step of a case.
struct Setting<'a> {
    suite: &'a Suite,
    test_object: Result<&'a dyn TestObject, Failure>,
    defines: Variables,
    /// Why no step of it can run.
    obstacle: Option<(Status, Message)>,
}

impl<'a> Suites<'a> {
    pub fn against(test_object: &'a dyn TestObject) -> Self {
        Self { test_object: Some(test_object), ..Self::default() }
    }
}

impl From<EvaluationError> for Failure {
    fn from(error: EvaluationError) -> Self {
        if error.is_finding() { Self::finding(error.message()) } else { Self::setup(error.message()) }
    }
}

/// The settings let a key be spelt `schemaUrl`, `schema-url` or `SCHEMAURL`.
fn uniform(name: &str) -> String {
    name.to_lowercase().replace(['-', '_'], "")
}

impl<'a, L: Sync> ScenarioRun<'a, L> {
    pub(super) async fn test_case(&mut self, suite: &'a Suite, case: Option<&TestCase>) {
        let mut all = self.runner.suites.progress.lock().await;
        let progress = all.entry(split_case(self.id).0.to_owned()).or_default();
        let setting = self.setting(suite, case, progress);
        let is_done = |step| progress.outcomes.contains_key(&step);
        let before =
            case.filter(|_| setting.obstacle.is_none()).map(|case| suite.prerequisites(case, is_done));
        let (before, own) =
            (before.unwrap_or_default(), case.map(|case| case.steps.clone()).unwrap_or_default());
        let count = before.len() + own.len();
        let (name, description) = (self.result.name.clone(), self.result.description.clone());
        self.emit(Event::ScenarioStarted { scenario: self.id.into(), name, description, steps: count });

        let before = before.into_iter().enumerate().map(|numbered| (Some(Phase::Given), numbered));
        for (phase, (index, step)) in before.chain(own.enumerate().map(|numbered| (None, numbered))) {
            self.phase = phase;
            let mut result = self.step_of_suite(&setting, progress, index, step).await;
            if phase.is_some() {
                progress.early.insert(step, result.clone());
                // The finding belongs to the step's own case.
                result.restate_findings(Status::Skipped);
            }
            self.keep(Done { result, goes_on: true, capture: None });
            if self.result.stopped {
                self.result.steps_not_run = (count - self.result.steps.len()) as u64;
                break;
            }
        }
        self.conclude_case(case, progress);
    }

    fn setting(&mut self, suite: &'a Suite, case: Option<&TestCase>, progress: &Progress) -> Setting<'a> {
        let test_object =
            self.runner.suites.test_object.ok_or_else(|| Failure::setup(msg!("neotl-no-target")));
        let defines = test_object.clone().and_then(|test_object| self.defines(suite, test_object));
        let mut dependencies = case.iter().flat_map(|case| &case.dependencies);
        let failed = dependencies.find_map(|module| progress.failed_modules.get_key_value(module));
        let obstacle = match (&defines, failed) {
            (_, Some((module, case))) => {
                Some((Status::Skipped, msg!("neotl-module-failed", module = module, case = case)))
            }
            (Err(failure), None) => Some((Status::SetupProblem, failure.message.clone())),
            (Ok(_), None) => None,
        };
        Setting { suite, test_object, defines: defines.unwrap_or_default(), obstacle }
    }

    fn defines(&mut self, suite: &Suite, test_object: &dyn TestObject) -> Result<Variables, Failure> {
        let (overrides, mut defines) = (test_object.defines()?, Variables::new());
        for (name, term) in &suite.defines {
            let value = match overrides.iter().find(|(key, _)| uniform(key) == uniform(name)) {
                Some((_, value)) => value.as_str().into(),
                None => term.value(&defines)?,
            };
            self.masker.learn_from(name, &value);
            defines.insert(name.clone(), Arc::new(Found::One(value)));
        }
        // A key that is like no name at all may be another suite's.
        let unset = defines.keys().filter(|name| overrides.keys().all(|key| uniform(key) != uniform(name)));
        let strays = overrides.keys().filter(|key| defines.keys().all(|name| uniform(key) != uniform(name)));
        for key in strays {
            let near = suggest::closest(key, unset.clone().map(String::as_str));
            let warning = near.map(|name| msg!("neotl-define-misspelt", key = key, name = name));
            self.result.problems.extend(warning.map(Diagnostic::of_file));
        }
        Ok(defines)
    }

    fn conclude_case(&mut self, case: Option<&TestCase>, progress: &mut Progress) {
        let own = || self.result.steps.iter().filter(|step| step.phase.is_none());
        if Status::of_parts(own().map(|step| step.status)) == Status::NotApplicable {
            let reason = own().next().map_or_else(|| msg!("neotl-no-steps"), StepResult::message);
            self.result.not_applicable = Some(reason);
        }
        self.result.conclude();
        if let Some(case) = case.filter(|_| !self.result.success) {
            for module in &case.modules {
                progress.failed_modules.entry(module.clone()).or_insert_with(|| case.id.clone());
            }
        }
    }
}
