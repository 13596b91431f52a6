//! Certificates that a test turns down, and the settings for encryption and proxies.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use idmtest_test_lab::{Page, Slapd};
use serde_json::json;

use super::*;
use crate::workspace;

fn form_at(slapd: &Slapd, url: &str) -> Value {
    let mut form = directory_form(slapd, Slapd::PASSWORD);
    form["changes"]["url"] = url.into();
    form
}

#[test]
fn an_untrusted_certificate_is_offered_and_counts_once_it_is_trusted() {
    let slapd = Slapd::start_ldaps();
    let page = Page::open(&workspace().settings(slapd.settings().replace(&slapd.url(), &slapd.ldaps_url())));
    let saved = draft("directory:default", json!({}));
    let offer = &test(&page, &saved)["test"]["offer"];
    let (certificate, shown) =
        (&offer["certificate"], json!({ "fingerprint": offer["certificate"]["fingerprint"] }));
    assert_eq!(
        json!([offer["remedy"], certificate["subject"], certificate["issuer"], certificate["names"]]),
        json!(["trust", "CN=lab-server", "CN=lab-authority", ["lab-server", "127.0.0.1"]])
    );
    assert_eq!(slapd.bind_attempts(), 0);
    let unseen = json!({ "fingerprint": "0".repeat(64) });
    assert_eq!(page.refusal("trust_shown_certificate", unseen), "trust-not-offered");

    assert_eq!(page.call("trust_shown_certificate", shown.clone())["own"], json!([certificate]));
    assert_eq!(system(&page, "directory:default")["state"], "untested");
    assert_works(&page, &saved);

    assert_eq!(page.call("distrust_certificate", shown)["own"], json!([]));
    assert_eq!(system(&page, "directory:default")["state"], "untested");
    assert_eq!(test(&page, &saved)["test"]["offer"], *offer);
}

#[test]
fn what_gets_trusted_is_what_was_shown_though_the_server_has_gone() {
    let (slapd, page) = (Slapd::start_ldaps(), Page::open(&workspace()));
    let certificate = &test(&page, &form_at(&slapd, &slapd.ldaps_url()))["test"]["offer"]["certificate"];
    drop(slapd);
    page.call("trust_shown_certificate", json!({ "fingerprint": certificate["fingerprint"] }));
    assert_eq!(page.call("trusted_certificates", json!({}))["own"], json!([certificate]));
}

#[test]
fn a_certificate_for_another_name_can_only_be_pinned() {
    let (slapd, page) = (Slapd::start_ldaps(), Page::open(&workspace()));
    let mut form = form_at(&slapd, &slapd.ldaps_url().replace("127.0.0.1", "localhost"));
    let offer = &test(&page, &form)["test"]["offer"];
    let fingerprint = &offer["certificate"]["fingerprint"];
    assert_eq!(json!([offer["remedy"], offer["reason"]["key"]]), json!(["pin", "trust-offer-wrong-name"]));
    assert_eq!(
        page.refusal("trust_shown_certificate", json!({ "fingerprint": fingerprint })),
        "trust-not-offered"
    );

    form["changes"]["tls.fingerprint"] = "0".repeat(64).into();
    assert_eq!(test(&page, &form)["test"]["offer"]["reason"]["key"], "trust-offer-changed");
    form["changes"]["tls.fingerprint"] = fingerprint.clone();
    assert_works(&page, &form);
}

#[test]
fn a_running_app_sees_an_authority_from_a_file_or_the_terminal() {
    let (slapd, workspace) = (Slapd::start_ldaps(), workspace());
    let (page, mut form) = (Page::open(&workspace), form_at(&slapd, &slapd.url()));
    form["changes"]["start-tls"] = "true".into();
    let file = |bytes: &[u8]| json!({ "name": "ca.pem", "base64": BASE64_STANDARD.encode(bytes) });
    assert_eq!(page.refusal("trust_certificate_file", file(b"no certificate")), "trust-bad-file");
    let trusted = page.call("trust_certificate_file", file(&std::fs::read(slapd.ca_file()).unwrap()));
    assert_works(&page, &form);

    workspace
        .idmtest(&["trust", "remove", trusted["own"][0]["fingerprint"].as_str().unwrap()])
        .assert_code(0);
    assert_eq!(test(&page, &form)["test"]["offer"]["remedy"], "trust");
    workspace.idmtest(&["trust", "import", slapd.ca_file().to_str().unwrap()]).assert_code(0);
    assert_works(&page, &form);
}

#[test]
fn nested_settings_are_saved_as_a_block_and_leave_with_their_last_key() {
    let slapd = Slapd::start_ldaps();
    let before = format!("idm:\n  test:\n    ldap:\n      url: {}\n", slapd.ldaps_url());
    let workspace =
        workspace().file(PROFILE, &before).file("certs/ca.pem", std::fs::read(slapd.ca_file()).unwrap());
    let page = Page::open(&workspace);
    let form = |changes| draft("directory:default", changes);
    assert_eq!(
        test(&page, &form(json!({ "tls.ca-file": "gone.pem" })))["test"]["failure"]["field"],
        "tls.ca-file"
    );

    save(&page, &form(json!({ "tls.ca-file": "certs/ca.pem", "tls.min-version": "1.0" })));
    let block = "      tls:\n        ca-file: certs/ca.pem\n        min-version: '1.0'\n";
    assert_eq!(workspace.read(PROFILE), before.clone() + block);
    assert_eq!(system(&page, "directory:default")["values"]["tls.min-version"]["text"], "1.0");
    workspace.idmtest(&["doctor", "--profile", "lab"]).assert_code(0);

    save(&page, &form(json!({ "tls.ca-file": "", "tls.min-version": "" })));
    assert_eq!(workspace.read(PROFILE), before);
}

#[test]
fn the_passwords_of_a_proxy_and_a_client_certificate_stay_out_of_the_profile() {
    let workspace = workspace().settings("idm.test.rest.hr.base-url: https://hr.invalid");
    let page = Page::open(&workspace);
    let changes = json!({
        "proxy": "http://proxy.invalid:8080", "proxy-username": "ana", "proxy-password": "Wren-4410-damson",
        "tls.client-cert": "ana.p12", "tls.client-cert-password": "Lark-9052-medlar"
    });
    save_in(&page, &draft("rest:hr", changes), "file");
    system(&page, "rest:hr");
    for (variable, secret) in
        [("PROXY_PASSWORD", "Wren-4410-damson"), ("TLS_CLIENT_CERT_PASSWORD", "Lark-9052-medlar")]
    {
        assert!(workspace.read("secrets.env").contains(&format!("IDM_TEST_REST_HR_{variable}={secret}")));
        assert!(!workspace.read(PROFILE).contains(secret) && !page.transcript().contains(secret));
    }

    let with_proxy = |proxy: &str| draft("rest:hr", json!({ "proxy": proxy }));
    assert_eq!(refusal(&page, &with_proxy("http://ana:pw@proxy.invalid")), "proxy: lab-password-in-address");
    let moved = try_save(&page, &with_proxy("http://other.invalid:3128"), "file");
    assert_eq!(moved["objection"]["servers"], json!(["http://other.invalid:3128"]));
    save(&page, &with_proxy("none"));
    let only_proxy = draft("soap:", json!({ "proxy": "http://proxy.invalid" }));
    assert_eq!(refusal(&page, &only_proxy), "url: lab-soap-needs-url");
}
