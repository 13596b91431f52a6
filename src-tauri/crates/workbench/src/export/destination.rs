//! Where an export goes, and what it may replace there.

use std::path::{Path, PathBuf};

use idmtest_messages::msg;
use idmtest_workspace::{atomic, folder_of, is_own_file_of_run};

use super::Format;
use crate::Problem;

/// No export is this large, so a larger file is not read to find out whose it is.
const MAX_OWN_BYTES: u64 = 1 << 30;

pub(crate) struct Destination<'a> {
    pub(crate) path: PathBuf,
    pub(crate) format: Format,
    pub(crate) run_folder: &'a Path,
    /// The user has agreed to replace whatever is there.
    pub(crate) is_confirmed: bool,
}

impl Destination<'_> {
    /// Call it before the work too, so that nobody waits for a refusal.
    pub(crate) fn check(&self) -> Result<(), Problem> {
        let path = self.path.as_path();
        let folder = folder_of(path);
        let refusal = if path.is_dir() {
            msg!("export-is-a-folder", path = path)
        } else if !folder.is_dir() {
            msg!("export-no-such-folder", path = folder)
        } else if path.file_name().is_some_and(|name| is_own_file_of_run(folder, name, self.run_folder)) {
            msg!("export-own-file-of-run", path = path)
        } else if !self.is_confirmed && path.symlink_metadata().is_ok() && !self.holds_earlier_export() {
            msg!("export-not-ours", path = path)
        } else {
            return Ok(());
        };
        Err(Problem::with_help(refusal, msg!("export-choose-another-file")))
    }

    fn holds_earlier_export(&self) -> bool {
        let is_plain = self.path.metadata().is_ok_and(|file| file.is_file() && file.len() <= MAX_OWN_BYTES);
        let Some(Ok(bytes)) = is_plain.then(|| std::fs::read(&self.path)) else { return false };
        match self.format {
            Format::Pdf(_) => idmtest_pdf::is_ours(bytes),
            Format::Html => String::from_utf8_lossy(&bytes).contains(idmtest_report::HTML_MARK),
            Format::Junit => String::from_utf8_lossy(&bytes).contains(idmtest_report::JUNIT_MARK),
        }
    }

    pub(crate) fn write(&self, bytes: &[u8]) -> Result<(), Problem> {
        self.check()?;
        let written = match self.format {
            Format::Pdf(_) => atomic::write_private(&self.path, bytes),
            // Like a run's own, which a build server reads as another user.
            Format::Html | Format::Junit => atomic::write(&self.path, |file| file.write_all(bytes)),
        };
        // Windows refuses to replace a file that a PDF reader has open.
        written.map_err(|error| match self.path.exists() {
            true => Problem::with_help(error.message(), msg!("export-close-it")),
            false => Problem::with_help(error.message(), msg!("export-choose-another-file")),
        })
    }
}
