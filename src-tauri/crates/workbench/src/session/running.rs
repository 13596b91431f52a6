//! Starting, pausing and stopping the session's one run.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use idmtest_messages::msg;
use serde::Deserialize;
use ts_rs::TS;

use super::{Activity, News, Session};
use crate::prepare::RunPreview;
use crate::{Event, Problem, RunRequest, RunSummary, Selection, Stop};

calls! {
    RunningRequest, RunningReplies;
    /// Refuses whatever the run would refuse, and contacts nothing.
    reads fn preview_run(selection: Selection) -> RunPreview;
    /// Replies at once; the rest is news.
    writes fn start_run(order: RunOrder) -> ();
    /// The first call lets cleanup run, and the second abandons it.
    writes fn stop_run() -> ();
    writes fn resume_run() -> ();
}

#[derive(Clone, Debug, Default, Deserialize, TS)]
#[serde(rename_all = "camelCase", default)]
pub(super) struct RunOrder {
    pub(super) selection: Selection,
    /// Pauses after this step, counted from 0.
    pub(super) up_to_step: Option<usize>,
    pub(super) pause_before_cleanup: bool,
}

#[derive(Clone)]
pub(super) struct Running {
    stop: Stop,
    scenarios: Arc<[String]>,
    is_paused: bool,
}

impl Running {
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
    fn run_request(&self, selection: Selection) -> Result<RunRequest, Problem> {
        let workspace = self.workspace()?.root().to_owned();
        Ok(RunRequest { workspace, profile: self.profile_name()?, selection, ..RunRequest::default() })
    }

    fn preview_run(&self, selection: Selection) -> Result<RunPreview, Problem> {
        self.block_on(self.workbench.preview_run(&self.run_request(selection)?))
    }

    pub(super) fn start_run(self: &Arc<Self>, order: RunOrder) -> Result<(), Problem> {
        let request = self.run_request(order.selection)?;
        let scenarios = request.selection.ids(&self.workspace()?)?.into();
        let stop = Stop::default();
        let running = Running { stop: stop.clone(), scenarios, is_paused: false };
        self.change_if_idle(|core| (core.running, core.last_run) = (Some(running), None))?;
        self.tell_state();
        let session = Arc::clone(self);
        self.runtime.spawn_blocking(move || {
            let tell = |event: &Event| session.tell(News::RunEvent { event: Box::new(event.clone()) });
            let run = AssertUnwindSafe(|| session.block_on(session.workbench.run(&request, &stop, tell)));
            session.end_run(catch_unwind(run).unwrap_or_else(|_| Err(msg!("app-call-crashed").into())));
        });
        Ok(())
    }

    fn end_run(&self, outcome: Result<RunSummary, Problem>) {
        let summary = outcome.as_ref().ok().cloned();
        self.core.send_modify(|core| (core.running, core.last_run) = (None, summary.clone()));
        self.tell(News::RunEnded { summary, problem: outcome.err() });
        self.tell_state();
    }

    fn stop_run(&self) -> Result<(), Problem> {
        self.stop();
        Ok(())
    }

    fn resume_run(&self) -> Result<(), Problem> {
        Ok(())
    }

    pub(super) fn is_in_run(&self, scenario: &str) -> bool {
        self.core.borrow().running.as_ref().is_some_and(|run| run.scenarios.iter().any(|id| id == scenario))
    }

    pub fn is_running(&self) -> bool {
        self.core.borrow().running.is_some()
    }

    /// The first call lets cleanup run, and the second abandons it.
    pub fn stop(&self) {
        self.core.borrow().running.iter().for_each(|running| running.stop.request());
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
        self.wind_down();
        let mut changes = self.core.subscribe();
        let idle = changes.wait_for(|core| core.running.is_none()).await;
        !was_running || idle.is_ok_and(|core| core.last_run.as_ref().is_none_or(|run| !run.data_may_remain))
    }
}
