//! The Windows installer and zip, under Wine. It has no WebView2, so the window cannot be tried.
//!
//! Wine 8 judges certificates wrongly: it accepts one whose issuer it cannot find, and refuses one whose authority
//! publishes no revocations. So these tests show that TLS works, and little of what Windows would trust.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use idmtest_test_lab::{Case, Certificates, Page, Postgres, Slapd, Workspace, free_port, wait_until};
use serde_json::json;

use crate::wine::Wine;
use crate::{assert_exports_pdf, assert_has_documents, package, says};

const UNINSTALL_KEY: &str = r"Software\Microsoft\Windows\CurrentVersion\Uninstall\idmtest";
const READS_DIRECTORY: &str = "name: Reads\nsteps:\n  - ldap.verify: { dn: ou=users, exists: true }\n";

fn install(wine: &Wine) -> i32 {
    wine.run(&[package().to_str().unwrap(), "/S"])
}

fn location(wine: &Wine) -> String {
    wine.registry(UNINSTALL_KEY, "InstallLocation").unwrap()
}

fn uninstall(wine: &Wine) {
    assert_eq!(wine.run(&[&format!(r"{}\uninstall.exe", location(wine)), "/S"]), 0);
    // It hands over to a copy of itself.
    wait_until("it is removed", || wine.registry(UNINSTALL_KEY, "DisplayName").is_none());
}

fn set_path(wine: &Wine, path: &str) {
    assert_eq!(
        wine.run(&["reg", "add", r"HKCU\Environment", "/v", "Path", "/t", "REG_EXPAND_SZ", "/d", path, "/f"]),
        0
    );
}

/// Unpacked as a user would, with a workspace that has the profile `lab`.
fn portable() -> (Wine, PathBuf, Workspace) {
    let wine = Wine::start();
    let archive = package().to_str().unwrap().replace("setup.exe", "portable.zip");
    let folder = wine.on_disk(r"C:\Mis programas de año");
    says(Command::new("unzip").args([&archive, "-d"]).arg(&folder));
    let workspace = wine.workspace(&folder.join("idmtest/idmtest.exe"));
    (wine, folder.join("idmtest"), workspace.folder("scenarios").file("config/application-lab.yml", ""))
}

