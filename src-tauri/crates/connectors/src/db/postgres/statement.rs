//! Moves values of any type to and from PostgreSQL as text, which the server converts.
//!
//! sqlx sends and receives bound values in each type's binary form. So the server is first asked for the
//! types, and the statement is then rewritten to cast from text and, for a query, to text.

use futures_util::TryStreamExt;
use idmtest_engine::step::Failure;
use idmtest_engine::value;
use idmtest_messages::msg;
use serde_json::Value;
use sqlx::postgres::types::Oid;
use sqlx::postgres::{PgArguments, PgConnection, PgRow, PgStatement, PgTypeInfo, PgTypeKind};
use sqlx::query::Query;
use sqlx::{AssertSqlSafe, Column, Either, Executor, Postgres, Row, SqlSafeStr, Statement, TypeInfo};

use crate::db::cell::array_literal;
use crate::db::{Cell, Rows, Sql, not_one_value, remote};

/// The class of errors that includes every disagreement about types.
const SYNTAX_OR_ACCESS_RULE: &str = "42";

pub(super) type Fault = remote::Fault<sqlx::Error>;

pub(super) async fn execute(
    connection: &mut PgConnection,
    sql: &Sql<'_>,
    params: &[Value],
) -> Result<u64, Fault> {
    if params.is_empty() {
        return Ok(connection.execute(AssertSqlSafe(sql.rewrite(|_| String::new()))).await?.rows_affected());
    }
    // The server takes bound values for one statement at a time; several still succeed or fail together.
    let statements = sql.statements();
    let needs_transaction = statements.len() > 1;
    if needs_transaction {
        connection.execute("BEGIN").await?;
    }
    let (mut changed, mut rest) = (0, params);
    for statement in &statements {
        let (own, later) = rest.split_at_checked(statement.mark_count()).unwrap_or((rest, &[]));
        let described = describe(connection, statement, own, needs_transaction).await?;
        let (text, texts) = cast_params(connection, statement, &described, own).await?;
        changed += bound(text, texts).execute(&mut *connection).await?.rows_affected();
        rest = later;
    }
    if needs_transaction {
        connection.execute("COMMIT").await?;
    }
    Ok(changed)
}

pub(super) async fn query(
    connection: &mut PgConnection,
    sql: &Sql<'_>,
    params: &[Value],
) -> Result<Rows, Fault> {
    let statements = sql.statements();
    let statement = statements.first().unwrap_or(sql);
    let described = describe(connection, statement, params, false).await?;
    let columns = described.columns();
    if columns.is_empty() {
        return Err(Fault::Refused(Failure::setup(msg!("db-gives-no-rows"))));
    }
    let (text, texts) = cast_params(connection, statement, &described, params).await?;
    let mut found = match params {
        // With nothing bound, rows come as text already, and `SHOW` and the like work too.
        [] => connection.fetch(AssertSqlSafe(text)),
        _ => bound(cast_columns(&text, columns.len()), texts).fetch(connection),
    };
    let mut rows = Rows::new(columns.iter().map(|column| column.name().into()).collect());
    while !rows.is_past_limit()
        && let Some(row) = found.try_next().await?
    {
        rows.push(|index| decode(&row, index, columns.get(index).map(Column::type_info)))?;
    }
    Ok(rows)
}

/// Has the server work out the types without running anything.
///
/// Numbers and booleans keep their own types if they can, as with JDBC. Failing that, every value takes the
/// type that its place calls for. Text says what it is only where nothing else does, as in `? IS NULL`.
async fn describe(
    connection: &mut PgConnection,
    sql: &Sql<'_>,
    params: &[Value],
    in_transaction: bool,
) -> sqlx::Result<PgStatement> {
    let hinted = |hint: fn(&Value) -> &'static str| {
        sql.rewrite(|index| format!("(${}{})", index + 1, params.get(index).map_or("", hint)))
    };
    let mut candidates = vec![
        hinted(own_type),
        hinted(|_| ""),
        hinted(|param| if param.is_string() || param.is_null() { "::text" } else { own_type(param) }),
    ];
    candidates.dedup();
    let mut telling_error = None;
    for (index, candidate) in candidates.into_iter().enumerate() {
        if in_transaction && !params.is_empty() {
            connection.execute(if index == 0 { "SAVEPOINT idmtest" } else { "ROLLBACK TO idmtest" }).await?;
        }
        match connection.prepare(AssertSqlSafe(candidate).into_sql_str()).await {
            Err(error)
                if super::rejection(&error)
                    .is_some_and(|error| error.code().starts_with(SYNTAX_OR_ACCESS_RULE)) =>
            {
                telling_error.get_or_insert(error);
            }
            other => return other,
        }
    }
    Err(telling_error.unwrap_or(sqlx::Error::RowNotFound))
}

