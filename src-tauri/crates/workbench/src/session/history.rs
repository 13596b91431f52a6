//! The runs that the workspace has stored.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use idmtest_engine::result::ScenarioResult;
use idmtest_messages::{Message, msg};

use super::{News, Session};
use crate::Problem;
use crate::history::{self, ManualEntry, PastRuns, ScenarioHistory, StoredScenario};

calls! {
    HistoryRequest, HistoryReplies;
    reads fn past_runs(profile: Option<String>) -> PastRuns;
    /// Those that ran, in their order.
    reads fn stored_scenarios(run: String) -> Vec<StoredScenario>;
    reads fn stored_result(run: String, scenario: String) -> ScenarioResult;
    reads fn scenario_history(profile: String, scenario: String) -> ScenarioHistory;
    /// Once its run has ended. A later record replaces an earlier one, and both are kept.
    writes fn record_manual_check(entry: ManualEntry) -> ();
    /// In the user's browser.
    reads fn open_report(run: String) -> ();
}

impl Session {
    fn past_runs(&self, profile: Option<String>) -> Result<PastRuns, Problem> {
        Ok(self.history.runs(&self.workspace()?, profile.as_deref()))
    }

    fn stored_scenarios(&self, run: String) -> Result<Vec<StoredScenario>, Problem> {
        history::scenarios(&self.workspace()?, &run)
    }

    fn stored_result(&self, run: String, scenario: String) -> Result<ScenarioResult, Problem> {
        self.workbench.stored_result(&self.workspace()?, &run, &scenario)
    }

    fn scenario_history(&self, profile: String, scenario: String) -> Result<ScenarioHistory, Problem> {
        Ok(self.history.of_scenario(&self.workspace()?, &profile, &scenario))
    }

    fn record_manual_check(&self, entry: ManualEntry) -> Result<(), Problem> {
        // Two records at once would each miss the other.
        let _turn = self.turn();
        self.workbench.record_manual_check(&self.workspace()?, entry)?;
        self.tell(News::FilesChanged { paths: vec!["reports".to_owned()] });
        Ok(())
    }

    fn open_report(self: &Arc<Self>, run: String) -> Result<(), Problem> {
        self.open_on_desktop(history::report(&self.workspace()?, &run)?, |path, cause| {
            msg!("history-cannot-open-report", path = path, cause = cause)
        });
        Ok(())
    }

    /// Some desktops' opener ends only with the program that it starts, so its failure comes as news.
    pub(super) fn open_on_desktop(self: &Arc<Self>, file: PathBuf, failure: fn(&Path, String) -> Message) {
        let session = Arc::clone(self);
        self.runtime.spawn_blocking(move || {
            if let Err(error) = open::that(&file) {
                session.tell(News::Problem { problem: failure(&file, error.to_string()).into() });
            }
        });
    }
}
