//! Literals, anchors, and the limits on a file.

use idmtest_engine::text::{self, ReadError};
use serde_json::json;

use crate::toy::{Bench, codes, errors, resolved, run};

#[test]
fn only_lower_case_words_and_plain_decimals_are_typed() {
    let typed = resolved("{}", "value", "[true, false, null, 8, -3, 2.5, 1.0e3, { empty: }, '8', !!str 8]");
    assert_eq!(typed, Ok(json!([true, false, null, 8, -3, 2.5, 1000.0, { "empty": null }, "8", "8"])));
    for text in [
        "yes",
        "no",
        "on",
        "off",
        "True",
        "TRUE",
        "NULL",
        "~",
        "+4",
        ".5",
        "1_000",
        "007",
        "0x1F",
        "0b1",
        "2026-03-01",
        "+34600111222",
        "123456789012345678901234567890",
        "1e999",
        ".inf",
    ] {
        assert_eq!(resolved("{}", "value", text), Ok(json!(text)));
    }
}

#[test]
fn a_repeated_key_keeps_its_last_value() {
    assert_eq!(resolved("{}", "value", "{ a: 1, b: 2, a: 3 }"), Ok(json!({ "a": 3, "b": 2 })));
}

#[test]
fn anchors_aliases_and_merge_keys_work() {
    let merged =
        resolved("{ x: &x { a: 1, b: 1 }, y: &y { b: 2, c: 2 } }", "value", "[*x, { c: 3, <<: [*x, *y] }]");
    assert_eq!(merged, Ok(json!([{ "a": 1, "b": 1 }, { "a": 1, "b": 1, "c": 3 }])));
    assert_eq!(codes("a: { <<: 5 }"), ["merge-needs-map"]);
    assert_eq!(codes("a: &a [*a]"), ["alias-inside-anchor"]);
    assert_eq!(codes("a: { [b]: 1 }"), ["key-not-text"]);
}

#[test]
fn brackets_and_quotes_may_continue_at_any_indentation() {
    for (written, expected) in [
        ("[\n        a,\n        b\n      ]", json!(["a", "b"])),
        ("{\n      \"a\": 1\n      }", json!({ "a": 1 })),
        ("[a,\n  b]", json!(["a", "b"])),
        ("['é']# comment", json!(["é"])),
        ("\"js:{\n        1 + 1\n      }\"", json!(2)),
        ("\"SELECT a\n      FROM b\"", json!("SELECT a FROM b")),
        ("'it''s\na'", json!("it's a")),
        ("[\"a \\\"\n  b\",\nc\n]", json!(["a \" b", "c"])),
    ] {
        let ran = run(&format!("steps:\n  - toy.do:\n      value: {written}\n      takes: 0\n"));
        assert_eq!(ran.values(), [expected], "{written}");
    }
}

#[test]
fn a_line_that_continues_far_to_the_left_keeps_its_columns() {
    assert_eq!(
        errors("name: x\nsteps:\n  - toy.verify:\n      value: [a,\n  '${b}']\n"),
        ["5:4 unbound-name"]
    );
}

#[test]
fn a_missing_quote_is_reported_where_it_opened() {
    assert_eq!(
        errors("name: x\nsteps:\n  - toy.do:\n      dn: \"a\n  - toy.do:\n      dn: \"b\"\n"),
        ["4:11 invalid-yaml"]
    );
}

#[test]
fn deep_nesting_and_alias_bombs_are_refused() {
    assert_eq!(codes(&format!("a:\n  {}x", "- ".repeat(100_000))), ["nested-too-deeply"]);
    assert_eq!(codes(&format!("a: {}", "[".repeat(100_000))).len(), 1);
    let chain: String = (1..200).map(|level| format!("a{level}: &a{level} [*a{}]\n", level - 1)).collect();
    assert_eq!(codes(&format!("a0: &a0 x\n{chain}")), ["nested-too-deeply"]);
    let doubling: String =
        (1..60).map(|level| format!("a{level}: &a{level} [*a{0}, *a{0}]\n", level - 1)).collect();
    assert_eq!(codes(&format!("a0: &a0 x\n{doubling}")), ["too-many-aliases"]);
}

#[test]
fn invalid_yaml_comes_with_its_likely_cause() {
    for (line, help) in [
        ("\tb: 1", "indent-with-spaces"),
        ("b: { c: ${d} }", "put-in-quotes"),
        ("b:\u{a0}c\nd: e", "non-breaking-space"),
        ("```", "remove-the-fence"),
        ("b: &c [*c]", "write-it-simpler"),
        ("b: js:{ c ? d : e }", "put-in-quotes"),
        (r#"b: "cn=Doe\, Jo""#, "backslash-in-quotes"),
    ] {
        let problems = Bench::default().load(&format!("a:\n  x: 1\n{line}\n")).problems;
        assert_eq!(problems[0].help.as_ref().unwrap().key, help, "{line}");
    }
}

#[test]
fn a_file_reads_the_same_however_an_editor_saved_it() {
    let folder = tempfile::tempdir().unwrap();
    let read = |bytes: &[u8]| {
        std::fs::write(folder.path().join("a"), bytes).unwrap();
        text::read_file(&folder.path().join("a"))
    };
    let source = "name: Zoë\nsteps:\n  - toy.do:\n      value: |\n        a\n        b\n";
    let utf16: Vec<u8> = format!("\u{feff}{source}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [format!("\u{feff}{source}").as_bytes(), source.replace('\n', "\r\n").as_bytes(), &utf16] {
        let ran = Bench::default().run(&read(bytes).unwrap());
        assert_eq!((ran.result.name.as_str(), ran.values()), ("Zoë", vec![json!("a\nb\n")]));
    }
    assert!(matches!(read(b"a: 1\nname: Zo\xeb\n"), Err(ReadError::NotUtf8 { line: 2 })));
    assert!(matches!(read(&vec![b' '; 9 << 20]), Err(ReadError::TooLarge)));
}

#[test]
fn the_commonest_slips_are_put_in_plain_words() {
    for (text, words) in [
        ("a: 1\nstray text\nb: 2\n", "is not written as `name: value`"),
        ("a: Anna: a manager\n", "a `:` is out of place"),
        ("a:\n    b: 1\n  c: 2\n", "does not line up"),
        ("a:\n  - b\n  c: 2\n", "does not line up"),
    ] {
        let message = idmtest_engine::yaml::parse(text).error.unwrap().message.to_string();
        assert!(message.contains(words), "{message}");
    }
}
