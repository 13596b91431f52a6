//! The clock and the history of one `wait`.

use std::time::Duration;

use idmtest_messages::{Message, msg};
use tokio::time::Instant;

use super::{WaitDefaults, millis};
use crate::plan::Wait;
use crate::result::Observation;

/// Where polling starts when no `poll` is stated, and what `poll: 0s` gets so as not to flood a lab.
pub(super) const QUICK_POLL: Duration = Duration::from_millis(100);
const MAX_OBSERVATIONS: usize = 50;
const MAX_OBSERVATION_CHARACTERS: usize = 300;
/// More ticks than this would run together on a timeline.
const MAX_TIMES: usize = 256;

/// The `wait` of a loop, which the checks inside it share.
#[derive(Clone)]
pub(super) struct SharedWait {
    pub(super) wait: Wait,
    pub(super) started: Instant,
    pub(super) deadline: Instant,
}

pub(super) struct Waiting {
    stated_poll: Option<Duration>,
    pub(super) stated_attempts: Option<u32>,
    /// The step type's own limit, which a stated one replaces.
    default_attempts: Option<u32>,
    started: Instant,
    ended: Option<Instant>,
    pub(super) timeout: Duration,
    poll: Duration,
    slowest_poll: Duration,
    pub(super) attempts: u32,
    /// The tries that count towards `wait.attempts`, and whether the latest was one.
    counted: u32,
    pub(super) latest_counts: bool,
    pub(super) history: Vec<Observation>,
    /// When every `stride`th try ended, starting with the first.
    times: Vec<u64>,
    stride: u32,
    last_time: Option<u64>,
}

impl Waiting {
    pub(super) fn start(
        wait: &Wait,
        default_attempts: Option<u32>,
        defaults: WaitDefaults,
        started: Instant,
    ) -> Self {
        let slowest_poll =
            Some(wait.poll.unwrap_or(defaults.poll)).filter(|poll| !poll.is_zero()).unwrap_or(QUICK_POLL);
        Self {
            stated_poll: wait.poll,
            stated_attempts: wait.attempts,
            default_attempts,
            started,
            ended: None,
            timeout: wait.timeout.unwrap_or(defaults.timeout),
            poll: if wait.poll.is_some() { slowest_poll } else { QUICK_POLL.min(slowest_poll) },
            slowest_poll,
            attempts: 0,
            counted: 0,
            latest_counts: true,
            history: Vec::new(),
            times: Vec::new(),
            stride: 1,
            last_time: None,
        }
    }

    pub(super) fn elapsed_millis(&self) -> u64 {
        millis(self.ended.unwrap_or_else(Instant::now) - self.started)
    }

    pub(super) fn end_by(&mut self, deadline: Instant) {
        self.timeout = self.timeout.min(deadline.saturating_duration_since(self.started));
    }

    pub(super) fn is_over(&self) -> bool {
        self.started.elapsed() > self.timeout
    }

    /// Stops its clock, so that a `hold` is not taken for time that the lab needed.
    pub(super) fn end(&mut self) {
        self.ended = Some(Instant::now());
    }

    /// Counts a try, and keeps its masked message if that is news. Returns the message as kept.
    pub(super) fn observe(&mut self, message: Message) -> String {
        let elapsed_millis = self.elapsed_millis();
        self.note_time(elapsed_millis);
        self.attempts = self.attempts.saturating_add(1);
        self.counted = self.counted.saturating_add(self.latest_counts.into());
        let mut text = message.to_string();
        if text.chars().count() > MAX_OBSERVATION_CHARACTERS {
            text = text.chars().take(MAX_OBSERVATION_CHARACTERS - 1).chain(['…']).collect();
        }
        if self.history.last().is_none_or(|last| last.message() != message) {
            // When it is full the latest still replaces the last: how a wait ended matters most.
            self.history.truncate(MAX_OBSERVATIONS - 1);
            self.history.push(Observation {
                attempt: self.attempts,
                elapsed_millis,
                message: text.clone(),
                message_key: Some(message.key.into_owned()),
                message_args: message.args,
            });
        }
        text
    }

    fn note_time(&mut self, elapsed_millis: u64) {
        if self.times.len() == MAX_TIMES {
            self.times = self.times.iter().copied().step_by(2).collect();
            self.stride = self.stride.saturating_mul(2);
        }
        self.last_time = Some(elapsed_millis);
        if self.attempts.is_multiple_of(self.stride) {
            self.times.extend(self.last_time.take());
        }
    }

    /// When the tries ended: all of them, or an even sample and the last.
    pub(super) fn attempt_millis(&self) -> Vec<u64> {
        self.times.iter().copied().chain(self.last_time).collect()
    }

    /// The pause before the next try, which is at the deadline at the latest; `None` once that has passed,
    /// or the tries are used up.
    pub(super) fn next_pause(&mut self) -> Option<Duration> {
        let left = self.timeout.checked_sub(self.started.elapsed()).filter(|left| !left.is_zero())?;
        let mut pause = self.poll.min(left);
        let Self { stated_poll: poll, stated_attempts: attempts, default_attempts, .. } = *self;
        if let Some(limit) = attempts.or(default_attempts).filter(|_| self.latest_counts) {
            let share = left.checked_div(limit.saturating_sub(self.counted))?;
            pause = match (poll, attempts) {
                (Some(_), Some(_)) => pause,
                (Some(_), None) => pause.max(share),
                (None, _) => share,
            };
        }
        self.poll = self.poll.saturating_add(self.poll / 2).min(self.slowest_poll);
        Some(pause)
    }

    /// Words the end of a wait, which may surprise if the step's own limit cut its tries short.
    pub(super) fn expired(&self, mut problem: Message) -> Message {
        if self.stated_attempts.is_none() && self.default_attempts == Some(self.counted) {
            problem = msg!("wait-few-attempts", problem = problem, attempts = self.counted);
        }
        msg!("wait-expired", problem = problem)
    }
}
