//! `idmtest commands`, and the file in which approvals are kept.

use idmtest_test_lab::Workspace;
use serde_json::Value;

use crate::{PROGRAM, workspace};

const APPROVE: [&str; 4] = ["commands", "approve", "--profile", "lab"];

fn registered() -> Workspace {
    let command = format!("{{ executable: {}, args: [--version] }}", Value::from(PROGRAM));
    workspace()
        .settings(format!("idm.test.commands: {{ one: {command}, two: {command} }}"))
        .scenario("a.yaml", "name: A\nsteps: [exec.verify: { command: one, expect: { exitCode: 0 } }]")
}

fn approvals_file(workspace: &Workspace) -> std::path::PathBuf {
    workspace.home().join(".idmtest/command-approvals.json")
}

#[test]
fn only_a_yes_approves() {
    for (answer, approves) in [
        ("y", true),
        ("YES", true),
        ("s", true),
        ("si", true),
        (" Sí\r", true),
        ("n", false),
        ("", false),
        ("yep", false),
    ] {
        let workspace = registered().stdin(&format!("{answer}\nn\n"));
        workspace
            .idmtest(&APPROVE)
            .assert_code(1)
            .assert_says("--version")
            .assert_says("two is not approved");
        workspace.run().assert_code(if approves { 0 } else { 2 });
    }
}

#[test]
fn an_approval_holds_for_one_definition_profile_and_workspace_until_it_is_revoked() {
    let workspace = registered();
    workspace.idmtest(&[&APPROVE[..], &["--yes"]].concat()).assert_code(0);
    workspace.run().assert_passed();

    let profile = workspace.read("config/application-lab.yml");
    let workspace = workspace.file("config/application-uat.yml", &profile);
    workspace.idmtest(&["run", "--profile", "uat"]).assert_code(2);
    registered().env("HOME", workspace.home()).env("USERPROFILE", workspace.home()).run().assert_code(2);

    let workspace = workspace.settings("idm.test.commands.one.args: [--help]");
    workspace
        .idmtest(&["commands", "list", "--profile", "lab"])
        .assert_says("one  changed since")
        .assert_says("two  approved");
    workspace.run().assert_code(2);

    let workspace = workspace.file("config/application-lab.yml", profile);
    workspace.idmtest(&["commands", "revoke", "--profile", "lab", "two"]).assert_says("revoked two");
    workspace.run().assert_passed();
    workspace.idmtest(&["commands", "revoke", "--profile", "lab"]).assert_says("revoked one");
    workspace.run().assert_code(2);
}

#[test]
fn a_damaged_file_approves_nothing_and_is_kept_when_it_is_replaced() {
    let workspace = registered();
    let file = approvals_file(&workspace);
    std::fs::create_dir(file.parent().unwrap()).unwrap();
    std::fs::write(&file, "{ damaged").unwrap();
    workspace.run().assert_code(2);
    workspace.idmtest(&[&APPROVE[..], &["--yes", "one"]].concat()).assert_code(0);
    assert_eq!(std::fs::read_to_string(file.with_extension("json.damaged")).unwrap(), "{ damaged");

    let stored: Value = serde_json::from_slice(&std::fs::read(file).unwrap()).unwrap();
    let [approval] = stored["approvals"].as_array().unwrap().as_slice() else { panic!("{stored}") };
    assert_eq!(
        approval.as_object().unwrap().keys().collect::<Vec<_>>(),
        ["workspace", "profile", "command", "hash", "approvedAt"]
    );
    assert_eq!(approval["hash"].as_str().unwrap().len(), 64);
}
