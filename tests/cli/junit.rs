//! `junit.xml`, as the Python package junitparser reads it.

use idmtest_test_lab::{Run, Slapd};
use serde_json::{Value, json};

use crate::{TRIVIAL, workspace};

pub const PYTHON: &str = if cfg!(target_os = "linux") { "/usr/bin/python3" } else { "python3" };
const DIFFERS: &str =
    "name: Differs\nsteps: [ldap.verify: { dn: ou=users, expect: { ou: staff }, wait: 150ms }]";

fn parsed(run: &Run) -> Value {
    let file = run.folder.as_ref().unwrap().join("junit.xml");
    let mut python = run.workspace.command(PYTHON);
    let output = python.args(["-c", include_str!("read_junit.py")]).arg(file).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    serde_json::from_slice(&output.stdout).unwrap()
}

fn kind(case: &Value) -> Value {
    json!([case["results"][0][0], case["results"][0][1]])
}

#[test]
fn a_finding_is_a_failure_and_a_setup_problem_an_error() {
    let slapd = Slapd::start();
    let run = workspace()
        .settings(slapd.settings())
        .scenario("a.yaml", format!("{TRIVIAL}requirements: [REQ-1]"))
        .scenario("hr/differs.yaml", DIFFERS)
        .scenario("hr/invalid.yaml", "name: Invalid\nsteps: [ldap.verfy: {}]")
        .run();
    let junit = parsed(&run);
    let cases = &junit["cases"];
    assert_eq!(junit["totals"], json!([3, 1, 1]));
    assert_eq!(json!([cases["a.yaml"]["name"], cases["a.yaml"]["results"]]), json!(["Trivial", []]));
    assert!(run.file("junit.xml").contains(r#"<property name="requirement" value="REQ-1"/>"#));

    let differs = &cases["hr/differs.yaml"];
    assert_eq!((kind(differs), &differs["suite"]), (json!(["Failure", "finding"]), &json!("hr")));
    assert!(differs["results"][0][3].as_str().unwrap().contains(r#"ou: expected "staff", found "users""#));
    let millis = run.scenario("hr/differs.yaml")["durationMillis"].as_f64().unwrap();
    assert_eq!((differs["seconds"].as_f64().unwrap() * 1000.0).round(), millis);

    let invalid = &cases["hr/invalid.yaml"];
    assert_eq!(kind(invalid), json!(["Error", "setup-problem"]));
    assert!(invalid["results"][0][3].as_str().unwrap().contains("hr/invalid.yaml:2:9"), "{invalid}");
}

#[test]
fn markup_and_control_characters_stay_text() {
    let name = r#""]]></testcase><x a='&amp;'> \e[31m\0\uFFFF\u202E Ωж""#;
    let junit =
        parsed(&workspace().scenario("a.yaml", format!("name: {name}\nsteps: [set: {{ a: 1 }}]")).run());
    let spelt = r"]]></testcase><x a='&amp;'> \u{1b}[31m\u{0}\u{ffff}\u{202e} Ωж";
    assert_eq!(junit["cases"]["a.yaml"]["name"], spelt);
}

#[cfg(unix)]
#[test]
fn a_stopped_run_is_never_green() {
    let slapd = Slapd::start();
    let workspace = workspace()
        .settings(slapd.settings())
        .scenario("a.yaml", DIFFERS.replace("150ms", "1h"))
        .scenario("b.yaml", TRIVIAL);
    let running = workspace.spawn(&["run", "--profile", "lab", "--verbose"]);
    running.wait_for_output("attempt 1");
    running.interrupt();
    let junit = parsed(&running.finish());
    assert_eq!(junit["totals"], json!([2, 0, 1]));
    assert_eq!(kind(&junit["cases"]["a.yaml"]), json!(["Skipped", "stopped"]));
    assert_eq!(kind(&junit["cases"]["idmtest"]), json!(["Error", "stopped"]));
}
