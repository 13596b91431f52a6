//! What a new scenario starts from. Each one is valid as it is, and passes on the demo lab.

use std::path::Path;

use idmtest_messages::Locale;
use serde::Deserialize;
use ts_rs::TS;

use crate::template::template;

#[derive(Clone, Copy, Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum ScenarioTemplate {
    Blank,
    Joiner,
    Mover,
    Leaver,
}

impl ScenarioTemplate {
    pub fn text(self, file_name: &str, base_dn: Option<&str>, locale: Locale) -> String {
        // A JSON string is a double-quoted YAML scalar.
        let quoted = |text: &str| serde_json::Value::from(text).to_string();
        let in_lab = |text: &str| match base_dn {
            Some(dn) => text.replace("o=data\"", &quoted(dn)[1..]),
            None => text.to_owned(),
        };
        match self {
            Self::Blank => {
                template!(locale, "new/blank.yaml").replace("TITLE", &quoted(&title_of(file_name.trim())))
            }
            Self::Joiner => in_lab(template!(locale, "new/joiner.yaml")),
            Self::Mover => in_lab(template!(locale, "new/mover.yaml")),
            Self::Leaver => in_lab(template!(locale, "new/leaver.yaml")),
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
