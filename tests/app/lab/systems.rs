//! Which systems a profile lists, its default directory, its commands, and making another.

use idmtest_test_lab::Page;
use serde_json::json;

use super::*;
use crate::workspace;

const TWO_DIRECTORIES: &str =
    "idm.test.directories:\n  vault.url: ldap://vault.invalid\n  corp.url: ldap://corp.invalid\n";

#[test]
fn the_list_has_what_scenarios_use_and_what_the_profile_defines() {
    let workspace = workspace()
        .settings("idm.test.rest.hr: { base-url: 'https://hr.invalid', label: HR portal }")
        .settings(
            "idm.test.databases.old: { jdbc-url: 'jdbc:postgresql://db.invalid/x', query-timeout: soon }",
        )
        .scenario("a.yaml", USES_DIRECTORY)
        .scenario("leavers/b.yaml", USES_DIRECTORY);
    let page = Page::open(&workspace);
    let directory = system(&page, "directory:default");
    assert_eq!(directory["users"], json!(["a.yaml", "leavers/b.yaml"]));
    assert_eq!((&directory["state"], &directory["isDefined"]), (&json!("missing"), &json!(false)));
    let rest = system(&page, "rest:hr");
    assert_eq!((&rest["state"], &rest["label"]), (&json!("untested"), &json!("HR portal")));
    assert_eq!(system(&page, "database:old")["state"], "missing");

    let refused = page.try_call("preview_run", json!({ "selection": "all" })).unwrap_err();
    let found = page.call("find_system", json!({ "profile": "lab", "system": refused["system"] }));
    assert_eq!(found, directory["id"]);
}

#[test]
fn a_step_leads_to_its_system() {
    let page = Page::open(&workspace());
    let of = |step: &str, params: Value| {
        page.call("system_of_step", json!({ "stepType": step, "params": params }))
    };
    assert_eq!(of("ldap.verify", json!({ "dn": "cn=a" })), json!({ "kind": "directory", "name": null }));
    assert_eq!(
        of("ldap.verify", json!({ "directory": "corp" })),
        json!({ "kind": "directory", "name": "corp" })
    );
    assert_eq!(of("set", json!({})), Value::Null);
}

#[test]
fn an_ambiguous_default_directory_is_asked_for() {
    let page = Page::open(&workspace().settings(TWO_DIRECTORIES).scenario("a.yaml", USES_DIRECTORY));
    let asking = lab(&page);
    assert_eq!(
        (&asking["defaultChoices"], &asking["waitingForDefault"]),
        (&json!(["corp", "vault"]), &json!(1))
    );
    assert_eq!(
        page.refusal("set_default_directory", json!({ "profile": "lab", "name": "x" })),
        "lab-not-defined"
    );

    page.call("set_default_directory", json!({ "profile": "lab", "name": "vault" }));
    assert_eq!(lab(&page)["defaultChoices"], json!([]));
    assert_eq!(system(&page, "directory:vault")["users"], json!(["a.yaml"]));
    page.call("preview_run", json!({ "selection": "all" }));
}

#[test]
fn deleting_is_refused_with_the_reason() {
    let workspace = workspace()
        .file("config/application.yml", "idm.test.rest.shared.base-url: https://shared.invalid")
        .settings(format!("{TWO_DIRECTORIES}idm.test.default-directory: vault"))
        .settings(
            "idm.test.rest:\n  shared.base-url: https://own.invalid\n  spare.base-url: https://spare.invalid",
        )
        .env("IDM_TEST_REST_OUTSIDE_BASEURL", "https://outside.invalid")
        .scenario("a.yaml", USES_DIRECTORY.replace("{ dn", "{ directory: corp, dn"));
    let (page, before) = (Page::open(&workspace), workspace.read(PROFILE));
    for (name, reason) in [
        ("directory:corp", "lab-keep-used"),
        ("directory:vault", "lab-keep-default"),
        ("rest:shared", "lab-keep-shared"),
        ("rest:outside", "lab-keep-environment"),
    ] {
        assert_eq!(page.refusal("delete_connection", deletion(name)), reason);
        assert_eq!(system(&page, name)["keep"]["key"], reason);
    }
    page.call("delete_connection", deletion("rest:spare"));
    assert_eq!(workspace.read(PROFILE), before.replace("  spare.base-url: https://spare.invalid\n", ""));
}

