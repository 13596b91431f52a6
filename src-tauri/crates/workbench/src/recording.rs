//! Gives each event of a run, in order, to the run's folder and then to whoever is watching.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use idmtest_engine::event::Event;
use idmtest_engine::mask::Masker;
use idmtest_engine::result::ScenarioResult;
use idmtest_engine::run::Stop;
use idmtest_messages::msg;
use idmtest_workspace::RunFolder;
use tokio::sync::Notify;

use crate::spool::{Spool, Stored};
use crate::write_up::Writer;
use crate::{Problem, RunSummary};

/// How long events gather before another thread stores them.
const GATHERING: Duration = Duration::from_millis(5);
/// Steps that never wait for anything give that thread no turn.
const MAX_QUEUED: usize = 1024;

pub(crate) struct Recording<'a> {
    spool: Arc<Spool>,
    has_queued: Notify,
    /// Until the run ends.
    writer: Option<Writer>,
    is_warned: AtomicBool,
    stop: &'a Stop,
    listener: &'a (dyn Fn(&Event) + Sync),
}

impl<'a> Recording<'a> {
    pub(crate) fn new(
        folder: RunFolder,
        stop: &'a Stop,
        listener: &'a (dyn Fn(&Event) + Sync),
    ) -> Result<Self, Problem> {
        let writer = Some(Writer::start(&folder)?);
        let spool = Arc::new(Spool::new(folder));
        Ok(Self {
            spool,
            has_queued: Notify::new(),
            writer,
            is_warned: AtomicBool::new(false),
            stop,
            listener,
        })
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
        let Stored { events, failure } = self.spool.take_stored();
        if let Some(message) = failure.filter(|_| !self.is_warned.swap(true, Ordering::Relaxed)) {
            // Going on would change the lab and keep no record of it.
            (self.listener)(&Event::Warning { message });
            if !self.stop.is_requested() {
                self.stop.request();
            }
        }
        events.iter().for_each(self.listener);
        if let Some(writer) = &self.writer {
            writer.follow(events);
        }
    }

    pub(crate) fn finish(mut self, finished_at: jiff::Timestamp) -> Result<RunSummary, Problem> {
        let lost = || Problem::from(msg!("run-interrupted"));
        let mut write_up = self.writer.take().ok_or_else(lost)?.join();
        let totals = write_up.recorder.totals();
        let end = Event::RunFinished { finished_at, totals };
        write_up.recorder.record(end.clone());
        self.record(end);
        let folder = self.spool.close().ok_or_else(lost)?;
        let report = folder.report_path();
        let record = write_up.finish(folder)?;
        let data_may_remain = record.scenarios.iter().any(ScenarioResult::may_leave_data);
        Ok(RunSummary { run: record.id, report, totals, data_may_remain, is_cleanup_owed: false })
    }
}
