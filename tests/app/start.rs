//! The start page: recent workspaces, making one, the demo, and leaving one during a run.

use std::fs;
use std::path::Path;

use idmtest_test_lab::{Page, Slapd, Workspace};
use serde_json::{Value, json};

use crate::workspace;

fn recent_names(page: &Page) -> Vec<String> {
    let recent = page.call("recent_workspaces", json!({}));
    recent.as_array().unwrap().iter().map(|one| one["name"].as_str().unwrap().to_owned()).collect()
}

fn order(name: &str, parent: &str) -> Value {
    json!({ "name": name, "parent": parent, "example": true, "git": false })
}

fn open(page: &Page, path: &Value) {
    let folder = page.call("find_workspace", json!({ "path": path }));
    page.call("open_path", json!({ "path": path }));
    page.state_where(|state| state["workspace"]["path"] == folder);
}

fn at_the_start_page() -> (Workspace, Page) {
    let folder = Workspace::empty(env!("CARGO_BIN_EXE_idmtest"));
    let page = Page::open(&folder);
    (folder, page)
}

#[test]
fn a_new_workspace_opens_from_its_idmtest_file() {
    let (folder, page) = at_the_start_page();
    page.call("create_workspace", order(" Acme Bank ", "\"~\""));
    let made = folder.home().join("Acme Bank");
    assert!(made.join("scenarios/example.yaml").is_file() && !made.join(".git").exists());
    open(&page, &json!(made.join("Acme Bank.idmtest")));
    assert_eq!(
        (&page.state()["workspace"]["name"], &page.state()["profile"]),
        (&json!("Acme Bank"), &json!("lab"))
    );
}

#[test]
fn a_new_workspace_can_lack_the_example_and_be_a_repository() {
    let (folder, page) = at_the_start_page();
    let defaults = page.call("creation_defaults", json!({}));
    assert_eq!(defaults, json!({ "parent": folder.home(), "hasGit": true }));
    page.call(
        "create_workspace",
        json!({ "name": "a", "parent": defaults["parent"], "example": false, "git": true }),
    );
    assert_eq!(fs::read_dir(folder.home().join("a/scenarios")).unwrap().count(), 0);
    assert!(folder.home().join("a/.git").is_dir());
}

#[test]
fn git_is_not_offered_where_it_is_not_installed() {
    let folder = workspace();
    let page = Page::open(&folder.clone().env("PATH", folder.home()));
    assert_eq!(page.call("creation_defaults", json!({}))["hasGit"], false);
}

#[test]
fn a_new_workspace_is_refused_where_it_cannot_go() {
    let (folder, page) = at_the_start_page();
    let folder = folder.file("taken/notes.txt", "mine");
    let here = folder.path().display().to_string();
    for (name, parent, key) in [
        ("taken", here.as_str(), "start-folder-occupied"),
        ("a/b", here.as_str(), "tree-name-forbidden"),
        ("..", here.as_str(), "tree-name-hidden"),
        ("new", "~/nowhere", "no-such-folder"),
        ("new", "taken", "no-such-folder"),
    ] {
        assert_eq!(page.refusal("create_workspace", order(name, parent)), key, "{name} in {parent}");
    }
    assert_eq!(fs::read_dir(folder.path().join("taken")).unwrap().count(), 1);
}

#[test]
fn the_twenty_latest_workspaces_are_kept_newest_first() {
    let (folder, page) = at_the_start_page();
    let visit = |number: u32| {
        let path = folder.path().join(format!("client-{number}"));
        fs::create_dir_all(path.join("scenarios")).unwrap();
        open(&page, &json!(path));
    };
    (1..=21).chain([5]).for_each(visit);
    let names = recent_names(&page);
    assert_eq!((names.len(), &*names[0], &*names[1], &*names[19]), (20, "client-5", "client-21", "client-2"));
}

#[test]
fn a_vanished_workspace_stays_listed_until_it_is_removed() {
    let (folder, page) = at_the_start_page();
    let path = json!({ "path": page.call("create_workspace", order("gone", "~")) });
    assert_eq!(page.call("last_run_in", path.clone()), Value::Null);
    fs::remove_dir_all(folder.home().join("gone")).unwrap();
    assert_eq!(page.refusal("last_run_in", path.clone()), "no-such-folder");
    assert_eq!(recent_names(&page), ["gone"]);
    page.call("forget_workspace", path);
    assert!(recent_names(&page).is_empty());
}

