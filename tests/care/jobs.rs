//! `--jobs`.

use serde_json::Value;

use crate::gate::Gate;
use crate::*;

/// The most of these scenarios that were under way at once.
fn most_at_once(run: &Run, prefix: &str) -> i32 {
    let change = |event: Value| {
        let id = event["scenario"].as_str().or(event["result"]["sourceName"].as_str())?;
        let changes = [("scenarioStarted", 1), ("scenarioFinished", -1)];
        changes.iter().find(|(name, _)| event["event"] == *name && id.starts_with(prefix)).map(|(_, by)| *by)
    };
    let events = run.file("events.jsonl");
    let changes = events.lines().filter_map(|line| change(serde_json::from_str(line).unwrap()));
    changes.fold((0, 0), |(now, most), by| (now + by, most.max(now + by))).1
}

fn holds(millis: u32) -> String {
    format!("ldap.verify: {{ dn: 'ou=users', exists: true, hold: {millis}ms }}")
}

#[test]
fn scenarios_run_side_by_side_over_few_connections_and_are_told_in_order() {
    let (slapd, workspace) = lab();
    let gate = Gate::to(slapd.port());
    let waits_for_last =
        "ldap.verify: { dn: 'cn=z,ou=users', exists: true, wait: { timeout: 1m, poll: 20ms } }";
    let workspace =
        workspace.settings(gate.directory_settings("30s")).settings("idm.test.ldap.max-active: 2");
    let workspace = (0..12)
        .fold(workspace, |all, n| all.scenario(&format!("a{n:02}.yaml"), scenario(&[waits_for_last], &[])));
    let run = run_with(&workspace.scenario("z.yaml", scenario(&[&creates("z")], &[])), &["--jobs", "13"]);
    run.assert_passed();
    let told: Vec<_> =
        run.stdout.lines().filter_map(|line| line.strip_prefix("✔ ")?.split(' ').next()).collect();
    let stored: Vec<_> =
        run.results.as_array().unwrap().iter().map(|one| one["sourceName"].as_str().unwrap()).collect();
    assert!(told.is_sorted() && told.len() == 13 && told == stored, "{run}");
    assert_eq!((most_at_once(&run, "a"), gate.connections() <= 2), (12, true));
}

#[test]
fn locks_and_watched_folders_keep_scenarios_apart_and_jobs_is_a_cap() {
    let (_slapd, workspace) = lab();
    let rows = |head: &str, steps: &[&str]| {
        format!("{head}\ncases: [{{ n: 1 }}, {{ n: 2 }}, {{ n: 3 }}]\n{}", scenario(steps, &[]))
    };
    let exports = |folder: &str, pattern: &str| {
        let writes = format!(
            "file.write: {{ folder: {folder}, file: 'out-${{user.userId}}.csv', rows: [{{ n: '${{case.n}}' }}] }}"
        );
        let reads = format!(
            "file.verify: {{ folder: {folder}, file: '{pattern}', expect: {{ row: {{ n: '${{case.n}}' }} }} }}"
        );
        rows("fixtures: { user: { generate: random-user } }", &[&writes, &holds(100), &reads])
    };
    let workspace = workspace
        .settings("idm.test.files: { shared: { path: shared, access: read-write }, alias: { path: ./shared, access: read-write }, own: { path: own, access: read-write } }")
        .folder("shared")
        .folder("own")
        .scenario("free.yaml", rows("", &[&holds(100)]))
        .scenario("locked-a.yaml", rows("locks: [hr-feed]", &[&holds(50)]))
        .scenario("locked-b.yaml", rows("locks: [other, HR-Feed]", &[&holds(50)]))
        .scenario("own.yaml", exports("own", "out-${user.userId}.*"))
        .scenario("shared.yaml", exports("shared", "out-*.csv"))
        .scenario("shared2.yaml", exports("alias", "out-${user.userId}.*").replace("3 }]", "3 }]\nlocks: [own]"));
    let run = run_with(&workspace, &["--jobs", "20"]);
    run.assert_passed();
    assert_eq!(["free", "locked", "own", "shared"].map(|prefix| most_at_once(&run, prefix)), [3, 1, 3, 1]);
    assert_eq!(most_at_once(&run_with(&workspace, &["--jobs", "2", "--scenario", "free"]), ""), 2);
    run_with(&workspace, &["--jobs", "0"]).assert_code(2);
}

#[test]
fn a_stop_cleans_up_after_every_scenario_under_way_and_starts_no_more() {
    let (slapd, workspace) = lab();
    let text = "cases: [{ n: a }, { n: b }, { n: c }, { n: d }]\n".to_owned()
        + &scenario(&[&creates("${case.n}"), WAITS], &[DELETES]);
    let workspace = workspace.scenario("a.yaml", text);
    let running = workspace.spawn(&[&RUN[..], &["--jobs", "3"]].concat());
    wait_for_users(&slapd, 3);
    running.signal("TERM");
    let run = running.finish();
    run.assert_code(1).assert_status("a.yaml#3", "STOPPED").assert_says("1 not run");
    assert_eq!((users(&slapd).len(), &*journals(&workspace)), (0, ""));
}
