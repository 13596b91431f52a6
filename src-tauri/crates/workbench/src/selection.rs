//! Choosing scenarios, rows of their tables, and cases of NeoTL suites.

use std::collections::{BTreeSet, HashSet};

use idmtest_engine::load::{Case, Loaded, tags_in};
use idmtest_engine::plan::Plan;
use idmtest_engine::result::split_case;
use idmtest_engine::{suggest, text};
use idmtest_messages::{Message, msg};
use idmtest_workspace::{Glob, Workspace};
use serde::Deserialize;
use ts_rs::TS;

use crate::Problem;

/// A pattern or an id may end in `#2` for one row, or in `#` and the id of a case. A pattern may also name a module.
#[derive(Clone, Debug, Default, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Selection {
    #[default]
    All,
    Glob(String),
    Ids(Vec<String>),
    #[serde(skip)]
    Narrowed(Box<Selection>, Narrowing),
    /// These files, with only the rows and cases that the first chooses.
    #[serde(skip)]
    Within(Box<Selection>, Vec<String>),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Narrowing {
    /// If there are any, a scenario must have one of them.
    pub tags: Vec<String>,
    pub skipped_tags: Vec<String>,
    /// The scenarios and rows that failed last time, if only those are wanted.
    pub failed: Option<Vec<String>>,
}

impl Selection {
    #[must_use]
    pub fn narrowed(self, narrowing: Narrowing) -> Self {
        if narrowing == Narrowing::default() { self } else { Self::Narrowed(Box::new(self), narrowing) }
    }

    pub(crate) fn describe(&self) -> Option<String> {
        match self {
            Self::All => None,
            Self::Glob(glob) => Some(glob.clone()),
            Self::Ids(ids) | Self::Within(_, ids) => Some(ids.join(", ")),
            Self::Narrowed(within, Narrowing { tags, skipped_tags, failed }) => {
                let tags = tags.iter().map(|tag| format!("--tag {tag}"));
                let skipped = skipped_tags.iter().map(|tag| format!("--skip-tag {tag}"));
                let parts = within.describe().into_iter().chain(tags).chain(skipped);
                Some(Vec::from_iter(parts.chain(failed.as_ref().map(|_| "--failed".to_owned()))).join(" "))
            }
        }
    }

    /// Refuses a pattern that no scenario could ever match.
    pub(crate) fn check(&self) -> Result<(), Problem> {
        match self {
            Self::Glob(glob) => Ok(Glob::new(glob).map(drop)?),
            Self::Narrowed(within, _) | Self::Within(within, _) => within.check(),
            Self::All | Self::Ids(_) => Ok(()),
        }
    }

    /// The ids of at least one file, in the order in which they run.
    pub(crate) fn ids(&self, workspace: &Workspace) -> Result<Vec<String>, Problem> {
        let all = workspace.scenario_ids()?;
        let chosen = match self {
            Self::All => all.clone(),
            Self::Ids(ids) | Self::Within(_, ids) => among(all.clone(), ids),
            Self::Glob(glob) => match (matching(&all, glob)?, glob.rsplit_once('#')) {
                (none, Some((files, _))) if none.is_empty() => matching(&all, files)?,
                (whole, _) => whole,
            },
            Self::Narrowed(within, narrowing) => {
                return narrowing.apply(within.ids(workspace)?, &all, workspace);
            }
        };
        match self.describe() {
            _ if !chosen.is_empty() => Ok(chosen),
            Some(glob) if !all.is_empty() => {
                let folder = format!("{}/", glob.trim_end_matches('/'));
                let help = if all.iter().any(|id| id.starts_with(&folder)) {
                    msg!("did-you-mean", name = folder + "**")
                } else {
                    suggest::advice(
                        &glob,
                        all.iter().map(|id| id.rsplit_once('.').map_or(id.as_str(), |(stem, _)| stem)),
                    )
                };
                Err(Problem::with_help(msg!("no-scenario-matches", glob = glob), help))
            }
            _ => Err(Problem::with_help(msg!("no-scenarios"), msg!("add-a-scenario"))),
        }
    }

