//! Builds the tree from the parser's events, without recursion and within budgets: the library's own
//! loader overflows the stack on deep nesting and expands aliases without limit.

use std::borrow::Cow;
use std::collections::{HashMap, HashSet};

use idmtest_messages::{Message, msg};
use saphyr_parser::{Event, Marker, Parser, ScalarStyle, ScanError};

use super::leniency::Shifts;
use super::{Entry, Kind, Node, Span};

const MAX_DEPTH: usize = 100;
/// Roughly the bytes that anchors and aliases may copy in one file.
const MAX_COPIED: usize = 32 << 20;
/// The bytes that may be parsed again while indentation is being relaxed.
const MAX_REREAD: usize = 32 << 20;

#[derive(Debug, Default)]
pub struct Parsed {
    /// The documents read, up to the first error.
    pub documents: Vec<Node>,
    /// Keys that replaced an earlier one in the same map.
    pub repeated_keys: Vec<(String, Span)>,
    pub error: Option<YamlError>,
}

#[derive(Debug, thiserror::Error)]
#[error("{message}")]
pub struct YamlError {
    pub message: Message,
    pub span: Span,
}

impl YamlError {
    /// The usual reason why a line like the one at fault is not YAML.
    pub fn likely_cause(&self, source: &str) -> Message {
        let mut lines = source.lines().skip(self.span.line.saturating_sub(1));
        // A tab is reported at the value that ends the line above it.
        let mut indents =
            lines.clone().take(2).flat_map(|line| line.chars().take_while(|blank| blank.is_whitespace()));
        let line = lines.next().unwrap_or_default();
        let needs_quotes =
            ["${", "js:{", ": !", ": &", ": *", ": @", ": %"].iter().any(|sign| line.contains(sign))
                || line.matches(": ").count() > 1;
        if ["too-many-aliases", "nested-too-deeply", "alias-inside-anchor"].contains(&&*self.message.key) {
            msg!("write-it-simpler")
        } else if indents.any(|blank| blank != ' ') {
            msg!("indent-with-spaces")
        } else if source.lines().take(self.span.line).any(|line| line.contains(":\u{a0}")) {
            msg!("non-breaking-space")
        } else if line.starts_with("```") {
            msg!("remove-the-fence")
        } else if line.contains(['“', '”']) {
            msg!("use-straight-quotes")
        } else if line.contains('"') && line.contains('\\') {
            msg!("backslash-in-quotes")
        } else if line.matches('"').count() % 2 == 1 {
            msg!("close-the-quote")
        } else if needs_quotes && !line.contains('"') {
            msg!("put-in-quotes")
        } else {
            msg!("check-indentation")
        }
    }
}

pub fn parse(text: &str) -> Parsed {
    let mut text = Cow::Borrowed(text);
    let mut shifts = Shifts::default();
    let mut reread = 0;
    loop {
        let (parsed, syntax_error) = parse_once(&text, &shifts);
        reread += text.len();
        match syntax_error.filter(|_| reread < MAX_REREAD).and_then(|error| shifts.relax(&text, &error)) {
            Some(relaxed) => text = relaxed.into(),
            None => return parsed,
        }
    }
}

fn parse_once(text: &str, shifts: &Shifts) -> (Parsed, Option<ScanError>) {
    let mut builder = Builder::default();
    let column = |marker: &Marker| shifts.column(marker.line(), marker.col());
    for item in Parser::new_from_str(text) {
        let (error, syntax_error) = match item {
            Ok((event, saphyr_parser::Span { start, end })) => {
                let span = Span {
                    line: start.line(),
                    column: column(&start),
                    end_line: end.line(),
                    end_column: column(&end),
                };
                let Err(error) = builder.accept(event, span) else { continue };
                (error, None)
            }
            Err(error) => {
                let span = Span::on_line(error.marker().line(), column(error.marker()), 1);
                (YamlError { message: msg!("invalid-yaml", cause = plain_cause(&error)), span }, Some(error))
            }
        };
        return (Parsed { error: Some(error), ..builder.parsed }, syntax_error);
    }
    (builder.parsed, None)
}

