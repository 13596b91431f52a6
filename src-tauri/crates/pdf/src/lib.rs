//! Typesets a stored run as a PDF.
//!
//! The report is a list of `blocks`, which typst sets in `batches` from the `templates`. Their `pages`
//! are joined, and get their margins and page numbers once all are counted. So nothing is
//! laid out twice, typst's memory is that of two batches, and the work can be followed and cancelled.

mod batches;
mod blocks;
mod creator;
mod fonts;
mod frames;
mod pages;
mod press;
mod tables;
mod text;
mod world;

use std::ops::ControlFlow;
use std::path::Path;
use std::thread;

pub use creator::is_ours;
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

type Listener<'a> = dyn FnMut(Progress) -> ControlFlow<()> + Send + 'a;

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
    /// The panic's text is dropped, since it may quote the run.
    Crashed,
}

impl PdfError {
    pub fn message(&self) -> Message {
        match self {
            Self::Cancelled => msg!("pdf-cancelled"),
            Self::Failed(cause) => msg!("pdf-failed", cause = cause),
            Self::Crashed => msg!("pdf-crashed"),
        }
    }
}

impl From<serde_json::Error> for PdfError {
    fn from(error: serde_json::Error) -> Self {
        Self::Failed(error.to_string())
    }
}

impl From<std::io::Error> for PdfError {
    fn from(error: std::io::Error) -> Self {
        Self::Failed(error.to_string())
    }
}

/// Blocks until it is done, or until `progress` breaks off.
pub fn typeset(report: &Report, kind: Kind, progress: &mut Listener) -> Result<Pdf, PdfError> {
    typeset_with_fonts(report, kind, None, progress)
}

/// As [`typeset`], but a character that the built-in fonts lack is sought in `fonts`, not in the system's.
pub fn typeset_with_fonts(
    report: &Report,
    kind: Kind,
    fonts: Option<&Path>,
    progress: &mut Listener,
) -> Result<Pdf, PdfError> {
    thread::scope(|scope| {
        let work = || {
            let _cache = world::CacheGuard;
            press::print(report, kind, fonts, progress)
        };
        world::worker().spawn_scoped(scope, work)?.join().unwrap_or(Err(PdfError::Crashed))
    })
}
