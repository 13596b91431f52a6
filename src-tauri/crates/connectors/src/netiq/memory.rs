//! What a run has learnt from the two services, for the steps that verify.

use std::collections::{HashMap, HashSet};
use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::ldap::Dn;

#[derive(Default)]
pub(super) struct Memory(Mutex<Learnt>);

#[derive(Default)]
struct Learnt {
    /// Users, roles and resources that a service has reported on, so are not misspelt.
    known: HashSet<Name>,
    /// The id of the latest request, by user and resource.
    resource_requests: HashMap<[Name; 2], String>,
}

/// A DN, equal to any other spelling of it.
#[derive(PartialEq, Eq, Hash)]
pub(super) enum Name {
    Dn(Dn),
    Other(String),
}

impl From<&str> for Name {
    fn from(text: &str) -> Self {
        Dn::parse(text).map_or_else(|| Self::Other(text.to_lowercase()), Self::Dn)
    }
}

impl Memory {
    pub(super) fn learn<'a>(&self, dns: impl IntoIterator<Item = &'a str>) {
        self.learnt().known.extend(dns.into_iter().map(Name::from));
    }

    pub(super) fn knows(&self, dn: &str) -> bool {
        self.learnt().known.contains(&dn.into())
    }

    pub(super) fn note_resource_request(&self, user: &str, resource: &str, id: &str) {
        self.learnt().resource_requests.insert([user.into(), resource.into()], id.to_owned());
    }

    pub(super) fn resource_request(&self, user: &str, resource: &str) -> Option<String> {
        let id = self.learnt().resource_requests.get(&[user.into(), resource.into()]).cloned();
        id.filter(|id| !id.is_empty())
    }

    fn learnt(&self) -> MutexGuard<'_, Learnt> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
