//! What `${NAME}` reads: the environment, then `secrets.env`, then the keychain.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use idmtest_engine::mask::Secrets;
use idmtest_engine::text;
use idmtest_messages::{Message, msg};

use crate::key::Key;
use crate::{SettingsError, Source, holds_secret, secrets_file};

#[derive(Clone, Default)]
pub struct Variables {
    environment: BTreeMap<String, String>,
    file: BTreeMap<String, String>,
    pub(crate) keychain: FromKeychain,
}

#[derive(Clone, Default)]
pub(crate) struct FromKeychain {
    /// All that it holds, of which only those needed are read.
    pub(crate) names: BTreeSet<String>,
    values: BTreeMap<String, String>,
    pub(crate) problem: Option<Message>,
}

impl FromKeychain {
    pub(crate) fn note(&mut self, name: &str, answer: Result<Option<String>, Message>) {
        match answer {
            Ok(Some(value)) => {
                self.names.insert(name.to_owned());
                self.values.insert(name.to_owned(), value);
            }
            Ok(None) => drop(self.names.remove(name)),
            Err(problem) => self.problem = Some(problem),
        }
    }

    /// Why a value that it holds is not known.
    pub(crate) fn withholds(&self, name: &str) -> Option<&Message> {
        self.problem.as_ref().filter(|_| self.names.contains(name))
    }
}

impl Variables {
    pub fn new(environment: impl IntoIterator<Item = (String, String)>) -> Self {
        Self { environment: environment.into_iter().collect(), ..Self::default() }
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

    /// Every value of `secrets.env` or the keychain, its override in the environment, variables with secret
    /// names, and the password in any of them that is a URL.
    pub fn secrets(&self) -> Secrets {
        let secrets = Secrets::default();
        let is_secret = |(name, value): &(&String, &String)| {
            self.is_stored(name) || (holds_secret(name, value) && !matches!(name.as_str(), "PWD" | "OLDPWD"))
        };
        let stored = self.file.iter().chain(&self.keychain.values);
        self.environment
            .iter()
            .filter(is_secret)
            .chain(stored.clone())
            .for_each(|(_, value)| secrets.add(value));
        self.environment.iter().chain(stored).for_each(|(_, value)| secrets.add_from_url(value));
        secrets
    }

    /// A warning for each value of `secrets.env` that looks written for a shell, which would strip part of it.
    pub fn warnings(&self) -> Vec<Message> {
        self.file.iter().filter_map(|(name, value)| secrets_file::warning(name, value)).collect()
    }

    /// Why the keychain could not be read, if it was needed.
    pub fn keychain_problem(&self) -> Option<&Message> {
        self.keychain.problem.as_ref()
    }

    /// Those that have been read.
    pub fn keychain_values(&self) -> impl Iterator<Item = &str> {
        self.keychain.values.values().map(String::as_str)
    }

    pub fn file_entries(&self) -> &BTreeMap<String, String> {
        &self.file
    }

    pub(crate) fn get(&self, name: &str) -> Option<&str> {
        self.find(name).map(|(_, value)| value)
    }

    /// The keychain also for a value in it that has not been read.
    pub(crate) fn source(&self, name: &str) -> Option<Source> {
        let unread = || self.keychain.names.contains(name).then_some(Source::Keychain);
        self.find(name).map(|(source, _)| source).or_else(unread)
    }

    fn find(&self, name: &str) -> Option<(Source, &str)> {
        // Windows ignores case in these names, and lists them in any.
        let any_case =
            || self.environment.iter().find(|(known, _)| cfg!(windows) && known.eq_ignore_ascii_case(name));
        let named = self.environment.get(name).or_else(|| any_case().map(|(_, value)| value));
        [
            (Source::Environment, named.map(String::as_str)),
            (Source::File, self.file.get(name).map(String::as_str)),
            (Source::Environment, self.for_key(&Key::parse(name)).map(|(_, value)| value)),
            (Source::Keychain, self.keychain.values.get(name).map(String::as_str)),
        ]
        .into_iter()
        .find_map(|(source, value)| Some((source, value?)))
    }

    pub(crate) fn is_stored(&self, name: &str) -> bool {
        self.file.contains_key(name) || self.keychain.names.contains(name)
    }

    /// Those in `secrets.env`, then those in the keychain.
    pub(crate) fn names(&self) -> impl Iterator<Item = &str> {
        self.file.keys().chain(&self.keychain.names).map(String::as_str)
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
