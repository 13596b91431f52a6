//! Tells which files of a workspace have changed.
//!
//! The system's announcements say when to look; what changed is the difference between two snapshots. So
//! it does not matter by which detours an editor saves, and where announcements fail, a timer stands in.

mod announcements;
mod snapshot;

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

use announcements::Announcements;
use idmtest_messages::{Message, msg};
use snapshot::{MAX_ENTRIES, Snapshot};

use crate::Workspace;

/// A burst of changes ends with this much quiet, or after `LONGEST_BURST` if something never stops writing.
const QUIET: Duration = Duration::from_millis(150);
const LONGEST_BURST: Duration = Duration::from_secs(2);
/// Between looks that nothing prompted. A network drive accepts a watch and then may say nothing.
const SPOT_CHECK: Duration = Duration::from_secs(3);
const POLL: Duration = Duration::from_secs(1);
/// How long after a change its announcement may come.
const LATENESS: Duration = Duration::from_millis(500);
/// A slow drive rests this many times as long as it took to list.
const REST: u32 = 20;

#[derive(Clone, Debug)]
pub enum Sighting {
    /// Files and folders that came, went or changed: sorted, `/`-separated and relative to the workspace.
    /// A run folder that appears, finishes or goes is reported as `reports`.
    Changed(Vec<String>),
    /// From now on changes are seen a second or more late.
    Slowed(Message),
    /// Some changes will not be seen.
    Hindered(Message),
}

/// Watches until it is dropped. A sighting that was under way may still arrive after that.
pub struct Watcher(Sender<Signal>);

enum Signal {
    /// Something changed; with the files that were written to, as far as they are known.
    Stirred(Vec<String>),
    Failed(Message),
    End,
}

struct Ended;

impl Watcher {
    /// `listener` is called on a thread of its own, for whatever changes after this returns.
    pub fn start(
        workspace: &Workspace,
        listener: impl FnMut(Sighting) + Send + 'static,
    ) -> Result<Self, Message> {
        let root = workspace.root().to_owned();
        let (sender, signals) = mpsc::channel();
        let mut lookout = Lookout {
            announcements: Announcements::new(&root, sender.clone()),
            root,
            signals,
            listener,
            known: Snapshot::default(),
            looking_time: Duration::ZERO,
            written: BTreeSet::new(),
            is_polling: false,
        };
        lookout.known = lookout.look();
        std::thread::Builder::new()
            .name("watcher".into())
            .spawn(move || lookout.keep_watch())
            .map_err(|error| msg!("watch-cannot-start", cause = error.to_string()))?;
        Ok(Self(sender))
    }
}

impl Drop for Watcher {
    fn drop(&mut self) {
        self.0.send(Signal::End).ok();
    }
}

struct Lookout<L> {
    root: PathBuf,
    announcements: Announcements,
    signals: Receiver<Signal>,
    listener: L,
    known: Snapshot,
    looking_time: Duration,
    /// Where the clock is coarse, a second save may leave a file's size and time as they were.
    written: BTreeSet<String>,
    is_polling: bool,
}

impl<L: FnMut(Sighting)> Lookout<L> {
    fn keep_watch(mut self) {
        if self.known.is_cut_short {
            self.tell_of_size();
        }
        while self.await_change().is_ok() {
            let snapshot = self.look();
            let changed = snapshot.changes_since(&self.known, &std::mem::take(&mut self.written));
            if snapshot.is_cut_short && !self.known.is_cut_short {
                self.tell_of_size();
            }
            self.known = snapshot;
            if !changed.is_empty() {
                (self.listener)(Sighting::Changed(changed));
            }
        }
    }

    /// Returns once something has changed and things are quiet again.
    fn await_change(&mut self) -> Result<(), Ended> {
        loop {
            let interval = if self.is_polling { POLL } else { SPOT_CHECK };
            if self.is_stirred_within(interval.max(self.looking_time.saturating_mul(REST)))? {
                break;
            }
            if !self.look().changes_since(&self.known, &self.written).is_empty() {
                if !self.is_stirred_within(LATENESS)? {
                    self.start_polling(msg!("watch-unannounced"));
                }
                break;
            }
        }
        let began = Instant::now();
        while self.is_stirred_within(QUIET)? && began.elapsed() < LONGEST_BURST {}
        Ok(())
    }

    fn is_stirred_within(&mut self, time: Duration) -> Result<bool, Ended> {
        match self.signals.recv_timeout(time) {
            Ok(Signal::Stirred(files)) => self.written.extend(files),
            Ok(Signal::Failed(cause)) => self.start_polling(cause),
            Err(RecvTimeoutError::Timeout) => return Ok(false),
            Ok(Signal::End) | Err(RecvTimeoutError::Disconnected) => return Err(Ended),
        }
        Ok(true)
    }

    fn look(&mut self) -> Snapshot {
        let began = Instant::now();
        let snapshot = Snapshot::of(&self.root, &self.known);
        self.looking_time = began.elapsed();
        self.announcements.ask_for(&snapshot);
        snapshot
    }

    fn start_polling(&mut self, cause: Message) {
        if !std::mem::replace(&mut self.is_polling, true) {
            (self.listener)(Sighting::Slowed(msg!("watch-polling", cause = cause)));
        }
    }

    fn tell_of_size(&mut self) {
        (self.listener)(Sighting::Hindered(msg!("watch-too-many-files", limit = MAX_ENTRIES)));
    }
}
