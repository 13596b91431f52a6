//! Logging in as a user, on a connection that is never the pool's and never reopened.

use idmtest_engine::step::{Attempt, Failure};
use idmtest_messages::{Message, msg};
use ldap3::controls::RawControl;
use ldap3::{Ldap, LdapResult};
use tokio::time::timeout;

use super::account::Account;
use super::connection::{Broken, Connection};
use super::reason::{PASSWORD_POLICY_CONTROL, Reason};
use super::{Directory, outcome};
use crate::store::Access;

pub(super) struct Credentials<'a> {
    /// Never empty: a server may take that as an anonymous login, and accept it.
    pub(super) password: &'a str,
    /// The scenario checks that it is refused.
    pub(super) is_meant_to_be_wrong: bool,
    pub(super) may_lock: bool,
}

/// The answer to a login.
pub(super) struct Session {
    pub(super) connection: Connection,
    pub(super) reason: Reason,
    /// The reason in words, with the server's own.
    pub(super) cause: Message,
}

impl Directory {
    /// Sends one login, unless it could lock the account. `attempt` counts from the moment that it is sent.
    pub(super) async fn log_in_as(
        &self,
        account: &Account,
        credentials: Credentials<'_>,
        attempt: &mut Attempt<'_>,
    ) -> Result<Session, Failure> {
        let Credentials { password, is_meant_to_be_wrong, may_lock } = credentials;
        if !may_lock {
            self.spare(account, password).await?;
        }
        let control = RawControl { ctype: PASSWORD_POLICY_CONTROL.into(), crit: false, val: None };
        let controls = Vec::from_iter(self.offers(PASSWORD_POLICY_CONTROL).await?.then_some(control));
        let is_harmless_if_wrong = is_meant_to_be_wrong && !self.can_lock().await?;
        let mut connection = self.server().connect().await?;

        attempt.set_counted(true);
        // Until the server says otherwise: a login that gets no answer may have been counted.
        self.wrong_passwords.add(account, password);
        let bind = |mut ldap: Ldap| async move {
            if !controls.is_empty() {
                ldap.with_controls(controls);
            }
            ldap.simple_bind(&account.name, password).await
        };
        let result = self.send_once(&mut connection, Access::Read, bind).await?;
        let misnamed = || {
            Failure::setup(msg!(
                "problem-at",
                place = &account.name,
                problem = outcome::explained(&result, None)
            ))
        };
        let unjudged = outcome::before_judging_login(self.store(), &result);
        if let Some(failure) = unjudged.or_else(|| (result.rc == outcome::INVALID_DN_SYNTAX).then(misnamed)) {
            attempt.set_counted(false);
            self.wrong_passwords.withdraw_last(account);
            return Err(failure);
        }
        let reason = self.refine(Reason::of(&result), account).await?;
        match reason {
            // Whatever unlocks it also starts its count again.
            Reason::Accepted | Reason::Grace | Reason::Locked => self.wrong_passwords.forget(account),
            Reason::WrongPassword | Reason::Unexplained | Reason::Other if !is_harmless_if_wrong => {}
            _ => self.wrong_passwords.withdraw_last(account),
        }
        Ok(Session { connection, reason, cause: outcome::explained(&result, reason.words()) })
    }

    pub(super) async fn send_once<F>(
        &self,
        connection: &mut Connection,
        access: Access,
        request: impl FnOnce(Ldap) -> F,
    ) -> Result<LdapResult, Failure>
    where
        F: Future<Output = ldap3::result::Result<LdapResult>>,
    {
        let (store, limit) = (self.store(), self.server().read_limit);
        match timeout(limit.time, connection.request(request)).await {
            Ok(Ok(result)) => Ok(result),
            Ok(Err(Broken::Lost)) => Err(store.lost(access)),
            Ok(Err(Broken::Garbled)) => Err(store.garbled(access)),
            Err(_) => Err(store.late(limit, access)),
        }
    }

    /// The entry may tell what the answer does not.
    async fn refine(&self, reason: Reason, account: &Account) -> Result<Reason, Failure> {
        let Some(facts) = account.seen.facts() else { return Ok(reason) };
        Ok(match reason {
            Reason::DisabledOrExpired if facts.is_true("loginDisabled") => Reason::Disabled,
            Reason::DisabledOrExpired if facts.text("loginExpirationTime").is_some() => {
                Reason::AccountExpired
            }
            // OpenLDAP by default keeps a lock to itself. A mark whose time has run out goes at a login.
            Reason::WrongPassword | Reason::Unexplained
                if facts.text("pwdAccountLockedTime").is_some()
                    && self.account(facts.dn.clone()).await?.is_marked_locked() =>
            {
                Reason::Locked
            }
            reason => reason,
        })
    }
}
