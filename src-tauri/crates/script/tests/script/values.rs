use idmtest_engine::scripts::{ScriptError, Scripts};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Map, Value, json};

use crate::{error, evaluate, value, value_with, worker};

#[test]
fn the_last_statement_gives_the_result() {
    assert_eq!(value("var a = 2; let b = 3; if (a < b) { 'less' } else { 'more' }"), "less");
    assert_eq!(value("total = 0; for (const n of [1, 2, 3]) total += n; total // non-strict"), 6);
    assert_eq!(value("with ({ a: 010 }) a"), 8);
}

#[test]
fn braces_are_a_block_unless_they_are_in_parentheses() {
    assert_eq!(value("{a: 1}"), 1);
    assert_eq!(value("({a: 1})"), json!({"a": 1}));
}

#[test]
fn whole_numbers_come_back_as_integers() {
    let numbers = value("[1 + 2, 1e7, 1.5 * 2, -0, 2 ** 40, 2.5, 1.3e17, 1e30]");
    assert_eq!(numbers.to_string(), "[3,10000000,3,0,1099511627776,2.5,130000000000000000,1e+30]");
}

#[test]
fn keys_keep_their_order_and_hidden_ones_are_left_out() {
    let source =
        "Object.defineProperty({ z: 1, [Symbol()]: 2, ...user, get g() { return 5 } }, 'h', { value: 6 })";
    assert_eq!(
        value_with(source, &json!({"user": {"y": 3, "b": 4}})).to_string(),
        r#"{"z":1,"y":3,"b":4,"g":5}"#
    );
}

#[test]
fn a_reference_inside_an_expression_is_not_substituted() {
    assert_eq!(value_with("['${x}', `${x}`]", &json!({"x": "é😀"})), json!(["${x}", "é😀"]));
}

