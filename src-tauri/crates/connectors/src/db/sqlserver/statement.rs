//! Sends SQL through `sp_executesql`, so that what it sets (`USE`, `SET`) ends with it, and reads the answer.

use futures_util::TryStreamExt;
use idmtest_engine::step::Failure;
use idmtest_messages::msg;
use serde_json::Value;
use tiberius::error::Error;
use tiberius::{Query, QueryItem};

use super::login::Connection;
use super::values;
use crate::db::{Cell, Rows, Sql, dates, remote};

pub(super) type Fault = remote::Fault<Error>;

const COUNT_COLUMN: &str = "idmtest_changed";
const CHANGES: [&str; 5] = ["insert", "update", "delete", "merge", "with"];
/// Words after which an added statement could change what runs, or what it sees.
const BRANCHES: [&str; 9] =
    ["if", "while", "try", "goto", "return", "create", "alter", "@@rowcount", "@@error"];

pub(super) async fn execute(
    connection: &mut Connection,
    sql: &Sql<'_>,
    params: &[Value],
) -> Result<u64, Fault> {
    let counting = with_counts(sql, params);
    let is_counting = counting.is_some();
    let query = bound(counting.unwrap_or_else(|| text(sql, params, 0)), sql, params)?;
    // The server carries on after most errors. One statement needs no transaction, and some refuse to be in one.
    let needs_transaction = sql.statements().iter().map(change_count).sum::<usize>() > 1
        && !sql.has_word(&["tran", "transaction", "database", "backup", "restore", "reconfigure"]);
    if needs_transaction {
        run(connection, "BEGIN TRANSACTION").await?;
    }
    let mut changed = 0;
    if is_counting {
        let mut rows = query.query(connection).await?.into_row_stream();
        while let Some(row) = rows.try_next().await? {
            changed += row.try_get::<i64, _>(COUNT_COLUMN).ok().flatten().unwrap_or(0).unsigned_abs();
        }
    } else {
        changed = query.execute(connection).await?.total();
    }
    if needs_transaction {
        run(connection, "COMMIT").await?;
    }
    Ok(changed)
}

/// Of several results, as from a procedure, the first counts. An error comes last, so all are read.
pub(super) async fn query(
    connection: &mut Connection,
    sql: &Sql<'_>,
    params: &[Value],
) -> Result<Rows, Fault> {
    if !gives_rows(sql) {
        return Err(Fault::Refused(Failure::setup(msg!("db-gives-no-rows"))));
    }
    let mut answer = bound(text(sql, params, 0), sql, params)?.query(connection).await?;
    let mut first = None;
    while let Some(item) = answer.try_next().await? {
        match (item, &mut first) {
            (QueryItem::Metadata(result), None) => {
                first = Some(Rows::new(result.columns().iter().map(|column| column.name().into()).collect()));
            }
            (QueryItem::Row(row), Some(rows)) if row.result_index() == 0 => {
                let cells: Vec<_> = row.cells().collect();
                rows.push(|index| {
                    let cell =
                        cells.get(index).map(|(column, data)| values::decode(column.column_type(), data));
                    cell.unwrap_or(Ok(Cell::Null))
                })?;
                if rows.is_past_limit() {
                    break;
                }
            }
            _ => {}
        }
    }
    first.ok_or_else(|| Fault::Refused(Failure::setup(msg!("sqlserver-no-result"))))
}

/// SQL of our own, as a plain batch.
pub(super) async fn run(connection: &mut Connection, sql: &'static str) -> tiberius::Result<()> {
    connection.simple_query(sql).await?.into_results().await.map(drop)
}

/// The server's own counts take in a trigger's rows, and `SET NOCOUNT ON` silences them. `ROWCOUNT_BIG()` is
/// right in both cases, so it is asked after each change where that is safe.
fn with_counts(sql: &Sql<'_>, params: &[Value]) -> Option<String> {
    let statements = sql.statements();
    if sql.has_word(&BRANCHES) || !statements.iter().any(|statement| statement.starts_with(&CHANGES)) {
        return None;
    }
    let (mut batch, mut marks) = (String::new(), 0);
    for statement in &statements {
        batch += &format!("{}\n;", text(statement, params, marks));
        if statement.starts_with(&CHANGES) {
            batch += &format!("SELECT ROWCOUNT_BIG() AS {COUNT_COLUMN};");
        }
        marks += statement.mark_count();
    }
    Some(batch)
}

/// At least one. Statements need no semicolons between them.
fn change_count(statement: &Sql<'_>) -> usize {
    let is_change = |name: &&String| ["INSERT", "UPDATE", "DELETE"].contains(&name.as_str());
    match statement.has_word(&["merge", "create", "alter", "grant", "revoke", "deny"]) {
        true => 1,
        false => statement.dictionary_names().iter().filter(is_change).count().max(1),
    }
}

fn gives_rows(sql: &Sql<'_>) -> bool {
    let changes =
        ["insert", "update", "delete", "merge", "into", "drop", "truncate", "create", "alter", "grant"];
    !sql.has_word(&changes) || sql.has_word(&["output"])
}

/// `earlier` marks come before the first of `sql`. A bound NULL would have a type that some columns refuse.
fn text(sql: &Sql<'_>, params: &[Value], earlier: usize) -> String {
    let mark = |index: usize| match params.get(earlier + index) {
        Some(Value::Null) => " NULL ".to_owned(),
        _ => format!(" @P{} ", earlier + index + 1),
    };
    match sql.jdbc_call() {
        Some((procedure, arguments)) => {
            format!("EXEC {} {}", procedure.rewrite(mark), arguments.rewrite(mark))
        }
        None => sql.rewrite(mark),
    }
}

fn bound(mut text: String, sql: &Sql<'_>, params: &[Value]) -> Result<Query<'static>, Fault> {
    // Under most languages but English, a `datetime` takes 2030-02-01 for the second of January.
    if params.iter().filter_map(Value::as_str).any(dates::is_iso) && !dates::has_local_date(sql, params) {
        text.insert_str(0, "SET DATEFORMAT mdy;");
    }
    let mut query = Query::new(text);
    for (index, param) in params.iter().enumerate() {
        query.bind(values::bind(index, param).map_err(Fault::Refused)?);
    }
    Ok(query)
}
