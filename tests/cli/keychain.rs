//! `idmtest secrets`, and runs that take their passwords from a real keychain.

use std::os::unix::net::UnixListener;

use idmtest_test_lab::{Keyring, Postgres, Run, Slapd, Workspace, wait_until};

use crate::workspace;

const NAME: &str = "LDAP_PASSWORD";
const USES_NAME: &str = "idm.test.ldap.password: ${LDAP_PASSWORD}";
const READS_DIRECTORY: &str = "name: A\nsteps:\n  - ldap.verify: { dn: ou=users, exists: true }\n";

fn with_directory(slapd: &Slapd) -> Workspace {
    workspace().settings(slapd.settings()).settings(USES_NAME).scenario("a.yaml", READS_DIRECTORY)
}

fn secrets(workspace: &Workspace, action: &str, rest: &[&str]) -> Run {
    workspace.idmtest(&[&["secrets", action, "--profile", "lab"], rest].concat())
}

fn set(workspace: &Workspace, name: &str, value: &str) -> Run {
    secrets(&workspace.clone().stdin(value), "set", &[name])
}

/// A bus that takes connections and never answers.
fn on_silent_bus(workspace: Workspace) -> (UnixListener, Workspace) {
    let path = workspace.home().join("silent-bus");
    let bus = UnixListener::bind(&path).unwrap();
    bus.set_nonblocking(true).unwrap();
    (bus, workspace.env("DBUS_SESSION_BUS_ADDRESS", format!("unix:path={}", path.display())))
}

#[test]
fn a_run_logs_in_with_stored_passwords_and_masks_them() {
    let (slapd, postgres, keyring) = (Slapd::start(), Postgres::start(), Keyring::start());
    let echo = format!(
        "name: B\nsteps:\n  - db.verify: {{ database: hr, query: \"SELECT '{}' AS note\", expect: {{ rowCount: 1 }} }}",
        Slapd::PASSWORD
    );
    let workspace = with_directory(&slapd)
        .keyring(&keyring)
        .settings(postgres.settings("hr"))
        .settings("idm.test.databases.hr.password: ${HR:wrong-fallback}\nidm.test.unused: ${PLAIN}")
        .scenario("b.yaml", echo)
        .scenario("c.yaml", "name: C\nsteps:\n  - set: { note: under-a-plain-name }");
    workspace.run().assert_code(2).assert_says("idmtest secrets set --profile lab LDAP_PASSWORD");

    set(&workspace, NAME, "Wrong-2231-medlar\n").assert_code(0);
    set(&workspace, "HR", Postgres::PASSWORD).assert_code(0);
    set(&workspace, "PLAIN", "under-a-plain-name").assert_code(0);
    workspace.run().assert_status("a.yaml", "SETUP_PROBLEM").assert_no_leak("Wrong-2231-medlar");

    // As PowerShell pipes it.
    let stored = set(&workspace, NAME, &format!("\u{feff}{}\r\n", Slapd::PASSWORD));
    assert_eq!((stored.code, stored.stderr.as_str(), keyring.count()), (0, "", 3));
    let run = workspace.idmtest(&["run", "--profile", "lab", "--verbose"]);
    run.assert_passed().assert_no_leak(Slapd::PASSWORD).assert_no_leak(Postgres::PASSWORD);
    run.assert_no_leak("under-a-plain-name");
    let names = std::fs::read_to_string(workspace.home().join(".idmtest/keychain-names.json")).unwrap();
    assert!(names.contains(NAME) && !names.contains(Slapd::PASSWORD));

    secrets(&workspace, "delete", &[NAME]).assert_code(0);
    assert_eq!(keyring.count(), 2);
    workspace.run().assert_code(2).assert_says("which has no value");
    secrets(&workspace, "delete", &["PLAN"]).assert_code(2).assert_says("`PLAIN`");
}

