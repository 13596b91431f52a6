//! `exec.run` and `exec.verify`, with `sh` as the registered program.

use std::process::Command;

use idmtest_test_lab::{Case, Run, Workspace, wait_until};
use serde_json::{Value, json};

use crate::{WAIT, approve, workspace};

/// Starts a process that outlives the script, and writes down its id.
const START_CHILD: &str = "sleep 60 & echo $! > child.tmp; mv child.tmp child";

/// Approved commands, each a name and its settings.
fn commands(definitions: &[(&str, String)]) -> Workspace {
    let define = |workspace: Workspace, (name, definition): &(&str, String)| {
        workspace.settings(format!("idm.test.commands.{name}: {{ {definition} }}"))
    };
    let workspace = definitions.iter().fold(workspace(), define);
    approve(&workspace).assert_code(0);
    workspace
}

fn script(source: &str, settings: &str) -> String {
    format!("executable: sh, args: [-c, {source:?}], {settings}")
}

fn run(command: &str) -> String {
    format!("exec.run: {{ command: {command} }}")
}

fn verify(command: &str, expect: &str) -> String {
    format!("exec.verify: {{ command: {command}, expect: {{ {expect} }}, {WAIT} }}")
}

fn evidence(run: &Run, index: usize) -> &Value {
    &run.step(&Case::id(index), 0)["evidence"]
}

fn child_is_running(workspace: &Workspace) -> bool {
    let state =
        Command::new("ps").args(["-o", "stat=", "-p", workspace.read("child").trim()]).output().unwrap();
    // A zombie has ended, and only waits to be collected.
    state.stdout.trim_ascii().first().is_some_and(|state| *state != b'Z')
}

#[test]
fn a_run_passes_on_an_allowed_exit_code_and_captures_the_output_untrimmed() {
    let exits = |code: u8, settings| script(&format!("echo out; echo oops >&2; exit {code}"), settings);
    let workspace = commands(&[
        ("ok", exits(0, "")),
        ("three", exits(3, "")),
        ("lenient", exits(3, "exit-codes: [1, 3]")),
        ("inverted", exits(0, "exit-codes: [1]")),
        ("killed", script("kill -9 $$", "")),
    ]);
    let run = workspace.check([
        Case::passes("exec.run: { command: ok, as: r }\nset: { seen: '${r}' }"),
        Case::finding(run("three"), "three ended with exit code 3 instead of 0, and printed: oops"),
        Case::passes(run("lenient")).saying("exit code 3"),
        Case::finding(run("inverted"), "exit code 0 instead of 1"),
        Case::finding(run("killed"), "exit code 137"),
    ]);
    let (seen, shown) = (&run.step(&Case::id(0), 1)["resolvedParams"]["seen"], evidence(&run, 0));
    let millis = &shown["durationMillis"];
    assert_eq!(
        seen,
        &json!({ "exitCode": 0, "stdout": "out\n", "stderr": "oops\n", "durationMillis": millis })
    );
    assert_eq!(json!([shown["kind"], shown["argv"][0], shown["stderrBytes"]]), json!(["command", "sh", 5]));
}

#[test]
fn a_parameter_is_one_argument_and_is_never_expanded() {
    let workspace = commands(&[(
        "show",
        "executable: printf, args: ['<%s>', '{a}', 'x{a}', '${WHO}', '{b}'], params: { a: '.*', b: '[0-9]+' }".into(),
    )]);
    let given = |params: &str| format!("exec.run: {{ command: show, params: {{ {params} }} }}");
    let run = workspace.secrets("WHO={b}").check([
        Case::passes(given("a: '$(id); * $${WHO}', b: 7")),
        Case::passes(given("a: '{b}', b: 7")),
        Case::setup_problem(given("a: x, b: 7x"), "idm.test.commands.show.params.b"),
        Case::setup_problem(given("a: x, b: \"7\\n\""), "must match `[0-9]+`"),
        Case::setup_problem(given("a: x"), "needs `b`"),
        Case::setup_problem(given("a: x, b: 1, bb: 1"), "no parameter `bb`"),
        Case::invalid(given("a: [x], b: 1"), "`params.a` must be text"),
    ]);
    assert_eq!(evidence(&run, 0)["stdout"], "<$(id); * ${WHO}><x{a}><{b}><7>");
    assert_eq!(evidence(&run, 1)["stdout"], "<{b}><x{a}><{b}><7>");
}

