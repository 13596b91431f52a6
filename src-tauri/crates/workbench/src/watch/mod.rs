//! Decides which scenarios to run again after files have changed.

mod affected;
mod command_files;
mod footprint;

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::sync::Arc;

use footprint::{Footprint, digest};
use idmtest_connectors::may_lock_if_repeated;
use idmtest_engine::mask::Secrets;
use idmtest_engine::result::{Status, split_case};
use idmtest_engine::step::{StepKind, SystemKind};
use idmtest_messages::{Message, msg};
use idmtest_workspace::{Keychain, Workspace};

use crate::{Event, Problem, Selection, Workbench};

/// After this many runs in a row that may have changed their own files, the next is not started.
const MAX_CHAIN: usize = 3;

/// Remembers how each watched scenario, and what it depends on, stood when it last ran.
pub struct Watch {
    workspace: Workspace,
    profile: String,
    selection: Selection,
    /// Those that have gone stay, so that one which returns, here or under another name, is not new.
    seen: BTreeMap<String, Seen>,
    /// The latest settings that could be read.
    footprint: Option<Arc<Footprint>>,
    inputs: BTreeMap<String, u64>,
    /// All that `secrets.env` has held, so that a move to the keychain is no change.
    file_secrets: BTreeMap<String, String>,
    /// The paths reported since the last verdict.
    saved: BTreeSet<String>,
    /// Due to run, but refused. They are tried again when they or the settings are saved.
    owed: BTreeSet<String>,
    /// The settings with which the last run had a login refused. Each further try could lock the account.
    refused_login: Option<Arc<Footprint>>,
    may_have_written: bool,
    chain: usize,
}

#[derive(Clone)]
struct Seen {
    content: Option<u64>,
    /// Its flows and tables, each with its content.
    uses: Vec<(String, Option<u64>)>,
    footprint: Option<Arc<Footprint>>,
    /// Of the rows that have run, and how many were chosen.
    statuses: Vec<Status>,
    rows: usize,
}

#[derive(Debug)]
pub enum Verdict {
    /// The ids, in the order in which they run.
    Rerun(Vec<String>),
    /// Something that scenarios could depend on was saved, and none is affected.
    Unaffected,
    /// The runs seem to be setting each other off, or would repeat a refused login.
    Held(Message),
    Refused(Problem),
}

/// How the watched scenarios came out when each last ran.
#[derive(Clone, Copy, Debug)]
pub struct Standing {
    pub scenarios: usize,
    pub passed: usize,
    pub not_applicable: usize,
}

impl Watch {
    /// Takes the workspace as it is now for unchanged. Broken settings and an empty selection are accepted,
    /// since a save can mend them.
    pub fn new(
        workbench: &Workbench,
        workspace: Workspace,
        profile: &str,
        selection: Selection,
    ) -> Result<Self, Problem> {
        workspace.settings_files(profile)?;
        selection.check()?;
        let mut watch = Self {
            workspace,
            profile: profile.to_owned(),
            selection,
            seen: BTreeMap::new(),
            footprint: None,
            inputs: BTreeMap::new(),
            file_secrets: BTreeMap::new(),
            saved: BTreeSet::new(),
            owed: BTreeSet::new(),
            refused_login: None,
            may_have_written: false,
            chain: 0,
        };
        watch.starting(workbench, &Selection::All);
        watch.accept_inputs();
        Ok(watch)
    }

    /// Keeps new scenarios at or below these paths from running until they are edited: a template or a copy
    /// is not yet what its author means to run.
    pub(crate) fn adopt_new(&mut self, workbench: &Workbench, paths: &[String]) {
        let is_meant = |id: &String| {
            let file = format!("scenarios/{id}");
            let is_known = self.seen.contains_key(id) || self.saved.contains(&file);
            !is_known && paths.iter().any(|path| Path::new(&file).starts_with(path))
        };
        let new: Vec<String> = self.ids().into_iter().filter(is_meant).collect();
        self.remember(workbench, &new);
    }

