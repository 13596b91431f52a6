//! An entry as a server gave it.

use std::collections::BTreeMap;
use std::fmt;

use base64::prelude::{BASE64_STANDARD, Engine};
use ldap3::SearchEntry;
use serde_json::{Value, json};

const RANGE_OPTION: &str = ";range=";

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum AttributeValue {
    Text(String),
    /// Bytes that are not UTF-8.
    Binary(Vec<u8>),
}

impl AttributeValue {
    pub fn as_text(&self) -> Option<&str> {
        match self {
            Self::Text(text) => Some(text),
            Self::Binary(_) => None,
        }
    }

    pub(super) fn captured(&self) -> Value {
        match self {
            Self::Text(text) => text.as_str().into(),
            Self::Binary(bytes) => json!({ "base64": BASE64_STANDARD.encode(bytes) }),
        }
    }
}

impl fmt::Display for AttributeValue {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Text(text) => formatter.write_str(text),
            Self::Binary(bytes) => write!(formatter, "<{} bytes>", bytes.len()),
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Entry {
    /// The server's spelling of each name and its values, by [`key`].
    attributes: BTreeMap<String, (String, Vec<AttributeValue>)>,
}

/// An attribute of which the server sent only some values, as Active Directory does for large groups.
pub(super) struct Remainder {
    pub(super) name: String,
    pub(super) from: u64,
}

impl Remainder {
    /// The name under which to ask for the rest.
    pub(super) fn request(&self) -> String {
        format!("{}{RANGE_OPTION}{}-*", self.name, self.from)
    }
}

impl Entry {
    /// The values of the attribute with this name in any letter case.
    pub fn values(&self, name: &str) -> &[AttributeValue] {
        self.attributes.get(&key(name)).map_or(&[], |(_, values)| values)
    }

    /// Those that have a value, in order of name.
    pub fn attributes(&self) -> impl Iterator<Item = (&str, &[AttributeValue])> {
        let all = self.attributes.values().map(|(name, values)| (name.as_str(), values.as_slice()));
        all.filter(|(_, values)| !values.is_empty())
    }

    /// Adds the values in one answer, and returns what it left for another.
    pub(super) fn absorb(&mut self, answer: SearchEntry) -> Vec<Remainder> {
        let decode = |bytes| {
            String::from_utf8(bytes)
                .map_or_else(|other| AttributeValue::Binary(other.into_bytes()), AttributeValue::Text)
        };
        let texts = answer
            .attrs
            .into_iter()
            .map(|(name, values)| (name, values.into_iter().map(String::into_bytes).collect()));
        let mut remainders = Vec::new();
        for (description, values) in texts.chain(answer.bin_attrs) {
            let at = description.to_ascii_lowercase().find(RANGE_OPTION).unwrap_or(description.len());
            let (name, range) = description.split_at(at);
            let (_, known) =
                self.attributes.entry(key(name)).or_insert_with(|| (name.to_owned(), Vec::new()));
            known.extend(values.into_iter().map(decode));
            if let Some((_, last)) = range.split_once('-').filter(|(_, last)| *last != "*") {
                let from = last.parse().map_or(0, |last: u64| last.saturating_add(1));
                remainders.push(Remainder { name: name.to_owned(), from });
            }
        }
        remainders
    }
}

/// `;binary` says how a value travels, not which attribute it belongs to.
fn key(name: &str) -> String {
    name.to_ascii_lowercase().replace(";binary", "")
}

pub(super) fn is_user_password(name: &str) -> bool {
    name.split(';').next().is_some_and(|name| name.eq_ignore_ascii_case("userPassword") || name == "2.5.4.35")
}
