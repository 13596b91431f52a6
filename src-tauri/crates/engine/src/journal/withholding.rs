//! Secrets never reach the journal. Each leaves a gap, which is filled again from where the secret came from.

use serde_json::Value;

use crate::mask::{HIDDEN, Masker};

/// Letters alone, so that escaping it for a DN or a URL leaves it recognisable.
const GAP: &str = "idmtestWithheld";

pub(crate) struct Withholder<'a> {
    pub(crate) masker: &'a Masker,
    /// A gap for one of these also says which.
    pub(crate) vars: &'a Value,
}

impl Withholder<'_> {
    /// `value` with a gap wherever a report would mask it.
    pub(crate) fn without_secrets(&self, value: &Value) -> Value {
        let mut masked = value.clone();
        self.masker.value(&mut masked, usize::MAX);
        if masked == *value { masked } else { self.with_gaps(value, &masked) }
    }

    fn with_gaps(&self, value: &Value, masked: &Value) -> Value {
        match (value, masked) {
            _ if value == masked => value.clone(),
            (Value::Array(items), Value::Array(masked)) => {
                items.iter().zip(masked).map(|(item, masked)| self.with_gaps(item, masked)).collect()
            }
            (Value::Object(entries), Value::Object(masked)) if entries.keys().eq(masked.keys()) => {
                let pairs = entries.iter().zip(masked.values());
                pairs.map(|((key, item), masked)| (key.clone(), self.with_gaps(item, masked))).collect()
            }
            (Value::String(text), _) if is_bare_reference(text) => value.clone(),
            _ => self.gap_for(value),
        }
    }

    pub(crate) fn gap_for(&self, secret: &Value) -> Value {
        format!("{GAP}{}", pointer_to(secret, self.vars).unwrap_or_default()).into()
    }

    /// For values that are secrets throughout.
    pub(crate) fn all_gaps(&self, secrets: &Value) -> Value {
        match secrets {
            Value::Null => Value::Null,
            Value::Array(items) => items.iter().map(|item| self.all_gaps(item)).collect(),
            Value::Object(entries) => {
                entries.iter().map(|(key, item)| (key.clone(), self.all_gaps(item))).collect()
            }
            _ => GAP.into(),
        }
    }
}

fn is_bare_reference(text: &str) -> bool {
    let path = text.strip_prefix("${").and_then(|rest| rest.strip_suffix('}'));
    path.is_some_and(|path| path.chars().all(|sign| sign.is_alphanumeric() || "._-".contains(sign)))
}

fn pointer_to(wanted: &Value, within: &Value) -> Option<String> {
    let below = |key: String, item| Some(format!("/{key}{}", pointer_to(wanted, item)?));
    match within {
        _ if within == wanted => Some(String::new()),
        Value::Array(items) => items.iter().enumerate().find_map(|(at, item)| below(at.to_string(), item)),
        Value::Object(entries) => {
            entries.iter().find_map(|(key, item)| below(key.replace('~', "~0").replace('/', "~1"), item))
        }
        _ => None,
    }
}

fn each_text(value: &mut Value, edit: &impl Fn(&str) -> Option<Value>) {
    match value {
        Value::String(text) => edit(text).into_iter().for_each(|edited| *value = edited),
        Value::Array(items) => items.iter_mut().for_each(|item| each_text(item, edit)),
        Value::Object(entries) => entries.values_mut().for_each(|item| each_text(item, edit)),
        _ => {}
    }
}

pub(crate) fn has_gap(value: &Value) -> bool {
    match value {
        Value::String(text) => text.contains(GAP),
        Value::Array(items) => items.iter().any(has_gap),
        Value::Object(entries) => entries.values().any(has_gap),
        _ => false,
    }
}

/// For showing.
pub(crate) fn hide_gaps(value: &mut Value) {
    each_text(value, &|text| text.contains(GAP).then(|| HIDDEN.into()));
}

pub(crate) fn refill_from_vars(value: &mut Value, vars: &Value) {
    each_text(value, &|text| vars.pointer(text.strip_prefix(GAP).filter(|at| !at.is_empty())?).cloned());
}

/// Takes `source` if it differs from `value` in the gaps alone.
pub(crate) fn refill_from_source(value: &mut Value, source: Value) {
    if fits(value, &source) {
        *value = source;
    }
}

fn fits(value: &Value, source: &Value) -> bool {
    match (value, source) {
        (Value::String(text), _) if text.starts_with(GAP) => true,
        (Value::Array(items), Value::Array(others)) => {
            items.len() == others.len() && items.iter().zip(others).all(|(item, other)| fits(item, other))
        }
        (Value::Object(entries), Value::Object(others)) => {
            entries.keys().eq(others.keys())
                && entries.values().zip(others.values()).all(|(item, other)| fits(item, other))
        }
        _ => value == source,
    }
}
