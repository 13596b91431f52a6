//! Checking scenarios, with no lab.

use std::collections::HashSet;
use std::path::PathBuf;

use idmtest_engine::diagnostic::Diagnostic;
use idmtest_engine::load::{Library, Loaded, Loader};
use idmtest_engine::mask::{Masker, Secrets};
use idmtest_engine::plan::{Plan, TestCase};
use idmtest_engine::result::case_id;
use idmtest_messages::Message;
use idmtest_workspace::{Keychain, Workspace};
use serde::Serialize;
use serde_json::Value;
use ts_rs::TS;

use crate::profile::vars_in;
use crate::{Problem, Selection, Workbench, report_details};

#[derive(Clone, Debug)]
pub struct ValidateRequest {
    pub workspace: PathBuf,
    /// It must exist, and references to its `vars` are checked.
    pub profile: Option<String>,
    pub selection: Selection,
    pub strict: bool,
}

#[derive(Clone, Debug)]
pub struct Validation {
    pub scenarios: Vec<CheckedScenario>,
    /// About the requirements or the profile, which belong to no one scenario.
    pub warnings: Vec<Message>,
}

#[derive(Clone, Debug)]
pub struct CheckedScenario {
    pub id: String,
    /// `None` if the file does not load.
    pub name: Option<String>,
    pub description: Option<String>,
    pub valid: bool,
    pub tags: Vec<String>,
    pub requirements: Vec<String>,
    /// The rows of its table.
    pub cases: Option<usize>,
    /// Those of a NeoTL suite.
    pub test_cases: Vec<ListedCase>,
    pub problems: Vec<Diagnostic>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct ListedCase {
    /// As in the results: `file#case`.
    pub id: String,
    pub name: String,
    /// In the workspace.
    pub file: String,
    pub line: usize,
}

impl ListedCase {
    pub(crate) fn all_in(id: &str, plan: Option<&Plan>, masker: &Masker) -> Vec<Self> {
        let listed = |case: &TestCase| {
            let mut name = case.name.clone();
            masker.prose(&mut name);
            Self { id: case_id(id, Some(&case.id)), name, file: case.file.clone(), line: *case.lines.start() }
        };
        plan.into_iter().flat_map(Plan::test_cases).map(listed).collect()
    }
}

impl Workbench {
    pub fn validate(&self, request: &ValidateRequest) -> Result<Validation, Problem> {
        let workspace = Workspace::open(&request.workspace)?;
        if let Some(profile) = &request.profile {
            workspace.settings_files(profile)?;
        }
        let ids = request.selection.ids(&workspace)?;
        let settings = request.profile.as_ref().map(|name| self.settings(&workspace, name));
        // A `${NAME}` may have its value only where the run will be.
        let vars = settings.as_ref().and_then(|settings| vars_in(settings.as_ref().ok()?).ok());
        let check =
            |ids: &[String], secrets: &Secrets| self.check(&workspace, ids, request, secrets, vars.as_ref());
        let mut validation = check(&ids, &self.every_secret(Some(&workspace), &[]));
        // Only a warning, since the Java tool's `validate` passes whatever the profile holds.
        validation.warnings.extend(settings.and_then(Result::err).map(|problem| problem.message));
        // The keychain may prompt, so it is asked only if it holds something and a line is to be quoted.
        let mut quoting: Vec<_> =
            validation.scenarios.iter_mut().filter(|checked| !checked.problems.is_empty()).collect();
        let mut stored = workspace.profiles();
        stored.retain(|name| request.profile.as_ref().is_none_or(|chosen| chosen.eq_ignore_ascii_case(name)));
        stored.retain(|name| !quoting.is_empty() && !Keychain::new(&workspace, name).names().is_empty());
        if !stored.is_empty() {
            let secrets = self.every_secret(Some(&workspace), &stored);
            let ids: Vec<_> = quoting.iter().map(|checked| checked.id.clone()).collect();
            let again = check(&ids, &secrets).scenarios;
            quoting.iter_mut().zip(again).for_each(|(checked, again)| **checked = again);
        }
        Ok(validation)
    }

    fn check(
        &self,
        workspace: &Workspace,
        ids: &[String],
        request: &ValidateRequest,
        secrets: &Secrets,
        vars: Option<&Value>,
    ) -> Validation {
        let masker = Masker::new(secrets);
        let masked = |mut text: String| {
            masker.prose(&mut text);
            text
        };
        let checked = |loaded: Loaded| {
            let mut chosen = Vec::from_iter(loaded.cases().filter(|case| case.test_case().is_some()));
            request.selection.keep_rows(&mut chosen);
            let chosen: HashSet<_> = chosen.into_iter().map(|case| case.id).collect();
            let Loaded { id, plan, problems, tags, requirements, .. } = loaded;
            let cases = plan.as_ref().and_then(Plan::case_count);
            let mut test_cases = ListedCase::all_in(&id, plan.as_ref(), &masker);
            test_cases.retain(|case| chosen.contains(&case.id));
            let (name, description) = plan.map(|plan| (plan.name, plan.description)).unzip();
            CheckedScenario {
                id,
                valid: name.is_some(),
                name: name.map(masked),
                description: description.flatten().map(masked),
                tags: tags.into_iter().map(masked).collect(),
                requirements: requirements.into_iter().map(masked).collect(),
                cases,
                test_cases,
                problems,
            }
        };
        let mut claims = Vec::new();
        let loaded = self.load(workspace, ids, secrets, request.strict, vars);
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
        vars: Option<&'a Value>,
    ) -> impl Iterator<Item = Loaded> + 'a {
        let loader = self.loader(workspace, secrets, strict, vars);
        ids.iter().map(move |id| loader.load_file(id, &workspace.scenario_path(id)))
    }

    pub(crate) fn loader<'a>(
        &'a self,
        workspace: &'a Workspace,
        secrets: &'a Secrets,
        strict: bool,
        vars: Option<&'a Value>,
    ) -> Loader<'a> {
        let (steps, scripts) = (self.catalog.declarations(), self.scripts.as_ref());
        Loader { steps, scripts, secrets, strict, vars, library: Library::of(workspace) }
    }
}
