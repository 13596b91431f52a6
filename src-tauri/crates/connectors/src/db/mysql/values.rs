//! Gives each parameter the type of its column.
//!
//! MySQL compares a number with text as two numbers, so `code = 0` holds for every code that starts with a letter.
//! A value therefore travels as text unless it is an argument, or its column is known to hold something else.

use std::collections::BTreeSet;

use idmtest_engine::step::Failure;
use idmtest_engine::value;
use idmtest_messages::msg;
use jiff::Timestamp;
use jiff::tz::TimeZone;
use serde_json::Value;
use sqlx::mysql::{MySqlArguments, MySqlConnection};
use sqlx::query::Query;
use sqlx::{AssertSqlSafe, MySql, Row};
use uuid::Uuid;

use crate::db::{Place, Sql, not_one_value};

/// The longest that MySQL allows.
const MAX_NAME: usize = 64;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Holds {
    Number,
    Moment,
    /// MariaDB's `JSON` is `LONGTEXT`.
    Json,
    Uuid,
    Bytes,
    Text,
}

struct Column {
    table: String,
    name: String,
    position: usize,
    holds: Holds,
}

pub(super) enum Bound {
    Null,
    Integer(i64),
    Unsigned(u64),
    Real(f64),
    Text(String),
    Bytes(Vec<u8>),
}

/// The columns of every table that a statement seems to name.
pub(super) struct Columns(Vec<Column>);

impl Columns {
    pub(super) async fn of(connection: &mut MySqlConnection, sql: &Sql<'_>) -> sqlx::Result<Self> {
        if sql.places().iter().all(|place| matches!(place, Place::Typed | Place::Unknown)) {
            return Ok(Self(Vec::new()));
        }
        let is_possible = |name: &&str| {
            name.chars().count() <= MAX_NAME
                && name.chars().all(|character| character.len_utf16() == 1)
                && !name.bytes().all(|byte| byte.is_ascii_digit())
        };
        let names: BTreeSet<&str> = sql.names().filter(is_possible).collect();
        let marks = ", ?".repeat(names.len());
        let lookup = format!(
            "SELECT table_name, column_name, ordinal_position, column_type FROM information_schema.columns \
             WHERE table_schema IN (DATABASE(){marks}) AND table_name IN (''{marks})"
        );
        let values = names.iter().chain(&names).map(|name| Bound::Text((*name).into())).collect();
        let found = query(lookup, values).fetch_all(connection).await?;
        let column = |row: &sqlx::mysql::MySqlRow| {
            Ok(Column {
                table: row.try_get_unchecked(0)?,
                name: row.try_get_unchecked::<String, _>(1)?.to_lowercase(),
                position: row.try_get_unchecked::<u64, _>(2)? as usize,
                holds: holds(&row.try_get_unchecked::<String, _>(3)?),
            })
        };
        found.iter().map(column).collect::<sqlx::Result<_>>().map(Self)
    }

    /// `first` is the index of `params` among the step's. `zone` is the session's, if known.
    pub(super) fn bind(
        &self,
        sql: &Sql<'_>,
        params: &[Value],
        first: usize,
        zone: Option<&TimeZone>,
    ) -> Result<Vec<Bound>, Failure> {
        let places = params.iter().zip(sql.places()).zip(first..);
        places
            .map(|((param, place), index)| convert(param, index, place, self.holds(sql, place), zone))
            .collect()
    }

    /// `None` unless all the columns that it might be agree.
    fn holds(&self, sql: &Sql<'_>, place: Place<'_>) -> Option<Holds> {
        let fits = |column: &&Column| match place {
            Place::Beside(name) | Place::Listed(name) | Place::Inserted(name) => {
                column.name == name.to_lowercase()
            }
            Place::Positional(index) => {
                column.position == index + 1
                    && sql.names().take(6).any(|name| name.eq_ignore_ascii_case(&column.table))
            }
            Place::Typed | Place::Unknown => false,
        };
        let mut candidates = self.0.iter().filter(fits).map(|column| column.holds);
        candidates.next().filter(|first| candidates.all(|other| other == *first))
    }
}

pub(super) fn query(text: String, values: Vec<Bound>) -> Query<'static, MySql, MySqlArguments> {
    values.into_iter().fold(sqlx::query(AssertSqlSafe(text)).persistent(false), |query, value| match value {
        Bound::Null => query.bind(None::<String>),
        Bound::Integer(integer) => query.bind(integer),
        Bound::Unsigned(integer) => query.bind(integer),
        Bound::Real(real) => query.bind(real),
        Bound::Text(text) => query.bind(text),
        Bound::Bytes(bytes) => query.bind(bytes),
    })
}

