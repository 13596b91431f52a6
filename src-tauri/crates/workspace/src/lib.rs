//! The workspace folder: scenarios, profiles, approvals and stored runs.

mod approvals;
pub mod atomic;
pub mod document;
pub mod drafts;
mod error;
mod folder;
mod glob;
mod keychain;
pub mod last_profile;
mod listing;
mod paths;
mod preferences;
mod runs;
mod secrets_file;
mod template;
mod user_file;
mod watcher;

pub use approvals::Approvals;
pub use error::WorkspaceError;
pub use folder::Workspace;
pub use glob::Glob;
pub use keychain::{Keychain, KeychainError};
pub use listing::{FileKind, Listing};
pub use preferences::{Preferences, Theme};
pub use runs::RunFolder;
pub use template::{STARTER_FILES, WrittenFile, write_missing};
pub use watcher::{Sighting, Watcher};
