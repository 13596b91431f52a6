//! A step's view of its parameters: each value knows where it stands, so a fault gets a position.

use std::cell::RefCell;
use std::collections::HashSet;

use idmtest_messages::{Message, msg};
use serde_json::Value;

use super::Param;
use crate::pattern::Pattern;
use crate::{suggest, value};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Segment {
    Key(String),
    Index(usize),
}

#[derive(Debug)]
pub(crate) struct FieldProblem {
    pub(crate) path: Vec<Segment>,
    /// The fault is the key's, not its value's.
    pub(crate) at_key: bool,
    pub(crate) message: Message,
    pub(crate) help: Option<Message>,
}

/// One pass of a step's reader.
#[derive(Default)]
pub(crate) struct Reading {
    /// At load: the values that are computed later.
    unknown: HashSet<Vec<Segment>>,
    reported: RefCell<HashSet<Vec<Segment>>>,
    notes: RefCell<Notes>,
}

/// What a reader said about the parameters.
#[derive(Default)]
pub(crate) struct Notes {
    pub(crate) problems: Vec<FieldProblem>,
    /// Each secret with the value that is or holds it.
    pub(crate) secrets: Vec<(Vec<Segment>, String)>,
}

impl Reading {
    pub(crate) fn ignoring(unknown: HashSet<Vec<Segment>>) -> Self {
        Self { unknown, ..Self::default() }
    }

    pub(crate) fn read<T>(self, params: &Value, read: impl FnOnce(&Field<'_>) -> T) -> (T, Notes) {
        let step = read(&Field { value: params, path: Vec::new(), reading: &self });
        (step, self.notes.into_inner())
    }
}

/// A parameter, or a value inside one. A getter that finds the wrong kind reports it and returns a stand-in.
#[derive(Clone)]
pub struct Field<'a> {
    value: &'a Value,
    path: Vec<Segment>,
    reading: &'a Reading,
}

