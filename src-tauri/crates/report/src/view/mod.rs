//! A run in the reader's language, with nothing left to decide but the layout.
//!
//! A scenario is worded on its own, so that a large run is never held in memory twice.

mod evidence;
mod head;
mod likeness;
mod requirements;
mod scenario;
mod step;
mod text;
mod waits;

pub use evidence::Section;
pub use head::{Fact, Head, Share};
use idmtest_engine::result::Status;
use idmtest_messages::{Locale, Message};
pub use requirements::{Matrix, MatrixLink, MatrixRow};
pub(crate) use scenario::Claims;
pub use scenario::{Problem, Scenario};
use serde::Serialize;
pub use step::{Comparison, Step};
pub use text::{Part, Prose, Text};
pub use waits::{Arrival, Mark, Timeline};

/// Picks a colour and an icon.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Tone {
    Passed,
    Finding,
    Setup,
    Stopped,
    Neutral,
}

impl From<Status> for Tone {
    fn from(status: Status) -> Self {
        match status {
            Status::Passed | Status::PassedManual => Self::Passed,
            Status::NotApplicable | Status::Skipped => Self::Neutral,
            Status::Finding => Self::Finding,
            Status::SetupProblem => Self::Setup,
            Status::Stopped => Self::Stopped,
        }
    }
}

#[derive(Clone, Copy)]
pub struct Words(pub Locale);

impl Words {
    pub fn say(self, message: Message) -> Text<'static> {
        message.render(self.0).into()
    }
}
