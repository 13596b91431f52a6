//! The cleanup that ended runs still owe: listing it, doing it, and giving it up.

use idmtest_connectors::Lab;
use idmtest_engine::fixture;
use idmtest_engine::run::{Care, Repayment, Runner, Stop, Write};
use idmtest_messages::{Message, msg};
use idmtest_workspace::{JournalFile, LeftJournal, Workspace};
use serde::Serialize;
use ts_rs::TS;

use crate::footing::Footing;
use crate::profile::Profile;
use crate::{Problem, RunRequest, Workbench, systems};

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Leftover {
    pub run: String,
    pub scenario: String,
    pub writes: Vec<Write>,
    /// What idmtest cannot do by itself.
    pub by_hand: Vec<Message>,
}

/// For the start of a run.
pub(crate) fn notice(workspace: &Workspace, profile: &str) -> Option<Message> {
    let count: usize = JournalFile::left_in(workspace, profile).iter().map(|left| left.accounts.len()).sum();
    (count > 0).then(|| msg!("journal-leftovers", count = count, profile = profile))
}

fn of_runs(workspace: &Workspace, profile: &str, runs: &[String]) -> Vec<LeftJournal> {
    let mut journals = JournalFile::left_in(workspace, profile);
    journals.retain(|journal| runs.contains(&journal.file.heading.run));
    journals
}

impl Workbench {
    /// In the order in which they would be cleaned up. It contacts nothing, and leaves the keychain alone.
    pub async fn leftovers(&self, request: &RunRequest) -> Result<Vec<Leftover>, Problem> {
        let workspace = Workspace::open(&request.workspace)?;
        let settings = self.settings(&workspace, &request.profile)?;
        let profile = self.profile_of(&workspace, &request.profile, settings);
        let mut all = Vec::new();
        for LeftJournal { file, accounts } in JournalFile::left_in(&workspace, &request.profile) {
            let footing = Footing::of(&profile, request)?;
            let lab = self.connections(&workspace, &profile, &file.heading.current_folder);
            let runner = self.runner(&footing, &lab, &workspace, footing.generator(0));
            for account in accounts {
                let statement = runner.statement(&account).await;
                let (run, scenario) = (file.heading.run.clone(), account.scenario);
                all.push(Leftover { run, scenario, writes: statement.writes, by_hand: statement.by_hand });
            }
        }
        Ok(all)
    }

    /// Does what these runs owe, telling `listener` of each scenario. Whether nothing of it is left.
    /// An error means that nothing was done.
    pub async fn clean_leftovers(
        &self,
        request: &RunRequest,
        runs: &[String],
        stop: &Stop,
        mut listener: impl FnMut(&Repayment),
    ) -> Result<bool, Problem> {
        let workspace = Workspace::open(&request.workspace)?;
        let profile = self.profile_unless_stopped(&workspace, &request.profile, stop).await?;
        let footing = Footing::of(&profile, &RunRequest { is_confirmed: true, ..request.clone() })?;
        if let Some(reason) = footing.write_ban {
            return Err(msg!("protection-refused-cleanup", reason = reason).into());
        }
        let journals = of_runs(&workspace, &request.profile, runs);
        // Shared where they can be, so that a wrong password is tried once and not once a run.
        let mut labs: Vec<(&std::path::Path, Lab)> = Vec::new();
        for folder in journals.iter().map(|journal| &*journal.file.heading.current_folder) {
            if labs.iter().all(|(known, _)| *known != folder) {
                labs.push((folder, self.connections(&workspace, &profile, folder)));
            }
        }
        let runners = journals.iter().filter_map(|journal| {
            let (_, lab) = labs.iter().find(|(folder, _)| *folder == journal.file.heading.current_folder)?;
            let runner = self.runner(&footing, lab, &workspace, footing.generator(fixture::fresh_seed()));
            let care = Care { journal: Some(&journal.file), ..runner.care.clone() };
            Some((journal, Runner { care, stop: stop.clone(), ..runner }))
        });
        let runners: Vec<_> = runners.collect();
        for (journal, runner) in &runners {
            require_same_systems(journal, runner, &profile).await?;
        }
        for (journal, runner) in &runners {
            for account in journal.accounts.iter().take_while(|_| !stop.is_requested()) {
                listener(&runner.repay(account).await);
            }
        }
        futures_util::future::join_all(labs.iter().map(|(_, lab)| lab.close())).await;
        Ok(!journals.iter().any(|journal| journal.file.owes_anything()))
    }

    /// Deletes the journals of these runs, and touches nothing in the lab.
    pub fn forget_leftovers(&self, request: &RunRequest, runs: &[String]) -> Result<(), Problem> {
        let journals = of_runs(&Workspace::open(&request.workspace)?, &request.profile, runs);
        Ok(journals.into_iter().try_for_each(|journal| journal.file.forget())?)
    }
}

async fn require_same_systems(
    journal: &LeftJournal,
    runner: &Runner<'_, Lab>,
    profile: &Profile,
) -> Result<(), Problem> {
    let (heading, now) = (&journal.file.heading, profile.systems());
    for account in &journal.accounts {
        if let Some(moved) = systems::first_moved(&runner.statement(account).await, &heading.systems, &now) {
            let problem = msg!("problem-at", place = &heading.run, problem = moved);
            return Err(Problem::with_help(problem, msg!("journal-point-back")));
        }
    }
    Ok(())
}
