//! What the stored runs tell: the list of them, and how each scenario has fared.

mod cache;
mod latest;
mod manual;
mod record;

use std::collections::BTreeMap;
use std::path::PathBuf;

pub(crate) use cache::History;
use cache::Summary;
use idmtest_engine::result::{Status, Totals, split_case};
use idmtest_messages::{Message, msg};
use idmtest_workspace::Workspace;
use idmtest_workspace::stored::{StoredError, StoredFolder};
use jiff::Timestamp;
pub(crate) use manual::ManualEntry;
pub use record::find_run;
use serde::Serialize;
use serde_json::{Map, Value};
use ts_rs::TS;

use crate::Problem;

const RECENT_RUNS: usize = 10;

/// One folder of `reports/`.
#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct StoredRun {
    pub id: String,
    #[ts(type = "string")]
    pub started_at: Timestamp,
    /// Without its pauses.
    pub duration_millis: Option<u64>,
    /// Without a recorded end, there may be scenarios that it never reached.
    pub has_end: bool,
    pub profile: String,
    pub totals: Totals,
    /// The scenario's name, if just one ran.
    pub only_scenario: Option<String>,
    /// Cleanup failed or was abandoned somewhere.
    pub data_may_remain: bool,
    /// Each system used, by label, with its masked URL.
    #[ts(type = "Record<string, string>")]
    pub endpoints: Map<String, Value>,
    pub report: Option<PathBuf>,
    /// Outcomes of manual checks were recorded after it ended.
    pub has_manual_records: bool,
    pub is_under_way: bool,
    /// Why there are no results to show; the totals are then zero.
    pub unreadable: Option<Message>,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct StoredScenario {
    pub id: String,
    pub name: String,
    pub status: Status,
    pub duration_millis: u64,
    pub may_leave_data: bool,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct PastRuns {
    /// Of every profile, newest first.
    pub runs: Vec<StoredRun>,
    /// Each scenario's newest outcome with the profile asked for. A stop is no outcome. The rows of a
    /// table count together, and those that failed also stand by themselves.
    pub outcomes: BTreeMap<String, Status>,
}

/// How a scenario came out in one run.
#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct PastOutcome {
    pub run: String,
    #[ts(type = "string")]
    pub started_at: Timestamp,
    pub status: Status,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ScenarioHistory {
    /// The last ten, newest first.
    pub recent: Vec<PastOutcome>,
    /// However long ago.
    pub last_passed: Option<PastOutcome>,
}

/// The newest run that has results. It reads no older one.
pub fn last_run(workspace: &Workspace) -> Option<StoredRun> {
    let profiles = workspace.profiles();
    let read = |folder: &StoredFolder| Summary::read(folder, &profiles, &mut Default::default()).run;
    StoredFolder::all(workspace).iter().map(read).find(|run| run.unreadable.is_none())
}

pub(crate) fn scenarios(workspace: &Workspace, run: &str) -> Result<Vec<StoredScenario>, Problem> {
    let outline = StoredFolder::named(workspace, run)?.outline()?.into_iter();
    Ok(outline
        .map(|scenario| StoredScenario {
            id: scenario.id,
            name: scenario.name,
            status: scenario.status,
            duration_millis: scenario.duration_millis,
            may_leave_data: scenario.may_leave_data,
        })
        .collect())
}

pub(crate) fn report(workspace: &Workspace, run: &str) -> Result<PathBuf, Problem> {
    Ok(StoredFolder::named(workspace, run)?.report().ok_or_else(|| msg!("history-no-report", run = run))?)
}

impl History {
    pub(crate) fn runs(&self, workspace: &Workspace, profile: Option<&str>) -> PastRuns {
        let summaries = self.summaries(workspace);
        let outcomes =
            latest::outcomes(summaries.iter().filter(|summary| Some(&*summary.run.profile) == profile));
        PastRuns { runs: summaries.iter().map(|summary| summary.run.clone()).collect(), outcomes }
    }

    pub(crate) fn of_scenario(
        &self,
        workspace: &Workspace,
        profile: &str,
        scenario: &str,
    ) -> ScenarioHistory {
        let summaries = self.summaries(workspace);
        let mut outcomes =
            summaries.iter().filter(|summary| summary.run.profile == profile).filter_map(|summary| {
                let own = summary
                    .outcomes
                    .iter()
                    .filter(|(id, ..)| &**id == scenario || split_case(id).0 == scenario);
                own.clone().next()?;
                Some(summary.outcome(Status::of_parts(own.map(|(_, status, _)| *status))))
            });
        let recent: Vec<_> = outcomes.by_ref().take(RECENT_RUNS).collect();
        let has_passed = |past: &PastOutcome| matches!(past.status, Status::Passed | Status::PassedManual);
        ScenarioHistory { last_passed: recent.iter().cloned().chain(outcomes).find(has_passed), recent }
    }
}

impl From<StoredError> for Problem {
    fn from(error: StoredError) -> Self {
        error.message().into()
    }
}
