//! The profile last chosen in each workspace, kept in `~/.idmtest/profiles.json`.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use crate::{Workspace, WorkspaceError, user_file};

const FILE: &str = "profiles.json";

type Choices = BTreeMap<PathBuf, String>;

pub fn read(user_folder: &Path, workspace: &Workspace) -> Option<String> {
    user_file::read::<Choices>(user_folder, FILE).remove(workspace.root())
}

pub fn store(user_folder: &Path, workspace: &Workspace, profile: &str) -> Result<(), WorkspaceError> {
    let mut choices: Choices = user_file::read(user_folder, FILE);
    choices.insert(workspace.root().to_owned(), profile.to_owned());
    user_file::write(user_folder, FILE, &choices)
}
