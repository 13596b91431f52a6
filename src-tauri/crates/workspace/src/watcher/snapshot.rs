//! What a workspace holds at one moment, without reading any file.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use walkdir::{DirEntry, WalkDir};

use crate::runs::RESULTS;

pub(super) const MAX_ENTRIES: usize = 50_000;
const REPORTS: &str = "reports";
/// What runs read. They are listed first, and only in them are linked folders followed.
const ESSENTIALS: [&str; 3] = ["secrets.env", "config", "scenarios"];

#[derive(Default)]
pub(super) struct Snapshot {
    entries: BTreeMap<String, Entry>,
    /// Whether each run folder is finished.
    runs: BTreeMap<PathBuf, bool>,
    /// Those below the root in which a change would matter.
    pub(super) folders: Vec<PathBuf>,
    /// The real paths that links lead to.
    pub(super) linked: Vec<PathBuf>,
    pub(super) is_cut_short: bool,
}

#[derive(PartialEq)]
enum Entry {
    Folder,
    File { size: u64, modified: Option<SystemTime> },
}

impl Snapshot {
    /// Whatever cannot be read is left out.
    pub(super) fn of(root: &Path, earlier: &Self) -> Self {
        let mut snapshot = Self::default();
        for name in ESSENTIALS {
            snapshot.add(root, WalkDir::new(root.join(name)).follow_links(true), |_| true);
        }
        let is_listed_apart = |entry: &DirEntry| {
            let name = entry.file_name();
            entry.depth() == 1 && (name == REPORTS || ESSENTIALS.iter().any(|known| name == *known))
        };
        snapshot.add(root, WalkDir::new(root).min_depth(1), |entry| !is_listed_apart(entry));
        snapshot.add_runs(&root.join(REPORTS), earlier);
        snapshot
    }

    fn add(&mut self, root: &Path, walk: WalkDir, is_wanted: impl Fn(&DirEntry) -> bool) {
        let is_wanted = |entry: &DirEntry| {
            let name = entry.file_name().to_string_lossy();
            is_wanted(entry) && !is_hidden(&name) && (entry.file_type().is_dir() || !is_scratch(&name))
        };
        for found in walk.into_iter().filter_entry(is_wanted).flatten() {
            if self.entries.len() >= MAX_ENTRIES {
                self.is_cut_short = true;
                return;
            }
            let Some(relative) = relative(root, found.path()) else { continue };
            let is_followed = !found.file_type().is_symlink();
            if is_followed && found.path_is_symlink() {
                self.linked.extend(dunce::canonicalize(found.path()));
            }
            if found.file_type().is_dir() {
                self.entries.insert(relative, Entry::Folder);
                self.folders.push(found.into_path());
            } else if let Ok(facts) = found.metadata() {
                self.entries
                    .insert(relative, Entry::File { size: facts.len(), modified: facts.modified().ok() });
            }
        }
    }

    fn add_runs(&mut self, reports: &Path, earlier: &Self) {
        let Ok(found) = std::fs::read_dir(reports) else { return };
        self.folders.push(reports.to_owned());
        if reports.is_symlink() {
            self.linked.extend(dunce::canonicalize(reports));
        }
        for run in found.flatten().filter(|run| run.file_type().is_ok_and(|kind| kind.is_dir())) {
            let path = run.path();
            let is_finished = earlier.runs.get(&path) == Some(&true) || path.join(RESULTS).exists();
            if !is_finished {
                self.folders.push(path.clone());
            }
            self.runs.insert(path, is_finished);
        }
    }

    /// The files in `written` count as changed even if they look the same.
    pub(super) fn changes_since(&self, earlier: &Self, written: &BTreeSet<String>) -> Vec<String> {
        let differs = |path: &&String| match (self.entries.get(*path), earlier.entries.get(*path)) {
            (Some(Entry::File { .. }), _) if written.contains(*path) => true,
            (now, before) => now != before,
        };
        let paths = self.entries.keys().chain(earlier.entries.keys()).filter(differs).map(String::as_str);
        let paths: BTreeSet<&str> = paths.chain((self.runs != earlier.runs).then_some(REPORTS)).collect();
        paths.into_iter().map(str::to_owned).collect()
    }
}

pub(super) fn relative(root: &Path, path: &Path) -> Option<String> {
    let parts = path.strip_prefix(root).ok()?.iter().map(|part| part.to_string_lossy());
    Some(parts.collect::<Vec<_>>().join("/"))
}

/// Whether a change at this relative path could show in a snapshot.
pub(super) fn could_matter(path: &str) -> bool {
    match path.split('/').collect::<Vec<_>>().as_slice() {
        [REPORTS, _, inside @ ..] => matches!(inside, [] | [RESULTS]),
        parts => !parts.iter().any(|part| is_hidden(part)),
    }
}

/// `.git` and the like, and also the swap, lock and temporary files of most editors.
fn is_hidden(name: &str) -> bool {
    name.starts_with('.')
}

fn is_scratch(name: &str) -> bool {
    name.starts_with("~$")
        || ["~", "#", ".swp", ".tmp", ".crswap", "___jb_tmp___", "___jb_old___"]
            .iter()
            .any(|end| name.ends_with(end))
}
