//! `use`, and the files that it names.

use idmtest_engine::result::Status;
use serde_json::json;

use crate::toy::Bench;

const MAKE: &str = "inputs: { what: null, outcome: pass }\nfixtures: { user: { generate: random-user } }\n\
                    steps: [toy.do: { value: '${what}', as: made }, toy.verify: { value: 0, outcomes: '${outcome}' }]\n\
                    outputs: { made: '${made}', user: '${user}' }\ncleanup: [toy.do: { value: 'undo ${made}' }]";

fn bench() -> Bench {
    Bench::default().with_file("make.yaml", MAKE)
}

#[test]
fn the_callers_cleanup_runs_first_and_then_the_latest_flows() {
    let outer =
        "steps: [use: { flow: make.yaml, with: { what: inner } }]\ncleanup: [toy.do: { value: undo outer }]";
    let ran = bench().with_file("outer.yaml", outer).run(
        "name: T\nsteps: [use: { flow: make.yaml, with: { what: first }, as: a }, use: { flow: ./outer.yaml }]\n\
         cleanup: [toy.do: { value: 'own ${a.made}' }, use: { flow: make.yaml, with: { what: late } }]",
    );
    let done: Vec<_> = ran.values().into_iter().filter(|value| value != 0).collect();
    let order =
        ["first", "inner", "own first", "late", "undo late", "undo outer", "undo inner", "undo first"];
    assert_eq!(
        (json!(done), ran.shape()),
        (json!(order), "Passed[Passed Passed] Passed[Passed[Passed Passed]]".into())
    );
}

#[test]
fn a_flow_that_fails_or_is_stopped_is_cleaned_up_and_gives_nothing() {
    let source = "name: T\nsteps: [use: { flow: make.yaml, with: { what: a, outcome: x }, as: a }, toy.do: { value: no }]\n\
                  cleanup: [toy.do: { value: '${a.made}' }]";
    let ran = bench().run(source);
    assert_eq!(
        (json!(ran.values()), ran.shape()),
        (json!(["a", 0, "undo a"]), "Finding[Passed Finding]".into())
    );
    assert!(ran.summary().starts_with("toy.yaml, step 1 (use) › step 2 (toy.verify): "), "{}", ran.summary());
    assert_eq!(ran.result.failed_step().unwrap().file.as_deref(), Some("make.yaml"));

    let slow = MAKE.replace("outcomes: '${outcome}'", "outcomes: x, wait: 1h");
    let ran = Bench { stops: vec![1], ..Bench::default() }.with_file("make.yaml", slow).run(source);
    assert_eq!((ran.result.status, ran.values().last()), (Status::Stopped, Some(&json!("undo a"))));
}

#[test]
fn each_use_has_its_own_people_whose_passwords_travel_hidden() {
    let ran = bench().run(
        "name: T\nsteps: [use: { flow: make.yaml, with: { what: 1 }, as: a }, use: { flow: make.yaml, with: { what: 2 }, as: b }, \
         toy.do: { value: ['${a.user}', '${b.user}', '${a.user.password}', 'js:{ a.user.password }'] }]",
    );
    let sent = &ran.values()[4];
    assert!(
        sent[0]["userId"] != sent[1]["userId"] && sent[0].get("password").is_none() && sent[2] == sent[3]
    );
    assert!(!json!(ran.events).to_string().contains(sent[2].as_str().unwrap()));
}

#[test]
fn a_use_is_checked_against_its_flow() {
    let bench = bench()
        .with_file("bare.yaml", "steps: [toy.verify: { value: 1 }]")
        .with_file("nosy.yaml", "steps: [toy.verify: { value: '${mine}' }]")
        .with_file("odd.yaml", "given: []\nsteps: [toy.verify: { value: 1 }]")
        .with_file("one.yaml", "steps: [use: { flow: two.yaml }]")
        .with_file("two.yaml", "steps: [use: { flow: one.yaml }]");
    for (step, code) in [
        ("use: { flow: make.yaml }", "flow-missing-input"),
        ("use: { flow: make.yaml, with: { waht: 1 } }", "flow-unknown-input"),
        ("use: { flow: make.yaml, with: { what: 1 }, as: a }, toy.do: { value: '${a.mad}' }", "unknown-key"),
        ("use: { flow: bare.yaml, as: a }", "flow-no-outputs"),
        ("use: { flow: bare.yaml, wait: 1s }", "unknown-parameter"),
        ("use: { flow: nosy.yaml }", "unbound-name"),
        ("use: { flow: odd.yaml }", "misplaced-key"),
        ("use: { flow: one.yaml }", "flow-cycle"),
        ("use: { flow: mak.yaml }", "path-not-found"),
        ("use: { flow: make.txt }", "path-wrong-kind"),
        ("use: { flow: '${mine}.yaml' }", "path-is-computed"),
        ("use: {}", "missing-parameter"),
    ] {
        assert_eq!(bench.codes(&format!("steps: [set: {{ mine: 1 }}, {step}]")), [code], "{step}");
    }
}

#[test]
fn an_error_inside_a_flow_has_both_places() {
    let bench = Bench::default().with_file("bad.yaml", "steps:\n  - toy.verfy: {}");
    let loaded = bench.load("name: T\nsteps:\n  - set: { a: 1 }\n  - use: { flow: bad.yaml }");
    let (error, origin) = (&loaded.problems[0], loaded.problems[0].origin.as_ref().unwrap());
    assert_eq!(
        (error.line, &*origin.file, origin.line, &*origin.excerpt.marked),
        (4, "bad.yaml", 2, "toy.verfy")
    );
    assert!(loaded.plan.is_none() && loaded.uses.contains("bad.yaml"));
}

#[test]
fn flows_nest_only_so_deep_and_are_read_once_however_they_fan_out() {
    let fan = |levels: usize| {
        let level = |bench: Bench, at: usize| {
            let next = format!("use: {{ flow: f{}.yaml }}, ", at + 1).repeat(20);
            bench.with_file(&format!("f{at}.yaml"), format!("steps: [{next}]"))
        };
        let bench = (1..levels).fold(Bench::default(), level);
        bench
            .with_file(&format!("f{levels}.yaml"), "steps: [toy.verify: { value: 1 }]")
            .codes("steps: [use: { flow: f1.yaml }]")
    };
    assert_eq!((fan(10), fan(11)), (vec![], vec!["steps-too-deep".to_owned()]));
}
