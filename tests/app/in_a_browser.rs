//! Browser mode with its real page, in WebKitGTK's own browser.

use idmtest_test_lab::{Slapd, Window, wait_until};

use crate::workspace;

const SCENARIO: &str = "name: The container is gone
steps:
  - ldap.verify: { dn: ou=users, expect: { ou: '<b>people</b>' } }
";

#[test]
fn a_scenario_is_edited_and_run_in_a_browser() {
    let slapd = Slapd::start();
    let workspace = workspace().settings(slapd.settings()).scenario("container.yaml", SCENARIO);
    let server = workspace.spawn(&["ui", "--no-open"]);
    wait_until("the address is printed", || server.output().ends_with('\n'));
    let output = server.output();
    let browser = Window::of_browser(
        &workspace,
        output.split_whitespace().find(|word| word.starts_with("http://")).unwrap(),
    );

    browser.edit("container.yaml");
    // The editor's own styles need the nonce.
    assert_eq!(
        browser.script("return getComputedStyle(document.querySelector('.cm-scroller')).display"),
        "flex"
    );
    browser.type_text("# mine");
    browser.press("Enter");
    browser.expect("Save 1 unsaved");
    let may_leave = "return dispatchEvent(new Event('beforeunload', { cancelable: true }))";
    assert_eq!(browser.script(may_leave), false);

    browser.press("Control+Enter");
    browser.expect("1 finding");
    browser.expect_in("table", "", "ou <b>people</b> users");
    browser.screenshot("browser");
    assert_eq!(workspace.read("scenarios/container.yaml"), format!("# mine\n{SCENARIO}"));
    assert_eq!(browser.script(may_leave), true);

    server.interrupt();
    browser.expect("idmtest has ended");
}
