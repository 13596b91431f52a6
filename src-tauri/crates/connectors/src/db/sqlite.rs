//! SQLite. The file is opened for each step, so that one replaced meanwhile is seen and no lock lingers.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use futures_util::TryStreamExt;
use idmtest_engine::step::Failure;
use idmtest_messages::{Message, msg};
use idmtest_settings::{Section, SettingsError};
use serde_json::Value;
use sqlx::query::Query;
use sqlx::sqlite::{SqliteArguments, SqliteConnectOptions, SqliteConnection, SqliteRow};
use sqlx::{
    AssertSqlSafe, Column, Connection, Either, Executor, Row, SqlSafeStr, Statement, TypeInfo, ValueRef,
};
use tokio::time::timeout;

use super::options::UrlOptions;
use super::{Cell, Rows, Sql, URL_KEY};
use crate::Surroundings;
use crate::store::{Access, Limit, Store};

/// Lets SQLite's own limits act first: they leave no doubt about a change.
const GRACE: Duration = Duration::from_secs(1);
const INSTRUCTIONS_BETWEEN_CHECKS: i32 = 10_000;

// Primary result codes, from https://sqlite.org/rescode.html.
const PERMISSION: u32 = 3;
const BUSY: u32 = 5;
const READ_ONLY: u32 = 8;
const INTERRUPT: u32 = 9;
const IO_ERROR: u32 = 10;
const CORRUPT: u32 = 11;
const CANNOT_OPEN: u32 = 14;
const NOT_A_DATABASE: u32 = 26;

pub(super) struct Sqlite {
    name: String,
    store: Store,
    path: PathBuf,
    options: SqliteConnectOptions,
    limit: Limit,
}

/// `location` is what follows `jdbc:sqlite:`.
pub(super) fn is_in_memory(location: &str) -> bool {
    let (file, options) = split(location);
    matches!(file, "" | ":memory:") || options.contains(&"mode=memory")
}

fn split(location: &str) -> (&str, Vec<&str>) {
    // The `?` in Windows's `\\?\C:\…` starts no options.
    let query =
        location.match_indices('?').map(|(at, _)| at).find(|at| *at != 2 || !location.starts_with(r"\\"));
    let (file, options) = location.split_at(query.unwrap_or(location.len()));
    (file.strip_prefix("file:").unwrap_or(file), options.split(['?', '&']).collect())
}

impl Sqlite {
    /// Also gives the names of the options that it ignores.
    pub(super) fn new(
        name: &str,
        location: &str,
        section: Section,
        limit: Limit,
        surroundings: &Surroundings,
    ) -> Result<(Self, Vec<String>), SettingsError> {
        let (file, query) = split(location);
        let from_uri = url::Url::parse(location).ok().filter(|_| location.starts_with("file:/"));
        let path = from_uri.and_then(|uri| uri.to_file_path().ok());
        let path = path.unwrap_or_else(|| surroundings.current_folder.join(file));
        let mut given = UrlOptions::from_query(&query.join("&"), &section, &surroundings.secrets);
        let mut has = |name: &str, values: &[&str]| {
            given.take(name).is_some_and(|value| values.contains(&&*value.to_lowercase()))
        };
        let read_only =
            [has("mode", &["ro"]), has("open_mode", &["1"]), has("query_only", &["true", "on", "1"])];
        let options = SqliteConnectOptions::new()
            .filename(&path)
            .create_if_missing(false)
            .read_only(read_only.contains(&true))
            .foreign_keys(!has("foreign_keys", &["false", "off", "0"]))
            .busy_timeout(limit.time.min(Duration::from_millis(i32::MAX as u64)));
        let ignored = given.ignored();
        let title = msg!("db-title", name = name, address = path.as_path());
        let store = Store { title, section, url_key: URL_KEY };
        Ok((Self { name: name.into(), store, path, options, limit }, ignored))
    }

    pub(super) fn require_file(&self) -> Result<(), Message> {
        let missing = || msg!("db-no-file", path = self.path.as_path(), setting = self.store.url_setting());
        self.path.is_file().then_some(()).ok_or_else(missing)
    }

    pub(super) async fn execute(&self, sql: &Sql<'_>, params: &[Value]) -> Result<u64, Failure> {
        let query = bind(sql, params)?;
        let done = self.session(Access::Write, async |connection| query.execute(connection).await).await?;
        Ok(done.rows_affected())
    }

