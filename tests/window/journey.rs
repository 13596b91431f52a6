//! A consultant's first hour, with no terminal: from an empty start page to a watched scenario.

use std::fs;
use std::path::Path;

use idmtest_test_lab::{Keyring, Slapd, Window, Workspace};

use crate::APP;

const ENTRY: &str =
    "dn: cn=ana,ou=users,dc=test,dc=com\nobjectClass: inetOrgPerson\ncn: ana\nsn: Ruiz\ntitle: Analyst\n";

/// With a slip, and expecting what the directory does not hold.
const MOVER: &str = "name: A mover gets the new title
steps:
  - ldap.verify:
      dn: cn=ana,ou=users
      expct: { title: Lead }";

#[test]
fn from_a_new_workspace_to_a_watched_scenario() {
    let (slapd, keyring) = (Slapd::start(), Keyring::start());
    slapd.modify(ENTRY);
    let parent = Workspace::empty(APP).keyring(&keyring);
    let folder = parent.path().join("Client");
    let window = Window::of_app(&parent, APP, &[]);

    create_workspace(&window, &parent.path());
    assert!(folder.join("Client.idmtest").is_file());

    connect(&window, &slapd);
    assert_eq!(keyring.count(), 1);

    let mover = folder.join("scenarios/mover.yaml");
    fs::write(&mover, MOVER).unwrap();
    fix_slip(&window);
    let fixed = MOVER.replace("expct", "expect");
    window.until("the fix is saved", || fs::read_to_string(&mover).unwrap() == fixed);

    // The example adds an entry, so it passes only with the password from the keychain.
    window.click("button", "Run all");
    window.expect("1 passed");
    window.expect("1 finding");
    window.expect_in("table", "", "title Lead Analyst");
    window.screenshot("journey-finding");

    window.click("button", "Watch");
    window.expect("Watching:");
    // As many editors save.
    let temporary = folder.join("scenarios/.mover.tmp");
    fs::write(&temporary, fixed.replace("Lead", "Analyst")).unwrap();
    fs::rename(temporary, &mover).unwrap();
    window.expect_in("textbox", "mover.yaml", "title: Analyst");
    window.expect_in("treeitem", "mover.yaml, passed", "");
    window.screenshot("journey-watched");
    window.quit();

    let mut runs: Vec<_> =
        fs::read_dir(folder.join("reports")).unwrap().map(|run| run.unwrap().path()).collect();
    runs.retain(|run| run.is_dir());
    let ran_example = |run: &&std::path::PathBuf| {
        fs::read_to_string(run.join("results.json")).unwrap().contains("example.yaml")
    };
    assert_eq!((runs.len(), runs.iter().filter(ran_example).count()), (2, 1));
    assert_in_no_file(&folder, Slapd::PASSWORD);
    assert_in_no_file(&parent.home(), Slapd::PASSWORD);
}

fn create_workspace(window: &Window, parent: &Path) {
    window.expect("Try the demo");
    window.screenshot("journey-start");
    window.click("button", "New workspace…");
    window.fill("Name", "Client");
    window.fill("Parent folder", parent.to_str().unwrap());
    window.screenshot("journey-new");
    window.click("button", "Create");
    window.desktop.focus("Client – idmtest");
    window.expect("Connect your lab");
}

fn connect(window: &Window, slapd: &Slapd) {
    window.click("button", "Lab");
    window.click("button", "Add connection");
    window.expect("New connection");
    window.fill("Address", &slapd.url());
    window.fill("Base DN", Slapd::BASE_DN);
    window.fill("User DN", Slapd::ADMIN_DN);
    window.fill("Password", "a wrong one");
    window.click("button", "Test connection");
    window.expect("The test failed");
    window.screenshot("journey-refused");

    window.fill("Password", Slapd::PASSWORD);
    window.click("button", "Test connection");
    window.expect("It works");
    window.click("button", "Save");
    window.expect("Stored in this computer's keychain");
    let typed = window.script("return [...document.querySelectorAll('input')].map((input) => input.value)");
    assert!(!typed.to_string().contains(Slapd::PASSWORD));
    window.screenshot("journey-lab");
}

fn fix_slip(window: &Window) {
    window.click("button", "Scenarios");
    window.edit("mover.yaml");
    window.expect_in("region", "Problems", "expct");
    let underline = "return getComputedStyle(document.querySelector('.cm-lintRange')).textDecorationLine";
    assert_eq!(window.script(underline), "underline");
    window.screenshot("journey-problem");
    window.press("Control+End");
    for _ in 0.."ct: { title: Lead }".len() {
        window.press("Left");
    }
    window.type_text("e");
    window.expect_in("region", "Problems", "No problems");
    window.desktop.xdotool(&["key", "ctrl+s"]);
}

fn assert_in_no_file(path: &Path, secret: &str) {
    if path.is_dir() {
        fs::read_dir(path).unwrap().for_each(|entry| assert_in_no_file(&entry.unwrap().path(), secret));
    } else if path.is_file() {
        assert!(!String::from_utf8_lossy(&fs::read(path).unwrap()).contains(secret), "{}", path.display());
    }
}
