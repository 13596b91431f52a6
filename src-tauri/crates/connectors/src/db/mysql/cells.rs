//! The values of a row, from the binary form in which a prepared statement gives them.

use jiff::civil::DateTime;
use jiff::tz::TimeZone;
use sqlx::mysql::MySqlRow;
use sqlx::{Column, Decode, MySql, Row, Type, TypeInfo};
use uuid::Uuid;

use crate::db::Cell;

/// What the URL and the session say about reading values.
#[derive(Clone)]
pub(super) struct Reading {
    pub(super) zone: Option<TimeZone>,
    pub(super) tiny_is_flag: bool,
    pub(super) zero_date_is_null: bool,
}

impl Reading {
    pub(super) fn cell(&self, row: &MySqlRow, index: usize) -> sqlx::Result<Cell> {
        let kind = row.try_column(index)?.type_info();
        // sqlx's own test for NULL also holds for the date 0000-00-00.
        let Ok(bytes) = <&[u8] as Decode<MySql>>::decode(row.try_get_raw(index)?) else {
            return Ok(Cell::Null);
        };
        let text = || row.try_get_unchecked::<String, _>(index);
        Ok(match kind.name() {
            "BOOLEAN" if self.tiny_is_flag && matches!(bytes, [0 | 1]) => Cell::Flag(bytes == [1]),
            "BIT" if matches!(bytes, [0 | 1]) => Cell::Flag(bytes == [1]),
            "BIT" => Cell::Number(big_endian(bytes.iter()).to_string()),
            name if name == "YEAR" || name.ends_with("UNSIGNED") => {
                Cell::Number(big_endian(bytes.iter().rev()).to_string())
            }
            "BOOLEAN" | "TINYINT" | "SMALLINT" | "MEDIUMINT" | "INT" | "BIGINT" => {
                Cell::Number(row.try_get_unchecked::<i64, _>(index)?.to_string())
            }
            "FLOAT" => Cell::Number(format!("{:?}", row.try_get_unchecked::<f32, _>(index)?)),
            "DOUBLE" => Cell::Number(format!("{:?}", row.try_get_unchecked::<f64, _>(index)?)),
            "DECIMAL" => Cell::Number(text()?),
            "DATE" | "DATETIME" | "TIMESTAMP" if self.zero_date_is_null && bytes == [0] => Cell::Null,
            "DATE" => Cell::Text(date(bytes)),
            "DATETIME" => Cell::Moment(moment(bytes)),
            "TIMESTAMP" => Cell::Moment(self.with_offset(moment(bytes))),
            "TIME" => Cell::Text(duration(bytes)),
            "JSON" => Cell::Json(text()?),
            // The names say "binary" of text with a case-sensitive collation too.
            "BINARY" if !<str as Type<MySql>>::compatible(kind) => match Uuid::from_slice(bytes) {
                Ok(uuid) => Cell::Uuid(uuid.to_string()),
                Err(_) => Cell::Binary(bytes.len()),
            },
            _ if !<str as Type<MySql>>::compatible(kind) => Cell::Binary(bytes.len()),
            "CHAR" | "BINARY" => Cell::Padded(text()?),
            _ => Cell::Text(text()?),
        })
    }

    fn with_offset(&self, shown: String) -> String {
        let zoned =
            self.zone.as_ref().and_then(|zone| zone.to_zoned_datetime(shown.parse::<DateTime>().ok()?).ok());
        zoned.map_or_else(|| shown.clone(), |zoned| format!("{shown}{}", zoned.strftime("%:z")))
    }
}

fn big_endian<'a>(bytes: impl Iterator<Item = &'a u8>) -> u64 {
    bytes.fold(0, |number, byte| number << 8 | u64::from(*byte))
}

/// A little-endian field. Those at the end are left out when they are zero.
fn field(bytes: &[u8], start: usize, length: usize) -> u64 {
    big_endian(bytes.iter().skip(start).take(length).rev())
}

/// After a byte for the length come the year, month, day, hour, minute, second and microsecond.
fn date(bytes: &[u8]) -> String {
    format!("{:04}-{:02}-{:02}", field(bytes, 1, 2), field(bytes, 3, 1), field(bytes, 4, 1))
}

fn moment(bytes: &[u8]) -> String {
    format!("{} {}", date(bytes), clock(field(bytes, 5, 1), bytes.get(6..).unwrap_or_default()))
}

/// After a byte for the length come the sign, days, hours, minutes, seconds and microseconds.
fn duration(bytes: &[u8]) -> String {
    let sign = if field(bytes, 1, 1) == 1 { "-" } else { "" };
    let hours = field(bytes, 2, 4) * 24 + field(bytes, 6, 1);
    format!("{sign}{}", clock(hours, bytes.get(7..).unwrap_or_default()))
}

fn clock(hours: u64, rest: &[u8]) -> String {
    let fraction = format!(".{:06}", field(rest, 2, 4));
    let fraction = fraction.trim_end_matches('0').trim_end_matches('.');
    format!("{hours:02}:{:02}:{:02}{fraction}", field(rest, 0, 1), field(rest, 1, 1))
}
