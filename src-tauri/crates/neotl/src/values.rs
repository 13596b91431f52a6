//! What a path finds, and what variables hold.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::Arc;

use idmtest_messages::{Message, msg};
use serde_json::Value;

/// Shared, since each of a generator's thousands of steps has its own set.
pub type Variables = BTreeMap<String, Arc<Found>>;

#[derive(Clone, Debug, PartialEq)]
pub enum Found {
    /// A path that names one place, where there is nothing.
    Nothing,
    One(Value),
    /// Of a path that may match any number of places.
    Matches(Vec<Value>),
}

#[derive(Debug, PartialEq, thiserror::Error)]
#[error("{}", self.message())]
pub enum EvaluationError {
    Unbound(String),
    /// Its extractor found nothing.
    NoValue(String),
    /// It holds a list or map where text is due.
    NotText(String),
    NotACount(String),
    NotJson,
    TooManyMatches,
    /// A filter's regular expression gave up.
    Pattern(String),
}

pub(crate) const MAX_MATCHES: usize = 1_000_000;

impl EvaluationError {
    pub fn message(&self) -> Message {
        match self {
            Self::Unbound(name) => msg!("neotl-parameter-missing", name = name),
            Self::NoValue(name) => msg!("neotl-no-value", name = name),
            Self::NotText(name) => msg!("neotl-not-text", name = name),
            Self::NotACount(text) => msg!("neotl-not-a-count", text = text),
            Self::NotJson => msg!("neotl-not-json"),
            Self::TooManyMatches => msg!("neotl-too-many-matches", most = MAX_MATCHES),
            Self::Pattern(cause) => msg!("neotl-bad-pattern", cause = cause),
        }
    }

    /// Whether it lies in what the server sent, and not in the suite.
    pub fn is_finding(&self) -> bool {
        matches!(self, Self::NoValue(_) | Self::NotJson)
    }
}

impl Found {
    pub fn value(&self) -> Option<Cow<'_, Value>> {
        match self {
            Self::Nothing => None,
            Self::One(value) => Some(Cow::Borrowed(value)),
            Self::Matches(values) => Some(Cow::Owned(values.clone().into())),
        }
    }

    /// A single value is a list of one.
    pub fn items(&self) -> &[Value] {
        match self {
            Self::Nothing => &[],
            Self::One(Value::Array(items)) | Self::Matches(items) => items,
            Self::One(value) => std::slice::from_ref(value),
        }
    }

    /// What an extractor keeps: a sole match is a value, not a list.
    #[must_use]
    pub fn extracted(self) -> Self {
        match self {
            Self::Matches(mut values) if values.len() < 2 => values.pop().map_or(Self::Nothing, Self::One),
            other => other,
        }
    }

    /// What a generator keeps: a list, unless its path led nowhere.
    #[must_use]
    pub fn generated(self) -> Self {
        if self == Self::Nothing { self } else { Self::Matches(self.items().to_vec()) }
    }
}

pub(crate) fn value_of<'a>(name: &str, variables: &'a Variables) -> Result<Cow<'a, Value>, EvaluationError> {
    let found = variables.get(name).ok_or_else(|| EvaluationError::Unbound(name.to_owned()))?;
    found.value().ok_or_else(|| EvaluationError::NoValue(name.to_owned()))
}

/// Text, a number or a truth value, as text.
pub fn spelt(value: &Value) -> Option<Cow<'_, str>> {
    match value {
        Value::String(text) => Some(text.into()),
        Value::Number(_) | Value::Bool(_) => Some(value.to_string().into()),
        Value::Null | Value::Array(_) | Value::Object(_) => None,
    }
}

/// As `==`, but `1` and `1.0` are one number.
pub(crate) fn is_same(one: &Value, other: &Value) -> bool {
    match (one, other) {
        (Value::Number(one), Value::Number(other)) if one.is_f64() || other.is_f64() => {
            one.as_f64() == other.as_f64()
        }
        _ => one == other,
    }
}
