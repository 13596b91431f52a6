//! A file's text by lines and byte offsets.

use std::ops::Range;

pub(super) struct Source<'a> {
    pub(super) text: &'a str,
    /// Each line without its line break.
    lines: Vec<Range<usize>>,
}

impl<'a> Source<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        let mut lines = Vec::new();
        let mut start = 0;
        for (at, found) in text.match_indices(['\r', '\n']) {
            if at >= start {
                lines.push(start..at);
                start = at + if found == "\r" && text[at + 1..].starts_with('\n') { 2 } else { 1 };
            }
        }
        lines.push(start..text.len());
        Self { text, lines }
    }

    /// The text from an offset on.
    pub(super) fn after(&self, offset: usize) -> &'a str {
        self.text.get(offset..).unwrap_or_default()
    }

    /// Lines count from 1; one past the end is empty.
    pub(super) fn range(&self, line: usize) -> Range<usize> {
        self.lines.get(line.wrapping_sub(1)).cloned().unwrap_or(self.text.len()..self.text.len())
    }

    pub(super) fn line(&self, line: usize) -> &'a str {
        self.text.get(self.range(line)).unwrap_or_default()
    }

    pub(super) fn line_with_break(&self, line: usize) -> &'a str {
        self.text.get(self.range(line).start..self.range(line + 1).start).unwrap_or_default()
    }

    pub(super) fn offset(&self, line: usize, column: usize) -> usize {
        let within = self.line(line).char_indices().nth(column.saturating_sub(1));
        within.map_or(self.range(line).end, |(at, _)| self.range(line).start + at)
    }

    pub(super) fn line_break(&self) -> &'a str {
        let first = self.text.get(self.range(1).end..self.range(2).start);
        first.filter(|found| !found.is_empty()).unwrap_or("\n")
    }

    /// The last line of a block whose key has `indent` blanks before it, and which reaches `from` at least.
    pub(super) fn end_of_block(&self, from: usize, indent: usize) -> usize {
        let mut last = from;
        for number in from + 1..=self.lines.len() {
            let line = self.line(number);
            let content = line.trim_start();
            let depth = line.len() - content.len();
            let continues = depth > indent
                || content.starts_with([']', '}'])
                || (depth == indent && content.starts_with("- "));
            if continues && !content.is_empty() {
                last = number;
            } else if !content.is_empty() && !content.starts_with('#') {
                break;
            }
        }
        last
    }

    pub(super) fn spliced(&self, range: Range<usize>, new: &str) -> Option<String> {
        Some([self.text.get(..range.start)?, new, self.text.get(range.end..)?].concat())
    }
}
