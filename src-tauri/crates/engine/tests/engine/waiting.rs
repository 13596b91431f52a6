//! `wait`, on a paused clock.

use idmtest_engine::evidence::Evidence;
use idmtest_engine::result::Status;

use crate::toy::{Ran, codes, run};

fn wait(wait: &str, outcomes: &str) -> Ran {
    run(&format!("steps:\n  - toy.verify: {{ value: 1, wait: {wait}, outcomes: {outcomes} }}\n"))
}

#[test]
fn no_wait_is_one_attempt() {
    for none in ["null", "false"] {
        let ran = wait(none, "miss");
        let step = &ran.result.steps[0];
        assert_eq!((ran.times, step.attempts, step.waited_millis), (vec![0], None, None));
        assert!(step.message.ends_with(r#"but is "miss""#));
    }
}

#[test]
fn a_stated_poll_is_kept_and_the_last_attempt_is_at_the_deadline() {
    let ran = wait("{ timeout: 5s, poll: 2s }", "miss");
    assert_eq!(ran.times, [0, 2000, 4000, 5000]);
    let summary = ran.result.failure_summary().unwrap().to_string();
    assert!(
        summary.ends_with("(last observed value after retrying) — gave up after 4 attempts over 5000ms"),
        "{summary}"
    );
    assert_eq!(wait("{ timeout: 5s, poll: 2s }", "[a, b, c, pass]").result.status, Status::Passed);
}

#[test]
fn with_no_poll_it_starts_quickly_and_backs_off_to_the_default() {
    let times = wait("true", "miss").times;
    let gaps: Vec<_> = times.windows(2).map(|pair| pair[1] - pair[0]).collect();
    assert_eq!((gaps[0], gaps.iter().max(), times.last()), (100, Some(&5000), Some(&300_000)));
    assert!(gaps[..gaps.len() - 1].is_sorted());
}

#[test]
fn durations_are_whole_numbers_with_units() {
    for (written, millis) in [
        ("500ms", 500),
        ("30s", 30_000),
        ("1m30s", 90_000),
        ("{ timeout: 1h, poll: 30m }", 3_600_000),
        ("{ poll: 1m }", 300_000),
        ("0s", 0),
    ] {
        assert_eq!(wait(written, "miss").times.last(), Some(&millis), "{written}");
    }
    for written in [
        "30",
        "1.5m",
        "-1s",
        "s",
        "'${a}'",
        "'js:{ 1 }'",
        "[1s]",
        "{ poll: soon }",
        "99999999999999999999h",
        "yes",
    ] {
        assert_eq!(
            codes(&format!("steps:\n  - toy.verify: {{ value: 1, wait: {written} }}\n")),
            ["malformed-duration"],
            "{written}"
        );
    }
}

#[test]
fn a_poll_of_zero_does_not_flood_the_lab() {
    assert_eq!(wait("{ timeout: 1s, poll: 0s }", "miss").times.len(), 11);
}

#[test]
fn an_attempt_is_never_cut_short() {
    let ran = run("steps:\n  - toy.verify: { value: 1, takes: 9, wait: 1s }\n");
    assert_eq!((ran.result.status, ran.result.steps[0].waited_millis), (Status::Passed, Some(9000)));
}

#[test]
fn a_final_failure_ends_the_wait_at_once() {
    let ran = wait("1m", "[miss, setup, pass]");
    assert_eq!((ran.result.status, ran.times.len()), (Status::SetupProblem, 2));
    assert!(ran.result.steps[0].message.ends_with("(not retried: waiting cannot change this)"));
}

#[test]
fn an_expired_wait_takes_the_kind_and_evidence_of_its_last_try() {
    assert_eq!(wait("1s", "[miss, unreachable]").result.status, Status::SetupProblem);
    let ran = wait("{ timeout: 2s, poll: 1s }", "[unreachable, miss]");
    assert_eq!(ran.result.status, Status::Finding);
    assert!(matches!(&ran.result.steps[0].evidence, Some(Evidence::Http(http)) if http.status == Some(2)));
}

#[test]
fn parameters_are_resolved_once() {
    let ran =
        run("steps:\n  - toy.verify: { value: 'js:{ Math.random() }', outcomes: [miss, pass], wait: 1m }\n");
    assert_eq!(ran.values(), [ran.values()[0].clone(), ran.values()[0].clone()]);
}

#[test]
fn the_history_keeps_the_first_try_and_each_change_within_its_limits() {
    let history = &wait("{ poll: 1s }", "[a, a, b, b, pass]").result.steps[0].wait_history;
    assert_eq!(
        history.iter().map(|seen| (seen.attempt, seen.elapsed_millis)).collect::<Vec<_>>(),
        [(1, 0), (3, 2000), (5, 4000)]
    );
    let history = &wait("{ timeout: 99s, poll: 1s }", "changing").result.steps[0].wait_history;
    assert_eq!((history.len(), history[49].attempt), (50, 100));
    assert_eq!(wait("0s", &"x".repeat(400)).result.steps[0].wait_history[0].message.chars().count(), 300);
}

#[test]
fn the_time_of_each_try_is_kept_and_a_long_wait_keeps_an_even_sample() {
    let times = |written: &str| wait(written, "miss").result.steps[0].attempt_millis.clone();
    assert_eq!(times("{ timeout: 5s, poll: 2s }"), [0, 2000, 4000, 5000]);
    assert_eq!(times("false"), [0; 0]);
    for seconds in [255, 256, 257, 511, 512, 513, 2001] {
        let times = times(&format!("{{ timeout: {seconds}s, poll: 1s }}"));
        assert!((128..=256).contains(&times.len()), "{seconds}: {}", times.len());
        assert_eq!((times[0], times[times.len() - 1]), (0, seconds * 1000));
        assert!(times[..times.len() - 1].windows(2).all(|pair| pair[1] - pair[0] == times[1]), "{seconds}");
    }
}

#[test]
fn attempts_are_spread_over_the_wait_unless_a_poll_is_stated() {
    assert_eq!(wait("{ timeout: 60s, attempts: 4 }", "miss").times, [0, 20_000, 40_000, 60_000]);
    assert_eq!(wait("{ timeout: 60s, attempts: 3, poll: 1s }", "miss").times, [0, 1000, 2000]);
    assert_eq!(wait("{ timeout: 2s, attempts: 9, poll: 1s }", "miss").times, [0, 1000, 2000]);
    assert_eq!(wait("{ attempts: 1 }", "miss").times, [0]);
    for wrong in ["0", "-1", "1.5", "many", "[2]", "99999999999"] {
        let source = format!("steps:\n  - toy.verify: {{ value: 1, wait: {{ attempts: {wrong} }} }}\n");
        assert_eq!(codes(&source), ["malformed-attempts"], "{wrong}");
    }
}

#[test]
fn a_step_may_limit_its_own_tries_and_count_only_those_that_arrive() {
    let login = |wait: &str, outcomes: &str| {
        run(&format!("steps:\n  - toy.login: {{ value: 1, wait: {wait}, outcomes: {outcomes} }}\n"))
    };
    for wait in ["60s", "{ timeout: 60s, poll: 1s }"] {
        let ran = login(wait, "miss");
        assert_eq!(ran.times, [0, 60_000]);
        assert!(ran.result.steps[0].message.contains("tries only 2 times, unless `wait.attempts`"));
    }
    assert_eq!(login("true", "miss").times, [0, 300_000]);
    assert_eq!(login("{ timeout: 60s, attempts: 3 }", "miss").times, [0, 30_000, 60_000]);
    assert_eq!(login("60s", "[unreachable, unreachable, miss]").times, [0, 100, 250, 60_000]);
}
