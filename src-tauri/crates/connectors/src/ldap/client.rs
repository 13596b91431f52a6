//! The operations on one directory. A DN is relative to its base DN unless it is absolute.

use std::collections::HashSet;
use std::sync::atomic::{AtomicBool, Ordering};

use idmtest_engine::step::Failure;
use idmtest_messages::msg;
use ldap3::controls::RawControl;
use ldap3::{Ldap, LdapResult, Mod, Scope, SearchEntry, SearchResult};
use tokio::sync::OnceCell;
use tokio::time::timeout;

use super::connection::{ANY_ENTRY, Broken, NO_ATTRIBUTES, Server};
use super::entry::Remainder;
use super::kind::Make;
use super::lockout::WrongPasswords;
use super::origins::Origins;
use super::outcome::{self, NO_SUCH_OBJECT, SUCCESS, UNWILLING_TO_PERFORM, subject};
use super::schema::Schema;
use super::{Dn, Entry};
use crate::Endpoint;
use crate::pool::Pool;
use crate::store::{Access, Store};

/// A million and a half values, at Active Directory's usual 1,500 an answer.
const MAX_RANGES: usize = 1000;

/// An attribute's name, and what to do with which values.
#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    /// No values removes the attribute.
    Replace(String, Vec<Vec<u8>>),
    Add(String, Vec<Vec<u8>>),
    Remove(String, Vec<Vec<u8>>),
}

impl Change {
    pub(super) fn values(&self) -> (&str, &[Vec<u8>]) {
        let (Self::Replace(name, values) | Self::Add(name, values) | Self::Remove(name, values)) = self;
        (name, values)
    }
}

#[derive(Debug)]
pub enum Lookup {
    Present(Entry),
    Absent {
        /// The server says that the entry's container does not exist either.
        without_container: bool,
    },
}

pub struct Directory {
    pub(super) endpoint: Endpoint,
    pub(super) base: Dn,
    pub(super) make: Make,
    pub(super) wrong_passwords: WrongPasswords,
    base_was_seen: AtomicBool,
    pub(super) origins: Origins,
    pub(super) own_entry: OnceCell<Option<Dn>>,
    pub(super) schema: OnceCell<Option<Schema>>,
    pub(super) pool: Pool<Server>,
}

impl Directory {
    pub(super) fn new(endpoint: Endpoint, base: Dn, make: Make, pool: Pool<Server>) -> Self {
        Self {
            endpoint,
            make,
            wrong_passwords: WrongPasswords::default(),
            base_was_seen: AtomicBool::new(base.depth() == 0),
            origins: Origins::default(),
            own_entry: OnceCell::new(),
            schema: OnceCell::new(),
            base,
            pool,
        }
    }

    /// Reads the named attributes in full; `*` stands for all but the operational ones.
    pub async fn read(&self, dn: &Dn, attributes: &[&str]) -> Result<Lookup, Failure> {
        let attributes = if attributes.is_empty() { &[NO_ATTRIBUTES] } else { attributes };
        let (answer, result) = self.fetch(dn, attributes).await?;
        let answer = match (result.rc, answer) {
            (SUCCESS, Some(answer)) => answer,
            // It exists, or the result would say otherwise, but this account may not see it.
            (SUCCESS, None) => {
                return Err(self.store().denied(msg!("ldap-hidden", dn = subject(dn)), "user-dn"));
            }
            (NO_SUCH_OBJECT, _) => {
                return Ok(Lookup::Absent { without_container: self.lacks_container(dn, &result).await? });
            }
            _ => return Err(outcome::of_request(self.store(), dn, &result, Access::Read)),
        };
        self.complete(dn, answer).await.map(Lookup::Present)
    }

    /// `owner` names who asks, for [`Self::delete_if_present`].
    pub async fn create(
        &self,
        owner: &str,
        dn: &Dn,
        attributes: &[(String, Vec<Vec<u8>>)],
    ) -> Result<(), Failure> {
        let full = &dn.below(&self.base);
        let result = self.request(Access::Write, |mut ldap| async move {
            ldap.add(full, attributes.iter().map(|(name, values)| (name.as_bytes(), set(values))).collect())
                .await
        });
        let result = result.await?;
        self.note_origin(owner, dn, result.rc);
        match self.written(dn, result).await? {
            true => Ok(()),
            false => {
                Err(Failure::finding(msg!("ldap-no-container", dn = subject(dn)))
                    .rejected(Some(NO_SUCH_OBJECT)))
            }
        }
    }

