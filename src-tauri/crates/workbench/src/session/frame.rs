//! The calls behind the window's frame: the profile, the preferences, and taking over from another tab.

use idmtest_messages::Locale;
use idmtest_workspace::{Preferences, Workspace, last_profile};

use super::overview::Overview;
use super::{Session, lock};
use crate::Problem;
use crate::history::last_run;

calls! {
    FrameRequest, FrameReplies;
    reads fn overview() -> Overview;
    writes fn choose_profile(name: String) -> ();
    reads fn preferences() -> Preferences;
    /// Without a `language`, the one chosen before stays.
    reads fn store_preferences(preferences: Preferences) -> ();
    /// The chosen one; until there is a choice, that of `IDM_TEST_LOCALE` or of the system.
    reads fn language() -> Locale;
    reads fn take_over(page: u32) -> ();
}

impl Session {
    pub(super) fn choose_profile(&self, name: String) -> Result<(), Problem> {
        let workspace = self.workspace()?;
        workspace.settings_files(&name)?;
        self.switch_profile(Some(name.clone()))?;
        // Without a home folder the choice only lasts until the app closes.
        drop(self.user_folder().map(|folder| last_profile::store(&folder, &workspace, &name)));
        Ok(())
    }

    /// The only one, the one last chosen here, or that of the last run.
    pub(super) fn usual_profile(&self, workspace: &Workspace) -> Option<String> {
        let profiles = workspace.profiles();
        let chosen = self.user_folder().ok().and_then(|folder| last_profile::read(&folder, workspace));
        match profiles.as_slice() {
            [only] => Some(only.clone()),
            _ => chosen.or_else(|| Some(last_run(workspace)?.profile)).filter(|name| profiles.contains(name)),
        }
    }

    /// Follows profile files that come and go. One that vanished is not replaced: the next is another lab.
    pub(super) fn settle_profile(&self, workspace: &Workspace, profiles: &[String]) {
        let (current, last) = {
            let core = self.core.borrow();
            // The listing may have outlasted its workspace.
            if core.workspace.as_ref().map(Workspace::root) != Some(workspace.root()) {
                return;
            }
            (core.profile.clone(), core.last_profile.clone())
        };
        let settled = match current.clone().or(last) {
            Some(name) => profiles.contains(&name).then_some(name),
            None => self.usual_profile(workspace),
        };
        if settled != current {
            drop(self.switch_profile(settled));
        }
    }

    fn switch_profile(&self, profile: Option<String>) -> Result<(), Problem> {
        self.change_if_idle(|core| {
            // Watch was agreed to for the other lab.
            core.watching &= core.profile == profile;
            core.last_profile = std::mem::replace(&mut core.profile, profile);
        })?;
        self.tell_state();
        Ok(())
    }

    fn preferences(&self) -> Result<Preferences, Problem> {
        Ok(self.user_folder().map(|folder| Preferences::read(&folder)).unwrap_or_default())
    }

    fn language(&self) -> Result<Locale, Problem> {
        Ok(self.locale())
    }

    /// The app's language.
    pub fn locale(&self) -> Locale {
        let chosen = *lock(&self.chosen_language);
        chosen.unwrap_or_else(|| self.workbench.app_locale())
    }

    fn store_preferences(&self, mut preferences: Preferences) -> Result<(), Problem> {
        // Held while storing, so that a change of layout cannot overtake a choice of language.
        let mut chosen = lock(&self.chosen_language);
        *chosen = preferences.language.or(*chosen);
        preferences.language = chosen.or_else(|| self.preferences().ok()?.language);
        Ok(preferences.store(&self.user_folder()?)?)
    }

    fn take_over(&self, page: u32) -> Result<(), Problem> {
        self.give_control(page);
        Ok(())
    }
}
