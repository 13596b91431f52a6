//! Runs that are not a finished one of ours: the Java tool's, crashed and damaged ones.

use idmtest_test_lab::Workspace;
use serde_json::{Value, json};

use super::{assert_holds, exported, id_of_new_run};
use crate::{PROGRAM, TRIVIAL, workspace};

const RUN: &str = "20240301-101500-lab";

fn java_results(success: bool) -> String {
    let step = json!({
        "index": 0, "type": "ldap.create", "success": success, "durationMillis": 38,
        "resolvedParams": { "dn": "cn=new", "attributes": { "userPassword": "hunter-one", "sn": "Visible" } },
        "message": "the server answered hunter-one, hunter-two and hunter-three",
        "messageKey": "ldap.create.done", "messageArgs": ["hunter-one"],
        "attempts": null, "waitedMillis": null, "description": null,
    });
    let scenario = json!({
        "name": "Joiner is created", "sourceName": "hr/join.yaml", "success": success, "durationMillis": 41,
        "steps": [step], "cleanup": [], "failureDetail": null, "description": "Signs in with hunter-one",
    });
    json!([scenario]).to_string()
}

fn java_info(locale: &str, finished_at: Value) -> String {
    let endpoints = json!({ "Database hr": "jdbc:postgresql://db.example/hr?password=hunter-four" });
    let run = json!({
        "runner": "Workspace", "startedAt": 1709288100.25, "profiles": ["lab"], "scenarioFilter": null,
        "endpoints": endpoints, "locale": locale,
    });
    json!({ "run": run, "finishedAt": finished_at }).to_string()
}

fn with_java_run(success: bool) -> Workspace {
    let workspace = workspace().secrets("HR=hunter-two").settings("idm.test.ldap.password: hunter-three");
    workspace.env("TZ", "UTC").file(&format!("reports/{RUN}/results.json"), java_results(success))
}

#[test]
fn a_java_run_is_exported_in_every_format_without_its_passwords() {
    let info = java_info("en", json!("2024-03-01T10:15:02Z"));
    let workspace = with_java_run(false).file(&format!("reports/{RUN}/run.json"), info);
    let shown = ["Joiner is created", "The scenario failed", "2024-03-01 10:15:00", "db.example", "Visible"];
    assert_holds(&exported(&workspace, RUN, &[]), &shown, &["hunter", "may be incomplete"]);
    for (format, out) in [("--html", "r.html"), ("--junit", "r.xml")] {
        workspace.idmtest(&["report", RUN, format, "--out", out]).assert_code(0);
        assert_holds(&workspace.read(out), &["Joiner is created", "the server answered"], &["hunter"]);
    }
}

#[test]
fn a_java_run_shows_no_secret_in_a_checks_name_or_from_a_reply() {
    let mut results: Value = serde_json::from_str(&java_results(false)).unwrap();
    let step = &mut results[0]["steps"][0];
    step["checks"] =
        json!([{ "name": "echo == 'hunter-one'", "expected": "true", "found": "false", "matched": false }]);
    step["evidence"] = json!({ "kind": "http", "responseBody": { "access_token": "hunter-in-reply" } });
    step["message"] = "the server answered hunter-in-reply".into();
    let workspace = workspace().file("old/results.json", results.to_string());
    workspace.idmtest(&["report", "old", "--junit", "--out", "r.xml"]).assert_code(0);
    assert_holds(&workspace.read("r.xml"), &["echo ==", "the server answered"], &["hunter"]);
}

#[test]
fn a_java_run_keeps_its_language_and_its_pass() {
    let info = java_info("es", json!(1709288102000_u64));
    let workspace = with_java_run(true).file(&format!("reports/{RUN}/run.json"), info);
    assert_holds(&exported(&workspace, RUN, &[]), &["Escenario"], &["incompleta"]);
    assert_holds(&exported(&workspace, RUN, &["--locale", "en"]), &["The scenario passed"], &[]);
}

#[test]
fn a_java_run_without_run_json_is_no_clean_pass() {
    let workspace = with_java_run(true);
    let shown = ["may be incomplete", "does not record its end", "2024-03-01 10:15:00"];
    assert_holds(&exported(&workspace, RUN, &[]), &shown, &["The scenario passed", "hunter"]);
    workspace.idmtest(&["report", RUN, "--junit", "--out", "r.xml"]).assert_code(0);
    assert_holds(&workspace.read("r.xml"), &["<error"], &[]);
}

#[test]
fn a_copy_outside_any_workspace_is_masked_by_name_and_given_no_date() {
    let folder = Workspace::empty(PROGRAM).file("from the client/results.json", java_results(false));
    let text = exported(&folder, "from the client", &[]);
    assert_holds(&text, &["from the client", "Joiner is created"], &["hunter-one", "1970", "Started"]);
}

