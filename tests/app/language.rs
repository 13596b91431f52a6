//! The app's language, and that of the runs that it starts.

use idmtest_test_lab::{Page, Workspace};
use serde_json::{Value, json};

use crate::workspace;

const TRIVIAL: &str = "name: Trivial\nsteps:\n  - set: { a: 1 }\n";

fn language(page: &Page) -> Value {
    page.call("language", json!({}))
}

fn choose(page: &Page, language: &str) {
    page.call("store_preferences", json!({ "preferences": { "language": language } }));
}

fn language_of_run(page: &Page, workspace: &Workspace) -> Value {
    let run = page.run_all()["summary"]["run"].take();
    let stored = workspace.read(&format!("reports/{}/run.json", run.as_str().unwrap()));
    serde_json::from_str::<Value>(&stored).unwrap()["run"]["locale"].take()
}

#[test]
#[cfg(target_os = "linux")]
fn until_there_is_a_choice_the_variable_outranks_the_system() {
    let on = |system: &str| {
        workspace().env("LANGUAGE", system).env("LC_ALL", "C").env("LC_MESSAGES", "C").env("LANG", "C")
    };
    assert_eq!(language(&Page::open(&on("es_MX"))), "es");
    assert_eq!(language(&Page::open(&on("ca_ES:es_ES:en"))), "es");
    assert_eq!(language(&Page::open(&on("et_EE"))), "en");
    assert_eq!(language(&Page::open(&on("es_MX").env("IDM_TEST_LOCALE", "en"))), "en");
    assert_eq!(language(&Page::of(on("en_GB").spawn(&["ui", "--no-open", "--locale", "es"]))), "es");
}

#[test]
fn a_choice_is_remembered_and_outranks_the_variable() {
    let workspace = workspace().env("IDM_TEST_LOCALE", "en");
    let page = Page::open(&workspace);
    choose(&page, "es");
    page.call("store_preferences", json!({ "preferences": { "theme": "dark", "language": null } }));
    assert_eq!(language(&Page::open(&workspace)), "es");
}

#[test]
fn preferences_from_before_there_was_a_language_still_open() {
    let workspace = workspace().env("IDM_TEST_LOCALE", "es");
    std::fs::create_dir(workspace.home().join(".idmtest")).unwrap();
    let old = r#"{ "theme": "dark", "layout": {} }"#;
    std::fs::write(workspace.home().join(".idmtest/preferences.json"), old).unwrap();
    let page = Page::open(&workspace);
    assert_eq!(
        page.call("preferences", json!({})),
        json!({ "theme": "dark", "language": null, "layout": {} })
    );
    assert_eq!(language(&page), "es");
}

#[test]
fn a_choice_that_cannot_be_stored_holds_until_the_app_closes() {
    let workspace = workspace();
    std::fs::write(workspace.home().join(".idmtest"), "not a folder").unwrap();
    let page = Page::open(&workspace);
    assert!(page.try_call("store_preferences", json!({ "preferences": { "language": "es" } })).is_err());
    assert_eq!(language(&page), "es");
}

#[test]
fn a_run_is_stored_in_the_language_of_its_profile_or_else_of_the_app() {
    let workspace = workspace().scenario("a.yaml", TRIVIAL);
    let page = Page::open(&workspace);
    assert_eq!(language_of_run(&page, &workspace), "en");
    choose(&page, "es");
    assert_eq!(language_of_run(&page, &workspace), "es");
    let workspace = workspace.settings("idm.test.report.locale: en");
    assert_eq!(language_of_run(&page, &workspace), "en");
}

#[test]
fn what_a_wait_sees_and_what_a_check_expects_reach_the_page_as_messages() {
    let verify = "{ dn: ou=users, expect: { ou: { contains: nobody } }, wait: { timeout: 3s, poll: 1s } }";
    let workspace = workspace()
        .settings("idm.test.demo-lab: true")
        .scenario("a.yaml", format!("name: Waits\nsteps:\n  - ldap.verify: {verify}\n"));
    let page = Page::open(&workspace);
    page.call("start_run", json!({ "order": { "selection": "all" } }));
    let event = |name: &str| page.hear_where(|news| news["event"]["event"] == name)["event"].take();
    assert_eq!(event("stepWaiting")["seen"]["args"]["problem"]["key"], "ldap-lacks");
    let check = event("stepFinished")["step"]["checks"][0].take();
    assert_eq!(check["expected"], "contains nobody");
    assert_eq!(check["expectedMessage"], json!({ "key": "check-contains", "args": { "values": "nobody" } }));
}

/// The lines of a file that decide what it does.
fn substance(text: &str) -> Vec<&str> {
    let is_wording = |line: &&str| ["#", "name:", "description:"].iter().any(|start| line.starts_with(start));
    text.lines().map(str::trim).filter(|line| !is_wording(line)).collect()
}

#[test]
fn new_files_are_worded_in_the_language_of_the_app_and_do_the_same_in_both() {
    let [english, spanish] = ["en", "es"].map(|language| {
        let workspace = workspace();
        let page = Page::open(&workspace);
        choose(&page, language);
        for template in ["blank", "joiner", "mover", "leaver"] {
            page.call(
                "new_scenario",
                json!({ "folder": "scenarios", "name": template, "template": template }),
            );
        }
        page.call("create_profile", json!({ "name": "dev", "copyOf": null }));
        workspace.idmtest(&["init", "--locale", language]).assert_code(0);
        workspace.idmtest(&["validate", "--strict"]).assert_code(0);
        workspace
    });
    let scenarios =
        ["blank", "joiner", "mover", "leaver", "example"].map(|name| format!("scenarios/{name}.yaml"));
    for file in
        scenarios.iter().map(String::as_str).chain(["config/application-dev.yml", "secrets.env.example"])
    {
        let (english, spanish) = (english.read(file), spanish.read(file));
        assert_eq!(substance(&english), substance(&spanish), "{file}");
        let comments = english.lines().filter(|line| line.trim().starts_with('#'));
        assert_eq!(comments.filter(|line| spanish.contains(line)).collect::<Vec<_>>(), [""; 0], "{file}");
    }
}
