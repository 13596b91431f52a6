//! Holding back a login that could lock its account.
//!
//! The directory's own count of wrong passwords covers earlier runs and other people's logins. Where it cannot
//! be read, this run's count stands in.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

use idmtest_engine::step::{Failure, Param, ParamType};
use idmtest_messages::msg;

use super::account::{Account, Facts, Seen};
use super::reason::PASSWORD_POLICY_CONTROL;
use super::{Directory, Kind};

pub(super) const MAY_LOCK: Param = Param::optional(
    "mayLock",
    ParamType::Boolean,
    "`true` logs in even if one more wrong password could lock the account.",
);

/// The lowest in common use.
const ASSUMED_THRESHOLD: i64 = 3;
/// Active Directory's times count 100 ns from 1601.
const TICKS_PER_SECOND: i64 = 10_000_000;
const SECONDS_BEFORE_1970: i64 = 11_644_473_600;
/// How far a domain lets clocks differ.
const CLOCK_SKEW_SECONDS: i64 = 300;

/// The wrong passwords that this run has sent for each account since it last logged in.
#[derive(Default)]
pub(super) struct WrongPasswords(Mutex<HashMap<(bool, String), Vec<String>>>);

impl WrongPasswords {
    pub(super) fn add(&self, account: &Account, password: &str) {
        self.lock().entry(key(account)).or_default().push(password.to_owned());
    }

    pub(super) fn withdraw_last(&self, account: &Account) {
        self.lock().get_mut(&key(account)).and_then(Vec::pop);
    }

    pub(super) fn forget(&self, account: &Account) {
        self.lock().remove(&key(account));
    }

    fn count(&self, account: &Account, counts: impl Fn(&str) -> bool) -> i64 {
        self.lock().get(&key(account)).into_iter().flatten().filter(|sent| counts(sent)).count() as i64
    }

    fn lock(&self) -> MutexGuard<'_, HashMap<(bool, String), Vec<String>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Tries from before an entry existed are not held against it.
fn key(account: &Account) -> (bool, String) {
    let facts = account.seen.facts();
    (facts.is_some(), facts.map_or(&account.name, |facts| &facts.dn).to_lowercase())
}

impl Directory {
    /// Whether it shows any sign of being able to lock accounts.
    pub(super) async fn can_lock(&self) -> Result<bool, Failure> {
        Ok(self.kind().await? != Kind::Generic || self.offers(PASSWORD_POLICY_CONTROL).await?)
    }

    /// Fails if the account would be locked should `password` be wrong.
    pub(super) async fn spare(&self, account: &Account, password: &str) -> Result<(), Failure> {
        if account.is_marked_locked() {
            return Ok(());
        }
        let unseen = Facts::default();
        let facts = account.seen.facts().unwrap_or(&unseen);
        let (wrong, threshold) = match facts.number("badPwdCount") {
            Some(0) => return Ok(()),
            Some(count) => self.windows_standing(facts, count).await?,
            None => {
                // One that cannot may still pass logins on to one that can, so a refused password is not sent for ever.
                let can_lock = self.can_lock().await?;
                let sent = self.wrong_passwords.count(account, |sent| can_lock || sent == password);
                let counted = facts.number("loginIntruderAttempts").unwrap_or(0);
                let wrong = sent.max(counted).max(facts.all("pwdFailureTime").len() as i64);
                (wrong, if wrong > 0 { self.policy_threshold(facts).await? } else { None })
            }
        };
        let limit = threshold.unwrap_or(ASSUMED_THRESHOLD);
        if wrong <= 0 || limit <= 0 || wrong < limit - 1 {
            return Ok(());
        }
        let risk = match threshold {
            Some(threshold) => msg!("ldap-locks-at", threshold = threshold),
            None => msg!("ldap-may-lock-at", threshold = ASSUMED_THRESHOLD),
        };
        Err(Failure::setup(msg!("ldap-login-held", name = &account.name, wrong = wrong, risk = risk)))
    }

    /// The wrong passwords that still count, and how many lock the account; 0 is no limit.
    async fn windows_standing(&self, account: &Facts, count: i64) -> Result<(i64, Option<i64>), Failure> {
        let (dn, names) = match account.text("msDS-ResultantPSO") {
            Some(own) => (own, ["msDS-LockoutThreshold", "msDS-LockoutObservationWindow"]),
            None => {
                let domain = self.root().await?.text("defaultNamingContext").unwrap_or_default();
                (domain, ["lockoutThreshold", "lockOutObservationWindow"])
            }
        };
        let policy = self.look_at(dn, &names).await?;
        let [threshold, window] = names.map(|name| policy.facts()?.number(name));
        // The window is written as a negative number.
        let ends = account.number("badPasswordTime").zip(window).map(|(last, window)| {
            last / TICKS_PER_SECOND - window / TICKS_PER_SECOND - SECONDS_BEFORE_1970 + CLOCK_SKEW_SECONDS
        });
        let has_lapsed = ends.is_some_and(|ends| ends < jiff::Timestamp::now().as_second());
        Ok((if has_lapsed { 0 } else { count }, threshold))
    }

    /// From the password policy that the entry names. A server does not tell which is its default one.
    async fn policy_threshold(&self, account: &Facts) -> Result<Option<i64>, Failure> {
        let Some(dn) = account.text("pwdPolicySubentry") else { return Ok(None) };
        let Seen::Entry(policy) = self.look_at(dn, &["pwdLockout", "pwdMaxFailure"]).await? else {
            return Ok(None);
        };
        let never_locks = policy.text("pwdLockout").is_some() && !policy.is_true("pwdLockout");
        Ok(if never_locks { Some(0) } else { policy.number("pwdMaxFailure") })
    }
}
