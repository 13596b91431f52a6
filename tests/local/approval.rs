//! Command definitions, and their approval.

use idmtest_test_lab::Workspace;
use serde_json::Value;

use crate::{approve, run_step, workspace};

const GREETING: &str = "executable: /bin/echo, args: ['{who}'], params: { who: '[a-z]+' }";

fn defining(definition: &str) -> Workspace {
    workspace().settings(format!("idm.test.commands.tool: {{ {definition} }}"))
}

fn hash(workspace: &Workspace) -> String {
    approve(workspace).assert_code(0);
    let file = std::fs::read(workspace.home().join(".idmtest/command-approvals.json")).unwrap();
    serde_json::from_slice::<Value>(&file).unwrap()["approvals"][0]["hash"].as_str().unwrap().to_owned()
}

#[test]
fn the_hash_is_the_one_that_existing_approvals_hold() {
    let same = ["", "label: Greeting, timeout: PT1M, max-output: 64KB, exit-codes: [0], env: {}"];
    for extra in same {
        let hash = hash(&defining(&format!("{GREETING}, {extra}")));
        assert_eq!(hash, "94bb961d16f29365ec03abf686e0c0a388af73eea8cfa25c341ddd986a98ba9f");
    }
}

#[test]
fn the_hash_counts_utf16_units_sorts_maps_and_keeps_placeholders() {
    let workspace = defining(
        "executable: '${TOOL}', args: [😀, ''], env: { b_key: '${PW}', A: é }, working-dir: bin, \
         timeout: 90500, max-output: 1KB, exit-codes: [2, 0], encoding: UTF-8",
    );
    assert_eq!(
        hash(&workspace.secrets("TOOL=other\nPW=anything")),
        "cd37a219ad0f6666868c6dfacd8067c32df88a58544590551fff823532dfe088"
    );
}

#[test]
fn a_command_runs_only_as_it_was_approved() {
    let step = "exec.run: { command: tool }";
    let workspace = defining(&format!("executable: '{}', args: [--version]", env!("CARGO_BIN_EXE_idmtest")));
    run_step(&workspace, step)
        .assert_code(2)
        .assert_says("not approved")
        .assert_says("commands approve tool");
    let computed = "exec.run: { command: \"js:{ 'tool' }\" }";
    run_step(&workspace, computed).assert_status("one.yaml", "SETUP_PROBLEM").assert_says("not approved");
    approve(&workspace).assert_code(0);
    run_step(&workspace, step).assert_passed();
    run_step(&workspace, "exec.run: { command: tol }").assert_code(2).assert_says("did you mean `tool`?");
    let changed = workspace.settings("idm.test.commands.tool.args: [--help]");
    run_step(&changed, step).assert_code(2).assert_says("has changed since it was approved");
}

#[test]
fn approval_shows_where_arguments_end_but_no_password() {
    let workspace = defining(
        "executable: tool, args: ['a b', \"c\\rd\", -password, Lynx-4410, '--token=${KEY}'], env: { API_SECRET: Lynx-4411 }",
    );
    let shown = r#"["a b", "c\rd", "-password", "***", "--token=${KEY}"]"#;
    approve(&workspace.secrets("KEY=Lynx-4412")).assert_says(shown).assert_no_leak("Lynx");
}

#[test]
fn a_faulty_definition_refuses_the_run() {
    let faults = [
        ("args: [a]", "IDM_TEST_COMMANDS_TOOL_EXECUTABLE"),
        ("executable: bin/tool", "a full path"),
        ("executable: tool, args: ['{who}']", "must give a pattern"),
        ("executable: tool, args: ['-u{who}'], params: { who: a }", "is exactly \"{who}\""),
        ("executable: tool, args: ['{who}'], params: { who: '(' }", "not a valid regular expression"),
        ("executable: tool, exit-codes: [ok]", "whole numbers"),
        ("executable: tool, timeout: 0", "above zero"),
        ("executable: tool, args: ['--password=${NOT_SET}']", "NOT_SET, which has no value"),
        ("executable: tool, env: { PASSWORD: '${NOT_SET}' }", "NOT_SET, which has no value"),
    ];
    for (definition, says) in faults {
        let workspace = defining(definition);
        approve(&workspace);
        run_step(&workspace, "exec.run: { command: tool }").assert_code(2).assert_says(says);
    }
}
