//! `~/.idmtest/keychain-names.json`: the names, never the values, that each profile has in the keychain.
//!
//! Keychains share no way of listing, and may prompt when they are asked.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::File;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use crate::{WorkspaceError, user_file};

const FILE_NAME: &str = "keychain-names.json";
const LOCK_NAME: &str = "keychain-names.lock";

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Stored {
    /// By workspace, then by profile.
    names: BTreeMap<String, BTreeMap<String, BTreeSet<String>>>,
}

pub(super) struct Names<'a> {
    pub(super) workspace: &'a str,
    pub(super) profile: &'a str,
}

impl Names<'_> {
    pub(super) fn read(&self) -> BTreeSet<String> {
        let mut stored: Stored =
            folder().map(|folder| user_file::read(&folder, FILE_NAME)).unwrap_or_default();
        std::mem::take(self.within(&mut stored))
    }

    pub(super) fn change<T>(
        &self,
        change: impl FnOnce(&mut BTreeSet<String>) -> T,
    ) -> Result<T, WorkspaceError> {
        let folder = folder().ok_or(WorkspaceError::NoHome)?;
        let lock = std::fs::create_dir_all(&folder).and_then(|()| File::create(folder.join(LOCK_NAME)));
        let lock = lock.map_err(WorkspaceError::writing(&folder))?;
        // A home folder on a network share may offer no locks.
        lock.lock().ok();
        let mut stored: Stored = user_file::read(&folder, FILE_NAME);
        let outcome = change(self.within(&mut stored));
        stored.names.retain(|_, profiles| {
            profiles.retain(|_, names| !names.is_empty());
            !profiles.is_empty()
        });
        user_file::write(&folder, FILE_NAME, &stored).map(|()| outcome)
    }

    fn within<'a>(&self, stored: &'a mut Stored) -> &'a mut BTreeSet<String> {
        stored.names.entry(self.workspace.to_owned()).or_default().entry(self.profile.to_owned()).or_default()
    }
}

fn folder() -> Option<PathBuf> {
    std::env::home_dir().map(|home| home.join(".idmtest"))
}
