//! Replacing a file so that a reader, or a crash, never meets half of it.

use std::io::{self, BufWriter, Write};
use std::path::Path;
use std::time::Duration;

use serde::Serialize;
use tempfile::NamedTempFile;

use crate::WorkspaceError;

/// Access denied, and a sharing violation.
const HELD_OPEN_ON_WINDOWS: [i32; 2] = [5, 32];
const PAUSES_IN_MILLISECONDS: [u64; 5] = [10, 40, 150, 300, 500];

pub fn write(path: &Path, fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<(), WorkspaceError> {
    let replace = || {
        // Made like any other file, so that it gets the folder's usual permissions.
        let create = |path: &Path| std::fs::File::create_new(path);
        let mut file = tempfile::Builder::new().make_in(path.parent().unwrap_or(path), create)?;
        let mut buffered = BufWriter::with_capacity(1 << 16, file.as_file_mut());
        fill(&mut buffered)?;
        buffered.into_inner()?;
        put_in_place(file, path)
    };
    replace().map_err(WorkspaceError::writing(path))
}

/// Readable by its owner alone, and on the disk on return.
pub fn write_private(path: &Path, bytes: &[u8]) -> Result<(), WorkspaceError> {
    let replace = || {
        let create = |path: &Path| {
            let mut options = std::fs::File::options();
            #[cfg(unix)]
            std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
            options.write(true).create_new(true).open(path)
        };
        let mut file = tempfile::Builder::new().make_in(path.parent().unwrap_or(path), create)?;
        file.write_all(bytes)?;
        file.as_file().sync_all()?;
        put_in_place(file, path)
    };
    replace().map_err(WorkspaceError::writing(path))
}

/// For a file that the user owns: a link stays a link, permissions are kept, and it is on the disk on return.
pub fn replace(path: &Path, bytes: &[u8]) -> Result<(), WorkspaceError> {
    let replace = || {
        let real = if path.is_symlink() { dunce::canonicalize(path)? } else { path.to_owned() };
        let create = |path: &Path| std::fs::File::create_new(path);
        let mut file = tempfile::Builder::new().make_in(real.parent().unwrap_or(&real), create)?;
        if let Ok(old) = real.metadata() {
            // Some shared folders have no permissions to set.
            drop(file.as_file().set_permissions(old.permissions()));
        }
        file.write_all(bytes)?;
        file.as_file().sync_all()?;
        put_in_place(file, &real)
    };
    replace().map_err(WorkspaceError::writing(path))
}

pub fn write_json(path: &Path, value: &impl Serialize) -> Result<(), WorkspaceError> {
    let text =
        serde_json::to_vec_pretty(value).map_err(|error| WorkspaceError::writing(path)(error.into()))?;
    write(path, |file| file.write_all(&text).and_then(|()| file.write_all(b"\n")))
}

/// `persist` cannot replace a file that any program is reading on Windows, as `rename` can.
pub(crate) fn put_in_place(file: NamedTempFile, path: &Path) -> io::Result<()> {
    let (_, draft) = file.keep()?;
    rename(&draft, path).inspect_err(|_| drop(std::fs::remove_file(&draft)))
}

/// Waits out a virus scanner, an indexer or OneDrive, each of which holds a new file for a moment on Windows.
pub(crate) fn rename(from: &Path, to: &Path) -> io::Result<()> {
    let is_held = |error: &io::Error| {
        cfg!(windows) && error.raw_os_error().is_some_and(|code| HELD_OPEN_ON_WINDOWS.contains(&code))
    };
    for pause in PAUSES_IN_MILLISECONDS {
        match std::fs::rename(from, to) {
            Err(error) if is_held(&error) => std::thread::sleep(Duration::from_millis(pause)),
            outcome => return outcome,
        }
    }
    std::fs::rename(from, to)
}
