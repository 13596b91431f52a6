//! `${…}` and `js:{ … }`.

use idmtest_engine::result::Status;
use idmtest_engine::value::loosely_equal;
use serde_json::{Value, json};

use crate::toy::{codes, resolved, run};

const VALUES: &str = "{ text: hi, n: 2.5, on: true, none: null, list: [a, b], map: { k: v, j: w }, rows: [{ id: 7 }], tricky: '${f.text}', 'a[0]': key }";

fn value(written: &str) -> Result<Value, String> {
    resolved(VALUES, "value", &json!(written).to_string())
}

#[test]
fn a_whole_reference_keeps_its_type() {
    for (key, expected) in [
        ("n", json!(2.5)),
        ("on", json!(true)),
        ("none", json!(null)),
        ("list", json!(["a", "b"])),
        ("map.k", json!("v")),
    ] {
        assert_eq!(value(&format!("${{f.{key}}}")), Ok(expected));
    }
}

#[test]
fn inside_text_a_value_prints_as_java_prints_it() {
    assert_eq!(value("${f.none} ${f.list} ${f.map} ${f.n}"), Ok(json!("null [a, b] {k=v, j=w} 2.5")));
    assert_eq!(value(" ${f.on}"), Ok(json!(" true")));
}

#[test]
fn strings_resolve_at_any_depth_but_keys_and_inserted_text_do_not() {
    let nested =
        resolved(VALUES, "value", "{ '${f.text}': [{ a: '${f.text}' }, 'js:{ f.n }', '<${f.tricky}>'] }");
    assert_eq!(nested, Ok(json!({ "${f.text}": [{ "a": "hi" }, 2.5, "<${f.text}>"] })));
}

#[test]
fn lists_are_indexed_with_a_dot_or_brackets() {
    assert_eq!(value("${f.rows.0.id} ${f.rows[0].id} ${f.list[1]} ${f.a[0]}"), Ok(json!("7 7 b key")));
    assert_eq!(
        run("steps:\n  - set: { rows: [[x]] }\n  - toy.do: { value: '${rows[0][0]}' }\n").values(),
        [json!("x")]
    );
}

#[test]
fn a_missing_key_fails_the_step_and_says_what_there_is() {
    assert_eq!(value("${f.txet}"), Err("in `value`, ${f.txet} finds no `txet`; did you mean `text`?".into()));
    assert!(value("${f.list.2}").unwrap_err().ends_with("the list has 2 items, numbered from 0"));
    assert!(value("${f.none.x}").unwrap_err().ends_with("what comes before it is empty"));
    assert!(value("${f.text }").is_err() && value("${f.TEXT}").is_err());
}

#[test]
fn what_is_not_a_reference_stays_as_written() {
    for text in ["${}", "a ${f.text", "$$", r"\$x", "{f.text}"] {
        assert_eq!(value(text), Ok(json!(text)));
    }
    assert_eq!(value(r"\${f.text}"), Ok(json!(r"\hi")));
    assert_eq!(value("js:{ '${x}' }"), Ok(json!("${x}")));
}

#[test]
fn a_doubled_dollar_is_literal_only_before_a_name_bound_nowhere() {
    assert_eq!(value("$${HOME} $${f.n}"), Ok(json!("${HOME} $2.5")));
}

#[test]
fn the_environment_is_not_readable() {
    assert_eq!(codes("steps:\n  - toy.do: { value: '${PATH}' }\n"), ["unbound-name"]);
}

#[test]
fn a_captures_keys_may_ignore_case_in_references_but_not_in_javascript() {
    let entry =
        "steps:\n  - toy.verify: { value: { givenName: Jo }, as: entry }\n  - set: { copy: '${entry}' }\n";
    let ran = run(&format!(
        "{entry}  - toy.do: {{ value: ['${{entry.GIVENNAME}}', '${{copy.givenname}}', \"js:{{ 'givenname' in entry }}\"] }}\n"
    ));
    assert_eq!(ran.values()[1], json!(["Jo", "Jo", false]));
}

