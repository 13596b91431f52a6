//! Why the keychain did not serve. Nothing here holds a value.

use idmtest_messages::{Message, msg};

use crate::WorkspaceError;

#[derive(Debug, thiserror::Error)]
#[error("{}", self.message())]
pub enum KeychainError {
    Absent,
    Locked,
    Silent,
    Failed(String),
    NotText,
    TooLong {
        bytes: u32,
    },
    /// The name is left out: it may be a password typed in the wrong place.
    MalformedName,
    List(#[from] WorkspaceError),
}

impl KeychainError {
    pub fn message(&self) -> Message {
        match self {
            Self::Absent => msg!("keychain-absent"),
            Self::Locked => msg!("keychain-locked"),
            Self::Silent => msg!("keychain-silent"),
            Self::Failed(cause) => msg!("keychain-failed", cause = cause),
            Self::NotText => msg!("secrets-stored-not-text"),
            Self::TooLong { bytes } => msg!("secrets-too-long-for-keychain", bytes = *bytes),
            Self::MalformedName => msg!("secrets-malformed-name"),
            Self::List(error) => msg!("secrets-list-not-kept", problem = error.message()),
        }
    }

    pub fn help(&self) -> Option<Message> {
        (!matches!(self, Self::MalformedName | Self::List(_))).then(|| msg!("secrets-use-file"))
    }
}
