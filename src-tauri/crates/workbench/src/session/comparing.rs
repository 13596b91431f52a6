//! Comparing two of the workspace's stored runs.

use idmtest_workspace::stored::StoredFolder;

use super::Session;
use crate::Problem;
use crate::compare::{self, Comparison};

calls! {
    ComparingRequest, ComparingReplies;
    reads fn compare_runs(before: String, after: String) -> Comparison;
}

impl Session {
    fn compare_runs(&self, before: String, after: String) -> Result<Comparison, Problem> {
        let workspace = self.workspace()?;
        let read = |run: &str| self.workbench.stored_run(StoredFolder::named(&workspace, run)?.path());
        Ok(compare::compare(&read(&before)?, &read(&after)?))
    }
}
