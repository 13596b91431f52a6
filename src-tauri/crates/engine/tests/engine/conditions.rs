//! `if`, `softly`, `check`, `extract` and `manual`.

use idmtest_engine::result::{ManualVerdict, Status};
use serde_json::json;

use crate::toy::{Bench, codes, run};

#[test]
fn only_true_passes_a_check_or_lets_a_step_run() {
    for (condition, checked, conditional) in [
        ("1 < 2", "Passed", "Passed"),
        ("1 > 2", "Finding", "NotApplicable"),
        ("1", "SetupProblem", "SetupProblem"),
        ("\"yes\"", "SetupProblem", "SetupProblem"),
        ("({}).a", "SetupProblem", "SetupProblem"),
    ] {
        assert_eq!(
            run(&format!("steps: [check: {{ that: ['js:{{ true }}', 'js:{{ {condition} }}'] }}]")).shape(),
            checked
        );
        assert_eq!(
            run(&format!("steps: [toy.verify: {{ value: 1, if: 'js:{{ {condition} }}' }}]")).shape(),
            conditional
        );
    }
    for step in ["check: { that: '${a} == 1' }", "check: { that: a == 1 }", "toy.verify: { value: 1, if: }"] {
        assert_eq!(codes(&format!("steps: [set: {{ a: 1 }}, {step}]")), ["not-a-condition"], "{step}");
    }
    assert!(
        run("steps: [check: { that: 'js:{ containsAll([1], [2]) }' }]").summary().contains("missing [2]")
    );
}

#[test]
fn a_scenario_whose_every_check_is_left_out_has_not_passed() {
    let steps = "toy.do: { value: 1 }, toy.verify: { value: 2, if: false }";
    assert_eq!(run(&format!("steps: [{steps}]")).result.status, Status::NotApplicable);
    assert_eq!(run(&format!("steps: [{steps}, toy.verify: {{ value: 3 }}]")).result.status, Status::Passed);
}

#[test]
fn a_soft_finding_is_kept_while_the_scenario_goes_on() {
    let soft =
        |outcome: &str| format!("toy.verify: {{ value: {outcome}, outcomes: {outcome}, softly: true }}");
    let ran = run(&format!("steps: [{}, {}, toy.verify: {{ value: 1 }}]", soft("x"), soft("y")));
    assert_eq!((ran.result.status, &*ran.shape()), (Status::Finding, "Finding Finding Passed"));
    assert!(ran.summary().contains("step 1 ") && ran.summary().contains("step 2 "));
    assert_eq!(
        run(&format!("steps: [{}, toy.do: {{ value: 1 }}]", soft("unreachable"))).shape(),
        "SetupProblem"
    );
}

#[test]
fn extract_wants_exactly_one_value_unless_it_wants_all() {
    let extract = |from: &str, rest: &str| {
        let ran = run(&format!(
            "steps: [extract: {{ from: {from}, {rest}, as: x }}, toy.verify: {{ value: '${{x}}' }}]"
        ));
        ran.values().pop().ok_or(ran.result.status)
    };
    let links = "{ links: [{ rel: self, href: a }, { rel: next, href: b }] }";
    assert_eq!(extract(links, "query: \"$.links[?@.rel=='self'].href\""), Ok(json!("a")));
    assert_eq!(extract(links, "query: '$..href', all: true"), Ok(json!(["a", "b"])));
    assert_eq!(extract("'{\"a\": 1}'", "query: $.a"), Ok(json!(1)));
    for (from, query) in [(links, "$..href"), (links, "$.none"), ("not json", "$.a")] {
        assert_eq!(extract(from, &format!("query: '{query}'")), Err(Status::Finding), "{query}");
    }
    let deep = format!("$[?{}@.a{}]", "(".repeat(30), ")".repeat(30));
    for (query, code) in [("links[0", "query-malformed"), (&deep, "query-too-large")] {
        assert_eq!(codes(&format!("steps: [extract: {{ from: 1, query: '{query}', as: x }}]")), [code]);
    }
}

#[test]
fn a_recorded_manual_check_decides_what_holds_it() {
    let ran = run("steps: [forEach: { in: [a, b], as: n, steps: [manual: { instructions: 'See ${n}' }] }]");
    let mut result = (*ran.result).clone();
    assert_eq!(
        Vec::from_iter(result.manual_checks().flat_map(|step| step.instructions())),
        ["See a", "See b"]
    );
    let verdict = |passed| ManualVerdict { passed, comment: "seen".into(), by: None, at: Default::default() };
    for (item, passed, status) in
        [(0, true, Status::PassedManual), (1, false, Status::Finding), (1, true, Status::Passed)]
    {
        assert!(result.record_verdict(&[0, item, 0], &verdict(passed)));
        assert_eq!((result.status, result.steps[0].status), (status, status));
    }
    assert!(
        !result.record_verdict(&[0], &verdict(true)) && !result.record_verdict(&[0, 7, 0], &verdict(true))
    );
}

#[test]
fn an_expression_that_misspells_a_var_gets_a_warning() {
    let bench = Bench { vars: json!({ "hasBadges": true }), strict: true, ..Bench::default() };
    let codes = |key| {
        bench.codes(&format!("steps: [toy.verify: {{ value: 1, if: 'js:{{ vars.{key} === true }}' }}]"))
    };
    assert_eq!(codes("hasBadge"), ["vars-lack"]);
    assert!(codes("hasBadges").is_empty() && codes("optional").is_empty());
}
