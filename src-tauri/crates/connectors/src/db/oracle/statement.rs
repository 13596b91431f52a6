//! Statements as the connection's thread runs them.

use idmtest_engine::step::Failure;
use idmtest_messages::{Message, msg};
use jiff::SignedDuration;
use oracledb::{Connection, Error, ToDbValue};
use serde_json::Value;

use super::formats::Formats;
use super::values::{self, Bound};
use super::worker::IsWanted;
use crate::db::{Rows, Sql, remote};

pub(super) type Fault = remote::Fault<Error>;

pub(super) struct Statement {
    text: String,
    params: Vec<Bound>,
    formats: Option<Formats>,
    /// Each column that must equal a bound text, with that text's length.
    equated: Vec<(String, usize)>,
    names: Vec<String>,
}

impl Statement {
    /// The server takes one at a time, without its semicolon.
    pub(super) fn all_of(sql: &Sql<'_>, params: &[Value]) -> Result<Vec<Self>, Failure> {
        let bound = params.iter().enumerate().map(|(index, param)| values::bind(index, param));
        let (mut bound, mut rest) = (bound.collect::<Result<Vec<_>, _>>()?.into_iter(), params);
        let prepare = |sql: &Sql<'_>| {
            let own = rest.split_off(..sql.mark_count()).unwrap_or_default();
            let text = match sql.jdbc_call() {
                Some((procedure, arguments)) => {
                    format!(
                        "BEGIN {}({}); END;",
                        procedure.with_placeholders(),
                        arguments.with_placeholders()
                    )
                }
                None => sql.with_placeholders(),
            };
            let lengths = own.iter().map(|param| param.as_str().map(|text| text.chars().count()));
            let equated = sql.equated_columns().into_iter().zip(lengths);
            Self {
                text,
                params: bound.by_ref().take(own.len()).collect(),
                formats: Formats::needed_by(sql, own),
                equated: equated.filter_map(|(column, length)| column.zip(length)).collect(),
                names: sql.dictionary_names(),
            }
        };
        Ok(sql.statements().iter().map(prepare).collect())
    }

    fn params(&self) -> Vec<&dyn ToDbValue> {
        self.params.iter().map(|param| param.as_ref() as &dyn ToDbValue).collect()
    }

    /// After a failure the formats stay, so the connection must not be used again.
    fn formatted<T>(
        &self,
        connection: &Connection,
        work: impl FnOnce() -> Result<T, Fault>,
    ) -> Result<T, Fault> {
        let Some(formats) = &self.formats else { return work() };
        let usual = Formats::of_session(connection)?;
        formats.apply(connection)?;
        let outcome = work()?;
        usual.apply(connection)?;
        Ok(outcome)
    }

    pub(super) fn changes_formats(&self) -> bool {
        self.formats.is_some()
    }

    /// Only what the server counts as rows of its own: a block's, or a trigger's, are not known.
    fn change(&self, connection: &Connection) -> Result<u64, Fault> {
        self.formatted(connection, || {
            let mut statement = connection.statement(&self.text)?.build()?;
            let count = statement.execute(&self.params())?.rows_affected();
            Ok(if statement.is_dml() { count } else { 0 })
        })
    }

    pub(super) fn query(&self, connection: &Connection, is_wanted: IsWanted<'_>) -> Result<Rows, Fault> {
        let mut rows = self.formatted(connection, || {
            let statement = connection.statement(&self.text)?.build()?;
            if !statement.is_query() {
                return Err(Fault::Refused(Failure::setup(msg!("db-gives-no-rows"))));
            }
            let cursor = statement.query(&self.params())?;
            let columns = cursor.columns();
            let is_local = columns.iter().any(|column| column.db_type() == oracledb::DB_TYPE_TIMESTAMP_LTZ);
            let offset = if is_local { database_offset(connection)? } else { SignedDuration::ZERO };
            let mut rows = Rows::new(columns.iter().map(|column| column.name().into()).collect());
            for row in cursor.take_while(|_| is_wanted()) {
                let row = row?;
                rows.push(|index| values::decode(&row, index, offset))?;
                if rows.is_past_limit() {
                    break;
                }
            }
            Ok(rows)
        })?;
        if rows.total == 0 {
            rows.doubts = self.doubts(connection)?;
        }
        // `FOR UPDATE` holds its locks until then.
        connection.rollback()?;
        Ok(rows)
    }

    /// Why a row that exists might not have been found.
    fn doubts(&self, connection: &Connection) -> Result<Vec<Message>, Error> {
        const FIXED_WIDTHS: &str = "SELECT table_name, char_length FROM all_tab_columns \
            WHERE column_name = :1 AND data_type IN ('CHAR', 'NCHAR') AND char_length > :2";
        let mut doubts = Vec::new();
        for (column, length) in &self.equated {
            if *length == 0 {
                doubts.push(msg!("oracle-empty-text", column = column));
                continue;
            }
            for row in connection.query(FIXED_WIDTHS, &[column, length])? {
                let row = row?;
                if self.names.contains(&row.get(0)?) {
                    doubts.push(msg!("oracle-padded", column = column, width = row.get::<String>(1)?));
                    break;
                }
            }
        }
        doubts.dedup();
        Ok(doubts)
    }
}

/// All or nothing, but that a `CREATE` or the like commits what came before it.
pub(super) fn execute(
    statements: &[Statement],
    connection: &Connection,
    is_wanted: IsWanted<'_>,
) -> Result<u64, Fault> {
    let changed: Result<u64, Fault> =
        statements.iter().take_while(|_| is_wanted()).map(|one| one.change(connection)).sum();
    // A step that was stopped, or ran out of time, may be cleaning up already.
    if changed.is_ok() && is_wanted() {
        connection.commit()?;
    } else {
        connection.rollback().ok();
    }
    changed
}

fn database_offset(connection: &Connection) -> Result<SignedDuration, Error> {
    const MINUTES: &str = "SELECT EXTRACT(TIMEZONE_HOUR FROM t) * 60 + EXTRACT(TIMEZONE_MINUTE FROM t) \
        FROM (SELECT SYSTIMESTAMP AT TIME ZONE DBTIMEZONE AS t FROM dual)";
    connection.query_row(MINUTES, &[])?.get::<i16>(0).map(|minutes| SignedDuration::from_mins(minutes.into()))
}
