//! What the chosen profile's lab is protected by, and what earlier runs still owe it.

use std::panic::{AssertUnwindSafe, catch_unwind};

use idmtest_engine::result::CleanupStatus;
use idmtest_engine::run::Repayment;
use idmtest_messages::{Message, msg};
use serde::Serialize;
use ts_rs::TS;

use super::Session;
use super::running::Running;
use crate::protection::protection_in;
use crate::{Leftover, Problem, Protection, Selection, Stop};

calls! {
    LeftoversRequest, LeftoversReplies;
    reads fn protection() -> Protection;
    /// Contacts nothing.
    reads fn leftovers() -> Vec<Leftover>;
    /// Replies when it is over. Until then it counts as a run, and `stop_run` ends it.
    writes fn clean_leftovers(runs: Vec<String>) -> Cleaning;
    writes fn forget_leftovers(runs: Vec<String>) -> ();
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(super) struct Cleaning {
    is_done: bool,
    /// Each cleanup entry that failed, and each warning.
    problems: Vec<Message>,
}

impl Session {
    fn protection(&self) -> Result<Protection, Problem> {
        Ok(protection_in(&self.workbench.settings(&self.workspace()?, &self.profile_name()?)?)?)
    }

    fn leftovers(&self) -> Result<Vec<Leftover>, Problem> {
        self.block_on(self.workbench.leftovers(&self.run_request(Selection::All)?))
    }

    fn clean_leftovers(&self, runs: Vec<String>) -> Result<Cleaning, Problem> {
        let (request, stop) = (self.run_request(Selection::All)?, Stop::default());
        self.change_if_idle(|core| core.running = Some(Running::other_work(stop.clone())))?;
        self.tell_state();
        let mut problems = Vec::new();
        let listener = |Repayment { result, .. }: &Repayment| {
            let failed = result.cleanup.iter().filter(|entry| entry.status == CleanupStatus::Failed);
            let said = failed
                .map(|entry| entry.message())
                .chain(result.problems.iter().map(|one| one.message.clone()));
            problems.extend(
                said.map(|problem| msg!("problem-at", place = &result.source_name, problem = problem)),
            );
        };
        let clean = || self.block_on(self.workbench.clean_leftovers(&request, &runs, &stop, listener));
        let outcome = catch_unwind(AssertUnwindSafe(clean));
        self.core.send_modify(|core| core.running = None);
        self.tell_state();
        Ok(Cleaning { is_done: outcome.map_err(|_| msg!("app-call-crashed"))??, problems })
    }

    fn forget_leftovers(&self, runs: Vec<String>) -> Result<(), Problem> {
        self.workbench.forget_leftovers(&self.run_request(Selection::All)?, &runs)
    }
}
