//! Warnings that steps give as they run.

use idmtest_engine::diagnostic::Severity;
use idmtest_engine::result::Status;

use crate::toy::run;

#[test]
fn a_warning_is_placed_at_its_step_and_leaves_the_outcome_alone() {
    let ran = run("steps:\n  - toy.verify: { value: odd, outcomes: doubtful }\n\
                   cleanup:\n  - toy.do: { value: late, outcomes: doubtful }");
    assert_eq!(ran.result.status, Status::Passed);
    assert!(ran.result.problems.iter().all(|problem| problem.severity == Severity::Warning));
    let lines: Vec<_> = ran.result.problems.iter().map(|problem| problem.summary("a").to_string()).collect();
    assert_eq!(lines, [r#"a:3:5, step 1 (toy.verify): "odd""#, r#"a:5:5, cleanup entry 1 (toy.do): "late""#]);
}

#[test]
fn only_the_last_try_of_a_wait_warns() {
    let warnings = |outcomes| {
        run(&format!("steps: [toy.verify: {{ value: 1, outcomes: {outcomes}, wait: 1m }}]"))
            .result
            .problems
            .len()
    };
    assert_eq!([warnings("[doubted, pass]"), warnings("[doubted, doubted, doubtful]")], [0, 1]);
}

#[test]
fn a_warning_is_masked_with_secrets_that_are_learnt_after_it() {
    let ran = run("steps:\n  - toy.verify: { value: Tr0ub4dor, outcomes: doubtful, as: seen }\n  \
                   - set: { password: \"js:{ seen }\" }");
    assert!(ran.result.problems.iter().any(|problem| problem.line == 3));
    assert!(!serde_json::to_string(&ran.result.problems).unwrap().contains("Tr0ub4dor"));
}
