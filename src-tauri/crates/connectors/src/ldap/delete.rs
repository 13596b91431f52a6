use idmtest_engine::evidence::LdapSearch;
use idmtest_engine::step::{
    Attempt, Failure, Field, Param, ParamType, Step, StepKind, StepSpec, Success, SystemKind,
};
use idmtest_messages::msg;
use serde_json::{Map, Value};

use super::client::absent;
use super::connection::ANY_ENTRY;
use super::filter::FILTER;
use super::paging::{MAX_ENTRIES, Searched};
use super::removal::{Listed, nothing_deleted};
use super::selection::{self, BASE, MAX_SHOWN, SCOPE, Selection};
use super::target::{self, ABSOLUTE, DIRECTORY, DN, Target};
use super::{Directory, Dn, Entry, Lookup};
use crate::Lab;

const OPERATION: &str = "delete";
/// More than a scenario usually makes, and fewer than a container of real people usually holds.
const USUAL_SUBTREE: usize = 1000;

pub(super) struct Delete {
    victims: Victims,
    if_exists: bool,
    subtree: bool,
    max: Option<usize>,
}

enum Victims {
    Named(Target),
    /// What `ldap.import` or an earlier filter captured. The target names only the directory.
    Listed(Target, Vec<Dn>),
    Found(Selection),
}

impl Step for Delete {
    type Lab = Lab;

    const SPEC: StepSpec = StepSpec {
        name: "ldap.delete",
        kind: StepKind::Action,
        system: SystemKind::Directory,
        summary: "Deletes an entry from a directory, or the entries that a filter finds.",
        details: "\
With `dn`, it is a finding, in cleanup too, if the entry does not exist (unless `ifExists`) or has entries below \
it (unless `subtree`). In cleanup, give the name that `ldap.create` bound with `as`: the entry is then deleted \
only if this scenario created it. `dn` may also be a list, such as `ldap.import` binds: those that still exist \
are deleted, deepest first.

With `filter`, written as in `ldap.search`, the step searches when it runs. So in cleanup it finds what the \
identity manager made, even if the scenario failed first. It passes if it finds nothing.

With `filter` or `subtree`, every entry is listed before the first is deleted, deepest first. Nothing is deleted \
if there are more than `max`, if the answer is incomplete, if a value in the filter is blank, or if one of the \
entries is the top of a tree or a built-in entry of Active Directory.

These are never deleted: the base entry, the `user-dn` of the settings, and an entry that the scenario tried to \
create but found there already. After such a clash a `filter` deletes nothing in any directory, because the \
scenario's values may be a real person's.",
        params: &[
            Param { required: false, ..DN },
            Param::optional("filter", FILTER, "Which entries to delete, such as `(employeeNumber=1234)`.")
                .instead_of("dn"),
            Param::optional("ifExists", ParamType::Boolean, "`true` passes if there is nothing to delete."),
            Param::optional("subtree", ParamType::Boolean, "`true` also deletes every entry below."),
            Param::optional(
                "max",
                ParamType::Number,
                "The most entries that `filter` may find (otherwise 1), or that the `subtree` of `dn` may hold (otherwise 1,000).",
            ),
            BASE,
            SCOPE,
            ABSOLUTE,
            DIRECTORY,
        ],
        capture: "The `dn` as given. With `filter` or a list, a list of the DNs deleted.",
        example: r#"- ldap.delete: { dn: "cn=${user.userId},ou=users", ifExists: true }"#,
    };

