//! The options of a JDBC URL. A driver takes those that it honours, refuses those that it must, and the rest are
//! named to the user as ignored.

use idmtest_engine::mask::{Secrets, is_secret_name};
use idmtest_messages::msg;
use idmtest_settings::{Section, SettingsError};
use percent_encoding::percent_decode_str;

use super::URL_KEY;

/// Names ignore case, and of two with one name the later counts.
pub(super) struct UrlOptions<'a> {
    untaken: Vec<(String, String)>,
    section: &'a Section,
    secrets: &'a Secrets,
}

impl<'a> UrlOptions<'a> {
    /// Masks the values of those with secret names.
    pub(super) fn new(
        pairs: impl IntoIterator<Item = (String, String)>,
        section: &'a Section,
        secrets: &'a Secrets,
    ) -> Self {
        let untaken: Vec<_> = pairs.into_iter().filter(|(name, _)| !name.is_empty()).collect();
        untaken.iter().filter(|(name, _)| is_secret_name(name)).for_each(|(_, value)| secrets.add(value));
        Self { untaken, section, secrets }
    }

    /// `a=1&b=2`, encoded as a form is.
    pub(super) fn from_query(query: &str, section: &'a Section, secrets: &'a Secrets) -> Self {
        let decode = |pair: &str| {
            let (name, written) = pair.split_once('=').unwrap_or((pair, ""));
            if is_secret_name(name) {
                secrets.add(written);
            }
            (name.to_owned(), percent_decode_str(&written.replace('+', " ")).decode_utf8_lossy().into_owned())
        };
        Self::new(pairs(query).map(decode), section, secrets)
    }

    /// Its value, even if empty.
    pub(super) fn take_written(&mut self, name: &str) -> Option<String> {
        let taken = self.untaken.extract_if(.., |(known, _)| known.eq_ignore_ascii_case(name));
        taken.last().map(|(_, value)| value)
    }

    pub(super) fn take(&mut self, name: &str) -> Option<String> {
        self.take_written(name).filter(|value| !value.is_empty())
    }

    /// A name without a value is true.
    pub(super) fn take_flag(&mut self, name: &str) -> Result<Option<bool>, SettingsError> {
        let words =
            [("true", true), ("false", false), ("yes", true), ("no", false), ("1", true), ("0", false)];
        match self.take_written(name) {
            Some(value) if value.is_empty() => Ok(Some(true)),
            Some(value) => self.choose(name, &value, &words).map(Some),
            None => Ok(None),
        }
    }

    /// The meaning of its value, which must be one of `choices` in any letter case.
    pub(super) fn take_choice<T: Copy>(
        &mut self,
        name: &str,
        choices: &[(&str, T)],
    ) -> Result<Option<T>, SettingsError> {
        self.take(name).map(|value| self.choose(name, &value, choices)).transpose()
    }

    /// The user and the password. Those in the URL outrank the settings, as with JDBC.
    pub(super) fn take_login(&mut self) -> Result<(String, String), SettingsError> {
        let user = self.take("user").map_or_else(|| self.section.required_text("username"), Ok)?;
        let password = match self.take("password") {
            Some(password) => password,
            None => self.section.text("password")?.unwrap_or_default(),
        };
        self.secrets.add(&password);
        Ok((user, password))
    }

    /// Fails for an option whose loss would weaken security or change the target. `matters` gets its name and its
    /// value, both in lower case.
    pub(super) fn refuse(&self, matters: impl Fn(&str, &str) -> bool) -> Result<(), SettingsError> {
        let found =
            self.untaken.iter().find(|(name, value)| matters(&name.to_lowercase(), &value.to_lowercase()));
        found.map_or(Ok(()), |(name, _)| Err(self.unsupported(name)))
    }

    pub(super) fn unsupported(&self, name: &str) -> SettingsError {
        SettingsError(msg!("db-unsupported-option", setting = self.section.setting(URL_KEY), name = name))
    }

    /// The names of those that were not taken.
    pub(super) fn ignored(self) -> Vec<String> {
        self.untaken.into_iter().map(|(name, _)| name).collect()
    }

    fn choose<T: Copy>(&self, name: &str, value: &str, choices: &[(&str, T)]) -> Result<T, SettingsError> {
        let found = choices.iter().find(|(word, _)| word.eq_ignore_ascii_case(value));
        found.map(|(_, meaning)| *meaning).ok_or_else(|| {
            let choices = choices.iter().map(|(word, _)| *word).collect::<Vec<_>>().join(", ");
            let setting = self.section.setting(URL_KEY);
            SettingsError(msg!("db-option-value", setting = setting, name = name, choices = choices))
        })
    }
}

/// A URL that was copied from a server's XML settings has `&amp;` between them.
pub(super) fn pairs(query: &str) -> impl Iterator<Item = &str> {
    query.split('&').map(|pair| pair.strip_prefix("amp;").unwrap_or(pair))
}
