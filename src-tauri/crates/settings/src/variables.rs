//! What `${NAME}` reads: the environment, then `secrets.env`.

use std::collections::BTreeMap;
use std::path::Path;

use idmtest_engine::mask::Secrets;
use idmtest_engine::text;
use idmtest_messages::{Message, msg};

use crate::key::Key;
use crate::{SettingsError, holds_secret, secrets_file};

#[derive(Clone, Default)]
pub struct Variables {
    environment: BTreeMap<String, String>,
    file: BTreeMap<String, String>,
}

impl Variables {
    pub fn new(environment: impl IntoIterator<Item = (String, String)>) -> Self {
        Self { environment: environment.into_iter().collect(), file: BTreeMap::new() }
    }

    /// This process's environment, without entries that are not Unicode.
    pub fn of_process() -> Self {
        Self::new(
            std::env::vars_os()
                .filter_map(|(name, value)| Some((name.into_string().ok()?, value.into_string().ok()?))),
        )
    }

    /// Adds the workspace's `secrets.env`, if it has one.
    pub fn with_secrets_file(mut self, workspace: &Path) -> Result<Self, SettingsError> {
        let path = workspace.join(secrets_file::FILE_NAME);
        if path.exists() {
            let unreadable = |problem| {
                SettingsError(msg!("problem-at", place = secrets_file::FILE_NAME, problem = problem))
            };
            self.file =
                secrets_file::parse(&text::read_file(&path).map_err(|error| unreadable(error.message()))?)?;
        }
        Ok(self)
    }

    /// Every value of `secrets.env`, its override in the environment, and variables with secret names.
    pub fn secrets(&self) -> Secrets {
        let secrets = Secrets::default();
        let is_secret = |(name, value): &(&String, &String)| {
            self.file.contains_key(*name)
                || (holds_secret(name, value) && !matches!(name.as_str(), "PWD" | "OLDPWD"))
        };
        self.environment.iter().filter(is_secret).chain(&self.file).for_each(|(_, value)| secrets.add(value));
        secrets
    }

    /// A warning for each value of `secrets.env` that looks written for a shell, which would strip part of it.
    pub fn warnings(&self) -> Vec<Message> {
        let is_quoted = |value: &str| {
            ['"', '\'']
                .iter()
                .any(|quote| value.strip_prefix(*quote).is_some_and(|rest| rest.ends_with(*quote)))
        };
        let odd = self.file.iter().filter(|(_, value)| is_quoted(value) || value.trim() != *value);
        odd.map(|(name, _)| msg!("secret-taken-literally", name = name)).collect()
    }

    pub(crate) fn get(&self, name: &str) -> Option<&str> {
        // Windows ignores case in these names, and lists them in any.
        let any_case =
            || self.environment.iter().find(|(known, _)| cfg!(windows) && known.eq_ignore_ascii_case(name));
        self.environment
            .get(name)
            .or_else(|| any_case().map(|(_, value)| value))
            .or_else(|| self.file.get(name))
            .map(String::as_str)
    }

    pub(crate) fn names(&self) -> impl Iterator<Item = &str> {
        self.file.keys().map(String::as_str)
    }

    /// The environment variable that sets `key`, with its value.
    pub(crate) fn for_key(&self, key: &Key) -> Option<(&str, &str)> {
        let found = key.variables().into_iter().find_map(|name| self.environment.get_key_value(&name));
        found.map(|(name, value)| (name.as_str(), value.as_str()))
    }

    /// What follows `key` in the names of the environment variables below it.
    pub(crate) fn below(&self, key: &Key) -> Vec<&str> {
        let prefixes = key.variables().map(|name| name + "_");
        self.environment
            .keys()
            .filter_map(|name| prefixes.iter().find_map(|prefix| name.strip_prefix(prefix)))
            .collect()
    }
}
