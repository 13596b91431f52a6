//! Events on their way to a run's folder. Any thread may store them, and they keep their order.

use std::sync::{Mutex, MutexGuard, PoisonError};

use idmtest_engine::event::Event;
use idmtest_messages::Message;
use idmtest_workspace::{RunFolder, WorkspaceError};

use crate::log;

pub(crate) struct Spool {
    queued: Mutex<Vec<Event>>,
    /// Held from the taking of events until they are among the stored. `None` once it is closed.
    folder: Mutex<Option<RunFolder>>,
    stored: Mutex<Stored>,
}

#[derive(Default)]
pub(crate) struct Stored {
    pub(crate) events: Vec<Event>,
    /// Why some may not be on the disk.
    pub(crate) failure: Option<Message>,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Spool {
    pub(crate) fn new(folder: RunFolder) -> Self {
        Self { queued: Mutex::default(), folder: Mutex::new(Some(folder)), stored: Mutex::default() }
    }

    /// How many are waiting now.
    pub(crate) fn queue(&self, event: Event) -> usize {
        let mut queued = lock(&self.queued);
        queued.push(event);
        queued.len()
    }

    pub(crate) fn store(&self) {
        self.change(|folder| {
            let mut events = std::mem::take(&mut *lock(&self.queued));
            let outcome = folder.append(&events, log::lines);
            lock(&self.stored).events.append(&mut events);
            outcome
        });
    }

    pub(crate) fn change(&self, change: impl FnOnce(&mut RunFolder) -> Result<(), WorkspaceError>) {
        if let Some(Err(error)) = lock(&self.folder).as_mut().map(change) {
            lock(&self.stored).failure = Some(error.message());
        }
    }

    pub(crate) fn take_stored(&self) -> Stored {
        std::mem::take(&mut lock(&self.stored))
    }

    pub(crate) fn close(&self) -> Option<RunFolder> {
        lock(&self.folder).take()
    }
}
