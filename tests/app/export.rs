//! Exporting a PDF from the app, which in browser mode is a download, and editing the details on it.

use std::fs;

use base64::prelude::{BASE64_STANDARD, Engine};
use idmtest_test_lab::{Page, Workspace, pdf_text};
use serde_json::{Value, json};

const PROFILE: &str = "config/application-lab.yml";
const LOGO: &str = r#"<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><circle r="4"/></svg>"#;

fn workspace() -> Workspace {
    crate::workspace().scenario("a.yaml", "name: Trivial\nsteps:\n  - set: { a: 1 }\n")
}

fn after_a_run(workspace: &Workspace) -> (Page, Value) {
    let page = Page::open(workspace);
    let run = page.run_all()["summary"]["run"].take();
    (page, run)
}

fn order(run: &Value, locale: &str) -> Value {
    json!({ "run": run, "kind": "detailed", "locale": locale })
}

fn text_of(workspace: &Workspace, exported: &Value) -> String {
    let file = workspace.home().join("download.pdf");
    fs::write(&file, BASE64_STANDARD.decode(exported["delivery"]["base64"].as_str().unwrap()).unwrap())
        .unwrap();
    pdf_text(file)
}

fn draft(run: &Value, client: &str, author: &str, logo: Value) -> Value {
    json!({ "run": run, "draft": { "client": client, "project": "", "author": author, "logo": logo } })
}

fn picked(name: &str, content: &str) -> Value {
    json!({ "kind": "replace", "name": name, "base64": BASE64_STANDARD.encode(content) })
}

fn details(page: &Page, run: &Value) -> Value {
    page.call("export_details", json!({ "run": run }))["details"].take()
}

#[test]
fn a_download_tells_its_progress_and_leaves_the_runs_folder_as_it_is() {
    let workspace = workspace();
    let (page, run) = after_a_run(&workspace);
    let files = || fs::read_dir(&workspace.run_folders()[0]).unwrap().count();
    let before = files();
    let exported = page.call("export_pdf", order(&run, "es"));
    assert_eq!(exported["name"], format!("{}-detailed.pdf", run.as_str().unwrap()));
    let text = text_of(&workspace, &exported);
    assert!(text.contains("Trivial") && text.contains("Escenario"), "{text}");
    assert_eq!(page.hear("exportProgress")["progress"]["done"], 0);
    page.hear_where(|news| news["progress"]["done"].as_u64() > Some(0));
    assert_eq!(files(), before);
    assert_eq!(page.refusal("open_export", json!({})), "export-file-gone");
    assert_eq!(page.refusal("export_pdf", order(&json!("../scenarios"), "en")), "history-no-such-run");
}

#[test]
fn a_long_export_lets_other_calls_through_and_ends_on_cancel_or_with_its_workspace() {
    let scenario = |number| {
        let id = format!("{number}.yaml");
        json!({ "name": id, "sourceName": id, "success": true, "durationMillis": 1, "steps": [] })
    };
    let results: Value = (0..5000).map(scenario).collect();
    let workspace = workspace().file("reports/long/results.json", results.to_string());
    for ending in ["cancel_export", "close_workspace"] {
        let page = Page::open(&workspace);
        std::thread::scope(|scope| {
            let export = scope.spawn(|| page.call("export_pdf", order(&json!("long"), "en")));
            page.hear("exportProgress");
            assert_eq!(page.call("past_runs", json!({ "profile": "lab" }))["runs"][0]["id"], "long");
            page.call(ending, json!({}));
            assert!(export.join().unwrap().is_null(), "{ending} did not end it");
        });
    }
}

#[test]
fn details_are_saved_beside_the_profiles_comments_and_appear_on_an_earlier_run() {
    let workspace = workspace()
        .file(PROFILE, "# Our lab\r\nidm:\r\n  test:\r\n    report:\r\n      locale: en # for now\r\n")
        .file("config/logo.svg", "another profile's");
    let (page, run) = after_a_run(&workspace);
    page.call("save_export_details", draft(&run, " Bank: #1 ", "", picked("Our Mark.SVG", LOGO)));
    let saved = workspace.read(PROFILE);
    assert!(saved.starts_with("# Our lab\r\n") && saved.contains("locale: en # for now\r\n"), "{saved}");
    assert_eq!(
        details(&page, &run),
        json!({ "client": "Bank: #1", "project": null, "author": null, "logo": "config/logo-2.svg" })
    );
    assert_eq!(workspace.read("config/logo.svg"), "another profile's");
    let exported = page.call("export_pdf", order(&run, "en"));
    assert_eq!(exported["warnings"], json!([]));
    assert!(text_of(&workspace, &exported).contains("Bank: #1"));
}

#[cfg(unix)]
#[test]
fn a_logo_takes_the_place_of_nothing_that_cannot_be_read() {
    let workspace = workspace();
    let (page, run) = after_a_run(&workspace);
    let link = workspace.path().join("config/logo.svg");
    std::os::unix::fs::symlink("on-a-drive-that-is-away.svg", &link).unwrap();
    page.call("save_export_details", draft(&run, "", "", picked("mark.svg", LOGO)));
    assert_eq!(details(&page, &run)["logo"], "config/logo-2.svg");
    assert!(link.is_symlink());
}

#[test]
fn changing_one_stored_detail_keeps_the_others_and_all_can_be_taken_away() {
    let stored = "idm.test.report: { client: Old client, author: The author, logo: mark.svg }";
    let workspace = workspace().file("mark.svg", LOGO).settings(stored);
    let (page, run) = after_a_run(&workspace);
    let _workspace = workspace.file(PROFILE, "");
    page.call("save_export_details", draft(&run, "New client", "The author", json!({ "kind": "keep" })));
    assert_eq!(
        details(&page, &run),
        json!({ "client": "New client", "project": null, "author": "The author", "logo": "config/logo.svg" })
    );
    page.call("save_export_details", draft(&run, "", "", json!({ "kind": "remove" })));
    assert_eq!(
        details(&page, &run),
        json!({ "client": null, "project": null, "author": null, "logo": null })
    );
}

#[test]
fn details_that_cannot_be_saved_change_nothing() {
    let workspace = workspace().env("IDM_TEST_REPORT_AUTHOR", "Fixed");
    let (page, run) = after_a_run(&workspace);
    let refusal = |draft| page.refusal("save_export_details", draft);
    assert_eq!(refusal(draft(&run, "Client", "Fixed", picked("mark.docx", ""))), "export-unusable-logo");
    assert_eq!(refusal(draft(&run, "Client", "Other", picked("mark.svg", LOGO))), "lab-from-environment");
    assert_eq!(workspace.read(PROFILE), "");
    assert!(!workspace.path().join("config/logo.svg").exists());

    fs::remove_file(workspace.path().join(PROFILE)).unwrap();
    assert_eq!(page.call("export_details", json!({ "run": run }))["profile"], Value::Null);
    assert_eq!(refusal(draft(&run, "Client", "Fixed", json!({ "kind": "keep" }))), "export-no-profile");
}
