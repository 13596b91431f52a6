//! Real servers and scratch workspaces for tests that drive `idmtest` from outside.
//!
//! ```ignore
//! let slapd = Slapd::start();
//! let run = Workspace::new(env!("CARGO_BIN_EXE_idmtest"))
//!     .settings(slapd.settings())
//!     .scenario("gone.yaml", "name: Gone\nsteps:\n  - ldap.verify: { dn: 'cn=ana,ou=users', exists: false }")
//!     .run();
//! run.assert_passed().assert_no_leak(Slapd::PASSWORD);
//! assert_eq!(run.step("gone.yaml", 0)["evidence"]["present"], false);
//! ```
//!
//! | Type | What it is |
//! |---|---|
//! | [`Workspace`] | A temporary workspace and home folder, which runs the program |
//! | [`Run`], [`Running`] | What a command left behind; a command still under way |
//! | [`Case`] | One of many small scenarios for [`Workspace::check`], with its outcome |
//! | [`Page`] | The app's calls and news, through `idmtest ui` |
//! | [`Window`], [`Desktop`] | The real window or a browser, through WebDriver; the display that it is on |
//! | [`Slapd`] | OpenLDAP with two directories, optionally over TLS |
//! | [`Samba`] | A domain controller, which needs root and is shared by the tests of a program |
//! | [`Postgres`] | PostgreSQL with one empty database |
//! | [`MariaDb`] | MariaDB with one empty database, optionally over TLS |
//! | [`WebServer`] | A SCIM, OAuth or HTTPS server, or a proxy |
//! | [`Keyring`] | GNOME Keyring on a private bus, for [`Workspace::keyring`] |
//! | [`Certificates`] | A throw-away authority and a server certificate |
//! | [`Silent`], [`closed_port`] | Servers that misbehave |
//!
//! Everything is synchronous and belongs to the test that made it: servers listen on ephemeral loopback
//! ports, and are stopped and deleted when dropped. Whatever goes wrong panics, a missing server included.

#![allow(clippy::expect_used, clippy::panic, clippy::unwrap_used)]

mod cases;
mod certificates;
mod keyring;
mod mariadb;
mod network;
mod page;
mod pdf;
mod postgres;
mod process;
mod run;
#[cfg(unix)]
mod samba;
mod slapd;
mod web;
#[cfg(target_os = "linux")]
mod window;
mod workspace;

pub use cases::Case;
pub use certificates::Certificates;
pub use keyring::Keyring;
pub use mariadb::MariaDb;
pub use network::{Silent, closed_port, free_port};
pub use page::Page;
pub use pdf::pdf_text;
pub use postgres::Postgres;
pub use process::wait_until;
pub use run::{Run, Running};
#[cfg(unix)]
pub use samba::Samba;
pub use slapd::{Entry, Slapd, SlapdOptions};
pub use web::{WebServer, python};
#[cfg(target_os = "linux")]
pub use window::{Desktop, Window};
pub use workspace::Workspace;
