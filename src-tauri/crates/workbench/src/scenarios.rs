//! Choosing scenarios and checking them, with no lab.

use std::path::PathBuf;

use idmtest_engine::diagnostic::Diagnostic;
use idmtest_engine::load::{Loaded, Loader};
use idmtest_engine::mask::{Masker, Secrets};
use idmtest_engine::suggest;
use idmtest_messages::{Message, msg};
use idmtest_workspace::{Glob, Keychain, Workspace};
use serde::Deserialize;
use ts_rs::TS;

use crate::{Problem, Workbench, report_details};

#[derive(Clone, Debug, Default, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Selection {
    #[default]
    All,
    Glob(String),
    Ids(Vec<String>),
}

#[derive(Clone, Debug)]
pub struct ValidateRequest {
    pub workspace: PathBuf,
    /// Only checked to exist.
    pub profile: Option<String>,
    pub selection: Selection,
    pub strict: bool,
}

#[derive(Clone, Debug)]
pub struct Validation {
    pub scenarios: Vec<CheckedScenario>,
    /// About the requirements, which belong to no one file.
    pub warnings: Vec<Message>,
}

#[derive(Clone, Debug)]
pub struct CheckedScenario {
    pub id: String,
    /// `None` if the file does not load.
    pub name: Option<String>,
    pub description: Option<String>,
    pub valid: bool,
    pub problems: Vec<Diagnostic>,
}

impl Selection {
    pub(crate) fn describe(&self) -> Option<String> {
        match self {
            Self::All => None,
            Self::Glob(glob) => Some(glob.clone()),
            Self::Ids(ids) => Some(ids.join(", ")),
        }
    }

    /// At least one id, in the order in which they run.
    pub(crate) fn ids(&self, workspace: &Workspace) -> Result<Vec<String>, Problem> {
        let all = workspace.scenario_ids()?;
        let matching = |glob: &str| -> Result<Vec<String>, Problem> {
            let glob = Glob::new(glob)?;
            Ok(all.iter().filter(|id| glob.matches(id)).cloned().collect())
        };
        let chosen = match self {
            Self::All => all.clone(),
            Self::Ids(ids) => all.iter().filter(|id| ids.contains(id)).cloned().collect(),
            Self::Glob(glob) => match matching(glob)? {
                // A shell completes the name to the file's whole path.
                none if none.is_empty() => {
                    let path = glob.replace('\\', "/");
                    let id = path.trim_start_matches("./").trim_start_matches("scenarios/");
                    all.iter().filter(|known| *known == id).cloned().collect()
                }
                some => some,
            },
        };
        match self.describe() {
            _ if !chosen.is_empty() => Ok(chosen),
            Some(glob) if !all.is_empty() => {
                let folder = format!("{}/", glob.trim_end_matches('/'));
                let help = if all.iter().any(|id| id.starts_with(&folder)) {
                    msg!("did-you-mean", name = folder + "**")
                } else {
                    suggest::advice(
                        &glob,
                        all.iter().map(|id| id.rsplit_once('.').map_or(id.as_str(), |(stem, _)| stem)),
                    )
                };
                Err(Problem::with_help(msg!("no-scenario-matches", glob = glob), help))
            }
            _ => Err(Problem::with_help(msg!("no-scenarios"), msg!("add-a-scenario"))),
        }
    }
}

impl Workbench {
    pub fn validate(&self, request: &ValidateRequest) -> Result<Validation, Problem> {
        let workspace = Workspace::open(&request.workspace)?;
        if let Some(profile) = &request.profile {
            workspace.settings_files(profile)?;
        }
        let ids = request.selection.ids(&workspace)?;
        let mut validation =
            self.check(&workspace, &ids, request.strict, &self.every_secret(Some(&workspace), &[]));
        // The keychain may prompt, so it is asked only if it holds something and a line is to be quoted.
        let mut quoting: Vec<_> =
            validation.scenarios.iter_mut().filter(|checked| !checked.problems.is_empty()).collect();
        let mut stored = workspace.profiles();
        stored.retain(|name| request.profile.as_ref().is_none_or(|chosen| chosen.eq_ignore_ascii_case(name)));
        stored.retain(|name| !quoting.is_empty() && !Keychain::new(&workspace, name).names().is_empty());
        if !stored.is_empty() {
            let secrets = self.every_secret(Some(&workspace), &stored);
            let ids: Vec<_> = quoting.iter().map(|checked| checked.id.clone()).collect();
            let again = self.check(&workspace, &ids, request.strict, &secrets).scenarios;
            quoting.iter_mut().zip(again).for_each(|(checked, again)| **checked = again);
        }
        Ok(validation)
    }

    fn check(&self, workspace: &Workspace, ids: &[String], strict: bool, secrets: &Secrets) -> Validation {
        let masker = Masker::new(secrets);
        let masked = |mut text: String| {
            masker.prose(&mut text);
            text
        };
        let checked = |Loaded { id, plan, problems, .. }| {
            let (name, description) = plan.map(|plan| (plan.name, plan.description)).unzip();
            CheckedScenario {
                id,
                valid: name.is_some(),
                name: name.map(masked),
                description: description.flatten().map(masked),
                problems,
            }
        };
        let mut claims = Vec::new();
        let loaded = self.load(workspace, ids, secrets, strict);
        let scenarios =
            loaded.inspect(|scenario| claims.push(scenario.requirements.clone())).map(checked).collect();
        let claims = ids.iter().zip(&claims).map(|(id, requirements)| (&**id, &**requirements));
        let coverage = report_details::coverage(workspace, claims, secrets);
        Validation { scenarios, warnings: report_details::coverage_warnings(&coverage).collect() }
    }

    pub(crate) fn load<'a>(
        &'a self,
        workspace: &'a Workspace,
        ids: &'a [String],
        secrets: &'a Secrets,
        strict: bool,
    ) -> impl Iterator<Item = Loaded> + 'a {
        let loader =
            Loader { steps: self.catalog.declarations(), scripts: self.scripts.as_ref(), secrets, strict };
        ids.iter().map(move |id| loader.load_file(id, &workspace.scenario_path(id)))
    }
}
