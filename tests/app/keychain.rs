//! Moving `secrets.env` into the keychain, and rewriting that file.

use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};

use idmtest_test_lab::{Keyring, Page, Slapd, Workspace};
use serde_json::{Value, json};

use crate::workspace;

const FILE: &str = "secrets.env";
const TWO_ENTRIES: &str = "A_PASSWORD=first-value\nB_PASSWORD=second-value\n";

fn using_two(keyring: &Keyring) -> Workspace {
    workspace().keyring(keyring).settings("a: ${A_PASSWORD} ${B_PASSWORD}").secrets(TWO_ENTRIES)
}

fn move_in(workspace: &Workspace) -> Result<Value, Value> {
    Page::open(workspace).try_call("move_secrets", json!({}))
}

fn refusal(workspace: &Workspace) -> String {
    Page::open(workspace).refusal("move_secrets", json!({}))
}

#[test]
fn secrets_move_to_every_profile_that_uses_them_and_the_rest_stays() {
    let (slapd, keyring) = (Slapd::start(), Keyring::start());
    let shared = slapd.settings().replace(Slapd::PASSWORD, "${VAULT}").replace("127.0.0.1", "${HOST}");
    let (head, tail) = ("# Vault\r\nHOST=127.0.0.1\r\n", "\r\n# Old\r\nUNUSED_PASSWORD=kept-value\r\n");
    let moving =
        format!("VAULT={}\r\nHR=jdbc:postgresql://hr.invalid/hr?password=in-a-url\r\n", Slapd::PASSWORD);
    let workspace = workspace()
        .keyring(&keyring)
        .file("config/application.yml", shared)
        .file("config/application-uat.yml", "idm.test.databases.hr.jdbc-url: ${HR}")
        .secrets(format!("{head}{moving}{tail}"))
        .scenario("a.yaml", "name: A\nsteps:\n  - ldap.verify: { dn: ou=users, exists: true }\n");

    let page = Page::open(&workspace);
    let expected = json!({ "moved": ["HR", "VAULT"], "kept": ["HOST", "UNUSED_PASSWORD"], "differing": [] });
    assert_eq!(page.call("move_secrets", json!({})), expected);
    assert_eq!((workspace.read(FILE), keyring.count()), (format!("{head}{tail}"), 3));
    for profile in ["lab", "uat"] {
        workspace.idmtest(&["run", "--profile", profile]).assert_passed();
    }
    assert!(
        [Slapd::PASSWORD, "in-a-url", "kept-value"].iter().all(|value| !page.transcript().contains(value))
    );
}

#[test]
fn a_stored_value_stays_out_of_the_java_tools_results_and_once_read_out_of_drafts() {
    let keyring = Keyring::start();
    let step = json!({ "index": 0, "type": "set", "success": true, "message": "is under-a-plain-name" });
    let result = json!([{ "name": "A", "sourceName": "a.yaml", "success": true, "durationMillis": 1, "steps": [step] }]);
    let workspace = workspace()
        .keyring(&keyring)
        .settings("a: ${PLAIN}")
        .file("reports/20240301-101500-lab/results.json", result.to_string());
    let set = ["secrets", "set", "--profile", "lab", "PLAIN"];
    workspace.clone().stdin("under-a-plain-name").idmtest(&set).assert_code(0);

    let page = Page::open(&workspace);
    let shown = page.call("stored_result", json!({ "run": "20240301-101500-lab", "scenario": "a.yaml" }));
    assert_eq!(shown["steps"][0]["message"], "is ****");
    keyring.lock();
    for (text, is_kept) in [("name: other", true), ("name: under-a-plain-name", false)] {
        let draft = json!({ "path": "scenarios/a.yaml", "text": text, "version": "v1" });
        assert_eq!(page.call("store_draft", json!({ "draft": draft })), is_kept, "{text}");
    }
}

