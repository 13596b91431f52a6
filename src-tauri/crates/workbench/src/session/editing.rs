//! The editor's calls: reading and saving a file, and keeping what is unsaved through a crash.

use idmtest_engine::mask::Masker;
use idmtest_workspace::document::{self, DiskFile, SaveOutcome};
use idmtest_workspace::drafts::{Draft, Drafts, OpenTabs};
use serde::Serialize;
use ts_rs::TS;

use super::Session;
use crate::Problem;
use crate::authoring::has_literal_password;

calls! {
    EditingRequest, EditingReplies;
    reads fn read_file(path: String) -> DiskFile;
    /// Replaces that version of the file. Without a version, makes a file that is missing.
    writes fn save_file(path: String, text: String, version: Option<String>) -> SaveOutcome;
    /// False if the text holds a password, and then the file is left with no draft at all.
    writes fn store_draft(draft: Draft) -> bool;
    writes fn discard_draft(path: String) -> ();
    writes fn rename_drafts(from: String, to: String) -> ();
    writes fn remember_tabs(tabs: OpenTabs) -> ();
    reads fn left_open() -> LeftOpen;
}

/// What the editor held when this workspace was last open.
#[derive(Serialize, TS)]
pub(super) struct LeftOpen {
    tabs: OpenTabs,
    drafts: Vec<Draft>,
}

impl Session {
    fn read_file(&self, path: String) -> Result<DiskFile, Problem> {
        Ok(document::read(&self.workspace()?.resolve(&path)?))
    }

    fn save_file(&self, path: String, text: String, version: Option<String>) -> Result<SaveOutcome, Problem> {
        // The watcher may see the file before the save returns, and a slow save may use the time up.
        self.give_page_head_start();
        let outcome = document::save(&self.workspace()?.resolve(&path)?, &text, version.as_deref())?;
        self.give_page_head_start();
        if matches!(outcome, SaveOutcome::Written { .. }) {
            self.files_changed(vec![path]);
        }
        Ok(outcome)
    }

    fn store_draft(&self, draft: Draft) -> Result<bool, Problem> {
        let workspace = self.workspace()?;
        document::check_size(&workspace.resolve(&draft.path)?, draft.text.len())?;
        let mut masked = draft.text.clone();
        Masker::new(&self.workbench.secrets_to_mask(&workspace)).known_secrets(&mut masked);
        if masked != draft.text || has_literal_password(&draft.path, &draft.text) {
            // An earlier draft may hold the password's first letters.
            self.drafts()?.discard(&draft.path)?;
            return Ok(false);
        }
        self.drafts()?.store(&draft)?;
        Ok(true)
    }

    fn discard_draft(&self, path: String) -> Result<(), Problem> {
        Ok(self.drafts()?.discard(&path)?)
    }

    fn rename_drafts(&self, from: String, to: String) -> Result<(), Problem> {
        self.workspace()?.resolve(&to)?;
        Ok(self.drafts()?.rename(&from, &to)?)
    }

    fn remember_tabs(&self, tabs: OpenTabs) -> Result<(), Problem> {
        Ok(self.drafts()?.remember_tabs(&tabs)?)
    }

    fn left_open(&self) -> Result<LeftOpen, Problem> {
        let drafts = self.drafts()?;
        Ok(LeftOpen { tabs: drafts.tabs(), drafts: drafts.all() })
    }

    fn drafts(&self) -> Result<Drafts, Problem> {
        Ok(Drafts::new(&self.user_folder()?, &self.workspace()?))
    }
}
