//! SQL Server, through tiberius.

mod errors;
mod handshake;
mod login;
mod settings;
mod statement;
mod url;
mod values;

use std::panic::AssertUnwindSafe;

use futures_util::FutureExt;
use idmtest_engine::step::Failure;
use idmtest_settings::{Section, SettingsError};
use login::{Connection, Server};
use serde_json::Value;
pub(super) use settings::Flavour;
use statement::Fault;
use tiberius::error::Error;
pub use url::SqlServerUrl;

use super::remote::Remote;
use super::{Rows, Sql};
use crate::Surroundings;
use crate::pool::Pool;
use crate::store::Access;

pub(super) struct SqlServer {
    pool: Pool<Server>,
}

impl SqlServer {
    /// Also gives the names of the options that it ignores.
    pub(super) fn new(
        name: &str,
        location: &str,
        flavour: Flavour,
        section: &Section,
        surroundings: &Surroundings,
    ) -> Result<(Self, Vec<String>), SettingsError> {
        let (settings, ignored) = settings::read(location, flavour, section, surroundings)?;
        let remote = Remote::read(name, &settings.place.shown(), section)?;
        Ok((Self { pool: remote.pool(Server { remote: remote.clone(), settings }) }, ignored))
    }

    pub(super) fn is_insecure(&self) -> bool {
        self.pool.source().settings.security.is_insecure()
    }

    pub(super) async fn execute(&self, sql: &Sql<'_>, params: &[Value]) -> Result<u64, Failure> {
        self.session(Access::Write, async |connection| statement::execute(connection, sql, params).await)
            .await
    }

    pub(super) async fn query(&self, sql: &Sql<'_>, params: &[Value]) -> Result<Rows, Failure> {
        self.session(Access::Read, async |connection| statement::query(connection, sql, params).await).await
    }

    pub(super) async fn close(&self) {
        self.pool.close().await;
    }

    /// Closing a connection makes the server end its statement and undo its transaction.
    async fn session<T>(
        &self,
        access: Access,
        work: impl AsyncFnOnce(&mut Connection) -> Result<T, Fault>,
    ) -> Result<T, Failure> {
        let remote = &self.pool.source().remote;
        let mut lease = self.pool.take().await?;
        let work = AssertUnwindSafe(work(&mut lease.connection)).catch_unwind();
        let outcome = remote.working(access, work).await?.map_err(|_| remote.store.garbled(access))?;
        let is_read_to_the_end = matches!(outcome, Err(Fault::Driver(Error::Server(_)) | Fault::Refused(_)));
        if outcome.is_ok() || (access == Access::Read && is_read_to_the_end) {
            lease.give_back();
        }
        outcome.map_err(|fault| match fault {
            Fault::Refused(failure) => failure,
            Fault::Driver(Error::Server(rejection)) => {
                let (class, cause) = errors::of_statement(&rejection);
                remote.failure(class, cause, access)
            }
            Fault::Driver(Error::Io { .. } | Error::Tls(_)) => remote.store.lost(access),
            Fault::Driver(_) if access == Access::Write => remote.store.garbled(access),
            Fault::Driver(other) => remote.unreadable(&other),
        })
    }
}
