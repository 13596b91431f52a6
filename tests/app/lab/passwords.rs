//! Where a form's password goes, and where it never does.

use idmtest_test_lab::{Keyring, Page, Slapd, Workspace};
use serde_json::json;

use super::*;
use crate::workspace;

fn with_placeholder(slapd: &Slapd, name: &str) -> Workspace {
    workspace()
        .file(PROFILE, slapd.settings().replace(Slapd::PASSWORD, &format!("${{{name}}}")))
        .scenario("gone.yaml", USES_DIRECTORY)
}

fn new_password(password: &str) -> Value {
    draft("directory:default", json!({ "password": password }))
}

#[test]
#[cfg(target_os = "linux")]
fn a_first_connection_keeps_its_password_in_the_keychain_and_runs() {
    let (slapd, keyring) = (Slapd::start(), Keyring::start());
    let workspace = workspace().keyring(&keyring).scenario("gone.yaml", USES_DIRECTORY);
    let page = Page::open(&workspace);
    assert_eq!(system(&page, "directory:default")["state"], "missing");

    let form = directory_form(&slapd, Slapd::PASSWORD);
    assert_works(&page, &form);
    save(&page, &form);

    let saved = system(&page, "directory:default");
    assert_eq!(saved["state"], "ready");
    assert_eq!(saved["values"]["password"]["notes"][0]["key"], "lab-in-keychain");
    assert!(workspace.read(PROFILE).contains("${IDM_TEST_LDAP_PASSWORD}"));
    assert!(!workspace.path().join("secrets.env").exists());
    assert_eq!(keyring.count(), 1);
    assert_works(&page, &draft("directory:default", json!({})));
    workspace.run().assert_passed();
    assert!(page.run_all()["problem"].is_null());

    save(&page, &new_password("Wrong-2290-quince"));
    assert_eq!(system(&page, "directory:default")["state"], "untested");
    save(&page, &draft("directory:default", json!({ "user-dn": "", "password": null })));
    assert_eq!(keyring.count(), 0);
    assert!(!page.transcript().contains(Slapd::PASSWORD) && !page.transcript().contains("Wrong-2290-quince"));
}

#[test]
#[cfg(target_os = "linux")]
fn looking_at_the_lab_needs_no_unlocked_keychain() {
    let (slapd, keyring) = (Slapd::start(), Keyring::start());
    let page = Page::open(&workspace().keyring(&keyring));
    save(&page, &directory_form(&slapd, Slapd::PASSWORD));
    keyring.lock();
    assert_eq!(system(&page, "directory:default")["state"], "untested");
    assert!(!test(&page, &draft("directory:default", json!({})))["test"]["failure"].is_null());
    assert_eq!(slapd.bind_attempts(), 0);
}

#[test]
fn without_a_keychain_nothing_is_written_until_the_file_is_chosen() {
    let slapd = Slapd::start();
    let workspace = workspace().scenario("gone.yaml", USES_DIRECTORY);
    let page = Page::open(&workspace);
    assert!(!page.call("password_stores", json!({}))["keychainProblem"].is_null());
    let form = directory_form(&slapd, Slapd::PASSWORD);
    assert_eq!(try_save(&page, &form, "keychain")["kind"], "noKeychain");
    assert_eq!(workspace.read(PROFILE), "");

    save_in(&page, &form, "file");
    assert_eq!(workspace.read("secrets.env"), format!("IDM_TEST_LDAP_PASSWORD={}\n", Slapd::PASSWORD));
    workspace.run().assert_passed();
    assert!(!page.transcript().contains(Slapd::PASSWORD));
}

#[test]
fn a_name_that_another_profile_or_connection_uses_is_not_overwritten() {
    let slapd = Slapd::start();
    let workspace = with_placeholder(&slapd, "IDM_TEST_LDAP_PASSWORD")
        .settings("idm.test.soap: { url: 'https://idm.invalid', username: u, password: '${SHARED}' }")
        .settings(
            "idm.test.rest.idm: { base-url: 'https://idm.invalid', username: u, password: '${SHARED}' }",
        )
        .file("config/application-prod.yml", "idm.test.ldap.password: ${IDM_TEST_LDAP_PASSWORD}")
        .secrets("IDM_TEST_LDAP_PASSWORD=theirs\nSHARED=both\n");
    let page = Page::open(&workspace);
    save_in(&page, &new_password(Slapd::PASSWORD), "file");
    save_in(&page, &draft("soap:", json!({ "password": "soap-only" })), "file");
    let added = format!("IDM_TEST_LDAP_PASSWORD_LAB={}\nIDM_TEST_SOAP_PASSWORD=soap-only\n", Slapd::PASSWORD);
    assert_eq!(workspace.read("secrets.env"), format!("IDM_TEST_LDAP_PASSWORD=theirs\nSHARED=both\n{added}"));
    workspace.run().assert_passed();
}

#[test]
#[cfg(target_os = "linux")]
fn a_new_password_keeps_its_name_and_is_not_outranked_by_the_old_one() {
    let (slapd, keyring) = (Slapd::start(), Keyring::start());
    let workspace = with_placeholder(&slapd, "VAULT").keyring(&keyring).secrets("VAULT=expired\nOTHER=x\n");
    let before = workspace.read(PROFILE);
    save(&Page::open(&workspace), &new_password(Slapd::PASSWORD));
    assert_eq!((workspace.read(PROFILE), workspace.read("secrets.env")), (before, "OTHER=x\n".to_owned()));
    workspace.run().assert_passed();
}

