//! Cleanup, and how a scenario's outcome follows from its parts.

use idmtest_engine::result::CleanupStatus::{self, Failed, Skipped, Succeeded};
use idmtest_engine::result::Status;
use serde_json::json;

use crate::toy::{Ran, codes, run};

fn statuses(ran: &Ran) -> Vec<CleanupStatus> {
    ran.result.cleanup.iter().map(|entry| entry.status).collect()
}

#[test]
fn nothing_is_undone_implicitly() {
    assert_eq!(run("steps: [toy.do: { value: 1 }]").calls.len(), 1);
}

#[test]
fn entries_run_once_from_the_top_after_any_outcome_and_despite_each_other() {
    for outcome in ["pass", "miss", "unreachable", "setup", "panic"] {
        let cleanup = "[toy.do: { value: 1, outcomes: unreachable }, toy.do: { value: 2, outcomes: panic }, toy.do: { value: '${a}' }]";
        let ran = run(&format!(
            "steps: [set: {{ a: 3 }}, toy.do: {{ value: 0, outcomes: {outcome} }}]\ncleanup: {cleanup}"
        ));
        assert_eq!(
            (json!(ran.values()), statuses(&ran)),
            (json!([0, 1, 2, 3]), vec![Failed, Failed, Succeeded]),
            "{outcome}"
        );
    }
}

#[test]
fn an_entry_that_reads_a_name_never_bound_is_skipped_even_behind_a_guard() {
    let cleanup = "[toy.do: { value: ['${a.b}'] }, toy.do: { value: 'js:{ false ? a : 1 }' }, toy.do: { value: 1, description: '${a} ${nowhere}' }]";
    let ran = run(&format!("steps: [toy.do: {{ value: 0, outcomes: miss, as: a }}]\ncleanup: {cleanup}"));
    assert_eq!(statuses(&ran), [Skipped, Skipped, Succeeded]);
    assert_eq!(ran.result.cleanup[2].description.as_deref(), Some("${a} ${nowhere}"));
    assert!(!ran.result.may_leave_data());
}

#[test]
fn a_failed_entry_fails_the_scenario_as_a_step_would() {
    for (entry, status) in [
        ("value: 1, outcomes: miss", Status::Finding),
        ("value: 1, outcomes: unreachable", Status::SetupProblem),
        ("value: '${a.b}'", Status::SetupProblem),
    ] {
        let ran = run(&format!("steps: [set: {{ a: {{}} }}]\ncleanup: [toy.do: {{ {entry} }}]"));
        assert_eq!(
            (ran.result.status, statuses(&ran), ran.result.may_leave_data()),
            (status, vec![Failed], true),
            "{entry}"
        );
    }
}

#[test]
fn a_failed_step_is_reported_ahead_of_failed_cleanup() {
    let ran =
        run("steps: [toy.do: { value: 1, outcomes: setup }]\ncleanup: [toy.do: { value: 2, outcomes: x }]");
    assert_eq!(ran.result.status, Status::SetupProblem);
    let summary = ran.result.failure_summary().unwrap().to_string();
    assert!(
        summary.starts_with("toy.yaml, step 1 (toy.do): 1; toy.yaml, cleanup entry 1 (toy.do): 2"),
        "{summary}"
    );
    assert_eq!(json!(ran.result.cleanup[0]).get("evidence"), None);
}

#[test]
fn cleanup_holds_only_plain_actions() {
    for (entry, code) in [
        ("toy.verify: { value: 1 }", "not-in-cleanup"),
        ("set: { a: 1 }", "not-in-cleanup"),
        ("toy.do: { value: 1, as: a }", "not-in-cleanup"),
        ("toy.do: { value: 1, wait: true }", "not-in-cleanup"),
        ("toy.do: { value: '${a}' }", "unbound-name"),
    ] {
        assert_eq!(codes(&format!("steps: [toy.do: {{ value: 1 }}]\ncleanup: [{entry}]")), [code], "{entry}");
    }
}
