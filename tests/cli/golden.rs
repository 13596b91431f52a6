//! Each file in `cases/` is a test: a workspace as `-- path --` sections, then under `-- transcript --`
//! the commands to run, each with what it prints. Review a changed transcript as you would any UI text.

use std::path::Path;

use idmtest_test_lab::{Slapd, Workspace, closed_port};
use regex::Regex;

use crate::{PROGRAM, differs, repository};

const TRANSCRIPT: &str = "-- transcript --\n";

fn transcript(case: &str, slapd: &Slapd) -> String {
    let (files, commands) = case.split_once(TRANSCRIPT).unwrap();
    let filled =
        files.replace("<slapd>", &slapd.settings()).replace("<closed port>", &closed_port().to_string());
    let mut workspace = Workspace::empty(PROGRAM);
    for section in format!("\n{filled}").split("\n-- ").skip(1) {
        let (name, text) = section.split_once(" --").unwrap();
        workspace = workspace.file(name, format!("{}\n", text.trim_matches('\n')));
    }
    let mut text = format!("{files}{TRANSCRIPT}");
    for line in commands.lines().filter(|line| line.starts_with("$ idmtest")) {
        let run = workspace.idmtest(&line.split(' ').skip(2).collect::<Vec<_>>());
        let stderr: String =
            run.stderr.lines().map(|line| format!("! {line}").trim_end().to_owned() + "\n").collect();
        text +=
            &normalised(&format!("{line}\n{}{stderr}[exit {}]\n\n", run.stdout, run.code), &workspace.path());
    }
    text.trim_end().to_owned() + "\n"
}

fn normalised(text: &str, workspace: &Path) -> String {
    let text = text.replace(workspace.canonicalize().unwrap().to_str().unwrap(), "<workspace>");
    [
        (r"(yaml)  (\d+ ms|\d+[.,]\d s)", "$1  <time>"),
        (r"\d+ attempts over \d+ms", "<n> attempts over <n>ms"),
        (r"\d{8}-\d{6}-(\w+)(-\d+)?", "<when>-$1"),
        (r"127\.0\.0\.1:\d+", "127.0.0.1:<port>"),
        (r" \(os error \d+\)", ""),
    ]
    .iter()
    .fold(text, |text, (pattern, shown)| Regex::new(pattern).unwrap().replace_all(&text, *shown).into_owned())
}

#[test]
fn output_matches_each_golden_case() {
    let slapd = Slapd::start();
    let cases: Vec<_> =
        repository().join("tests/cli/cases").read_dir().unwrap().map(|case| case.unwrap().path()).collect();
    let stale = cases
        .iter()
        .filter_map(|case| differs(case, &transcript(&std::fs::read_to_string(case).unwrap(), &slapd)));
    let stale: Vec<_> = stale.collect();
    assert!(!cases.is_empty() && stale.is_empty(), "{}", stale.join("\n"));
}
