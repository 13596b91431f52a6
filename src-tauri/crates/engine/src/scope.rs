//! The names of a running scenario.

use std::collections::HashSet;
use std::sync::Arc;

use serde_json::{Map, Value};

use crate::scripts::{Evaluated, ScriptError, Scripts};

#[derive(Clone, Debug, Default)]
pub(crate) struct Scope {
    /// Shared, so that an expression's thread gets them without a copy.
    values: Arc<Map<String, Value>>,
    /// Names of captures, such as a directory entry, whose keys ignore case in `${…}`.
    ignoring_case: HashSet<String>,
}

impl Scope {
    pub(crate) fn bind(&mut self, name: &str, value: Value, ignore_case: bool) {
        Arc::make_mut(&mut self.values).insert(name.to_owned(), value);
        if ignore_case {
            self.ignoring_case.insert(name.to_owned());
        }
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
        let (scripts, source, names) = (Arc::clone(scripts), source.to_owned(), Arc::clone(&self.values));
        tokio::task::spawn_blocking(move || scripts.evaluate(&source, &names))
            .await
            .unwrap_or_else(|crash| Err(ScriptError::Unavailable(crash.to_string().into())))
    }
}
