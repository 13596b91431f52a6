//! What is particular to SQLite.

use idmtest_test_lab::Case;

use crate::{execute, sqlite, verify};

#[test]
fn values_keep_the_type_that_they_are_stored_with() {
    let query = "SELECT typeof(?) AS [a?], typeof(?) AS `b?`, typeof(?) AS c, x'00ff' AS d, x'' AS e, 'x ' AS f, 1e300 AS g";
    let row = "{ 'a?': integer, 'b?': real, c: text, d: <2 bytes>, e: <0 bytes>, f: 'x ', g: 1.0e300 }";
    sqlite()
        .check([Case::passes(verify(query, &format!("params: [1, 1.5, '1'], expect: {{ row: {row} }}")))]);
}

#[test]
fn a_trigger_s_body_is_not_an_open_transaction() {
    sqlite().check([
        Case::passes(execute("CREATE TABLE a (n); CREATE TABLE b (n); CREATE TRIGGER copy AFTER INSERT ON a BEGIN INSERT INTO b VALUES (new.n); END", "")),
        Case::passes(execute("INSERT INTO a VALUES (?)", "params: 1")).saying("changed 1 row in hr"),
        Case::passes(verify("SELECT n FROM b", "expect: { row: { n: 1 } }")),
    ]);
}

#[test]
fn a_query_without_end_stops_at_the_time_out() {
    let endless = "WITH RECURSIVE t (n) AS (SELECT 1 UNION ALL SELECT n FROM t) SELECT count(*) FROM t";
    let case = Case::setup_problem(
        verify(endless, "expect: { rowCount: 1 }"),
        "`idm.test.databases.hr.query-timeout`",
    );
    sqlite().settings("idm.test.databases.hr.query-timeout: 200ms").check([case]);
}

#[test]
fn a_file_that_cannot_be_used_is_a_setup_problem() {
    let create = || execute("CREATE TABLE t (a)", "");
    sqlite()
        .file("hr.db", "id,name\n1,Ana\n")
        .check([Case::setup_problem(create(), "file is not a database")]);
    sqlite()
        .settings("idm.test.databases.hr.jdbc-url: jdbc:sqlite:file:hr.db?mode=ro")
        .check([Case::setup_problem(create(), "readonly")]);
}
