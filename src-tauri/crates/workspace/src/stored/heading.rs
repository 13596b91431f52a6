//! What a run was made against, and when: from `run.json`, else its events, else its folder's name.

use idmtest_engine::result::{RunInfo, stored_instant};
use jiff::Timestamp;
use jiff::tz::TimeZone;
use serde::Deserialize;
use serde_json::{Map, Value};

use super::{StoredError, StoredFolder, results};
use crate::runs::INFO;

/// The length of `yyyyMMdd-HHmmss`.
const STAMP: usize = 15;

#[derive(Clone, Debug)]
pub struct Heading {
    pub info: RunInfo,
    pub finished_at: Option<Timestamp>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct InfoFile {
    run: Map<String, Value>,
    #[serde(default)]
    finished_at: Value,
}

impl Heading {
    fn parse(bytes: &[u8]) -> Option<Self> {
        let InfoFile { run, finished_at } = serde_json::from_slice(results::without_mark(bytes)).ok()?;
        let finished_at = if finished_at.is_null() { None } else { Some(stored_instant(&finished_at)?) };
        Some(Self { info: RunInfo::from_stored(run)?, finished_at })
    }
}

impl StoredFolder {
    /// `profiles` settles whether a name's last `-2` is part of the profile or marks a clash.
    pub fn heading(&self, profiles: &[String]) -> Result<Heading, StoredError> {
        let file = self.path.join(INFO);
        if file.is_file() {
            let heading = results::read(&file).ok().and_then(|bytes| Heading::parse(&bytes));
            return heading.ok_or(StoredError::DamagedInfo);
        }
        Ok(match self.replay() {
            Ok(run) => Heading { info: run.info, finished_at: run.finished_at },
            Err(_) => self.heading_in_name(profiles),
        })
    }

    pub fn heading_in_name(&self, profiles: &[String]) -> Heading {
        let profile = self.profile_in_name(profiles).map(str::to_owned);
        Heading { info: RunInfo::bare(self.time_in_name(), profile), finished_at: None }
    }

    /// For placing a run in a list, when nothing tells its start.
    pub fn modified(&self) -> Option<Timestamp> {
        Timestamp::try_from(self.path.metadata().ok()?.modified().ok()?).ok()
    }

    pub(super) fn time_in_name(&self) -> Option<Timestamp> {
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
}