/// The commonest slips in a consultant's words, and the rest in the parser's.
fn plain_cause(error: &ScanError) -> Message {
    match error.info() {
        "simple key expect ':'" | "simple key expected" => msg!("yaml-stray-text"),
        "mapping values are not allowed in this context" => msg!("yaml-second-colon"),
        "while parsing a block mapping, did not find expected key"
        | "while parsing a block collection, did not find expected '-' indicator" => msg!("yaml-out-of-line"),
        "block sequence entries are not allowed in this context" => msg!("yaml-stray-dash"),
        "a block scalar content cannot start with a tab"
        | "tab cannot be used as indentation"
        | "tabs disallowed in this context"
        | "tabs disallowed within this context (block indentation)"
        | "while scanning a plain scalar, found a tab" => msg!("yaml-stray-tab"),
        "while parsing a flow mapping, did not find expected ',' or '}'" => {
            msg!("yaml-open-bracket", closer = '}')
        }
        "while parsing a flow sequence, expected ',' or ']'" => msg!("yaml-open-bracket", closer = ']'),
        "while parsing a quoted scalar, did not find expected hexadecimal number"
        | "while parsing a quoted scalar, found unknown escape character" => msg!("yaml-stray-backslash"),
        "invalid indentation in quoted scalar"
        | "while scanning a quoted scalar, found unexpected end of stream" => msg!("yaml-open-quote"),
        "invalid trailing content after double-quoted scalar" => msg!("yaml-text-after-quote"),
        other => msg!("verbatim", text = other),
    }
}

/// A node with what a copy of it would cost.
#[derive(Clone)]
struct Measured {
    node: Node,
    bytes: usize,
    height: usize,
}

/// A list or map whose end has not come yet. A map's keys and values alternate.
struct Open {
    span: Span,
    anchor: usize,
    children: Vec<Measured>,
}

#[derive(Default)]
struct Builder {
    parsed: Parsed,
    open: Vec<Open>,
    anchors: HashMap<usize, Measured>,
    copied: usize,
}

impl Builder {
    fn accept(&mut self, event: Event<'_>, mut span: Span) -> Result<(), YamlError> {
        match event {
            Event::Scalar(text, style, anchor, tag) => {
                // `!Welcome1` is a tag and `&Welcome1` an anchor, each on no value at all.
                if tag.as_ref().is_some_and(|tag| !tag.is_yaml_core_schema())
                    || (anchor != 0 && text.is_empty() && style == ScalarStyle::Plain)
                {
                    let before = self.open.last().and_then(|open| open.children.last());
                    let span = before.map_or(span, |before| before.node.span);
                    return Err(YamlError { message: msg!("value-starts-with-sign"), span });
                }
                if matches!(style, ScalarStyle::SingleQuoted | ScalarStyle::DoubleQuoted)
                    && span.line == span.end_line
                {
                    // The parser's span can take in a trailing comment.
                    span.end_column = span.end_column.min(span.column + text.chars().count() + 2);
                }
                let plain = style == ScalarStyle::Plain && tag.is_none_or(|tag| tag.suffix != "str");
                let bytes = size_of::<Node>() + text.len();
                let node = Node { span, kind: Kind::Scalar { text: text.into_owned(), plain } };
                self.finish(Measured { node, bytes, height: 0 }, anchor)
            }
            Event::Alias(anchor) => {
                let copy = self.anchors.get(&anchor).cloned();
                let copy = copy.ok_or(YamlError { message: msg!("alias-inside-anchor"), span })?;
                self.charge(copy.bytes, span)?;
                self.check_depth(copy.height, span)?;
                self.finish(copy, 0)
            }
            Event::SequenceStart(anchor, _) | Event::MappingStart(anchor, _) => {
                self.open.push(Open { span, anchor, children: Vec::new() });
                self.check_depth(0, span)
            }
            Event::SequenceEnd | Event::MappingEnd => {
                let Some(Open { span: start, anchor, children }) = self.open.pop() else { return Ok(()) };
                let bytes = size_of::<Node>() + children.iter().map(|child| child.bytes).sum::<usize>();
                let height = 1 + children.iter().map(|child| child.height).max().unwrap_or(0);
                let nodes = children.into_iter().map(|child| child.node);
                let kind = match event {
                    Event::MappingEnd => Kind::Map(self.entries(nodes)?),
                    _ => Kind::List(nodes.collect()),
                };
                let span = Span { end_line: span.end_line, end_column: span.end_column, ..start };
                self.finish(Measured { node: Node { span, kind }, bytes, height }, anchor)
            }
            _ => Ok(()),
        }
    }

