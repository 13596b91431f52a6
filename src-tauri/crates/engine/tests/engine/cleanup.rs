//! Cleanup, and how a scenario's outcome follows from its parts.

use idmtest_engine::result::CleanupStatus::{self, Failed, Skipped, Succeeded};
use idmtest_engine::result::Status;
use serde_json::json;

use crate::toy::{Bench, Ran, codes, run};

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
fn cleanup_may_name_values_wait_and_check() {
    let cleanup = "[set: { a: 1, b: '${a}' }, toy.do: { value: '${b}', as: c }, \
                   toy.verify: { value: '${c}', outcomes: [x, pass], wait: 1s }, toy.verify: { value: 2, outcomes: x }]";
    let ran = run(&format!("steps: [toy.do: {{ value: 0 }}]\ncleanup: {cleanup}"));
    assert_eq!(
        (statuses(&ran), ran.result.status),
        (vec![Succeeded, Succeeded, Succeeded, Failed], Status::Finding)
    );
    assert!(ran.result.cleanup[3].evidence.is_some() && !ran.result.cleanup[3].checks[0].matched);
    assert_eq!(
        codes("steps: [toy.do: { value: '${a}' }]\ncleanup: [set: { a: 1 }]"),
        ["name-read-too-early"]
    );
}

#[test]
fn only_a_second_stop_ends_a_wait_in_cleanup() {
    let source = "name: T\nsteps: [toy.verify: { value: 0, outcomes: x, wait: 1h }]\n\
                  cleanup: [toy.verify: { value: 1, outcomes: [x, x, pass], wait: { poll: 10s } }, toy.do: { value: 2 }]";
    let once = Bench { stops: vec![1], ..Bench::default() }.run(source);
    assert_eq!(statuses(&once), [Succeeded, Succeeded]);
    let twice = Bench { stops: vec![1, 5], ..Bench::default() }.run(source);
    assert_eq!((twice.result.cleanup.len(), twice.result.skipped_cleanup.len()), (0, 2));
}

#[test]
fn a_loop_in_cleanup_goes_on_despite_failures_and_may_be_empty() {
    let cleanup = "[forEach: { in: [1, 2], as: n, steps: [toy.do: { value: '${n}', outcomes: setup }, \
                   toy.do: { value: '${never}' }, toy.do: { value: after }] }, \
                   forEach: { in: 'js:{ [] }', as: n, steps: [toy.do: { value: 9 }] }]";
    let ran = run(&format!("steps: [toy.do: {{ value: 0, outcomes: x, as: never }}]\ncleanup: {cleanup}"));
    assert_eq!(
        (json!(ran.values()), statuses(&ran)),
        (json!([0, 1, "after", 2, "after"]), vec![Failed, Skipped])
    );
}

#[test]
fn a_loop_in_cleanup_undoes_the_items_that_were_made() {
    let ran = run("steps: [toy.do: { value: made, as: a }, toy.do: { value: 0, outcomes: x, as: b }]\n\
                   cleanup: [forEach: { in: ['${b}', '${a}'], as: n, steps: [toy.do: { value: 'undo ${n}' }] }]");
    assert_eq!(json!(ran.values()), json!(["made", 0, "undo made"]));
}

#[test]
fn a_check_in_cleanup_does_not_make_up_for_those_left_out() {
    let cleanup = "cleanup: [toy.verify: { value: 2 }]";
    let left_out = run(&format!("steps: [toy.verify: {{ value: 1, if: false }}]\n{cleanup}"));
    assert_eq!(left_out.result.status, Status::NotApplicable);
    assert_eq!(run(&format!("steps: [toy.do: {{ value: 1 }}]\n{cleanup}")).result.status, Status::Passed);
}
