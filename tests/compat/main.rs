//! Runs the original tool's own scenarios, and a real NeoTL suite, against real servers.
//!
//! Those files are not ours to distribute. `IDMTEST_COMPAT_DIR` names the folder that holds them, in
//! `scenarios/`, `special/`, `neotl/` and `ogc-schemas/`; `cargo xtask test` runs these tests when it finds that folder.

#![cfg(test)]

mod neotl;
mod role_service;

use std::fs;
use std::path::PathBuf;

use idmtest_test_lab::{Postgres, Run, Slapd, Workspace};
use role_service::RoleService;

const MISSING_ENTRY: &str = "missing-entry.yaml";

const FOLDER_AND_COMMAND: &str = "
idm.test:
  files.scratch: { path: scratch, access: read-write }
  commands.java-version: { executable: sh, args: [-c, 'echo version 17 >&2'], timeout: 30s }
";

fn source(part: &str) -> PathBuf {
    let folder =
        std::env::var_os("IDMTEST_COMPAT_DIR").expect("IDMTEST_COMPAT_DIR names the scenarios' folder");
    PathBuf::from(folder).join(part)
}

fn ids_in(part: &str) -> Vec<String> {
    let files = fs::read_dir(source(part)).unwrap();
    let mut ids: Vec<_> = files.map(|file| file.unwrap().file_name().into_string().unwrap()).collect();
    ids.sort();
    assert!(!ids.is_empty(), "there are no scenarios in {part}");
    ids
}

fn workspace_with(part: &str, ids: &[impl AsRef<str>]) -> Workspace {
    ids.iter().map(AsRef::as_ref).fold(Workspace::new(env!("CARGO_BIN_EXE_idmtest")), |workspace, id| {
        workspace.scenario(id, fs::read(source(part).join(id)).unwrap())
    })
}

fn ids_run(run: &Run) -> Vec<&str> {
    run.results.as_array().unwrap().iter().map(|scenario| scenario["sourceName"].as_str().unwrap()).collect()
}

/// The server, not the program, says that entries were made and that none is left.
fn assert_used_and_cleaned(slapd: &Slapd, base: &str) {
    let is_creation = |line: &str| line.contains(" ADD dn=\"cn=") && line.contains(base);
    assert!(slapd.log().lines().any(is_creation), "nothing was created in {base}");
    assert_eq!(slapd.search(base, "(cn=*)"), []);
}

#[test]
#[ignore = "needs the original tool's scenarios in IDMTEST_COMPAT_DIR"]
fn every_scenario_passes_and_leaves_the_lab_as_it_found_it() {
    let (slapd, postgres, roles) = (Slapd::start(), Postgres::start(), RoleService::start());
    postgres.sql(include_str!("tables.sql"));
    let contents = || postgres.sql("TABLE users; TABLE user_access; TABLE audit_log; TABLE sap_users");
    let before = contents();
    let ids = ids_in("scenarios");
    let workspace = workspace_with("scenarios", &ids)
        .settings(slapd.settings())
        .settings(postgres.settings("test-db"))
        .settings(roles.settings())
        .settings(FOLDER_AND_COMMAND)
        .folder("scratch");
    workspace.idmtest(&["commands", "approve", "--profile", "lab", "--yes"]).assert_code(0);

    let run = workspace.run();

    run.assert_passed();
    assert_eq!(ids_run(&run), ids);
    for secret in [Slapd::PASSWORD, Postgres::PASSWORD, RoleService::PASSWORD] {
        run.assert_no_leak(secret);
    }
    assert_used_and_cleaned(&slapd, Slapd::BASE_DN);
    assert_ne!(postgres.sql("SELECT last_value FROM users_id_seq"), "1", "no user was inserted");
    assert_eq!(contents(), before);
    assert_eq!(fs::read_dir(workspace.path().join("scratch")).unwrap().count(), 0);

    assert_eq!(roles.requests_with("removeRoles"), 0, "removeRoles deletes the roles themselves");
    assert_ne!(roles.requests_with("actionType>grant<"), 0);
    assert_eq!(roles.requests_with("actionType>revoke<"), roles.requests_with("actionType>grant<"));
}

#[test]
#[ignore = "needs the original tool's scenarios in IDMTEST_COMPAT_DIR"]
fn every_file_is_valid() {
    for part in ["scenarios", "special"] {
        let ids = ids_in(part);
        let run = workspace_with(part, &ids).idmtest(&["validate"]);
        run.assert_code(0).assert_says(&format!("{} valid, 0 invalid", ids.len()));
    }
}

#[test]
#[ignore = "needs the original tool's scenarios in IDMTEST_COMPAT_DIR"]
fn the_special_files_pass_except_that_a_missing_entry_is_a_finding() {
    let slapd = Slapd::start();
    let ids = ids_in("special");
    let run =
        workspace_with("special", &ids).settings(slapd.settings()).settings(slapd.second_settings()).run();

    run.assert_code(1);
    for id in ["broken-wait.yaml", "ldap-only.yaml", "two-directories.yaml", "valid-user.yaml"] {
        run.assert_status(id, "PASSED");
    }
    run.assert_status(MISSING_ENTRY, "FINDING").assert_says("step 1 (ldap.verify)");
    assert_eq!(run.step(MISSING_ENTRY, 0)["failureKind"], "FINDING");
    assert_eq!(ids.len(), 5, "each of {ids:?} needs an expected outcome here");
    assert_used_and_cleaned(&slapd, Slapd::SECOND_BASE_DN);
}

#[test]
#[ignore = "needs the original tool's scenarios in IDMTEST_COMPAT_DIR"]
fn one_directory_is_all_that_an_ldap_scenario_needs() {
    let slapd = Slapd::start();
    workspace_with("special", &["ldap-only.yaml"]).settings(slapd.settings()).run().assert_passed();
    assert_used_and_cleaned(&slapd, Slapd::BASE_DN);
}

#[test]
#[ignore = "needs the original tool's scenarios in IDMTEST_COMPAT_DIR"]
fn a_scenario_for_two_directories_is_refused_when_there_is_one() {
    let slapd = Slapd::start();
    let run = workspace_with("special", &["two-directories.yaml"]).settings(slapd.settings()).run();
    run.assert_code(2).assert_says("idm.test.directories.second");
    assert_eq!(slapd.bind_attempts(), 0);
}

#[test]
#[ignore = "needs the original tool's scenarios in IDMTEST_COMPAT_DIR"]
fn a_valid_file_passes_beside_one_that_does_not_load() {
    let slapd = Slapd::start();
    let workspace = workspace_with("special", &["valid-user.yaml"]).scenario("a-bad-one.yaml", "steps: [");
    let run = workspace.settings(slapd.settings()).run();
    run.assert_code(1)
        .assert_status("a-bad-one.yaml", "SETUP_PROBLEM")
        .assert_status("valid-user.yaml", "PASSED");
}
