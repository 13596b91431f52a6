use idmtest_neotl::syntax::{Content, Query};
use idmtest_neotl::{EvaluationError, Found};
use serde_json::{Value, json};

use crate::{defined, variables};

fn find(path: &str, body: &Value) -> Result<Found, EvaluationError> {
    let Content::Extractor(all) = defined(&format!("Extractor 'E' {{ id: e as $x query {path} }}")) else {
        unreachable!()
    };
    let Query::Path(path) = &all[0].query else { unreachable!() };
    path.find(body, &variables(json!({ "login": "bo", "odd": "x' || @.id" })))
}

fn people() -> Value {
    serde_json::from_str(include_str!("people.json")).unwrap()
}

/// Each line is a path and what Jayway's library, as WireMock 3.13 bundles it, found there, or `-` for nothing.
#[test]
fn paths_find_what_jayway_finds() {
    for (path, expected) in include_str!("paths.txt").lines().map(|line| line.split_once("  =>  ").unwrap()) {
        let found = find(path.trim(), &people()).unwrap();
        assert_eq!(found.value().map_or("-".into(), |value| value.to_string()), expected, "{path}");
    }
}

#[test]
fn a_variable_in_a_filter_is_a_value_and_never_syntax() {
    for (path, expected) in [("${login}", json!([2])), ("'${login}'", json!([2])), ("'${odd}'", json!([]))] {
        let found = find(&format!("$.people[?(@.login == {path})].id"), &people()).unwrap();
        assert_eq!(*found.value().unwrap(), expected);
    }
}

#[test]
fn scans_inside_scans_are_cut_short() {
    let deep = (0..100).fold(json!(1), |inner, _| json!([inner, 1]));
    assert_eq!(find("$..*..*..*..*..*", &deep), Err(EvaluationError::TooManyMatches));
}