#[test]
fn the_java_tools_list_is_read_and_a_damaged_one_is_set_aside() {
    let (folder, page) = at_the_start_page();
    let file = folder.home().join(".idmtest/recent.json");
    fs::create_dir_all(file.parent().unwrap()).unwrap();
    fs::write(&file, format!("\u{feff}{}", json!([folder.home().join("old"), 7, "relative"]))).unwrap();
    assert_eq!(recent_names(&page), ["old"]);

    fs::write(&file, "[\"half").unwrap();
    page.call("create_workspace", order("new", "~"));
    assert_eq!(recent_names(&page), ["new"]);
    assert_eq!(fs::read_to_string(file.with_extension("json.damaged")).unwrap(), "[\"half");
}

#[test]
fn a_folder_without_scenarios_leaves_the_open_workspace_open() {
    let folder = workspace();
    let page = Page::open(&folder);
    let problem = page.try_call("open_path", json!({ "path": folder.home() })).unwrap_err();
    assert_eq!(problem["message"]["key"], "not-a-workspace");
    assert_eq!(problem["help"]["key"], "start-choose-another");
    assert_eq!(page.call("overview", json!({}))["profiles"], json!(["lab"]));
}

#[test]
fn the_demo_opens_ready_runs_nothing_and_has_one_finding() {
    let (_folder, page) = at_the_start_page();
    let demo = page.call("prepare_demo", json!({}));
    open(&page, &demo);
    let root = Path::new(demo.as_str().unwrap());
    assert!(root.join("demo.idmtest").is_file() && !root.join("reports").exists());
    assert_eq!((&page.state()["profile"], &page.state()["activity"]), (&json!("demo"), &json!("idle")));

    let selection = json!({ "ids": ["leaver/disabled-everywhere.yaml", "operations/drivers-running.yaml"] });
    page.call("start_run", json!({ "order": { "selection": selection } }));
    page.hear("runEnded");
    let last = page.call("last_run_in", json!({ "path": demo }));
    assert_eq!(last["profile"], "demo");
    assert_eq!((&last["totals"]["passed"], &last["totals"]["findings"]), (&json!(1), &json!(1)));

    let edited = root.join("scenarios/leaver/rehire.yaml");
    fs::write(&edited, "mine").unwrap();
    assert_eq!(page.call("prepare_demo", json!({})), demo);
    assert_eq!(fs::read_to_string(edited).unwrap(), "mine");
}

#[test]
fn the_folder_browser_names_folders_and_marks_workspaces() {
    let (folder, page) = at_the_start_page();
    let folder = folder.folder("b/scenarios").folder("C").folder("a").folder(".hidden").file("file.txt", "");
    let view = page.call("view_folder", json!({ "path": folder.path() }));
    let inside = view["inside"].as_array().unwrap().iter();
    let seen: Vec<_> =
        inside.map(|one| (one["name"].as_str().unwrap(), one["isWorkspace"] == true)).collect();
    assert_eq!(seen, [("a", false), ("b", true), ("C", false)]);
    assert_eq!(page.call("view_folder", json!({ "path": null }))["folder"]["name"], "home");
    assert_eq!(
        page.refusal("view_folder", json!({ "path": folder.path().join("file.txt") })),
        "no-such-folder"
    );
}

#[test]
fn a_workspace_is_left_only_after_its_runs_cleanup() {
    let slapd = Slapd::start();
    let folder = workspace().settings(slapd.settings()).scenario(
        "slow.yaml",
        "name: Slow
steps:
  - ldap.create: { dn: 'cn=slow,ou=users', attributes: { sn: Slow }, as: entry }
  - ldap.verify: { dn: 'cn=never,ou=users', exists: true, wait: 10m }
cleanup:
  - ldap.delete: { dn: '${entry}' }
",
    );
    let people = || slapd.search("ou=users,dc=test,dc=com", "(cn=slow)").len();
    let page = Page::open(&folder);
    page.call("start_run", json!({ "order": { "selection": "all" } }));
    idmtest_test_lab::wait_until("the entry is made", || people() == 1);

    assert_eq!(page.refusal("close_workspace", json!({})), "app-run-under-way");
    assert_eq!(page.call("finish_run", json!({})), true);
    assert_eq!(people(), 0);
    page.call("close_workspace", json!({}));
    page.state_where(|state| state["workspace"].is_null());
}
