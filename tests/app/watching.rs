//! News of outside edits, and Watch. Which scenarios a save affects is tested through `run --watch`.
//!
//! That a change runs nothing is shown by the next run, which would have included it.

use std::collections::BTreeSet;
use std::fs;
use std::time::{Duration, Instant};

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use idmtest_test_lab::{Page, Slapd, Workspace, wait_until};
use serde_json::{Value, json};

use crate::running::{ENTRY, TRIVIAL, WAITS, event, scenario, start};
use crate::workspace;

/// By rename, so that however slow the machine is, no half of a file is seen.
fn save(workspace: &Workspace, name: &str, text: &str) {
    let scratch = workspace.path().join(".saving");
    fs::write(&scratch, text).unwrap();
    fs::rename(scratch, workspace.path().join(name)).unwrap();
}

#[track_caller]
pub fn save_and_hear(page: &Page, workspace: &Workspace, name: &str, text: &str) {
    save(workspace, name, text);
    changes_until(page, name);
}

#[track_caller]
fn changes_until(page: &Page, last: &str) -> Vec<String> {
    let mut paths = BTreeSet::new();
    while !paths.contains(last) {
        paths.extend(
            serde_json::from_value::<Vec<String>>(page.hear("filesChanged")["paths"].take()).unwrap(),
        );
    }
    paths.into_iter().collect()
}

fn edited(mark: &str) -> String {
    format!("{TRIVIAL}# {mark}\n")
}

fn two_scenarios() -> Workspace {
    workspace().scenario("a.yaml", edited("a")).scenario("b.yaml", edited("b"))
}

fn watching(workspace: &Workspace) -> Page {
    let page = Page::open(workspace);
    page.call("set_watching", json!({ "on": true }));
    page.state_where(|state| state["watching"] == true);
    page
}

#[track_caller]
fn next_run(page: &Page) -> Value {
    let scenarios = event(page, "runStarted")["scenarios"].take();
    page.hear("runEnded");
    scenarios
}

#[test]
fn an_editors_save_is_news_of_that_file_and_not_of_its_scratch_files() {
    let workspace = two_scenarios();
    let page = Page::open(&workspace);
    let path = |name: &str| workspace.path().join("scenarios").join(name);
    for scratch in [".a.yaml.swp", "#a.yaml#", "a.yaml___jb_tmp___", "~$notes.xlsx"] {
        fs::write(path(scratch), edited("new")).unwrap();
    }
    fs::rename(path("a.yaml"), path("a.yaml~")).unwrap();
    fs::rename(path("a.yaml___jb_tmp___"), path("a.yaml")).unwrap();
    save(&workspace, "secrets.env", "A=1");
    assert_eq!(changes_until(&page, "secrets.env"), ["scenarios/a.yaml", "secrets.env"]);

    fs::remove_file(path("b.yaml")).unwrap();
    changes_until(&page, "scenarios/b.yaml");
    assert!(workspace.run_folders().is_empty() && page.state()["watching"] == false);
}

#[test]
fn a_folder_that_is_moved_in_is_news_and_is_followed_from_then_on() {
    let workspace = two_scenarios().file("../hr/deep/c.yaml", TRIVIAL);
    let page = Page::open(&workspace);
    fs::rename(workspace.path().join("../hr"), workspace.path().join("scenarios/hr")).unwrap();
    let moved = ["scenarios/hr", "scenarios/hr/deep", "scenarios/hr/deep/c.yaml"];
    assert_eq!(changes_until(&page, moved[2]), moved);
    save(&workspace, moved[2], &edited("c"));
    assert_eq!(changes_until(&page, moved[2]), [moved[2]]);
}

#[test]
fn a_run_from_the_command_line_is_the_one_path_reports() {
    let workspace = two_scenarios();
    let page = Page::open(&workspace);
    workspace.run().assert_passed();
    save(&workspace, "secrets.env", "A=1");
    assert_eq!(changes_until(&page, "secrets.env"), ["reports", "secrets.env"]);
}

#[test]
fn watch_reruns_only_what_is_saved_while_it_is_on() {
    let workspace = two_scenarios();
    let page = watching(&workspace);
    save(&workspace, "scenarios/b.yaml", &edited("first"));
    assert_eq!(next_run(&page), json!(["b.yaml"]));

    page.call("set_watching", json!({ "on": false }));
    save_and_hear(&page, &workspace, "scenarios/b.yaml", &edited("second"));
    page.call("set_watching", json!({ "on": true }));
    save(&workspace, "scenarios/a.yaml", "name: Does not load\nsteps: 7\n");
    assert_eq!(page.hear("runEnded")["summary"]["totals"]["setupProblems"], 1);
    save(&workspace, "scenarios/a.yaml", &edited("mended"));
    assert_eq!(next_run(&page), json!(["a.yaml"]));
    assert_eq!(workspace.run_folders().len(), 3);
}

