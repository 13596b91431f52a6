//! The scenarios that a target has told "409 Conflict". What was in their way may be a real person's account.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

use reqwest::StatusCode;

/// By scenario, then path: whether the first `POST` was refused. A later one may be the scenario's own duplicate.
#[derive(Default)]
pub(crate) struct Conflicts(Mutex<HashMap<String, HashMap<String, bool>>>);

impl Conflicts {
    pub(super) fn note(&self, scenario: &str, path: &str, status: StatusCode) {
        if status.is_success() || status == StatusCode::CONFLICT {
            self.lock()
                .entry(scenario.into())
                .or_default()
                .entry(path.into())
                .or_insert(!status.is_success());
        }
    }

    /// The path of such a request.
    pub(crate) fn of(&self, scenario: &str) -> Option<String> {
        self.lock().get(scenario)?.iter().find(|(_, was_refused)| **was_refused).map(|(path, _)| path.clone())
    }

    fn lock(&self) -> MutexGuard<'_, HashMap<String, HashMap<String, bool>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