#[test]
fn a_command_has_its_folder_variables_and_encoding_and_no_input() {
    let prints =
        |command, text: &str| Case::passes(verify(command, &format!("stdout: {{ equals: '{text}' }}")));
    let workspace = commands(&[
        ("here", script("basename \"$(pwd)\"", "")),
        ("there", script("basename \"$(pwd)\"", "working-dir: config")),
        ("variables", script("own=1; echo ${own} $Added_One $INHERITED", "env: { Added_One: two }")),
        ("latin", script("printf '\\351'", "encoding: ISO-8859-1")),
        ("console", script("printf 'Pe\\244a'", "encoding: Cp850")),
        ("unnamed", script("printf 'Pe\\244a'", "")),
        ("reads", "executable: cat".into()),
        ("absent", "executable: no-such-program-here".into()),
        ("lost", script("true", "working-dir: nowhere")),
    ]);
    workspace.env("INHERITED", "three").stdin("typed").check([
        prints("here", "workspace"),
        prints("there", "config"),
        prints("variables", "1 two three"),
        prints("latin", "é"),
        prints("console", "Peña"),
        Case::finding(verify("unnamed", "stdout: { equals: Peña }"), "idm.test.commands.unnamed.encoding"),
        prints("reads", ""),
        Case::setup_problem(verify("absent", "exitCode: 0"), "idm.test.commands.absent.executable")
            .not_retried(),
        Case::setup_problem(verify("lost", "exitCode: 0"), "idm.test.commands.lost.working-dir")
            .not_retried(),
    ]);
}

#[test]
fn a_verify_checks_only_what_it_expects() {
    let workspace =
        commands(&[("state", script("printf 'Driver:\\r\\nRunning\\r\\n\\n'; echo 42 >&2; exit 3", ""))]);
    let holding = [
        "exitCode: 3",
        "exitCode: [0, 3]",
        "stdout: { equals: \"Driver:\\r\\nRunning\\n\" }",
        "stdout: { equals: \"driver:\\nRUNNING\", contains: rUN, ignoreCase: true }",
        "stdout: { matches: '(?s).*Running' }, stderr: { equals: 42 }",
    ];
    let failing = [
        ("exitCode: [0, 1]", "exit code 3 instead of 0 | 1"),
        ("stdout: { equals: Running }", "stdout should be \"Running\""),
        ("stdout: { contains: running }", "stdout should contain \"running\""),
        ("stdout: { matches: Running }", "stdout should match `Running`"),
        ("stdout: { matches: '(?s).*running', ignoreCase: true }", "should match"),
        (
            "exitCode: 3, stdout: { contains: Run }, stderr: { contains: Run }",
            "stderr should contain \"Run\" but is \"42\"",
        ),
    ];
    let holding = holding.map(|expect| Case::passes(verify("state", expect)));
    let failing = failing.map(|(expect, says)| Case::finding(verify("state", expect), says).retried());
    let run = workspace.check(holding.into_iter().chain(failing));
    let checks = run.step(&Case::id(10), 0)["checks"].as_array().unwrap();
    let checks: Value = checks.iter().map(|check| json!([check["name"], check["matched"]])).collect();
    assert_eq!(checks, json!([["exitCode", true], ["stdout.contains", true], ["stderr.contains", false]]));
}

#[test]
fn a_malformed_expectation_is_refused_at_load() {
    let malformed = [
        ("", "`expect` must not be empty"),
        ("exitcode: 0", "no key `exitcode`"),
        ("exitCode: []", "must not be empty"),
        ("exitCode: [0, 1.5]", "a whole number"),
        ("stdout: running", "must say how to compare"),
        ("stdout: {}", "must not be empty"),
        ("stdout: { contain: a }", "no key `contain`"),
        ("stdout: { contains: [a, b] }", "must be text"),
        ("stderr: { matches: '(' }", "not a valid regular expression"),
        ("stderr: { ignoreCase: true }", "needs `equals` or `contains`"),
        ("stderr: { equals: a, ignoreCase: yes }", "true or false"),
    ];
    commands(&[("ok", script("true", ""))])
        .check(malformed.map(|(expect, says)| Case::invalid(verify("ok", expect), says)));
}

#[test]
fn a_wait_runs_the_command_again() {
    let workspace = commands(&[("count", script("printf x >> tally; cat tally", ""))]);
    let run = workspace.check([Case::passes(
        "exec.verify: { command: count, expect: { stdout: { equals: xxx } }, wait: 1m }",
    )]);
    assert_eq!(run.step(&Case::id(0), 0)["attempts"], 3);
}

