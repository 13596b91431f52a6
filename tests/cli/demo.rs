//! `idmtest demo`, which also runs the repository's own scenarios.

use std::collections::BTreeSet;

use idmtest_test_lab::{Workspace, closed_port};

use crate::PROGRAM;

const PROFILE: &str = "config/application-demo.yml";

fn step_types(holder: &serde_json::Value) -> Vec<&str> {
    let inner = ["steps", "cleanup", "children"].into_iter().filter_map(|part| holder[part].as_array());
    inner.flatten().flat_map(step_types).chain(holder["type"].as_str()).collect()
}

#[test]
fn the_demo_passes_without_a_warning_and_uses_nearly_every_step() {
    let workspace =
        Workspace::empty(PROGRAM).env("HTTP_PROXY", format!("http://127.0.0.1:{}", closed_port()));
    let run = workspace.idmtest(&["demo", "."]);
    let scenarios = run.assert_passed().results.as_array().unwrap();
    assert!(scenarios.len() >= 12 && run.stderr.is_empty(), "{run}");

    let used: BTreeSet<_> = scenarios.iter().flat_map(step_types).collect();
    let reference = workspace.idmtest(&["steps"]).stdout;
    let all: BTreeSet<_> = reference.lines().filter_map(|line| line.strip_prefix("## ")).collect();
    assert_eq!(
        Vec::from_iter(all.difference(&used).copied()),
        ["driver.verify", "extract", "ldap.import", "manual", "scim.delete", "scim.verify"]
    );
}

#[test]
fn the_broken_demo_has_two_findings_even_in_the_folder_of_a_sound_one() {
    let workspace = Workspace::empty(PROGRAM);
    workspace.idmtest(&["demo", ".", "--no-run"]).assert_code(0);
    let run = workspace.idmtest(&["demo", ".", "--broken"]);
    run.assert_code(1)
        .assert_status("leaver/disabled-everywhere.yaml", "FINDING")
        .assert_status("access/contractor-no-admin.yaml", "FINDING")
        .assert_says(" passed, 2 failed");
    assert!(workspace.read(PROFILE).contains("demo-lab-broken: true"));

    // A run writes these a scenario at a time, and an export from the whole.
    for (format, file) in [("--html", "report.html"), ("--junit", "junit.xml")] {
        workspace
            .idmtest(&["report", run.folder.as_ref().unwrap().to_str().unwrap(), format, "--out", file])
            .assert_code(0);
        assert!(workspace.read(file) == run.file(file), "{file} differs from its export");
    }
}

#[test]
fn with_no_folder_it_uses_a_temporary_one() {
    let workspace = Workspace::empty(PROGRAM).folder("temp");
    let temp = workspace.path().join("temp");
    workspace.clone().env("TMPDIR", &temp).env("TMP", &temp).idmtest(&["demo", "--no-run"]).assert_code(0);
    let made: Vec<_> =
        temp.read_dir().unwrap().map(|folder| folder.unwrap().path().join(PROFILE).exists()).collect();
    assert_eq!(made, [true]);
}

#[test]
fn it_approves_only_the_definition_that_it_wrote() {
    let workspace = Workspace::empty(PROGRAM);
    workspace.idmtest(&["demo", ".", "--no-run"]).assert_code(0);
    let edited = workspace.read(PROFILE).replace("timeout: 30s", "timeout: 31s");
    let original = workspace.read(PROFILE);
    let workspace = workspace.file(PROFILE, &edited);
    workspace.idmtest(&["demo", "."]).assert_code(2).assert_says("driver");
    assert_eq!(workspace.read(PROFILE), edited);

    let layered = workspace
        .file(PROFILE, original)
        .file("config/application.yml", "idm.test.commands.driver.env.EXTRA: x");
    layered.idmtest(&["demo", "."]).assert_code(2).assert_says("driver");
}

#[test]
fn the_demo_lab_bypasses_no_approval() {
    let workspace = Workspace::empty(PROGRAM);
    workspace.idmtest(&["demo", ".", "--no-run"]).assert_code(0);
    workspace.idmtest(&["commands", "revoke", "--profile", "demo"]).assert_code(0);
    workspace.idmtest(&["run", "--profile", "demo"]).assert_code(2).assert_says("approve");
}

#[test]
fn it_stays_out_of_a_real_workspace() {
    let workspace = crate::workspace();
    workspace.idmtest(&["demo", "."]).assert_code(2).assert_says("not the demo");
    assert_eq!(workspace.path().join("scenarios").read_dir().unwrap().count(), 0);
}
