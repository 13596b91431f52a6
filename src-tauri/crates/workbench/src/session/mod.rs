//! What the app has open: a workspace, a profile and at most one run. The window and the pages of browser
//! mode make the same calls on it, and hear the same news.

#[macro_use]
mod calls;

mod authoring;
mod closing;
mod comparing;
mod editing;
mod export;
mod frame;
mod history;
mod host;
mod lab;
mod leftovers;
mod news;
mod overview;
mod pages;
mod running;
mod start;
mod tree;
mod trust;
mod watching;

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

pub use calls::{Call, export_calls};
pub use host::{Browser, Host, MenuCommand, MenuName};
use idmtest_messages::{Locale, msg};
use idmtest_workspace::{Workspace, WorkspaceError};
pub use news::{Activity, News};
pub use pages::Subscription;
use tokio::runtime::Handle;
use tokio::sync::watch;

use crate::lab::Trials;
use crate::{Problem, RunSummary, Workbench};

pub struct Session {
    workbench: Workbench,
    host: Box<dyn Host>,
    close_heeded: tokio::sync::Notify,
    runtime: Handle,
    core: watch::Sender<Core>,
    pages: Mutex<pages::Pages>,
    facts: Mutex<overview::FactCache>,
    watching: watching::Watching,
    history: crate::history::History,
    trials: Trials,
    exports: Mutex<export::Exports>,
    /// It holds even if the preferences cannot be stored.
    chosen_language: Mutex<Option<Locale>>,
}

#[derive(Default)]
struct Core {
    workspace: Option<Workspace>,
    profile: Option<String>,
    /// The one before it, which is taken up again if its file was only gone for a moment.
    last_profile: Option<String>,
    running: Option<running::Running>,
    last_run: Option<RunSummary>,
    watching: bool,
}

/// A handler that panicked has been answered with a problem, and the others go on.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Session {
    pub fn new(workbench: Workbench, host: impl Host + 'static, runtime: Handle) -> Arc<Self> {
        Arc::new(Self {
            workbench,
            host: Box::new(host),
            close_heeded: tokio::sync::Notify::new(),
            runtime,
            core: watch::Sender::default(),
            pages: Mutex::default(),
            facts: Mutex::default(),
            watching: watching::Watching::default(),
            history: Default::default(),
            trials: Trials::default(),
            exports: Mutex::default(),
            chosen_language: Mutex::default(),
        })
    }

    /// Opens a folder or its `.idmtest` file, and runs nothing. A failure leaves the open one as it is.
    pub fn open_workspace(self: &Arc<Self>, path: &Path) -> Result<(), Problem> {
        let workspace = Workspace::open(path)?;
        self.replace_workspace(Some(workspace.clone()))?;
        self.remember_workspace(&workspace);
        Ok(())
    }

    fn replace_workspace(self: &Arc<Self>, workspace: Option<Workspace>) -> Result<(), Problem> {
        let profile = workspace.as_ref().and_then(|workspace| self.usual_profile(workspace));
        self.change_if_idle(|core| *core = Core { workspace, profile, ..Core::default() })?;
        self.next_export_turn();
        lock(&self.facts).clear();
        lock(&self.pages).forget_run();
        self.follow_workspace();
        self.tell_state();
        Ok(())
    }

    fn workspace(&self) -> Result<Workspace, Problem> {
        Ok(self.core.borrow().workspace.clone().ok_or_else(|| msg!("app-no-workspace"))?)
    }

    fn profile_name(&self) -> Result<String, Problem> {
        Ok(self.core.borrow().profile.clone().ok_or_else(|| msg!("app-profile-needed"))?)
    }

    fn user_folder(&self) -> Result<PathBuf, Problem> {
        Ok(self.workbench.user_folder().ok_or(WorkspaceError::NoHome)?)
    }

    fn block_on<T>(&self, work: impl Future<Output = T>) -> T {
        self.runtime.block_on(work)
    }

    /// For changes that the app has made itself.
    fn files_changed(&self, paths: Vec<String>) {
        self.with_watch(|watch| watch.adopt_new(&self.workbench, &paths));
        self.tell_of_files(paths);
    }

    fn tell_of_files(&self, paths: Vec<String>) {
        lock(&self.facts)
            .retain(|id, _| !paths.iter().any(|path| path.strip_prefix("scenarios/") == Some(id)));
        self.tell(News::FilesChanged { paths });
    }

    fn change_if_idle(&self, change: impl FnOnce(&mut Core)) -> Result<(), Problem> {
        let changed =
            self.core.send_if_modified(|core| core.running.is_none().then(|| change(core)).is_some());
        if changed { Ok(()) } else { Err(msg!("app-run-under-way").into()) }
    }
}
