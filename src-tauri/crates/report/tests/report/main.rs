#![cfg(test)]

mod sample;
mod view;

use idmtest_engine::result::RunRecord;
use idmtest_messages::Locale;
use sample::{finding, passed, run, with_every_kind_of_text};
use serde_json::json;

fn page(run: &RunRecord) -> String {
    idmtest_report::html(&idmtest_report::Report { run, locale: Locale::English, logo: None })
        .unwrap()
        .replace("&#x2f;", "/")
}

#[track_caller]
fn assert_shows(page: &str, texts: &[&str]) {
    for text in texts {
        assert!(page.contains(text), "{text} is missing from {}", page.split_once("<header>").unwrap().1);
    }
}

#[test]
fn the_top_says_whether_it_passed_on_what_and_when() {
    let page = page(&run([passed("a.yaml"), passed("b.yaml")]));
    let top = page.split_once("</header>").unwrap().0;
    assert_shows(top, &["All 2 scenarios passed", "<dd>acceptance", "ldaps://vault.test:636", "2026-03-1"]);
    assert_shows(top, &["<b>0</b><span>Failed<", "<b>4.5 s</b>"]);
    assert!(!page.contains(" open>") && !page.contains("may remain"));
}

#[test]
fn a_run_that_was_cut_short_never_reads_as_passed() {
    let mut stopped = run([passed("a.yaml")]);
    stopped.info.selected = 3;
    assert_shows(&page(&stopped), &["The run was stopped before its end", "Not run"]);
    stopped.finished_at = None;
    assert_shows(&page(&stopped), &["ended in the middle of this run"]);
}

#[test]
fn a_finding_starts_open_on_its_failed_step_with_expected_beside_found() {
    let page = page(&run([passed("a.yaml"), finding("b.yaml")]));
    assert_eq!(page.matches(" open>").count(), 2);
    assert_shows(
        &page,
        &[
            "1 of 2 scenarios failed",
            r#"<details class="scenario finding failed" open>"#,
            r#"<details class="step finding" open>"#,
            "<td>title<td>Team Lead<td>Team Lead␣<td>differs",
            r"<td>l<td>San José<td>San\u{a0}José<td>differs",
            "<td>mail<td><i>empty</i><td><i>no value</i>",
            "16 attempts in 30.0 s",
            "Nothing changed in 16 attempts over 30.0 s.",
        ],
    );
}

#[test]
fn failed_or_abandoned_cleanup_warns_that_data_may_remain() {
    for (list, status) in [("cleanup", "FAILED"), ("skippedCleanup", "SKIPPED")] {
        let mut scenario = finding("a.yaml");
        scenario[list] = json!([sample::cleanup(status, "cn=left-behind")]);
        assert_shows(
            &page(&run([scenario])),
            &["did not finish in one scenario", "what to remove", "cn=left-behind"],
        );
    }
}

#[test]
fn each_kind_of_evidence_and_a_load_problem_are_laid_out() {
    let page = page(&with_every_kind_of_text("x"));
    assert_shows(
        &page,
        &[
            "<code>x x</code>",
            "HTTP 503 in 12 ms",
            "Database x",
            "1 of 70 rows shown.",
            "Entry in x (x)",
            "The entry does not exist.",
            r#"<tr class="picked"><td>7<td>x"#,
            "Ended with exit code 3 after 12 ms.",
            "Error output",
            "<code>x:14:7, x</code>",
            "<i>14</i>x<mark>x</mark>x",
        ],
    );
}

#[test]
fn html_in_any_value_stays_text() {
    let harmless = page(&with_every_kind_of_text("harmless"));
    let hostile = page(&with_every_kind_of_text("</pre><script>hostile('{{ 1 }}')</script>"));
    assert_eq!(hostile.matches("hostile").count(), harmless.matches("harmless").count());
    assert_eq!(hostile.matches('<').count(), harmless.matches('<').count());
}

#[test]
fn the_page_needs_no_other_file_and_every_word_is_in_the_catalogue() {
    let page = page(&with_every_kind_of_text("x"));
    for unwanted in ["src=", "<link", "url(", "@import", "report-"] {
        assert!(!page.contains(unwanted), "{unwanted}");
    }
}
