//! What the drivers of database servers share: time-outs, the pool's size, and what a class of error means.

use std::fmt::Display;
use std::sync::Arc;
use std::time::Duration;

use idmtest_engine::step::Failure;
use idmtest_messages::{Message, msg};
use idmtest_settings::{Section, SettingsError};
use tokio::time::timeout;

use super::URL_KEY;
use crate::pool::{MAX_IDLE, Pool, Source};
use crate::store::{Access, Limit, Store};

/// Lets the server's own time-out act first, which also ends the work there.
const GRACE: Duration = Duration::from_secs(1);

/// A driver tells it from the server's error code.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum ErrorClass {
    /// Final, so that the account is not locked.
    RefusedLogin,
    /// Final too: an unknown database, or one that is read-only.
    Unusable,
    /// The account lacks a right.
    Denied,
    /// Starting, stopping or out of resources.
    Busy,
    /// The server ended the statement at the time-out.
    Late,
    /// The connection ended.
    Lost,
    /// A fault in the SQL or its data, which is a finding.
    Rejected,
}

#[derive(Clone)]
pub(super) struct Remote {
    pub(super) name: String,
    pub(super) store: Arc<Store>,
    pub(super) connect_limit: Limit,
    pub(super) query_limit: Limit,
    pool_size: i64,
}

impl Remote {
    /// `address` is the host and port, for messages.
    pub(super) fn read(name: &str, address: &str, section: &Section) -> Result<Self, SettingsError> {
        let title = msg!("db-title", name = name, address = address);
        Ok(Self {
            name: name.into(),
            store: Store { title, section: section.clone(), url_key: URL_KEY }.into(),
            connect_limit: Limit::read(section, "connection-timeout", 30)?,
            query_limit: query_limit(section)?,
            pool_size: section.integer("max-pool-size")?.unwrap_or(10),
        })
    }

    pub(super) fn pool<S: Source>(&self, source: S) -> Pool<S> {
        Pool::new(source, self.pool_size, MAX_IDLE)
    }

    /// Gives `login` as long as `connection-timeout` allows.
    pub(super) async fn connecting<T>(&self, login: impl Future<Output = T>) -> Result<T, Failure> {
        timeout(self.connect_limit.time, login).await.map_err(|_| self.store.silent(self.connect_limit))
    }

    /// Gives `work` a little longer than `query-timeout`. After a failure, drop the connection.
    pub(super) async fn working<T>(
        &self,
        access: Access,
        work: impl Future<Output = T>,
    ) -> Result<T, Failure> {
        let limit = self.query_limit;
        timeout(limit.time + GRACE, work).await.map_err(|_| self.store.late(limit, access))
    }

    /// `cause` is the server's own words and code.
    pub(super) fn failure(&self, class: ErrorClass, cause: Message, access: Access) -> Failure {
        let (store, code) = (&self.store, cause.args.get("code").cloned());
        match class {
            ErrorClass::RefusedLogin => store.refused_login(cause, "username", "password"),
            ErrorClass::Unusable => self.unusable(cause),
            ErrorClass::Denied => store.denied(cause, "username").rejected(code),
            ErrorClass::Busy => store.busy(cause),
            ErrorClass::Late => store.late(self.query_limit, access),
            ErrorClass::Lost => store.lost(access),
            ErrorClass::Rejected => {
                Failure::finding(msg!("db-rejected", database = &self.name, cause = cause)).rejected(code)
            }
        }
    }

    pub(super) fn unusable(&self, cause: Message) -> Failure {
        let (store, setting) = (self.store.title.clone(), self.store.url_setting());
        Failure::setup(msg!("db-unusable", store = store, cause = cause, setting = setting))
    }

    /// The driver, not the server, could not cope.
    pub(super) fn unreadable(&self, cause: &impl Display) -> Failure {
        Failure::setup(msg!("db-unreadable", database = &self.name, cause = cause.to_string()))
    }
}

pub(super) fn query_limit(section: &Section) -> Result<Limit, SettingsError> {
    Limit::read(section, "query-timeout", 60)
}

/// Why a statement failed: the driver says so, or we would not send it.
pub(super) enum Fault<E> {
    Driver(E),
    Refused(Failure),
}

impl<E> From<E> for Fault<E> {
    fn from(error: E) -> Self {
        Self::Driver(error)
    }
}
