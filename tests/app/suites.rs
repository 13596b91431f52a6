//! Manual checks, and the editor and the tree with flows and programs.

use idmtest_test_lab::{Page, pdf_text};
use serde_json::{Value, json};

use crate::workspace;

const MANUAL: &str =
    "name: Badge\nrequirements: [R-1]\nsteps: [manual: { instructions: [The office has the <request>] }]";

#[test]
fn a_manual_check_is_recorded_beside_its_run_and_reaches_the_reports() {
    let workspace = workspace().scenario("a.yaml", MANUAL).secrets("KEY=Plover-4410-quince");
    let ran = workspace.run();
    ran.assert_code(0)
        .assert_status("a.yaml", "PASSED_MANUAL")
        .assert_says("to check by hand: The office has");
    assert!(ran.file("report.html").contains("0 of 1 requirement"));
    let folder = ran.folder.as_ref().unwrap();
    let run = folder.file_name().unwrap().to_str().unwrap();
    let own_files =
        || ["results.json", "report.html", "junit.xml", "events.jsonl"].map(|name| ran.file(name));
    let before = own_files();

    let page = Page::open(&workspace);
    let entry = |step: usize, passed: bool, comment: &str| json!({ "entry": { "run": run, "scenario": "a.yaml", "step": [step], "passed": passed, "comment": comment } });
    let outcome = || page.call("past_runs", json!({ "profile": "lab" }))["outcomes"]["a.yaml"].take();
    assert_eq!(outcome(), "PASSED_MANUAL");
    assert_eq!(page.refusal("record_manual_check", entry(0, false, " ")), "manual-needs-comment");
    assert_eq!(page.refusal("record_manual_check", entry(1, true, "")), "manual-no-such-check");
    page.call("record_manual_check", entry(0, false, "<b>Wrong tray</b> Plover-4410-quince"));
    assert_eq!(outcome(), "FINDING");
    assert!(
        ran.file("report-checked.html").contains("&lt;b&gt;Wrong tray")
            && !ran.file("manual.json").contains("Plover")
    );
    workspace.idmtest(&["report", run, "--pdf", "summary", "--out", "a.pdf"]).assert_code(0);
    let text = pdf_text(workspace.path().join("a.pdf"));
    assert!(
        ["Wrong tray", "The office has the <request>", "Recorded by"].iter().all(|part| text.contains(part)),
        "{text}"
    );

    page.call("record_manual_check", entry(0, true, "Found it"));
    assert_eq!((outcome(), own_files()), (json!("PASSED"), before));
    assert_eq!(serde_json::from_str::<Vec<Value>>(&ran.file("manual.json")).unwrap().len(), 2);
    std::fs::write(folder.join("manual.json"), "[").unwrap();
    workspace
        .idmtest(&["report", run, "--html", "--out", "a.html"])
        .assert_code(2)
        .assert_says("manual.json is damaged");
}

#[test]
fn the_editor_and_the_tree_follow_flows_and_know_programs() {
    let scenario = "name: Uses\ntags: [smoke]\nsteps: [use: { flow: flows/f.yaml }]";
    let workspace = workspace()
        .scenario("a.yaml", scenario)
        .file("flows/f.yaml", "steps: [check: { that: 'js:{ true }' }]");
    let page = Page::open(&workspace);
    let entry = || {
        let overview = page.call("overview", json!({}));
        let file =
            overview["files"].as_array().unwrap().iter().find(|file| file["kind"] == "scenario").unwrap();
        json!([file["valid"], file["tags"]])
    };
    let codes = |path: &str, text: &str| {
        let review = page.call("review_text", json!({ "path": path, "text": text }));
        Value::from_iter(
            review["problems"].as_array().unwrap().iter().map(|problem| problem["message"]["key"].clone()),
        )
    };
    assert_eq!((entry(), codes("scenarios/a.yaml", scenario)), (json!([true, ["smoke"]]), json!([])));
    let broken = "steps: [ldap.verfy: {}]";
    std::fs::write(workspace.path().join("flows/f.yaml"), broken).unwrap();
    assert_eq!(
        (entry(), codes("scenarios/a.yaml", scenario)),
        (json!([false, ["smoke"]]), json!(["problem-at"]))
    );
    assert_eq!(codes("flows/f.yaml", broken), json!(["unknown-step"]));
    assert_eq!(codes("scenarios/b.scenario.js", "ldap.verfy({});"), json!(["unknown-step"]));

    let offered = |text: &str| {
        page.call("complete_text", json!({ "text": text, "offset": text.len() }))["options"].to_string()
    };
    let in_loop = "name: L\nsetup:\n  - forEach:\n      as: group\n      steps:\n        - ";
    assert!(
        offered(in_loop).contains("ldap.verify")
            && offered(&format!("{in_loop}ldap.verify:\n            ho")).contains("\"hold\"")
    );
    assert!(offered(&format!("{in_loop}ldap.verify:\n            dn: ${{")).contains("\"group\""));
}

#[test]
fn the_editor_judges_a_part_of_a_neotl_suite_within_it_and_the_tree_gets_its_cases() {
    let suite = "import 'part.neotl' TestSuite 'S' { id: s executes: - one defines: - $word = 'a' }";
    let part =
        "\nTestCase 'One' { id: one ValidationStep 'A' { id: a then: - Assert Manual { '${word}' } } }";
    let workspace = workspace()
        .settings("idm.test.rest.api.base-url: http://127.0.0.1:1")
        .scenario("s.neotl", suite)
        .scenario("part.neotl", part);
    let page = Page::open(&workspace);
    let files = page.call("overview", json!({}))["files"].take();
    let file = |path: &str| files.as_array().unwrap().iter().find(|file| file["path"] == path).unwrap();
    assert_eq!(file("scenarios/part.neotl")["kind"], "other");
    assert_eq!(
        file("scenarios/s.neotl")["cases"],
        json!([{ "id": "s.neotl#one", "name": "One", "file": "scenarios/part.neotl", "line": 2 }])
    );

    let review = |text: &str| {
        page.call("review_text", json!({ "path": "scenarios/part.neotl", "text": text }))["problems"].take()
    };
    assert_eq!(review(part), json!([]));
    for (sound, slip, key) in [("word", "wrd", "neotl-unbound"), ("Manual", "manual", "neotl-expected")] {
        let problem = review(&part.replace(sound, slip))[0].take();
        assert_eq!(
            json!([problem["message"]["key"], problem["line"], problem["fix"]["insert"]]),
            json!([key, 2, sound])
        );
    }

    let run = workspace.run().folder.unwrap().file_name().unwrap().to_str().unwrap().to_owned();
    let entry =
        json!({ "run": run, "scenario": "s.neotl#one", "step": [0, 0], "passed": false, "comment": "No" });
    page.call("record_manual_check", json!({ "entry": entry }));
    assert_eq!(
        page.call("past_runs", json!({ "profile": "lab" }))["outcomes"],
        json!({ "s.neotl": "FINDING", "s.neotl#one": "FINDING" })
    );
}
