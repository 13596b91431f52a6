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
        return console.result(&format!("{:#}", scenarios.iter().map(entry).collect::<Value>()));
    }
    let width = scenarios.iter().map(|one| one.id.chars().count()).max().unwrap_or(0).min(MAX_ID_WIDTH);
    for CheckedScenario { id, name, tags, cases, test_cases, .. } in scenarios {
        let name = match name {
            Some(name) => printable(name).into_owned(),
            None => paint(RED, &console.text(&msg!("list-does-not-load"))),
        };
        let rows = cases
            .filter(|_| test_cases.is_empty())
            .map(|count| format!("  ({})", console.text(&msg!("list-rows", count = count))));
        let tags = (!tags.is_empty()).then(|| format!("  [{}]", printable(&tags.join(", "))));
        let notes: String = rows.into_iter().chain(tags).collect();
        console.result(&format!("{:width$}  {name}{}", printable(id), paint(DIM, &notes)));
        let cases =
            test_cases.iter().map(|case| (case.id.strip_prefix(id.as_str()).unwrap_or(&case.id), &case.name));
        cases.for_each(|(case, name)| {
            console.result(&format!("{:width$}  {}", format!("  {case}"), printable(name)))
        });
    }
}

fn entry(
    CheckedScenario { id, name, valid, tags, requirements, cases, test_cases, .. }: &CheckedScenario,
) -> Value {
    let mut entry =
        json!({ "id": id, "name": name, "valid": valid, "tags": tags, "requirements": requirements });
    entry["cases"] = json!(cases);
    if !test_cases.is_empty() {
        entry["testCases"] =
            test_cases.iter().map(|case| json!({ "id": case.id, "name": case.name })).collect();
    }
    entry
}
