//! Leaving no trace in a lab, and running scenarios side by side.

#![cfg(test)]

mod gate;
mod jobs;
mod journal;
mod killing;
mod limits;
mod outages;
mod protection;
mod shards;

use idmtest_test_lab::{Run, Running, Slapd, Workspace, wait_until};

const RUN: [&str; 3] = ["run", "--profile", "lab"];
/// Holds a scenario until someone makes `cn=go`.
const WAITS: &str = "ldap.verify: { dn: 'cn=go,ou=roles', exists: true, wait: { timeout: 1h, poll: 30ms } }";

fn workspace() -> Workspace {
    Workspace::new(env!("CARGO_BIN_EXE_idmtest"))
}

fn lab() -> (Slapd, Workspace) {
    let slapd = Slapd::start();
    let workspace = workspace().settings(slapd.settings());
    (slapd, workspace)
}

fn creates(name: &str) -> String {
    format!("ldap.create: {{ dn: 'cn={name},ou=users', attributes: {{ sn: Test }}, as: entry }}")
}

const DELETES: &str = "ldap.delete: { dn: '${entry}' }";

fn scenario(steps: &[&str], cleanup: &[&str]) -> String {
    let list = |items: &[&str]| items.iter().map(|item| format!("\n  - {item}")).collect::<String>();
    format!("name: A scenario\nsteps:{}\ncleanup:{}\n", list(steps), list(cleanup))
}

fn add(slapd: &Slapd, dn: &str) {
    slapd.modify(&format!("dn: {dn},dc=test,dc=com\nobjectClass: inetOrgPerson\nsn: Real\n"));
}

/// The names under `ou=users`, sorted.
fn users(slapd: &Slapd) -> Vec<String> {
    let found = slapd.search("ou=users,dc=test,dc=com", "(objectClass=inetOrgPerson)");
    let mut names: Vec<_> = found.iter().map(|entry| entry["cn"][0].clone()).collect();
    names.sort();
    names
}

fn run_with(workspace: &Workspace, more: &[&str]) -> Run {
    workspace.idmtest(&[&RUN[..], more].concat())
}

fn cleanup(workspace: &Workspace, more: &[&str]) -> Run {
    workspace.idmtest(&[&["cleanup", "--profile", "lab"][..], more].concat())
}

/// A run that has reached a wait.
fn waiting(workspace: &Workspace) -> Running {
    let running = workspace.spawn(&[&RUN[..], &["--verbose"]].concat());
    running.wait_for_output("attempt 1");
    running
}

fn kill(running: Running) {
    running.signal("KILL");
    running.finish();
}

/// The text of every journal.
fn journals(workspace: &Workspace) -> String {
    let files = std::fs::read_dir(workspace.path().join("reports")).into_iter().flatten().flatten();
    let journals = files.filter(|file| file.file_name().to_string_lossy().starts_with(".cleanup-"));
    journals.filter_map(|file| std::fs::read_to_string(file.path()).ok()).collect()
}

fn wait_for_users(slapd: &Slapd, count: usize) {
    wait_until("the entries are made", || users(slapd).len() == count);
}