impl<'a> Field<'a> {
    pub fn value(&self) -> &'a Value {
        self.value
    }

    /// Such as `expect.mail` or `rows[0]`.
    pub fn name(&self) -> String {
        let part = |segment: &Segment| match segment {
            Segment::Key(key) => format!(".{key}"),
            Segment::Index(index) => format!("[{index}]"),
        };
        self.path.iter().map(part).collect::<String>().trim_start_matches('.').to_owned()
    }

    /// False at load if this value, or any inside it, is computed later. Ask before faulting one field
    /// because of what another holds.
    pub fn is_known(&self) -> bool {
        !self.is_stand_in() && !self.reading.unknown.iter().any(|path| path.starts_with(&self.path))
    }

    /// The value under `key`, if written, even as null.
    pub fn get(&self, key: &str) -> Option<Self> {
        self.value.get(key).map(|value| self.child(Segment::Key(key.to_owned()), value))
    }

    /// The value under `key`, unless it is absent or null.
    pub fn optional(&self, key: &str) -> Option<Self> {
        self.get(key).filter(|field| !field.value.is_null())
    }

    /// The value under `key`; null if absent.
    pub fn required(&self, key: &str) -> Self {
        self.get(key).unwrap_or_else(|| self.child(Segment::Key(key.to_owned()), &Value::Null))
    }

    /// Text, or a number or boolean as text.
    pub fn text(&self) -> String {
        if !value::is_scalar(self.value) {
            self.wrong_kind(msg!("kind-text"));
        }
        value::text(self.value).into_owned()
    }

    /// Text with more than blanks in it.
    pub fn filled_text(&self) -> String {
        let text = self.text();
        if text.trim().is_empty() {
            self.reject_empty();
        }
        text
    }

    pub fn boolean(&self) -> bool {
        if let Some(word) =
            self.value.as_str().map(str::to_lowercase).filter(|word| word == "true" || word == "false")
        {
            self.report(
                false,
                msg!("boolean-as-text", name = self.name()),
                Some(msg!("write-bare-word", word = word)),
            );
        }
        self.or_stand_in(self.value.as_bool(), msg!("kind-boolean"))
    }

    pub fn integer(&self) -> i64 {
        self.or_stand_in(self.value.as_i64(), msg!("kind-integer"))
    }

    /// A whole number from 0 up.
    pub fn count(&self) -> u64 {
        self.or_stand_in(self.value.as_u64(), msg!("kind-count"))
    }

    pub fn pattern(&self) -> Option<Pattern> {
        Pattern::new(&self.text()).map_err(|error| self.reject(error.message())).ok()
    }

    /// The items of a list; anything else is a list of one.
    pub fn items(&self) -> Vec<Self> {
        match self.value {
            Value::Array(items) => items
                .iter()
                .enumerate()
                .map(|(index, item)| self.child(Segment::Index(index), item))
                .collect(),
            _ => vec![self.clone()],
        }
    }

    pub fn filled_items(&self) -> Vec<Self> {
        self.filled(self.items())
    }

    pub fn entries(&self) -> Vec<(&'a str, Self)> {
        let Value::Object(entries) = self.value else { return self.or_stand_in(None, msg!("kind-map")) };
        entries
            .iter()
            .map(|(key, value)| (key.as_str(), self.child(Segment::Key(key.clone()), value)))
            .collect()
    }

    pub fn filled_entries(&self) -> Vec<(&'a str, Self)> {
        self.filled(self.entries())
    }

    /// Requires a map with at least one key, and none but these.
    pub fn only_keys(&self, known: &[Param]) {
        let known: Vec<_> = known.iter().map(|key| key.name).collect();
        for (key, field) in self.filled_entries().iter().filter(|(key, _)| !known.contains(key)) {
            let help = suggest::advice(key, known.iter().copied());
            field.report(true, msg!("unknown-key", name = self.name(), key = *key), Some(help));
        }
    }

    /// Says that this value is or holds `secret`, although no name above it tells so.
    pub fn hide(&self, secret: &str) {
        self.reading.notes.borrow_mut().secrets.push((self.path.clone(), secret.to_owned()));
    }

    /// Reports a fault in this value. Only a value's first fault is kept.
    pub fn reject(&self, message: Message) {
        self.report(false, message, None);
    }

    /// Reports that this key may not be here, whatever its value turns out to be.
    pub fn reject_key(&self, message: Message) {
        self.report(true, message, None);
    }

    /// Reports "must be `wanted`, not …".
    pub fn wrong_kind(&self, wanted: Message) {
        self.reject(msg!("wrong-kind", name = self.name(), wanted = wanted, found = value::kind(self.value)));
    }

    fn or_stand_in<T: Default>(&self, read: Option<T>, wanted: Message) -> T {
        read.unwrap_or_else(|| {
            self.wrong_kind(wanted);
            T::default()
        })
    }

    fn filled<T>(&self, items: Vec<T>) -> Vec<T> {
        if items.is_empty() {
            self.reject_empty();
        }
        items
    }

    fn reject_empty(&self) {
        self.reject(msg!("empty-value", name = self.name()));
    }

    fn is_stand_in(&self) -> bool {
        (1..=self.path.len())
            .filter_map(|length| self.path.get(..length))
            .any(|path| self.reading.unknown.contains(path))
    }

    fn report(&self, at_key: bool, message: Message, help: Option<Message>) {
        if (at_key || !self.is_stand_in()) && self.reading.reported.borrow_mut().insert(self.path.clone()) {
            self.reading.notes.borrow_mut().problems.push(FieldProblem {
                path: self.path.clone(),
                at_key,
                message,
                help,
            });
        }
    }

    fn child(&self, segment: Segment, value: &'a Value) -> Self {
        let path = self.path.iter().cloned().chain([segment]).collect();
        Self { value, path, reading: self.reading }
    }
}
