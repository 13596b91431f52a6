//! `file.verify`.

use std::fs::File;
use std::time::{Duration, SystemTime};

use idmtest_test_lab::{Case, Workspace};
use serde_json::json;

use crate::{WAIT, file_step, with_folder};

const STAFF: &str = "\u{FEFF}Id,Name,Note\r\n7,Ana,\"a, \"\"b\"\"\r\nc\"\r\n\r\n007,Bo,\n  \n8,Bo,true";

fn verify(file: &str, params: &str) -> String {
    file_step("verify", file, &format!("{params}, {WAIT}"))
}

fn staff(params: &str) -> String {
    verify("staff.csv", params)
}

fn holds_id(file: &str, id: &str) -> String {
    verify(file, &format!("expect: {{ row: {{ id: {id} }} }}"))
}

/// Adds a file with the one row `id`.
fn dated(workspace: Workspace, name: &str, id: &str, modified: SystemTime) -> Workspace {
    let name = format!("feed/{name}");
    let workspace = workspace.file(&name, format!("id\n{id}\n"));
    File::options().write(true).open(workspace.path().join(name)).unwrap().set_modified(modified).unwrap();
    workspace
}

#[test]
fn where_selects_rows_and_expect_compares_them_as_text() {
    let differs = |params, says| Case::finding(staff(params), says).retried();
    with_folder().file("feed/staff.csv", STAFF).check([
        Case::passes(staff("expect: { rowCount: 3 }")).saying("staff.csv (3 rows) is as expected"),
        Case::passes(staff(r#"where: { ID: 7 }, expect: { row: { name: Ana, note: "a, \"b\"\r\nc" } }"#)),
        Case::passes(staff("where: { id: 007 }, expect: { rowCount: 1, row: { note: '' } }")),
        Case::passes(staff("where: { name: Bo, note: true }, expect: { row: { id: 8 } }")),
        Case::passes(staff("where: { name: bo }, expect: { rowCount: 0 }")),
        differs("expect: { rowCount: 2 }", r#"rowCount should be "2" but is "3""#),
        differs("where: { name: Bo }, expect: { row: { id: 8 } }", "selects 2 of 3 rows"),
        differs("where: { id: 9 }, expect: { row: { name: Bo } }", "selects 0 of 3 rows"),
        differs("where: { id: 7 }, expect: { row: { name: ana } }", r#"name should be "ana" but is "Ana""#),
        differs("where: { id: 7 }, expect: { row: { id: 7.0 } }", "id should be"),
        differs("where: { id: 7 }, expect: { row: { mail: x } }", "no such column"),
        Case::setup_problem(staff("where: { nme: Bo }, expect: { rowCount: 0 }"), "did you mean `Name`?")
            .not_retried(),
    ]);
}

#[test]
fn the_capture_has_every_selected_row_and_the_evidence_keeps_them_first() {
    let rows: String = (1..=200).map(|id| format!("{id},{},Otter-{id}-pw\n", id > 190)).collect();
    let steps = verify("big*", "where: { new: true }, expect: { rowCount: 10 }, as: f")
        + "set: { seen: ['${f.name}', '${f.rows.9.id}'] }";
    let run =
        with_folder().file("feed/big.csv", format!("id,new,password\n{rows}")).check([Case::passes(steps)]);
    assert_eq!(run.step(&Case::id(0), 1)["resolvedParams"]["seen"], json!(["big.csv", "200"]));
    let evidence = &run.step(&Case::id(0), 0)["evidence"];
    assert_eq!(
        json!([evidence["file"], evidence["totalRows"], evidence["selectedRows"]]),
        json!(["big.csv", 200, 10])
    );
    assert_eq!(evidence["rows"].as_array().unwrap().len(), 50);
    assert_eq!(
        evidence["rows"][49],
        json!({ "number": 200, "selected": true, "values": ["200", "true", "***"] })
    );
    run.assert_no_leak("Otter");
}

#[test]
fn only_the_newest_recent_regular_file_is_read() {
    let now = SystemTime::now();
    let minutes_ago = |minutes: u64| now - Duration::from_secs(60 * minutes);
    let files = [
        ("out-1.csv", "newest", minutes_ago(1)),
        ("out-2.csv", "older", minutes_ago(2)),
        ("out-3.csv.idmtest-tmp", "unfinished", now),
        ("tie-a.csv", "a", now),
        ("tie-b.csv", "b", now),
        ("stale.csv", "stale", minutes_ago(11)),
    ];
    let workspace =
        files.into_iter().fold(with_folder(), |workspace, (name, id, time)| dated(workspace, name, id, time));
    let workspace = workspace.folder("feed/out-4.csv");
    #[cfg(unix)]
    std::os::unix::fs::symlink("tie-a.csv", workspace.path().join("feed/out-5.csv")).unwrap();
    workspace.check([
        Case::passes(holds_id("out-*", "newest")),
        Case::passes(holds_id("out-[2-5].csv", "older")),
        Case::passes(holds_id("tie-?.{csv,txt}", "b")),
        Case::finding(holds_id("out-*", "older"), "out-1.csv").retried(),
        Case::finding(holds_id("stale.csv", "stale"), "idm.test.files.feed.clock-skew").retried(),
        Case::finding(verify("none*", "expect: { rowCount: 0 }"), "no file that matches none*").retried(),
    ]);
}

#[test]
fn by_default_a_file_from_a_minute_before_the_scenario_is_too_old() {
    let workspace = dated(with_folder(), "a.csv", "1", SystemTime::now() - Duration::from_secs(60));
    let workspace = workspace.settings("idm.test.files.feed.clock-skew: ''");
    workspace.check([Case::finding(holds_id("a.csv", "1"), "from before this scenario")]);
}

#[test]
fn a_file_that_cannot_be_parsed_is_a_finding_and_is_read_again() {
    let files: [(&[u8], &str); 10] = [
        (b"", "it is empty"),
        (b"a,b\n1,2\n3", "line 3 has 1 field and the header has 2"),
        (b"a,b\n1,2,3\n", "line 2 has 3 fields"),
        (b"a,b\n1,\"2\n", "never closes"),
        (b"a,b\n1,\"2\"x\n", "quote in the middle"),
        (b"a,b\n1,2\"\n", "quote in the middle"),
        (b"a,b\n1,\xE9\n", "not UTF-8 text"),
        (b"a, \n1,2\n", "column 2 has no name"),
        (b"a,A\n1,2\n", "two columns"),
        (b"x,y\n1", "line 2"),
    ];
    let workspace = with_folder();
    workspace.check(files.iter().enumerate().map(|(index, (content, says))| {
        workspace.clone().file(&format!("feed/{index}"), content);
        Case::finding(verify(&index.to_string(), "where: { a: 9 }, expect: { rowCount: 0 }"), says).retried()
    }));
}

#[test]
fn a_file_is_read_strictly_in_its_encoding_and_format() {
    let read =
        |file, format: &str, id: &str| verify(file, &format!("{format}, expect: {{ row: {{ id: {id} }} }}"));
    with_folder()
        .file("feed/euro", b"id\n\x80")
        .file("feed/little", b"\xFF\xFEi\0d\0\n\0\xE9\0")
        .file("feed/big", b"\0i\0d\0\n\0\xE9")
        .file("feed/semi", "id;b\n'1;2';\"")
        .file("feed/excel", "id;b\n1;2")
        .check([
            Case::passes(read("euro", "encoding: windows-1252", "€")),
            Case::finding(read("euro", "encoding: ISO-8859-1", "€"), "id should be"),
            Case::finding(read("euro", "encoding: US-ASCII", "€"), "not US-ASCII text"),
            Case::passes(read("little", "encoding: UTF-16", "é")),
            Case::passes(read("little", "encoding: UTF-16LE", "é")),
            Case::passes(read("big", "encoding: UTF-16", "é")),
            Case::passes(read("semi", "delimiter: ';', quote: \"'\"", "'1;2'")),
            Case::setup_problem(
                verify("excel", "where: { id: 1 }, expect: { rowCount: 0 }"),
                "check `delimiter`",
            ),
        ]);
}

#[test]
fn a_file_beyond_the_limit_or_without_a_header_ends_the_wait() {
    let workspace = with_folder().file("feed/a.csv", "id\n1");
    File::create(workspace.path().join("feed/huge.csv")).unwrap().set_len((64 << 20) + 1).unwrap();
    workspace.settings("idm.test.files.feed.header: false").check([
        Case::setup_problem(holds_id("a.csv", "1"), "idm.test.files.feed.header").not_retried(),
        Case::passes(verify("a.csv", "header: true, expect: { rowCount: 1 }")),
        Case::setup_problem(verify("huge.csv", "header: true, expect: { rowCount: 1 }"), "64 MB")
            .not_retried(),
    ]);
}

#[test]
fn a_malformed_verify_is_refused_at_load() {
    let malformed = [
        ("expect: {}", "must not be empty"),
        ("expect: { rows: 1 }", "no key `rows`"),
        ("expect: { row: { a: null } }", "write \"\" for an empty field"),
        ("expect: { rowCount: 1 }, where: {}", "`where` must not be empty"),
        ("expect: { rowCount: 1 }, where: { a: null }", "`where.a` cannot be empty"),
        ("expect: { rowCount: 1 }, header: false", "cannot be false"),
    ];
    let bad_pattern = Case::invalid(holds_id("a[", "1"), "not a valid file pattern");
    let cases = malformed.map(|(params, says)| Case::invalid(staff(params), says));
    with_folder().check(cases.into_iter().chain([bad_pattern]));
}

#[test]
fn a_row_that_may_be_cut_or_misread_is_never_absent_in_silence() {
    let absent = |file, rest: &str| verify(file, &format!("{rest}, expect: {{ rowCount: 0 }}"));
    let workspace = with_folder()
        .file("feed/cut", "id,status\n7,act")
        .file("feed/settled", "id,status\n7,act")
        .file("feed/head", "id,sta")
        .file("feed/excel", "\u{FEFF}id,name\n7,José\n")
        .file("feed/unassigned", b"id,name\n7,\x81\n");
    let settled = File::options().write(true).open(workspace.path().join("feed/settled")).unwrap();
    settled.set_modified(SystemTime::now() - Duration::from_secs(60)).unwrap();
    // Whatever the load on this computer, these two are new when they are read.
    for name in ["feed/cut", "feed/head"] {
        let file = File::options().write(true).open(workspace.path().join(name)).unwrap();
        file.set_modified(SystemTime::now() + Duration::from_secs(600)).unwrap();
    }
    let run = workspace.check([
        Case::passes(absent("{cut,settled}", "where: { id: 8, status: active }")),
        Case::passes(absent("cut", "where: { id: 7, status: active }")),
        Case::finding(absent("head", "where: { status: active }"), "line 1 has no line ending").retried(),
        Case::passes(absent("settled", "where: { status: active }")),
        Case::finding(absent("excel", "where: { name: José }, encoding: Cp1252"), "not Cp1252 text"),
        Case::finding(absent("unassigned", "where: { name: x }, encoding: Cp1252"), "not Cp1252 text"),
    ]);
    assert!(run.scenario(&Case::id(1))["problems"].to_string().contains("file-open-ended"));
    run.assert_says("more rows may follow").assert_says("another new file also matches");
}
