//! Comparing two runs that the app has made.

use std::fs;

use idmtest_test_lab::{Page, Workspace};
use serde_json::{Value, json};

use crate::workspace;

const TRIVIAL: &str = "name: Trivial\nsteps:\n  - set: { a: 1 }\n";
const WAITS: &str = "name: Export\nsteps:\n  - file.verify: { folder: out, file: a.csv, expect: { rowCount: 1 }, wait: { timeout: 5m, poll: 100ms } }\n";
const EXPORT: &str = "id\n1\n";

/// A page, and its first run, in which the awaited file was already there. It is gone by now.
fn after_a_quick_run() -> (Workspace, Page, Value) {
    let workspace = workspace()
        .settings("idm.test.files.out: { path: out, clock-skew: 1h }")
        .scenario("a.yaml", TRIVIAL)
        .scenario("b.yaml", WAITS)
        .scenario("c.yaml", TRIVIAL)
        .file("out/a.csv", EXPORT);
    let page = Page::open(&workspace);
    let run = page.run_all()["summary"]["run"].take();
    fs::remove_file(workspace.path().join("out/a.csv")).unwrap();
    (workspace, page, run)
}

fn compare_at_its_end(page: &Page, before: &Value) -> Value {
    let after = page.hear("runEnded")["summary"]["run"].take();
    page.call("compare_runs", json!({ "before": before, "after": after }))
}

#[test]
fn a_change_that_arrives_much_later_is_slower() {
    let (workspace, page, before) = after_a_quick_run();
    let result = page.call("stored_result", json!({ "run": before, "scenario": "b.yaml" }));
    let took = result["steps"][0]["waitedMillis"].as_u64().unwrap();
    page.call("start_run", json!({ "order": { "selection": "all" } }));
    page.hear_where(|news| news["event"]["elapsedMillis"].as_u64() > Some(2 * took + 2500));
    let _workspace = workspace.file("out/a.csv", EXPORT);

    let comparison = compare_at_its_end(&page, &before);
    let group = &comparison["groups"][0];
    assert_eq!(
        json!([comparison["verdict"], comparison["caveats"], comparison["unchanged"], group["kind"]]),
        json!(["worse", [], 2, "slower"])
    );
    assert_eq!(group["changes"][0]["slowerSteps"][0]["beforeMillis"], took);
}

#[test]
fn what_a_stopped_run_did_not_reach_is_not_taken_for_removed() {
    let (workspace, page, before) = after_a_quick_run();
    page.call("start_run", json!({ "order": { "selection": "all" } }));
    let under_way = page.hear_where(|news| news["event"]["event"] == "runStarted")["event"]["run"].take();
    page.hear_where(|news| news["event"]["event"] == "stepWaiting");
    assert!(page.try_call("compare_runs", json!({ "before": before, "after": under_way })).is_err());
    page.call("stop_run", json!({}));

    let comparison = compare_at_its_end(&page, &before);
    let group = &comparison["groups"][0];
    assert_eq!(
        json!([comparison["caveats"][0]["kind"], group["kind"], group["changes"][0]["after"]["status"]]),
        json!(["afterUnfinished", "noLongerChecked", "STOPPED"])
    );
    workspace
        .idmtest(&["compare", before.as_str().unwrap(), under_way.as_str().unwrap()])
        .assert_code(1)
        .assert_says("c.yaml — before: passed; after: not reached");
}

#[test]
fn only_the_workspaces_own_runs_are_compared() {
    let (workspace, page, run) = after_a_quick_run();
    let name = run.as_str().unwrap();
    let whole = workspace.path().join("reports").join(name);
    for other in ["", "gone", &format!("../reports/{name}"), whole.to_str().unwrap()] {
        for pair in [json!({ "before": run, "after": other }), json!({ "before": other, "after": run })] {
            assert_eq!(page.refusal("compare_runs", pair), "history-no-such-run", "{other}");
        }
    }
}