    /// Makes all the changes in order, or none.
    pub async fn update(&self, dn: &Dn, changes: &[Change]) -> Result<(), Failure> {
        self.modified(dn, self.modify(dn, changes, &[]).await?).await
    }

    /// Active Directory also answers "no such object" when a new member does not exist.
    pub(super) async fn modified(&self, dn: &Dn, result: LdapResult) -> Result<(), Failure> {
        if self.written(dn, result).await? {
            return Ok(());
        }
        Err(match self.read(dn, &[]).await? {
            Lookup::Present(_) => Failure::finding(msg!("value-names-no-entry", dn = subject(dn)))
                .rejected(Some(NO_SUCH_OBJECT)),
            Lookup::Absent { .. } => absent(dn),
        })
    }

    pub(super) async fn modify(
        &self,
        dn: &Dn,
        changes: &[Change],
        controls: &[RawControl],
    ) -> Result<LdapResult, Failure> {
        let full = &dn.below(&self.base);
        self.request(Access::Write, |mut ldap| async move {
            let changes = changes.iter().map(|change| match change {
                Change::Replace(name, values) => Mod::Replace(name.as_bytes(), set(values)),
                Change::Add(name, values) => Mod::Add(name.as_bytes(), set(values)),
                Change::Remove(name, values) => Mod::Delete(name.as_bytes(), set(values)),
            });
            if !controls.is_empty() {
                ldap.with_controls(controls.to_vec());
            }
            ldap.modify(full, changes.collect()).await
        })
        .await
    }

    pub(super) async fn close(&self) {
        self.pool.close().await;
    }

    pub(super) fn server(&self) -> &Server {
        self.pool.source()
    }

    pub(super) fn store(&self) -> &Store {
        &self.server().store
    }

    pub(super) async fn request<T, F>(
        &self,
        access: Access,
        request: impl Fn(Ldap) -> F,
    ) -> Result<T, Failure>
    where
        F: Future<Output = ldap3::result::Result<T>>,
    {
        let limit = self.pool.source().read_limit;
        let mut may_repeat = access == Access::Read;
        loop {
            let mut lease = self.pool.take().await?;
            match timeout(limit.time, lease.connection.request(&request)).await {
                Ok(Ok(answer)) => {
                    lease.give_back();
                    return Ok(answer);
                }
                Ok(Err(Broken::Lost)) if may_repeat && lease.is_reused => {
                    self.pool.forget_idle();
                    may_repeat = false;
                }
                Ok(Err(Broken::Lost)) => return Err(self.store().lost(access)),
                Ok(Err(Broken::Garbled)) => return Err(self.store().garbled(access)),
                Err(_) => return Err(self.store().late(limit, access)),
            }
        }
    }

    pub(super) async fn fetch(
        &self,
        dn: &Dn,
        attributes: &[&str],
    ) -> Result<(Option<SearchEntry>, LdapResult), Failure> {
        let full = &dn.below(&self.base);
        self.request(Access::Read, |mut ldap| async move {
            let SearchResult(entries, result) = ldap.search(full, Scope::Base, ANY_ENTRY, attributes).await?;
            Ok((entries.into_iter().next().map(SearchEntry::construct), result))
        })
        .await
    }

    /// Fetches the rest of every attribute that came in part.
    pub(super) async fn complete(&self, dn: &Dn, answer: SearchEntry) -> Result<Entry, Failure> {
        let mut entry = Entry::default();
        let remainders = entry.absorb(answer);
        self.fetch_remainders(dn, &mut entry, remainders).await.map(|()| entry)
    }

