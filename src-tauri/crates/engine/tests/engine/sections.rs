//! `given` and `setup`, and `vars`.

use idmtest_engine::result::Status;
use serde_json::json;

use crate::toy::{Bench, codes, run};

fn with_outcomes(given: &str, setup: &str) -> String {
    format!(
        "given: [toy.verify: {{ value: given, outcomes: {given} }}]\nsetup: [toy.verify: {{ value: setup, outcomes: {setup} }}]\n\
         steps: [toy.verify: {{ value: step }}]\ncleanup: [toy.do: {{ value: cleanup }}]"
    )
}

#[test]
fn each_section_gives_a_miss_its_own_meaning() {
    for (given, setup, status, calls) in [
        ("pass", "pass", Status::Passed, json!(["given", "setup", "step", "cleanup"])),
        ("x", "pass", Status::NotApplicable, json!(["given"])),
        ("unreachable", "pass", Status::SetupProblem, json!(["given"])),
        ("pass", "x", Status::SetupProblem, json!(["given", "setup", "cleanup"])),
    ] {
        let ran = run(&with_outcomes(given, setup));
        assert_eq!((ran.result.status, json!(ran.values())), (status, calls), "{given} {setup}");
    }
    assert!(run(&with_outcomes("pass", "x")).summary().starts_with("toy.yaml, setup step 1 (toy.verify)"));
}

#[test]
fn one_unmet_item_of_a_given_is_enough() {
    let ran = run(
        "given: [forEach: { in: [pass, x], as: o, steps: [toy.verify: { value: 1, outcomes: '${o}' }] }]\n\
                   steps: [toy.verify: { value: 2 }]",
    );
    assert_eq!((ran.result.status, ran.result.steps_not_run), (Status::NotApplicable, 1));
}

#[test]
fn given_never_acts_even_through_a_flow() {
    let bench = Bench::default()
        .with_file("f.yaml", "steps: [toy.verify: { value: 1 }]\ncleanup: [toy.do: { value: 1 }]");
    for given in [
        "toy.do: { value: 1 }",
        "use: { flow: f.yaml }",
        "forEach: { in: [1], as: n, steps: [toy.do: { value: 1 }] }",
    ] {
        assert_eq!(
            bench.codes(&format!("given: [{given}]\nsteps: [toy.verify: {{ value: 1 }}]")),
            ["action-in-given"]
        );
    }
    assert_eq!(
        codes("setup: [manual: { instructions: x }]\nsteps: [toy.verify: { value: 1 }]"),
        ["manual-outside-steps"]
    );
}

#[test]
fn checks_before_the_steps_prove_nothing() {
    let loaded =
        Bench::default().load("name: T\ngiven: [toy.verify: { value: 1 }]\nsteps: [toy.do: { value: 1 }]");
    assert_eq!(loaded.problems[0].message.key, "no-assertion");
}

#[test]
fn vars_are_the_profiles_unless_the_author_has_the_name() {
    let bench = Bench { vars: json!({ "base": "ou=x" }), ..Bench::default() };
    assert_eq!(
        bench.run("name: T\nsteps: [toy.verify: { value: ['${vars.base}', 'js:{ vars.base }'] }]").values(),
        [json!(["ou=x", "ou=x"])]
    );
    let own = "name: T\nsteps: [set: { vars: 1, date: 2, case: 3 }, toy.verify: { value: ['${vars}', 'js:{ date }', '${case}'] }]";
    assert_eq!(bench.run(own).values(), [json!([1, 2, 3])]);
    let slip = bench.load("name: T\nsteps: [toy.verify: { value: '${vars.bse}' }]");
    assert!(slip.problems[0].help.as_ref().unwrap().to_string().contains("did you mean `base`?"));
}
