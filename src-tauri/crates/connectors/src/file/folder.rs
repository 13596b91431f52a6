//! The folders under `idm.test.files`, and what may be done in one.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use globset::GlobMatcher;
use idmtest_engine::step::Failure;
use idmtest_messages::{Message, msg};
use idmtest_settings::{Section, SettingsError};
use tempfile::TempPath;

use super::format::Overrides;
use super::{FileName, Format};
use crate::named::Named;
use crate::{Refusal, RefusalKind, Surroundings};

const MAX_FILE_MEGABYTES: u64 = 64;

pub struct Folders(Named<Arc<Folder>>);

impl Folders {
    pub(crate) fn new(surroundings: &Surroundings) -> Self {
        Self(Named::read(surroundings.settings.section("idm.test.files"), |name, section| {
            Folder::new(name, section, &surroundings.current_folder)
                .map(Arc::new)
                .map_err(RefusalKind::Folder.of())
        }))
    }

    pub(crate) fn check(&self, name: &str, writes: bool) -> Result<(), Refusal> {
        self.get(name)?.allows(writes)
    }

    /// Does `work` in a folder that allows it, on a thread of its own: a network share can be slow.
    pub async fn within<T: Send + 'static>(
        &self,
        name: &str,
        writes: bool,
        work: impl FnOnce(&Folder) -> Result<T, Failure> + Send + 'static,
    ) -> Result<T, Failure> {
        let folder = Arc::clone(self.get(name)?);
        let task = tokio::task::spawn_blocking(move || {
            folder.allows(writes)?;
            work(&folder)
        });
        task.await.unwrap_or_else(|_| Err(Failure::setup(msg!("step-crashed"))))
    }

    /// Lists a folder that may be read. Nothing is written, so one that may only be written is just found.
    pub(crate) async fn probe(&self, name: &str, writes: bool) -> Result<Message, Failure> {
        let look = |folder: &Folder| {
            if folder.readable {
                fs::read_dir(&folder.path)
                    .map_err(|error| folder.failed(msg!("file-cannot-list"), &error))?;
            }
            let path = folder.path.as_path();
            Ok(match (folder.readable, folder.writable) {
                (true, false) => msg!("probe-readable", path = path),
                (true, true) => msg!("probe-readable-unwritten", path = path),
                (false, _) => msg!("probe-unwritten", path = path),
            })
        };
        self.within(name, writes || !self.get(name)?.readable, look).await
    }

    /// Where it really is, however the settings spell that.
    pub fn location(&self, name: &str) -> Option<PathBuf> {
        self.get(name).ok()?.path.canonicalize().ok()
    }

    pub fn get(&self, name: &str) -> Result<&Arc<Folder>, Refusal> {
        self.0.get(name, RefusalKind::Folder, msg!("file-folder-kind"), "path")
    }
}

pub struct Folder {
    name: String,
    path: PathBuf,
    readable: bool,
    writable: bool,
    pub format: Format,
    /// Whether a written file starts with a byte order mark.
    pub(super) bom: bool,
    temp_suffix: String,
    processed_suffix: Option<String>,
    clock_skew: Duration,
    pub(super) section: Section,
}

pub enum Search {
    /// `others` counts the older matches that are also from this scenario's time.
    Found {
        path: PathBuf,
        modified: SystemTime,
        others: usize,
    },
    /// The newest match is from before the scenario.
    TooOld(String),
    Nothing,
}

impl Folder {
    fn new(name: &str, section: &Section, current_folder: &Path) -> Result<Self, SettingsError> {
        let path = current_folder.join(section.required_text("path")?);
        let access =
            section.text("access")?.map(|access| access.trim().to_lowercase().replace(['-', '_'], ""));
        let (readable, writable) = match access.as_deref() {
            None | Some("read") => (true, false),
            Some("write") => (false, true),
            Some("readwrite") => (true, true),
            Some(_) => return Err(section.invalid("access", msg!("file-wanted-access"))),
        };
        let format = Overrides::of_folder(section)?
            .over(&Format::default())
            .map_err(|_| section.invalid("quote", msg!("file-wanted-other-than-delimiter")))?;
        let temp_suffix = section.text("temp-suffix")?.unwrap_or_else(|| ".idmtest-tmp".into());
        FileName::new(&format!("name{temp_suffix}"))
            .map_err(|_| section.invalid("temp-suffix", msg!("file-wanted-suffix")))?;
        let processed_suffix = section.filled_text("processed-suffix")?;
        FileName::new(&format!("name{}", processed_suffix.as_deref().unwrap_or_default()))
            .map_err(|_| section.invalid("processed-suffix", msg!("file-wanted-suffix")))?;
        Ok(Self {
            name: name.into(),
            path,
            readable,
            writable,
            format,
            bom: section.boolean("bom")?.unwrap_or(false),
            temp_suffix,
            processed_suffix,
            clock_skew: section.duration("clock-skew")?.unwrap_or(Duration::from_secs(5)),
            section: section.clone(),
        })
    }

    fn allows(&self, writes: bool) -> Result<(), Refusal> {
        let (folder, setting) = (&self.name, |key| self.section.setting(key));
        let problem = if !self.path.is_dir() {
            msg!(
                "file-folder-missing",
                folder = folder,
                path = self.path.as_path(),
                setting = setting("path")
            )
        } else if writes && !self.writable {
            msg!("file-folder-not-writable", folder = folder, setting = setting("access"))
        } else if !writes && !self.readable {
            msg!("file-folder-not-readable", folder = folder, setting = setting("access"))
        } else {
            return Ok(());
        };
        Err(RefusalKind::Folder.because(problem))
    }

