//! Ctrl-C, other signals and crashes, against a real directory.

use idmtest_test_lab::{Running, Silent, Slapd, Workspace};

use crate::{TRIVIAL, workspace};

const ENTRY: &str = "cn=waiting,ou=users,dc=test,dc=com";
const WAITS: &str = "name: Waits
steps:
  - ldap.create: { dn: 'cn=waiting,ou=users', attributes: { cn: waiting, sn: x }, as: entry }
  - ldap.verify: { dn: '${entry}', expect: { sn: never }, wait: 1h }
cleanup:
  - ldap.delete: { dn: 'js:{ entry }' }
";

fn lab(slapd: &Slapd) -> Workspace {
    workspace()
        .settings(slapd.settings())
        .scenario("a.yaml", TRIVIAL)
        .scenario("b.yaml", WAITS)
        .scenario("c.yaml", TRIVIAL)
}

fn waiting(workspace: &Workspace) -> Running {
    let running = workspace.spawn(&["run", "--profile", "lab", "--verbose"]);
    running.wait_for_output("attempt 1");
    running
}

#[test]
fn a_stop_runs_cleanup_keeps_the_results_and_is_no_success() {
    let slapd = Slapd::start();
    for signal in ["INT", "TERM", "HUP"] {
        let running = waiting(&lab(&slapd));
        assert!(slapd.entry(ENTRY).is_some());
        running.signal(signal);
        let run = running.finish();
        run.assert_code(1)
            .assert_status("b.yaml", "STOPPED")
            .assert_says("2 scenarios: 1 passed, 0 failed, 1 stopped; 1 not run");
        assert!(slapd.entry(ENTRY).is_none() && run.file("report.html").contains("Waits"));
        assert!(run.file("report.html").contains("Not run: c.yaml."));
    }
}

#[test]
fn a_second_stop_abandons_cleanup_and_says_what_is_left() {
    let (slapd, silent) = (Slapd::start(), Silent::start());
    let settings =
        format!("idm.test.rest.slow: {{ base-url: 'http://127.0.0.1:{}', read-timeout: 1h }}", silent.port());
    let scenario =
        WAITS.replace("cleanup:\n", "cleanup:\n  - http.request: { target: slow, method: GET, path: / }\n");
    let running = waiting(&lab(&slapd).settings(settings).scenario("b.yaml", scenario));
    running.interrupt();
    running.wait_for_output("Ctrl-C again");
    running.interrupt();
    let run = running.finish();
    run.assert_code(1).assert_says("not cleaned up: cleanup entry 2 (ldap.delete) {dn=cn=waiting,ou=users}");
    assert_eq!(run.scenario("b.yaml")["skippedCleanup"].as_array().unwrap().len(), 2);
}

#[test]
fn the_next_run_rebuilds_the_results_of_a_killed_one_but_leaves_a_live_one_alone() {
    let slapd = Slapd::start();
    let workspace = lab(&slapd);
    let next = || workspace.idmtest(&["run", "--profile", "lab", "--scenario", "c"]);
    let running = waiting(&workspace);
    let folder = workspace.run_folders().remove(0);
    assert!(!next().stderr.contains("did not finish") && !folder.join("results.json").exists());

    running.signal("KILL");
    running.finish();
    next().assert_passed().assert_says("did not finish");
    let results: serde_json::Value =
        serde_json::from_slice(&std::fs::read(folder.join("results.json")).unwrap()).unwrap();
    assert_eq!(
        [&results[0]["status"], &results[1]["status"], &results[1]["steps"][0]["type"]],
        ["PASSED", "STOPPED", "ldap.create"]
    );
    assert!(folder.join("report.html").exists() && !next().stderr.contains("did not finish"));
}
