//! Which language to speak where no run says.

use std::path::Path;

use idmtest_messages::Locale;
use idmtest_settings::Settings;
use idmtest_workspace::{Preferences, Workspace};

use crate::Workbench;
use crate::profile::locale_in;

impl Workbench {
    /// `idm.test.report.locale` of a profile, or else of the settings that all profiles share. A fault in them
    /// is left for the command to report, in whichever language could still be read.
    pub fn configured_locale(&self, folder: &Path, profile: Option<&str>) -> Option<Locale> {
        let workspace = Workspace::open(folder).ok();
        let own =
            workspace.as_ref().zip(profile).and_then(|(workspace, name)| workspace.settings_files(name).ok());
        let shared = workspace.as_ref().and_then(Workspace::shared_settings_file);
        let root = workspace.as_ref().map_or(folder, Workspace::root);
        let environment = || self.environment.clone();
        let variables = environment().with_secrets_file(root).unwrap_or_else(|_| environment());
        own.into_iter().chain([Vec::from_iter(shared)]).find_map(|files| {
            let settings =
                Settings::load(root, &files, profile.unwrap_or_default(), variables.clone()).ok()?;
            locale_in(&settings).ok()?
        })
    }

    /// Has the app speak `locale`, whatever the system does, until its user chooses a language.
    #[must_use]
    pub fn asked_for(self, locale: Option<Locale>) -> Self {
        Self { asked_locale: locale, ..self }
    }

    /// The remembered choice, else what was asked for, else the system's language, else English.
    pub fn app_locale(&self) -> Locale {
        let remembered = self.user_folder().and_then(|folder| Preferences::read(&folder).language);
        let of_system = |tag: String| Locale::from_code(tag.split('-').next()?);
        remembered
            .or(self.asked_locale)
            .or_else(|| sys_locale::get_locales().find_map(of_system))
            .unwrap_or_default()
    }
}

/// What `IDM_TEST_LOCALE` asks for, if that is a language.
pub(crate) fn of_environment() -> Option<Locale> {
    Locale::from_code(&std::env::var(LOCALE_VARIABLE).ok()?)
}

pub const LOCALE_VARIABLE: &str = "IDM_TEST_LOCALE";