    /// Takes the paths that a watcher reported.
    pub fn note(&mut self, paths: &[String]) {
        let is_command_file = |path: &str| {
            let path = self.workspace.root().join(path);
            self.footprint.as_ref().is_some_and(|footprint| footprint.files.includes(&path))
        };
        let is_used = |path: &str| {
            let used = self.seen.values().flat_map(|seen| &seen.uses);
            let path = path.to_lowercase();
            used.map(|(used, _)| used.to_lowercase())
                .any(|used| Path::new(&used).starts_with(&path) || Path::new(&path).starts_with(&used))
        };
        let matters = |path: &&String| {
            path.starts_with("scenarios/")
                || self.holds_settings(path)
                || is_command_file(path)
                || is_used(path)
        };
        let paths: Vec<String> = paths.iter().filter(matters).cloned().collect();
        self.saved.extend(paths);
    }

    /// What to do about the paths noted so far; `None` if none of them matters. Ask only between runs.
    pub fn verdict(&mut self, workbench: &Workbench) -> Option<Verdict> {
        let saved = Some(std::mem::take(&mut self.saved)).filter(|saved| !saved.is_empty())?;
        if let Err(problem) = self.read_settings(workbench) {
            return Some(Verdict::Refused(problem));
        }
        let ids = self.ids();
        self.follow_renames(&ids);
        // Editors make a new file first, and fill it at the first save.
        let is_blank = |id: &&String| !self.seen.contains_key(*id) && self.content(id) == Some(digest(""));
        let blank: Vec<String> = ids.iter().filter(is_blank).cloned().collect();
        self.remember(workbench, &blank);
        let mut due = self.affected(workbench, &ids);
        self.accept_inputs();
        let retries_all = saved.iter().any(|path| self.holds_settings(path));
        let is_retried = |id: &String| {
            self.owed.contains(id) && (retries_all || saved.contains(&format!("scenarios/{id}")))
        };
        due.extend(ids.into_iter().filter(is_retried));
        let due: Vec<String> = due.into_iter().collect();
        Some(if due.is_empty() {
            Verdict::Unaffected
        } else if self.would_repeat_refused_login() {
            Verdict::Held(msg!("watch-login-refused"))
        } else if self.chain < MAX_CHAIN {
            Verdict::Rerun(due)
        } else {
            self.chain = 0;
            self.remember(workbench, &due);
            Verdict::Held(msg!("watch-held", runs = MAX_CHAIN))
        })
    }

    /// Call before any run, so that what it covers is not run once more. Gives the watched ids among them.
    pub fn starting(&mut self, workbench: &Workbench, selection: &Selection) -> Vec<String> {
        // A fault is for the run to report.
        self.read_settings(workbench).ok();
        let chosen: BTreeSet<String> = selection.ids(&self.workspace).into_iter().flatten().collect();
        let ids: Vec<String> = self.ids().into_iter().filter(|id| chosen.contains(id)).collect();
        self.remember(workbench, &ids);
        ids
    }

    /// Call with each event of a run.
    pub fn observe(&mut self, workbench: &Workbench, event: &Event) {
        match event {
            Event::StepStarted { step_type, .. } | Event::CleanupStarted { step_type, .. } => {
                self.may_have_written |= workbench.spec(step_type).is_some_and(|spec| {
                    matches!(
                        (spec.system, spec.kind),
                        (SystemKind::Command, _) | (SystemKind::Folder, StepKind::Action)
                    )
                });
            }
            Event::RunStarted { scenarios, .. } => {
                self.refused_login = None;
                for rows in scenarios.chunk_by(|one, next| split_case(one).0 == split_case(next).0) {
                    let seen = rows.first().and_then(|id| self.seen.get_mut(split_case(id).0));
                    seen.into_iter().for_each(|seen| seen.rows = rows.len());
                }
            }
            Event::ScenarioFinished { result } => {
                let steps = result.all_steps().map(|step| (&step.message_key, &step.message_args));
                let cleanup = result.cleanup.iter().map(|entry| (&entry.message_key, &entry.message_args));
                let mut messages = steps.chain(cleanup);
                if messages.any(|(key, args)| {
                    may_lock_if_repeated(key.as_deref().unwrap_or_default(), args.values())
                }) {
                    self.refused_login = self.footprint.clone();
                }
                if let Some(seen) = self.seen.get_mut(split_case(&result.source_name).0) {
                    seen.statuses.push(result.status);
                }
            }
            _ => {}
        }
    }

