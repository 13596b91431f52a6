//! One folder under `reports/`. Events and the log are appended as they happen; the rest is derived
//! from them, and appears when the run ends.

use std::collections::HashMap;
use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use idmtest_engine::event::{Event, Recorder};
use idmtest_engine::result::RunRecord;
use serde_json::json;

use crate::paths::is_named;
use crate::{ResultsFile, Workspace, WorkspaceError, atomic, stored};

pub(crate) const EVENTS: &str = "events.jsonl";
pub(crate) const LOG: &str = "run.log";
/// Written after the report and `run.json`, so a folder without it was never finished.
pub(crate) const RESULTS: &str = "results.json";
pub(crate) const INFO: &str = "run.json";
pub(crate) const REPORT: &str = "report.html";
pub(crate) const MANUAL: &str = "manual.json";
/// The report again, with what `manual.json` records.
pub(crate) const CHECKED_REPORT: &str = "report-checked.html";
const JUNIT: &str = "junit.xml";
pub(crate) const OUTLINE: &str = "outline.json";

pub struct RunFolder {
    id: String,
    path: PathBuf,
    /// Locked while this value lives, which tells a run in progress from one that crashed.
    events: File,
    log: File,
    /// How long the events and the log are.
    lengths: [u64; 2],
    /// For each scenario under way, a place in the two files that none of its lines comes before.
    starts: HashMap<String, [u64; 2]>,
}

impl RunFolder {
    pub fn create(
        workspace: &Workspace,
        profile: &str,
        started: &jiff::ZonedDateTime,
    ) -> Result<Self, WorkspaceError> {
        let reports = workspace.root().join("reports");
        std::fs::create_dir_all(&reports).map_err(WorkspaceError::writing(&reports))?;
        let stem = format!("{}-{profile}", started.strftime("%Y%m%d-%H%M%S"));
        let mut path = reports.join(&stem);
        for clashes in 2.. {
            match std::fs::create_dir(&path) {
                Ok(()) => break,
                Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {
                    path = reports.join(format!("{stem}-{clashes}"))
                }
                Err(error) => return Err(WorkspaceError::writing(&path)(error)),
            }
        }
        let folder = Self::open(&path).map_err(WorkspaceError::writing(&path))?;
        // Some network drives have no locks. A run there still works, and is never taken for a crashed one.
        drop(folder.events.lock());
        Ok(folder)
    }

    /// The runs that ended without their results, each as far as its events tell.
    pub fn crashed(workspace: &Workspace) -> Vec<(Self, RunRecord)> {
        let folders = std::fs::read_dir(workspace.root().join("reports")).into_iter().flatten().flatten();
        let is_unfinished = |path: &PathBuf| path.join(EVENTS).is_file() && !path.join(RESULTS).exists();
        let recover = |path: PathBuf| {
            let folder = Self::open(&path).ok()?;
            folder.events.try_lock().ok()?;
            let record = replay(&folder.events)?;
            Some((folder, record))
        };
        folders.map(|folder| folder.path()).filter(is_unfinished).filter_map(recover).collect()
    }

    fn open(path: &Path) -> io::Result<Self> {
        // Windows cannot shorten a file that was opened to append.
        let open =
            |name| File::options().read(true).write(true).create(true).truncate(false).open(path.join(name));
        let id = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        Ok(Self {
            id,
            path: path.to_owned(),
            events: open(EVENTS)?,
            log: open(LOG)?,
            lengths: [0; 2],
            starts: HashMap::new(),
        })
    }

    pub fn id(&self) -> &str {
        &self.id
    }

