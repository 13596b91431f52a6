//! A profile's settings: layers, placeholders and secrets.
//!
//! Highest first: overrides, the environment, the profile's file, `application.yml`. Values are resolved
//! when they are read, so a fault in a connection that no scenario uses stops nothing.

mod data;
mod edit;
mod error;
mod key;
mod layer;
mod origin;
mod placeholder;
pub mod secrets_file;
mod section;
mod sources;
mod variables;

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

pub use edit::SettingsFile;
pub use error::SettingsError;
use idmtest_engine::mask::{Secrets, is_secret_name};
use key::Key;
use layer::{Property, Written};
pub use origin::{Origin, mentions_variable};
pub use section::Section;
pub use sources::{Source, Sources};
pub use variables::Variables;

#[derive(Clone)]
pub struct Settings(Arc<Layers>);

#[derive(Clone)]
struct Layers {
    variables: Variables,
    overrides: BTreeMap<Key, String>,
    /// The files, merged.
    properties: BTreeMap<Key, Property>,
    profile: String,
    /// The file to name when a setting is missing.
    profile_file: String,
}

impl Settings {
    /// Reads `files`, lowest layer first and relative to `workspace`, for `profile`.
    pub fn load(
        workspace: &Path,
        files: &[String],
        profile: &str,
        variables: Variables,
    ) -> Result<Self, SettingsError> {
        let mut properties = BTreeMap::new();
        for file in files {
            layer::read(workspace, file, profile, &mut properties)?;
        }
        let profile_file = files.last().cloned().unwrap_or_default();
        Ok(Self(Arc::new(Layers {
            variables,
            overrides: BTreeMap::new(),
            properties,
            profile: profile.to_owned(),
            profile_file,
        })))
    }

    /// Lays dotted keys with literal values above everything else.
    #[must_use]
    pub fn with_overrides(mut self, overrides: impl IntoIterator<Item = (String, String)>) -> Self {
        let overrides = overrides.into_iter().map(|(key, value)| (Key::parse(&key), value));
        Arc::make_mut(&mut self.0).overrides.extend(overrides);
        self
    }

    pub fn profile(&self) -> &str {
        &self.0.profile
    }

    /// The settings below a dotted key such as `idm.test`.
    pub fn section(&self, key: &str) -> Section {
        Section::new(Arc::clone(&self.0), Key::parse(key))
    }

    /// Every section, at any level, in which the files have a setting of this name.
    pub fn sections_with(&self, name: &str) -> impl Iterator<Item = Section> {
        let parents = self.0.properties.keys().filter_map(move |key| key.parent_of(name));
        parents.map(|parent| Section::new(Arc::clone(&self.0), parent))
    }

    /// Adds the values of secret settings, however they were given, and the passwords in any URL.
    pub fn add_secrets_to(&self, secrets: &Secrets) {
        let layers = &self.0;
        let written = layers.properties.iter().flat_map(|(key, property)| {
            let (key, texts) = match &property.value {
                Written::Text(text) => (Some(key), std::slice::from_ref(text)),
                Written::List(items) => (None, items.as_slice()),
            };
            texts.iter().filter_map(move |text| Some((key, placeholder::resolve(text, layers).ok()?)))
        });
        for (key, value) in
            written.chain(layers.overrides.iter().map(|(key, value)| (Some(key), value.clone())))
        {
            secrets.add_from_url(&value);
            if key.and_then(|key| key.segments().last()).is_some_and(|name| holds_secret(name, &value)) {
                secrets.add(&value);
            }
        }
    }
}

/// `token-uri`, `authorization-grant-type`, `api-key-header` and switches have secret names, but say nothing secret.
fn holds_secret(name: &str, value: &str) -> bool {
    let lower = name.to_lowercase();
    is_secret_name(name)
        && !["uri", "url", "type"].iter().any(|ending| lower.ends_with(ending))
        && !lower.replace(['-', '_'], "").ends_with("apikeyheader")
        && !["true", "false"].iter().any(|switch| value.eq_ignore_ascii_case(switch))
}
