//! Changes a settings file in place, leaving its comments, layout, encoding and line endings alone.
//!
//! A change is a splice of the text. It counts only if the result, read again, differs from the original by
//! exactly that change; so whatever spelling defeats a splice gives a refusal and never a damaged file.

mod outline;
mod scalar;
mod source;
mod splice;

use std::collections::BTreeMap;
use std::io::Read;
use std::path::Path;

use idmtest_engine::encoding::Encoding;
use idmtest_engine::{text, yaml};
use idmtest_messages::msg;
use outline::Outline;

use crate::{Key, SettingsError, Written, layer};

#[derive(Clone)]
pub struct SettingsFile {
    name: String,
    profile: String,
    encoding: Encoding,
    text: String,
}

type Values = BTreeMap<Key, Written>;

/// All that a file says.
#[derive(Default, PartialEq)]
struct Meaning {
    /// The documents that count for the profile, merged.
    own: Values,
    for_other_profiles: Vec<Values>,
}

impl SettingsFile {
    /// Reads `name`, which is relative to `workspace`, as `profile` sees it.
    pub fn read(workspace: &Path, name: &str, profile: &str) -> Result<Self, SettingsError> {
        let path = workspace.join(name);
        let unreadable = |error: text::ReadError| {
            SettingsError(msg!("problem-at", place = name, problem = error.message()))
        };
        let text = text::read_file(&path).map_err(unreadable)?;
        layer::read_text(&text, name, profile, &mut BTreeMap::new())?;
        let mut start = Vec::new();
        std::fs::File::open(&path)
            .and_then(|file| file.take(3).read_to_end(&mut start))
            .map_err(|error| unreadable(error.into()))?;
        let encoding = Encoding::of(&start);
        Ok(Self { name: name.to_owned(), profile: profile.to_owned(), encoding, text })
    }

    /// The file as it is to be stored.
    pub fn bytes(&self) -> Vec<u8> {
        self.encoding.encode(&self.text)
    }

    /// Gives a dotted key a text, where the key is written already or else beside its nearest relatives.
    pub fn set(&mut self, key: &str, value: &str) -> Result<(), SettingsError> {
        let key = Key::parse(key);
        let mut wanted = self.meaning(&self.text, &key).ok_or_else(|| self.refusal(&key))?;
        let value_as_read = Written::Text(value.to_owned());
        if wanted.own.get(&key) == Some(&value_as_read) {
            return Ok(());
        }
        wanted.own.insert(key.clone(), value_as_read);
        let replaced = splice::replace(&self.outline(&self.text), &key, value);
        // A list has no single value to replace, so it goes before the new text comes.
        let cleared = self.without(&key);
        let added = [&cleared, &self.text].map(|text| splice::additions(&self.outline(text), &key, value));
        self.adopt(replaced.into_iter().chain(added.into_iter().flatten()), &wanted, &key)
    }

    /// Removes a dotted key, all that lies below it, and the parents that this leaves empty.
    pub fn remove(&mut self, key: &str) -> Result<(), SettingsError> {
        let key = Key::parse(key);
        let mut wanted = self.meaning(&self.text, &key).ok_or_else(|| self.refusal(&key))?;
        wanted.own.retain(|other, _| !other.is_within(&key));
        self.adopt([self.without(&key)], &wanted, &key)
    }

    fn adopt(
        &mut self,
        candidates: impl IntoIterator<Item = String>,
        wanted: &Meaning,
        key: &Key,
    ) -> Result<(), SettingsError> {
        // We let a repeated key replace the first, but other readers refuse the file.
        let repeats = |text: &str| yaml::parse(text).repeated_keys.len();
        let is_right = |text: &String| {
            self.meaning(text, key).as_ref() == Some(wanted) && repeats(text) <= repeats(&self.text)
        };
        let right = candidates.into_iter().find(is_right);
        self.text = right.ok_or_else(|| self.refusal(key))?;
        Ok(())
    }

    fn without(&self, key: &Key) -> String {
        let mut text = self.text.clone();
        while let Some(shorter) =
            splice::remove_one(&self.outline(&text), key).filter(|new| new.len() < text.len())
        {
            text = shorter;
        }
        text
    }

    fn outline<'a>(&self, text: &'a str) -> Outline<'a> {
        let counts = |document: &yaml::Node| self.values(document).is_some_and(|(_, counts)| counts);
        Outline::new(text, yaml::parse(text).documents.iter().filter(|document| counts(document)))
    }

    /// `None` if it does not load. A bare parent of `key`, such as `rest:`, says nothing and is left out.
    fn meaning(&self, text: &str, key: &Key) -> Option<Meaning> {
        let parsed = yaml::parse(text);
        let mut meaning = parsed.error.is_none().then(Meaning::default)?;
        for document in parsed.documents.iter().filter(|document| !document.is_null()) {
            match self.values(document)? {
                (values, true) => meaning.own.extend(values),
                (values, false) => meaning.for_other_profiles.push(values),
            }
        }
        meaning.own.retain(|other, value| key.below(other).is_none() || !value.items().is_empty());
        Some(meaning)
    }

    fn values(&self, document: &yaml::Node) -> Option<(Values, bool)> {
        let (properties, counts) = layer::read_document(document, &self.name, &self.profile).ok()?;
        Some((properties.into_iter().map(|(key, property)| (key, property.value)).collect(), counts))
    }

    fn refusal(&self, key: &Key) -> SettingsError {
        let problem = msg!("settings-cannot-edit", key = key.to_string());
        SettingsError(msg!("problem-at", place = &self.name, problem = problem))
    }
}
