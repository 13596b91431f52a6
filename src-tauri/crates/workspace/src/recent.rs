//! The workspaces that were opened last: `recent.json`, an array of absolute paths, newest first, as the
//! Java tool keeps it.

use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use serde_json::Value;

use crate::{WorkspaceError, atomic};

const KEPT: usize = 20;

/// Two changes at once would each write the list without the other's.
static CHANGING: Mutex<()> = Mutex::new(());

pub struct Recent {
    folder: PathBuf,
    file: PathBuf,
}

impl Recent {
    pub fn new(user_folder: &Path) -> Self {
        Self { folder: user_folder.to_owned(), file: user_folder.join("recent.json") }
    }

    /// Whatever in the file is not an absolute path is passed over.
    pub fn paths(&self) -> Vec<PathBuf> {
        let mut paths = Vec::new();
        for path in self.read().unwrap_or_default().iter().filter_map(Value::as_str).map(PathBuf::from) {
            if paths.len() < KEPT && path.is_absolute() && !paths.contains(&path) {
                paths.push(path);
            }
        }
        paths
    }

    pub fn remember(&self, workspace: &Path) -> Result<(), WorkspaceError> {
        self.change(|paths| {
            paths.retain(|known| known != workspace);
            paths.insert(0, workspace.to_owned());
        })
    }

    pub fn forget(&self, workspace: &Path) -> Result<(), WorkspaceError> {
        self.change(|paths| paths.retain(|known| known != workspace))
    }

    fn read(&self) -> Option<Vec<Value>> {
        serde_json::from_str(&idmtest_engine::text::read_file(&self.file).ok()?).ok()
    }

    fn change(&self, edit: impl FnOnce(&mut Vec<PathBuf>)) -> Result<(), WorkspaceError> {
        let _alone = CHANGING.lock().unwrap_or_else(PoisonError::into_inner);
        std::fs::create_dir_all(&self.folder).map_err(WorkspaceError::writing(&self.folder))?;
        if self.read().is_none() && self.file.exists() {
            let copy = self.file.with_extension("json.damaged");
            std::fs::copy(&self.file, &copy).map_err(WorkspaceError::writing(&copy))?;
        }
        let mut paths = self.paths();
        edit(&mut paths);
        let texts: Vec<_> = paths.iter().filter_map(|path| path.to_str()).take(KEPT).collect();
        atomic::write_json(&self.file, &texts)
    }
}
