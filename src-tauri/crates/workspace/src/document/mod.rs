//! A file as an editor sees it, and saving it without touching what the user did not edit.

mod line_ends;

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use idmtest_engine::encoding::Encoding;
use idmtest_engine::text::ReadError;
use idmtest_messages::{Message, msg};
use serde::Serialize;
use sha2::{Digest, Sha256};
use ts_rs::TS;

use crate::{WorkspaceError, atomic};

const MAX_MEGABYTES: usize = 2;
const MAX_BYTES: usize = MAX_MEGABYTES << 20;

#[derive(Clone, Debug, Serialize, TS)]
#[serde(tag = "state", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum DiskFile {
    Text {
        /// With `\n` for every line ending.
        text: String,
        /// The SHA-256 of the bytes, which a save must quote.
        version: String,
        read_only: bool,
    },
    Missing,
    /// Unreadable, too large, or not text. Such a file is never written.
    Unfit {
        reason: Message,
    },
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(tag = "outcome", rename_all = "camelCase")]
pub enum SaveOutcome {
    Written {
        version: String,
    },
    /// Nothing was written, because the file is no longer the version that was edited.
    Conflict {
        disk: DiskFile,
    },
    Deleted,
}

pub fn read(path: &Path) -> DiskFile {
    match Stored::read(path) {
        Ok(Some(stored)) => stored.into(),
        Ok(None) => DiskFile::Missing,
        Err(reason) => DiskFile::Unfit { reason },
    }
}

/// Replaces the given version of the file with `text`. Without a version the file must be missing, and is made.
pub fn save(path: &Path, text: &str, version: Option<&str>) -> Result<SaveOutcome, WorkspaceError> {
    let stored = match Stored::read(path) {
        Ok(Some(stored)) if Some(stored.version.as_str()) == version => stored,
        Ok(Some(stored)) => return Ok(SaveOutcome::Conflict { disk: stored.into() }),
        Ok(None) if version.is_some() => return Ok(SaveOutcome::Deleted),
        Ok(None) => Stored::default(),
        Err(reason) => return Ok(SaveOutcome::Conflict { disk: DiskFile::Unfit { reason } }),
    };
    let bytes = stored.bytes_for(text);
    let version = fingerprint(&bytes);
    if version == stored.version {
        return Ok(SaveOutcome::Written { version });
    }
    check_size(path, bytes.len())?;
    if stored.read_only {
        return Err(WorkspaceError::NotSaved {
            path: path.to_owned(),
            reason: msg!("editor-file-read-only"),
        });
    }
    if text.contains('\0') {
        return Err(WorkspaceError::NotSaved {
            path: path.to_owned(),
            reason: msg!("editor-text-holds-nul"),
        });
    }
    let folder = path.parent().unwrap_or(path);
    fs::create_dir_all(folder).map_err(WorkspaceError::writing(folder))?;
    atomic::replace(path, &bytes)?;
    Ok(SaveOutcome::Written { version })
}

/// What saving `text` in the file at `path` would write.
pub(crate) fn as_saved(path: &Path, text: &str) -> Vec<u8> {
    Stored::read(path).ok().flatten().unwrap_or_default().bytes_for(text)
}

pub(crate) fn fingerprint(bytes: &[u8]) -> String {
    hex::encode(Sha256::digest(bytes))
}

/// Refuses a text that the editor could not open again.
pub fn check_size(path: &Path, bytes: usize) -> Result<(), WorkspaceError> {
    if bytes > MAX_BYTES {
        return Err(WorkspaceError::NotSaved { path: path.to_owned(), reason: too_large() });
    }
    Ok(())
}

fn too_large() -> Message {
    msg!("file-too-large", megabytes = MAX_MEGABYTES)
}

#[derive(Default)]
struct Stored {
    /// With its own line endings.
    text: String,
    encoding: Encoding,
    version: String,
    read_only: bool,
}

impl Stored {
    fn bytes_for(&self, edited: &str) -> Vec<u8> {
        self.encoding.encode(&line_ends::restore(&self.text, edited))
    }

    fn read(path: &Path) -> Result<Option<Self>, Message> {
        let unreadable = |cause: io::Error| ReadError::Io(cause).message();
        let metadata = match fs::metadata(path) {
            Err(cause) if cause.kind() == io::ErrorKind::NotFound => return Ok(None),
            other => other.map_err(unreadable)?,
        };
        // Opening a named pipe would wait for ever.
        if !metadata.is_file() {
            return Err(msg!("editor-not-a-file"));
        }
        let mut bytes = Vec::new();
        let file = File::open(path).map_err(unreadable)?;
        if file.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes).map_err(unreadable)? > MAX_BYTES {
            return Err(too_large());
        }
        let encoding = Encoding::of(&bytes);
        let read_only = metadata.permissions().readonly();
        match encoding.decode(&bytes) {
            Ok(text) if text.contains('\0') => Err(msg!("editor-file-binary")),
            Ok(text) => Ok(Some(Self { text, encoding, version: fingerprint(&bytes), read_only })),
            Err(_) if bytes.contains(&0) => Err(msg!("editor-file-binary")),
            Err(before) => Err(ReadError::NotUtf8 { line: before.split('\n').count() }.message()),
        }
    }
}

impl From<Stored> for DiskFile {
    fn from(Stored { text, version, read_only, .. }: Stored) -> Self {
        Self::Text { text: line_ends::normalise(&text), version, read_only }
    }
}
