//! What each task installs and runs, on a pretend machine whose programs only take notes.

#![cfg(test)]
#![cfg(target_os = "linux")]

use std::fs;
use std::os::unix::fs::symlink;
use std::process::Command;

use tempfile::TempDir;

const EVERYTHING: &str = "apt-cache apt-get cargo cc dbus-daemon git gnome-keyring-daemon id ldapmodify \
    basex java librsvg-2.0.pc node npm openbox openssl openssl.pc pdftotext pip3 pkg-config psql sh sudo time \
    tinyproxy webkit2gtk-4.1.pc WebKitWebDriver xdotool Xvfb nginx clang libxml-2.0.pc libcurl.pc";

const TERMINAL_DEMO: [&str; 2] = ["cargo build --workspace --bin idmtest", "idmtest demo target/demo"];

struct Machine(TempDir);

struct Report {
    code: i32,
    said: String,
    orders: Vec<String>,
}

impl Machine {
    fn without(missing: &[&str]) -> Self {
        let machine = Self(TempDir::new().unwrap());
        let link = |name: String| {
            let path = machine.0.path().join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            symlink(fs::canonicalize("tests/tasks/stand-in").unwrap(), path).unwrap();
        };
        for name in EVERYTHING.split(' ') {
            link(format!("{}/{name}", if missing.contains(&name) { "missing" } else { "bin" }));
        }
        for program in ["debug/idmtest", "debug/idmtest-app", "release/idmtest-bench"] {
            link(format!("target/{program}"));
        }
        machine.with_file("checkout/ui/package-lock.json")
    }

    fn with_file(self, name: &str) -> Self {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, "").unwrap();
        self
    }

    fn xtask(self, arguments: &str, variables: &[(&str, &str)]) -> Report {
        let root = self.0.path();
        let output = Command::new(env!("CARGO_BIN_EXE_xtask"))
            .args(arguments.split(' '))
            .current_dir(root)
            .env_clear()
            .env("MACHINE", root)
            .env("PATH", root.join("bin"))
            .env("CARGO_MANIFEST_DIR", root.join("checkout/src-tauri/crates/xtask"))
            .envs([("CARGO_TARGET_DIR", "target"), ("USER_ID", "1000"), ("NODE_VERSION", "20.19.0")])
            .envs(variables.iter().copied())
            .output()
            .unwrap();
        let orders = fs::read_to_string(root.join("orders")).unwrap_or_default();
        Report {
            code: output.status.code().unwrap(),
            said: String::from_utf8([output.stdout, output.stderr].concat()).unwrap(),
            orders: orders.replace(&format!("{}/", root.display()), "").lines().map(str::to_owned).collect(),
        }
    }
}

impl Report {
    #[track_caller]
    fn assert(&self, code: i32, text: &str) {
        assert!(self.code == code && self.said.contains(text), "exit code {}:\n{}", self.code, self.said);
    }
}

#[test]
fn with_no_display_the_demo_needs_neither_node_nor_webkit() {
    let machine = || Machine::without(&["node", "npm", "webkit2gtk-4.1.pc"]);
    assert_eq!(machine().xtask("demo", &[]).orders, TERMINAL_DEMO);
    assert_eq!(machine().xtask("demo --terminal", &[("DISPLAY", ":9")]).orders, TERMINAL_DEMO);
}

#[test]
fn with_a_display_the_demo_builds_the_front_end_first_and_opens_the_app() {
    assert_eq!(
        Machine::without(&[]).xtask("demo --broken", &[("DISPLAY", ":9")]).orders,
        [
            "npm ci --no-audit --no-fund",
            "npm run build",
            "cargo build --workspace --features idmtest-cli/browser --bin idmtest --bin idmtest-app",
            "idmtest demo target/demo --broken --no-run",
            "idmtest-app target/demo",
        ]
    );
}

#[test]
fn front_end_packages_are_installed_only_when_needed() {
    let machine = Machine::without(&[]).with_file("checkout/ui/node_modules/.package-lock.json");
    assert_eq!(machine.xtask("demo", &[("DISPLAY", ":9")]).orders[0], "npm run build");
}

#[test]
fn only_missing_packages_are_installed() {
    let report =
        Machine::without(&["openssl.pc", "npm", "ldapmodify", "gnome-keyring-daemon", "Xvfb", "time"])
            .xtask("test", &[]);
    report.assert(0, "");
    assert_eq!(
        report.orders[..2],
        ["sudo apt-get update -q", "sudo install libssl-dev npm ldap-utils gnome-keyring xvfb"]
    );
}

#[test]
fn a_user_installs_through_sudo_or_is_told_what_to_ask_for() {
    let report = Machine::without(&["time"]).xtask("bench", &[]);
    assert_eq!(report.orders[..2], ["sudo apt-get update -q", "sudo install time"]);
    assert_eq!(
        report.orders.last().unwrap(),
        "idmtest-bench target/release/idmtest target/release/idmtest-app"
    );
    Machine::without(&["time", "sudo"]).xtask("bench", &[]).assert(1, "Ask an administrator");
}

