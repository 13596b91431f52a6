//! Following the open workspace's files, and rerunning what their changes affect.

use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::{Duration, Instant};

use super::running::{RunOrder, Starter};
use super::{News, Session, lock};
use crate::{Problem, Selection, Sighting, Verdict, Watch, Watcher};

/// The page saves every file before it asks for a run, which may be of only a part of a scenario.
const HEAD_START: Duration = Duration::from_millis(750);

calls! {
    WatchingRequest, WatchingReplies;
    /// Switching it on runs nothing until something is saved. It needs a profile, and goes off again when the
    /// profile or the workspace changes. Its runs are news like any other, and never pause.
    writes fn set_watching(on: bool) -> ();
}

#[derive(Default)]
pub(super) struct Watching {
    watcher: Mutex<Option<Watcher>>,
    watch: Mutex<Option<Watch>>,
    saved_by_page: Mutex<Option<Instant>>,
}

/// While it is held, no one else starts or ends a run. It holds `None` if Watch is off.
pub(super) type Turn<'a> = MutexGuard<'a, Option<Watch>>;

impl Session {
    fn set_watching(&self, on: bool) -> Result<(), Problem> {
        if !on {
            self.core.send_modify(|core| core.watching = false);
        } else if !self.core.borrow().watching {
            self.switch_watch_on()?;
        }
        self.tell_state();
        Ok(())
    }

    fn switch_watch_on(&self) -> Result<(), Problem> {
        let (workspace, profile) = (self.workspace()?, self.profile_name()?);
        let watch = Watch::new(&self.workbench, workspace.clone(), &profile, Selection::All)?;
        let mut turn = self.turn();
        *turn = Some(watch);
        self.core.send_modify(|core| {
            core.watching = core.profile == Some(profile)
                && core.workspace.as_ref().is_some_and(|open| open.root() == workspace.root());
        });
        Ok(())
    }

    pub(super) fn turn(&self) -> Turn<'_> {
        let mut turn = lock(&self.watching.watch);
        if !self.core.borrow().watching {
            *turn = None;
        }
        turn
    }

    pub(super) fn with_watch<T>(&self, work: impl FnOnce(&mut Watch) -> T) -> Option<T> {
        self.turn().as_mut().map(work)
    }

    /// Called whenever a workspace is opened or closed.
    pub(super) fn follow_workspace(self: &Arc<Self>) {
        let mut watcher = lock(&self.watching.watcher);
        *watcher = None;
        let Ok(workspace) = self.workspace() else { return };
        let (session, root) = (Arc::downgrade(self), workspace.root().to_owned());
        let listener = move |sighting| {
            if let Some(session) = session.upgrade() {
                session.heed(&root, sighting);
            }
        };
        *watcher = Watcher::start(&workspace, listener).map_err(|cause| self.complain(cause.into())).ok();
    }

    fn heed(self: &Arc<Self>, root: &Path, sighting: Sighting) {
        match sighting {
            _ if !self.workspace().is_ok_and(|open| open.root() == root) => {}
            Sighting::Changed(paths) => {
                self.tell_of_files(paths.clone());
                if self.with_watch(|watch| watch.note(&paths)).is_some() {
                    self.let_page_go_first();
                }
                self.rerun_affected();
            }
            // On a network drive it would come at every opening, and leaves the user nothing to do.
            Sighting::Slowed(_) => {}
            Sighting::Hindered(cause) => self.complain(cause.into()),
        }
    }

    pub(super) fn give_page_head_start(&self) {
        *lock(&self.watching.saved_by_page) = Some(Instant::now());
    }

    fn let_page_go_first(&self) {
        let left = || HEAD_START.checked_sub(lock(&self.watching.saved_by_page).as_ref()?.elapsed());
        while let Some(left) = left() {
            std::thread::sleep(left);
        }
    }

    /// During a run it does nothing, and the run's end calls it again.
    pub(super) fn rerun_affected(self: &Arc<Self>) {
        let mut turn = self.turn();
        let verdict =
            turn.as_mut().filter(|_| !self.is_running()).and_then(|watch| watch.verdict(&self.workbench));
        let problem = match verdict {
            Some(Verdict::Rerun(ids)) => {
                let order = RunOrder { selection: Selection::Ids(ids), ..RunOrder::default() };
                self.launch(order, Starter::Watch, &turn).err()
            }
            Some(Verdict::Held(reason)) => Some(reason.into()),
            Some(Verdict::Refused(problem)) => Some(problem),
            Some(Verdict::Unaffected) | None => None,
        };
        problem.into_iter().for_each(|problem| self.complain(problem));
    }

    fn complain(&self, problem: Problem) {
        self.tell(News::Problem { problem });
    }
}
