//! What a form shows, refuses, tests and writes.

use idmtest_test_lab::{Page, Postgres, Slapd, closed_port};
use serde_json::json;

use super::*;
use crate::workspace;

#[test]
fn saving_changes_only_the_edited_values_and_never_the_shared_file() {
    let shared = "idm.test.ldap:\n  base-dn: o=shared\n  read-timeout: 5s\n";
    let before = "\u{feff}# Our lab\r\nidm:\r\n    test:\r\n        ldap:\r\n            url: 'ldap://old.invalid' # VPN\r\n";
    let workspace = workspace().file("config/application.yml", shared).file(PROFILE, before);
    let page = Page::open(&workspace);
    let inherited = &system(&page, "directory:default")["values"]["base-dn"];
    assert_eq!(
        (&inherited["text"], &inherited["notes"][0]["key"]),
        (&json!("o=shared"), &json!("lab-inherited"))
    );

    let changes = json!({ "url": " ldap://new.invalid ", "base-dn": "o=own", "read-timeout": "" });
    save(&page, &draft("directory:default", changes));

    let added = "            base-dn: o=own\r\n            read-timeout: ''\r\n";
    assert_eq!(workspace.read(PROFILE), before.replace("old", "new") + added);
    assert_eq!(workspace.read("config/application.yml"), shared);
    page.hear_where(|news| news["paths"] == json!([PROFILE]));
}

#[test]
fn a_value_from_the_environment_is_shown_and_cannot_be_changed() {
    let workspace = workspace()
        .settings("idm.test.rest.hr: { base-url: 'https://file.invalid', username: u, password: '${HR_PW}' }")
        .env("IDM_TEST_REST_HR_BASEURL", "https://variable.invalid")
        .env("HR_PW", "Wren-4410-damson");
    let page = Page::open(&workspace);
    let values = &system(&page, "rest:hr")["values"];
    assert_eq!(values["base-url"]["text"], "https://variable.invalid");
    for field in ["base-url", "password"] {
        assert_eq!(values[field]["locked"], true);
        let refused = refusal(&page, &draft("rest:hr", json!({ field: "https://other.invalid" })));
        assert_eq!(refused, format!("{field}: lab-from-environment"));
    }
    assert!(!page.transcript().contains("Wren-4410-damson"));
}

#[test]
fn a_refused_form_names_its_field_and_writes_nothing() {
    let workspace = workspace().settings("idm.test.rest.hr.base-url: https://hr.invalid");
    let (page, before) = (Page::open(&workspace), workspace.read(PROFILE));
    for (system, changes, expected) in [
        ("rest:hr", json!({ "username": "${USER}" }), "username: lab-placeholder"),
        ("rest:hr", json!({ "password": "${HR_PASSWORD}" }), "password: lab-placeholder"),
        ("rest:hr", json!({ "label": "one\ntwo" }), "label: lab-line-break"),
        ("rest:hr", json!({ "label": "x".repeat(5000) }), "label: lab-too-long"),
        ("rest:hr", json!({ "base-url": "https://u:pw@hr.invalid" }), "base-url: lab-password-in-address"),
        ("rest:hr", json!({ "base-url": " " }), "base-url: lab-required"),
        ("rest:hr", json!({ "login": "password" }), "token-uri: lab-required"),
        ("rest:hr", json!({ "executable": "x" }), "form: lab-unknown-field"),
        ("rest:a]b", json!({ "base-url": "https://hr.invalid" }), "name: lab-bad-name"),
        ("rest:", json!({ "base-url": "https://hr.invalid" }), "name: lab-required"),
        ("soap:", json!({ "username": "u" }), "url: lab-soap-needs-url"),
        ("command:tool", json!({}), "form: lab-commands-are-read-only"),
    ] {
        assert_eq!(refusal(&page, &draft(system, changes)), expected);
    }
    let twin =
        json!({ "system": id("rest:H-R"), "isNew": true, "changes": { "base-url": "https://x.invalid" } });
    assert_eq!(refusal(&page, &twin), "name: lab-name-taken");
    assert_eq!(workspace.read(PROFILE), before);
}

#[test]
fn a_read_only_profile_is_left_alone() {
    let workspace = workspace();
    let path = workspace.path().join(PROFILE);
    let mut permissions = path.metadata().unwrap().permissions();
    permissions.set_readonly(true);
    std::fs::set_permissions(&path, permissions).unwrap();
    let form =
        draft("rest:hr", json!({ "base-url": "https://hr.invalid", "username": "u", "password": "pw-1234" }));
    let request = json!({ "profile": "lab", "draft": form, "place": "file" });
    assert_eq!(Page::open(&workspace).refusal("save_connection", request), "lab-file-read-only");
    assert!(!workspace.path().join("secrets.env").exists());
}

