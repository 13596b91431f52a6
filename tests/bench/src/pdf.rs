//! The detailed PDF of a large run, through `idmtest report`.

use std::fs;
use std::path::Path;

use idmtest_test_lab::{Workspace, pdf_text};
use serde_json::{Value, json};

use crate::table::Row;
use crate::{Cost, REPETITIONS, costed};

const SMALL: usize = 200;
const LARGE: usize = 2000;
const LARGE_REPETITIONS: usize = 3;
/// Ten times the scenarios may cost ten times as much, and a tenth more for noise.
const MOST_GROWTH: f64 = 11.0;

pub fn rows(program: &Path) -> [Row; 6] {
    let workspace = Workspace::empty(program);
    // The demo's scenarios have about six steps and two of cleanup, with every kind of evidence.
    workspace.idmtest(&["demo", "--broken", "."]).assert_code(1);
    let demo = workspace.run_folders().pop().unwrap();
    let costs = |scenarios| {
        let folder = workspace.path().join(format!("run-of-{scenarios}"));
        write_run(&demo, &folder, scenarios);
        let workspace = &workspace;
        std::iter::repeat_with(move || report(program, workspace, &folder, scenarios))
    };
    let small: Vec<_> = costs(SMALL).skip(1).take(REPETITIONS).collect();
    let large: Vec<_> = costs(LARGE).take(LARGE_REPETITIONS).collect();
    let seconds: fn(&Cost) -> f64 = |cost| cost.milliseconds / 1000.0;
    let megabytes: fn(&Cost) -> f64 = |cost| cost.megabytes;
    let growth =
        |of: fn(&Cost) -> f64| large.iter().zip(&small).map(move |(large, small)| of(large) / of(small));
    [
        Row::new("detailed PDF of 200 scenarios", "s", Some(5.0), small.iter().map(seconds)),
        Row::new("  peak memory", "MB", Some(500.0), small.iter().map(megabytes)),
        Row::new("detailed PDF of 2,000 (3 repetitions)", "s", None, large.iter().map(seconds)),
        Row::new("  ratio to 200", "x", Some(MOST_GROWTH), growth(seconds)),
        Row::new("  peak memory", "MB", None, large.iter().map(megabytes)),
        Row::new("  ratio to 200", "x", Some(MOST_GROWTH), growth(megabytes)),
    ]
}

/// The demo's results over and over, a tenth of them failing.
pub fn write_run(demo: &Path, folder: &Path, scenarios: usize) {
    let read = |name| fs::read_to_string(demo.join(name)).unwrap();
    let results: Vec<Value> = serde_json::from_str(&read("results.json")).unwrap();
    let (passed, failed): (Vec<_>, Vec<_>) = results.iter().partition(|result| result["success"] == true);
    let copy = |number: usize| {
        let kind = if number.is_multiple_of(10) { &failed } else { &passed };
        // Each gets a user of its own, as in a real run, or typst would set a copy once and cache it.
        let text = kind[number % kind.len()].to_string().replace("test.user.", &format!("user.{number:04}."));
        let mut result: Value = serde_json::from_str(&text).unwrap();
        result["sourceName"] = json!(format!("copy-{number:04}.yaml"));
        result
    };
    let mut run: Value = serde_json::from_str(&read("run.json")).unwrap();
    run["run"]["selected"] = json!(scenarios);
    fs::create_dir(folder).unwrap();
    fs::write(folder.join("run.json"), run.to_string()).unwrap();
    fs::write(folder.join("results.json"), Value::from_iter((0..scenarios).map(copy)).to_string()).unwrap();
}

fn report(program: &Path, workspace: &Workspace, folder: &Path, scenarios: usize) -> Cost {
    let arguments = ["report", folder.to_str().unwrap(), "--pdf", "detailed", "--out", "report.pdf"];
    let cost = costed(program, workspace, &arguments);
    let pdf = workspace.path().join("report.pdf");
    // Once in the list of scenarios, and again on its own page.
    assert!(pdf_text(&pdf).matches("copy-").count() >= 2 * scenarios);
    fs::remove_file(pdf).unwrap();
    cost
}
