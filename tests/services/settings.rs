//! Settings that stop a run before its first step.

use idmtest_test_lab::{Case, closed_port};

use crate::netiq::grant;
use crate::stub::{Stub, json};
use crate::{PASSWORD, answers, oauth, with_target, workspace};

/// Each case gives settings, in which `URL` is a closed port, and a text that the refusal must contain.
fn assert_refused(step: &str, cases: &[(&str, &str)]) {
    let url = format!("http://127.0.0.1:{}", closed_port());
    for (settings, says) in cases {
        let workspace = workspace().settings(settings.replace("URL", &url));
        let run = workspace.scenario("a.yaml", format!("name: A\nsteps:\n  - {step}")).run();
        run.assert_code(2).assert_says(says).assert_no_leak(PASSWORD);
    }
}

#[test]
fn a_target_needs_an_address_and_a_whole_login() {
    let half = format!("idm.test.rest.api: {{ base-url: 'URL', password: '{PASSWORD}' }}");
    assert_refused(
        &answers("api", "/a"),
        &[
            ("idm.test.rest.apj.base-url: URL", "did you mean `apj`?"),
            ("idm.test.rest.api.label: HR", "IDM_TEST_REST_API_BASEURL"),
            ("idm.test.rest.api.base-url: xURL", "starts with http://"),
            ("idm.test.rest.api: { base-url: 'URL', read-timeout: 0 }", "above zero"),
            ("idm.test.rest.api: { base-url: 'URL', username: ana }", "`idm.test.rest.api.password`"),
            (&half, "both a user name and a password"),
            ("idm.test.rest.api: { base-url: 'URL', username: ana, password: '${NOT_SET}' }", "NOT_SET"),
        ],
    );
}

#[test]
fn an_oauth_client_must_be_complete() {
    let with = |change: &str| {
        format!(
            "idm.test.rest.api.base-url: URL\n{}\n---\nspring.security.oauth2.client.{change}",
            oauth("URL")
        )
    };
    assert_refused(
        &answers("api", "/a"),
        &[
            ("idm.test.rest.api: { base-url: 'URL', use-oauth: true }", "oauth-client-name"),
            (&with("registration.app.client-id: ''"), "registration.app.client-id"),
            (&with("registration.app.client-secret: ''"), "registration.app.client-secret"),
            (&with("provider.app.token-uri: ''"), "provider.app.token-uri"),
            (&with("registration.app.authorization-grant-type: implicit"), "client_credentials, password"),
            (&with("registration.app.authorization-grant-type: password"), "registration.app.username"),
            (&with("registration.app: { authorization-grant-type: password, username: u }"), "app.password"),
            (&with("registration.app.username: u"), "only the password grant"),
            (&with("provider.app.revocation-uri: revoke"), "provider.app.revocation-uri"),
            (&with("registration.app.client-authentication-method: private_key_jwt"), "client_secret_post"),
        ],
    );
}

#[test]
fn a_soap_service_needs_its_own_address_and_no_sample_login() {
    assert_refused(
        &grant("ana", "[r1]"),
        &[
            ("idm.test.soap.resource-url: URL", "IDM_TEST_SOAP_URL"),
            ("idm.test.soap: { url: 'URL', username: ana }", "`idm.test.soap.password`"),
            ("idm.test.soap: { url: 'URL', username: idmadmin, password: idmpass }", "sample value"),
        ],
    );
    let resource = "resources.grant: { user: cn=a, resource: cn=b }";
    assert_refused(resource, &[("idm.test.soap.url: URL", "`idm.test.soap.resource-url`")]);
}

#[test]
fn the_sample_address_is_refused() {
    // Through the check alone, which contacts nothing even if it lets the address pass.
    let lab = crate::concurrency::lab("idm.test.soap.url: https://idm.company.com:8543/IDMProv/role/service");
    let system = idmtest_engine::step::SystemKind::RoleService;
    let refusal = lab.check(&idmtest_engine::plan::Need { system, name: None, writes: true }).unwrap_err();
    assert!(refusal.to_string().contains("sample value"), "{refusal}");
}

#[test]
fn a_broken_target_matters_only_to_the_steps_that_use_it() {
    let stub = Stub::start(|_| json(200, "{}"));
    let computed = |name: &str| format!("set: {{ name: {name} }}\n{}", answers("'${name}'", "/a"));
    let run = with_target(&stub.url)
        .settings("idm.test.rest.broken.username: ana")
        .env("IDM_TEST_REST_HR_BASEURL", &stub.url)
        .check([
            Case::passes(answers("api", "/a")),
            Case::passes(answers("HR", "/a")),
            Case::setup_problem(computed("broken"), "base-url").not_retried(),
            Case::setup_problem(computed("other"), "no REST target `other`").not_retried(),
        ]);
    let recorded: serde_json::Value = serde_json::from_str(&run.file("run.json")).unwrap();
    assert_eq!(recorded["run"]["endpoints"]["REST api"], stub.url);
}
