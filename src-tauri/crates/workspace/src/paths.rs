//! The one gate between a path that a page names and a file on disk.

use std::path::{Component, Path, PathBuf};

use idmtest_engine::load::Files;
use idmtest_messages::{Message, msg};

use crate::{Workspace, WorkspaceError};

pub(crate) const SECRETS_FILE: &str = "secrets.env";

/// The folder that holds `file`, which is `.` for a bare name.
pub fn folder_of(file: &Path) -> &Path {
    file.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."))
}

/// Windows drops trailing dots and spaces from a name, and it and macOS ignore letter case.
pub(crate) fn is_named(name: &str, wanted: &str) -> bool {
    name.trim_end_matches(['.', ' ']).eq_ignore_ascii_case(wanted)
}

/// `secrets.env`, and the copies that editors and people make of it.
pub(crate) fn holds_secrets(name: &str) -> bool {
    let name = name.to_ascii_lowercase();
    name.contains(SECRETS_FILE) && !name.ends_with(".example")
}

/// A hard link, or the file that a link points to, shares the other name's age and content.
fn is_same_file(one: &Path, other: &Path) -> bool {
    let stamp = |path: &Path| {
        let file = path.metadata().ok().filter(|file| file.is_file() && file.len() > 0)?;
        Some((file.len(), file.created().ok(), file.modified().ok()))
    };
    stamp(one).is_some_and(|found| Some(found) == stamp(other))
        && std::fs::read(one).ok() == std::fs::read(other).ok()
}

impl Files for Workspace {
    fn locate(&self, path: &str) -> Result<PathBuf, Message> {
        self.resolve(path).map_err(|error| match error {
            WorkspaceError::Outside(_) | WorkspaceError::SecretsFile => msg!("path-outside", path = path),
            other => other.message(),
        })
    }

    fn locate_scenario(&self, path: &str) -> Result<PathBuf, Message> {
        let is_plain =
            |id: &&str| Path::new(id).components().all(|part| matches!(part, Component::Normal(_)));
        path.strip_prefix("scenarios/")
            .filter(is_plain)
            .map_or_else(|| self.locate(path), |id| Ok(self.scenario_path(id)))
    }
}

impl Workspace {
    /// The file or folder at a `/`-separated path, which need not exist. Refuses whatever leads out of the
    /// workspace, into `.git` or to `secrets.env`, by name or through a link.
    pub fn resolve(&self, relative: &str) -> Result<PathBuf, WorkspaceError> {
        let outside = || WorkspaceError::Outside(relative.to_owned());
        let is_plain = |part: &str| {
            // On Windows a colon names a drive or a file's hidden stream.
            !part.contains(if cfg!(windows) { &['\\', ':', '\0'][..] } else { &['\\', '\0'][..] })
                && matches!(Path::new(part).components().next(), Some(Component::Normal(_)))
        };
        if !relative.split('/').all(is_plain) {
            return Err(outside());
        }
        let path = relative.split('/').fold(self.root().to_owned(), |path, part| path.join(part));
        let existing = path.ancestors().find(|path| path.symlink_metadata().is_ok()).ok_or_else(outside)?;
        let real = dunce::canonicalize(existing).map_err(WorkspaceError::reading(existing))?;
        let real = real.strip_prefix(self.root()).map_err(|_| outside())?.to_string_lossy().into_owned();
        let mut names = relative.split('/').chain(real.split(std::path::MAIN_SEPARATOR));
        match names.find(|name| is_named(name, ".git") || holds_secrets(name)) {
            Some(name) if holds_secrets(name) => Err(WorkspaceError::SecretsFile),
            Some(_) => Err(outside()),
            None if is_same_file(&path, &self.root().join(SECRETS_FILE)) => Err(WorkspaceError::SecretsFile),
            None => Ok(path),
        }
    }
}