fn own_type(param: &Value) -> &'static str {
    match (param, param.as_i64().map(i32::try_from)) {
        (_, Some(Ok(_))) => "::int4",
        (_, Some(Err(_))) => "::int8",
        (Value::Number(_), None) => "::numeric",
        (Value::Bool(_), None) => "::bool",
        _ => "",
    }
}

/// The statement with each mark cast from text, and the texts to bind.
async fn cast_params(
    connection: &mut PgConnection,
    sql: &Sql<'_>,
    described: &PgStatement,
    params: &[Value],
) -> Result<(String, Vec<Option<String>>), Fault> {
    let types: Vec<&PgTypeInfo> = match described.parameters() {
        Some(Either::Left(types)) if types.len() == params.len() => types.iter().map(base_type).collect(),
        _ => return Err(Fault::Refused(Failure::setup(msg!("db-foreign-marks")))),
    };
    let texts = params.iter().zip(&types).enumerate().map(|(index, (param, kind))| match param {
        Value::Null => Ok(None),
        Value::Array(items) if matches!(kind.kind(), PgTypeKind::Array(_)) => Ok(Some(array_literal(items))),
        Value::Array(_) | Value::Object(_) if matches!(kind.name(), "JSON" | "JSONB") => {
            Ok(Some(param.to_string()))
        }
        Value::Array(_) | Value::Object(_) => Err(Fault::Refused(not_one_value(index, param))),
        _ => Ok(Some(value::text(param).into_owned())),
    });
    let texts = texts.collect::<Result<_, _>>()?;
    let mut names = Vec::new();
    if !types.is_empty() {
        // With -1 a name implies no length: a cast to plain `character` would keep one letter.
        const NAMES: &str =
            "SELECT format_type(id, -1) FROM unnest($1) WITH ORDINALITY AS t (id, n) ORDER BY n";
        let ids: Vec<Oid> = types.iter().filter_map(|kind| kind.oid()).collect();
        names = sqlx::query_scalar(NAMES).bind(ids).persistent(false).fetch_all(connection).await?;
    }
    let cast =
        |index: usize| format!("(${}::text::{})", index + 1, names.get(index).map_or("text", String::as_str));
    Ok((sql.rewrite(cast), texts))
}

/// A cast to a domain over `varchar(n)` would cut text short, where storing it in the column refuses.
fn base_type(mut kind: &PgTypeInfo) -> &PgTypeInfo {
    while let PgTypeKind::Domain(base) = kind.kind() {
        kind = base;
    }
    kind
}

/// `concat` writes a value as `psql` shows it, but writes NULL as nothing.
fn cast_columns(query: &str, count: usize) -> String {
    let names: Vec<_> = (1..=count).map(|number| format!("c{number}")).collect();
    let texts: Vec<_> =
        names.iter().map(|name| format!("CASE num_nulls({name}) WHEN 0 THEN concat({name}) END")).collect();
    format!(
        "WITH idmtest_rows ({}) AS ({query}\n) SELECT {} FROM idmtest_rows",
        names.join(", "),
        texts.join(", ")
    )
}

fn bound(text: String, params: Vec<Option<String>>) -> Query<'static, Postgres, PgArguments> {
    params.into_iter().fold(sqlx::query(AssertSqlSafe(text)).persistent(false), Query::bind)
}

fn decode(row: &PgRow, index: usize, kind: Option<&PgTypeInfo>) -> sqlx::Result<Cell> {
    let Some(text) = row.try_get_unchecked::<Option<String>, _>(index)? else { return Ok(Cell::Null) };
    let Some(kind) = kind.map(base_type) else { return Ok(Cell::Text(text)) };
    Ok(match kind.name() {
        "BOOL" => Cell::Boolean(text == "t"),
        // As Java spells it.
        "FLOAT4" | "FLOAT8" if text.parse::<i32>().is_ok() => Cell::Number(text + ".0"),
        "INT2" | "INT4" | "INT8" | "OID" | "NUMERIC" | "FLOAT4" | "FLOAT8" => Cell::Number(text),
        "CHAR" => Cell::Padded(text),
        "TIMESTAMP" | "TIMESTAMPTZ" => Cell::Moment(text),
        "JSON" | "JSONB" => Cell::Json(text),
        // `\x`, then two digits a byte.
        "BYTEA" => Cell::Binary(text.len().saturating_sub(2) / 2),
        _ if matches!(kind.kind(), PgTypeKind::Array(_)) => Cell::Array(text),
        _ => Cell::Text(text),
    })
}
