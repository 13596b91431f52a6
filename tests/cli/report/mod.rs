//! `idmtest report`: which run, which file, which language, and whose details.

mod foreign;

use std::fs;
use std::path::Path;

use idmtest_test_lab::{Workspace, pdf_text};

use crate::{TRIVIAL, workspace};

const MISSING_FILE: &str =
    "name: Export arrives\nsteps:\n  - file.verify: { folder: out, file: a.csv, expect: { rowCount: 1 } }\n";
const LOGO: &str = r#"<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><circle r="4"/></svg>"#;

fn with_a_finding() -> Workspace {
    let workspace = workspace().folder("out").settings("idm.test.files.out.path: out");
    workspace.scenario("a.yaml", TRIVIAL).scenario("b.yaml", MISSING_FILE)
}

fn id_of_new_run(workspace: &Workspace, more: &[&str]) -> String {
    let run = workspace.idmtest(&[&["run", "--profile", "lab"], more].concat());
    run.folder.unwrap().file_name().unwrap().to_str().unwrap().to_owned()
}

/// With its words one blank apart, wherever the lines break.
fn words_of(pdf: &Path) -> String {
    pdf_text(pdf).split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The text of a detailed PDF.
#[track_caller]
fn exported(workspace: &Workspace, run: &str, more: &[&str]) -> String {
    workspace
        .idmtest(&[&["report", run, "--pdf", "detailed", "--out", "r.pdf"], more].concat())
        .assert_code(0);
    words_of(&workspace.path().join("r.pdf"))
}

#[track_caller]
fn assert_holds(text: &str, present: &[&str], absent: &[&str]) {
    present.iter().for_each(|part| assert!(text.contains(part), "{part:?} is not in:\n{text}"));
    absent.iter().for_each(|part| assert!(!text.contains(part), "{part:?} is in:\n{text}"));
}

#[test]
fn a_pdf_goes_into_the_runs_folder_for_its_owner_alone_and_needs_no_settings() {
    let workspace = with_a_finding();
    let id = id_of_new_run(&workspace, &[]);
    let workspace = workspace.file("config/application-lab.yml", "not: [yaml");
    let folder = Path::new("reports").join(&id);
    for (kind, has_steps) in [("summary", false), ("detailed", true)] {
        let pdf = folder.join(format!("{id}-{kind}.pdf"));
        let report = workspace.idmtest(&["report", folder.to_str().unwrap(), "--pdf", kind]);
        report.assert_code(0);
        assert_eq!([report.stdout, report.stderr], [format!("wrote {}\n", pdf.display()), String::new()]);
        let text = words_of(&workspace.path().join(&pdf));
        assert_holds(&text, &[&id, "1 of 2 scenarios failed", "Export arrives"], &[]);
        assert_eq!(text.contains("rowCount"), has_steps, "{text}");
        #[cfg(unix)]
        {
            use std::os::unix::fs::PermissionsExt;
            assert_eq!(workspace.path().join(pdf).metadata().unwrap().permissions().mode() & 0o777, 0o600);
        }
    }
}

#[test]
fn a_run_is_named_by_its_folder_a_file_in_it_or_its_id() {
    let workspace = with_a_finding();
    let id = id_of_new_run(&workspace, &[]);
    for name in [format!("reports/{id}/"), format!("reports/{id}/report.html"), id.clone()] {
        workspace
            .idmtest(&["report", &name, "--junit"])
            .assert_code(0)
            .assert_says(&format!("{id}-junit.xml"));
    }
    let unknown = workspace.idmtest(&["report", "yesterday", "--pdf", "summary"]);
    unknown.assert_code(2).assert_says("no run folder at yesterday").assert_says(&id);
    workspace.idmtest(&["report", &id]).assert_code(2);
    workspace.idmtest(&["report", &id, "--pdf", "long"]).assert_code(2);
    workspace.idmtest(&["report", &id, "--html", "--junit"]).assert_code(2);
}

#[test]
fn only_an_earlier_export_of_the_same_format_is_replaced() {
    let workspace = with_a_finding().file("notes", "mine").file("empty", "");
    let (id, other) = (id_of_new_run(&workspace, &[]), id_of_new_run(&workspace, &[]));
    let formats = [(&["--pdf", "summary"][..], "r.pdf"), (&["--html"], "r.html"), (&["--junit"], "r.xml")];
    let report =
        |format: &[&str], out: &str| workspace.idmtest(&[&["report", &id, "--out", out], format].concat());
    for (format, out) in formats {
        report(format, out).assert_code(0);
        report(format, out).assert_code(0);
    }
    let theirs = fs::read(workspace.path().join("r.pdf")).unwrap();
    let theirs = regex::bytes::Regex::new("idmtest").unwrap().replace_all(&theirs, b"another");
    fs::write(workspace.path().join("theirs.pdf"), theirs).unwrap();
    let own =
        [&id, &other].map(|run| ["report.html", "junit.xml"].map(|file| format!("reports/{run}/{file}")));
    let kept = ["notes", "empty", "theirs.pdf", "r.pdf", "r.html", "r.xml"];
    for (format, own_export) in formats {
        for out in kept.into_iter().chain(own.as_flattened().iter().map(String::as_str)) {
            if out != own_export {
                let before = fs::read(workspace.path().join(out)).unwrap();
                report(format, out).assert_code(2).assert_says(out);
                assert!(fs::read(workspace.path().join(out)).unwrap() == before, "{out} has changed");
            }
        }
        report(format, "out").assert_code(2).assert_says("is a folder");
        report(format, "nowhere/r").assert_code(2).assert_says("nowhere does not exist");
    }
}

#[test]
fn a_run_made_in_one_language_is_exported_in_the_other() {
    let workspace = with_a_finding();
    let (english, spanish) = (id_of_new_run(&workspace, &[]), id_of_new_run(&workspace, &["--locale", "es"]));
    let (in_english, in_spanish) = (["finding", "does not exist"], ["hallazgo", "no existe"]);
    let text = |run, more| exported(&workspace, run, more).to_lowercase();
    assert_holds(&text(&english, &["--locale", "es"]), &in_spanish, &in_english);
    assert_holds(&text(&spanish, &["--locale", "en"]), &in_english, &in_spanish);
    assert_holds(&text(&spanish, &[]), &in_spanish, &in_english);

    workspace.idmtest(&["report", &english, "--html", "--out", "r.html", "--locale", "es"]).assert_code(0);
    assert_holds(&workspace.read("r.html"), &["lang=\"es\"", "no existe"], &["does not exist"]);
}

#[test]
fn the_variable_words_the_terminal_and_leaves_the_report_in_the_runs_language() {
    let workspace = with_a_finding();
    let id = id_of_new_run(&workspace, &[]);
    let workspace = workspace.env("IDM_TEST_LOCALE", "es");
    workspace.idmtest(&["report", &id, "--html", "--out", "r.html"]).assert_says("se escribió r.html");
    assert_holds(&workspace.read("r.html"), &["lang=\"en\""], &[]);
}

#[test]
fn details_that_are_corrected_after_the_run_take_the_place_of_the_stored_ones() {
    let details = "idm.test.report: { client: Old client, author: Old author, logo: mark.svg }";
    let workspace = with_a_finding().file("mark.svg", LOGO).settings(details);
    let id = id_of_new_run(&workspace, &[]);
    let workspace = workspace.file("config/application-lab.yml", "");
    assert_holds(&exported(&workspace, &id, &[]), &["Old client", "Old author"], &[]);
    workspace.idmtest(&["report", &id, "--html", "--out", "r.html"]).assert_code(0);
    assert_holds(&workspace.read("r.html"), &["data:image/svg+xml;base64"], &[]);

    let workspace = workspace.settings("idm.test.report: { client: New client, logo: gone.png }");
    assert_holds(&exported(&workspace, &id, &[]), &["New client"], &["Old client", "Old author"]);
    let warned = workspace.idmtest(&["report", &id, "--pdf", "summary"]);
    assert_holds(&warned.assert_code(0).stderr, &["warning", "logo"], &[]);
}

#[test]
fn a_stored_logo_is_looked_for_only_in_the_runs_folder() {
    let workspace = with_a_finding().file("mark.svg", LOGO).settings("idm.test.report.logo: mark.svg");
    let id = id_of_new_run(&workspace, &[]);
    let info = format!("reports/{id}/run.json");
    let edited = workspace.read(&info).replace("logo.svg", "../../mark.svg");
    let workspace = workspace.file(&info, edited).file("config/application-lab.yml", "");
    workspace.idmtest(&["report", &id, "--html", "--out", "r.html"]).assert_code(0).assert_says("has none");
    assert_holds(&workspace.read("r.html"), &[], &["data:image/svg+xml;base64"]);
}