#[test]
#[cfg(unix)]
fn a_profile_that_is_a_link_to_the_shared_file_is_left_alone() {
    let workspace = workspace().file("config/application.yml", "# Shared\n");
    std::fs::remove_file(workspace.path().join(PROFILE)).unwrap();
    std::os::unix::fs::symlink("application.yml", workspace.path().join(PROFILE)).unwrap();
    let form = draft("rest:hr", json!({ "base-url": "https://hr.invalid" }));
    let request = json!({ "profile": "lab", "draft": form, "place": "file" });
    assert_eq!(Page::open(&workspace).refusal("save_connection", request), "lab-file-is-link");
    assert_eq!(workspace.read("config/application.yml"), "# Shared\n");
}

#[test]
fn a_test_uses_the_unsaved_form_and_logs_in_once() {
    let (slapd, workspace) = (Slapd::start(), workspace());
    let page = Page::open(&workspace);

    let refused = test(&page, &directory_form(&slapd, "Wrong-2290-quince"));
    assert!(refused["test"]["failure"].to_string().contains("lab-password"), "{refused:#}");
    assert_eq!(slapd.bind_attempts(), 1);
    assert_works(&page, &directory_form(&slapd, Slapd::PASSWORD));

    let closed = draft("directory:default", json!({ "url": format!("ldap://127.0.0.1:{}", closed_port()) }));
    assert_eq!(test(&page, &closed)["test"]["failure"]["field"], "url");
    assert_eq!(workspace.read(PROFILE), "");
    assert!(!page.transcript().contains("Wrong-2290-quince") && !page.transcript().contains(Slapd::PASSWORD));
}

#[test]
fn ready_lapses_on_an_edit_and_on_a_restart() {
    let slapd = Slapd::start();
    let workspace = workspace().settings(slapd.settings());
    let page = Page::open(&workspace);
    let state = |page: &Page| system(page, "directory:default")["state"].clone();
    let saved = draft("directory:default", json!({}));
    assert_eq!(state(&page), "untested");
    assert_works(&page, &saved);
    assert_eq!(state(&page), "ready");
    assert_eq!(state(&Page::open(&workspace)), "untested");

    let _edited = workspace.clone().settings("idm.test.ldap.base-dn: ou=nowhere,dc=test,dc=com");
    assert_eq!(state(&page), "untested");
    test(&page, &saved);
    assert_eq!(state(&page), "failed");
}

#[test]
fn a_database_and_a_folder_can_be_added_and_tested() {
    let (postgres, workspace) = (Postgres::start(), workspace().folder("feed"));
    let page = Page::open(&workspace);
    let login = json!({ "jdbc-url": postgres.jdbc_url(), "username": Postgres::USER, "password": Postgres::PASSWORD });
    let folder = json!({ "path": "feed", "access": "read-write", "delimiter": "\t", "header": "false" });
    for (name, changes) in [("database:hr", login), ("folder:HR feed.v2", folder)] {
        assert_works(&page, &draft(name, changes.clone()));
        save_in(&page, &draft(name, changes), "file");
        assert_eq!(system(&page, name)["state"], "ready");
        assert_works(&page, &draft(name, json!({})));
    }
    assert_eq!(system(&page, "folder:HR feed.v2")["values"]["delimiter"]["text"], "\t");
    assert!(!page.transcript().contains(Postgres::PASSWORD));
}

#[test]
fn an_oauth_login_gets_a_client_of_its_own_which_goes_with_the_connection() {
    let workspace = workspace();
    let page = Page::open(&workspace);
    let changes = json!({
        "base-url": "https://hr.invalid", "login": "client_credentials", "token-uri": "https://login.invalid/token",
        "client-id": "tests", "client-secret": "Finch-8812-medlar", "password": "hidden-field"
    });
    save_in(&page, &draft("rest:hr", changes), "file");
    assert_eq!(system(&page, "rest:hr")["state"], "untested");
    assert!(workspace.read(PROFILE).contains("authorization-grant-type: client_credentials"));
    assert_eq!(workspace.read("secrets.env"), "IDM_TEST_REST_HR_CLIENT_SECRET=Finch-8812-medlar\n");

    page.call("delete_connection", deletion("rest:hr"));
    assert_eq!(workspace.read(PROFILE).trim(), "");
    assert!(!workspace.path().join("secrets.env").exists());
}
