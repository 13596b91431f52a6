//! Drives the real window. WebKitWebDriver exists only on Linux.
#![cfg(test)]
#![cfg(target_os = "linux")]

mod certificates;
mod closing;
mod confinement;
mod export;
mod frame;
mod journey;
mod language;
mod opening;

use idmtest_test_lab::{Window, Workspace};

const APP: &str = env!("CARGO_BIN_EXE_idmtest-app");
const TITLE: &str = "workspace – idmtest";

/// Its profile starts the embedded lab.
fn workspace() -> Workspace {
    Workspace::new(APP).settings("idm:\n  test:\n    demo-lab: true")
}

fn open(workspace: &Workspace) -> Window {
    let window = Window::of_app(workspace, APP, &["."]);
    window.desktop.focus(TITLE);
    window
}
