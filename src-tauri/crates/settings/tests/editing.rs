//! Changing a settings file in place.
#![cfg(test)]

use std::collections::BTreeMap;

use idmtest_settings::{Settings, SettingsError, SettingsFile, Variables};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const FILE: &str = "application-lab.yml";
const URL: &str = "idm.test.ldap.url";

fn folder_with(bytes: &[u8]) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join(FILE), bytes).unwrap();
    folder
}

/// `None` removes the key.
fn edit_bytes(bytes: &[u8], changes: &[(&str, Option<&str>)]) -> Result<Vec<u8>, SettingsError> {
    let mut file = SettingsFile::read(folder_with(bytes).path(), FILE, "lab")?;
    for (key, value) in changes {
        match value {
            Some(value) => file.set(key, value)?,
            None => file.remove(key)?,
        }
    }
    Ok(file.bytes())
}

fn edit(text: &str, changes: &[(&str, Option<&str>)]) -> String {
    String::from_utf8(edit_bytes(text.as_bytes(), changes).unwrap()).unwrap()
}

fn set(text: &str, key: &str, value: &str) -> String {
    edit(text, &[(key, Some(value))])
}

fn load(text: &str) -> Settings {
    Settings::load(folder_with(text.as_bytes()).path(), &[FILE.to_owned()], "lab", Variables::default())
        .unwrap()
}

#[test]
fn a_value_is_replaced_where_it_stands_however_its_key_is_spelt() {
    for (before, after) in [
        (
            "idm:\n  test:\n    ldap:\n      base-dn: old  # why\n",
            "idm:\n  test:\n    ldap:\n      base-dn: o=new  # why\n",
        ),
        ("idm.test.ldap.baseDn:   \"a \\\" b\" # \"why\"", "idm.test.ldap.baseDn:   \"o=new\" # \"why\""),
        ("idm.test:\n  'ldap.BASE_DN': 'it''s'\n", "idm.test:\n  'ldap.BASE_DN': 'o=new'\n"),
        ("idm.test.ldap: {é: ü, base-dn: old, url: u}\n", "idm.test.ldap: {é: ü, base-dn: o=new, url: u}\n"),
        (
            "idm.test.ldap:\n  base-dn: # later\n  url: u\n",
            "idm.test.ldap:\n  base-dn: o=new # later\n  url: u\n",
        ),
        ("a: &dn old\nidm.test.ldap.base-dn: *dn\n", "a: &dn old\nidm.test.ldap.base-dn: o=new\n"),
        ("idm.test.ldap:\n  url: u\n  base-dn: >\n    old\n", "idm.test.ldap:\n  url: u\n  base-dn: o=new\n"),
        (
            "idm.test.ldap:\n  url: u\n  base-dn:\n  - a\n  - b\n",
            "idm.test.ldap:\n  url: u\n  base-dn: o=new\n",
        ),
    ] {
        assert_eq!(set(before, "idm.test.ldap.base-dn", "o=new"), after);
    }
}

#[test]
fn a_new_key_joins_its_relatives_in_their_style() {
    for (before, after) in [
        ("", "idm.test:\n  ldap:\n    url: u\n"),
        ("# Only this", "# Only this\n\nidm.test:\n  ldap:\n    url: u\n"),
        ("---\n", "---\n\nidm.test:\n  ldap:\n    url: u\n"),
        ("idm:\n    test:\n\n# End\n", "idm:\n    test:\n        ldap:\n            url: u\n\n# End\n"),
        ("idm.test.ldap.label: L\nother: 1\n", "idm.test.ldap.label: L\nidm.test.ldap.url: u\nother: 1\n"),
        ("idm.test.soap:\n  url: s\n", "idm.test.soap:\n  url: s\nidm.test.ldap:\n  url: u\n"),
        ("idm: {test: {soap: {url: s}}} # }\n", "idm: {test: {soap: {url: s}, ldap: {url: u}}} # }\n"),
        ("idm.test.ldap: {}\n", "idm.test.ldap: {url: u}\n"),
        (
            "a: &a\n  url: old\nidm.test.ldap:\n  <<: *a\n  label: L\n",
            "a: &a\n  url: old\nidm.test.ldap:\n  <<: *a\n  label: L\n  url: u\n",
        ),
    ] {
        assert_eq!(set(before, URL, "u"), after);
    }
}

#[test]
fn a_document_for_another_profile_is_left_alone() {
    let other = "spring.config.activate.on-profile: other\nidm.test.ldap.url: theirs\n";
    assert_eq!(set(other, URL, "u"), format!("{other}---\nidm.test:\n  ldap:\n    url: u\n"));
    let both = format!("{URL}: first\n---\n{URL}: last\n---\n{other}");
    assert_eq!(set(&both, URL, "u"), both.replace("last", "u"));
    assert_eq!(edit(&both, &[(URL, None)]), format!("---\n---\n{other}"));
}

#[test]
fn the_starter_profile_can_still_be_uncommented_afterwards() {
    let starter = include_str!("../../workspace/template/en/config/application-lab.yml");
    let edited = set(starter, "idm.test.rest.crm.base-url", "https://crm");
    assert!(edited.starts_with(starter));
    let settings = load(&edited.replace("\n#idm:", "\nidm:").replace("\n#  ", "\n  "));
    assert_eq!(settings.section("idm.test.rest").names(), ["crm", "portal"]);
}

