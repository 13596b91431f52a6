//! Rewords what a connector says about settings keys in terms of the form's fields.

use idmtest_engine::mask::Masker;
use idmtest_messages::{Arg, Message, msg};
use idmtest_settings::Settings;
use serde::Serialize;
use ts_rs::TS;

use super::SystemId;
use super::field::LabField;
use super::system::same_name;

#[derive(Clone, Serialize, TS)]
pub(crate) struct LabFault {
    /// The key of the field to look at.
    pub(super) field: Option<&'static str>,
    pub(super) message: Message,
}

impl LabFault {
    pub(super) fn of(field: &LabField, message: Message) -> Self {
        Self { field: Some(field.key), message }
    }

    pub(super) fn about(id: &SystemId, settings: &Settings, masker: &Masker, mut message: Message) -> Self {
        let fields = id.kind.fields().into_iter();
        let fields: Vec<_> =
            fields.map(|field| (id.key_of(settings, &field).replace(['[', ']'], ""), field)).collect();
        let field = name_fields(&mut message, &fields);
        masker.message(&mut message);
        Self { field, message }
    }
}

impl From<Message> for LabFault {
    fn from(message: Message) -> Self {
        Self { field: None, message }
    }
}

/// Gives the first field that the message names.
fn name_fields(message: &mut Message, fields: &[(String, LabField)]) -> Option<&'static str> {
    if let ("setting-in-file", Some(Arg::Text(named))) = (message.key.as_ref(), message.args.get("key")) {
        let (_, field) = fields.iter().find(|(key, _)| same_name(key, named))?;
        *message = msg!("lab-field-named", label = field.label.clone());
        return Some(field.key);
    }
    // The form has a button for what that command does.
    if let ("tls-or-import", Some(Arg::Message(problem))) =
        (message.key.as_ref(), message.args.get("problem"))
    {
        *message = problem.clone();
    }
    let mut first = None;
    for argument in message.args.values_mut() {
        if let Arg::Message(nested) = argument {
            first = first.or(name_fields(nested, fields));
        }
    }
    first
}
