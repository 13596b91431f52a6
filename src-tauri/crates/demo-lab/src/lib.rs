//! An embedded lab with a small simulated identity manager.
//!
//! Everything speaks its real protocol on an ephemeral loopback port, so the product reaches it as it
//! would a client's lab. `workspace/README.md` describes the systems as a scenario's author sees them.

mod badges;
mod driver_tool;
mod expenses;
mod http;
mod lab;
mod ldap;
mod manager;
mod settings;
mod systems;
mod workspace;

use std::sync::{Mutex, MutexGuard, PoisonError};

pub use driver_tool::driver_tool;
pub use lab::{DemoLab, DemoLabError, Options};
pub use settings::CONNECTIONS;
pub use workspace::{COMMAND, PROFILE, workspace_files};

/// Every change under our locks is a single assignment, so a poisoned one still guards sound data.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A password, token or id that lasts no longer than the lab.
fn random_word() -> String {
    std::iter::repeat_with(fastrand::alphanumeric).take(24).collect()
}
