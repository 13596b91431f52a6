//! Reading back the folders under `reports/`, ours and the Java tool's. Nothing here changes what a run wrote.

mod heading;
mod manual;
mod results;

use std::fs::{self, File, TryLockError};
use std::path::{Component, Path, PathBuf};
use std::time::SystemTime;

pub use heading::Heading;
use idmtest_engine::result::{RunRecord, ScenarioResult, split_case};
use idmtest_messages::{Message, msg};
pub use manual::ManualRecord;
pub use results::ScenarioOutline;
pub(crate) use results::write_outline;

use crate::Workspace;
use crate::runs::{self, CHECKED_REPORT, EVENTS, INFO, LOG, MANUAL, REPORT, RESULTS};

#[derive(Debug, thiserror::Error)]
#[error("{}", self.message())]
pub enum StoredError {
    NoSuchRun(String),
    NoSuchScenario(String),
    UnderWay,
    Interrupted,
    NoResults,
    NotARun,
    DamagedInfo,
    DamagedManual,
    Empty,
    CutShort,
    TooLarge {
        megabytes: u64,
    },
    Unreadable(#[from] std::io::Error),
    /// The parser's own words may quote a value, so only the place is kept.
    Malformed {
        line: usize,
    },
}

impl StoredError {
    pub fn message(&self) -> Message {
        match self {
            Self::NoSuchRun(run) => msg!("history-no-such-run", run = run),
            Self::NoSuchScenario(scenario) => msg!("history-no-such-scenario", scenario = scenario),
            Self::UnderWay => msg!("history-under-way"),
            Self::Interrupted => msg!("history-interrupted"),
            Self::NoResults => msg!("history-no-results"),
            Self::NotARun => msg!("export-not-a-run"),
            Self::DamagedInfo => msg!("export-damaged-info"),
            Self::DamagedManual => msg!("manual-file-damaged"),
            Self::Empty => msg!("export-results-empty"),
            Self::CutShort => msg!("export-results-cut-short"),
            Self::TooLarge { megabytes } => msg!("history-too-large", megabytes = *megabytes),
            Self::Unreadable(cause) => msg!("history-unreadable", cause = cause.to_string()),
            Self::Malformed { line } => msg!("history-malformed", line = *line),
        }
    }
}

#[derive(Clone, Debug)]
pub struct StoredFolder {
    id: String,
    path: PathBuf,
}

/// Changes whenever the results, `run.json` or the manual checks do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Version {
    bytes: u64,
    modified: Option<SystemTime>,
    others: [Option<(u64, Option<SystemTime>)>; 2],
}

impl StoredFolder {
    /// Newest first as far as the names tell, which costs no reading.
    pub fn all(workspace: &Workspace) -> Vec<Self> {
        let entries = fs::read_dir(workspace.root().join("reports")).into_iter().flatten().flatten();
        let mut folders: Vec<_> = entries
            .filter(|entry| entry.file_type().is_ok_and(|kind| kind.is_dir()))
            .filter_map(|entry| Some(Self { id: entry.file_name().into_string().ok()?, path: entry.path() }))
            .filter(|folder| !folder.id.starts_with('.'))
            .collect();
        folders.sort_by_cached_key(|folder| (folder.time_in_name(), folder.id.len(), folder.id.clone()));
        folders.reverse();
        folders
    }

    /// Refuses an id that is anything but the name of a real folder right under `reports/`.
    pub fn named(workspace: &Workspace, id: &str) -> Result<Self, StoredError> {
        let is_a_name =
            matches!(Path::new(id).components().next(), Some(Component::Normal(name)) if name == id);
        let path = workspace.root().join("reports").join(id);
        if is_a_name && !id.starts_with('.') && path.symlink_metadata().is_ok_and(|found| found.is_dir()) {
            Ok(Self { id: id.to_owned(), path })
        } else {
            Err(StoredError::NoSuchRun(id.to_owned()))
        }
    }

    /// Any folder, wherever it has been copied.
    pub fn at(path: &Path) -> Result<Self, StoredError> {
        let real = dunce::canonicalize(path).map_err(|_| StoredError::NotARun)?;
        let id = real.file_name().unwrap_or_default().to_string_lossy().into_owned();
        Ok(Self { id, path: path.to_owned() })
    }

