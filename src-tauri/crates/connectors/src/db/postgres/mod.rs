//! PostgreSQL: connections, time-outs, and what its errors mean for a step.

mod statement;
mod url;

use std::time::Duration;

use idmtest_engine::mask::Secrets;
use idmtest_engine::step::Failure;
use idmtest_messages::msg;
use idmtest_settings::{Section, SettingsError};
use jiff::tz::TimeZone;
use serde_json::Value;
use sqlx::Connection;
use sqlx::postgres::{PgConnection, PgDatabaseError, PgSeverity};
use statement::Fault;
use tokio::time::timeout;

use super::{Rows, Sql, URL_KEY};
use crate::pool::{MAX_IDLE, Pool, Source};
use crate::store::{Access, Limit, Store};

/// Lets the server's own time-out act first, which also ends the work there.
const GRACE: Duration = Duration::from_secs(1);

// From the manual's appendix on error codes. Two characters are a whole class.
const CONNECTION_EXCEPTION: &str = "08";
const INVALID_AUTHORIZATION: &str = "28";
const READ_ONLY_TRANSACTION: &str = "25006";
const INSUFFICIENT_PRIVILEGE: &str = "42501";
const INSUFFICIENT_RESOURCES: &str = "53";
const OPERATOR_INTERVENTION: &str = "57";
const QUERY_CANCELED: &str = "57014";

pub(super) struct Postgres {
    name: String,
    pool: Pool<Server>,
}

struct Server {
    store: Store,
    address: url::Address,
    connect_limit: Limit,
    query_limit: Limit,
}

impl Postgres {
    pub(super) fn new(
        name: &str,
        location: &str,
        section: Section,
        query_limit: Limit,
        secrets: &Secrets,
    ) -> Result<Self, SettingsError> {
        let address = url::read(location, &section, secrets)?;
        let connect_limit = Limit::read(&section, "connection-timeout", 30)?;
        let size = section.integer("max-pool-size")?.unwrap_or(10);
        let title = msg!("db-title", name = name, address = &address.host_and_port);
        let server =
            Server { store: Store { title, section, url_key: URL_KEY }, address, connect_limit, query_limit };
        Ok(Self { name: name.into(), pool: Pool::new(server, size, MAX_IDLE) })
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
        let Server { store, query_limit, .. } = self.pool.source();
        let mut lease = self.pool.take().await?;
        let outcome = timeout(query_limit.time + GRACE, work(&mut lease.connection)).await;
        let outcome = outcome.map_err(|_| store.late(*query_limit, access))?;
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
        let Server { store, query_limit, .. } = self.pool.source();
        let Some(rejection) = rejection(error) else {
            return match error {
                sqlx::Error::Io(_) => store.lost(access),
                _ => Failure::setup(msg!("db-unreadable", database = &self.name, cause = error.to_string())),
            };
        };
        // Its detail is left out: that quotes whole rows, secret columns included.
        let cause = msg!("db-error", text = rejection.message(), code = rejection.code());
        match rejection.code() {
            _ if matches!(rejection.severity(), PgSeverity::Fatal | PgSeverity::Panic) => store.lost(access),
            QUERY_CANCELED => store.late(*query_limit, access),
            INSUFFICIENT_PRIVILEGE => store.denied(cause, "username"),
            READ_ONLY_TRANSACTION => Failure::setup(msg!(
                "db-unusable",
                store = store.title.clone(),
                cause = cause,
                setting = store.url_setting()
            )),
            code if is_outage(code) => store.busy(cause),
            _ => Failure::finding(msg!("db-rejected", database = &self.name, cause = cause)),
        }
    }
}

impl Server {
    async fn log_in(&self) -> sqlx::Result<PgConnection> {
        let mut connection = PgConnection::connect_with(&self.address.options).await?;
        let set = |name, value| {
            sqlx::query("SELECT set_config($1, $2, false)").bind(name).bind(value).persistent(false)
        };
        let millis = self.query_limit.time.as_millis().clamp(1, i32::MAX as u128);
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
        let store = &self.store;
        let cause = match (error, rejection(error)) {
            (sqlx::Error::Io(cause), _) => return store.unreachable(cause),
            (sqlx::Error::Tls(cause), _) => return store.insecure(cause),
            (_, Some(rejection)) => {
                let cause = msg!("db-error", text = rejection.message(), code = rejection.code());
                match rejection.code() {
                    code if code.starts_with(INVALID_AUTHORIZATION) => {
                        return store.refused_login(cause, "username", "password");
                    }
                    code if is_outage(code) => return store.busy(cause),
                    _ => cause,
                }
            }
            _ => msg!("verbatim", text = error.to_string()),
        };
        Failure::setup(msg!(
            "db-unusable",
            store = store.title.clone(),
            cause = cause,
            setting = store.url_setting()
        ))
    }
}

impl Source for Server {
    type Connection = PgConnection;

    async fn open(&self) -> Result<PgConnection, Failure> {
        let opened = timeout(self.connect_limit.time, self.log_in()).await;
        opened.map_err(|_| self.store.silent(self.connect_limit))?.map_err(|error| self.login_failure(&error))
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

/// PgBouncer refuses a login with 08P01, so that one must not be tried again.
fn is_outage(code: &str) -> bool {
    [CONNECTION_EXCEPTION, INSUFFICIENT_RESOURCES, OPERATOR_INTERVENTION]
        .iter()
        .any(|class| code.starts_with(class))
        && code != "08P01"
}
