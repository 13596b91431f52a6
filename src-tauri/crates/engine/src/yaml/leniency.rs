//! Java's YAML reader lets brackets and quotes continue at any indentation, and a comment touch them. Ours
//! follows YAML 1.2 and does not, so where it objects we add blanks, which mean nothing in those places.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use saphyr_parser::ScanError;

const MAX_SHIFT: usize = 1000;

/// The lines moved so far.
#[derive(Default)]
pub(super) struct Shifts {
    lines: BTreeSet<usize>,
    width: usize,
}

impl Shifts {
    /// The column, from 1, in the file as it was written.
    pub(super) fn column(&self, line: usize, parsed_column: usize) -> usize {
        parsed_column.saturating_sub(if self.lines.contains(&line) { self.width } else { 0 }) + 1
    }

    /// `text` with the blanks that `error` asks for, if that can help.
    pub(super) fn relax(&mut self, text: &str, error: &ScanError) -> Option<String> {
        let (line, column) = (error.marker().line(), error.marker().col());
        let lines = match error.info() {
            "invalid indentation" | "invalid indentation in flow construct" => line..=line,
            "invalid indentation in quoted scalar" => continuation_of_quote(text, line, column)?,
            "comments must be separated from other tokens by whitespace" => {
                let line_start: usize =
                    text.split_inclusive('\n').take(line.checked_sub(1)?).map(str::len).sum();
                let (hash, _) =
                    text.get(line_start..)?.char_indices().nth(column).filter(|(_, found)| *found == '#')?;
                let (before, comment) = text.split_at(line_start + hash);
                return Some(format!("{before} {comment}"));
            }
            _ => return None,
        };
        if self.lines.is_empty() {
            let indent = |line: &str| line.len() - line.trim_start_matches([' ', '-']).len();
            self.width = text.lines().map(indent).max().unwrap_or(0).min(MAX_SHIFT) + 2;
        }
        let new: BTreeSet<usize> = lines.filter(|line| self.lines.insert(*line)).collect();
        let blanks = " ".repeat(self.width);
        let shifted = text
            .split_inclusive('\n')
            .zip(1..)
            .flat_map(|(line, number)| [if new.contains(&number) { &blanks } else { "" }, line]);
        (!new.is_empty()).then(|| shifted.collect())
    }
}

/// The later lines of the quoted text that starts here; `None` if its closing quote seems to be missing.
fn continuation_of_quote(text: &str, line: usize, column: usize) -> Option<RangeInclusive<usize>> {
    let mut rest =
        text.split_inclusive('\n').skip(line.checked_sub(1)?).flat_map(str::chars).skip(column).peekable();
    let quote = rest.next()?;
    let mut last = line;
    loop {
        match rest.next()? {
            '\n' => last += 1,
            '\\' if quote == '"' => drop(rest.next_if(|escaped| *escaped != '\n')),
            '\'' if quote == '\'' && rest.next_if_eq(&quote).is_some() => {}
            character if character == quote => break,
            _ => {}
        }
    }
    let follows = rest.find(|character| *character != ' ');
    follows.is_none_or(|character| "\r\n#,]}".contains(character)).then_some(line + 1..=last)
}
