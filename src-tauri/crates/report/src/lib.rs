//! Renders a stored run for people and for build servers.
//!
//! `view` words a run once, as plain texts and tables; a renderer only lays those out.

mod draft;
mod html;
mod junit;
mod logo;
pub mod view;

pub use draft::{Draft, Rest};
use idmtest_engine::result::RunRecord;
use idmtest_messages::{Locale, Message, msg};
pub use junit::junit;
pub use logo::{Logo, LogoError};
use view::{Head, Scenario, Words};

/// Every page holds this, and every JUnit file the next, so that an export can tell what it may replace.
pub const HTML_MARK: &str = r#"<meta name="generator" content="idmtest">"#;
pub const JUNIT_MARK: &str = r#"<property name="generator" value="idmtest"/>"#;

#[derive(Debug, thiserror::Error)]
pub enum ReportError {
    #[error(transparent)]
    Html(#[from] minijinja::Error),
    #[error(transparent)]
    Junit(#[from] quick_junit::SerializeError),
}

impl From<ReportError> for Message {
    fn from(error: ReportError) -> Self {
        msg!("report-not-made", cause = error.to_string())
    }
}

/// A run, and how to present it.
#[derive(Clone, Copy)]
pub struct Report<'a> {
    pub run: &'a RunRecord,
    pub locale: Locale,
    pub logo: Option<&'a Logo>,
}

impl<'a> Report<'a> {
    pub fn words(&self) -> Words {
        Words(self.locale)
    }

    pub fn head(&self) -> Head<'a> {
        self.words().head(self.run)
    }

    pub fn scenarios(&self) -> impl ExactSizeIterator<Item = Scenario<'a>> + use<'a> {
        self.words().scenarios(self.run)
    }
}

/// The run as one page that needs no other file and no network.
pub fn html(report: &Report) -> Result<String, ReportError> {
    let (page, _) = Draft::new(&report.run.info, report.locale)?.complete(report)?;
    page()
}
