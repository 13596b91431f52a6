//! Fixtures and the `random-user` generator.

use std::collections::HashSet;

use idmtest_engine::fixture::fresh_seed;
use serde_json::{Value, json};

use crate::toy::{Bench, run};

fn users(count: usize, seed: u64) -> Vec<Value> {
    let fixtures: String =
        (0..count).map(|index| format!("  u{index}: {{ generate: random-user }}\n")).collect();
    let all: String = (0..count).map(|index| format!("        - ${{u{index}}}\n")).collect();
    let source = format!("name: x\nfixtures:\n{fixtures}steps:\n  - toy.do:\n      value:\n{all}");
    Bench { seed, ..Bench::default() }.run(&source).values()[0].as_array().unwrap().clone()
}

#[test]
fn a_random_user_has_eight_texts_of_known_shape_for_any_seed() {
    let shapes = [
        ("userId", r"test\.user\.\d{13}\.[1-9]\d{3}"),
        ("firstName", "[A-Z][a-z]+"),
        ("lastName", "[A-Z][a-z]+"),
        ("email", r"[a-z]+\.[a-z]+@test-[1-9]\d\d\.com"),
        ("department", "[A-Z][A-Za-z ]+"),
        ("jobTitle", "[A-Z][A-Za-z ]+"),
        ("phoneNumber", r"\([2-9]\d\d\) [2-9]\d\d-[1-9]\d{3}"),
        ("employeeId", r"EMP[1-9]\d{4}"),
    ]
    .map(|(key, shape)| (key, regex::Regex::new(&format!("^{shape}$")).unwrap()));
    for user in [0, 7, fresh_seed(), u64::MAX].into_iter().flat_map(|seed| users(25, seed)) {
        assert_eq!(user.as_object().unwrap().len(), shapes.len());
        assert!(shapes.iter().all(|(key, shape)| shape.is_match(user[key].as_str().unwrap())), "{user}");
        let mailbox =
            format!("{}.{}@", user["firstName"].as_str().unwrap(), user["lastName"].as_str().unwrap());
        assert!(user["email"].as_str().unwrap().starts_with(&mailbox.to_lowercase()));
    }
}

#[test]
fn a_fresh_seed_puts_its_time_into_the_user_id() {
    let seed = fresh_seed();
    let millis: u64 =
        users(1, seed)[0]["userId"].as_str().unwrap().split('.').nth(2).unwrap().parse().unwrap();
    assert!((0..1000).contains(&(millis - seed / 1000)));
}

#[test]
fn users_never_collide() {
    let users = users(2000, 1);
    let distinct =
        |key: &str| users.iter().map(|user| user[key].as_str().unwrap()).collect::<HashSet<_>>().len();
    assert_eq!(["userId", "email", "employeeId"].map(distinct), [2000; 3]);
    assert_eq!(["firstName", "lastName", "department", "jobTitle"].map(distinct), [16, 16, 12, 12]);
}

#[test]
fn a_seed_replays_its_data() {
    assert_eq!(users(3, 42)[..2], users(2, 42));
    assert_ne!(users(2, 42), users(2, 43));
}

#[test]
fn values_are_never_evaluated_and_replace_generated_keys_without_recomputing_others() {
    let fixture =
        "u: { generate: random-user, values: { firstName: Zed, deep: { a: ['${x}', 'js:{'] } } }, bare: ";
    let values = run(&format!(
        "fixtures: {{ {fixture} }}\nsteps:\n  - toy.do: {{ value: ['${{u}}', '${{bare}}'] }}\n"
    ))
    .values();
    let user = &values[0][0];
    assert_eq!(
        (&user["firstName"], &user["deep"], &values[0][1]),
        (&json!("Zed"), &json!({ "a": ["${x}", "js:{"] }), &json!({}))
    );
    assert!(!user["email"].as_str().unwrap().starts_with("zed"));
}