#[test]
fn a_value_belongs_to_one_profile_of_one_real_folder() {
    let (slapd, keyring) = (Slapd::start(), Keyring::start());
    let workspace = with_directory(&slapd).keyring(&keyring);
    let profile = workspace.read("config/application-lab.yml");
    let workspace = workspace.file("config/application-uat.yml", profile);
    set(&workspace, NAME, Slapd::PASSWORD).assert_code(0);

    workspace.idmtest(&["run", "--profile", "uat"]).assert_code(2).assert_says("which has no value");
    let other = with_directory(&slapd).keyring(&keyring).env("HOME", workspace.home());
    other.run().assert_code(2).assert_says("which has no value");
    std::os::unix::fs::symlink(workspace.path(), other.path().join("link")).unwrap();
    other.idmtest(&["run", "--profile", "lab", "--workspace", "link"]).assert_code(0);

    std::fs::remove_dir_all(workspace.home().join(".idmtest")).unwrap();
    workspace.run().assert_passed();
}

#[test]
fn the_environment_and_the_file_outrank_the_keychain_and_say_so() {
    let (slapd, keyring) = (Slapd::start(), Keyring::start());
    let bare = with_directory(&slapd).keyring(&keyring);
    let with_variable = bare.clone().env(NAME, Slapd::PASSWORD);
    set(&with_variable, NAME, "Wrong-2231-medlar").assert_code(0).assert_says("the environment also sets");
    with_variable.run().assert_passed();

    let with_file = bare.secrets(format!("{NAME}={}\n", Slapd::PASSWORD));
    set(&with_file, NAME, "Wrong-2231-medlar").assert_code(0).assert_says("secrets.env also sets");
    with_file.run().assert_passed();
    secrets(&with_file, "delete", &[NAME]).assert_code(0).assert_says("secrets.env sets");
}

#[test]
fn the_list_has_names_and_sources_and_no_value() {
    let keyring = Keyring::start();
    let workspace = workspace()
        .keyring(&keyring)
        .settings("a: ${FROM_ENV} ${FROM_FILE} ${STORED} ${BOTH} ${NOWHERE} ${PORT:389} ${b}\nb: x")
        .env("FROM_ENV", "value-1")
        .secrets("FROM_FILE=value-2\nBOTH=value-3\n");
    set(&workspace, "STORED", "value-4").assert_code(0);
    set(&workspace, "BOTH", "value-5").assert_code(0);
    set(&workspace, "NOWERE", "value-6").assert_code(0).assert_says("did you mean `NOWHERE`?");
    let expected = "\
BOTH       secrets.env, which hides the value in the keychain
FROM_ENV   environment
FROM_FILE  secrets.env
NOWERE     keychain
NOWHERE    not set
PORT       not set, so its fallback is used
STORED     keychain
";
    assert_eq!(secrets(&workspace, "list", &[]).assert_code(0).assert_no_leak("value-").stdout, expected);
    assert_eq!(secrets(&workspace, "list", &["STORED"]).stdout, "STORED  keychain\n");
    secrets(&workspace, "list", &["STORE"]).assert_code(2).assert_says("`STORED`");
}

#[test]
fn bad_input_stores_nothing_and_is_not_repeated() {
    let keyring = Keyring::start();
    let workspace = workspace().keyring(&keyring).settings(USES_NAME);
    for arguments in [&[NAME, "hunter22"][..], &[NAME, "--value", "hunter22"], &["LDAP_PASSWORD=hunter22"]] {
        secrets(&workspace.clone().stdin("x"), "set", arguments).assert_code(2).assert_no_leak("hunter22");
    }
    let before_the_flag = workspace.idmtest(&["secrets", "set", NAME, "hunter22", "--profile", "lab"]);
    before_the_flag.assert_code(2).assert_says("never an argument");
    set(&workspace, NAME, "\n").assert_code(2).assert_says("empty");
    set(&workspace, NAME, "a\0b").assert_code(2).assert_says("not UTF-8 text");
    set(&workspace, NAME, &"€".repeat(100_000)).assert_code(2).assert_says("64 KB");
    workspace.stdin("x").idmtest(&["secrets", "set", "--profile", "lba", NAME]).assert_code(2);
    assert_eq!(keyring.count(), 0);
}

