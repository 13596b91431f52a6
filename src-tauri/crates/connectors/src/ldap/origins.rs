//! Which entries a scenario made, and which it found in its way. Those may be real people's.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::outcome::{CONSTRAINT_VIOLATION, ENTRY_ALREADY_EXISTS, SUCCESS};
use super::{Directory, Dn};

#[derive(PartialEq)]
enum Origin {
    Created,
    AlreadyThere,
    /// Perhaps for a value that must be unique, such as `userPrincipalName`.
    Refused,
}

/// By the scenario's id and the entry's full name.
#[derive(Default)]
pub(super) struct Origins(Mutex<HashMap<(String, Dn), Origin>>);

impl Directory {
    /// `code` is the answer when `owner` tried to give an entry the name `dn`.
    pub(super) fn note_origin(&self, owner: &str, dn: &Dn, code: u32) {
        let key = (owner.to_owned(), dn.in_full(&self.base));
        match code {
            SUCCESS => drop(self.origins().insert(key, Origin::Created)),
            ENTRY_ALREADY_EXISTS => drop(self.origins().entry(key).or_insert(Origin::AlreadyThere)),
            CONSTRAINT_VIOLATION => drop(self.origins().entry(key).or_insert(Origin::Refused)),
            _ => {}
        }
    }

    /// Whether `owner` meant to make the entry with this full name, but found it there.
    pub(super) fn was_already_there(&self, owner: &str, full: &Dn) -> bool {
        self.origins().get(&(owner.to_owned(), full.clone())) == Some(&Origin::AlreadyThere)
    }

    /// Some entry that `owner` could not make, because it or one of its values may be someone else's.
    pub(super) fn clash(&self, owner: &str) -> Option<Dn> {
        let origins = self.origins();
        let clash = origins.iter().find(|((who, _), origin)| who == owner && **origin != Origin::Created);
        clash.map(|((_, dn), _)| dn.relative_to(&self.base))
    }

    fn origins(&self) -> MutexGuard<'_, HashMap<(String, Dn), Origin>> {
        self.origins.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
