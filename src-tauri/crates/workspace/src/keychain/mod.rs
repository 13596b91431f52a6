//! The secrets of one profile of one workspace, in the operating system's keychain.
//!
//! Each is a credential of its own, because Windows holds only 2,560 bytes in one.

mod error;
mod names;
mod system;

use std::collections::BTreeSet;

pub use error::KeychainError;
use names::Names;
use sha2::{Digest, Sha256};

use crate::Workspace;

/// With the longest profile name, an account's name still fits the 513 bytes that Windows allows.
const MAX_NAME_BYTES: usize = 200;

pub struct Keychain {
    workspace: String,
    profile: String,
}

impl Keychain {
    /// Contacts nothing.
    pub fn new(workspace: &Workspace, profile: &str) -> Self {
        // Where file names ignore case, `LAB` opens the profile `lab`.
        let known = workspace.profiles();
        let same = known.iter().find(|known| *known == profile);
        let alike = || known.iter().find(|known| known.eq_ignore_ascii_case(profile));
        let found = same.or_else(|| alike().filter(|_| workspace.settings_files(profile).is_ok()));
        Self {
            workspace: workspace.root().display().to_string(),
            profile: found.map_or(profile, String::as_str).to_owned(),
        }
    }

    /// Whether this account has a keychain that answers. Never prompts, so a locked one counts as there.
    pub fn availability() -> Result<(), KeychainError> {
        system::answers()
    }

    /// Refuses what cannot stand in `${…}` and before the `=` in `secrets.env`.
    pub fn check_name(name: &str) -> Result<(), KeychainError> {
        let is_plain = name.chars().all(|character| character.is_alphanumeric() || "_-.".contains(character));
        (is_plain && (1..=MAX_NAME_BYTES).contains(&name.len()))
            .then_some(())
            .ok_or(KeychainError::MalformedName)
    }

    /// The names that were stored. The keychain itself is not asked.
    pub fn names(&self) -> BTreeSet<String> {
        self.list().read()
    }

    pub fn get(&self, name: &str) -> Result<Option<String>, KeychainError> {
        Self::check_name(name).map_or(Ok(None), |()| system::read(self.account(name)))
    }

    pub fn set(&self, name: &str, value: &str) -> Result<(), KeychainError> {
        Self::check_name(name)?;
        system::write(self.account(name), value.to_owned())?;
        Ok(self.list().change(|names| names.insert(name.to_owned())).map(drop)?)
    }

    /// Whether there was anything to delete.
    pub fn delete(&self, name: &str) -> Result<bool, KeychainError> {
        Self::check_name(name)?;
        let was_stored = system::delete(self.account(name))?;
        let was_listed = self.names().contains(name) && self.list().change(|names| names.remove(name))?;
        Ok(was_stored || was_listed)
    }

    fn list(&self) -> Names<'_> {
        Names { workspace: &self.workspace, profile: &self.profile }
    }

    /// The digest stands for a path of any length, and tells apart names that Windows takes for the same.
    fn account(&self, name: &str) -> String {
        let digest = Sha256::digest([&self.workspace, &self.profile, name].join("\0"));
        format!("{name} ({}) {:.32}", self.profile, hex::encode(digest))
    }
}
