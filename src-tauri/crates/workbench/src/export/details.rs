//! The client, project, author and logo of an export. People set or correct them after the run, so the
//! profile's settings, once they name any of the four, take the place of all that the run stored.

use std::path::Path;

use base64::prelude::{BASE64_STANDARD, Engine};
use idmtest_engine::result::{ReportDetails, RunInfo};
use idmtest_messages::{Message, msg};
use idmtest_report::Logo;
use idmtest_workspace::stored::StoredFolder;
use idmtest_workspace::{Workspace, atomic};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::profile::Profile;
use crate::report_details::{Letterhead, stored_logo};
use crate::{Problem, Workbench};

const SECTION: &str = "idm.test.report";
const NAMES: [&str; 4] = ["client", "project", "author", "logo"];

#[derive(Serialize, TS)]
pub(crate) struct ExportDetails {
    /// The logo is named as the settings name it.
    details: ReportDetails,
    /// Where changes are saved; `None` if the run's profile is gone or cannot be read.
    profile: Option<String>,
    warnings: Vec<Message>,
}

#[derive(Deserialize, TS)]
pub(crate) struct DetailsDraft {
    client: String,
    project: String,
    author: String,
    logo: LogoChange,
}

#[derive(Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
enum LogoChange {
    Keep,
    Remove,
    Replace { name: String, base64: String },
}

/// What saving a draft comes to.
pub(crate) struct DetailsChange {
    pub(crate) profile: String,
    /// Dotted keys with their new values.
    pub(crate) settings: Vec<(String, String)>,
    /// A picture with its path in the workspace, so that it travels with the settings that name it.
    logo: Option<(String, Logo)>,
}

impl Profile {
    /// An empty value counts: it is how a detail is taken away.
    fn names_details(&self) -> bool {
        NAMES.iter().any(|name| self.settings.origin(&format!("{SECTION}.{name}")).is_some())
    }
}

impl Workbench {
    pub(super) fn letterhead_now(
        &self,
        workspace: Option<&Workspace>,
        folder: &Path,
        info: &RunInfo,
    ) -> Letterhead {
        let from_settings = workspace.and_then(|workspace| {
            Some(self.profile_of_run(workspace, info).filter(Profile::names_details)?.letterhead(workspace))
        });
        from_settings.unwrap_or_else(|| {
            let logo = stored_logo(folder, &info.details);
            let lost = info.details.logo.as_ref().filter(|_| logo.is_none());
            Letterhead {
                warnings: lost.map(|name| msg!("export-logo-lost", name = name)).into_iter().collect(),
                details: ReportDetails { logo: logo.as_ref().map(Logo::file_name), ..info.details.clone() },
                logo,
            }
        })
    }

    /// Without the keychain, whose prompt an export of details has no need of.
    fn profile_of_run(&self, workspace: &Workspace, info: &RunInfo) -> Option<Profile> {
        let name = info.profiles.first()?;
        Some(self.profile_of(workspace, name, self.settings(workspace, name).ok()?))
    }

    pub(crate) fn export_details(&self, workspace: &Workspace, run: &str) -> Result<ExportDetails, Problem> {
        let folder = StoredFolder::named(workspace, run)?;
        let info = folder.heading(&workspace.profiles())?.info;
        let Letterhead { mut details, warnings, .. } =
            self.letterhead_now(Some(workspace), folder.path(), &info);
        let profile = self.profile_of_run(workspace, &info);
        let written =
            profile.as_ref().and_then(|found| found.settings.section(SECTION).unresolved_text("logo"));
        details.logo = written.filter(|path| !path.trim().is_empty()).or(details.logo);
        Ok(ExportDetails { details, profile: profile.and(info.profiles.into_iter().next()), warnings })
    }

    pub(crate) fn details_change(
        &self,
        workspace: &Workspace,
        run: &str,
        draft: DetailsDraft,
    ) -> Result<DetailsChange, Problem> {
        let folder = StoredFolder::named(workspace, run)?;
        let info = folder.heading(&workspace.profiles())?.info;
        let profile = self.profile_of_run(workspace, &info).ok_or_else(|| msg!("export-no-profile"))?;
        let Letterhead { details: shown, logo, .. } =
            self.letterhead_now(Some(workspace), folder.path(), &info);
        // Details that only the run holds would be lost once the settings name any.
        let is_first = !profile.names_details();

        let texts =
            [(draft.client, shown.client), (draft.project, shown.project), (draft.author, shown.author)];
        let changed = NAMES.into_iter().zip(texts).filter_map(|(name, (typed, shown))| {
            let is_new = typed.trim() != shown.as_deref().unwrap_or_default();
            (is_new || (is_first && shown.is_some())).then(|| (name, typed.trim().to_owned()))
        });
        let mut settings: Vec<_> = changed.collect();
        let logo = match draft.logo {
            LogoChange::Keep => logo.filter(|_| is_first),
            LogoChange::Remove => {
                settings.push(("logo", String::new()));
                None
            }
            LogoChange::Replace { name, base64 } => {
                let bytes = BASE64_STANDARD.decode(base64).map_err(|_| msg!("app-bad-call"))?;
                let unusable = |problem| msg!("export-unusable-logo", name = &name, problem = problem);
                Some(Logo::new(Path::new(&name), bytes).map_err(|error| unusable(error.message()))?)
            }
        };
        let logo = logo.map(|logo| (place_for(workspace, &logo), logo));
        settings.extend(logo.iter().map(|(path, _)| ("logo", path.clone())));
        Ok(DetailsChange {
            profile: profile.settings.profile().to_owned(),
            settings: settings
                .into_iter()
                .map(|(name, value)| (format!("{SECTION}.{name}"), value))
                .collect(),
            logo,
        })
    }
}

/// `config/logo.png`, or `config/logo-2.png` if anything but this picture is there: another profile may use it.
fn place_for(workspace: &Workspace, logo: &Logo) -> String {
    let name = logo.file_name();
    let mut place = format!("config/{name}");
    for clashes in 2.. {
        let path = workspace.root().join(&place);
        if path.symlink_metadata().is_err() || Logo::read(&path).is_ok_and(|held| held.bytes == logo.bytes) {
            break;
        }
        place = format!("config/{}", name.replacen('.', &format!("-{clashes}."), 1));
    }
    place
}

impl DetailsChange {
    pub(crate) fn store_logo(&self, workspace: &Workspace) -> Result<(), Problem> {
        let Some((place, logo)) = &self.logo else { return Ok(()) };
        Ok(atomic::write(&workspace.resolve(place)?, |file| file.write_all(&logo.bytes))?)
    }
}
