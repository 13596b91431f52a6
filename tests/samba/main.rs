//! The LDAP steps, against a Samba domain controller, which stands for Active Directory.
//!
//! It needs root, so every test is marked `#[ignore = "needs root, for Samba"]`; `cargo xtask test` runs
//! them when it can.

#![cfg(all(test, unix))]

mod controller;
mod cookbook;
mod logins;
mod passwords;
mod search;
mod values;

use idmtest_test_lab::{Samba, Workspace};

fn workspace() -> Workspace {
    Workspace::new(env!("CARGO_BIN_EXE_idmtest")).env("SSL_CERT_FILE", Samba::shared().ca_file())
}

/// The controller, the full DN of a new OU called `name`, and a workspace that has that OU as its base DN.
fn lab(name: &str) -> (&'static Samba, String, Workspace) {
    let samba = Samba::shared();
    let unit = samba.add_unit(name);
    let workspace = workspace().settings(samba.settings(&unit));
    (samba, unit, workspace)
}
