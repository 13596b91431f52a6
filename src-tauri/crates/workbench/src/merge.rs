//! One run out of the runs of its shards.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use idmtest_engine::event::Event;
use idmtest_engine::result::{RunInfo, RunRecord, Sharding};
use idmtest_engine::run::Stop;
use idmtest_messages::{Message, msg};
use idmtest_workspace::{RunFolder, Workspace};
use jiff::Timestamp;

use crate::recording::Recording;
use crate::{Problem, RunSummary, Workbench, report_details};

impl Workbench {
    /// Stores it among the workspace's runs.
    pub fn merge(&self, workspace: &Path, folders: &[PathBuf]) -> Result<RunSummary, Problem> {
        let workspace = Workspace::open(workspace)?;
        let runs = folders.iter().map(|folder| self.stored_run(folder)).collect::<Result<Vec<_>, _>>()?;
        let (info, scenarios) = whole(folders, &runs)?;
        let profile = info.profiles.first().filter(|name| is_plain(name)).map_or("merged", String::as_str);
        let folder = RunFolder::create(&workspace, profile, &jiff::ZonedDateTime::now())?;
        if let Some(logo) =
            folders.iter().find_map(|folder| report_details::stored_logo(folder, &info.details))
        {
            folder.keep(&logo.file_name(), &logo.bytes)?;
        }
        let finished_at = runs.iter().filter_map(|run| run.finished_at).max().unwrap_or_else(Timestamp::now);
        let start = Event::RunStarted { run: folder.id().to_owned(), info: Box::new(info), scenarios };
        let stop = Stop::default();
        let recording = Recording::new(folder, &stop, &|_| {})?;
        recording.record(start);
        let results = runs.into_iter().flat_map(|run| run.scenarios);
        results.for_each(|result| recording.record(Event::ScenarioFinished { result: result.into() }));
        recording.finish(finished_at)
    }
}

/// It comes from a file, and becomes part of a folder's name.
fn is_plain(name: &str) -> bool {
    name.chars().all(|sign| sign.is_alphanumeric() || "-_.".contains(sign))
}

/// What the merged run says of itself, and its scenarios in order.
fn whole(folders: &[PathBuf], runs: &[RunRecord]) -> Result<(RunInfo, Vec<String>), Message> {
    let mut shards = BTreeMap::new();
    let mut first: Option<(&Path, &RunInfo, &Sharding)> = None;
    for (folder, RunRecord { info, .. }) in folders.iter().map(PathBuf::as_path).zip(runs) {
        let shard = info.shard.as_ref().ok_or_else(|| msg!("merge-not-a-shard", path = folder))?;
        let (other, other_info, other_shard) = *first.get_or_insert((folder, info, shard));
        if (&info.profiles, shard.part.count(), &shard.scenarios)
            != (&other_info.profiles, other_shard.part.count(), &other_shard.scenarios)
        {
            return Err(msg!("merge-other-split", path = folder, other = other));
        }
        if let Some(other) = shards.insert(shard.part, folder) {
            return Err(msg!("merge-repeated", shard = shard.part.to_string(), path = folder, other = other));
        }
    }
    let (_, info, shard) = first.ok_or_else(|| msg!("export-name-a-run"))?;
    let missing: Vec<_> =
        shard.part.all().filter(|part| !shards.contains_key(part)).map(String::from).collect();
    if !missing.is_empty() {
        return Err(msg!("merge-missing", count = missing.len(), shards = missing.join(", ")));
    }
    // Other locks on one machine split the same scenarios otherwise.
    let mut chosen: Vec<_> = runs
        .iter()
        .flat_map(|run| run.scenarios.iter().map(|result| &result.source_name).chain(&run.info.not_run))
        .collect();
    chosen.sort();
    if let Some([twice, _]) = chosen.windows(2).find(|pair| pair[0] == pair[1]) {
        return Err(msg!("merge-scenario-twice", scenario = *twice));
    }

    let mut merged = RunInfo { selected: shard.scenarios.len(), shard: None, ..info.clone() };
    for RunRecord { info, .. } in runs {
        merged.started_at = merged.started_at.min(info.started_at);
        merged.seed = merged.seed.filter(|seed| info.seed == Some(*seed));
        merged.endpoints.extend(info.endpoints.clone());
        merged.insecure.extend(info.insecure.iter().cloned());
    }
    merged.insecure.sort();
    merged.insecure.dedup();
    Ok((merged, shard.scenarios.clone()))
}
