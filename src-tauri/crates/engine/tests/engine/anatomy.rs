//! The shape of a file, and what is refused or warned about at load.

use idmtest_engine::plan::Need;
use idmtest_engine::result::Status;
use idmtest_engine::step::SystemKind;
use serde_json::json;

use crate::toy::{Bench, codes, errors, run, warnings};

const STEPS: &str = "steps:\n  - toy.verify: { value: 1 }\n";

#[test]
fn a_name_and_one_step_are_enough() {
    assert!(Bench::default().load(&format!("name: x\n{STEPS}")).problems.is_empty());
}

#[test]
fn a_file_of_the_wrong_shape_is_refused_at_the_place_of_the_fault() {
    for (source, expected) in [
        ("", "1:1 empty-file"),
        ("# only a comment\n---\n", "1:1 empty-file"),
        ("just words", "1:1 not-a-scenario"),
        ("- a\n", "1:1 not-a-scenario"),
        ("name: x\nsteps: [\n", "3:1 invalid-yaml"),
        (STEPS, "1:1 missing-name"),
        (&format!("name: ' '\n{STEPS}"), "1:1 missing-name"),
        (&format!("name: [a]\n{STEPS}"), "1:7 wrong-kind"),
        ("name: x\n", "1:1 no-steps"),
        ("name: x\nsteps: []\n", "2:1 no-steps"),
        ("name: x\nsteps: {a: 1}\n", "2:8 wrong-kind"),
        (&format!("name: x\n{STEPS}cleanup: 3\n"), "4:10 wrong-kind"),
        (&format!("name: x\n{STEPS}fixtures: [a]\n"), "4:11 wrong-kind"),
        (&format!("name: x\n{STEPS}fixtures: {{a: 1}}\n"), "4:15 wrong-kind"),
        (&format!("name: x\n{STEPS}fixtures: {{a: {{values: 1}}}}\n"), "4:24 wrong-kind"),
        (&format!("name: x\n{STEPS}fixtures: {{a: {{generate: x}}}}\n"), "4:26 unknown-generator"),
    ] {
        assert_eq!(errors(source), [expected], "{source}");
    }
}

#[test]
fn a_malformed_step_is_refused_once() {
    for (step, expected) in [
        ("toy.do", "not-a-step"),
        ("{}", "not-a-step"),
        ("{ toy.do: , value: 1 }", "several-step-keys"),
        ("toy.did: { value: 1 }", "unknown-step"),
        ("{ toy.verify: { value: 1 }, toy.verify: { value: 2 } }", "step-without-dash"),
        ("toy.do: { value: !Welcome1 }", "value-starts-with-sign"),
        ("toy.do: { value: &Welcome1 }", "value-starts-with-sign"),
        ("toy.do: 5", "wrong-kind"),
        ("toy.do: {}", "missing-parameter"),
        ("toy.do: { valeu: 1 }", "unknown-parameter"),
        ("toy.do: { value: 1, undo: x }", "unknown-parameter"),
        ("toy.do: { value: 1, wait: false }", "wait-on-action"),
        ("toy.do: { value: 1, description: 5 }", "wrong-kind"),
        ("toy.do: { value: 1, description: 'js:{ 1 }' }", "expression-in-description"),
        ("toy.do: { value: 1, takes: soon }", "wrong-kind"),
        ("toy.verify: { value: 1, check: [] }", "empty-value"),
        ("toy.verify: { value: 1, check: ['js:{ true }', 'true'] }", "check-not-expression"),
    ] {
        assert_eq!(codes(&format!("steps:\n  - {step}\n")), [expected], "{step}");
    }
}

#[test]
fn every_problem_is_reported_at_once_with_its_line_and_a_suggestion() {
    let source = "name: x\nfixtures: { user: {} }\nsteps:\n  - toy.dp: { as: made }\n  - toy.verify:\n      value: é ${usr.a} ${made}\n      tkes: 1\n";
    assert_eq!(errors(source), ["4:5 unknown-step", "6:16 unbound-name", "7:7 unknown-parameter"]);
    let problems = Bench::default().load(source).problems;
    let summaries: Vec<_> = problems.iter().map(|problem| problem.summary("a.yaml").to_string()).collect();
    assert_eq!(
        summaries[1],
        "a.yaml:6:16, step 2 (toy.verify): nothing is called `usr`; did you mean `user`?"
    );
    assert!(
        summaries[0].ends_with("did you mean `toy.do`?") && summaries[2].ends_with("did you mean `takes`?")
    );
    assert_eq!(
        (problems[1].excerpt.before.as_str(), problems[1].excerpt.marked.as_str()),
        ("      value: é ", "${usr.a}")
    );
}

#[test]
fn a_computed_parameter_is_judged_only_when_its_step_runs() {
    let ran = run("steps:\n  - set: { soon: later }\n  - toy.do: { value: 1, takes: '${soon}' }\n");
    assert_eq!(ran.result.status, Status::SetupProblem);
    assert_eq!(ran.result.steps[1].message, "`takes` must be a whole number from 0 up, but it is text");
    assert!(ran.calls.is_empty());
}

