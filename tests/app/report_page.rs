//! `report.html` with its script, opened from disk in WebKitGTK's own browser.

use idmtest_test_lab::{Window, Workspace};
use serde_json::{Value, json};

use crate::workspace;

const HOSTILE: &str = "</script><img src=x onerror=\"document.title='taken'\"> {{ 7*7 }} <!-- ]]> &amp;";
const SCENARIOS: usize = 260;

/// Lines of its own, so that the packed ones fill several blocks.
fn spread(number: usize) -> String {
    ["a", "b", "c", "d"].map(|line| format!("\n{line}{number}")).concat()
}

fn scenario(number: usize) -> Value {
    let (name, dn, failure) = match number {
        7 => ("Alta de José", "cn=Muñoz,ou=users".to_owned(), Some(("FINDING", "FINDING"))),
        9 => ("Out of reach", "cn=nobody".to_owned(), Some(("SETUP_PROBLEM", "SETUP"))),
        // Far enough down for its steps to be packed.
        250 => (HOSTILE, format!("cn={HOSTILE}\nzwölf\u{202e}"), None),
        _ => ("Routine", format!("cn=user{number},ou=users{}", spread(number)), None),
    };
    let (status, success) = (failure.map_or("PASSED", |(status, _)| status), failure.is_none());
    let step = json!({
        "index": 0, "type": "ldap.verify", "resolvedParams": {"dn": dn}, "success": success, "status": status,
        "failureKind": failure.map(|(_, kind)| kind), "message": if success { "fine" } else { "title is stale" },
        "durationMillis": number, "attempts": 1, "waitedMillis": number, "line": 3, "column": 5,
    });
    json!({
        "name": name, "sourceName": format!("case-{number:03}.yaml"), "success": success, "status": status,
        "durationMillis": 40, "steps": [step], "cleanup": [],
    })
}

fn opened(fragment: &str) -> (Workspace, Window) {
    let requirements = json!([
        {"id": "REQ-1", "title": "Joiners", "listed": true, "scenarios": ["case-007.yaml", "case-250.yaml"]},
        {"id": "REQ-12", "title": "Leavers", "listed": true, "scenarios": ["case-012.yaml"]},
    ]);
    let run = json!({"finishedAt": "2026-03-14T09:31:00Z", "run": {
        "runner": "Workspace", "startedAt": "2026-03-14T09:30:00Z", "profiles": ["lab"], "endpoints": {},
        "locale": "en", "seed": 7, "selected": SCENARIOS, "coverage": {"requirements": requirements},
    }});
    let workspace = workspace()
        .file("reports/run/run.json", run.to_string())
        .file("reports/run/results.json", Value::from_iter((1..=SCENARIOS).map(scenario)).to_string());
    workspace.idmtest(&["report", "reports/run", "--html", "--out", "page.html"]).assert_code(0);
    let address = format!("file://{}{fragment}", workspace.path().join("page.html").display());
    let browser = Window::of_browser(&workspace, &address);
    (workspace, browser)
}

/// Waits until the rows in sight are those of the scenarios with these numbers.
#[track_caller]
fn expect_rows(browser: &Window, numbers: impl IntoIterator<Item = usize>) {
    let wanted = Value::from_iter(numbers.into_iter().map(|number| format!("scenario-{number}")));
    let in_sight = "return [...document.querySelectorAll('.scenario')].filter((row) => row.offsetHeight).map((row) => row.id)";
    browser.until(&format!("the rows are {wanted}"), || browser.script(in_sight) == wanted);
}

/// By keyboard.
fn activate(browser: &Window, selector: &str) {
    browser.script(&format!("document.querySelector({}).focus()", json!(selector)));
    browser.press("Enter");
}

fn search(browser: &Window, text: &str) {
    browser.script("document.activeElement.blur()");
    browser.type_text(&format!("/{text}"));
}

#[test]
fn search_and_filters_narrow_the_list_and_count_what_is_left() {
    let (_workspace, browser) = opened("");
    browser.expect("Showing 1–50 of 260");
    expect_rows(&browser, [7, 9].into_iter().chain((1..=50).filter(|number| ![7, 9].contains(number))));

    for (text, numbers) in [
        ("JOSE alta", &[7][..]),
        ("cn=munoz,ou", &[7]),
        ("\"is stale\"", &[7, 9]),
        ("\"stale is\"", &[]),
        ("req-12", &[12]),
        ("cn=user255,", &[255]),
        ("zwolf", &[250]),
        ("<img &amp;", &[250]),
        ("summary", &[]),
    ] {
        search(&browser, text);
        expect_rows(&browser, numbers.iter().copied());
    }
    browser.expect("No scenario matches");
    search(&browser, "munoz");
    browser.until("its step is flagged", || {
        browser.script("return document.querySelectorAll('#scenario-7 .step [data-hit]').length") == 1
    });
    search(&browser, "nowhere");
    expect_rows(&browser, []);
    activate(&browser, "#clear");
    browser.expect("All 260 Failed only 2 Passed 258 Findings 1 Setup problems 1");

    activate(&browser, "[data-tones='finding setup']");
    expect_rows(&browser, [7, 9]);
    browser.script("document.querySelector('select').focus()");
    browser.type_text("R");
    expect_rows(&browser, [7]);
    browser.expect("All 2 Failed only 1 Passed 1 Findings 1 Setup problems 0");
}

#[test]
fn a_link_opens_its_scenario_on_any_page_and_hostile_text_stays_text() {
    let (_workspace, browser) = opened("#scenario-250-step-1");
    browser.expect("Showing 201–250 of 260");
    browser.expect(&format!("{HOSTILE} case-250.yaml"));
    browser.expect(&format!("dn cn={HOSTILE} zwölf\\u{{202e}}"));

    search(&browser, "case-012");
    activate(&browser, ".tabs [href='#requirements']");
    browser.expect("REQ-1 Joiners finding");
    expect_rows(&browser, []);
    activate(&browser, ".matrix [href='#scenario-7']");
    browser.expect("Showing 1–50 of 260");
    assert_eq!(browser.script("return document.activeElement.parentElement.id"), "scenario-7");

    activate(&browser, ".tabs [href='#arrivals']");
    activate(&browser, ".arrivals a");
    browser.expect("dn cn=user260,ou=users");
    assert_eq!(browser.script("return document.images.length > 0 || document.title === 'taken'"), false);
}

#[test]
fn expanding_reaches_other_pages_printing_lists_them_all_and_the_colours_switch() {
    let (_workspace, browser) = opened("");
    let count =
        |selector: &str| browser.script(&format!("return document.querySelectorAll('{selector}').length"));
    activate(&browser, "#expand");
    (0..5).for_each(|_| activate(&browser, ".listing .next"));
    expect_rows(&browser, 251..=260);
    assert_eq!(count(".shown[open] .step[open]"), 10);
    activate(&browser, "#collapse");
    activate(&browser, "#scenario-251 > summary");
    browser.until("only that one is open", || count(".shown[open]") == 1 && count(".shown .step[open]") == 0);

    browser.script("dispatchEvent(new Event('beforeprint'))");
    assert_eq!(count(".shown"), SCENARIOS);
    browser.script("dispatchEvent(new Event('afterprint'))");
    expect_rows(&browser, 251..=260);

    let background = || browser.script("return getComputedStyle(document.body).backgroundColor");
    let light = background();
    activate(&browser, "#theme");
    browser.until("the colours change", || background() != light);
}
