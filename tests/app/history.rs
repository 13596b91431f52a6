//! Stored runs: ours, the Java tool's, and damaged ones.

use std::fs;

use idmtest_test_lab::{Page, Workspace};
use serde_json::{Value, json};

use crate::workspace;

const WANTS_FILE: &str = "name: Export\nsteps:\n  - file.verify: { folder: out, file: a.csv, expect: { rowCount: 1 }, wait: { timeout: 300ms, poll: 100ms } }\n";

fn with_folder() -> Workspace {
    workspace()
        .folder("out")
        .settings("idm: { test: { files: { out: { path: out, access: read, clock-skew: 1h } } } }")
}

fn java_step(more: Value) -> Value {
    let mut step = json!({
        "index": 0, "type": "ldap.verify", "resolvedParams": { "dn": "cn=a" }, "success": true,
        "durationMillis": 3, "message": "as expected", "attempts": null, "waitedMillis": null, "description": null,
    });
    step.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    step
}

fn java_scenario(id: &str, step: Value) -> Value {
    let step = java_step(step);
    json!({
        "name": id, "sourceName": id, "success": step["success"], "durationMillis": 4, "steps": [step], "cleanup": [],
        "failureDetail": null, "description": null, "stopped": step["messageKey"] == "engine.run.stopped",
    })
}

fn passed(id: &str) -> Value {
    java_scenario(id, json!({}))
}

fn failed(id: &str) -> Value {
    java_scenario(id, json!({ "success": false }))
}

fn stopped(id: &str) -> Value {
    java_scenario(id, json!({ "success": false, "failureKind": "SETUP", "messageKey": "engine.run.stopped" }))
}

fn stored(workspace: Workspace, run: &str, scenarios: &[Value]) -> Workspace {
    workspace.file(&format!("reports/{run}/results.json"), serde_json::to_string_pretty(scenarios).unwrap())
}

fn past(page: &Page) -> Value {
    page.call("past_runs", json!({ "profile": "lab" }))
}

fn each(list: &Value, pointer: &str) -> Value {
    list.as_array().unwrap().iter().map(|item| item.pointer(pointer).cloned().unwrap_or_default()).collect()
}

#[test]
fn a_run_is_read_back_as_it_was_heard_with_the_time_of_each_try() {
    let workspace = with_folder().scenario("a.yaml", WANTS_FILE);
    let page = Page::open(&workspace);
    assert_eq!(past(&page), json!({ "runs": [], "outcomes": {} }));
    page.call("start_run", json!({ "order": { "selection": "all" } }));
    let heard =
        page.hear_where(|news| news["event"]["event"] == "scenarioFinished")["event"]["result"].take();
    let summary = page.hear("runEnded")["summary"].take();

    let listed = past(&page);
    let run = &listed["runs"][0];
    assert_eq!(
        json!([run["id"], run["totals"], run["report"]]),
        json!([summary["run"], summary["totals"], summary["report"]])
    );
    assert_eq!(listed["outcomes"], json!({ "a.yaml": "FINDING" }));
    assert_eq!(each(&page.call("stored_scenarios", json!({ "run": run["id"] })), "/name"), json!(["Export"]));
    assert_eq!(page.call("stored_result", json!({ "run": run["id"], "scenario": "a.yaml" })), heard);
    let step = &heard["steps"][0];
    assert_eq!(step["attemptMillis"].as_array().unwrap().len(), step["attempts"]);

    let _workspace = workspace.file("out/a.csv", "id\n1\n");
    page.run_all();
    assert_eq!(past(&page)["outcomes"], json!({ "a.yaml": "PASSED" }));
}

#[test]
fn the_outline_is_never_trusted_over_changed_results() {
    let workspace = with_folder().scenario("a.yaml", WANTS_FILE).file("out/a.csv", "id\n1\n");
    let page = Page::open(&workspace);
    let run = page.run_all()["summary"]["run"].take();
    assert_eq!(past(&page)["outcomes"], json!({ "a.yaml": "PASSED" }));
    let _workspace = stored(workspace, run.as_str().unwrap(), &[failed("a.yaml")]);
    assert_eq!(past(&page)["outcomes"], json!({ "a.yaml": "FINDING" }));
}

