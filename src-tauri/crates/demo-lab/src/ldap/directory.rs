//! The tree of entries. Every write is atomic and is announced in the order it happened.

use std::collections::BTreeMap;
use std::sync::Mutex;

use ldap3_proto::proto::LdapResultCode;
use tokio::sync::mpsc::UnboundedSender;

use super::{Dn, Entry, Imitating, Refusal};
use crate::{lock, random_word};

type Entries = BTreeMap<Dn, Entry>;

pub struct Change {
    pub before: Option<Entry>,
    pub after: Option<Entry>,
}

pub struct Directory {
    pub suffix: Dn,
    pub imitating: Imitating,
    /// The one account with rights. It has no entry, so no scenario can lock itself out.
    pub admin: Dn,
    pub password: String,
    entries: Mutex<Entries>,
    observer: Option<UnboundedSender<Change>>,
}

impl Directory {
    pub fn new(
        suffix: Dn,
        class: &str,
        imitating: Imitating,
        observer: Option<UnboundedSender<Change>>,
    ) -> Self {
        let mut top = Entry::of_class(suffix.clone(), class);
        top.ensure_naming(true);
        let entries = Mutex::new(Entries::from([(suffix.clone(), top)]));
        Self {
            admin: suffix.child("cn", "admin"),
            suffix,
            imitating,
            password: random_word(),
            entries,
            observer,
        }
    }

    pub fn container(&self, name: &str) -> Dn {
        self.suffix.child("ou", name)
    }

    /// `cn=<name>,ou=<container>,<suffix>`
    pub fn named(&self, container: &str, name: &str) -> Dn {
        self.container(container).child("cn", name)
    }

    pub fn get(&self, dn: &Dn) -> Option<Entry> {
        lock(&self.entries).get(dn).cloned()
    }

    /// `base` and the entries beneath it that `wanted` accepts, given each one's depth below `base`.
    pub fn find(&self, base: &Dn, wanted: impl Fn(usize, &Entry) -> bool) -> Result<Vec<Entry>, Refusal> {
        let entries = lock(&self.entries);
        existing(&entries, base)?;
        let subtree = entries.range(base..).map_while(|(dn, entry)| Some((dn.depth_in(base)?, entry)));
        Ok(subtree.filter(|(depth, entry)| wanted(*depth, entry)).map(|(_, entry)| entry.clone()).collect())
    }

    pub fn add(&self, mut entry: Entry) -> Result<(), Refusal> {
        let mut entries = lock(&self.entries);
        entry.dn = vacant(&entries, &entry.dn)?;
        entry.ensure_naming(true);
        self.commit(&mut entries, None, Some(entry))
    }

    /// Stores what `edit` makes of the entry, or nothing if it fails.
    pub fn modify(
        &self,
        dn: &Dn,
        edit: impl FnOnce(&mut Entry) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        let mut entries = lock(&self.entries);
        let mut entry = existing(&entries, dn)?.clone();
        edit(&mut entry)?;
        if let Some((name, _)) = dn.naming().iter().find(|(name, value)| !entry.has(name, value)) {
            let message = format!("{name}: the value names the entry; rename the entry to change it");
            return Err(Refusal::new(LdapResultCode::NotALlowedOnRDN, message));
        }
        self.commit(&mut entries, Some(dn), Some(entry))
    }

    /// As `modify`, for an edit that cannot fail.
    pub fn update(&self, dn: &Dn, edit: impl FnOnce(&mut Entry)) -> Result<(), Refusal> {
        self.modify(dn, |entry| {
            edit(entry);
            Ok(())
        })
    }

    pub fn delete(&self, dn: &Dn) -> Result<(), Refusal> {
        let mut entries = lock(&self.entries);
        leaf(&entries, dn)?;
        self.commit(&mut entries, Some(dn), None)
    }

    pub fn rename(&self, from: &Dn, to: &Dn, delete_old_name: bool) -> Result<(), Refusal> {
        let mut entries = lock(&self.entries);
        let mut entry = leaf(&entries, from)?.clone();
        if to.depth_in(from).is_some_and(|depth| depth > 0) {
            return Err(Refusal::new(
                LdapResultCode::UnwillingToPerform,
                "an entry cannot move beneath itself",
            ));
        }
        if delete_old_name {
            entry.ensure_naming(false);
        }
        entry.dn = if to == from { to.clone() } else { vacant(&entries, to)? };
        entry.ensure_naming(true);
        self.commit(&mut entries, Some(from), Some(entry))
    }

    fn commit(
        &self,
        entries: &mut Entries,
        replaced: Option<&Dn>,
        after: Option<Entry>,
    ) -> Result<(), Refusal> {
        if after.as_ref().is_some_and(|entry| entry.values("objectClass").is_empty()) {
            return Err(Refusal::new(LdapResultCode::ObjectClassViolation, "an entry needs an objectClass"));
        }
        let before = replaced.and_then(|dn| entries.remove(dn));
        entries.extend(after.clone().map(|entry| (entry.dn.clone(), entry)));
        if let Some(observer) = &self.observer {
            // Nobody listens once the lab is stopping.
            let _ = observer.send(Change { before, after });
        }
        Ok(())
    }
}

fn existing<'a>(entries: &'a Entries, dn: &Dn) -> Result<&'a Entry, Refusal> {
    entries.get(dn).ok_or_else(|| {
        let nearest = entries.range(..dn).rev().find(|(ancestor, _)| dn.depth_in(ancestor).is_some());
        Refusal {
            matched: nearest.map(|(ancestor, _)| ancestor.to_string()).unwrap_or_default(),
            ..Refusal::new(LdapResultCode::NoSuchObject, format!("{dn} does not exist"))
        }
    })
}

fn leaf<'a>(entries: &'a Entries, dn: &Dn) -> Result<&'a Entry, Refusal> {
    let entry = existing(entries, dn)?;
    if entries.range(dn..).nth(1).is_some_and(|(next, _)| next.depth_in(dn).is_some()) {
        return Err(Refusal::new(
            LdapResultCode::NotAllowedOnNonLeaf,
            format!("{dn} has entries beneath it"),
        ));
    }
    Ok(entry)
}

/// Checks that an entry can be created at `dn`, and spells its parent as that is stored.
fn vacant(entries: &Entries, dn: &Dn) -> Result<Dn, Refusal> {
    if entries.contains_key(dn) {
        return Err(Refusal::new(LdapResultCode::EntryAlreadyExists, format!("{dn} already exists")));
    }
    Ok(dn.moved_to(&existing(entries, &dn.parent().unwrap_or_default())?.dn))
}
