//! However the window ends, edits are settled and the lab is left clean.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;

use idmtest_test_lab::{Slapd, Window, Workspace, wait_until};
use serde_json::Value;

use crate::{APP, TITLE, open, workspace};

const ENTRY: &str = "cn=ana,ou=users,dc=test,dc=com";
const CLEANING: &str = "Cleaning up before closing";

/// It waits for what never comes, and its cleanup waits for the test.
const ENDLESS: &str = "name: Endless
steps:
  - ldap.create: { dn: 'cn=ana,ou=users', attributes: { sn: Ruiz } }
  - ldap.verify: { dn: 'cn=nobody,ou=users', exists: true, wait: 10m }
cleanup:
  - http.request: { target: gate, method: GET, path: / }
  - ldap.delete: { dn: 'cn=ana,ou=users' }
";

struct MidRun {
    window: Window,
    workspace: Workspace,
    slapd: Slapd,
    gate: TcpListener,
}

impl MidRun {
    fn start() -> Self {
        let slapd = Slapd::start();
        let gate = TcpListener::bind("127.0.0.1:0").unwrap();
        gate.set_nonblocking(true).unwrap();
        let address = gate.local_addr().unwrap();
        let workspace = Workspace::new(APP)
            .settings(slapd.settings())
            .settings(format!("idm.test.rest.gate: {{ base-url: 'http://{address}', read-timeout: 10m }}"))
            .scenario("endless.yaml", ENDLESS);
        let window = open(&workspace);
        window.click("button", "Run all");
        window.until("the entry is made", || slapd.entry(ENTRY).is_some());
        Self { window, workspace, slapd, gate }
    }

    fn assert_ends_after_cleanup(&self) {
        assert!(!self.window.has_ended());
        let mut request = None;
        wait_until("cleanup reaches the gate", || {
            request = self.gate.accept().ok();
            request.is_some()
        });
        let (mut request, _) = request.unwrap();
        BufReader::new(&request).lines().find(|line| line.as_ref().unwrap().is_empty());
        request.write_all(b"HTTP/1.1 204 No Content\r\n\r\n").unwrap();
        wait_until("the app ends", || self.window.has_ended());
        assert_eq!(self.slapd.entry(ENTRY), None);
        let results = std::fs::read(self.workspace.run_folders()[0].join("results.json")).unwrap();
        assert_eq!(serde_json::from_slice::<Value>(&results).unwrap()[0]["status"], "STOPPED");
    }
}

#[test]
fn closing_during_a_run_finishes_cleanup_first() {
    let run = MidRun::start();
    run.window.close();
    run.window.expect(CLEANING);
    run.window.screenshot("closing");
    // Impatience abandons nothing.
    run.window.close();
    run.assert_ends_after_cleanup();
}

#[test]
fn a_signal_finishes_cleanup_first() {
    let run = MidRun::start();
    run.window.signal("TERM");
    run.window.expect(CLEANING);
    run.assert_ends_after_cleanup();
}

#[test]
fn skipping_cleanup_warns_before_the_window_closes() {
    let MidRun { window, slapd, .. } = &MidRun::start();
    window.close();
    window.click("button", "Skip cleanup");
    window.expect("Test data may remain in the lab");
    assert!(slapd.entry(ENTRY).is_some());
    window.click_to_end("Close anyway");
}

#[test]
fn a_hung_page_does_not_keep_the_window_open() {
    let run = MidRun::start();
    // It hangs at its answer to the closing, and no sooner, or this script might never return.
    run.window.script(
        "const send = window.fetch;
         window.fetch = (url, call) => { while (String(call.body).includes('heed_close')); return send(url, call); }",
    );
    run.window.close();
    run.window.desktop.focus("idmtest is not responding");
    run.window.desktop.xdotool(&["key", "Return"]);
    run.window.desktop.focus(CLEANING);
    run.assert_ends_after_cleanup();
}

#[test]
fn closing_asks_about_unsaved_edits() {
    let workspace = workspace().scenario("endless.yaml", ENDLESS);
    let window = open(&workspace);
    window.edit("endless.yaml");
    window.type_text("# mine");
    window.press("Enter");
    window.desktop.focus(&format!("• {TITLE}"));
    window.close();
    window.click("button", "Cancel");
    assert_eq!(workspace.read("scenarios/endless.yaml"), ENDLESS);

    window.close();
    window.expect_in("button", "Cancel", "");
    window.click_to_end("Save");
    assert_eq!(workspace.read("scenarios/endless.yaml"), format!("# mine\n{ENDLESS}"));
}

#[test]
fn a_signal_asks_nothing_and_the_edits_come_back() {
    let workspace = workspace().scenario("endless.yaml", ENDLESS);
    let window = open(&workspace);
    window.edit("endless.yaml");
    window.type_text("# mine");
    window.expect_in("textbox", "endless.yaml", "# mine");
    window.signal("TERM");
    wait_until("the app ends", || window.has_ended());
    assert_eq!(workspace.read("scenarios/endless.yaml"), ENDLESS);

    Window::of_app(&workspace, APP, &["."]).expect_in("textbox", "endless.yaml", "# mine");
}
