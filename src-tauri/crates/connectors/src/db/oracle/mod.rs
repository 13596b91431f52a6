//! Oracle, through its maker's own driver.

mod errors;
mod formats;
mod login;
mod settings;
mod statement;
mod url;
mod values;
mod worker;

use idmtest_engine::step::Failure;
use idmtest_messages::msg;
use idmtest_settings::{Section, SettingsError};
use login::Server;
use oracledb::{Connection, ErrorKind};
use serde_json::Value;
use statement::{Fault, Statement};
pub use url::{OracleAddress, OracleTarget, OracleUrl};
use worker::IsWanted;

use super::remote::Remote;
use super::{Rows, Sql};
use crate::Surroundings;
use crate::pool::Pool;
use crate::store::Access;

pub(super) struct Oracle {
    pool: Pool<Server>,
}

impl Oracle {
    /// Also gives the names of the options that it ignores.
    pub(super) fn new(
        name: &str,
        location: &str,
        section: &Section,
        surroundings: &Surroundings,
    ) -> Result<(Self, Vec<String>), SettingsError> {
        let (settings, ignored) = settings::read(location, section, surroundings)?;
        let remote = Remote::read(name, &settings.shown(), section)?;
        Ok((Self { pool: remote.pool(Server::new(remote.clone(), settings)) }, ignored))
    }

    pub(super) async fn execute(&self, sql: &Sql<'_>, params: &[Value]) -> Result<u64, Failure> {
        let statements = Statement::all_of(sql, params)?;
        let work = move |connection: &Connection, is_wanted: IsWanted<'_>| {
            statement::execute(&statements, connection, is_wanted)
        };
        self.session(Access::Write, false, work).await
    }

    pub(super) async fn query(&self, sql: &Sql<'_>, params: &[Value]) -> Result<Rows, Failure> {
        let query =
            Statement::all_of(sql, params)?.pop().ok_or_else(|| Failure::setup(msg!("db-no-statement")))?;
        let leaves_no_trace = !query.changes_formats();
        let work = move |connection: &Connection, is_wanted: IsWanted<'_>| query.query(connection, is_wanted);
        self.session(Access::Read, leaves_no_trace, work).await
    }

    pub(super) async fn close(&self) {
        self.pool.close().await;
    }

    /// The connection outlives an error from the server only if the work `leaves_no_trace`.
    async fn session<T: Send + 'static>(
        &self,
        access: Access,
        leaves_no_trace: bool,
        work: impl FnOnce(&Connection, IsWanted<'_>) -> Result<T, Fault> + Send + 'static,
    ) -> Result<T, Failure> {
        let remote = &self.pool.source().remote;
        let lease = self.pool.take().await?;
        let outcome = remote.working(access, lease.connection.run(work)).await?;
        let outcome = outcome.map_err(|_| remote.store.garbled(access))?;
        let is_rejected =
            matches!(&outcome, Err(Fault::Driver(error)) if matches!(error.kind(), ErrorKind::DbError(_)));
        if outcome.is_ok() || (is_rejected && leaves_no_trace) {
            lease.give_back();
        }
        outcome.map_err(|fault| match fault {
            Fault::Refused(failure) => failure,
            Fault::Driver(error) => errors::of_statement(&error, remote, access),
        })
    }
}
