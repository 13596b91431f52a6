use idmtest_test_lab::Page;
use proptest::prelude::*;
use proptest::test_runner::{RngSeed, TestRunner};
use serde_json::{Value, json};

use super::{at_cursor, changed, list, marked, texts};
use crate::workspace;

const NAMES: &str = "fixtures:\n  hire:\n    generate: random-user\n    values: { site: Vigo }\nsteps:\n  \
                     - set: { description: 😀, login: a }\n  - ldap.create: { dn: a, as: entry }\n";

fn complete(page: &Page, text: &str) -> Value {
    let (text, offset) = at_cursor(text);
    page.call("complete_text", json!({ "text": text, "offset": offset }))
}

fn labels(page: &Page, text: &str) -> String {
    texts(&complete(page, text)["options"], "/label").join(" ")
}

/// The text after choosing `label`, with `‸` at each stop of the cursor.
fn accept(page: &Page, text: &str, label: &str) -> String {
    let mut reply = complete(page, text);
    let option = list(&reply["options"]).iter().find(|option| option["label"] == label).unwrap();
    reply["insert"] = (texts(&option["pieces"], "").join("‸") + "‸").into();
    changed(&at_cursor(text).0, &reply)
}

#[test]
fn keys_and_values_follow_the_declarations_in_half_typed_text() {
    let page = Page::open(&workspace());
    for (text, expected) in [
        ("‸", "name description requirements tags locks cases fixtures given setup steps cleanup"),
        (
            "name: \"open\nste‸\ncleanup:",
            "description requirements tags locks cases fixtures given setup steps",
        ),
        ("fixtures:\n  hire:\n    ‸", "generate locale count values"),
        ("fixtures:\n  hire: { generate: ‸", "random-user awkward-user"),
        (
            "steps:\n  - ldap.verify:\n      dn: a\n      ‸",
            "expect exists absolute directory as description wait hold softly if",
        ),
        (
            "steps:\n- ldap.verify:\n    exists: true\n    d‸\n    dn: a",
            "absolute directory as description wait hold softly if",
        ),
        (
            "cleanup:\n  - ldap.delete: { dn: \"a,b\", ‸",
            "ifExists subtree max base scope absolute directory as description expectError if",
        ),
        ("steps:\n  - ldap.verify:\n      exists: ‸", "true false"),
        ("steps:\n  - ldap.verify:\n      wait: { ‸ }", "timeout poll attempts since"),
        ("steps:\n  - ldap.verify:\n      expect:\n        ‸", ""),
        ("steps:\n  - ldap.update:\n      attributes:\n        member: { add: a, ‸", "remove flags base64"),
        (
            "steps:\n  - exec.verify:\n      expect:\n        stdout:\n          ‸",
            "equals contains matches ignoreCase",
        ),
        ("steps:\n  - file.write:\n      lineEnding: \"C‸\"", "CRLF LF"),
        ("steps:\n  - ldap.verify: # ‸", ""),
    ] {
        assert_eq!(labels(&page, text), expected, "{text}");
    }
}

#[test]
fn every_step_of_the_reference_is_offered_and_cleanup_gets_no_manual_check() {
    let workspace = workspace();
    let page = Page::open(&workspace);
    let reference = workspace.idmtest(&["steps"]).stdout;
    let steps: Vec<_> = reference.lines().filter_map(|line| line.strip_prefix("## ")).collect();
    assert_eq!(labels(&page, "steps:\n  - ‸"), steps.join(" "));
    let in_cleanup = labels(&page, "cleanup:\n  - ld‸");
    assert!(in_cleanup.contains("ldap.delete") && in_cleanup.contains("ldap.verify"), "{in_cleanup}");
    assert!(!in_cleanup.contains("manual"), "{in_cleanup}");
}

#[test]
fn a_choice_brings_its_colon_and_required_parameters_unless_they_are_there() {
    let page = Page::open(&workspace());
    let file = "file.delete";
    assert_eq!(accept(&page, "steps:\n- fi‸", file), "steps:\n- file.delete:\n    folder: ‸\n    file: ‸");
    assert_eq!(accept(&page, "steps:\n fi‸", file), "steps:\n - file.delete:\n    folder: ‸\n    file: ‸");
    assert_eq!(
        accept(&page, "steps:\n- fi‸le.write:\n    file: a", file),
        "steps:\n- file.delete‸:\n    file: a"
    );
    assert_eq!(accept(&page, "steps:\n- db.verify: { ex‸ }", "expect"), "steps:\n- db.verify: { expect: ‸ }");
}

