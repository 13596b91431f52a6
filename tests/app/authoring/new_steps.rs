use idmtest_engine::yaml;
use idmtest_test_lab::Page;
use proptest::prelude::*;
use proptest::test_runner::{RngSeed, TestRunner};
use serde_json::{Value, json};

use super::{at_cursor, changed, list, texts};
use crate::workspace;

fn draft(page: &Page, text: &str, name: &str, params: Value, section: &str, index: usize) -> Value {
    let place = json!({ "inCleanup": section == "cleanup", "index": index });
    page.call(
        "draft_step",
        json!({ "text": text, "step": { "name": name, "params": params, "place": place } }),
    )
}

fn data(text: &str) -> Value {
    let parsed = yaml::parse(text);
    assert!(parsed.error.is_none(), "{text}");
    parsed.documents[0].to_value()
}

#[test]
fn a_step_takes_the_indentation_and_spacing_of_the_file() {
    let page = Page::open(&workspace());
    for (before, section, index, after) in [
        ("", "steps", 0, "steps:\n  - new:\n      dn: a\n"),
        ("name: A", "steps", 0, "name: A\nsteps:\n  - new:\n      dn: a"),
        ("steps: # later\n", "steps", 0, "steps: # later\n  - new:\n      dn: a\n"),
        ("steps: [] # later\n", "steps", 0, "steps: # later\n  - new:\n      dn: a\n"),
        ("steps: [{ a: 1 }, b]\n", "steps", 1, "steps: [{ a: 1 }, { new: { dn: a } }, b]\n"),
        ("steps:\n- a:\n    b: 1\n", "steps", 0, "steps:\n- new:\n    dn: a\n- a:\n    b: 1\n"),
        (
            "steps:\n    -   a:\n            b: 1\n",
            "steps",
            1,
            "steps:\n    -   a:\n            b: 1\n    -   new:\n            dn: a\n",
        ),
        (
            "steps:\n  - a: 1 # 😀\n    # of a\n\n  # of b\n  - b: 1\n",
            "steps",
            1,
            "steps:\n  - a: 1 # 😀\n    # of a\n\n  - new:\n      dn: a\n\n  # of b\n  - b: 1\n",
        ),
        (
            "name: A\n\nsteps:\n- a: |\n    text\n",
            "cleanup",
            0,
            "name: A\n\nsteps:\n- a: |\n    text\n\ncleanup:\n- new:\n    dn: a\n",
        ),
        ("name: A\ncleanup: []\n", "steps", 0, "name: A\nsteps:\n  - new:\n      dn: a\ncleanup: []\n"),
    ] {
        let reply = draft(&page, before, "new", json!([["dn", { "text": "a" }]]), section, index);
        assert_eq!(reply["refusal"], Value::Null, "{before}");
        assert_eq!(changed(before, &reply["change"]), after);
    }
}

#[test]
fn a_step_is_refused_where_it_would_change_something_else() {
    let page = Page::open(&workspace());
    let shared = draft(&page, "steps: &all\n  - a: 1\ncleanup: *all\n", "set", json!([]), "steps", 1);
    assert_eq!(
        (&shared["refusal"]["message"]["key"], &shared["change"]),
        (&json!("authoring-no-place"), &Value::Null)
    );
    let step = json!({ "name": "set", "params": [], "place": { "inCleanup": false, "index": 0 } });
    let broken = json!({ "text": "steps:\n  - a: [\n", "step": step });
    assert_eq!(page.refusal("draft_step", broken), "authoring-fix-yaml-first");
}

#[test]
fn a_draft_has_its_own_problems_and_not_those_of_the_file() {
    let page = Page::open(&workspace());
    let text = "steps:\n  - no.such: {}\n  - set: { taken: a }\n";
    let params = json!([["query", { "text": "${nobody}" }], ["wait", { "bare": "soon" }], ["as", { "text": "taken" }]]);
    let reply = draft(&page, text, "db.verify", params, "steps", 1);
    let found: Vec<_> =
        list(&reply["problems"]).iter().map(|one| json!([one["field"], one["message"]["key"]])).collect();
    let expected = json!([
        ["database", "missing-parameter"],
        ["expect", "missing-parameter"],
        ["query", "unbound-name"],
        ["wait", "malformed-duration"],
        [null, "name-bound-twice"]
    ]);
    assert_eq!(Value::from(found), expected);
}