    pub(super) async fn query(&self, sql: &Sql<'_>, params: &[Value]) -> Result<Rows, Failure> {
        let query = bind(sql, params)?;
        let work = async |connection: &mut SqliteConnection| {
            let described = connection.prepare(text(sql).into_sql_str()).await?;
            if described.columns().is_empty() {
                return Ok(Err(Failure::setup(msg!("db-gives-no-rows"))));
            }
            // SQLite would take a mark such as `$1` for NULL, and find nothing.
            if matches!(described.parameters(), Some(Either::Right(count)) if count != params.len()) {
                return Ok(Err(Failure::setup(msg!("db-foreign-marks"))));
            }
            let mut rows = Rows::new(described.columns().iter().map(|column| column.name().into()).collect());
            let mut found = query.fetch(connection);
            while !rows.is_past_limit()
                && let Some(row) = found.try_next().await?
            {
                rows.push(|index| decode(&row, index))?;
            }
            Ok(Ok(rows))
        };
        self.session(Access::Read, work).await?
    }

    async fn session<T>(
        &self,
        access: Access,
        work: impl AsyncFnOnce(&mut SqliteConnection) -> sqlx::Result<T>,
    ) -> Result<T, Failure> {
        self.require_file().map_err(Failure::unreachable)?;
        let deadline = Instant::now() + self.limit.time;
        let whole = async {
            let mut connection = SqliteConnection::connect_with(&self.options).await?;
            let in_time = move || Instant::now() < deadline;
            connection.lock_handle().await?.set_progress_handler(INSTRUCTIONS_BETWEEN_CHECKS, in_time);
            let outcome = work(&mut connection).await;
            connection.close().await.ok();
            outcome
        };
        match timeout(self.limit.time + GRACE, whole).await {
            Ok(outcome) => outcome.map_err(|error| self.failure(&error, access)),
            Err(_) => Err(self.store.late(self.limit, access)),
        }
    }

    fn failure(&self, error: &sqlx::Error, access: Access) -> Failure {
        let Some(rejection) = error.as_database_error() else {
            return Failure::setup(msg!("db-unreadable", database = &self.name, cause = error.to_string()));
        };
        let cause = rejection.message();
        match rejection.code().and_then(|code| code.parse().ok()).map(|extended: u32| extended & 0xff) {
            Some(BUSY) => {
                self.store.busy(msg!("db-locked", setting = self.store.section.setting("query-timeout")))
            }
            Some(INTERRUPT) => self.store.late(self.limit, access),
            Some(PERMISSION | READ_ONLY | IO_ERROR | CORRUPT | CANNOT_OPEN | NOT_A_DATABASE) => {
                let (store, setting) = (self.store.title.clone(), self.store.url_setting());
                Failure::unreachable(msg!("db-unusable", store = store, cause = cause, setting = setting))
            }
            _ => Failure::finding(msg!("db-rejected", database = &self.name, cause = cause))
                .rejected(rejection.code()),
        }
    }
}

fn text(sql: &Sql<'_>) -> AssertSqlSafe<String> {
    AssertSqlSafe(sql.with_placeholders())
}

fn bind(sql: &Sql<'_>, params: &[Value]) -> Result<Query<'static, sqlx::Sqlite, SqliteArguments>, Failure> {
    params.iter().enumerate().try_fold(sqlx::query(text(sql)), |query, (index, param)| {
        Ok(match (param, param.as_i64()) {
            (_, Some(integer)) => query.bind(integer),
            (Value::Null, _) => query.bind(None::<String>),
            (Value::Bool(boolean), _) => query.bind(*boolean),
            (Value::Number(number), _) if number.is_f64() => query.bind(number.as_f64()),
            (Value::Number(too_long), _) => query.bind(too_long.to_string()),
            (Value::String(text), _) => query.bind(text.clone()),
            (Value::Array(_) | Value::Object(_), _) => return Err(super::not_one_value(index, param)),
        })
    })
}

/// A value has a type of its own; its column's declared type says what it stands for.
fn decode(row: &SqliteRow, index: usize) -> sqlx::Result<Cell> {
    let (value, declared) = (row.try_get_raw(index)?, row.try_column(index)?.type_info().name());
    Ok(match value.type_info().name() {
        _ if value.is_null() => Cell::Null,
        "INTEGER" => match row.try_get_unchecked::<i64, _>(index)? {
            flag @ (0 | 1) if declared == "BOOLEAN" => Cell::Boolean(flag == 1),
            integer => Cell::Number(integer.to_string()),
        },
        "REAL" => Cell::Number(format!("{:?}", row.try_get_unchecked::<f64, _>(index)?)),
        stored => match String::from_utf8(row.try_get_unchecked(index)?) {
            Ok(bytes) if stored == "BLOB" => Cell::Binary(bytes.len()),
            Ok(text) if declared == "DATETIME" => Cell::Moment(text),
            Ok(text) => Cell::Text(text),
            Err(other) => Cell::Binary(other.as_bytes().len()),
        },
    })
}
