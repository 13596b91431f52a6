//! Starting, stopping and pausing the session's one run, against a real directory.

use idmtest_test_lab::{Page, Silent, Slapd, Workspace};
use serde_json::{Value, json};

use crate::workspace;

pub const TRIVIAL: &str = "name: Trivial\nsteps:\n  - set: { a: 1 }\n";
pub const ENTRY: &str = "cn=held,ou=users,dc=test,dc=com";
const RENAMES: &str = "ldap.update: { dn: 'cn=held,ou=users', attributes: { sn: second } }";
pub const WAITS: &str =
    "ldap.verify: { dn: 'cn=held,ou=users', expect: { sn: released }, wait: { timeout: 1h, poll: 50ms } }";
const FAILS: &str = "ldap.verify: { dn: 'cn=held,ou=users', expect: { sn: other } }";

/// Creates [`ENTRY`], takes the step, and cleans up.
pub fn scenario(second_step: &str) -> String {
    format!(
        "name: Holds\nsteps:\n  - ldap.create: {{ dn: 'cn=held,ou=users', attributes: {{ cn: held, sn: first }} }}\n  \
         - {second_step}\ncleanup:\n  - ldap.delete: {{ dn: 'cn=held,ou=users' }}\n"
    )
}

fn lab(slapd: &Slapd, second_step: &str) -> Workspace {
    workspace().settings(slapd.settings()).scenario("a.yaml", scenario(second_step))
}

pub fn start(page: &Page, order: Value) {
    page.call("start_run", json!({ "order": order }));
}

#[track_caller]
pub fn event(page: &Page, name: &str) -> Value {
    page.hear_where(|news| news["event"]["event"] == name)["event"].take()
}

#[track_caller]
fn becomes(page: &Page, activity: &str) {
    page.state_where(|state| state["activity"] == activity);
}

#[track_caller]
fn steps_left_at_pause(page: &Page) -> Value {
    let pause = event(page, "paused");
    becomes(page, "paused");
    pause["stepsLeft"].clone()
}

#[track_caller]
fn status(page: &Page) -> Value {
    event(page, "scenarioFinished")["result"]["status"].take()
}

fn has_surname(slapd: &Slapd, surname: &str) -> bool {
    !slapd.search("ou=users,dc=test,dc=com", &format!("(&(cn=held)(sn={surname}))")).is_empty()
}

#[test]
fn a_run_of_the_chosen_scenarios_is_told_and_stored() {
    let workspace = workspace().scenario("a.yaml", TRIVIAL).scenario("hr/b.yaml", TRIVIAL);
    let page = Page::open(&workspace);
    let preview = page.call("preview_run", json!({ "selection": "all" }));
    assert_eq!(json!([preview["scenarios"], preview["commands"], preview["writes"]]), json!([2, [], []]));
    assert!(workspace.run_folders().is_empty());

    start(&page, json!({ "selection": { "glob": "hr/**" } }));
    assert_eq!(event(&page, "runStarted")["scenarios"], json!(["hr/b.yaml"]));
    let summary = page.hear("runEnded")["summary"].take();
    assert_eq!((&summary["totals"]["passed"], &summary["dataMayRemain"]), (&json!(1), &json!(false)));
    assert!(workspace.run_folders()[0].ends_with(summary["run"].as_str().unwrap()));
    becomes(&page, "idle");
}

#[test]
fn a_refused_run_leaves_no_folder_and_the_session_idle() {
    let workspace = workspace().scenario("a.yaml", TRIVIAL).scenario("ldap.yaml", scenario(FAILS));
    let page = Page::open(&workspace);
    let nothing = json!({ "order": { "selection": { "ids": ["gone.yaml"] } } });
    assert_eq!(page.refusal("start_run", nothing), "no-scenario-matches");
    assert_eq!(page.run_all()["problem"]["help"]["key"], "used-by");
    for (order, key) in [
        (json!({ "upToStep": 0 }), "pause-needs-one-scenario"),
        (json!({ "selection": { "glob": "a" }, "upToStep": 1 }), "pause-no-such-step"),
        (json!({ "selection": { "glob": "a" }, "upToStep": u64::MAX }), "pause-no-such-step"),
    ] {
        start(&page, order);
        assert_eq!(page.hear("runEnded")["problem"]["message"]["key"], key);
    }
    becomes(&page, "idle");
    assert!(workspace.run_folders().is_empty());
}