    /// At least one, of the files that [`Self::ids`] gave. A file without a table is its own only row.
    pub(crate) fn cases<'a>(&self, scenarios: &'a [Loaded]) -> Result<Vec<Case<'a>>, Problem> {
        let mut cases: Vec<_> = scenarios.iter().flat_map(Loaded::cases).collect();
        self.keep_rows(&mut cases);
        if !cases.is_empty() {
            return Ok(cases);
        }
        let selection = self.describe().unwrap_or_default();
        let known = scenarios.iter().flat_map(|scenario| &scenario.plan).flat_map(Plan::test_cases);
        let known: Vec<_> = known.map(|case| case.id.as_str()).collect();
        Err(match selection.rsplit_once('#').filter(|_| !known.is_empty()) {
            Some((_, case)) => Problem::with_help(
                msg!("neotl-no-such-case", selection = &selection),
                suggest::advice(case, known),
            ),
            None => msg!("no-such-row", selection = selection).into(),
        })
    }

    pub(crate) fn keep_rows(&self, cases: &mut Vec<Case<'_>>) {
        let keep_named = |cases: &mut Vec<Case<'_>>, ids: &[String]| {
            let ids: HashSet<_> = ids.iter().collect();
            cases
                .retain(|case| case.row.is_none() || ids.contains(&case.id) || ids.contains(&case.loaded.id));
        };
        match self {
            Self::All => {}
            Self::Glob(glob) => {
                let Some(wanted) = glob.rsplit_once('#').and_then(|(_, part)| Glob::new(part).ok()) else {
                    return;
                };
                // A file's own name may hold a `#`.
                let is_whole =
                    |case: &Case<'_>| Glob::new(glob).is_ok_and(|whole| whole.matches(&case.loaded.id));
                cases.retain(|case| {
                    let modules =
                        case.test_case().into_iter().flat_map(|case| &case.modules).map(String::as_str);
                    let mut names = split_case(&case.id).1.into_iter().chain(modules);
                    case.loaded.plan.is_none()
                        || names.any(|name| wanted.matches_whole(name))
                        || (case.loaded.id.contains('#') && is_whole(case))
                });
            }
            Self::Ids(ids) => keep_named(cases, ids),
            Self::Within(within, _) => within.keep_rows(cases),
            Self::Narrowed(within, narrowing) => {
                within.keep_rows(cases);
                narrowing.failed.iter().for_each(|failed| keep_named(cases, failed));
            }
        }
    }
}

fn among(mut files: Vec<String>, named: &[String]) -> Vec<String> {
    let named: HashSet<_> = named.iter().map(|id| split_case(id).0).collect();
    files.retain(|id| named.contains(id.as_str()));
    files
}

fn matching(all: &[String], pattern: &str) -> Result<Vec<String>, Problem> {
    let glob = Glob::new(pattern)?;
    let mut chosen: Vec<_> = all.iter().filter(|id| glob.matches(id)).cloned().collect();
    if chosen.is_empty() {
        // A shell completes the name to the file's whole path.
        let path = pattern.replace('\\', "/");
        let id = path.trim_start_matches("./").trim_start_matches("scenarios/");
        chosen.extend(all.iter().find(|known| *known == id).cloned());
    }
    Ok(chosen)
}

impl Narrowing {
    fn apply(
        &self,
        mut ids: Vec<String>,
        all: &[String],
        workspace: &Workspace,
    ) -> Result<Vec<String>, Problem> {
        if let Some(failed) = &self.failed {
            ids = Some(among(ids, failed))
                .filter(|ids| !ids.is_empty())
                .ok_or_else(|| msg!("nothing-failed"))?;
        }
        if self.tags.is_empty() && self.skipped_tags.is_empty() {
            return Ok(ids);
        }
        let tags_of =
            |id: &String| text::read_file(&workspace.scenario_path(id)).ok().map(|text| tags_in(id, &text));
        let tags: Vec<_> = all.iter().map(tags_of).collect();
        self.refuse_slips(&tags.iter().flatten().flatten().map(String::as_str).collect())?;
        let has_any =
            |own: &[String], named: &[String]| named.iter().any(|tag| own.contains(&tag.to_lowercase()));
        // A file that cannot be read stays in, to fail where it is seen.
        ids.retain(|id| {
            let own = all.binary_search(id).ok().and_then(|at| tags[at].as_ref());
            own.is_none_or(|own| {
                (self.tags.is_empty() || has_any(own, &self.tags)) && !has_any(own, &self.skipped_tags)
            })
        });
        if ids.is_empty() { Err(msg!("nothing-has-those-tags").into()) } else { Ok(ids) }
    }

    /// A misspelt `--skip-tag` would run what it was meant to keep out. One like no tag at all is harmless.
    fn refuse_slips(&self, known: &BTreeSet<&str>) -> Result<(), Problem> {
        let is_unknown = |tag: &&String| !known.contains(tag.to_lowercase().as_str());
        let is_near = |tag: &&String| suggest::closest(tag, known.iter().copied()).is_some();
        let mut slips = self.tags.iter().chain(self.skipped_tags.iter().filter(is_near));
        let advice = |tag: &str| -> Message { suggest::advice(tag, known.iter().copied()) };
        slips
            .find(is_unknown)
            .map_or(Ok(()), |tag| Err(Problem::with_help(msg!("no-such-tag", tag = tag), advice(tag))))
    }
}
