//! What holds on every database.

use idmtest_test_lab::{Case, Postgres, Run};
use serde_json::json;

use crate::{execute, postgres, sqlite, verify};

const STAFF: &str = "CREATE TABLE staff (id INTEGER PRIMARY KEY, name VARCHAR(20), code VARCHAR(9), pay NUMERIC(8,2), \
    active BOOLEAN, seen TIMESTAMP, note TEXT, password_hash TEXT); \
    INSERT INTO staff VALUES (7, 'Ana', '7', 12.50, true, '2026-03-01 09:00:00', NULL, NULL), \
    (8, 'Bo', '007', 3, false, NULL, '', NULL)";

/// Case 0 makes the table.
fn on_both(cases: impl Fn() -> Vec<Case>) -> [Run; 2] {
    let (_server, workspace) = postgres();
    [workspace, sqlite()]
        .map(|workspace| workspace.check([Case::passes(execute(STAFF, ""))].into_iter().chain(cases())))
}

fn row(id: u8, columns: &str) -> String {
    verify("SELECT * FROM staff WHERE id = ?", &format!("params: {id}, expect: {{ row: {{ {columns} }} }}"))
}

#[test]
fn values_compare_loosely_and_column_names_ignore_case() {
    on_both(|| {
        let holding = [
            (7, "NAME: Ana, Id: 7"),
            (7, "id: 7.0, code: 7, pay: 12.5"),
            (7, "id: '7', pay: 12.50, active: true"),
            (7, "active: 'true', note: null, seen: '2026-03-01 09:00:00.0'"),
            (7, "seen: '2026-03-01 09:00:00'"),
            (8, "code: 007, pay: 3, active: false, note: ''"),
        ];
        let differing = [
            (7, "name: ana", r#"hr: name should be "ana" but is "Ana""#),
            (7, "name: 'Ana '", r#"should be "Ana ""#),
            (7, "code: 7.0", r#"should be "7.0" but is "7""#),
            (7, "active: 1", r#"should be "1" but is "true""#),
            (7, "pay: 12.51", r#"but is "12.5""#),
            (7, "note: ''", "but has no value"),
            (7, "note: 'null'", "but has no value"),
            (7, "seen: '2026-03-01 09:00:00.1'", "seen should be"),
            (7, "nmae: null", "no such column; there are id, name"),
            (8, "note: null", r#"should be "null" but is """#),
            (8, "code: 7", r#"but is "007""#),
            (9, "name: Ana", r#"rowCount should be "1" but is "0""#),
        ];
        let passes = holding.map(|(id, columns)| Case::passes(row(id, columns)));
        passes
            .into_iter()
            .chain(differing.map(|(id, columns, says)| Case::finding(row(id, columns), says)))
            .collect()
    });
}

#[test]
fn rows_are_counted_and_any_error_in_a_query_is_retried() {
    on_both(|| {
        let all = |rest| verify("SELECT * FROM staff", rest);
        vec![
            Case::passes(all("expect: { rowCount: 2 }")).saying("found 2 rows in hr, as expected"),
            Case::passes(verify("SELECT * FROM staff WHERE id = 9", "expect: { rowCount: 0 }")),
            Case::passes(verify(
                "SELECT id FROM staff WHERE id = 7; -- one",
                "expect: { rowCount: 1, row: { id: 7 } }",
            )),
            Case::passes(verify("SELECT 1 AS a, 2 AS a", "expect: { row: { a: 1 } }")),
            Case::finding(all("expect: { rowCount: 0 }, wait: 150ms"), r#"should be "0" but is "2""#)
                .retried(),
            Case::finding(all("expect: { row: { id: 7 } }"), r#"rowCount should be "1" but is "2""#),
            Case::finding(
                verify("SELECT 1 AS a", "expect: { row: { b: 1 } }, wait: 150ms"),
                "no such column",
            )
            .retried(),
            Case::finding(
                verify("SELECT * FROM stuff", "expect: { rowCount: 0 }, wait: 150ms"),
                "hr rejected the SQL",
            )
            .retried(),
            Case::setup_problem(
                verify("DELETE FROM staff", "expect: { rowCount: 0 }, wait: 1m"),
                "it was not run",
            )
            .not_retried(),
            Case::passes(all("expect: { rowCount: 2 }")),
        ]
    });
}

#[test]
fn params_bind_in_order_and_stay_values() {
    on_both(|| {
        vec![
            Case::passes(
                execute(
                    "INSERT INTO staff (id, name, code, pay, active, note) VALUES (?, ?, ?, ?, ?, ?)",
                    r#"params: [1, "O'Neil; -- ?\\", 00123, 2.5, false, null]"#,
                ) + "\n"
                    + &row(1, r#"name: "O'Neil; -- ?\\", code: 00123, pay: 2.5, active: false, note: null"#),
            ),
            Case::passes(verify(
                "SELECT '?' AS \"a?\", /* ? */ ? AS b -- ?",
                "params: x, expect: { row: { 'a?': '?', b: x } }",
            )),
            Case::passes(verify(
                "SELECT id FROM staff WHERE (? IS NULL OR name = ?) AND id > ? ORDER BY id LIMIT ?;",
                "params: [null, null, 7.5, 1], expect: { row: { id: 8 } }",
            )),
            Case::passes(format!(
                "set: {{ both: [7, Ana] }}\n{}",
                verify(
                    "SELECT 1 FROM staff WHERE id=?AND name=?",
                    "params: '${both}', expect: { rowCount: 1 }"
                )
            )),
            Case::passes(execute(
                "INSERT INTO staff (id, code) VALUES (?, ?); UPDATE staff SET name = ? WHERE code = ?",
                "params: [2, 55, Cy, 55]",
            ))
            .saying("changed 2 rows in hr"),
            Case::passes(execute("DELETE FROM staff WHERE id = ?", "params: 99")).saying("changed 0 rows"),
            Case::finding(execute("INSERT INTO staff (id) VALUES (?)", "params: 7"), "hr rejected the SQL"),
            Case::setup_problem(
                verify(
                    "SELECT 1 FROM staff WHERE name IN (?)",
                    "params: [[Ana, Bo]], expect: { rowCount: 0 }",
                ),
                "value 1 of `params` is a list",
            ),
            Case::setup_problem(
                verify("SELECT 1 FROM staff WHERE name = $1", "expect: { rowCount: 0 }"),
                "marks other than `?`",
            ),
            Case::setup_problem(
                execute("DELETE FROM staff WHERE id IN (?, ?)", "params: '${user.email}'"),
                "has 2 `?` marks but `params` has 1 value",
            ),
        ]
    });
}

#[test]
fn a_transaction_that_fails_half_way_leaves_nothing() {
    on_both(|| {
        vec![
            Case::finding(
                execute("BEGIN; DELETE FROM staff; INSERT INTO stuff VALUES (1); COMMIT", ""),
                "stuff",
            ),
            Case::finding(
                execute(
                    "BEGIN; DELETE FROM staff WHERE id = ?; INSERT INTO staff (id) VALUES (?); COMMIT",
                    "params: [7, 8]",
                ),
                "rejected",
            ),
            Case::passes(verify("SELECT * FROM staff", "expect: { rowCount: 2 }")),
        ]
    });
}

#[test]
fn captures_checks_and_evidence_show_what_happened() {
    let steps = [
        execute("UPDATE staff SET note = ?", "params: x, as: count"),
        verify(
            "SELECT id, active, ? AS \"Five\" FROM staff ORDER BY id DESC",
            "params: 5, expect: { rowCount: 2 }, as: rows",
        ),
        "set: { n: '${count}', all: '${rows}' }".into(),
    ];
    for run in on_both(|| vec![Case::passes(steps.join("\n"))]) {
        let step = |index| run.step(&Case::id(1), index);
        let rows = json!([{ "id": 8, "active": false, "Five": 5 }, { "id": 7, "active": true, "Five": 5 }]);
        assert_eq!(step(2)["resolvedParams"], json!({ "n": 2, "all": rows }));
        assert_eq!(
            step(0)["evidence"],
            json!({ "kind": "sql", "database": "hr", "sql": "UPDATE staff SET note = ?", "params": ["x"], "rows": [], "totalRows": null, "updateCount": 2 })
        );
        assert_eq!((&step(1)["evidence"]["rows"], &step(1)["evidence"]["totalRows"]), (&rows, &json!(2)));
        assert_eq!(
            step(1)["checks"],
            json!([{ "name": "rowCount", "expected": "2", "found": "2", "matched": true }])
        );
    }
}

#[test]
fn any_number_of_rows_is_counted_but_only_so_many_are_kept() {
    let many =
        "WITH RECURSIVE t (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM t WHERE n < 10001) SELECT n FROM t";
    let cases = || {
        vec![
            Case::passes(verify(many, "expect: { rowCount: 10001 }")),
            Case::setup_problem(
                verify(many, "expect: { rowCount: 10001 }, as: all"),
                "`as` can keep at most 10000 rows",
            ),
        ]
    };
    for run in on_both(cases) {
        assert_eq!(run.step(&Case::id(1), 0)["evidence"]["rows"].as_array().unwrap().len(), 20);
    }
}

#[test]
fn values_of_secret_columns_reach_no_output() {
    let cases = || {
        vec![
            Case::passes(execute(
                "INSERT INTO staff (id, password_hash, name) VALUES (?, ?, ?)",
                "params: [1, Wren-9127-damson, Cy]",
            )),
            Case::finding(
                execute("INSERT INTO staff (password_hash, id) VALUES (?, 7)", "params: Wren-9127-damson"),
                "rejected",
            ),
            Case::finding(row(1, "password_hash: Teal-3354-quince"), r#"should be "***" but is "***""#),
            Case::passes(verify(
                "SELECT * FROM staff WHERE password_hash = ?",
                "params: Wren-9127-damson, expect: { rowCount: 1 }",
            )),
            Case::passes(execute("INSERT INTO staff (id, password_hash) VALUES (2, 'Wren-9127-damson')", "")),
            Case::invalid(
                execute("UPDATE staff SET password_hash = ?", "params: Wren-9127-damson, oops: 1"),
                "oops",
            ),
        ]
    };
    for run in on_both(cases) {
        run.assert_no_leak("Wren-9127-damson")
            .assert_no_leak("Teal-3354-quince")
            .assert_no_leak(Postgres::PASSWORD);
        assert_eq!(run.step(&Case::id(1), 0)["evidence"]["params"], json!([1, "***", "Cy"]));
    }
}

#[test]
fn a_malformed_step_is_refused_at_load_or_else_ends_the_wait() {
    let expecting = |expect: &str| verify("SELECT 1", &format!("expect: {expect}, wait: 1m"));
    sqlite().check([
        Case::invalid(expecting("{}"), "`expect` must not be empty"),
        Case::invalid(expecting("1"), "`expect` must be a map"),
        Case::invalid(expecting("{ rowcount: 1 }"), "has no key `rowcount`"),
        Case::invalid(expecting("{ rowCount: -1 }"), "a whole number from 0 up"),
        Case::invalid(expecting("{ row: {} }"), "`expect.row` must not be empty"),
        Case::invalid(expecting("{ row: [a] }"), "`expect.row` must be a map"),
        Case::invalid(expecting("{ rowCount: 2, row: { a: 1 } }"), "`rowCount` beside it must be 1"),
        Case::invalid(
            execute("DELETE FROM t WHERE a = '?'", "params: [1]"),
            "has 0 `?` marks but `params` has 1 value",
        ),
        Case::invalid(execute("DELETE FROM t WHERE a = ?", ""), "has 1 `?` mark but `params` has 0 values"),
        Case::invalid(execute("-- later", ""), "only comments"),
        Case::invalid(execute("BEGIN; DELETE FROM t", ""), "does not end it"),
        Case::invalid(verify("DELETE FROM t; SELECT 1", "expect: { rowCount: 1 }"), "must be one statement"),
        Case::setup_problem(expecting("'${user.email}'"), "`expect` must be a map"),
        Case::setup_problem(expecting("{ rowCount: 1 }").replace("hr", "'${user.email}'"), "has no database")
            .not_retried(),
    ]);
}

#[test]
fn rows_pair_off_in_any_order() {
    let all = |rows: &str| {
        verify(
            "SELECT id, name, password_hash, 'x' AS kind FROM staff",
            &format!("expect: {{ rows: {rows} }}"),
        )
    };
    let runs = on_both(|| {
        vec![
            Case::passes(all("[{ NAME: Bo }, { name: Ana, id: 7 }]")),
            // Taking the first row that fits would leave none for Ana.
            Case::passes(all("[{ kind: x }, { name: Ana }]")),
            Case::passes(verify("SELECT id FROM staff WHERE id = 9", "expect: { rows: [] }")),
            Case::finding(
                all("[{ name: Ana }, { name: Ana }]"),
                r#"rows[1] should be "name: 'Ana'" but is "name: 'Bo'""#,
            ),
            Case::finding(all("[{ id: 8, name: Cy }, { id: 7 }]"), r#"but is "id: 8, name: 'Bo'""#),
            Case::finding(all("[{ id: 7 }, { id: 8 }, { id: 9 }]"), "(no such row)"),
            Case::finding(all("[{ nmae: null }, { id: 8 }]"), "no such column"),
            Case::passes(execute("UPDATE staff SET password_hash = 'Wren-' || 9127 || '-damson'", "")),
            Case::finding(all("[{ id: 7 }]"), r#"should be "(no other row)" but is "id: 8, name: 'Bo'"#),
            Case::finding(all("[]"), r#"rowCount should be "0" but is "2""#),
            Case::invalid(all("[{}]"), "must not be empty"),
            Case::invalid(all("[], rowCount: 1"), "remove `expect.rowCount`"),
            Case::passes(
                verify("SELECT id FROM staff WHERE id = 7", "expect: { rowCount: 1 }, as: r")
                    + "\n"
                    + &row(7, "id: '${r.0.ID}'"),
            ),
        ]
    });
    for run in runs {
        run.assert_no_leak("Wren-9127-damson");
    }
}

#[test]
fn sql_that_is_valid_in_one_dialect_loads() {
    let statements = [
        "BEGIN p(?); END;",
        "DECLARE n INT; BEGIN p(q'[it's ?]', ?); END;",
        "BEGIN TRY DELETE [a]]?] WHERE b = ? END TRY BEGIN CATCH THROW END CATCH",
        "BEGIN TRAN DELETE t WHERE a = ? COMMIT",
        r"DELETE FROM t WHERE a = 'it\'s' AND b = ? # why?",
    ];
    let steps: String = statements.map(|sql| format!("  - {}\n", execute(sql, "params: 1"))).concat();
    sqlite().scenario("a.yaml", format!("name: A\nsteps:\n{steps}")).idmtest(&["validate"]).assert_code(0);
}
