//! Why a use case could not be carried out.

use idmtest_connectors::Refusal;
use idmtest_engine::mask::{Masker, Secrets};
use idmtest_engine::step::SystemKind;
use idmtest_messages::Message;
use idmtest_settings::SettingsError;
use idmtest_workspace::WorkspaceError;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Clone, Debug, Serialize, TS, thiserror::Error)]
#[error("{message}")]
pub struct Problem {
    pub message: Message,
    pub help: Option<Message>,
    /// The system whose settings are at fault.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub system: Option<Box<SystemRef>>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
pub struct SystemRef {
    pub kind: SystemKind,
    /// `None` for the default directory and for the services that have no name.
    pub name: Option<String>,
}

impl Problem {
    pub(crate) fn with_help(message: Message, help: Message) -> Self {
        Self { message, help: Some(help), system: None }
    }

    pub(crate) fn masked(mut self, secrets: &Secrets) -> Self {
        let masker = Masker::new(secrets);
        [&mut self.message].into_iter().chain(&mut self.help).for_each(|text| masker.message(text));
        self
    }
}

impl From<Message> for Problem {
    fn from(message: Message) -> Self {
        Self { message, help: None, system: None }
    }
}

impl From<WorkspaceError> for Problem {
    fn from(error: WorkspaceError) -> Self {
        Self { message: error.message(), help: error.help(), system: None }
    }
}

impl From<SettingsError> for Problem {
    fn from(error: SettingsError) -> Self {
        error.0.into()
    }
}

impl From<Refusal> for Problem {
    fn from(refusal: Refusal) -> Self {
        refusal.message.into()
    }
}
