use super::Session;
use crate::Problem;

calls! {
    HistoryRequest, HistoryReplies;
    reads fn history_placeholder() -> ();
}

impl Session {
    fn history_placeholder(&self) -> Result<(), Problem> {
        Ok(())
    }
}
