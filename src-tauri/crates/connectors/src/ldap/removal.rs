//! Deleting, and what is never deleted. Of several entries, all are listed and checked before the first is deleted.

use std::cmp::Reverse;
use std::collections::HashSet;

use idmtest_engine::step::Failure;
use idmtest_messages::{Message, msg};
use ldap3::Scope;

use super::connection::ANY_ENTRY;
use super::paging::{Query, Searched};
use super::{AttributeValue, Directory, Dn, Entry};
use crate::store::Access;

/// Active Directory's mark on its controllers and its built-in accounts and groups.
const CRITICAL: &str = "isCriticalSystemObject";
const TREES: &str = "namingContexts";

pub(super) type Listed = Vec<(Dn, Entry)>;

impl Directory {
    /// False if it did not exist. `owner` names who asks.
    pub async fn delete_if_present(&self, owner: &str, dn: &Dn) -> Result<bool, Failure> {
        self.require_deletable(owner, dn).await?;
        let full = &dn.below(&self.base);
        let result = self.request(Access::Write, |mut ldap| async move { ldap.delete(full).await });
        self.written(dn, result.await?).await
    }

    /// Refuses an entry that `owner` meant to create but found there already, which may be a real
    /// person's, and those without which no later step would work.
    pub(super) async fn require_deletable(&self, owner: &str, dn: &Dn) -> Result<(), Failure> {
        let full = dn.in_full(&self.base);
        let refusal = if self.was_already_there(owner, &full) {
            msg!("ldap-not-ours", dn = dn.as_str())
        } else if self.base.ends_with(&full) {
            msg!("ldap-keeps-base", dn = dn.as_str())
        } else if self.own_entry().await?.is_some_and(|own| own.ends_with(&full)) {
            msg!("delete-own-account", dn = dn.as_str(), setting = self.store().section.setting("user-dn"))
        } else {
            return Ok(());
        };
        Err(Failure::setup(refusal))
    }

    /// That of the profile's login, which may be written as `ana@example.com`.
    async fn own_entry(&self) -> Result<Option<&Dn>, Failure> {
        let find = || async {
            let Some(login) = &self.server().login else { return Ok(None) };
            Ok::<_, Failure>(match Dn::parse(&login.user) {
                None => self
                    .account(login.user.clone())
                    .await?
                    .seen
                    .facts()
                    .and_then(|facts| Dn::parse(&facts.dn)),
                dn => dn,
            })
        };
        Ok(self.own_entry.get_or_try_init(find).await?.as_ref())
    }

    pub(super) async fn list(
        &self,
        base: &Dn,
        scope: Scope,
        filter: &str,
        limit: usize,
    ) -> Result<Searched<Listed>, Failure> {
        self.search(&Query { base, scope, filter, attributes: &[CRITICAL], limit }, Vec::new).await
    }

    /// `top` and the entries below it; nothing if it does not exist. `too_many` words a refusal.
    pub(super) async fn list_subtree(
        &self,
        top: &Dn,
        limit: usize,
        too_many: Message,
    ) -> Result<Listed, Failure> {
        let refusal = match self.list(top, Scope::Subtree, ANY_ENTRY, limit).await? {
            Searched::NoBase => return Ok(Vec::new()),
            Searched::TooMany(_) => too_many,
            Searched::Whole(entries, references) => match references.first() {
                Some(elsewhere) => msg!("delete-partly-elsewhere", dn = top.as_str(), elsewhere = elsewhere),
                None if entries.is_empty() => msg!("ldap-hidden", dn = top.as_str()),
                None => return Ok(entries),
            },
        };
        Err(nothing_deleted(Failure::setup(refusal)))
    }

    /// Fails if one of these is the top of a tree, which no base DN may be there to protect.
    pub(super) async fn require_below_top(&self, names: &[Dn]) -> Result<(), Failure> {
        let server = self.read_if_allowed(&Dn::default().absolute(), &[TREES]).await?;
        let tops: Vec<_> =
            server.values(TREES).iter().filter_map(AttributeValue::as_text).filter_map(Dn::parse).collect();
        let is_top = |dn: &&Dn| {
            let full = dn.in_full(&self.base);
            full.depth() <= 1 || tops.iter().chain([&self.base]).any(|top| top.ends_with(&full))
        };
        let refusal = |dn: &Dn| Err(Failure::setup(msg!("ldap-keeps-base", dn = dn.as_str())));
        names.iter().find(is_top).map_or(Ok(()), refusal)
    }

    /// Deletes them deepest first, or none if one must be kept. Returns their relative names.
    pub(super) async fn delete_all(&self, owner: &str, mut entries: Listed) -> Result<Vec<Dn>, Failure> {
        let mut seen = HashSet::new();
        entries.retain(|(dn, _)| seen.insert(dn.clone()));
        entries.sort_by_key(|(dn, _)| Reverse(dn.depth()));
        let mut names = Vec::new();
        for (dn, entry) in &entries {
            let dn = dn.relative_to(&self.base);
            self.require_deletable(owner, &dn).await.map_err(nothing_deleted)?;
            if entry.values(CRITICAL).iter().any(|value| value.as_text() == Some("TRUE")) {
                return Err(nothing_deleted(Failure::setup(msg!("delete-critical", dn = dn.as_str()))));
            }
            names.push(dn);
        }
        let (total, mut deleted) = (names.len(), Vec::new());
        for dn in names {
            let was_there = self.delete_if_present(owner, &dn).await.map_err(|failure| Failure {
                message: msg!(
                    "delete-halted",
                    problem = failure.message,
                    done = deleted.len(),
                    total = total
                ),
                ..failure
            })?;
            // One that has gone meanwhile is no fault: the identity manager may be deleting too.
            deleted.extend(was_there.then_some(dn));
        }
        Ok(deleted)
    }
}

pub(super) fn nothing_deleted(failure: Failure) -> Failure {
    Failure { message: msg!("delete-nothing-deleted", problem = failure.message), ..failure }
}
