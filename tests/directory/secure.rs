//! LDAPS and StartTLS, and whom they trust.

use idmtest_test_lab::{Case, Certificates, Slapd, SlapdOptions, Workspace, pdf_text};

use crate::{ANA_EXISTS, lab, lab_on, workspace};

/// A workspace for each way to encrypt, at `host` and with these `tls` settings.
fn both(slapd: &Slapd, host: &str, tls: &str) -> [Workspace; 2] {
    [(slapd.ldaps_url(), false), (slapd.url(), true)].map(|(url, start)| {
        let url = url.replace("127.0.0.1", host);
        let settings = format!("idm.test.ldap: {{ url: '{url}', start-tls: {start}, tls: {{ {tls} }} }}");
        workspace().settings(slapd.settings()).settings(settings)
    })
}

#[track_caller]
fn work(workspaces: [Workspace; 2]) {
    for workspace in workspaces {
        workspace.check([Case::passes(ANA_EXISTS)]);
    }
}

#[track_caller]
fn fail(workspaces: [Workspace; 2], says: &str) {
    for workspace in workspaces {
        workspace.check([Case::setup_problem(ANA_EXISTS, says)]);
    }
}

fn serving(certificates: Certificates, config: &str) -> Slapd {
    let options =
        SlapdOptions { certificates: Some(certificates), config: config.into(), ..SlapdOptions::default() };
    lab_on(Slapd::start_with(options)).0
}

fn ca_file(slapd: &Slapd) -> String {
    format!("ca-file: '{}'", slapd.ca_file().display())
}

#[test]
fn no_password_is_sent_until_the_certificate_has_passed() {
    let certificates = Certificates::issue();
    let pin = format!("fingerprint: '{}'", certificates.fingerprint());
    let slapd = serving(certificates, "");
    fail(both(&slapd, "127.0.0.1", ""), "issued by CN=lab-authority, is not trusted");
    fail(both(&slapd, "localhost", &ca_file(&slapd)), "127.0.0.1, not for localhost");
    let other = format!("fingerprint: '{}'", Certificates::issue().fingerprint());
    fail(both(&slapd, "127.0.0.1", &other), "not the one in `idm.test.ldap.tls.fingerprint`");
    assert_eq!(slapd.bind_attempts(), 0);

    work(both(&slapd, "127.0.0.1", &ca_file(&slapd)));
    work(both(&slapd, "localhost", &pin));
    assert_eq!(slapd.bind_attempts(), 4);
    assert_eq!(
        slapd.log().lines().filter(|line| line.contains("mech=SIMPLE") && !line.ends_with(" ssf=0")).count(),
        4
    );
}

#[test]
fn an_expired_certificate_says_so_and_can_be_pinned() {
    let certificates = Certificates::expired();
    let fingerprint = certificates.fingerprint();
    let slapd = serving(certificates, "");
    fail(both(&slapd, "127.0.0.1", &ca_file(&slapd)), "its certificate expired on");
    fail(both(&slapd, "127.0.0.1", &ca_file(&slapd)), &fingerprint);
    work(both(
        &slapd,
        "127.0.0.1",
        &format!("fingerprint: '{}'", fingerprint.to_lowercase().replace(':', " ")),
    ));
}

#[test]
fn an_issuing_authority_is_enough_but_not_another_of_its_name() {
    let namesake = Certificates::with_issuing_authority();
    let slapd = serving(Certificates::with_issuing_authority(), "");
    fail(
        both(&slapd, "127.0.0.1", &format!("ca-file: '{}'", namesake.ca_file().display())),
        "is not trusted",
    );
    fail(both(&slapd, "localhost", &ca_file(&slapd)), "not for localhost");
    work(both(&slapd, "127.0.0.1", &ca_file(&slapd)));
    let workspaces = both(&slapd, "127.0.0.1", "");
    for workspace in &workspaces {
        workspace.idmtest(&["trust", "import", slapd.ca_file().to_str().unwrap()]).assert_code(0);
    }
    work(workspaces);
}

