//! The remarks that end a value which was cut short. Runs store them in English.

use std::borrow::Cow;

use crate::{Locale, Message, msg};

const START: &str = "… ";

/// `text` with each such remark in `locale`.
pub fn with_cuts_worded(text: &str, locale: Locale) -> Cow<'_, str> {
    if locale == Locale::English || !text.contains(START) {
        return text.into();
    }
    let mut parts = text.split(START);
    let first = parts.next().unwrap_or_default().to_owned();
    let worded = parts.fold(first, |worded, part| match remark_before(part) {
        Some((remark, rest)) => worded + &remark.render(locale) + rest,
        None => worded + START + part,
    });
    worded.into()
}

/// The remark that `text` starts with, and what follows it.
fn remark_before(text: &str) -> Option<(Message, &str)> {
    let counted = |before: &str, after: &str| {
        let (count, rest) = text.strip_prefix(before)?.split_once(after)?;
        Some((count.parse::<u64>().ok()?, rest))
    };
    let characters = counted("[truncated, ", " more characters]")
        .map(|(count, rest)| (msg!("cut-characters", count = count), rest));
    characters.or_else(|| {
        counted("", " more values").map(|(count, rest)| (msg!("cut-values", count = count), rest))
    })
}
