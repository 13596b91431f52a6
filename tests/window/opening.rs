//! The ways in which a workspace is opened.

use std::process::Stdio;

use idmtest_test_lab::{Keyring, Slapd, Window, Workspace};

use crate::{APP, TITLE, open, workspace};

const ADDS: &str = "name: Adds an entry
steps:
  - ldap.create: { dn: 'cn=ana,ou=users', attributes: { sn: Ruiz } }
";

#[test]
fn opening_a_workspaces_file_runs_nothing() {
    let slapd = Slapd::start();
    let workspace =
        Workspace::new(APP).settings(slapd.settings()).scenario("adds.yaml", ADDS).file("Año 1.IDMTEST", "");
    let window = Window::of_app(&workspace, APP, &["scenarios/../Año 1.IDMTEST"]);
    window.desktop.focus(TITLE);
    window.click("treeitem", "adds.yaml");
    window.expect("ldap.create");
    window.quit();
    assert_eq!((slapd.bind_attempts(), workspace.run_folders().len()), (0, 0));
}

#[test]
fn a_folder_that_is_no_workspace_is_named_on_the_start_page() {
    let window = Window::of_app(&Workspace::empty(APP), APP, &["."]);
    window.expect("has no scenarios folder");
    window.expect_in("button", "New workspace…", "");
}

#[test]
fn an_unknown_option_gets_the_usage_and_no_window() {
    Workspace::empty(APP)
        .idmtest(&["--profile"])
        .assert_code(2)
        .assert_says("Usage: idmtest-app [WORKSPACE]");
}

#[test]
fn a_second_launch_goes_to_the_first() {
    // The two find each other on its bus.
    let keyring = Keyring::start();
    let workspace = workspace().keyring(&keyring).file("clients/other/scenarios/adds.yaml", ADDS);
    let workspace = workspace.file("clients/other/other.idmtest", "");
    let window = open(&workspace);
    window.desktop.xdotool(&["getactivewindow", "windowminimize", "--sync"]);

    let mut second = window.desktop.command(APP);
    second.current_dir(workspace.path().join("clients")).arg("other/other.idmtest").stderr(Stdio::null());
    assert!(second.status().unwrap().success());
    window.until("it comes to the front", || {
        window.desktop.active_title().as_deref() == Some("other – idmtest")
    });
    window.expect("adds.yaml");
}

#[test]
fn the_desktops_own_dialog_chooses_a_folder() {
    let workspace = workspace();
    std::fs::create_dir(workspace.home().join("scenarios")).unwrap();
    let window = open(&workspace);
    window.desktop.xdotool(&["key", "ctrl+o"]);
    window.desktop.focus("Open a workspace");
    // A typed path would race the dialog's completion.
    window.until("the home folder is opened", || {
        window.desktop.xdotool(&["key", "--delay", "500", "alt+Home", "alt+o"]);
        window.desktop.active_title().as_deref() == Some("home – idmtest")
    });
}

#[test]
fn the_demo_runs_and_opens_on_its_finding() {
    let window = Window::of_app(&Workspace::empty(APP), APP, &[]);
    window.click("button", "Try the demo");
    window.click("button", "Run all");
    window.expect("This run starts a command on this computer");
    window.click("button", "Run");
    window.expect("24 passed");
    window.expect("2 findings");
    window.expect("ou=admins is still present");
    window.screenshot("demo");
}
