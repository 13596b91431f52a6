//! Asks the system to announce changes in a workspace's folders.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::mpsc::Sender;

use idmtest_messages::msg;
use notify::event::ModifyKind;
use notify::{
    Config, ErrorKind, Event, EventKind, EventKindMask, RecommendedWatcher, RecursiveMode, Watcher,
};

use super::Signal;
use super::snapshot::{Snapshot, could_matter, relative};

/// Linux spends one of a limited number of watches on each folder, so `.git` and finished runs get none.
/// Elsewhere one watch covers a tree, and on Windows one on a folder keeps its parent from being renamed.
const BY_FOLDER: bool = cfg!(target_os = "linux");

pub(super) struct Announcements {
    root: PathBuf,
    /// `None` if the system refused.
    system: Option<RecommendedWatcher>,
    signals: Sender<Signal>,
}

impl Announcements {
    pub(super) fn new(root: &Path, signals: Sender<Signal>) -> Self {
        let (base, sender) = (root.to_owned(), signals.clone());
        let pass_on = move |event: notify::Result<Event>| {
            if let Some(signal) = event.map_or_else(|error| failure(&error), |event| stir(&base, &event)) {
                sender.send(signal).ok();
            }
        };
        let system =
            RecommendedWatcher::new(pass_on, Config::default().with_event_kinds(EventKindMask::CORE));
        if let Some(signal) = system.as_ref().err().and_then(failure) {
            signals.send(signal).ok();
        }
        Self { root: root.to_owned(), system: system.ok(), signals }
    }

    /// Watches the folders of `snapshot`, and no others.
    pub(super) fn ask_for(&mut self, snapshot: &Snapshot) {
        let mut wanted = wanted_folders(&self.root, snapshot);
        let Some(system) = &mut self.system else { return };
        // The system is asked, since a folder that was deleted and made again has lost its watch.
        for watched in system.watched_paths().unwrap_or_default() {
            if wanted.remove(watched.path.as_path()).is_none() {
                system.unwatch(&watched.path).ok();
            }
        }
        let mut signal = None;
        for (folder, mode) in wanted {
            match system.watch(folder, mode) {
                // What came into the folder since it was listed was not announced.
                Ok(()) => signal = signal.or(Some(Signal::Stirred(Vec::new()))),
                Err(error) => signal = failure(&error).or(signal),
            }
        }
        if matches!(signal, Some(Signal::Failed(_))) {
            // Polling takes over, and other programs get the watches back.
            self.system = None;
        }
        if let Some(signal) = signal {
            self.signals.send(signal).ok();
        }
    }
}

fn wanted_folders<'a>(root: &'a Path, snapshot: &'a Snapshot) -> BTreeMap<&'a Path, RecursiveMode> {
    let mode = if BY_FOLDER { RecursiveMode::NonRecursive } else { RecursiveMode::Recursive };
    let (linked_folders, linked_files): (Vec<_>, Vec<_>) =
        snapshot.linked.iter().filter(|path| !path.starts_with(root)).partition(|path| path.is_dir());
    let folders = if BY_FOLDER { snapshot.folders.iter().collect() } else { linked_folders };
    // A watch on a file would be lost when an editor replaces it.
    let parents = linked_files.into_iter().filter_map(|file| file.parent());
    let folders = folders.into_iter().map(PathBuf::as_path).chain([root]).map(|folder| (folder, mode));
    parents.map(|parent| (parent, RecursiveMode::NonRecursive)).chain(folders).collect()
}

fn stir(root: &Path, event: &Event) -> Option<Signal> {
    let paths: Vec<_> = event.paths.iter().map(|path| relative(root, path)).collect();
    // An event without a path says that some were lost.
    let matters = paths.is_empty() || paths.iter().any(|path| path.as_deref().is_none_or(could_matter));
    let is_writing = matches!(event.kind, EventKind::Modify(ModifyKind::Data(_) | ModifyKind::Name(_)));
    matters.then(|| Signal::Stirred(paths.into_iter().flatten().filter(|_| is_writing).collect()))
}

/// `None` for a folder that has gone meanwhile, or that may not be read and so is not listed either.
fn failure(error: &notify::Error) -> Option<Signal> {
    use std::io::ErrorKind::{NotFound, PermissionDenied};
    Some(Signal::Failed(match &error.kind {
        ErrorKind::PathNotFound => return None,
        ErrorKind::Io(cause) if matches!(cause.kind(), NotFound | PermissionDenied) => return None,
        ErrorKind::MaxFilesWatch => msg!("watch-limit-reached"),
        _ => msg!("watch-refused", cause = error.to_string()),
    }))
}
