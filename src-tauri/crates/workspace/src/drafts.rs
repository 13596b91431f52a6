//! Unsaved texts and the list of open files, kept in the user's folder so that they outlive a crash.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::document::fingerprint;
use crate::{Workspace, WorkspaceError, atomic, user_file};

const DRAFT_EXTENSION: &str = "draft";
const TABS_FILE: &str = "tabs.json";

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct Draft {
    pub path: String,
    pub text: String,
    /// The version of the file that was edited.
    pub version: String,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize, TS)]
#[serde(default)]
pub struct OpenTabs {
    pub paths: Vec<String>,
    pub active: Option<String>,
}

/// The drafts of one workspace. Folder and files are named by hashes, so that any path makes a safe name.
pub struct Drafts {
    folder: PathBuf,
}

impl Drafts {
    pub fn new(user_folder: &Path, workspace: &Workspace) -> Self {
        let name = short_name(workspace.root().as_os_str().as_encoded_bytes());
        Self { folder: user_folder.join("drafts").join(name) }
    }

    /// In order of path. A damaged draft is passed over, and left where it is.
    pub fn all(&self) -> Vec<Draft> {
        let files = fs::read_dir(&self.folder).into_iter().flatten().flatten().map(|entry| entry.path());
        let mut drafts: Vec<Draft> = files
            .filter(|file| file.extension().is_some_and(|found| found == DRAFT_EXTENSION))
            .filter_map(|file| serde_json::from_slice(&fs::read(file).ok()?).ok())
            .collect();
        drafts.sort_by(|one, other| one.path.cmp(&other.path));
        drafts
    }

    pub fn store(&self, draft: &Draft) -> Result<(), WorkspaceError> {
        self.write(&self.file_of(&draft.path), draft)
    }

    pub fn discard(&self, path: &str) -> Result<(), WorkspaceError> {
        let file = self.file_of(path);
        match fs::remove_file(&file) {
            Err(cause) if cause.kind() != io::ErrorKind::NotFound => {
                Err(WorkspaceError::writing(&file)(cause))
            }
            _ => Ok(()),
        }
    }

    /// Follows the renaming of a file, or of a folder above it.
    pub fn rename(&self, from: &str, to: &str) -> Result<(), WorkspaceError> {
        for draft in self.all() {
            let rest = draft.path.strip_prefix(from).filter(|rest| rest.is_empty() || rest.starts_with('/'));
            if let Some(rest) = rest.filter(|_| from != to) {
                self.store(&Draft { path: format!("{to}{rest}"), ..draft.clone() })?;
                self.discard(&draft.path)?;
            }
        }
        Ok(())
    }

    pub fn tabs(&self) -> OpenTabs {
        user_file::read(&self.folder, TABS_FILE)
    }

    pub fn remember_tabs(&self, tabs: &OpenTabs) -> Result<(), WorkspaceError> {
        self.write(&self.folder.join(TABS_FILE), tabs)
    }

    fn file_of(&self, path: &str) -> PathBuf {
        self.folder.join(short_name(path.as_bytes())).with_extension(DRAFT_EXTENSION)
    }

    fn write(&self, file: &Path, value: &impl Serialize) -> Result<(), WorkspaceError> {
        let mut folder = fs::DirBuilder::new();
        // On Windows the user's folder is private already, and what is made in it inherits that.
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut folder, 0o700);
        folder.recursive(true).create(&self.folder).map_err(WorkspaceError::writing(&self.folder))?;
        let json = serde_json::to_vec(value).map_err(|error| WorkspaceError::writing(file)(error.into()))?;
        atomic::replace(file, &json)
    }
}

/// Half a hash, since Windows limits the length of a whole path.
fn short_name(bytes: &[u8]) -> String {
    fingerprint(bytes).chars().take(32).collect()
}
