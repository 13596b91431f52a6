use super::Session;
use crate::Problem;

calls! {
    ClosingRequest, ClosingReplies;
    reads fn closing_placeholder() -> ();
}

impl Session {
    fn closing_placeholder(&self) -> Result<(), Problem> {
        Ok(())
    }
}
