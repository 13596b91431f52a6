use idmtest_engine::evidence::{Evidence, FileEvidence};
use idmtest_engine::journal::Claim;
use idmtest_engine::step::{
    Attempt, Failure, Field, Param, ParamType, Step, StepKind, StepSpec, Success, SystemKind,
};
use idmtest_engine::suggest;
use idmtest_messages::msg;
use serde_json::json;

use super::format::{DELIMITER, ENCODING, Overrides, QUOTE};
use super::selection::ShownRows;
use super::{ClaimedFile, FILE, FOLDER, FileName, delimited, evidence};
use crate::Lab;
use crate::custody::Proof;
use crate::encoding::Encoding;

pub(super) struct FileWrite {
    folder: String,
    file: FileName,
    format: Overrides,
    columns: Vec<String>,
    rows: Vec<Vec<String>>,
}

impl Step for FileWrite {
    type Lab = Lab;

    const SPEC: StepSpec = StepSpec {
        name: "file.write",
        kind: StepKind::Action,
        system: SystemKind::Folder,
        summary: "Puts a new delimited file, such as an HR feed, in a folder.",
        details: "The folder's `access` must be `write` or `read-write`. The file is written under the folder's \
                  `temp-suffix` (`.idmtest-tmp`) and then renamed, so a driver never picks up half of it. An \
                  existing file is never replaced.\n\n\
                  Fields are quoted only when they need it, and a byte order mark is written only if the \
                  folder says `bom: true`. A character that \
                  the encoding lacks fails the step; it is never replaced by another.",
        params: &[
            FOLDER,
            FILE,
            Param::required(
                "rows",
                ParamType::Rows,
                "A list of maps from column to value; a column that is left out or null is written empty.",
            ),
            Param::optional(
                "columns",
                ParamType::List,
                "The columns in order, spelt exactly as in the rows; otherwise the keys of the first row.",
            ),
            DELIMITER,
            QUOTE,
            ENCODING,
            Param::optional(
                "lineEnding",
                ParamType::Text,
                "`CRLF` or `LF`; otherwise the folder's, or `CRLF`.",
            )
            .offering(&["CRLF", "LF"]),
            Param::optional(
                "header",
                ParamType::Boolean,
                "Whether the first line names the columns; otherwise the folder's, or `true`.",
            ),
        ],
        capture: "`folder`, `name`, `rows` (how many, without the header) and `size` in bytes.",
        example: r#"- file.write:
    folder: hr
    file: "hire-${user.userId}.csv"
    rows:
      - { id: "${user.employeeId}", surname: "${user.lastName}", status: active }
    as: feed
"#,
    };

    fn read(params: &Field<'_>) -> Self {
        let format = Overrides::of_step(params);
        let rows = params.required("rows").items();
        let columns = read_columns(params, &rows);
        let rows =
            rows.iter().map(|row| read_row(row, columns.as_deref(), format.encoding.as_ref())).collect();
        Self {
            folder: params.required("folder").filled_text(),
            file: FileName::read(&params.required("file")),
            format,
            columns: columns.unwrap_or_default(),
            rows,
        }
    }

    fn claim(&self, _: &Lab) -> Option<Claim> {
        let capture = json!({ "folder": self.folder, "name": self.file.as_str(), "rows": self.rows.len() });
        Proof::File(ClaimedFile::new(&self.folder, &self.file)).claim(capture)
    }

    async fn attempt(&self, lab: &Lab, attempt: &mut Attempt<'_>) -> Result<Success, Failure> {
        let settings = lab.folders.get(&self.folder)?;
        let format = self.format.over(&settings.format)?;
        let mark = if settings.bom { "\u{FEFF}" } else { "" };
        if format.encoding.encode(mark).is_err() {
            let setting = settings.section.setting("bom");
            return Err(Failure::setup(msg!(
                "file-no-bom",
                setting = setting,
                encoding = format.encoding.name()
            )));
        }
        let lines = format.header.then_some(&self.columns).into_iter().chain(&self.rows);
        let text: String = lines.map(|fields| delimited::line(fields, &format)).collect();
        let bytes = format.encoding.encode(&format!("{mark}{text}")).map_err(Failure::setup)?;
        let (size, file) = (bytes.len() as u64, self.file.clone());
        let written =
            lab.folders.within(&self.folder, true, move |folder| folder.create(&file, &bytes)).await;

        let (folder, file, count) = (&self.folder, self.file.as_str(), self.rows.len());
        let mut shown = ShownRows::default();
        (1..).zip(&self.rows).for_each(|(number, values)| shown.offer(number, false, values));
        attempt.record(Evidence::File(FileEvidence {
            present: written.is_ok().then_some(true),
            size: Some(size),
            header: self.columns.clone(),
            rows: shown.into_rows(),
            total_rows: Some(count as u64),
            ..evidence(folder, file, "write")
        }));
        if written.as_ref().err().is_none_or(|failure| failure.message.key == "file-exists") {
            lab.file_origins.note(
                attempt.scenario_id(),
                ClaimedFile::new(folder, &self.file),
                written.is_ok(),
            );
        }
        written?;
        Ok(Success::new(msg!("file-written", file = file, folder = folder, count = count))
            .capturing(json!({ "folder": folder, "name": file, "rows": count, "size": size })))
    }
}

/// `None` if they are not known until the step runs, or are at fault.
fn read_columns(params: &Field<'_>, rows: &[Field<'_>]) -> Option<Vec<String>> {
    let Some(listed) = params.optional("columns") else {
        let Some(first) = rows.first() else {
            params.required("rows").reject(msg!("file-needs-columns"));
            return None;
        };
        let entries = first.filled_entries();
        for (_, field) in entries.iter().filter(|(name, _)| name.trim().is_empty()) {
            field.reject_key(msg!("file-blank-column"));
        }
        return (!entries.is_empty()).then(|| entries.iter().map(|(name, _)| (*name).to_owned()).collect());
    };
    let mut columns = Vec::new();
    for item in listed.filled_items() {
        let name = item.filled_text();
        if columns.contains(&name) {
            item.reject(msg!("file-repeated-column", name = &name));
        }
        columns.push(name);
    }
    (listed.is_known() && !columns.is_empty()).then_some(columns)
}

fn read_row(row: &Field<'_>, columns: Option<&[String]>, encoding: Option<&Encoding>) -> Vec<String> {
    let mut values = vec![String::new(); columns.map_or(0, <[String]>::len)];
    for (key, field) in row.entries() {
        let text = if field.value().is_null() { String::new() } else { field.text() };
        if let Some(Err(problem)) = encoding.map(|encoding| encoding.encode(&text)) {
            field.reject(problem);
        }
        let Some(columns) = columns else { continue };
        match columns.iter().zip(&mut values).find(|(column, _)| *column == key) {
            Some((_, value)) => *value = text,
            None => {
                let advice = suggest::advice(key, columns.iter().map(String::as_str));
                field.reject_key(msg!("file-key-not-a-column", name = key, advice = advice));
            }
        }
    }
    values
}
