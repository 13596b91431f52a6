//! NeoTL suites, against pygeoapi, BaseX, the Nu checker, and stubs for what those cannot be made to do.

mod assertions;
mod functions;
mod loading;
mod outcomes;
mod requests;

use idmtest_test_lab::{Run, Workspace};

const PASSED: &str = "PASSED";
const FINDING: &str = "FINDING";
const SETUP_PROBLEM: &str = "SETUP_PROBLEM";

/// `parts` are its `given`, `when` and `then`.
fn step(id: &str, parts: &str) -> String {
    format!("ValidationStep 'Step' {{ id: {id} {parts} }}\n")
}

/// One step, which gets `path` and asserts `then`.
fn getting(path: &str, then: &str) -> String {
    step("get", &format!("when: Request get executed with: - $path = '{path}' then: - {then}"))
}

/// With the cases `c0`, `c1` and so on, and the request `get`.
fn suite(definitions: &str, cases: &[impl AsRef<str>]) -> String {
    let case = |(at, steps): (usize, &str)| format!("TestCase 'Case' {{ id: c{at}\n{steps}}}\n");
    let executes: String = (0..cases.len()).map(|at| format!(" - c{at}")).collect();
    format!(
        "TestSuite 'Suite' {{ id: suite executes: - all defines: - URL $schemas = 'schemas' }}\n\
         TestModule 'All' {{ id: all executes:{executes} }}\n\
         GetRequest 'Get' {{ id: get path: '${{path}}' includes queries }}\n{definitions}\n{}",
        cases.iter().map(AsRef::as_ref).enumerate().map(case).collect::<String>()
    )
}

/// Each case is its steps, its status, and a part of what the terminal says of it.
#[track_caller]
fn check(workspace: Workspace, definitions: &str, cases: &[(String, &str, &str)]) -> Run {
    let run = workspace
        .scenario("s.neotl", suite(definitions, &Vec::from_iter(cases.iter().map(|case| &case.0))))
        .run();
    for (at, (steps, status, says)) in cases.iter().enumerate() {
        let id = format!("s.neotl#c{at}");
        let line = run.stdout.lines().find(|line| line.contains(&format!("{id} "))).unwrap_or_default();
        assert!(
            line.contains(says) && !line.is_empty() && run.scenario(&id)["status"] == *status,
            "{steps}should be {status}: {says}\n{line}\n{run}"
        );
    }
    run
}
