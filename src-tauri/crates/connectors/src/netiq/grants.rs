//! What each scenario was granted, so that request DNs can be turned back into a user and roles.
//!
//! A real service gives each request a DN of its own, but a stub may return one DN for everything. So
//! scenarios never see each other's grants, and a DN means every grant of its scenario that returned it.

use std::collections::HashMap;
use std::sync::{Mutex, PoisonError};

use super::Assignment;

#[derive(Default)]
pub(super) struct Grants(Mutex<HashMap<String, Vec<Grant>>>);

struct Grant {
    assignment: Assignment,
    dns: Vec<String>,
    revoked: bool,
}

impl Grant {
    fn returned(&self, dn: &str) -> bool {
        contains(&self.dns, dn)
    }
}

pub(super) enum Meaning {
    Known(Vec<Assignment>),
    /// Not this scenario's, or one of a grant's several DNs: which role it stands for, only the service knows.
    Unknown,
}

impl Grants {
    pub(super) fn remember(&self, scenario: &str, assignment: &Assignment, dns: &[String]) {
        self.with(scenario, |grants| {
            grants.retain(|grant| grant.assignment != *assignment || grant.dns != dns);
            grants.push(Grant { assignment: assignment.clone(), dns: dns.to_vec(), revoked: false });
        });
    }

    /// What `dn` stands for in a revocation of all the DNs in `listed`.
    pub(super) fn meaning(&self, scenario: &str, dn: &str, listed: &[String]) -> Meaning {
        self.with(scenario, |grants| {
            let behind = || grants.iter().filter(|grant| grant.returned(dn));
            let mut meant: Vec<&Grant> = behind().filter(|grant| !grant.revoked).collect();
            if meant.is_empty() {
                // Cleanup often repeats the revocation that a step has made.
                meant.extend(behind().next_back());
            }
            let is_whole = |grant: &&Grant| {
                grant.assignment.roles.len() == 1 || grant.dns.iter().all(|dn| contains(listed, dn))
            };
            if meant.is_empty() || !meant.iter().all(is_whole) {
                Meaning::Unknown
            } else {
                Meaning::Known(meant.iter().map(|grant| grant.assignment.clone()).collect())
            }
        })
    }

    pub(super) fn mark_revoked(&self, scenario: &str, revoked: &Assignment) {
        self.with(scenario, |grants| {
            for Grant { assignment: Assignment { user, roles }, revoked: is_revoked, .. } in grants {
                *is_revoked |=
                    *user == revoked.user && roles.iter().all(|role| contains(&revoked.roles, role));
            }
        });
    }

    fn with<T>(&self, scenario: &str, work: impl FnOnce(&mut Vec<Grant>) -> T) -> T {
        work(self.0.lock().unwrap_or_else(PoisonError::into_inner).entry(scenario.to_owned()).or_default())
    }
}

pub(super) fn contains(dns: &[String], dn: &str) -> bool {
    dns.iter().any(|other| other.eq_ignore_ascii_case(dn))
}
