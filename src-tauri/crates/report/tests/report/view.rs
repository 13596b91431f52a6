//! What every renderer is given.

use idmtest_engine::result::{Coverage, Requirement, RunRecord};
use idmtest_engine::suggest::advice;
use idmtest_messages::{Locale, msg};
use idmtest_report::view::{Text, Words};
use serde_json::{Value, json};

use crate::sample::{finding, passed, run};

const ENGLISH: Words = Words(Locale::English);

fn with_status(id: &str, status: &str) -> Value {
    let mut scenario = passed(id);
    scenario["status"] = status.into();
    scenario
}

fn covered(mut run: RunRecord, requirements: &[&[&str]]) -> RunRecord {
    let requirement = |(at, scenarios): (usize, &&[&str])| Requirement {
        id: format!("REQ-{at}"),
        title: None,
        listed: true,
        scenarios: scenarios.iter().map(ToString::to_string).collect(),
    };
    run.info.coverage = Coverage {
        requirements: requirements.iter().enumerate().map(requirement).collect(),
        list_problem: None,
    };
    run
}

#[test]
fn a_requirement_is_met_only_if_all_its_scenarios_ran_and_passed() {
    let others = [("setup", "SETUP_PROBLEM"), ("stop", "STOPPED"), ("moot", "NOT_APPLICABLE")];
    let scenarios = [passed("pass"), finding("find")]
        .into_iter()
        .chain(others.map(|(id, status)| with_status(id, status)));
    let run = covered(
        run(scenarios),
        &[
            &["pass"],
            &["pass", "setup", "find"],
            &["pass", "setup"],
            &["pass", "stop"],
            &["pass", "never"],
            &["moot"],
            &[],
        ],
    );
    let matrix = ENGLISH.head(&run).matrix.unwrap();
    assert_eq!(
        matrix.rows.iter().map(|row| &*row.status).collect::<Vec<_>>(),
        [
            "met",
            "finding",
            "setup problem",
            "not fully tested",
            "not fully tested",
            "not applicable",
            "gap: no scenario"
        ]
    );
    assert_eq!(
        &*matrix.summary,
        "1 of 7 requirements met; 1 with findings; 1 with setup problems; 2 not fully tested; 1 with no scenario"
    );
}

#[test]
fn the_matrix_says_when_it_may_lack_scenarios() {
    let mut unread = with_status("unread", "SETUP_PROBLEM");
    unread["problems"] = json!([{
        "severity": "error", "message": {"key": "empty-file"}, "line": 1, "column": 1,
        "excerpt": {"before": "", "marked": "", "after": ""},
    }]);
    let mut run = covered(run([passed("a"), unread]), &[&["a"]]);
    run.info.scenario_filter = Some("*".into());
    assert!(ENGLISH.head(&run).matrix.unwrap().summary.contains("may be incomplete"));
    let notes: Vec<_> = ENGLISH.head(&run).matrix.unwrap().notes.iter().map(ToString::to_string).collect();
    assert!(
        notes[0].starts_with("One scenario did not load") && notes[1].starts_with("Only some"),
        "{notes:?}"
    );
}

#[test]
fn a_scenario_that_checks_nothing_meets_no_requirement() {
    let mut idle = passed("idle");
    idle["problems"] = json!([{
        "severity": "warning", "message": {"key": "no-assertion"}, "line": 1, "column": 1,
        "excerpt": {"before": "", "marked": "", "after": ""},
    }]);
    let run = covered(run([idle]), &[&["idle"]]);
    let row = ENGLISH.head(&run).matrix.unwrap().rows.remove(0);
    assert_eq!((&*row.status, &*row.scenarios[0].status), ("not fully tested", "checks nothing"));
}

#[test]
fn a_failed_run_that_was_stopped_says_what_it_never_reached() {
    let mut failed = finding("a");
    failed["stepsNotRun"] = 2.into();
    let mut run = run([failed]);
    (run.info.selected, run.info.not_run) = (2, vec!["b.yaml".into()]);
    let head = ENGLISH.head(&run);
    assert_eq!(&*head.verdict, "1 of 2 scenarios failed");
    let warnings: Vec<_> = head.warnings.iter().map(|warning| &**warning).collect();
    assert_eq!(warnings, ["The run was also stopped before its end.", "Not run: b.yaml."]);
    let detail = ENGLISH.scenarios(&run).next().unwrap().detail.unwrap();
    assert_eq!(detail.to_string(), "2 later steps were not run");
}

