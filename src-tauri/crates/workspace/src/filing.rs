//! Adding, moving and deleting below `scenarios/`. Nothing is ever overwritten, and nothing leaves that folder.
//!
//! Paths are relative to the workspace and `/`-separated.

use std::fs::{self, File};
use std::io::{ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use idmtest_messages::{Message, msg};

use crate::names::{self, NameError};
use crate::{Workspace, WorkspaceError, document};

const ROOT: &str = "scenarios";
const MAX_IMPORT_MEGABYTES: usize = 2;
const MAX_IMPORT_BYTES: usize = MAX_IMPORT_MEGABYTES << 20;

/// What file managers leave in a folder that looks empty.
const LITTER: [&str; 4] = [".DS_Store", "Thumbs.db", "desktop.ini", ".gitkeep"];

#[derive(Debug, thiserror::Error)]
#[error("{}", self.message())]
pub enum FilingError {
    Name(#[from] NameError),
    Workspace(#[from] WorkspaceError),
    NotAScenario(String),
    Gone(String),
    Taken(String),
    IntoItself,
    NotEmpty(String),
    NotYaml,
    TooLarge,
}

impl FilingError {
    pub fn message(&self) -> Message {
        match self {
            Self::Name(error) => error.message(),
            Self::Workspace(error) => error.message(),
            Self::NotAScenario(path) => msg!("tree-not-a-scenario", path = path),
            Self::Gone(path) => msg!("tree-gone", path = path),
            Self::Taken(name) => msg!("tree-name-taken", name = name),
            Self::IntoItself => msg!("tree-into-itself"),
            Self::NotEmpty(path) => msg!("tree-folder-not-empty", path = path),
            Self::NotYaml => msg!("tree-not-yaml"),
            Self::TooLarge => msg!("tree-too-large", megabytes = MAX_IMPORT_MEGABYTES),
        }
    }
}

/// A scenario or a folder that exists.
struct Entry<'a> {
    folder: &'a str,
    name: &'a str,
    /// If the entry is a link, this is the link and not its target.
    on_disk: PathBuf,
}

/// Each method that makes or moves something gives its new path.
pub struct Filing(pub Workspace);

impl Filing {
    pub fn add_scenario(&self, folder: &str, name: &str, content: &[u8]) -> Result<String, FilingError> {
        let name = names::of_scenario(name)?;
        write_new(&self.folder(folder)?, &name, content)?;
        Ok(format!("{folder}/{name}"))
    }

    /// Adds a file from elsewhere, as `name (2).yaml` if its name is taken.
    pub fn import(&self, folder: &str, name: &str, content: &[u8]) -> Result<String, FilingError> {
        if !names::is_scenario(Path::new(name)) {
            return Err(FilingError::NotYaml);
        }
        if content.len() > MAX_IMPORT_BYTES {
            return Err(FilingError::TooLarge);
        }
        let name = names::portable(name)?;
        let on_disk = self.folder(folder)?;
        let name =
            first_free(&on_disk, name.to_owned(), |number| names::with_suffix(name, &format!(" ({number})")));
        write_new(&on_disk, &name, content)?;
        Ok(format!("{folder}/{name}"))
    }

    pub fn import_file(&self, folder: &str, file: &Path) -> Result<String, FilingError> {
        if !names::is_scenario(file) || !file.is_file() {
            return Err(FilingError::NotYaml);
        }
        let mut content = Vec::new();
        File::open(file)
            .and_then(|opened| opened.take(MAX_IMPORT_BYTES as u64 + 1).read_to_end(&mut content))
            .map_err(WorkspaceError::reading(file))?;
        self.import(folder, &file.file_name().unwrap_or_default().to_string_lossy(), &content)
    }

    /// `<name>-copy.yaml`, numbered if that is taken.
    pub fn name_for_copy(&self, path: &str) -> Result<String, FilingError> {
        let Entry { folder, name, .. } = self.entry(path)?;
        Ok(first_free(&self.folder(folder)?, names::with_suffix(name, "-copy"), |number| {
            names::with_suffix(name, &format!("-copy-{number}"))
        }))
    }

    /// Copies a scenario beside itself, with `edited` in place of what the disk holds.
    pub fn duplicate(&self, path: &str, name: &str, edited: Option<&str>) -> Result<String, FilingError> {
        let folder = self.entry(path)?.folder;
        let source = self.0.resolve(path)?;
        let content = match edited {
            Some(text) => document::as_saved(&source, text),
            None => fs::read(&source).map_err(WorkspaceError::reading(&source))?,
        };
        self.add_scenario(folder, name, &content)
    }

    pub fn add_folder(&self, folder: &str, name: &str) -> Result<String, FilingError> {
        let name = names::portable(name)?;
        let target = vacancy(&self.folder(folder)?, name)?;
        fs::create_dir(&target).map_err(WorkspaceError::writing(&target))?;
        Ok(format!("{folder}/{name}"))
    }

    pub fn rename(&self, path: &str, name: &str) -> Result<String, FilingError> {
        let entry = self.entry(path)?;
        let name = if entry.on_disk.is_dir() {
            names::portable(name)?.to_owned()
        } else {
            names::of_scenario(name)?
        };
        let folder = self.folder(entry.folder)?;
        if name != entry.name {
            let only_case_changes = names::namesakes(&folder, &name) == [entry.name];
            let target = if only_case_changes { folder.join(&name) } else { vacancy(&folder, &name)? };
            crate::atomic::rename(&entry.on_disk, &target).map_err(WorkspaceError::writing(&target))?;
        }
        Ok(format!("{}/{name}", entry.folder))
    }

    pub fn move_to(&self, path: &str, folder: &str) -> Result<String, FilingError> {
        let entry = self.entry(path)?;
        let destination = self.folder(folder)?;
        if destination.starts_with(&entry.on_disk) {
            return Err(FilingError::IntoItself);
        }
        if folder != entry.folder {
            let target = vacancy(&destination, entry.name)?;
            crate::atomic::rename(&entry.on_disk, &target).map_err(WorkspaceError::writing(&target))?;
        }
        Ok(format!("{folder}/{}", entry.name))
    }

    /// Fails as `delete` would for what the path is or holds, so that nobody is asked in vain.
    pub fn check_deletion(&self, path: &str) -> Result<(), FilingError> {
        self.to_delete(path).map(drop)
    }

    /// Deletes a scenario or an empty folder.
    pub fn delete(&self, path: &str) -> Result<(), FilingError> {
        for doomed in self.to_delete(path)? {
            let is_folder = doomed.is_dir() && !doomed.is_symlink();
            let removed = if is_folder { fs::remove_dir(&doomed) } else { fs::remove_file(&doomed) };
            removed.map_err(WorkspaceError::writing(&doomed))?;
        }
        Ok(())
    }

    fn to_delete(&self, path: &str) -> Result<Vec<PathBuf>, FilingError> {
        let Entry { on_disk, .. } = self.entry(path)?;
        let mut doomed = Vec::new();
        if on_disk.is_dir() && !on_disk.is_symlink() {
            for inside in fs::read_dir(&on_disk).map_err(WorkspaceError::reading(&on_disk))? {
                let inside = inside.map_err(WorkspaceError::reading(&on_disk))?;
                if !LITTER.iter().any(|litter| inside.file_name() == *litter) {
                    return Err(FilingError::NotEmpty(path.to_owned()));
                }
                doomed.push(inside.path());
            }
        }
        doomed.push(on_disk);
        Ok(doomed)
    }

    /// The real path of `scenarios` or of a folder in it.
    fn folder(&self, path: &str) -> Result<PathBuf, FilingError> {
        let outside = || FilingError::NotAScenario(path.to_owned());
        if path.split('/').next() != Some(ROOT) || !path.split('/').all(is_listed) {
            return Err(outside());
        }
        let real = |relative: &str| {
            let found = dunce::canonicalize(self.0.resolve(relative)?).ok().filter(|found| found.is_dir());
            found.ok_or_else(|| FilingError::Gone(relative.to_owned()))
        };
        let folder = real(path)?;
        if folder.starts_with(real(ROOT)?) { Ok(folder) } else { Err(outside()) }
    }

    fn entry<'a>(&self, path: &'a str) -> Result<Entry<'a>, FilingError> {
        let other = || FilingError::NotAScenario(path.to_owned());
        let (folder, name) = path.rsplit_once('/').filter(|(_, name)| is_listed(name)).ok_or_else(other)?;
        let parent = self.folder(folder)?;
        if !names::namesakes(&parent, name).iter().any(|found| found == name) {
            return Err(FilingError::Gone(path.to_owned()));
        }
        let on_disk = parent.join(name);
        if on_disk.is_dir() || names::is_scenario(&on_disk) {
            Ok(Entry { folder, name, on_disk })
        } else {
            Err(other())
        }
    }
}

