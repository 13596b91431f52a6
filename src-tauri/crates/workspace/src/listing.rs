//! Every folder and file of a workspace that is worth showing.

use std::collections::BTreeMap;

use serde::Serialize;
use ts_rs::TS;
use walkdir::{DirEntry, WalkDir};

use crate::paths::holds_secrets;
use crate::{Workspace, WorkspaceError};

/// Outside `scenarios/` and `config/`, where a drop folder can hold any number.
const MAX_OTHER_ENTRIES: usize = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum FileKind {
    Scenario,
    Settings,
    Secrets,
    Other,
}

/// Paths are `/`-separated, relative to the workspace, and sorted.
#[derive(Debug, Default)]
pub struct Listing {
    pub folders: Vec<String>,
    pub files: BTreeMap<String, FileKind>,
}

fn kind_of(path: &str) -> FileKind {
    match path.strip_prefix("config/") {
        _ if holds_secrets(path) => FileKind::Secrets,
        Some(name) if name.ends_with(".yml") || name.ends_with(".yaml") => FileKind::Settings,
        _ => FileKind::Other,
    }
}

impl Workspace {
    /// Leaves out `reports/`, hidden files and the file that opens the workspace.
    pub fn listing(&self) -> Result<Listing, WorkspaceError> {
        let is_visible =
            |entry: &DirEntry| entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".");
        let own = ["scenarios", "config"];
        let walk = |name| WalkDir::new(self.root().join(name)).follow_links(true).into_iter();
        let is_other = |entry: &DirEntry| {
            let name = entry.file_name().to_string_lossy();
            let is_apart = own.contains(&&*name) || name == "reports" || name.ends_with(".idmtest");
            is_visible(entry) && !(entry.depth() == 1 && is_apart)
        };
        let at_depths = |least, most| {
            let entries = WalkDir::new(self.root()).max_depth(most).sort_by_file_name().into_iter();
            entries.filter_entry(is_other).flatten().filter(move |entry| entry.depth() >= least)
        };
        let others = at_depths(1, 1).chain(at_depths(2, usize::MAX)).take(MAX_OTHER_ENTRIES);
        let entries = own.into_iter().flat_map(|name| walk(name).filter_entry(is_visible)).flatten();

        let mut listing = Listing::default();
        for entry in entries.chain(others) {
            let Ok(below) = entry.path().strip_prefix(self.root()) else { continue };
            let path = below.iter().map(|part| part.to_string_lossy()).collect::<Vec<_>>().join("/");
            if entry.file_type().is_dir() {
                listing.folders.push(path);
            } else {
                listing.files.insert(path.clone(), kind_of(&path));
            }
        }
        listing.folders.sort();
        let scenarios = self.scenario_ids()?.into_iter();
        listing.files.extend(scenarios.map(|id| (format!("scenarios/{id}"), FileKind::Scenario)));
        Ok(listing)
    }
}
