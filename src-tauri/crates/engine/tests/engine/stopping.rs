//! The first stop runs cleanup; the second abandons it.

use idmtest_engine::result::{FailureKind, Status};
use serde_json::json;

use crate::toy::{Bench, Ran};

fn stopped(stops: &[u64], steps: &str, cleanup: &str) -> Ran {
    Bench { stops: stops.into(), ..Bench::default() }
        .run(&format!("name: x\nsteps: [{steps}]\ncleanup: [{cleanup}]"))
}

#[test]
fn a_stop_ends_a_wait_or_a_slow_check_at_once_and_runs_cleanup() {
    for check in ["outcomes: miss, wait: { poll: 1h }", "takes: 60"] {
        let ran = stopped(&[3], &format!("toy.verify: {{ value: 1, {check} }}"), "toy.do: { value: 2 }");
        assert_eq!(
            (ran.result.status, ran.result.stopped, ran.times),
            (Status::Stopped, true, vec![0, 3000])
        );
        let step = &ran.result.steps[0];
        assert_eq!(
            (step.message_key.as_deref(), step.failure_kind),
            (Some("engine.run.stopped"), Some(FailureKind::Setup))
        );
    }
}

#[test]
fn an_action_under_way_finishes_so_that_cleanup_can_undo_it() {
    let ran = stopped(
        &[3],
        "toy.do: { value: made, takes: 5, as: a }, toy.do: { value: never }",
        "toy.do: { value: 'undo ${a}' }",
    );
    assert_eq!((ran.result.status, json!(ran.values())), (Status::Stopped, json!(["made", "undo made"])));
}

#[test]
fn a_second_stop_abandons_cleanup_and_lists_what_is_left() {
    let ran = stopped(
        &[1, 2],
        "set: { a: x }, toy.verify: { value: 1, takes: 9 }",
        "toy.do: { value: 2, takes: 9 }, toy.do: { value: '${a}' }",
    );
    let left: Vec<_> =
        ran.result.skipped_cleanup.iter().map(|entry| &entry.resolved_params["value"]).collect();
    assert_eq!((json!(left), json!(ran.values())), (json!([2, "x"]), json!([1, 2])));
    assert!(ran.result.status == Status::Stopped && ran.result.may_leave_data());
}

#[test]
fn a_failed_step_outranks_a_later_stop() {
    let ran = stopped(&[1, 2], "toy.verify: { value: 1, outcomes: miss }", "toy.do: { value: 2, takes: 9 }");
    assert_eq!((ran.result.status, ran.result.stopped), (Status::Finding, true));
}
