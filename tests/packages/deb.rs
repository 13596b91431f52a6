//! The `.deb`, on this very system.

use std::path::Path;
use std::process::{Command, Stdio};

use idmtest_test_lab::{Desktop, Page, Workspace};

use crate::{assert_exports_pdf, assert_has_documents, package, says};

const PROGRAM: &str = "/usr/bin/idmtest";

/// Purged when dropped.
struct Installed;

impl Installed {
    fn new() -> Self {
        assert!(!Path::new(PROGRAM).exists(), "idmtest is installed, and this test would remove it");
        assert_eq!(says(Command::new("id").arg("-u")), "0", "installing needs root");
        let installed = Self;
        says(Command::new("dpkg").arg("--install").arg(package()));
        installed
    }
}

impl Drop for Installed {
    fn drop(&mut self) {
        Command::new("dpkg").args(["--purge", "idmtest"]).output().ok();
    }
}

#[test]
#[ignore = "needs the package, and root"]
fn it_is_small_and_whole_and_has_what_a_linux_user_looks_for() {
    assert!(package().metadata().unwrap().len() < 60_000_000);
    let _installed = Installed::new();
    assert_eq!(says(Command::new("dpkg").args(["--verify", "idmtest"])), "");
    assert_has_documents(Path::new("/usr/share/doc/idmtest"));
    assert_eq!(
        says(Command::new("desktop-file-validate").arg("/usr/share/applications/idmtest.desktop")),
        ""
    );
    for (page, text) in
        [("idmtest", "idmtest-run(1)"), ("idmtest-run", "--profile"), ("idmtest-app", "WORKSPACE")]
    {
        let shown = says(Command::new("man").arg(page).env("MANWIDTH", "200"));
        assert!(shown.contains(text) && !shown.contains("help-"), "{shown}");
    }
    let complete = r#". /usr/share/bash-completion/completions/idmtest
        COMP_WORDS=(idmtest run --prof) COMP_CWORD=2; _idmtest idmtest --prof run; echo "${COMPREPLY[@]}""#;
    assert_eq!(says(Command::new("bash").args(["-c", complete])), "--profile");
}

#[test]
#[ignore = "needs the package, and root"]
fn a_user_runs_the_demo_opens_its_file_exports_and_keeps_it_all() {
    let installed = Installed::new();
    // Neither Node.js nor Java is to be found.
    let bare = Workspace::empty(PROGRAM);
    let workspace = bare.clone().env("PATH", bare.home());
    let demo = workspace.idmtest(&["demo", "."]);
    assert_exports_pdf(demo.assert_passed());
    let page = Page::open(&workspace);
    assert_eq!(page.status(|client| client.get(format!("{}/?token={}", page.origin, page.token))), 200);
    drop(page);

    let desktop = Desktop::start(&bare);
    std::fs::rename(bare.path().join("workspace.idmtest"), bare.path().join("año 1.idmtest")).unwrap();
    for opener in [&["gio", "open"][..], &["xdg-open"]] {
        let mut open = desktop.command(opener[0]);
        open.args(&opener[1..]).arg(bare.path().join("año 1.idmtest")).current_dir("/");
        let mut open = open.env("XDG_CURRENT_DESKTOP", "GNOME").stderr(Stdio::null()).spawn().unwrap();
        desktop.focus("workspace – idmtest");
        desktop.xdotool(&["key", "ctrl+q"]);
        idmtest_test_lab::wait_until("the app has closed", || desktop.active_title().is_none());
        assert!(open.wait().unwrap().success());
    }

    let files = says(Command::new("dpkg").args(["--listfiles", "idmtest"]));
    drop(installed);
    assert_eq!(Vec::from_iter(files.lines().filter(|file| Path::new(file).is_file())), [""; 0]);
    assert!(bare.home().join(".idmtest/command-approvals.json").is_file());
    assert!(demo.folder.unwrap().join("report.html").is_file());
}
