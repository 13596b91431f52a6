//! `idm.test.protection`, and the list of writes that a dry run and a confirmation show.

use idmtest_engine::diagnostic::error_summary;
use idmtest_engine::fixture::{self, Generator};
use idmtest_engine::load::Case;
use idmtest_engine::run::Write;
use idmtest_engine::suggest;
use idmtest_messages::{Message, msg};
use idmtest_settings::{Section, Settings, SettingsError};
use idmtest_workspace::Workspace;
use serde::Serialize;
use ts_rs::TS;

use crate::prepare::Prepared;
use crate::{Problem, RunRequest, Workbench};

const KEY: &str = "protection";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Protection {
    None,
    Confirm,
    ReadOnly,
}

#[derive(Debug)]
pub struct Rehearsal {
    pub protection: Protection,
    /// A run with it generates the same people.
    pub seed: u64,
    pub scenarios: Vec<ScenarioWrites>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct ScenarioWrites {
    pub scenario: String,
    pub writes: Vec<Write>,
    /// Why its file does not load.
    pub problem: Option<Message>,
}

/// A value that is not understood must not leave the lab unprotected, so it is an error. So is an empty one, and
/// a key that is misspelt or at the wrong level.
pub(crate) fn protection_in(settings: &Settings) -> Result<Protection, SettingsError> {
    let section = settings.section("idm.test");
    let is_meant =
        |name: &String| name.to_lowercase().starts_with("prot") && suggest::closest(name, [KEY]).is_some();
    if let Some(stray) = settings.sections_with(KEY).find(is_misplaced) {
        return Err(SettingsError(msg!("protection-misplaced", setting = stray.setting(KEY))));
    }
    match section.text(KEY)? {
        Some(text) => Protection::named(&text).ok_or_else(|| section.invalid(KEY, msg!("protection-wanted"))),
        None => match section.names().into_iter().find(is_meant) {
            Some(name) if !name.eq_ignore_ascii_case(KEY) => {
                Err(SettingsError(msg!("protection-misspelt", setting = section.setting(&name))))
            }
            Some(_) => Err(SettingsError(msg!("protection-without-value", setting = section.setting(KEY)))),
            None => Ok(Protection::None),
        },
    }
}

/// The value tells it from a key of that name which means something else.
fn is_misplaced(section: &Section) -> bool {
    let asked = section.text(KEY).ok().flatten().and_then(|text| Protection::named(&text));
    !section.path().eq_ignore_ascii_case("idm.test") && asked.is_some_and(|asked| asked != Protection::None)
}

impl Protection {
    fn named(text: &str) -> Option<Self> {
        match text.to_lowercase().replace(['-', '_', ' '], "").as_str() {
            "none" => Some(Self::None),
            "confirm" => Some(Self::Confirm),
            "readonly" => Some(Self::ReadOnly),
            _ => None,
        }
    }

    pub(crate) fn write_ban(self, settings: &Settings, request: &RunRequest) -> Option<Message> {
        let setting = || settings.section("idm.test").setting(KEY);
        match self {
            Self::ReadOnly => Some(msg!("protection-is-read-only", setting = setting())),
            Self::Confirm if !request.is_confirmed => {
                Some(msg!("protection-not-confirmed", setting = setting()))
            }
            Self::Confirm | Self::None => None,
        }
    }
}

pub(crate) fn unconfirmed(profile: &str) -> Problem {
    Problem::with_help(msg!("protection-unconfirmed", profile = profile), msg!("protection-how-to-confirm"))
}

/// Whether a run was refused only because no one has agreed to its writes.
pub fn wants_confirmation(problem: &Problem) -> bool {
    problem.message.key == unconfirmed("").message.key
}

impl Rehearsal {
    pub fn write_count(&self) -> usize {
        self.scenarios.iter().map(|scenario| scenario.writes.len()).sum()
    }
}

impl Workbench {
    /// Refuses what the run would refuse, and contacts nothing.
    pub async fn rehearse(&self, request: &RunRequest) -> Result<Rehearsal, Problem> {
        let workspace = Workspace::open(&request.workspace)?;
        let mut profile = self.profile(&workspace, &request.profile)?;
        let prepared = self.prepare(request, &workspace, &mut profile).await;
        let prepared = prepared.map_err(|problem| problem.masked(&profile.secrets))?;
        let (seed, (cases, _)) = (request.seed.unwrap_or_else(fixture::fresh_seed), prepared.cases(request)?);
        let scenarios =
            self.writes_of(&prepared, &workspace, &cases, prepared.generator(request, seed)).await;
        Ok(Rehearsal { protection: prepared.footing.protection, seed, scenarios })
    }

    /// Those that someone has yet to agree to.
    pub(crate) async fn writes_to_confirm(
        &self,
        request: &RunRequest,
        prepared: &Prepared,
        workspace: &Workspace,
        cases: &[Case<'_>],
        seed: u64,
    ) -> Vec<ScenarioWrites> {
        if prepared.footing.protection != Protection::Confirm || request.is_confirmed {
            return Vec::new();
        }
        let mut all = self.writes_of(prepared, workspace, cases, prepared.generator(request, seed)).await;
        all.retain(|scenario| !scenario.writes.is_empty());
        all
    }

    async fn writes_of(
        &self,
        prepared: &Prepared,
        workspace: &Workspace,
        cases: &[Case<'_>],
        generator: Generator,
    ) -> Vec<ScenarioWrites> {
        let runner = self.runner(&prepared.footing, &prepared.lab, workspace, generator);
        let mut all = Vec::new();
        for case in cases {
            let (_, writes) = runner.rehearse(case, &runner.generator).await;
            let problem = error_summary(&case.loaded.problems, &case.loaded.id, 1);
            all.push(ScenarioWrites { scenario: case.id.clone(), writes, problem });
        }
        all
    }
}
