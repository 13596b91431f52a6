//! The workspace's files, as loading reaches them.

use std::cell::RefCell;
use std::collections::{BTreeSet, HashMap};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use idmtest_messages::{Message, msg};

use super::flow::LoadedFlow;
use crate::suggest;

/// The gate to a workspace's files.
pub trait Files: Sync {
    /// Where a `/`-separated path is on disk. It refuses one that leads outside.
    fn locate(&self, path: &str) -> Result<PathBuf, Message>;

    /// The same, but below `scenarios/` it follows links, as the search for scenarios does.
    fn locate_scenario(&self, path: &str) -> Result<PathBuf, Message> {
        self.locate(path)
    }
}

/// The flows that have been read, so that each is checked once however many scenarios use it.
#[derive(Default)]
pub struct Library<'a> {
    /// Without any, flows and tables are taken on trust, and a scenario that uses them gets no plan.
    files: Option<&'a dyn Files>,
    pub(super) read: RefCell<HashMap<String, Rc<LoadedFlow>>>,
    /// Those being read, outermost first.
    pub(super) open: RefCell<Vec<String>>,
}

impl<'a> Library<'a> {
    pub fn of(files: &'a dyn Files) -> Self {
        Self { files: Some(files), ..Self::default() }
    }

    /// Only files of these kinds are read, since a problem quotes them.
    pub(super) fn locate(&self, path: &str, extensions: &[&str]) -> Result<Option<PathBuf>, Message> {
        if path.contains("${") || path.contains("js:{") {
            return Err(msg!("path-is-computed"));
        }
        let extension = Path::new(path).extension().unwrap_or_default();
        let Some(files) = self.files else { return Ok(None) };
        let file = files.locate(path)?;
        if !extensions.iter().any(|known| extension.eq_ignore_ascii_case(known)) {
            return Err(msg!(
                "path-wrong-kind",
                path = path,
                extension = extensions.first().copied().unwrap_or_default()
            ));
        }
        existing(file, path, msg!("path-starts-at-workspace")).map(Some)
    }

    fn files(&self, path: &str) -> Result<&dyn Files, Message> {
        self.files.ok_or_else(|| msg!("path-outside", path = path))
    }

    /// A file that a NeoTL suite imports.
    pub(super) fn locate_import(&self, path: &str) -> Result<PathBuf, Message> {
        if !super::is_neotl(path) {
            return Err(msg!("neotl-import-kind", path = path));
        }
        existing(self.files(path)?.locate_scenario(path)?, path, msg!("neotl-path-starts"))
    }

    /// Any other that it names.
    pub(super) fn locate_beside(&self, path: &str) -> Result<PathBuf, Message> {
        existing(self.files(path)?.locate(path)?, path, msg!("neotl-path-starts"))
    }

    /// Sorted, and without hidden files.
    pub(super) fn names_in(&self, folder: &str) -> BTreeSet<String> {
        let found = self.files.and_then(|files| files.locate(folder).ok());
        found.iter().flat_map(|folder| names_in(folder)).filter(|name| !name.starts_with('.')).collect()
    }
}

fn names_in(folder: &Path) -> Vec<String> {
    let entries = folder.read_dir().into_iter().flatten().flatten();
    entries.map(|entry| entry.file_name().to_string_lossy().into_owned()).collect()
}

/// `otherwise` is the advice if no file beside it has a similar name.
fn existing(file: PathBuf, path: &str, otherwise: Message) -> Result<PathBuf, Message> {
    if file.is_file() {
        return Ok(file);
    }
    let beside = file.parent().map(names_in).unwrap_or_default();
    let near = suggest::closest(path.rsplit('/').next().unwrap_or(path), beside.iter().map(String::as_str));
    let advice = near.map_or(otherwise, |near| msg!("did-you-mean", name = near));
    Err(msg!("path-not-found", path = path, advice = advice))
}