    fn read(params: &Field<'_>) -> Self {
        // A key whose value came out as null still counts: leaving it out would widen the step.
        let flag = |key| params.optional(key).map(|field| field.boolean());
        let victims = match (params.get("dn"), params.get("filter")) {
            (dn, Some(filter)) => {
                dn.iter().for_each(|_| filter.reject_key(msg!("delete-dn-or-filter")));
                ["base", "scope"]
                    .iter()
                    .filter_map(|key| params.get(key))
                    .for_each(|field| drop(field.filled_text()));
                Victims::Found(Selection::read(params))
            }
            (Some(names), None) if names.value().is_array() => {
                for field in ["base", "scope", "max", "subtree"].iter().filter_map(|key| params.get(key)) {
                    field.reject_key(msg!("delete-list-stands-alone", name = field.name()));
                }
                let name = |item: &Field<'_>| {
                    item.filled_text();
                    target::dn(params, item)
                };
                Victims::Listed(Target::at(params, Dn::default()), names.items().iter().map(name).collect())
            }
            (Some(_), None) => {
                for field in ["base", "scope"].iter().filter_map(|key| params.get(key)) {
                    field.reject_key(msg!("search-needs-key", name = field.name(), other = "filter"));
                }
                if let (Some(max), None) = (params.get("max"), params.get("subtree")) {
                    max.reject_key(msg!("delete-idle-max"));
                }
                Victims::Named(Target::to_change(params))
            }
            (None, None) => {
                params.reject(msg!("delete-dn-or-filter"));
                Victims::Named(Target::at(params, Dn::default()))
            }
        };
        Self {
            if_exists: flag("ifExists").unwrap_or(matches!(victims, Victims::Found(_))),
            subtree: flag("subtree").unwrap_or(false),
            max: params.get("max").map(|max| read_max(&max)),
            victims,
        }
    }

    async fn attempt(&self, lab: &Lab, attempt: &mut Attempt<'_>) -> Result<Success, Failure> {
        match &self.victims {
            Victims::Named(target) => self.by_name(target, lab, attempt).await,
            Victims::Listed(target, names) => by_list(target, names, lab, attempt).await,
            Victims::Found(selection) => self.by_filter(selection, lab, attempt).await,
        }
    }
}

fn read_max(field: &Field<'_>) -> usize {
    let max = usize::try_from(field.count()).unwrap_or(usize::MAX);
    if !(1..=MAX_ENTRIES).contains(&max) {
        field.reject(msg!("delete-max-range", limit = MAX_ENTRIES));
    }
    max
}

impl Delete {
    async fn by_name(
        &self,
        target: &Target,
        lab: &Lab,
        attempt: &mut Attempt<'_>,
    ) -> Result<Success, Failure> {
        attempt.record(target.evidence(OPERATION, Map::new(), None));
        let (directory, dn) = (target.directory(lab)?, &target.dn);
        let count = match self.subtree {
            true => self.with_subtree(target, directory, attempt).await?,
            false => usize::from(directory.delete_if_present(attempt.scenario_id(), dn).await?),
        };
        let words = match count {
            0 if !self.if_exists && !attempt.is_from_journal() => return Err(absent(dn)),
            0 => {
                attempt.record(target.evidence(OPERATION, Map::new(), Some(false)));
                if let Lookup::Absent { without_container: true } = directory.read(dn, &[]).await? {
                    attempt.warn(msg!("ldap-container-missing", dn = dn.as_str()));
                }
                msg!("delete-already-gone", dn = dn.as_str())
            }
            1 => msg!("ldap-deleted", dn = dn.as_str()),
            _ => msg!("delete-subtree-deleted", dn = dn.as_str(), count = count - 1),
        };
        Ok(Success::new(words).capturing(dn.as_str()))
    }

    /// The number of entries deleted.
    async fn with_subtree(
        &self,
        target: &Target,
        directory: &Directory,
        attempt: &mut Attempt<'_>,
    ) -> Result<usize, Failure> {
        let (dn, max) = (&target.dn, self.max.unwrap_or(USUAL_SUBTREE));
        directory.require_deletable(attempt.scenario_id(), dn).await?;
        directory.require_below_top(std::slice::from_ref(dn)).await?;
        let too_many = msg!("delete-subtree-too-large", dn = dn.as_str(), max = max);
        let listed = directory.list_subtree(dn, max, too_many).await?;
        let (entries, total) = (shown(&listed, directory), Some(listed.len() as u64));
        let search = LdapSearch { filter: ANY_ENTRY.into(), scope: "sub".into(), entries, total };
        attempt.record(target.search_evidence(OPERATION, search));
        Ok(directory.delete_all(attempt.scenario_id(), listed).await?.len())
    }