#[test]
fn the_java_tools_runs_get_their_outcomes_and_their_profile_from_the_folder_name() {
    let mut unclean = passed("unclean.yaml");
    unclean["success"] = false.into();
    unclean["cleanup"] = json!([{ "index": 0, "type": "ldap.delete", "resolvedParams": {}, "status": "FAILED", "message": "refused" }]);
    let mut unloaded = failed("unloaded.yaml");
    (unloaded["steps"], unloaded["failureDetail"]) = (json!([]), json!("bad file"));
    let unreachable = java_scenario(
        "down.yaml",
        json!({ "success": false, "failureKind": "SETUP", "evidence": { "kind": "new" } }),
    );
    let scenarios = [passed("a.yaml"), failed("b.yaml"), unreachable, stopped("s.yaml"), unclean, unloaded];
    let workspace = stored(workspace(), "20240301-101500-lab-2", &scenarios);
    let page = Page::open(&workspace);

    let run = past(&page)["runs"][0].take();
    assert_eq!(json!([run["profile"], run["dataMayRemain"], run["report"]]), json!(["lab", true, null]));
    assert_eq!(
        each(&page.call("stored_scenarios", json!({ "run": run["id"] })), "/status"),
        json!(["PASSED", "FINDING", "SETUP_PROBLEM", "STOPPED", "FINDING", "SETUP_PROBLEM"])
    );
}

#[test]
fn passwords_that_the_java_tool_stored_never_reach_the_page() {
    let create = json!({
        "type": "ldap.create", "message": "rejected hunter-one for hunter-three",
        "resolvedParams": { "dn": "cn=a", "attributes": { "userPassword": "hunter-one", "sn": "Visible" } },
    });
    let mut scenario = java_scenario("a.yaml", create);
    scenario["cleanup"] = json!([{
        "index": 0, "type": "db.execute", "status": "SUCCEEDED", "durationMillis": 1, "message": "done",
        "resolvedParams": { "database": "hr", "statement": "UPDATE person SET password = ?", "params": ["hunter-two"] },
    }]);
    let workspace = stored(workspace(), "20240301-101500-lab", &[scenario])
        .file("config/application-uat.yml", "idm.test.ldap.password: hunter-three");
    let page = Page::open(&workspace);
    let result = page.call("stored_result", json!({ "run": "20240301-101500-lab", "scenario": "a.yaml" }));
    assert_eq!(result["steps"][0]["resolvedParams"]["attributes"]["sn"], "Visible");
    assert!(!page.transcript().contains("hunter"), "{result:#}");
}

#[test]
fn damaged_runs_stay_listed_each_with_its_reason() {
    let workspace = workspace()
        .file("reports/20240107-000000-lab/results.json", format!("[{}]", passed("a.yaml")))
        .file("reports/20240107-000000-lab/run.json", "{\"run\": {")
        .file("reports/20240106-000000-lab/results.json", "")
        .file("reports/20240105-000000-lab/results.json", format!("\u{feff}[{}]\r\n", passed("a.yaml")))
        .file("reports/20240104-000000-lab/results.json", "[\n{\"name\": \"cut sho")
        .file("reports/20240103-000000-lab/results.json", "[{\"steps\": 7}]")
        .file("reports/20240102-000000-lab/run.log", "refused")
        .file("reports/20240101-000000-lab/events.jsonl", "")
        .file("reports/notes.txt", "not a run");
    let page = Page::open(&workspace);
    let runs = past(&page)["runs"].take();
    assert_eq!(
        each(&runs, "/unreadable/key"),
        json!([
            "export-damaged-info",
            "export-results-empty",
            null,
            "export-results-cut-short",
            "history-malformed",
            "history-no-results",
            "history-interrupted"
        ])
    );
    assert_eq!(each(&runs, "/dataMayRemain"), json!([false, false, false, false, false, false, true]));
    assert_eq!(
        page.refusal("stored_scenarios", json!({ "run": "20240103-000000-lab" })),
        "history-malformed"
    );

    fs::remove_dir_all(workspace.path().join("reports/20240105-000000-lab")).unwrap();
    assert_eq!(past(&page)["outcomes"], json!({}));
}

#[test]
fn a_crashed_run_warns_of_its_data_before_and_after_it_is_recovered() {
    let workspace = with_folder().scenario("a.yaml", WANTS_FILE).file("out/a.csv", "id\n1\n");
    let page = Page::open(&workspace);
    let run = page.run_all()["summary"]["run"].take();
    let events = workspace.read(&format!("reports/{}/events.jsonl", run.as_str().unwrap()));
    let cut_short: Vec<_> = events.lines().take_while(|line| !line.contains("stepFinished")).collect();
    let workspace = workspace.file("reports/crashed/events.jsonl", cut_short.join("\n"));
    let scenarios = page.call("stored_scenarios", json!({ "run": "crashed" }));
    assert_eq!(json!([scenarios[0]["status"], scenarios[0]["mayLeaveData"]]), json!(["STOPPED", true]));
    page.run_all();
    assert!(workspace.path().join("reports/crashed/results.json").is_file());
    assert_eq!(page.call("stored_scenarios", json!({ "run": "crashed" })), scenarios);
}

