//! Seeded property tests of the grammars.

use idmtest_engine::event::Event;
use idmtest_engine::pattern::Pattern;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::json;

use crate::masking::masked;
use crate::toy::{Bench, resolved};

const SCENARIO: &str = "name: é\nfixtures: { u: &u { generate: random-user, values: { password: 'abcd' } } }\nsteps:\n  - set: { a: \"$${x} ${u.email|url}\" }\n  - toy.verify:\n      value: [*u, '${a}']\n      dn: cn=${a},o=b # c\n      wait: { timeout: 1m30s }\n      as: b\ncleanup:\n  - toy.do: { value: \"js:{ `${b}` }\" }\n";

/// Splits a DN as RFC 4514 does, and takes its escapes out.
fn dn_parts(dn: &str) -> Vec<String> {
    let mut parts = vec![String::new()];
    let mut rest = dn.chars();
    while let Some(character) = rest.next() {
        match character {
            ',' | '+' | ';' => parts.push(String::new()),
            '\\' => parts.last_mut().unwrap().extend(rest.next()),
            other => parts.last_mut().unwrap().push(other),
        }
    }
    parts
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_mangled_file_loads_or_says_why_and_its_events_read_back(
        edits in prop::collection::vec((0..SCENARIO.chars().count(), "[-:{}\\[\\]$'\"&*#|é\t\n\r .]{0,2}"), 1..4),
    ) {
        let mut pieces: Vec<String> = SCENARIO.chars().map(String::from).collect();
        edits.into_iter().for_each(|(at, text)| pieces[at] = text);
        let ran = Bench::default().run(&pieces.concat());
        prop_assert!(!ran.result.steps.is_empty() || ran.result.failure_detail.is_some());
        prop_assert_eq!(serde_json::from_value::<Vec<Event>>(json!(ran.events)).unwrap(), ran.events);
    }

    #[test]
    fn any_name_stays_one_value_of_a_dn(name in "[a-zé ,+;=<>#\"]{1,12}") {
        let dn = resolved(&json!({ "x": name }).to_string(), "dn", "'cn=${f.x},ou=users'").unwrap();
        prop_assert_eq!(dn_parts(dn.as_str().unwrap()), [format!("cn={name}"), "ou=users".into()]);
    }

    #[test]
    fn any_name_stays_one_value_of_a_dn_in_a_filter(name in "[a-zé][a-zé ,+;=<>#\"()*&|!]{0,12}") {
        let written = "'(&(cn=${f.x})(member=cn=${f.x},ou=users))'";
        let filter = resolved(&json!({ "x": name }).to_string(), "ldapFilter", written).unwrap();
        let inside = filter.as_str().unwrap().strip_prefix("(&(cn=").unwrap().strip_suffix("))").unwrap();
        let (plain, dn) = inside.split_once(")(member=").unwrap();
        prop_assert!(!plain.contains(['(', ')', '*']) && !dn.contains(['(', ')', '*']));
        let read = |value: &str| percent_encoding::percent_decode_str(&value.replace('\\', "%")).decode_utf8_lossy().into_owned();
        prop_assert_eq!(dn_parts(&read(dn)), [format!("cn={name}"), "ou=users".into()]);
        prop_assert_eq!(read(plain), name);
    }

    #[test]
    fn any_text_stays_one_value_of_a_query(text in "[^%\\p{C}]{0,12}") {
        let path = resolved(&json!({ "x": text }).to_string(), "path", "'/a?q=${f.x}'").unwrap();
        let value = path.as_str().unwrap().strip_prefix("/a?q=").unwrap();
        prop_assert!(!value.contains(['&', '#', '+', '=', ' ']));
        prop_assert_eq!(percent_encoding::percent_decode_str(value).decode_utf8().unwrap(), text);
    }

    #[test]
    fn quoted_text_is_a_pattern_for_itself(text in "[^E]{0,12}") {
        let quoted = format!(r"\Q{text}\E");
        prop_assert!(Pattern::new(&quoted).unwrap().matches(&text).unwrap());
    }

    #[test]
    fn a_secret_never_survives_in_any_text(secret in "[^*]{4,10}", before in ".{0,10}", after in ".{0,10}") {
        let text = format!("{before}{secret}{secret}{after}");
        prop_assert!(!masked(&[&secret], &text).contains(&secret));
    }
}
