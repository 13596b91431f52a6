//! Values on their way to and from Oracle.

use idmtest_engine::step::Failure;
use jiff::SignedDuration;
use jiff::civil::DateTime;
use oracledb::{
    Error, JsonValue, OracleIntervalDS, OracleIntervalYM, OracleNumber, OracleTimestamp, Row, ToDbValue,
};
use serde_json::Value;

use crate::db::{Cell, dates, not_one_value};

pub(super) type Bound = Box<dyn ToDbValue + Send>;

const UUID_BYTES: usize = 16;
/// A `NUMBER` holds a little more, and the library panics beyond that.
const MAX_NUMBER_LENGTH: usize = 100;

/// Text stays text, which the server converts to the type that its place calls for.
pub(super) fn bind(index: usize, param: &Value) -> Result<Bound, Failure> {
    Ok(match param {
        Value::Null => Box::new(None::<String>),
        // As with JDBC. Only the newest servers have a boolean, and they take a number for it.
        Value::Bool(boolean) => Box::new(u8::from(*boolean)),
        Value::Number(number) => {
            let float = number.as_f64().unwrap_or_default();
            let digits = if number.is_f64() { float.to_string() } else { number.to_string() };
            match digits.parse::<OracleNumber>() {
                Ok(exact) if digits.len() <= MAX_NUMBER_LENGTH => Box::new(exact),
                _ => Box::new(float),
            }
        }
        Value::String(text) => Box::new(text.clone()),
        Value::Array(_) | Value::Object(_) => return Err(not_one_value(index, param)),
    })
}

/// A time `WITH LOCAL TIME ZONE` travels in the database's own zone, which is `database_offset` from UTC.
pub(super) fn decode(row: &Row, index: usize, database_offset: SignedDuration) -> Result<Cell, Error> {
    let Some(kind) = row.columns().get(index).map(|column| column.db_type()) else { return Ok(Cell::Null) };
    let number = |digits: String| Cell::Number(digits);
    let cell = match kind {
        oracledb::DB_TYPE_NUMBER | oracledb::DB_TYPE_BINARY_INTEGER => {
            row.get::<Option<String>>(index)?.map(number)
        }
        oracledb::DB_TYPE_BINARY_FLOAT => {
            row.get::<Option<f32>>(index)?.map(|float| number(format!("{float:?}")))
        }
        oracledb::DB_TYPE_BINARY_DOUBLE => {
            row.get::<Option<f64>>(index)?.map(|float| number(format!("{float:?}")))
        }
        oracledb::DB_TYPE_BOOLEAN => row.get::<Option<bool>>(index)?.map(Cell::Boolean),
        oracledb::DB_TYPE_CHAR | oracledb::DB_TYPE_NCHAR => {
            Some(row.get::<Option<String>>(index)?.map_or(Cell::NullOrEmpty, Cell::Padded))
        }
        oracledb::DB_TYPE_RAW | oracledb::DB_TYPE_LONG_RAW => {
            row.get::<Option<&[u8]>>(index)?.map(|bytes| match bytes.len() {
                UUID_BYTES if kind == oracledb::DB_TYPE_RAW => Cell::Uuid(hex::encode_upper(bytes)),
                length => Cell::Binary(length),
            })
        }
        oracledb::DB_TYPE_DATE | oracledb::DB_TYPE_TIMESTAMP => time(row, index, dates::moment)?,
        oracledb::DB_TYPE_TIMESTAMP_TZ => time(row, index, dates::instant)?,
        oracledb::DB_TYPE_TIMESTAMP_LTZ => {
            time(row, index, |at| dates::instant(at.saturating_sub(database_offset)))?
        }
        oracledb::DB_TYPE_INTERVAL_DS => {
            row.get::<Option<OracleIntervalDS>>(index)?.map(|span| Cell::Text(span.to_string()))
        }
        oracledb::DB_TYPE_INTERVAL_YM => {
            row.get::<Option<OracleIntervalYM>>(index)?.map(|span| Cell::Text(span.to_string()))
        }
        oracledb::DB_TYPE_JSON => {
            row.get::<Option<JsonValue>>(index)?.map(|found| Cell::Json(json(found).to_string()))
        }
        // The library fetches a CLOB as text too, and refuses whatever is no text.
        _ => Some(row.get::<Option<String>>(index)?.map_or(Cell::NullOrEmpty, Cell::Text)),
    };
    Ok(cell.unwrap_or(Cell::Null))
}

fn time(row: &Row, index: usize, cell: impl Fn(DateTime) -> Cell) -> Result<Option<Cell>, Error> {
    Ok(row.get::<Option<OracleTimestamp>>(index)?.map(|at| {
        let [month, day, hour, minute, second] =
            [at.month(), at.day(), at.hour(), at.minute(), at.second()].map(|part| part as i8);
        let civil = DateTime::new(at.year(), month, day, hour, minute, second, at.nanoseconds() as i32);
        // Oracle's calendar is Julian before 1582, and has days that ours lacks.
        civil.map_or_else(|_| Cell::Text(at.to_string()), cell)
    }))
}

fn json(value: JsonValue) -> Value {
    match value {
        JsonValue::Null => Value::Null,
        JsonValue::Boolean(boolean) => boolean.into(),
        JsonValue::String(text) => text.into(),
        JsonValue::Number(number) => Cell::Number(number.to_string()).value(),
        JsonValue::BinaryDouble(float) => float.into(),
        JsonValue::BinaryFloat(float) => float.into(),
        JsonValue::Timestamp(at) => at.to_string().into(),
        JsonValue::IntervalDS(span) => span.to_string().into(),
        JsonValue::IntervalYM(span) => span.to_string().into(),
        JsonValue::Raw(bytes) | JsonValue::JsonId(bytes) => hex::encode_upper(bytes).into(),
        JsonValue::Vector(vector) => format!("{vector:?}").into(),
        JsonValue::JsonArray(items) => items.into_iter().map(json).collect(),
        JsonValue::JsonObject(fields) => {
            let sorted: std::collections::BTreeMap<_, _> = fields.into_iter().collect();
            sorted.into_iter().map(|(name, field)| (name, json(field))).collect()
        }
    }
}
