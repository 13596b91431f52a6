//! Getting past a lab's private authority without leaving the window.

use idmtest_test_lab::{Certificates, Slapd, SlapdOptions, Workspace};

use crate::{APP, open};

#[test]
fn a_test_shows_an_untrusted_certificate_and_works_once_it_is_trusted() {
    let certificates = Certificates::issue();
    let fingerprint = certificates.fingerprint();
    let slapd =
        Slapd::start_with(SlapdOptions { certificates: Some(certificates), ..SlapdOptions::default() });
    let workspace = Workspace::new(APP)
        .settings(slapd.settings())
        .settings(format!("idm.test.ldap.url: {}", slapd.ldaps_url()))
        .settings("idm.test.rest.app: { base-url: 'https://app.example.com/scim/v2', tls.insecure: true }");
    let window = open(&workspace);

    window.click("button", "Lab");
    window.click("button", "Test connection");
    window.expect_in("dialog", "Accept this server's certificate?", &fingerprint[..11]);
    window.screenshot("certificate-offer");
    assert_eq!(slapd.bind_attempts(), 0);

    window.click("button", "Trust and test again");
    window.expect("It works");
    window.screenshot("certificate-trusted");
    assert!(workspace.home().join(".idmtest/truststore.p12").is_file());
}
