//! Starting, pausing and stopping the session's one run.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use idmtest_engine::result::Status;
use idmtest_engine::run::Pauses;
use idmtest_messages::msg;
use serde::Deserialize;
use ts_rs::TS;

use super::watching::Turn;
use super::{Activity, News, Session};
use crate::prepare::RunPreview;
use crate::{Event, Problem, RunRequest, RunSummary, Selection, Stop};

calls! {
    RunningRequest, RunningReplies;
    /// Refuses whatever the run would refuse, and contacts nothing. Watch leaves what has been saved of these
    /// scenarios to the user, who may be about to run only a part of one, or to cancel.
    writes fn preview_run(selection: Selection) -> RunPreview;
    /// Replies at once; the rest is news.
    writes fn start_run(order: RunOrder) -> ();
    /// The first call lets cleanup run, also from a pause. The second abandons it, and switches Watch off.
    writes fn stop_run() -> ();
    /// Ends a pause, and does nothing at any other time. If the `paused` event had `stepsLeft`, those steps
    /// run and then cleanup; to clean up without them, call `stop_run`, and the scenario counts as stopped.
    /// With none left, cleanup runs and the scenario keeps its outcome, whichever of the two is called.
    writes fn resume_run() -> ();
}

#[derive(Clone, Debug, Default, Deserialize, TS)]
#[serde(rename_all = "camelCase", default)]
pub(super) struct RunOrder {
    pub(super) selection: Selection,
    /// Pauses after this step, counted from 0, or after an earlier one that fails. It needs a selection of
    /// one scenario. Resuming runs the remaining steps; stopping goes straight to cleanup.
    pub(super) up_to_step: Option<usize>,
    /// Pauses each scenario when its steps are over, failed or not. Resuming runs its cleanup and goes on.
    pub(super) pause_before_cleanup: bool,
    /// How many scenarios may run at a time.
    pub(super) jobs: usize,
    /// The seed of the preview whose writes the user agreed to.
    pub(super) agreed_seed: Option<u64>,
}

#[derive(Clone)]
pub(super) struct Running {
    stop: Stop,
    pauses: Pauses,
    scenarios: Arc<[String]>,
    is_paused: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Starter {
    User,
    Watch,
}

impl Running {
    /// Work in the lab that has no scenarios of its own, and takes a run's place.
    pub(super) fn other_work(stop: Stop) -> Self {
        Self { stop, pauses: Pauses::default(), scenarios: Arc::default(), is_paused: false }
    }

    pub(super) fn activity(&self) -> Activity {
        match self {
            _ if self.stop.is_abandoned() => Activity::Abandoning,
            _ if self.stop.is_requested() => Activity::Stopping,
            Self { is_paused: true, .. } => Activity::Paused,
            _ => Activity::Running,
        }
    }
}

impl Session {
    pub(super) fn run_request(&self, selection: Selection) -> Result<RunRequest, Problem> {
        let workspace = self.workspace()?.root().to_owned();
        let (profile, fallback_locale) = (self.profile_name()?, self.locale());
        Ok(RunRequest { workspace, profile, selection, fallback_locale, ..RunRequest::default() })
    }

    fn preview_run(&self, selection: Selection) -> Result<RunPreview, Problem> {
        self.with_watch(|watch| watch.starting(&self.workbench, &selection));
        self.block_on(self.workbench.preview_run(&self.run_request(selection)?))
    }

    pub(super) fn start_run(self: &Arc<Self>, order: RunOrder) -> Result<(), Problem> {
        self.launch(order, Starter::User, &self.turn())
    }

    pub(super) fn launch(
        self: &Arc<Self>,
        order: RunOrder,
        starter: Starter,
        _: &Turn<'_>,
    ) -> Result<(), Problem> {
        let pauses = Pauses::new(order.up_to_step, order.pause_before_cleanup);
        let request = RunRequest {
            pauses: pauses.clone(),
            jobs: order.jobs,
            seed: order.agreed_seed,
            is_confirmed: order.agreed_seed.is_some(),
            ..self.run_request(order.selection)?
        };
        let scenarios = request.selection.ids(&self.workspace()?)?.into();
        let stop = Stop::default();
        let running = Running { stop: stop.clone(), pauses, scenarios, is_paused: false };
        let mut is_wanted = false;
        self.change_if_idle(|core| {
            // Closing the app switches Watch off, perhaps since it decided on this run.
            is_wanted = starter == Starter::User || core.watching;
            if is_wanted {
                (core.running, core.last_run) = (Some(running), None);
            }
        })?;
        if is_wanted {
            self.tell_state();
            let session = Arc::clone(self);
            self.runtime.spawn_blocking(move || session.carry_out(&request, &stop, starter));
        }
        Ok(())
    }

