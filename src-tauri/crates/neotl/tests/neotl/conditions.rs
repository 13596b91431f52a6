use idmtest_neotl::EvaluationError;
use idmtest_neotl::syntax::{Check, Content};
use serde_json::{Value, json};

use crate::{defined, variables};

fn evaluate(condition: &str, body: Option<&Value>) -> Result<bool, EvaluationError> {
    let Content::Assertion(assertion) = defined(&format!("Assertion 'A' {{ id: a JSON {{ {condition} }} }}"))
    else {
        unreachable!()
    };
    let Check::Json { condition, .. } = &assertion.check else { unreachable!() };
    let variables =
        variables(json!({ "both": ["a", "b"], "mixed": ["a", "x"], "none": [], "two": 2, "word": "a" }));
    condition.evaluate(body, &variables).map(|(holds, _)| holds)
}

fn holds(condition: &str) -> bool {
    let body = json!({ "list": ["a", "b"], "empty": [], "n": 2, "digits": "2", "text": "plain words", "null": null,
                       "rows": [{ "k": "a" }, { "k": "b" }] });
    evaluate(condition, Some(&body)).unwrap()
}

#[test]
fn each_test_holds_or_its_negation_does() {
    for (subject, test, expected) in [
        ("$.list", "exists", true),
        ("$.null", "exists", true),
        ("$.missing", "exists", false),
        ("$.rows[?(@.k == 'x')]", "exists", false),
        ("$.empty", "empty", true),
        ("$.list", "empty", false),
        ("$.rows[?(@.k == 'x')]", "empty", true),
        ("$.n", "equals '2'", true),
        ("$.n", "equals 2.0", true),
        ("$.n", "equals ${two}", true),
        ("$.digits", "equals 2", false),
        ("$.null", "equals 'null'", false),
        ("$.text", "equals 'Plain words'", false),
        ("$.list", "equals $both", true),
        ("$.rows[*].k", "equals $both", true),
        ("$.rows[?(@.k == 'a')].k", "equals 'a'", true),
        ("$.rows[?(@.k == 'x')].k", "equals 'x'", false),
        ("$.list", "contains 'a'", true),
        ("$.list", "contains 'x'", false),
        ("$.list", "contains ${both}", true),
        ("$.list", "contains some ${mixed}", true),
        ("$.list", "contains some 'x', 'y'", false),
        ("$.text", "contains 'word'", true),
        ("$.rows[*].k", "contains 'b'", true),
        ("${both}", "contains ${word}", true),
        ("$.list", "count == '2'", true),
        ("$.list", "count != 2", false),
        ("$.list", "count < '2'", false),
        ("$.list", "count <= ${two}", true),
        ("$.list", "count > '1'", true),
        ("$.rows[*]", "count >= '3'", false),
    ] {
        let outcomes = ["", "not"].map(|not| holds(&format!("{subject} {not} {test}")));
        assert_eq!(outcomes, [expected, !expected], "{subject} {test}");
    }
}

#[test]
fn where_the_answer_is_in_doubt_neither_holds() {
    for (subject, test) in [
        ("$.misspelt", "empty"),
        ("$.misspelt", "equals 'a'"),
        ("$.misspelt", "contains 'a'"),
        ("$.misspelt", "count == '0'"),
        ("$.misspelt[?(@.k == 'a')]", "empty"),
        ("$.misspelt[*].k", "contains 'a'"),
        ("$.text", "count == '1'"),
        ("$.rows[*].k", "equals 'a'"),
        ("$.list", "contains ${mixed}"),
        ("$.list", "contains ${none}"),
    ] {
        assert!(!holds(&format!("{subject} {test} or {subject} not {test}")), "{subject} {test}");
    }
}

#[test]
fn and_binds_tighter_than_or() {
    assert!(holds("$.n exists or $.x exists and $.y exists"));
    assert!(!holds("($.n exists or $.x exists) and $.y exists"));
    assert!(!holds("$.x exists and $.n exists or $.y exists"));
}

#[test]
fn a_part_that_cannot_be_evaluated_spoils_the_whole() {
    assert_eq!(evaluate("${two} exists or $.a not exists", None), Err(EvaluationError::NotJson));
    assert_eq!(
        evaluate("${two} exists or ${both} count == ${word}", None),
        Err(EvaluationError::NotACount("a".into()))
    );
}
