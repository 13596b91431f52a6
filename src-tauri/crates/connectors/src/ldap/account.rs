//! What the profile's own login can see of the account that a step logs in as.

use std::collections::HashMap;

use idmtest_engine::step::Failure;
use ldap3::{LdapResult, Scope, SearchEntry, SearchResult, ldap_escape};

use super::connection::ANY_ENTRY;
use super::outcome::{self, NO_SUCH_OBJECT, SUCCESS, UNWILLING_TO_PERFORM};
use super::{Directory, Dn, Kind};
use crate::store::Access;

/// A server leaves out those of other makers.
const STANDING: &[&str] = &[
    "badPwdCount",
    "badPasswordTime",
    "msDS-ResultantPSO",
    "msDS-User-Account-Control-Computed",
    "loginDisabled",
    "loginExpirationTime",
    "loginIntruderAttempts",
    "lockedByIntruder",
    "pwdAccountLockedTime",
    "pwdFailureTime",
    "pwdPolicySubentry",
];
const LOCKED_OUT_FLAG: i64 = 16;

/// The attributes of an entry that are text.
#[derive(Default)]
pub(super) struct Facts {
    pub(super) dn: String,
    values: HashMap<String, Vec<String>>,
}

impl Facts {
    pub(super) fn all(&self, name: &str) -> &[String] {
        self.values.get(&name.to_ascii_lowercase()).map_or(&[], Vec::as_slice)
    }

    pub(super) fn text(&self, name: &str) -> Option<&str> {
        self.all(name).first().map(String::as_str)
    }

    pub(super) fn number(&self, name: &str) -> Option<i64> {
        self.text(name)?.parse().ok()
    }

    pub(super) fn is_true(&self, name: &str) -> bool {
        self.text(name).is_some_and(|value| value.eq_ignore_ascii_case("true"))
    }
}

pub(super) enum Seen {
    Entry(Facts),
    /// It does not exist, or is hidden.
    Absent,
    /// The profile's login may not look, or there is no way to.
    Unknown,
}

impl Seen {
    pub(super) fn facts(&self) -> Option<&Facts> {
        match self {
            Self::Entry(facts) => Some(facts),
            Self::Absent | Self::Unknown => None,
        }
    }
}

pub(super) struct Account {
    /// What the login sends: a full DN, `ana@example.com` or `EXAMPLE\ana`.
    pub(super) name: String,
    pub(super) seen: Seen,
}

impl Account {
    pub(super) fn is_marked_locked(&self) -> bool {
        self.seen.facts().is_some_and(|facts| {
            let flags = facts.number("msDS-User-Account-Control-Computed").unwrap_or(0);
            flags & LOCKED_OUT_FLAG != 0
                || facts.is_true("lockedByIntruder")
                || facts.text("pwdAccountLockedTime").is_some()
        })
    }
}

impl Directory {
    pub(super) async fn account(&self, name: String) -> Result<Account, Failure> {
        let seen = if Dn::parse(&name).is_some() {
            self.look_at(&name, STANDING).await?
        } else if self.kind().await? == Kind::ActiveDirectory {
            self.windows_account(&name).await?
        } else {
            Seen::Unknown
        };
        Ok(Account { name, seen })
    }

    /// Reads the entry with this full DN.
    pub(super) async fn look_at(&self, dn: &str, attributes: &[&str]) -> Result<Seen, Failure> {
        self.look(dn, Scope::Base, ANY_ENTRY, attributes).await
    }

    /// Finds it as a login would, in the whole domain. A name that no login could find is absent.
    async fn windows_account(&self, name: &str) -> Result<Seen, Failure> {
        let root = self.root().await?;
        let Some(domain) = root.text("defaultNamingContext") else { return Ok(Seen::Unknown) };
        let parts =
            name.split_once('\\').or_else(|| name.rsplit_once('@').map(|(user, realm)| (realm, user)));
        let Some((realm, user)) = parts else { return Ok(Seen::Absent) };
        let principal = format!("(userPrincipalName={})", ldap_escape(name));
        match self.look(domain, Scope::Subtree, &principal, STANDING).await? {
            Seen::Absent => {}
            seen => return Ok(seen),
        }
        let partitions =
            format!("CN=Partitions,{}", root.text("configurationNamingContext").unwrap_or_default());
        let (realm, own) = (ldap_escape(realm), ldap_escape(domain));
        let is_this_domain = format!("(&(nCName={own})(|(nETBIOSName={realm})(dnsRoot={realm})))");
        match self.look(&partitions, Scope::OneLevel, &is_this_domain, &["cn"]).await? {
            Seen::Entry(_) => {}
            seen => return Ok(seen),
        }
        self.look(domain, Scope::Subtree, &format!("(sAMAccountName={})", ldap_escape(user)), STANDING).await
    }

    async fn look(
        &self,
        base: &str,
        scope: Scope,
        filter: &str,
        attributes: &[&str],
    ) -> Result<Seen, Failure> {
        let answer = self.request(Access::Read, |mut ldap| async move {
            let SearchResult(entries, result) = ldap.search(base, scope, filter, attributes).await?;
            Ok((entries.into_iter().next().map(SearchEntry::construct), result))
        });
        Ok(match answer.await? {
            (Some(SearchEntry { dn, attrs, .. }), LdapResult { rc: SUCCESS, .. }) => {
                let values = attrs.into_iter().map(|(name, values)| (name.to_ascii_lowercase(), values));
                Seen::Entry(Facts { dn, values: values.collect() })
            }
            // It exists, or the result would say otherwise.
            (None, LdapResult { rc: SUCCESS, .. }) if scope == Scope::Base => {
                Seen::Entry(Facts { dn: base.to_owned(), ..Facts::default() })
            }
            (_, LdapResult { rc: SUCCESS | NO_SUCH_OBJECT, .. }) => Seen::Absent,
            (_, result) if outcome::is_denial(&result) || result.rc == UNWILLING_TO_PERFORM => Seen::Unknown,
            (_, result) => {
                let dn = Dn::parse(base).unwrap_or_default();
                return Err(outcome::of_request(self.store(), &dn, &result, Access::Read));
            }
        })
    }
}
