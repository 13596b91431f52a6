//! Reading a file's rows: those that `where` selects, and the few that evidence shows.

use std::collections::HashSet;

use idmtest_engine::evidence::{FileEvidence, FileRow};
use idmtest_engine::step::Failure;
use idmtest_engine::{suggest, value};
use idmtest_messages::{Message, msg};
use serde_json::Value;

use super::Format;
use super::delimited::Records;
use crate::table::Row;

const MAX_SHOWN_ROWS: usize = 50;
const MAX_SHOWN_CHARACTERS: usize = 65_536;
/// Selected rows beyond this many fields are counted but not kept.
const MAX_KEPT_FIELDS: usize = 1_000_000;

pub(super) struct Selection {
    pub(super) rows: Vec<Row>,
    pub(super) count: u64,
    /// The last line has no line ending, so there may be more to come.
    pub(super) is_open_ended: bool,
    /// Its number, if nothing was selected and it would be were it longer.
    pub(super) doubtful_line: Option<usize>,
}

/// Fills in `evidence` as far as the file can be read. A file that `is_fresh` may still be being written.
pub(super) fn select(
    bytes: &[u8],
    format: &Format,
    filter: &[(String, Value)],
    is_fresh: bool,
    evidence: &mut FileEvidence,
) -> Result<Selection, Failure> {
    let file = evidence.file.clone();
    let malformed = |problem| Failure::finding(msg!("file-malformed", file = &file, problem = problem));
    let (text, is_valid) = format.encoding.decode(bytes);
    if !is_valid {
        return Err(malformed(msg!("file-undecodable", encoding = format.encoding.name())));
    }
    let mut records = Records::new(&text, format);
    let header = records.next().unwrap_or(Err(msg!("file-empty"))).map_err(malformed)?;
    evidence.header.clone_from(&header);
    check_header(&header).map_err(malformed)?;
    // A missing column ends a wait, so it is reported only once the file is known to be whole.
    let columns: Result<Vec<usize>, Failure> =
        filter.iter().map(|(name, _)| column(&header, name, &file)).collect();

    let is_open_ended = is_fresh && !text.ends_with(['\r', '\n']);
    let mut selection = Selection { rows: Vec::new(), count: 0, is_open_ended, doubtful_line: None };
    // Whether the latest line, were its last field longer, might give another answer.
    let mut is_in_doubt = columns.is_err();
    let mut shown = ShownRows::default();
    let mut number = 0;
    while let Some(values) = records.next().transpose().map_err(malformed)? {
        if values.len() != header.len() {
            let line = records.line_number();
            return Err(malformed(msg!(
                "file-ragged",
                line = line,
                found = values.len(),
                expected = header.len()
            )));
        }
        number += 1;
        let holds = |(index, (_, expected)): (&usize, &(String, Value))| {
            values.get(*index).is_some_and(|found| *found == value::text(expected))
        };
        let selected = columns.as_ref().is_ok_and(|columns| columns.iter().zip(filter).all(holds));
        let might_hold = |(index, (_, expected)): (&usize, &(String, Value))| {
            let expected = value::text(expected);
            let is_last = index + 1 == values.len();
            values
                .get(*index)
                .is_some_and(|found| *found == expected || is_last && expected.starts_with(found))
        };
        is_in_doubt =
            !selected && columns.as_ref().is_ok_and(|columns| columns.iter().zip(filter).all(might_hold));
        shown.offer(number, selected, &values);
        selection.count += u64::from(selected);
        if selected && selection.rows.len() * header.len() < MAX_KEPT_FIELDS {
            selection.rows.push(header.iter().cloned().zip(values.into_iter().map(Value::from)).collect());
        }
    }
    evidence.rows = shown.into_rows();
    (evidence.total_rows, evidence.selected_rows) = (Some(number), Some(selection.count));
    selection.doubtful_line =
        (is_open_ended && is_in_doubt && selection.count == 0).then(|| records.line_number());
    match (columns, selection.doubtful_line) {
        (Err(_), Some(line)) => Err(maybe_cut(&file, line)),
        (columns, _) => columns.map(|_| selection),
    }
}

pub(super) fn maybe_cut(file: &str, line: usize) -> Failure {
    Failure::finding(msg!("file-maybe-cut", file = file, line = line))
}

fn check_header(header: &[String]) -> Result<(), Message> {
    let mut seen = HashSet::new();
    for (index, name) in header.iter().enumerate() {
        if name.trim().is_empty() {
            return Err(msg!("file-blank-header", number = index + 1));
        }
        if !seen.insert(name.to_lowercase()) {
            return Err(msg!("file-repeated-header", name = name));
        }
    }
    Ok(())
}

fn column(header: &[String], name: &str, file: &str) -> Result<usize, Failure> {
    header.iter().position(|known| known.to_lowercase() == name.to_lowercase()).ok_or_else(|| {
        let advice = match header {
            [only] if suggest::closest(name, [only.as_str()]).is_none() => {
                msg!("file-one-column", name = only)
            }
            _ => suggest::advice(name, header.iter().map(String::as_str)),
        };
        Failure::setup(msg!("file-unknown-column", file = file, name = name, advice = advice))
    })
}

/// The first selected rows, and as many of the first others as still fit.
#[derive(Default)]
pub(super) struct ShownRows {
    selected: Vec<FileRow>,
    others: Vec<FileRow>,
}

impl ShownRows {
    pub(super) fn offer(&mut self, number: u64, selected: bool, values: &[String]) {
        let rows = if selected { &mut self.selected } else { &mut self.others };
        if rows.len() < MAX_SHOWN_ROWS {
            rows.push(FileRow { number, selected, values: values.to_vec() });
        }
    }

    pub(super) fn into_rows(self) -> Vec<FileRow> {
        let size = |row: &FileRow| row.values.iter().map(|value| value.chars().count()).sum::<usize>();
        let mut rows = self.selected;
        let mut characters: usize = rows.iter().map(size).sum();
        let others = self.others.into_iter().take(MAX_SHOWN_ROWS - rows.len());
        rows.extend(others.take_while(|row| {
            characters += size(row);
            characters <= MAX_SHOWN_CHARACTERS
        }));
        rows.sort_by_key(|row| row.number);
        rows
    }
}
