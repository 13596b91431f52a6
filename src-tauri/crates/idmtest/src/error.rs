//! Why something did not pass.

use std::fmt;

use idmtest_messages::Message;
use idmtest_workbench::Problem;

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The lab answered otherwise than expected.
    Finding,
    /// The test could not be carried out.
    SetupProblem,
}

/// Its text has secrets masked.
#[derive(Clone, thiserror::Error)]
#[error("{text}")]
pub struct Error {
    kind: ErrorKind,
    text: String,
}

impl Error {
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    pub(crate) fn finding(text: impl ToString) -> Self {
        Self { kind: ErrorKind::Finding, text: text.to_string() }
    }

    pub(crate) fn setup(text: impl ToString) -> Self {
        Self { kind: ErrorKind::SetupProblem, text: text.to_string() }
    }
}

/// A test that returns an error prints this.
impl fmt::Debug for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{:?}: {}", self.kind, self.text)
    }
}

pub(crate) fn refusal(Problem { message, help, .. }: Problem) -> Error {
    let parts: Vec<_> = [message].iter().chain(&help).map(Message::to_string).collect();
    Error::setup(parts.join("; "))
}

/// A finding unless `condition` holds. Unlike `assert!`, it lets [`wait_until`](crate::wait_until) try again.
///
/// ```
/// use idmtest::{ErrorKind, ensure};
///
/// assert_eq!(ensure(1 > 2, "one is not more").unwrap_err().kind(), ErrorKind::Finding);
/// ```
pub fn ensure(condition: bool, otherwise: impl ToString) -> Result<()> {
    if condition { Ok(()) } else { Err(Error::finding(otherwise)) }
}
