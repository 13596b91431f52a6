//! `idm.test.report`: what a run records for the head of its reports.

use serde_json::{Value, json};

use crate::{TRIVIAL, workspace};

const SVG: &str = r#"<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><circle r="4"/></svg>"#;

#[test]
fn a_run_keeps_its_client_project_author_and_logo() {
    let run = workspace()
        .scenario("a.yaml", TRIVIAL)
        .file("art/Mark.SVG", SVG)
        .settings(r"idm.test.report: { client: Example Ltd, project: 2027, author: QA, logo: art\Mark.SVG }")
        .run();
    let stored: Value = serde_json::from_str(&run.assert_passed().file("run.json")).unwrap();
    assert_eq!(
        stored["run"]["details"],
        json!({ "client": "Example Ltd", "project": "2027", "author": "QA", "logo": "logo.svg" })
    );
    assert_eq!(run.file("logo.svg"), SVG);
}

#[test]
fn a_logo_that_cannot_be_used_costs_only_the_logo() {
    let workspace =
        workspace().scenario("a.yaml", TRIVIAL).secrets("A=b").file("big.png", vec![0; (2 << 20) + 1]);
    for (logo, cause) in
        [("gone.png", "cannot be read"), ("secrets.env", "PNG, JPEG or SVG"), ("big.png", "2 MB")]
    {
        let run = workspace.clone().settings(format!("idm.test.report.logo: {logo}")).run();
        run.assert_passed().assert_says("`idm.test.report.logo`").assert_says(cause);
        assert!(!run.file("run.json").contains("logo"));
    }
}
