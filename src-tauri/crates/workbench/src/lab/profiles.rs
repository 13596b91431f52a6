//! Making a profile.

use std::io::Write;

use idmtest_messages::{Locale, msg};
use idmtest_workspace::{Workspace, WorkspaceError};

use super::profile_file;
use crate::Problem;

const MAX_NAME: usize = 64;

/// Writes a profile that is empty or a copy of another, and gives its path. It never replaces a file.
pub(crate) fn create_profile(
    workspace: &Workspace,
    name: &str,
    copy_of: Option<&str>,
    locale: Locale,
) -> Result<String, Problem> {
    let is_name = name.starts_with(char::is_alphanumeric)
        && name.chars().count() <= MAX_NAME
        && name.chars().all(|character| character.is_alphanumeric() || "-_".contains(character));
    if !is_name {
        return Err(msg!("lab-bad-profile-name", most = MAX_NAME).into());
    }
    if name == "test" {
        return Err(msg!("profile-named-test").into());
    }
    // Names that differ in letter case are one file on Windows and macOS.
    if let Some(known) = workspace.profiles().iter().find(|known| known.to_lowercase() == name.to_lowercase())
    {
        return Err(msg!("lab-profile-exists", name = known).into());
    }
    let content = match copy_of {
        Some(other) => {
            workspace.settings_files(other)?;
            let path = workspace.resolve(&profile_file(other))?;
            std::fs::read(&path).map_err(|source| WorkspaceError::Read { path, source })?
        }
        None => format!("# {}\n", msg!("new-profile-comment", name = name).render(locale)).into_bytes(),
    };
    let file = profile_file(name);
    let path = workspace.resolve(&file)?;
    std::fs::create_dir_all(workspace.root().join("config"))
        .and_then(|()| std::fs::File::create_new(&path)?.write_all(&content))
        .map_err(|source| WorkspaceError::Write { path, source })?;
    Ok(file)
}
