//! The names of a running scenario.

use std::collections::HashSet;
use std::sync::Arc;

use serde_json::{Map, Value};

use crate::fixture::PASSWORD;
use crate::scripts::{Evaluated, ScriptError, Scripts};

#[derive(Clone, Debug, Default)]
pub(crate) struct Scope {
    /// Shared, so that an expression's thread gets them without a copy.
    values: Arc<Map<String, Value>>,
    /// Names of captures, such as a directory entry, whose keys ignore case in `${…}`.
    ignoring_case: HashSet<String>,
    /// Generated passwords by fixture. They are kept apart, so that sending a whole fixture sends none.
    passwords: Map<String, Value>,
}

impl Scope {
    pub(crate) fn bind(&mut self, name: &str, value: Value, ignore_case: bool) {
        Arc::make_mut(&mut self.values).insert(name.to_owned(), value);
        if ignore_case {
            self.ignoring_case.insert(name.to_owned());
        }
    }

    pub(crate) fn bind_password(&mut self, fixture: &str, password: Value) {
        self.passwords.insert(fixture.to_owned(), password);
    }

    pub(crate) fn password(&self, fixture: &str) -> Option<&Value> {
        self.passwords.get(fixture)
    }

    pub(crate) fn get(&self, name: &str) -> Option<&Value> {
        self.values.get(name)
    }

    pub(crate) fn ignores_case(&self, name: &str) -> bool {
        self.ignoring_case.contains(name)
    }

    pub(crate) async fn evaluate(
        &self,
        scripts: &Arc<dyn Scripts>,
        source: &str,
    ) -> Result<Evaluated, ScriptError> {
        let (scripts, source, names) = (Arc::clone(scripts), source.to_owned(), self.names_for(source));
        tokio::task::spawn_blocking(move || scripts.evaluate(&source, &names))
            .await
            .unwrap_or_else(|crash| Err(ScriptError::Unavailable(crash.to_string().into())))
    }

    /// An expression sees a fixture's generated password only if it reads it by name.
    fn names_for(&self, source: &str) -> Arc<Map<String, Value>> {
        let mut names = Arc::clone(&self.values);
        for (fixture, password) in
            self.passwords.iter().filter(|(fixture, _)| reads_password(source, fixture))
        {
            if let Some(Value::Object(keys)) = Arc::make_mut(&mut names).get_mut(fixture) {
                keys.insert(PASSWORD.into(), password.clone());
            }
        }
        names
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
