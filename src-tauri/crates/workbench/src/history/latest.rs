//! How each scenario came out when it last ran, whichever run that was.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use idmtest_engine::load::is_neotl;
use idmtest_engine::result::{Status, case_id, split_case};
use idmtest_workspace::Workspace;

use super::{History, Summary};
use crate::{Problem, Workbench};

/// `summaries` come newest first. Rows count only from runs in which the table was as long as in the latest.
pub(super) fn outcomes<'a>(summaries: impl Iterator<Item = &'a Arc<Summary>>) -> BTreeMap<String, Status> {
    let mut files = BTreeMap::<&str, (Option<usize>, BTreeMap<Option<&str>, Status>)>::new();
    let all = summaries.flat_map(|summary| &summary.outcomes);
    for (id, status, count) in all.filter(|(_, status, _)| *status != Status::Stopped) {
        let (file, row) = split_case(id);
        let (latest_count, rows) = files.entry(file).or_insert_with(|| (*count, BTreeMap::new()));
        if latest_count == count {
            rows.entry(row).or_insert(*status);
        }
    }
    let mut outcomes = BTreeMap::new();
    for (file, (count, rows)) in files {
        let whole = Status::of_parts(rows.values().copied());
        // A table has not passed while some of its rows have never run.
        if whole.is_failure() || rows.len() >= count.unwrap_or(1) {
            outcomes.insert(file.to_owned(), whole);
        }
        // The tree shows each case of a suite, but of a table's thousands of rows only the failures matter.
        let kept = rows.into_iter().filter(|(_, status)| status.is_failure() || is_neotl(file));
        outcomes.extend(kept.map(|(row, status)| (case_id(file, row), status)));
    }
    outcomes
}

impl Workbench {
    /// The scenarios, and of a table the rows, whose latest outcome with this profile is a failure, or was
    /// skipped because of one.
    pub fn failed_last_time(&self, workspace: &Path, profile: &str) -> Result<Vec<String>, Problem> {
        let workspace = Workspace::open(workspace)?;
        workspace.settings_files(profile)?;
        let outcomes = History::default().runs(&workspace, Some(profile)).outcomes;
        let has_rows = |id: &str| {
            let row = format!("{id}#");
            outcomes.range(row.clone()..).next().is_some_and(|(next, _)| next.starts_with(&row))
        };
        Ok(outcomes
            .iter()
            .filter(|(id, status)| !status.is_success() && !has_rows(id))
            .map(|(id, _)| id.clone())
            .collect())
    }
}
