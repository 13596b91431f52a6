//! The calls of the lab view. Each names its profile, so that a late one never lands in the next.

use std::path::PathBuf;

use idmtest_engine::result::StepResult;
use idmtest_engine::step::ParamType;
use idmtest_messages::{Message, msg};
use serde::Serialize;
use serde_json::{Map, Value};
use ts_rs::TS;

use super::Session;
use crate::lab::{self, LabDraft, LabReply, OpenLab, SaveReply, SystemId, TestReply, Users};
use crate::{MovedSecrets, Place, Problem, SystemRef};

const SECRETS_FILE: &str = "secrets.env";

calls! {
    LabRequest, LabReplies;
    /// Contacts no system.
    reads fn lab(profile: String) -> LabReply;
    reads fn password_stores() -> PasswordStores;
    /// `None` while several directories could be meant.
    reads fn find_system(profile: String, system: SystemRef) -> Option<SystemId>;
    reads fn system_of_step(step_type: String, params: Map<String, Value>) -> Option<SystemRef>;
    writes fn test_connection(profile: String, draft: LabDraft) -> TestReply;
    writes fn save_connection(profile: String, draft: LabDraft, place: Place) -> SaveReply;
    writes fn delete_connection(profile: String, system: SystemId) -> ();
    writes fn set_default_directory(profile: String, name: String) -> ();
    writes fn approve_command(profile: String, name: String, hash: String) -> ();
    writes fn revoke_command(profile: String, name: String) -> ();
    writes fn move_secrets() -> MovedSecrets;
    writes fn choose_lab_folder() -> Option<PathBuf>;
    /// Relative if it is in the workspace, so that the profile works for colleagues too.
    writes fn choose_lab_file() -> Option<String>;
    /// And chooses it.
    writes fn create_profile(name: String, copy_of: Option<String>) -> ();
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(super) struct PasswordStores {
    keychain_problem: Option<Message>,
    /// How many entries of `secrets.env` could go to the keychain.
    movable: usize,
}

impl Session {
    fn lab(&self, profile: String) -> Result<LabReply, Problem> {
        match self.open_lab(&profile) {
            Ok(lab) => lab.overview(&self.users()?),
            Err(problem) => Ok(lab::broken(problem, &profile)),
        }
    }

    fn password_stores(&self) -> Result<PasswordStores, Problem> {
        let movable = self.workbench.movable_secrets(&self.workspace()?).map_or(0, |names| names.len());
        Ok(PasswordStores { keychain_problem: self.workbench.keychain_problem(), movable })
    }

    fn find_system(&self, profile: String, system: SystemRef) -> Result<Option<SystemId>, Problem> {
        Ok(self.open_lab(&profile)?.find(system.kind, system.name.as_deref()))
    }

    fn system_of_step(
        &self,
        step_type: String,
        params: Map<String, Value>,
    ) -> Result<Option<SystemRef>, Problem> {
        Ok(self.workbench.spec(&step_type).map(|spec| {
            let connection = spec.params.iter().find(|param| param.kind == ParamType::Connection);
            let name = connection.and_then(|param| params.get(param.name)).filter(|name| !name.is_null());
            SystemRef {
                kind: spec.system,
                name: name.map(|name| idmtest_engine::value::text(name).into_owned()),
            }
        }))
    }

    /// A system is no longer "ready" once a step could not use it.
    pub(super) fn doubt_system(&self, profile: &str, step: &StepResult) {
        if let Ok(Some(system)) = self.system_of_step(step.step_type.clone(), step.resolved_params.clone())
            && let Ok(lab) = self.open_lab(profile)
            && let Some(id) = lab.find(system.kind, system.name.as_deref())
        {
            lab.forget_passed_tests(&id);
        }
    }

    /// Of the chosen profile's default directory.
    pub(super) fn base_dn(&self) -> Option<String> {
        self.open_lab(&self.profile_name().ok()?).ok()?.base_dn()
    }

    fn test_connection(&self, profile: String, draft: LabDraft) -> Result<TestReply, Problem> {
        self.open_lab(&profile)?.test(&draft, &self.runtime)
    }

    fn save_connection(&self, profile: String, draft: LabDraft, place: Place) -> Result<SaveReply, Problem> {
        self.change_lab(&profile, |lab| lab.save(&draft, place))
    }

    fn delete_connection(&self, profile: String, system: SystemId) -> Result<(), Problem> {
        self.change_lab(&profile, |lab| lab.delete(&system, &self.users()?))
    }

    fn set_default_directory(&self, profile: String, name: String) -> Result<(), Problem> {
        self.change_lab(&profile, |lab| lab.set_default_directory(&name))
    }

    fn approve_command(&self, profile: String, name: String, hash: String) -> Result<(), Problem> {
        self.open_lab(&profile)?.approve(name, &hash)
    }

    fn revoke_command(&self, profile: String, name: String) -> Result<(), Problem> {
        self.workbench.revoke(self.workspace()?.root(), &profile, &[name]).map(drop)
    }

    fn move_secrets(&self) -> Result<MovedSecrets, Problem> {
        let moved = self.workbench.move_secrets_file(&self.workspace()?)?;
        self.files_changed(vec![SECRETS_FILE.to_owned()]);
        Ok(moved)
    }

    fn choose_lab_folder(&self) -> Result<Option<PathBuf>, Problem> {
        Ok(self.host.choose_folder(&msg!("lab-choose-folder")))
    }

    fn choose_lab_file(&self) -> Result<Option<String>, Problem> {
        let workspace = self.workspace()?;
        let written = |file: PathBuf| match file.strip_prefix(workspace.root()) {
            Ok(inside) => inside.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/"),
            Err(_) => file.to_string_lossy().into_owned(),
        };
        Ok(self.host.choose_file(&msg!("lab-choose-file")).map(written))
    }

    fn create_profile(&self, name: String, copy_of: Option<String>) -> Result<(), Problem> {
        if self.is_running() {
            return Err(msg!("app-run-under-way").into());
        }
        let file = lab::create_profile(&self.workspace()?, &name, copy_of.as_deref(), self.locale())?;
        self.files_changed(vec![file]);
        self.choose_profile(name)
    }

    fn open_lab(&self, profile: &str) -> Result<OpenLab<'_>, Problem> {
        OpenLab::open(&self.workbench, &self.trials, self.workspace()?, profile)
    }

    /// Tells of the files that the change touched, even if it then failed.
    pub(super) fn change_lab<T>(
        &self,
        profile: &str,
        change: impl FnOnce(&OpenLab) -> Result<T, Problem>,
    ) -> Result<T, Problem> {
        let (lab, workspace) = (self.open_lab(profile)?, self.workspace()?);
        let contents = || {
            [lab.file.as_str(), SECRETS_FILE]
                .map(|file| (file, std::fs::read(workspace.root().join(file)).ok()))
        };
        let before = contents();
        let outcome = change(&lab);
        let changed = contents().into_iter().filter(|now| !before.contains(now));
        let changed: Vec<String> = changed.map(|(file, _)| file.to_owned()).collect();
        if !changed.is_empty() {
            self.files_changed(changed);
        }
        outcome
    }

    fn users(&self) -> Result<Users, Problem> {
        let mut users = Users::new();
        for (id, facts) in self.scenario_facts()? {
            for need in &facts.needs {
                users.entry(need.clone()).or_default().insert(id.clone());
            }
        }
        Ok(users)
    }
}