    pub fn report_path(&self) -> PathBuf {
        self.path.join(REPORT)
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn keep(&self, name: &str, bytes: &[u8]) -> Result<(), WorkspaceError> {
        atomic::write(&self.path.join(name), |file| file.write_all(bytes))
    }

    /// Stores events, and the lines of the log that `log` gives for each.
    pub fn append(
        &mut self,
        events: &[Event],
        log: impl Fn(&Event) -> Option<String>,
    ) -> Result<(), WorkspaceError> {
        let mut append = || {
            let (mut lines, mut logged) = (Vec::with_capacity(1 << 13), String::new());
            for event in events {
                match event {
                    Event::ScenarioStarted { scenario, .. } => {
                        self.starts.insert(scenario.clone(), self.lengths);
                    }
                    Event::ScenarioFinished { result } => _ = self.starts.remove(&result.source_name),
                    _ => {}
                }
                serde_json::to_writer(&mut lines, event)?;
                lines.push(b'\n');
                logged.extend(log(event));
            }
            let texts = [(&mut self.events, &lines[..]), (&mut self.log, logged.as_bytes())];
            texts.into_iter().zip(&mut self.lengths).try_for_each(|((file, text), length)| {
                file.write_all(text).map(|()| *length += text.len() as u64)
            })
        };
        append().map_err(WorkspaceError::writing(&self.path))
    }

    /// Rewrites what has been stored since a scenario began: each event, and each line of the log after its time.
    pub fn amend_scenario(
        &mut self,
        scenario: &str,
        amend_event: impl Fn(&mut Event),
        amend_log: impl Fn(&mut String),
    ) -> Result<(), WorkspaceError> {
        let event_line = |line: &str| {
            // Only a failed write leaves a line that is no event.
            let Ok(mut event) = serde_json::from_str(line) else { return Ok(String::new()) };
            amend_event(&mut event);
            Ok(serde_json::to_string(&event)? + "\n")
        };
        let log_line = |line: &str| {
            let (time, text) = line.split_once(' ').unwrap_or_default();
            let mut text = text.to_owned();
            amend_log(&mut text);
            Ok(format!("{time} {text}\n"))
        };
        let Some([in_events, in_log]) = self.starts.get(scenario).copied() else { return Ok(()) };
        // The lines of those that began later may move.
        self.starts.values_mut().for_each(|start| *start = [start[0].min(in_events), start[1].min(in_log)]);
        let mut amend = || {
            Ok([
                amend_lines(&mut self.events, in_events, event_line)?,
                amend_lines(&mut self.log, in_log, log_line)?,
            ])
        };
        self.lengths = amend().map_err(WorkspaceError::writing(&self.path))?;
        Ok(())
    }

    pub fn start_results(&self) -> Result<ResultsFile, WorkspaceError> {
        ResultsFile::create(self.path.join(format!("{RESULTS}.part")))
    }

    pub fn finish<E: From<WorkspaceError> + Send>(
        self,
        record: &RunRecord,
        results: ResultsFile,
        report: impl FnOnce() -> Result<String, E> + Send,
        junit: impl FnOnce() -> Result<String, E>,
    ) -> Result<(), E> {
        let unfinished = std::thread::scope(|scope| {
            let page = scope.spawn(|| Ok::<_, E>(self.keep(REPORT, report()?.as_bytes())?));
            self.keep(JUNIT, junit()?.as_bytes())?;
            let info = json!({ "run": record.info, "finishedAt": record.finished_at });
            atomic::write_json(&self.path.join(INFO), &info)?;
            let unfinished = results.close(&record.scenarios)?;
            page.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)).map(|()| unfinished)
        })?;
        atomic::rename(&unfinished, &self.path.join(RESULTS)).map_err(WorkspaceError::writing(&self.path))?;
        // It only saves time: a reader falls back on the results.
        drop(stored::write_outline(&self.path, &record.scenarios));
        Ok(())
    }
}

/// The run as far as its events tell, or `None` if they do not tell its start.
pub(crate) fn replay(events: &File) -> Option<RunRecord> {
    let mut recorder = Recorder::default();
    // The last line may be cut short.
    let lines = BufReader::new(events).lines().map_while(Result::ok);
    lines.filter_map(|line| serde_json::from_str(&line).ok()).for_each(|event| recorder.record(event));
    recorder.finish()
}

/// Whether `name` is one that a run keeps in its folder, and `folder` is `known_run` or looks like another's.
pub fn is_own_file_of_run(folder: &Path, name: &OsStr, known_run: &Path) -> bool {
    let is_of_run = [EVENTS, LOG].iter().any(|file| folder.join(file).exists())
        || dunce::canonicalize(folder).ok() == dunce::canonicalize(known_run).ok();
    is_of_run
        && [EVENTS, LOG, RESULTS, INFO, REPORT, JUNIT, OUTLINE, MANUAL, CHECKED_REPORT]
            .iter()
            .any(|own| is_named(&name.to_string_lossy(), own))
}

/// Leaves the file's position at its end, and gives that.
fn amend_lines(file: &mut File, start: u64, amend: impl Fn(&str) -> io::Result<String>) -> io::Result<u64> {
    let mut old = String::new();
    file.seek(SeekFrom::Start(start))?;
    file.read_to_string(&mut old)?;
    let new: String = old.lines().map(amend).collect::<io::Result<_>>()?;
    if new != old {
        file.seek(SeekFrom::Start(start))?;
        file.write_all(new.as_bytes())?;
        file.set_len(start + new.len() as u64)?;
    }
    Ok(start + new.len() as u64)
}
