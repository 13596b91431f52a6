//! `reports/.cleanup-<run>.jsonl`: a heading, and then an entry a line. It exists only while something is owed, and
//! is locked for as long as its run lives.

use std::collections::{BTreeMap, HashSet};
use std::fs::File;
use std::io::{self, BufRead, BufReader, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{SyncSender, sync_channel};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use idmtest_engine::journal::{Account, Book, Entry, Journal};
use idmtest_messages::Message;
use serde::{Deserialize, Serialize};

use crate::{Workspace, WorkspaceError};

const FORMAT: u32 = 1;
const PREFIX: &str = ".cleanup-";
/// A write outlives the program at once, and a power cut after at most this.
const SYNC_INTERVAL: Duration = Duration::from_secs(1);

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Heading {
    format: u32,
    pub run: String,
    pub profile: String,
    /// Where the run's relative paths started.
    pub current_folder: PathBuf,
    /// The settings that said where each system is, masked.
    pub systems: BTreeMap<String, String>,
}

impl Heading {
    pub fn new(run: &str, profile: &str, current_folder: &Path, systems: BTreeMap<String, String>) -> Self {
        let current_folder =
            std::path::absolute(current_folder).unwrap_or_else(|_| current_folder.to_owned());
        Self { format: FORMAT, run: run.to_owned(), profile: profile.to_owned(), current_folder, systems }
    }
}

pub struct JournalFile {
    path: PathBuf,
    pub heading: Heading,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    /// With the way to ask for a sync. Made for the first entry.
    open: Option<(File, SyncSender<()>)>,
    owing: HashSet<String>,
}

/// One whose run has ended.
pub struct LeftJournal {
    pub file: JournalFile,
    pub accounts: Vec<Account>,
}

impl JournalFile {
    pub fn new(workspace: &Workspace, heading: Heading) -> Self {
        let path = workspace.root().join("reports").join(format!("{PREFIX}{}.jsonl", heading.run));
        Self { path, heading, state: Mutex::default() }
    }

    /// Those of a profile's ended runs, the latest first. No one else gets one until it is dropped.
    pub fn left_in(workspace: &Workspace, profile: &str) -> Vec<LeftJournal> {
        let entries = std::fs::read_dir(workspace.root().join("reports")).into_iter().flatten().flatten();
        let named = entries.filter(|entry| entry.file_name().to_string_lossy().starts_with(PREFIX));
        let mut left: Vec<_> = named.filter_map(|entry| Self::take(entry.path(), profile)).collect();
        left.retain(|journal| !journal.accounts.is_empty());
        left.sort_by(|one, other| other.file.heading.run.cmp(&one.file.heading.run));
        left
    }

    fn take(path: PathBuf, profile: &str) -> Option<LeftJournal> {
        let file = File::options().read(true).write(true).open(&path).ok()?;
        // On a drive without locks, no run can be told to have ended.
        file.try_lock().ok()?;
        let mut lines = BufReader::new(&file).split(b'\n').map_while(Result::ok);
        let heading: Heading = serde_json::from_slice(&lines.next()?).ok()?;
        if heading.format != FORMAT || !heading.profile.eq_ignore_ascii_case(profile) {
            return None;
        }
        let mut book = Book::default();
        // A line that was cut short was never acted on.
        lines.filter_map(|line| serde_json::from_slice(&line).ok()).for_each(|entry| book.enter(entry));
        (&file).seek(SeekFrom::End(0)).ok()?;
        let accounts = book.into_owed();
        let owing = accounts.iter().map(|account| account.scenario.clone()).collect();
        let state = Mutex::new(State { open: Some(with_syncing(file).ok()?), owing });
        Some(LeftJournal { file: Self { path, heading, state }, accounts })
    }

    pub fn owes_anything(&self) -> bool {
        !self.state.lock().unwrap_or_else(PoisonError::into_inner).owing.is_empty()
    }

    pub fn forget(self) -> Result<(), WorkspaceError> {
        std::fs::remove_file(&self.path).map_err(WorkspaceError::writing(&self.path))
    }

    fn create(&self) -> io::Result<(File, SyncSender<()>)> {
        let mut file = File::create(&self.path)?;
        drop(file.lock());
        file.write_all(&serde_json::to_vec(&self.heading)?)?;
        with_syncing(file)
    }

    fn append(&self, entry: &Entry) -> io::Result<()> {
        // The break comes first, so that a line which a full disk cut short spoils no other.
        let mut line = vec![b'\n'];
        serde_json::to_writer(&mut line, entry)?;
        let mut state = self.state.lock().unwrap_or_else(PoisonError::into_inner);
        if entry.settles() {
            state.owing.remove(&entry.scenario);
        } else {
            state.owing.insert(entry.scenario.clone());
        }
        let (file, sync) = match &mut state.open {
            Some(open) => open,
            none => none.insert(self.create()?),
        };
        file.write_all(&line)?;
        sync.try_send(()).ok();
        Ok(())
    }
}

/// On a thread of its own, since waiting for the disk before each step would take longer than the step.
fn with_syncing(file: File) -> io::Result<(File, SyncSender<()>)> {
    let (twin, (sender, requests)) = (file.try_clone()?, sync_channel(1));
    std::thread::Builder::new().spawn(move || {
        for () in requests {
            drop(twin.sync_data());
            std::thread::sleep(SYNC_INTERVAL);
        }
    })?;
    Ok((file, sender))
}

impl Journal for JournalFile {
    fn write(&self, entry: &Entry) -> Result<(), Message> {
        self.append(entry).map_err(|error| WorkspaceError::writing(&self.path)(error).message())
    }
}

impl Drop for JournalFile {
    fn drop(&mut self) {
        let State { open, owing } = self.state.get_mut().unwrap_or_else(PoisonError::into_inner);
        if let Some((file, _)) = open {
            if owing.is_empty() {
                drop(std::fs::remove_file(&self.path));
            } else {
                drop(file.sync_data());
            }
            // The thread's handle would keep the lock for up to a second.
            drop(file.unlock());
        }
    }
}
