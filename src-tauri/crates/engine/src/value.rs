//! How scenario values print and compare.

use std::borrow::Cow;

use idmtest_messages::{Message, msg};
use serde_json::Value;

/// A value as it reads inside text: `null`, `[a, b]`, `{k=v, j=w}`, `2.5`.
pub fn text(value: &Value) -> Cow<'_, str> {
    match value {
        Value::String(text) => Cow::Borrowed(text),
        Value::Array(items) => format!("[{}]", items.iter().map(text).collect::<Vec<_>>().join(", ")).into(),
        Value::Object(entries) => {
            let pairs: Vec<_> = entries.iter().map(|(key, value)| format!("{key}={}", text(value))).collect();
            format!("{{{}}}", pairs.join(", ")).into()
        }
        Value::Null | Value::Bool(_) | Value::Number(_) => value.to_string().into(),
    }
}

pub fn is_scalar(value: &Value) -> bool {
    matches!(value, Value::String(_) | Value::Number(_) | Value::Bool(_))
}

/// Two numbers compare as numbers, anything else as text. Null equals only null.
pub fn loosely_equal(expected: &Value, found: &Value) -> bool {
    match (expected, found) {
        (Value::Null, other) | (other, Value::Null) => other.is_null(),
        // Long ids that differ in the last digit are the same double.
        (Value::Number(left), Value::Number(right)) if !left.is_f64() && !right.is_f64() => left == right,
        (Value::Number(left), Value::Number(right)) => left.as_f64() == right.as_f64(),
        _ => expected == found || text(expected) == text(found),
    }
}

/// The kind of a value in words, for "must be …, not …".
pub fn kind(value: &Value) -> Message {
    match value {
        Value::Null => msg!("kind-null"),
        Value::Bool(_) => msg!("kind-boolean"),
        Value::Number(number) if number.is_f64() => msg!("kind-decimal"),
        Value::Number(_) => msg!("kind-number"),
        Value::String(_) => msg!("kind-text"),
        Value::Array(_) => msg!("kind-list"),
        Value::Object(_) => msg!("kind-map"),
    }
}