    /// The one that the folder is in, even if its `reports` is a link to another place.
    pub fn workspace(&self) -> Option<Workspace> {
        let (given, real) = (std::path::absolute(&self.path).ok()?, dunce::canonicalize(&self.path).ok()?);
        let above_reports =
            given.parent().filter(|parent| parent.ends_with("reports")).and_then(Path::parent);
        above_reports.into_iter().chain(real.ancestors()).find_map(|folder| Workspace::open(folder).ok())
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn id(&self) -> &str {
        &self.id
    }

    /// Never a link, since the desktop would open whatever it points to.
    pub fn report(&self) -> Option<PathBuf> {
        let names = self.has_manual_records().then_some(CHECKED_REPORT).into_iter().chain([REPORT]);
        names
            .map(|name| self.path.join(name))
            .find(|path| path.symlink_metadata().is_ok_and(|found| found.is_file()))
    }

    pub fn version(&self) -> Result<Version, StoredError> {
        match self.path.join(RESULTS).metadata() {
            Ok(found) if found.is_file() => {
                let stamp = |name| {
                    self.path.join(name).metadata().ok().map(|file| (file.len(), file.modified().ok()))
                };
                Ok(Version {
                    bytes: found.len(),
                    modified: found.modified().ok(),
                    others: [INFO, MANUAL].map(stamp),
                })
            }
            Err(error) if error.kind() != std::io::ErrorKind::NotFound => Err(error.into()),
            _ => Err(self.why_no_results()),
        }
    }

    fn why_no_results(&self) -> StoredError {
        match self.events() {
            Ok(_) => StoredError::Interrupted,
            Err(error) => error,
        }
    }

    /// Refused while the run is still writing them.
    fn events(&self) -> Result<File, StoredError> {
        let path = self.path.join(EVENTS);
        if !path.is_file() {
            let is_a_run = [LOG, INFO, REPORT].iter().any(|name| self.path.join(name).exists());
            return Err(if is_a_run { StoredError::NoResults } else { StoredError::NotARun });
        }
        let file = File::open(path).map_err(|_| StoredError::Interrupted)?;
        match file.try_lock_shared() {
            Err(TryLockError::WouldBlock) => Err(StoredError::UnderWay),
            _ => Ok(file),
        }
    }

    fn replay(&self) -> Result<RunRecord, StoredError> {
        runs::replay(&self.events()?).ok_or(StoredError::Interrupted)
    }

    /// From the results, or from the events of a run that crashed before it wrote them.
    fn scan(
        &self,
        is_wanted: &dyn Fn(usize) -> bool,
        take: &mut dyn FnMut(ScenarioResult),
    ) -> Result<(), StoredError> {
        let records = self.manual_records()?;
        let take = &mut |result| take(manual::apply(&records, result));
        match self.version() {
            Ok(_) => results::scan(&self.path, is_wanted, take),
            Err(StoredError::Interrupted) => {
                let scenarios = self.replay()?.scenarios.into_iter().enumerate();
                scenarios.filter(|(at, _)| is_wanted(*at)).for_each(|(_, result)| take(result));
                Ok(())
            }
            Err(error) => Err(error),
        }
    }

    /// The scenarios that ran, in their order.
    pub fn outline(&self) -> Result<Vec<ScenarioOutline>, StoredError> {
        let unchecked = self.version().ok().filter(|_| !self.has_manual_records());
        if let Some(outline) = unchecked.and_then(|now| results::outline(&self.path, now.bytes)) {
            return Ok(outline);
        }
        let mut scenarios = Vec::new();
        self.scan(&|_| true, &mut |result| scenarios.push((&result).into()))?;
        Ok(scenarios)
    }

    /// For a scenario with a table, its first row that failed, or else its first.
    pub fn result(&self, scenario: &str) -> Result<ScenarioResult, StoredError> {
        let missing = || StoredError::NoSuchScenario(scenario.to_owned());
        let outline = self.outline()?;
        let is_meant = |id: &str| id == scenario || split_case(id).0 == scenario;
        let meant = outline.iter().enumerate().filter(|(_, one)| is_meant(&one.id));
        let (position, _) = meant.min_by_key(|(_, one)| !one.status.is_failure()).ok_or_else(missing)?;
        let mut found = None;
        self.scan(&|at| at == position, &mut |result| found = Some(result))?;
        found.filter(|result| is_meant(&result.source_name)).ok_or_else(missing)
    }

    /// The whole run, in which the Java tool's passwords are not yet masked.
    pub fn record(&self, profiles: &[String]) -> Result<RunRecord, StoredError> {
        let mut scenarios = Vec::new();
        self.scan(&|_| true, &mut |result| scenarios.push(result))?;
        let Heading { mut info, finished_at } = self.heading(profiles)?;
        info.selected = info.selected.max(scenarios.len());
        Ok(RunRecord { id: self.id.clone(), info, finished_at, scenarios })
    }
}
