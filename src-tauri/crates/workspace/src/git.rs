//! The little that is asked of Git, which need not be installed.

use std::path::Path;
use std::process::{Command, Stdio};

fn succeeds(folder: &Path, arguments: &[&str]) -> bool {
    let mut git = Command::new("git");
    // A repository's own settings can name a program for Git to run.
    git.args(["-c", "core.fsmonitor=false", "--literal-pathspecs"]).args(arguments);
    #[cfg(windows)]
    {
        const CREATE_NO_WINDOW: u32 = 0x0800_0000;
        std::os::windows::process::CommandExt::creation_flags(&mut git, CREATE_NO_WINDOW);
    }
    git.current_dir(folder).stdin(Stdio::null()).output().is_ok_and(|output| output.status.success())
}

pub fn is_installed() -> bool {
    succeeds(Path::new("."), &["--version"])
}

/// Makes `folder` a repository, and tells whether that worked.
pub fn init(folder: &Path) -> bool {
    succeeds(folder, &["init"])
}

/// Whether `file`, relative to `folder`, is in a repository's index.
pub fn tracks(folder: &Path, file: &str) -> bool {
    folder.ancestors().any(|above| above.join(".git").exists())
        && succeeds(folder, &["ls-files", "--error-unmatch", "--", file])
}
