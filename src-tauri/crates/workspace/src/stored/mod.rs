//! Reading back the folders under `reports/`, ours and the Java tool's. Nothing here changes them.

mod results;

use std::fs::{self, File, TryLockError};
use std::path::{Component, Path, PathBuf};
use std::time::SystemTime;

use idmtest_engine::result::ScenarioResult;
use idmtest_messages::{Message, msg};
use jiff::Timestamp;
use jiff::tz::TimeZone;
pub use results::ScenarioOutline;
pub(crate) use results::write_outline;
use serde_json::{Map, Value};

use crate::Workspace;
use crate::runs::{EVENTS, INFO, REPORT, RESULTS};

/// The length of `yyyyMMdd-HHmmss`.
const STAMP: usize = 15;

#[derive(Debug, thiserror::Error)]
#[error("{}", self.message())]
pub enum StoredError {
    NoSuchRun(String),
    NoSuchScenario(String),
    UnderWay,
    Interrupted,
    NoResults,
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

/// What `run.json` says of a run, or else the name of its folder.
#[derive(Clone, Debug)]
pub struct Heading {
    pub started_at: Timestamp,
    pub finished_at: Option<Timestamp>,
    /// Empty if nothing tells.
    pub profile: String,
    pub selected: usize,
    pub endpoints: Map<String, Value>,
}

/// Changes whenever the results do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Version {
    bytes: u64,
    modified: Option<SystemTime>,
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

    pub fn id(&self) -> &str {
        &self.id
    }

    /// Never a link, since the desktop would open whatever it points to.
    pub fn report(&self) -> Option<PathBuf> {
        Some(self.path.join(REPORT)).filter(|path| path.symlink_metadata().is_ok_and(|found| found.is_file()))
    }

    pub fn version(&self) -> Result<Version, StoredError> {
        match self.path.join(RESULTS).metadata() {
            Ok(found) if found.is_file() => {
                Ok(Version { bytes: found.len(), modified: found.modified().ok() })
            }
            Err(error) if error.kind() != std::io::ErrorKind::NotFound => Err(error.into()),
            _ => Err(self.why_no_results()),
        }
    }

    fn why_no_results(&self) -> StoredError {
        let events = self.path.join(EVENTS);
        match events.is_file().then(|| File::open(events).map(|file| file.try_lock_shared())) {
            Some(Ok(Err(TryLockError::WouldBlock))) => StoredError::UnderWay,
            Some(_) => StoredError::Interrupted,
            None => StoredError::NoResults,
        }
    }

    /// `profiles` settles whether a name's last `-2` is part of the profile or marks a clash.
    pub fn heading(&self, profiles: &[String]) -> Heading {
        let stored: Value = results::read_json(&self.path.join(INFO)).unwrap_or_default();
        let time = |value: &Value| value.as_str()?.parse::<Timestamp>().ok();
        let modified = || Timestamp::try_from(self.path.metadata().ok()?.modified().ok()?).ok();
        let run = &stored["run"];
        Heading {
            started_at: time(&run["startedAt"])
                .or_else(|| self.time_in_name())
                .or_else(modified)
                .unwrap_or_default(),
            finished_at: time(&stored["finishedAt"]),
            profile: run["profiles"][0]
                .as_str()
                .or_else(|| self.profile_in_name(profiles))
                .unwrap_or_default()
                .to_owned(),
            selected: run["selected"].as_u64().and_then(|count| count.try_into().ok()).unwrap_or_default(),
            endpoints: run["endpoints"].as_object().cloned().unwrap_or_default(),
        }
    }

    fn time_in_name(&self) -> Option<Timestamp> {
        let local = jiff::civil::DateTime::strptime("%Y%m%d-%H%M%S", self.id.get(..STAMP)?).ok()?;
        Some(local.to_zoned_datetime(TimeZone::system()).ok()?.timestamp())
    }

    fn profile_in_name(&self, profiles: &[String]) -> Option<&str> {
        let rest = self.time_in_name().and(self.id.get(STAMP..))?.strip_prefix('-')?;
        match rest.rsplit_once('-') {
            Some((profile, clash))
                if clash.parse::<u32>().is_ok() && !profiles.iter().any(|known| known == rest) =>
            {
                Some(profile)
            }
            _ => Some(rest),
        }
    }

    /// The scenarios that ran, in their order.
    pub fn outline(&self) -> Result<Vec<ScenarioOutline>, StoredError> {
        results::outline(&self.path, self.version()?.bytes)
    }

    pub fn result(&self, scenario: &str) -> Result<ScenarioResult, StoredError> {
        let missing = || StoredError::NoSuchScenario(scenario.to_owned());
        let position =
            self.outline()?.iter().position(|outline| outline.id == scenario).ok_or_else(missing)?;
        let mut found = None;
        results::scan(&self.path, &|at| at == position, &mut |result| found = Some(result))?;
        found.filter(|result| result.source_name == scenario).ok_or_else(missing)
    }
}
