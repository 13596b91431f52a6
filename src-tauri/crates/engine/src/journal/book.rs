//! Folds a journal's entries into what is still owed.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;

use super::{Action, Debt, Entry, FramePath, Kept, Note};

#[derive(Debug, Default)]
pub struct Book {
    /// In the order in which their scenarios began to write.
    accounts: Vec<Account>,
}

/// What one scenario owes.
#[derive(Debug, Default)]
pub struct Account {
    pub scenario: String,
    frames: BTreeMap<FramePath, FrameAccount>,
    pub(crate) doubts: Vec<Action>,
    pub(crate) guards: Value,
}

#[derive(Debug)]
pub(crate) struct FrameAccount {
    pub(crate) debt: Debt,
    pub(crate) values: Vec<(String, Kept)>,
    pub(crate) paid: BTreeSet<usize>,
}

impl Book {
    pub fn enter(&mut self, entry: Entry) {
        let known = self.accounts.iter().rposition(|account| account.scenario == entry.scenario);
        if entry.settles() {
            return drop(known.map(|place| self.accounts.remove(place)));
        }
        let place = known.unwrap_or_else(|| {
            self.accounts.push(Account { scenario: entry.scenario, ..Account::default() });
            self.accounts.len() - 1
        });
        entry.notes.into_iter().for_each(|note| self.accounts[place].enter(note));
    }

    /// The latest first, since it may have built on an earlier one.
    pub fn into_owed(self) -> Vec<Account> {
        self.accounts.into_iter().rev().filter(|account| !account.open_frames().is_empty()).collect()
    }
}

impl Account {
    fn enter(&mut self, note: Note) {
        match note {
            Note::Owes { frame, debt } => {
                self.frames.insert(frame, FrameAccount { debt, values: Vec::new(), paid: BTreeSet::new() });
            }
            Note::Bound { frame, name, kept } => {
                self.frames.entry(frame).and_modify(|frame| frame.values.push((name, kept)));
            }
            Note::Paid { frame, entry } => {
                self.frames.entry(frame).and_modify(|frame| _ = frame.paid.insert(entry));
            }
            Note::Doing(action) => self.doubts.push(action),
            Note::Did => drop(self.doubts.pop()),
            Note::Guards(guards) => self.guards = guards,
            Note::Settled => {}
        }
    }

    /// In the order of cleanup: a frame before those inside it, and of two beside each other the later first.
    pub(crate) fn open_frames(&self) -> Vec<(&FramePath, &FrameAccount)> {
        let is_open = |frame: &FrameAccount| {
            frame.debt.entries.as_array().is_none_or(|entries| frame.paid.len() < entries.len())
        };
        let mut open: Vec<_> = self.frames.iter().filter(|(_, frame)| is_open(frame)).collect();
        open.sort_by_key(|(path, _)| Vec::from_iter(path.iter().map(Reverse)));
        open
    }

    /// The highest number that any of its frames has.
    pub(crate) fn last_frame_number(&self) -> usize {
        self.frames.keys().flatten().copied().max().unwrap_or(0)
    }
}
