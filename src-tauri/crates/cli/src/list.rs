//! `idmtest list`.

use idmtest_engine::text::printable;
use idmtest_messages::msg;
use idmtest_workbench::CheckedScenario;
use serde_json::{Value, json};

use crate::console::{Console, DIM, RED, paint};

/// Longer ids push their own line along, and no other.
const MAX_ID_WIDTH: usize = 48;

pub fn show(scenarios: &[CheckedScenario], as_json: bool, console: &Console) {
    if as_json {
        let entry = |CheckedScenario { id, name, valid, tags, requirements, cases, .. }: &CheckedScenario| json!({ "id": id, "name": name, "valid": valid, "tags": tags, "requirements": requirements, "cases": cases });
        return console.result(&format!("{:#}", scenarios.iter().map(entry).collect::<Value>()));
    }
    let width = scenarios.iter().map(|one| one.id.chars().count()).max().unwrap_or(0).min(MAX_ID_WIDTH);
    for CheckedScenario { id, name, tags, cases, .. } in scenarios {
        let name = match name {
            Some(name) => printable(name).into_owned(),
            None => paint(RED, &console.text(&msg!("list-does-not-load"))),
        };
        let rows = cases.map(|count| format!("  ({})", console.text(&msg!("list-rows", count = count))));
        let tags = (!tags.is_empty()).then(|| format!("  [{}]", printable(&tags.join(", "))));
        let notes: String = rows.into_iter().chain(tags).collect();
        console.result(&format!("{:width$}  {name}{}", printable(id), paint(DIM, &notes)));
    }
}
