//! Pausing after a chosen step, and before cleanup.

use idmtest_engine::event::Event;
use idmtest_engine::result::Status;
use idmtest_engine::run::Pauses;
use serde_json::json;

use crate::toy::{Bench, Ran};

const THREE_STEPS: &str = "toy.do: { value: 1, takes: 2 }, toy.do: { value: 2 }, toy.do: { value: 3 }";
const FAILS_FIRST: &str = "toy.verify: { value: 1, outcomes: miss }, toy.do: { value: 2 }";

fn paused(pauses: Pauses, resumes: &[u64], stops: &[u64], steps: &str) -> Ran {
    Bench { pauses, resumes: resumes.into(), stops: stops.into(), ..Bench::default() }
        .run(&format!("name: x\nsteps: [{steps}]\ncleanup: [toy.do: {{ value: undo }}]"))
}

fn steps_left_at_each_pause(ran: &Ran) -> Vec<usize> {
    let left = |event: &Event| match event {
        Event::Paused { steps_left, .. } => Some(*steps_left),
        _ => None,
    };
    ran.events.iter().filter_map(left).collect()
}

#[test]
fn resuming_goes_on_with_the_steps_and_the_pause_counts_in_no_duration() {
    let ran = paused(Pauses::new(Some(1), true), &[60, 100], &[], THREE_STEPS);
    assert_eq!((steps_left_at_each_pause(&ran), &ran.times), (vec![1, 0], &vec![0, 2000, 60_000, 100_000]));
    assert_eq!(
        (ran.result.status, ran.result.duration_millis, ran.result.paused_millis),
        (Status::Passed, 2000, 98_000)
    );
}

#[test]
fn a_resume_before_the_pause_does_not_end_it() {
    let ran = paused(Pauses::new(Some(0), false), &[1, 9], &[], THREE_STEPS);
    assert_eq!(ran.times, [0, 9000, 9000, 9000]);
}

#[test]
fn the_last_step_is_paused_after_only_once() {
    let ran = paused(Pauses::new(Some(2), true), &[5, 6], &[], THREE_STEPS);
    assert_eq!((steps_left_at_each_pause(&ran), ran.times.last()), (vec![0], Some(&5000)));
}

#[test]
fn a_stop_with_steps_left_runs_only_the_cleanup_and_is_no_pass() {
    let ran = paused(Pauses::new(Some(0), true), &[], &[9], THREE_STEPS);
    assert_eq!((ran.result.status, json!(ran.values())), (Status::Stopped, json!([1, "undo"])));
    assert_eq!(steps_left_at_each_pause(&ran), [2]);
}

#[test]
fn a_stop_with_no_steps_left_keeps_the_outcome() {
    for (pauses, steps, status) in [
        (Pauses::new(None, true), THREE_STEPS, Status::Passed),
        (Pauses::new(None, true), FAILS_FIRST, Status::Finding),
        (Pauses::new(Some(1), false), FAILS_FIRST, Status::Finding),
    ] {
        let ran = paused(pauses, &[], &[9], steps);
        assert_eq!((ran.result.status, ran.result.stopped), (status, false));
        assert_eq!((steps_left_at_each_pause(&ran), ran.times.last()), (vec![0], Some(&9000)));
    }
}

#[test]
fn a_failure_after_the_chosen_step_does_not_pause_again() {
    let ran = paused(Pauses::new(Some(0), false), &[5, 6], &[], &format!("set: {{ a: 1 }}, {FAILS_FIRST}"));
    assert_eq!((ran.result.status, steps_left_at_each_pause(&ran)), (Status::Finding, vec![2]));
}