#[test]
fn the_window_alone_is_measured_without_a_directory() {
    let report = Machine::without(&["ldapmodify", "time"]).xtask("bench --window", &[]);
    assert_eq!(report.orders[..2], ["npm ci --no-audit --no-fund", "npm run build"]);
    assert!(report.orders.last().unwrap().ends_with("idmtest-app --window"));
}

#[test]
fn every_task_with_a_front_end_builds_the_same_features() {
    for task in ["test", "test --portable", "lint", "dist", "bench", "demo"] {
        let orders = Machine::without(&[]).xtask(task, &[("DISPLAY", ":9")]).orders;
        let builds: Vec<_> = orders.iter().filter(|order| order.contains("--workspace")).collect();
        assert!(!builds.is_empty(), "{task}: {orders:?}");
        assert!(builds.iter().all(|order| order.contains("--features idmtest-cli/browser")), "{builds:?}");
    }
}

#[test]
fn without_apt_everything_missing_is_named_at_once() {
    let report = Machine::without(&["apt-get", "git", "webkit2gtk-4.1.pc"]).xtask("test", &[]);
    report.assert(1, "WebKitGTK 4.1's development files");
    report.assert(1, "Git (Debian package: git)");
    assert!(report.orders.is_empty());
}

#[test]
fn a_node_that_cannot_build_the_front_end_is_refused_with_advice() {
    for (version, code) in [("18.13.0", 1), ("18.19.1", 0), ("20.2.0", 1), ("21.7.3", 1), ("24.0.0", 0)] {
        let advice = if code == 0 { "" } else { "nodejs.org" };
        Machine::without(&[]).xtask("lint", &[("NODE_VERSION", version)]).assert(code, advice);
    }
}

#[test]
fn the_distributions_node_is_installed_only_if_it_is_new_enough() {
    let lint = |version| {
        Machine::without(&["node", "npm"]).xtask("lint", &[("NODE_VERSION", version), ("USER_ID", "0")])
    };
    let old = lint("12.22.9");
    old.assert(1, "this distribution's is version 12.22.9");
    assert_eq!(old.orders, ["apt-get update -q"]);
    assert_eq!(lint("18.20.4").orders[1], "install nodejs npm");
}

#[test]
fn compatibility_tests_run_when_their_folder_is_there_and_are_never_dropped_in_silence() {
    let command =
        "cargo test --workspace --features idmtest-cli/browser --test compat -- --include-ignored with";
    let beside = Machine::without(&[]).with_file("shared/compat/README.md").xtask("test", &[]);
    assert_eq!(beside.orders.last().unwrap(), &format!("{command} checkout/../shared/compat"));

    let named = [("IDMTEST_COMPAT_DIR", "mine")];
    let report = Machine::without(&[]).with_file("mine/README.md").xtask("test", &named);
    assert_eq!(report.orders.last().unwrap(), &format!("{command} mine"));

    Machine::without(&[]).xtask("test", &named).assert(1, "mine, which is not a folder");
    Machine::without(&[]).xtask("test", &[]).assert(0, "compatibility tests did not run");
}

#[test]
fn tests_that_need_root_or_a_named_server_run_or_are_said_not_to() {
    let ran = |report: &Report, tests: &str| report.orders.iter().any(|order| order.contains(tests));
    let user = Machine::without(&[]).xtask("test", &[("IDMTEST_ORACLE_URL", "jdbc:oracle:thin:@db")]);
    user.assert(0, "The Samba tests did not run");
    user.assert(0, "a real SQL Server did not run");
    assert!(ran(&user, "--test database named::oracle -- --include-ignored") && !ran(&user, "samba"));
    assert!(ran(&user, "pip3 install --quiet --no-deps --target target/python"));

    // Samba's files are looked for on the real machine.
    if fs::exists("/usr/share/samba/setup/ad-schema").unwrap() {
        let root = Machine::without(&[]).xtask("test", &[("USER_ID", "0")]);
        assert!(ran(&root, "--test samba -- --include-ignored") && !root.said.contains("Samba tests"));
    }
}

#[test]
fn a_failed_check_fails_the_task_but_the_other_checks_still_run() {
    let report = Machine::without(&[]).xtask("lint", &[("FAILING", "cargo fmt --all --check")]);
    report.assert(1, "Failed: cargo fmt --all --check");
    assert_eq!(report.orders.last().unwrap(), "npm run typecheck");
}

#[test]
fn help_and_mistakes_show_the_usage_and_run_nothing() {
    for (arguments, code) in [("--help", 0), ("demo -h", 0), ("tset", 2), ("demo --brokn", 2)] {
        let report = Machine::without(&[]).xtask(arguments, &[]);
        report.assert(code, "Usage: cargo xtask");
        assert!(report.orders.is_empty());
    }
}
