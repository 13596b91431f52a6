//! PostgreSQL's column types.

use idmtest_test_lab::Case;
use serde_json::json;

use crate::{execute, postgres, verify};

const OWN_TYPES: &str = "CREATE SCHEMA other; CREATE TYPE other.\"Mood\" AS ENUM ('glad', 'sad'); \
    CREATE DOMAIN short AS varchar(3); CREATE DOMAIN amount AS numeric CHECK (VALUE > 0); CREATE TYPE pair AS (a int, b text);";

/// A type, a parameter, the value as `psql` shows it, and what a scenario may and may not expect.
const TYPES: &[(&str, &str, &str, &[&str], &str)] = &[
    ("smallint", "'12'", "12", &["12"], "13"),
    ("bigint", "9007199254740993", "9007199254740993", &["9007199254740993"], "9007199254740992"),
    ("numeric(8,2)", "12.5", "12.50", &["12.5", "12.50", "'12.50'"], "12.05"),
    (
        "numeric",
        "'0.12345678901234567891'",
        "0.12345678901234567891",
        &["'0.12345678901234567891'"],
        "'0.12345678901234567892'",
    ),
    (
        "numeric",
        "123456789012345678901234",
        "123456789012345678901234",
        &["123456789012345678901234"],
        "123456789012345678901235",
    ),
    ("real", "0.1", "0.1", &["0.1"], "0.2"),
    ("double precision", "1.0e300", "1e+300", &["1.0e300"], "1"),
    ("boolean", "1", "t", &["true"], "t"),
    ("varchar(9)", "123", "123", &["123"], "123.0"),
    ("text", "true", "true", &["true"], "'TRUE'"),
    ("text", "'é '", "é ", &["'é '"], "é"),
    ("char(5)", "ab", "ab   ", &["ab", "'ab   '"], "a"),
    ("float8", "1", "1", &["1", "'1.0'"], "'1.00'"),
    ("date", "2026-03-01", "2026-03-01", &["2026-03-01"], "2026-03-02"),
    ("time", "'09:30'", "09:30:00", &["'09:30:00'"], "'09:31:00'"),
    (
        "timestamp",
        "'2026-03-01T09:00:00.25'",
        "2026-03-01 09:00:00.25",
        &["'2026-03-01T09:00:00.250'"],
        "'2026-03-01 09:00:00'",
    ),
    (
        "timestamptz",
        "'2026-03-01 10:00:00+01'",
        "2026-03-01 09:00:00+00",
        &["'2026-03-01 09:00:00.0'", "'2026-03-01T09:00:00Z'", "'2026-03-01T11:00:00+02:00'"],
        "'2026-03-01T09:00:00+02:00'",
    ),
    ("interval", "36 hours", "36:00:00", &["'36:00:00'"], "36"),
    (
        "uuid",
        "A0EEBC99-9C0B-4EF8-BB6D-6BB9BD380A11",
        "a0eebc99-9c0b-4ef8-bb6d-6bb9bd380a11",
        &["a0eebc99-9c0b-4ef8-bb6d-6bb9bd380a11"],
        "a0",
    ),
    (
        "jsonb",
        "{ b: [1], a: x }",
        r#"{"a": "x", "b": [1]}"#,
        &["{ b: [1], a: x }", r#"'{"a": "x", "b": [1]}'"#],
        "{ a: x }",
    ),
    ("jsonb", "'null'", "null", &["'null'"], "null"),
    ("other.\"Mood\"", "glad", "glad", &["glad"], "sad"),
    ("amount", "'2.50'", "2.50", &["2.5"], "2"),
    (
        "text[]",
        r#"[a, 'b "c",\', '', null]"#,
        r#"{a,"b \"c\",\\","",NULL}"#,
        &[r#"[a, 'b "c",\', '', null]"#],
        "[a]",
    ),
    ("int[]", "'{1,2}'", "{1,2}", &["[1, 2]", "'{1,2}'"], "[2, 1]"),
    ("bytea", r"'\x00ff10'", r"\x00ff10", &["<3 bytes>"], "<4 bytes>"),
    ("bit(3)", "'101'", "101", &["'101'"], "'100'"),
    ("inet", "192.0.2.1", "192.0.2.1", &["192.0.2.1"], "192.0.2.2"),
    ("int4range", "'[1,5)'", "[1,5)", &["'[1,5)'"], "'[1,6)'"),
    ("date", "null", "", &["null"], "''"),
];

#[test]
fn a_value_of_any_type_is_bound_stored_and_compared() {
    let (server, workspace) = postgres();
    let tables =
        TYPES.iter().enumerate().map(|(index, (kind, ..))| format!("CREATE TABLE t{index} (v {kind});"));
    server.sql(&format!("{OWN_TYPES}{}", tables.collect::<String>()));
    workspace.check(TYPES.iter().enumerate().flat_map(|(index, (_, param, _, matching, differing))| {
        let params = format!("params: [{param}]");
        let expect = |value| format!("expect: {{ row: {{ v: {value} }} }}");
        let (all, same) = (
            format!("SELECT v FROM t{index}"),
            format!("SELECT v FROM t{index} WHERE v IS NOT DISTINCT FROM (SELECT v FROM t{index} LIMIT ?)"),
        );
        let mut steps = vec![execute(&format!("INSERT INTO t{index} VALUES (?)"), &params)];
        // Rows come by another way when a query has parameters.
        steps.extend(matching.iter().flat_map(|value| {
            [verify(&all, &expect(value)), verify(&same, &format!("params: 1, {}", expect(value)))]
        }));
        [Case::passes(steps.join("\n")), Case::finding(verify(&all, &expect(differing)), "v should be")]
    }));
    let selects: String = (0..TYPES.len()).map(|index| format!("SELECT v, '.' FROM t{index};")).collect();
    let shown: Vec<_> = TYPES.iter().map(|(_, _, shown, ..)| format!("{shown}|.")).collect();
    assert_eq!(server.sql(&selects), shown.join("\n"));
}

#[test]
fn text_is_never_cut_short_to_fit() {
    let (server, workspace) = postgres();
    server.sql(&format!(
        "{OWN_TYPES} CREATE TABLE t (a char(3), b varchar(3), c short, d varchar(3)[], e short[]); INSERT INTO t VALUES ('abc', 'abc', 'abc')"
    ));
    let too_long = [("a", "abcd"), ("b", "abcd"), ("c", "abcd"), ("d", "[abcd]"), ("e", "[abcd]")].map(
        |(column, value)| {
            Case::finding(
                execute(&format!("INSERT INTO t ({column}) VALUES (?)"), &format!("params: [{value}]")),
                "value too long",
            )
        },
    );
    let count = |column, value, rows| {
        Case::passes(verify(
            &format!("SELECT 1 FROM t WHERE {column} = ?"),
            &format!("params: {value}, expect: {{ rowCount: {rows} }}"),
        ))
    };
    workspace.check(too_long.into_iter().chain(
        ["a", "b", "c"].into_iter().flat_map(|column| [count(column, "abc", 1), count(column, "abcd", 0)]),
    ));
    assert_eq!(server.sql("SELECT count(*) FROM t"), "1");
}

#[test]
fn the_rest_of_postgresql_s_dialect_goes_through() {
    let (server, workspace) = postgres();
    server.sql(&format!("{OWN_TYPES} CREATE TABLE t (id serial, day date); CREATE PROCEDURE note(d date) LANGUAGE sql AS 'INSERT INTO t (day) VALUES (d)'"));
    let gives = |query, params: &str, value: &str| {
        Case::passes(verify(query, &format!("params: [{params}], expect: {{ row: {{ v: {value} }} }}")))
    };
    workspace.check([
        gives(r#"SELECT '{"a": 1}'::jsonb ?? ? AS v"#, "a", "true"),
        gives(r"SELECT $q$?'$q$ || E'\'?' || /* /* ? */ ? */ ? AS v", "x", r#""?''?x""#),
        gives("SELECT 2 = ANY(?) AS v", "[1, 2]", "true"),
        gives("SELECT ?::date + ? AS v", "2026-03-01, 1", "2026-03-02"),
        gives("SELECT substr(?, ?) AS v", "abc, 2", "bc"),
        gives("SELECT ?::pair AS v", "'(,)'", "'(,)'"),
        gives("INSERT INTO t (day) VALUES (?) RETURNING id AS v", "2026-03-01", "1"),
        gives("WITH w AS (SELECT * FROM t WHERE day = ?) SELECT count(*) AS v FROM w", "2026-03-01", "1"),
        Case::passes(execute("CALL note(?)", "params: 2026-03-02")),
        Case::passes(execute("DO $$ BEGIN PERFORM '?'; END $$", "")),
        Case::passes(verify("SHOW application_name", "expect: { row: { application_name: idmtest } }")),
        Case::finding(
            execute("INSERT INTO t (day) VALUES (?)", "params: soon"),
            "invalid input syntax for type date",
        ),
    ]);
}

#[test]
fn a_capture_keeps_every_digit_and_shows_times_in_the_local_zone() {
    let (_server, workspace) = postgres();
    let query = "SELECT 12.50 AS a, 100.00 AS b, 0.12345678901234567891 AS c, 'NaN'::float8 AS d, '2026-03-01 09:00Z'::timestamptz AS e";
    let run = workspace
        .env("TZ", "Asia/Tokyo")
        .check([Case::passes(verify(query, "expect: { row: { e: '2026-03-01 18:00:00.0' } }"))]);
    assert_eq!(
        run.step(&Case::id(0), 0)["evidence"]["rows"],
        json!([{ "a": 12.5, "b": 100, "c": "0.12345678901234567891", "d": "NaN", "e": "2026-03-01 18:00:00+09" }])
    );
}

#[test]
fn no_rows_get_a_hint_where_padding_may_be_the_cause() {
    let (server, workspace) = postgres();
    server.sql("CREATE TABLE t (code char(5)); INSERT INTO t VALUES ('ab')");
    let none = |test: &str, value: &str| {
        Case::passes(verify(
            &format!("SELECT 1 FROM t WHERE code {test} ?"),
            &format!("params: '{value}', expect: {{ rowCount: 0 }}"),
        ))
    };
    let run = workspace.check([none("LIKE", "ab"), none("LIKE", "x%"), none("=", "x")]);
    let hints = [0, 1, 2].map(|index| run.scenario(&Case::id(index)).to_string().contains("db-padding-hint"));
    assert_eq!(hints, [true, false, false]);
    let null = verify("SELECT 1 FROM t WHERE code = ?", "params: [null], expect: { rowCount: 0 }");
    workspace.check([Case::passes(null)]).assert_says("write CODE IS NULL");
}
