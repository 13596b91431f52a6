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
    /// Where each line starts, in bytes and in UTF-16 units.
    lines: Vec<(usize, usize)>,
}

impl<'a> Offsets<'a> {
    pub(super) fn of(text: &'a str) -> Self {
        let lines = text.split('\n').scan((0, 0), |next, line| {
            let after = (next.0 + line.len() + 1, next.1 + line.encode_utf16().count() + 1);
            Some(std::mem::replace(next, after))
        });
        Self { text, lines: lines.collect() }
    }

    /// The line's number, where it starts in UTF-16 units, and its text up to `byte`.
    fn locate(&self, byte: usize) -> (usize, usize, &'a str) {
        let number = self.lines.partition_point(|(start, _)| *start <= byte);
        let (start, units) = self.lines.get(number.wrapping_sub(1)).copied().unwrap_or_default();
        (number, units, self.text.get(start..self.text.floor_char_boundary(byte)).unwrap_or_default())
    }

    pub(super) fn line_and_column(&self, byte: usize) -> (usize, usize) {
        let (number, _, before) = self.locate(byte);
        (number, before.chars().count() + 1)
    }

    pub(super) fn range(&self, bytes: Range<usize>) -> TextRange {
        let [from, to] = [bytes.start, bytes.end].map(|byte| {
            let (_, units, before) = self.locate(byte);
            units + before.encode_utf16().count()
        });
        TextRange { from, to }
    }

    pub(super) fn change(&self, bytes: Range<usize>, insert: String) -> TextChange {
        TextChange { range: self.range(bytes), insert }
    }

    pub(super) fn bytes(&self, span: Span) -> Range<usize> {
        let byte = |line: usize, column: usize| {
            let Some(&(start, _)) = self.lines.get(line.saturating_sub(1)) else { return self.text.len() };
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
