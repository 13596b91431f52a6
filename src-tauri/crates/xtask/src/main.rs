//! `cargo xtask`: one command for each job, which first installs whatever that job needs.

mod audit;
mod checkout;
mod dist;
mod files;
mod fuzz;
mod needs;
mod process;
mod set_up;
mod tasks;

use std::process::ExitCode;

use checkout::Checkout;
use process::Outcome;

const HELP: &str = "\
Usage: cargo xtask <task>

  demo    Open the app on the demo workspace; with no display, run the demo in the terminal
            --broken    make the demo's identity manager make two mistakes, to see findings
            --terminal  stay in the terminal, which needs neither Node.js nor WebKit
  test    Run every test: front end, Rust, real servers, a real keychain and the real window
            --portable  only those that need no server, as on Windows and macOS
  outside Test the idmtest crate from a project outside the workspace
  lint    Check formatting, Clippy, ESLint and TypeScript types
  dist    Build this system's packages into dist/, with their checksums
            --windows   build the Windows installer and zip, on Linux too
            --test      then install, use and remove them: the .deb as root, Windows under Wine
  audit   Check licences, duplicate dependencies, workflows and `cargo install --git`
  bench   Measure a release build against its speed and memory targets
            --window    measure only the window
            --tables    measure only long tables
            --neotl     measure only NeoTL
            --runs      measure only runs, beside other tools
  fuzz    Fuzz each of our parsers for a minute, or only the one that is named

On Debian and Ubuntu each task installs the packages that it lacks, with sudo if need be.
Elsewhere it names them.

Environment:
  CARGO_TARGET_DIR    Where builds and the demo workspace go (default: target)
  IDMTEST_COMPAT_DIR  The original tool's scenarios, for the compatibility tests
                      (default: ../shared/compat, if it exists)
  IDMTEST_SQLSERVER_URL, IDMTEST_ORACLE_URL
                      JDBC URLs, with their logins, of real servers to test against
  IDMTEST_SIGN_WITH   A program that signs the Windows file that it is given";

const USAGE_ERROR: u8 = 2;

fn main() -> ExitCode {
    let words: Vec<_> = std::env::args_os().skip(1).map(|word| word.to_string_lossy().into_owned()).collect();
    let words: Vec<_> = words.iter().map(String::as_str).collect();
    if words.is_empty() || words.iter().any(|word| matches!(*word, "help" | "--help" | "-h")) {
        println!("{HELP}");
        return ExitCode::SUCCESS;
    }
    let run = |task: &dyn Fn(&Checkout) -> Outcome| Checkout::find().and_then(|checkout| task(&checkout));
    let outcome = match words.as_slice() {
        ["demo", options @ ..]
            if options.iter().all(|option| matches!(*option, "--broken" | "--terminal")) =>
        {
            let (broken, terminal) = (options.contains(&"--broken"), options.contains(&"--terminal"));
            run(&|checkout| tasks::demo(checkout, broken, terminal))
        }
        ["test"] => run(&tasks::test),
        ["test", "--portable"] => run(&tasks::portable_test),
        ["outside"] => run(&tasks::outside),
        ["fuzz", targets @ ..] => run(&|checkout| fuzz::fuzz(checkout, targets)),
        ["lint"] => run(&tasks::lint),
        ["dist", options @ ..] if options.iter().all(|option| matches!(*option, "--windows" | "--test")) => {
            let (windows, test) = (options.contains(&"--windows"), options.contains(&"--test"));
            run(&|checkout| dist::dist(checkout, windows, test))
        }
        ["audit"] => run(&audit::audit),
        ["bench"] => run(&|checkout| tasks::bench(checkout, None)),
        ["bench", part @ ("--window" | "--tables" | "--neotl" | "--runs")] => {
            run(&|checkout| tasks::bench(checkout, Some(part)))
        }
        _ => {
            eprintln!("There is no task `{}`.\n\n{HELP}", words.join(" "));
            return ExitCode::from(USAGE_ERROR);
        }
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => {
            eprintln!("\n{failure}");
            ExitCode::FAILURE
        }
    }
}
