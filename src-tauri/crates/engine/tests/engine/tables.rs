//! `cases`, from a list and from files as people save them.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngAlgorithm, TestRng, TestRunner};
use serde_json::{Value, json};

use crate::toy::{Bench, codes};

fn rows(cases: &str, content: impl AsRef<[u8]>) -> Result<Value, String> {
    let source = format!("name: ${{case.id}}\ncases: {cases}\nsteps: [toy.verify: {{ value: '${{case}}' }}]");
    let ran = Bench::default().with_file("t.csv", content).run(&source);
    ran.result.failure_detail.clone().map_or_else(|| Ok(json!(ran.values())), Err)
}

#[test]
fn each_row_has_its_own_result_name_and_people() {
    let ran = Bench::default().run(
        "name: Hire in ${case.country}\ncases: [{ country: ES, outcome: x }, { country: FR, outcome: pass }]\n\
         fixtures: { u: { generate: random-user } }\n\
         steps: [toy.verify: { value: '${u.userId}', outcomes: '${case.outcome}' }]",
    );
    let results: Vec<_> =
        ran.results.iter().map(|one| (&*one.source_name, &*one.name, one.success)).collect();
    assert_eq!(results, [("toy.yaml#1", "Hire in ES", false), ("toy.yaml#2", "Hire in FR", true)]);
    assert_ne!(ran.values()[0], ran.values()[1]);
}

#[test]
fn a_file_as_a_spreadsheet_saves_it_reads_like_a_clean_one() {
    let clean = json!([{ "id": "007", "dn": "cn=Zoë,o=x", "n": 2, "on": true }, { "id": "1.10", "dn": "", "n": 2.5, "on": false }]);
    for text in [
        "id,dn,n,on\n007,\"cn=Zoë,o=x\",2,true\n1.10,,2.5,false",
        "\u{feff}id;dn;n;on\r\n007;cn=Zoë,o=x;2;TRUE\r\n;;;\r\n\r\n1.10;;2.5;FALSO\r\n;;;\r\n",
        "sep=;\nid;dn;n;on;\n007;cn=Zoë,o=x;2;true;\n1.10;;2.5;false;\n",
        "Hires, January;;;\n\nid;dn;n;on\n007 ; cn=Zoë,o=x;2;true\n1.10;;2.5;false\n",
        "id\tdn\tn\ton\r007\tcn=Zoë,o=x\t2\ttrue\r1.10\t\t2.5\tfalse\r",
    ] {
        assert_eq!(rows("t.csv", text), Ok(clean.clone()), "{text}");
    }
    assert_eq!(rows("t.csv", "People\nid\nJo\n"), Ok(json!([{ "id": "Jo" }])));
}

#[test]
fn another_encoding_says_so_and_can_be_named() {
    let error = rows("t.csv", b"id\nZo\xeb\n").unwrap_err();
    assert!(error.contains("line 2 is not UTF-8") && error.contains("encoding: windows-1252"), "{error}");
    assert_eq!(
        rows("{ file: t.csv, encoding: windows-1252 }", b"id\nZo\xeb\n"),
        Ok(json!([{ "id": "Zoë" }]))
    );
}

#[test]
fn a_table_that_is_empty_or_ambiguous_does_not_load() {
    for (text, cause) in [
        ("", "has no rows"),
        ("id,b\n,\n", "has no rows"),
        ("id,b\n1,2,3\n", "line 2 has a value in a column with no heading"),
        ("id,b\n1,2\n3;4\n", "line 3 has one value"),
        ("id,b\n1,\"2\n3,4\n", "a quote on line 2"),
        ("id,ID\n1,2\n", "there twice"),
        ("ids,b\n1,2\n", "did you mean `ids`?"),
        (&format!("id\n{}", "1\n".repeat(20_001)), "up to 20000 rows"),
    ] {
        let error = rows("t.csv", text).unwrap_err();
        assert!(error.contains(cause), "{cause}: {error}");
    }
    for cases in ["[]", ""] {
        assert_eq!(codes(&format!("cases: {cases}\nsteps: [toy.verify: {{ value: 1 }}]")), ["table-empty"]);
    }
}

#[test]
fn expressions_read_case_although_it_is_a_keyword() {
    let bench = Bench::default().with_file("t.csv", "COUNTRY,n\nES,1\n");
    let source = |expression: &str| {
        format!("cases: t.csv\nsteps:\n  - toy.verify:\n      value: |\n        js:{{ {expression} }}")
    };
    for (expression, value) in [
        ("case.country + case['n']", json!("ES1")),
        ("`${case.country} case.country` + ' case.x' + ({ case: 1 }).case", json!("ES case.country case.x1")),
        ("switch (case.n) { case 1: 'one'; break; case .5: 'half' }", json!("one")),
        ("Object.keys(case).length", json!(2)),
    ] {
        assert_eq!(bench.run(&format!("name: T\n{}", source(expression))).values(), [value], "{expression}");
    }
    assert_eq!(bench.codes(&source("case.contry != 'ES'")), ["unknown-key"]);
    assert_eq!(codes("steps: [toy.verify: { value: 'js:{ case.a }' }]"), ["unbound-name"]);
}

#[test]
fn whatever_is_written_with_any_separator_is_read_back() {
    let cell = "[a-zé][a-z,;|\" é]{0,6}[a-z]";
    let tables = (prop::sample::select(vec![",", ";", "\t", "|"]), prop::collection::vec([cell, cell], 1..5));
    let config = Config { cases: 64, failure_persistence: None, ..Config::default() };
    let mut runner = TestRunner::new_with_rng(config, TestRng::deterministic_rng(RngAlgorithm::ChaCha));
    let outcome = runner.run(&tables, |(separator, cells)| {
        // A spreadsheet quotes only what holds its own separator or a quote.
        let quoted = |cell: &String| match cell.contains(separator) || cell.contains('"') {
            true => format!("\"{}\"", cell.replace('"', "\"\"")),
            false => cell.clone(),
        };
        let lines: String =
            cells.iter().map(|[id, b]| format!("{}{separator}{}\r\n", quoted(id), quoted(b))).collect();
        let expected = Vec::from_iter(cells.iter().map(|[id, b]| json!({ "id": id, "b": b })));
        prop_assert_eq!(rows("t.csv", format!("id{separator}b\r\n{lines}")), Ok(json!(expected)));
        Ok(())
    });
    outcome.unwrap();
}

#[test]
fn no_password_shows_for_being_all_digits_or_for_a_missing_header() {
    let source =
        "name: In with ${case.password}\ncases: t.csv\nsteps: [toy.verify: { value: '${case.password}' }]";
    let run = |table| Bench::default().with_file("t.csv", table).run(source);
    let (digits, headless) = (run("login,password\njo,48151623"), run("jo,48151623\nal,4815162342"));
    assert!(digits.result.success && headless.summary().contains("first row must hold the names"));
    assert!(!json!([digits.events, headless.events]).to_string().contains("48151623"));
}
