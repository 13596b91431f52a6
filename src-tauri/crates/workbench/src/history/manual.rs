//! Recording the outcome of a manual check beside its run.

use idmtest_engine::mask::Masker;
use idmtest_engine::result::ManualVerdict;
use idmtest_messages::{Message, msg};
use idmtest_report::Report;
use idmtest_workspace::Workspace;
use idmtest_workspace::stored::{ManualRecord, StoredFolder};
use serde::Deserialize;
use ts_rs::TS;

use crate::{Problem, Workbench, report_details};

const MAX_COMMENT: usize = 2000;

#[derive(Deserialize, TS)]
pub(crate) struct ManualEntry {
    run: String,
    scenario: String,
    /// Its position in `steps`, then in each list of `children`.
    step: Vec<usize>,
    passed: bool,
    comment: String,
}

impl Workbench {
    pub(crate) fn record_manual_check(
        &self,
        workspace: &Workspace,
        entry: ManualEntry,
    ) -> Result<(), Problem> {
        let ManualEntry { run, scenario, step, passed, comment } = entry;
        let mut comment = comment.trim().to_owned();
        if comment.chars().count() > MAX_COMMENT {
            return Err(msg!("manual-comment-too-long", characters = MAX_COMMENT).into());
        }
        if comment.is_empty() && !passed {
            return Err(msg!("manual-needs-comment").into());
        }
        Masker::new(&self.every_secret(Some(workspace), &[])).prose(&mut comment);
        let verdict =
            ManualVerdict { passed, comment, by: whoami::username().ok(), at: jiff::Timestamp::now() };
        let folder = StoredFolder::named(workspace, &run)?;
        let mut run = self.stored_run(folder.path())?;
        let result = run.scenarios.iter_mut().find(|result| result.source_name == scenario);
        if !result.is_some_and(|result| result.record_verdict(&step, &verdict)) {
            return Err(msg!("manual-no-such-check").into());
        }
        let logo = report_details::stored_logo(folder.path(), &run.info.details);
        let report = Report { run: &run, locale: run.info.locale, logo: logo.as_ref() };
        let html = idmtest_report::html(&report).map_err(Message::from)?;
        let mut records = folder.manual_records()?;
        records.push(ManualRecord { scenario, step, verdict });
        folder.write_manual_records(&records)?;
        Ok(folder.write_checked_report(&html)?)
    }
}
