//! Where a scenario waits, with its cleanup still to come, so that someone can look at the lab.

use std::sync::Arc;

use tokio::sync::Notify;

/// Clones share the way to resume.
#[derive(Clone, Debug, Default)]
pub struct Pauses {
    after_step: Option<usize>,
    before_cleanup: bool,
    resumed: Arc<Notify>,
}

impl Pauses {
    /// `after_step` counts from 0. A failure before that step pauses too, since that is what there is to see.
    pub fn new(after_step: Option<usize>, before_cleanup: bool) -> Self {
        Self { after_step, before_cleanup, resumed: Arc::default() }
    }

    pub fn after_step(&self) -> Option<usize> {
        self.after_step
    }

    pub fn are_any(&self) -> bool {
        self.after_step.is_some() || self.before_cleanup
    }

    /// Ends the present pause. If there is none, it does not end the next.
    pub fn resume(&self) {
        self.resumed.notify_waiters();
    }

    pub(super) fn is_due(&self, step: usize, steps_left: usize) -> bool {
        match steps_left {
            0 => self.before_cleanup || self.after_step.is_some_and(|chosen| step <= chosen),
            _ => self.after_step == Some(step),
        }
    }

    /// It hears a `resume` from the moment of this call, not only once it is awaited.
    pub(super) fn resumption(&self) -> impl Future<Output = ()> {
        self.resumed.notified()
    }
}
