//! File names and patterns that cannot leave their folder.

use globset::{GlobBuilder, GlobMatcher};
use idmtest_engine::step::Field;
use idmtest_messages::{Message, msg};

const WILDCARDS: [char; 6] = ['*', '?', '[', ']', '{', '}'];

/// A name with no path and no wildcard in it.
#[derive(Clone, Debug, Default)]
pub struct FileName(String);

impl FileName {
    pub fn new(name: &str) -> Result<Self, Message> {
        check_bare(name)?;
        if name.contains(WILDCARDS) {
            return Err(msg!("file-name-has-wildcard", name = name));
        }
        Ok(Self(name.to_owned()))
    }

    pub(super) fn read(field: &Field<'_>) -> Self {
        Self::new(&field.filled_text()).map_err(|problem| field.reject(problem)).unwrap_or_default()
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

pub(super) fn read_pattern(field: &Field<'_>) -> Option<GlobMatcher> {
    let pattern = field.filled_text();
    let glob = check_bare(&pattern).and_then(|()| {
        let glob = GlobBuilder::new(&pattern).empty_alternates(true).case_insensitive(cfg!(windows)).build();
        glob.map_err(|error| msg!("file-bad-pattern", name = &pattern, cause = error.kind().to_string()))
    });
    glob.map(|glob| glob.compile_matcher()).map_err(|problem| field.reject(problem)).ok()
}

fn check_bare(name: &str) -> Result<(), Message> {
    if name.contains(['/', '\\', ':']) || matches!(name, "" | "." | "..") {
        Err(msg!("file-name-has-path", name = name))
    } else if name.contains(char::is_control) || name.trim() != name {
        Err(msg!("file-name-has-blanks"))
    } else if cfg!(windows) && is_reserved_by_windows(name) {
        Err(msg!("file-name-reserved", name = name))
    } else {
        Ok(())
    }
}

/// Windows drops a final dot, and takes names such as `nul.csv` for devices.
fn is_reserved_by_windows(name: &str) -> bool {
    let stem = name.split('.').next().unwrap_or(name).trim_end().to_ascii_uppercase();
    let is_port =
        matches!(stem.as_bytes(), [b'C', b'O', b'M', b'1'..=b'9'] | [b'L', b'P', b'T', b'1'..=b'9']);
    name.ends_with('.') || is_port || matches!(stem.as_str(), "CON" | "PRN" | "AUX" | "NUL")
}
