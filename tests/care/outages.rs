//! A server that restarts, hangs or goes away in the middle of a wait.

use std::io::{BufRead, BufReader, Write};

use crate::gate::Gate;
use crate::*;

#[test]
fn a_wait_outlasts_a_restart() {
    let (mut slapd, workspace) = lab();
    let running = waiting(&workspace.scenario("a.yaml", scenario(&[&creates("ana"), WAITS], &[DELETES])));
    slapd.restart();
    add(&slapd, "cn=go,ou=roles");
    running.finish().assert_passed();
    assert_eq!(users(&slapd).len(), 0);
}

#[test]
fn a_wait_outlasts_a_hang_and_a_dropped_connection() {
    let (slapd, workspace) = lab();
    let gate = Gate::to(slapd.port());
    let workspace = workspace.settings(gate.directory_settings("2s"));
    let running = waiting(&workspace.scenario("a.yaml", scenario(&[&creates("ana"), WAITS], &[DELETES])));
    gate.mute_from("cn=go");
    running.wait_for_output("read-timeout");
    gate.close();
    running.wait_for_output("idm.test.ldap.url");
    gate.open();
    add(&slapd, "cn=go,ou=roles");
    running.finish().assert_passed();
    assert_eq!(users(&slapd).len(), 0);
}

#[test]
fn cleanup_that_cannot_reach_the_lab_stays_owed_until_it_can() {
    let (slapd, workspace) = lab();
    let gate = Gate::to(slapd.port());
    let workspace = workspace
        .settings(gate.directory_settings("30s"))
        .scenario("a.yaml", scenario(&[&creates("ana"), WAITS], &[DELETES]));
    let running = waiting(&workspace);
    gate.close();
    running.interrupt();
    running.finish().assert_code(1).assert_says("idmtest cleanup --profile lab");
    cleanup(&workspace, &["--yes"]).assert_code(1).assert_says("Some cleanup is left");
    gate.open();
    cleanup(&workspace, &["--yes"]).assert_code(0);
    assert_eq!(users(&slapd).len(), 0);
}

#[test]
fn a_lab_that_was_never_reached_is_owed_nothing() {
    let (slapd, workspace) = lab();
    let gate = Gate::to(slapd.port());
    gate.close();
    let text = scenario(&[&creates("ana")], &["ldap.delete: { dn: 'cn=ana,ou=users' }"]);
    let workspace = workspace.settings(gate.directory_settings("30s")).scenario("a.yaml", text);
    workspace.run().assert_status("a.yaml", "SETUP_PROBLEM");
    assert_eq!(journals(&workspace), "");
}

#[test]
fn cleanup_that_a_service_turns_away_stays_owed() {
    let listener = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let settings = format!("idm.test.rest.api.base-url: http://{}", listener.local_addr().unwrap());
    std::thread::spawn(move || {
        for (status, mut client) in [201, 503, 401, 204].into_iter().zip(listener.incoming().flatten()) {
            BufReader::new(&client).lines().find(|line| line.as_ref().unwrap().is_empty());
            write!(client, "HTTP/1.1 {status} X\r\nConnection: close\r\nContent-Length: 0\r\n\r\n").unwrap();
        }
    });
    let request =
        |method: &str| format!("rest.request: {{ target: api, method: {method}, path: /accounts/42 }}");
    let workspace = workspace()
        .settings(settings)
        .scenario("a.yaml", scenario(&[&request("PUT")], &[&request("DELETE")]));
    workspace.run().assert_says("probably not done").assert_says("idmtest cleanup --profile lab");
    cleanup(&workspace, &["--yes"]).assert_code(1).assert_says("401");
    cleanup(&workspace, &["--yes"]).assert_code(0).assert_says("204");
}