    pub(super) async fn fetch_remainders(
        &self,
        dn: &Dn,
        entry: &mut Entry,
        mut remainders: Vec<Remainder>,
    ) -> Result<(), Failure> {
        let mut requests = 0;
        while let Some(remainder) = remainders.pop() {
            let known = entry.values(&remainder.name).len();
            if let (Some(answer), LdapResult { rc: SUCCESS, .. }) =
                self.fetch(dn, &[&remainder.request()]).await?
            {
                remainders.extend(entry.absorb(answer));
            }
            requests += 1;
            if entry.values(&remainder.name).len() == known || requests > MAX_RANGES {
                let store = self.store().title.clone();
                let problem = msg!("ldap-partial", store = store, name = remainder.name, dn = subject(dn));
                return Err(Failure::unreachable(problem));
            }
        }
        Ok(())
    }

    /// False if the entry, or the container of a new one, does not exist.
    pub(super) async fn written(&self, dn: &Dn, result: LdapResult) -> Result<bool, Failure> {
        match result.rc {
            SUCCESS => Ok(true),
            NO_SUCH_OBJECT => self.lacks_container(dn, &result).await.map(|_| false),
            code => {
                // OpenLDAP's answer to a change outside every tree that it holds.
                if code == UNWILLING_TO_PERFORM {
                    self.require_tree(dn).await?;
                }
                Err(outcome::of_request(self.store(), dn, &result, Access::Write))
            }
        }
    }

    /// Reads a "no such object", and fails if that would be the answer for any entry at all.
    pub(super) async fn lacks_container(&self, dn: &Dn, result: &LdapResult) -> Result<bool, Failure> {
        let full = dn.in_full(&self.base);
        let matched = Dn::parse(&result.matched).map_or(0, |matched| matched.depth());
        let known = if full.ends_with(&self.base) { self.base.depth() } else { 0 };
        if matched >= known.max(1) {
            return Ok(matched + 1 < full.depth());
        }
        // Not every server says how much of the name it found.
        self.require_tree(dn).await?;
        if full.depth() <= known + 1 {
            return Ok(false);
        }
        Ok(self.fetch(&full.parent(), &[NO_ATTRIBUTES]).await?.1.rc == NO_SUCH_OBJECT)
    }

    /// Fails unless the directory has the base DN or, for a name outside any, some entry above `dn`.
    async fn require_tree(&self, dn: &Dn) -> Result<(), Failure> {
        let full = dn.in_full(&self.base);
        if full.ends_with(&self.base) && (self.base.depth() > 0 || full.depth() <= 1) {
            return self.require_base().await;
        }
        for container in full.containers().collect::<Vec<_>>() {
            if self.fetch(&container, &[NO_ATTRIBUTES]).await?.1.rc == SUCCESS {
                return Ok(());
            }
        }
        let problem = match self.base.depth() {
            0 => self.store().section.missing("base-dn").0,
            _ => msg!("ldap-absolute-is-full"),
        };
        Err(Failure::setup(msg!("ldap-outside-tree", dn = dn.as_str(), problem = problem)))
    }

    async fn require_base(&self) -> Result<(), Failure> {
        if self.base_was_seen.load(Ordering::Relaxed) {
            return Ok(());
        }
        self.judge_base(&self.fetch(&Dn::default(), &[NO_ATTRIBUTES]).await?.1)
    }

    /// Reads the answer to a request for the base DN.
    pub(super) fn judge_base(&self, result: &LdapResult) -> Result<(), Failure> {
        let store = self.store();
        match result {
            LdapResult { rc: SUCCESS, .. } => {
                self.base_was_seen.store(true, Ordering::Relaxed);
                Ok(())
            }
            LdapResult { rc: NO_SUCH_OBJECT, .. } => Err(Failure::setup(msg!(
                "ldap-no-base",
                store = store.title.clone(),
                base = self.base.as_str(),
                setting = store.section.setting("base-dn")
            ))),
            result => Err(outcome::of_request(store, &Dn::default(), result, Access::Read)),
        }
    }
}

pub(super) fn absent(dn: &Dn) -> Failure {
    Failure::finding(msg!("ldap-absent", dn = subject(dn))).rejected(Some(NO_SUCH_OBJECT))
}

fn set(values: &[Vec<u8>]) -> HashSet<&[u8]> {
    values.iter().map(Vec::as_slice).collect()
}
