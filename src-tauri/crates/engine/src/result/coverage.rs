//! Which scenarios stand for which requirement. It is fixed when a run starts, so that a scenario which is
//! never reached still counts against its requirements.

use std::collections::HashMap;

use idmtest_messages::Message;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase", default)]
pub struct Coverage {
    /// Those of `requirements.csv` in its order, then those that only scenarios name.
    pub requirements: Vec<Requirement>,
    /// Why `requirements.csv` could not be used.
    pub list_problem: Option<Message>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Requirement {
    pub id: String,
    pub title: Option<String>,
    /// Whether `requirements.csv` has it.
    pub listed: bool,
    /// The ids of the chosen scenarios that name it.
    pub scenarios: Vec<String>,
}

/// The same for every spelling of one id.
pub fn requirement_key(id: &str) -> String {
    id.trim().to_lowercase()
}

impl Coverage {
    /// `claims` gives each scenario's id with the requirements that it names.
    pub fn of<'a>(
        list: Result<Vec<Requirement>, Message>,
        claims: impl Iterator<Item = (&'a str, &'a [String])>,
    ) -> Self {
        let list_problem = list.as_ref().err().cloned();
        let mut requirements = list.unwrap_or_default();
        let listed = requirements.len();
        let mut places: HashMap<_, _> =
            requirements.iter().enumerate().map(|(at, known)| (requirement_key(&known.id), at)).collect();
        for (scenario, id) in claims.flat_map(|(scenario, ids)| ids.iter().map(move |id| (scenario, id))) {
            let at = *places.entry(requirement_key(id)).or_insert_with(|| {
                requirements.push(Requirement {
                    id: id.clone(),
                    title: None,
                    listed: false,
                    scenarios: vec![],
                });
                requirements.len() - 1
            });
            let scenarios = &mut requirements[at].scenarios;
            if scenarios.last().is_none_or(|last| last != scenario) {
                scenarios.push(scenario.to_owned());
            }
        }
        requirements[listed..].sort_by_cached_key(|unlisted| counting_order(&unlisted.id));
        Self { requirements, list_problem }
    }
}

/// Puts REQ-2 before REQ-10.
fn counting_order(id: &str) -> Vec<(usize, Vec<u8>)> {
    let key = requirement_key(id);
    let runs = key.as_bytes().chunk_by(|one, next| one.is_ascii_digit() == next.is_ascii_digit());
    runs.map(|run| (if run.iter().all(u8::is_ascii_digit) { run.len() } else { 0 }, run.to_vec())).collect()
}
