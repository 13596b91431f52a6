use std::env;
use std::path::{self, PathBuf};
use std::process::Command;

use crate::checkout::{Build, Checkout, EVERYTHING};
use crate::files;
use crate::needs::{
    COMPILER, DIRECTORY, DOMAIN_CONTROLLER, KEYCHAIN, MEMORY_METER, NODE, PDF_READER, PEERS, TEST_TOOLS,
    WEB_VIEW, WINDOW_DRIVER,
};
use crate::process::{Failure, Outcome, run, run_all};
use crate::set_up::{is_root, provide};

const COMPAT_VARIABLE: &str = "IDMTEST_COMPAT_DIR";
const PORTABLE_TESTS: &str =
    "bindings catalogue demo_lab editing engine neotl report rust_api rust_scenarios script settings";
/// Each a name, its test, and the variable with the JDBC URL of a server to try it on.
const NAMED_DATABASES: [(&str, &str, &str); 2] = [
    ("SQL Server", "named::sqlserver", "IDMTEST_SQLSERVER_URL"),
    ("Oracle", "named::oracle", "IDMTEST_ORACLE_URL"),
];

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
    let has_samba = cfg!(target_os = "linux") && is_root();
    let controller = if has_samba { DOMAIN_CONTROLLER } else { &[] };
    provide(&[
        COMPILER,
        WEB_VIEW,
        NODE,
        DIRECTORY,
        TEST_TOOLS,
        PDF_READER,
        controller,
        KEYCHAIN,
        WINDOW_DRIVER,
    ])?;
    checkout.install_python_servers()?;
    checkout.install_html_checker()?;
    checkout.build_ui()?;
    let mut commands =
        vec![checkout.npm("test"), checkout.cargo(&format!("test {EVERYTHING} --no-fail-fast"))];
    let mut left_out = Vec::new();
    let ignored =
        |tests: &str| checkout.cargo(&format!("test {EVERYTHING} --test {tests} -- --include-ignored"));
    match has_samba {
        true => commands.push(ignored("samba")),
        false => left_out.push("The Samba tests did not run: they need root, on Linux.".to_owned()),
    }
    for (name, test, variable) in NAMED_DATABASES {
        match is_set(variable) {
            true => commands.push(ignored(&format!("database {test}"))),
            false => {
                left_out.push(format!("The test of a real {name} did not run: {variable} does not name one."))
            }
        }
    }
    match compat {
        Some(folder) => _ = commands.push_mut(ignored("compat")).env(COMPAT_VARIABLE, folder),
        None => left_out.push(format!(
            "The compatibility tests did not run: {COMPAT_VARIABLE} does not name their scenarios."
        )),
    }
    let outcome = run_all(commands);
    left_out.iter().for_each(|line| eprintln!("{line}"));
    outcome
}

pub fn portable_test(checkout: &Checkout) -> Outcome {
    provide(&[COMPILER, WEB_VIEW, NODE])?;
    checkout.build_ui()?;
    let mut cargo = checkout.cargo(&format!("test {EVERYTHING} --no-fail-fast"));
    cargo.args(PORTABLE_TESTS.split(' ').flat_map(|name| ["--test", name]));
    run_all([checkout.npm("test"), cargo])
}

/// It builds most dependencies again, with other features, so it is not part of `test`.
pub fn outside(checkout: &Checkout) -> Outcome {
    provide(&[COMPILER])?;
    // With the versions that the workspace was tested with.
    let lock = checkout.root.join("tests/outside/Cargo.lock");
    files::copy(&checkout.root.join("Cargo.lock"), &lock)?;
    run(checkout
        .cargo("test --manifest-path tests/outside/Cargo.toml")
        .env("CARGO_TARGET_DIR", &checkout.target))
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

pub fn bench(checkout: &Checkout, part: Option<&str>) -> Outcome {
    let mut needs = vec![COMPILER, WEB_VIEW, NODE, WINDOW_DRIVER];
    if part != Some("--window") {
        needs.extend([DIRECTORY, MEMORY_METER]);
    }
    let has_peers = matches!(part, None | Some("--runs"));
    needs.extend(has_peers.then_some(PEERS));
    provide(&needs)?;
    checkout.build_ui()?;
    let [idmtest, app, bench] =
        checkout.build(Build::Release, ["idmtest", "idmtest-app", "idmtest-bench"])?;
    let compat = compat_folder(checkout)?.map(|folder| (COMPAT_VARIABLE, folder));
    let mut bench = Command::new(bench);
    if has_peers {
        checkout.install_peers(&mut bench)?;
    }
    run(bench.args([idmtest, app]).args(part).envs(compat))
}

pub fn is_set(variable: &str) -> bool {
    env::var_os(variable).is_some_and(|value| !value.is_empty())
}

fn has_display() -> bool {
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
