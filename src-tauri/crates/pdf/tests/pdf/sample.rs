//! Runs to typeset, written as `results.json` stores them.

use idmtest_engine::result::RunRecord;
use serde_json::{Value, json};

pub const RUN_ID: &str = "20260314-093000";

pub fn merged(mut base: Value, extra: Value) -> Value {
    base.as_object_mut().unwrap().extend(extra.as_object().unwrap().clone());
    base
}

pub fn run(scenarios: impl IntoIterator<Item = Value>) -> RunRecord {
    run_with(json!({}), scenarios)
}

pub fn run_with(info: Value, scenarios: impl IntoIterator<Item = Value>) -> RunRecord {
    let scenarios: Vec<_> = scenarios.into_iter().map(|one| serde_json::from_value(one).unwrap()).collect();
    let usual = json!({
        "runner": "Workspace", "startedAt": "2026-03-14T09:30:00Z", "profiles": ["acceptance"],
        "endpoints": {"LDAP": "ldaps://vault.test:636"}, "locale": "en", "seed": 7, "operator": "consultant",
        "selected": scenarios.len(),
    });
    RunRecord {
        id: RUN_ID.into(),
        info: serde_json::from_value(merged(usual, info)).unwrap(),
        finished_at: Some("2026-03-14T09:31:04.5Z".parse().unwrap()),
        scenarios,
    }
}

pub fn step(extra: Value) -> Value {
    let usual = json!({
        "index": 0, "type": "ldap.verify", "resolvedParams": {}, "success": true, "durationMillis": 12,
        "message": "the entry matches", "status": "PASSED", "line": 3, "column": 5,
    });
    merged(usual, extra)
}

pub fn scenario(name: &str, steps: impl IntoIterator<Item = Value>) -> Value {
    json!({
        "name": name, "sourceName": format!("{}.yaml", name.to_lowercase()), "success": true,
        "durationMillis": 40, "steps": Vec::from_iter(steps), "cleanup": [], "status": "PASSED",
    })
}

pub fn with_evidence(evidence: Value) -> RunRecord {
    run([scenario("Reader", [step(json!({"evidence": evidence}))])])
}

/// Its one step waited 4.2 s for an entry.
pub fn passed(name: &str) -> Value {
    let step = step(json!({
        "description": "The account arrives", "attempts": 3, "waitedMillis": 4200,
        "attemptMillis": [3, 2100, 4200], "resolvedParams": {"dn": "cn=joiner,ou=users"},
        "evidence": {"kind": "ldap", "dn": "cn=joiner", "operation": "read", "attributes": {"l": ["Vigo"]}},
    }));
    scenario(name, [step])
}

pub fn finding(name: &str) -> Value {
    let failed = step(json!({
        "index": 1, "success": false, "status": "FINDING", "failureKind": "FINDING", "message": "title differs",
        "attempts": 4, "durationMillis": 30_000, "attemptMillis": [3, 10_000, 20_000, 30_000],
        "waitHistory": [
            {"attempt": 1, "elapsedMillis": 3, "message": "there is no entry"},
            {"attempt": 3, "elapsedMillis": 20_000, "message": "the title is stale"},
        ],
        "checks": [{"name": "title", "expected": "Team Lead", "found": "Analyst", "matched": false}],
    }));
    merged(scenario(name, [step(json!({})), failed]), json!({"success": false, "status": "FINDING"}))
}

fn setup_problem(name: &str) -> Value {
    let failure = json!({"success": false, "status": "SETUP_PROBLEM", "failureKind": "SETUP"});
    let failed = step(merged(failure, json!({"message": "the directory is out of reach"})));
    merged(scenario(name, [failed]), json!({"success": false, "status": "SETUP_PROBLEM"}))
}

fn requirement(id: &str, title: &str, scenarios: &[&str]) -> Value {
    json!({"id": id, "title": title, "listed": true, "scenarios": scenarios})
}

/// A client's run with every outcome, and requirements that are met, failed and not covered.
pub fn mixed() -> RunRecord {
    let info = json!({
        "details": {"client": "Example Bank", "project": "Vault upgrade", "author": "Identity team"},
        "coverage": {"requirements": [
            requirement("REQ-1", "Joiners get accounts", &["joiner.yaml"]),
            requirement("REQ-2", "Titles follow", &["mover.yaml"]),
            requirement("REQ-3", "Guests expire", &[]),
        ]},
    });
    run_with(info, [passed("Joiner"), finding("Mover"), setup_problem("Leaver")])
}

/// `text` stands wherever a user or the lab can put one.
pub fn with_everywhere(text: &str) -> RunRecord {
    let map = json!({text: [text]});
    let evidence = [
        json!({"kind": "http", "method": text, "url": text, "requestHeaders": map, "requestBody": text,
            "responseHeaders": {}, "responseBody": null, "durationMillis": 12, "error": text}),
        json!({"kind": "sql", "database": text, "sql": text, "params": [], "rows": [map]}),
    ];
    let failed = step(json!({
        "type": text, "description": text, "message": text, "success": false, "status": "FINDING",
        "attempts": 2, "waitHistory": [{"attempt": 1, "elapsedMillis": 3, "message": text}],
        "checks": [{"name": text, "expected": text, "found": text, "matched": false}],
    }));
    let arrived =
        |evidence| step(json!({"description": text, "attempts": 1, "waitedMillis": 9, "evidence": evidence}));
    let problem = json!({
        "severity": "warning", "message": {"key": "verbatim", "args": {"text": text}}, "line": 14, "column": 7,
        "excerpt": {"before": "", "marked": text, "after": ""},
    });
    let about = json!({
        "sourceName": text, "description": text, "problems": [problem], "success": false, "status": "FINDING",
    });
    let scenario = merged(scenario(text, evidence.map(arrived).into_iter().chain([failed])), about);
    let info = json!({
        "details": {"client": text, "project": text, "author": text}, "profiles": [text],
        "endpoints": {text: text}, "coverage": {"requirements": [requirement(text, text, &[text])]},
    });
    RunRecord { id: text.into(), ..run_with(info, [scenario]) }
}
