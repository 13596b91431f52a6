//! A Windows of its own, which is gone when dropped.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use idmtest_test_lab::Workspace;
use tempfile::TempDir;

use crate::says;

/// Rust's standard library needs this function of Windows 10, which Wine 8 lacks.
const RANDOM_BYTES: &str = "#include <windows.h>
#include <ntsecapi.h>
__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE bytes, SIZE_T count) { return RtlGenRandom(bytes, count); }";

pub struct Wine(TempDir);

impl Wine {
    pub fn start() -> Self {
        let wine = Self(TempDir::new().unwrap());
        fs::create_dir(wine.0.path().join("home")).unwrap();
        assert_eq!(wine.run(&["wineboot", "--init"]), 0);
        assert_eq!(wine.run(&["winecfg", "-v", "win10"]), 0);
        let library = wine.on_disk(r"C:\windows\system32\bcryptprimitives.dll");
        if !library.exists() {
            let source = wine.0.path().join("random.c");
            fs::write(&source, RANDOM_BYTES).unwrap();
            says(Command::new("x86_64-w64-mingw32-gcc").args(["-shared", "-o"]).args([library, source]));
        }
        wine
    }

    fn variables(&self) -> [(&str, String); 6] {
        let below = |name| self.0.path().join(name).display().to_string();
        [
            ("WINEPREFIX", below("prefix")),
            ("HOME", below("home")),
            ("WINEDEBUG", "-all".into()),
            // It would offer to download these, and add to the tester's own menus.
            ("WINEDLLOVERRIDES", "mscoree=;mshtml=;winemenubuilder.exe=".into()),
            ("LC_ALL", "C.UTF-8".into()),
            ("DISPLAY", String::new()),
        ]
    }

    fn command(&self, words: &[&str]) -> Command {
        let mut command = Command::new("wine");
        command.args(words).envs(self.variables()).current_dir(self.0.path()).stderr(Stdio::null());
        command
    }

    pub fn run(&self, words: &[&str]) -> i32 {
        self.command(words).stdout(Stdio::null()).status().unwrap().code().unwrap()
    }

    pub fn says(&self, words: &[&str]) -> String {
        says(&mut self.command(words))
    }

    /// Of the current user. The empty name is a key's own value.
    pub fn registry(&self, key: &str, name: &str) -> Option<String> {
        let key = format!(r"HKCU\{key}");
        let which = if name.is_empty() { vec!["/ve"] } else { vec!["/v", name] };
        let output = self.command(&[&["reg", "query", &key], &which[..]].concat()).output().unwrap();
        let listed = String::from_utf8_lossy(&output.stdout).into_owned();
        Some(listed.split_once("_SZ")?.1.trim().to_owned())
    }

    pub fn on_disk(&self, path: &str) -> PathBuf {
        self.0.path().join("prefix/drive_c").join(path[r"C:\".len()..].replace('\\', "/"))
    }

    /// An empty folder in which `program` stands for idmtest, with Credential Manager as its keychain.
    pub fn workspace(&self, program: &Path) -> Workspace {
        let launcher = self.0.path().join("idmtest");
        fs::write(&launcher, format!("#!/bin/sh\nexec wine '{}' \"$@\"", program.display())).unwrap();
        fs::set_permissions(&launcher, fs::Permissions::from_mode(0o755)).unwrap();
        self.variables()
            .into_iter()
            .fold(Workspace::empty(launcher), |workspace, (name, value)| workspace.env(name, value))
    }
}

impl Drop for Wine {
    fn drop(&mut self) {
        for option in ["--kill", "--wait"] {
            Command::new("wineserver").arg(option).envs(self.variables()).output().ok();
        }
    }
}
