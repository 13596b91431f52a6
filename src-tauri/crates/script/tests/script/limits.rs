use idmtest_engine::scripts::{ScriptError, ScriptLimit};
use serde_json::{Value, json};

use crate::{error, evaluate, value, value_with};

#[test]
fn what_fitted_the_original_limits_runs() {
    assert_eq!(value("var i = 0; while (i < 99000) i++; i"), 99000);
    assert_eq!(value("'x'.repeat(500000).length"), 500000);
    assert_eq!(value("Math.max.apply(null, Array(50000).fill(1))"), 1);
    for call in ["f(n - 1)", "f.call(null, n - 1)", "[n - 1].map(f)[0]", "[].map.call([n - 1], f)[0]"] {
        assert_eq!(value(&format!("function f(n) {{ return n == 1 ? 1 : 1 + {call} }} f(700)")), 700);
    }
}

#[test]
fn endless_loops_and_calls_are_stopped_and_cannot_be_caught() {
    assert_eq!(error("try { while (true) {} } catch (e) { 1 }"), ScriptError::Limit(ScriptLimit::Work));
    for source in ["function f() { f() } try { f() } catch (e) { 1 }", "({ get a() { return this.a } })"] {
        assert_eq!(error(source), ScriptError::Limit(ScriptLimit::CallDepth));
    }
}

#[test]
fn values_may_be_100_deep_on_the_way_in_and_out() {
    let nested = |depth| (0..depth).fold(json!(1), |inner, _| Value::Array(vec![inner]));
    let too_large = Err(ScriptError::Limit(ScriptLimit::ValueSize));
    assert_eq!(value_with("deep", &json!({"deep": nested(100)})), nested(100));
    assert_eq!(evaluate("[deep]", &json!({"deep": nested(100)})), too_large);
    assert_eq!(evaluate("deep.length", &json!({"deep": nested(101)})), too_large);
    assert_eq!(value_with("1", &json!({"deep": nested(101)})), 1);
}

#[test]
fn a_result_may_have_a_million_nodes() {
    assert_eq!(value("Array(999).fill(Array(1000).fill(0))")[998][999], 0);
    assert_eq!(error("Array(1000).fill(Array(999).fill(0))"), ScriptError::Limit(ScriptLimit::ValueSize));
}
