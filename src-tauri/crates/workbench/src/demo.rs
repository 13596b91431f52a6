//! The demo workspace, and the embedded lab that a profile can ask for.

use std::path::{Path, PathBuf};

use idmtest_connectors::exec;
use idmtest_demo_lab::{DemoLab, Options, PROFILE};
use idmtest_messages::msg;
use idmtest_settings::{Settings, Variables};
use idmtest_workspace::{write_launcher, write_missing};

use crate::profile::Profile;
use crate::{Problem, RunRequest, Workbench};

#[derive(Clone, Debug)]
pub struct Demo {
    pub workspace: PathBuf,
    pub broken: bool,
}

impl Demo {
    /// Runs it on the embedded lab, whatever has been made of its profile.
    pub fn run_request(&self) -> RunRequest {
        let switches = [("idm.test.demo-lab", true), ("idm.test.demo-lab-broken", self.broken)];
        RunRequest {
            workspace: self.workspace.clone(),
            profile: PROFILE.to_owned(),
            overrides: switches.map(|(key, on)| (key.to_owned(), on.to_string())).into(),
            ..RunRequest::default()
        }
    }
}

impl Workbench {
    /// Writes the demo workspace to `folder`, or to a new temporary one. Files that were edited stay.
    pub fn write_demo(&self, folder: Option<&Path>, broken: bool) -> Result<Demo, Problem> {
        let failed = |error: std::io::Error| msg!("cannot-prepare-demo", cause = error.to_string());
        let temporary = || tempfile::Builder::new().prefix("idmtest-demo-").tempdir().map_err(failed);
        let workspace = match folder {
            Some(folder) => folder.to_owned(),
            None => temporary()?.keep(),
        };
        let profile_file = format!("config/application-{PROFILE}.yml");
        let profile_path = workspace.join(&profile_file);
        if !profile_path.exists() && ["scenarios", "config"].iter().any(|part| workspace.join(part).exists())
        {
            return Err(Problem::with_help(
                msg!("demo-folder-in-use", path = workspace.as_path()),
                msg!("choose-demo-folder"),
            ));
        }
        let files = idmtest_demo_lab::workspace_files(broken, &std::env::current_exe().map_err(failed)?);
        let files = || files.iter().map(|(name, text)| (name.as_str(), text.as_str()));
        let profile = || files().filter(|(name, _)| *name == profile_file);
        if std::fs::read_to_string(&profile_path)
            .is_ok_and(|old| profile().any(|(_, new)| is_unedited(&old, new)))
        {
            std::fs::remove_file(&profile_path).map_err(failed)?;
        }
        write_missing(&workspace, files())?;
        write_launcher(&workspace)?;

        // Read from a pristine copy, so that nothing found in the folder or the environment gets approved.
        let pristine = temporary()?;
        write_missing(pristine.path(), profile())?;
        let settings = Settings::load(
            pristine.path(),
            std::slice::from_ref(&profile_file),
            PROFILE,
            Variables::default(),
        )?;
        for (_, definition) in exec::definitions(&settings) {
            self.approve(&workspace, PROFILE, &definition?)?;
        }
        Ok(Demo { workspace, broken })
    }
}

/// Whether two demo profiles differ only in the lines that depend on how the demo was started.
fn is_unedited(old: &str, new: &str) -> bool {
    let is_fixed = |line: &&str| {
        !["executable:", "demo-lab-broken:"].iter().any(|key| line.trim_start().starts_with(key))
    };
    old.lines().filter(is_fixed).eq(new.lines().filter(is_fixed))
}

/// Starts the embedded lab if the profile says `demo-lab: true`, and points the profile at it.
pub(crate) async fn start_lab_if_asked(profile: &mut Profile) -> Result<Option<DemoLab>, Problem> {
    let section = profile.settings.section("idm.test");
    if section.boolean("demo-lab")? != Some(true) {
        return Ok(None);
    }
    let options = Options { broken: section.boolean("demo-lab-broken")? == Some(true) };
    let lab =
        DemoLab::start(options).await.map_err(|error| msg!("demo-lab-failed", cause = error.to_string()))?;
    profile.override_settings(lab.settings());
    Ok(Some(lab))
}
