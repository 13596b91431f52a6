//! Choosing a folder without a dialog of the system. Only the names of folders are ever told.

use std::path::{Path, PathBuf};

use serde::Serialize;
use ts_rs::TS;

use crate::WorkspaceError;

const MAX_FOLDERS: usize = 500;

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct FolderView {
    folder: Folder,
    parent: Option<String>,
    /// By name, without the hidden ones.
    inside: Vec<Folder>,
    left_out: usize,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
struct Folder {
    name: String,
    path: String,
    is_workspace: bool,
}

impl Folder {
    fn at(path: &Path) -> Self {
        Self {
            name: path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned(),
            path: path.to_string_lossy().into_owned(),
            is_workspace: path.join("scenarios").is_dir(),
        }
    }
}

impl FolderView {
    pub fn of(path: &Path) -> Result<Self, WorkspaceError> {
        let real = real_folder(path)?;
        let entries = std::fs::read_dir(&real).map_err(WorkspaceError::reading(&real))?.flatten();
        let visible = entries.filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
        let mut inside: Vec<_> = visible.map(|entry| entry.path()).filter(|path| path.is_dir()).collect();
        inside.sort_by_cached_key(|path| path.to_string_lossy().to_lowercase());
        Ok(Self {
            folder: Folder::at(&real),
            parent: real.parent().map(|parent| parent.to_string_lossy().into_owned()),
            inside: inside.iter().take(MAX_FOLDERS).map(|path| Folder::at(path)).collect(),
            left_out: inside.len().saturating_sub(MAX_FOLDERS),
        })
    }
}

/// Refuses a relative path, since nobody knows which folder a window was started in.
pub(crate) fn real_folder(path: &Path) -> Result<PathBuf, WorkspaceError> {
    let real = dunce::canonicalize(path).ok().filter(|real| path.has_root() && real.is_dir());
    real.ok_or_else(|| WorkspaceError::NoFolder(path.to_owned()))
}

/// A path as people type or paste it: with `~`, or in the quotes that Explorer's "Copy as path" adds.
pub fn typed_path(typed: &str, home: Option<&Path>) -> PathBuf {
    let path = Path::new(typed.trim().trim_matches('"'));
    match (path.strip_prefix("~"), home) {
        (Ok(below), Some(home)) => home.join(below),
        _ => path.to_owned(),
    }
}
