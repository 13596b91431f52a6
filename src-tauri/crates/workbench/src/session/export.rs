//! Exporting a stored run as a PDF, one at a time, while everything else goes on.

use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};
use idmtest_messages::{Locale, Message, msg};
use idmtest_pdf::{Kind, Progress};
use idmtest_workspace::stored::StoredFolder;
use serde::Serialize;
use ts_rs::TS;

use super::{News, Session, lock};
use crate::Problem;
use crate::export::{Destination, DetailsDraft, ExportDetails, Format, Rendered};

calls! {
    ExportRequest, ExportReplies;
    reads fn export_details(run: String) -> ExportDetails;
    /// Into the run's profile.
    writes fn save_export_details(run: String, draft: DetailsDraft) -> ();
    /// Asks where to save it, tells `exportProgress`, and answers at the end; `None` if it was cancelled.
    writes fn export_pdf(run: String, kind: Kind, locale: Locale) -> Option<ExportedPdf>;
    writes fn cancel_export() -> ();
    /// The last one saved, in the desktop's reader.
    reads fn open_export() -> ();
}

#[derive(Serialize, TS)]
pub(super) struct ExportedPdf {
    name: String,
    delivery: PdfDelivery,
    warnings: Vec<Message>,
}

#[derive(Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
enum PdfDelivery {
    Saved {
        path: String,
    },
    /// In browser mode, where nothing is written.
    Download {
        base64: String,
    },
}

#[derive(Default)]
pub(super) struct Exports {
    /// An export goes on only while this is the number that it took.
    turn: u64,
    last_saved: Option<PathBuf>,
}

impl Session {
    fn export_details(&self, run: String) -> Result<ExportDetails, Problem> {
        self.workbench.export_details(&self.workspace()?, &run)
    }

    fn save_export_details(&self, run: String, draft: DetailsDraft) -> Result<(), Problem> {
        let workspace = self.workspace()?;
        let change = self.workbench.details_change(&workspace, &run, draft)?;
        self.change_lab(&change.profile, |lab| {
            lab.set_all(&change.settings, || change.store_logo(&workspace))
        })
    }

    fn export_pdf(&self, run: String, kind: Kind, locale: Locale) -> Result<Option<ExportedPdf>, Problem> {
        let (turn, format) = (self.next_export_turn(), Format::Pdf(kind));
        let folder = StoredFolder::named(&self.workspace()?, &run)?;
        let source = self.workbench.export_source(folder.path())?;
        let name = source.file_name(format);
        let destination = match self.host.is_native().then(|| self.ask_where(&name, format, folder.path())) {
            Some(None) => return Ok(None),
            asked => asked.flatten(),
        };
        destination.iter().try_for_each(Destination::check)?;

        let mut tell = |progress| {
            if lock(&self.exports).turn != turn {
                return ControlFlow::Break(());
            }
            self.tell(News::ExportProgress { progress });
            ControlFlow::Continue(())
        };
        if tell(Progress { done: 0, total: 1 }).is_break() {
            return Ok(None);
        }
        let rendered = source.render(format, Some(locale), &mut tell);

        // Held through the write, so that whoever cancels finds either no file or a whole one.
        let mut exports = lock(&self.exports);
        if exports.turn != turn {
            return Ok(None);
        }
        let Rendered { bytes, warnings } = rendered?;
        let Some(destination) = destination else {
            let delivery = PdfDelivery::Download { base64: BASE64_STANDARD.encode(bytes) };
            return Ok(Some(ExportedPdf { name, delivery, warnings }));
        };
        destination.write(&bytes)?;
        let path = exports.last_saved.insert(destination.path);
        Ok(Some(ExportedPdf {
            name: path.file_name().unwrap_or_default().to_string_lossy().into_owned(),
            delivery: PdfDelivery::Saved { path: path.to_string_lossy().into_owned() },
            warnings,
        }))
    }

    fn ask_where<'a>(&self, name: &str, format: Format, run_folder: &'a Path) -> Option<Destination<'a>> {
        let last = lock(&self.exports).last_saved.clone();
        let folder =
            last.as_deref().and_then(Path::parent).map_or_else(|| self.usual_parent(), Path::to_owned);
        let mut path = self.host.choose_pdf_file(&msg!("export-save-title"), &folder, name)?;
        // GTK adds no ending, and has then asked about replacing another file than the one that is written.
        let is_confirmed = path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("pdf"));
        if !is_confirmed {
            path.add_extension("pdf");
        }
        Some(Destination { path, format, run_folder, is_confirmed })
    }

    /// Ends the export under way, after waiting for it if it is already being written.
    pub(super) fn next_export_turn(&self) -> u64 {
        let mut exports = lock(&self.exports);
        exports.turn += 1;
        exports.turn
    }

    fn cancel_export(&self) -> Result<(), Problem> {
        self.next_export_turn();
        Ok(())
    }

    fn open_export(self: &Arc<Self>) -> Result<(), Problem> {
        let saved = lock(&self.exports).last_saved.clone().filter(|path| path.is_file());
        self.open_on_desktop(saved.ok_or_else(|| msg!("export-file-gone"))?, |path, cause| {
            msg!("export-cannot-open", path = path, cause = cause)
        });
        Ok(())
    }
}
