//! Past a limit, a scenario is a setup problem, cleans up and lets the next one run. All within 2 GB.

#![cfg(target_os = "linux")]

use std::io::Write;
use std::net::TcpListener;

use idmtest_test_lab::Postgres;

use crate::*;

fn endless_server() -> u16 {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = listener.local_addr().unwrap().port();
    std::thread::spawn(move || {
        for mut client in listener.incoming().flatten() {
            std::io::Read::read(&mut client, &mut [0; 4096]).ok();
            client.write_all(b"HTTP/1.1 200 OK\r\n\r\n").ok();
            while client.write_all(&[b'a'; 1 << 16]).is_ok() {}
        }
    });
    port
}

#[test]
fn each_limit_ends_only_its_own_scenario() {
    let ((slapd, workspace), postgres) = (lab(), Postgres::start());
    let rows = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT i FROM n";
    let query =
        |text: &str| format!("db.verify: {{ database: hr, query: '{text}', expect: {{ rowCount: 1 }} }}");
    let steps = [
        ("memory", "set: { a: \"js:{ Array.from({ length: 9000 }, () => 'ab'.repeat(4e6) + Math.random()).length }\" }".into(), "expression"),
        ("output", "exec.run: { command: flood }".into(), "512 MB"),
        ("response", "rest.request: { target: api, method: GET, path: / }".into(), "16 MB"),
        ("rows", query(rows), "500000 rows"),
        ("time", "set: { a: 'js:{ /(a+)+b/.test(\"a\".repeat(64)) }' }".into(), "expression"),
    ];
    let aliases: String = (1..40).map(|n| format!("k{n}: &k{n} [*k{0}, *k{0}]\n", n - 1)).collect();
    let files = [
        ("aliases", format!("name: a\nk0: &k0 [text]\n{aliases}")),
        ("nesting", format!("name: a\nsteps: {}", "[".repeat(100_000))),
        ("size", "# filler\n".repeat(1 << 20)),
    ];
    let mut workspace = workspace
        .settings(postgres.settings("hr"))
        .settings(format!("idm.test.rest.api.base-url: http://127.0.0.1:{}", endless_server()))
        .settings("idm.test.commands.flood: { executable: /usr/bin/yes, timeout: 10m }")
        .scenario("z.yaml", scenario(&[&query("SELECT 1")], &[]));
    for (name, step, _) in &steps {
        workspace =
            workspace.scenario(&format!("{name}.yaml"), scenario(&[&creates(name), step], &[DELETES]));
    }
    for (name, text) in &files {
        workspace = workspace.scenario(&format!("{name}.yaml"), text);
    }
    workspace.idmtest(&["commands", "approve", "--profile", "lab", "--yes"]).assert_code(0);
    let mut capped = workspace.command("sh");
    capped.args(["-c", "ulimit -d 2000000 && exec \"$0\" run --profile lab", env!("CARGO_BIN_EXE_idmtest")]);
    let run = workspace.spawn_command(capped).finish();

    run.assert_code(1).assert_status("z.yaml", "PASSED");
    for (name, _, cause) in steps {
        let id = format!("{name}.yaml");
        assert!(
            run.assert_status(&id, "SETUP_PROBLEM").step(&id, 1)["message"].as_str().unwrap().contains(cause),
            "{id}: {}",
            run.stdout
        );
    }
    files.iter().for_each(|(name, _)| _ = run.assert_status(&format!("{name}.yaml"), "SETUP_PROBLEM"));
    assert_eq!(users(&slapd).len(), 0);
}

#[test]
fn a_full_disk_is_said_plainly_and_nothing_is_written_unrecorded() {
    let (slapd, workspace) = lab();
    let workspace = workspace.scenario("a.yaml", scenario(&[WAITS, &creates("ana")], &[DELETES]));
    let running = waiting(&workspace);
    let run = workspace.run_folders()[0].file_name().unwrap().to_string_lossy().into_owned();
    std::os::unix::fs::symlink("/dev/full", workspace.path().join(format!("reports/.cleanup-{run}.jsonl")))
        .unwrap();
    add(&slapd, "cn=go,ou=roles");
    running.finish().assert_status("a.yaml", "SETUP_PROBLEM").assert_says("the disk is full");
    assert!(!slapd.log().contains("ADD dn=\"cn=ana"));
}
