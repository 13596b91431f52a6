//! `--tag`, `--skip-tag`, `--failed`, rows, and `idmtest list`.

use idmtest_test_lab::{Run, Workspace};
use serde_json::{Value, json};

use crate::workspace;

fn checks(head: &str, that: &str) -> String {
    format!("name: Checks\n{head}\nsteps: [check: {{ that: 'js:{{ {that} }}' }}]")
}

fn suite() -> Workspace {
    let rows: String = (1..=11).map(|number| format!("{number}\n")).collect();
    workspace()
        .scenario("a.yaml", checks("tags: [Smoke, slow]", "true"))
        .scenario("b.scenario.js", "// tags: smoke\ncheck(false);")
        .scenario("c.yaml", checks("cases: data/n.csv", "case.n % 5 != 0"))
        .file("data/n.csv", format!("n\n{rows}"))
}

fn run(workspace: &Workspace, options: &[&str]) -> Run {
    workspace.idmtest(&[&["run", "--profile", "lab"], options].concat())
}

fn ran(workspace: &Workspace, options: &[&str]) -> String {
    let run = run(workspace, options);
    let results = run.results.as_array().unwrap_or_else(|| panic!("{run}"));
    Vec::from_iter(results.iter().map(|result| result["sourceName"].as_str().unwrap())).join(" ")
}

#[test]
fn tags_choose_and_leave_out_and_a_slip_is_refused() {
    let workspace = suite();
    assert_eq!(ran(&workspace, &["--tag", "SMOKE"]), "a.yaml b.scenario.js");
    assert_eq!(ran(&workspace, &["--tag", "smoke", "--skip-tag", "slow,unheard-of"]), "b.scenario.js");
    assert_eq!(ran(&workspace, &["--tag", "smoke", "--scenario", "b"]), "b.scenario.js");
    for option in ["--tag", "--skip-tag"] {
        run(&workspace, &[option, "slwo"]).assert_code(2).assert_says("did you mean `slow`?");
    }
    let broken = workspace.scenario("d.yaml", "tags: [slow]\nsteps: [");
    assert_eq!(ran(&broken, &["--tag", "slow"]), "a.yaml d.yaml");
}

#[test]
fn rows_are_in_counting_order_and_failed_takes_each_ones_latest_outcome() {
    let workspace = suite();
    run(&workspace, &["--failed"]).assert_code(2).assert_says("none of these scenarios failed");
    assert!(ran(&workspace, &[]).ends_with("c.yaml#9 c.yaml#10 c.yaml#11"));
    assert_eq!(ran(&workspace, &["--scenario", "c#2"]), "c.yaml#2");
    run(&workspace, &["--scenario", "c#12"]).assert_code(2);
    let workspace = workspace.scenario("b.scenario.js", "check(true);");
    assert_eq!(ran(&workspace, &["--failed"]), "b.scenario.js c.yaml#5 c.yaml#10");
    assert_eq!(ran(&workspace, &["--failed"]), "c.yaml#5 c.yaml#10");
    let workspace = workspace.file("data/n.csv", "n\n1\n");
    assert_eq!(ran(&workspace, &["--scenario", "c"]), "c.yaml#1");
    run(&workspace, &["--failed"]).assert_code(2);
}

#[test]
fn list_shows_what_a_run_would_choose() {
    let workspace = suite();
    let listed = workspace.idmtest(&["list", "--skip-tag", "slow"]);
    assert_eq!(listed.assert_code(0).stdout, "b.scenario.js  b  [smoke]\nc.yaml         Checks  (11 rows)\n");
    let listed: Value =
        serde_json::from_str(&workspace.idmtest(&["list", "--json", "--tag", "slow"]).stdout).unwrap();
    assert_eq!((&listed[0]["tags"], listed.as_array().unwrap().len()), (&json!(["smoke", "slow"]), 1));
    workspace.idmtest(&["list", "--failed"]).assert_code(2).assert_says("--profile");
}
