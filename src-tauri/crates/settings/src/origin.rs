//! Which layer a setting comes from, for those who show or change it.

use crate::{Key, Property, Settings, Written};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    Override,
    /// An environment variable that is named after the key.
    Variable(String),
    File {
        file: String,
        line: usize,
    },
}

impl Settings {
    /// The highest layer that sets a dotted key.
    pub fn origin(&self, key: &str) -> Option<Origin> {
        let key = Key::parse(key);
        if self.0.overrides.contains_key(&key) {
            return Some(Origin::Override);
        }
        let variable = self.0.variables.for_key(&key).map(|(name, _)| Origin::Variable(name.to_owned()));
        variable.or_else(|| in_file(self.0.properties.get(&key)?))
    }

    /// Where the files' settings at or below a dotted key are written.
    pub fn origins_within(&self, key: &str) -> Vec<Origin> {
        let key = Key::parse(key);
        let within = self.0.properties.iter().filter(|(other, _)| other.is_within(&key));
        within.filter_map(|(_, property)| in_file(property)).collect()
    }

    /// Whether a setting in the files, other than the dotted key `except`, has a placeholder for `variable`.
    pub fn uses_variable(&self, variable: &str, except: &str) -> bool {
        let except = Key::parse(except);
        let mut others = self.0.properties.iter().filter(|(key, _)| **key != except);
        others.any(|(_, property)| match &property.value {
            Written::Text(text) => mentions_variable(text, variable),
            Written::List(items) => items.iter().any(|item| mentions_variable(item, variable)),
        })
    }
}

/// Whether `text` holds `${variable}` or `${variable:…}`.
pub fn mentions_variable(text: &str, variable: &str) -> bool {
    let mut placeholders = text.split("${").skip(1);
    placeholders.any(|inside| inside.strip_prefix(variable).is_some_and(|rest| rest.starts_with(['}', ':'])))
}

fn in_file(property: &Property) -> Option<Origin> {
    let (file, line) = property.place.rsplit_once(':')?;
    Some(Origin::File { file: file.to_owned(), line: line.parse().ok()? })
}
