//! YAML as a tree of text with positions. Scenarios and settings each decide what the text means.

mod leniency;
mod parse;

pub use parse::{Parsed, YamlError, parse};
use serde_json::Value;

/// Lines and columns count characters from 1; the end is exclusive.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Span {
    pub line: usize,
    pub column: usize,
    pub end_line: usize,
    pub end_column: usize,
}

impl Span {
    pub fn on_line(line: usize, column: usize, length: usize) -> Self {
        Self { line, column, end_line: line, end_column: column + length }
    }
}

#[derive(Clone, Debug)]
pub struct Node {
    pub span: Span,
    pub kind: Kind,
}

#[derive(Clone, Debug)]
pub enum Kind {
    /// `plain` means written without quotes, so that it may stand for a number, boolean or null.
    Scalar {
        text: String,
        plain: bool,
    },
    List(Vec<Node>),
    Map(Vec<Entry>),
}

#[derive(Clone, Debug)]
pub struct Entry {
    pub key: String,
    pub key_span: Span,
    pub value: Node,
}

impl Node {
    /// Data that comes from no file, all of it at one place.
    pub(crate) fn of_value(value: &Value, span: Span) -> Self {
        let entry = |(key, value): (&String, &Value)| Entry {
            key: key.clone(),
            key_span: span,
            value: Self::of_value(value, span),
        };
        let kind = match value {
            Value::Array(items) => Kind::List(items.iter().map(|item| Self::of_value(item, span)).collect()),
            Value::Object(entries) => Kind::Map(entries.iter().map(entry).collect()),
            Value::String(text) => Kind::Scalar { text: text.clone(), plain: false },
            other => Kind::Scalar { text: other.to_string(), plain: true },
        };
        Self { span, kind }
    }

    /// The items of a list; anything else is a list of one.
    pub(crate) fn items(&self) -> &[Self] {
        match &self.kind {
            Kind::List(items) => items,
            _ => std::slice::from_ref(self),
        }
    }

    pub fn entries(&self) -> Option<&[Entry]> {
        match &self.kind {
            Kind::Map(entries) => Some(entries),
            _ => None,
        }
    }

    pub fn entry(&self, key: &str) -> Option<&Entry> {
        self.entries()?.iter().find(|entry| entry.key == key)
    }

    /// The value under `key`, unless it is absent or null.
    pub fn get(&self, key: &str) -> Option<&Node> {
        self.entry(key).map(|entry| &entry.value).filter(|value| !value.is_null())
    }

    /// A scalar exactly as written.
    pub fn text(&self) -> Option<&str> {
        match &self.kind {
            Kind::Scalar { text, .. } => Some(text),
            _ => None,
        }
    }

    pub fn is_null(&self) -> bool {
        matches!(&self.kind, Kind::Scalar { text, plain: true } if text.is_empty() || text == "null")
    }

    /// Only lower-case `true`, `false` and `null` and plain decimals are typed; `007` and `no` are text.
    pub fn to_value(&self) -> Value {
        match &self.kind {
            Kind::List(items) => items.iter().map(Self::to_value).collect(),
            Kind::Map(entries) => entries.iter().map(|entry| (&entry.key, entry.value.to_value())).collect(),
            Kind::Scalar { text, plain: false } => text.as_str().into(),
            Kind::Scalar { text, plain: true } => match text.as_str() {
                "" | "null" => Value::Null,
                "true" => true.into(),
                "false" => false.into(),
                _ => match text.parse::<serde_json::Number>() {
                    // An integer too long for 64 bits keeps its digits as text.
                    Ok(number) if !number.is_f64() || text.contains(['.', 'e', 'E']) => number.into(),
                    _ => text.as_str().into(),
                },
            },
        }
    }
}
