//! A run's results and reports, written a scenario at a time on another thread. So little is left to do when
//! the run ends, and it need not hold every scenario's evidence until then.

use std::sync::mpsc::{Sender, channel};
use std::thread::{self, JoinHandle};

use idmtest_engine::event::{Event, Recorder};
use idmtest_engine::result::RunRecord;
use idmtest_messages::{Message, msg};
use idmtest_report::{Draft, Report};
use idmtest_workspace::{ResultsFile, RunFolder, Workspace};

use crate::{Problem, report_details};

pub(crate) struct Writer {
    events: Sender<Vec<Event>>,
    thread: JoinHandle<WriteUp>,
}

pub(crate) struct WriteUp {
    pub(crate) recorder: Recorder,
    results: ResultsFile,
    draft: Option<Draft>,
    failure: Option<Problem>,
}

impl Writer {
    pub(crate) fn start(folder: &RunFolder) -> Result<Self, Problem> {
        let results = folder.start_results()?;
        let mut write_up = WriteUp { recorder: Recorder::default(), results, draft: None, failure: None };
        let (events, batches) = channel::<Vec<Event>>();
        let work = move || {
            batches.into_iter().flatten().for_each(|event| write_up.follow(event));
            write_up
        };
        let thread = thread::Builder::new().name("write-up".into()).spawn(work);
        Ok(Self {
            events,
            thread: thread.map_err(|error| msg!("cannot-start-run", cause = error.to_string()))?,
        })
    }

    pub(crate) fn follow(&self, mut events: Vec<Event>) {
        // A result repeats its steps. Memory that the run's thread frees itself is far quicker for it to use again.
        events.retain(|event| matches!(event, Event::RunStarted { .. } | Event::ScenarioFinished { .. }));
        if events.is_empty() {
            return;
        }
        // If the thread has panicked, `join` tells.
        drop(self.events.send(events));
    }

    pub(crate) fn join(self) -> WriteUp {
        drop(self.events);
        self.thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    }
}

impl WriteUp {
    fn follow(&mut self, event: Event) {
        if let Event::RunStarted { info, .. } = &event {
            self.draft = Draft::new(info, info.locale).ok();
        }
        self.recorder.record(event);
        if self.failure.is_none() {
            self.failure = self.write_settled().err();
        }
    }

    fn write_settled(&mut self) -> Result<(), Problem> {
        let Some(draft) = &mut self.draft else { return Ok(()) };
        while let Some(result) = self.recorder.next_settled() {
            draft.add(result).map_err(Message::from)?;
            self.results.push(result)?;
            result.drop_details();
        }
        Ok(())
    }

    /// The record that it gives lacks the details of passed scenarios.
    pub(crate) fn finish(self, folder: RunFolder) -> Result<RunRecord, Problem> {
        self.failure.map_or(Ok(()), Err)?;
        let record = self.recorder.finish().ok_or_else(|| msg!("run-interrupted"))?;
        store(folder, &record, self.results, self.draft).map(|()| record)
    }
}

/// Writes the results of earlier runs that died before they could, and says so for each.
pub(crate) fn rebuild_crashed_runs(workspace: &Workspace) -> Vec<Message> {
    let rebuild = |(folder, record): (RunFolder, RunRecord)| {
        let results = folder.start_results()?;
        store(folder, &record, results, None)?;
        Ok::<_, Problem>(msg!("run-recovered", run = record.id, profile = record.info.profiles.join(",")))
    };
    RunFolder::crashed(workspace)
        .into_iter()
        .map(|run| rebuild(run).unwrap_or_else(|problem| problem.message))
        .collect()
}

fn store(
    folder: RunFolder,
    record: &RunRecord,
    results: ResultsFile,
    draft: Option<Draft>,
) -> Result<(), Problem> {
    let logo = report_details::stored_logo(folder.path(), &record.info.details);
    let report = Report { run: record, locale: record.info.locale, logo: logo.as_ref() };
    let told = |error| Problem::from(Message::from(error));
    let draft = draft.map_or_else(|| Draft::new(&record.info, report.locale), Ok);
    let (page, junit) = draft.and_then(|draft| draft.complete(&report)).map_err(told)?;
    folder.finish(record, results, || page().map_err(told), || junit().map_err(told))
}
