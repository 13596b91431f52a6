//! How this user likes the app, kept in `~/.idmtest/preferences.json`.

use std::collections::BTreeMap;
use std::path::Path;

use idmtest_messages::Locale;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{WorkspaceError, user_file};

const FILE: &str = "preferences.json";

#[derive(Clone, Debug, Default, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase", default)]
pub struct Preferences {
    pub theme: Theme,
    /// `None` until the user has chosen.
    pub language: Option<Locale>,
    /// For each group of panels, each panel's share in percent.
    pub layout: BTreeMap<String, BTreeMap<String, f64>>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Theme {
    #[default]
    System,
    Light,
    Dark,
}

impl Preferences {
    pub fn read(user_folder: &Path) -> Self {
        user_file::read(user_folder, FILE)
    }

    pub fn store(&self, user_folder: &Path) -> Result<(), WorkspaceError> {
        user_file::write(user_folder, FILE, self)
    }
}
