//! Expectations of values that have a form of their own.

pub(super) mod association;
pub(super) mod entitlement;
pub(super) mod flags;
mod named;
pub(super) mod time;

use idmtest_engine::step::{Failure, Field};
use idmtest_engine::suggest;
use idmtest_messages::{Message, msg};

use super::{AttributeValue, Dn, Entry};

/// One attribute of an entry that a directory gave.
#[derive(Clone, Copy)]
pub(super) struct Seen<'a> {
    pub(super) entry: &'a Entry,
    pub(super) values: &'a [AttributeValue],
    pub(super) base: &'a Dn,
}

impl<'a> Seen<'a> {
    fn texts(self) -> impl Iterator<Item = &'a str> {
        self.values.iter().filter_map(AttributeValue::as_text)
    }
}

pub(super) trait Matcher: Send + Sync {
    fn holds(&self, seen: Seen<'_>) -> Result<bool, Failure>;

    fn expected(&self) -> Message;

    /// The values in plain words, those that matter first.
    fn found(&self, seen: Seen<'_>) -> Vec<Message>;

    /// What the author may have overlooked, when it does not hold.
    fn advice(&self, _: Seen<'_>) -> Option<Message> {
        None
    }

    /// Another attribute that it reads.
    fn also_reads(&self) -> Option<&'static str> {
        None
    }

    /// If it holds where no value names some entry, that entry. Misspelt, it would always hold.
    fn excluded(&self) -> Option<&Dn> {
        None
    }
}

fn verbatim(text: impl Into<String>) -> Message {
    msg!("verbatim", text = text.into())
}

/// The value under `key`. If there is none, the map is at fault.
fn required<'a>(map: &Field<'a>, key: &str) -> Field<'a> {
    if map.optional(key).is_none() {
        map.reject(msg!("value-needs-key", name = map.name(), key = key));
    }
    // A second fault about the same omission would only add noise.
    map.optional(key).unwrap_or_else(|| map.clone())
}

/// The one of `choices` that the field names, in any letter case.
pub(super) fn choice(field: &Field<'_>, choices: &[&'static str]) -> &'static str {
    let text = field.text();
    choices.iter().find(|choice| choice.eq_ignore_ascii_case(&text)).copied().unwrap_or_else(|| {
        let advice = suggest::advice(&text, choices.iter().copied());
        field.reject(msg!("value-no-such-choice", name = field.name(), text = &text, advice = advice));
        ""
    })
}
