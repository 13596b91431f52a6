use super::Session;
use crate::Problem;

calls! {
    LabRequest, LabReplies;
    reads fn lab_placeholder() -> ();
}

impl Session {
    fn lab_placeholder(&self) -> Result<(), Problem> {
        Ok(())
    }
}
