//! Which waited-for changes took markedly longer to arrive.
//!
//! Polling only tells that a change arrived between the last miss and the hit. So the hit before is set against
//! the last miss after: what is slower by that measure is slower wherever the polls happened to fall.

use idmtest_engine::load::grammar::construct;
use idmtest_engine::result::{StepResult, duration, step_label};
use idmtest_messages::{Message, msg};
use serde::Serialize;
use ts_rs::TS;

use super::pairing::Pairs;

const LEAST_PERCENT: u64 = 50;
const LEAST_SECONDS: u64 = 2;

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct SlowerStep {
    /// In the later run, from 0.
    pub index: usize,
    #[serde(rename = "type")]
    pub step_type: String,
    pub description: Option<String>,
    pub before_millis: u64,
    pub after_millis: u64,
}

impl SlowerStep {
    pub(super) fn describe(&self) -> Message {
        msg!(
            "compare-slower-step",
            step = step_label(self.index, &self.step_type, self.description.as_deref()),
            before = duration(self.before_millis),
            after = duration(self.after_millis)
        )
    }
}

pub(super) fn rule() -> Message {
    msg!("compare-slower-means", percent = LEAST_PERCENT, seconds = LEAST_SECONDS)
}

pub(super) fn steps(Pairs { steps: [before, after], places, .. }: &Pairs) -> Vec<SlowerStep> {
    let (old_leads, new_leads) = (head_starts(before), head_starts(after));
    let slower = places.iter().filter_map(|(&old, &new)| {
        let step = after[new];
        let (before_millis, after_millis) = (before[old].arrival_millis()?, step.arrival_millis()?);
        // Time that an earlier check no longer spends is not time that the lab has added.
        let allowed = before_millis.saturating_add(old_leads[old].saturating_sub(new_leads[new]));
        let margin = (allowed.saturating_mul(LEAST_PERCENT) / 100).max(LEAST_SECONDS * 1000);
        (last_miss_millis(step) >= allowed.saturating_add(margin)).then(|| {
            (
                new,
                SlowerStep {
                    index: step.index,
                    step_type: step.step_type.clone(),
                    description: step.description.clone(),
                    before_millis,
                    after_millis,
                },
            )
        })
    });
    let mut slower: Vec<_> = slower.collect();
    slower.sort_by_key(|(place, _)| *place);
    slower.into_iter().map(|(_, step)| step).collect()
}

/// For each step, how long the lab had already been waited for since the scenario last acted on it.
fn head_starts(steps: &[&StepResult]) -> Vec<u64> {
    let mut waited = 0_u64;
    let head_start = |step: &&StepResult| {
        let acts = construct(&step.step_type).is_none() && !step.step_type.ends_with(".verify");
        let next = if acts { 0 } else { waited.saturating_add(step.waited_millis.unwrap_or(0)) };
        std::mem::replace(&mut waited, next)
    };
    steps.iter().map(head_start).collect()
}

/// When a step that passed was last seen not to; 0 if it passed at once.
fn last_miss_millis(step: &StepResult) -> u64 {
    if let [.., miss, _hit] = step.attempt_millis[..] {
        return miss;
    }
    // The Java tool times only the tries that saw something new, but it polls evenly.
    let attempts = step.attempts.unwrap_or(0);
    let Some(pauses) = attempts.checked_sub(1).filter(|pauses| *pauses > 0) else { return 0 };
    let known = step.wait_history.iter().rfind(|seen| seen.attempt < attempts);
    let (timed, since) = known.map_or((1, 0), |seen| (seen.attempt.max(1), seen.elapsed_millis));
    let hit = step.waited_millis.unwrap_or(0);
    hit - hit.saturating_sub(since) / u64::from(pauses + 1 - timed)
}
