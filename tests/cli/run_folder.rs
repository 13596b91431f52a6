//! What a run stores, and what it keeps out.

use idmtest_test_lab::{Run, Slapd};
use serde_json::{Value, json};

use crate::{TRIVIAL, workspace};

fn keys(object: &Value) -> String {
    object.as_object().unwrap().keys().cloned().collect::<Vec<_>>().join(" ")
}

fn run_info(run: &Run) -> Value {
    serde_json::from_str::<Value>(&run.file("run.json")).unwrap()["run"].clone()
}

#[test]
fn the_files_keep_their_fields_in_order() {
    let slapd = Slapd::start();
    let scenario = "name: Gone\nsteps:\n  - ldap.verify: { dn: ou=users, exists: false, wait: 1ms }\ncleanup:\n  - ldap.delete: { dn: cn=x }\n";
    let run = workspace().settings(slapd.settings()).scenario("a.yaml", scenario).idmtest(&[
        "run",
        "--profile",
        "lab",
        "--scenario",
        "a*",
    ]);
    assert_eq!(
        keys(run.scenario("a.yaml")),
        "name sourceName success durationMillis steps cleanup failureDetail description status"
    );
    assert_eq!(
        keys(run.step("a.yaml", 0)),
        "index type resolvedParams success durationMillis message attempts waitedMillis description evidence \
         messageKey messageArgs failureKind waitHistory checks status line column attemptMillis"
    );
    assert_eq!(
        keys(run.cleanup("a.yaml", 0)),
        "index type resolvedParams status durationMillis message description messageKey messageArgs failureKind line column"
    );
    let info = run_info(&run);
    assert_eq!(
        keys(&info),
        "runner startedAt profiles scenarioFilter endpoints locale seed selected version operator"
    );
    assert_eq!(
        json!([info["runner"], info["profiles"], info["scenarioFilter"]]),
        json!(["Workspace", ["lab"], "a*"])
    );
    assert_eq!(info["endpoints"], json!({ "LDAP default": slapd.url() }));
    assert!(
        run.file("run.log").contains("a.yaml, step 1 (ldap.verify) finding")
            && run.file("report.html").contains("Gone")
    );
}

#[test]
fn runs_in_the_same_second_get_folders_of_their_own() {
    let workspace = workspace().scenario("a.yaml", TRIVIAL);
    let running: Vec<_> = (0..4).map(|_| workspace.spawn(&["run", "--profile", "lab"])).collect();
    assert!(running.into_iter().all(|running| running.finish().code == 0));
    let shape = regex::Regex::new(r"^\d{8}-\d{6}-lab(-[234])?$").unwrap();
    let is_whole = |folder: &std::path::PathBuf| {
        shape.is_match(folder.file_name().unwrap().to_str().unwrap()) && folder.join("results.json").exists()
    };
    assert_eq!(workspace.run_folders().into_iter().filter(is_whole).count(), 4);
}

#[test]
fn the_seed_of_a_run_replays_its_data() {
    let workspace = workspace().scenario(
        "a.yaml",
        "name: A\nfixtures: { u: { generate: random-user } }\nsteps: [set: { a: '${u}' }]",
    );
    let data = |run: &Run| run.step("a.yaml", 0)["resolvedParams"].clone();
    let first = workspace.run();
    let replay =
        workspace.idmtest(&["run", "--profile", "lab", "--seed", &run_info(&first)["seed"].to_string()]);
    assert_eq!(data(&first), data(&replay));
    assert_ne!(data(&first), data(&workspace.run()));
}

#[test]
fn the_locale_comes_from_the_flag_then_the_variable_then_the_profile() {
    let workspace = workspace().scenario("a.yaml", TRIVIAL).settings("idm.test.report.locale: es");
    assert_eq!(run_info(&workspace.clone().env("IDM_TEST_LOCALE", "").run())["locale"], "es");
    assert_eq!(run_info(&workspace.clone().env("IDM_TEST_LOCALE", "en").run())["locale"], "en");
    let flagged =
        workspace.env("IDM_TEST_LOCALE", "es").idmtest(&["run", "--profile", "lab", "--locale", "en"]);
    assert_eq!(run_info(&flagged)["locale"], "en");
}

