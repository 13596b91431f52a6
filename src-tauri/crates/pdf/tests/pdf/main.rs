//! What a report says, and how a reader finds their way in it.
#![cfg(test)]

mod file;
mod printed;
mod sample;
mod text;

use std::sync::LazyLock;

use idmtest_messages::Locale;
use idmtest_pdf::Kind;
use idmtest_report::Report;
use printed::{Printed, detailed, summary};
use sample::{RUN_ID, finding, merged, mixed, passed, run, run_with, scenario, step};
use serde_json::json;

static SUMMARY: LazyLock<Printed> = LazyLock::new(|| summary(&mixed()));
static DETAILED: LazyLock<Printed> = LazyLock::new(|| detailed(&mixed()));

#[test]
fn the_first_page_says_whether_it_passed_on_what_when_and_by_whom() {
    let first = &SUMMARY.pages[0];
    let facts = ["2 of 3 scenarios failed", "Findings 1", "LDAP ldaps://vault.test:636", "Started 2026-03-1"];
    let people =
        ["Run by consultant", "Client Example Bank", "Project Vault upgrade", "Author Identity team"];
    facts
        .iter()
        .chain(&people)
        .for_each(|text| assert!(first.contains(text), "{text:?} is not in:\n{first}"));
}

#[test]
fn every_page_names_the_run_its_number_and_the_masking() {
    for (page, number) in DETAILED.pages.iter().zip(1..) {
        let folio = format!("Page {number} of {}", DETAILED.pages.len());
        assert!([RUN_ID, &folio, "secrets are masked"].iter().all(|text| page.contains(text)), "{page}");
    }
}

#[test]
fn a_summary_explains_each_failure_and_leaves_out_the_evidence() {
    SUMMARY.assert_says(&[
        "REQ-1 Joiners get accounts 1. Joiner Met",
        "REQ-2 Titles follow 2. Mover (finding) Finding",
        "REQ-3 Guests expire No scenario of this run covers it.",
        "Step 1 (ldap.verify): the directory is out of reach",
        "Check Expected Found title Team Lead Analyst differs",
        "3 20.0 s the title is stale",
        "Step 1: The account arrives 3 4.2 s",
        "The test could not be carried out",
        "Prepared by Name Identity team",
    ]);
    assert!(!SUMMARY.text().contains("Vigo"));
}

#[test]
fn a_detailed_report_gives_each_scenario_a_page_with_its_evidence() {
    let [.., joiner, mover, leaver] = DETAILED.pages.as_slice() else { panic!() };
    assert!(["1. Joiner", "l Vigo", "dn cn=joiner,ou=users"].iter().all(|text| joiner.contains(text)));
    assert!(mover.starts_with("2. Mover") && mover.contains("the entry matches"), "{mover}");
    assert!(leaver.starts_with("3. Leaver"), "{leaver}");
}

#[test]
fn contents_links_and_bookmarks_agree_with_the_pages() {
    let (bookmarks, links, lines) = (DETAILED.bookmarks(), DETAILED.links(), DETAILED.lines());
    let titles: Vec<_> = bookmarks.iter().map(|(title, _)| title.as_str()).collect();
    let expected = "Test report|Contents|Requirements|Scenarios|Failures|2. Mover|3. Leaver|\
        How long changes took to arrive|How to read this report|Sign-off|Every scenario in detail|\
        1. Joiner|2. Mover|3. Leaver";
    assert_eq!(titles.join("|"), expected);
    for (title, page) in &bookmarks {
        assert!(DETAILED.pages[page - 1].contains(title), "{title} is not on page {page}");
    }
    let chapters = bookmarks.iter().skip(2).filter(|(title, _)| !title.contains('.'));
    for (bookmark @ (title, page), number) in chapters.zip(1..) {
        assert!(lines.contains(&format!("{number} {title} {page}")), "{title}: {lines:#?}");
        assert!(links.contains(bookmark), "{title}: {links:?}");
    }
    let last = DETAILED.pages.len();
    assert!(lines.contains(&format!("3 Leaver Setup problem 40 ms {last}")), "{lines:#?}");
    assert!(links.contains(&("Leaver".into(), last)), "{links:?}");
}

