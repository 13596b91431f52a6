use super::Session;
use crate::Problem;

calls! {
    TreeRequest, TreeReplies;
    reads fn tree_placeholder() -> ();
}

impl Session {
    fn tree_placeholder(&self) -> Result<(), Problem> {
        Ok(())
    }
}

impl Session {
    pub fn dropped(&self, _paths: Vec<std::path::PathBuf>) {}
}
