//! Flows, loops, settings for scenarios, and programs, as the terminal and the reports show them.

use idmtest_test_lab::pdf_text;
use serde_json::json;

use crate::workspace;

const FLOW: &str = "inputs: { limit: null }\nsteps:\n  - forEach:\n      in: [1, 7]\n      as: n\n      steps:\n        \
                    - check: { that: 'js:{ n < limit }' }\ncleanup: [set: { done: true }]";
const PASSES: &str = "name: Passes\nsteps: [check: { that: 'js:{ true }' }]";

#[test]
fn nested_results_are_a_tree_everywhere() {
    let scenario =
        "name: Nested\nsetup: [set: { a: 1 }]\nsteps: [use: { flow: flows/small.yaml, with: { limit: 5 } }]";
    let workspace = workspace().file("flows/small.yaml", FLOW).scenario("a.yaml", scenario);
    let run = workspace.run();
    run.assert_code(1).assert_says(
        "    ✖ step 1 (use)\n    └─ ✖ step 1 (forEach)\n       ├─ ✔ item 1 (1)\n       └─ ✖ item 2 (7)\n          \
         └─ ✖ step 1 (check)\n               --> flows/small.yaml:7:11\n",
    );
    assert!(run.file("junit.xml").contains("\n    1.1.2. item (7) [finding"), "{}", run.file("junit.xml"));
    assert!(
        run.file("report.html").contains(r#"style="--depth:3" open><summary class="icon"><i>1.1.2.1</i>"#)
    );
    let folder = run.folder.as_ref().unwrap().to_str().unwrap();
    workspace.idmtest(&["report", folder, "--pdf", "detailed", "--out", "a.pdf"]).assert_code(0);
    let text = pdf_text(workspace.path().join("a.pdf"));
    assert!(
        ["Setup", "1.1.2.1", "Cleanup of flows/small.yaml"].iter().all(|part| text.contains(part)),
        "{text}"
    );
}

#[test]
fn a_flow_is_read_only_inside_the_workspace_and_its_errors_show_both_places() {
    let using = |path: &str| format!("name: Uses\nsteps:\n  - use: {{ flow: '{path}' }}");
    let workspace = workspace().file("flows/bad.yaml", "steps:\n  - ldap.verfy: {}").secrets("A=1");
    let outside = workspace.home().join("outside.yaml");
    std::fs::write(&outside, "steps: [set: { a: 1 }]").unwrap();
    #[cfg(unix)]
    std::os::unix::fs::symlink(&outside, workspace.path().join("flows/link.yaml")).unwrap();
    for path in [
        "../outside.yaml",
        "flows/../../outside.yaml",
        outside.to_str().unwrap(),
        "flows/link.yaml",
        "secrets.env",
    ] {
        let workspace = workspace.clone().scenario("a.yaml", using(path));
        workspace.idmtest(&["validate"]).assert_code(1).assert_says("is not a path inside the workspace");
    }
    let run = workspace.scenario("a.yaml", using("flows\\bad.yaml")).idmtest(&["validate"]);
    run.assert_code(1)
        .assert_says("flows/bad.yaml:2:5")
        .assert_says("scenarios/a.yaml:3:18")
        .assert_says("the flow is used here");
}

#[test]
fn a_run_in_which_nothing_was_applicable_is_not_a_success() {
    let workspace =
        workspace().scenario("a.yaml", format!("{PASSES}\ngiven: [check: {{ that: 'js:{{ false }}' }}]"));
    let run = workspace.run();
    run.assert_code(1)
        .assert_status("a.yaml", "NOT_APPLICABLE")
        .assert_says("0 passed, 0 failed, 1 not applicable");
    assert!(
        run.file("junit.xml").contains("<skipped")
            && run.file("report.html").contains("No scenario was applicable")
    );
    workspace.scenario("b.yaml", PASSES).run().assert_code(0);
}

#[test]
fn the_profile_gives_vars_a_time_zone_and_patterns() {
    let scenario = "name: Reads\nfixtures: { u: { generate: random-user } }\n\
                    steps: [set: { all: '${vars}', zone: \"js:{ date('', 'XXX') }\", id: '${u.employeeId}' }]";
    let workspace = workspace().scenario("a.yaml", scenario).secrets("KEY=Plover-4410-quince").settings(
        "idm.test:\n  time-zone: Asia/Kolkata\n  fixtures.patterns: { employeeId: 'ZT{run}{n}' }\n  \
         vars: { birthrightGroups: [a, 007], ad: { port: 636, key: '${KEY}' } }",
    );
    let run = workspace.idmtest(&["run", "--profile", "lab", "--seed", "42"]);
    let all = json!({ "ad": { "key": "****", "port": 636 }, "birthrightGroups": ["a", "007"] });
    let expected = json!({ "all": all, "zone": "+05:30", "id": "ZT0000421" });
    assert_eq!(run.assert_no_leak("Plover-4410-quince").step("a.yaml", 0)["resolvedParams"], expected);

    let workspace = workspace.secrets("");
    workspace.run().assert_code(2).assert_says("KEY");
    workspace.clone().scenario("a.yaml", PASSES).run().assert_code(0);
    workspace
        .settings("idm.test.time-zone: Madrid")
        .run()
        .assert_code(2)
        .assert_says("no time zone `Madrid`");
}

#[test]
fn http_and_sql_refusals_can_be_expected() {
    let step = |step: &str| format!("name: Refused\nsteps: [{step}]");
    let request = |path: &str| {
        step(&format!(
            "rest.request: {{ target: expenses, method: GET, path: {path}, expectError: {{ code: 404 }} }}"
        ))
    };
    let insert = "db.execute: { database: badges, statement: 'INSERT INTO badge SELECT * FROM badge', expectError: { contains: unique } }";
    workspace()
        .settings("idm.test.demo-lab: true")
        .scenario("absent.yaml", request("/accounts/nobody"))
        .scenario("present.yaml", request("/accounts/aberg"))
        .scenario("twice.yaml", step(insert))
        .run()
        .assert_status("absent.yaml", "PASSED")
        .assert_status("present.yaml", "FINDING")
        .assert_status("twice.yaml", "PASSED");
}

#[test]
fn a_program_that_ends_its_process_fails_alone_and_says_what_may_remain() {
    let program = "use({ flow: 'flows/small.yaml', with: { limit: 9 } });\n'x'.repeat(2 ** 30);";
    let run = workspace()
        .file("flows/small.yaml", FLOW)
        .scenario("a.scenario.js", program)
        .scenario("b.yaml", PASSES)
        .run();
    run.assert_status("a.scenario.js", "SETUP_PROBLEM")
        .assert_status("b.yaml", "PASSED")
        .assert_says("may remain");
    assert_eq!(run.cleanup("a.scenario.js", 1)["status"], "SUCCEEDED");
}
