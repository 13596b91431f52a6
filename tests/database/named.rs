//! SQL Server and Oracle, against a real server that a variable names. `cargo xtask test` runs each that has one.
//!
//! The URL holds the login, which must be allowed to create a table.

use idmtest_test_lab::Case;

use crate::{execute, verify, workspace};

const TABLE: &str = "idmtest_values";
const UUID: &str = "6F9619FF-8B86-D011-B42D-00C04FC964FF";

/// `columns` are those of `id, code, salary, active, starts, seen, guid, notes, nothing`.
fn values_bind_and_compare(variable: &str, columns: &str, guid: &str) {
    let url = std::env::var(variable).unwrap_or_else(|_| panic!("{variable} names no server"));
    let table = format!("{TABLE}_{}", std::process::id());
    let notes = "long ".repeat(3000);
    let values =
        format!("'00123', A, 19.99, true, 2030-02-01, '2030-02-01 09:00:00', '{guid}', '{notes}', null");
    let row = |expected: &str| {
        verify(
            &format!("SELECT * FROM {table} WHERE id = ?"),
            &format!("params: ['00123'], expect: {{ row: {{ {expected} }} }}"),
        )
    };
    let right = format!(
        "code: A, salary: 19.99, starts: 2030-02-01, seen: '2030-02-01T09:00:00', guid: {UUID}, nothing: null"
    );
    let wrong = [
        "id: 123",
        "code: B",
        "salary: 19.9",
        "starts: 2030-01-02",
        "seen: 2030-02-01",
        "notes: long",
        "nothing: ' '",
    ];
    let cases = [
        Case::passes(execute(&format!("CREATE TABLE {table} ({columns})"), "")),
        Case::passes(execute(
            &format!("INSERT INTO {table} VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?);"),
            &format!("params: [{values}]"),
        ))
        .saying("1 row"),
        Case::passes(row(&format!("{right}, notes: '{notes}'"))),
        Case::passes(verify(
            &format!("SELECT id FROM {table} WHERE active = ?"),
            "params: [true], expect: { rowCount: 1 }",
        )),
        Case::finding(verify(&format!("SELECT missing FROM {table}"), "expect: { rowCount: 1 }"), "hr"),
    ];
    let findings = wrong.map(|expected| Case::finding(row(expected), expected.split(':').next().unwrap()));
    let drop = Case::passes(execute(&format!("DROP TABLE {table}"), ""));
    workspace()
        .env("REAL_URL", url)
        .settings("idm.test.databases.hr.jdbc-url: ${REAL_URL}")
        .check(cases.into_iter().chain(findings).chain([drop]));
}

#[test]
#[ignore = "needs a server in IDMTEST_SQLSERVER_URL"]
fn sqlserver() {
    let columns = "id varchar(9), code char(3), salary decimal(8,2), active bit, starts date, seen datetime, \
                   guid uniqueidentifier, notes nvarchar(max), nothing varchar(9)";
    values_bind_and_compare("IDMTEST_SQLSERVER_URL", columns, UUID);
}

#[test]
#[ignore = "needs a server in IDMTEST_ORACLE_URL"]
fn oracle() {
    let columns = "id varchar2(9), code char(3), salary number(8,2), active number(1), starts date, seen timestamp, \
                   guid raw(16), notes clob, nothing varchar2(9)";
    values_bind_and_compare("IDMTEST_ORACLE_URL", columns, &UUID.replace('-', ""));
}
