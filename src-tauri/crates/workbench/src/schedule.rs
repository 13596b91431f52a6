//! Which scenarios may run side by side, or on different machines. Two that contend keep their order.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap, HashMap};
use std::ops::Range;
use std::path::PathBuf;

use futures_util::StreamExt;
use futures_util::stream::FuturesUnordered;
use idmtest_connectors::file::Folders;
use idmtest_engine::load::Case;
use idmtest_engine::plan::Plan;
use idmtest_engine::result::Shard;
use idmtest_engine::run::Stop;
use idmtest_engine::step::SystemKind;

/// What runs in one go: a scenario, a row of a table, or the cases of a NeoTL suite.
struct Unit {
    cases: Range<usize>,
    /// The earlier units that must have ended.
    after: Vec<usize>,
}

pub(crate) struct Schedule(Vec<Unit>);

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Resource {
    Lock(String),
    /// By its path, since it may have two names.
    Folder(Option<PathBuf>),
    AnyFolder,
}

/// Each with whether the scenario needs it to itself.
fn resources(plan: &Plan, folders: &Folders) -> BTreeMap<Resource, bool> {
    let folder = |name: Option<&str>| Resource::Folder(name.and_then(|name| folders.location(name)));
    let mut all = BTreeMap::new();
    for need in plan.needs().iter().filter(|need| need.system == SystemKind::Folder) {
        all.extend([(folder(need.name.as_deref()), false), (Resource::AnyFolder, false)]);
    }
    if plan.kinds_with_computed_names().contains(&SystemKind::Folder) {
        all.insert(Resource::AnyFolder, true);
    }
    all.extend(plan.watched_folders().iter().flatten().map(|name| (folder(Some(name)), true)));
    all.extend(plan.locks.iter().map(|lock| (Resource::Lock(lock.to_lowercase()), true)));
    all
}

impl Schedule {
    pub(crate) fn of(cases: &[Case<'_>], folders: &Folders) -> Self {
        // The latest unit that had it to itself, and those that have shared it since.
        let mut holders: HashMap<Resource, (Option<usize>, Vec<usize>)> = HashMap::new();
        let mut units: Vec<Unit> = Vec::new();
        for of_file in cases.chunk_by(|one, next| one.loaded.id == next.loaded.id) {
            let plan = of_file.first().and_then(|case| case.loaded.plan.as_ref());
            let needed = plan.map(|plan| resources(plan, folders)).unwrap_or_default();
            for group in of_file.chunk_by(|one, _| one.test_case().is_some()) {
                let mut after = Vec::new();
                for (resource, is_alone) in &needed {
                    let (owner, sharers) = holders.entry(resource.clone()).or_default();
                    after.extend(*owner);
                    if *is_alone {
                        after.append(sharers);
                        *owner = Some(units.len());
                    } else {
                        sharers.push(units.len());
                    }
                }
                let start = units.last().map_or(0, |unit| unit.cases.end);
                units.push(Unit { cases: start..start + group.len(), after });
            }
        }
        Self(units)
    }

    /// Runs `work` for each case, up to `jobs` at a time, and always the earliest that may start.
    pub(crate) async fn run<F: Future>(&self, jobs: usize, stop: &Stop, work: impl Fn(usize) -> F) {
        let mut waits: Vec<_> = self.0.iter().map(|unit| unit.after.len()).collect();
        let mut followers = vec![Vec::new(); self.0.len()];
        for (place, unit) in self.0.iter().enumerate() {
            unit.after.iter().for_each(|earlier| followers[*earlier].push(place));
        }
        let mut ready: BinaryHeap<_> =
            (0..self.0.len()).filter(|place| waits[*place] == 0).map(Reverse).collect();
        let (mut running, work) = (FuturesUnordered::new(), &work);
        loop {
            while running.len() < jobs
                && let Some(Reverse(place)) = ready.pop()
            {
                running.push(async move {
                    for case in self.0[place].cases.clone() {
                        // Steps that never wait on anything would otherwise keep a stop from being heard.
                        tokio::task::yield_now().await;
                        if !stop.is_requested() {
                            work(case).await;
                        }
                    }
                    place
                });
            }
            let Some(ended) = running.next().await else { return };
            for &follower in &followers[ended] {
                waits[follower] -= 1;
                ready.extend((waits[follower] == 0).then_some(Reverse(follower)));
            }
        }
    }

    /// For each case, whether it is this shard's. Every machine works out the same split.
    pub(crate) fn in_shard(&self, shard: Shard) -> Vec<bool> {
        let mut parents = Vec::from_iter(0..self.0.len());
        for (place, unit) in self.0.iter().enumerate() {
            for earlier in &unit.after {
                let (one, other) = (leader(&mut parents, place), leader(&mut parents, *earlier));
                parents[one.max(other)] = one.min(other);
            }
        }
        let leaders: Vec<_> = (0..self.0.len()).map(|place| leader(&mut parents, place)).collect();
        let mut sizes = BTreeMap::new();
        self.0
            .iter()
            .zip(&leaders)
            .for_each(|(unit, leader)| *sizes.entry(*leader).or_insert(0) += unit.cases.len());
        // The largest group first, each to the shard that has least.
        let mut groups = Vec::from_iter(sizes);
        groups.sort_by_key(|(_, size)| Reverse(*size));
        let mut loads: BinaryHeap<_> = shard.all().map(|one| Reverse((0, one))).collect();
        let mut is_ours = vec![false; self.0.len()];
        for (leader, size) in groups {
            let Some(Reverse((load, lightest))) = loads.pop() else { break };
            is_ours[leader] = lightest == shard;
            loads.push(Reverse((load + size, lightest)));
        }
        let units = self.0.iter().zip(leaders);
        units.flat_map(|(unit, leader)| std::iter::repeat_n(is_ours[leader], unit.cases.len())).collect()
    }
}

fn leader(parents: &mut [usize], mut place: usize) -> usize {
    while parents[place] != place {
        parents[place] = parents[parents[place]];
        place = parents[place];
    }
    place
}
