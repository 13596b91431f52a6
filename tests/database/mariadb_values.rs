//! MariaDB's column types and dialect.

use idmtest_test_lab::Case;

use crate::{execute, mariadb, url, verify, workspace};

const UUID: &str = "a0eebc99-9c0b-4ef8-bb6d-6bb9bd380a11";

/// A type, a parameter, the value as the server's client shows it, and what a scenario may and may not expect.
const TYPES: &[(&str, &str, &str, &[&str], &str)] = &[
    ("mediumint", "'-12'", "-12", &["-12"], "12"),
    ("bigint", "9007199254740993", "9007199254740993", &["9007199254740993"], "9007199254740992"),
    ("bigint unsigned", "18446744073709551615", "18446744073709551615", &["18446744073709551615"], "-1"),
    ("decimal(8,2)", "12.5", "12.50", &["12.5", "'12.50'"], "12.05"),
    (
        "decimal(30,20)",
        "'0.12345678901234567891'",
        "0.12345678901234567891",
        &["'0.12345678901234567891'"],
        "0.1",
    ),
    ("float", "0.5", "0.5", &["0.5"], "0.2"),
    ("double", "1.0e300", "1e300", &["1.0e300"], "1"),
    ("boolean", "true", "1", &["true", "1"], "0"),
    ("tinyint(1)", "'false'", "0", &["false", "0"], "null"),
    ("tinyint(1)", "2", "2", &["2"], "true"),
    ("bit(1)", "false", "\\0", &["false", "0"], "true"),
    ("bit(16)", "'16706'", "AB", &["16706"], "AB"),
    ("enum('1','0')", "0", "0", &["0"], "1"),
    ("varchar(9)", "00123", "00123", &["00123"], "123"),
    ("varchar(9) CHARACTER SET latin1", "'é '", "é ", &["'é '"], "é"),
    ("varchar(9) COLLATE utf8mb4_bin", "😀", "😀", &["😀"], "'?'"),
    ("varchar(9)", "''", "", &["''"], "null"),
    ("text", "' '", " ", &["' '"], "''"),
    ("char(5)", "ab", "ab", &["ab"], "a"),
    ("date", "2026-03-01", "2026-03-01", &["2026-03-01"], "2026-03-02"),
    ("date", "0000-00-00", "0000-00-00", &["0000-00-00"], "null"),
    ("year", "2026", "2026", &["2026"], "2025"),
    ("time(1)", "'-36:30:00.5'", "-36:30:00.5", &["'-36:30:00.5'"], "'36:30:00.5'"),
    ("datetime", "2026-03-01", "2026-03-01 00:00:00", &["'2026-03-01 00:00:00.0'"], "'2026-03-01 00:00:01'"),
    (
        "datetime(3)",
        "'2026-03-01T09:00:00.25'",
        "2026-03-01 09:00:00.250",
        &["'2026-03-01T09:00:00.25'"],
        "'2026-03-01 09:00:00'",
    ),
    (
        "timestamp NULL",
        "'2026-03-01T10:00:00+01:00'",
        "2026-03-01 09:00:00",
        &["'2026-03-01 09:00:00'", "'2026-03-01T11:00:00+02:00'"],
        "'2026-03-01T09:00:00+02:00'",
    ),
    ("uuid", UUID, UUID, &[UUID], "a0"),
    (
        "binary(16)",
        "41424344-4546-4748-494A-4B4C4D4E4F50",
        "ABCDEFGHIJKLMNOP",
        &["41424344-4546-4748-494a-4b4c4d4e4f50"],
        UUID,
    ),
    ("json", "{ b: [1], a: x }", r#"{"b":[1],"a":"x"}"#, &["{ a: x, b: [1] }"], "{ a: x }"),
    ("blob", r"'\x414243'", "ABC", &["<3 bytes>"], "ABC"),
    ("date", "null", "NULL", &["null"], "''"),
];

#[test]
fn a_value_of_any_type_is_bound_stored_found_and_compared() {
    let (server, workspace) = mariadb();
    let columns: Vec<_> =
        TYPES.iter().enumerate().map(|(index, (kind, ..))| format!("v{index} {kind}")).collect();
    server.sql(&format!("CREATE TABLE t (id int, {}, KEY (v10))", columns.join(", ")));
    workspace.check(TYPES.iter().enumerate().flat_map(|(index, (_, param, _, matching, differing))| {
        let params = format!("params: [{index}, {param}]");
        let find = |value| {
            let query = format!("SELECT v{index} AS v FROM t WHERE id = ? AND v{index} <=> ?");
            verify(&query, &format!("{params}, expect: {{ row: {{ v: {value} }} }}"))
        };
        let mut steps = vec![execute(&format!("INSERT INTO t (id, v{index}) VALUES (?, ?)"), &params)];
        steps.extend(matching.iter().map(find));
        [Case::passes(steps.join("\n")), Case::finding(find(differing), "v should be")]
    }));
    let selects: String =
        (0..TYPES.len()).map(|index| format!("SELECT v{index}, '.' FROM t WHERE id = {index};")).collect();
    let shown: Vec<_> = TYPES.iter().map(|(_, _, shown, ..)| format!("{shown}|.")).collect();
    assert_eq!(server.sql(&selects), shown.join("\n"));
}

#[test]
fn no_value_is_taken_for_another() {
    let (server, workspace) = mariadb();
    server.sql(
        "SET GLOBAL sql_mode = ''; CREATE TABLE t (id int, code varchar(3), day date);
         INSERT INTO t VALUES (0, 'abc', NULL), (7, '007', '2026-03-01'), (8, '7', NULL)",
    );
    let delete = |test: &str, value: &str| {
        execute(&format!("DELETE FROM t WHERE {test}"), &format!("params: {value}"))
    };
    workspace.check([
        Case::passes(delete("code = ?", "0")).saying("changed 0 rows"),
        Case::passes(delete("lower(code) IN (?, ?)", "[0, false]")).saying("changed 0 rows"),
        Case::setup_problem(delete("id = ?", "abc"), "value 1 of `params` is not a number"),
        Case::setup_problem(delete("abs(id) = ?", "7x"), "took a value of `params` for another"),
        Case::setup_problem(delete("code IN (?)", "[[a, b]]"), "is a list"),
        Case::setup_problem(
            verify("SELECT 1 FROM t WHERE day = ?", "params: 01/31/2026, expect: { rowCount: 0 }"),
            "took a value of `params` for another",
        ),
        Case::finding(execute("INSERT INTO t VALUES (?, ?, ?)", "params: [9, abcd, null]"), "Data too long"),
        Case::passes(delete("code = ?", "7")).saying("changed 1 row"),
    ]);
    assert_eq!(server.sql("SELECT code FROM t ORDER BY id"), "abc\n007");
}

#[test]
fn the_dialect_goes_through_and_the_session_is_as_jdbc_leaves_it() {
    let (server, hr) = mariadb();
    server.sql("SET GLOBAL time_zone = '+09:00'; CREATE TABLE t (n int, at datetime, password text)");
    let gives = |query, params: &str, value: &str| {
        Case::passes(verify(query, &format!("params: [{params}], expect: {{ row: {{ v: {value} }} }}")))
    };
    let run = hr.check([
        gives(r#"SELECT CONCAT('\'?', "?", ?) AS `v` # why?"#, "x", r#""'??x""#),
        gives("SELECT 0 || 1 AS v LIMIT ?", "1", "1"),
        gives("SELECT @@time_zone AS v", "", "'+09:00'"),
        Case::passes(execute(
            "INSERT INTO t (n, at, password) VALUES (?, ?, \"Wren-9127-damson\")",
            "params: [1, '2026-03-01T00:00:00Z']",
        )),
        gives("SELECT at AS v FROM t", "", "'2026-03-01 09:00:00'"),
        Case::passes(execute("UPDATE t SET n = ?", "params: 1")).saying("changed 1 row"),
        Case::passes(execute(
            "CREATE PROCEDURE pick(m int) BEGIN DO 1; SELECT n AS v FROM t WHERE n = m; END",
            "",
        )),
        gives("CALL pick(?)", "1", "1"),
        Case::passes(verify("CALL pick(?)", "params: 2, expect: { rowCount: 0 }")),
        Case::passes(execute("CREATE PROCEDURE mute() DO 1; ", "")),
        Case::setup_problem(verify("CALL mute()", "expect: { rowCount: 0 }"), "gave 0 sets of rows"),
        Case::passes(verify("SHOW TABLES", "expect: { rows: [{ tables_in_hr: t }] }")),
        Case::finding(verify("SELECT 1 FROM stuff", "expect: { rowCount: 0 }, wait: 150ms"), "(error 1146)")
            .retried(),
    ]);
    run.assert_no_leak("Wren-9127-damson");

    let options =
        "serverTimezone=GMT%2B2&forceConnectionTimeZoneToSession=true&sessionVariables=foreign_key_checks=0";
    workspace()
        .settings(server.settings("hr"))
        .settings(url(&format!("{}?{options}", server.jdbc_url())))
        .check([gives("SELECT CONCAT(@@time_zone, @@foreign_key_checks + 0) AS v", "", "'+02:000'")]);
}

#[test]
fn accounts_are_managed_with_params_and_their_passwords_are_masked() {
    let (server, hr) = mariadb();
    let name = r"params: ['o''neil\']";
    hr.check([
        Case::passes(execute("CREATE USER ?@'%' IDENTIFIED BY ?", r"params: ['o''neil\', Wren-2210-sloe]")),
        Case::passes(verify("SHOW GRANTS FOR ?", &format!("{name}, expect: {{ rowCount: 1 }}"))),
        Case::passes(verify(
            "SELECT 1 FROM mysql.user WHERE user = ?",
            &format!("{name}, expect: {{ rowCount: 1 }}"),
        )),
        Case::passes(execute("CREATE USER bo IDENTIFIED BY 'Wren-2211-sloe'", "")),
        Case::finding(execute("CREATE USER as_in_oracle IDENTIFIED BY Wren_2212_sloe", ""), "error 1064"),
    ])
    .assert_no_leak("Wren");
    assert!(server.sql("SELECT user FROM mysql.user").contains("bo"));
}

#[test]
fn a_number_stays_one_where_no_column_decides() {
    let (_server, hr) = mariadb();
    let gives = |query, rest| Case::passes(verify(query, rest));
    hr.check([
        gives(
            "SELECT JSON_ARRAY(?, ?, ?) AS v",
            "params: [5, 2.5, '5'], expect: { row: { v: [5, 2.5, '5'] } }",
        ),
        gives("SELECT 1 FROM dual WHERE COALESCE(2, ?) < ?", "params: [0, 10], expect: { rowCount: 1 }"),
    ]);
}

#[test]
fn another_database_lasts_for_one_step_and_pasted_escapes_lose_no_option() {
    let (server, hr) = mariadb();
    hr.check([
        Case::setup_problem(execute("USE mysql;", ""), "only for its own step"),
        Case::passes(execute("USE mysql; DO 1", "")),
        Case::passes(verify("SELECT DATABASE() AS v", "expect: { row: { v: hr } }")),
    ]);
    workspace()
        .settings(server.settings("hr"))
        .settings(url(&format!("{}?a=b&amp;useSSL=true", server.jdbc_url().replace(':', r"\:"))))
        .check([Case::setup_problem(crate::ANSWERS, "no secure connection")]);
}
