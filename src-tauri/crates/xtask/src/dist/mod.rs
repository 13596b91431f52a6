//! The packages that users install. Each has both programs, the manual and the licences.

mod bundler;
mod notices;
mod windows;

use std::path::{Path, PathBuf};
use std::process::Command;

use sha2::{Digest, Sha256};

use crate::checkout::{Build, Checkout, EVERYTHING};
use crate::files;
use crate::needs::{
    COMPILER, DEB_TESTS, DIRECTORY, NODE, PDF_READER, TEST_TOOLS, WEB_VIEW, WINDOW_DRIVER, WINDOWS_COMPILER,
    WINDOWS_PACKERS, WINE,
};
use crate::process::{Failure, Outcome, output, run};
use crate::set_up::provide;

const VERSION: &str = env!("CARGO_PKG_VERSION");
const PROGRAMS: [&str; 2] = ["idmtest", "idmtest-app"];
const CROSS_TARGET: &str = "x86_64-pc-windows-gnu";
const CHECKSUMS: &str = "SHA256SUMS";

/// What a package is made from.
struct Parts<'a> {
    checkout: &'a Checkout,
    /// Such as `x86_64-pc-windows-gnu`.
    target: String,
    /// Built, in the order of `PROGRAMS`.
    programs: [PathBuf; 2],
    /// Has the manual and the licences in `documents`. `packaging/bundle.json` names it too.
    stage: PathBuf,
    dist: PathBuf,
}

pub fn dist(checkout: &Checkout, for_windows: bool, test: bool) -> Outcome {
    let is_cross = for_windows && !cfg!(windows);
    if (is_cross || test) && !cfg!(target_os = "linux") {
        return Err(Failure::Advice("Only Linux can build for another system, or test packages.".into()));
    }
    let for_windows = for_windows || cfg!(windows);
    let mut needs = vec![COMPILER, NODE, if is_cross { WINDOWS_COMPILER } else { WEB_VIEW }];
    needs.extend(for_windows.then_some(WINDOWS_PACKERS));
    if test {
        needs.extend([WEB_VIEW, PDF_READER]);
        needs.extend(if for_windows {
            &[WINE, DIRECTORY, TEST_TOOLS][..]
        } else {
            &[DEB_TESTS, WINDOW_DRIVER]
        });
    }
    provide(&needs)?;
    checkout.build_ui()?;
    let (programs, target) = match is_cross {
        true => (cross_build(checkout)?, CROSS_TARGET.to_owned()),
        false => (checkout.build(Build::Release, PROGRAMS)?, rustc_says("host-tuple")?),
    };

    let dist = checkout.root.join("dist");
    let parts = Parts { checkout, target, programs, stage: dist.join("stage"), dist };
    files::remove(&parts.stage)?;
    stage_documents(&parts)?;
    let package = if for_windows { windows::pack(&parts)? } else { bundler::pack(&parts)? };
    files::remove(&parts.stage)?;
    write_checksums(&parts.dist)?;
    if !test {
        return Ok(());
    }
    let tests = if for_windows { "windows::" } else { "deb::" };
    let arguments = format!("test {EVERYTHING} --test packages -- --ignored --test-threads 1 {tests}");
    run(checkout.cargo(&arguments).env("IDMTEST_PACKAGE", package))
}

fn cross_build(checkout: &Checkout) -> Outcome<[PathBuf; 2]> {
    if !Path::new(&rustc_says("sysroot")?).join("lib/rustlib").join(CROSS_TARGET).exists() {
        run(Command::new("rustup").args(["target", "add", CROSS_TARGET]))?;
    }
    let mut cargo = checkout.cargo(&format!("build --release {EVERYTHING} --target {CROSS_TARGET}"));
    run(cargo.args(PROGRAMS.iter().flat_map(|program| ["--bin", program])))?;
    Ok(PROGRAMS.map(|name| checkout.target.join(CROSS_TARGET).join(format!("release/{name}.exe"))))
}

fn rustc_says(what: &str) -> Outcome<String> {
    Ok(output(Command::new("rustc").args(["--print", what]))?.trim().to_owned())
}

fn stage_documents(parts: &Parts) -> Outcome {
    let documents = parts.stage.join("documents");
    for name in ["README.md", "LICENSE", "docs", "examples"] {
        files::copy(&parts.checkout.root.join(name), &documents.join(name))?;
    }
    files::write(&documents.join("THIRD-PARTY-NOTICES.txt"), &notices::text(parts.checkout, &parts.target)?)
}

/// Of every package in the folder, as `sha256sum --check` reads them.
fn write_checksums(dist: &Path) -> Outcome {
    let mut lines = String::new();
    for path in files::below(dist, 1) {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        if !name.starts_with(CHECKSUMS) {
            let bytes = files::read(&path)?;
            lines += &format!("{}  {name}\n", hex::encode(Sha256::digest(&bytes)));
            println!("{} ({:.1} MB)", path.display(), bytes.len() as f64 / 1e6);
        }
    }
    files::write(&dist.join(CHECKSUMS), &lines)
}
