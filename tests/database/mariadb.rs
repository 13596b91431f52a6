//! Connections to MariaDB, their sessions and their failures.

use idmtest_test_lab::{Case, MariaDb, Silent, closed_port, wait_until};

use crate::{ANSWERS, execute, mariadb, url, verify, workspace};

#[test]
fn logins_and_rights_are_told_apart_and_a_refusal_is_tried_once() {
    let (server, workspace) = mariadb();
    let refused =
        (0..3).map(|_| Case::setup_problem(ANSWERS, "refused the login: Access denied").not_retried());
    let wrong = workspace.clone().settings("idm.test.databases.hr.password: Wrong-2231-medlar");
    wrong.check(refused).assert_no_leak("Wrong-2231-medlar");
    assert_eq!(server.refused_logins(), 1);

    server.sql(
        "CREATE TABLE t (a int); CREATE TABLE closed (a int); GRANT SELECT ON t TO clerk IDENTIFIED BY 'a+b%41Kite-61';
         CREATE USER gone IDENTIFIED BY 'Kite-61' ACCOUNT LOCK",
    );
    let with = |driver: &str, rest: &str| {
        let address = format!("{}{rest}", server.jdbc_url().replace("mysql", driver));
        crate::workspace().settings(server.settings("hr")).settings(url(&address))
    };
    with("mysql", "2").check([Case::setup_problem(ANSWERS, "Unknown database 'hr2'").not_retried()]);
    with("mysql", "?user=gone&password=Kite-61").check([Case::setup_problem(ANSWERS, "refused the login")]);
    for (driver, password) in [("mysql", "a%2Bb%2541Kite-61"), ("mariadb", "a+b%41Kite-61")] {
        let options =
            format!("?user=clerk&password={password}&useSSL=false&cachePrepStmts=true&autoReconnect=true");
        let run = with(driver, &options).check([
            Case::passes(verify("SELECT * FROM t", "expect: { rowCount: 0 }")),
            Case::setup_problem(
                verify("SELECT * FROM closed", "expect: { rowCount: 0 }"),
                "does not let this account",
            ),
        ]);
        run.assert_no_leak("Kite-61");
        let names =
            |index| run.scenario(&Case::id(index)).to_string().contains("cachePrepStmts, autoReconnect");
        assert_eq!([names(0), names(1)], [true, false]);
    }
}

#[test]
fn a_closed_port_and_a_silent_server_are_tried_again() {
    let silent = Silent::start();
    for (port, says) in [(closed_port(), "nothing accepts connections"), (silent.port(), "within 200 ms")] {
        workspace()
            .settings("idm.test.databases.hr: { username: a, connection-timeout: 200 }")
            .settings(url(&format!("jdbc:mariadb://127.0.0.1:{port}/hr")))
            .check([Case::setup_problem(ANSWERS, says).retried()]);
    }
}

#[test]
fn a_change_that_fails_is_late_or_loses_its_connection_is_sent_once_and_leaves_nothing() {
    let (server, workspace) = mariadb();
    server.sql("CREATE TABLE t (a int PRIMARY KEY); CREATE TABLE sent (a int) ENGINE = MyISAM");
    workspace.check([
        Case::finding(
            execute("INSERT INTO t VALUES (?); INSERT INTO t VALUES (1)", "params: 1"),
            "(error 1062)",
        ),
        Case::setup_problem(
            execute("INSERT INTO sent VALUES (1); INSERT INTO t VALUES (2); KILL CONNECTION_ID()", ""),
            "may or may not have been made",
        ),
        Case::setup_problem(verify("DELETE FROM sent", "expect: { rowCount: 0 }"), "it was not run"),
        Case::passes(ANSWERS),
    ]);
    let says = "the limit in `idm.test.databases.hr.query-timeout`";
    crate::workspace()
        .settings(server.settings("hr"))
        .settings("idm.test.databases.hr.query-timeout: 500ms")
        .check([
            Case::setup_problem(verify("SELECT SLEEP(60)", "expect: { rowCount: 1 }"), says),
            Case::setup_problem(execute("INSERT INTO t SELECT SLEEP(60)", ""), says),
        ]);
    let sleepers = "SELECT count(*) FROM information_schema.processlist WHERE state = 'User sleep'";
    assert_eq!(
        server.sql(&format!("SELECT count(*) FROM t; SELECT count(*) FROM sent; {sleepers}")),
        "0\n1\n0"
    );
}

#[test]
fn a_wait_outlives_its_connection_and_sees_fresh_data_whatever_the_server_s_defaults() {
    let (server, workspace) = mariadb();
    server.sql("CREATE TABLE t (id bigint); SET GLOBAL autocommit = 0, GLOBAL sql_select_limit = 1");
    let insert = execute("LOCK TABLES t WRITE; INSERT INTO t VALUES (CONNECTION_ID())", "");
    let wait = verify("SELECT id FROM t", "expect: { rowCount: 2 }, wait: 2m");
    let running = workspace
        .scenario("a.yaml", format!("name: A\nsteps:\n  - {insert}\n  - {wait}"))
        .spawn(&["run", "--profile", "lab"]);
    wait_until("a row is in", || server.sql("SELECT count(*) FROM t") == "1");
    let first = server.sql("SELECT id FROM t");
    server.sql(&format!("KILL {first}"));
    let others = format!(
        "SELECT count(*) FROM information_schema.processlist WHERE command = 'Sleep' AND id > {first} AND user = '{}'",
        MariaDb::USER
    );
    wait_until("the wait has a new connection", || server.sql(&others) != "0");
    server.sql("INSERT INTO t VALUES (0); COMMIT");
    running.finish().assert_passed();
}