#[test]
#[ignore = "needs the package"]
fn a_user_installs_silently_runs_the_demo_exports_and_keeps_it_all() {
    const OWN_PATH: &str = r"C:\mine;%TOOLS%\bin";
    let wine = Wine::start();
    set_path(&wine, OWN_PATH);
    assert_eq!([install(&wine), install(&wine)], [0, 0]);
    let (location, path) = (location(&wine), || wine.registry("Environment", "Path").unwrap());
    assert!(location.starts_with(r"C:\users\") && location.ends_with(r"\Programs\idmtest"), "{location}");
    assert_eq!(path(), format!("{OWN_PATH};{location}"));
    let folder = wine.on_disk(&location);
    assert_has_documents(&folder);
    let shortcut = folder.join("../../../Roaming/Microsoft/Windows/Start Menu/Programs/idmtest.lnk");
    assert!(shortcut.is_file());

    let kind = || wine.registry(r"Software\Classes\.idmtest", "");
    let opener = wine.registry(&format!(r"Software\Classes\{}\shell\open\command", kind().unwrap()), "");
    let app = format!(r"{location}\idmtest-app.exe");
    assert_eq!(opener.unwrap(), format!(r#""{app}" "%1""#));
    assert!(wine.says(&[&app, "--version"]).starts_with("idmtest-app "));

    let workspace = wine.workspace(&folder.join("idmtest.exe"));
    let demo = workspace.idmtest(&["demo", "."]);
    assert_exports_pdf(demo.assert_passed());

    let running = Page::open(&workspace);
    assert_eq!(install(&wine), 2, "it must not replace a program that is running");
    drop(running);
    wait_until("the program has ended", || install(&wine) == 0);

    fs::write(folder.join("docs/mine.txt"), "").unwrap();
    uninstall(&wine);
    let left = says(Command::new("find").arg(&folder).args(["-type", "f", "-printf", "%P\n"]));
    assert_eq!((left.as_str(), path().as_str(), kind()), ("docs/mine.txt", OWN_PATH, None));
    assert!(!shortcut.exists() && folder.join("../../../../.idmtest/command-approvals.json").is_file());
}

#[test]
#[ignore = "needs the package"]
fn a_long_path_is_left_whole_and_an_absent_one_is_made() {
    let wine = Wine::start();
    assert_eq!(install(&wine), 0);
    assert_eq!(wine.registry("Environment", "Path"), Some(location(&wine)));
    for folders in [99, 300] {
        let long = r"C:\folder;".repeat(folders);
        set_path(&wine, &long);
        assert_eq!(install(&wine), 0);
        uninstall(&wine);
        assert_eq!(wine.registry("Environment", "Path"), Some(long));
    }
}

#[test]
#[ignore = "needs the package"]
fn the_portable_copy_finds_the_demos_two_faults() {
    let (wine, folder, _) = portable();
    assert_has_documents(&folder);
    let workspace = wine.workspace(&folder.join("idmtest.exe"));
    workspace.idmtest(&["demo", ".", "--broken"]).assert_code(1).assert_says(" passed, 2 failed");
}

#[test]
#[ignore = "needs the package"]
fn a_password_in_credential_manager_logs_in_over_tls() {
    let ((_wine, _, workspace), slapd) = (portable(), Slapd::start_ldaps());
    let workspace = workspace
        .settings(slapd.settings())
        .file("lab.pem", fs::read(slapd.ca_file()).unwrap())
        .settings(format!("idm.test.ldap: {{ url: '{}', tls: {{ ca-file: lab.pem }} }}", slapd.ldaps_url()))
        .settings("idm.test.ldap.password: ${LDAP_PASSWORD}")
        .scenario(r"Área 1/reads.yaml", READS_DIRECTORY.replace('\n', "\r\n"));
    let secrets = |action| {
        workspace.clone().stdin(Slapd::PASSWORD).idmtest(&[
            "secrets",
            action,
            "--profile",
            "lab",
            "LDAP_PASSWORD",
        ])
    };
    secrets("set").assert_code(0);
    let run = workspace.idmtest(&["run", "--profile", "lab", "--scenario", r"Área 1\*"]);
    run.assert_status("Área 1/reads.yaml", "PASSED").assert_no_leak(Slapd::PASSWORD);
    secrets("delete").assert_code(0);
    workspace.run().assert_code(2).assert_says("LDAP_PASSWORD");
}

#[test]
#[ignore = "needs the package"]
fn a_web_servers_certificate_is_checked() {
    const GETS: &str = "rest.verify: { target: api, path: /reply, expect: { status: 200 } }";
    let ((_wine, _, workspace), certificates, port) =
        (portable(), Certificates::issue_by_name(), free_port());
    // Wine does not notice the end of a TLS session, so the reply must give its length.
    let workspace = workspace
        .file("reply", "HTTP/1.0 200 OK\r\nContent-Length: 2\r\n\r\n{}")
        .file("lab.pem", fs::read(certificates.ca_file()).unwrap())
        .settings(format!("idm.test.rest.api.base-url: https://localhost:{port}"));
    let mut server = workspace.command("openssl");
    server.args(["s_server", "-HTTP", "-accept", &format!("127.0.0.1:{port}"), "-cert"]);
    server.arg(certificates.certificate_file()).arg("-key").arg(certificates.key_file());
    server.arg("-cert_chain").arg(certificates.ca_file());
    let server = workspace.spawn_command(server);
    server.wait_for_output("ACCEPT");
    workspace.check([Case::setup_problem(GETS, "is not trusted")]);
    workspace.settings("idm.test.rest.api.tls.ca-file: lab.pem").check([Case::passes(GETS)]);
}

#[test]
#[ignore = "needs the package"]
fn a_database_is_reached_over_tls_and_a_refusal_is_explained() {
    const ENCRYPTED: &str = "db.verify: { database: hr, expect: { rowCount: 1 }, \
        query: 'SELECT 1 FROM pg_stat_ssl WHERE ssl AND pid = pg_backend_pid()' }";
    let (_wine, _, workspace) = portable();
    let (trusted, stranger) = (Certificates::issue_by_name(), Certificates::issue_by_name().with_chain());
    for (shown, case) in
        [(&trusted, Case::passes(ENCRYPTED)), (&stranger, Case::setup_problem(ENCRYPTED, "is not trusted"))]
    {
        let server = Postgres::start();
        server.offer_tls(shown);
        let url = server.jdbc_url().replace("127.0.0.1", "localhost");
        let settings = format!("idm.test.databases.hr: {{ jdbc-url: '{url}', tls: {{ ca-file: lab.pem }} }}");
        let workspace = workspace.clone().file("lab.pem", fs::read(trusted.ca_file()).unwrap());
        workspace.settings(server.settings("hr")).settings(settings).check([case]);
    }
}

#[test]
#[ignore = "needs the package"]
fn a_killed_run_is_cleaned_up_and_a_live_one_left_alone() {
    const OWES: &str = "name: Owes
steps:
  - ldap.create: { dn: 'cn=ana,ou=users', attributes: { sn: Ruiz }, as: entry }
  - ldap.verify: { dn: 'cn=never,ou=users', exists: true, wait: 1h }
cleanup:
  - ldap.delete: { dn: '${entry}' }";
    let ((_wine, _, workspace), slapd) = (portable(), Slapd::start());
    let workspace = workspace.settings(slapd.settings()).scenario("owes.yaml", OWES);
    let is_in_lab = || slapd.entry("cn=ana,ou=users,dc=test,dc=com").is_some();
    let clean = || workspace.idmtest(&["cleanup", "--profile", "lab", "--yes"]);
    for signal in ["INT", "KILL"] {
        let running = workspace.spawn(&["run", "--profile", "lab", "--verbose"]);
        running.wait_for_output("attempt 1");
        clean().assert_code(0);
        assert!(is_in_lab());
        running.signal(signal);
        running.finish();
        assert_eq!(is_in_lab(), signal == "KILL");
    }
    clean().assert_code(0);
    assert!(!is_in_lab());
}

#[test]
#[ignore = "needs the package"]
fn commands_are_read_in_the_consoles_encoding_and_killed_with_their_children() {
    let (wine, _, workspace) = portable();
    let workspace = workspace.file("latin.txt", b"Pe\xA4a\r\n").settings(
        r"idm.test.commands:
  prints: { executable: cmd, args: [/c, type, latin.txt], encoding: cp850 }
  hangs: { executable: cmd, args: [/c, ping, -n, '600', 127.0.0.1], timeout: 3s }",
    );
    workspace.idmtest(&["commands", "approve", "--profile", "lab", "--yes"]).assert_code(0);
    workspace.check([
        Case::passes("exec.verify: { command: prints, expect: { stdout: { equals: Peña } } }"),
        Case::setup_problem("exec.run: { command: hangs }", "idm.test.commands.hangs.timeout"),
    ]);
    let programs = wine.says(&["winedbg", "--command", "info proc"]);
    assert!(programs.contains("services.exe") && !programs.contains("ping.exe"), "{programs}");
}

#[test]
#[ignore = "needs the package"]
fn input_at_and_past_the_limits_does_not_crash_it() {
    let (_wine, _, workspace) = portable();
    let nested = |levels| format!("set: {{ a: {}1{} }}", "[".repeat(levels), "]".repeat(levels));
    workspace.check([
        Case::passes(nested(90)),
        Case::invalid(nested(5000), ""),
        Case::setup_problem("check: { that: 'js:{ (function again() { return again() + 1 })() }' }", ""),
        Case::passes("check: { that: 'js:{ 1 + 1 == 2 }' }"),
    ]);
}

#[test]
#[ignore = "needs the package"]
fn the_app_in_a_browser_runs_a_workspace() {
    let ((_wine, _, workspace), slapd) = (portable(), Slapd::start());
    let page =
        Page::open(&workspace.settings(slapd.settings()).scenario("joiner/reads.yaml", READS_DIRECTORY));
    assert_eq!(page.run_all()["summary"]["totals"]["passed"], json!(1));
}
