//! A whole section as data, for scenarios to read.

use idmtest_engine::table::typed;
use serde_json::Value;

use crate::{Section, SettingsError};

/// A dotted key can be as deep as it is long.
const MAX_DEPTH: usize = 20;

impl Section {
    /// Maps, lists and single values, with the keys as written. Values are typed as a table's are.
    pub fn data(&self) -> Result<Value, SettingsError> {
        self.data_within(MAX_DEPTH)
    }

    fn data_within(&self, levels: usize) -> Result<Value, SettingsError> {
        let value = |name: &str| match self.child(name) {
            _ if self.holds_list(name) => {
                Ok(self.list(name)?.iter().flatten().map(|item| typed(item)).collect())
            }
            below if levels > 0 && below.is_present() => below.data_within(levels - 1),
            _ => Ok(typed(&self.text(name)?.unwrap_or_default())),
        };
        self.names().into_iter().map(|name| value(&name).map(|value| (name, value))).collect()
    }
}
