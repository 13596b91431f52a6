//! `hold`, `wait.since` and `expectError`.

use idmtest_engine::result::Status;

use crate::toy::{codes, run};

fn check(keys: &str) -> String {
    format!("steps: [toy.verify: {{ value: 1, {keys} }}]")
}

#[test]
fn a_hold_looks_until_its_end_and_fails_at_the_first_miss() {
    let ran = run(&check("hold: 30s"));
    assert_eq!((ran.result.status, ran.times.len(), ran.times.last()), (Status::Passed, 31, Some(&30_000)));
    for (outcomes, status, looks) in [
        ("[x]", Status::Finding, 1),
        ("[pass, pass, x, pass]", Status::Finding, 3),
        ("[pass, unreachable, pass]", Status::SetupProblem, 2),
    ] {
        let ran = run(&check(&format!("hold: 30s, outcomes: {outcomes}")));
        assert_eq!((ran.result.status, ran.times.len()), (status, looks), "{outcomes}");
    }
}

#[test]
fn after_a_wait_it_starts_at_the_first_pass_and_is_not_waited_out() {
    let ran = run(&check("hold: 3s, wait: { poll: 5s }, outcomes: [x, pass]"));
    assert_eq!((ran.times.last(), ran.result.steps[0].arrival_millis()), (Some(&8000), Some(5000)));
    assert_eq!(
        run(&check("hold: 3s, wait: 1h, outcomes: [x, pass, x, pass]")).result.status,
        Status::Finding
    );
}

#[test]
fn since_counts_from_an_earlier_step() {
    let after = |takes: u32, outcome: &str| {
        run(&format!(
            "steps: [toy.do: {{ value: 0, as: hired }}, toy.verify: {{ value: 1, takes: {takes} }}, \
             toy.verify: {{ value: 2, outcomes: {outcome}, wait: {{ timeout: 10s, since: hired }} }}]"
        ))
    };
    assert_eq!(after(4, "x").times.last(), Some(&10_000));
    assert_eq!(
        (after(4, "pass").result.problems.len(), &*after(11, "pass").result.problems[0].message.key),
        (0, "wait-looked-late")
    );
}

#[test]
fn only_the_systems_own_refusal_meets_an_expected_error() {
    for (expected, outcome, status) in [
        ("code: 68", "rejected", Status::Passed),
        ("code: 68, contains: EXISTS", "rejected", Status::Passed),
        ("code: 32", "rejected", Status::Finding),
        ("code: 68, contains: other", "rejected", Status::Finding),
        ("contains: 'js:{ \"\" }'", "rejected", Status::SetupProblem),
        ("contains: exists", "pass", Status::Finding),
        ("contains: exists", "x", Status::Finding),
        ("contains: exists", "unreachable", Status::SetupProblem),
    ] {
        let ran = run(&format!(
            "steps: [toy.do: {{ value: it exists, outcomes: {outcome}, expectError: {{ {expected} }}, as: made }}]\n\
             cleanup: [toy.do: {{ value: 'undo ${{made}}' }}]"
        ));
        assert_eq!(
            (ran.result.status, ran.values().contains(&"undo it exists".into())),
            (status, outcome == "pass"),
            "{expected} {outcome}"
        );
    }
}

#[test]
fn each_key_fits_only_some_steps() {
    for (step, code) in [
        ("toy.do: { value: 1, hold: 1s }", "wait-on-action"),
        ("toy.login: { value: 1, hold: 1s }", "hold-could-lock"),
        ("toy.verify: { value: 1, hold: 0s }", "hold-is-zero"),
        ("toy.verify: { value: 1, hold: }", "malformed-duration"),
        ("toy.verify: { value: 1, wait: { since: nothing } }", "unbound-name"),
        ("toy.verify: { value: 1, expectError: { code: 1 } }", "expect-error-on-check"),
        ("toy.do: { value: 1, expectError: true }", "expect-error-empty"),
        ("toy.do: { value: 1, expectError: { cod: 1 } }", "misplaced-key"),
        ("toy.do: { value: 1, softly: true }", "softly-on-action"),
    ] {
        assert_eq!(codes(&format!("steps: [{step}]")), [code], "{step}");
    }
}
