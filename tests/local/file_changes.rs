//! `file.write` and `file.delete`, and the folder's settings.

use std::fs;

use idmtest_test_lab::{Case, Workspace};
use serde_json::json;

use crate::{file_step, run_step, with_folder, workspace};

fn write(file: &str, params: &str) -> String {
    file_step("write", file, params)
}

fn listing(workspace: &Workspace) -> Vec<String> {
    let entries = fs::read_dir(workspace.path().join("feed")).unwrap();
    let mut names: Vec<_> = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

fn assert_written(workspace: &Workspace, files: &[(&str, &[u8])]) {
    workspace.check(
        files.iter().enumerate().map(|(index, (params, _))| Case::passes(write(&index.to_string(), params))),
    );
    for (index, (params, expected)) in files.iter().enumerate() {
        assert_eq!(&fs::read(workspace.path().join(format!("feed/{index}"))).unwrap(), expected, "{params}");
    }
    assert_eq!(listing(workspace).len(), files.len());
}

#[test]
fn a_file_is_written_byte_for_byte_in_the_steps_format() {
    let files: [(&str, &[u8]); 12] = [
        (
            "rows: [{ b: 1, a: é }, { a: true, b: null }, { b: 2.5 }]",
            "b,a\r\n1,é\r\n,true\r\n2.5,\r\n".as_bytes(),
        ),
        (
            r#"rows: [{ a: 'x,y', b: 'say "hi"', c: "1\n2", d: ' 007' }]"#,
            b"a,b,c,d\r\n\"x,y\",\"say \"\"hi\"\"\",\"1\n2\", 007\r\n",
        ),
        ("columns: [z, a], rows: [{ a: 1 }], lineEnding: lf", b"z,a\n,1\n"),
        ("columns: [a, b], rows: []", b"a,b\r\n"),
        (r#"rows: [{ a: "x\ty", b: '"' }], delimiter: "\t", quote: "'", header: false"#, b"'x\ty'\t\"\r\n"),
        ("rows: [{ a: '' }]", b"a\r\n\"\"\r\n"),
        ("rows: [{ a: é, b: 1 }], encoding: ISO8859_1, delimiter: §", b"a\xA7b\r\n\xE9\xA71\r\n"),
        ("rows: [{ a: € }], encoding: Cp1252", b"a\r\n\x80\r\n"),
        ("rows: [{ é: null, b: null }], encoding: UTF-16LE, lineEnding: LF", b"\xE9\0,\0b\0\n\0,\0\n\0"),
        ("rows: [{ a: é }], encoding: UTF-16, lineEnding: LF, header: false", b"\0\xE9\0\n"),
        ("rows: [{ a: € }], encoding: ISO-8859-15", b"a\r\n\xA4\r\n"),
        ("rows: [{ a: ñ }], encoding: IBM437", b"a\r\n\xA4\r\n"),
    ];
    assert_written(&with_folder(), &files);
}

#[test]
fn the_folder_gives_the_format_that_the_step_leaves_out() {
    let settings = "idm.test.files.feed: { delimiter: ';', quote: \"'\", encoding: latin1, line-ending: lf, header: false }";
    let files: [(&str, &[u8]); 2] = [
        ("rows: [{ a: é, b: ';' }]", b"\xE9;';'\n"),
        ("rows: [{ a: é, b: ';' }], delimiter: '|', header: true", b"a|b\n\xE9|;\n"),
    ];
    assert_written(&with_folder().settings(settings), &files);
}

#[test]
fn a_write_captures_and_shows_the_file_without_its_path_or_secrets() {
    let workspace = with_folder();
    let steps = write("a.csv", "rows: [{ id: 1, password: 'Pw-${user.employeeId}' }], as: w")
        + "set: { seen: '${w}' }";
    let run = workspace.check([Case::passes(steps)]);
    let capture = json!({ "folder": "feed", "name": "a.csv", "rows": 1, "size": 28 });
    assert_eq!(run.step(&Case::id(0), 1)["resolvedParams"]["seen"], capture);
    let evidence = &run.step(&Case::id(0), 0)["evidence"];
    assert_eq!(
        json!([evidence["folder"], evidence["operation"], evidence["size"]]),
        json!(["feed", "write", 28])
    );
    assert_eq!(evidence["rows"][0]["values"], json!(["1", "***"]));
    run.assert_no_leak("Pw-EMP");

    // A driver runs as another user, so the file must be as readable as any other.
    let permissions = |name| fs::metadata(workspace.path().join(name)).unwrap().permissions();
    assert_eq!(permissions("feed/a.csv"), permissions("config/application-lab.yml"));
}

#[test]
fn a_failed_write_replaces_nothing_and_leaves_nothing() {
    let workspace = with_folder()
        .settings("idm.test.files.feed: { temp-suffix: .part, encoding: ISO-8859-1 }")
        .file("feed/taken.csv", "theirs")
        .file("feed/busy.csv.part", "theirs");
    workspace.check([
        Case::setup_problem(write("taken.csv", "rows: [{ a: 1 }]"), "never replaces a file"),
        Case::setup_problem(write("busy.csv", "rows: [{ a: 1 }]"), "already has busy.csv.part"),
        Case::setup_problem(write("a.csv", "rows: [{ a: 5€ }]"), "\"€\" cannot be written in ISO-8859-1"),
        Case::setup_problem(write("a.csv", "rows: [{ a: 1 }], quote: ','"), "must be different"),
        Case::setup_problem(write(&"n".repeat(300), "rows: [{ a: 1 }]"), "idm.test.files.feed.path"),
        Case::setup_problem(write("a.csv", "rows: [{ a: 1 }, '${user}']"), "`userId` is not one of"),
        Case::setup_problem(write("js:{ '../out.csv' }", "rows: [{ a: 1 }]"), "not a plain file name"),
    ]);
    assert_eq!(listing(&workspace), ["busy.csv.part", "taken.csv"]);
    assert_eq!([workspace.read("feed/taken.csv"), workspace.read("feed/busy.csv.part")], ["theirs"; 2]);
    assert!(!workspace.path().join("out.csv").exists());
}

#[test]
fn a_malformed_write_is_refused_at_load() {
    let malformed = [
        ("rows: []", "list the file's columns"),
        ("rows: [{}]", "must not be empty"),
        ("rows: [text]", "must be a map"),
        ("rows: [{ a: 1 }], columns: []", "`columns` must not be empty"),
        ("rows: [{ a: 1 }], columns: [a, a]", "listed twice"),
        ("rows: [{ a: 1 }], columns: [a, '']", "`columns[1]` must not be empty"),
        ("rows: [{ Name: '${user.email}' }], columns: [name]", "did you mean `name`?"),
        ("rows: [{ a: 1 }, { b: 2 }]", "`b` is not one of"),
        ("rows: [{ a: [1] }]", "must be text"),
        ("rows: [{ a: é }], encoding: US-ASCII", "cannot be written in US-ASCII"),
        ("rows: [{ a: € }], encoding: ISO-8859-9", "cannot be written"),
        ("rows: [{ a: € }], encoding: cp850", "cannot be written in cp850"),
        ("rows: [{ a: 1 }], encoding: klingon", "an encoding such as"),
        ("rows: [{ a: 1 }], delimiter: '\\t'", "one character"),
        ("rows: [{ a: 1 }], delimiter: x, quote: x", "must be different"),
        ("rows: [{ a: 1 }], lineEnding: CR", "CRLF or LF"),
        ("rows: [{ a: 1 }], header: maybe", "true or false"),
    ];
    with_folder().check(malformed.map(|(params, says)| Case::invalid(write("a.csv", params), says)));
}

#[test]
fn a_name_cannot_leave_the_folder_and_only_verify_takes_wildcards() {
    let paths = ["..", ".", "../a", "a/b", "a\\b", "c:a"].map(|name| (name, "not a plain file name"));
    let others = [(" a", "blank"), ("a ", "blank"), ("a\tb", "control character"), ("", "must not be empty")];
    let everywhere = paths.into_iter().chain(others).flat_map(|(name, says)| {
        [("delete", ""), ("write", "rows: [{ a: 1 }]"), ("verify", "expect: { rowCount: 1 }")]
            .map(|(kind, params)| Case::invalid(file_step(kind, name, params), says))
    });
    let wildcards =
        ["*.csv", "a?", "[a]", "{a,b}"].map(|name| Case::invalid(file_step("delete", name, ""), "wildcard"));
    with_folder().check(everywhere.chain(wildcards));
}

#[test]
fn deleting_an_absent_file_passes_and_a_folder_is_never_deleted() {
    let workspace = with_folder().file("feed/a.csv", "x").folder("feed/inner");
    let twice = file_step("delete", "a.csv", "as: a") + &file_step("delete", "a.csv", "as: b");
    let run = workspace.check([
        Case::passes(twice + "set: { seen: ['${a}', '${b}'] }"),
        Case::setup_problem(file_step("delete", "inner", ""), "is a folder"),
    ]);
    assert_eq!(run.step(&Case::id(0), 2)["resolvedParams"]["seen"], json!([true, false]));
    assert_eq!(listing(&workspace), ["inner"]);
}

#[test]
fn a_run_is_refused_for_a_folder_that_is_unknown_missing_or_not_allowed() {
    let (delete, verify) =
        (file_step("delete", "a", ""), file_step("verify", "a", "expect: { rowCount: 1 }"));
    let refusals = [
        ("fed: { path: feed }", &verify, "did you mean `fed`?"),
        ("feed: { access: read }", &verify, "IDM_TEST_FILES_FEED_PATH"),
        ("feed: { path: elsewhere }", &verify, "is not at"),
        ("feed: { path: feed }", &delete, "does not allow changes"),
        ("feed: { path: feed, access: WRITE }", &verify, "does not allow reading"),
        ("feed: { path: feed, access: all }", &verify, "read, write or read-write"),
        ("feed: { path: feed, delimiter: '\"' }", &verify, "different from the delimiter"),
        ("feed: { path: feed, temp-suffix: /../x }", &verify, "temp-suffix"),
    ];
    for (settings, step, says) in refusals {
        let workspace = workspace().file("feed/a", "x").settings(format!("idm.test.files.{settings}"));
        run_step(&workspace, step).assert_code(2).assert_says(says);
    }
}

#[test]
fn a_computed_folder_name_does_not_get_round_its_access() {
    let workspace = with_folder().settings("idm.test.files.feed.access: read").file("feed/a", "x");
    workspace.check([Case::setup_problem(
        "file.delete: { folder: \"js:{ 'feed' }\", file: a }",
        "does not allow",
    )]);
    assert_eq!(listing(&workspace), ["a"]);
}

#[test]
fn a_file_that_a_driver_renamed_is_deleted_only_where_the_folder_says_so() {
    let files = ["a.csv.bak", "b.bak", "c.csv", "c.csv.bak", "d.bak"];
    let workspace =
        files.iter().fold(with_folder(), |workspace, name| workspace.file(&format!("feed/{name}"), "x"));
    let delete = |name, says| Case::passes(file_step("delete", name, "")).saying(says);
    workspace.check([delete("a.csv", "already gone")]);
    let old = std::fs::File::options().write(true).open(workspace.path().join("feed/d.bak")).unwrap();
    old.set_modified(std::time::SystemTime::UNIX_EPOCH).unwrap();
    let workspace = workspace.settings("idm.test.files.feed: { processed-suffix: .bak, clock-skew: 1h }");
    workspace.check([
        delete("a.csv", "renamed a.csv.bak"),
        delete("b.csv", "renamed b.bak"),
        delete("c.csv", "deleted c.csv from feed"),
        delete("d.csv", "already gone"),
    ]);
    assert_eq!(listing(&workspace), ["c.csv.bak", "d.bak"]);
}

#[test]
fn a_byte_order_mark_is_written_on_request() {
    let workspace =
        with_folder().settings("idm.test.files.feed: { bom: true, header: false, line-ending: LF }");
    assert_written(
        &workspace,
        &[
            ("rows: [{ a: 1 }]", b"\xEF\xBB\xBF1\n"),
            ("rows: [{ a: 1 }], encoding: UTF-16LE", b"\xFF\xFE1\0\n\0"),
        ],
    );
    workspace.check([
        Case::setup_problem(write("a", "rows: [{ a: 1 }], encoding: Cp1252"), "idm.test.files.feed.bom"),
        Case::invalid(write("a", "rows: [{ a: ¥ }], encoding: Shift_JIS"), "cannot be written"),
    ]);
}
