//! The command line as a user meets it: output, exit codes, and the files that it leaves.
#![cfg(test)]

mod approval;
mod choosing;
mod compare;
mod demo;
mod docs;
mod doctor;
mod editors;
mod golden;
mod init;
mod junit;
#[cfg(target_os = "linux")]
mod keychain;
mod language;
mod letterhead;
mod report;
mod requirements;
mod run_folder;
mod selection;
mod shell_help;
#[cfg(unix)]
mod stopping;
mod suites;
mod trust;
#[cfg(unix)]
mod watch;

use std::path::{Path, PathBuf};

use idmtest_test_lab::Workspace;

const PROGRAM: &str = env!("CARGO_BIN_EXE_idmtest");
/// Needs no lab.
const TRIVIAL: &str = "name: Trivial\nsteps:\n  - set: { a: 1 }\n";

fn workspace() -> Workspace {
    Workspace::new(PROGRAM)
}

fn repository() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../..")
}

/// Compares a checked-in file with what it should hold, or rewrites it when `UPDATE=1`.
fn differs(path: &Path, actual: &str) -> Option<String> {
    if std::env::var_os("UPDATE").is_some() {
        std::fs::write(path, actual).unwrap();
    }
    let is_current = std::fs::read_to_string(path).is_ok_and(|expected| expected == actual);
    (!is_current).then(|| format!("{} is out of date; UPDATE=1 rewrites it to:\n{actual}", path.display()))
}
