//! The calls of the tree. Each one that makes or moves something replies with its new path.

use std::path::{Path, PathBuf};

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use idmtest_messages::{Message, msg};
use idmtest_workspace::{Filing, FilingError, ScenarioTemplate, git, is_launcher};
use serde::Serialize;
use ts_rs::TS;

use super::{News, Session};
use crate::Problem;

calls! {
    TreeRequest, TreeReplies;
    writes fn new_scenario(folder: String, name: String, template: ScenarioTemplate) -> String;
    writes fn new_folder(folder: String, name: String) -> String;
    /// Its bytes come in Base64, so that they are stored as they were.
    writes fn add_file(folder: String, name: String, base64: String) -> String;
    reads fn name_for_copy(path: String) -> String;
    writes fn duplicate_scenario(path: String, name: String, edited: Option<String>) -> String;
    writes fn rename_path(path: String, name: String) -> String;
    writes fn move_path(path: String, folder: String) -> String;
    /// Refuses whatever `delete_path` would refuse.
    reads fn preview_deletion(path: String) -> DeletionPreview;
    /// Of a scenario or an empty folder.
    writes fn delete_path(path: String) -> ();
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
struct DeletionPreview {
    is_in_git: bool,
}

impl From<FilingError> for Problem {
    fn from(error: FilingError) -> Self {
        error.message().into()
    }
}

fn not_added(name: &str, cause: Message) -> Problem {
    msg!("tree-not-added", name = name, cause = cause).into()
}

impl Session {
    /// A drop on the window: asks to open a workspace's file or folder, or else adds the files to `scenarios/`.
    pub fn dropped(&self, paths: Vec<PathBuf>) {
        if let Some(path) = paths.iter().find(|path| path.is_dir() || is_launcher(path)) {
            return self.tell(News::OpenRequested { path: path.clone() });
        }
        let Ok(filing) = self.filing() else {
            return self.tell(News::Problem { problem: msg!("start-drop-needs-workspace").into() });
        };
        let add = |file: &Path| {
            let name = file.file_name().unwrap_or_default().to_string_lossy();
            let added = self.make(|| filing.import_file("scenarios", file));
            added
                .map_err(|error| self.tell(News::Problem { problem: not_added(&name, error.message()) }))
                .ok()
        };
        let added: Vec<_> = paths.iter().filter_map(|file| add(file)).collect();
        if !added.is_empty() {
            self.tell(News::FilesAdded { paths: added });
        }
    }

    fn filing(&self) -> Result<Filing, Problem> {
        Ok(Filing(self.workspace()?))
    }

    /// For a change to what exists, which a run may be about to read.
    fn filing_unless_in_run(&self, path: &str) -> Result<Filing, Problem> {
        let workspace = self.workspace()?;
        if let Some(place) = path.strip_prefix("scenarios/").filter(|_| self.is_running()) {
            let is_there = |id: &&String| Path::new(id).starts_with(place);
            if let Some(id) = workspace.scenario_ids()?.iter().filter(is_there).find(|id| self.is_in_run(id))
            {
                return Err(msg!("tree-in-run", scenario = id).into());
            }
        }
        Ok(Filing(workspace))
    }

    /// Watch is kept out until it knows that the new path is not to be run.
    fn make<E>(&self, make: impl FnOnce() -> Result<String, E>) -> Result<String, E> {
        let mut turn = self.turn();
        let path = make()?;
        turn.iter_mut().for_each(|watch| watch.adopt_new(&self.workbench, std::slice::from_ref(&path)));
        drop(turn);
        self.tell_of_files(vec![path.clone()]);
        Ok(path)
    }

    fn moved(&self, from: String, to: String) -> String {
        self.files_changed(vec![from, to.clone()]);
        to
    }

    fn new_scenario(
        &self,
        folder: String,
        name: String,
        template: ScenarioTemplate,
    ) -> Result<String, Problem> {
        let text = template.text(&name, self.base_dn().as_deref(), self.locale());
        self.make(|| Ok(self.filing()?.add_scenario(&folder, &name, text.as_bytes())?))
    }

    fn new_folder(&self, folder: String, name: String) -> Result<String, Problem> {
        self.make(|| Ok(self.filing()?.add_folder(&folder, &name)?))
    }

    fn add_file(&self, folder: String, name: String, base64: String) -> Result<String, Problem> {
        let content = BASE64_STANDARD.decode(base64).map_err(|_| msg!("app-bad-call"))?;
        self.make(|| {
            self.filing()?.import(&folder, &name, &content).map_err(|error| not_added(&name, error.message()))
        })
    }

    fn name_for_copy(&self, path: String) -> Result<String, Problem> {
        Ok(self.filing()?.name_for_copy(&path)?)
    }

    fn duplicate_scenario(
        &self,
        path: String,
        name: String,
        edited: Option<String>,
    ) -> Result<String, Problem> {
        self.make(|| Ok(self.filing()?.duplicate(&path, &name, edited.as_deref())?))
    }

    fn rename_path(&self, path: String, name: String) -> Result<String, Problem> {
        let to = self.filing_unless_in_run(&path)?.rename(&path, &name)?;
        Ok(self.moved(path, to))
    }

    fn move_path(&self, path: String, folder: String) -> Result<String, Problem> {
        let to = self.filing_unless_in_run(&path)?.move_to(&path, &folder)?;
        Ok(self.moved(path, to))
    }

    fn preview_deletion(&self, path: String) -> Result<DeletionPreview, Problem> {
        let filing = self.filing_unless_in_run(&path)?;
        filing.check_deletion(&path)?;
        Ok(DeletionPreview { is_in_git: git::tracks(filing.0.root(), &path) })
    }

    fn delete_path(&self, path: String) -> Result<(), Problem> {
        self.filing_unless_in_run(&path)?.delete(&path)?;
        self.files_changed(vec![path]);
        Ok(())
    }
}
