//! The secrets to mask outside a run, where no profile has been chosen and the keychain may prompt.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};

use idmtest_connectors::exec;
use idmtest_engine::mask::Secrets;
use idmtest_settings::Settings;
use idmtest_workspace::Workspace;

use crate::Workbench;

/// By workspace, the values that have passed to or from the keychain since the program started.
#[derive(Default)]
pub(crate) struct SeenInKeychain(Mutex<BTreeMap<PathBuf, BTreeSet<String>>>);

impl SeenInKeychain {
    pub(crate) fn note<'a>(&self, workspace: &Workspace, values: impl IntoIterator<Item = &'a str>) {
        let mut seen = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        seen.entry(workspace.root().to_owned()).or_default().extend(values.into_iter().map(str::to_owned));
    }

    fn add_to(&self, secrets: &Secrets, workspace: &Workspace) {
        let seen = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        seen.get(workspace.root()).into_iter().flatten().for_each(|value| secrets.add(value));
    }
}

pub(crate) fn add_from_settings(settings: &Settings, secrets: &Secrets) {
    settings.add_secrets_to(secrets);
    exec::add_secrets_to(settings, secrets);
}

impl Workbench {
    /// Quick enough for every keystroke, since the keychain is not asked. A fault in `secrets.env` is left for
    /// a run to report.
    pub(crate) fn secrets_to_mask(&self, workspace: &Workspace) -> Secrets {
        let variables = self.environment.clone().with_secrets_file(workspace.root());
        let secrets = variables.as_ref().unwrap_or(&self.environment).secrets();
        self.seen_in_keychain.add_to(&secrets, workspace);
        secrets
    }

    /// Of every profile that can be read. The keychain may prompt, so it is asked only about those `used`.
    pub(crate) fn every_secret(&self, workspace: Option<&Workspace>, used: &[String]) -> Secrets {
        let Some(workspace) = workspace else { return self.environment.secrets() };
        let settings_of = |name: &String| match used.contains(name) {
            true => self.profile(workspace, name).map(|profile| profile.settings).ok(),
            false => self.settings(workspace, name).ok(),
        };
        let profiles: Vec<Settings> = workspace.profiles().iter().filter_map(settings_of).collect();
        let secrets = self.secrets_to_mask(workspace);
        profiles.iter().for_each(|settings| add_from_settings(settings, &secrets));
        secrets
    }
}
