//! The calls of the start page.

use std::path::PathBuf;
use std::sync::Arc;

use idmtest_workspace::Workspace;

use super::Session;
use crate::Problem;

calls! {
    StartRequest, StartReplies;
    writes fn open_path(path: PathBuf) -> ();
    writes fn close_workspace() -> ();
}

impl Session {
    fn open_path(self: &Arc<Self>, path: PathBuf) -> Result<(), Problem> {
        self.open_workspace(&path)
    }

    fn close_workspace(self: &Arc<Self>) -> Result<(), Problem> {
        self.replace_workspace(None)
    }

    pub(super) fn remember_workspace(&self, _workspace: &Workspace) {}
}
