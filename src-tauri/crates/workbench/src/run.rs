//! A run: its scenarios, and the folder that it leaves.

use std::path::PathBuf;

use idmtest_engine::event::Event;
use idmtest_engine::fixture;
use idmtest_engine::result::{RunInfo, Shard, Totals};
use idmtest_engine::run::{Care, Pauses, Runner, Stop};
use idmtest_messages::{Locale, msg};
use idmtest_workspace::{Heading, JournalFile, RunFolder, Workspace};
use serde::Serialize;
use ts_rs::TS;

use crate::prepare::Prepared;
use crate::profile::Profile;
use crate::recording::Recording;
use crate::report_details::{self, Letterhead};
use crate::schedule::Schedule;
use crate::{Problem, Selection, Workbench, leftovers, protection, write_up};

pub const MAX_JOBS: usize = 1000;

#[derive(Clone, Debug, Default)]
pub struct RunRequest {
    pub workspace: PathBuf,
    pub profile: String,
    pub selection: Selection,
    /// Warnings at load are errors.
    pub strict: bool,
    pub seed: Option<u64>,
    /// Outranks the profile's.
    pub locale: Option<Locale>,
    /// For a profile that sets none.
    pub fallback_locale: Locale,
    /// Where relative paths in the settings start; the workspace if `None`.
    pub current_folder: Option<PathBuf>,
    /// Dotted keys with values that outrank every other layer.
    pub overrides: Vec<(String, String)>,
    pub pauses: Pauses,
    /// How many scenarios may run at a time; 0 counts as 1.
    pub jobs: usize,
    pub shard: Option<Shard>,
    /// Someone has agreed to the writes, as `protection: confirm` demands.
    pub is_confirmed: bool,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct RunSummary {
    pub run: String,
    pub report: PathBuf,
    pub totals: Totals,
    /// Cleanup failed or was abandoned somewhere.
    pub data_may_remain: bool,
    /// The journal holds some that can be tried again.
    pub is_cleanup_owed: bool,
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
        let profile = self.profile_unless_stopped(&workspace, &request.profile, stop).await?;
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
        let prepared = self.prepare(request, workspace, &mut profile).await?;
        let Prepared { locale, footing, lab, endpoints, insecure, demo_lab, .. } = &prepared;
        let systems = profile.systems();
        let (cases, shard) = prepared.cases(request)?;
        let seed = request.seed.unwrap_or_else(fixture::fresh_seed);
        if !self.writes_to_confirm(request, &prepared, workspace, &cases, seed).await.is_empty() {
            return Err(protection::unconfirmed(&request.profile));
        }
        let ids: Vec<_> = cases.iter().map(|case| case.id.clone()).collect();

        let Letterhead { details, logo, mut warnings } = profile.letterhead(workspace);
        let claims = cases.iter().map(|case| (&*case.id, &*case.loaded.requirements));
        let coverage = report_details::coverage(workspace, claims, &profile.secrets);
        warnings.extend(report_details::coverage_warnings(&coverage));
        warnings.extend(write_up::rebuild_crashed_runs(workspace));
        warnings.extend(leftovers::notice(workspace, &request.profile));
        warnings.extend(profile.warnings);
        warnings.extend(workspace.git_tracks_secrets().then(|| msg!("secrets-in-git")));
        let started = jiff::ZonedDateTime::now();
        let folder = RunFolder::create(workspace, &request.profile, &started)?;
        if let Some(logo) = logo {
            folder.keep(&logo.file_name(), &logo.bytes)?;
        }
        let info = RunInfo {
            runner: "Workspace".into(),
            started_at: started.timestamp(),
            profiles: vec![request.profile.clone()],
            scenario_filter: request.selection.describe(),
            endpoints: endpoints.clone(),
            insecure: insecure.clone(),
            locale: *locale,
            seed: Some(seed),
            selected: ids.len(),
            not_run: Vec::new(),
            version: Some(env!("CARGO_PKG_VERSION").into()),
            // Not the full name, for which Windows waits on a domain controller.
            operator: whoami::username().ok(),
            details,
            coverage,
            shard,
        };
        warnings.extend(info.insecure_notice());
        let current_folder = request.current_folder.as_deref().unwrap_or(workspace.root());
        let heading = Heading::new(folder.id(), &request.profile, current_folder, systems);
        // The demo lab ends with the run, and all that is in it.
        let journal = demo_lab.is_none().then(|| JournalFile::new(workspace, heading));

        let start = Event::RunStarted { run: folder.id().to_owned(), info: Box::new(info), scenarios: ids };
        let recording = Recording::new(folder, stop, listener)?;
        let warn = |message| recording.record(Event::Warning { message });
        recording.record(start);
        warnings.into_iter().for_each(warn);

        let plain = self.runner(footing, lab, workspace, prepared.generator(request, seed));
        let runner = Runner {
            care: Care { journal: journal.as_ref().map(|file| file as _), ..plain.care.clone() },
            stop: stop.clone(),
            pauses: request.pauses.clone(),
            emit: &|event| recording.queue(event),
            mask_again: &|scenario, masker| recording.mask_again(scenario, masker),
            ..plain
        };
        // A pause is for looking at the lab, which must then stand still.
        let jobs = if request.pauses.are_any() { 1 } else { request.jobs.clamp(1, MAX_JOBS) };
        let schedule = Schedule::of(&cases, &lab.folders);
        recording.beside(schedule.run(jobs, stop, |place| runner.run(&cases[place]))).await;
        lab.targets.log_out().await.into_iter().for_each(warn);

        let is_cleanup_owed = journal.as_ref().is_some_and(JournalFile::owes_anything);
        let finished_at = jiff::Timestamp::now();
        lab.close().await;
        recording.finish(finished_at).map(|summary| RunSummary { is_cleanup_owed, ..summary })
    }
}