#[test]
fn standard_and_old_built_ins_exist() {
    for (source, expected) in [
        ("new Date(86400000).toISOString()", "1970-01-02T00:00:00.000Z"),
        ("JSON.stringify({ a: Math.max(1, 2) })", r#"{"a":2}"#),
        ("new RegExp('b+').exec('abbc')[0]", "bb"),
        ("escape('a b').substr(1)", "%20b"),
        ("/cn=(\\w+)/.test('cn=jo,o=x'); /z/.test('a'); RegExp.$1 + RegExp.$2 + RegExp.lastMatch", "jocn=jo"),
        (
            "'ab'.repeat(2.9) + 'c'.repeat() + 'José'.normalize('NFD').replace(/[\\u0300-\\u036f]/g, '')",
            "ababJose",
        ),
        ("'a'.localeCompare('b') + 'i'.toLocaleUpperCase()", "-1I"),
    ] {
        assert_eq!(value(source), expected);
    }
}

#[test]
fn dates_are_read_as_servers_and_people_write_them() {
    for (text, expected) in [
        ("2024-01-02T10:00:00Z", "Date.UTC(2024, 0, 2, 10)"),
        ("2024-01-02T10:00:00.123456Z", "Date.UTC(2024, 0, 2, 10, 0, 0, 123)"),
        ("2024-01-02T10:00:00.5+0130", "Date.UTC(2024, 0, 2, 8, 30, 0, 500)"),
        ("2024-01-02 10:00:00-05", "Date.UTC(2024, 0, 2, 15)"),
        ("Tue, 2 Jan 2024 10:00:00 GMT+0100", "Date.UTC(2024, 0, 2, 9)"),
        ("2024-01-02 10:00:00", "new Date(2024, 0, 2, 10)"),
        ("2024/01/02", "new Date(2024, 0, 2)"),
        ("1/2/2024", "new Date(2024, 0, 2)"),
        ("January 2, 2024", "new Date(2024, 0, 2)"),
    ] {
        let source = format!("[Date.parse(text) - {expected}, new Date(text) - {expected}]");
        assert_eq!(value_with(&source, &json!({"text": text})), json!([0, 0]), "{text}");
    }
    assert_eq!(
        value("['soon', '2024/13/01', 'Foo 2, 2024', '1/2/2024 3:00 PM'].map(Date.parse).every(isNaN)"),
        true
    );
    assert_eq!(value("new Date() instanceof Date && typeof Date() == 'string' && Date.now() > 0"), true);
}

#[test]
fn nothing_offers_input_or_output() {
    for name in ["require", "process", "fetch", "console", "java", "Packages", "load", "print", "setTimeout"]
    {
        assert_eq!(value(&format!("typeof {name}")), "undefined");
    }
}

#[test]
fn a_name_may_shadow_a_built_in_or_be_declared_again() {
    let names = json!({"escape": 1, "Date": 2, "user": 3, "undefined": 4});
    assert_eq!(value_with("[escape, Date, typeof undefined]", &names), json!([1, 2, "undefined"]));
    assert_eq!(value_with("let user = 5; user", &names), 5);
    assert_eq!(value_with("var user; user", &names), 3);
    assert_eq!(value_with("this['us' + 'er']", &names), 3);
}

#[test]
fn proto_is_plain_data() {
    let names = json!({"__proto__": {"a": 1}, "row": {"__proto__": {"admin": true}}});
    let found = value_with("[__proto__, typeof a, typeof row.admin, row]", &names);
    assert_eq!(found, json!([{"a": 1}, "undefined", "undefined", {"__proto__": {"admin": true}}]));
}

#[test]
fn undefined_is_refused_at_any_depth() {
    for (source, at) in [
        ("var a = 1", "result"),
        ("({ list: [1, 2, undefined] })", "result.list[2]"),
        ("[1, , 3]", "result[1]"),
        ("[{ a: {}.typo }]", "result[0].a"),
    ] {
        assert_eq!(error(source), ScriptError::Undefined { at: at.into() });
    }
}

#[test]
fn only_plain_data_can_be_a_result() {
    for (source, what, at) in [
        ("new Date()", "a Date", "result"),
        ("[/a/]", "a regular expression", "result[0]"),
        ("({ f() {} })", "a function", "result.f"),
        ("1n", "a BigInt", "result"),
        ("Symbol()", "a Symbol", "result"),
        ("0 / 0", "NaN", "result"),
        ("-1 / 0", "-Infinity", "result"),
        ("new Set([1])", "a special object, such as a Map, a Set or an Error", "result"),
        ("var a = {}; a.b = [a]; a", "a value that contains itself", "result.b[0]"),
    ] {
        let expected = ScriptError::Unsupported { what: what.into(), at: at.into() };
        assert_eq!(error(source).to_string(), expected.to_string());
    }
    assert_eq!(value("var a = [1]; [a, a]"), json!([[1], [1]]));
    assert_eq!(value("'a1'.match(/\\d/)"), json!(["1"]));
}

#[test]
fn a_long_integer_keeps_its_digits_and_still_counts_as_a_number() {
    let names = json!({"rows": [{"id": 9007199254740993u64}], "never": i64::MAX, "low": i64::MIN});
    assert_eq!(
        value_with("[rows[0].id, never, low]", &names),
        json!([9007199254740993u64, i64::MAX, i64::MIN])
    );
    assert_eq!(value_with("never === 9223372036854775807", &names), true);
    assert_eq!(value_with("Math.floor(never / 1e7)", &names), 922337203685u64);
    assert_eq!(value_with("containsAll(rows[0].id, '9007199254740993')", &names), true);
}

#[test]
fn a_rounded_copy_of_a_long_integer_is_refused() {
    let names = json!({"id": 9007199254740993u64, "other": 9007199254740992u64, "low": i64::MIN});
    for source in ["'/users/' + id", "JSON.stringify({ low })", "[id, other]"] {
        let error = evaluate(source, &names).unwrap_err().to_string();
        assert!(error.contains("a rounded copy of "), "{error}");
    }
    assert_eq!(value_with("'/users/' + other", &names), "/users/9007199254740992");
}

fn any_json() -> impl Strategy<Value = Value> {
    let leaf = prop_oneof![
        Just(Value::Null),
        any::<bool>().prop_map(Value::from),
        any::<i32>().prop_map(Value::from),
        any::<i64>().prop_map(Value::from),
        any::<u64>().prop_map(Value::from),
        any::<f64>().prop_filter("a fraction", |number| number.fract() != 0.0).prop_map(Value::from),
        "(?s).{0,12}".prop_map(Value::from),
    ];
    leaf.prop_recursive(4, 40, 6, |inner| {
        // JavaScript moves keys that are whole numbers to the front.
        let key = "__proto__|constructor|length|[^0-9]{0,6}";
        prop_oneof![
            prop::collection::vec(inner.clone(), 0..6).prop_map(Value::from),
            prop::collection::vec((key, inner), 0..6).prop_map(|entries| Map::from_iter(entries).into()),
        ]
    })
}

#[test]
fn any_json_value_comes_back_from_a_worker_unchanged() {
    let worker = worker();
    let config = ProptestConfig {
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        ..ProptestConfig::with_cases(150)
    };
    proptest!(config, |(sent in any_json())| {
        let names = Map::from_iter([("sent".to_owned(), sent.clone())]);
        prop_assert_eq!(worker.evaluate("sent", &names, None).unwrap().value.to_string(), sent.to_string());
    });
}
