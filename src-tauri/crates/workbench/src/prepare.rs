//! All that is read and checked before a run. Nothing here contacts the lab.

use std::collections::{BTreeMap, BTreeSet};

use idmtest_connectors::Lab;
use idmtest_demo_lab::DemoLab;
use idmtest_engine::fixture::{self, Generator};
use idmtest_engine::load::{Case, Loaded};
use idmtest_engine::mask::{self, Masker, Secrets};
use idmtest_engine::plan::Plan;
use idmtest_engine::result::{Shard, Sharding};
use idmtest_engine::step::SystemKind;
use idmtest_messages::{Locale, Message, msg};
use idmtest_workspace::Workspace;
use rayon::prelude::*;
use serde::Serialize;
use serde_json::{Map, Value};
use ts_rs::TS;

use crate::footing::Footing;
use crate::profile::{Profile, locale_in, vars_in};
use crate::schedule::Schedule;
use crate::{Problem, RunRequest, ScenarioWrites, SystemRef, Workbench, demo};

pub(crate) struct Prepared {
    pub(crate) locale: Locale,
    pub(crate) footing: Footing,
    pub(crate) scenarios: Vec<Loaded>,
    pub(crate) lab: Lab,
    pub(crate) endpoints: Map<String, Value>,
    /// The labels of the systems that the run may use without checking their certificates.
    pub(crate) insecure: Vec<String>,
    /// It runs until this is dropped.
    pub(crate) demo_lab: Option<DemoLab>,
}

#[derive(Serialize, TS)]
pub(crate) struct RunPreview {
    scenarios: usize,
    /// The names of the commands that the run may start.
    commands: BTreeSet<String>,
    /// Those that the user must agree to first.
    writes: Vec<ScenarioWrites>,
    /// What agreeing gives back, so that the run makes the people who were listed.
    seed: u64,
}

impl Prepared {
    /// Those that this machine is to run, and what it knows of the other shards'.
    pub(crate) fn cases(&self, request: &RunRequest) -> Result<(Vec<Case<'_>>, Option<Sharding>), Problem> {
        let cases = request.selection.cases(&self.scenarios)?;
        let Some(part) = request.shard else { return Ok((cases, None)) };
        let sharding = Sharding { part, scenarios: cases.iter().map(|case| case.id.clone()).collect() };
        let is_ours = Schedule::of(&cases, &self.lab.folders).in_shard(part);
        let ours = cases.into_iter().zip(is_ours).filter_map(|(case, is_ours)| is_ours.then_some(case));
        Ok((ours.collect(), Some(sharding)))
    }

    pub(crate) fn generator(&self, request: &RunRequest, seed: u64) -> Generator {
        self.footing.generator(seed).in_shard(request.shard.unwrap_or(Shard::WHOLE))
    }
}

impl Workbench {
    pub(crate) async fn preview_run(&self, request: &RunRequest) -> Result<RunPreview, Problem> {
        let workspace = Workspace::open(&request.workspace)?;
        let mut profile = self.profile(&workspace, &request.profile)?;
        let prepared = self.prepare(request, &workspace, &mut profile).await;
        let prepared = prepared.map_err(|problem| problem.masked(&profile.secrets))?;
        let (seed, (cases, _)) = (fixture::fresh_seed(), prepared.cases(request)?);
        let writes = self.writes_to_confirm(request, &prepared, &workspace, &cases, seed).await;
        let needs =
            prepared.scenarios.iter().flat_map(|scenario| &scenario.plan).flat_map(|plan| plan.needs());
        let commands = needs.filter(|need| need.system == SystemKind::Command).filter_map(|need| need.name);
        Ok(RunPreview { scenarios: cases.len(), commands: commands.collect(), writes, seed })
    }

    pub(crate) async fn prepare(
        &self,
        request: &RunRequest,
        workspace: &Workspace,
        profile: &mut Profile,
    ) -> Result<Prepared, Problem> {
        profile.override_settings(request.overrides.clone());
        let locale = match request.locale {
            Some(locale) => locale,
            None => locale_in(&profile.settings)?.unwrap_or(request.fallback_locale),
        };
        let mut footing = Footing::of(profile, request)?;
        let ids = request.selection.ids(workspace)?;
        if request.profile == "test" {
            return Err(Problem::with_help(msg!("profile-named-test"), msg!("rename-test-profile")));
        }
        let demo_lab = demo::start_lab_if_asked(profile).await?;
        let vars = vars_in(&profile.settings);
        let loader = || self.loader(workspace, &profile.secrets, request.strict, vars.as_ref().ok());
        let scenarios: Vec<Loaded> = ids
            .par_iter()
            .map_init(loader, |loader, id| loader.load_file(id, &workspace.scenario_path(id)))
            .collect();
        // Like a connection, `vars` may lack a value for as long as nothing uses it.
        let is_read = scenarios.iter().flat_map(|scenario| &scenario.plan).any(Plan::reads_vars);
        footing.vars = if is_read { vars? } else { vars.unwrap_or_default() };
        if let Some(step) = request.pauses.after_step() {
            check_chosen_step(&scenarios, step)?;
        }
        let current_folder = request.current_folder.as_deref().unwrap_or(workspace.root());
        let lab = self.connections(workspace, profile, current_folder);
        let endpoints = check_needs(&lab, &scenarios, &profile.secrets)?;
        let mut plans = scenarios.iter().flat_map(|scenario| &scenario.plan);
        let may_use_any = plans.any(|plan| !plan.kinds_with_computed_names().is_empty());
        let mut insecure = lab.insecure();
        insecure.retain(|label| may_use_any || endpoints.contains_key(label));
        Ok(Prepared { locale, footing, scenarios, lab, endpoints, insecure, demo_lab })
    }
}

/// Whoever asks for part of a scenario must not get the whole of it. One that does not load fails as usual.
fn check_chosen_step(scenarios: &[Loaded], step: usize) -> Result<(), Message> {
    match scenarios {
        [Loaded { id, plan: Some(plan), .. }] if step >= plan.step_count() => {
            Err(msg!("pause-no-such-step", scenario = id, number = step.saturating_add(1)))
        }
        [_] => Ok(()),
        _ => Err(msg!("pause-needs-one-scenario")),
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
            Err(refusal) => refusals.push((refusal, scenario, need)),
        }
    }
    if let Some((refusal, scenario, need)) = refusals.into_iter().min_by_key(|(refusal, ..)| refusal.kind) {
        let system = Some(Box::new(SystemRef { kind: need.system, name: need.name }));
        return Err(Problem {
            system,
            ..Problem::with_help(refusal.message, msg!("used-by", scenario = scenario))
        });
    }
    let masked = |mut url: String| {
        masker.text(&mut url);
        mask::url(&url).into()
    };
    Ok(endpoints.into_iter().map(|endpoint| (endpoint.label, masked(endpoint.url))).collect())
}