#[test]
fn the_profile_sets_what_a_bare_wait_means() {
    let slapd = Slapd::start();
    let workspace =
        workspace().settings(slapd.settings()).settings("idm.test.executor.default-timeout-seconds: 0");
    let run = workspace
        .scenario("a.yaml", "name: A\nsteps: [ldap.verify: { dn: cn=x, exists: true, wait: true }]")
        .run();
    assert_eq!(run.step("a.yaml", 0)["attempts"], 1);
}

#[test]
fn no_secret_reaches_the_terminal_or_a_run_file() {
    let slapd = Slapd::start();
    let secrets = ["fr0m\"file<", "fr0m-variable", "fr0m-profile", "fr0m-scenario"];
    let all = secrets.join(" ");
    let scenario = format!(
        "name: {all}\nfixtures: {{ u: {{ values: {{ password: fr0m-scenario }} }} }}\nsteps:\n  - ldap.verify:\n      description: {all}\n      dn: ou=users\n      expect:\n        ou: {all}\n      wait: 150ms\ncleanup:\n  - ldap.delete: {{ dn: 'cn={all}' }}\n"
    );
    let run = workspace()
        .settings(slapd.settings())
        .settings("idm.test.rest.unused.password: fr0m-profile")
        .secrets("ANY=fr0m\"file<\n")
        .env("MY_TOKEN", "fr0m-variable")
        .scenario("a.yaml", scenario)
        .scenario("b.yaml", format!("name: B\nsteps:\n  - {}: {{}}\n", secrets[..3].join(" ")))
        .idmtest(&["run", "--profile", "lab", "--verbose"]);
    run.assert_status("a.yaml", "FINDING")
        .assert_says("**** **** **** ****")
        .assert_no_leak("fr0m")
        .assert_no_leak(Slapd::PASSWORD);
    run.workspace.idmtest(&["validate", "--scenario", "a"]).assert_no_leak("fr0m");
}

#[test]
fn a_password_under_a_spanish_name_is_masked() {
    let scenario = r#"name: A
steps:
  - set: { a: { contraseña: first-k3y, CONTRASEÑA_NUEVA: second-k3y }, body: '{"contraseña":"third-k3y"}' }
  - set: { form: 'a=1&contrase%C3%B1a=fourth-k3y', xml: '<Contraseña>fifth-k3y</Contraseña>' }
"#;
    workspace().scenario("a.yaml", scenario).run().assert_passed().assert_no_leak("-k3y");
}

#[test]
fn the_steps_after_a_failure_are_counted() {
    let scenario = "name: A\nsteps: [set: { a: 'js:{ null.x }' }, set: { b: 1 }, set: { c: 1 }]";
    assert_eq!(workspace().scenario("a.yaml", scenario).run().scenario("a.yaml")["stepsNotRun"], 2);
}

#[test]
fn text_from_a_file_cannot_steer_the_terminal_or_forge_a_line() {
    let scenario = "name: A\nfixtures: { u: {} }\nsteps:\n  - set: { description: \"\\e]0;x\\a\\n✔ forged\", a: '${u.x}' }\n";
    let run = workspace().scenario("a.yaml", scenario).run();
    run.assert_says(r"\u{1b}]0;x\u{7}\n✔ forged");
    assert!(!run.file("run.log").contains("\n✔"));
}

#[test]
fn a_tracked_secrets_file_gets_a_warning_and_the_run_goes_on() {
    let workspace = workspace().scenario("a.yaml", TRIVIAL).secrets("A=b");
    let git = |arguments: &[&str]| {
        assert!(workspace.command("git").args(arguments).output().unwrap().status.success())
    };
    git(&["init"]);
    assert!(!workspace.run().stderr.contains("Git"));
    git(&["add", "secrets.env"]);
    workspace.run().assert_passed().assert_says("Git tracks secrets.env");
}

#[test]
fn a_run_that_cannot_be_recorded_does_not_start() {
    workspace()
        .scenario("a.yaml", TRIVIAL)
        .file("reports", "a file")
        .run()
        .assert_code(2)
        .assert_says("cannot be written");
}

#[test]
fn an_expression_that_exhausts_its_process_fails_alone() {
    let greedy = "name: A\nsteps: [set: { a: \"js:{ 'x'.repeat(2 ** 30) }\" }]";
    let run = workspace()
        .scenario("a.yaml", greedy)
        .scenario("b.yaml", "name: B\nsteps: [set: { a: 'js:{ 1 + 1 }' }]")
        .run();
    run.assert_status("a.yaml", "SETUP_PROBLEM").assert_status("b.yaml", "PASSED");
}
