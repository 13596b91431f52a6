//! What a form shows in each field. A secret's value is never among it.

use idmtest_messages::{Message, msg};
use idmtest_settings::{Origin, Settings};
use serde::Serialize;
use ts_rs::TS;

use super::field::{LabControl, LabField};
use super::login::{self, LOGIN};
use super::passwords::has_value;
use super::system::{same_name, written};
use super::{OpenLab, SystemId, addresses};

#[derive(Default, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct LabValue {
    /// Empty for a secret.
    text: String,
    /// Some layer sets it.
    is_set: bool,
    /// A secret that has a value.
    is_stored: bool,
    /// The environment sets it, and would outrank any change.
    locked: bool,
    /// Where it comes from, unless that is plainly the profile.
    notes: Vec<Message>,
    warning: Option<Message>,
}

impl OpenLab<'_> {
    pub(super) fn value(&self, id: &SystemId, field: &LabField) -> LabValue {
        let settings = self.settings();
        let key = id.key_of(settings, field);
        let variable = self.locking_variable(&key);
        let mut value = LabValue { locked: variable.is_some(), ..LabValue::default() };
        value.notes.extend(variable.map(|variable| msg!("lab-from-environment", variable = variable)));
        if field.key == LOGIN {
            return LabValue { text: login::chosen(id, settings).to_owned(), ..value };
        }
        let Some(text) = written(settings, &key) else { return value };
        value.is_set = true;
        match settings.origin(&key) {
            Some(Origin::File { file, .. }) if file != self.file => {
                value.notes.push(msg!("lab-inherited", file = file));
            }
            _ => {}
        }
        if field.is_secret() {
            value.is_stored = has_value(settings, &key);
            match (value.is_stored && !value.locked).then(|| self.describe_password(&key)) {
                Some(Ok(note)) => value.notes.push(note),
                Some(Err(warning)) => value.warning = Some(warning),
                None => {}
            }
        } else if field.is_picked() {
            // What matches no choice is shown as written, since a placeholder's value may be a secret.
            value.text = picked(settings, &key, field).map_or(text, str::to_owned);
        } else if field.control == LabControl::Address {
            value.text = addresses::concealed(&text);
            value.warning = (value.text != text).then(|| msg!("lab-partly-hidden"));
        } else {
            value.text = text;
        }
        value
    }
}

/// The choice that a setting amounts to, however it is spelt.
pub(super) fn picked(settings: &Settings, key: &str, field: &LabField) -> Option<&'static str> {
    let root = settings.section("");
    let Some(text) = root.text(key).ok()? else { return field.default };
    let mut choices = field.choices.iter().map(|(value, _)| *value);
    choices
        .find(|value| *value == text || same_name(value, text.trim()))
        .or_else(|| root.boolean(key).ok()?.map(|on| if on { "true" } else { "false" }))
}
