//! A stored run whole, from any run folder, with nothing in it that may not be shown.

use std::path::{Path, PathBuf};

use idmtest_engine::mask::{self, Masker, Secrets};
use idmtest_engine::result::{RunInfo, RunRecord, ScenarioResult};
use idmtest_messages::msg;
use idmtest_workspace::stored::{StoredError, StoredFolder};
use idmtest_workspace::{Workspace, folder_of, is_own_file_of_run};
use serde_json::Value;

use crate::{Problem, Workbench};

/// The run folder that a command line means: by its path, by a file in it, or by its id in `workspace`.
pub fn find_run(named: &Path, workspace: &Path) -> Result<PathBuf, Problem> {
    let reports = workspace.strip_prefix(".").unwrap_or(workspace).join("reports");
    if named.is_dir() {
        Ok(named.to_owned())
    } else if named.is_file() && !is_copy_of_results(named) {
        Ok(folder_of(named).to_owned())
    } else if named.file_name().is_some() && reports.join(named).is_dir() {
        Ok(reports.join(named))
    } else {
        let newest = Workspace::open(workspace).ok().and_then(|workspace| super::last_run(&workspace));
        let help = match newest {
            Some(run) => msg!("export-newest-run", run = run.id),
            None => msg!("export-name-a-run"),
        };
        Err(Problem::with_help(msg!("export-no-such-run", path = named), help))
    }
}

/// To read the `results.json` beside a `before.json` would compare a run with itself, and find nothing worse.
fn is_copy_of_results(file: &Path) -> bool {
    let folder = folder_of(file);
    file.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("json"))
        && !file.file_name().is_some_and(|name| is_own_file_of_run(folder, name, folder))
}

impl Workbench {
    /// Ours or the Java tool's, in a workspace or copied elsewhere. A run that crashed, or that does not
    /// record its end, has no `finished_at`.
    pub fn stored_run(&self, folder: &Path) -> Result<RunRecord, Problem> {
        let unusable = |error: StoredError| {
            Problem::from(msg!("export-unusable-run", path = folder, problem = error.message()))
        };
        let stored = StoredFolder::at(folder).map_err(unusable)?;
        let workspace = stored.workspace();
        let profiles = workspace.as_ref().map(Workspace::profiles).unwrap_or_default();
        let mut run = stored.record(&profiles).map_err(unusable)?;
        if run.info.seed.is_none() || run.scenarios.iter().any(ScenarioResult::is_foreign) {
            let secrets = self.every_secret(workspace.as_ref(), &run.info.profiles);
            mask_info(&mut run.info, &secrets);
            run.scenarios.iter_mut().for_each(|result| result.mask_if_foreign(&self.catalog, &secrets));
        }
        Ok(run)
    }

    pub(crate) fn stored_result(
        &self,
        workspace: &Workspace,
        run: &str,
        scenario: &str,
    ) -> Result<ScenarioResult, Problem> {
        let folder = StoredFolder::named(workspace, run)?;
        let mut result = folder.result(scenario)?;
        if result.is_foreign() {
            let used = folder.heading(&workspace.profiles())?.info.profiles;
            result.mask_if_foreign(&self.catalog, &self.every_secret(Some(workspace), &used));
        }
        Ok(result)
    }
}

fn mask_info(info: &mut RunInfo, secrets: &Secrets) {
    let masker = Masker::new(secrets);
    for url in info.endpoints.values_mut() {
        if let Value::String(url) = url {
            *url = mask::url(url);
            masker.text(url);
        }
    }
    info.scenario_filter.iter_mut().for_each(|filter| masker.prose(filter));
}