#[test]
fn no_run_starts_until_a_profile_is_chosen() {
    let page = Page::open(&workspace().scenario("a.yaml", TRIVIAL).file("config/application-uat.yml", ""));
    assert_eq!(page.refusal("start_run", json!({ "order": {} })), "app-profile-needed");
    assert_eq!(page.refusal("set_watching", json!({ "on": true })), "app-profile-needed");
}

#[test]
fn one_run_goes_at_a_time_a_late_page_hears_it_and_a_stop_cleans_up() {
    let slapd = Slapd::start();
    let page = Page::open(&lab(&slapd, WAITS).scenario("b.yaml", TRIVIAL));
    start(&page, json!({}));
    event(&page, "stepWaiting");
    assert_eq!(page.refusal("start_run", json!({ "order": {} })), "app-run-under-way");

    let late = page.second_tab();
    assert_eq!(late.state()["activity"], "running");
    assert_eq!(event(&late, "runStarted")["scenarios"], json!(["a.yaml", "b.yaml"]));
    assert_eq!(event(&late, "stepFinished")["step"]["type"], "ldap.create");
    assert_eq!(late.refusal("stop_run", json!({})), "app-not-in-control");
    assert!(slapd.entry(ENTRY).is_some());

    page.call("stop_run", json!({}));
    let totals = late.hear("runEnded")["summary"]["totals"].take();
    assert_eq!([&totals["passed"], &totals["stopped"], &totals["notRun"]], [0, 1, 1]);
    assert!(slapd.entry(ENTRY).is_none());
    assert_eq!(status(&page.second_tab()), "STOPPED");
}

#[test]
fn a_second_stop_abandons_cleanup_and_switches_watch_off() {
    let (slapd, silent) = (Slapd::start(), Silent::start());
    let slow = "cleanup:\n  - http.request: { target: slow, method: GET, path: / }\n";
    let port = silent.port();
    let workspace = lab(&slapd, WAITS)
        .settings(format!("idm.test.rest.slow: {{ base-url: 'http://127.0.0.1:{port}', read-timeout: 1h }}"))
        .scenario("a.yaml", scenario(WAITS).replace("cleanup:\n", slow));
    let page = Page::open(&workspace);
    page.call("set_watching", json!({ "on": true }));
    start(&page, json!({}));
    event(&page, "stepWaiting");
    page.call("stop_run", json!({}));
    event(&page, "cleanupStarted");
    page.state_where(|state| state["activity"] == "stopping" && state["watching"] == true);

    page.call("stop_run", json!({}));
    assert_eq!(event(&page, "scenarioFinished")["result"]["skippedCleanup"][1]["type"], "ldap.delete");
    assert_eq!(page.hear("runEnded")["summary"]["dataMayRemain"], true);
    page.state_where(|state| state["activity"] == "idle" && state["watching"] == false);
    assert!(slapd.entry(ENTRY).is_some());
}

#[test]
fn after_the_chosen_step_resuming_takes_the_rest() {
    let slapd = Slapd::start();
    let page = Page::open(&lab(&slapd, RENAMES));
    page.call("resume_run", json!({}));
    start(&page, json!({ "upToStep": 0, "pauseBeforeCleanup": true }));
    assert_eq!(steps_left_at_pause(&page), 1);
    assert_eq!(steps_left_at_pause(&page.second_tab()), 1);
    assert!(has_surname(&slapd, "first"));

    page.call("resume_run", json!({}));
    assert_eq!(steps_left_at_pause(&page), 0);
    assert!(has_surname(&slapd, "second"));
    page.call("resume_run", json!({}));
    assert_eq!(status(&page), "PASSED");
    assert!(slapd.entry(ENTRY).is_none());
}

