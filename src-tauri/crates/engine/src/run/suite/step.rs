//! One validation step, from its `given` to its masked result.

use std::panic::AssertUnwindSafe;

use futures_util::FutureExt;
use idmtest_messages::{Message, msg};
use tokio::time::Instant;

use super::occasion::{Occasion, hindrance, occasions};
use super::{Outcome, Progress, Setting};
use crate::event::Event;
use crate::plan::{Action, ValidationStep};
use crate::result::{ITEM, Status, StepResult, phase_label};
use crate::run::millis;
use crate::run::scenario::ScenarioRun;
use crate::run::step::{Ending, Trace};
use crate::step::Failure;

impl<L: Sync> ScenarioRun<'_, L> {
    pub(super) async fn step_of_suite(
        &mut self,
        setting: &Setting<'_>,
        progress: &mut Progress,
        index: usize,
        number: usize,
    ) -> StepResult {
        let (started, step) = (Instant::now(), &setting.suite.steps[number]);
        let description = Some(self.masked(&step.title));
        self.announce_at(index, step.type_name(), description.clone());
        if let Some(result) = progress.early.remove(&number) {
            return StepResult { index, ..result };
        }
        self.outermost =
            Some((step.span, step.type_name(), phase_label(self.phase, index, step.type_name(), None)));
        let known_warnings = self.result.problems.len();

        let mut trace = Trace::default();
        trace.params.insert("id".into(), step.id.as_str().into());
        let (mut cause, mut done) = (None, Vec::new());
        let ending = match self.obstacle(setting, step, progress).await {
            Ok(Some((ending, first_cause))) => {
                cause = first_cause;
                Ok(ending)
            }
            Ok(None) => self.perform(setting, step, progress, &mut trace, &mut done).await,
            Err(failure) => Err(failure),
        };
        let mut result = self.result_at(step, step.type_name(), ending.unwrap_or_else(Ending::Failed), trace);
        (result.index, result.description, result.duration_millis) =
            (index, description, millis(started.elapsed()));
        self.result.problems[known_warnings..].iter_mut().for_each(|warning| warning.move_to(&step.file));

        let own = result
            .failures()
            .first()
            .and_then(|way| way.last())
            .map_or_else(|| result.message(), |leaf| leaf.message());
        progress
            .outcomes
            .insert(number, Outcome { status: result.status, cause: cause.unwrap_or(own), occasions: done });
        result
    }

    fn announce_at(&self, index: usize, step_type: &str, description: Option<String>) {
        let (depth, phase) = (self.depth, self.phase.filter(|_| self.depth == 0));
        self.emit(Event::StepStarted {
            scenario: self.id.into(),
            index,
            step_type: step_type.into(),
            description,
            depth,
            phase,
        });
    }

    pub(super) fn result_at(
        &mut self,
        step: &ValidationStep,
        step_type: &str,
        ending: Ending,
        trace: Trace,
    ) -> StepResult {
        StepResult {
            file: Some(step.file.clone()),
            ..self.masked_result(step_type, step.span, ending, trace)
        }
    }

    /// How it ends if it does not run, and the first cause if that lies in another step.
    async fn obstacle(
        &self,
        setting: &Setting<'_>,
        step: &ValidationStep,
        progress: &Progress,
    ) -> Result<Option<(Ending, Option<Message>)>, Failure> {
        if self.is_stopping() {
            return Ok(Some((Ending::Stopped, None)));
        }
        if let Some((status, message)) = setting.obstacle.clone() {
            return Ok(Some((Ending::Came(status, message), None)));
        }
        if !step.classes.is_empty() {
            let asking = setting.test_object.clone()?.conformance_classes();
            let Some(declared) = self.unless_stopped(asking).await.transpose()? else {
                return Ok(Some((Ending::Stopped, None)));
            };
            if let Some(class) = step.classes.iter().find(|class| !declared.contains(class)) {
                return Ok(Some((
                    Ending::Came(Status::NotApplicable, msg!("neotl-class-not-declared", class = class)),
                    None,
                )));
            }
        }
        let hindered = hindrance(setting, step, &progress.outcomes);
        Ok(hindered.map(|(status, message, cause)| (Ending::Came(status, message), Some(cause))))
    }

    /// Leaves in `done` what later steps may draw on.
    async fn perform(
        &mut self,
        setting: &Setting<'_>,
        step: &ValidationStep,
        progress: &Progress,
        trace: &mut Trace,
        done: &mut Vec<Occasion>,
    ) -> Result<Ending, Failure> {
        let mut all = occasions(setting, step, &progress.outcomes)?;
        let mut leave = |mut occasion: Occasion, has_passed: bool| {
            occasion.is_spoilt = !has_passed;
            occasion.reply.take_if(|_| !step.is_response_needed);
            done.extend(step.is_needed.then_some(occasion));
        };
        if !step.is_repeated() {
            let mut only = all.pop().unwrap_or_default();
            let ending = self.once(setting, step, &mut only, trace).await;
            leave(only, matches!(ending, Ending::Came(status, _) if status.is_success()));
            return Ok(ending);
        }
        if all.is_empty() {
            trace.warnings.push(msg!("neotl-no-values"));
            return Ok(Ending::Came(Status::NotApplicable, msg!("neotl-no-values")));
        }
        let count = all.len();
        self.depth += 1;
        for (index, mut occasion) in all.into_iter().enumerate() {
            // Steps that never wait on anything would otherwise keep a stop from being heard.
            tokio::task::yield_now().await;
            let result = self.item_of_step(setting, step, index, &mut occasion).await;
            leave(occasion, result.success);
            let is_last = result.was_stopped();
            trace.children.push(self.told(result));
            if is_last {
                break;
            }
        }
        self.depth -= 1;
        let failed = count - trace.children.iter().filter(|item| item.success).count();
        Ok(Ending::Came(Status::folded(&trace.children), msg!("loop-ran", count = count, failed = failed)))
    }

    async fn item_of_step(
        &mut self,
        setting: &Setting<'_>,
        step: &ValidationStep,
        index: usize,
        occasion: &mut Occasion,
    ) -> StepResult {
        let started = Instant::now();
        occasion.items.iter().for_each(|(name, value)| self.masker.learn_from(name, value));
        let labels: Vec<_> =
            occasion.items.iter().map(|(name, value)| self.item_label(name, value)).collect();
        let description = Some(labels.join(", "));
        self.announce_at(index, ITEM, description.clone());
        let mut trace = Trace::default();
        let ending = match occasion.is_spoilt {
            true => Ending::Came(Status::Skipped, msg!("neotl-item-spoilt")),
            false => self.once(setting, step, occasion, &mut trace).await,
        };
        let result = self.result_at(step, ITEM, ending, trace);
        StepResult { index, description, duration_millis: millis(started.elapsed()), ..result }
    }

    async fn once(
        &mut self,
        setting: &Setting<'_>,
        step: &ValidationStep,
        occasion: &mut Occasion,
        trace: &mut Trace,
    ) -> Ending {
        if self.is_stopping() {
            return Ending::Stopped;
        }
        if matches!(step.action, Action::None) && step.assertions.is_empty() {
            return Ending::Came(Status::NotApplicable, msg!("neotl-empty-step"));
        }
        let stop = self.runner.stop.clone();
        let work = AssertUnwindSafe(async {
            self.act(setting, step, occasion, trace).await?;
            self.assert(setting, step, occasion, trace).await
        });
        // A write that was cut short might still take effect, unrecorded.
        let outcome = match step.writes() {
            true => stop.until_abandoned(work.catch_unwind()).await,
            false => stop.until_requested(work.catch_unwind()).await,
        };
        let crashed = |_| Err(Failure::setup(msg!("step-crashed")));
        outcome
            .map_or(Ending::Stopped, |outcome| outcome.unwrap_or_else(crashed).unwrap_or_else(Ending::Failed))
    }
}
