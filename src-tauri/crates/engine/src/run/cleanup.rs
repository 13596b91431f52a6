//! The scenario's cleanup, and then that of each flow that it used, the latest first.

use std::sync::atomic::AtomicUsize;

use idmtest_messages::Message;

use super::scenario::{Frame, ScenarioRun};
use super::step::Done;
use crate::event::Event;
use crate::plan::Node;
use crate::result::{CleanupResult, StepResult};
use crate::yaml::Span;

/// A use of a flow, with its names as it left them.
pub(super) struct Owed {
    pub(super) frame: Frame,
    pub(super) used_at: Option<(Span, &'static str, Message)>,
}

impl<L: Sync> ScenarioRun<'_, L> {
    pub(super) fn begin_cleanup(&mut self) {
        if !std::mem::replace(&mut self.in_cleanup, true) {
            (self.phase, self.steps_taken) = (None, 0);
        }
    }

    pub(super) async fn clean_up(&mut self, nodes: &[Node]) {
        self.begin_cleanup();
        self.frame.is_tidying = true;
        for (place, node) in nodes.iter().enumerate() {
            if !self.frame.paid.contains(&place) {
                let before = self.ledger.tally;
                let status = self.cleanup_entry(node).await.result.status;
                self.note_cleanup(place, status, before);
            }
        }
    }

    pub(super) async fn clean_up_after_flows(&mut self) {
        while let Some(Owed { frame, used_at }) = self.owed.pop() {
            let Some(flow) = frame.flow.clone() else { continue };
            (self.frame, self.outermost) = (frame, used_at);
            self.clean_up(&flow.routine.cleanup).await;
        }
    }

    /// Entries are numbered as they run, whichever file they are in.
    pub(super) fn next_cleanup_index(&self) -> usize {
        self.result.cleanup.len() + self.result.skipped_cleanup.len()
    }

    pub(super) async fn cleanup_entry(&mut self, node: &Node) -> Done {
        // Steps that used up the allowance must not keep cleanup from running.
        self.computed = AtomicUsize::new(0);
        let done = self.step(self.next_cleanup_index(), node).await;
        self.keep_cleanup(done.result.clone(), node.is_check());
        done
    }

    pub(super) fn keep_cleanup(&mut self, step: StepResult, is_check: bool) {
        let is_abandoned = step.was_stopped();
        self.ledger.tally.setbacks += usize::from(is_abandoned);
        let entry = CleanupResult::of(step, is_check);
        if is_abandoned {
            self.result.stopped = true;
            self.result.skipped_cleanup.push(entry);
        } else {
            self.emit(Event::CleanupFinished { scenario: self.id.into(), entry: Box::new(entry.clone()) });
            self.result.cleanup.push(entry);
        }
    }
}
