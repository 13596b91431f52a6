//! The clock and the history of one `wait`.

use std::time::Duration;

use idmtest_messages::Message;
use tokio::time::Instant;

use super::{WaitDefaults, millis};
use crate::plan::Wait;
use crate::result::Observation;

/// Where polling starts when no `poll` is stated, and what `poll: 0s` gets so as not to flood a lab.
const QUICK_POLL: Duration = Duration::from_millis(100);
const MAX_OBSERVATIONS: usize = 50;
const MAX_OBSERVATION_CHARACTERS: usize = 300;

pub(super) struct Waiting {
    started: Instant,
    pub(super) timeout: Duration,
    poll: Duration,
    slowest_poll: Duration,
    pub(super) attempts: u32,
    pub(super) history: Vec<Observation>,
}

impl Waiting {
    pub(super) fn start(wait: Wait, defaults: WaitDefaults) -> Self {
        let slowest_poll =
            Some(wait.poll.unwrap_or(defaults.poll)).filter(|poll| !poll.is_zero()).unwrap_or(QUICK_POLL);
        Self {
            started: Instant::now(),
            timeout: wait.timeout.unwrap_or(defaults.timeout),
            poll: if wait.poll.is_some() { slowest_poll } else { QUICK_POLL.min(slowest_poll) },
            slowest_poll,
            attempts: 0,
            history: Vec::new(),
        }
    }

    pub(super) fn elapsed_millis(&self) -> u64 {
        millis(self.started.elapsed())
    }

    /// Counts a try, and keeps its masked message if that is news. Returns the message as kept.
    pub(super) fn observe(&mut self, message: Message) -> String {
        self.attempts = self.attempts.saturating_add(1);
        let mut text = message.to_string();
        if text.chars().count() > MAX_OBSERVATION_CHARACTERS {
            text = text.chars().take(MAX_OBSERVATION_CHARACTERS - 1).chain(['…']).collect();
        }
        if self.history.last().is_none_or(|last| last.message() != message) {
            // When it is full the latest still replaces the last: how a wait ended matters most.
            self.history.truncate(MAX_OBSERVATIONS - 1);
            self.history.push(Observation {
                attempt: self.attempts,
                elapsed_millis: self.elapsed_millis(),
                message: text.clone(),
                message_key: Some(message.key.into_owned()),
                message_args: message.args,
            });
        }
        text
    }

    /// The pause before the next try, which is at the deadline at the latest; `None` once that has passed.
    pub(super) fn next_pause(&mut self) -> Option<Duration> {
        let left = self.timeout.checked_sub(self.started.elapsed()).filter(|left| !left.is_zero())?;
        let pause = self.poll.min(left);
        self.poll = self.poll.saturating_add(self.poll / 2).min(self.slowest_poll);
        Some(pause)
    }
}
