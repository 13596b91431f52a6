use std::time::{Duration, SystemTime};

use globset::GlobMatcher;
use idmtest_engine::evidence::{Evidence, FileEvidence};
use idmtest_engine::step::{
    Attempt, Failure, Field, Param, ParamType, Step, StepKind, StepSpec, Success, SystemKind,
};
use idmtest_engine::value;
use idmtest_messages::msg;
use serde_json::{Value, json};

use super::format::{DELIMITER, ENCODING, Overrides, QUOTE};
use super::selection::{Selection, maybe_cut, select};
use super::{FOLDER, Folder, Format, Search, evidence, name};
use crate::Lab;
use crate::table::{EXPECT_KEYS, RowsExpectation, read_columns};

/// NetIQ's driver keeps its output open for 30 s.
const SETTLING_TIME: Duration = Duration::from_secs(35);
const SECOND_LOOK: Duration = Duration::from_secs(1);

pub(super) struct FileVerify {
    folder: String,
    pattern: Option<GlobMatcher>,
    format: Overrides,
    filter: Vec<(String, Value)>,
    expect: RowsExpectation,
}

impl Step for FileVerify {
    type Lab = Lab;

    const SPEC: StepSpec = StepSpec {
        name: "file.verify",
        kind: StepKind::Assertion,
        system: SystemKind::Folder,
        summary: "Checks the rows of the newest delimited file that matches a name.",
        details: "The folder's `access` must be `read` or `read-write`. Only the newest matching file is read, and \
                  only if it changed since the scenario started, allowing for the folder's `clock-skew` (5 s). \
                  Links and files that end in the folder's `temp-suffix` do not count. A file may be up to 64 MB.\n\n\
                  The first line names the columns, in any letter case. Fields are compared as exact text, so \
                  write `\"\"` for an empty one. A byte order mark and blank lines are skipped.\n\n\
                  Under `wait` the step keeps trying while there is no such file, or while the file is empty, has \
                  a row of the wrong length, a misplaced quote or bytes outside its encoding: a driver may still \
                  be writing it. A last \
                  line without a line ending that `where` would select if it were longer is read again a second later; \
                  if it has not grown, the step goes on with a warning. NetIQ's driver keeps its output open for 30 s, so \
                  wait longer than that.",
        params: &[
            FOLDER,
            Param::required(
                "file",
                ParamType::Text,
                "A name, or a pattern with `*`, `?`, `[a-c]` or `{a,b}`.",
            ),
            Param::required(
                "expect",
                ParamType::Map,
                "`rowCount`, `row` (columns and values of the one selected row), or both.",
            )
            .with_keys(EXPECT_KEYS),
            Param::optional(
                "where",
                ParamType::Map,
                "Selects only the rows that have all these column values.",
            ),
            DELIMITER,
            QUOTE,
            ENCODING,
            Param::optional(
                "header",
                ParamType::Boolean,
                "Set it to `true` if the folder says `header: false`.",
            ),
        ],
        capture: "The file's `name`, and the selected `rows` as a list of maps; nothing if they hold more than \
                  a million fields.",
        example: r#"- file.verify:
    folder: payroll
    file: "staff-*.csv"
    where: { LOGIN: "${user.userId}" }
    expect:
      row: { DEPARTMENT: "${user.department}", STATUS: active }
    wait: 2m
"#,
    };

    fn read(params: &Field<'_>) -> Self {
        let format = Overrides::of_step(params);
        if format.header == Some(false) {
            params.required("header").reject(msg!("file-needs-header"));
        }
        let (expect, filter) = (params.required("expect"), params.get("where"));
        for (_, field) in filter.iter().chain(&expect.get("row")).flat_map(Field::entries) {
            if !value::is_scalar(field.value()) {
                field.reject(msg!(
                    "file-field-is-text",
                    name = field.name(),
                    found = value::kind(field.value())
                ));
            }
        }
        Self {
            folder: params.required("folder").filled_text(),
            pattern: name::read_pattern(&params.required("file")),
            format,
            filter: filter.as_ref().map(read_columns).unwrap_or_default(),
            expect: RowsExpectation::read(&expect),
        }
    }