fn holds(declared: &str) -> Holds {
    match declared.split(['(', ' ']).next().unwrap_or_default() {
        _ if declared == "binary(16)" => Holds::Uuid,
        "tinyint" | "smallint" | "mediumint" | "int" | "bigint" | "bit" | "decimal" | "float" | "double" => {
            Holds::Number
        }
        "datetime" | "timestamp" => Holds::Moment,
        "json" | "longtext" => Holds::Json,
        "binary" | "varbinary" | "tinyblob" | "blob" | "mediumblob" | "longblob" => Holds::Bytes,
        _ => Holds::Text,
    }
}

fn convert(
    param: &Value,
    index: usize,
    place: Place<'_>,
    holds: Option<Holds>,
    zone: Option<&TimeZone>,
) -> Result<Bound, Failure> {
    let text = match param {
        Value::Null => return Ok(Bound::Null),
        Value::Bool(boolean) => u8::from(*boolean).to_string(),
        Value::Array(_) | Value::Object(_)
            if holds == Some(Holds::Json) && !matches!(place, Place::Listed(_)) =>
        {
            param.to_string()
        }
        Value::Array(_) | Value::Object(_) => return Err(not_one_value(index, param)),
        Value::Number(_) | Value::String(_) => value::text(param).into_owned(),
    };
    let bytes = || hex::decode(text.strip_prefix("\\x")?).ok();
    let converted = match holds {
        Some(Holds::Number) => {
            let refusal = || Failure::setup(msg!("mysql-not-a-number", number = index + 1));
            Some(number(&text).ok_or_else(refusal)?)
        }
        None if place == Place::Typed && param.is_f64() => param.as_f64().map(Bound::Real),
        None if place == Place::Typed && !param.is_string() => number(&text),
        Some(Holds::Uuid) => {
            let uuid = || Uuid::try_parse(&text).ok().map(|uuid| uuid.as_bytes().to_vec());
            bytes().or_else(uuid).map(Bound::Bytes)
        }
        Some(Holds::Bytes) => bytes().map(Bound::Bytes),
        Some(Holds::Moment) => match (text.parse::<Timestamp>(), zone) {
            (Ok(instant), Some(zone)) => Some(Bound::Text(format!("{:.6}", zone.to_datetime(instant)))),
            (Ok(_), None) => return Err(Failure::setup(msg!("mysql-zone-unknown", number = index + 1))),
            (Err(_), _) => None,
        },
        Some(Holds::Json | Holds::Text) | None => None,
    };
    Ok(converted.unwrap_or(Bound::Text(text)))
}

/// The statement with its values written in, if it is one for which the server takes none apart, such as
/// `CREATE USER`. JDBC does the same. `first` is the index of `params` among the step's.
pub(super) fn written_in(sql: &Sql<'_>, params: &[Value], first: usize) -> Result<Option<String>, Failure> {
    if params.is_empty()
        || !sql.starts_with(&["create", "alter", "drop", "rename", "grant", "revoke", "show", "set"])
    {
        return Ok(None);
    }
    let literal = |(param, index): (&Value, usize)| match param {
        // Neither sign can end the text, whether or not the session reads a backslash as an escape.
        Value::String(text) => Ok(format!("'{}'", text.replace('\\', "\\\\").replace('\'', "''"))),
        Value::Array(_) | Value::Object(_) => Err(not_one_value(index, param)),
        _ => Ok(format!(" {param} ")),
    };
    let literals = params.iter().zip(first..).map(literal).collect::<Result<Vec<_>, _>>()?;
    Ok(Some(sql.rewrite(|index| literals.get(index).cloned().unwrap_or_default())))
}

/// A fraction stays text, which keeps every digit.
fn number(text: &str) -> Option<Bound> {
    let text = text.trim();
    let flag = text.to_lowercase().parse::<bool>().ok().map(i64::from);
    let fraction = || text.parse::<f64>().is_ok_and(f64::is_finite).then(|| Bound::Text(text.into()));
    let unsigned = || text.parse().ok().map(Bound::Unsigned);
    flag.or(text.parse().ok()).map(Bound::Integer).or_else(unsigned).or_else(fraction)
}
