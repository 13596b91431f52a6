//! Reads each run folder once, and again only if its results change.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};
use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};

use idmtest_engine::mask;
use idmtest_engine::result::{Status, Totals};
use idmtest_workspace::Workspace;
use idmtest_workspace::stored::{Heading, StoredError, StoredFolder, Version};
use serde_json::Value;

use super::{PastOutcome, StoredRun};

#[derive(Default)]
pub(crate) struct History(Mutex<Cache>);

#[derive(Default)]
struct Cache {
    workspace: PathBuf,
    summaries: HashMap<String, Arc<Summary>>,
    ids: Ids,
}

/// Hundreds of runs name the same scenarios, so each id is kept once.
#[derive(Default)]
pub(super) struct Ids(HashSet<Arc<str>>);

pub(super) struct Summary {
    pub(super) run: StoredRun,
    /// Each id with its status, and the number of rows that its table had.
    pub(super) outcomes: Vec<(Arc<str>, Status, Option<usize>)>,
    /// `None` if the next reading may go better, though the results stay as they are.
    version: Option<Version>,
}

impl History {
    /// Newest first.
    pub(super) fn summaries(&self, workspace: &Workspace) -> Vec<Arc<Summary>> {
        let mut cache = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if cache.workspace != workspace.root() {
            *cache = Cache { workspace: workspace.root().to_owned(), ..Cache::default() };
        }
        let (known, profiles) = (std::mem::take(&mut cache.summaries), workspace.profiles());
        let summarise = |folder: &StoredFolder| match known.get(folder.id()) {
            Some(summary) if summary.is_current(folder) => Arc::clone(summary),
            _ => Arc::new(Summary::read(folder, &profiles, &mut cache.ids)),
        };
        let mut summaries: Vec<_> = StoredFolder::all(workspace).iter().map(summarise).collect();
        summaries.sort_by_key(|summary| Reverse(summary.run.started_at));
        cache.summaries =
            summaries.iter().map(|summary| (summary.run.id.clone(), Arc::clone(summary))).collect();
        summaries
    }
}

impl Ids {
    fn shared(&mut self, id: &str) -> Arc<str> {
        self.0.get(id).cloned().unwrap_or_else(|| {
            let id = Arc::from(id);
            self.0.insert(Arc::clone(&id));
            id
        })
    }
}

impl Summary {
    pub(super) fn read(folder: &StoredFolder, profiles: &[String], ids: &mut Ids) -> Self {
        let version = folder.version().ok();
        let (outline, Heading { info, finished_at }) = match folder.heading(profiles) {
            Ok(heading) => (folder.outline(), heading),
            Err(error) => (folder.outline().and(Err(error)), folder.heading_in_name(profiles)),
        };
        let scenarios = outline.as_deref().unwrap_or_default();
        let millis = |end: jiff::Timestamp| end.duration_since(info.started_at).as_millis().try_into().ok();
        let endpoint = |(label, url): (String, Value)| Some((label, Value::from(mask::url(url.as_str()?))));
        let run = StoredRun {
            id: folder.id().to_owned(),
            started_at: info.known_start().or_else(|| folder.modified()).unwrap_or_default(),
            duration_millis: finished_at.and_then(millis).map(|whole| {
                scenarios
                    .iter()
                    .fold(whole, |left: u64, scenario| left.saturating_sub(scenario.paused_millis))
            }),
            has_end: finished_at.is_some(),
            profile: info.profiles.first().cloned().unwrap_or_default(),
            totals: match outline {
                Ok(_) => Totals::of(scenarios.iter().map(|scenario| scenario.status), info.selected),
                Err(_) => Totals::default(),
            },
            only_scenario: scenarios.first().filter(|_| scenarios.len() == 1).map(|only| only.name.clone()),
            data_may_remain: matches!(outline, Err(StoredError::Interrupted))
                || scenarios.iter().any(|scenario| scenario.may_leave_data),
            endpoints: info.endpoints.into_iter().filter_map(endpoint).collect(),
            report: folder.report(),
            has_manual_records: folder.has_manual_records(),
            is_under_way: matches!(outline, Err(StoredError::UnderWay)),
            unreadable: outline.as_ref().err().map(StoredError::message),
        };
        Self {
            run,
            outcomes: scenarios
                .iter()
                .map(|scenario| (ids.shared(&scenario.id), scenario.status, scenario.case_count))
                .collect(),
            version: version
                .filter(|_| !matches!(outline, Err(StoredError::Unreadable(_) | StoredError::DamagedInfo))),
        }
    }

    fn is_current(&self, folder: &StoredFolder) -> bool {
        self.version.is_some() && self.version == folder.version().ok() && self.run.report == folder.report()
    }

    pub(super) fn outcome(&self, status: Status) -> PastOutcome {
        PastOutcome { run: self.run.id.clone(), started_at: self.run.started_at, status }
    }
}
