//! The picture at the head of a report.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use idmtest_messages::{Message, msg};

/// Every run keeps a copy, and its page another.
const MAX_MEGABYTES: u64 = 2;

/// Each extension with its media type.
const FORMATS: [(&str, &str); 4] =
    [("png", "image/png"), ("jpg", "image/jpeg"), ("jpeg", "image/jpeg"), ("svg", "image/svg+xml")];

#[derive(Clone, Debug)]
pub struct Logo {
    pub bytes: Vec<u8>,
    format: (&'static str, &'static str),
}

#[derive(Debug, thiserror::Error)]
#[error("{}", self.message())]
pub enum LogoError {
    Unreadable(#[from] std::io::Error),
    OtherFormat,
    TooLarge,
}

impl LogoError {
    pub fn message(&self) -> Message {
        match self {
            Self::Unreadable(cause) => msg!("unreadable-file", cause = cause.to_string()),
            Self::OtherFormat => msg!("report-logo-format"),
            Self::TooLarge => msg!("file-too-large", megabytes = MAX_MEGABYTES),
        }
    }
}

impl Logo {
    pub fn read(path: &Path) -> Result<Self, LogoError> {
        let mut logo = Self::new(path, Vec::new())?;
        File::open(path)?.take((MAX_MEGABYTES << 20) + 1).read_to_end(&mut logo.bytes)?;
        Self::new(path, logo.bytes)
    }

    /// `name` tells its format.
    pub fn new(name: &Path, bytes: Vec<u8>) -> Result<Self, LogoError> {
        let extension = name.extension().unwrap_or_default();
        let format = FORMATS.into_iter().find(|(known, _)| extension.eq_ignore_ascii_case(known));
        let format = format.ok_or(LogoError::OtherFormat)?;
        if bytes.len() as u64 > MAX_MEGABYTES << 20 {
            return Err(LogoError::TooLarge);
        }
        Ok(Self { bytes, format })
    }

    /// For its copy in a run's folder.
    pub fn file_name(&self) -> String {
        format!("logo.{}", self.format.0)
    }

    pub fn data_uri(&self) -> String {
        format!("data:{};base64,{}", self.format.1, BASE64_STANDARD.encode(&self.bytes))
    }
}
