//! A profile's settings, and those among them that concern the run and not a connection.

use idmtest_engine::mask::Secrets;
use idmtest_engine::run::WaitDefaults;
use idmtest_messages::{Locale, Message, msg};
use idmtest_settings::{Settings, SettingsError};
use idmtest_workspace::{Approvals, Workspace};

use crate::{Problem, Workbench};

pub(crate) struct Profile {
    pub(crate) settings: Settings,
    pub(crate) secrets: Secrets,
    pub(crate) approvals: Approvals,
    pub(crate) warnings: Vec<Message>,
}

impl Workbench {
    pub(crate) fn profile(&self, workspace: &Workspace, name: &str) -> Result<Profile, Problem> {
        let files = workspace.settings_files(name)?;
        let variables = self.environment.clone().with_secrets_file(workspace.root())?;
        let (secrets, warnings) = (variables.secrets(), variables.warnings());
        let settings = Settings::load(workspace.root(), &files, name, variables)?;
        settings.add_secrets_to(&secrets);
        Ok(Profile {
            settings,
            secrets,
            warnings,
            approvals: Approvals::new(self.home.as_deref(), workspace, name),
        })
    }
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

    pub(crate) fn locale(&self) -> Result<Locale, SettingsError> {
        let report = self.settings.section("idm.test.report");
        let unknown = || SettingsError(msg!("unknown-locale", source = report.setting("locale")));
        report
            .text("locale")?
            .map_or(Ok(Locale::default()), |code| Locale::from_code(&code).ok_or_else(unknown))
    }
}
