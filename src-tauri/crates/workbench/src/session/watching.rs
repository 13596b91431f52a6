//! Following the open workspace's files, and rerunning what their changes affect.

use std::sync::Arc;

use super::Session;
use crate::Problem;

calls! {
    WatchingRequest, WatchingReplies;
    writes fn set_watching(on: bool) -> ();
}

impl Session {
    fn set_watching(&self, on: bool) -> Result<(), Problem> {
        self.core.send_modify(|core| core.watching = on);
        self.tell_state();
        Ok(())
    }

    /// Called whenever a workspace is opened or closed.
    pub(super) fn follow_workspace(self: &Arc<Self>) {}
}