fn is_listed(name: &str) -> bool {
    !name.is_empty() && !name.starts_with('.')
}

/// The path for `name` in `folder`, if nothing has that name.
fn vacancy(folder: &Path, name: &str) -> Result<PathBuf, FilingError> {
    let path = folder.join(name);
    match names::namesakes(folder, name).pop() {
        Some(taken) => Err(FilingError::Taken(taken)),
        // A file system may equate more than letter case, such as two spellings of an accent.
        None if path.symlink_metadata().is_ok() => Err(FilingError::Taken(name.to_owned())),
        None => Ok(path),
    }
}

fn first_free(folder: &Path, wanted: String, numbered: impl Fn(u32) -> String) -> String {
    let is_free = |name: &String| vacancy(folder, name).is_ok();
    if is_free(&wanted) { wanted } else { (2..u32::MAX).map(numbered).find(is_free).unwrap_or(wanted) }
}

fn write_new(folder: &Path, name: &str, content: &[u8]) -> Result<(), FilingError> {
    let path = vacancy(folder, name)?;
    let written = match File::create_new(&path) {
        Err(error) if error.kind() == ErrorKind::AlreadyExists => {
            return Err(FilingError::Taken(name.to_owned()));
        }
        Err(error) => Err(error),
        // Half a scenario could load, and pass.
        Ok(mut file) => file.write_all(content).inspect_err(|_| drop(fs::remove_file(&path))),
    };
    Ok(written.map_err(WorkspaceError::writing(&path))?)
}
