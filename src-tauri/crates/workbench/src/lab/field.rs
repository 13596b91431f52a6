//! One field of a form, as data that the page renders.

use idmtest_messages::Message;
use serde::Serialize;
use ts_rs::TS;

#[derive(Clone, Serialize, TS)]
pub(crate) struct LabField {
    /// Unique in its form.
    pub(super) key: &'static str,
    /// The last segment of its setting's key.
    #[serde(skip)]
    pub(super) setting: &'static str,
    pub(super) label: Message,
    help: Option<Message>,
    example: Option<&'static str>,
    /// What the connector takes when it is not set.
    pub(super) default: Option<&'static str>,
    pub(super) control: LabControl,
    pub(super) choices: Vec<(&'static str, Message)>,
    pub(super) required: bool,
    advanced: bool,
    pub(super) group: Option<LabGroup>,
    /// Shown while it is not at its default.
    caution: Option<Message>,
    /// It applies only while that field has one of those values.
    pub(super) when: Option<(&'static str, Vec<&'static str>)>,
    #[serde(skip)]
    pub(super) home: Home,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) enum LabControl {
    Text,
    /// Text in which people tend to put a login.
    Address,
    Secret,
    Switch,
    Choice,
    Folder,
    File,
}

/// Fields that belong together, and that most forms leave folded away.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) enum LabGroup {
    Encryption,
    Proxy,
}

/// The block of the settings that holds a field.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Home {
    System,
    OAuthClient,
    OAuthProvider,
}

pub(super) fn text(key: &'static str, label: Message) -> LabField {
    LabField {
        key,
        setting: key,
        label,
        help: None,
        example: None,
        default: None,
        control: LabControl::Text,
        choices: Vec::new(),
        required: false,
        advanced: false,
        group: None,
        caution: None,
        when: None,
        home: Home::System,
    }
}

pub(super) fn secret(key: &'static str, label: Message) -> LabField {
    LabField { control: LabControl::Secret, ..text(key, label) }
}

pub(super) fn switch(key: &'static str, label: Message) -> LabField {
    LabField { control: LabControl::Switch, ..text(key, label) }
}

pub(super) fn folder(key: &'static str, label: Message) -> LabField {
    LabField { control: LabControl::Folder, ..text(key, label) }
}

pub(super) fn file(key: &'static str, label: Message) -> LabField {
    LabField { control: LabControl::File, ..text(key, label) }
}

/// The first choice is the default.
pub(super) fn choice(
    key: &'static str,
    label: Message,
    choices: impl Into<Vec<(&'static str, Message)>>,
) -> LabField {
    let choices = choices.into();
    let default = choices.first().map(|(value, _)| *value);
    LabField { control: LabControl::Choice, choices, default, ..text(key, label) }
}

impl LabField {
    pub(super) fn help(self, help: Message) -> Self {
        Self { help: Some(help), ..self }
    }

    pub(super) fn example(self, example: &'static str) -> Self {
        Self { example: Some(example), ..self }
    }

    pub(super) fn default(self, default: &'static str) -> Self {
        Self { default: Some(default), ..self }
    }

    pub(super) fn address(self) -> Self {
        Self { control: LabControl::Address, ..self }
    }

    pub(super) fn required(self) -> Self {
        Self { required: true, ..self }
    }

    pub(super) fn advanced(self) -> Self {
        Self { advanced: true, ..self }
    }

    pub(super) fn group(self, group: LabGroup) -> Self {
        Self { group: Some(group), ..self }
    }

    pub(super) fn caution(self, caution: Message) -> Self {
        Self { caution: Some(caution), ..self }
    }

    pub(super) fn when(self, key: &'static str, value: &'static str) -> Self {
        self.when_any(key, &[value])
    }

    pub(super) fn when_any(self, key: &'static str, values: &[&'static str]) -> Self {
        Self { when: Some((key, values.to_vec())), ..self }
    }

    pub(super) fn stored_as(self, setting: &'static str) -> Self {
        Self { setting, ..self }
    }

    pub(super) fn of_client(self) -> Self {
        Self { home: Home::OAuthClient, ..self }
    }

    pub(super) fn of_provider(self) -> Self {
        Self { home: Home::OAuthProvider, ..self }
    }

    pub(super) fn is_secret(&self) -> bool {
        self.control == LabControl::Secret
    }

    pub(super) fn is_picked(&self) -> bool {
        matches!(self.control, LabControl::Switch | LabControl::Choice)
    }
}