#[test]
fn a_command_is_approved_only_as_it_was_shown() {
    let program = json!(env!("CARGO_BIN_EXE_idmtest"));
    let workspace =
        workspace().settings(format!("idm.test.commands.tool: {{ executable: {program}, args: [a] }}"));
    let page = Page::open(&workspace);
    let approval =
        |shown: &Value| json!({ "profile": "lab", "name": "tool", "hash": shown["command"]["hash"] });
    let first = system(&page, "command:tool");
    assert_eq!(first["state"], "unapproved");
    page.call("approve_command", approval(&first));
    assert_eq!(system(&page, "command:tool")["state"], "ready");

    let _edited = workspace.clone().settings("idm.test.commands.tool.args: [b]");
    assert_eq!(page.refusal("approve_command", approval(&first)), "lab-command-changed-meanwhile");
    let second = system(&page, "command:tool");
    assert_eq!(second["command"]["approval"], "changed");
    page.call("approve_command", approval(&second));
    page.call("revoke_command", json!({ "profile": "lab", "name": "tool" }));
    assert_eq!(system(&page, "command:tool")["command"]["approval"], "new");
}

#[test]
fn the_demo_lab_supplies_its_own_systems() {
    let page =
        Page::open(&workspace().settings("idm.test.demo-lab: true").scenario("a.yaml", USES_DIRECTORY));
    let vault = system(&page, "directory:default");
    assert_eq!((&vault["state"], &vault["label"]), (&json!("builtIn"), &json!("Identity vault")));
    let edit = draft("directory:default", json!({ "url": "ldap://real.invalid" }));
    assert_eq!(refusal(&page, &edit), "form: lab-built-in-fixed");
}

#[test]
fn a_profile_that_does_not_load_says_where() {
    let page = Page::open(&workspace().file(PROFILE, "a: 1\nb: 2\n  c: [\n"));
    let reply = page.call("lab", json!({ "profile": "lab" }));
    assert_eq!(reply["place"], json!({ "file": PROFILE, "line": 3 }), "{reply:#}");
}

#[test]
fn a_new_profile_is_chosen_and_replaces_nothing() {
    let workspace = workspace().settings(TWO_DIRECTORIES);
    let page = Page::open(&workspace);
    let refused = |name: &str| page.refusal("create_profile", json!({ "name": name, "copyOf": null }));
    assert_eq!(refused("LAB"), "lab-profile-exists");
    assert_eq!(refused("../up"), "lab-bad-profile-name");
    assert_eq!(refused("test"), "profile-named-test");

    page.call("create_profile", json!({ "name": "staging", "copyOf": "lab" }));
    page.state_where(|state| state["profile"] == "staging");
    assert_eq!(workspace.read("config/application-staging.yml"), workspace.read(PROFILE));
    page.call("create_profile", json!({ "name": "dev", "copyOf": null }));
    assert_eq!(page.call("lab", json!({ "profile": "dev" }))["lab"]["systems"], json!([]));
}

#[test]
fn ready_lapses_when_a_run_cannot_reach_the_system() {
    let slapd = idmtest_test_lab::Slapd::start();
    let page = Page::open(&workspace().settings(slapd.settings()).scenario("a.yaml", USES_DIRECTORY));
    assert_works(&page, &draft("directory:default", json!({})));
    page.run_all();
    assert_eq!(system(&page, "directory:default")["state"], "ready");

    drop(slapd);
    page.run_all();
    assert_eq!(system(&page, "directory:default")["state"], "untested");
    assert_eq!(page.call("past_runs", json!({ "profile": "lab" }))["runs"][0]["onlyScenario"], "Gone");
}
