//! `date(offset, format)`: a moment relative to now, as a system wants it written.

use idmtest_messages::{Message, msg};
use jiff::tz::TimeZone;
use jiff::{Span, Timestamp, ZonedDateTime};

/// FILETIME counts tenths of a microsecond from 1601.
const FILETIME_OF_1970: i128 = 116_444_736_000_000_000;

/// The letters of Java's and .NET's patterns, longest first. `YYYY` and `DD` mean what people take them for.
const LETTERS: [(&str, &str); 20] = [
    ("yyyy", "%Y"),
    ("YYYY", "%Y"),
    ("yy", "%y"),
    ("MMMM", "%B"),
    ("MMM", "%b"),
    ("MM", "%m"),
    ("M", "%-m"),
    ("dd", "%d"),
    ("DD", "%d"),
    ("d", "%-d"),
    ("HH", "%H"),
    ("H", "%-H"),
    ("hh", "%I"),
    ("h", "%-I"),
    ("a", "%p"),
    ("mm", "%M"),
    ("ss", "%S"),
    ("SSS", "%3f"),
    ("XXX", "%:z"),
    ("Z", "%z"),
];

/// With no name, the computer's own.
pub fn time_zone(name: Option<&str>) -> Result<TimeZone, Message> {
    let named = |name: &str| TimeZone::get(name.trim()).map_err(|_| msg!("date-unknown-zone", name = name));
    name.map_or_else(|| Ok(TimeZone::system()), named)
}

pub fn date(now: Timestamp, zone: Option<&str>, offset: &str, format: &str) -> Result<String, Message> {
    let malformed = || msg!("date-malformed-offset", offset = offset);
    let span = match offset.trim() {
        "" | "0" | "now" | "today" => Span::new(),
        // A capital M is a month to some and a minute to others.
        written if written.contains('M') => return Err(malformed()),
        written => written.parse().map_err(|_| malformed())?,
    };
    let moment = now.to_zoned_datetime(time_zone(zone)?).checked_add(span).map_err(|_| malformed())?;
    Ok(match format.to_ascii_lowercase().as_str() {
        "iso" => moment.strftime("%Y-%m-%dT%H:%M:%S%:z").to_string(),
        "generalized" => moment.timestamp().strftime("%Y%m%d%H%M%SZ").to_string(),
        "filetime" => (moment.timestamp().as_nanosecond() / 100 + FILETIME_OF_1970).to_string(),
        _ => in_pattern(&moment, format)?,
    })
}

fn in_pattern(moment: &ZonedDateTime, pattern: &str) -> Result<String, Message> {
    let mut text = String::new();
    for (index, part) in pattern.split('\'').enumerate() {
        if index % 2 == 1 {
            text += if part.is_empty() { "'" } else { part };
            continue;
        }
        for run in part.chars().collect::<Vec<_>>().chunk_by(|one, next| one == next) {
            let run: String = run.iter().collect();
            match LETTERS.iter().find(|(letters, _)| *letters == run) {
                Some((_, directive)) => text += &moment.strftime(directive).to_string(),
                None if run == "T" || !run.starts_with(|first: char| first.is_ascii_alphabetic()) => {
                    text += &run
                }
                None => return Err(msg!("date-malformed-format", format = pattern, letters = run)),
            }
        }
    }
    Ok(text)
}
