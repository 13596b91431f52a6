//! What a new scenario starts from. Each one is valid as it is, and passes on the demo lab.

use std::path::Path;

use serde::Deserialize;
use ts_rs::TS;

#[derive(Clone, Copy, Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum ScenarioTemplate {
    Blank,
    Joiner,
    Mover,
    Leaver,
}

impl ScenarioTemplate {
    pub fn text(self, file_name: &str) -> String {
        match self {
            Self::Blank => {
                // A JSON string is a double-quoted YAML scalar.
                let title = serde_json::Value::from(title_of(file_name.trim())).to_string();
                include_str!("../template/new/blank.yaml").replace("TITLE", &title)
            }
            Self::Joiner => include_str!("../template/new/joiner.yaml").to_owned(),
            Self::Mover => include_str!("../template/new/mover.yaml").to_owned(),
            Self::Leaver => include_str!("../template/new/leaver.yaml").to_owned(),
        }
    }
}

/// `new-hire.yaml` gives "New hire".
fn title_of(file_name: &str) -> String {
    let stem = match file_name.rsplit_once('.') {
        Some((stem, _)) if crate::names::is_yaml(Path::new(file_name)) => stem,
        _ => file_name,
    };
    let spaced = stem.replace(['-', '_'], " ");
    let mut letters = spaced.trim().chars();
    letters.next().map_or_else(|| stem.to_owned(), |first| first.to_uppercase().chain(letters).collect())
}
