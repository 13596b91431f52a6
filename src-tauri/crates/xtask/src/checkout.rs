//! Where the sources and the builds are, and how each part is built.

use std::path::{self, Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use crate::files;
use crate::process::{Failure, Outcome, run};

pub const NPM: &str = if cfg!(windows) { "npm.cmd" } else { "npm" };

/// With `--workspace`, dependencies get the same features in every task and are built once.
const WITHOUT_UI: &str = "--workspace";
pub const EVERYTHING: &str = "--workspace --features idmtest-cli/browser";

#[derive(Clone, Copy, PartialEq)]
pub enum Build {
    /// A debug build without browser mode, which needs no front end.
    Terminal,
    Debug,
    Release,
}

pub struct Checkout {
    pub root: PathBuf,
    pub target: PathBuf,
}

impl Checkout {
    pub fn find() -> Outcome<Self> {
        // Read when it runs, not when it is compiled: several checkouts may share a target folder.
        let root = env::var_os("CARGO_MANIFEST_DIR").and_then(|own| ancestor(Path::new(&own), 3));
        let target = match env::var_os("CARGO_TARGET_DIR") {
            Some(folder) => path::absolute(folder).ok(),
            None => env::current_exe().ok().and_then(|own| ancestor(&own, 2)),
        };
        match (root, target) {
            (Some(root), Some(target)) => Ok(Self { root, target }),
            _ => Err(Failure::Advice("Run this as `cargo xtask`, inside the repository.".into())),
        }
    }

    pub fn cargo(&self, arguments: &str) -> Command {
        let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
        // Some build scripts watch these, and would rebuild after every cargo command typed by hand.
        for (name, _) in env::vars_os() {
            if ["CARGO_PKG_", "CARGO_MANIFEST_"].iter().any(|own| name.to_string_lossy().starts_with(own)) {
                cargo.env_remove(name);
            }
        }
        cargo.current_dir(&self.root).env("CARGO_TARGET_DIR", &self.target).args(arguments.split(' '));
        cargo
    }

    pub fn npm(&self, arguments: &str) -> Command {
        let mut npm = Command::new(NPM);
        npm.current_dir(self.root.join("ui")).args(arguments.split(' '));
        npm
    }

    /// The app and browser mode embed the result, so this comes before any cargo command that compiles them.
    pub fn build_ui(&self) -> Outcome {
        let changed = |file| self.root.join(file).metadata().and_then(|file| file.modified()).ok();
        let installed = changed("ui/node_modules/.package-lock.json");
        if installed.is_none() || installed < changed("ui/package-lock.json") {
            run(&mut self.npm("ci --no-audit --no-fund"))?;
        }
        files::dated_by_content(&self.root.join("ui/dist"), || run(&mut self.npm("run build")))
    }

    /// Installs the tests' SCIM, OAuth and OGC API servers into the target folder, and nowhere else.
    pub fn install_python_servers(&self) -> Outcome {
        let (wanted, folder) =
            (self.root.join("tests/lab/python/requirements.txt"), self.target.join("python"));
        let installed = folder.join("requirements.txt");
        if fs::read(&installed).is_ok_and(|list| fs::read(&wanted).is_ok_and(|wanted| wanted == list)) {
            return Ok(());
        }
        fs::remove_dir_all(&folder).ok();
        let mut pip = Command::new("pip3");
        run(pip.args(["install", "--quiet", "--no-deps", "--target"]).arg(&folder).arg("-r").arg(&wanted))?;
        // Without this note they are only installed again.
        fs::copy(wanted, installed).ok();
        Ok(())
    }

    /// The same for the Nu HTML checker, whose install script would only fetch Java.
    pub fn install_html_checker(&self) -> Outcome {
        let folder = self.target.join("nu");
        if folder.join("node_modules/vnu-jar/build/dist/vnu.jar").exists() {
            return Ok(());
        }
        run(self
            .npm("install --no-audit --no-fund --no-save --ignore-scripts vnu-jar@26.10.12 --prefix")
            .arg(folder))
    }

    /// Installs the tools that the benchmark compares with, and lets `bench` find them.
    pub fn install_peers(&self, bench: &mut Command) -> Outcome {
        let [robot, hurl] = ["robot", "hurl"].map(|name| self.target.join(name));
        if !robot.join("bin/robot").exists() {
            let packages = ["robotframework==7.5.1", "ldap3==2.9.1"];
            run(Command::new("pip3").args(["install", "--quiet", "--target"]).arg(&robot).args(packages))?;
        }
        if !hurl.join("bin/hurl").exists() {
            run(self.cargo("install --locked hurl@8.0.1 --root").arg(&hurl))?;
        }
        let usual = env::var_os("PATH").unwrap_or_default();
        let folders = [robot.join("bin"), hurl.join("bin")].into_iter().chain(env::split_paths(&usual));
        let path = env::join_paths(folders.chain(["/usr/sbin".into()])).unwrap_or(usual.clone());
        bench.env("PATH", path).env("PYTHONPATH", robot);
        Ok(())
    }

    /// Builds programs and gives their paths.
    pub fn build<const N: usize>(&self, build: Build, programs: [&str; N]) -> Outcome<[PathBuf; N]> {
        let (arguments, folder) = match build {
            Build::Terminal => (format!("build {WITHOUT_UI}"), "debug"),
            Build::Debug => (format!("build {EVERYTHING}"), "debug"),
            Build::Release => (format!("build --release {EVERYTHING}"), "release"),
        };
        run(self.cargo(&arguments).args(programs.iter().flat_map(|program| ["--bin", program])))?;
        Ok(programs
            .map(|name| self.target.join(folder).join(name).with_extension(env::consts::EXE_EXTENSION)))
    }
}

fn ancestor(path: &Path, levels: usize) -> Option<PathBuf> {
    path.ancestors().nth(levels).map(Path::to_owned)
}
