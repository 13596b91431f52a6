//! Checks that are too slow, or need too many tools, for every change.

use std::path::PathBuf;
use std::process::Command;

use crate::checkout::Checkout;
use crate::files;
use crate::needs::{COMPILER, is_on_path};
use crate::process::{Failure, Outcome, run, run_all};
use crate::set_up::provide;

const WORKFLOWS: [&str; 2] = [".github/workflows/build.yml", "examples/shards/github-actions.yml"];

pub fn audit(checkout: &Checkout) -> Outcome {
    provide(&[COMPILER])?;
    let mut deny = Command::new(tool(checkout, "cargo-deny")?);
    deny.current_dir(&checkout.root).args(["--workspace", "check", "licenses", "bans", "sources"]);
    let mut actionlint = Command::new(tool(checkout, "actionlint")?);
    actionlint.current_dir(&checkout.root).args(WORKFLOWS);
    run_all([deny, actionlint])?;
    install_from_git(checkout)
}

/// Debian packages neither tool.
fn tool(checkout: &Checkout, name: &str) -> Outcome<PathBuf> {
    let folder = checkout.target.join(name);
    let program = folder.join("bin").join(name);
    if is_on_path(name) {
        return Ok(name.into());
    }
    if !program.exists() {
        if !is_on_path("micromamba") {
            return Err(Failure::Advice(format!(
                "Install {name}, or micromamba to have it fetched, then try again."
            )));
        }
        let create = ["create", "--quiet", "--yes", "--channel", "conda-forge", name, "--prefix"];
        run(Command::new("micromamba").args(create).arg(folder))?;
    }
    Ok(program)
}

/// Of the last commit. A debug build shows as well as any that nothing is missing, in a third of the time.
fn install_from_git(checkout: &Checkout) -> Outcome {
    let folder = checkout.target.join("installed");
    files::remove(&folder)?;
    let url = format!("file://{}", checkout.root.display());
    run(checkout.cargo("install --locked --debug idmtest-cli --git").arg(url).arg("--root").arg(&folder))?;
    run(Command::new(folder.join("bin/idmtest")).current_dir(&folder).args(["demo", "demo"]))?;
    files::remove(&folder)
}