#[test]
fn a_reference_offers_the_names_that_have_a_value_by_then() {
    let page = Page::open(&workspace());
    let later = "\n      as: own\n  - set: { later: b }\n";
    let offered = labels(&page, &format!("{NAMES}  - ldap.delete:\n      dn: \"cn=${{‸{later}"));
    assert!(offered.starts_with("hire.userId hire.firstName"), "{offered}");
    assert!(offered.ends_with("hire.site hire login entry"), "{offered}");
    assert!(
        labels(&page, &format!("cleanup:\n  - ldap.delete: {{ dn: ${{‸\n{NAMES}")).ends_with("login entry")
    );
    assert_eq!(labels(&page, &format!("name: ${{‸\n{NAMES}")), "");

    let step = |dn: &str| format!("{NAMES}  - ldap.delete: {{ dn: \"{dn}\" }}");
    assert_eq!(accept(&page, &step("😀${hi‸,ou=a"), "hire.site"), step("😀${hire.site}‸,ou=a"));
    assert_eq!(accept(&page, &step("${hire.‸email}"), "hire.site"), step("${hire.site‸}"));
    assert_eq!(accept(&page, &step("${login|‸"), "dn"), step("${login|dn}‸"));
}

#[test]
fn connections_are_those_of_the_chosen_profile() {
    let settings = "idm.test:\n  ldap.url: x\n  directories.corp.url: x\n  databases.hr: { label: Staff }";
    let page = Page::open(&workspace().settings(settings));
    assert_eq!(labels(&page, "steps:\n  - ldap.verify:\n      directory: ‸"), "default corp");
    assert_eq!(labels(&page, "steps:\n  - rest.verify:\n      target: ‸"), "");
    let database = &complete(&page, "steps:\n  - db.verify: { database: ‸")["options"][0];
    assert_eq!((&database["label"], &database["detail"]["args"]["text"]), (&json!("hr"), &json!("Staff")));

    let demo = Page::open(&workspace().settings("idm.test.demo-lab: true"));
    assert_eq!(labels(&demo, "steps:\n  - file.write:\n      folder: ‸"), "hr payroll");
}

#[test]
fn hovering_explains_steps_parameters_and_names() {
    let page = Page::open(&workspace());
    let explain = |text: &str| {
        let (text, offset) = at_cursor(&format!("{NAMES}{text}"));
        let reply = page.call("explain_text", json!({ "text": text, "offset": offset }));
        reply.get("card").map(|card| {
            format!(
                "{}: {}",
                marked(&text, &reply),
                card["text"]["args"]["english"].as_str().unwrap_or_default()
            )
        })
    };
    assert_eq!(
        explain("  - ldap.del‸ete:").unwrap(),
        "ldap.delete: Deletes an entry from a directory, or the entries that a filter finds."
    );
    assert!(
        explain("  - db.verify: { expect: { row‸Count: 1").unwrap().starts_with("rowCount: How many rows")
    );
    assert!(
        explain("  - ldap.delete: { dn: \"😀${ent‸ry}\" }")
            .unwrap()
            .starts_with("${entry}: The `dn` as given")
    );
    assert_eq!(explain("  - ldap.delete: { dn: pl‸ain }"), None);
    assert_eq!(explain("  - no.such‸step:"), None);
}

#[test]
fn no_text_and_no_position_is_refused() {
    let page = Page::open(&workspace());
    let pieces = [
        "steps:",
        "cleanup:",
        "\n",
        "\n  ",
        "- ",
        "ldap.verify",
        ": ",
        ":",
        "{",
        "}",
        "[",
        "]",
        ",",
        "\"",
        "'",
        "${",
        "|",
        "#",
        " ",
        "é",
        "😀",
        "\\",
        "&a ",
        "*a",
        "password",
        "\t",
        "\r",
        "---",
        "as",
        "set",
    ];
    let text = prop::collection::vec(prop::sample::select(pieces.to_vec()), 0..24)
        .prop_map(|pieces| pieces.concat());
    let config = ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    };
    let outcome = TestRunner::new(config).run(&(text, 0..60_usize), |(text, offset)| {
        idmtest_workbench::authoring::has_literal_password("config/a.yml", &text);
        let arguments = json!({ "path": "scenarios/a.yaml", "text": text, "offset": offset, "cursor": offset });
        for call in ["review_text", "complete_text", "explain_text", "step_choices"] {
            let reply = page.call(call, arguments.clone());
            let ranges = list(&reply["problems"]).iter().chain([&reply]);
            ranges.filter(|range| range.get("from").is_some()).for_each(|range| drop(marked(&text, range)));
        }
        let step = json!({ "name": "set", "params": [], "place": { "inCleanup": offset % 2 == 0, "index": offset % 3 } });
        if let Err(problem) = page.try_call("draft_step", json!({ "text": text, "step": step })) {
            prop_assert_eq!(&problem["message"]["key"], "authoring-fix-yaml-first");
        }
        Ok(())
    });
    outcome.unwrap();
}