#[test]
fn what_would_be_ignored_or_risky_gets_a_warning_that_strict_makes_an_error() {
    for (body, expected) in [
        (format!("{STEPS}cleanups: []\n"), "4:1 ignored-key"),
        (format!("{STEPS}fixtures: {{ a: {{ value: 1 }} }}\n"), "4:18 ignored-key"),
        ("steps:\n  - toy.verify: { value: 1, wait: { timout: 1s } }\n".into(), "3:37 ignored-key"),
        (format!("{STEPS}---\nname: y\n"), "5:1 second-document"),
        (format!("{STEPS}---\n]\n"), "5:1 second-document"),
        ("steps: [toy.verify: { value: { title: Manager, Sales } }]".into(), "2:48 blank-value"),
("steps: [set: { u: 1 }, toy.verify: { value: '${u} {v.a} {u.a}' }]".into(), "2:57 reference-without-dollar"),
("steps: [set: { u: 1 }, toy.verify: { value: '$u $u.a' }]".into(), "2:49 reference-without-dollar"),
(format!("{STEPS}name: y\n"), "4:1 repeated-key"),
        ("fixtures: { u: { generate: random-user } }\nsteps: [toy.verify: { value: '${u.email} ${u.mail}' }]".into(), "3:42 step-will-fail"),
        ("steps:\n  - toy.do: { value: 1 }\n".into(), "2:1 no-assertion"),
        ("steps:\n  - toy.verify: { value: { userPassword: hunter2 } }\n".into(), "3:42 literal-password"),
        (
            format!("{STEPS}fixtures: {{ a: {{ values: {{ password: hunter2 }} }} }}\n"),
            "4:38 literal-password",
        ),
        (
            "steps:\n  - set: { a: 1 }\n  - toy.verify: { value: 1, sql: \"x = ${a} or y = '${a|raw}'\" }\n"
                .into(),
            "4:52 reference-in-sql-string",
        ),
    ] {
        let source = format!("name: x\n{body}");
        assert_eq!((warnings(&source), errors(&source)), (vec![expected.to_owned()], vec![]), "{source}");
        assert!(Bench { strict: true, ..Bench::default() }.load(&source).plan.is_none(), "{source}");
    }
}

#[test]
fn flags_with_secret_names_and_a_closing_marker_get_no_warning() {
    let source =
        "---\nname: x\nsteps:\n  - toy.verify: { value: { pwdLastSet: 0, mustChangePassword: true } }\n---\n";
    assert_eq!(warnings(source), [""; 0]);
}

#[test]
fn text_left_over_after_the_document_is_an_error_and_not_a_second_document() {
    assert_eq!(errors("  name: x\n  steps:\n  - toy.verify: { value: 1 }\ncleanup: []\n").len(), 1);
}

#[test]
fn steps_run_in_order_until_one_fails() {
    let ran = run(
        "steps:\n  - toy.do: { value: 1 }\n  - toy.verify: { value: 2, outcomes: Clerk }\n  - toy.do: { value: 3 }\n",
    );
    assert_eq!(ran.values(), [json!(1), json!(2)]);
    assert_eq!((ran.result.status, ran.result.success, ran.result.steps.len()), (Status::Finding, false, 2));
    let summary = ran.result.failure_summary().unwrap().to_string();
    assert_eq!(summary, r#"toy.yaml, step 2 (toy.verify): 2: title should be "Lead" but is "Clerk""#);
}

#[test]
fn a_file_that_does_not_load_is_a_setup_problem_named_by_its_id() {
    let ran = Bench::default().run(
        "name: x\nsteps:\n  - toy.do: { value: 1 }\n  - nonsense: {}\ncleanup:\n  - toy.do: { value: 2 }\n",
    );
    assert_eq!(
        (ran.result.status, ran.result.name.as_str(), ran.calls.len()),
        (Status::SetupProblem, "toy.yaml", 0)
    );
    assert!(
        ran.result
            .failure_detail
            .as_ref()
            .unwrap()
            .starts_with("toy.yaml:4:5, step 2 (nonsense): there is no step")
    );
}

#[test]
fn the_scenarios_description_is_never_filled_in_but_a_steps_is() {
    let ran = run(
        "description: ${a}\nsteps:\n  - set: { a: 1 }\n  - toy.verify: { value: 1, description: 'is ${a}', outcomes: x }\n",
    );
    assert_eq!(ran.result.description.as_deref(), Some("${a}"));
    assert!(ran.result.failure_summary().unwrap().to_string().contains(r#"step 2 (toy.verify: "is 1")"#));
}

#[test]
fn a_description_that_cannot_be_resolved_fails_its_step() {
    let ran = run("fixtures: { f: {} }\nsteps:\n  - toy.do: { value: 1, description: '${f.x}' }\n");
    assert_eq!((ran.result.status, ran.calls.len()), (Status::SetupProblem, 0));
}

#[test]
fn a_plan_needs_what_its_steps_and_cleanup_name_literally() {
    let source = "name: x\nsteps:\n  - set: { d: a }\n  - toy.verify: { value: 1 }\n  - toy.verify: { value: 1, directory: '${d}' }\ncleanup:\n  - toy.do: { value: 1, directory: ad }\n";
    let need = |name: Option<&str>, writes| Need {
        system: SystemKind::Directory,
        name: name.map(Into::into),
        writes,
    };
    assert_eq!(
        Bench::default().load(source).plan.unwrap().needs(),
        [need(None, false), need(Some("ad"), true)].into()
    );
}