#[test]
fn start_tls_never_falls_back_to_the_clear() {
    let (slapd, workspace) = lab();
    workspace
        .settings("idm.test.ldap.start-tls: true")
        .check([Case::setup_problem(ANA_EXISTS, "refused StartTLS")]);
    assert_eq!(slapd.bind_attempts(), 0);
}

#[test]
fn a_port_of_the_other_kind_is_named_as_such() {
    let (slapd, workspace) = lab_on(Slapd::start_ldaps());
    let at = |url: String, start| {
        workspace.clone().settings(format!("idm.test.ldap: {{ url: '{url}', start-tls: {start} }}"))
    };
    let (plain, secure) =
        (slapd.url().replace("ldap:", "ldaps:"), slapd.ldaps_url().replace("ldaps:", "ldap:"));
    at(plain, false).check([Case::setup_problem(ANA_EXISTS, "that port does not speak TLS")]);
    at(secure.clone(), true).check([Case::setup_problem(ANA_EXISTS, "is an LDAPS port")]);
    at(secure, false).check([Case::setup_problem(ANA_EXISTS, "another protocol or encryption")]);
}

#[test]
fn a_client_certificate_is_sent_or_asked_for() {
    let certificates = Certificates::issue();
    let client = certificates.client_settings();
    let config = format!("TLSVerifyClient demand\nTLSCACertificateFile {:?}", certificates.ca_file());
    let slapd = serving(certificates, &config);
    fail(both(&slapd, "127.0.0.1", &ca_file(&slapd)), "demands a client certificate");
    work(both(&slapd, "127.0.0.1", &format!("{}, {client}", ca_file(&slapd))));
}

#[test]
fn insecure_is_stated_in_every_report() {
    const NOTICE: &str = "certificate of LDAP default was not checked";
    let slapd = serving(Certificates::expired(), "");
    let [workspace, _] = both(&slapd, "localhost", "insecure: true");
    let run = workspace.check([Case::passes(ANA_EXISTS)]);
    run.assert_says(NOTICE);
    assert!(["report.html", "junit.xml"].iter().all(|name| run.file(name).contains(NOTICE)));
    workspace
        .idmtest(&[
            "report",
            workspace.run_folders()[0].to_str().unwrap(),
            "--pdf",
            "summary",
            "--out",
            "run.pdf",
        ])
        .assert_code(0);
    assert!(pdf_text(workspace.path().join("run.pdf")).contains(NOTICE));

    let (_slapd, plain) = lab();
    assert!(!plain.check([Case::passes(ANA_EXISTS)]).file("report.html").contains("not checked"));
}

#[test]
fn a_setting_that_would_have_no_effect_refuses_the_run() {
    for (settings, says) in [
        ("url: 'ldap://127.0.0.1:9', tls.insecure: true", "the connection is not encrypted"),
        ("url: 'ldap://127.0.0.1:9', start-tsl: true", "is `start-tsl` a misspelling"),
        ("start-tls: true", "encrypted already"),
        ("tls.ca-fil: a.pem", "did you mean `ca-file`"),
        ("insecure: true", "write it under `tls`"),
        ("proxy: 'http://127.0.0.1:9'", "cannot be used with this kind of connection"),
        ("tls.ca-file: a.pem", "does not exist"),
        ("tls.ca-file: scenarios/a.yaml", "holds no certificate"),
        ("tls: { ca-file: a.pem, insecure: true }", "keep one"),
        ("tls.fingerprint: ab:cd", "64 digits"),
        ("tls.min-version: 2", "1.2 or 1.3"),
    ] {
        workspace()
            .settings("idm.test.ldap.url: ldaps://127.0.0.1:9")
            .settings(format!("idm.test.ldap: {{ {settings} }}"))
            .scenario("a.yaml", format!("name: A\nsteps:\n  - {ANA_EXISTS}"))
            .run()
            .assert_code(2)
            .assert_says(says);
    }
}
