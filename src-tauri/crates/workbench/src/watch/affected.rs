//! Compares each scenario, and what it uses, with how they stood when it last ran.

use std::collections::BTreeSet;
use std::fs::ReadDir;

use idmtest_engine::load::Files;
use idmtest_engine::mask::Secrets;
use idmtest_engine::step::SystemKind;

use super::footprint::{System, digest, uses_any};
use super::{Seen, Watch, command_files};
use crate::Workbench;

impl Watch {
    pub(super) fn content(&self, id: &str) -> Option<u64> {
        command_files::content(&self.workspace.scenario_path(id))
    }

    pub(super) fn used_content(&self, path: &str) -> Option<u64> {
        let path = self.workspace.locate_scenario(path).ok()?;
        // Of a folder, such as `extensions`, it is the names that count.
        let names =
            |entries: ReadDir| digest(BTreeSet::from_iter(entries.flatten().map(|entry| entry.file_name())));
        path.read_dir().ok().map(names).or_else(|| command_files::content(&path))
    }

    pub(super) fn is_as_seen(&self, id: &str, seen: &Seen) -> bool {
        seen.content == self.content(id)
            && seen.uses.iter().all(|(path, then)| self.used_content(path) == *then)
    }

    /// A file that was only renamed or moved tests what it tested before. `ids` are sorted.
    pub(super) fn follow_renames(&mut self, ids: &[String]) {
        let mut gone: Vec<(String, Option<u64>)> = (self.seen.iter())
            .filter(|(id, _)| ids.binary_search(id).is_err())
            .map(|(id, seen)| (id.clone(), seen.content))
            .collect();
        let new: Vec<&String> = ids.iter().filter(|id| !self.seen.contains_key(*id)).collect();
        for id in new {
            let content = self.content(id);
            let Some(place) = gone.iter().position(|(_, earlier)| *earlier == content) else { continue };
            let (old, _) = gone.swap_remove(place);
            if self.owed.remove(&old) {
                self.owed.insert(id.clone());
            }
            if let Some(seen) = self.seen.remove(&old) {
                self.seen.insert(id.clone(), seen);
            }
        }
    }

    pub(super) fn affected(&self, workbench: &Workbench, ids: &[String]) -> BTreeSet<String> {
        let Some(now) = &self.footprint else { return BTreeSet::new() };
        let with_new_input: Vec<System> = (now.files.inputs.iter())
            .filter(|(name, digest)| self.inputs.get(*name).is_some_and(|earlier| earlier != *digest))
            .map(|(name, _)| (SystemKind::Command, Some(name.clone())))
            .collect();
        let no_secrets = Secrets::default();
        let is_affected = |id: &&String| {
            let Some(seen) = self.seen.get(*id).filter(|seen| self.is_as_seen(id, seen)) else {
                return true;
            };
            let then = seen.footprint.as_ref().unwrap_or(now);
            let Some(mut systems) = now.changed_systems(then) else {
                return true;
            };
            systems.extend(with_new_input.iter().cloned());
            let has_new_vars = now.vars != then.vars;
            (has_new_vars || !systems.is_empty())
                && workbench.load(&self.workspace, std::slice::from_ref(*id), &no_secrets, false, None).any(
                    |loaded| {
                        loaded.plan.is_some_and(|plan| {
                            uses_any(&plan, &systems) || (has_new_vars && plan.reads_vars())
                        })
                    },
                )
        };
        ids.iter().filter(is_affected).cloned().collect()
    }
}
