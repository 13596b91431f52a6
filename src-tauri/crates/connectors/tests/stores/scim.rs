use idmtest_connectors::scim::Filter;
use proptest::prelude::*;
use serde_json::{Value, json};

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn any_text_as_a_json_value_finds_its_owner_alone(name in "\\PC{1,20}") {
        let filter = Filter::parse(&format!("USERNAME Eq {}", Value::from(name.as_str()))).unwrap();
        let user = |name: String| json!({ "userName": name });
        prop_assert!(filter.matches(&user(name.clone())) && !filter.matches(&user(name + "x")));
    }

    #[test]
    fn not_binds_before_and_which_binds_before_or(a: bool, b: bool, c: bool) {
        let resource = json!({ "a": a, "b": b, "c": c });
        let holds = |text| Filter::parse(text).unwrap().matches(&resource);
        prop_assert_eq!(holds("a eq true or not (b eq true) and c eq true"), a || (!b && c));
        prop_assert_eq!(holds("(a eq true or b ne true) and c eq true"), (a || !b) && c);
    }

    #[test]
    fn what_parses_has_an_opposite(text in r#"(\(|\)|\[|\]|not |and |or |a\.b|ñ|:| pr | eq | gt |"x"|"|\\|1| ){0,14}"#) {
        if let Ok(filter) = Filter::parse(&text) {
            let resource = json!({ "a": [{ "b": "x" }], "ñ": 1 });
            prop_assert_ne!(Filter::parse(&format!("not ({text})")).unwrap().matches(&resource), filter.matches(&resource));
        }
    }
}

#[test]
fn deep_brackets_are_refused() {
    assert!(Filter::parse(&format!("{}a pr{}", "(".repeat(100_000), ")".repeat(100_000))).is_err());
}