#[test]
fn a_time_out_ends_the_whole_tree_and_keeps_what_was_printed() {
    let workspace = commands(&[
        ("hangs", script(&format!("{START_CHILD}; echo started; wait"), "timeout: 2s")),
        ("slow", script("sleep 60", "timeout: 50ms")),
    ]);
    let run = workspace.check([
        Case::setup_problem(run("hangs"), "idm.test.commands.hangs.timeout"),
        Case::setup_problem(verify("slow", "stdout: { equals: '' }"), "ended after 50 ms").retried(),
    ]);
    let shown = evidence(&run, 0);
    assert_eq!(
        json!([shown["timedOut"], shown["exitCode"], shown["stdout"]]),
        json!([true, -1, "started\n"])
    );
    wait_until("the child has ended", || !child_is_running(&workspace));
}

#[test]
fn stopping_a_run_ends_the_command_that_a_verify_started() {
    let workspace = commands(&[("hangs", script(&format!("{START_CHILD}; wait"), ""))])
        .scenario("a.yaml", format!("name: A\nsteps:\n  - {}", verify("hangs", "exitCode: 0")));
    let running = workspace.spawn(&["run", "--profile", "lab"]);
    wait_until("the child has started", || workspace.path().join("child").exists());
    running.interrupt();
    running.finish().assert_status("a.yaml", "STOPPED");
    wait_until("the child has ended", || !child_is_running(&workspace));
}

#[test]
fn a_service_that_the_command_leaves_running_neither_holds_up_the_step_nor_is_killed() {
    let workspace = commands(&[("starts", script(&format!("{START_CHILD}; echo started"), ""))]);
    workspace.check([Case::passes(verify("starts", "exitCode: 0, stdout: { equals: started }"))]);
    assert!(child_is_running(&workspace));
    Command::new("sh").args(["-c", "kill $(cat child)"]).current_dir(workspace.path()).status().unwrap();
}

#[test]
fn each_stream_is_capped_without_blocking_the_program() {
    let flood = "yes é | head -c 3000000; yes b | head -c 3000000 >&2";
    let workspace = commands(&[("floods", script(flood, "max-output: 4B"))]);
    let run = workspace.check([
        Case::passes(run("floods")),
        Case::finding(verify("floods", "stdout: { equals: é }"), "idm.test.commands.floods.max-output"),
    ]);
    let shown = evidence(&run, 0);
    assert_eq!(
        json!([shown["stdout"], shown["stderr"], shown["stdoutBytes"]]),
        json!(["é\n", "b\nb\n", 3_000_000])
    );
}

#[test]
fn secrets_stay_hidden_when_a_command_prints_them_or_the_cap_cuts_them() {
    let echo = |settings: &str| format!("executable: echo, {settings}");
    let workspace = commands(&[
        ("options", echo("args: [-user, ana, -password, '{p}', --api-key=Marten-22], params: { p: .+ }")),
        ("variable", script("echo $DB_PASSWORD; exit 1", "env: { DB_PASSWORD: Marten-33 }")),
        ("cut", echo("args: [ab, '${PIN}'], max-output: 10B")),
        ("cut-option", echo("args: [--pwd, Marten-55], max-output: 13B")),
    ]);
    let run = workspace.secrets("PIN=Marten-44").check([
        Case::passes("exec.run: { command: options, params: { p: Marten-11 } }"),
        Case::finding(run("variable"), "printed: ****"),
        Case::passes("exec.run: { command: cut, as: r }\nset: { seen: '${r.stdout}' }"),
        Case::passes(run("cut-option")),
    ]);
    run.assert_no_leak("Marten");
    assert_eq!(
        evidence(&run, 0)["argv"],
        json!(["echo", "-user", "ana", "-password", "***", "--api-key=***"])
    );
    assert_eq!(evidence(&run, 2)["stdout"], "ab ");
}

#[test]
fn windows_is_given_no_batch_file_and_no_quote() {
    use idmtest_connectors::exec::{Hazard, windows_hazard};
    let hazard = |program: &str, argument: &str| windows_hazard(program.as_ref(), &[argument.into()]);
    assert_eq!(
        [hazard("a.BAT", "x"), hazard("a.cmd. ", "x")],
        [Some(Hazard::BatchFile), Some(Hazard::BatchFile)]
    );
    assert_eq!([hazard("a.exe", "x\"y"), hazard("a.exe", "x y")], [Some(Hazard::Quote), None]);
}

#[test]
fn by_default_64_kilobytes_of_a_stream_are_kept() {
    let run = commands(&[("chatty", script("yes | head -c 100000", ""))]).check([Case::passes(
        "exec.run: { command: chatty, as: r }\nset: { kept: 'js:{ r.stdout.length }' }",
    )]);
    assert_eq!(run.step(&Case::id(0), 1)["resolvedParams"]["kept"], 65_536);
}
