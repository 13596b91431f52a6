//! The `tls` settings, which PostgreSQL and MariaDB honour alike.

use std::fs;

use idmtest_test_lab::{Case, Certificates, MariaDb, Postgres};

use crate::{ANSWERS, url, verify, workspace};

/// `encrypted` gives a row on an encrypted connection. `checks` and `demands` are options of the URL.
fn check(
    settings: &str,
    address: &str,
    certificates: &Certificates,
    encrypted: &str,
    checks: &str,
    demands: &str,
) {
    let stranger = fs::read_to_string(Certificates::issue().ca_file()).unwrap();
    let ours = fs::read_to_string(certificates.ca_file()).unwrap();
    let with = |address: &str, tls: &str| {
        workspace()
            .file("stranger.pem", &stranger)
            .file("both.pem", format!("{stranger}{ours}"))
            .settings(settings)
            .settings(url(address))
            .settings(format!("idm.test.databases.hr.tls: {{ {tls} }}"))
    };
    let works = || [Case::passes(verify(encrypted, "expect: { rowCount: 1 }"))];
    let fails = |says| [Case::setup_problem(ANSWERS, says).not_retried()];
    let is_stated = |run: idmtest_test_lab::Run| run.file("report.html").contains("was not checked");

    assert!(!is_stated(with(address, "ca-file: both.pem").check(works())));
    assert!(is_stated(with(address, "insecure: true").check(works())));
    assert!(is_stated(with(&format!("{address}?{demands}"), "insecure: false").check(works())));
    with(address, "ca-file: stranger.pem").check(fails("is not trusted on this computer or by the file"));
    with(&format!("{address}?{checks}"), "insecure: false").check(fails("idm.test.databases.hr.tls.ca-file"));
    let by_name = address.replace("127.0.0.1", "localhost");
    with(&by_name, "ca-file: both.pem").check(fails("127.0.0.1, not for localhost"));
    with(&format!("{by_name}?{checks}"), "ca-file: both.pem").check(works());
}

#[test]
fn postgresql_s_certificate_is_checked() {
    let (server, certificates) = (Postgres::start(), Certificates::issue());
    let plain =
        workspace().settings(server.settings("hr")).settings("idm.test.databases.hr.tls.insecure: true");
    plain.check([Case::setup_problem(ANSWERS, "it offers no encryption")]);
    server.offer_tls(&certificates);
    let encrypted = "SELECT 1 FROM pg_stat_ssl WHERE ssl AND pid = pg_backend_pid()";
    check(
        &server.settings("hr"),
        &server.jdbc_url(),
        &certificates,
        encrypted,
        "sslmode=verify-ca",
        "sslmode=require",
    );
    assert_eq!(server.refused_logins(), 0);
}

#[test]
fn mariadb_s_certificate_is_checked() {
    let plain = MariaDb::start();
    let demanding =
        workspace().settings(plain.settings("hr")).settings(url(&(plain.jdbc_url() + "?useSSL=true")));
    demanding.check([Case::setup_problem(ANSWERS, "it offers no encryption")]);
    let certificates = Certificates::issue();
    let server = MariaDb::start_with_tls(&certificates);
    let encrypted = "SHOW SESSION STATUS WHERE variable_name = 'Ssl_cipher' AND value != ''";
    let checks = "useSSL=true&verifyServerCertificate=true";
    check(&server.settings("hr"), &server.jdbc_url(), &certificates, encrypted, checks, "sslMode=REQUIRED");
    assert_eq!(server.refused_logins(), 0);
}
