//! A profile's settings, and those among them that concern the run and not a connection.

use std::path::Path;

use idmtest_connectors::{Lab, Surroundings};
use idmtest_engine::date;
use idmtest_engine::fixture::KeyPattern;
use idmtest_engine::mask::Secrets;
use idmtest_engine::run::{Stop, WaitDefaults};
use idmtest_messages::{Locale, Message, msg};
use idmtest_settings::{Settings, SettingsError};
use idmtest_workspace::{Approvals, Keychain, Workspace};
use serde_json::Value;

use crate::{Problem, Workbench, known_secrets};

pub(crate) struct Profile {
    pub(crate) settings: Settings,
    pub(crate) secrets: Secrets,
    pub(crate) approvals: Approvals,
    pub(crate) warnings: Vec<Message>,
}

impl Workbench {
    /// Reads from the keychain what nothing else supplies, which may wait on its prompt.
    pub(crate) fn profile(&self, workspace: &Workspace, name: &str) -> Result<Profile, Problem> {
        let settings = filled_from(&Keychain::new(workspace, name), self.settings(workspace, name)?);
        Ok(self.profile_of(workspace, name, settings))
    }

    /// The same, but a stop ends the wait and leaves the keychain unread.
    pub(crate) async fn profile_unless_stopped(
        &self,
        workspace: &Workspace,
        name: &str,
        stop: &Stop,
    ) -> Result<Profile, Problem> {
        let (keychain, bare) = (Keychain::new(workspace, name), self.settings(workspace, name)?);
        let unread = bare.clone().with_keychain(keychain.names(), |_| Err(msg!("keychain-not-awaited")));
        let reading = async { tokio::task::spawn_blocking(move || filled_from(&keychain, bare)).await };
        let settings = stop.until_requested(reading).await.and_then(Result::ok).unwrap_or(unread);
        Ok(self.profile_of(workspace, name, settings))
    }

    pub(crate) fn profile_of(&self, workspace: &Workspace, name: &str, settings: Settings) -> Profile {
        let (secrets, warnings) = (settings.variables().secrets(), settings.variables().warnings());
        known_secrets::add_from_settings(&settings, &secrets);
        self.seen_in_keychain.note(workspace, settings.variables().keychain_values());
        Profile {
            settings,
            secrets,
            warnings,
            approvals: Approvals::new(self.home.as_deref(), workspace, name),
        }
    }

    /// Contacts nothing. `current_folder` is where relative folders and database files are looked for.
    pub(crate) fn connections(&self, workspace: &Workspace, profile: &Profile, current_folder: &Path) -> Lab {
        Lab::new(&Surroundings {
            settings: profile.settings.clone(),
            secrets: profile.secrets.clone(),
            workspace: workspace.root().to_owned(),
            current_folder: current_folder.to_owned(),
            approvals: profile.approvals.hashes(),
            trust: self.trust_store(),
        })
    }

    /// Without the keychain, for whoever needs the names of connections and not their passwords.
    pub(crate) fn settings(&self, workspace: &Workspace, name: &str) -> Result<Settings, Problem> {
        let files = workspace.settings_files(name)?;
        let variables = self.environment.clone().with_secrets_file(workspace.root())?;
        Ok(Settings::load(workspace.root(), &files, name, variables)?)
    }
}

fn filled_from(keychain: &Keychain, settings: Settings) -> Settings {
    settings.with_keychain(keychain.names(), |name| keychain.get(name).map_err(|error| error.message()))
}

impl Profile {
    pub(crate) fn override_settings(&mut self, overrides: impl IntoIterator<Item = (String, String)>) {
        self.settings = self.settings.clone().with_overrides(overrides);
        self.settings.add_secrets_to(&self.secrets);
    }

    pub(crate) fn waits(&self) -> Result<WaitDefaults, SettingsError> {
        let executor = self.settings.section("idm.test.executor");
        let defaults = WaitDefaults::default();
        Ok(WaitDefaults {
            timeout: executor.seconds("default-timeout-seconds")?.unwrap_or(defaults.timeout),
            poll: executor.seconds("default-poll-interval-seconds")?.unwrap_or(defaults.poll),
        })
    }

    pub(crate) fn time_zone(&self) -> Result<Option<String>, SettingsError> {
        let section = self.settings.section("idm.test");
        let name = section.filled_text("time-zone")?;
        date::time_zone(name.as_deref()).map_err(|problem| at(section.setting("time-zone"), problem))?;
        Ok(name)
    }

    pub(crate) fn key_patterns(&self) -> Result<Vec<KeyPattern>, SettingsError> {
        let section = self.settings.section("idm.test.fixtures.patterns");
        let pattern = |key: String| {
            KeyPattern::new(&key, &section.required_text(&key)?)
                .map_err(|problem| at(section.setting(&key), problem))
        };
        section.names().into_iter().map(pattern).collect()
    }
}

fn at(setting: Message, problem: Message) -> SettingsError {
    SettingsError(msg!("problem-at", place = setting, problem = problem))
}

pub(crate) fn vars_in(settings: &Settings) -> Result<Value, SettingsError> {
    settings.section("idm.test.vars").data()
}

pub(crate) fn locale_in(settings: &Settings) -> Result<Option<Locale>, SettingsError> {
    let report = settings.section("idm.test.report");
    let unknown = || SettingsError(msg!("unknown-locale", source = report.setting("locale")));
    report.text("locale")?.map(|code| Locale::from_code(&code).ok_or_else(unknown)).transpose()
}
