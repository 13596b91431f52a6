//! The Expenses application's accounts. `http::expenses` serves them.

use std::collections::BTreeMap;
use std::sync::{Mutex, MutexGuard};

use serde_json::{Map, Value};

use crate::{lock, random_word};

/// Free-form, so that a scenario may store fields of its own beside the identity manager's.
pub type Account = Map<String, Value>;

pub struct Expenses {
    pub client_secret: String,
    pub access_token: String,
    accounts: Mutex<BTreeMap<String, Account>>,
}

impl Expenses {
    pub fn new() -> Self {
        Self { client_secret: random_word(), access_token: random_word(), accounts: Mutex::default() }
    }

    /// By login.
    pub fn accounts(&self) -> MutexGuard<'_, BTreeMap<String, Account>> {
        lock(&self.accounts)
    }
}
