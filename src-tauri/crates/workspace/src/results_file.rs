//! `results.json` while it grows. It has another name until it is whole.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use idmtest_engine::result::ScenarioResult;

use crate::WorkspaceError;

pub struct ResultsFile {
    path: PathBuf,
    file: BufWriter<File>,
    count: usize,
}

impl ResultsFile {
    pub(crate) fn create(path: PathBuf) -> Result<Self, WorkspaceError> {
        let file = File::create(&path).map_err(WorkspaceError::writing(&path))?;
        Ok(Self { path, file: BufWriter::with_capacity(1 << 16, file), count: 0 })
    }

    pub fn push(&mut self, result: &ScenarioResult) -> Result<(), WorkspaceError> {
        self.write(result).map_err(WorkspaceError::writing(&self.path))
    }

    fn write(&mut self, result: &ScenarioResult) -> io::Result<()> {
        // As a list of one, so that it is indented as an item.
        let mut list = Vec::with_capacity(1 << 13);
        serde_json::to_writer_pretty(&mut list, &[result])?;
        let item = list.strip_prefix(b"[").and_then(|rest| rest.strip_suffix(b"\n]")).unwrap_or_default();
        self.file.write_all(if self.count == 0 { b"[" } else { b"," })?;
        self.count += 1;
        self.file.write_all(item)
    }

    /// Adds those of `all` that it lacks, and gives its path.
    pub(crate) fn close(mut self, all: &[ScenarioResult]) -> Result<PathBuf, WorkspaceError> {
        all.iter().skip(self.count).try_for_each(|result| self.push(result))?;
        let end: &[u8] = if self.count == 0 { b"[]\n" } else { b"\n]\n" };
        self.file
            .write_all(end)
            .and_then(|()| self.file.flush())
            .map_err(WorkspaceError::writing(&self.path))?;
        Ok(self.path)
    }
}
