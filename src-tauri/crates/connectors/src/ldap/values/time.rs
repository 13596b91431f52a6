//! The two ways in which directories store a time. No floating point is used: a FILETIME does not fit one.

use jiff::Timestamp;
use jiff::civil::Date;

const SECOND: i128 = 1_000_000_000;
const MINUTE: i128 = 60 * SECOND;
const HOUR: i128 = 60 * MINUTE;
const FILETIME_TICK: i128 = 100;
/// The start of 1601.
const FILETIME_EPOCH: i128 = -11_644_473_600 * SECOND;
/// Further digits are worth less than a nanosecond, even of an hour.
const MAX_FRACTION_DIGITS: usize = 15;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Moment {
    Never,
    /// Nanoseconds since the start of 1970, in UTC.
    At(i128),
}

impl Moment {
    pub fn stored(text: &str) -> Option<Self> {
        Self::filetime(text).or_else(|| Self::generalized(text))
    }

    pub fn filetime(text: &str) -> Option<Self> {
        match text.parse::<i64>().ok()? {
            0 | i64::MAX => Some(Self::Never),
            ticks @ 1.. => Some(Self::At(FILETIME_EPOCH + i128::from(ticks) * FILETIME_TICK)),
            _ => None,
        }
    }

    /// RFC 4517, 3.3.13: minutes and seconds may be left out, and a fraction is of the last unit given.
    pub fn generalized(text: &str) -> Option<Self> {
        let (digits, rest) = split_digits(text);
        if ![10, 12, 14].contains(&digits.len()) {
            return None;
        }
        let (year, month, day) = (digits.get(..4)?, digits.get(4..6)?, digits.get(6..8)?);
        let date = Date::new(year.parse().ok()?, month.parse().ok()?, day.parse().ok()?).ok()?;
        let midnight = date.duration_since(Date::constant(1970, 1, 1)).as_nanos();
        let (clock, unit) = time_of_day(digits.get(8..)?)?;
        let (fraction, zone) = match rest.strip_prefix(['.', ',']).map(split_digits) {
            Some((digits, zone)) => (fraction_of(unit, digits)?, zone),
            None => (0, rest),
        };
        Some(Self::At(midnight + clock + fraction - offset(zone)?))
    }

    /// `None` for never, and past the year 9999.
    pub fn timestamp(self) -> Option<Timestamp> {
        let Self::At(nanoseconds) = self else { return None };
        let range = Timestamp::MIN.as_nanosecond()..=Timestamp::MAX.as_nanosecond();
        range.contains(&nanoseconds).then(|| Timestamp::from_nanosecond(nanoseconds).ok())?
    }
}

impl From<Timestamp> for Moment {
    fn from(timestamp: Timestamp) -> Self {
        Self::At(timestamp.as_nanosecond())
    }
}

fn split_digits(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(u8::is_ascii_digit).count())
}

/// `HH`, `HHMM` or `HHMMSS` in nanoseconds, and its last unit. A leap second is 60.
fn time_of_day(digits: &str) -> Option<(i128, i128)> {
    let units = [(HOUR, 23), (MINUTE, 59), (SECOND, 60)];
    let mut parts = (0..digits.len()).step_by(2).zip(units);
    parts.try_fold((0, HOUR), |(sum, _), (at, (unit, most))| {
        let number = digits.get(at..at + 2)?.parse::<i128>().ok().filter(|number| *number <= most)?;
        Some((sum + number * unit, unit))
    })
}

fn fraction_of(unit: i128, digits: &str) -> Option<i128> {
    let digits = digits.get(..MAX_FRACTION_DIGITS).unwrap_or(digits);
    Some(unit * digits.parse::<i128>().ok()? / 10_i128.pow(u32::try_from(digits.len()).ok()?))
}

fn offset(zone: &str) -> Option<i128> {
    let (sign, rest) = zone.split_at_checked(1)?;
    match (sign, split_digits(rest)) {
        ("Z", ("", "")) => Some(0),
        ("+" | "-", (digits, "")) if [2, 4].contains(&digits.len()) => {
            Some(time_of_day(digits)?.0 * if sign == "-" { -1 } else { 1 })
        }
        _ => None,
    }
}

/// A time with its zone, or a date, which stands for its start in UTC.
pub(in crate::ldap) fn written(text: &str) -> Option<Timestamp> {
    text.parse().or_else(|_| format!("{text}T00:00:00Z").parse()).ok()
}

/// Digits alone are a FILETIME already.
pub(super) fn filetime_of(text: &str) -> Option<i128> {
    let instant = written(text).filter(|_| text.contains('-'))?;
    Some((instant.as_nanosecond() - FILETIME_EPOCH) / FILETIME_TICK)
}
