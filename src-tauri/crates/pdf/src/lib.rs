//! Typesets a stored run as a PDF.

use std::ops::ControlFlow;

use idmtest_messages::{Message, msg};
use idmtest_report::Report;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "PdfKind")]
pub enum Kind {
    Summary,
    Detailed,
}

/// How much of the work is done, in units of about equal length.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "PdfProgress")]
pub struct Progress {
    pub done: usize,
    pub total: usize,
}

pub struct Pdf {
    pub bytes: Vec<u8>,
    pub pages: usize,
    /// Characters that no font has, or a logo that could not be drawn.
    pub warnings: Vec<Message>,
}

#[derive(Debug, thiserror::Error)]
#[error("{}", self.message())]
pub enum PdfError {
    Cancelled,
    Failed(String),
}

impl PdfError {
    pub fn message(&self) -> Message {
        match self {
            Self::Cancelled => msg!("report-not-made", cause = "cancelled"),
            Self::Failed(cause) => msg!("report-not-made", cause = cause),
        }
    }
}

/// Blocks until it is done, or until `progress` breaks off.
pub fn typeset(
    _report: &Report,
    _kind: Kind,
    _progress: &mut (dyn FnMut(Progress) -> ControlFlow<()> + Send),
) -> Result<Pdf, PdfError> {
    Err(PdfError::Failed(String::new()))
}

/// Whether the PDF's creator is idmtest, so that it may be replaced.
pub fn is_ours(_pdf: Vec<u8>) -> bool {
    false
}
