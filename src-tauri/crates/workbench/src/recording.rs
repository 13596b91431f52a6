//! Gives each event of a run, in order, to the run's folder and then to whoever is watching.

use std::sync::{Mutex, MutexGuard, PoisonError};

use idmtest_engine::event::{Event, Recorder};
use idmtest_engine::mask::Masker;
use idmtest_engine::result::{RunRecord, ScenarioResult};
use idmtest_engine::run::Stop;
use idmtest_messages::{Message, msg};
use idmtest_report::{Draft, Report};
use idmtest_workspace::{RunFolder, Workspace, WorkspaceError};
use tokio::sync::Notify;

use crate::drafting::Drafting;
use crate::{Problem, RunSummary, log, report_details};

/// Steps that never wait for anything leave no idle time to store events in.
const MAX_QUEUED: usize = 64;

pub(crate) struct Recording<'a> {
    store: Mutex<Store>,
    has_queued: Notify,
    stop: &'a Stop,
    listener: &'a (dyn Fn(&Event) + Sync),
}

struct Store {
    queued: Vec<Event>,
    folder: RunFolder,
    recorder: Recorder,
    drafting: Drafting,
    is_broken: bool,
}

impl<'a> Recording<'a> {
    pub(crate) fn new(folder: RunFolder, stop: &'a Stop, listener: &'a (dyn Fn(&Event) + Sync)) -> Self {
        let store = Store {
            queued: Vec::new(),
            folder,
            recorder: Recorder::default(),
            drafting: Drafting::default(),
            is_broken: false,
        };
        Self { store: Mutex::new(store), has_queued: Notify::new(), stop, listener }
    }

    pub(crate) fn record(&self, event: Event) {
        let mut store = self.store();
        store.queued.push(event);
        self.catch_up(&mut store);
    }

    /// For the `work` of [`Self::beside`].
    pub(crate) fn queue(&self, event: Event) {
        let mut store = self.store();
        store.queued.push(event);
        if store.queued.len() < MAX_QUEUED {
            self.has_queued.notify_one();
        } else {
            self.catch_up(&mut store);
        }
    }

    /// Records the events that `work` queues while it waits for the lab, which costs it no time.
    pub(crate) async fn beside(&self, work: impl Future<Output = ()>) {
        let keep_up = async {
            loop {
                self.has_queued.notified().await;
                // The connection's own task sends the request first.
                tokio::task::yield_now().await;
                self.catch_up(&mut self.store());
            }
        };
        tokio::select! {
            biased;
            () = work => self.catch_up(&mut self.store()),
            () = keep_up => {}
        }
    }

    /// Takes out of the stored events and log of a scenario what `masker` has learnt since.
    pub(crate) fn mask_again(&self, scenario: &str, masker: &Masker) {
        let mut store = self.store();
        self.catch_up(&mut store);
        let stored = store.folder.amend_scenario(
            scenario,
            |event| masker.event_again(event),
            |text| masker.known_secrets(text),
        );
        self.stop_unless(stored, &mut store);
    }

    fn store(&self) -> MutexGuard<'_, Store> {
        self.store.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn catch_up(&self, store: &mut Store) {
        let events = std::mem::take(&mut store.queued);
        let stored = store.folder.append(&events, log::lines);
        self.stop_unless(stored, store);
        for event in events {
            (self.listener)(&event);
            store.drafting.follow(&event);
            store.recorder.record(event);
        }
    }

    fn stop_unless(&self, stored: Result<(), WorkspaceError>, store: &mut Store) {
        if let (Err(error), false) = (stored, store.is_broken) {
            // Going on would change the lab and keep no record of it.
            store.is_broken = true;
            (self.listener)(&Event::Warning { message: error.message() });
            if !self.stop.is_requested() {
                self.stop.request();
            }
        }
    }

    pub(crate) fn finish(self, finished_at: jiff::Timestamp) -> Result<RunSummary, Problem> {
        let totals = self.store().recorder.totals();
        self.record(Event::RunFinished { finished_at, totals });
        let Store { folder, recorder, drafting, .. } =
            self.store.into_inner().unwrap_or_else(PoisonError::into_inner);
        // First, or a result that it still holds would be copied.
        let draft = drafting.finish();
        let record = recorder.finish().ok_or_else(|| msg!("run-interrupted"))?;
        let report = folder.report_path();
        store(folder, &record, draft)?;
        let data_may_remain = record.scenarios.iter().any(ScenarioResult::may_leave_data);
        Ok(RunSummary { run: record.id, report, totals, data_may_remain, is_cleanup_owed: false })
    }
}

/// Writes the results of earlier runs that died before they could, and says so for each.
pub(crate) fn rebuild_crashed_runs(workspace: &Workspace) -> Vec<Message> {
    let rebuild = |(folder, record)| match store(folder, &record, None) {
        Ok(()) => msg!("run-recovered", run = record.id),
        Err(problem) => problem.message,
    };
    RunFolder::crashed(workspace).into_iter().map(rebuild).collect()
}

fn store(folder: RunFolder, record: &RunRecord, draft: Option<Draft>) -> Result<(), Problem> {
    let logo = report_details::stored_logo(folder.path(), &record.info.details);
    let report = Report { run: record, locale: record.info.locale, logo: logo.as_ref() };
    let told = |error| Problem::from(Message::from(error));
    let draft = draft.map_or_else(|| Draft::new(&record.info, report.locale), Ok);
    let (page, junit) = draft.and_then(|draft| draft.complete(&report)).map_err(told)?;
    folder.finish(record, || page().map_err(told), || junit().map_err(told))
}
