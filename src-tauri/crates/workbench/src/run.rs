//! A run: the refusals before it, the scenarios one after another, and the folder that it leaves.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;

use idmtest_connectors::{Lab, Surroundings};
use idmtest_engine::event::Event;
use idmtest_engine::fixture::{self, Generator};
use idmtest_engine::load::Loaded;
use idmtest_engine::mask::{self, Masker, Secrets};
use idmtest_engine::result::{RunInfo, Totals};
use idmtest_engine::run::{Runner, Stop};
use idmtest_messages::{Locale, msg};
use idmtest_workspace::{RunFolder, Workspace};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use ts_rs::TS;

use crate::journal::{self, Journal};
use crate::profile::Profile;
use crate::{Problem, Selection, Workbench, demo};

#[derive(Clone, Debug, Default, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct RunRequest {
    pub workspace: PathBuf,
    pub profile: String,
    pub selection: Selection,
    /// Warnings at load are errors.
    #[serde(skip)]
    pub strict: bool,
    #[serde(skip)]
    pub seed: Option<u64>,
    /// Outranks the profile's.
    #[serde(skip)]
    pub locale: Option<Locale>,
    /// Where relative paths in the settings start; the workspace if `None`.
    #[serde(skip)]
    pub current_folder: Option<PathBuf>,
    /// Dotted keys with values that outrank every other layer.
    #[serde(skip)]
    pub overrides: Vec<(String, String)>,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct RunSummary {
    pub run: String,
    pub report: PathBuf,
    pub totals: Totals,
    /// Cleanup failed or was abandoned somewhere.
    pub data_may_remain: bool,
}

impl Workbench {
    /// Runs the chosen scenarios, telling `listener` of every event. An error means that nothing ran, or
    /// that the results could not be stored.
    pub async fn run(
        &self,
        request: &RunRequest,
        stop: &Stop,
        listener: impl Fn(&Event) + Send + Sync,
    ) -> Result<RunSummary, Problem> {
        let workspace = Workspace::open(&request.workspace)?;
        let profile = self.profile(&workspace, &request.profile)?;
        let secrets = profile.secrets.clone();
        self.run_profile(request, &workspace, profile, stop, &listener)
            .await
            .map_err(|problem| problem.masked(&secrets))
    }

    async fn run_profile(
        &self,
        request: &RunRequest,
        workspace: &Workspace,
        mut profile: Profile,
        stop: &Stop,
        listener: &(dyn Fn(&Event) + Sync),
    ) -> Result<RunSummary, Problem> {
        profile.override_settings(request.overrides.clone());
        let locale = request.locale.map_or_else(|| profile.locale(), Ok)?;
        let waits = profile.waits()?;
        let ids = request.selection.ids(workspace)?;
        if request.profile == "test" {
            return Err(Problem::with_help(msg!("profile-named-test"), msg!("rename-test-profile")));
        }
        let _demo_lab = demo::start_lab_if_asked(&mut profile).await?;
        let scenarios: Vec<Loaded> = self.load(workspace, &ids, &profile.secrets, request.strict).collect();
        let lab = Lab::new(&Surroundings {
            settings: profile.settings.clone(),
            secrets: profile.secrets.clone(),
            workspace: workspace.root().to_owned(),
            current_folder: request.current_folder.clone().unwrap_or_else(|| workspace.root().to_owned()),
            approvals: profile.approvals.hashes(),
        });
        let endpoints = check_needs(&lab, &scenarios, &profile.secrets)?;

        let mut warnings = journal::rebuild_crashed_runs(workspace);
        warnings.extend(profile.warnings);
        warnings.extend(workspace.git_tracks_secrets().then(|| msg!("secrets-in-git")));
        warnings.extend((locale != Locale::English).then(|| msg!("only-english")));
        let started = jiff::ZonedDateTime::now();
        let folder = RunFolder::create(workspace, &request.profile, &started)?;
        let info = RunInfo {
            runner: "Workspace".into(),
            started_at: started.timestamp(),
            profiles: vec![request.profile.clone()],
            scenario_filter: request.selection.describe(),
            endpoints,
            locale,
            seed: request.seed.unwrap_or_else(fixture::fresh_seed),
            selected: ids.len(),
        };
        let generator = Generator::new(info.seed);
        let start = Event::RunStarted { run: folder.id().to_owned(), info, scenarios: ids };
        let journal = Journal::new(folder, stop, listener);
        journal.record(start);
        warnings.into_iter().for_each(|message| journal.record(Event::Warning { message }));

        let runner = Runner {
            catalog: &self.catalog,
            lab: &lab,
            scripts: Arc::clone(&self.scripts),
            secrets: profile.secrets,
            generator,
            waits,
            stop: stop.clone(),
            emit: &|event| journal.record(event),
        };
        for scenario in scenarios {
            // Steps that never wait on anything would otherwise keep a stop from being heard.
            tokio::task::yield_now().await;
            if stop.is_requested() {
                break;
            }
            runner.run(&scenario).await;
        }
        let summary = journal.finish();
        lab.close().await;
        summary
    }
}

/// Refuses the run over the first system that the settings cannot serve, or names them all for `run.json`.
fn check_needs(lab: &Lab, scenarios: &[Loaded], secrets: &Secrets) -> Result<Map<String, Value>, Problem> {
    let mut first_users = BTreeMap::new();
    for scenario in scenarios {
        for need in scenario.plan.iter().flat_map(|plan| plan.needs()) {
            first_users.entry(need).or_insert(&scenario.id);
        }
    }
    let masker = Masker::new(secrets);
    let mut endpoints = Vec::new();
    let mut refusals = Vec::new();
    for (need, scenario) in first_users {
        match lab.check(&need) {
            Ok(endpoint) => endpoints.extend(endpoint),
            Err(refusal) => refusals.push((refusal, scenario)),
        }
    }
    if let Some((refusal, scenario)) = refusals.into_iter().min_by_key(|(refusal, _)| refusal.kind) {
        return Err(Problem::with_help(refusal.message, msg!("used-by", scenario = scenario)));
    }
    let masked = |mut url: String| {
        masker.text(&mut url);
        mask::url(&url).into()
    };
    Ok(endpoints.into_iter().map(|endpoint| (endpoint.label, masked(endpoint.url))).collect())
}
