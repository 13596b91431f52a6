//! Gives each event of a run, in order, to the run's folder and then to whoever is watching.

use std::sync::{Mutex, PoisonError};

use idmtest_engine::event::{Event, Recorder};
use idmtest_engine::mask::Masker;
use idmtest_engine::result::{RunRecord, ScenarioResult};
use idmtest_engine::run::Stop;
use idmtest_messages::{Message, msg};
use idmtest_report::Report;
use idmtest_workspace::{RunFolder, Workspace, WorkspaceError};

use crate::{Problem, RunSummary, log, report_details};

pub(crate) struct Recording<'a> {
    store: Mutex<Store>,
    stop: &'a Stop,
    listener: &'a (dyn Fn(&Event) + Sync),
}

struct Store {
    folder: RunFolder,
    recorder: Recorder,
    is_broken: bool,
}

impl<'a> Recording<'a> {
    pub(crate) fn new(folder: RunFolder, stop: &'a Stop, listener: &'a (dyn Fn(&Event) + Sync)) -> Self {
        Self {
            store: Mutex::new(Store { folder, recorder: Recorder::default(), is_broken: false }),
            stop,
            listener,
        }
    }

    pub(crate) fn record(&self, event: Event) {
        let mut store = self.store.lock().unwrap_or_else(PoisonError::into_inner);
        let stored = store.folder.append(&event, log::lines(&event).as_deref());
        self.stop_unless(stored, &mut store);
        (self.listener)(&event);
        store.recorder.record(event);
    }

    /// Takes out of the stored events and log of a scenario what `masker` has learnt since.
    pub(crate) fn mask_again(&self, scenario: &str, masker: &Masker) {
        let mut store = self.store.lock().unwrap_or_else(PoisonError::into_inner);
        let stored = store.folder.amend_scenario(
            scenario,
            |event| masker.event_again(event),
            |text| masker.known_secrets(text),
        );
        self.stop_unless(stored, &mut store);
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
        let totals = self.store.lock().unwrap_or_else(PoisonError::into_inner).recorder.totals();
        self.record(Event::RunFinished { finished_at, totals });
        let Store { folder, recorder, .. } = self.store.into_inner().unwrap_or_else(PoisonError::into_inner);
        let record = recorder.finish().ok_or_else(|| msg!("run-interrupted"))?;
        let report = folder.report_path();
        store(folder, &record)?;
        let data_may_remain = record.scenarios.iter().any(ScenarioResult::may_leave_data);
        Ok(RunSummary { run: record.id, report, totals, data_may_remain, is_cleanup_owed: false })
    }
}

/// Writes the results of earlier runs that died before they could, and says so for each.
pub(crate) fn rebuild_crashed_runs(workspace: &Workspace) -> Vec<Message> {
    let rebuild = |(folder, record)| match store(folder, &record) {
        Ok(()) => msg!("run-recovered", run = record.id),
        Err(problem) => problem.message,
    };
    RunFolder::crashed(workspace).into_iter().map(rebuild).collect()
}

fn store(folder: RunFolder, record: &RunRecord) -> Result<(), Problem> {
    let logo = report_details::stored_logo(folder.path(), &record.info.details);
    let report = Report { run: record, locale: record.info.locale, logo: logo.as_ref() };
    let told = |error| Problem::from(Message::from(error));
    folder.finish(
        record,
        || idmtest_report::html(&report).map_err(told),
        || idmtest_report::junit(&report).map_err(told),
    )
}
