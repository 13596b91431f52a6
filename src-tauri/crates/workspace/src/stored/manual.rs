//! `manual.json`: the outcomes of manual checks, in the order in which they were recorded. The latest for a step counts.

use idmtest_engine::result::{ManualVerdict, ScenarioResult};
use serde::{Deserialize, Serialize};

use super::{StoredError, StoredFolder, results};
use crate::runs::{CHECKED_REPORT, MANUAL};
use crate::{WorkspaceError, atomic};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ManualRecord {
    pub scenario: String,
    /// Its position in `steps`, then in each list of `children`.
    pub step: Vec<usize>,
    #[serde(flatten)]
    pub verdict: ManualVerdict,
}

pub(super) fn apply(records: &[ManualRecord], mut result: ScenarioResult) -> ScenarioResult {
    for record in records {
        if record.scenario == result.source_name {
            result.record_verdict(&record.step, &record.verdict);
        }
    }
    result
}

impl StoredFolder {
    pub fn has_manual_records(&self) -> bool {
        self.path.join(MANUAL).exists()
    }

    /// A damaged file is an error, since it may hold a failure.
    pub fn manual_records(&self) -> Result<Vec<ManualRecord>, StoredError> {
        if !self.has_manual_records() {
            return Ok(Vec::new());
        }
        let bytes = results::read(&self.path.join(MANUAL))?;
        serde_json::from_slice(results::without_mark(&bytes)).map_err(|_| StoredError::DamagedManual)
    }

    pub fn write_manual_records(&self, records: &[ManualRecord]) -> Result<(), WorkspaceError> {
        atomic::write_json(&self.path.join(MANUAL), &records)
    }

    /// The run's own report stays as it was.
    pub fn write_checked_report(&self, html: &str) -> Result<(), WorkspaceError> {
        atomic::write(&self.path.join(CHECKED_REPORT), |file| file.write_all(html.as_bytes()))
    }
}
