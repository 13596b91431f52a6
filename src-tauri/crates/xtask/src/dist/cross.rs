//! Builds the programs for Windows on Linux, with MinGW.

use std::path::{Path, PathBuf};
use std::process::Command;

use super::{PROGRAMS, rustc_says};
use crate::checkout::{Checkout, EVERYTHING};
use crate::files;
use crate::needs::is_on_path;
use crate::process::{Failure, Outcome, output, run};

pub(super) const TARGET: &str = "x86_64-pc-windows-gnu";
const EMPTY_CRATE: &str = "[package]\nname = 'empty'\nedition = '2024'\n[workspace]\n";

pub(super) fn build(checkout: &Checkout) -> Outcome<[PathBuf; 2]> {
    let mut cargo = checkout.cargo(&format!("build --release {EVERYTHING} --target {TARGET}"));
    if let Some(sysroot) = own_sysroot(checkout)? {
        // With `--target`, build scripts and macros do not get these.
        cargo.env("CARGO_ENCODED_RUSTFLAGS", format!("--sysroot={}", sysroot.display()));
    }
    run(cargo.args(PROGRAMS.iter().flat_map(|program| ["--bin", program])))?;
    Ok(PROGRAMS.map(|name| checkout.target.join(TARGET).join(format!("release/{name}.exe"))))
}

/// `None` if the compiler has the standard library for Windows, or rustup can fetch it.
fn own_sysroot(checkout: &Checkout) -> Outcome<Option<PathBuf>> {
    let libraries = |sysroot: &Path| sysroot.join("lib/rustlib").join(TARGET).join("lib");
    let version = output(Command::new("rustc").arg("--version"))?;
    let version = version.split(' ').nth(1).unwrap_or_default();
    let own = checkout.target.join(format!("windows-std-{version}"));
    if libraries(Path::new(&rustc_says("sysroot")?)).exists() {
        return Ok(None);
    }
    if !libraries(&own).join("rsend.o").exists() {
        if run(Command::new("rustup").args(["target", "add", TARGET])).is_ok() {
            return Ok(None);
        }
        build_standard_library(checkout, version, &own.join("work"), &libraries(&own))?;
    }
    Ok(Some(own))
}

/// From conda-forge's copy of its source, for a machine that reaches package mirrors but not rustup's server.
fn build_standard_library(checkout: &Checkout, version: &str, work: &Path, libraries: &Path) -> Outcome {
    if !is_on_path("micromamba") {
        return Err(Failure::Advice(format!(
            "Install Rust's target {TARGET}, or micromamba to have it built from source, then try again."
        )));
    }
    files::remove(work)?;
    let mut fetch = Command::new("micromamba");
    fetch.args(["create", "--quiet", "--yes", "--channel", "conda-forge", &format!("rust-src={version}")]);
    run(fetch.arg("--prefix").arg(work.join("conda")))?;
    let source = work.join("conda/lib/rustlib/src/rust/library");

    files::write(&work.join("Cargo.toml"), EMPTY_CRATE)?;
    files::write(&work.join("src/lib.rs"), "")?;
    let mut cargo =
        checkout.cargo(&format!("build --release -Zbuild-std=std,panic_unwind --target {TARGET}"));
    cargo.current_dir(work).env("CARGO_TARGET_DIR", work.join("target"));
    // The only way to name the source without writing into the compiler's own folder.
    run(cargo.env("RUSTC_BOOTSTRAP", "1").env("__CARGO_TESTS_ONLY_SRC_ROOT", &source))?;
    files::copy(&work.join("target").join(TARGET).join("release/deps"), libraries)?;
    for object in ["rsbegin", "rsend"] {
        let mut rustc = Command::new("rustc");
        rustc.env("RUSTC_BOOTSTRAP", "1").args(["--emit=obj", "--target", TARGET, "-o"]);
        run(rustc
            .arg(libraries.join(format!("{object}.o")))
            .arg(source.join(format!("rtstartup/{object}.rs"))))?;
    }
    files::remove(work)
}
