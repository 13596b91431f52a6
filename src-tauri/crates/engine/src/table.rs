//! Tables as a spreadsheet saves them.

use idmtest_messages::{Message, msg};
use serde_json::Value;

pub const SEPARATORS: [u8; 4] = *b",;\t|";
pub(crate) const MAX_ROWS: usize = 20_000;
const MAX_COLUMNS: usize = 500;
/// Enough rows to tell the separator by.
const SAMPLE_ROWS: usize = 50;

pub struct Row {
    pub line: u64,
    pub cells: csv::StringRecord,
}

/// Every row has a value for each column.
#[derive(Debug)]
pub(crate) struct Table {
    pub(crate) columns: Vec<String>,
    pub(crate) rows: Vec<Vec<Value>>,
}

/// Those that hold anything.
pub fn rows(text: &str, separator: u8) -> impl Iterator<Item = Row> {
    let mut reader = csv::ReaderBuilder::new();
    reader.delimiter(separator).has_headers(false).flexible(true).trim(csv::Trim::All);
    // Text in memory with rows of any length cannot fail to read.
    let records = reader.from_reader(text.as_bytes()).into_records().flatten();
    let (mut counted, mut line) = (0, 1);
    records.filter(|cells| !cells.as_slice().is_empty()).map(move |cells| {
        // The reader's own count is off after CRLF and after empty lines, which it takes as part of the next row.
        let from = cells.position().map_or(counted, |position| position.byte() as usize);
        let start = text.len() - text.get(from..).unwrap_or_default().trim_start_matches(['\r', '\n']).len();
        line +=
            text.get(counted..start).unwrap_or_default().replace("\r\n", "\n").matches(['\r', '\n']).count()
                as u64;
        counted = start;
        Row { line, cells }
    })
}

/// The line of a quote that is never closed, and so swallows every later row.
pub fn open_quote(text: &str, separator: u8) -> Option<u64> {
    let ended = format!("{text}\nend");
    rows(&ended, separator).last().filter(|last| last.cells.as_slice() != "end").map(|last| last.line)
}

/// A value that has no type of its own gets one only if nothing of its spelling is lost, so `007` and `1.10`
/// stay text. A spreadsheet writes its truth values in capitals, and in its own language.
pub fn typed(text: &str) -> Value {
    match text {
        "true" | "TRUE" | "VERDADERO" => true.into(),
        "false" | "FALSE" | "FALSO" => false.into(),
        _ => {
            let number = text.parse::<serde_json::Number>().ok();
            number.filter(|number| number.to_string() == text).map_or_else(|| text.into(), Value::Number)
        }
    }
}

impl Row {
    fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().filter(|cell| !cell.is_empty())
    }
}

impl Table {
    /// `is_read` says whether the scenario reads a column, which tells a header of one cell from a title.
    pub(crate) fn parse(
        text: &str,
        separator: Option<u8>,
        is_read: &dyn Fn(&str) -> bool,
    ) -> Result<Self, Message> {
        let is_header = |row: &Row| row.filled().count() > 1 || row.filled().any(is_read);
        let (text, announced) = without_announcement(text);
        let separator = separator.or(announced).unwrap_or_else(|| likeliest_separator(text, &is_header));
        if let Some(line) = open_quote(text, separator) {
            return Err(msg!("table-open-quote", line = line));
        }
        let titles = rows(text, separator).take(SAMPLE_ROWS).position(|row| is_header(&row));
        let mut all = rows(text, separator).skip(titles.unwrap_or(0));
        let header = all.next().ok_or_else(|| msg!("table-empty"))?;
        let named: Vec<_> = header.cells.iter().enumerate().filter(|(_, name)| !name.is_empty()).collect();
        let mut table = Self::with_columns(named.iter().map(|(_, name)| (*name).to_owned()).collect())?;
        for Row { line, cells } in all {
            let is_unnamed = |at: usize| header.cells.get(at).is_none_or(str::is_empty);
            if cells.iter().enumerate().any(|(at, cell)| !cell.is_empty() && is_unnamed(at)) {
                return Err(msg!("table-stray-cell", line = line, separator = char::from(separator)));
            }
            if cells.len() == 1 && named.len() > 1 {
                return Err(msg!("table-lone-cell", line = line, columns = named.len()));
            }
            table.push(named.iter().map(|(at, _)| typed(cells.get(*at).unwrap_or_default())).collect())?;
        }
        if table.rows.is_empty() { Err(msg!("table-empty")) } else { Ok(table) }
    }

    pub(crate) fn with_columns(columns: Vec<String>) -> Result<Self, Message> {
        if columns.len() > MAX_COLUMNS {
            return Err(too_large());
        }
        let lower: Vec<_> = columns.iter().map(|name| name.to_lowercase()).collect();
        match lower.iter().enumerate().find(|(at, name)| lower[..*at].contains(name)) {
            Some((at, _)) => Err(msg!("table-repeated-column", name = &columns[at])),
            None => Ok(Self { columns, rows: Vec::new() }),
        }
    }

    pub(crate) fn push(&mut self, row: Vec<Value>) -> Result<(), Message> {
        self.rows.push(row);
        if self.rows.len() > MAX_ROWS { Err(too_large()) } else { Ok(()) }
    }

    /// As a map, counted from 1.
    pub(crate) fn row(&self, number: usize) -> Value {
        let cells = self.rows.get(number.wrapping_sub(1)).into_iter().flatten().cloned();
        self.columns.iter().cloned().zip(cells).collect()
    }
}

fn too_large() -> Message {
    msg!("table-too-large", rows = MAX_ROWS, columns = MAX_COLUMNS)
}

/// Excel's `sep=;`. Its line stays, empty, so that the others keep their numbers.
fn without_announcement(text: &str) -> (&str, Option<u8>) {
    match text.as_bytes() {
        [b's', b'e', b'p', b'=', separator, b'\r' | b'\n', ..] if separator.is_ascii() => {
            (&text["sep=;".len()..], Some(*separator))
        }
        _ => (text, None),
    }
}

/// The one under which the most rows are as wide as the header, which is as high up and as wide as can be.
fn likeliest_separator(text: &str, is_header: &dyn Fn(&Row) -> bool) -> u8 {
    let score = |separator: &u8| {
        let mut below = rows(text, *separator).take(SAMPLE_ROWS).skip_while(|row| !is_header(row));
        let width = below.next()?.cells.len();
        Some((below.filter(|row| row.cells.len() == width).count(), width))
    };
    SEPARATORS.into_iter().rev().max_by_key(score).unwrap_or(b',')
}
