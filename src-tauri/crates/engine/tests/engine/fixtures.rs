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
fn a_seed_gives_the_person_that_it_always_gave() {
    let user = &users(1, 42)[0];
    assert_eq!(
        [&user["userId"], &user["email"], &user["employeeId"]],
        ["test.user.9000000000958.8532", "dario.ito@test-427.com", "EMP91395"]
    );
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

const USER: &str = "fixtures: { u: { generate: random-user } }\nsteps:\n  - toy.do:\n      value: ";

#[test]
fn a_password_has_every_kind_of_character_and_no_part_of_a_name_and_is_masked() {
    let has = |pattern: &str, text: &str| regex::Regex::new(pattern).unwrap().is_match(text);
    let mut passwords = HashSet::new();
    // Reports print the seed, so it must not give the password.
    for _ in 0..20 {
        let ran = Bench { seed: 7, ..Bench::default() }.run(&format!("name: x\n{USER}'${{u.password}}'\n"));
        let password = ran.values()[0].as_str().unwrap().to_owned();
        assert!(["^.{16}$", "[A-Z]", "[a-z]", "[0-9]", "[-_.]"].iter().all(|kind| has(kind, &password)));
        assert!(!has("[A-Za-z]{3}|[0-9]{3}", &password), "{password}");
        assert!(!serde_json::to_string(&ran.result).unwrap().contains(&password));
        assert!(passwords.insert(password));
    }
}

#[test]
fn a_password_is_given_only_to_what_names_it() {
    let values = "['${u.password}', 'js:{ u.password }', '${u}', 'as ${u}', '${u|json}', 'js:{ u }', \
                  'js:{ const menu = { password: 1 }; [u.passwordExpired, menu.password] && u }']";
    let values = run(&format!("{USER}{values}\n")).values()[0].as_array().unwrap().clone();
    assert_eq!(values[0], values[1]);
    for whole in &values[2..] {
        assert!(whole.to_string().contains("userId") && !whole.to_string().contains("password"), "{whole}");
    }
    let own = USER.replace("random-user", "random-user, values: { password: Own-4410-quince }");
    let values = run(&format!("{own}['${{u.password}}', '${{u}}']\n")).values();
    assert_eq!([&values[0][0], &values[0][1]["password"]], ["Own-4410-quince"; 2]);
}
