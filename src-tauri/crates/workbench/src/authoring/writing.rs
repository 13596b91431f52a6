//! Writes values as YAML that reads back as they were given.

use idmtest_engine::yaml::{Kind, Node, Span};
use serde::Deserialize;
use serde_json::Value;
use ts_rs::TS;

use super::outline::{Outline, Part};
use super::{CLEANUP, STEPS};

/// The longest list or map that is kept on one line.
const MAX_INLINE: usize = 72;

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub(super) enum Typed {
    /// Stays text, whatever it looks like.
    Text(String),
    /// A number, `true`, `false` or `null` if it reads as one, and otherwise text.
    Bare(String),
    List(Vec<Typed>),
    Map(Vec<(String, Typed)>),
}

/// How a file is indented.
#[derive(Clone, Copy)]
pub(super) struct Style {
    /// From a key to the keys below it.
    pub(super) unit: usize,
    /// From a key to the dashes below it.
    pub(super) dash: usize,
}

impl Style {
    pub(super) fn of(outline: &Outline<'_>) -> Self {
        let depth = |part: Part<'_>| {
            let first = part.below().next().filter(|first| !first.in_brackets && !first.is_text())?;
            first.column.checked_sub(part.column)
        };
        let sections = || [STEPS, CLEANUP].into_iter().filter_map(|name| outline.top(name));
        let steps = sections().flat_map(Part::items).flat_map(Part::keys);
        let unit = steps.chain(outline.top("fixtures")).filter_map(depth).find(|unit| *unit > 0).unwrap_or(2);
        Self { unit, dash: sections().find_map(depth).unwrap_or(unit) }
    }
}

impl Typed {
    pub(super) fn entry(key: &str, value: Self) -> Self {
        Self::Map(vec![(key.to_owned(), value)])
    }

    pub(super) fn under(&self, keys: &[String]) -> Self {
        keys.iter().rfold(self.clone(), |inner, key| Self::entry(key, inner))
    }

    pub(super) fn of_node(node: &Node) -> Self {
        match &node.kind {
            Kind::Scalar { .. } if node.is_null() => Self::Bare("null".into()),
            Kind::Scalar { text, plain: true } => Self::Bare(text.clone()),
            Kind::Scalar { text, plain: false } => Self::Text(text.clone()),
            Kind::List(items) => Self::List(items.iter().map(Self::of_node).collect()),
            Kind::Map(entries) => Self::Map(
                entries.iter().map(|entry| (entry.key.clone(), Self::of_node(&entry.value))).collect(),
            ),
        }
    }

    /// What the engine must read.
    pub(super) fn to_value(&self) -> Value {
        match self {
            Self::Bare(text) if !text.is_empty() && text.trim() == text => {
                let kind = Kind::Scalar { text: text.clone(), plain: true };
                Node { span: Span::on_line(1, 1, 0), kind }.to_value()
            }
            Self::Text(text) | Self::Bare(text) => text.as_str().into(),
            Self::List(items) => items.iter().map(Self::to_value).collect(),
            Self::Map(entries) => entries.iter().map(|(key, value)| (key, value.to_value())).collect(),
        }
    }

    /// On one line, and fit to stand between brackets.
    pub(super) fn inline(&self) -> String {
        match self {
            Self::Bare(text) if !self.to_value().is_string() => text.clone(),
            Self::Text(text) | Self::Bare(text) => scalar(text),
            Self::List(items) => {
                format!("[{}]", items.iter().map(Self::inline).collect::<Vec<_>>().join(", "))
            }
            Self::Map(entries) if entries.is_empty() => "{}".into(),
            Self::Map(entries) => {
                let pairs: Vec<_> = entries.iter().map(|(key, value)| value.inline_entry(key)).collect();
                format!("{{ {} }}", pairs.join(", "))
            }
        }
    }

    pub(super) fn inline_entry(&self, key: &str) -> String {
        format!("{}: {}", scalar(key), self.inline())
    }

    /// Its lines, unindented. Maps get a line for each key down to `levels`, and below that only when long.
    pub(super) fn lines(&self, style: Style, levels: usize) -> Vec<String> {
        let below = levels.saturating_sub(1);
        match self {
            Self::Map(entries) if self.is_block(levels) => {
                entries.iter().flat_map(|(key, value)| value.entry_lines(key, style, below)).collect()
            }
            Self::List(items) if self.is_block(levels) => {
                items.iter().flat_map(|item| after_dash("- ", item.lines(style, below))).collect()
            }
            _ => vec![self.inline()],
        }
    }

    pub(super) fn entry_lines(&self, key: &str, style: Style, levels: usize) -> Vec<String> {
        if !self.is_block(levels) {
            return vec![self.inline_entry(key)];
        }
        let indent = " ".repeat(if matches!(self, Self::List(_)) { style.dash } else { style.unit });
        let below = self.lines(style, levels).into_iter().map(|line| format!("{indent}{line}"));
        [format!("{}:", scalar(key))].into_iter().chain(below).collect()
    }

    fn is_block(&self, levels: usize) -> bool {
        let is_long = || self.inline().chars().count() > MAX_INLINE;
        match self {
            Self::Text(_) | Self::Bare(_) => false,
            Self::List(items) => items.iter().any(|item| matches!(item, Self::Map(_))) || is_long(),
            Self::Map(entries) => !entries.is_empty() && (levels > 0 || is_long()),
        }
    }
}

/// The lines of a list's item. `dash` includes the blanks after it.
pub(super) fn after_dash(dash: &str, lines: Vec<String>) -> Vec<String> {
    let blanks = " ".repeat(dash.len());
    lines
        .iter()
        .enumerate()
        .map(|(index, line)| format!("{}{line}", if index == 0 { dash } else { &blanks }))
        .collect()
}

/// Without quotes only where every YAML reader, the Java tool's included, takes it as this text.
fn scalar(text: &str) -> String {
    const WORDS: [&str; 9] = ["true", "false", "null", "yes", "no", "on", "off", "y", "n"];
    let is_word = text.starts_with(|first: char| first.is_alphabetic() || first == '/')
        && text.chars().all(|character| character.is_alphanumeric() || " ._-@/=".contains(character))
        && !text.ends_with([' ', '-'])
        && !WORDS.iter().any(|word| text.eq_ignore_ascii_case(word));
    let is_duration = text.ends_with(['s', 'm', 'h'])
        && text.bytes().all(|byte| byte.is_ascii_digit() || b"smh".contains(&byte));
    if is_word || is_duration {
        return text.to_owned();
    }
    let escaped = |character: char| match character {
        '"' | '\\' => format!("\\{character}"),
        '\n' => "\\n".into(),
        '\t' => "\\t".into(),
        ' ' => " ".into(),
        _ if character.is_control() || character.is_whitespace() => {
            format!("\\u{:04x}", u32::from(character))
        }
        '\u{200b}' | '\u{feff}' | '\u{fffe}' | '\u{ffff}' => format!("\\u{:04x}", u32::from(character)),
        _ => character.to_string(),
    };
    format!("\"{}\"", text.chars().map(escaped).collect::<String>())
}
