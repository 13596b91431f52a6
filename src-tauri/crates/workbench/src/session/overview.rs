//! The open workspace's files, and what is known of each scenario without running it.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant, SystemTime};

use idmtest_engine::diagnostic::{Diagnostic, Severity};
use idmtest_engine::load::Files;
use idmtest_engine::mask::Masker;
use idmtest_engine::plan::Need;
use idmtest_engine::step::SystemKind;
use idmtest_workspace::{FileKind, Workspace};
use serde::Serialize;
use ts_rs::TS;

use super::{Session, lock};
use crate::{ListedCase, Problem};

/// How long one overview spends on checking, so that a large workspace is shown before it is checked.
const CHECKING_TIME: Duration = Duration::from_millis(120);

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(super) struct Overview {
    profiles: Vec<String>,
    folders: Vec<String>,
    files: Vec<FileEntry>,
    /// False while some scenarios are unchecked; asking again checks more of them.
    complete: bool,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
struct FileEntry {
    path: String,
    kind: FileKind,
    /// A scenario's `name`.
    name: Option<String>,
    /// False for a scenario that is known not to load.
    valid: bool,
    first_error: Option<Diagnostic>,
    runs_commands: bool,
    tags: Vec<String>,
    /// Of a NeoTL suite.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[ts(as = "Option<Vec<ListedCase>>", optional)]
    cases: Vec<ListedCase>,
}

pub(super) struct ScenarioFacts {
    pub(super) name: Option<String>,
    pub(super) first_error: Option<Diagnostic>,
    pub(super) needs: BTreeSet<Need>,
    tags: Vec<String>,
    cases: Vec<ListedCase>,
    /// Of its own file, and of those that it uses.
    stamps: Vec<(PathBuf, Stamp)>,
}

type Stamp = Option<(SystemTime, u64)>;

fn stamp(path: &Path) -> Stamp {
    let file = path.metadata().ok()?;
    Some((file.modified().ok()?, file.len()))
}

/// By scenario id.
pub(super) type FactCache = BTreeMap<String, Arc<ScenarioFacts>>;

impl Session {
    pub(super) fn overview(&self) -> Result<Overview, Problem> {
        let workspace = self.workspace()?;
        let (listing, ids, profiles) =
            (workspace.listing()?, workspace.scenario_ids()?, workspace.profiles());
        self.settle_profile(&workspace, &profiles);
        let facts = self.facts_of(&workspace, &ids, Some(Instant::now() + CHECKING_TIME));
        let entry = |(path, kind): (String, FileKind)| {
            let facts = path.strip_prefix("scenarios/").and_then(|id| facts.get(id));
            let first_error = facts.and_then(|facts| facts.first_error.clone());
            FileEntry {
                kind,
                name: facts.and_then(|facts| facts.name.clone()),
                valid: first_error.is_none(),
                first_error,
                runs_commands: facts
                    .is_some_and(|facts| facts.needs.iter().any(|need| need.system == SystemKind::Command)),
                tags: facts.map(|facts| facts.tags.clone()).unwrap_or_default(),
                cases: facts.map(|facts| facts.cases.clone()).unwrap_or_default(),
                path,
            }
        };
        Ok(Overview {
            profiles,
            folders: listing.folders,
            files: listing.files.into_iter().map(entry).collect(),
            complete: facts.len() == ids.len(),
        })
    }

    /// Of every scenario as it is on disk now.
    pub(super) fn scenario_facts(&self) -> Result<FactCache, Problem> {
        let workspace = self.workspace()?;
        Ok(self.facts_of(&workspace, &workspace.scenario_ids()?, None))
    }

    fn facts_of(&self, workspace: &Workspace, ids: &[String], deadline: Option<Instant>) -> FactCache {
        let secrets = self.workbench.secrets_to_mask(workspace);
        let masker = Masker::new(&secrets);
        let mut has_checked = false;
        let mut facts_of = |id: &String| {
            let stamped = |path: PathBuf| (path.clone(), stamp(&path));
            let own = stamped(workspace.scenario_path(id));
            let is_current = |known: &&Arc<ScenarioFacts>| {
                known.stamps.first() == Some(&own)
                    && known.stamps.iter().skip(1).all(|(path, then)| stamp(path) == *then)
            };
            if let Some(known) = lock(&self.facts).get(id).filter(is_current) {
                return Some(Arc::clone(known));
            }
            if std::mem::replace(&mut has_checked, true) && deadline.is_some_and(|end| Instant::now() > end) {
                return None;
            }
            let loaded =
                self.workbench.load(workspace, std::slice::from_ref(id), &secrets, false, None).next()?;
            let used =
                loaded.uses.iter().filter_map(|path| workspace.locate_scenario(path).ok()).map(stamped);
            let mut name = loaded.plan.as_ref().map(|plan| plan.name.clone());
            name.iter_mut().for_each(|name| masker.prose(name));
            let facts = Arc::new(ScenarioFacts {
                name,
                cases: ListedCase::all_in(id, loaded.plan.as_ref(), &masker),
                first_error: loaded.problems.into_iter().find(|problem| problem.severity == Severity::Error),
                needs: loaded.plan.map(|plan| plan.needs()).unwrap_or_default(),
                tags: loaded.tags,
                stamps: [own].into_iter().chain(used).collect(),
            });
            lock(&self.facts).insert(id.clone(), Arc::clone(&facts));
            Some(facts)
        };
        ids.iter().filter_map(|id| Some((id.clone(), facts_of(id)?))).collect()
    }
}
