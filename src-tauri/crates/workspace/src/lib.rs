//! The workspace folder: scenarios, profiles, approvals and stored runs.

mod approvals;
pub mod atomic;
mod browsing;
pub mod document;
pub mod drafts;
mod error;
mod filing;
mod folder;
pub mod git;
mod glob;
mod journal;
mod keychain;
pub mod last_profile;
mod listing;
mod names;
mod paths;
mod preferences;
mod recent;
mod requirements;
mod results_file;
mod runs;
mod scenario_template;
mod secrets_file;
pub mod stored;
mod template;
mod user_file;
mod watcher;

pub use approvals::Approvals;
pub use browsing::{FolderView, typed_path};
pub use error::WorkspaceError;
pub use filing::{Filing, FilingError};
pub use folder::Workspace;
pub use glob::Glob;
pub use journal::{Heading, JournalFile, LeftJournal};
pub use keychain::{Keychain, KeychainError};
pub use listing::{FileKind, Listing};
pub use paths::folder_of;
pub use preferences::{Preferences, Theme};
pub use recent::Recent;
pub use requirements::RequirementsError;
pub use results_file::ResultsFile;
pub use runs::{RunFolder, is_own_file_of_run};
pub use scenario_template::ScenarioTemplate;
pub use template::{
    CreationError, WrittenFile, create_workspace, is_launcher, write_launcher, write_missing, write_starter,
};
pub use watcher::{Sighting, Watcher};
