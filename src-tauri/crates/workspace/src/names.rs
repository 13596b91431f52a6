//! Names for new files and folders. A workspace travels between systems, so the strictest rules apply on all.

use std::path::Path;

use idmtest_engine::load::{is_neotl, is_program};
use idmtest_engine::text::printable;
use idmtest_messages::{Message, msg};

use crate::paths::holds_secrets;

/// File systems take 255; the rest is room for an extension or a number.
const MAX_BYTES: usize = 200;

#[derive(Debug, thiserror::Error)]
#[error("{}", self.message())]
pub enum NameError {
    Empty,
    TooLong,
    Forbidden(char),
    Hidden,
    BadEnding,
    Reserved(String),
    LikeSecrets,
}

impl NameError {
    pub fn message(&self) -> Message {
        match self {
            Self::Empty => msg!("tree-name-empty"),
            Self::TooLong => msg!("tree-name-too-long"),
            Self::Forbidden(sign) => msg!("tree-name-forbidden", sign = printable(&sign.to_string())),
            Self::Hidden => msg!("tree-name-hidden"),
            Self::BadEnding => msg!("tree-name-ending"),
            Self::Reserved(name) => msg!("tree-name-reserved", name = name),
            Self::LikeSecrets => msg!("tree-name-secrets"),
        }
    }
}

/// The name without the blanks around it, if every system can hold it.
pub(crate) fn portable(typed: &str) -> Result<&str, NameError> {
    let name = typed.trim();
    let first_word = name.split('.').next().unwrap_or(name).trim_end();
    if name.is_empty() {
        Err(NameError::Empty)
    } else if name.len() > MAX_BYTES {
        Err(NameError::TooLong)
    } else if let Some(sign) = name.chars().find(|sign| sign.is_control() || r#"/\:*?"<>|"#.contains(*sign)) {
        Err(NameError::Forbidden(sign))
    } else if name.starts_with('.') {
        Err(NameError::Hidden)
    } else if name.ends_with('.') {
        Err(NameError::BadEnding)
    } else if is_device(first_word) {
        Err(NameError::Reserved(first_word.to_owned()))
    } else if holds_secrets(name) {
        Err(NameError::LikeSecrets)
    } else {
        Ok(name)
    }
}

/// Windows takes these for devices, whatever extension follows.
fn is_device(word: &str) -> bool {
    let word = word.to_uppercase();
    let number = word.strip_prefix("COM").or_else(|| word.strip_prefix("LPT"));
    ["CON", "PRN", "AUX", "NUL", "CONIN$", "CONOUT$"].contains(&word.as_str())
        || number.is_some_and(|digit| digit.chars().count() == 1 && "0123456789¹²³".contains(digit))
}

pub(crate) fn is_yaml(path: &Path) -> bool {
    path.extension()
        .is_some_and(|found| ["yaml", "yml"].iter().any(|known| found.eq_ignore_ascii_case(known)))
}

pub(crate) fn is_scenario(path: &Path) -> bool {
    let name = path.to_string_lossy();
    is_yaml(path) || is_program(&name) || is_neotl(&name)
}

/// Adds `.yaml` to a name that lacks it, since only such files are scenarios.
pub(crate) fn of_scenario(typed: &str) -> Result<String, NameError> {
    let name = portable(typed)?;
    Ok(if is_scenario(Path::new(name)) { name.to_owned() } else { format!("{name}.yaml") })
}

/// Puts `suffix` before the extension.
pub(crate) fn with_suffix(name: &str, suffix: &str) -> String {
    match name.rsplit_once('.') {
        Some((stem, extension)) => format!("{stem}{suffix}.{extension}"),
        None => format!("{name}{suffix}"),
    }
}

/// What `folder` holds under `name` in any letter case, which Windows and macOS would take for the same name.
pub(crate) fn namesakes(folder: &Path, name: &str) -> Vec<String> {
    let wanted = name.to_lowercase();
    let entries = std::fs::read_dir(folder).into_iter().flatten().flatten();
    let names = entries.map(|entry| entry.file_name().to_string_lossy().into_owned());
    names.filter(|found| found.to_lowercase() == wanted).collect()
}
