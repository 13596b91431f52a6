//! What one window has open: a workspace, and at most one run.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use idmtest_messages::msg;
use serde::Serialize;
use tokio::sync::watch;
use ts_rs::TS;

use crate::{Event, Overview, Problem, RunRequest, RunSummary, Selection, Stop, Workbench};

/// What a window hears during a run.
#[derive(Clone, Debug, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Progress {
    Event {
        event: Box<Event>,
    },
    /// Cleanup is running, or has just been abandoned.
    Stopping {
        abandoned: bool,
    },
}

pub struct Session {
    workbench: Workbench,
    state: watch::Sender<State>,
}

#[derive(Default)]
struct State {
    workspace: Option<PathBuf>,
    running: Option<Running>,
    last_run: Option<RunSummary>,
}

#[derive(Clone)]
struct Running {
    stop: Stop,
    listener: Arc<dyn Fn(Progress) + Send + Sync>,
}

/// Frees the session when a run ends, even by a panic.
struct Turn<'a>(&'a watch::Sender<State>);

impl Drop for Turn<'_> {
    fn drop(&mut self) {
        self.0.send_modify(|state| state.running = None);
    }
}

impl Session {
    /// Nothing is read until [`Self::overview`].
    pub fn new(workbench: Workbench, workspace: Option<PathBuf>) -> Self {
        Self { workbench, state: watch::Sender::new(State { workspace, ..State::default() }) }
    }

    /// The open workspace as it is on disk now.
    pub fn overview(&self) -> Result<Option<Overview>, Problem> {
        let workspace = self.state.borrow().workspace.clone();
        workspace.map(|path| self.workbench.overview(&path)).transpose()
    }

    /// A folder that is no workspace leaves the open one as it is.
    pub fn open(&self, folder: &Path) -> Result<Overview, Problem> {
        let overview = self.workbench.overview(folder)?;
        self.change_if_idle(|state| state.workspace = Some(overview.path.clone()))?;
        Ok(overview)
    }

    pub fn open_demo(&self, broken: bool) -> Result<Overview, Problem> {
        self.open(&self.workbench.write_demo(None, broken)?.workspace)
    }

    pub async fn run(
        &self,
        profile: String,
        selection: Selection,
        listener: impl Fn(Progress) + Send + Sync + 'static,
    ) -> Result<RunSummary, Problem> {
        let running = Running { stop: Stop::default(), listener: Arc::new(listener) };
        self.change_if_idle(|state| (state.running, state.last_run) = (Some(running.clone()), None))?;
        let _turn = Turn(&self.state);
        let workspace = self.state.borrow().workspace.clone().ok_or_else(|| msg!("app-no-workspace"))?;
        let request = RunRequest { workspace, profile, selection, ..RunRequest::default() };
        let tell = |event: &Event| (running.listener)(Progress::Event { event: Box::new(event.clone()) });
        let summary = self.workbench.run(&request, &running.stop, tell).await?;
        self.state.send_modify(|state| state.last_run = Some(summary.clone()));
        Ok(summary)
    }

    pub fn is_running(&self) -> bool {
        self.state.borrow().running.is_some()
    }

    /// The first call lets cleanup run, and the second abandons it.
    pub fn stop(&self) {
        let running = self.state.borrow().running.clone();
        if let Some(Running { stop, listener }) = running {
            stop.request();
            listener(Progress::Stopping { abandoned: stop.is_abandoned() });
        }
    }

    /// Stops a run, but never abandons its cleanup, however often it is called.
    pub fn wind_down(&self) {
        let is_going_on = self.state.borrow().running.as_ref().is_some_and(|run| !run.stop.is_requested());
        if is_going_on {
            self.stop();
        }
    }

    /// Winds a run down and waits for its end. False if it may have left data in the lab.
    pub async fn finish(&self) -> bool {
        self.wind_down();
        let mut changes = self.state.subscribe();
        let idle = changes.wait_for(|state| state.running.is_none()).await;
        idle.is_ok_and(|state| state.last_run.as_ref().is_none_or(|run| !run.data_may_remain))
    }

    pub fn last_report(&self) -> Result<PathBuf, Problem> {
        let state = self.state.borrow();
        let report = state.last_run.as_ref().map(|run| run.report.clone());
        Ok(report.filter(|path| path.is_file()).ok_or_else(|| msg!("app-no-report"))?)
    }

    fn change_if_idle(&self, change: impl FnOnce(&mut State)) -> Result<(), Problem> {
        let changed =
            self.state.send_if_modified(|state| state.running.is_none().then(|| change(state)).is_some());
        if changed { Ok(()) } else { Err(msg!("app-run-under-way").into()) }
    }
}
