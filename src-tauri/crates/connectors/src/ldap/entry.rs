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

    /// The same after `names`, without copying the values: a search may capture thousands of entries.
    pub(super) fn into_captured<const N: usize>(self, names: [(&str, &str); N]) -> Map<String, Value> {
        let mut captured = Map::with_capacity(N + self.attributes.len());
        captured.extend(names.map(|(key, text)| (key.to_owned(), text.into())));
        for (name, mut values) in self.attributes.into_values().filter(|(name, _)| !is_user_password(name)) {
            let value = match values.as_mut_slice() {
                [] => continue,
                [only] => take_captured(only),
                several => several.iter_mut().map(take_captured).collect(),
            };
            captured.entry(name).or_insert(value);
        }
        captured
    }

    /// Lets each attribute be found under the other name by which a step asked for it.
    pub(super) fn also_under(&mut self, aliases: &[(String, String)]) {
        for (asked, answered) in aliases {
            let values = self.values(answered).to_vec();
            self.attributes.entry(key(asked)).or_insert((asked.clone(), values));
        }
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
        texts
            .chain(answer.bin_attrs)
            .filter_map(|(name, values)| self.add(name, values.into_iter()))
            .collect()
    }

    /// The same for one attribute, whose `name` may end in a range.
    pub(super) fn add(
        &mut self,
        mut name: String,
        values: impl Iterator<Item = Vec<u8>>,
    ) -> Option<Remainder> {
        let at = name.contains(';').then(|| name.to_ascii_lowercase().find(RANGE_OPTION)).flatten();
        let range = at.map(|at| name.split_off(at)).unwrap_or_default();
        let remainder = range.split_once('-').filter(|(_, last)| *last != "*").map(|(_, last)| Remainder {
            name: name.clone(),
            from: last.parse().map_or(0, |last: u64| last.saturating_add(1)),
        });
        let syntax = Syntax::of(&name);
        let (_, known) = self.attributes.entry(key(&name)).or_insert((name, Vec::new()));
        known.extend(values.map(|bytes| syntax.decode(bytes)));
        remainder
    }
}

fn take_captured(value: &mut AttributeValue) -> Value {
    match value {
        AttributeValue::Text(text) => std::mem::take(text).into(),
        binary => binary.captured(),
    }
}

/// `;binary` says how a value travels, not which attribute it belongs to.
fn key(name: &str) -> String {
    let lower = name.to_ascii_lowercase();
    if lower.contains(';') { lower.replace(";binary", "") } else { lower }
}

pub(super) fn is_user_password(name: &str) -> bool {
    name.split(';').next().is_some_and(|name| name.eq_ignore_ascii_case("userPassword") || name == "2.5.4.35")
}
