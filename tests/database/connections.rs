use idmtest_test_lab::{Case, Certificates, Postgres, Silent, closed_port, wait_until};

use crate::{ANSWERS, execute, postgres, url, verify, workspace};

#[test]
fn a_refused_login_is_final_and_tried_once_in_a_run() {
    let (server, workspace) = postgres();
    let says = "refused the login: password authentication failed";
    let waits = (0..5)
        .map(|_| Case::setup_problem(ANSWERS, says).saying("`idm.test.databases.hr.password`").not_retried());
    let cases = waits.chain([Case::setup_problem(execute("SELECT 1", ""), says)]);
    workspace
        .settings("idm.test.databases.hr.password: Wrong-2231-medlar")
        .check(cases)
        .assert_no_leak("Wrong-2231-medlar");
    assert_eq!(server.refused_logins(), 1);
}

#[test]
fn a_closed_port_and_a_silent_server_name_the_cause_and_the_setting() {
    let silent = Silent::start();
    for (port, says) in [
        (closed_port(), "nothing accepts connections on that port"),
        (silent.port(), "within 200 ms, the limit in `idm.test.databases.hr.connection-timeout`"),
    ] {
        let address = format!("127.0.0.1:{port}");
        workspace()
            .settings("idm.test.databases.hr: { username: a, connection-timeout: 200 }")
            .settings(url(&format!("jdbc:postgresql://{address}/hr")))
            .check([Case::setup_problem(ANSWERS, says)
                .saying(&address)
                .saying("`idm.test.databases.hr.jdbc-url`")
                .retried()]);
    }
}

#[test]
fn a_slow_statement_is_ended_on_the_server_too() {
    let (server, workspace) = postgres();
    server.sql("CREATE TABLE t (a text)");
    let says = "the limit in `idm.test.databases.hr.query-timeout`";
    workspace.settings("idm.test.databases.hr.query-timeout: 500ms").check([
        Case::setup_problem(verify("SELECT pg_sleep(60)", "expect: { rowCount: 1 }"), says),
        Case::setup_problem(execute("INSERT INTO t SELECT pg_sleep(?)", "params: 60"), says),
        Case::passes(ANSWERS),
    ]);
    assert_eq!(server.sql("SELECT count(*) FROM pg_stat_activity WHERE wait_event = 'PgSleep'"), "0");
}

#[test]
fn a_change_whose_connection_ends_is_not_sent_again() {
    let (server, workspace) = postgres();
    server.sql("CREATE SEQUENCE sent");
    let ending = execute("SELECT nextval('sent'), pg_terminate_backend(pg_backend_pid()), pg_sleep(5)", "");
    workspace.check([
        Case::passes(ANSWERS),
        Case::setup_problem(ending, "may or may not have been made"),
        Case::passes(ANSWERS),
    ]);
    assert_eq!(server.sql("SELECT last_value FROM sent"), "1");
}

#[test]
fn a_connection_is_reused_until_the_server_ends_it() {
    let (server, workspace) = postgres();
    server.sql("CREATE TABLE t (pid int); CREATE TABLE go ()");
    let insert = execute("INSERT INTO t VALUES (pg_backend_pid())", "");
    let pause = verify("SELECT 1 FROM go", "expect: { rowCount: 1 }, wait: 30s").replace("hr", "other");
    let yaml = format!("name: A\nsteps:\n  - {insert}\n  - {insert}\n  - {pause}\n  - {insert}");
    let running = workspace.settings(server.settings("other")).scenario("a.yaml", yaml).spawn(&[
        "run",
        "--profile",
        "lab",
    ]);
    wait_until("two rows are in", || server.sql("SELECT count(*) FROM t") == "2");
    server.sql("SELECT pg_terminate_backend(min(pid), 5000) FROM t; INSERT INTO go DEFAULT VALUES");
    running.finish().assert_passed();
    assert_eq!(server.sql("SELECT count(*), count(DISTINCT pid) FROM t"), "3|2");
}

#[test]
fn the_url_s_options_apply_and_its_password_stays_hidden() {
    let (server, workspace) = postgres();
    server.sql("CREATE USER clerk PASSWORD 'a b;c&Kite-61'; CREATE SCHEMA hr AUTHORIZATION clerk; CREATE TABLE hr.t (); GRANT ALL ON hr.t TO clerk; CREATE TABLE hr.closed ()");
    let options = "user=clerk&password=a+b;c%26Kite-61&currentSchema=hr&readOnly=true&prepareThreshold=0&options=-c%20work_mem=5MB";
    let run = workspace.settings(url(&format!("{}?{options}", server.jdbc_url()))).check([
        Case::passes(verify(
            "SELECT user, count(*), current_setting('work_mem') AS m FROM t",
            "expect: { row: { user: clerk, m: 5MB } }",
        )),
        Case::setup_problem(
            verify("SELECT 1 FROM closed", "expect: { rowCount: 0 }"),
            "does not let this account do that",
        ),
        Case::setup_problem(execute("DELETE FROM t", ""), "read-only transaction"),
    ]);
    run.assert_no_leak("Kite-61");
    assert!(run.file("run.json").contains("Database hr"));
}

#[test]
fn an_unknown_database_is_final() {
    let (server, workspace) = postgres();
    let case = Case::setup_problem(ANSWERS, r#"database "postgres2" does not exist"#).not_retried();
    workspace.settings(url(&format!("{}2", server.jdbc_url()))).check([case]);
}

#[test]
fn postgresql_s_own_variables_and_files_fill_no_gap() {
    let server = Postgres::start();
    let workspace = workspace()
        .settings(url(&server.jdbc_url()))
        .settings(format!("idm.test.databases.hr.username: {}", Postgres::USER));
    let workspace = workspace.file("pgpass", format!("*:*:*:*:{}\n", Postgres::PASSWORD));
    #[cfg(unix)]
    std::fs::set_permissions(
        workspace.path().join("pgpass"),
        std::os::unix::fs::PermissionsExt::from_mode(0o600),
    )
    .unwrap();
    for (name, value) in [("PGPASSWORD", Postgres::PASSWORD), ("PGPASSFILE", "pgpass")] {
        workspace
            .clone()
            .env(name, value)
            .env("PGSSLMODE", "require")
            .check([Case::setup_problem(ANSWERS, "refused the login")]);
    }
    workspace
        .env("PGHOSTADDR", "127.0.0.1")
        .run()
        .assert_code(2)
        .assert_says("the environment variable PGHOSTADDR");
}

#[test]
fn tls_is_used_and_checked_as_the_url_asks() {
    let (server, workspace) = postgres();
    let with = |options: &str| workspace.clone().settings(url(&format!("{}?{options}", server.jdbc_url())));
    let insecure = || [Case::setup_problem(ANSWERS, "no secure connection")];
    with("sslmode=require").check(insecure());

    let certificates = Certificates::issue();
    server.offer_tls(&certificates);
    let in_use = "SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()";
    let encrypted =
        |yes: bool| [Case::passes(verify(in_use, &format!("expect: {{ row: {{ ssl: {yes} }} }}")))];
    with("ssl=true").check(insecure());
    with("ssl=true").env("SSL_CERT_FILE", certificates.ca_file()).check(encrypted(true));
    with(&format!("sslmode=verify-full&sslrootcert={}", certificates.ca_file().display()))
        .check(encrypted(true));
    with("").check(encrypted(true));
    with("sslmode=disable").check(encrypted(false));
}
