//! The names of a running scenario or flow.

use std::collections::HashMap;
use std::sync::Arc;

use serde_json::{Map, Value};
use tokio::time::Instant;

use crate::fixture::PASSWORD;
use crate::plan::CASE;
use crate::scripts::{Evaluated, ScriptError, Scripts};
use crate::template::expression;

/// A value on its way to a name.
#[derive(Clone, Debug, Default)]
pub(crate) struct Binding {
    pub(crate) value: Value,
    /// The generated passwords that belong in it, in lists and maps of the same shape; null if there are none.
    /// They are kept apart, so that sending a whole fixture sends none.
    pub(crate) hidden: Value,
    /// Its keys ignore case in `${…}`, as those of a directory entry do.
    pub(crate) ignores_case: bool,
}

impl From<Value> for Binding {
    fn from(value: Value) -> Self {
        Self { value, ..Self::default() }
    }
}

#[derive(Clone, Debug)]
struct Facts {
    hidden: Arc<Value>,
    ignores_case: bool,
    bound_at: Instant,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Scope {
    /// In the order of their binding. Shared, so that an expression's thread gets them without a copy.
    values: Arc<Map<String, Value>>,
    facts: HashMap<String, Facts>,
    time_zone: Option<String>,
}

impl Scope {
    pub(crate) fn in_zone(time_zone: Option<String>) -> Self {
        Self { time_zone, ..Self::default() }
    }

    pub(crate) fn bind(&mut self, name: &str, Binding { value, hidden, ignores_case }: Binding) {
        let values = Arc::make_mut(&mut self.values);
        if name == CASE {
            values.insert(expression::CASE_ALIAS.to_owned(), value.clone());
        }
        values.insert(name.to_owned(), value);
        let facts = Facts { hidden: Arc::new(hidden), ignores_case, bound_at: Instant::now() };
        self.facts.insert(name.to_owned(), facts);
    }

    /// For [`Self::release`].
    pub(crate) fn mark(&self) -> usize {
        self.values.len()
    }

    /// Forgets the names that were bound since `mark`.
    pub(crate) fn release(&mut self, mark: usize) {
        for name in self.values.keys().skip(mark).rev().cloned().collect::<Vec<_>>() {
            Arc::make_mut(&mut self.values).remove(&name);
            self.facts.remove(&name);
        }
    }

    pub(crate) fn get(&self, name: &str) -> Option<&Value> {
        self.values.get(name)
    }

    pub(crate) fn hidden(&self, name: &str) -> Option<&Value> {
        self.facts.get(name).map(|facts| &*facts.hidden)
    }

    pub(crate) fn ignores_case(&self, name: &str) -> bool {
        self.facts.get(name).is_some_and(|facts| facts.ignores_case)
    }

    pub(crate) fn bound_at(&self, name: &str) -> Option<Instant> {
        self.facts.get(name).map(|facts| facts.bound_at)
    }

    pub(crate) async fn evaluate(
        &self,
        scripts: &Arc<dyn Scripts>,
        source: &str,
    ) -> Result<Evaluated, ScriptError> {
        let (scripts, names, zone) = (Arc::clone(scripts), self.names_for(source), self.time_zone.clone());
        let source = expression::with_case_alias(source).0;
        tokio::task::spawn_blocking(move || scripts.evaluate(&source, &names, zone.as_deref()))
            .await
            .unwrap_or_else(|crash| Err(ScriptError::Unavailable(crash.to_string().into())))
    }

    /// An expression sees a generated password only if it reads it by name.
    fn names_for(&self, source: &str) -> Arc<Map<String, Value>> {
        let mut names = Arc::clone(&self.values);
        for (name, Facts { hidden, .. }) in self.facts.iter().filter(|(_, facts)| !facts.hidden.is_null()) {
            let is_read = match hidden.get(PASSWORD) {
                Some(_) => reads_password(source, name),
                // Of people in a list, it is read through a function's own name for each.
                None => source.contains(name.as_str()) && source.contains(PASSWORD),
            };
            if let Some(value) = is_read.then(|| Arc::make_mut(&mut names).get_mut(name)).flatten() {
                reveal(value, hidden);
            }
        }
        names
    }
}

fn reveal(value: &mut Value, hidden: &Value) {
    match (value, hidden) {
        (Value::Array(items), Value::Array(hidden)) => {
            items.iter_mut().zip(hidden).for_each(|(item, hidden)| reveal(item, hidden));
        }
        (Value::Object(entries), Value::Object(hidden)) => {
            for (key, hidden) in hidden {
                reveal(entries.entry(key).or_insert_with(|| hidden.clone()), hidden);
            }
        }
        _ => {}
    }
}

fn reads_password(source: &str, fixture: &str) -> bool {
    let is_in_name = |character: char| character.is_alphanumeric() || "_$".contains(character);
    source.match_indices(fixture).any(|(at, _)| {
        let key = source[at + fixture.len()..].trim_start().trim_start_matches('?').strip_prefix(['.', '[']);
        let rest = key.and_then(|key| key.trim_start_matches([' ', '[', '"', '\'']).strip_prefix(PASSWORD));
        !source[..at].ends_with(is_in_name) && rest.is_some_and(|rest| !rest.starts_with(is_in_name))
    })
}