#[test]
fn scenarios_that_are_set_side_by_side_keep_their_order_and_page_numbers() {
    // Sections weigh on a batch even when they are brief, so these make several.
    let steps = vec![step(json!({"resolvedParams": {"dn": "cn=one"}})); 40];
    let printed = detailed(&run((1..=5).map(|number| scenario(&format!("S{number}"), steps.clone()))));
    let (bookmarks, lines) = (printed.bookmarks(), printed.lines());
    let scenarios = &bookmarks[bookmarks.len() - 5..];
    assert!(scenarios.is_sorted_by_key(|(_, page)| *page));
    for ((title, page), number) in scenarios.iter().zip(1..) {
        assert_eq!(*title, format!("{number}. S{number}"));
        assert!(printed.pages[page - 1].contains(&format!("s{number}.yaml")));
        assert!(lines.contains(&format!("{number} S{number} Passed 40 ms {page}")), "{lines:#?}");
    }
    assert_eq!(printed.text().matches("dn cn=one").count(), 200);
}

#[test]
fn a_passing_run_has_no_chapter_with_nothing_to_say() {
    let printed = summary(&run([scenario("Joiner", [step(json!({}))])]));
    printed.assert_says(&["The scenario passed"]);
    let titles: Vec<_> = printed.bookmarks().into_iter().map(|(title, _)| title).collect();
    assert_eq!(titles, ["Test report", "Contents", "Scenarios", "How to read this report", "Sign-off"]);
}

#[test]
fn a_stopped_run_says_what_may_remain_in_the_lab() {
    let left = step(json!({"type": "ldap.delete", "status": "SKIPPED", "resolvedParams": {"dn": "cn=left"}}));
    let stop = json!({"success": false, "status": "STOPPED", "stopped": true, "skippedCleanup": [left]});
    let printed = summary(&run_with(json!({"selected": 5}), [merged(passed("Joiner"), stop)]));
    printed.assert_says(&["stopped before its end", "Not run 4", "may remain in the lab", "dn cn=left"]);
}

#[test]
fn a_run_that_records_almost_nothing_still_makes_a_report() {
    let mut run = run_with(json!({"profiles": [], "endpoints": {}, "seed": null, "operator": null}), []);
    run.finished_at = None;
    detailed(&run).assert_says(&["does not record its end", "No scenario was carried out."]);
}

#[test]
fn a_run_made_in_english_is_reported_in_spanish() {
    let name = "alta-".repeat(40) + "fin";
    let run = run([finding(&name)]);
    let printed = Printed::of(&Report { run: &run, locale: Locale::Spanish, logo: None }, Kind::Summary);
    printed.assert_says(&["Hallazgo", "Esperado", "Conformidad", "Página 2 de"]);
    assert!(printed.tool("pdfinfo", &["-meta", "report.pdf"]).contains("<rdf:li>es</rdf:li>"));
    // Spanish typography would repeat a hyphen that ends a line.
    assert!(printed.unspaced().contains(&name) && !printed.unspaced().contains("--"));
}

#[test]
fn a_list_goes_on_from_batch_to_batch_under_its_headings() {
    // Enough to fill more than one batch.
    let numbers = 1..=640;
    let named = |number| merged(scenario("", []), json!({"name": number, "sourceName": number}));
    let printed = summary(&run(numbers.clone().map(|number| format!("S{number}")).map(named)));
    let rows = printed.lines().into_iter().filter(|line| line.ends_with("Passed 40 ms"));
    let expected = numbers.map(|number| format!("{number} S{number} Passed 40 ms"));
    assert_eq!(rows.collect::<Vec<_>>(), expected.collect::<Vec<_>>());

    let pages: Vec<_> = printed.pages.iter().filter(|page| page.contains("Passed 40 ms")).collect();
    assert!(pages.iter().all(|page| page.matches("No. Scenario Outcome").count() == 1));
    let full: Vec<_> = pages[1..pages.len() - 1].iter().map(|page| page.matches("40 ms").count()).collect();
    assert!(full.iter().all(|rows| *rows == full[0]), "{full:?}");
}