#[test]
fn a_scenario_that_the_app_makes_runs_at_its_first_save_and_no_sooner() {
    let workspace = two_scenarios();
    let page = watching(&workspace);
    let copy = page.call("duplicate_scenario", json!({ "path": "scenarios/a.yaml", "name": "copy.yaml" }));
    page.call("rename_path", json!({ "path": "scenarios/a.yaml", "name": "renamed.yaml" }));
    save(&workspace, "scenarios/empty.yaml", "");
    save(&workspace, "scenarios/b.yaml", &edited("next"));
    assert_eq!(next_run(&page), json!(["b.yaml"]));

    for (path, id) in [(copy, "copy.yaml"), (json!("scenarios/empty.yaml"), "empty.yaml")] {
        let version = page.call("read_file", json!({ "path": path }))["version"].take();
        page.call("save_file", json!({ "path": path, "text": edited(id), "version": version }));
        assert_eq!(next_run(&page), json!([id]));
    }
}

#[test]
fn after_another_workspace_is_opened_only_its_files_are_news() {
    let (first, second) = (two_scenarios(), two_scenarios());
    let page = watching(&first);
    page.call("open_path", json!({ "path": second.path() }));
    page.state_where(|state| state["watching"] == false);
    save(&first, "scenarios/a.yaml", &edited("first"));
    save(&second, "scenarios/b.yaml", &edited("second"));
    assert_eq!(changes_until(&page, "scenarios/b.yaml"), ["scenarios/b.yaml"]);
    assert!(first.run_folders().is_empty() && second.run_folders().is_empty());
}

#[test]
fn another_profile_switches_watch_off() {
    let workspace = two_scenarios();
    let page = watching(&workspace);
    save_and_hear(&page, &workspace, "config/application-uat.yml", "");
    page.call("choose_profile", json!({ "name": "uat" }));
    page.state_where(|state| state["watching"] == false);
    save_and_hear(&page, &workspace, "scenarios/a.yaml", &edited("uat"));
    start(&page, json!({ "selection": { "glob": "b" } }));
    assert_eq!(next_run(&page), json!(["b.yaml"]));
}

#[test]
fn saves_during_a_run_wait_for_its_cleanup_and_make_one_rerun() {
    let slapd = Slapd::start();
    let workspace = two_scenarios().settings(slapd.settings()).scenario("waits.yaml", scenario(WAITS));
    let page = watching(&workspace);
    start(&page, json!({ "selection": { "glob": "waits" } }));
    event(&page, "stepWaiting");
    save_and_hear(&page, &workspace, "scenarios/a.yaml", &edited("during"));
    save_and_hear(&page, &workspace, "scenarios/b.yaml", &edited("during"));
    assert_eq!(workspace.run_folders().len(), 1);

    slapd.modify(&format!("dn: {ENTRY}\nchangetype: modify\nreplace: sn\nsn: released\n"));
    assert_eq!(page.hear("runEnded")["summary"]["totals"]["passed"], 1);
    assert!(slapd.entry(ENTRY).is_none());
    assert_eq!(next_run(&page), json!(["a.yaml", "b.yaml"]));
}

#[test]
fn watch_leaves_a_save_alone_once_the_user_sets_about_running_it() {
    let workspace = two_scenarios();
    let page = watching(&workspace);
    // The pause stands for the moment between the save and the preview.
    start(&page, json!({ "selection": { "glob": "b" }, "upToStep": 0 }));
    event(&page, "paused");
    save_and_hear(&page, &workspace, "scenarios/a.yaml", &edited("mine"));
    save_and_hear(&page, &workspace, "scenarios/b.yaml", &edited("yours"));
    page.call("preview_run", json!({ "selection": { "glob": "a" } }));
    page.call("resume_run", json!({}));
    assert_eq!(next_run(&page), json!(["b.yaml"]));
}

#[test]
fn broken_settings_are_a_problem_and_hold_the_rerun_until_they_are_mended() {
    let workspace = two_scenarios();
    let page = watching(&workspace);
    save(&workspace, "secrets.env", "Heron-7391");
    page.hear("problem");
    save_and_hear(&page, &workspace, "scenarios/a.yaml", &edited("held"));
    save(&workspace, "secrets.env", "A=1");
    assert_eq!(next_run(&page), json!(["a.yaml"]));
    assert!(!page.transcript().contains("Heron-7391"));
}

#[test]
fn mending_the_settings_does_not_repeat_a_run_that_the_user_asked_for() {
    let workspace = two_scenarios().scenario("ldap.yaml", scenario(WAITS));
    let page = watching(&workspace);
    assert!(page.run_all()["summary"].is_null());
    save_and_hear(&page, &workspace, "secrets.env", "A=1");
    save(&workspace, "scenarios/a.yaml", &edited("next"));
    assert_eq!(next_run(&page), json!(["a.yaml"]));
}

