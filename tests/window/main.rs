//! Drives the real window. WebKitWebDriver exists only on Linux.
#![cfg(test)]
#![cfg(target_os = "linux")]

mod driver;

use std::fs;
use std::path::PathBuf;

use driver::Window;
use idmtest_test_lab::wait_until;
use serde_json::Value;
use tempfile::TempDir;

const DEMO_LAB: &str = "idm:\n  test:\n    demo-lab: true\n";

/// Creates an entry, then waits for one that never comes.
const ENDLESS: &str = "name: Endless
steps:
  - ldap.create: { dn: 'cn=ana,ou=users', attributes: { givenName: Ana, sn: Ruiz } }
  - ldap.verify: { dn: 'cn=nobody,ou=users', exists: true, wait: { timeout: 10m } }
cleanup:
  - ldap.delete: { dn: 'cn=ana,ou=users' }
";

fn workspace(profile: &str, scenarios: &[(&str, &str)]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for part in ["config", "scenarios"] {
        fs::create_dir(folder.path().join(part)).unwrap();
    }
    fs::write(folder.path().join("config/application-lab.yml"), profile).unwrap();
    for (name, text) in scenarios {
        fs::write(folder.path().join("scenarios").join(name), text).unwrap();
    }
    folder
}

fn stored_results(workspace: &TempDir) -> Option<PathBuf> {
    let runs = fs::read_dir(workspace.path().join("reports")).ok()?;
    runs.map(|run| run.unwrap().path().join("results.json")).find(|path| path.is_file())
}

#[test]
fn the_demo_is_listed_and_passes() {
    let window = Window::open(None);
    window.click("Try the demo");
    window.expect("[role=option]", "A leaver is disabled in every system");
    let count = window.texts("[role=option]").len();
    assert!(count >= 12, "{count}");

    window.click("Run all");
    window.expect("footer", "Open report");
    assert_eq!(window.texts("footer"), [format!("All {count} scenarios passed {count} passed Open report")]);
    assert!(window.texts("[role=option]").iter().all(|row| row.ends_with(" passed")));
}

#[test]
fn the_broken_demo_opens_on_its_finding() {
    let window = Window::open(None);
    window.click("Try the demo with a fault");
    window.click("Run all");
    window.expect("footer", "Open report");
    window.expect("footer", "1 finding");
    assert_eq!(window.texts("h2"), ["A leaver is disabled in every system"]);
    window.expect(".step.failed", "The Expenses account is disabled");
    window.expect(".step.failed .checks .picked", "active false true differs");
    window.expect(".step.failed .evidence", "HTTP 200");
}

#[test]
fn opening_runs_nothing_and_shows_load_problems_as_text() {
    let misspelt = "name: Typo\nsteps:\n  - ldap.verfy: { dn: '<b>x</b>' }\n";
    let folder = workspace("", &[("a-typo.yaml", misspelt), ("endless.yaml", ENDLESS)]);
    let window = Window::open(Some(folder.path()));
    window.expect(".load-problem", "did you mean ldap.verify");
    window.expect(".load-problem pre", "<b>x</b>");

    // The profile names no directory.
    window.click("Run all");
    window.expect(".banners", "Nothing was run");
    window.expect(".banners", "endless.yaml");
    assert_eq!(stored_results(&folder), None);
}

#[test]
fn a_folder_that_is_no_workspace_is_named_on_the_start_page() {
    let folder = tempfile::tempdir().unwrap();
    Window::open(Some(folder.path())).expect("[role=alert]", "has no scenarios folder");
}

#[test]
fn stopping_and_quitting_both_run_cleanup() {
    for end in [
        |window: &Window| window.click("Stop"),
        |window: &Window| window.signal("INT"),
        |window: &Window| window.signal("TERM"),
    ] {
        let folder = workspace(DEMO_LAB, &[("endless.yaml", ENDLESS)]);
        let window = Window::open(Some(folder.path()));
        window.click("Run this scenario");
        window.expect(".waiting", "Waiting: attempt");
        end(&window);

        wait_until("the run is stored", || stored_results(&folder).is_some());
        let results: Value =
            serde_json::from_slice(&fs::read(stored_results(&folder).unwrap()).unwrap()).unwrap();
        assert_eq!(results[0]["status"], "STOPPED");
        assert_eq!(results[0]["cleanup"][0]["status"], "SUCCEEDED");
    }
}
