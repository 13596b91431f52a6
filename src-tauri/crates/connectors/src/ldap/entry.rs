//! An entry as a server gave it.

use std::collections::BTreeMap;

use ldap3::SearchEntry;
use serde_json::{Map, Value};

use super::AttributeValue;
use super::values::Syntax;

const RANGE_OPTION: &str = ";range=";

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

    /// What `as` binds: each attribute but `userPassword`, as one value or as a list of several.
    pub(super) fn captured(&self) -> Map<String, Value> {
        self.readable(|values| match values {
            [only] => only.captured(),
            several => several.iter().map(AttributeValue::captured).collect(),
        })
    }

    /// What evidence shows: the same attributes, each as a list of texts.
    pub(super) fn shown(&self) -> Map<String, Value> {
        self.readable(|values| values.iter().map(ToString::to_string).collect())
    }

    fn readable(&self, convert: impl Fn(&[AttributeValue]) -> Value) -> Map<String, Value> {
        let attributes = self.attributes().filter(|(name, _)| !is_user_password(name));
        attributes.map(|(name, values)| (name.to_owned(), convert(values))).collect()
    }

    /// Adds the values in one answer, and returns what it left for another.
    pub(super) fn absorb(&mut self, answer: SearchEntry) -> Vec<Remainder> {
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
            let syntax = Syntax::of(name);
            known.extend(values.into_iter().map(|bytes| syntax.decode(bytes)));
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
