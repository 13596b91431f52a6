//! Dates for the servers that convert text by the session's language: SQL Server and Oracle.

use jiff::Timestamp;
use jiff::civil::{Date, DateTime};
use jiff::tz::TimeZone;
use serde_json::Value;

use super::{Cell, Sql};

/// `2030-01-15`, perhaps with a time and an offset.
pub(super) fn is_iso(text: &str) -> bool {
    let is_dashed =
        text.get(..10).is_some_and(|day| day.matches('-').count() == 2 && day.parse::<Date>().is_ok());
    is_dashed && (text.parse::<DateTime>().is_ok() || text.parse::<Timestamp>().is_ok())
}

/// Whether the statement counts on the session's own format, with a date such as `15/01/2030` or `15-JAN-30`.
pub(super) fn has_local_date(sql: &Sql<'_>, params: &[Value]) -> bool {
    let is_number = |part: &str, most: usize| part.len() <= most && part.parse::<u16>().is_ok();
    let is_local = |text: &str| {
        let day = text.split_whitespace().next().unwrap_or_default();
        ['/', '-', '.'].into_iter().any(|sign| match day.split(sign).collect::<Vec<_>>()[..] {
            [first, month, year] => {
                is_number(first, 2)
                    && (is_number(month, 2) || month.chars().all(char::is_alphabetic))
                    && year.len() > 1
                    && is_number(year, 4)
            }
            _ => false,
        })
    };
    sql.strings().any(is_local) || params.iter().filter_map(Value::as_str).any(is_local)
}

pub(super) fn moment(time: DateTime) -> Cell {
    Cell::Moment(time.strftime("%Y-%m-%d %H:%M:%S%.f").to_string())
}

/// In this computer's zone. The last hours of 9999, a common "never", stay in UTC: no zone reaches them.
pub(super) fn instant(utc: DateTime) -> Cell {
    Cell::Moment(match utc.to_zoned_datetime(TimeZone::UTC) {
        Ok(zoned) => zoned.with_time_zone(TimeZone::system()).strftime("%Y-%m-%d %H:%M:%S%.f%:z").to_string(),
        Err(_) => utc.strftime("%Y-%m-%d %H:%M:%S%.f+00:00").to_string(),
    })
}
