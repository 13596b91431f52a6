use super::Session;
use crate::Problem;

calls! {
    AuthoringRequest, AuthoringReplies;
    reads fn authoring_placeholder() -> ();
}

impl Session {
    fn authoring_placeholder(&self) -> Result<(), Problem> {
        Ok(())
    }
}
