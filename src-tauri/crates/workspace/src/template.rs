//! The files of a new workspace.

use std::fs::File;
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use idmtest_messages::{Locale, Message, msg};

use crate::WorkspaceError;
use crate::browsing::real_folder;
use crate::names::{self, NameError};

const EXAMPLE: &str = "scenarios/example.yaml";

/// Never read. It is not empty because desktops give every empty file the same type, whatever its name.
const LAUNCHER: &str = "# Open this file to open the folder around it as an idmtest workspace.\n";

/// A file of `template/`, in a language.
macro_rules! template {
    ($locale:expr, $name:literal) => {
        match $locale {
            Locale::English => include_str!(concat!("../template/en/", $name)),
            Locale::Spanish => include_str!(concat!("../template/es/", $name)),
        }
    };
}
pub(crate) use template;

fn starter_files(locale: Locale) -> [(&'static str, &'static str); 6] {
    [
        (EXAMPLE, template!(locale, "scenarios/example.yaml")),
        ("config/application-lab.yml", template!(locale, "config/application-lab.yml")),
        ("secrets.env.example", template!(locale, "secrets.env.example")),
        ("drivers/README.md", template!(locale, "drivers/README.md")),
        ("README.md", template!(locale, "README.md")),
        (".gitignore", "secrets.env\nreports/\n"),
    ]
}

#[derive(Clone, Debug)]
pub struct WrittenFile {
    pub name: String,
    /// False if it was there already, and so left alone.
    pub created: bool,
}

/// Writes each file below `folder` unless it exists.
pub fn write_missing<'a>(
    folder: &Path,
    files: impl IntoIterator<Item = (&'a str, &'a str)>,
) -> Result<Vec<WrittenFile>, WorkspaceError> {
    let write = |(name, text): (&str, &str)| {
        let path = folder.join(name);
        let parent = path.parent().unwrap_or(folder);
        std::fs::create_dir_all(parent).map_err(WorkspaceError::writing(parent))?;
        let created = match File::create_new(&path).and_then(|mut file| file.write_all(text.as_bytes())) {
            Ok(()) => true,
            Err(error) if error.kind() == ErrorKind::AlreadyExists => false,
            Err(error) => return Err(WorkspaceError::writing(&path)(error)),
        };
        Ok(WrittenFile { name: name.to_owned(), created })
    };
    files.into_iter().map(write).collect()
}

/// Writes `<name of the folder>.idmtest`, unless the folder has such a file under any name.
pub fn write_launcher(folder: &Path) -> Result<Vec<WrittenFile>, WorkspaceError> {
    let real = dunce::canonicalize(folder).map_err(WorkspaceError::reading(folder))?;
    let entries = std::fs::read_dir(&real).map_err(WorkspaceError::reading(folder))?;
    let present = entries.flatten().map(|entry| entry.path()).filter(|path| is_launcher(path)).min();
    if let Some(name) = present.as_deref().and_then(Path::file_name) {
        return Ok(vec![WrittenFile { name: name.to_string_lossy().into_owned(), created: false }]);
    }
    let own_name = real.file_name().and_then(|name| names::portable(name.to_str()?).ok());
    write_missing(folder, [(format!("{}.idmtest", own_name.unwrap_or("workspace")).as_str(), LAUNCHER)])
}

pub fn is_launcher(path: &Path) -> bool {
    path.extension().is_some_and(|found| found.eq_ignore_ascii_case("idmtest")) && path.is_file()
}

/// Writes the files of a new workspace that `folder` lacks.
pub fn write_starter(
    folder: &Path,
    with_example: bool,
    locale: Locale,
) -> Result<Vec<WrittenFile>, WorkspaceError> {
    let wanted = starter_files(locale).into_iter().filter(|(name, _)| with_example || *name != EXAMPLE);
    let mut written = write_missing(folder, wanted)?;
    let scenarios = folder.join("scenarios");
    std::fs::create_dir_all(&scenarios).map_err(WorkspaceError::writing(&scenarios))?;
    written.extend(write_launcher(folder)?);
    Ok(written)
}

#[derive(Debug, thiserror::Error)]
#[error("{}", self.message())]
pub enum CreationError {
    Name(#[from] NameError),
    Workspace(#[from] WorkspaceError),
    Occupied(PathBuf),
}

impl CreationError {
    pub fn message(&self) -> Message {
        match self {
            Self::Name(error) => error.message(),
            Self::Workspace(error) => error.message(),
            Self::Occupied(path) => msg!("start-folder-occupied", path = path.as_path()),
        }
    }
}

/// Makes a workspace in a new or empty folder of `parent`, and gives that folder.
pub fn create_workspace(
    parent: &Path,
    name: &str,
    with_example: bool,
    locale: Locale,
) -> Result<PathBuf, CreationError> {
    let name = names::portable(name)?;
    let folder = real_folder(parent)?.join(name);
    let is_empty = || std::fs::read_dir(&folder).is_ok_and(|mut entries| entries.next().is_none());
    if folder.symlink_metadata().is_ok() && !is_empty() {
        return Err(CreationError::Occupied(folder));
    }
    write_starter(&folder, with_example, locale)?;
    Ok(folder)
}
