//! Which entries a scenario made, and which it found in its way. Those may be real people's.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

use idmtest_engine::step::{Attempt, Failure};
use idmtest_messages::msg;
use serde::{Deserialize, Serialize};

use super::outcome::{CONSTRAINT_VIOLATION, ENTRY_ALREADY_EXISTS, SUCCESS};
use super::{Directories, Directory, Dn};

/// By the scenario's id and the entry's full name: the directory's answer when the scenario tried to make it.
/// A constraint may be that a value such as `userPrincipalName` is someone else's.
#[derive(Default)]
pub(super) struct Origins(Mutex<HashMap<String, HashMap<Dn, u32>>>);

/// An entry that a scenario could not make, as the journal keeps it.
#[derive(PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Clash {
    directory: String,
    dn: String,
    code: u32,
}

impl Directory {
    /// `code` is the answer when `owner` tried to give an entry the name `dn`.
    pub(super) fn note_origin(&self, owner: &str, dn: &Dn, code: u32) {
        if [SUCCESS, ENTRY_ALREADY_EXISTS, CONSTRAINT_VIOLATION].contains(&code) {
            let mut origins = self.origins();
            let known =
                origins.entry(owner.to_owned()).or_default().entry(dn.in_full(&self.base)).or_insert(code);
            if code == SUCCESS {
                *known = SUCCESS;
            }
        }
    }

    /// Whether `owner` meant to make the entry with this full name, but found it there.
    pub(super) fn was_already_there(&self, owner: &str, full: &Dn) -> bool {
        self.origins().get(owner).and_then(|own| own.get(full)) == Some(&ENTRY_ALREADY_EXISTS)
    }

    /// Cleanup undoes what the scenario did, which to an entry that was in its way is nothing.
    pub(super) fn spare_in_cleanup(&self, dn: &Dn, attempt: &Attempt<'_>) -> Result<(), Failure> {
        match attempt.is_cleanup() && self.was_already_there(attempt.scenario_id(), &dn.in_full(&self.base)) {
            true => Err(Failure::setup(msg!("ldap-not-ours", dn = dn.as_str()))),
            false => Ok(()),
        }
    }

    /// Some entry that `owner` could not make, because it or one of its values may be someone else's.
    pub(super) fn clash(&self, owner: &str) -> Option<Dn> {
        self.clashes(owner).first().map(|(dn, _)| dn.relative_to(&self.base))
    }

    fn clashes(&self, owner: &str) -> Vec<(Dn, u32)> {
        let origins = self.origins();
        let own = origins.get(owner).into_iter().flatten();
        own.filter(|(_, code)| **code != SUCCESS).map(|(dn, code)| (dn.clone(), *code)).collect()
    }

    fn origins(&self) -> MutexGuard<'_, HashMap<String, HashMap<Dn, u32>>> {
        self.origins.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Directories {
    pub(crate) fn clashes(&self, owner: &str) -> Vec<Clash> {
        let mut all = Vec::new();
        for (name, directory) in &self.all {
            let found = directory.iter().flat_map(|directory| directory.clashes(owner));
            all.extend(found.map(|(dn, code)| Clash { directory: name.clone(), dn: dn.to_string(), code }));
        }
        all.sort();
        all
    }

    pub(crate) fn restore_clash(&self, owner: &str, Clash { directory, dn, code }: &Clash) {
        if let (Ok(directory), Some(dn)) = (self.get(Some(directory)), Dn::parse(dn)) {
            directory.note_origin(owner, &dn.absolute(), *code);
        }
    }
}