#[test]
fn the_form_knows_the_cursors_place_the_names_and_the_connections() {
    let page = Page::open(&workspace().settings("idm.test.databases.hr.label: Staff"));
    let choices = |text: &str| {
        let (text, cursor) = at_cursor(text);
        page.call("step_choices", json!({ "text": text, "cursor": cursor }))
    };
    let text = "name: A\nsteps:\n  - set: { description: First, a: 1 }\n  - ldap.create: { as: b }\ncleanup:\n  - c: 1\n";
    for (before, in_cleanup, index) in
        [("name", false, 2), ("  - set", false, 1), ("as:", false, 2), ("c: 1", true, 1)]
    {
        let place = &choices(&text.replace(before, &format!("‸{before}")))["place"];
        assert_eq!(place, &json!({ "inCleanup": in_cleanup, "index": index }), "{before}");
    }
    let all = choices(&format!("‸{text}"));
    assert_eq!(all["steps"], json!(["First", "ldap.create"]));
    assert_eq!(list(&all["names"]).iter().map(|name| &name["afterSteps"]).collect::<Vec<_>>(), [1, 2]);
    let form = list(&all["forms"]).iter().find(|form| form["name"] == "db.verify").unwrap();
    assert_eq!(
        texts(&form["fields"], "/name"),
        ["description", "database", "query", "params", "expect", "wait", "hold", "softly", "if", "as"]
    );
    assert_eq!(texts(&form["fields"][1]["choices"], "/value"), ["hr"]);
    assert_eq!(texts(&form["fields"][4]["fields"], "/name"), ["rowCount", "row", "rows"]);
}

/// A value as the form sends it, and as it must read back.
fn value() -> impl Strategy<Value = (Value, Value)> {
    let lookalikes =
        vec!["", "true", "null", "~", "007", "1.10", "1e3", "<<", "no", "30s", "- a", "a: b", "a #b", "---"];
    let text = prop_oneof![
        "[a-c0-9 :#,'\"\\\\{}\\[\\]&*!|>%@`$?=./é😀\n\r\t\u{0}\u{85}\u{a0}\u{2028}\u{feff}-]{0,10}",
        "[a-c =/@.-]{0,50}",
        any::<String>(),
        prop::sample::select(lookalikes).prop_map(str::to_owned),
    ];
    let leaf = prop_oneof![
        4 => text.clone().prop_map(|text| (json!({ "text": text }), json!(text))),
        1 => any::<i32>().prop_map(|number| (json!({ "bare": number.to_string() }), json!(number))),
    ];
    leaf.prop_recursive(3, 12, 4, move |inner| {
        let lists = prop::collection::vec(inner.clone(), 0..4).prop_map(|items| {
            let (sent, read): (Vec<_>, Vec<_>) = items.into_iter().unzip();
            (json!({ "list": sent }), json!(read))
        });
        let maps = prop::collection::btree_map(text.clone(), inner, 0..4).prop_map(|entries| {
            let sent: Vec<_> = entries.iter().map(|(key, (sent, _))| json!([key, sent])).collect();
            (json!({ "map": sent }), entries.into_iter().map(|(key, (_, read))| (key, read)).collect())
        });
        prop_oneof![lists, maps]
    })
}

/// A scenario in one of many layouts.
fn scenario() -> impl Strategy<Value = String> {
    let entry = prop::sample::select(vec![
        "- a: { b: \"😀 # ]\" } # note",
        "- a:\n    b: [1,\n      2]\n    # inside",
        "# above\n- a:\n    b: |\n      - text\n      # more text\n    c: 'it''s'",
        "-\n  a: plain\n    and folded",
        "- a:\n    b:\n    - c: 1",
    ]);
    let section = prop::collection::vec(entry, 0..4);
    (section.clone(), section, 0..5_usize, any::<[bool; 2]>()).prop_map(
        |(steps, cleanup, indent, [spaced, ends])| {
            let entries = |entries: Vec<&str>| {
                let text = entries.join(if spaced { "\n\n" } else { "\n" });
                text.lines()
                    .flat_map(|line| ["\n".to_owned(), " ".repeat(indent), line.to_owned()])
                    .collect::<String>()
            };
            let cleanup =
                if cleanup.is_empty() { String::new() } else { format!("\ncleanup:{}", entries(cleanup)) };
            format!("name: é\nsteps:{}{cleanup}{}", entries(steps), if ends { "\n" } else { "" })
        },
    )
}

#[test]
fn any_step_reads_back_as_typed_and_leaves_every_other_byte_alone() {
    let page = Page::open(&workspace());
    let config = ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    };
    let cases = (scenario(), value(), prop::sample::select(vec!["steps", "cleanup"]), 0..4_usize);
    let outcome = TestRunner::new(config).run(&cases, |(text, (sent, read), section, index)| {
        let reply = draft(&page, &text, "rest.request", json!([["body", sent]]), section, index);
        let change = &reply["change"];
        prop_assert!(change.is_object() && change["from"] == change["to"], "{reply:#}");

        let mut expected = data(&text);
        let mut entries = list(&expected[section]).to_vec();
        entries.insert(index.min(entries.len()), json!({ "rest.request": { "body": read } }));
        expected[section] = entries.into();
        prop_assert_eq!(data(&changed(&text, change)), expected);
        Ok(())
    });
    outcome.unwrap();
}
