//! Installs what is missing where there is apt, and names it elsewhere.

use std::process::Command;

use crate::needs::{Need, is_on_path};
use crate::process::{Failure, Outcome, ask, run, run_as};

pub fn provide(groups: &[&[Need]]) -> Outcome {
    let needs = || groups.iter().copied().flatten();
    let missing = || needs().filter(|need| !need.is_met()).collect::<Vec<_>>();
    let check_installed_node = || match needs().any(is_node).then(|| ask("node", &["--version"])).flatten() {
        Some(version) => check_node(&version, "The installed Node.js"),
        None => Ok(()),
    };

    check_installed_node()?;
    let wanted = missing();
    if wanted.is_empty() {
        return Ok(());
    }
    if !(cfg!(target_os = "linux") && is_on_path("apt-get")) {
        return Err(ask_for("Install these, then try again", &wanted));
    }
    install(&wanted)?;
    match missing().as_slice() {
        [] => check_installed_node(),
        still => Err(ask_for("These were installed but cannot be found; check your PATH", still)),
    }
}

pub fn is_root() -> bool {
    ask("id", &["-u"]).as_deref() == Some("0")
}

fn install(wanted: &[&Need]) -> Outcome {
    let is_root = is_root();
    if !is_root && !is_on_path("sudo") {
        return Err(ask_for("There is no sudo here. Ask an administrator to install these", wanted));
    }
    let as_root = |program| {
        let mut command = Command::new(if is_root { program } else { "sudo" });
        command.args((!is_root).then_some(program));
        command
    };

    // One unreachable source fails the update, while the others may well have all we need.
    if let Err(failure) = run(as_root("apt-get").args(["update", "-q"])) {
        eprintln!("{failure}; going on with the package lists as they are.");
    }
    if wanted.iter().copied().any(is_node)
        && let Some(version) = distribution_node()
    {
        check_node(&version, "Node.js is not installed, and this distribution's")?;
    }
    let packages = wanted.iter().map(|need| need.package).collect::<Vec<_>>().join(" ");
    let services = wanted.iter().filter_map(|need| need.services()).collect::<Vec<_>>().join(" ");
    let script = ["-c", include_str!("install.sh"), "install", &packages, &services];
    run_as(format!("apt-get install {packages}"), as_root("sh").args(script))
}

fn ask_for(request: &str, needs: &[&Need]) -> Failure {
    let line = |need: &&Need| format!("\n  {} (Debian package: {})", need.what, need.package);
    Failure::Advice(format!("{request}:{}", needs.iter().map(line).collect::<String>()))
}

fn is_node(need: &Need) -> bool {
    need.package == "nodejs"
}

fn distribution_node() -> Option<String> {
    let policy = ask("apt-cache", &["policy", "nodejs"])?;
    let candidate = policy.lines().find_map(|line| line.trim().strip_prefix("Candidate: "))?;
    candidate.split(['+', '-', '~']).next().map(str::to_owned)
}

/// The versions that Vite and ESLint run on. Both are held back to the Node.js of Debian 12 and Ubuntu 24.04.
fn check_node(version: &str, whose: &str) -> Outcome {
    let version = version.trim_start_matches('v');
    let mut numbers = version.split('.').map(|number| number.parse::<u32>().unwrap_or(0));
    match (numbers.next(), numbers.next()) {
        (Some(18), Some(18..)) | (Some(20), Some(9..)) | (Some(22..), _) => Ok(()),
        _ => Err(Failure::Advice(format!(
            "{whose} is version {version}, but building the window needs a recent 18 or 20, or 22 or later.\n\
             Install the current LTS version from https://nodejs.org/en/download, then try again.\n\
             The demo also runs without it: cargo xtask demo --terminal"
        ))),
    }
}
