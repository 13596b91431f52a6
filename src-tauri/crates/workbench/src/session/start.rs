//! The calls of the start page: finding, making, opening and leaving a workspace.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use idmtest_engine::result::Totals;
use idmtest_messages::msg;
use idmtest_workspace::{CreationError, FolderView, Recent, Workspace, create_workspace, git, typed_path};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{News, Session};
use crate::Problem;

calls! {
    StartRequest, StartReplies;
    /// Touches none of them, since one on a lost network drive can take long to answer.
    reads fn recent_workspaces() -> Vec<RecentWorkspace>;
    /// Refuses a workspace that has vanished.
    reads fn last_run_in(path: PathBuf) -> Option<LastRun>;
    writes fn forget_workspace(path: PathBuf) -> ();
    reads fn creation_defaults() -> CreationDefaults;
    /// Gives its folder, and does not open it.
    writes fn create_workspace(name: String, parent: String, example: bool, git: bool) -> PathBuf;
    /// Gives its folder, and does not open it.
    writes fn prepare_demo() -> PathBuf;
    /// With the system's dialog.
    writes fn choose_folder(purpose: FolderPurpose) -> Option<PathBuf>;
    /// Without a path, where workspaces usually go.
    reads fn view_folder(path: Option<String>) -> FolderView;
    /// The folder that `open_path` would open.
    reads fn find_workspace(path: PathBuf) -> PathBuf;
    /// Stops Watch and a run, and replies after cleanup: false if data may remain in the lab.
    writes fn finish_run() -> bool;
    writes fn open_path(path: PathBuf) -> ();
    writes fn close_workspace() -> ();
}

#[derive(Serialize, TS)]
struct RecentWorkspace {
    name: String,
    path: PathBuf,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
struct LastRun {
    started_at: String,
    profile: String,
    totals: Totals,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
struct CreationDefaults {
    parent: String,
    has_git: bool,
}

#[derive(Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub(super) enum FolderPurpose {
    Open,
    Parent,
}

impl From<CreationError> for Problem {
    fn from(error: CreationError) -> Self {
        error.message().into()
    }
}

impl Session {
    fn recent(&self) -> Result<Recent, Problem> {
        Ok(Recent::new(&self.user_folder()?))
    }

    /// A list that cannot be stored keeps nobody from their work.
    pub(super) fn remember_workspace(&self, workspace: &Workspace) {
        drop(self.recent().map(|recent| recent.remember(workspace.root())));
    }

    fn recent_workspaces(&self) -> Result<Vec<RecentWorkspace>, Problem> {
        let paths = self.recent().map(|recent| recent.paths()).unwrap_or_default();
        let name = |path: &Path| path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned();
        Ok(paths.into_iter().map(|path| RecentWorkspace { name: name(&path), path }).collect())
    }

    fn last_run_in(&self, path: PathBuf) -> Result<Option<LastRun>, Problem> {
        Ok(crate::history::last_run(&Workspace::open(&path)?).map(|run| LastRun {
            started_at: run.started_at.to_string(),
            profile: run.profile,
            totals: run.totals,
        }))
    }

    fn forget_workspace(&self, path: PathBuf) -> Result<(), Problem> {
        Ok(self.recent()?.forget(&path)?)
    }

    pub(super) fn usual_parent(&self) -> PathBuf {
        let home = self.workbench.home.clone().unwrap_or_else(|| std::path::MAIN_SEPARATOR_STR.into());
        Some(home.join("Documents")).filter(|documents| documents.is_dir()).unwrap_or(home)
    }

    fn creation_defaults(&self) -> Result<CreationDefaults, Problem> {
        let parent = self.usual_parent().to_string_lossy().into_owned();
        Ok(CreationDefaults { parent, has_git: git::is_installed() })
    }

    fn create_workspace(
        &self,
        name: String,
        parent: String,
        example: bool,
        git: bool,
    ) -> Result<PathBuf, Problem> {
        let folder = create_workspace(
            &typed_path(&parent, self.workbench.home.as_deref()),
            &name,
            example,
            self.locale(),
        )?;
        if git && !git::init(&folder) {
            self.tell(News::Problem { problem: msg!("start-git-failed").into() });
        }
        // So that it can be found if the user stays in the one that is open.
        self.remember_workspace(&Workspace::open(&folder)?);
        Ok(folder)
    }

    /// With its fault switched on, because a finding is what there is to see.
    fn prepare_demo(&self) -> Result<PathBuf, Problem> {
        let folder = self.user_folder().ok().map(|folder| folder.join("demo"));
        Ok(self.workbench.write_demo(folder.as_deref(), true)?.workspace)
    }

    fn choose_folder(&self, purpose: FolderPurpose) -> Result<Option<PathBuf>, Problem> {
        Ok(self.host.choose_folder(&match purpose {
            FolderPurpose::Open => msg!("start-choose-workspace"),
            FolderPurpose::Parent => msg!("start-choose-parent"),
        }))
    }

    fn view_folder(&self, path: Option<String>) -> Result<FolderView, Problem> {
        let typed = path.map(|typed| typed_path(&typed, self.workbench.home.as_deref()));
        FolderView::of(&typed.unwrap_or_else(|| self.usual_parent())).map_err(|error| error.message().into())
    }

    fn find_workspace(&self, path: PathBuf) -> Result<PathBuf, Problem> {
        match Workspace::open(&path) {
            Ok(workspace) => Ok(workspace.root().to_owned()),
            // The error's own help names flags of the command line.
            Err(error) => Err(Problem::with_help(error.message(), msg!("start-choose-another"))),
        }
    }

    fn finish_run(&self) -> Result<bool, Problem> {
        Ok(self.block_on(self.finish()))
    }

    fn open_path(self: &Arc<Self>, path: PathBuf) -> Result<(), Problem> {
        self.open_workspace(&self.find_workspace(path)?)
    }

    fn close_workspace(self: &Arc<Self>) -> Result<(), Problem> {
        self.replace_workspace(None)
    }
}
