//! From a stored run to a file that can be sent: a PDF, a page or JUnit XML.

mod destination;
mod details;

use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

pub(crate) use destination::Destination;
pub(crate) use details::{DetailsDraft, ExportDetails};
use idmtest_engine::result::RunRecord;
use idmtest_messages::{Locale, Message};
use idmtest_pdf::{Kind, Progress};
use idmtest_report::{Logo, Report};
use idmtest_workspace::stored::StoredFolder;

use crate::report_details::Letterhead;
use crate::{Problem, Workbench};

/// Breaking off cancels the export.
pub type OnProgress<'a> = &'a mut (dyn FnMut(Progress) -> ControlFlow<()> + Send);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Pdf(Kind),
    Html,
    Junit,
}

pub struct ExportRequest {
    pub folder: PathBuf,
    pub format: Format,
    /// The run's own if `None`.
    pub locale: Option<Locale>,
    /// A file in the run's folder if `None`.
    pub out: Option<PathBuf>,
}

pub struct Exported {
    pub path: PathBuf,
    pub warnings: Vec<Message>,
}

/// A stored run under the details that apply to it now.
pub(crate) struct Source {
    run: RunRecord,
    logo: Option<Logo>,
    warnings: Vec<Message>,
}

pub(crate) struct Rendered {
    pub(crate) bytes: Vec<u8>,
    pub(crate) warnings: Vec<Message>,
}

impl Workbench {
    /// Replaces only a file of the same format that idmtest made.
    pub fn export(&self, request: &ExportRequest, progress: OnProgress) -> Result<Exported, Problem> {
        let ExportRequest { folder, format, locale, out } = request;
        let source = self.export_source(folder)?;
        let path = out.clone().unwrap_or_else(|| folder.join(source.file_name(*format)));
        let destination = Destination { path, format: *format, run_folder: folder, is_confirmed: false };
        destination.check()?;
        let Rendered { bytes, warnings } = source.render(*format, *locale, progress)?;
        destination.write(&bytes)?;
        Ok(Exported { path: destination.path, warnings })
    }

    pub(crate) fn export_source(&self, folder: &Path) -> Result<Source, Problem> {
        let mut run = self.stored_run(folder)?;
        let workspace = StoredFolder::at(folder)?.workspace();
        let Letterhead { details, logo, warnings } =
            self.letterhead_now(workspace.as_ref(), folder, &run.info);
        run.info.details = details;
        Ok(Source { run, logo, warnings })
    }
}

impl Source {
    pub(crate) fn file_name(&self, format: Format) -> String {
        let ending = match format {
            Format::Pdf(Kind::Summary) => "summary.pdf",
            Format::Pdf(Kind::Detailed) => "detailed.pdf",
            Format::Html => "report.html",
            Format::Junit => "junit.xml",
        };
        format!("{}-{ending}", self.run.id)
    }

    pub(crate) fn render(
        self,
        format: Format,
        locale: Option<Locale>,
        progress: OnProgress,
    ) -> Result<Rendered, Problem> {
        let Self { run, logo, mut warnings } = self;
        let report = Report { run: &run, locale: locale.unwrap_or(run.info.locale), logo: logo.as_ref() };
        let bytes = match format {
            Format::Pdf(kind) => {
                let pdf = idmtest_pdf::typeset(&report, kind, progress).map_err(|error| error.message())?;
                warnings.extend(pdf.warnings);
                pdf.bytes
            }
            Format::Html => idmtest_report::html(&report).map_err(Message::from)?.into_bytes(),
            Format::Junit => idmtest_report::junit(&report).map_err(Message::from)?.into_bytes(),
        };
        Ok(Rendered { bytes, warnings })
    }
}