#[test]
fn an_expression_fills_the_whole_string() {
    assert_eq!(value("  js:{ f.list.length + 1 }\n"), Ok(json!(3)));
    for (written, code) in [
        ("a js:{ 1 }", "misplaced-expression"),
        ("js:{ 1 } a", "text-after-expression"),
        ("js:{ 1 } js:{ 2 }", "text-after-expression"),
        ("js:{ { 1 }", "unclosed-expression"),
        ("js:{  }", "blank-expression"),
        ("js:{ 1 + }", "script-syntax"),
        ("js:{ nobody.name }", "unbound-name"),
    ] {
        assert_eq!(codes(&format!("steps:\n  - toy.do: {{ value: '{written}' }}\n")), [code], "{written}");
    }
}

#[test]
fn braces_in_quotes_templates_comments_and_regexes_do_not_close_it() {
    for (script, expected) in [
        (r#"'}' + "\"}""#, r#"}"}"#),
        ("`}${ {a: '`'}.a }`", "}`"),
        ("/* } */ 'a' // }\n", "a"),
        ("'a\"}'.replace(/[\"}]/g, '')", "a"),
    ] {
        assert_eq!(value(&format!("js:{{ {script} }}")), Ok(json!(expected)), "{script}");
    }
}

#[test]
fn whole_numbers_print_without_a_fraction() {
    let ran =
        run("steps:\n  - set: { a: 'js:{ 1 + 2 }', b: 'js:{ 1e7 }' }\n  - toy.do: { value: '${a} ${b}' }\n");
    assert_eq!(ran.values(), [json!("3 10000000")]);
}

#[test]
fn a_failing_or_endless_expression_is_a_setup_problem_and_cleanup_still_runs() {
    for script in ["null.x", "undefined", "while (true) {}"] {
        let ran = run(&format!(
            "steps:\n  - toy.do: {{ value: 'js:{{ {script} }}' }}\ncleanup:\n  - toy.do: {{ value: tidy }}\n"
        ));
        assert_eq!(
            (ran.result.status, ran.values()),
            (Status::SetupProblem, vec![json!("tidy")]),
            "{script}"
        );
    }
}

#[test]
fn a_value_that_grows_at_every_step_is_stopped_and_cleanup_still_runs() {
    let deep = format!("{}'${{P}}'{}", "[".repeat(50), "]".repeat(50));
    for (first, next, key) in [
        ("x".repeat(40 << 10), format!("'{}'", "${P}".repeat(1000)), "longer than"),
        ("x".into(), deep, "levels deep"),
    ] {
        let sets: String = (1..9)
            .map(|step| format!("  - set: {{ a{step}: {} }}\n", next.replace('P', &format!("a{}", step - 1))))
            .collect();
        let ran = run(&format!(
            "steps:\n  - set: {{ a0: {first} }}\n{sets}cleanup: [toy.do: {{ value: '${{a0}}' }}]"
        ));
        assert!(ran.result.failed_step().unwrap().message.contains(key) && ran.calls.len() == 1);
    }
}

#[test]
fn a_huge_list_reaches_the_lab_whole_but_is_stored_cut() {
    let ran = run("steps: [toy.do: { value: \"js:{ Array(300).fill('x'.repeat(1000)) }\" }]");
    assert_eq!(ran.values()[0].as_array().unwrap().len(), 300);
    assert!(ran.result.steps[0].resolved_params["value"].as_str().unwrap().ends_with("more characters]"));
}

#[test]
fn loose_equality_compares_numbers_as_numbers_and_the_rest_as_text() {
    for (left, right, equal) in [
        (json!(7), json!(7.0), true),
        (json!("7"), json!(7), true),
        (json!(true), json!("true"), true),
        (json!(null), json!(null), true),
        (json!("7"), json!(7.0), false),
        (json!(true), json!(1), false),
        (json!("a"), json!("A"), false),
        (json!("a"), json!("a "), false),
        (json!("null"), json!(null), false),
        (json!(9_007_199_254_740_993_i64), json!(9_007_199_254_740_992_i64), false),
    ] {
        assert_eq!(
            (loosely_equal(&left, &right), loosely_equal(&right, &left)),
            (equal, equal),
            "{left} {right}"
        );
    }
}
