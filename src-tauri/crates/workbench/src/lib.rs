//! Every use case, for the command line and the window alike. It knows no terminal and no Tauri.
//!
//! Both programs start like this, because each also serves as its own child processes:
//!
//! ```ignore
//! #[global_allocator]
//! static ALLOCATOR: idmtest_workbench::Allocator = idmtest_workbench::allocator();
//!
//! fn main() -> ExitCode {
//!     if let Some(code) = idmtest_workbench::serve_if_child(&ALLOCATOR) {
//!         return code;
//!     }
//!     …
//! }
//! ```

// Much of what is private here serves only the session.
#![cfg_attr(not(feature = "app"), allow(dead_code, unused_imports))]

pub mod authoring;
mod commands;
pub mod compare;
mod connected;
mod demo;
mod editors;
#[cfg(feature = "app")]
mod export;
mod footing;
mod history;
mod known_secrets;
mod lab;
mod language;
mod leftovers;
pub mod log;
mod merge;
mod prepare;
mod problem;
mod profile;
mod protection;
mod recording;
mod reference;
mod report_details;
mod run;
mod scenarios;
mod schedule;
mod secrets;
mod selection;
#[cfg(feature = "app")]
mod session;
mod signals;
mod spool;
mod systems;
mod trust;
mod watch;
mod write_up;

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::Arc;

pub use commands::{Approval, Command};
pub use connected::Connected;
pub use demo::Demo;
pub use editors::EditorFile;
#[cfg(feature = "app")]
pub use export::{ExportRequest, Exported, Format};
pub use history::find_run;
use idmtest_connectors::Lab;
pub use idmtest_engine::event::Event;
pub use idmtest_engine::run::Stop;
use idmtest_engine::scripts::Scripts;
use idmtest_engine::step::Catalog;
use idmtest_messages::Locale;
#[cfg(feature = "app")]
pub use idmtest_pdf::Kind as PdfKind;
pub use idmtest_script::{Allocator, allocator};
use idmtest_settings::Variables;
pub use idmtest_workspace::{Sighting, Theme, Watcher, Workspace, WrittenFile};
pub use lab::{Checkup, SystemHealth};
pub use language::LOCALE_VARIABLE;
pub use leftovers::Leftover;
pub use problem::{Problem, SystemRef};
pub use protection::{Protection, Rehearsal, ScenarioWrites, wants_confirmation};
pub use run::{MAX_JOBS, RunRequest, RunSummary};
pub use scenarios::{CheckedScenario, ListedCase, ValidateRequest, Validation};
pub use secrets::{MAX_SECRET_BYTES, MovedSecrets, Place, Source, Sources, is_wrapped};
pub use selection::{Narrowing, Selection};
#[cfg(feature = "app")]
pub use session::{
    Activity, Browser, Call, Host, MenuCommand, MenuName, News, Session, Subscription, export_calls,
};
pub use signals::Signals;
pub use trust::{Certificate, CertificateView, Fingerprint, ServerAddress, Trusted, certificates_in};
pub use watch::{Standing, Verdict, Watch};

pub struct Workbench {
    catalog: Catalog<Lab>,
    scripts: Arc<dyn Scripts>,
    environment: Variables,
    home: Option<PathBuf>,
    asked_locale: Option<Locale>,
    seen_in_keychain: known_secrets::SeenInKeychain,
}

impl Default for Workbench {
    /// For this process's user and environment.
    fn default() -> Self {
        Self {
            catalog: idmtest_connectors::catalog(),
            scripts: Arc::new(idmtest_script::Worker::new()),
            environment: Variables::of_process(),
            home: std::env::home_dir(),
            asked_locale: language::of_environment(),
            seen_in_keychain: Default::default(),
        }
    }
}

impl Workbench {
    /// For a program that cannot serve as its own worker. Expressions and programs run on a thread, where
    /// nothing limits their time or memory.
    pub fn embedded() -> Self {
        Self { scripts: Arc::new(idmtest_script::InProcess), ..Self::default() }
    }

    fn user_folder(&self) -> Option<PathBuf> {
        Some(self.home.as_ref()?.join(".idmtest"))
    }

    /// Writes the files of a new workspace that `folder` lacks.
    pub fn init(&self, folder: &Path, locale: Locale) -> Result<Vec<WrittenFile>, Problem> {
        let mut written = idmtest_workspace::write_starter(folder, true, locale)?;
        written.extend(self.write_editor_files(folder, locale)?);
        Ok(written)
    }
}

/// If this process was started as the expression worker or as the demo's command, does that job and
/// gives its exit code. Call it before any runtime starts.
pub fn serve_if_child(allocator: &'static Allocator) -> Option<ExitCode> {
    idmtest_script::serve_if_worker(allocator);
    let arguments: Vec<String> =
        std::env::args_os().skip(1).map(|word| word.to_string_lossy().into_owned()).collect();
    idmtest_demo_lab::driver_tool(&arguments)
}
