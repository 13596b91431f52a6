//! The page counts UTF-16 units, the engine counts lines and characters, and the code here counts bytes.

use std::ops::Range;

use idmtest_engine::yaml::Span;
use serde::Serialize;
use ts_rs::TS;

#[derive(Clone, Copy, Serialize, TS)]
pub(crate) struct TextRange {
    from: usize,
    to: usize,
}

#[derive(Serialize, TS)]
pub(crate) struct TextChange {
    #[serde(flatten)]
    range: TextRange,
    insert: String,
}

pub(super) struct Offsets<'a> {
    text: &'a str,
    /// The byte at which each line starts.
    lines: Vec<usize>,
    /// The end of each character beyond ASCII, with how far bytes are ahead of UTF-16 units by then.
    leads: Vec<(usize, usize)>,
}

impl<'a> Offsets<'a> {
    pub(super) fn of(text: &'a str) -> Self {
        let lines = [0].into_iter().chain(text.match_indices('\n').map(|(at, _)| at + 1)).collect();
        let wide = text.char_indices().filter(|(_, character)| !character.is_ascii());
        let leads = wide.scan(0, |lead, (at, character)| {
            *lead += character.len_utf8() - character.len_utf16();
            Some((at + character.len_utf8(), *lead))
        });
        Self { text, lines, leads: leads.collect() }
    }

    pub(super) fn line_and_column(&self, byte: usize) -> (usize, usize) {
        let before = self.text.get(line_start(self.text, byte)..byte).unwrap_or_default();
        (self.lines.partition_point(|start| *start <= byte), before.chars().count() + 1)
    }

    pub(super) fn range(&self, bytes: Range<usize>) -> TextRange {
        let [from, to] = [bytes.start, bytes.end].map(|byte| {
            let byte = self.text.floor_char_boundary(byte);
            let passed = &self.leads[..self.leads.partition_point(|(end, _)| *end <= byte)];
            byte - passed.last().map_or(0, |(_, lead)| *lead)
        });
        TextRange { from, to }
    }

    pub(super) fn change(&self, bytes: Range<usize>, insert: String) -> TextChange {
        TextChange { range: self.range(bytes), insert }
    }

    pub(super) fn bytes(&self, span: Span) -> Range<usize> {
        let byte = |line: usize, column: usize| {
            let Some(&start) = self.lines.get(line.saturating_sub(1)) else { return self.text.len() };
            let line = self.text[start..].chars().take_while(|character| *character != '\n');
            start + line.take(column.saturating_sub(1)).map(char::len_utf8).sum::<usize>()
        };
        let start = byte(span.line, span.column);
        start..byte(span.end_line, span.end_column).max(start)
    }
}

pub(super) fn line_start(text: &str, byte: usize) -> usize {
    text.get(..byte).and_then(|before| before.rfind('\n')).map_or(0, |at| at + 1)
}

pub(super) fn line_end(text: &str, byte: usize) -> usize {
    text.get(byte..).and_then(|after| after.find('\n')).map_or(text.len(), |at| byte + at)
}

/// The byte at which a position of the page falls.
pub(super) fn byte_at(text: &str, units: usize) -> usize {
    let mut passed = 0;
    let is_there = |(_, character): &(usize, char)| {
        passed += character.len_utf16();
        passed > units
    };
    text.char_indices().find(is_there).map_or(text.len(), |(at, _)| at)
}