    async fn by_filter(
        &self,
        selection: &Selection,
        lab: &Lab,
        attempt: &mut Attempt<'_>,
    ) -> Result<Success, Failure> {
        attempt.record(selection.evidence(OPERATION, Vec::new(), None));
        let (directory, filter) = (selection.target.directory(lab)?, selection.filter.as_str());
        let mut listed = self.find(selection, directory, attempt).await.map_err(nothing_deleted)?;
        if listed.is_empty() {
            let words = msg!("delete-none-found", filter = filter);
            return match self.if_exists || attempt.is_from_journal() {
                true => Ok(Success::new(words).capturing(Vec::<Value>::new())),
                false => Err(Failure::finding(words)),
            };
        }
        if let Some(dn) = lab.directories.clash(attempt.scenario_id()) {
            return Err(nothing_deleted(Failure::setup(msg!("delete-after-clash", dn = dn.as_str()))));
        }
        let found: Vec<Dn> = listed.iter().map(|(dn, _)| dn.clone()).collect();
        directory.require_below_top(&found).await.map_err(nothing_deleted)?;
        let mut room = USUAL_SUBTREE;
        for dn in found.iter().filter(|_| self.subtree) {
            let too_many = msg!("delete-too-many-below", filter = filter, max = USUAL_SUBTREE);
            let subtree = directory.list_subtree(dn, room + 1, too_many).await?;
            room -= subtree.len().saturating_sub(1);
            listed.extend(subtree);
        }
        let deleted = directory.delete_all(attempt.scenario_id(), listed).await?;
        let first = deleted.first().map_or("", Dn::as_str);
        let words = msg!("delete-found-deleted", filter = filter, count = deleted.len(), dn = first);
        Ok(Success::new(words).capturing(deleted.iter().map(Dn::as_str).collect::<Value>()))
    }

    async fn find(
        &self,
        selection: &Selection,
        directory: &Directory,
        attempt: &mut Attempt<'_>,
    ) -> Result<Listed, Failure> {
        let (Selection { target, scope, filter }, max) = (selection, self.max.unwrap_or(1));
        directory.vet_values(filter).await?;
        // A few more than `max` show the author what else the filter finds.
        let (sent, limit) = (filter.sent(&directory.base), max.max(MAX_SHOWN));
        let (listed, references) = match directory.list(&target.dn, *scope, &sent, limit).await? {
            Searched::Whole(listed, references) => (listed, Some(references)),
            Searched::TooMany(listed) => (listed, None),
            Searched::NoBase => return Err(Failure::setup(selection.no_base())),
        };
        let total = references.as_ref().map(|_| listed.len());
        attempt.record(selection.evidence(OPERATION, shown(&listed, directory), total));
        match references.filter(|_| listed.len() <= max) {
            None => return Err(Failure::setup(msg!("delete-too-many", filter = filter.as_str(), max = max))),
            Some(references) if listed.is_empty() => {
                directory.vet_empty_search(&target.dn, filter, &references, attempt).await?;
            }
            // A misspelt clause that was meant to spare some entries may spare none.
            Some(_) => directory.vet_names(filter, attempt).await?,
        }
        Ok(listed)
    }
}

async fn by_list(
    target: &Target,
    names: &[Dn],
    lab: &Lab,
    attempt: &mut Attempt<'_>,
) -> Result<Success, Failure> {
    let shown = Map::from_iter([("dn".to_owned(), names.iter().map(Dn::as_str).collect())]);
    attempt.record(target.evidence(OPERATION, shown, None));
    let directory = target.directory(lab)?;
    let listed = names.iter().map(|dn| (dn.in_full(&directory.base), Entry::default())).collect();
    let deleted = directory.delete_all(attempt.scenario_id(), listed).await?;
    let words = msg!("delete-list-deleted", count = deleted.len());
    Ok(Success::new(words).capturing(deleted.iter().map(Dn::as_str).collect::<Value>()))
}

fn shown(listed: &Listed, directory: &Directory) -> Vec<Map<String, Value>> {
    listed.iter().take(MAX_SHOWN).map(|(dn, entry)| selection::shown(dn, entry, &directory.base)).collect()
}
