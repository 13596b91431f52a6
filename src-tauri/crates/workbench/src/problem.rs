//! Why a use case could not be carried out.

use idmtest_connectors::Refusal;
use idmtest_engine::mask::{Masker, Secrets};
use idmtest_messages::Message;
use idmtest_settings::SettingsError;
use idmtest_workspace::WorkspaceError;
use serde::Serialize;
use ts_rs::TS;

#[derive(Clone, Debug, Serialize, TS, thiserror::Error)]
#[error("{message}")]
pub struct Problem {
    pub message: Message,
    pub help: Option<Message>,
}

impl Problem {
    pub(crate) fn with_help(message: Message, help: Message) -> Self {
        Self { message, help: Some(help) }
    }

    pub(crate) fn masked(mut self, secrets: &Secrets) -> Self {
        Masker::new(secrets).message(&mut self.message);
        self
    }
}

impl From<Message> for Problem {
    fn from(message: Message) -> Self {
        Self { message, help: None }
    }
}

impl From<WorkspaceError> for Problem {
    fn from(error: WorkspaceError) -> Self {
        Self { message: error.message(), help: error.help() }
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
