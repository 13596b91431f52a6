//! Tests of identity management, written in Rust, over the same connectors, settings and guards as scenarios.
//!
//! ```
//! use std::time::Duration;
//!
//! use idmtest::{Lab, ensure, wait_until};
//!
//! # fn main() -> idmtest::Result<()> {
//! let lab = Lab::demo()?; // or Lab::open("path/to/workspace", "uat")
//! let user = lab.random_user();
//!
//! // The entry is deleted when this goes out of scope, whether or not the test passes.
//! let _entry = lab.directory().create(&format!("cn={},ou=users", user.user_id), [("sn", &user.last_name)])?;
//!
//! wait_until(Duration::from_secs(30), || {
//!     let badges = lab.database("badges").query("SELECT active FROM badge WHERE holder = ?", [&*user.user_id])?;
//!     ensure(badges.len() == 1, "they have no badge")
//! })?;
//! # Ok(())
//! # }
//! ```
//!
//! Every call blocks, so tests need no runtime, and must not be `async`. [`Suite`] runs a folder of scenarios
//! under `cargo test`.

mod database;
mod directory;
mod error;
mod lab;
mod suite;
mod target;
mod user;
mod wait;

pub use database::{Database, Row};
pub use directory::{Created, Directory, Entry, escape_dn, escape_filter};
pub use error::{Error, ErrorKind, Result, ensure};
pub use lab::Lab;
pub use serde_json::{Value, json};
pub use suite::Suite;
pub use target::{Response, Target};
pub use user::User;
pub use wait::wait_until;
