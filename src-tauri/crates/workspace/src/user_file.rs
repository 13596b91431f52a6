//! Small JSON files in `~/.idmtest` that the app can do without.

use std::path::Path;

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::{WorkspaceError, atomic};

/// A missing or damaged file reads as empty.
pub(crate) fn read<T: DeserializeOwned + Default>(folder: &Path, name: &str) -> T {
    let text = idmtest_engine::text::read_file(&folder.join(name)).ok();
    text.and_then(|text| serde_json::from_str(&text).ok()).unwrap_or_default()
}

pub(crate) fn write(folder: &Path, name: &str, value: &impl Serialize) -> Result<(), WorkspaceError> {
    std::fs::create_dir_all(folder).map_err(WorkspaceError::writing(folder))?;
    atomic::write_json(&folder.join(name), value)
}
