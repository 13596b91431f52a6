//! `idmtest compare` on real runs; its rules are tested on made-up ones.

mod groups;
mod runs;
mod slower;

use idmtest_test_lab::{Run, Workspace};
use serde_json::{Value, json};

use crate::{PROGRAM, TRIVIAL, workspace};

const WANTS_FILE: &str =
    "name: Export\nsteps:\n  - file.verify: { folder: out, file: a.csv, expect: { rowCount: 1 } }\n";

fn id(run: &Run) -> String {
    run.folder.as_ref().unwrap().file_name().unwrap().to_str().unwrap().to_owned()
}

fn last_line(run: &Run) -> &str {
    run.stdout.lines().last().unwrap()
}

fn with_folder() -> Workspace {
    workspace().folder("out").settings("idm.test.files.out: { path: out, clock-skew: 1h }")
}

fn java_run(workspace: Workspace, run: &str, id: &str, step: Value) -> Workspace {
    let base = json!({
        "index": 0, "type": "file.verify", "resolvedParams": {}, "success": true, "durationMillis": 3,
        "message": "as expected", "attempts": null, "waitedMillis": null, "description": null,
    });
    let step = runs::with(base, step);
    let results = json!([{
        "name": id, "sourceName": id, "success": step["success"], "durationMillis": 4, "steps": [step],
        "cleanup": [], "failureDetail": null, "description": null,
    }]);
    workspace.file(&format!("reports/{run}/results.json"), results.to_string())
}

#[test]
fn the_broken_demo_is_worse_than_the_sound_one_and_the_reverse_is_warned_of() {
    let workspace = Workspace::empty(PROGRAM);
    let sound = id(workspace.idmtest(&["demo", "."]).assert_passed());
    let broken = id(&workspace.idmtest(&["demo", ".", "--broken"]));

    let comparison = workspace.idmtest(&["compare", &sound, &broken]);
    comparison
        .assert_code(1)
        .assert_says("Newly failing (2)\n  ✖ access/contractor-no-admin.yaml — step ")
        .assert_says(" · finding\n");
    assert!(!comparison.stdout.contains("not compared"), "every wait has its partner\n{comparison}");

    workspace
        .idmtest(&["compare", &format!("reports/{broken}"), &sound])
        .assert_says("Fixed (2)\n  ✔ access/contractor-no-admin.yaml — before: finding; after: passed")
        .assert_says("warning: the “before” run is the newer one");
    workspace.idmtest(&["compare", &sound, &broken, "--locale", "es"]).assert_says("Fallos nuevos (2)");
}

#[test]
fn a_removed_scenario_is_not_worse_but_the_last_line_says_so() {
    let workspace = workspace().scenario("a.yaml", TRIVIAL).scenario("b.yaml", TRIVIAL);
    let before = id(&workspace.run());
    let same = workspace.idmtest(&["compare", &before, &id(&workspace.run())]);
    assert_eq!(
        last_line(same.assert_code(0)),
        "Nothing got worse in the 2 scenarios that both runs checked (2 unchanged)."
    );

    let only_a = id(&workspace.idmtest(&["run", "--profile", "lab", "--scenario", "a"]));
    let fewer = workspace.idmtest(&["compare", &before, &only_a]);
    fewer.assert_code(0).assert_says("warning: the runs chose different scenarios: all before, `a` after");
    let remarks = "One scenario was removed, so nothing shows that it works. See the warning above.";
    assert!(last_line(&fewer).ends_with(remarks), "{fewer}");
}

#[test]
fn what_cannot_be_compared_ends_with_2() {
    let workspace = workspace().scenario("a.yaml", TRIVIAL).file("reports/cut/results.json", "[{");
    let ours = id(&workspace.run());
    let workspace = java_run(workspace, "other", "z.yaml", json!({}));
    for (other, said) in
        [("gone", "gone"), ("cut", "results.json"), ("other", "no scenario was checked in both")]
    {
        let comparison = workspace.idmtest(&["compare", &ours, other]);
        assert!(comparison.assert_code(2).stderr.contains(said), "{comparison}");
    }
    workspace.idmtest(&["compare", &ours]).assert_code(2);
}

