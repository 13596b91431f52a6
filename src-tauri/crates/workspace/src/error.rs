//! Why a workspace cannot be read or written.

use std::io;
use std::path::{Path, PathBuf};

use idmtest_engine::suggest;
use idmtest_messages::{Message, msg};

#[derive(Debug, thiserror::Error)]
#[error("{}", self.message())]
pub enum WorkspaceError {
    NoFolder(PathBuf),
    NoScenariosFolder(PathBuf),
    MalformedProfileName(String),
    UnknownProfile { name: String, known: Vec<String> },
    ProfileEndsInYaml(String),
    MalformedGlob(String),
    NoHome,
    Outside(String),
    SecretsFile,
    NotSaved { path: PathBuf, reason: Message },
    Read { path: PathBuf, source: io::Error },
    Write { path: PathBuf, source: io::Error },
}

impl WorkspaceError {
    pub(crate) fn reading(path: &Path) -> impl Fn(io::Error) -> Self {
        move |source| Self::Read { path: path.to_owned(), source }
    }

    pub(crate) fn writing(path: &Path) -> impl Fn(io::Error) -> Self {
        move |source| Self::Write { path: path.to_owned(), source }
    }

    pub fn message(&self) -> Message {
        match self {
            Self::NoFolder(path) => msg!("no-such-folder", path = path.as_path()),
            Self::NoScenariosFolder(path) => msg!("not-a-workspace", path = path.as_path()),
            Self::MalformedProfileName(name) => msg!("malformed-profile-name", name = name),
            Self::UnknownProfile { name, .. } => msg!("unknown-profile", name = name),
            Self::ProfileEndsInYaml(name) => msg!("profile-ends-in-yaml", name = name),
            Self::MalformedGlob(glob) => msg!("malformed-glob", glob = glob),
            Self::NoHome => msg!("no-home-folder"),
            Self::Outside(path) => msg!("outside-workspace", path = path),
            Self::SecretsFile => msg!("secrets-file-never-opens"),
            Self::NotSaved { path, reason } => {
                msg!("editor-not-saved", path = path.as_path(), reason = reason.clone())
            }
            Self::Read { path, source } => {
                msg!("cannot-read", path = path.as_path(), cause = source.to_string())
            }
            Self::Write { path, source } if is_full(source) => msg!("disk-full", path = path.as_path()),
            Self::Write { path, source } => {
                msg!("cannot-write", path = path.as_path(), cause = source.to_string())
            }
        }
    }

    pub fn help(&self) -> Option<Message> {
        match self {
            Self::NoFolder(_) | Self::NoScenariosFolder(_) => Some(msg!("find-or-create-workspace")),
            Self::UnknownProfile { name, known } => {
                Some(suggest::advice(name, known.iter().map(String::as_str)))
            }
            _ => None,
        }
    }
}

fn is_full(error: &io::Error) -> bool {
    matches!(error.kind(), io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded)
}
