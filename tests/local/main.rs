//! The file and command steps.

#![cfg(test)]

mod approval;
#[cfg(unix)]
mod commands;
mod delimited;
mod file_changes;
mod file_verify;

use idmtest_test_lab::{Run, Workspace};

/// Long enough for a second attempt to be due.
const WAIT: &str = "wait: 150ms";

fn workspace() -> Workspace {
    Workspace::new(env!("CARGO_BIN_EXE_idmtest"))
}

/// A workspace whose folder `feed` is its own subfolder of that name.
fn with_folder() -> Workspace {
    workspace()
        .folder("feed")
        .settings("idm.test.files.feed: { path: feed, access: read-write, clock-skew: 10m }")
}

/// A `file` step in the folder `feed`.
fn file_step(kind: &str, file: &str, params: &str) -> String {
    format!("file.{kind}: {{ folder: feed, file: {file:?}, {params} }}\n")
}

fn run_step(workspace: &Workspace, step: &str) -> Run {
    workspace.clone().scenario("one.yaml", format!("name: One\nsteps:\n  - {step}")).run()
}

fn approve(workspace: &Workspace) -> Run {
    workspace.idmtest(&["commands", "approve", "--yes", "--profile", "lab"])
}
