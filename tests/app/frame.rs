//! The overview of a workspace, its profile, the preferences, and which tab is in control.

use idmtest_test_lab::Page;
use serde_json::{Value, json};

use crate::workspace;

const TRIVIAL: &str = "name: Trivial\nsteps:\n  - set: { a: 1 }\n";

fn complete_overview(page: &Page) -> Value {
    std::iter::repeat_with(|| page.call("overview", json!({})))
        .find(|found| found["complete"] == true)
        .unwrap()
}

fn entry<'a>(overview: &'a Value, path: &str) -> &'a Value {
    let found = overview["files"].as_array().unwrap().iter().find(|file| file["path"] == path);
    found.unwrap_or_else(|| panic!("{path} is not in {overview:#}"))
}

#[test]
fn the_overview_tells_what_each_file_is_and_opening_runs_nothing() {
    let workspace = workspace()
        .scenario("hr/good.yaml", TRIVIAL)
        .scenario("bad.yaml", "name: Bad\nsteps:\n  - ldap.verfy: {}\n")
        .scenario("tool.yaml", "name: Tool\nsteps:\n  - exec.run: { command: sync }\n")
        .secrets("IDM_TEST_PASSWORD=hunter2-hunter2\n")
        .file(".git/config", "")
        .folder("scenarios/empty");
    let page = Page::open(&workspace);
    let overview = complete_overview(&page);

    assert_eq!(entry(&overview, "scenarios/hr/good.yaml")["name"], "Trivial");
    assert_eq!(entry(&overview, "scenarios/hr/good.yaml")["valid"], true);
    assert_eq!(entry(&overview, "scenarios/hr/good.yaml")["runsCommands"], false);
    assert_eq!(entry(&overview, "scenarios/bad.yaml")["valid"], false);
    assert_eq!(entry(&overview, "scenarios/tool.yaml")["runsCommands"], true);
    assert_eq!(entry(&overview, "config/application-lab.yml")["kind"], "settings");
    assert_eq!(entry(&overview, "secrets.env")["kind"], "secrets");
    assert_eq!(overview["folders"], json!(["config", "scenarios", "scenarios/empty", "scenarios/hr"]));
    assert!(!page.transcript().contains("hunter2") && workspace.run_folders().is_empty());

    workspace.scenario("bad.yaml", TRIVIAL);
    assert_eq!(entry(&complete_overview(&page), "scenarios/bad.yaml")["valid"], true);
}

#[test]
fn the_only_profile_or_the_last_one_chosen_is_already_selected() {
    let workspace = workspace().scenario("a.yaml", TRIVIAL);
    assert_eq!(Page::open(&workspace).state()["profile"], "lab");

    let workspace = workspace.file("config/application-other.yml", "");
    let page = Page::open(&workspace);
    assert_eq!(page.state()["profile"], Value::Null);
    assert_eq!(page.refusal("start_run", json!({ "order": { "selection": "all" } })), "app-profile-needed");
    assert!(page.try_call("choose_profile", json!({ "name": "../lab" })).is_err());
    page.call("choose_profile", json!({ "name": "other" }));
    assert_eq!(Page::open(&workspace).state()["profile"], "other");
}

#[test]
fn the_profile_of_the_last_run_is_selected_where_none_was_chosen() {
    let workspace = workspace().scenario("a.yaml", TRIVIAL).file("config/application-other.yml", "");
    workspace.idmtest(&["run", "--profile", "other"]).assert_passed();
    assert_eq!(Page::open(&workspace).state()["profile"], "other");
}

#[test]
fn a_profile_that_vanishes_is_not_replaced_by_another_lab() {
    let workspace = workspace().file("config/application-production.yml", "");
    let page = Page::open(&workspace);
    page.call("choose_profile", json!({ "name": "lab" }));
    page.state_where(|state| state["profile"] == "lab");

    std::fs::remove_file(workspace.path().join("config/application-lab.yml")).unwrap();
    (0..2).for_each(|_| drop(complete_overview(&page)));
    assert_eq!(page.refusal("preview_run", json!({ "selection": "all" })), "app-profile-needed");
}

#[test]
fn preferences_outlast_the_program_and_a_damaged_file_gives_the_defaults() {
    let workspace = workspace();
    let chosen = json!({ "theme": "dark", "layout": { "columns": { "tree": 25.0 } } });
    Page::open(&workspace).call("store_preferences", json!({ "preferences": chosen }));
    let page = Page::open(&workspace);
    let stored = page.call("preferences", json!({}));
    assert_eq!((&stored["theme"], &stored["layout"]), (&chosen["theme"], &chosen["layout"]));

    std::fs::write(workspace.home().join(".idmtest/preferences.json"), "{ cut").unwrap();
    assert_eq!(page.call("preferences", json!({}))["theme"], "system");
}

#[test]
fn a_second_tab_only_reads_until_it_takes_over_or_the_first_closes() {
    let first = Page::open(&workspace());
    let second = first.second_tab();
    let choose = json!({ "name": "lab" });
    assert_eq!(second.call("overview", json!({}))["profiles"], json!(["lab"]));
    assert_eq!(second.refusal("choose_profile", choose.clone()), "app-not-in-control");

    second.call("take_over", json!({ "page": second.state()["page"] }));
    second.call("choose_profile", choose.clone());
    first.state_where(|state| state["inControl"] == false);
    assert_eq!(first.refusal("choose_profile", choose), "app-not-in-control");

    drop(second);
    first.state_where(|state| state["inControl"] == true);
}

#[test]
fn a_write_meant_for_another_workspace_changes_nothing() {
    let page = Page::open(&workspace());
    let request = json!({ "call": "choose_profile", "name": "lab" });
    let late = json!({ "page": page.state()["page"], "workspace": "/closed/since", "request": request });
    let (_, reply) = page
        .send(|client| client.post(format!("{}/api/call", page.origin)).bearer_auth(&page.token).json(&late));
    assert!(reply.contains("app-other-workspace"), "{reply}");
}