    fn finish(&mut self, measured: Measured, anchor: usize) -> Result<(), YamlError> {
        if anchor != 0 {
            self.charge(measured.bytes, measured.node.span)?;
            self.anchors.insert(anchor, measured.clone());
        }
        match self.open.last_mut() {
            Some(parent) => parent.children.push(measured),
            None => self.parsed.documents.push(measured.node),
        }
        Ok(())
    }

    fn entries(&mut self, mut nodes: impl Iterator<Item = Node>) -> Result<Vec<Entry>, YamlError> {
        let mut entries: Vec<Entry> = Vec::new();
        let mut places: HashMap<String, usize> = HashMap::new();
        let mut merged = Vec::new();
        while let (Some(key), Some(mut value)) = (nodes.next(), nodes.next()) {
            let key_span = key.span;
            let Kind::Scalar { text: key, plain } = key.kind else {
                return Err(YamlError { message: msg!("key-not-text"), span: key_span });
            };
            if plain && key == "<<" {
                merged.extend(merge_sources(value, key_span)?);
                continue;
            }
            if value.is_null() && value.text() == Some("") {
                // An empty value has no place of its own to point at.
                value.span = key_span;
            }
            let place = *places.entry(key.clone()).or_insert(entries.len());
            let entry = Entry { key, key_span, value };
            match entries.get_mut(place) {
                Some(earlier) => {
                    self.parsed.repeated_keys.push((entry.key.clone(), key_span));
                    *earlier = entry;
                }
                None => entries.push(entry),
            }
        }
        if !merged.is_empty() {
            // A map's own keys win, then the earliest source. Merged keys go first, since `set` binds in order.
            let mut taken: HashSet<String> = places.into_keys().collect();
            merged.retain(|entry: &Entry| taken.insert(entry.key.clone()));
            entries.splice(..0, merged);
        }
        Ok(entries)
    }

    fn charge(&mut self, bytes: usize, span: Span) -> Result<(), YamlError> {
        self.copied += bytes;
        if self.copied > MAX_COPIED {
            return Err(YamlError { message: msg!("too-many-aliases", megabytes = MAX_COPIED >> 20), span });
        }
        Ok(())
    }

    fn check_depth(&self, height: usize, span: Span) -> Result<(), YamlError> {
        if self.open.len() + height > MAX_DEPTH {
            return Err(YamlError { message: msg!("nested-too-deeply", levels = MAX_DEPTH), span });
        }
        Ok(())
    }
}

fn merge_sources(value: Node, span: Span) -> Result<Vec<Entry>, YamlError> {
    let sources = match value.kind {
        Kind::List(items) => items,
        _ => vec![value],
    };
    let mut entries = Vec::new();
    for source in sources {
        match source.kind {
            Kind::Map(more) => entries.extend(more),
            _ => return Err(YamlError { message: msg!("merge-needs-map"), span }),
        }
    }
    Ok(entries)
}