#[test]
fn a_renamed_copy_of_results_is_not_taken_for_the_run_beside_it() {
    let workspace = java_run(workspace(), "run", "a.yaml", json!({}));
    let passed = workspace.read("reports/run/results.json");
    let workspace = java_run(workspace, "run", "a.yaml", json!({ "success": false }));
    let workspace = workspace.file("reports/run/before.json", passed);
    let comparison = workspace.idmtest(&["compare", "reports/run/before.json", "reports/run/results.json"]);
    comparison.assert_code(2).assert_says("no run folder at reports/run/before.json");
}

#[test]
fn absurd_numbers_in_a_stored_run_are_compared_and_exported() {
    let absurd = json!({
        "success": false, "index": u64::MAX, "attempts": u32::MAX, "waitedMillis": u64::MAX,
        "durationMillis": u64::MAX,
    });
    let workspace = java_run(java_run(workspace(), "old", "a.yaml", json!({})), "new", "a.yaml", absurd);
    workspace.idmtest(&["compare", "old", "new"]).assert_code(1).assert_says("Newly failing (1)");
    for format in [&["--html"][..], &["--junit"], &["--pdf", "detailed"]] {
        workspace.idmtest(&[&["report", "new"], format].concat()).assert_code(0);
    }
}

#[test]
fn a_run_of_the_java_tool_is_compared_with_ours_as_json_from_any_folder() {
    let workspace =
        java_run(with_folder().scenario("a.yaml", WANTS_FILE), "20240301-101500-lab", "a.yaml", json!({}));
    let ours = id(&workspace.run());
    let elsewhere = Workspace::empty(PROGRAM);
    let path = workspace.path();
    let comparison = elsewhere.idmtest(&[
        "compare",
        "20240301-101500-lab",
        &ours,
        "--json",
        "--workspace",
        path.to_str().unwrap(),
    ]);
    let mut json: Value = serde_json::from_str(&comparison.assert_code(1).stdout).unwrap();

    assert!(json["changes"][0]["after"]["failure"].take().as_str().unwrap().contains("a.csv"));
    assert_eq!(
        json["changes"],
        json!([{
            "group": "newlyFailing", "scenario": "a.yaml", "name": "Export", "worse": true,
            "before": { "status": "PASSED", "failure": null }, "after": { "status": "FINDING", "failure": null },
            "failsElsewhere": false, "slowerSteps": [],
        }])
    );
    assert_eq!(
        json!([
            json["format"],
            json["verdict"],
            json["after"]["id"],
            json["unchanged"],
            json["warnings"][0]["kind"]
        ]),
        json!([1, "worse", ours, 0, "beforeUnfinished"])
    );
}

#[test]
fn lab_text_brings_no_control_character_and_no_password_to_the_terminal() {
    let name = "é\u{1b}[2J\u{9b}\u{202e}\n.yaml";
    let refused = json!({
        "success": false, "message": "refused hunter-one\u{1b}]0;title\u{7}\r",
        "resolvedParams": { "password": "hunter-one" },
    });
    let workspace = java_run(workspace(), "old", name, json!({}));
    let workspace = java_run(workspace, "new", name, refused);
    let text = workspace.idmtest(&["compare", "old", "new"]);
    let json = workspace.idmtest(&["compare", "old", "new", "--json"]);
    for output in [&text, &json] {
        output.assert_code(1).assert_says("refused *").assert_says("]0;title").assert_no_leak("hunter");
        assert!(!output.stdout.contains(['\u{1b}', '\u{9b}', '\u{202e}', '\u{7}', '\r']), "{output}");
    }
    assert!(json.stdout.is_ascii());
    assert_eq!(serde_json::from_str::<Value>(&json.stdout).unwrap()["changes"][0]["scenario"], name);
}
