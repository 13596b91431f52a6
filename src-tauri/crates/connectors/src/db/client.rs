//! The operations on one database, whatever its driver.

use idmtest_engine::step::Failure;
use idmtest_messages::{Message, msg};
use serde_json::Value;

use super::postgres::Postgres;
use super::sqlite::Sqlite;
use super::{Dialect, Rows, Sql};
use crate::store::Access;
use crate::{Endpoint, Refusal, RefusalKind};

pub(super) enum Driver {
    Postgres(Box<Postgres>),
    Sqlite(Box<Sqlite>),
}

pub struct Database {
    pub(super) endpoint: Endpoint,
    pub(super) driver: Driver,
    /// Names the options of its URL that have no effect.
    pub(super) notice: Option<Message>,
}

impl Database {
    /// Sends the statements once, commits them, and counts the rows that they changed.
    pub async fn execute(&self, statements: &str, params: &[Value]) -> Result<u64, Failure> {
        let sql = self.parse(statements, params, Access::Write)?;
        match &self.driver {
            Driver::Postgres(postgres) => postgres.execute(&sql, params).await,
            Driver::Sqlite(sqlite) => sqlite.execute(&sql, params).await,
        }
    }

    /// Runs one statement that gives rows.
    pub async fn query(&self, query: &str, params: &[Value]) -> Result<Rows, Failure> {
        let sql = self.parse(query, params, Access::Read)?;
        match &self.driver {
            Driver::Postgres(postgres) => postgres.query(&sql, params).await,
            Driver::Sqlite(sqlite) => sqlite.query(&sql, params).await,
        }
    }

    pub(crate) async fn probe(&self, name: &str) -> Result<Message, Failure> {
        let query = match self.driver {
            Driver::Postgres(_) => "SELECT 1",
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
        if let Driver::Postgres(postgres) = &self.driver {
            postgres.close().await;
        }
    }

    fn parse<'a>(&self, text: &'a str, params: &[Value], access: Access) -> Result<Sql<'a>, Failure> {
        let dialect = match self.driver {
            Driver::Postgres(_) => Dialect::Postgres,
            Driver::Sqlite(_) => Dialect::Sqlite,
        };
        let sql = Sql::parse(text, dialect);
        sql.fault(access, Some(params.len())).map_or(Ok(sql), |fault| Err(Failure::setup(fault)))
    }
}