#[test]
fn a_save_in_the_app_leaves_the_page_time_to_ask_for_a_run_of_its_own() {
    let workspace = two_scenarios();
    let (page, path) = (watching(&workspace), "scenarios/a.yaml");
    let version = page.call("read_file", json!({ "path": path }))["version"].take();
    let before = Instant::now();
    page.call("save_file", json!({ "path": path, "text": edited("mine"), "version": version }));
    event(&page, "runStarted");
    assert!(before.elapsed() >= Duration::from_millis(750));
}

#[test]
fn a_stop_is_not_followed_by_a_run_of_what_was_saved_before_it() {
    let workspace = two_scenarios();
    let page = watching(&workspace);
    start(&page, json!({ "selection": { "glob": "a" }, "upToStep": 0 }));
    event(&page, "paused");
    save_and_hear(&page, &workspace, "scenarios/a.yaml", &edited("while paused"));
    page.call("stop_run", json!({}));
    page.hear("runEnded");
    save(&workspace, "scenarios/b.yaml", &edited("next"));
    assert_eq!(next_run(&page), json!(["b.yaml"]));
}

#[test]
fn files_that_are_added_while_watch_looks_at_other_changes_do_not_run() {
    let workspace = two_scenarios();
    let page = watching(&workspace);
    // The watcher reports in the middle of a burst that lasts over two seconds.
    let began = Instant::now();
    for number in (0..).take_while(|_| began.elapsed() < Duration::from_secs(5)) {
        let content = BASE64_STANDARD.encode(edited(&number.to_string()));
        page.call(
            "add_file",
            json!({ "folder": "scenarios", "name": format!("{number}.yaml"), "base64": content }),
        );
    }
    save(&workspace, "scenarios/b.yaml", &edited("next"));
    assert_eq!(next_run(&page), json!(["b.yaml"]));
}

#[test]
fn watch_does_not_repeat_a_refused_login() {
    let slapd = Slapd::start();
    let reads =
        |mark: &str| format!("name: {mark}\nsteps:\n  - ldap.verify: {{ dn: ou=users, exists: true }}\n");
    let workspace = two_scenarios()
        .settings(slapd.settings().replace(Slapd::PASSWORD, "${VAULT}"))
        .secrets("VAULT=expired");
    let page = watching(&workspace);
    save(&workspace, "scenarios/a.yaml", &reads("First"));
    assert_eq!(page.hear("runEnded")["summary"]["totals"]["setupProblems"], 1);
    for (file, text) in [("scenarios/a.yaml", reads("Second")), ("secrets.env", "VAULT=expired\n#".into())] {
        save(&workspace, file, &text);
        assert_eq!(page.hear("problem")["problem"]["message"]["key"], "watch-login-refused");
    }
    assert_eq!(slapd.bind_attempts(), 1);

    save(&workspace, "secrets.env", &format!("VAULT={}", Slapd::PASSWORD));
    assert_eq!(page.hear("runEnded")["summary"]["totals"]["passed"], 1);
}

#[test]
fn watch_does_not_repeat_a_login_that_a_proxy_refused() {
    let proxy = idmtest_test_lab::WebServer::proxy("BasicAuth tester Right-5526");
    let asks = |mark: &str| {
        format!("name: {mark}\nsteps:\n  - rest.request: {{ target: a, method: GET, path: / }}\n")
    };
    let workspace = two_scenarios().settings(format!(
        "idm.test.rest.a: {{ base-url: 'http://127.0.0.1:9', proxy: '{}', proxy-username: tester, proxy-password: Wrong-5527 }}",
        proxy.url()
    ));
    let page = watching(&workspace);
    save(&workspace, "scenarios/a.yaml", &asks("First"));
    assert_eq!(page.hear("runEnded")["summary"]["totals"]["setupProblems"], 1);
    save(&workspace, "scenarios/a.yaml", &asks("Second"));
    assert_eq!(page.hear("problem")["problem"]["message"]["key"], "watch-login-refused");
    assert_eq!(proxy.logged("): GET"), 1);
}

#[test]
fn closing_the_last_tab_switches_watch_off() {
    let workspace = two_scenarios();
    let mut page = watching(&workspace);
    let server = page.server.take();
    let (origin, token) = (page.origin.clone(), page.token.clone());
    let request = json!({ "page": page.state()["page"], "request": { "call": "resume_run" } });
    drop(page);
    // Only for its client: a tab of the same server would keep Watch on.
    let bystander = Page::open(&two_scenarios());
    wait_until("the server knows that the tab has gone", || {
        let post = |client: &reqwest::Client| {
            client.post(format!("{origin}/api/call")).bearer_auth(&token).json(&request)
        };
        bystander.send(post).1.contains("app-not-in-control")
    });
    assert_eq!(Page::of(server.unwrap()).state()["watching"], false);
}