    /// Writes under a temporary name and then renames, so that a driver never sees half a file.
    pub fn create(&self, name: &FileName, bytes: &[u8]) -> Result<(), Failure> {
        let failure = |file: &str, error: io::Error| match error.kind() {
            ErrorKind::AlreadyExists => Failure::setup(msg!("file-exists", file = file, folder = &self.name)),
            _ => self.failed(msg!("file-cannot-write", file = file), &error),
        };
        let name = name.as_str();
        let temp_name = format!("{name}{}", self.temp_suffix);
        let temp_path = self.path.join(&temp_name);
        let mut file = File::create_new(&temp_path).map_err(|error| failure(&temp_name, error))?;
        let written = file.write_all(bytes).and_then(|()| file.sync_all());
        drop(file);
        // From here on the temporary file is removed, whatever fails.
        let temp = TempPath::try_from_path(temp_path).map_err(|error| failure(name, error))?;
        written
            .and_then(|()| temp.persist_noclobber(self.path.join(name)).map_err(|refused| refused.error))
            .map_err(|error| failure(name, error))
    }

    /// Deletes the file, or else what a driver has renamed it to. Gives the name that it had, if there was one.
    /// A file of such a name that was not written `since` is someone else's.
    pub fn delete(&self, name: &FileName, since: SystemTime) -> Result<Option<String>, Failure> {
        let name = name.as_str();
        let stem = name.rsplit_once('.').map(|(stem, _)| stem).filter(|stem| !stem.is_empty());
        // A driver adds its suffix, or puts it in place of the extension.
        let renamed =
            [Some(name), stem].map(|start| Some(format!("{}{}", start?, self.processed_suffix.as_ref()?)));
        let modified =
            |file: &str| self.path.join(file).symlink_metadata().and_then(|found| found.modified());
        let is_new = |file: &String| modified(file).is_ok_and(|time| time >= self.earliest(since));
        for candidate in std::iter::once(name.to_owned()).chain(renamed.into_iter().flatten().filter(is_new))
        {
            if self.remove(&candidate)? {
                return Ok(Some(candidate));
            }
        }
        Ok(None)
    }

    /// Removes what a write that began at `since` left half done. True if a file of that name is older than the write.
    pub(super) fn recover(&self, name: &FileName, since: SystemTime) -> Result<bool, Failure> {
        let is_older = |file: &str| {
            let modified = self.path.join(file).symlink_metadata().and_then(|found| found.modified());
            modified.is_ok_and(|time| time < self.earliest(since))
        };
        let temporary = format!("{}{}", name.as_str(), self.temp_suffix);
        if !is_older(&temporary) {
            self.remove(&temporary)?;
        }
        Ok(is_older(name.as_str()))
    }

    fn earliest(&self, since: SystemTime) -> SystemTime {
        since.checked_sub(self.clock_skew).unwrap_or(SystemTime::UNIX_EPOCH)
    }

    fn remove(&self, file: &str) -> Result<bool, Failure> {
        let path = self.path.join(file);
        if path.symlink_metadata().is_ok_and(|found| found.is_dir()) {
            return Err(Failure::setup(msg!("file-is-folder", file = file, folder = &self.name)));
        }
        match fs::remove_file(path) {
            Ok(()) => Ok(true),
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(false),
            Err(error) => Err(self.failed(msg!("file-cannot-delete", file = file), &error)),
        }
    }

    /// The newest regular file that matches; of two equally new, the one whose name sorts last.
    pub fn newest(&self, pattern: &GlobMatcher, since: SystemTime) -> Result<Search, Failure> {
        let unlisted = |error| self.failed(msg!("file-cannot-list"), &error);
        let earliest = self.earliest(since);
        let (mut newest, mut recent) = (None, 0);
        for entry in fs::read_dir(&self.path).map_err(unlisted)? {
            let entry = entry.map_err(unlisted)?;
            let name = entry.file_name().to_string_lossy().into_owned();
            if !pattern.is_match(&name) || name.ends_with(&self.temp_suffix) {
                continue;
            }
            match entry.path().symlink_metadata() {
                Ok(found) if found.is_file() => {
                    let modified = found.modified().map_err(unlisted)?;
                    recent += usize::from(modified >= earliest);
                    newest = newest.max(Some((modified, name, entry.path())));
                }
                // A driver may take a file away at any moment.
                Err(error) if error.kind() != ErrorKind::NotFound => return Err(unlisted(error)),
                _ => {}
            }
        }
        Ok(match newest {
            Some((modified, _, path)) if modified >= earliest => {
                Search::Found { path, modified, others: recent - 1 }
            }
            Some((_, name, _)) => Search::TooOld(name),
            None => Search::Nothing,
        })
    }

    /// The bytes of a file that [`Self::newest`] found.
    pub fn read(&self, path: &Path) -> Result<Vec<u8>, Failure> {
        let file = path.file_name().unwrap_or_default().to_string_lossy();
        let limit = MAX_FILE_MEGABYTES << 20;
        let mut bytes = Vec::new();
        File::open(path)
            .and_then(|opened| opened.take(limit + 1).read_to_end(&mut bytes))
            .map_err(|error| self.failed(msg!("file-cannot-read", file = file.clone()), &error))?;
        if bytes.len() as u64 > limit {
            return Err(Failure::setup(msg!("file-over-limit", file = file, megabytes = MAX_FILE_MEGABYTES)));
        }
        Ok(bytes)
    }

    fn failed(&self, action: Message, error: &io::Error) -> Failure {
        let (cause, setting) = (error.to_string(), self.section.setting("path"));
        let folder = &self.name;
        Failure::unreachable(msg!(
            "file-io-failed",
            action = action,
            folder = folder,
            cause = cause,
            setting = setting
        ))
    }
}