#[test]
fn a_wait_that_passed_tells_when_its_change_arrived_and_the_slowest_comes_first() {
    let waited = |id, times: &[u64]| {
        let mut scenario = passed(id);
        let step = &mut scenario["steps"][0];
        (step["attempts"], step["waitedMillis"]) = (times.len().into(), times[times.len() - 1].into());
        step["attemptMillis"] = times.into();
        scenario
    };
    let run = run([waited("quick", &[1000]), finding("never"), waited("slow", &[0, 3000, 4000])]);
    let arrivals = ENGLISH.head(&run).arrivals;
    let arrivals: Vec<_> = arrivals.iter().map(|one| (one.number, &*one.time, one.share)).collect();
    assert_eq!(arrivals, [(3, "4.0 s", 1.0), (1, "1.0 s", 0.25)]);
    let timeline = ENGLISH.scenarios(&run).last().unwrap().steps.remove(0).timeline.unwrap();
    assert_eq!(&*timeline.summary, "Arrived between 3.0 s and 4.0 s, seen on attempt 3.");
    assert_eq!(timeline.ticks, [0.0, 0.75, 1.0]);
}

#[test]
fn only_our_own_backticks_mark_code_and_only_our_own_words_get_a_capital() {
    let parts = |message| {
        let parts = ENGLISH.prose(message).0.into_iter();
        parts.map(|part| if part.code { format!("<{}>", part.text) } else { part.text }).collect::<String>()
    };
    assert_eq!(
        parts(msg!("requirements-repeated", id = "a`b", first = 1, line = 2)),
        "<a`b> is on line 1 and again on line 2"
    );
    assert_eq!(parts(msg!("requirements-no-id", line = 2)), "Line 2 has no id");
    assert_eq!(parts(msg!("verbatim", text = "jo has `x`")), "jo has `x`");
    assert_eq!(parts(advice("payroll", ["hr", "a`b"])), "The choices are <hr>, <a`b>");
}

#[test]
fn a_message_that_another_version_stored_falls_back_on_its_english() {
    let gone = json!({"key": "a-key-that-is-gone"});
    let stored = [
        ("a-key-that-is-gone", json!({})),
        ("joined", json!({"first": "its other argument is missing"})),
        ("joined", json!({"first": "a", "rest": gone})),
    ];
    for (key, args) in stored {
        let mut scenario = finding("a");
        let step = &mut scenario["steps"][1];
        (step["messageKey"], step["messageArgs"]) = (key.into(), args);
        step["checks"][0]["expectedMessage"] = gone.clone();
        let run = run([scenario]);
        let step = Words(Locale::Spanish).scenarios(&run).next().unwrap().steps.remove(1);
        assert_eq!(
            [&*step.message.to_string(), &*step.checks[0].expected],
            ["the entry matches", "Team Lead"]
        );
    }
}

#[test]
fn characters_that_steer_a_reader_are_spelt_out() {
    assert_eq!(&*Text::from("a\r\n\tb\r\u{1}\u{202e}ñ\u{a0}"), "a\n\tb\\r\\u{1}\\u{202e}ñ\u{a0}");
}

#[test]
fn values_that_look_alike_get_a_note_on_where_they_differ() {
    let note = |expected: &str, found: &str| {
        let mut scenario = finding("a");
        scenario["steps"][1]["checks"] =
            json!([{"name": "sn", "expected": expected, "found": found, "matched": false}]);
        let run = run([scenario]);
        let note = ENGLISH.scenarios(&run).next().unwrap().steps.remove(1).checks.remove(0).note;
        note.map(|note| note.to_string()).unwrap_or_default()
    };
    let cut = "abc… [truncated, 9 more characters]";
    assert_eq!(note(cut, cut), "Both values were cut short here, and they differ further on.");
    assert_eq!(
        note("Иванов", "Ивaнов"),
        "The first difference is at character 3: expected а (U+0430), found a (U+0061)."
    );
    assert!(note(&format!("{:x>90}", 1), &format!("{:x>90}", 2)).contains("character 90"));
    assert_eq!(note("Analyst", "Team Lead"), "");
}

#[test]
fn a_long_value_does_not_fill_the_line_of_a_failure_or_a_row_of_its_wait() {
    let (mut scenario, long) = (finding("a"), "ж".repeat(5000));
    scenario["steps"][1]["message"] = long.as_str().into();
    scenario["steps"][1]["waitHistory"][0]["message"] = long.into();
    let run = run([scenario]);
    let scenario = ENGLISH.scenarios(&run).next().unwrap();
    let step = &scenario.steps[1];
    for line in
        [scenario.failure.as_ref().unwrap(), &step.message, &step.timeline.as_ref().unwrap().marks[0].seen]
    {
        let line = line.to_string();
        assert!(line.chars().count() < 420 && line.ends_with("ж…"), "{line}");
    }
}

#[test]
fn waits_that_ran_out_are_counted_even_if_no_change_arrived() {
    let lead = |run: RunRecord| {
        ENGLISH.arrivals_lead(&run, &ENGLISH.head(&run).arrivals).map(|lead| lead.to_string())
    };
    assert_eq!(lead(run([passed("a")])), None);
    assert_eq!(
        lead(run([finding("a"), finding("b")])).unwrap(),
        "2 waits ran out before their changes arrived."
    );
}
