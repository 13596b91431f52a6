//! `idmtest init`.

use idmtest_test_lab::{Slapd, Workspace};

use crate::PROGRAM;

#[test]
fn it_creates_what_is_missing_and_overwrites_nothing() {
    let workspace = Workspace::empty(PROGRAM).file("mine/README.md", "mine");
    let run = workspace.idmtest(&["init", "mine"]);
    run.assert_code(0).assert_says("skipped README.md (already exists)\n").assert_says("workspace ready: ");
    for file in [
        "scenarios/example.yaml",
        "config/application-lab.yml",
        "secrets.env.example",
        "drivers/README.md",
        ".gitignore",
        "mine.idmtest",
    ] {
        run.assert_says(&format!("created {file}\n"));
    }
    assert_eq!(
        (workspace.read("mine/README.md"), workspace.read("mine/.gitignore")),
        ("mine".into(), "secrets.env\nreports/\n".into())
    );
}

#[test]
fn it_adds_no_second_file_that_opens_the_workspace() {
    let workspace = Workspace::empty(PROGRAM).file("Client.IDMTEST", "");
    workspace.idmtest(&["init"]).assert_code(0).assert_says("skipped Client.IDMTEST (already exists)\n");
    assert!(!workspace.path().join("workspace.idmtest").exists());
}

#[test]
fn its_example_passes_once_the_profile_is_filled_in_as_its_comments_say() {
    let workspace = Workspace::empty(PROGRAM);
    workspace.idmtest(&["init"]).assert_code(0);
    workspace.idmtest(&["validate", "--strict", "--profile", "lab"]).assert_code(0);
    workspace.run().assert_code(2).assert_says("idm.test.ldap.url");

    let template = workspace.read("config/application-lab.yml");
    let uncommented = template.replace("\n#idm", "\nidm").replace("\n#  ", "\n  ");
    let slapd = Slapd::start();
    let workspace = workspace.file("config/application-lab.yml", uncommented).settings(slapd.settings());
    workspace.run().assert_passed();
    assert!(slapd.search("ou=users,dc=test,dc=com", "(objectClass=person)").is_empty());
}
