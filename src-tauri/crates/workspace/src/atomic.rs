//! Replacing a file so that a reader, or a crash, never meets half of it.

use std::io::{self, BufWriter, Write};
use std::path::Path;

use serde::Serialize;

use crate::WorkspaceError;

pub fn write(path: &Path, fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<(), WorkspaceError> {
    let replace = || {
        // Made like any other file, so that it gets the folder's usual permissions.
        let create = |path: &Path| std::fs::File::create_new(path);
        let mut file = tempfile::Builder::new().make_in(path.parent().unwrap_or(path), create)?;
        let mut buffered = BufWriter::with_capacity(1 << 16, file.as_file_mut());
        fill(&mut buffered)?;
        buffered.into_inner()?;
        file.persist(path).map(drop).map_err(|failure| failure.error)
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
        file.persist(path).map(drop).map_err(|failure| failure.error)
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
        file.persist(&real).map(drop).map_err(|failure| failure.error)
    };
    replace().map_err(WorkspaceError::writing(path))
}

pub fn write_json(path: &Path, value: &impl Serialize) -> Result<(), WorkspaceError> {
    let text =
        serde_json::to_vec_pretty(value).map_err(|error| WorkspaceError::writing(path)(error.into()))?;
    write(path, |file| file.write_all(&text).and_then(|()| file.write_all(b"\n")))
}