#[test]
fn the_java_tools_instants_are_read_in_each_form_and_a_missing_end_is_told() {
    let forms = [
        (json!("2024-03-01T10:15:00Z"), json!("2024-03-01T10:15:02.500Z")),
        (json!(1709288100.0), json!(1709288102.5)),
        (json!(1709288100000_u64), json!(1709288102500_u64)),
        (json!("2024-03-01T11:15:00+01:00"), Value::Null),
    ];
    for (started, finished) in forms {
        let endpoints = json!({ "Database hr": "jdbc:oracle:thin:hr/hunter-one@db:1521:HR" });
        let run =
            json!({ "startedAt": started, "profiles": ["uat"], "endpoints": endpoints, "locale": null });
        let workspace = stored(workspace(), "old", &[passed("a.yaml")])
            .file("reports/old/run.json", json!({ "run": run, "finishedAt": finished }).to_string());
        let page = Page::open(&workspace);
        let run = past(&page)["runs"][0].take();
        let has_end = !finished.is_null();
        assert_eq!(
            json!([run["startedAt"], run["profile"], run["hasEnd"], run["durationMillis"]]),
            json!(["2024-03-01T10:15:00Z", "uat", has_end, has_end.then_some(2500)])
        );
        assert!(!page.transcript().contains("hunter"), "{run:#}");
    }
}

#[test]
fn a_run_under_way_is_not_taken_for_a_crashed_one() {
    let workspace = with_folder().scenario("a.yaml", WANTS_FILE.replace("300ms", "5m"));
    let page = Page::open(&workspace);
    page.call("start_run", json!({ "order": { "selection": "all" } }));
    page.hear_where(|news| news["event"]["event"] == "stepWaiting");
    let run = past(&page)["runs"][0].take();
    assert_eq!(json!([run["isUnderWay"], run["dataMayRemain"]]), json!([true, false]));
    page.call("stop_run", json!({}));
    page.hear("runEnded");
    assert_eq!(past(&page)["runs"][0]["totals"]["stopped"], 1);
}

#[test]
fn a_scenario_keeps_its_outcome_through_a_stop_and_through_runs_against_another_lab() {
    let mut workspace = stored(workspace(), "20240101-000000-lab", &[passed("a.yaml"), passed("b.yaml")]);
    for day in 10..22 {
        workspace = stored(workspace, &format!("202401{day}-000000-lab"), &[failed("a.yaml")]);
    }
    workspace = stored(workspace, "20240201-000000-lab", &[stopped("a.yaml")]);
    workspace = stored(workspace, "20240202-000000-staging", &[passed("a.yaml"), failed("b.yaml")]);
    let page = Page::open(&workspace);
    assert_eq!(past(&page)["outcomes"], json!({ "a.yaml": "FINDING", "b.yaml": "PASSED" }));

    let history = page.call("scenario_history", json!({ "profile": "lab", "scenario": "a.yaml" }));
    let statuses: Vec<_> = ["STOPPED"].into_iter().chain(["FINDING"; 9]).collect();
    assert_eq!(each(&history["recent"], "/status"), json!(statuses));
    assert_eq!(history["lastPassed"]["run"], "20240101-000000-lab");
}

#[test]
fn a_run_is_only_ever_a_folder_right_under_reports() {
    let workspace = stored(workspace(), "run/inner", &[passed("a.yaml")]).file("scenarios/report.html", "");
    let page = Page::open(&workspace);
    let whole = workspace.path().join("scenarios");
    for run in ["", ".", "..", "../scenarios", "run/inner", "gone", whole.to_str().unwrap()] {
        assert_eq!(page.refusal("stored_scenarios", json!({ "run": run })), "history-no-such-run", "{run}");
        assert_eq!(page.refusal("open_report", json!({ "run": run })), "history-no-such-run", "{run}");
    }
    assert_eq!(page.refusal("open_report", json!({ "run": "run" })), "history-no-report");
}

#[cfg(target_os = "linux")]
#[test]
fn a_report_is_handed_to_the_desktop_and_a_failure_there_is_told() {
    use std::os::unix::fs::PermissionsExt;

    let workspace = workspace()
        .file("reports/run/report.html", "")
        .file("bin/xdg-open", "#!/bin/sh\necho \"$1\" > \"$HOME/opened\"\nexit 3\n");
    let bin = workspace.path().join("bin");
    fs::set_permissions(bin.join("xdg-open"), fs::Permissions::from_mode(0o755)).unwrap();
    let workspace = workspace.env("PATH", bin);
    let page = Page::open(&workspace);
    page.call("open_report", json!({ "run": "run" }));
    let opened = || fs::read_to_string(workspace.home().join("opened")).unwrap_or_default();
    idmtest_test_lab::wait_until("the report is opened", || opened().ends_with("reports/run/report.html\n"));
    assert_eq!(page.hear("problem")["problem"]["message"]["key"], "history-cannot-open-report");
}
