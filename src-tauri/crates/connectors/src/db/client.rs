//! The operations on one database, whatever its driver.

use std::sync::OnceLock;

use idmtest_engine::step::{Attempt, Failure};
use idmtest_messages::{Message, msg};
use serde_json::Value;

use super::mysql::MySql;
use super::oracle::Oracle;
use super::postgres::Postgres;
use super::sqlite::Sqlite;
use super::sqlserver::SqlServer;
use super::{Dialect, Rows, Sql};
use crate::store::Access;
use crate::{Endpoint, Refusal, RefusalKind};

pub(super) enum Driver {
    MySql(Box<MySql>),
    Oracle(Box<Oracle>),
    Postgres(Box<Postgres>),
    Sqlite(Box<Sqlite>),
    SqlServer(Box<SqlServer>),
}

pub struct Database {
    pub(super) endpoint: Endpoint,
    pub(super) driver: Driver,
    /// Names the options of its URL that have no effect.
    pub(super) notice: Option<Message>,
    /// The scenario whose steps carry the notice. In every scenario, it would drown other warnings.
    pub(super) first_user: OnceLock<String>,
}

impl Database {
    /// Sends the statements once, commits them, and counts the rows that they changed.
    pub async fn execute(&self, statements: &str, params: &[Value]) -> Result<u64, Failure> {
        let sql = self.parse(statements, params, Access::Write)?;
        match &self.driver {
            Driver::MySql(mysql) => mysql.execute(&sql, params).await,
            Driver::Postgres(postgres) => postgres.execute(&sql, params).await,
            Driver::Sqlite(sqlite) => sqlite.execute(&sql, params).await,
            Driver::Oracle(oracle) => oracle.execute(&sql, params).await,
            Driver::SqlServer(server) => server.execute(&sql, params).await,
        }
    }

    /// Runs one statement that gives rows.
    pub async fn query(&self, query: &str, params: &[Value]) -> Result<Rows, Failure> {
        let sql = self.parse(query, params, Access::Read)?;
        let rows = match &self.driver {
            Driver::MySql(mysql) => mysql.query(&sql, params).await,
            Driver::Postgres(postgres) => postgres.query(&sql, params).await,
            Driver::Sqlite(sqlite) => sqlite.query(&sql, params).await,
            Driver::Oracle(oracle) => oracle.query(&sql, params).await,
            Driver::SqlServer(server) => server.query(&sql, params).await,
        }?;
        if rows.is_past_limit() {
            // Its connection still has the rest of the answer coming.
            self.close().await;
            return Err(Failure::setup(msg!("db-past-row-limit", most = super::rows::MAX_COUNTED)));
        }
        Ok(rows)
    }

    pub(crate) async fn probe(&self, name: &str) -> Result<Message, Failure> {
        let query = match self.driver {
            Driver::MySql(_) | Driver::Postgres(_) | Driver::SqlServer(_) => "SELECT 1",
            Driver::Oracle(_) => "SELECT 1 FROM dual",
            // SQLite would answer `SELECT 1` without looking into the file.
            Driver::Sqlite(_) => "SELECT count(*) FROM sqlite_master",
        };
        self.query(query, &[]).await?;
        let worked = msg!("probe-queried", name = name);
        Ok(match &self.notice {
            Some(notice) => msg!("db-with-note", text = worked, note = notice.clone()),
            None => worked,
        })
    }

    pub(super) fn check(&self) -> Result<Endpoint, Refusal> {
        if let Driver::Sqlite(sqlite) = &self.driver {
            sqlite.require_file().map_err(|problem| RefusalKind::Database.because(problem))?;
        }
        Ok(self.endpoint.clone())
    }

    pub(super) async fn close(&self) {
        match &self.driver {
            Driver::MySql(mysql) => mysql.close().await,
            Driver::Postgres(postgres) => postgres.close().await,
            Driver::Oracle(oracle) => oracle.close().await,
            Driver::SqlServer(server) => server.close().await,
            Driver::Sqlite(_) => {}
        }
    }

    pub(super) fn give_notice(&self, attempt: &mut Attempt<'_>) {
        let is_first = self.first_user.get_or_init(|| attempt.scenario_id().into()) == attempt.scenario_id();
        if let (Some(notice), true) = (&self.notice, is_first) {
            attempt.warn(notice.clone());
        }
    }

    pub(super) fn dialect(&self) -> Dialect {
        match self.driver {
            Driver::MySql(_) => Dialect::MySql,
            Driver::Postgres(_) => Dialect::Postgres,
            Driver::Sqlite(_) => Dialect::Sqlite,
            Driver::Oracle(_) => Dialect::Oracle,
            Driver::SqlServer(_) => Dialect::SqlServer,
        }
    }

    fn parse<'a>(&self, text: &'a str, params: &[Value], access: Access) -> Result<Sql<'a>, Failure> {
        let sql = Sql::parse(text, self.dialect());
        sql.fault(access, Some(params.len())).map_or(Ok(sql), |fault| Err(Failure::setup(fault)))
    }
}
