//! A run: the scenarios one after another, and the folder that it leaves.

use std::path::PathBuf;
use std::sync::Arc;

use idmtest_engine::event::Event;
use idmtest_engine::fixture::{self, Generator};
use idmtest_engine::result::{RunInfo, Totals};
use idmtest_engine::run::{Pauses, Runner, Stop, Suites};
use idmtest_messages::{Locale, msg};
use idmtest_workspace::{RunFolder, Workspace};
use serde::Serialize;
use ts_rs::TS;

use crate::journal::{self, Journal};
use crate::prepare::Prepared;
use crate::profile::Profile;
use crate::report_details::{self, Letterhead};
use crate::{Problem, Selection, Workbench};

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
        let Prepared {
            locale,
            waits,
            vars,
            time_zone,
            patterns,
            scenarios,
            lab,
            endpoints,
            insecure,
            demo_lab: _demo_lab,
        } = self.prepare(request, workspace, &mut profile).await?;
        let cases = request.selection.cases(&scenarios)?;
        let ids: Vec<_> = cases.iter().map(|case| case.id.clone()).collect();

        let Letterhead { details, logo, mut warnings } = profile.letterhead(workspace);
        let claims = cases.iter().map(|case| (&*case.id, &*case.loaded.requirements));
        let coverage = report_details::coverage(workspace, claims, &profile.secrets);
        warnings.extend(report_details::coverage_warnings(&coverage));
        warnings.extend(journal::rebuild_crashed_runs(workspace));
        warnings.extend(profile.warnings);
        warnings.extend(workspace.git_tracks_secrets().then(|| msg!("secrets-in-git")));
        let started = jiff::ZonedDateTime::now();
        let folder = RunFolder::create(workspace, &request.profile, &started)?;
        if let Some(logo) = logo {
            folder.keep(&logo.file_name(), &logo.bytes)?;
        }
        let seed = request.seed.unwrap_or_else(fixture::fresh_seed);
        let info = RunInfo {
            runner: "Workspace".into(),
            started_at: started.timestamp(),
            profiles: vec![request.profile.clone()],
            scenario_filter: request.selection.describe(),
            endpoints,
            insecure,
            locale,
            seed: Some(seed),
            selected: ids.len(),
            not_run: Vec::new(),
            version: Some(env!("CARGO_PKG_VERSION").into()),
            // Not the full name, for which Windows waits on a domain controller.
            operator: whoami::username().ok(),
            details,
            coverage,
        };
        warnings.extend(info.insecure_notice());
        let generator = Generator::new(seed).with_patterns(patterns);
        let start = Event::RunStarted { run: folder.id().to_owned(), info: Box::new(info), scenarios: ids };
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
            vars,
            time_zone,
            files: workspace,
            suites: Suites::against(&lab),
            stop: stop.clone(),
            pauses: request.pauses.clone(),
            emit: &|event| journal.record(event),
            mask_again: &|masker| journal.mask_again(masker),
        };
        for case in cases {
            // Steps that never wait on anything would otherwise keep a stop from being heard.
            tokio::task::yield_now().await;
            if stop.is_requested() {
                break;
            }
            runner.run(&case).await;
        }
        lab.targets
            .log_out()
            .await
            .into_iter()
            .for_each(|message| journal.record(Event::Warning { message }));
        let summary = journal.finish();
        lab.close().await;
        summary
    }
}
