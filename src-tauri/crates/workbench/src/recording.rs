//! Gives each event of a run, in order, to the run's folder and then to whoever is watching.

use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use idmtest_engine::event::{Event, Recorder};
use idmtest_engine::mask::Masker;
use idmtest_engine::result::{RunRecord, ScenarioResult};
use idmtest_engine::run::Stop;
use idmtest_messages::{Message, msg};
use idmtest_report::{Draft, Report};
use idmtest_workspace::{RunFolder, Workspace};
use tokio::sync::Notify;

use crate::drafting::Drafting;
use crate::spool::{Spool, Stored};
use crate::{Problem, RunSummary, report_details};

/// How long events gather before another thread stores them.
const GATHERING: Duration = Duration::from_millis(5);
/// Steps that never wait for anything give that thread no turn.
const MAX_QUEUED: usize = 1024;

pub(crate) struct Recording<'a> {
    spool: Arc<Spool>,
    has_queued: Notify,
    audience: Mutex<Audience>,
    stop: &'a Stop,
    listener: &'a (dyn Fn(&Event) + Sync),
}

#[derive(Default)]
struct Audience {
    recorder: Recorder,
    drafting: Drafting,
    is_warned: bool,
}

impl<'a> Recording<'a> {
    pub(crate) fn new(folder: RunFolder, stop: &'a Stop, listener: &'a (dyn Fn(&Event) + Sync)) -> Self {
        let spool = Arc::new(Spool::new(folder));
        Self { spool, has_queued: Notify::new(), audience: Mutex::default(), stop, listener }
    }

    pub(crate) fn record(&self, event: Event) {
        self.spool.queue(event);
        self.catch_up();
    }

    /// For the `work` of [`Self::beside`].
    pub(crate) fn queue(&self, event: Event) {
        if self.spool.queue(event) < MAX_QUEUED { self.has_queued.notify_one() } else { self.catch_up() }
    }

    /// Records the events that `work` queues, without holding it up.
    pub(crate) async fn beside(&self, work: impl Future<Output = ()>) {
        let keep_up = async {
            loop {
                self.has_queued.notified().await;
                tokio::time::sleep(GATHERING).await;
                let spool = Arc::clone(&self.spool);
                drop(tokio::task::spawn_blocking(move || spool.store()).await);
                self.tell();
            }
        };
        tokio::select! {
            biased;
            () = work => self.catch_up(),
            () = keep_up => {}
        }
    }

    /// Takes out of the stored events and log of a scenario what `masker` has learnt since.
    pub(crate) fn mask_again(&self, scenario: &str, masker: &Masker) {
        self.catch_up();
        let amend = |folder: &mut RunFolder| {
            folder.amend_scenario(
                scenario,
                |event| masker.event_again(event),
                |text| masker.known_secrets(text),
            )
        };
        self.spool.change(amend);
        self.tell();
    }

    fn catch_up(&self) {
        self.spool.store();
        self.tell();
    }

    /// No one hears of an event before it is stored, so a result that was shown outlives a crash.
    fn tell(&self) {
        let mut audience = self.audience.lock().unwrap_or_else(PoisonError::into_inner);
        let Stored { events, failure } = self.spool.take_stored();
        if let Some(message) = failure.filter(|_| !audience.is_warned) {
            // Going on would change the lab and keep no record of it.
            audience.is_warned = true;
            (self.listener)(&Event::Warning { message });
            if !self.stop.is_requested() {
                self.stop.request();
            }
        }
        for event in events {
            (self.listener)(&event);
            audience.drafting.follow(&event);
            audience.recorder.record(event);
        }
    }

    pub(crate) fn finish(self, finished_at: jiff::Timestamp) -> Result<RunSummary, Problem> {
        let totals = self.audience.lock().unwrap_or_else(PoisonError::into_inner).recorder.totals();
        self.record(Event::RunFinished { finished_at, totals });
        let Audience { recorder, drafting, .. } =
            self.audience.into_inner().unwrap_or_else(PoisonError::into_inner);
        // First, or a result that it still holds would be copied.
        let draft = drafting.finish();
        let record = recorder.finish().ok_or_else(|| msg!("run-interrupted"))?;
        let folder = self.spool.close().ok_or_else(|| msg!("run-interrupted"))?;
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
