//! Runs made up for the rules to judge.

use idmtest_engine::result::{RunRecord, ScenarioResult};
use serde_json::{Value, json};

pub fn with(mut base: Value, more: Value) -> Value {
    base.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    base
}

pub fn step(step_type: &str, params: Value) -> Value {
    json!({
        "type": step_type, "resolvedParams": params, "success": true, "status": "PASSED", "durationMillis": 1,
        "message": "as expected", "line": 1, "column": 1,
    })
}

/// A check of `attribute` whose tries ended at these times, the last of them a hit.
pub fn wait(attribute: &str, tries: &[u64]) -> Value {
    let times = json!({ "attempts": tries.len(), "waitedMillis": tries.last(), "attemptMillis": tries });
    with(step("ldap.verify", json!({ "dn": "ou=people", "expect": { attribute: "x" } })), times)
}

pub fn failing(step: Value, status: &str) -> Value {
    with(step, json!({ "success": false, "status": status, "message": "it differs" }))
}

/// It has the status of its last step.
pub fn scenario(id: &str, steps: &[Value]) -> ScenarioResult {
    let status = &steps.last().unwrap()["status"];
    let steps = steps.iter().enumerate().map(|(index, step)| with(step.clone(), json!({ "index": index })));
    serde_json::from_value(json!({
        "name": id, "sourceName": id, "success": status == "PASSED", "durationMillis": 1, "cleanup": [],
        "steps": steps.collect::<Value>(), "status": status, "stopped": status == "STOPPED",
    }))
    .unwrap()
}

pub fn run(day: u8, scenarios: Vec<ScenarioResult>) -> RunRecord {
    let time = format!("2026-01-{day:02}T00:00:00Z");
    let info = json!({
        "runner": "Workspace", "startedAt": time, "profiles": ["lab"], "endpoints": {}, "locale": "en",
        "seed": 1, "selected": scenarios.len(),
    });
    let info = serde_json::from_value(info).unwrap();
    RunRecord { id: time.clone(), info, finished_at: time.parse().ok(), scenarios }
}

/// A letter for each of the scenarios `a`, `b`…: Passed, Finding, Error of setup, Stopped, `.` for one that was
/// never reached, or `-` for one that the run does not have.
pub fn lettered(day: u8, letters: &str) -> RunRecord {
    let result = |(letter, id): (char, char)| {
        let check = wait("title", &[0]);
        let step = match letter {
            'P' => check,
            'F' => failing(check, "FINDING"),
            'E' => failing(check, "SETUP_PROBLEM"),
            'S' => failing(check, "STOPPED"),
            _ => return None,
        };
        Some(scenario(&id.to_string(), &[step]))
    };
    let mut run = run(day, letters.chars().zip('a'..).filter_map(result).collect());
    run.info.selected += letters.matches('.').count();
    run
}
