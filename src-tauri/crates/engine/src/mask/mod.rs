//! Keeps secrets out of everything that leaves the engine: by value (`****`) and by name (`***`).

mod by_name;
mod by_value;

use std::ops::Range;

pub(crate) use by_name::secret_values;
pub use by_name::{HIDDEN, in_text as named_in_text, is_password_name, is_secret_name, url};
use by_value::SecretSet;
pub use by_value::Secrets;
use idmtest_messages::Message;
use serde_json::{Map, Value};

use crate::text::truncate;

const HIDDEN_VALUE: &str = "****";
/// Characters kept of one value in a message, a check or evidence.
pub(crate) const MAX_VALUE: usize = 1024;
/// Characters kept of a body, a stream or a parameter.
pub(crate) const MAX_BODY: usize = 16_384;
/// Shorter values in a reply's text or cookies are mostly flags and counts.
pub(crate) const MIN_LEARNT: usize = 8;
/// An export of every account must not make every later step slow.
const MAX_LEARNT_BYTES: usize = 64 << 10;

/// The run's secrets plus those of one scenario, which end with it so that the set stays small.
#[derive(Debug)]
pub struct Masker {
    run: Secrets,
    own: SecretSet,
}

impl Masker {
    pub fn new(run: &Secrets) -> Self {
        Self { run: run.clone(), own: SecretSet::default() }
    }

    /// Hides from now on a value that was seen under a secret name.
    pub(crate) fn learn(&mut self, secret: &str) {
        // Flags such as `pwdReset: TRUE` and `token_type: Bearer` are not secrets.
        if !["true", "false", "null", "bearer", "basic"].iter().any(|word| secret.eq_ignore_ascii_case(word))
        {
            self.own.add(secret);
        }
    }

    /// Learns every value that `value` holds under a secret name, or all of it if `name` is one.
    pub(crate) fn learn_from(&mut self, name: &str, value: &Value) {
        let mut learnt = 0;
        secret_values(value, is_secret_name(name), &mut |secret| {
            if learnt < MAX_LEARNT_BYTES {
                learnt += secret.len();
                self.learn(secret);
            }
        });
    }

    /// Learns the values under secret names in a reply that is only text.
    pub(crate) fn learn_from_text(&mut self, text: &str) {
        let values = by_name::in_data(text).into_iter().filter_map(|range| text.get(range));
        self.learn_from("secret", &values.filter(|value| value.len() >= MIN_LEARNT).collect());
    }

    pub fn text(&self, text: &mut String) {
        self.hide(text, by_name::in_data);
    }

    /// Masks a name or description, in which `Password reset: works` is no header.
    pub fn prose(&self, text: &mut String) {
        self.hide(text, by_name::in_text);
    }

    /// Masks by value alone, for text that the user must be able to judge whole.
    pub fn known_secrets(&self, text: &mut String) {
        self.hide(text, |_| Vec::new());
    }

    fn hide(&self, text: &mut String, named: fn(&str) -> Vec<Range<usize>>) {
        let hidden = self.ranges(text, named(text));
        if !hidden.is_empty() {
            *text = replace(text, 0..text.len(), &hidden);
        }
    }

    /// Masks, then cuts to `limit` characters.
    pub(crate) fn limited(&self, text: &mut String, limit: usize) {
        self.text(text);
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
        *entries = std::mem::take(entries)
            .into_iter()
            .map(|(mut key, mut value)| {
                if by_name::hides(&key, pair) && !value.is_null() {
                    value = HIDDEN.into();
                } else {
                    self.value(&mut value, limit);
                }
                self.text(&mut key);
                (key, value)
            })
            .collect();
    }

    /// A line of YAML, masked, in three parts: before, inside and after the bytes `marked`.
    pub(crate) fn source_line(&self, line: &str, marked: Range<usize>) -> [String; 3] {
        let hidden = self.ranges(line, by_name::in_yaml_line(line));
        let touching =
            hidden.iter().filter(|(range, _)| range.start < marked.end && range.end > marked.start);
        let marked = touching
            .fold(marked.clone(), |all, (range, _)| all.start.min(range.start)..all.end.max(range.end));
        [0..marked.start, marked.clone(), marked.end..line.len()].map(|part| replace(line, part, &hidden))
    }

    /// The last position up to `at` that is not inside a known secret or one of `more`.
    pub(crate) fn outside_secrets(&self, text: &str, at: usize, more: &[String]) -> usize {
        let mut extra = SecretSet::default();
        more.iter().for_each(|secret| extra.add(secret));
        let mut found = Vec::new();
        extra.find(text, &mut |range| found.push(range));
        let hidden = self.ranges(text, found);
        hidden.iter().find(|(range, _)| range.contains(&at)).map_or(at, |(range, _)| range.start)
    }

    /// What to hide, in order and merged, so that overlapping secrets leave nothing between them.
    fn ranges(&self, text: &str, named: Vec<Range<usize>>) -> Vec<(Range<usize>, &'static str)> {
        let mut found: Vec<_> = named.into_iter().map(|range| (range, HIDDEN)).collect();
        let mut add = |range: Range<usize>| match found.last_mut() {
            // A secret that repeats itself matches at every position.
            Some((last, HIDDEN_VALUE)) if last.contains(&range.start) => last.end = last.end.max(range.end),
            _ => found.push((range, HIDDEN_VALUE)),
        };
        self.run.find(text, &mut add);
        self.own.find(text, &mut add);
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
