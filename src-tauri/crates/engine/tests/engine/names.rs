//! Fixtures, `set` and `as` in one flat scope.

use idmtest_engine::result::Status;
use serde_json::json;

use crate::toy::{codes, run};

#[test]
fn set_binds_in_order_and_only_description_is_special() {
    let ran = run(
        "steps:\n  - set: { description: why, a: null, as: 2, wait: '${as}' }\n  - toy.do: { value: ['${a}', '${wait}'] }\n",
    );
    assert_eq!(ran.values(), [json!([null, 2])]);
    assert_eq!(ran.result.steps[0].description.as_deref(), Some("why"));
    assert_eq!(json!(ran.result.steps[0].resolved_params), json!({ "a": null, "as": 2, "wait": 2 }));
}

#[test]
fn as_binds_the_capture_and_is_no_parameter() {
    let ran = run(
        "steps:\n  - toy.verify: { value: [1], as: _a1, wait: true, description: d }\n  - toy.do: { value: '${_a1}' }\n",
    );
    assert_eq!(ran.values()[1], json!([1]));
    assert_eq!(json!(ran.result.steps[0].resolved_params), json!({ "value": [1] }));
}

#[test]
fn as_fails_a_step_that_has_nothing_to_capture() {
    let ran = run("steps:\n  - toy.do: { value: nothing, as: a }\n");
    assert_eq!(
        (ran.result.status, ran.result.steps[0].message_key.as_deref()),
        (Status::SetupProblem, Some("nothing-to-capture"))
    );
}

#[test]
fn misused_names_are_refused() {
    for (steps, code) in [
        ("[toy.do: { value: '${a}' }, set: { a: 1 }]", "name-read-too-early"),
        ("[toy.do: { value: '${a}', as: a }]", "name-read-too-early"),
        ("[set: { b: 'js:{ a }', a: 1 }]", "name-read-too-early"),
        ("[toy.do: { value: 1, description: '${a}' }]", "unbound-name"),
        ("[toy.do: { value: 'js:{ response }' }]", "unbound-name"),
        ("[set: { a: 1 }, toy.do: { value: 1, as: a }]", "name-bound-twice"),
        ("[set: { user: 1 }]", "name-bound-twice"),
        ("[set: { containsAll: 1 }]", "reserved-name"),
        ("[set: { excludesAll: 1 }]", "reserved-name"),
        ("[toy.do: { value: 1, as: sameMembers }]", "reserved-name"),
        ("[toy.do: { value: 1, as: 1a }]", "malformed-as"),
        ("[toy.do: { value: 1, as: '${user}' }]", "malformed-as"),
        ("[toy.do: { value: 1, as: '' }]", "malformed-as"),
        ("[set: {}]", "empty-set"),
        ("[set: { description: d }]", "empty-set"),
    ] {
        assert_eq!(codes(&format!("fixtures: {{ user: {{}} }}\nsteps: {steps}\n")), [code], "{steps}");
    }
}

#[test]
fn a_check_sees_every_name_and_shadows_response() {
    let check = "toy.verify: { value: 5, check: 'js:{ response + a === 6 }' }";
    let ran = run(&format!(
        "steps:\n  - set: {{ a: 1, response: mine }}\n  - {check}\n  - toy.do: {{ value: '${{response}}' }}\n"
    ));
    assert_eq!((ran.result.status, &ran.values()[1]), (Status::Passed, &json!("mine")));
}