    fn carry_out(self: &Arc<Self>, request: &RunRequest, stop: &Stop, starter: Starter) {
        let run = AssertUnwindSafe(|| {
            let due = self.with_watch(|watch| watch.starting(&self.workbench, &request.selection));
            let outcome =
                self.block_on(self.workbench.run(request, stop, |event| self.pass_on(request, event)));
            // Only a run that Watch itself wanted is tried again unasked.
            let refused = due.filter(|_| outcome.is_err() && starter == Starter::Watch).unwrap_or_default();
            self.with_watch(|watch| watch.ended(&self.workbench, refused));
            outcome
        });
        self.end_run(catch_unwind(run).unwrap_or_else(|_| Err(msg!("app-call-crashed").into())));
        self.rerun_affected();
    }

    fn pass_on(&self, request: &RunRequest, event: &Event) {
        if let Event::StepFinished { step, .. } = event
            && step.status == Status::SetupProblem
        {
            self.doubt_system(&request.profile, step);
        }
        let is_pause = matches!(event, Event::Paused { .. });
        if is_pause {
            self.core.send_modify(|core| core.running.iter_mut().for_each(|run| run.is_paused = true));
        }
        self.with_watch(|watch| watch.observe(&self.workbench, event));
        self.tell(News::RunEvent { event: Box::new(event.clone()) });
        if is_pause {
            self.tell_state();
        }
    }

    fn end_run(&self, outcome: Result<RunSummary, Problem>) {
        // The next run's news must come after this one's.
        let _turn = self.turn();
        let summary = outcome.as_ref().ok().cloned();
        self.core.send_modify(|core| (core.running, core.last_run) = (None, summary.clone()));
        self.tell(News::RunEnded { summary, problem: outcome.err() });
        self.tell_state();
    }

    fn stop_run(&self) -> Result<(), Problem> {
        let mut turn = self.turn();
        self.stop();
        // Or else what was saved during the run would follow the stop at once, and run to its last step.
        if let Some(watch) = turn.as_mut().filter(|_| self.is_running()) {
            watch.starting(&self.workbench, &Selection::All);
        }
        Ok(())
    }

    fn resume_run(&self) -> Result<(), Problem> {
        self.core.send_modify(|core| {
            if let Some(run) = core.running.as_mut().filter(|run| run.is_paused) {
                run.is_paused = false;
                run.pauses.resume();
            }
        });
        self.tell_state();
        Ok(())
    }

    pub(super) fn is_in_run(&self, scenario: &str) -> bool {
        self.core.borrow().running.as_ref().is_some_and(|run| {
            run.scenarios.iter().any(|id| idmtest_engine::result::split_case(id).0 == scenario)
        })
    }

    pub fn is_running(&self) -> bool {
        self.core.borrow().running.is_some()
    }

    /// The first call lets cleanup run, and the second abandons it.
    pub fn stop(&self) {
        self.core.send_modify(|core| {
            let Some(run) = &core.running else { return };
            run.stop.request();
            // The list of what is left in the lab must not give way to another run.
            core.watching &= !run.stop.is_abandoned();
        });
        self.tell_state();
    }

    /// Stops a run, but never abandons its cleanup, however often it is called.
    pub fn wind_down(&self) {
        self.core.send_modify(|core| {
            core.watching = false;
            core.running.iter().filter(|run| !run.stop.is_requested()).for_each(|run| run.stop.request());
        });
        self.tell_state();
    }

    /// Winds a run down and waits for its end. False if it may have left data in the lab.
    pub async fn finish(&self) -> bool {
        let was_running = self.is_running();
        self.next_export_turn();
        self.wind_down();
        let mut changes = self.core.subscribe();
        let idle = changes.wait_for(|core| core.running.is_none()).await;
        !was_running || idle.is_ok_and(|core| core.last_run.as_ref().is_none_or(|run| !run.data_may_remain))
    }
}
