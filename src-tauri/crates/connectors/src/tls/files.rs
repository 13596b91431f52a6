//! A certificate or key file that a setting names.

use std::fs::File;
use std::io::{ErrorKind, Read};
use std::path::{Path, PathBuf};

use idmtest_messages::{Message, msg};
use idmtest_settings::{Section, SettingsError};

const MAX_MEGABYTES: u64 = 4;

pub(super) struct NamedFile {
    pub(super) bytes: Vec<u8>,
    path: PathBuf,
    setting: Message,
}

impl NamedFile {
    /// A relative path starts at the workspace, and may have been written on Windows.
    pub(super) fn read(
        section: &Section,
        key: &str,
        workspace: &Path,
    ) -> Result<Option<Self>, SettingsError> {
        let Some(written) = section.filled_text(key)? else { return Ok(None) };
        let written = written.trim();
        let relative = Path::new(written).is_relative().then(|| written.replace('\\', "/"));
        let path = workspace.join(relative.as_deref().unwrap_or(written));
        let mut file = Self { bytes: Vec::new(), path, setting: section.setting(key) };
        // Opening a pipe would wait for ever.
        if file.path.exists() && !file.path.is_file() {
            return Err(file.fault(msg!("tls-file-not-a-file")));
        }
        let limit = MAX_MEGABYTES << 20;
        match File::open(&file.path).and_then(|opened| opened.take(limit + 1).read_to_end(&mut file.bytes)) {
            Ok(size) if size as u64 <= limit => Ok(Some(file)),
            Ok(_) => Err(file.fault(msg!("tls-file-too-large", megabytes = MAX_MEGABYTES))),
            Err(error) if error.kind() == ErrorKind::NotFound => Err(file.fault(msg!("tls-file-missing"))),
            Err(error) => Err(file.fault(msg!("tls-file-unreadable", cause = error.to_string()))),
        }
    }

    /// `problem` completes "the file …".
    pub(super) fn fault(&self, problem: Message) -> SettingsError {
        let setting = self.setting.clone();
        SettingsError(msg!("tls-file", path = self.path.as_path(), setting = setting, problem = problem))
    }
}
