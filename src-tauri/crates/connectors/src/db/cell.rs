//! One value of a result, and the spellings that match it.

use idmtest_engine::value;
use jiff::Timestamp;
use jiff::civil::DateTime;
use serde_json::{Number, Value};
use uuid::Uuid;

#[derive(Clone, Debug, PartialEq)]
pub enum Cell {
    Null,
    /// From a text column of Oracle, which stores an empty text as NULL.
    NullOrEmpty,
    Boolean(bool),
    /// A boolean that is stored as 1 or 0.
    Flag(bool),
    /// With every digit that the database gave.
    Number(String),
    Text(String),
    /// From a column of fixed width, with its padding.
    Padded(String),
    /// A date with a time, and perhaps an offset.
    Moment(String),
    Json(String),
    /// In PostgreSQL's spelling, `{a,b}`.
    Array(String),
    /// From a UUID column or one of exactly 16 bytes, spelt so that the database would take it back.
    Uuid(String),
    /// How many bytes it has.
    Binary(usize),
}

impl Cell {
    /// What a scenario sees.
    pub fn value(&self) -> Value {
        match self {
            Self::Null | Self::NullOrEmpty => Value::Null,
            Self::Boolean(boolean) | Self::Flag(boolean) => (*boolean).into(),
            Self::Number(digits) => {
                exact_number(digits).map_or_else(|| digits.as_str().into(), Value::Number)
            }
            Self::Text(text)
            | Self::Moment(text)
            | Self::Json(text)
            | Self::Array(text)
            | Self::Uuid(text) => text.as_str().into(),
            Self::Padded(text) => text.trim_end_matches(' ').into(),
            Self::Binary(bytes) => format!("<{bytes} bytes>").into(),
        }
    }

    pub(super) fn matches(&self, expected: &Value) -> bool {
        value::loosely_equal(expected, &self.value()) || self.is_spelt(expected)
    }

    /// Whether `expected` is another way to write it.
    pub(super) fn is_spelt(&self, expected: &Value) -> bool {
        match (self, expected) {
            (Self::Number(digits), Value::String(expected)) => digits == expected,
            (Self::NullOrEmpty, Value::String(expected)) => expected.is_empty(),
            (Self::Padded(found), Value::String(expected)) => found == expected,
            (Self::Number(digits), Value::Number(expected)) if expected.is_f64() => {
                digits.parse().ok() == expected.as_f64()
            }
            (Self::Moment(found), Value::String(expected)) => is_same_moment(expected, found),
            (Self::Flag(flag), _) => value::loosely_equal(expected, &u8::from(*flag).into()),
            (Self::Uuid(found), Value::String(expected)) => {
                expected == "<16 bytes>"
                    || Uuid::try_parse(expected).is_ok_and(|expected| Uuid::try_parse(found) == Ok(expected))
            }
            // Most databases keep JSON as text.
            (Self::Json(found), _) | (Self::Text(found), Value::Object(_) | Value::Array(_)) => {
                serde_json::from_str(found).is_ok_and(|found: Value| found == *expected && !found.is_null())
            }
            (Self::Array(found), Value::Array(items)) => *found == array_literal(items),
            _ => false,
        }
    }

    /// Roughly the memory that it takes once it is also captured.
    pub(super) fn weight(&self) -> usize {
        128 + match self {
            Self::Number(text)
            | Self::Padded(text)
            | Self::Text(text)
            | Self::Moment(text)
            | Self::Json(text)
            | Self::Array(text) => text.len(),
            Self::Null
            | Self::NullOrEmpty
            | Self::Boolean(_)
            | Self::Flag(_)
            | Self::Uuid(_)
            | Self::Binary(_) => 0,
        }
    }
}

/// `None` if a number of ours would lose a digit.
fn exact_number(digits: &str) -> Option<Number> {
    let has_fraction = digits.contains('.') && !digits.contains(['e', 'E']);
    let shortest = if has_fraction { digits.trim_end_matches('0').trim_end_matches('.') } else { digits };
    let number: Number = shortest.parse().ok()?;
    // Only floating-point columns use an exponent.
    let is_exact =
        !number.is_f64() || digits.contains(['e', 'E']) || number.as_f64()?.to_string() == shortest;
    is_exact.then_some(number)
}

/// With an offset, `expected` is an instant; without one, it is the time as shown.
fn is_same_moment(expected: &str, found: &str) -> bool {
    // SQL Server writes a space before the offset.
    match expected.replace(" +", "+").replace(" -", "-").parse::<Timestamp>() {
        Ok(instant) => found.parse().is_ok_and(|found: Timestamp| found == instant),
        Err(_) => {
            matches!((expected.parse::<DateTime>(), found.parse::<DateTime>()), (Ok(expected), Ok(found)) if expected == found)
        }
    }
}

/// A list as PostgreSQL both reads and writes an array.
pub(super) fn array_literal(items: &[Value]) -> String {
    let item = |item: &Value| match item {
        Value::Null => "NULL".to_owned(),
        Value::Bool(boolean) => if *boolean { "t" } else { "f" }.to_owned(),
        Value::Array(inner) => array_literal(inner),
        Value::Object(_) => quoted(&item.to_string()),
        Value::String(_) | Value::Number(_) => quoted(&value::text(item)),
    };
    format!("{{{}}}", items.iter().map(item).collect::<Vec<_>>().join(","))
}

fn quoted(text: &str) -> String {
    let is_special = |character: char| "{},\"\\ \t\n\r\x0b\x0c".contains(character);
    if text.is_empty() || text.eq_ignore_ascii_case("null") || text.contains(is_special) {
        return format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\""));
    }
    text.to_owned()
}
