//! Rewriting `secrets.env`: whole or not at all, in its own encoding, for its owner only and out of Git.

use std::io::{self, ErrorKind, Write};
use std::path::Path;
use std::sync::{Mutex, PoisonError};

use encoding_rs::UTF_8;
use idmtest_engine::encoding::Encoding;
use idmtest_engine::text;
use idmtest_messages::{Message, msg};

use crate::paths::SECRETS_FILE;
use crate::{Workspace, WorkspaceError, atomic};

const IGNORE_FILE: &str = ".gitignore";

impl Workspace {
    /// Replaces the text of `secrets.env`, which is empty if there is no file, and says whether that changed
    /// it. A file left blank is removed.
    pub fn edit_secrets_file(
        &self,
        edit: impl FnOnce(&str) -> Result<String, Message>,
    ) -> Result<bool, Message> {
        static EDITING: Mutex<()> = Mutex::new(());
        let _turn = EDITING.lock().unwrap_or_else(PoisonError::into_inner);
        let path = self.root().join(SECRETS_FILE);
        let unreadable =
            |error: text::ReadError| msg!("problem-at", place = SECRETS_FILE, problem = error.message());
        let old = if path.exists() { text::read_file(&path).map_err(unreadable)? } else { String::new() };
        let new = edit(&old)?;
        if new == old {
            return Ok(false);
        }
        refuse_link(&path)?;
        let written = if new.trim().is_empty() {
            std::fs::remove_file(&path)
        } else {
            self.ignore_secrets_file()?;
            write_privately(&path, &Encoding::of(&bytes_of(&path)?).encode(&new))
        };
        written.map(|()| true).map_err(|error| WorkspaceError::writing(&path)(error).message())
    }

    fn ignore_secrets_file(&self) -> Result<(), Message> {
        let path = self.root().join(IGNORE_FILE);
        let old = bytes_of(&path)?;
        // Git finds no pattern in UTF-16, which is what Windows PowerShell writes.
        let mut new = match encoding_rs::Encoding::for_bom(&old) {
            Some((encoding, _)) if encoding != UTF_8 => encoding.decode(&old).0.into_owned().into_bytes(),
            _ => old.clone(),
        };
        let patterns = UTF_8.decode(&new).0.into_owned();
        let is_ours = |line: &&str| line.trim_end().trim_start_matches(['!', '/']) == SECRETS_FILE;
        if patterns.lines().rfind(is_ours).is_none_or(|line| line.starts_with('!')) {
            let ending = if patterns.contains("\r\n") { "\r\n" } else { "\n" };
            let gap = if patterns.is_empty() || patterns.ends_with('\n') { "" } else { ending };
            new.extend(format!("{gap}{SECRETS_FILE}{ending}").bytes());
        }
        if new == old {
            return Ok(());
        }
        refuse_link(&path)?;
        atomic::write(&path, |file| file.write_all(&new)).map_err(|error| error.message())
    }
}

/// Writing through a link could put a password anywhere, and replacing it would cut the link.
fn refuse_link(path: &Path) -> Result<(), Message> {
    if path.is_symlink() { Err(msg!("secrets-file-is-link", path = path)) } else { Ok(()) }
}

fn bytes_of(path: &Path) -> Result<Vec<u8>, Message> {
    match std::fs::read(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(Vec::new()),
        read => read.map_err(|error| WorkspaceError::reading(path)(error).message()),
    }
}

fn write_privately(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // A temporary file is 0600 from the start, and under this name the app never opens it.
    let mut file =
        tempfile::Builder::new().prefix(".secrets.env.").tempfile_in(path.parent().unwrap_or(path))?;
    file.write_all(bytes)?;
    file.as_file().sync_all()?;
    atomic::put_in_place(file, path)
}