    /// Call after any run, with the ids that were due and did not run because it was refused.
    pub fn ended(&mut self, workbench: &Workbench, refused: Vec<String>) {
        self.owed.extend(refused);
        let is_suspect = std::mem::take(&mut self.may_have_written) && self.read_settings(workbench).is_ok();
        if is_suspect {
            // A command's input that changed while it ran was probably its output.
            self.accept_inputs();
        }
        let has_changed = is_suspect && !self.affected(workbench, &self.ids()).is_empty();
        self.chain = if has_changed { self.chain + 1 } else { 0 };
    }

    pub fn standing(&self) -> Standing {
        let ids = self.ids();
        let outcome = |id: &String| {
            let seen = self
                .seen
                .get(id)
                .filter(|seen| seen.statuses.len() >= seen.rows && self.is_as_seen(id, seen))?;
            Some(Status::of_parts(seen.statuses.iter().copied())).filter(|status| status.is_success())
        };
        let (not_applicable, passed): (Vec<_>, Vec<_>) =
            ids.iter().filter_map(outcome).partition(|status| *status == Status::NotApplicable);
        Standing { scenarios: ids.len(), passed: passed.len(), not_applicable: not_applicable.len() }
    }

    fn would_repeat_refused_login(&self) -> bool {
        let settings = self.refused_login.as_ref().zip(self.footprint.as_ref());
        settings.is_some_and(|(then, now)| now.has_same_systems(then))
    }

    fn ids(&self) -> Vec<String> {
        self.selection.ids(&self.workspace).unwrap_or_default()
    }

    fn holds_settings(&self, path: &str) -> bool {
        let own = format!("config/application-{}.yml", self.profile);
        ["secrets.env", "config/application.yml", &own].iter().any(|file| file.eq_ignore_ascii_case(path))
    }

    fn read_settings(&mut self, workbench: &Workbench) -> Result<(), Problem> {
        let settings = workbench.settings(&self.workspace, &self.profile)?;
        self.file_secrets.extend(settings.variables().file_entries().clone());
        // The keychain is left unread, since it could prompt at every save.
        let stored = Keychain::new(&self.workspace, &self.profile).names();
        let as_last_seen =
            |name: &str| Ok(self.file_secrets.get(name).filter(|_| stored.contains(name)).cloned());
        let settings = settings.with_keychain(stored.clone(), as_last_seen);
        let footprint = Arc::new(Footprint::of(&settings, self.workspace.root()));
        // Where there was nothing to compare with, nothing is known to have changed.
        for seen in self.seen.values_mut() {
            seen.footprint.get_or_insert_with(|| Arc::clone(&footprint));
        }
        self.footprint = Some(footprint);
        Ok(())
    }

    fn accept_inputs(&mut self) {
        self.inputs =
            self.footprint.as_ref().map(|footprint| footprint.files.inputs.clone()).unwrap_or_default();
    }

    fn remember(&mut self, workbench: &Workbench, ids: &[String]) {
        let no_secrets = Secrets::default();
        let loaded: Vec<_> = workbench
            .load(&self.workspace, ids, &no_secrets, false, None)
            .map(|loaded| loaded.uses)
            .collect();
        for (id, uses) in ids.iter().zip(loaded) {
            let uses = uses.iter().map(|path| (path.clone(), self.used_content(path))).collect();
            let (content, footprint) = (self.content(id), self.footprint.clone());
            self.seen.insert(id.clone(), Seen { content, uses, footprint, statuses: Vec::new(), rows: 1 });
            self.owed.remove(id);
        }
    }
}
