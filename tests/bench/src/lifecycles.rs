//! Suites of LDAP scenarios: beside OpenLDAP's own clients and Robot Framework, ten times as many, and all at once.

use std::fs;
use std::path::Path;

use idmtest_test_lab::{Slapd, SlapdOptions, Workspace};
use serde_json::Value;

use crate::floor::Floor;
use crate::table::Row;
use crate::{Cost, REPETITIONS, costed, has_peer, milliseconds, robot, workspace_of};

const SCENARIOS: usize = 500;
const WAITERS: usize = 200;
/// For what takes seconds.
const FEW_REPETITIONS: usize = 3;

pub fn rows(program: &Path) -> Vec<Row> {
    let floor = Floor::new(SCENARIOS);
    assert_all_operations_reach_the_server(|slapd| _ = floor.run(slapd));
    assert_all_operations_reach_the_server(|slapd| {
        run(program, &workspace_of(program, SCENARIOS).settings(slapd.settings()), SCENARIOS, "1");
    });

    let slapd = Slapd::start_with(SlapdOptions { quiet: true, ..SlapdOptions::default() });
    let [usual, large] =
        [SCENARIOS, 10 * SCENARIOS].map(|count| workspace_of(program, count).settings(slapd.settings()));
    let ours = || run(program, &usual, SCENARIOS, "1");
    // In turns, so that a slow spell of the machine affects both sides of a ratio.
    let turns = repeated(REPETITIONS, || (milliseconds(floor.run(&slapd)), ours()));
    let mut rows = vec![
        Row::new(
            "run 500 five-step LDAP scenarios",
            "ms",
            None,
            turns.iter().map(|(_, run)| run.milliseconds),
        ),
        Row::new(
            "  the same with ldapmodify and ldapsearch",
            "ms",
            None,
            turns.iter().map(|(floor, _)| *floor),
        ),
        Row::new("  ratio", "x", Some(1.5), turns.iter().map(|(floor, run)| run.milliseconds / floor)),
        Row::new("  peak memory", "MB", Some(100.0), turns.iter().map(|(_, run)| run.megabytes)),
    ];
    if has_peer("robot") {
        let turns =
            repeated(FEW_REPETITIONS, || (milliseconds(robot::run(&slapd, SCENARIOS)), ours().milliseconds));
        rows.push(Row::new(
            "  the same with Robot Framework",
            "ms",
            None,
            turns.iter().map(|(robot, _)| *robot),
        ));
        rows.push(Row::new(
            "  ratio",
            "%",
            Some(25.0),
            turns.iter().map(|(robot, ours)| 100.0 * ours / robot),
        ));
    }
    let turns =
        repeated(FEW_REPETITIONS, || (ours().milliseconds, run(program, &large, 10 * SCENARIOS, "1")));
    rows.extend([
        Row::new(
            "run 5,000 of them (3 repetitions)",
            "ms",
            None,
            turns.iter().map(|(_, large)| large.milliseconds),
        ),
        Row::new(
            "  ratio to 500",
            "x",
            Some(12.0),
            turns.iter().map(|(usual, large)| large.milliseconds / usual),
        ),
        Row::new("  peak memory", "MB", Some(200.0), turns.iter().map(|(_, large)| large.megabytes)),
    ]);
    rows.extend(waiters(program, &slapd));
    rows
}

fn waiters(program: &Path, slapd: &Slapd) -> [Row; 2] {
    let text = include_str!("lifecycle.yaml")
        .replace("expect: { title: Manager }", "expect: { title: Manager }\n      hold: 3s");
    let time = |count: usize| {
        let add = |workspace: Workspace, number| workspace.scenario(&format!("{number}.yaml"), &text);
        let workspace = (0..count).fold(Workspace::new(program).settings(slapd.settings()), add);
        run(program, &workspace, count, &WAITERS.to_string()).milliseconds
    };
    let turns = repeated(FEW_REPETITIONS, || (time(1), time(WAITERS)));
    [
        Row::new("200 that wait 3 s, with --jobs 200", "ms", None, turns.iter().map(|(_, all)| *all)),
        Row::new("  ratio to one", "x", Some(1.25), turns.iter().map(|(one, all)| all / one)),
    ]
}

/// After a warm-up.
fn repeated<T>(times: usize, turn: impl FnMut() -> T) -> Vec<T> {
    std::iter::repeat_with(turn).skip(1).take(times).collect()
}

/// Uses a server that logs, which the timed one does not.
fn assert_all_operations_reach_the_server(work: impl FnOnce(&Slapd)) {
    let slapd = Slapd::start();
    let earlier = slapd.log().len();
    work(&slapd);
    let log = slapd.log().split_off(earlier);
    for (operation, each) in [(" ADD dn=", 1), (" SRCH base=", 2), (" MOD dn=", 1), (" DEL dn=", 1)] {
        assert!(log.matches(operation).count() >= each * SCENARIOS, "the server saw too few of{operation}");
    }
    assert_eq!(slapd.search(Slapd::BASE_DN, "(cn=*)"), []);
}

fn run(program: &Path, workspace: &Workspace, scenarios: usize, jobs: &str) -> Cost {
    let cost = costed(program, workspace, &["run", "--profile", "lab", "--jobs", jobs]);
    let folder = workspace.run_folders().pop().unwrap();
    let results: Vec<Value> =
        serde_json::from_slice(&fs::read(folder.join("results.json")).unwrap()).unwrap();
    let steps = results
        .iter()
        .flat_map(|scenario| ["steps", "cleanup"].map(|list| scenario[list].as_array().unwrap()))
        .flatten();
    assert_eq!(
        steps.filter(|step| step["status"] == "PASSED" || step["status"] == "SUCCEEDED").count(),
        5 * scenarios
    );
    fs::remove_dir_all(folder).unwrap();
    cost
}
