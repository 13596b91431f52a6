//! Carries out the cleanup that a journal holds, and finds out what became of actions that got no answer.

use std::collections::BTreeSet;
use std::sync::Arc;

use idmtest_messages::{Message, msg};
use tokio::time::Instant;

use super::cleanup::Owed;
use super::scenario::{Frame, ScenarioRun};
use super::{Runner, Write};
use crate::diagnostic::Diagnostic;
use crate::journal::{Account, Action, FrameAccount, FramePath, Kept, Note, refill_from_vars};
use crate::plan::{Need, Plan, Reach};
use crate::result::{SCRIPT, ScenarioResult};
use crate::scope::{Binding, Scope};
use crate::scripts::Position;
use crate::step::SystemKind;

/// What a scenario owes, worked out without the lab.
#[derive(Debug)]
pub struct Statement {
    pub writes: Vec<Write>,
    /// What a person must see to.
    pub by_hand: Vec<Message>,
    pub needs: BTreeSet<Need>,
    /// The kinds of system whose name is computed.
    pub computed: BTreeSet<SystemKind>,
}

#[derive(Debug)]
pub struct Repayment {
    /// It has only cleanup entries and warnings.
    pub result: ScenarioResult,
    /// The journal holds nothing more for it.
    pub is_settled: bool,
}

impl<L: Sync> Runner<'_, L> {
    pub async fn statement(&self, account: &Account) -> Statement {
        let plan = Plan::default();
        let mut run = ScenarioRun::new(self, &account.scenario, &plan);
        run.ledger.journal = None;
        let mut by_hand = run.restore(account);
        let mut reach = Reach::default();
        run.owed
            .iter()
            .flat_map(|owed| &owed.frame.flow)
            .for_each(|flow| reach.add_inner(&flow.routine.reach));
        for doubt in &account.doubts {
            match &doubt.claim {
                Some(claim) => run.bind_for(doubt, claim.capture.clone().into()),
                None => by_hand.push(unanswered(doubt)),
            }
        }
        by_hand.iter_mut().for_each(|problem| run.masker.message(problem));
        Statement { writes: run.rehearse_owed().await, by_hand, needs: reach.needs, computed: reach.computed }
    }

    pub async fn repay(&self, account: &Account) -> Repayment {
        let (plan, started) = (Plan::default(), Instant::now());
        let mut run = ScenarioRun::new(self, &account.scenario, &plan);
        let mut obstacles = run.restore(account);
        self.care.custodian.iter().for_each(|custodian| custodian.restore_guards(run.id, &account.guards));
        run.begin_cleanup();
        match run.inquire().await {
            // Not knowing whose an entry is, cleanup must leave it alone.
            Some(problem) => obstacles.push(problem),
            None => run.clean_up_after_flows().await,
        }
        obstacles.extend(run.ledger.doubts.iter().filter(|doubt| doubt.claim.is_none()).map(unanswered));
        run.ledger.is_behind |= !obstacles.is_empty();
        obstacles.into_iter().for_each(|problem| run.misstep(SCRIPT, problem, Position::START));
        let is_settled = run.settle();
        Repayment { result: run.finish(0, started), is_settled }
    }
}

fn unanswered(doubt: &Action) -> Message {
    msg!("journal-answer-by-hand", step = &doubt.step, name = doubt.name.clone().unwrap_or_default())
}

impl<L: Sync> ScenarioRun<'_, L> {
    /// Makes the account's frames the ones owed. Says why any of them cannot be.
    fn restore(&mut self, account: &Account) -> Vec<Message> {
        let ledger = &mut self.ledger;
        (ledger.is_repaying, ledger.has_debts, ledger.has_begun, ledger.has_written) =
            (true, true, true, true);
        (ledger.doubts, ledger.guards) = (account.doubts.clone(), account.guards.clone());
        self.fixture_sets = account.last_frame_number();
        let frames = account.open_frames().into_iter().rev();
        frames.filter_map(|(path, frame)| self.restore_frame(path, frame).err()).collect()
    }

    fn restore_frame(&mut self, path: &FramePath, account: &FrameAccount) -> Result<(), Message> {
        let flow = Arc::new(self.loader().owed(&account.debt)?);
        self.started = account.debt.started;
        self.learn_literals(&flow.routine.secret_literals);
        self.frame = Frame {
            scope: Scope::in_zone(self.runner.time_zone.clone()),
            flow: Some(Arc::clone(&flow)),
            path: path.clone(),
            paid: account.paid.clone(),
            ..Frame::default()
        };
        for (name, kept) in &account.values {
            let Kept { mut value, hidden, ignores_case } = kept.clone();
            refill_from_vars(&mut value, &self.runner.vars);
            self.bind(name, Binding { value, hidden, ignores_case });
        }
        // Only now, since the journal has those values already.
        self.frame.written_cleanup = flow.routine.written_cleanup.clone();
        self.owed.push(Owed { frame: std::mem::take(&mut self.frame), used_at: None });
        Ok(())
    }

    /// So that a connection which came back lets the scenario clean up after itself.
    pub(super) async fn inquire_before_cleanup(&mut self) {
        self.begin_cleanup();
        self.inquire().await;
    }

    /// Asks the lab about each claim in doubt. Gives the reason if one stays so.
    async fn inquire(&mut self) -> Option<Message> {
        let (custodian, mut obstacle) = (self.runner.care.custodian?, None);
        if self.ledger.doubts.iter().all(|doubt| doubt.claim.is_none()) {
            return None;
        }
        let (doubts, mut left) = (std::mem::take(&mut self.ledger.doubts), Vec::new());
        doubts.iter().for_each(|_| self.ledger.note(Note::Did));
        for doubt in doubts {
            let Some(claim) = doubt.claim.as_ref().filter(|_| obstacle.is_none()) else {
                left.push(doubt);
                continue;
            };
            match self.unless_stopped(custodian.inquire(self.id, claim, doubt.sent)).await {
                Some(Ok(inquiry)) => {
                    self.result.problems.extend(inquiry.warnings.into_iter().map(Diagnostic::of_file));
                    inquiry.capture.into_iter().for_each(|capture| self.bind_for(&doubt, capture.into()));
                }
                failed => {
                    let failure = failed.and_then(Result::err);
                    obstacle =
                        Some(failure.map_or_else(|| msg!("cleanup-abandoned"), |failure| failure.message));
                    left.push(doubt);
                }
            }
        }
        left.iter().for_each(|doubt| self.ledger.note(Note::Doing(doubt.clone())));
        self.ledger.doubts = left;
        self.note_guards();
        obstacle
    }

    /// Binds the action's `as`, in whichever frame it ran.
    fn bind_for(&mut self, action: &Action, binding: Binding) {
        let Some(name) = &action.name else { return };
        match self.owed.iter().position(|owed| owed.frame.path == action.frame) {
            Some(place) => {
                std::mem::swap(&mut self.frame, &mut self.owed[place].frame);
                self.bind(name, binding);
                std::mem::swap(&mut self.frame, &mut self.owed[place].frame);
            }
            None if self.frame.path == action.frame => self.bind(name, binding),
            None => {}
        }
    }
}