#[test]
fn removing_takes_emptied_parents_along_and_keeps_comment_lines() {
    let before = "idm.test:\n  rest:\n    # Why\n    hr:\n      base-url: u\n\n  soap.url: s\nidm.test.rest.HR.label: L\n";
    assert_eq!(edit(before, &[("idm.test.rest.hr", None)]), "idm.test:\n    # Why\n\n  soap.url: s\n");
    let flow = "idm.test.rest: {a: {x: 1}, b: {x: '}'}, c: {x: 3}}\n";
    assert_eq!(
        edit(flow, &[("idm.test.rest.b", None), ("idm.test.rest.c.x", None)]),
        "idm.test.rest: {a: {x: 1}}\n"
    );
}

#[test]
fn the_encoding_and_line_endings_stay() {
    let utf16 =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<u8>>();
    let before = "\u{feff}idm.test.ldap:\r\n  label: Señal\r\n";
    let after = format!("{before}  url: u\r\n");
    assert_eq!(set(before, URL, "u"), after);
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        assert_eq!(edit_bytes(&utf16(before, order), &[(URL, Some("u"))]).unwrap(), utf16(&after, order));
    }
}

#[test]
fn text_that_other_readers_would_reinterpret_is_quoted() {
    for value in ["007", "1.10", "no", "null", "TRUE", "12:30", "a: b", "a #b", "*x", r"C:\new", "~", ""] {
        assert_eq!(set("a: 1", "a", value), format!("a: '{value}'"));
    }
    assert_eq!(set("a: 1", "a", "\t"), r#"a: "\t""#);
}

#[test]
fn a_change_that_would_reach_another_setting_is_refused() {
    let shared = b"idm.test.rest:\n  a: &same\n    base-url: u\n    label: L\n  b: *same\n";
    let refusal = edit_bytes(shared, &[("idm.test.rest.a.base-url", None)]).unwrap_err();
    assert!(refusal.to_string().contains("change it in the file"), "{refusal}");
    // A new value can be written apart, where the alias does not see it.
    let apart = edit_bytes(shared, &[("idm.test.rest.a.base-url", Some("new"))]).unwrap();
    let rest = load(&String::from_utf8(apart).unwrap()).section("idm.test.rest");
    assert_eq!(
        [rest.required_text("a.base-url").unwrap(), rest.required_text("b.base-url").unwrap()],
        ["new", "u"]
    );
    assert!(
        edit_bytes(b"a: [", &[(URL, Some("u"))]).unwrap_err().to_string().contains("application-lab.yml:")
    );
}

const NAMES: [&str; 3] = ["hr", "crm", "pay-roll"];
const FIELDS: [&str; 3] = ["base-url", "label", "read-timeout"];

/// One connection in one of the spellings that people use, with a comment above it.
fn spelt(name: &str, style: u8) -> String {
    let body = match style {
        0 => format!("idm:\n  test:\n    rest:\n      {name}:\n        base-url: old\n        label: old\n"),
        1 => format!("idm.test.rest.{name}.baseUrl: 'old'\nidm.test.rest.{name}.label: \"old\"\n"),
        2 => format!("idm.test.rest:\n    {name}: {{base_url: old, label: old}}\n"),
        3 => format!("idm.test.rest.{name}: {{\n  base-url: old,\n  label: old\n}}\n"),
        _ => format!("idm.test:\n  rest.{name}:\n    base-url:\n      old\n\n    label: |-\n      old\n"),
    };
    format!("# About {name}\n{body}")
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 200, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..ProptestConfig::default()
    })]

    #[test]
    fn any_changes_read_back_and_leave_the_rest(
        styles in prop::collection::vec(0..5_u8, 0..=3),
        crlf: bool,
        bom: bool,
        changes in prop::collection::vec(
            (0..3_usize, 0..3_usize, prop::option::weighted(0.7, "[ -~\t\n\u{85}é😀]{1,8}|\\PC{1,4}|[a-z0-9:,. ]{1,5}")),
            1..8,
        ),
    ) {
        let key = |name: &str, field: &str| format!("idm.test.rest.{name}.{field}");
        let documents: Vec<String> = NAMES.iter().zip(&styles).map(|(name, style)| spelt(name, *style)).collect();
        let mut text = documents.join("---\n").replace('\n', if crlf { "\r\n" } else { "\n" });
        text.insert_str(0, if bom { "\u{feff}" } else { "" });
        let mut expected = BTreeMap::new();
        for name in &NAMES[..styles.len()] {
            expected.extend(FIELDS[..2].iter().map(|field| (key(name, field), Some("old".to_owned()))));
        }
        for (name, field, value) in changes {
            let key = key(NAMES[name], FIELDS[field]);
            let edited = edit_bytes(text.as_bytes(), &[(&key, value.as_deref())]);
            prop_assert!(edited.is_ok(), "{key} in\n{text}");
            text = String::from_utf8(edited.unwrap()).unwrap();
            expected.insert(key, value);
        }
        let root = load(&text).section("");
        for key in NAMES.iter().flat_map(|name| FIELDS.map(|field| key(name, field))) {
            prop_assert_eq!(root.unresolved_text(&key), expected.remove(&key).flatten(), "{} in\n{}", key, text);
        }
        prop_assert_eq!(text.matches("# About ").count(), styles.len());
        prop_assert_eq!(text.starts_with('\u{feff}'), bom);
        if crlf && !styles.is_empty() {
            prop_assert_eq!(text.matches('\n').count(), text.matches("\r\n").count());
        }
    }
}
