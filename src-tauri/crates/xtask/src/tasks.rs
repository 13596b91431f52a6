use std::env;
use std::path::{self, PathBuf};
use std::process::Command;

use crate::checkout::{Build, Checkout, EVERYTHING};
use crate::needs::{COMPILER, DIRECTORY, KEYCHAIN, MEMORY_METER, NODE, TEST_TOOLS, WEB_VIEW, WINDOW_DRIVER};
use crate::process::{Failure, Outcome, run, run_all};
use crate::set_up::provide;

const COMPAT_VARIABLE: &str = "IDMTEST_COMPAT_DIR";

pub fn demo(checkout: &Checkout, broken: bool, terminal: bool) -> Outcome {
    let workspace = checkout.target.join("demo");
    let demo_command = |idmtest| {
        let mut command = Command::new(idmtest);
        command.arg("demo").arg(&workspace).args(broken.then_some("--broken"));
        command
    };
    if terminal || !has_display() {
        provide(&[COMPILER])?;
        let [idmtest] = checkout.build(Build::Terminal, ["idmtest"])?;
        return run(&mut demo_command(idmtest));
    }
    provide(&[COMPILER, WEB_VIEW, NODE])?;
    checkout.build_ui()?;
    let [idmtest, app] = checkout.build(Build::Debug, ["idmtest", "idmtest-app"])?;
    run(demo_command(idmtest).arg("--no-run"))?;
    run(Command::new(app).arg(&workspace))
}

pub fn test(checkout: &Checkout) -> Outcome {
    let compat = compat_folder(checkout)?;
    provide(&[COMPILER, WEB_VIEW, NODE, DIRECTORY, TEST_TOOLS, KEYCHAIN, WINDOW_DRIVER])?;
    checkout.build_ui()?;
    let mut commands =
        vec![checkout.npm("test"), checkout.cargo(&format!("test {EVERYTHING} --no-fail-fast"))];
    if let Some(folder) = &compat {
        let mut command = checkout.cargo(&format!("test {EVERYTHING} --test compat -- --include-ignored"));
        command.env(COMPAT_VARIABLE, folder);
        commands.push(command);
    }
    let outcome = run_all(commands);
    if compat.is_none() {
        eprintln!("The compatibility tests did not run: {COMPAT_VARIABLE} does not name their scenarios.");
    }
    outcome
}

pub fn lint(checkout: &Checkout) -> Outcome {
    provide(&[COMPILER, WEB_VIEW, NODE])?;
    for (check, component) in [("fmt --version", "rustfmt"), ("clippy --version", "clippy")] {
        if !checkout.cargo(check).output().is_ok_and(|output| output.status.success()) {
            run(Command::new("rustup").args(["component", "add", component]))?;
        }
    }
    checkout.build_ui()?;
    run_all([
        checkout.cargo("fmt --all --check"),
        checkout.cargo(&format!("clippy {EVERYTHING} --all-targets -- -D warnings")),
        checkout.npm("run lint"),
        checkout.npm("run typecheck"),
    ])
}

pub fn dist(checkout: &Checkout) -> Outcome {
    provide(&[COMPILER, WEB_VIEW, NODE])?;
    checkout.build_ui()?;
    for program in checkout.build(Build::Release, ["idmtest", "idmtest-app"])? {
        println!("{}", program.display());
    }
    Ok(())
}

pub fn bench(checkout: &Checkout, window_only: bool) -> Outcome {
    let mut needs = vec![COMPILER, WEB_VIEW, NODE, WINDOW_DRIVER];
    if !window_only {
        needs.extend([DIRECTORY, MEMORY_METER]);
    }
    provide(&needs)?;
    checkout.build_ui()?;
    let [idmtest, app, bench] =
        checkout.build(Build::Release, ["idmtest", "idmtest-app", "idmtest-bench"])?;
    run(Command::new(bench).args([idmtest, app]).args(window_only.then_some("--window")))
}

fn has_display() -> bool {
    let is_set = |name| env::var_os(name).is_some_and(|value| !value.is_empty());
    if cfg!(any(windows, target_os = "macos")) {
        !is_set("SSH_CONNECTION")
    } else {
        is_set("DISPLAY") || is_set("WAYLAND_DISPLAY")
    }
}

/// The original tool's scenarios have no licence that would let them into this repository.
fn compat_folder(checkout: &Checkout) -> Outcome<Option<PathBuf>> {
    let Some(named) = env::var_os(COMPAT_VARIABLE).filter(|name| !name.is_empty()) else {
        return Ok(Some(checkout.root.join("../shared/compat")).filter(|folder| folder.exists()));
    };
    match path::absolute(&named) {
        Ok(folder) if folder.is_dir() => Ok(Some(folder)),
        _ => {
            Err(Failure::Advice(format!("{COMPAT_VARIABLE} is {}, which is not a folder.", named.display())))
        }
    }
}
