//! The page as it is written, which is also what a viewer that blocks scripts shows.

use std::path::Path;

use idmtest_engine::result::{Requirement, RunRecord};
use idmtest_messages::Locale;
use idmtest_report::{Logo, Report, html};
use serde_json::json;

use crate::sample::{self, finding, passed, run, with_every_kind_of_text};

fn page(run: &RunRecord) -> String {
    html(&Report { run, locale: Locale::English, logo: None }).unwrap().replace("&#x2f;", "/")
}

/// The words between two places of the page, a blank apart.
fn words(page: &str, from: &str, to: &str) -> String {
    let part = page.split_once(from).unwrap().1.split_once(to).unwrap().0;
    let texts = part.split('<').filter_map(|piece| Some(piece.split_once('>')?.1));
    texts.flat_map(str::split_whitespace).collect::<Vec<_>>().join(" ")
}

fn requirement(id: &str, title: &str, scenarios: &[&str]) -> Requirement {
    let scenarios = scenarios.iter().map(ToString::to_string).collect();
    Requirement { id: id.into(), title: Some(title.into()), listed: true, scenarios }
}

#[track_caller]
fn assert_shows(page: &str, texts: &[&str]) {
    for text in texts {
        assert!(page.contains(text), "{text} is missing from {}", page.rsplit("<header>").next().unwrap());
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
            r#"<details id="scenario-2" class="scenario finding" open>"#,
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
            ">x x</div>",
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
    let page_with = |text: &str, copies| {
        let mut run = with_every_kind_of_text(text);
        run.scenarios = vec![run.scenarios[0].clone(); copies];
        run.info.details.client = Some(text.into());
        run.info.operator = Some(text.into());
        run.info.coverage.requirements = vec![requirement(text, text, &[text])];
        page(&run)
    };
    // The last of 201 is packed.
    for copies in [1, 201] {
        let harmless = page_with("-harmless", copies);
        let hostile = page_with("\"><!-- scenarios --></script><i>hostile('{{ 1 }}')\u{202e}\u{1b}", copies);
        assert_eq!(hostile.matches("hostile").count(), harmless.matches("harmless").count());
        for character in ['<', '>', '"', '\u{202e}', '\u{1b}'] {
            assert_eq!(
                hostile.matches(character).count(),
                harmless.matches(character).count(),
                "{character:?}"
            );
        }
    }
}

#[test]
fn the_page_needs_no_other_file_and_every_word_is_in_the_catalogue() {
    let page = page(&with_every_kind_of_text("x"));
    assert_eq!(page.matches("url(").count(), page.matches("url(\"data:").count());
    assert_shows(&page, &["default-src 'none'", "script-src 'sha256-"]);
    for unwanted in ["src=", "<link", "@import", "report-", "html-", "pdf-"] {
        assert!(!page.contains(unwanted), "{unwanted}");
    }
}

#[test]
fn the_top_names_the_client_and_shows_the_logo_in_either_language() {
    let mut run = run([passed("a.yaml"), finding("b.yaml")]);
    (run.info.details.client, run.info.operator) = (Some("Acme".into()), Some("tester".into()));
    let logo = Logo::new(Path::new("a.svg"), b"<svg/>".into()).unwrap();
    for (locale, texts) in [
        (Locale::English, ["Client Acme", "Run by tester", "1 of 2 passed"]),
        (Locale::Spanish, ["Cliente Acme", "Ejecutado por tester", "1 de 2 superados"]),
    ] {
        let page = html(&Report { run: &run, locale, logo: Some(&logo) }).unwrap();
        assert_shows(&words(&page, "<header", "</header>"), &texts);
        assert_shows(&page, &[r#"<img src="data:image/svg+xml;base64,PHN2Zy8+""#, idmtest_report::HTML_MARK]);
    }
}

#[test]
fn the_matrix_links_to_scenarios_and_shows_gaps() {
    let mut run = run([passed("a.yaml"), finding("b.yaml")]);
    run.info.coverage.requirements =
        vec![requirement("R-1", "Movers", &["b.yaml", "c.yaml"]), requirement("R-2", "Leavers", &[])];
    let page = page(&run);
    assert_shows(
        &words(&page, r#"id="requirements""#, "</section>"),
        &["R-1 Movers finding A mover keeps her account finding c.yaml not run R-2 Leavers gap: no scenario"],
    );
    assert_shows(&page, &[r##"<a href="#scenario-2">A mover"##, r#"<option value="R-1">"#]);
    assert!(!page.contains(r#"<option value="R-2">"#));
}

#[test]
fn a_wait_is_drawn_on_its_step_and_listed_slowest_first() {
    let waited = |id, times: [u64; 3]| {
        let mut scenario = passed(id);
        let step = &mut scenario["steps"][0];
        (step["attempts"], step["waitedMillis"], step["attemptMillis"]) =
            (json!(3), json!(times[2]), json!(times));
        step["waitHistory"] = json!([
            {"attempt": 1, "elapsedMillis": times[0], "message": "absent"},
            {"attempt": 2, "elapsedMillis": times[1], "message": "half there"},
        ]);
        scenario
    };
    let page = page(&run([waited("quick", [0, 500, 1000]), waited("slow", [0, 3000, 4000])]));
    assert_shows(&page, &[r#"d="M0.0 0v1M0.75 0v1M1.0 0v1"/></svg><b style="--at:0.75"></b>"#]);
    assert_shows(
        &words(&page, "scenario-2", "</section>"),
        &["between 3.0 s and 4.0 s", "2 3.0 s half there"],
    );
    let arrivals = page.split_once(r#"id="arrivals""#).unwrap().1;
    let place = |text| arrivals.find(text).unwrap();
    assert!(
        place("#scenario-2") < place(r#"--at:1.0">4.0 s"#) && place(r#"--at:1.0""#) < place("#scenario-1")
    );
    assert_shows(arrivals, &[r#"--at:0.25">1.0 s"#]);
}

#[test]
fn a_name_that_a_message_quotes_is_set_as_code() {
    let mut scenario = finding("a.yaml");
    let step = &mut scenario["steps"][1];
    (step["messageKey"], step["messageArgs"]) = (json!("unknown-step"), json!({"name": "ldap.verfy"}));
    let page = page(&run([scenario]));
    let body = page.split_once("<body>").unwrap().1;
    assert!(body.matches("<code>ldap.verfy</code>").count() == 2 && !body.contains('`'), "{body}");
}

#[test]
fn a_large_run_lists_every_outcome_and_failure_as_markup_with_the_failures_first() {
    let failures = (0..300).map(|number| finding(&format!("{number}.yaml")));
    let page = page(&run([passed("first.yaml")].into_iter().chain(failures)));
    let list = words(&page, r#"id="list""#, "<script");
    assert_eq!(list.matches(".yaml 40 ms finding Step 2 (ldap.verify)").count(), 300);
    assert!(list.ends_with("first.yaml 40 ms passed"), "{list}");
    assert_shows(&page, &[r#"class="notice">Only the first 200 scenarios show their steps"#]);
    // Once in each of those, and once for all the rest.
    assert_eq!(page.matches("Nothing changed in 16 attempts").count(), 201);
}

#[test]
fn a_run_with_no_scenario_says_so() {
    assert_shows(&page(&run([])), &["No scenario was carried out."]);
}
