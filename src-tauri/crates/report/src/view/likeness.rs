//! Says where two values differ, when a reader could not see it.

use idmtest_engine::result::Check;
use idmtest_messages::{Message, msg};

/// Beyond this many equal characters, a difference is hard to find by eye.
const EASILY_READ: usize = 40;

pub(super) fn note(check: &Check) -> Option<Message> {
    if check.matched || check.expected_message.is_some() || check.found_message.is_some() {
        return None;
    }
    let (expected, found) = (check.expected.as_str(), check.found.as_deref()?);
    let (kept_expected, kept_found) = (before_cut(expected), before_cut(found));
    let mut pairs = kept_expected.chars().zip(kept_found.chars()).enumerate();
    let Some((at, (wanted, seen))) = pairs.find(|(_, (wanted, seen))| wanted != seen) else {
        return if kept_expected != expected && kept_found != found {
            Some(msg!("report-differs-after-cut"))
        } else {
            (expected == found).then(|| msg!("results-hint-hidden"))
        };
    };
    let others = kept_expected.chars().zip(kept_found.chars()).filter(|(wanted, seen)| wanted != seen);
    let may_look_alike = !(wanted.is_ascii() && seen.is_ascii())
        && (others.clone().count() <= 3
            || others.clone().all(|(one, other)| one.is_ascii() != other.is_ascii()));
    (may_look_alike || at >= EASILY_READ).then(|| {
        msg!("report-first-difference", place = at + 1, expected = named(wanted), found = named(seen))
    })
}

fn before_cut(value: &str) -> &str {
    value.split_once("… [truncated, ").map_or(value, |(kept, _)| kept)
}

fn named(character: char) -> String {
    format!("{character} (U+{:04X})", u32::from(character))
}
