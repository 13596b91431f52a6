//! MySQL and MariaDB: connections, their sessions and time-outs.

mod cells;
mod errors;
mod statement;
mod url;
mod values;

use std::time::Duration;

use idmtest_engine::step::Failure;
use idmtest_messages::msg;
use idmtest_settings::{Section, SettingsError};
use serde_json::Value;
use sqlx::mysql::{MySqlConnection, MySqlSslMode};
use sqlx::{AssertSqlSafe, Connection, Executor, Row};
use statement::{Fault, Session};
pub(super) use url::Maker;

use super::remote::Remote;
use super::secure::{Mode, Preamble, Security};
use super::{Rows, Sql, URL_KEY};
use crate::Surroundings;
use crate::pool::{Pool, Source};
use crate::store::Access;

/// The longest time-out that both makers take.
const MAX_LIMIT: Duration = Duration::from_secs(30 * 24 * 3600);

pub(super) struct MySql {
    pool: Pool<Server>,
}

struct Server {
    remote: Remote,
    address: url::Address,
    security: Security,
}

impl MySql {
    /// Also gives the names of the options that it ignores.
    pub(super) fn new(
        maker: Maker,
        name: &str,
        location: &str,
        section: &Section,
        surroundings: &Surroundings,
    ) -> Result<(Self, Vec<String>), SettingsError> {
        let address = url::read(maker, location, section, &surroundings.secrets)?;
        let place = (address.host.clone(), address.port);
        let usual = if maker == Maker::MySql { Mode::Optional } else { Mode::Off };
        let security = Security::read(place, Preamble::MySql, address.mode, usual, section, surroundings)?;
        // sqlx asks for the key whenever a connection is not encrypted.
        if address.forbids_key_retrieval && matches!(security.mode, Mode::Off | Mode::Optional) {
            return Err(SettingsError(msg!("mysql-key-retrieval", setting = section.setting(URL_KEY))));
        }
        let remote = Remote::read(name, &format!("{}:{}", address.host, address.port), section)?;
        let ignored = address.ignored.clone();
        Ok((Self { pool: remote.pool(Server { remote: remote.clone(), address, security }) }, ignored))
    }

    pub(super) fn is_insecure(&self) -> bool {
        self.pool.source().security.mode == Mode::Unchecked
    }

    pub(super) async fn execute(&self, sql: &Sql<'_>, params: &[Value]) -> Result<u64, Failure> {
        // A connection that went to another database must serve no later step, which may be another scenario's.
        let uses: Vec<bool> =
            sql.statements().iter().map(|statement| statement.starts_with(&["use"])).collect();
        if uses.last() == Some(&true) {
            return Err(Failure::setup(msg!("mysql-idle-use")));
        }
        self.session(Access::Write, !uses.contains(&true), async |session| session.execute(sql, params).await)
            .await
    }

    pub(super) async fn query(&self, sql: &Sql<'_>, params: &[Value]) -> Result<Rows, Failure> {
        self.session(Access::Read, true, async |session| session.query(sql, params).await).await
    }

    pub(super) async fn close(&self) {
        self.pool.close().await;
    }

    async fn session<T>(
        &self,
        access: Access,
        may_reuse: bool,
        work: impl AsyncFnOnce(&mut Session) -> Result<T, Fault>,
    ) -> Result<T, Failure> {
        let remote = &self.pool.source().remote;
        let mut lease = self.pool.take().await?;
        let outcome = remote.working(access, work(&mut lease.connection)).await?;
        // Closing the connection undoes a failed change. One that the driver could not follow is out of step.
        if may_reuse
            && outcome.as_ref().err().is_none_or(|fault| {
                access == Access::Read
                    && matches!(fault, Fault::Refused(_) | Fault::Driver(sqlx::Error::Database(_)))
            })
        {
            lease.give_back();
        }
        outcome.map_err(|fault| match fault {
            Fault::Refused(failure) => failure,
            Fault::Driver(sqlx::Error::Io(_)) => remote.store.lost(access),
            Fault::Driver(error) => match errors::rejection(&error, false) {
                Some((class, cause)) => remote.failure(class, cause, access),
                None => remote.unreadable(&error),
            },
        })
    }
}

impl Server {
    async fn connect(&self, authority: Option<String>) -> sqlx::Result<MySqlConnection> {
        let mut options = self.address.options.clone().ssl_mode(match self.security.mode {
            Mode::Off => MySqlSslMode::Disabled,
            Mode::Optional => MySqlSslMode::Preferred,
            Mode::Unchecked => MySqlSslMode::Required,
            Mode::CheckIssuer => MySqlSslMode::VerifyCa,
            Mode::CheckAll => MySqlSslMode::VerifyIdentity,
        });
        if let Some(authority) = authority {
            options = options.ssl_ca_from_pem(authority.into_bytes());
        }
        MySqlConnection::connect_with(&options).await
    }

    async fn set_up(&self, connection: sqlx::Result<MySqlConnection>) -> sqlx::Result<Session> {
        let mut connection = connection?;
        let limit = self.remote.query_limit.time.clamp(Duration::from_millis(1), MAX_LIMIT);
        let (millis, seconds) = (limit.as_millis(), limit.as_secs_f64());
        // Whatever the server's defaults, each poll sees fresh data and all of it. Each maker runs only its own
        // comment, and MySQL's time-out ends only queries.
        let mut set_up: String =
            self.address.session.iter().map(|assignment| format!("SET {assignment}\n;")).collect();
        set_up += &format!(
            "SET autocommit = 1, sql_select_limit = {}, innodb_lock_wait_timeout = {whole}, lock_wait_timeout = {whole} \
             /*M!100102 , max_statement_time = {seconds} */ /*!50708 , max_execution_time = {millis} */;\
             SELECT IF(@@time_zone = 'SYSTEM', IF(@@system_time_zone = 'UTC', 'UTC', ''), @@time_zone)",
            u64::MAX,
            whole = seconds.ceil(),
        );
        // The system's zone is known only by an abbreviation, which says nothing of summer time.
        let zone: Option<String> = match connection.fetch_all(AssertSqlSafe(set_up)).await?.last() {
            Some(row) => row.try_get_unchecked(0)?,
            None => None,
        };
        let mut reading = self.address.reading.clone();
        reading.zone = reading.zone.or_else(|| url::parse_zone(&zone?));
        Ok(Session { connection, reading })
    }

    async fn log_in(&self) -> Result<Session, Failure> {
        let remote = &self.remote;
        let connection = self.security.connect(&remote.store, |authority| self.connect(authority)).await?;
        self.set_up(connection).await.map_err(|error| match (errors::rejection(&error, true), error) {
            (Some((class, cause)), _) => remote.failure(class, cause, Access::Read),
            (None, sqlx::Error::Io(cause)) => remote.store.unreachable(&cause),
            (None, error) => remote.unusable(msg!("verbatim", text = error.to_string())),
        })
    }
}

impl Source for Server {
    type Connection = Session;

    async fn open(&self) -> Result<Session, Failure> {
        self.remote.connecting(self.log_in()).await?
    }

    async fn is_alive(session: &mut Session, _: Duration) -> bool {
        session.connection.ping().await.is_ok()
    }

    async fn close(session: Session) {
        session.connection.close().await.ok();
    }
}
