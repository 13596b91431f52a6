use super::Session;
use crate::Problem;

calls! {
    EditingRequest, EditingReplies;
    reads fn editing_placeholder() -> ();
}

impl Session {
    fn editing_placeholder(&self) -> Result<(), Problem> {
        Ok(())
    }
}
