//! Keeps secrets out of everything that leaves the engine: by value (`****`) and by name (`***`).

mod again;
mod by_name;
mod by_value;
mod decoding;
mod entities;
mod escapes;
mod index;
mod learning;
mod parts;
mod searched;
mod urls;

use std::ops::Range;

pub(crate) use by_name::under_secret_names;
pub use by_name::{
    HIDDEN, in_text as named_in_text, is_name_of_the_secret_itself, is_password_name, is_secret_name,
};
use by_value::SecretSet;
pub use by_value::Secrets;
use idmtest_messages::Message;
pub(crate) use learning::after_scheme;
use searched::Searched;
use serde_json::{Map, Value};
pub use urls::{oracle_login, url};

use crate::text::truncate;

const HIDDEN_VALUE: &str = "****";
/// Characters kept of one value in a message, a check or evidence.
pub(crate) const MAX_VALUE: usize = 1024;
/// Characters kept of a body, a stream or a parameter.
pub(crate) const MAX_BODY: usize = 16_384;
/// Bytes read beyond what could be shown, so that a secret which starts within it is recognised.
const READ_AHEAD: usize = 16 << 10;

/// Each part of a text to hide, and what to show instead.
type Hidden = Vec<(Range<usize>, &'static str)>;

/// The run's secrets plus those of one scenario.
#[derive(Debug)]
pub struct Masker {
    run: Secrets,
    own: SecretSet,
    harmless: Vec<String>,
    searched: Searched,
}

impl Masker {
    pub fn new(run: &Secrets) -> Self {
        Self {
            run: run.clone(),
            own: SecretSet::default(),
            harmless: Vec::new(),
            searched: Searched::default(),
        }
    }

    /// How many secrets it knows. What was masked when it knew fewer may show one.
    pub(crate) fn knowledge(&self) -> usize {
        self.run.count() + self.own.count()
    }

    /// Leaves the scenario's secrets to the scenarios that follow.
    pub(crate) fn hand_on(&self) {
        self.run.inherit(&self.own);
    }

    pub fn text(&self, text: &mut String) {
        hide(self.in_data(text), text);
    }

    /// Masks a name or description, in which `Password reset: works` is no header.
    pub fn prose(&self, text: &mut String) {
        hide(self.ranges(text, decoding::by_rule(text, by_name::in_text)), text);
    }

    /// Masks by value alone, for text that the user must be able to judge whole.
    pub fn known_secrets(&self, text: &mut String) {
        hide(self.ranges(text, Vec::new()), text);
    }

    /// Whether `text` holds a secret, or a telling part of one.
    pub(crate) fn knows_part_of(&self, text: &str) -> bool {
        !self.ranges(text, Vec::new()).is_empty()
    }

    fn in_data(&self, text: &str) -> Hidden {
        let patterns = self.run.patterns() + self.own.patterns();
        self.searched.find(text, patterns, || self.ranges(text, decoding::by_rule(text, by_name::in_data)))
    }

    /// Masks, then cuts to `limit` characters. Of a huge text, only the start is searched.
    pub(crate) fn limited(&self, text: &mut String, mut limit: usize) {
        let shown =
            text.floor_char_boundary(limit.saturating_mul(char::MAX.len_utf8()).saturating_add(READ_AHEAD));
        let read = &text[..text.floor_char_boundary(shown + READ_AHEAD)];
        let hidden = self.in_data(read);
        if !hidden.is_empty() {
            let masked = replace(read, 0..shown, &hidden);
            limit = limit.min(masked.chars().count());
            text.replace_range(..shown, &masked);
        }
        truncate(text, limit);
    }

    pub fn message(&self, message: &mut Message) {
        message.edit_text(&|text| self.limited(text, MAX_VALUE));
    }

    pub(crate) fn value(&self, value: &mut Value, limit: usize) {
        match value {
            Value::String(text) => self.limited(text, limit),
            Value::Array(items) => items.iter_mut().for_each(|item| self.value(item, limit)),
            Value::Object(entries) => self.map(entries, limit),
            Value::Number(number) if !self.ranges(&number.to_string(), Vec::new()).is_empty() => {
                *value = HIDDEN_VALUE.into();
            }
            Value::Number(_) | Value::Null | Value::Bool(_) => {}
        }
    }

    pub(crate) fn map(&self, entries: &mut Map<String, Value>, limit: usize) {
        let pair = by_name::is_secret_pair(entries);
        for (key, value) in entries.iter_mut() {
            if by_name::hides(key, pair) && !value.is_null() {
                *value = HIDDEN.into();
            } else {
                self.value(value, limit);
            }
        }
        if entries.keys().any(|key| !self.in_data(key).is_empty()) {
            let masked = |(mut key, value)| {
                self.text(&mut key);
                (key, value)
            };
            *entries = std::mem::take(entries).into_iter().map(masked).collect();
        }
    }

    /// Learns the literal values under secret keys in a file that may be too broken to tell of them otherwise.
    pub(crate) fn learn_from_source(&mut self, lines: &[&str]) {
        let parameters = self.run.parameters();
        for line in lines {
            let values =
                by_name::in_yaml_line(line, &parameters).into_iter().filter_map(|range| line.get(range));
            let literals =
                values.filter(|value| !value.contains('{') && parts::looks_random(value.as_bytes()));
            literals.for_each(|literal| self.learn(literal));
        }
    }

    /// A line of YAML, masked, in three parts: before, inside and after the bytes `marked`.
    pub(crate) fn source_line(&self, line: &str, marked: Range<usize>) -> [String; 3] {
        let hidden = self.ranges(line, by_name::in_yaml_line(line, &self.run.parameters()));
        let touching =
            hidden.iter().filter(|(range, _)| range.start < marked.end && range.end > marked.start);
        let marked = touching
            .fold(marked.clone(), |all, (range, _)| all.start.min(range.start)..all.end.max(range.end));
        [0..marked.start, marked.clone(), marked.end..line.len()].map(|part| replace(line, part, &hidden))
    }

    /// The last position up to `at` that is not inside a known secret or one of `more`.
    pub(crate) fn outside_secrets(&self, text: &str, at: usize, more: &[String]) -> usize {
        let mut extra = SecretSet::default();
        more.iter().for_each(|secret| extra.add(secret, &self.harmless));
        let start = text.floor_char_boundary(at.saturating_sub(READ_AHEAD));
        let (near, at) = (&text[start..], at - start);
        let hidden = self.ranges(near, self.run.find(&[&extra], near));
        start + hidden.iter().find(|(range, _)| range.contains(&at)).map_or(at, |(range, _)| range.start)
    }

    /// What to hide, in order and merged, so that overlapping secrets leave nothing between them.
    fn ranges(&self, text: &str, named: Vec<Range<usize>>) -> Hidden {
        let mut found: Vec<_> = named.into_iter().map(|range| (range, HIDDEN)).collect();
        found.extend(self.run.find(&[&self.own], text).into_iter().map(|range| (range, HIDDEN_VALUE)));
        found.sort_by_key(|(range, _)| range.start);
        found.dedup_by(|(next, _), (kept, _)| {
            let overlaps = next.start < kept.end;
            if overlaps {
                kept.end = kept.end.max(next.end);
            }
            overlaps
        });
        found
    }
}

fn hide(hidden: Hidden, text: &mut String) {
    if !hidden.is_empty() {
        *text = replace(text, 0..text.len(), &hidden);
    }
}

/// `part` of `text`, with each hidden range that touches it replaced.
fn replace(text: &str, part: Range<usize>, hidden: &[(Range<usize>, &str)]) -> String {
    let mut masked = String::new();
    let mut done = part.start;
    for (range, stars) in hidden.iter().filter(|(range, _)| range.start < part.end && range.end > part.start)
    {
        masked += text.get(done..range.start).unwrap_or_default();
        masked += stars;
        done = range.end;
    }
    masked + text.get(done..part.end).unwrap_or_default()
}