#[test]
fn a_move_that_fails_midway_leaves_the_file_and_can_be_repeated() {
    let keyring = Keyring::start();
    let workspace = using_two(&keyring);
    let obstacle = workspace.home().join(".idmtest/keychain-names.lock");
    fs::create_dir_all(&obstacle).unwrap();
    assert_eq!(refusal(&workspace), "secrets-list-not-kept");
    assert_eq!((workspace.read(FILE).as_str(), keyring.count()), (TWO_ENTRIES, 1));

    fs::remove_dir(obstacle).unwrap();
    assert_eq!(move_in(&workspace).unwrap()["moved"], json!(["A_PASSWORD", "B_PASSWORD"]));
    assert_eq!((workspace.path().join(FILE).exists(), keyring.count()), (false, 2));
}

#[test]
fn nothing_moves_into_a_locked_keychain_or_past_a_profile_that_cannot_be_read() {
    let keyring = Keyring::start();
    let workspace = using_two(&keyring).file("config/application-uat.yml", "a: [${A_PASSWORD}");
    assert!(move_in(&workspace).unwrap_err().to_string().contains("application-uat.yml"));
    let workspace = workspace.file("config/application-uat.yml", "");
    keyring.lock();
    assert_eq!(refusal(&workspace), "keychain-locked");
    assert_eq!((workspace.read(FILE).as_str(), keyring.count()), (TWO_ENTRIES, 0));
}

#[test]
fn a_different_value_in_the_keychain_is_not_overwritten() {
    let keyring = Keyring::start();
    let workspace = using_two(&keyring).stdin("newer-value");
    workspace.idmtest(&["secrets", "set", "--profile", "lab", "A_PASSWORD"]).assert_code(0);
    let expected = json!({ "moved": ["B_PASSWORD"], "kept": ["A_PASSWORD"], "differing": ["A_PASSWORD"] });
    assert_eq!(move_in(&workspace).unwrap(), expected);
    assert_eq!(workspace.read(FILE), "A_PASSWORD=first-value\n");

    let agreeing = workspace.secrets("A_PASSWORD=newer-value\n");
    assert_eq!(move_in(&agreeing).unwrap()["moved"], json!(["A_PASSWORD"]));
}

#[test]
fn a_rewritten_file_keeps_its_encoding_and_becomes_private_and_ignored() {
    let utf16 =
        |text: &str| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    let keyring = Keyring::start();
    let workspace =
        using_two(&keyring).secrets(utf16(&format!("# Señal\n{TWO_ENTRIES}"))).file(".gitignore", "reports/");
    move_in(&workspace).unwrap();
    let path = workspace.path().join(FILE);
    assert_eq!(fs::read(&path).unwrap(), utf16("# Señal\n"));
    assert_eq!(path.metadata().unwrap().permissions().mode() & 0o777, 0o600);
    assert_eq!(workspace.read(".gitignore"), "reports/\nsecrets.env\n");
}

#[test]
fn a_file_that_is_a_link_is_left_as_it_is() {
    let keyring = Keyring::start();
    let workspace = using_two(&keyring);
    let (link, elsewhere) = (workspace.path().join(FILE), workspace.home().join("shared.env"));
    fs::rename(&link, &elsewhere).unwrap();
    symlink(&elsewhere, &link).unwrap();
    assert_eq!(refusal(&workspace), "secrets-file-is-link");
    assert!(link.is_symlink() && workspace.read(FILE) == TWO_ENTRIES);
}

#[test]
fn a_value_in_quotes_or_blanks_stays_where_it_can_be_seen() {
    let keyring = Keyring::start();
    let workspace = using_two(&keyring).secrets("A_PASSWORD=\"first-value\"\nB_PASSWORD=second-value \n");
    assert_eq!(move_in(&workspace).unwrap()["kept"], json!(["A_PASSWORD", "B_PASSWORD"]));
    assert_eq!(keyring.count(), 0);
}
