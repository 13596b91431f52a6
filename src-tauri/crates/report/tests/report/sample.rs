//! Runs to render, written as `results.json` stores them.

use idmtest_engine::result::RunRecord;
use serde_json::{Value, json};

fn merged(mut base: Value, extra: Value) -> Value {
    base.as_object_mut().unwrap().extend(extra.as_object().unwrap().clone());
    base
}

pub fn run(scenarios: impl IntoIterator<Item = Value>) -> RunRecord {
    let scenarios: Vec<_> = scenarios.into_iter().map(|one| serde_json::from_value(one).unwrap()).collect();
    let info = json!({
        "runner": "Workspace", "startedAt": "2026-03-14T09:30:00Z", "profiles": ["acceptance"],
        "endpoints": {"LDAP": "ldaps://vault.test:636"}, "locale": "en", "seed": 7, "selected": scenarios.len(),
    });
    RunRecord {
        id: "20260314-093000".into(),
        info: serde_json::from_value(info).unwrap(),
        finished_at: Some("2026-03-14T09:30:04.5Z".parse().unwrap()),
        scenarios,
    }
}

fn step(extra: Value) -> Value {
    let base = json!({
        "index": 0, "type": "ldap.verify", "resolvedParams": {"dn": "cn=ana"}, "success": true,
        "durationMillis": 12, "message": "the entry matches", "status": "PASSED", "line": 3, "column": 5,
    });
    merged(base, extra)
}

pub fn cleanup(status: &str, dn: &str) -> Value {
    step(json!({"type": "ldap.delete", "status": status, "resolvedParams": {"dn": dn}}))
}

pub fn passed(id: &str) -> Value {
    json!({
        "name": "A mover keeps her account", "sourceName": id, "success": true, "durationMillis": 40,
        "steps": [step(json!({}))], "cleanup": [cleanup("SUCCEEDED", "cn=ana")], "status": "PASSED",
    })
}

pub fn finding(id: &str) -> Value {
    let failed = step(json!({
        "index": 1, "success": false, "status": "FINDING", "failureKind": "FINDING",
        "attempts": 16, "durationMillis": 30_000,
        "waitHistory": [{"attempt": 1, "elapsedMillis": 3, "message": "title differs"}],
        "checks": [
            {"name": "title", "expected": "Team Lead", "found": "Team Lead ", "matched": false},
            {"name": "l", "expected": "San José", "found": "San\u{a0}José", "matched": false},
            {"name": "mail", "expected": "", "found": null, "matched": false},
        ],
    }));
    merged(passed(id), json!({"success": false, "status": "FINDING", "steps": [step(json!({})), failed]}))
}

/// `text` stands wherever a user or the lab can put one.
pub fn with_every_kind_of_text(text: &str) -> RunRecord {
    let map = json!({text: [text]});
    let evidence = [
        json!({"kind": "http", "method": text, "url": text, "requestHeaders": map, "requestBody": text,
            "status": 503, "responseHeaders": map, "responseBody": map, "durationMillis": 12, "error": text}),
        json!({"kind": "sql", "database": text, "sql": text, "params": [text], "rows": [map], "totalRows": 70}),
        json!({"kind": "ldap", "directory": text, "dn": text, "operation": text, "attributes": map, "present": false}),
        json!({"kind": "file", "folder": text, "file": text, "operation": text, "header": [text],
            "rows": [{"number": 7, "selected": true, "values": [text]}]}),
        json!({"kind": "command", "command": text, "argv": [text], "exitCode": 3, "durationMillis": 12,
            "stdout": text, "stderr": text}),
    ];
    let steps = evidence.map(|evidence| {
        step(json!({
            "type": text, "description": text, "message": text, "resolvedParams": map, "evidence": evidence,
            "attempts": 2, "waitHistory": [{"attempt": 1, "elapsedMillis": 3, "message": text}],
            "checks": [{"name": text, "expected": text, "found": text, "matched": false}],
        }))
    });
    let message = json!({"key": "verbatim", "args": {"text": text}});
    let problem = json!({
        "severity": "warning", "message": message, "help": message, "within": message, "line": 14, "column": 7,
        "excerpt": {"before": text, "marked": text, "after": text},
    });
    let scenario = json!({
        "name": text, "description": text, "failureDetail": text, "steps": steps, "problems": [problem],
        "cleanup": [cleanup("FAILED", text)],
    });
    let mut run = run([merged(finding(text), scenario)]);
    run.id = text.into();
    run.info.profiles = vec![text.into()];
    run.info.scenario_filter = Some(text.into());
    run.info.endpoints.insert(text.into(), text.into());
    run
}
