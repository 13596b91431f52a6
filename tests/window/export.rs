//! Exporting a PDF through the desktop's own dialogs.

use std::fs;

use idmtest_test_lab::{Window, pdf_text};
use serde_json::{Value, json};

use crate::{TITLE, open, workspace};

const SAVE_DIALOG: &str = "Save the PDF";

fn java_results(count: usize) -> String {
    let scenario = |number| {
        let (name, id) = (format!("Joiner {number}"), format!("{number}.yaml"));
        json!({ "name": name, "sourceName": id, "success": true, "durationMillis": 1, "steps": [] })
    };
    (0..count).map(scenario).collect::<Value>().to_string()
}

/// In the folder where the dialog starts, since a typed path would race its completion.
fn save_as(window: &Window, name: &str) {
    window.click("button", "Save as");
    window.desktop.focus(SAVE_DIALOG);
    window.desktop.xdotool(&["key", "ctrl+a"]);
    window.desktop.xdotool(&["type", name]);
    window.desktop.xdotool(&["key", "Return"]);
}

#[test]
fn a_pdf_is_saved_where_the_save_dialog_says() {
    let workspace = workspace().file("reports/20240301-101500-lab/results.json", java_results(2));
    let window = open(&workspace);
    window.click("button", "Export PDF");
    window.fill("Client", "The bank");
    window.click("button", "Save as");
    window.desktop.focus(SAVE_DIALOG);
    window.desktop.xdotool(&["key", "Escape"]);
    window.desktop.focus(TITLE);
    window.until("the dialog is ready again", || {
        window.script("return document.querySelector('dialog [aria-busy=false]') !== null") == true
    });
    window.screenshot("export-dialog");

    save_as(&window, "sign-off");
    window.expect_in("region", "Export PDF", "sign-off.pdf");
    window.screenshot("export-saved");
    let text = pdf_text(workspace.home().join("sign-off.pdf"));
    assert!(text.contains("The bank") && text.contains("Joiner 1"), "{text}");
}

#[test]
fn closing_the_window_in_the_middle_leaves_no_file() {
    let workspace = workspace().file("reports/20240301-101500-lab/results.json", java_results(5000));
    let documents = workspace.home().join("Documents");
    fs::create_dir(&documents).unwrap();
    let window = open(&workspace);
    window.click("button", "Export PDF");
    window.click("radio", "Detailed");
    save_as(&window, "long.pdf");
    window.expect_in("region", "Export PDF", "Making the PDF");
    window.desktop.focus(TITLE);
    window.quit();
    assert_eq!(fs::read_dir(documents).unwrap().count(), 0);
}
