//! Where a form's password is kept, and under which `${NAME}`.

use idmtest_engine::text;
use idmtest_messages::{Message, msg};
use idmtest_settings::{Origin, Settings, Source, mentions_variable, secrets_file};

use super::field::LabField;
use super::system::{LabKind, written};
use super::wording::LabFault;
use super::{OpenLab, SystemId, profile_file};
use crate::{Place, Problem};

const PREFIX: &str = "IDM_TEST_";

/// Whether `${name}` stands for a password, whose value does not decide if settings are complete.
pub(super) fn is_password(settings: &Settings, name: &str) -> bool {
    let mentions = |id: SystemId| {
        let mut secrets = id.kind.fields().into_iter().filter(LabField::is_secret);
        secrets.any(|field| {
            written(settings, &id.key_of(settings, &field)).is_some_and(|text| mentions_variable(&text, name))
        })
    };
    name.to_lowercase().contains("password")
        || LabKind::ALL.into_iter().flat_map(|kind| kind.systems(settings)).any(mentions)
}

pub(super) fn has_value(settings: &Settings, key: &str) -> bool {
    settings.section("").text(key).is_ok_and(|value| value.is_some())
}

/// The connectors would send the user to `secrets.env` or a terminal for this.
pub(super) fn missing_password(id: &SystemId, settings: &Settings) -> Option<LabFault> {
    let is_missing = |field: &LabField| {
        field.is_secret()
            && id.applies(settings, field)
            && settings.section("").text(&id.key_of(settings, field)).is_err()
    };
    let field = id.kind.fields().into_iter().find(is_missing)?;
    Some(LabFault::of(&field, msg!("lab-password-missing", label = field.label.clone())))
}

impl OpenLab<'_> {
    /// The name in a setting that is nothing but `${NAME}`.
    fn variable_in(&self, key: &str) -> Option<String> {
        let text = written(self.settings(), key)?;
        let name = text.strip_prefix("${")?.strip_suffix('}')?;
        let is_plain = name.chars().all(|character| character.is_ascii_alphanumeric() || character == '_');
        let is_key = matches!(self.settings().origin(name), Some(Origin::File { .. }));
        (is_plain && !is_key && !name.is_empty()).then(|| name.to_owned())
    }

    fn source(&self, variable: &str) -> Option<Source> {
        let is_set = matches!(self.settings().origin(variable), Some(Origin::Variable(_)));
        let supplied = self.settings().sources().supplied.get(variable).copied();
        supplied.or(is_set.then_some(Source::Environment))
    }

    /// The environment variable that gives a field its value.
    pub(super) fn locking_variable(&self, key: &str) -> Option<String> {
        match self.settings().origin(key) {
            Some(Origin::Variable(variable)) => Some(variable),
            _ => self.variable_in(key).filter(|name| self.source(name) == Some(Source::Environment)),
        }
    }

    /// Where a password that has a value is kept; an `Err` if that is a bad place, or it looks miswritten.
    pub(super) fn describe_password(&self, key: &str) -> Result<Message, Message> {
        let variable = self.variable_in(key);
        let in_file =
            variable.as_ref().and_then(|name| self.settings().variables().file_entries().get_key_value(name));
        if let Some(warning) = in_file.and_then(|(name, value)| secrets_file::warning(name, value)) {
            return Err(warning);
        }
        match variable.and_then(|name| self.source(&name)) {
            Some(Source::Keychain) => Ok(msg!("lab-in-keychain")),
            Some(Source::File) => Ok(msg!("lab-in-secrets-file")),
            _ if written(self.settings(), key).is_some_and(|text| text.contains("${")) => {
                Ok(msg!("lab-from-placeholder"))
            }
            _ => Err(msg!("lab-literal-password")),
        }
    }

    /// The name to store a password under, such that no other connection or profile gets it too. The one
    /// in use stays if it can, since colleagues who share the profile have their own value under it.
    pub(super) fn variable_for(&self, id: &SystemId, field: &LabField, key: &str, place: Place) -> String {
        let current = self.variable_in(key);
        let own_key = format!("{}.{}", id.key(self.settings()), field.key);
        let usual = as_variable(&own_key);
        let per_profile = as_variable(&format!("{own_key}.{}", self.name));
        let numbered = (2_u32..).map(|number| format!("{per_profile}_{number}"));
        let is_free = |name: &String| {
            let source = self.source(name);
            let touches_file = place == Place::File || source == Some(Source::File);
            let is_strange = source == Some(Source::File) && current.as_ref() != Some(name);
            !(source == Some(Source::Environment)
                || is_strange
                || self.settings().uses_variable(name, key)
                || (touches_file && self.other_profile_uses(name)))
        };
        let mut names = current.clone().into_iter().chain([usual, per_profile.clone()]).chain(numbered);
        names.find(is_free).unwrap_or_default()
    }

    /// A value in `secrets.env` would outrank the new one in the keychain, so it goes.
    pub(super) fn drop_outranking_value(&self, variable: &str) -> Result<(), Problem> {
        if self.source(variable) == Some(Source::File) {
            self.workbench.delete_secret(&self.workspace, &self.name, variable, Place::File)?;
        }
        Ok(())
    }

    /// After a change of the file. What cannot be deleted is harmless, since nothing refers to it.
    pub(super) fn forget_unused_passwords(&self) {
        let Ok(used) = self.workbench.placeholder_names(&self.workspace, &self.name) else { return };
        for name in self.settings().placeholder_names().difference(&used) {
            let place = match self.source(name) {
                Some(Source::Keychain) => Place::Keychain,
                // Other entries are the user's own.
                Some(Source::File) if name.starts_with(PREFIX) && !self.other_profile_uses(name) => {
                    Place::File
                }
                _ => continue,
            };
            if is_password(self.settings(), name) {
                drop(self.workbench.delete_secret(&self.workspace, &self.name, name, place));
            }
        }
    }

    fn other_profile_uses(&self, variable: &str) -> bool {
        let uses = |profile: &String| match self.workbench.placeholder_names(&self.workspace, profile) {
            Ok(names) => names.contains(variable),
            Err(_) => text::read_file(&self.workspace.root().join(profile_file(profile)))
                .is_ok_and(|text| mentions_variable(&text, variable)),
        };
        self.workspace.profiles().iter().filter(|profile| **profile != self.name).any(uses)
    }
}

/// `idm.test.rest.[hr].password` gives `IDM_TEST_REST_HR_PASSWORD`.
fn as_variable(key: &str) -> String {
    let words = key.split(|character: char| !character.is_ascii_alphanumeric());
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join("_").to_uppercase()
}
