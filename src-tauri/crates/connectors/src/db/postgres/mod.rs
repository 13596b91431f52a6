//! PostgreSQL: connections, time-outs, and what its errors mean for a step.

mod statement;
mod url;

use std::time::Duration;

use idmtest_engine::step::Failure;
use idmtest_messages::{Message, msg};
use idmtest_settings::{Section, SettingsError};
use jiff::tz::TimeZone;
use serde_json::Value;
use sqlx::Connection;
use sqlx::postgres::{PgConnection, PgDatabaseError, PgSeverity, PgSslMode};
use statement::Fault;

use super::remote::{ErrorClass, Remote};
use super::secure::{Mode, Preamble, Security};
use super::{Rows, Sql};
use crate::Surroundings;
use crate::pool::{Pool, Source};
use crate::store::Access;

// From the manual's appendix on error codes. Two characters are a whole class.
const CONNECTION_EXCEPTION: &str = "08";
const INVALID_AUTHORIZATION: &str = "28";
const READ_ONLY_TRANSACTION: &str = "25006";
const INSUFFICIENT_PRIVILEGE: &str = "42501";
const INSUFFICIENT_RESOURCES: &str = "53";
const OPERATOR_INTERVENTION: &str = "57";
const QUERY_CANCELED: &str = "57014";

pub(super) struct Postgres {
    pool: Pool<Server>,
}

struct Server {
    remote: Remote,
    address: url::Address,
    security: Security,
}

impl Postgres {
    /// Also gives the names of the options that it ignores.
    pub(super) fn new(
        name: &str,
        location: &str,
        section: &Section,
        surroundings: &Surroundings,
    ) -> Result<(Self, Vec<String>), SettingsError> {
        let (address, ignored) = url::read(location, section, &surroundings.secrets)?;
        let place = (address.host.clone(), address.port);
        let security =
            Security::read(place, Preamble::Postgres, address.mode, Mode::Optional, section, surroundings)?;
        let remote = Remote::read(name, &format!("{}:{}", address.host, address.port), section)?;
        Ok((Self { pool: remote.pool(Server { remote: remote.clone(), address, security }) }, ignored))
    }

    pub(super) fn is_insecure(&self) -> bool {
        self.pool.source().security.mode == Mode::Unchecked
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

    async fn session<T>(
        &self,
        access: Access,
        work: impl AsyncFnOnce(&mut PgConnection) -> Result<T, Fault>,
    ) -> Result<T, Failure> {
        let mut lease = self.pool.take().await?;
        let outcome = self.pool.source().remote.working(access, work(&mut lease.connection)).await?;
        // A failed change may have left a transaction open, which closing the connection undoes.
        if outcome.is_ok() || access == Access::Read {
            lease.give_back();
        }
        outcome.map_err(|fault| match fault {
            Fault::Refused(failure) => failure,
            Fault::Driver(error) => self.failure(&error, access),
        })
    }

    fn failure(&self, error: &sqlx::Error, access: Access) -> Failure {
        let remote = &self.pool.source().remote;
        let Some(rejection) = rejection(error) else {
            return match error {
                sqlx::Error::Io(_) => remote.store.lost(access),
                _ => remote.unreadable(error),
            };
        };
        let class = match rejection.code() {
            _ if matches!(rejection.severity(), PgSeverity::Fatal | PgSeverity::Panic) => ErrorClass::Lost,
            QUERY_CANCELED => ErrorClass::Late,
            INSUFFICIENT_PRIVILEGE => ErrorClass::Denied,
            READ_ONLY_TRANSACTION => ErrorClass::Unusable,
            code if is_outage(code) => ErrorClass::Busy,
            _ => ErrorClass::Rejected,
        };
        remote.failure(class, cause(rejection), access)
    }
}

impl Server {
    async fn connect(&self, authority: Option<String>) -> sqlx::Result<PgConnection> {
        let mut options = self.address.options.clone().ssl_mode(match self.security.mode {
            Mode::Off => PgSslMode::Disable,
            Mode::Optional => PgSslMode::Prefer,
            Mode::Unchecked => PgSslMode::Require,
            Mode::CheckIssuer => PgSslMode::VerifyCa,
            Mode::CheckAll => PgSslMode::VerifyFull,
        });
        if let Some(authority) = authority {
            options = options.ssl_root_cert_from_pem(authority.into_bytes());
        }
        PgConnection::connect_with(&options).await
    }

    async fn log_in(&self) -> Result<PgConnection, Failure> {
        let connection =
            self.security.connect(&self.remote.store, |authority| self.connect(authority)).await?;
        self.set_up(connection).await.map_err(|error| self.login_failure(&error))
    }

    async fn set_up(&self, connection: sqlx::Result<PgConnection>) -> sqlx::Result<PgConnection> {
        let mut connection = connection?;
        let set = |name, value| {
            sqlx::query("SELECT set_config($1, $2, false)").bind(name).bind(value).persistent(false)
        };
        let millis = self.remote.query_limit.time.as_millis().clamp(1, i32::MAX as u128);
        let own = [("statement_timeout", millis.to_string()), ("bytea_output", "hex".to_owned())];
        for (name, value) in own.iter().chain(&self.address.session) {
            set(*name, value.clone()).execute(&mut connection).await?;
        }
        // As with JDBC, the session is in this computer's zone. A server that does not know it stays in UTC.
        if let Some(zone) = TimeZone::system().iana_name() {
            set("TimeZone", zone.to_owned()).execute(&mut connection).await.ok();
        }
        Ok(connection)
    }

    fn login_failure(&self, error: &sqlx::Error) -> Failure {
        let remote = &self.remote;
        match (error, rejection(error)) {
            (sqlx::Error::Io(cause), _) => remote.store.unreachable(cause),
            (_, Some(rejection)) => {
                let class = match rejection.code() {
                    code if code.starts_with(INVALID_AUTHORIZATION) => ErrorClass::RefusedLogin,
                    code if is_outage(code) => ErrorClass::Busy,
                    _ => ErrorClass::Unusable,
                };
                remote.failure(class, cause(rejection), Access::Read)
            }
            _ => remote.unusable(msg!("verbatim", text = error.to_string())),
        }
    }
}

impl Source for Server {
    type Connection = PgConnection;

    async fn open(&self) -> Result<PgConnection, Failure> {
        self.remote.connecting(self.log_in()).await?
    }

    /// Nothing watches an idle connection, so the only way to know is to ask.
    async fn is_alive(connection: &mut PgConnection, _: Duration) -> bool {
        connection.ping().await.is_ok()
    }

    async fn close(connection: PgConnection) {
        connection.close().await.ok();
    }
}

fn rejection(error: &sqlx::Error) -> Option<&PgDatabaseError> {
    error.as_database_error()?.try_downcast_ref()
}

/// Its detail is left out: that quotes whole rows, secret columns included.
fn cause(rejection: &PgDatabaseError) -> Message {
    msg!("db-error", text = rejection.message(), code = rejection.code())
}

/// PgBouncer refuses a login with 08P01, so that one must not be tried again.
fn is_outage(code: &str) -> bool {
    [CONNECTION_EXCEPTION, INSUFFICIENT_RESOURCES, OPERATOR_INTERVENTION]
        .iter()
        .any(|class| code.starts_with(class))
        && code != "08P01"
}
