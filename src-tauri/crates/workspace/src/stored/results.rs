//! `results.json` a scenario at a time, and `outline.json`, which spares most readers from opening it.

use std::fmt;
use std::fs::File;
use std::io::Read;
use std::path::Path;

use idmtest_engine::result::{ScenarioResult, Status};
use serde::de::{self, IgnoredAny, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};

use super::StoredError;
use crate::runs::{OUTLINE, RESULTS};
use crate::{WorkspaceError, atomic};

const MAX_MEGABYTES: u64 = 512;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct ScenarioOutline {
    pub id: String,
    pub name: String,
    pub status: Status,
    pub duration_millis: u64,
    pub paused_millis: u64,
    pub may_leave_data: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub case_count: Option<usize>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Outline {
    /// The size of the results that it was made from. With any other, they are read instead.
    results_bytes: u64,
    scenarios: Vec<ScenarioOutline>,
}

impl From<&ScenarioResult> for ScenarioOutline {
    fn from(result: &ScenarioResult) -> Self {
        Self {
            id: result.source_name.clone(),
            name: result.name.clone(),
            status: result.status,
            duration_millis: result.duration_millis,
            paused_millis: result.paused_millis,
            may_leave_data: result.may_leave_data() || result.was_interrupted(),
            case_count: result.case_count,
        }
    }
}

pub(crate) fn write_outline(folder: &Path, results: &[ScenarioResult]) -> Result<(), WorkspaceError> {
    let results_bytes = folder.join(RESULTS).metadata().map_err(WorkspaceError::reading(folder))?.len();
    let outline = Outline { results_bytes, scenarios: results.iter().map(Into::into).collect() };
    atomic::write(&folder.join(OUTLINE), |file| Ok(serde_json::to_writer(file, &outline)?))
}

/// `None` unless one is stored for results of this size.
pub(super) fn outline(folder: &Path, results_bytes: u64) -> Option<Vec<ScenarioOutline>> {
    let path = Some(folder.join(OUTLINE)).filter(|path| path.is_file())?;
    let outline: Outline = serde_json::from_slice(&read(&path).ok()?).ok()?;
    (outline.results_bytes == results_bytes).then_some(outline.scenarios)
}

/// Gives `take` the scenarios at the wanted positions, and builds none of the others.
pub(super) fn scan(
    folder: &Path,
    is_wanted: &dyn Fn(usize) -> bool,
    take: &mut dyn FnMut(ScenarioResult),
) -> Result<(), StoredError> {
    let bytes = read(&folder.join(RESULTS))?;
    let mut json = serde_json::Deserializer::from_slice(without_mark(&bytes));
    let scanned = json.deserialize_seq(Scan { is_wanted, take }).and_then(|()| json.end());
    scanned.map_err(|error| match error.is_eof() {
        true if without_mark(&bytes).trim_ascii().is_empty() => StoredError::Empty,
        true => StoredError::CutShort,
        false => StoredError::Malformed { line: error.line().max(1) },
    })
}

struct Scan<'a> {
    is_wanted: &'a dyn Fn(usize) -> bool,
    take: &'a mut dyn FnMut(ScenarioResult),
}

impl<'de> Visitor<'de> for Scan<'_> {
    type Value = ();

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("a list of scenarios")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<(), A::Error> {
        for position in 0.. {
            if (self.is_wanted)(position) {
                let Some(stored) = list.next_element()? else { break };
                (self.take)(ScenarioResult::from_stored(stored).map_err(de::Error::custom)?);
            } else if list.next_element::<IgnoredAny>()?.is_none() {
                break;
            }
        }
        Ok(())
    }
}

pub(super) fn read(path: &Path) -> Result<Vec<u8>, StoredError> {
    let mut file = File::open(path)?;
    if file.metadata()?.len() > MAX_MEGABYTES << 20 {
        return Err(StoredError::TooLarge { megabytes: MAX_MEGABYTES });
    }
    let mut bytes = Vec::new();
    file.read_to_end(&mut bytes)?;
    Ok(bytes)
}

pub(super) fn without_mark(bytes: &[u8]) -> &[u8] {
    bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes)
}
