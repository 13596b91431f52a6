//! The app without its page: the calls and news of a session, through `idmtest ui`.
#![cfg(test)]

mod authoring;

mod browser;

mod comparing;

mod editing;

mod export;

mod frame;

mod history;

#[cfg(target_os = "linux")]
mod in_a_browser;

#[cfg(target_os = "linux")]
mod keychain;

mod lab;

mod language;

#[cfg(target_os = "linux")]
mod report_page;

mod running;

mod start;

mod suites;

mod tree;

mod watching;

use idmtest_test_lab::Workspace;

fn workspace() -> Workspace {
    Workspace::new(env!("CARGO_BIN_EXE_idmtest"))
}
