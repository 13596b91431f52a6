//! Measures `idmtest` and its window against their speed and memory targets, and fails if one is missed.
//!
//! Times are of whole processes. A repetition counts only if it really passed, or the benchmark panics.

#![allow(clippy::unwrap_used)]

mod cases;
mod floor;
#[cfg(target_os = "linux")]
mod html;
mod lifecycles;
mod neotl;
mod pdf;
mod requests;
mod robot;
mod search;
mod table;
#[cfg(target_os = "linux")]
mod window;

use std::fs;
use std::path::Path;
use std::process::{Command, ExitCode};
use std::time::{Duration, Instant};

use idmtest_test_lab::Workspace;
use table::Row;

const REPETITIONS: usize = 7;

fn main() -> ExitCode {
    let path = |place| std::env::args_os().nth(place).and_then(|path| fs::canonicalize(path).ok());
    let (Some(program), Some(app)) = (path(1), path(2)) else {
        eprintln!(
            "Usage: idmtest-bench <path of idmtest> <path of idmtest-app> [--window | --tables | --neotl | --runs]"
        );
        eprintln!("`cargo xtask bench` builds them and runs this.");
        return ExitCode::from(2);
    };
    let mut rows = Vec::new();
    let part = std::env::args().nth(3);
    let is_wanted = |name: &str| part.as_deref().is_none_or(|part| part == name);
    if is_wanted("--tables") {
        rows.extend(cases::rows(&program));
    }
    if is_wanted("--neotl") {
        rows.extend(neotl::rows(&program));
    }
    if is_wanted("--runs") {
        rows.extend(lifecycles::rows(&program));
        rows.extend(requests::rows(&program));
    }
    if part.is_none() {
        rows.push(Row::new("validate 1 file", "ms", Some(30.0), validate(&program, 1)));
        rows.push(Row::new("validate 1,000 files", "ms", Some(1000.0), validate(&program, 1000)));
        rows.extend(search::rows(&program));
        rows.extend(pdf::rows(&program));
        #[cfg(target_os = "linux")]
        rows.extend(html::rows(&program));
    }
    #[cfg(target_os = "linux")]
    if is_wanted("--window") {
        rows.extend(window::rows(&program, &app));
    }
    #[cfg(not(target_os = "linux"))]
    eprintln!("{} is not measured: WebKitWebDriver exists only on Linux.", app.display());

    table::print(&rows);
    println!(
        "\n{REPETITIONS} repetitions after a warm-up. OpenLDAP on loopback, without fsync; the window under Xvfb."
    );
    println!("{}", table::hardware());
    if rows.iter().any(Row::is_missed) { ExitCode::FAILURE } else { ExitCode::SUCCESS }
}

fn workspace_of(program: &Path, scenarios: usize) -> Workspace {
    (0..scenarios).fold(Workspace::new(program), |workspace, number| {
        let yaml = include_str!("lifecycle.yaml").replace("NUMBER", &number.to_string());
        workspace.scenario(&format!("lifecycle-{number:04}.yaml"), yaml)
    })
}

fn validate(program: &Path, files: usize) -> impl Iterator<Item = f64> {
    let workspace = workspace_of(program, files);
    let once = move || {
        let (time, output) = timed(workspace.command(program).arg("validate"));
        assert_eq!(output.matches("lifecycle-").count(), files, "{output}");
        milliseconds(time)
    };
    std::iter::repeat_with(once).skip(1).take(REPETITIONS)
}

struct Cost {
    milliseconds: f64,
    megabytes: f64,
}

fn costed(program: &Path, workspace: &Workspace, arguments: &[&str]) -> Cost {
    let mut command = workspace.command("time");
    let (time, _) = timed(command.args(["-f", "%M", "-o", "peak"]).arg(program).args(arguments));
    let kibibytes: f64 = workspace.read("peak").trim().parse().unwrap();
    Cost { milliseconds: milliseconds(time), megabytes: kibibytes * 1024.0 / 1e6 }
}

/// How long a command took to succeed, and what it printed.
fn timed(command: &mut Command) -> (Duration, String) {
    let start = Instant::now();
    let output = command.output().unwrap();
    let time = start.elapsed();
    let (stdout, stderr) = (String::from_utf8_lossy(&output.stdout), String::from_utf8_lossy(&output.stderr));
    assert!(output.status.success(), "{command:?} failed:\n{stdout}{stderr}");
    (time, stdout.into_owned())
}

fn milliseconds(time: Duration) -> f64 {
    time.as_secs_f64() * 1000.0
}

/// A program to compare with, which need not be installed.
fn has_peer(program: &str) -> bool {
    let is_there = Command::new(program).arg("--version").output().is_ok();
    if !is_there {
        eprintln!("The comparison with `{program}` is not measured: it is not on the PATH.");
    }
    is_there
}
