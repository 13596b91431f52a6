//! A whole run: what it was run against, and how it came out.

use idmtest_messages::{Locale, Message, msg};
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use ts_rs::TS;

use super::{Coverage, ScenarioResult, Sharding, Status, endpoint_label, join};

/// `run` in `run.json`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct RunInfo {
    pub runner: String,
    /// The start of 1970 if nothing records it; see [`Self::known_start`].
    #[ts(type = "string")]
    pub started_at: Timestamp,
    pub profiles: Vec<String>,
    pub scenario_filter: Option<String>,
    /// Each system used, by label, with its masked URL.
    #[ts(type = "Record<string, string>")]
    pub endpoints: Map<String, Value>,
    /// The labels of the systems whose certificate was not checked.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub insecure: Vec<String>,
    pub locale: Locale,
    /// Gives the same generated data when passed to another run. The Java tool stores none.
    pub seed: Option<u64>,
    /// How many scenarios were chosen; a stopped run records fewer.
    pub selected: usize,
    /// The ids of the chosen scenarios that the run never reached.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub not_run: Vec<String>,
    /// The version of idmtest that made the run.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub version: Option<String>,
    /// The account on the computer that started the run.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub operator: Option<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub details: ReportDetails,
    #[serde(default, skip_serializing_if = "is_default")]
    pub coverage: Coverage,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub shard: Option<Sharding>,
}

impl RunInfo {
    /// What every report must say if a certificate was not checked.
    pub fn insecure_notice(&self) -> Option<Message> {
        let systems = join(self.insecure.iter().map(|label| endpoint_label(label)), usize::MAX)?;
        Some(msg!("tls-insecure-run", systems = systems))
    }

    pub fn known_start(&self) -> Option<Timestamp> {
        Some(self.started_at).filter(|start| *start != Timestamp::UNIX_EPOCH)
    }
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// What `idm.test.report` puts at the head of a report.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
pub struct ReportDetails {
    pub client: Option<String>,
    pub project: Option<String>,
    pub author: Option<String>,
    /// The name of the logo's copy in the run's folder.
    pub logo: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct RunRecord {
    /// The name of the run's folder.
    pub id: String,
    pub info: RunInfo,
    /// `None` if the program died before the run ended, or the run does not record its end.
    pub finished_at: Option<Timestamp>,
    pub scenarios: Vec<ScenarioResult>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Totals {
    /// Those that ran.
    pub scenarios: usize,
    pub passed: usize,
    /// Findings and setup problems together.
    pub failed: usize,
    pub findings: usize,
    pub setup_problems: usize,
    pub stopped: usize,
    pub not_run: usize,
    /// Not among those that passed.
    #[serde(default)]
    pub not_applicable: usize,
    /// Of those that passed, the ones with a manual check whose outcome is not recorded.
    #[serde(default)]
    pub manual: usize,
    /// Cases of a NeoTL suite that needed something which did not pass.
    #[serde(default)]
    pub skipped: usize,
}

impl Totals {
    pub fn of(statuses: impl Iterator<Item = Status> + Clone, selected: usize) -> Self {
        let count = |wanted: fn(Status) -> bool| statuses.clone().filter(|status| wanted(*status)).count();
        let scenarios = count(|_| true);
        let findings = count(|status| status == Status::Finding);
        let setup_problems = count(|status| status == Status::SetupProblem);
        Self {
            scenarios,
            passed: count(|status| matches!(status, Status::Passed | Status::PassedManual)),
            failed: findings + setup_problems,
            findings,
            setup_problems,
            stopped: count(|status| status == Status::Stopped),
            not_run: selected.saturating_sub(scenarios),
            not_applicable: count(|status| status == Status::NotApplicable),
            skipped: count(|status| status == Status::Skipped),
            manual: count(|status| status == Status::PassedManual),
        }
    }

    pub fn all_passed(&self) -> bool {
        self.passed > 0 && self.passed + self.not_applicable == self.scenarios && self.not_run == 0
    }
}

impl RunRecord {
    /// From its start to its end, without the time that it spent paused.
    pub fn duration_millis(&self) -> Option<u64> {
        let whole =
            self.finished_at?.duration_since(self.info.started_at).as_millis().try_into().unwrap_or(0);
        Some(self.scenarios.iter().fold(whole, |left, scenario| left.saturating_sub(scenario.paused_millis)))
    }

    pub fn totals(&self) -> Totals {
        Totals::of(self.scenarios.iter().map(|result| result.status), self.info.selected)
    }
}
