//! `forEach`.

use idmtest_engine::result::Status;
use serde_json::json;

use crate::toy::{Bench, codes, run};

const EACH: &str = "as: o, steps: [toy.verify: { value: '${o}', outcomes: '${o}', as: seen }, toy.do: { value: '${seen}!' }]";

#[test]
fn a_failing_item_stops_neither_the_others_nor_a_soft_loops_scenario() {
    let ran = run(&format!("steps: [forEach: {{ in: [x, pass], {EACH} }}, toy.do: {{ value: after }}]"));
    assert_eq!(json!(ran.values()), json!(["x", "pass", "pass!"]));
    assert_eq!(ran.shape(), "Finding[Finding[Finding] Passed[Passed Passed]]");
    assert!(
        ran.summary().contains("step 1 (forEach) › item 1 (x) › step 1 (toy.verify)"),
        "{}",
        ran.summary()
    );
    for (items, goes_on) in [("[x, pass]", true), ("[x, setup]", false)] {
        let ran = run(&format!(
            "steps: [forEach: {{ in: {items}, softly: true, {EACH} }}, toy.do: {{ value: after }}]"
        ));
        assert_eq!((ran.result.success, ran.values().contains(&json!("after"))), (false, goes_on), "{items}");
    }
}

#[test]
fn no_items_is_never_a_pass() {
    for list in ["js:{ [] }", "js:{ null }", "js:{ ({ a: 1 }) }", "js:{ Array(10001).fill(0) }"] {
        let ran = run(&format!("steps: [forEach: {{ in: '{list}', {EACH} }}]"));
        assert_eq!((ran.result.status, ran.calls.len()), (Status::SetupProblem, 0), "{list}");
    }
    assert_eq!(codes(&format!("steps: [forEach: {{ in: [], {EACH} }}]")), ["empty-value"]);
    assert_eq!(codes(&format!("steps: [forEach: {{ in: 'a, b', {EACH} }}]")), ["wrong-kind"]);
    assert_eq!(codes("steps: [forEach: { in: [1], as: o, steps: [] }]"), ["empty-value"]);
}

#[test]
fn its_names_end_with_each_item() {
    let each = format!("forEach: {{ in: [pass], {EACH} }}");
    assert_eq!(
        codes(&format!("steps: [{each}, {each}, toy.do: {{ value: '${{seen}}' }}]")),
        ["name-ended-with-loop"]
    );
    let ran = run(
        "steps: [forEach: { in: [true, false], as: o, steps: [toy.do: { if: '${o}', value: 1, as: a }, toy.verify: { value: '${a}' }] }]",
    );
    assert_eq!(ran.shape(), "SetupProblem[Passed[Passed Passed] SetupProblem[NotApplicable SetupProblem]]");
}

#[test]
fn its_wait_is_one_deadline_for_all_items() {
    for own in ["", ", wait: 1h"] {
        let ran = run(&format!(
            "steps: [forEach: {{ in: [1, 2, 3], as: n, wait: 10s, steps: [toy.verify: {{ value: '${{n}}', outcomes: x{own} }}] }}]"
        ));
        assert_eq!((ran.times.last(), ran.values().last()), (Some(&10_000), Some(&json!(3))), "{own}");
    }
}

#[test]
fn a_stop_ends_it() {
    let source = "name: T\nsteps: [forEach: { in: [1, 2, 3], as: n, steps: [toy.verify: { value: '${n}', takes: 2 }] }]";
    let ran = Bench { stops: vec![3], ..Bench::default() }.run(source);
    assert_eq!(
        (ran.result.status, ran.shape()),
        (Status::Stopped, "Stopped[Passed[Passed] Stopped[Stopped]]".into())
    );
}

#[test]
fn people_in_a_list_keep_their_passwords_hidden() {
    let ran = run("fixtures: { all: { generate: awkward-user, count: 2 } }\n\
                   steps: [forEach: { in: '${all}', as: one, steps: [toy.verify: { value: ['${one}', '${one.password}'] }] }]");
    let (sent, shown) = (ran.values(), json!(ran.events).to_string());
    assert!(
        sent[0][1] != sent[1][1]
            && sent[0][0].get("password").is_none()
            && !shown.contains(sent[1][1].as_str().unwrap())
    );
    let person = &sent[0][0];
    assert!(
        person["lastName"].as_str().unwrap().contains(['\'', ','])
            && person["email"].as_str().unwrap().is_ascii()
    );
}