    async fn attempt(&self, lab: &Lab, attempt: &mut Attempt<'_>) -> Result<Success, Failure> {
        let reading = Reading {
            pattern: self
                .pattern
                .clone()
                .ok_or_else(|| Failure::setup(msg!("empty-value", name = "file")))?,
            since: attempt.scenario_started(),
            format: self.format.over(&lab.folders.get(&self.folder)?.format)?,
            filter: self.filter.clone(),
        };
        let mut seen = evidence(&self.folder, reading.pattern.glob().glob(), "read");
        let work = move |folder: &Folder| Ok((reading.settled(folder, &mut seen), seen));
        let (selection, seen) = lab.folders.within(&self.folder, false, work).await?;
        let (file, total) = (seen.file.clone(), seen.total_rows.unwrap_or_default());
        attempt.record(Evidence::File(seen));
        let (Selection { rows, count, is_open_ended, .. }, others) = selection?;

        self.expect.compare(&rows, count, attempt);
        let subject = match self.filter.is_empty() {
            true => msg!("file-rows", file = &file, total = total),
            false => msg!("file-selected-rows", file = &file, selected = count, total = total),
        };
        if count == 0 && is_open_ended {
            attempt.warn(msg!("file-open-ended", file = &file));
        }
        if count == 0 && others > 0 {
            attempt.warn(msg!("file-others-unread", file = &file, count = others));
        }
        attempt.verdict(subject.clone())?;
        let success = Success::new(msg!("file-as-expected", subject = subject));
        let is_whole = rows.len() as u64 == count;
        let mut capture = json!({ "name": file });
        capture["rows"] = rows.into();
        Ok(if is_whole { success.capturing(capture) } else { success })
    }
}

/// What one attempt looks for.
struct Reading {
    pattern: GlobMatcher,
    since: SystemTime,
    format: Format,
    filter: Vec<(String, Value)>,
}

impl Reading {
    /// Many whole files lack a last line ending, so one is held against a file only while that grows.
    fn settled(&self, folder: &Folder, seen: &mut FileEvidence) -> Result<(Selection, usize), Failure> {
        let first = self.newest(folder, seen)?;
        if first.0.doubtful_line.is_none() {
            return Ok(first);
        }
        let size = seen.size;
        std::thread::sleep(SECOND_LOOK);
        let second = self.newest(folder, seen)?;
        second
            .0
            .doubtful_line
            .filter(|_| seen.size != size)
            .map_or(Ok(second), |line| Err(maybe_cut(&seen.file, line)))
    }

    /// Also counts the other new files that match.
    fn newest(&self, folder: &Folder, seen: &mut FileEvidence) -> Result<(Selection, usize), Failure> {
        if !self.format.header {
            let setting = folder.section.setting("header");
            return Err(Failure::setup(msg!("file-folder-has-no-header", setting = setting)));
        }
        let search = folder.newest(&self.pattern, self.since)?;
        seen.present = Some(matches!(search, Search::Found { .. }));
        let problem = match search {
            Search::Found { path, modified, others } => {
                seen.file = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
                let bytes = folder.read(&path)?;
                seen.size = Some(bytes.len() as u64);
                let is_fresh = modified.elapsed().unwrap_or_default() < SETTLING_TIME;
                return Ok((select(&bytes, &self.format, &self.filter, is_fresh, seen)?, others));
            }
            Search::TooOld(file) => {
                let setting = folder.section.setting("clock-skew");
                msg!("file-too-old", folder = &seen.folder, file = file, setting = setting)
            }
            Search::Nothing => msg!("file-not-found", folder = &seen.folder, pattern = &seen.file),
        };
        Err(Failure::finding(problem))
    }
}
