//! The workspace folder: scenarios, profiles, approvals and stored runs.

mod approvals;
mod atomic;
mod error;
mod folder;
mod glob;
mod runs;
mod template;

pub use approvals::Approvals;
pub use error::WorkspaceError;
pub use folder::Workspace;
pub use glob::Glob;
pub use runs::RunFolder;
pub use template::{STARTER_FILES, WrittenFile, write_missing};
