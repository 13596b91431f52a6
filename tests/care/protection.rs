//! `idm.test.protection` and `--dry-run`.

use idmtest_test_lab::Postgres;

use crate::*;

const HIRE: &str = r#"
name: Hire
fixtures: { user: { generate: random-user } }
steps:
  - ldap.create: { dn: "cn=${user.userId},ou=users", attributes: { sn: Test, userPassword: "${user.password}" }, as: entry }
  - ldap.verify: { dn: "${entry}", expect: { sn: Test }, as: seen }
  - ldap.update: { dn: "${seen.dn}", attributes: { title: Never }, if: "js:{ 1 > 2 }" }
  - ldap.update: { dn: "${seen.dn}", attributes: { title: Perhaps }, if: "js:{ seen.sn == 'Test' }" }
cleanup:
  - ldap.update: { dn: "${entry}", attributes: { title: Gone } }
"#;
const READS: &str = "ldap.verify: { dn: 'ou=users', exists: true }";

#[test]
fn a_dry_run_lists_the_writes_of_its_seed_and_contacts_nothing() {
    let (slapd, workspace) = lab();
    let (workspace, log) = (workspace.scenario("a.yaml", HIRE), slapd.bind_attempts());
    let dry = run_with(&workspace, &["--dry-run", "--seed", "7"]);
    dry.assert_code(0)
        .assert_says("3 steps could write")
        .assert_says("ldap.update (perhaps)  dn: ${seen.dn}");
    assert!(!dry.stdout.contains("Never") && dry.stdout.contains("userPassword=***"), "{dry}");
    assert_eq!((slapd.bind_attempts(), dry.folder.as_ref()), (log, None));
    run_with(&workspace, &["--seed", "7"]).assert_passed();
    dry.assert_says(&format!("ldap.update (cleanup)  dn: cn={},ou=users", users(&slapd)[0]));
}

#[test]
fn confirm_lists_the_writes_and_runs_only_after_a_yes() {
    let (slapd, workspace) = lab();
    let workspace = workspace.settings("idm.test.protection: confirm").scenario("a.yaml", HIRE);
    let workspace = workspace.scenario("reads.yaml", scenario(&[READS], &[]));
    for answer in ["", "n\n"] {
        workspace.clone().stdin(answer).run().assert_code(2).assert_says("ldap.create").assert_says("--yes");
    }
    run_with(&workspace, &["--scenario", "reads"]).assert_passed();
    assert_eq!(users(&slapd).len(), 0);
    let agreed = workspace.clone().stdin("y\n").run();
    agreed.assert_passed().assert_says(&format!("ldap.create  dn: cn={},", users(&slapd)[0]));
    run_with(&workspace, &["--yes"]).assert_passed();
    assert_eq!(users(&slapd).len(), 2);
}

#[test]
fn read_only_refuses_whatever_could_write_and_runs_the_rest() {
    let ((slapd, workspace), postgres) = (lab(), Postgres::start());
    postgres.sql("CREATE TABLE t (id int); INSERT INTO t VALUES (1)");
    let query =
        |text: &str| format!("db.verify: {{ database: hr, query: \"{text}\", expect: {{ rowCount: 1 }} }}");
    let writers = [
        ("flow.yaml", scenario(&[READS, "use: { flow: flows/makes.yaml }"], &[])),
        ("tidy.yaml", scenario(&[READS], &["ldap.delete: { dn: 'cn=real,ou=users' }"])),
        (
            "sql.yaml",
            scenario(&[&query("WITH gone AS (DELETE FROM t RETURNING id) SELECT * FROM gone")], &[]),
        ),
        (
            "post.yaml",
            scenario(&["rest.verify: { target: api, method: post, path: /, expect: { status: 200 } }"], &[]),
        ),
        ("login.yaml", scenario(&["ldap.login: { dn: 'cn=real,ou=users', password: wrong-one }"], &[])),
        ("hidden.scenario.js", "ldap['del' + 'ete']({ dn: 'cn=real,ou=users' });".into()),
    ];
    add(&slapd, "cn=real,ou=users");
    let workspace = workspace
        .settings(postgres.settings("hr"))
        .settings(format!("idm.test.rest.api.base-url: http://127.0.0.1:{}", idmtest_test_lab::closed_port()))
        .settings("idm.test.protection: Read-Only")
        .file("flows/makes.yaml", scenario(&[&creates("ana")], &[]))
        .scenario("reads.yaml", scenario(&[READS, &query("SELECT 'delete' FROM t")], &[]));
    let run = run_with(&writers.iter().fold(workspace, |all, (id, text)| all.scenario(id, text)), &["--yes"]);
    run.assert_code(1).assert_status("reads.yaml", "PASSED");
    for (id, _) in writers {
        run.assert_status(id, "SETUP_PROBLEM");
        assert!(run.scenario(id).to_string().contains("could write"), "{id}: {run}");
    }
    assert_eq!((users(&slapd), postgres.sql("SELECT id FROM t").trim()), (vec!["real".into()], "1"));
}

#[test]
fn a_protection_that_is_misspelt_runs_nothing() {
    let with = |setting: &str| workspace().settings(format!("idm.test.{setting}")).scenario("a.yaml", HIRE);
    for workspace in [
        with("protection: read-onyl"),
        with("protection:"),
        with("protection: { mode: read-only }"),
        with("protection: read-only").env("IDM_TEST_PROTECTION", ""),
    ] {
        workspace.run().assert_code(2).assert_says("`none`, `confirm` or `read-only`");
    }
    with("protecton: read-only").run().assert_code(2).assert_says("did you mean `protection`");
    for key in ["protection", "idm.protection", "idm.test.ldap.Protection"] {
        let workspace = workspace().settings(format!("{key}: Read-Only")).scenario("a.yaml", HIRE);
        workspace.run().assert_code(2).assert_says("directly under `idm.test`");
    }
    let (_slapd, workspace) = lab();
    workspace.settings("idm.test.vars.protection: high").scenario("a.yaml", HIRE).run().assert_passed();
}
