//! The lab as the app shows it: a profile's systems, their forms, and saving and testing them.

mod addresses;
mod doctor;
mod draft;
mod field;
mod forms;
mod login;
mod offer;
mod overview;
mod passwords;
mod profiles;
mod removal;
mod saving;
mod system;
mod transport;
mod trial;
mod values;
mod wording;

use std::collections::{BTreeMap, BTreeSet};

pub use doctor::{Checkup, SystemHealth};
pub(crate) use draft::LabDraft;
use idmtest_connectors::Lab;
use idmtest_engine::plan::Need;
use idmtest_engine::step::SystemKind;
use idmtest_messages::msg;
use idmtest_settings::{Origin, Settings};
use idmtest_workspace::{Keychain, Workspace};
pub(crate) use overview::{LabReply, broken};
pub(crate) use profiles::create_profile;
pub(crate) use saving::SaveReply;
use system::LabKind;
pub(crate) use system::SystemId;
pub(crate) use trial::{TestReply, Trials};

use crate::profile::Profile;
use crate::{Problem, Workbench};

/// Takes the place of a password in the keychain.
const STAND_IN: &str = "\u{fffd}stored\u{fffd}";

/// The ids of the scenarios that have each need.
pub(crate) type Users = BTreeMap<Need, BTreeSet<String>>;

/// A profile as it is on disk now.
pub(crate) struct OpenLab<'a> {
    workbench: &'a Workbench,
    trials: &'a Trials,
    workspace: Workspace,
    name: String,
    profile: Profile,
    /// The profile's own file, which is the only one ever written.
    pub(crate) file: String,
    is_demo: bool,
}

impl<'a> OpenLab<'a> {
    /// Reads no stored password: that could raise the keychain's prompt whenever a file changes.
    pub(crate) fn open(
        workbench: &'a Workbench,
        trials: &'a Trials,
        workspace: Workspace,
        name: &str,
    ) -> Result<Self, Problem> {
        let (bare, keychain) = (workbench.settings(&workspace, name)?, Keychain::new(&workspace, name));
        let stored = keychain.names();
        let read = |secret: &str| match stored.contains(secret) && passwords::is_password(&bare, secret) {
            true => Ok(Some(STAND_IN.to_owned())),
            false => keychain.get(secret).map_err(|error| error.message()),
        };
        let mut profile =
            workbench.profile_of(&workspace, name, bare.clone().with_keychain(stored.clone(), read));
        let is_demo = is_demo(&profile.settings)?;
        if is_demo {
            profile.override_settings(demo_labels());
        }
        Ok(Self {
            workbench,
            trials,
            workspace,
            name: name.to_owned(),
            profile,
            file: profile_file(name),
            is_demo,
        })
    }

    /// The system to show for a step's connection.
    pub(crate) fn find(&self, kind: SystemKind, name: Option<&str>) -> Option<SystemId> {
        SystemId::meant(self.settings(), kind, name)
    }

    /// Only one that is written out: a placeholder's value may be a secret.
    pub(crate) fn base_dn(&self) -> Option<String> {
        let directory = self.find(SystemKind::Directory, None)?.key(self.settings());
        system::written(self.settings(), &format!("{directory}.base-dn"))
            .filter(|dn| !dn.is_empty() && !dn.contains("${"))
    }

    /// Approves the command only as it was shown.
    pub(crate) fn approve(&self, name: String, hash: &str) -> Result<(), Problem> {
        for command in self.profile.commands(&[name])? {
            let definition = command.definition?;
            if definition.hash != hash {
                return Err(msg!("lab-command-changed-meanwhile", name = command.name).into());
            }
            self.workbench.approve(self.workspace.root(), &self.name, &definition)?;
        }
        Ok(())
    }

    fn settings(&self) -> &Settings {
        &self.profile.settings
    }

    fn is_built_in(&self, id: &SystemId) -> bool {
        self.settings().origin(&format!("{}.label", id.key(self.settings()))) == Some(Origin::Override)
    }

    fn connections(&self, profile: &Profile) -> Lab {
        self.workbench.connections(&self.workspace, profile, self.workspace.root())
    }

    /// The part of `users` that is about one system.
    fn uses<'u>(&self, id: &SystemId, users: &'u Users) -> Vec<(&'u Need, &'u BTreeSet<String>)> {
        let is_meant = |need: &Need| {
            LabKind::from(need.system) == id.kind
                && self.find(need.system, need.name.as_deref()).as_ref() == Some(id)
        };
        users.iter().filter(|(need, _)| is_meant(need)).collect()
    }
}

fn is_demo(settings: &Settings) -> Result<bool, Problem> {
    Ok(settings.section("idm.test").boolean("demo-lab")? == Some(true))
}

/// Looking at the lab starts nothing, so its labels stand in for the built-in systems.
fn demo_labels() -> impl IntoIterator<Item = (String, String)> {
    idmtest_demo_lab::CONNECTIONS.map(|(key, label)| (format!("{key}.label"), label.into()))
}

/// The names that a step can give for a connection of this kind, each with its label.
pub(crate) fn connection_names(settings: &Settings, kind: SystemKind) -> Vec<(String, Option<String>)> {
    let built_in = demo_labels().into_iter().filter(|_| is_demo(settings).unwrap_or_default());
    let settings = settings.clone().with_overrides(built_in);
    let labelled = |id: SystemId| {
        let label = system::written(&settings, &format!("{}.label", id.key(&settings)));
        (id.name, label)
    };
    LabKind::from(kind).systems(&settings).into_iter().map(labelled).collect()
}

fn profile_file(name: &str) -> String {
    format!("config/application-{name}.yml")
}