#[test]
fn a_crashed_run_is_exported_from_its_events_as_unfinished() {
    let workspace = workspace().scenario("a.yaml", TRIVIAL).scenario("b.yaml", TRIVIAL);
    let events = workspace.read(&format!("reports/{}/events.jsonl", id_of_new_run(&workspace, &[])));
    let cut = &events[..events.rfind("stepFinished").unwrap()];
    let workspace = workspace.file("reports/crashed/events.jsonl", cut);
    let shown = ["stopped before its end", "ended in the middle of this run", "b.yaml"];
    assert_holds(&exported(&workspace, "crashed", &[]), &shown, &["scenarios passed"]);
}

#[test]
fn a_damaged_folder_is_refused_with_its_reason() {
    let whole = java_results(true);
    let cases = [
        (&[("results.json", &whole[..60])][..], "is cut short"),
        (&[("results.json", "\r\n")], "is empty"),
        (&[("results.json", "{\n\"scenarios\": []}")], "is damaged"),
        (&[("results.json", "[\n{\"password\": \"hunter-one\"}]")], "near line 2"),
        (&[("results.json", &whole), ("run.json", "[]")], "`run.json` is damaged"),
        (&[("run.log", "refused")], "the run was refused"),
        (&[("notes.txt", "")], "any other file of a run"),
    ];
    for (files, reason) in cases {
        let add =
            |workspace: Workspace, (name, text): &(&str, &str)| workspace.file(&format!("run/{name}"), text);
        let workspace = files.iter().fold(workspace(), add);
        let refused = workspace.idmtest(&["report", "run", "--pdf", "summary"]);
        refused.assert_code(2).assert_says(reason).assert_no_leak("hunter");
        assert_eq!(std::fs::read_dir(workspace.path().join("run")).unwrap().count(), files.len());
    }
}

#[test]
fn every_part_that_the_java_tool_stores_reaches_the_pdf() {
    let evidence = [
        json!({ "kind": "http", "method": "GET", "url": "http://hr.example/people", "requestHeaders": {},
            "requestBody": null, "status": 200, "responseHeaders": { "Server": ["in-a-header"] },
            "responseBody": "in-a-body", "durationMillis": 3, "error": null }),
        json!({ "kind": "sql", "database": "hr", "sql": "SELECT 1", "params": [null],
            "rows": [{ "NAME": "in-a-row", "BOSS": null }], "totalRows": 1, "updateCount": null }),
        json!({ "kind": "ldap", "directory": null, "dn": "cn=a", "operation": "read",
            "attributes": { "title": ["in-an-entry"] }, "present": true }),
        json!({ "kind": "file", "folder": "out", "file": "a.csv", "operation": "read", "present": true,
            "size": 9, "header": ["id"], "rows": [{ "number": 1, "selected": true, "values": ["in-a-file"] }],
            "totalRows": 1, "selectedRows": null }),
        json!({ "kind": "command", "command": "sync", "argv": ["sync"], "exitCode": 0, "durationMillis": 1,
            "timedOut": false, "stdout": "in-a-stream", "stderr": "", "stdoutBytes": 11, "stderrBytes": 0 }),
    ];
    let step = |(index, evidence): (usize, Value)| {
        json!({ "index": index, "type": "some.step", "resolvedParams": null, "success": true,
            "durationMillis": 1, "message": null, "evidence": evidence })
    };
    let mut steps: Vec<_> = evidence.into_iter().enumerate().map(step).collect();
    steps.push(json!({ "index": 5, "type": "ldap.verify", "success": false, "message": "still there",
        "attempts": 2, "waitedMillis": 900, "failureKind": "FINDING",
        "waitHistory": [{ "attempt": 1, "elapsedMillis": 4, "message": "in-a-wait" }],
        "checks": [{ "name": "manager", "expected": null, "found": "in-a-check", "matched": false }] }));
    let skipped = json!([{ "index": 0, "type": "ldap.delete", "resolvedParams": { "dn": "cn=in-cleanup" },
        "status": "SKIPPED", "durationMillis": 0, "message": null, "description": null }]);
    let results = json!([{ "name": "All of it", "sourceName": "all.yaml", "success": false, "durationMillis": 9,
        "steps": steps, "cleanup": [], "stopped": null, "skippedCleanup": skipped }]);
    let workspace = workspace().file("old/results.json", results.to_string());
    let evidence = ["in-a-header", "in-a-body", "in-a-row", "in-an-entry", "in-a-file", "in-a-stream"];
    let text = exported(&workspace, "old", &[]);
    assert_holds(&text, &evidence, &[]);
    assert_holds(&text, &["in-a-wait", "in-a-check", "cn=in-cleanup"], &[]);
}
