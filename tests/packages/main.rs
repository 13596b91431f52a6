//! Installs, uses and removes the packages of `cargo xtask dist`, which runs these when given `--test`.
#![cfg(test)]
#![cfg(target_os = "linux")]

mod deb;
mod windows;
mod wine;

use std::path::{Path, PathBuf};
use std::process::Command;

use idmtest_test_lab::{Run, pdf_text};

/// Its checksum is checked on the way.
fn package() -> PathBuf {
    let package = PathBuf::from(std::env::var_os("IDMTEST_PACKAGE").expect("run `cargo xtask dist --test`"));
    let checked = says(
        Command::new("sha256sum").args(["--check", "SHA256SUMS"]).current_dir(package.parent().unwrap()),
    );
    assert!(checked.contains(package.file_name().unwrap().to_str().unwrap()), "{checked}");
    package
}

#[track_caller]
fn says(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{command:?}: {output:?}");
    String::from_utf8_lossy(&output.stdout).trim().to_owned()
}

#[track_caller]
fn assert_has_documents(folder: &Path) {
    assert!(folder.join("docs/getting-started.md").is_file() && folder.join("LICENSE").is_file());
    let notices = std::fs::read_to_string(folder.join("THIRD-PARTY-NOTICES.txt")).unwrap();
    for text in
        ["\ntauri v", "\nldap3 v", "\nreact@", "SIL OPEN FONT LICENSE", "Bitstream", "Mozilla Public License"]
    {
        assert!(notices.contains(text), "the notices lack {text:?}");
    }
    assert!(!notices.contains("\nproptest v") && !notices.contains("\nvite@"));
}

#[track_caller]
fn assert_exports_pdf(demo: &Run) {
    let run = demo.folder.as_ref().unwrap().file_name().unwrap().to_str().unwrap();
    demo.workspace.idmtest(&["report", run, "--pdf", "detailed", "--out", "informe año.pdf"]).assert_code(0);
    let text = pdf_text(demo.workspace.path().join("informe año.pdf"));
    assert!(text.contains(run) && text.contains("ldap.verify"), "{text}");
}
