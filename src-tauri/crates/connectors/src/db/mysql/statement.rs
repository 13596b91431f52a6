//! Running statements on one connection.

use futures_util::TryStreamExt;
use idmtest_engine::step::Failure;
use idmtest_messages::msg;
use serde_json::Value;
use sqlx::mysql::{MySqlConnection, MySqlStatement};
use sqlx::{AssertSqlSafe, Column, Either, Executor, Row, SqlSafeStr, Statement};

use super::cells::Reading;
use super::values::{self, Bound, Columns};
use crate::db::{Dialect, Rows, Sql, remote};

/// The warning that a value was read as another, as `7x` is as 7 and a wrong date as none.
const TRUNCATED_WRONG_VALUE: u64 = 1292;
/// A warning quotes at least this many characters of a value.
const QUOTED_CHARACTERS: usize = 30;
/// These may give rows although the server cannot describe them beforehand.
const UNDESCRIBED: [&str; 5] = ["call", "show", "explain", "describe", "desc"];

pub(super) type Fault = remote::Fault<sqlx::Error>;

pub(super) struct Session {
    pub(super) connection: MySqlConnection,
    pub(super) reading: Reading,
}

impl Session {
    /// Nothing is committed until all went well, so a change that is late or fails half way leaves nothing, where
    /// the table's engine can undo it.
    pub(super) async fn execute(&mut self, sql: &Sql<'_>, params: &[Value]) -> Result<u64, Fault> {
        self.connection.execute("SET autocommit = 0").await?;
        let (mut changed, mut first) = (0, 0);
        for statement in &sql.statements() {
            let own = params.get(first..first + statement.mark_count()).unwrap_or_default();
            let text = statement.with_placeholders();
            let whole = values::written_in(statement, own, first).map_err(Fault::Refused)?;
            if whole.is_some() || own.is_empty() {
                changed +=
                    self.connection.execute(AssertSqlSafe(whole.unwrap_or(text))).await?.rows_affected();
            } else {
                self.describe(statement).await?;
                let (values, texts) = self.bind(statement, own, first).await?;
                changed += values::query(text, values).execute(&mut self.connection).await?.rows_affected();
                self.refuse_misread(&texts).await?;
            }
            first += own.len();
        }
        // A transaction left open would hide later changes from a wait, and locks would hold up the lab.
        self.connection.execute("COMMIT AND NO CHAIN NO RELEASE; UNLOCK TABLES; SET autocommit = 1").await?;
        Ok(changed)
    }

    pub(super) async fn query(&mut self, sql: &Sql<'_>, params: &[Value]) -> Result<Rows, Fault> {
        let whole = values::written_in(sql, params, 0).map_err(Fault::Refused)?;
        let whole = whole.as_deref().map(|text| Sql::parse(text, Dialect::MySql));
        let (sql, params) = whole.as_ref().map_or((sql, params), |whole| (whole, &[]));
        let statements = sql.statements();
        let statement = statements.first().unwrap_or(sql);
        let described = self.describe(statement).await?;
        if described.columns().is_empty() && !statement.starts_with(&UNDESCRIBED) {
            return Err(Fault::Refused(Failure::setup(msg!("db-gives-no-rows"))));
        }
        let (values, texts) = self.bind(statement, params, 0).await?;
        let mut found = self.connection.fetch_many(values::query(statement.with_placeholders(), values));
        let (mut rows, mut results) = (Rows::new(Vec::new()), 0);
        while let Some(item) = found.try_next().await? {
            let Either::Right(row) = item else {
                results += 1;
                continue;
            };
            if rows.total == 0 {
                rows.columns = row.columns().iter().map(|column| column.name().into()).collect();
            }
            rows.push(|index| self.reading.cell(&row, index))?;
            if rows.is_past_limit() {
                return Ok(rows);
            }
        }
        drop(found);
        // After a procedure's results comes one for the call itself.
        if statement.starts_with(&["call"]) && results != 2 {
            return Err(Fault::Refused(Failure::setup(msg!(
                "mysql-not-one-result",
                count = results.max(1) - 1
            ))));
        }
        self.refuse_misread(&texts).await?;
        Ok(rows)
    }

    async fn describe(&mut self, sql: &Sql<'_>) -> Result<MySqlStatement, Fault> {
        let described =
            self.connection.prepare(AssertSqlSafe(sql.with_placeholders()).into_sql_str()).await?;
        match described.parameters() {
            Some(Either::Right(count)) if count != sql.mark_count() => {
                Err(Fault::Refused(Failure::setup(msg!("mysql-other-marks", marks = count))))
            }
            _ => Ok(described),
        }
    }

    /// The values, and how a warning would quote those that are text.
    async fn bind(
        &mut self,
        sql: &Sql<'_>,
        params: &[Value],
        first: usize,
    ) -> Result<(Vec<Bound>, Vec<String>), Fault> {
        let columns = Columns::of(&mut self.connection, sql).await?;
        let values = columns.bind(sql, params, first, self.reading.zone.as_ref()).map_err(Fault::Refused)?;
        let quoted = |value: &Bound| match value {
            Bound::Text(text) => Some(format!("'{text}'").chars().take(QUOTED_CHARACTERS).collect()),
            _ => None,
        };
        let texts = values.iter().filter_map(quoted).collect();
        Ok((values, texts))
    }

    /// Where other databases reject a value, this one warns and goes on with another. A warning about the table's
    /// own data is the author's business.
    async fn refuse_misread(&mut self, texts: &[String]) -> Result<(), Fault> {
        if texts.is_empty() {
            return Ok(());
        }
        for warning in self.connection.fetch_all("SHOW WARNINGS").await? {
            let (code, said): (u64, String) = (warning.try_get_unchecked(1)?, warning.try_get_unchecked(2)?);
            if code == TRUNCATED_WRONG_VALUE && texts.iter().any(|text| said.contains(text)) {
                return Err(Fault::Refused(Failure::setup(msg!("mysql-misread", cause = said))));
            }
        }
        Ok(())
    }
}
