//! `hold`: a check that has passed must go on passing.

use std::time::Duration;

use idmtest_messages::msg;
use tokio::time::Instant;

use super::millis;
use super::scenario::ScenarioRun;
use super::step::Trace;
use super::wait::QUICK_POLL;
use crate::event::Event;
use crate::result::duration;
use crate::step::{Failure, Prepared, StepKind, Success};

const LOOKS: u32 = 30;

impl<L: Sync> ScenarioRun<'_, L> {
    /// The last look starts once the time is up. A system that does not answer ends it, since what happened
    /// meanwhile is then unknown. `None` if the run was stopped first.
    pub(super) async fn hold(
        &mut self,
        index: usize,
        hold: Duration,
        step: &dyn Prepared<L>,
        trace: &mut Trace,
    ) -> Option<Result<Success, Failure>> {
        // Only a step that passes tells how long its change took to arrive.
        let (arrival, started) = (trace.waiting.take(), Instant::now());
        let pause = (hold / LOOKS).min(self.runner.waits.poll).max(QUICK_POLL);
        let (time, mut looks) = (duration(millis(hold)), 1_u32);
        loop {
            let seen = msg!("hold-so-far", time = time.clone());
            self.emit(Event::StepWaiting {
                scenario: self.id.into(),
                index,
                attempt: looks,
                elapsed_millis: millis(started.elapsed()),
                timeout_millis: millis(hold),
                message: seen.to_string(),
                seen: Some(seen),
            });
            self.unless_stopped(tokio::time::sleep(pause.min(hold.saturating_sub(started.elapsed()))))
                .await?;
            let held = started.elapsed();
            looks = looks.saturating_add(1);
            match self.attempt(StepKind::Assertion, step, trace).await? {
                Ok(success) if held >= hold => {
                    trace.waiting = arrival;
                    let message = msg!("hold-kept", outcome = success.message, time = time, looks = looks);
                    return Some(Ok(Success { message, ..success }));
                }
                Ok(_) => {}
                Err(failure) => {
                    let held = duration(millis(held));
                    let message = msg!("hold-broken", problem = failure.message, held = held, time = time);
                    return Some(Err(Failure { message, ..failure }));
                }
            }
        }
    }
}