#[test]
#[cfg(target_os = "linux")]
fn an_existing_secrets_file_can_be_moved_in() {
    let (slapd, keyring) = (Slapd::start(), Keyring::start());
    let workspace =
        with_placeholder(&slapd, "VAULT").keyring(&keyring).secrets(format!("VAULT={}", Slapd::PASSWORD));
    let page = Page::open(&workspace);
    assert_eq!(page.call("password_stores", json!({})), json!({ "keychainProblem": null, "movable": 1 }));
    assert_eq!(page.call("move_secrets", json!({}))["moved"], json!(["VAULT"]));
    assert_eq!(page.call("password_stores", json!({}))["movable"], 0);
    assert_works(&page, &draft("directory:default", json!({})));
    assert!(!page.transcript().contains(Slapd::PASSWORD));
}

#[test]
fn a_stored_password_goes_to_another_server_only_once_the_user_agrees() {
    let (old, new) = (Slapd::start(), Slapd::start());
    let workspace = workspace().settings(old.settings());
    let (page, before) = (Page::open(&workspace), workspace.read(PROFILE));
    let mut moved = draft("directory:default", json!({ "url": new.url() }));
    moved["trusted"] = json!(["ldap://elsewhere.invalid"]);
    let objection = json!({ "kind": "newServers", "servers": [new.url()] });
    assert_eq!(test(&page, &moved)["objection"], objection);
    assert_eq!(try_save(&page, &moved, "keychain")["objection"], objection);
    assert_eq!((new.bind_attempts(), workspace.read(PROFILE)), (0, before));

    assert_works(&page, &draft("directory:default", json!({ "url": format!("{}/", old.url()) })));
    assert_works(&page, &directory_form(&new, Slapd::PASSWORD));
    moved["trusted"] = json!([new.url()]);
    assert_works(&page, &moved);
    save(&page, &moved);
}

#[test]
fn moving_a_shared_token_address_asks_about_the_other_clients_secret() {
    let service = |name: &str| {
        format!(
            "idm.test.rest.{name}: {{ base-url: 'https://api.invalid', use-oauth: true, oauth-client-name: {name} }}\n\
             spring.security.oauth2.client.registration.{name}: {{ client-id: c, client-secret: stored, provider: sso }}"
        )
    };
    let provider = "spring.security.oauth2.client.provider.sso.token-uri: https://old.invalid/token";
    let page = Page::open(&workspace().settings(service("hr")).settings(service("crm")).settings(provider));
    let moved =
        draft("rest:hr", json!({ "token-uri": "https://new.invalid/token", "client-secret": "typed" }));
    assert_eq!(try_save(&page, &moved, "file")["objection"]["servers"], json!(["https://new.invalid"]));
}

#[test]
fn a_password_that_this_computer_lacks_is_asked_for_and_nothing_is_sent() {
    let slapd = Slapd::start();
    let page = Page::open(&with_placeholder(&slapd, "VAULT"));
    let missing = system(&page, "directory:default");
    assert_eq!((&missing["state"], &missing["fault"]["field"]), (&json!("missing"), &json!("password")));
    let reply = test(&page, &draft("directory:default", json!({})));
    assert_eq!(reply["objection"]["fault"]["message"]["key"], "lab-password-missing");
    assert_eq!(slapd.bind_attempts(), 0);
}

#[test]
fn passwords_written_in_a_profile_never_reach_the_page() {
    let workspace = workspace().settings(
        "idm.test:\n  ldap: { url: 'ldap://vault.invalid', user-dn: cn=u, password: Literal-1-plum }\n  \
         databases.hr.jdbc-url: jdbc:postgresql://u:Inside-2-plum@db.invalid/hr?password=Query-3-plum\n  \
         rest.hr.base-url: https://u:Odd/4?plum@hr.invalid/api\n  \
         soap: { url: 'https://idm.invalid', username: u, password: '${UNSET:Fallback-5-plum}' }",
    );
    let page = Page::open(&workspace);
    let literal = &system(&page, "directory:default")["values"]["password"];
    assert_eq!(literal["warning"]["key"], "lab-literal-password");
    let shown = system(&page, "database:hr")["values"]["jdbc-url"]["text"].clone();
    let edited = draft("database:hr", json!({ "jdbc-url": shown.as_str().unwrap().replace("/hr", "/crm") }));
    assert_eq!(refusal(&page, &edited), "jdbc-url: lab-still-hidden");
    assert!(!page.transcript().contains("plum"), "{}", page.transcript());
}

#[test]
fn quotes_around_a_password_in_the_file_are_named_in_its_form() {
    let workspace = with_placeholder(&Slapd::start(), "VAULT").secrets("VAULT=\"Quoted-8-plum\"\n");
    let page = Page::open(&workspace);
    let password = &system(&page, "directory:default")["values"]["password"];
    assert_eq!(password["warning"]["key"], "secret-taken-literally");
    assert!(!page.transcript().contains("plum"));
}

#[test]
#[cfg(target_os = "linux")]
fn saving_a_password_settles_one_that_differs_between_the_file_and_the_keychain() {
    let (slapd, keyring) = (Slapd::start(), Keyring::start());
    let workspace =
        with_placeholder(&slapd, "VAULT").keyring(&keyring).secrets("VAULT=expired").stdin("older");
    workspace.idmtest(&["secrets", "set", "--profile", "lab", "VAULT"]).assert_code(0);
    let page = Page::open(&workspace);
    assert_eq!(page.call("move_secrets", json!({}))["differing"], json!(["VAULT"]));
    save(&page, &new_password(Slapd::PASSWORD));
    assert_eq!(page.call("password_stores", json!({}))["movable"], 0);
    workspace.run().assert_passed();
}
