//! `requirements.csv`: an id and a title on each row, as a spreadsheet saves them.

use std::collections::HashMap;
use std::io::ErrorKind;

use idmtest_engine::result::{Requirement, requirement_key};
use idmtest_engine::table::{Row, SEPARATORS, open_quote, rows};
use idmtest_engine::text::{self, ReadError};
use idmtest_messages::{Message, msg};

use crate::Workspace;

const FILE: &str = "requirements.csv";
const MAX_REQUIREMENTS: usize = 10_000;
const ID_HEADINGS: [&str; 8] =
    ["id", "requirementid", "reqid", "identifier", "identificador", "idrequisito", "código", "codigo"];
const TITLE_HEADINGS: [&str; 3] = ["title", "título", "titulo"];

#[derive(Debug, thiserror::Error)]
#[error("{}", self.message())]
pub enum RequirementsError {
    Unreadable(#[from] ReadError),
    NoHeader,
    NoId { line: u64 },
    OpenQuote { line: u64 },
    StrayCell { line: u64 },
    Repeated { id: String, line: u64, first: u64 },
    TooMany,
}

impl RequirementsError {
    pub fn message(&self) -> Message {
        let problem = match self {
            Self::Unreadable(ReadError::NotUtf8 { line }) => msg!("requirements-not-utf8", line = *line),
            Self::Unreadable(error) => error.message(),
            Self::NoHeader => msg!("requirements-no-header"),
            Self::NoId { line } => msg!("requirements-no-id", line = *line),
            Self::OpenQuote { line } => msg!("requirements-open-quote", line = *line),
            Self::StrayCell { line } => msg!("requirements-stray-cell", line = *line),
            Self::Repeated { id, line, first } => {
                msg!("requirements-repeated", id = id, line = *line, first = *first)
            }
            Self::TooMany => msg!("requirements-too-many", most = MAX_REQUIREMENTS),
        };
        msg!("requirements-unusable", problem = problem)
    }
}

/// Where the header puts things.
struct Columns {
    id: usize,
    title: Option<usize>,
    count: usize,
}

impl Workspace {
    /// Those of `requirements.csv`, in its order; none if there is no such file.
    pub fn requirements(&self) -> Result<Vec<Requirement>, RequirementsError> {
        // Windows and macOS would find `Requirements.csv`, so Linux must too.
        let mut files = std::fs::read_dir(self.root()).into_iter().flatten().flatten();
        let Some(file) = files.find(|file| file.file_name().eq_ignore_ascii_case(FILE)) else {
            return Ok(Vec::new());
        };
        match text::read_file(&file.path()) {
            Err(ReadError::Io(error)) if error.kind() == ErrorKind::NotFound => Ok(Vec::new()),
            text => parse(&text?),
        }
    }
}

fn parse(text: &str) -> Result<Vec<Requirement>, RequirementsError> {
    if text.trim().is_empty() {
        return Ok(Vec::new());
    }
    // The separator is the one under which the header is found with the most columns.
    let headers = SEPARATORS.into_iter().filter_map(|separator| {
        rows(text, separator).find_map(|row| Some((separator, row.line, columns(&row)?)))
    });
    let best = headers.rev().max_by_key(|(.., columns)| (columns.title.is_some(), columns.count));
    let (separator, header_line, columns) = best.ok_or(RequirementsError::NoHeader)?;

    let (mut requirements, mut lines) = (Vec::new(), HashMap::new());
    for Row { line, cells } in rows(text, separator).filter(|row| row.line > header_line) {
        let cell = |at: usize| cells.get(at).filter(|cell| !cell.is_empty()).map(str::to_owned);
        if cells.iter().skip(columns.count).any(|cell| !cell.is_empty()) {
            return Err(RequirementsError::StrayCell { line });
        }
        let id = cell(columns.id).ok_or(RequirementsError::NoId { line })?;
        if let Some(first) = lines.insert(requirement_key(&id), line) {
            return Err(RequirementsError::Repeated { id, line, first });
        }
        if requirements.len() == MAX_REQUIREMENTS {
            return Err(RequirementsError::TooMany);
        }
        requirements.push(Requirement {
            id,
            title: columns.title.and_then(cell),
            listed: true,
            scenarios: vec![],
        });
    }
    open_quote(text, separator).map_or(Ok(requirements), |line| Err(RequirementsError::OpenQuote { line }))
}

fn columns(row: &Row) -> Option<Columns> {
    let letters = |cell: &str| cell.to_lowercase().replace(|character: char| !character.is_alphabetic(), "");
    let column = |headings: &[&str]| row.cells.iter().position(|cell| headings.contains(&&*letters(cell)));
    let id = column(&ID_HEADINGS)?;
    let next = (id + 1 < row.cells.len()).then_some(id + 1);
    Some(Columns { id, title: column(&TITLE_HEADINGS).or(next), count: row.cells.len() })
}