#[test]
fn after_the_chosen_step_stopping_cleans_up_and_is_no_pass() {
    let slapd = Slapd::start();
    let page = Page::open(&lab(&slapd, RENAMES));
    start(&page, json!({ "upToStep": 0 }));
    steps_left_at_pause(&page);
    page.call("stop_run", json!({}));
    assert_eq!(status(&page), "STOPPED");
    assert!(slapd.entry(ENTRY).is_none() && !slapd.log().contains(" MOD dn=\"cn=held"));
}

#[test]
fn each_scenario_pauses_before_its_cleanup_failed_or_not() {
    let slapd = Slapd::start();
    let page = Page::open(&lab(&slapd, FAILS).scenario("b.yaml", scenario(RENAMES)));
    start(&page, json!({ "pauseBeforeCleanup": true }));
    for outcome in ["FINDING", "PASSED"] {
        assert_eq!(steps_left_at_pause(&page), 0);
        assert!(slapd.entry(ENTRY).is_some());
        page.call("resume_run", json!({}));
        assert_eq!(status(&page), outcome);
    }
    assert!(slapd.entry(ENTRY).is_none());
}

#[cfg(unix)]
#[test]
fn ending_the_app_during_a_pause_cleans_up_and_starts_no_rerun() {
    let slapd = Slapd::start();
    let workspace = lab(&slapd, RENAMES);
    let mut page = Page::open(&workspace);
    page.call("set_watching", json!({ "on": true }));
    start(&page, json!({ "upToStep": 0 }));
    steps_left_at_pause(&page);
    crate::watching::save_and_hear(&page, &workspace, "scenarios/b.yaml", TRIVIAL);

    let server = page.server.take().unwrap();
    server.signal("TERM");
    server.finish().assert_code(0).assert_status("a.yaml", "STOPPED");
    assert!(slapd.entry(ENTRY).is_none() && workspace.run_folders().len() == 1);
}

#[test]
fn a_protected_profile_writes_only_what_was_previewed_and_agreed_to() {
    let slapd = Slapd::start();
    let page = Page::open(&lab(&slapd, RENAMES).settings("idm.test.protection: confirm"));
    assert_eq!(page.call("protection", json!({})), "confirm");
    start(&page, json!({}));
    assert_eq!(page.hear("runEnded")["problem"]["message"]["key"], "protection-unconfirmed");
    assert!(!slapd.log().contains("cn=held"));

    let preview = page.call("preview_run", json!({ "selection": "all" }));
    assert_eq!(preview["writes"][0]["writes"].as_array().unwrap().len(), 3);
    start(&page, json!({ "agreedSeed": preview["seed"], "jobs": 4 }));
    assert_eq!(page.hear("runEnded")["summary"]["totals"]["passed"], 1);
}

#[test]
fn what_a_killed_run_left_is_listed_and_cleaned() {
    let slapd = Slapd::start();
    let workspace = lab(&slapd, WAITS);
    let killed = workspace.spawn(&["run", "--profile", "lab", "--verbose"]);
    killed.wait_for_output("attempt 1");
    drop(killed);

    let page = Page::open(&workspace);
    let left = page.call("leftovers", json!({}));
    assert_eq!(left[0]["writes"][0]["params"]["dn"], "cn=held,ou=users");
    let cleaning = page.call("clean_leftovers", json!({ "runs": [left[0]["run"]] }));
    assert_eq!(cleaning, json!({ "isDone": true, "problems": [] }));
    assert_eq!((slapd.entry(ENTRY), page.call("leftovers", json!({}))), (None, json!([])));
}
