//! The messages of a stored result. Each is kept in English too, for a version that cannot word its key.

use idmtest_messages::{Arg, Message, msg};

use super::{Args, Check, CleanupResult, Observation, ScenarioResult, StepResult};
use crate::evidence::HttpEvidence;

impl Check {
    /// What was expected, for any language.
    pub fn expected(&self) -> Arg {
        worded(&self.expected, self.expected_message.as_ref())
    }

    pub fn found(&self) -> Option<Arg> {
        self.found.as_ref().map(|found| worded(found, self.found_message.as_ref()))
    }
}

impl HttpEvidence {
    pub fn error(&self) -> Option<Arg> {
        self.error.as_ref().map(|error| worded(error, self.error_message.as_ref()))
    }
}

impl ScenarioResult {
    pub fn failure_detail(&self) -> Option<Message> {
        let text = self.failure_detail.as_deref()?;
        Some(restored(text, self.failure_detail_key.as_deref(), &self.failure_detail_args))
    }
}

macro_rules! message_getters {
    ($($holder:ty),*) => {$(
        impl $holder {
            pub fn message(&self) -> Message {
                restored(&self.message, self.message_key.as_deref(), &self.message_args)
            }
        }
    )*};
}
message_getters!(StepResult, CleanupResult, Observation);

fn worded(english: &str, message: Option<&Message>) -> Arg {
    message.filter(|message| message.can_be_worded()).cloned().map_or_else(|| english.into(), Arg::from)
}

fn restored(english: &str, key: Option<&str>, args: &Args) -> Message {
    let message = key.map(|key| Message { key: key.to_owned().into(), args: args.clone() });
    message.filter(Message::can_be_worded).unwrap_or_else(|| msg!("verbatim", text = english))
}
