//! `time: { near, within }`.

use idmtest_engine::step::{Failure, Field, Param, ParamType};
use idmtest_messages::{Message, msg};
use jiff::{Span, SpanRelativeTo, Timestamp};

use super::{Matcher, Seen};
use crate::ldap::values::time::{self, Moment};

/// A shorter number is no FILETIME since 1633, but may be a date without its hyphens.
const MIN_FILETIME_DIGITS: usize = 17;

pub(in crate::ldap) const KEYS: &[Param] = &[
    Param::required(
        "near",
        ParamType::Text,
        "`now`, `now+30d`, `never`, a date, or a time with its zone such as `2027-03-31T17:00:00+02:00`.",
    )
    .offering(&["now", "never"]),
    Param::optional(
        "within",
        ParamType::Text,
        "How much earlier or later it may be, such as `5m`, `2h` or `1d`.",
    ),
];

enum Centre {
    Fixed(Moment),
    /// Nanoseconds after each attempt.
    FromNow(i128),
}

pub(in crate::ldap) struct Near {
    centre: Centre,
    tolerance: i128,
    expected: Message,
}

impl Near {
    pub(in crate::ldap) fn read(field: &Field<'_>) -> Self {
        field.only_keys(KEYS);
        let (near, within) = (super::required(field, "near"), field.optional("within"));
        let written = near.text();
        let centre = centre(written.trim()).unwrap_or_else(|| {
            near.reject(msg!("value-not-an-instant", text = &written));
            Centre::Fixed(Moment::Never)
        });
        let is_never = matches!(centre, Centre::Fixed(Moment::Never));
        if within.is_none() && !is_never {
            field.reject(msg!("value-needs-within", name = field.name()));
        }
        let margin = within.as_ref().map(Field::text).unwrap_or_default();
        let tolerance = nanoseconds(&margin).filter(|tolerance| *tolerance >= 0).unwrap_or_else(|| {
            within.iter().for_each(|within| within.reject(msg!("value-not-a-margin", text = &margin)));
            0
        });
        let fixed = if let Centre::Fixed(moment) = centre { moment.timestamp() } else { None };
        let near = fixed.map_or(written, |timestamp| timestamp.to_string());
        let expected = match is_never {
            true => msg!("value-never"),
            false => msg!("value-near", near = near, within = margin),
        };
        Self { centre, tolerance, expected }
    }
}

impl Matcher for Near {
    fn holds(&self, seen: Seen<'_>) -> Result<bool, Failure> {
        let centre = match self.centre {
            Centre::Fixed(moment) => moment,
            Centre::FromNow(offset) => Moment::At(Timestamp::now().as_nanosecond() + offset),
        };
        Ok(seen.texts().filter_map(Moment::stored).any(|stored| match (stored, centre) {
            (Moment::At(stored), Moment::At(centre)) => (stored - centre).abs() <= self.tolerance,
            _ => stored == centre,
        }))
    }

    fn expected(&self) -> Message {
        self.expected.clone()
    }

    fn found(&self, seen: Seen<'_>) -> Vec<Message> {
        let words = |stored: String| match Moment::stored(&stored).map(|moment| (moment, moment.timestamp()))
        {
            Some((Moment::Never, _)) => msg!("value-time", stored = stored, time = msg!("value-never")),
            Some((_, Some(time))) => msg!("value-time", stored = stored, time = time.to_string()),
            _ => msg!("value-not-a-time", stored = stored),
        };
        seen.values.iter().map(|value| words(value.spelt())).collect()
    }
}

fn centre(text: &str) -> Option<Centre> {
    let word = text.to_ascii_lowercase();
    if let Some(offset) = word.strip_prefix("now").map(|offset| offset.replace(' ', "")) {
        let signed = || nanoseconds(&offset).filter(|_| offset.starts_with(['+', '-']));
        return if offset.is_empty() { Some(0) } else { signed() }.map(Centre::FromNow);
    }
    if word == "never" {
        return Some(Centre::Fixed(Moment::Never));
    }
    let is_filetime = |moment: &Moment| *moment == Moment::Never || text.len() >= MIN_FILETIME_DIGITS;
    let stored = Moment::filetime(text).filter(is_filetime).or_else(|| Moment::generalized(text));
    stored.or_else(|| time::written(text).map(Moment::from)).map(Centre::Fixed)
}

fn nanoseconds(text: &str) -> Option<i128> {
    let span: Span = text.trim().parse().ok()?;
    Some(span.to_duration(SpanRelativeTo::days_are_24_hours()).ok()?.as_nanos())
}
