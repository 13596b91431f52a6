//! Where each key of a file is written. What an alias or a merge brings in is written elsewhere, and left out.

use std::ops::{Range, RangeInclusive};

use idmtest_engine::yaml::{Entry, Kind, Node, Span};

use super::scalar::quoted_length;
use super::source::Source;
use crate::Key;

pub(super) struct Outline<'a> {
    pub(super) source: Source<'a>,
    /// Both are in the order of the file.
    pub(super) maps: Vec<Map>,
    pub(super) members: Vec<Member>,
}

pub(super) struct Map {
    pub(super) key: Key,
    /// The offset of its `{`, if it has one.
    pub(super) brace: Option<usize>,
    /// The member whose value it is, unless it is a whole document.
    pub(super) owner: Option<usize>,
    /// Counts merged keys too.
    pub(super) size: usize,
}

/// A key of a map, with its value.
pub(super) struct Member {
    pub(super) key: Key,
    pub(super) map: usize,
    pub(super) start: usize,
    pub(super) indent: usize,
    /// Meaningful outside braces only.
    pub(super) lines: RangeInclusive<usize>,
    pub(super) shape: Shape,
    /// For a bare key, the empty range after its colon.
    pub(super) value: Range<usize>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Shape {
    Bare,
    /// A scalar or an alias, which `value` covers exactly.
    Word,
    Map,
    Other,
}

impl<'a> Outline<'a> {
    pub(super) fn new<'n>(text: &'a str, documents: impl Iterator<Item = &'n Node>) -> Self {
        let mut outline = Self { source: Source::new(text), maps: Vec::new(), members: Vec::new() };
        documents.for_each(|document| outline.add_map(document, Key::default(), None));
        outline
    }

    pub(super) fn members_of(&self, map: usize) -> impl DoubleEndedIterator<Item = &Member> {
        self.members.iter().filter(move |member| member.map == map)
    }

    pub(super) fn is_in_flow(&self, member: &Member) -> bool {
        self.maps[member.map].brace.is_some()
    }

    /// The blanks that the file adds for each level.
    pub(super) fn indent_step(&self) -> usize {
        let mut in_blocks = self.members.iter().filter(|member| !self.is_in_flow(member));
        let step = in_blocks
            .find_map(|member| member.indent.checked_sub(self.members[self.maps[member.map].owner?].indent));
        step.filter(|step| *step > 0).unwrap_or(2)
    }

    fn start(&self, span: Span) -> usize {
        self.source.offset(span.line, span.column)
    }

    fn end(&self, span: Span) -> usize {
        let start = self.start(span);
        let quoted = quoted_length(self.source.after(start));
        quoted.map_or_else(|| self.source.offset(span.end_line, span.end_column), |length| start + length)
    }

    fn add_map(&mut self, node: &Node, key: Key, owner: Option<usize>) {
        let Some(entries) = node.entries() else { return };
        let start = self.start(node.span);
        let brace = self.source.after(start).starts_with('{').then_some(start);
        let map = self.maps.len();
        self.maps.push(Map { key: key.clone(), brace, owner, size: entries.len() });
        let mut own: Vec<&Entry> =
            entries.iter().filter(|entry| self.start(entry.key_span) >= start).collect();
        own.sort_by_key(|entry| entry.key_span);
        for entry in own {
            let member = self.member(entry, key.join(&entry.key), map);
            let below = (member.shape == Shape::Map).then(|| member.key.clone());
            self.members.push(member);
            if let Some(below) = below {
                self.add_map(&entry.value, below, Some(self.members.len() - 1));
            }
        }
    }

    fn member(&self, entry: &Entry, key: Key, map: usize) -> Member {
        let indent = entry.key_span.column.saturating_sub(1);
        let first = entry.key_span.line;
        let lines = first..=self.source.end_of_block(last_line(&entry.value).max(first), indent);
        let (shape, value) = self.value(entry);
        Member { key, map, start: self.start(entry.key_span), indent, lines, shape, value }
    }

    fn value(&self, entry: &Entry) -> (Shape, Range<usize>) {
        let key_end = self.end(entry.key_span);
        let Some(rest) = self.source.after(key_end).trim_start_matches([' ', '\t']).strip_prefix(':') else {
            return (Shape::Other, key_end..key_end);
        };
        let offset = |rest: &str| self.source.text.len() - rest.len();
        let written = rest.trim_start_matches([' ', '\t']);
        let span = entry.value.span;
        if written.starts_with('*') {
            let length = written.find(|end: char| end.is_whitespace() || ",]}".contains(end));
            return (Shape::Word, offset(written)..offset(written) + length.unwrap_or(written.len()));
        }
        let shape = match &entry.value.kind {
            _ if span == entry.key_span => return (Shape::Bare, offset(rest)..offset(rest)),
            _ if span < entry.key_span => return (Shape::Other, offset(rest)..offset(rest)),
            Kind::Scalar { .. } if !written.starts_with(['|', '>']) => Shape::Word,
            Kind::Map(_) => Shape::Map,
            _ => Shape::Other,
        };
        let start = self.start(span);
        match shape {
            Shape::Word => (shape, start..self.end(span)),
            _ => (shape, start..start + bracketed_length(self.source.after(start)).unwrap_or(0)),
        }
    }
}

/// The last line on which anything inside `node` starts.
fn last_line(node: &Node) -> usize {
    let inside = match &node.kind {
        Kind::Scalar { .. } => None,
        Kind::List(items) => items.iter().map(last_line).max(),
        Kind::Map(entries) => {
            entries.iter().map(|entry| last_line(&entry.value).max(entry.key_span.line)).max()
        }
    };
    inside.unwrap_or(0).max(node.span.line)
}

/// The length of the `{ … }` or `[ … ]` with which `text` starts. The parser's span can take in a comment.
fn bracketed_length(text: &str) -> Option<usize> {
    let mut rest = Some(text).filter(|text| text.starts_with(['{', '[']))?;
    let (mut depth, mut last_sign, mut previous) = (0_usize, '{', '{');
    loop {
        let next = rest.chars().next()?;
        let length = match next {
            '"' | '\'' if "{[,:".contains(last_sign) => quoted_length(rest)?,
            '#' if previous.is_whitespace() => rest.find(['\r', '\n'])?,
            _ => next.len_utf8(),
        };
        rest = rest.get(length..)?;
        match next {
            '{' | '[' => depth += 1,
            '}' | ']' if depth <= 1 => return Some(text.len() - rest.len()),
            '}' | ']' => depth -= 1,
            _ => {}
        }
        previous = next;
        if !next.is_whitespace() && next != '#' {
            last_sign = next;
        }
    }
}
