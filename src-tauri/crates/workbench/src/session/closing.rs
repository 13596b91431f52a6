//! Closing the window. Its page decides when, since it holds the unsaved edits.

use std::time::Duration;

use super::{News, Session};
use crate::Problem;

/// A page that says nothing for this long may have hung.
const PAGE_PATIENCE: Duration = Duration::from_secs(3);
/// Ctrl-C in a terminal ends the page's own process too, and then no answer comes.
const FORCED_PATIENCE: Duration = Duration::from_secs(1);

calls! {
    ClosingRequest, ClosingReplies;
    /// Shows that the page is alive, and has heard `closeRequested`.
    reads fn heed_close() -> ();
    writes fn close_window() -> ();
}

impl Session {
    /// Tells the page that the window is to close. False if it does not answer.
    pub async fn request_close(&self, forced: bool) -> bool {
        let heeded = self.close_heeded.notified();
        self.tell(News::CloseRequested { forced });
        tokio::time::timeout(if forced { FORCED_PATIENCE } else { PAGE_PATIENCE }, heeded).await.is_ok()
    }

    fn heed_close(&self) -> Result<(), Problem> {
        self.close_heeded.notify_waiters();
        Ok(())
    }

    fn close_window(&self) -> Result<(), Problem> {
        self.host.close();
        Ok(())
    }
}
