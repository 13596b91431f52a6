//! A profile's effective settings, boiled down to one digest for each system, so that two can be compared.

use std::collections::{BTreeMap, BTreeSet};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;

use idmtest_engine::plan::Plan;
use idmtest_engine::step::SystemKind;
use idmtest_settings::{Section, Settings};

use super::command_files::CommandFiles;

const RUN_SETTINGS: [&str; 6] = [
    "time-zone",
    "executor.default-timeout-seconds",
    "executor.default-poll-interval-seconds",
    "report.locale",
    "demo-lab",
    "demo-lab-broken",
];

/// A kind and a name in lower case; no name for the default directory, the two services and the test object of NeoTL.
pub(super) type System = (SystemKind, Option<String>);

pub(super) struct Footprint {
    run: u64,
    pub(super) vars: u64,
    systems: BTreeMap<System, u64>,
    pub(super) files: CommandFiles,
}

pub(super) fn digest(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

impl Footprint {
    pub(super) fn of(settings: &Settings, workspace: &Path) -> Self {
        let root = settings.section("idm.test");
        let mut systems = BTreeMap::new();
        let mut add = |kind, name: Option<&str>, digest| {
            systems.insert((kind, name.map(str::to_lowercase)), digest);
        };
        let directories = directories(&root);
        if let Some(default) = default_directory(&root, &directories) {
            add(SystemKind::Directory, None, default);
        }
        directories.iter().for_each(|(name, digest)| add(SystemKind::Directory, Some(name), *digest));
        for (kind, other_url) in
            [(SystemKind::RoleService, "resourceurl"), (SystemKind::ResourceService, "url")]
        {
            let mut soap = values(&root, "soap");
            soap.remove(other_url);
            add(kind, None, digest(soap));
        }
        let mut files = CommandFiles::default();
        for (kind, key) in [
            (SystemKind::Rest, "rest"),
            (SystemKind::Database, "databases"),
            (SystemKind::Folder, "files"),
            (SystemKind::Command, "commands"),
        ] {
            let all = root.child(key);
            for name in all.names() {
                let beyond = match kind {
                    SystemKind::Rest => oauth_client(settings, &all.child(&name)),
                    SystemKind::Command => Some(files.add(&name, &all.child(&name), workspace)),
                    _ => None,
                };
                add(kind, Some(&name), digest((values(&all, &name), beyond)));
            }
        }
        let targets = root.child("rest").names();
        let target = value(&root, "neotl.target").or(targets.first().filter(|_| targets.len() == 1).cloned());
        let target = systems.get(&(SystemKind::Rest, target.map(|name| name.trim().to_lowercase()))).copied();
        systems.insert((SystemKind::Rest, None), digest((values(&root, "neotl"), target)));
        let run = digest((RUN_SETTINGS.map(|key| value(&root, key)), values(&root, "fixtures")));
        let vars =
            root.unresolved_map("vars").into_iter().map(|(key, text)| (key, root.resolve_leniently(&text)));
        Self { run, vars: digest(Vec::from_iter(vars)), systems, files }
    }

    pub(super) fn has_same_systems(&self, other: &Self) -> bool {
        self.systems == other.systems
    }

    /// `None` if a setting of the run as a whole differs.
    pub(super) fn changed_systems(&self, earlier: &Self) -> Option<BTreeSet<System>> {
        let all = self.systems.keys().chain(earlier.systems.keys());
        let changed = all.filter(|system| self.systems.get(system) != earlier.systems.get(system));
        (self.run == earlier.run).then(|| changed.cloned().collect())
    }
}

/// A step that computes its connection's name may use any system of that kind.
pub(super) fn uses_any(plan: &Plan, systems: &BTreeSet<System>) -> bool {
    let computed = plan.kinds_with_computed_names();
    systems.iter().any(|(kind, _)| computed.contains(kind))
        || plan
            .needs()
            .into_iter()
            .any(|need| systems.contains(&(need.system, need.name.map(|name| name.to_lowercase()))))
}

fn directories(root: &Section) -> BTreeMap<String, u64> {
    let named = root.child("directories");
    let block = root.child("ldap").is_present().then(|| ("default".to_owned(), digest(values(root, "ldap"))));
    let others = named.names().into_iter().map(|name| (name.to_lowercase(), digest(values(&named, &name))));
    block.into_iter().chain(others).collect()
}

fn default_directory(root: &Section, all: &BTreeMap<String, u64>) -> Option<u64> {
    match value(root, "default-directory") {
        Some(name) => all.get(&name.trim().to_lowercase()),
        None if all.len() == 1 => all.values().next(),
        None => all.get("default"),
    }
    .copied()
}

fn oauth_client(settings: &Settings, target: &Section) -> Option<u64> {
    let name = value(target, "oauth-client-name")
        .filter(|_| matches!(target.boolean("use-oauth"), Ok(Some(true))))?;
    let clients = settings.section("spring.security.oauth2.client");
    let registration = values(&clients.child("registration"), &name);
    let provider = values(&clients.child("provider"), registration.get("provider").unwrap_or(&name));
    Some(digest((registration, provider)))
}

pub(super) fn value(section: &Section, key: &str) -> Option<String> {
    section.unresolved_text(key).map(|text| section.resolve_leniently(&text))
}

/// What is set below `name`, however its keys are spelt. A label is only for show.
fn values(section: &Section, name: &str) -> BTreeMap<String, String> {
    let written = section.unresolved_map(name).into_iter();
    written
        .map(|(key, text)| (key.to_lowercase().replace(['-', '_'], ""), section.resolve_leniently(&text)))
        .filter(|(key, text)| key != "label" && !text.is_empty())
        .collect()
}