#[test]
fn with_no_keychain_the_file_is_offered_and_serves() {
    let slapd = Slapd::start();
    let workspace = with_directory(&slapd);
    set(&workspace, NAME, Slapd::PASSWORD)
        .assert_code(2)
        .assert_says("no keychain")
        .assert_says("secrets.env");
    workspace.run().assert_code(2).assert_says("no keychain").assert_says("secrets.env");
    secrets(&workspace, "list", &[]).assert_code(0).assert_says("not set").assert_says("no keychain");
    let run = workspace.secrets(format!("{NAME}={}", Slapd::PASSWORD)).run();
    assert_eq!(run.assert_passed().stderr, "");

    let keyring = Keyring::start();
    let switched_off = with_directory(&slapd).keyring(&keyring).env("IDM_TEST_KEYCHAIN", "off");
    set(&switched_off, NAME, Slapd::PASSWORD).assert_code(2).assert_says("no keychain");
}

#[test]
fn a_locked_keychain_refuses_the_run_rather_than_send_the_fallback() {
    let (slapd, keyring) = (Slapd::start(), Keyring::start());
    let workspace = with_directory(&slapd)
        .keyring(&keyring)
        .settings("idm.test.ldap.password: ${LDAP_PASSWORD:changeit}");
    set(&workspace, NAME, Slapd::PASSWORD).assert_code(0);
    keyring.lock();
    workspace.run().assert_code(2).assert_says("the keychain is locked").assert_says("secrets.env");
    assert_eq!(slapd.bind_attempts(), 0);
    set(&workspace, "OTHER", "x")
        .assert_code(2)
        .assert_says("the keychain is locked")
        .assert_says("secrets.env");
}

#[test]
fn a_run_that_lacks_nothing_leaves_the_keychain_alone() {
    let slapd = Slapd::start();
    let workspace = with_directory(&slapd)
        .settings("idm.test.ldap.read-timeout: ${TIMEOUT:30s}")
        .secrets(format!("{NAME}={}", Slapd::PASSWORD));
    let (bus, workspace) = on_silent_bus(workspace);
    workspace.run().assert_passed();
    workspace.idmtest(&["validate", "--profile", "lab"]).assert_code(0);
    assert!(bus.accept().is_err());
}

#[test]
fn validate_asks_the_keychain_only_when_it_has_a_line_to_quote() {
    let keyring = Keyring::start();
    let workspace = workspace().keyring(&keyring).settings("a: ${PLAIN}").scenario("a.yaml", READS_DIRECTORY);
    set(&workspace, "PLAIN", "under-a-plain-name").assert_code(0);
    let (bus, unanswered) = on_silent_bus(workspace.clone());
    unanswered.idmtest(&["validate"]).assert_code(0);
    assert!(bus.accept().is_err());

    let broken = workspace.scenario("b.yaml", "name: B\nsteps:\n  - ldap.verfy: { dn: under-a-plain-name }");
    broken.idmtest(&["validate"]).assert_code(1).assert_says("{ dn: **** }");
}

#[test]
fn a_keychain_that_never_answers_is_given_up_on_and_a_stop_does_not_wait_for_it() {
    let slapd = Slapd::start();
    let (bus, workspace) = on_silent_bus(with_directory(&slapd));
    let running = workspace.spawn(&["run", "--profile", "lab"]);
    let mut held = None;
    wait_until("the run asks the keychain", || {
        held = bus.accept().ok();
        held.is_some()
    });
    running.interrupt();
    running.finish().assert_code(2).assert_says("stopped before the keychain answered");

    workspace.run().assert_code(2).assert_says("did not answer in time").assert_says("secrets.env");
}

#[test]
fn blank_lines_after_a_value_are_dropped_and_blanks_or_quotes_around_it_are_named() {
    let (slapd, keyring) = (Slapd::start(), Keyring::start());
    let workspace = with_directory(&slapd).keyring(&keyring);
    // As `echo` pipes them in cmd.exe.
    for wrapped in ["hunter22 \r\n", "\"hunter22\"\r\n"] {
        set(&workspace, NAME, wrapped)
            .assert_code(0)
            .assert_says("quotes or spaces")
            .assert_no_leak("hunter22");
    }
    assert_eq!(set(&workspace, NAME, &format!("{}\r\n\r\n", Slapd::PASSWORD)).stderr, "");
    workspace.run().assert_passed();
}
