//! OAuth against Django OAuth Toolkit, and fixed keys.

use idmtest_test_lab::{Case, WebServer, Workspace};
use serde_json::Value;

use crate::stub::{Stub, json};
use crate::{answers, step, with_target};

const TOKEN_PATH: &str = "/osp/a/idm/auth/oauth2/token";
const REGISTRATION: &str = "spring.security.oauth2.client.registration.osp";

fn as_client(server: &WebServer, id: &str) -> Workspace {
    let (url, secret) = (server.url(), WebServer::SECRET);
    with_target(&format!("{url}/api")).settings(format!(
        "idm.test.rest.api: {{ use-oauth: true, oauth-client-name: osp }}\n\
         {REGISTRATION}: {{ client-id: {id}, client-secret: {secret} }}\n\
         spring.security.oauth2.client.provider.osp.token-uri: {url}{TOKEN_PATH}"
    ))
}

fn as_ana(server: &WebServer, password: &str) -> Workspace {
    as_client(server, "portal").settings(format!(
        "{REGISTRATION}: {{ authorization-grant-type: password, username: ana, password: '{password}' }}"
    ))
}

fn me(body: &str, more: &str) -> String {
    step("rest.verify", &format!("path: /me, expect: {{ status: 200, body: {body} }}, {more}"))
}

/// What the server holds.
fn state(server: &WebServer) -> Value {
    let ask = async {
        let client = reqwest::Client::builder().no_proxy().build()?;
        client.get(format!("{}/state", server.url())).send().await?.json().await
    };
    tokio::runtime::Runtime::new().unwrap().block_on(ask).unwrap()
}

#[test]
fn one_password_login_lasts_through_a_wait_of_several_tokens_and_is_then_revoked() {
    let server = WebServer::oauth(2);
    let run = as_ana(&server, WebServer::PASSWORD).check([
        Case::passes(me("{ user: ana, tokens: 3 }", "wait: { timeout: 2m, poll: 100ms }")),
        Case::finding(me("{ user: bo }", ""), "ana"),
    ]);
    let state = state(&server);
    assert_eq!([&state["logins"], &state["unrevoked"]], [1, 0]);
    for token in state["issued"].as_array().unwrap() {
        run.assert_no_leak(token.as_str().unwrap());
    }
    run.assert_no_leak("Dunlin").assert_no_leak(WebServer::SECRET);
}

#[test]
fn a_401_renews_the_token_and_repeats_a_read_but_no_write() {
    let server = WebServer::oauth(3600);
    let forget = step("rest.request", "method: POST, path: /forget");
    as_ana(&server, WebServer::PASSWORD).check([
        Case::passes(format!("{forget}\n{}", me("{ user: ana }", ""))),
        Case::passes(format!("{forget}\n{}", step("rest.request", "method: PUT, path: /me"))).saying("401"),
        Case::passes(me("{ user: ana }", "")),
    ]);
    assert_eq!(state(&server)["logins"], 1);
    assert_eq!((server.logged("PUT /api/me"), server.logged(TOKEN_PATH)), (1, 3));
}

#[test]
fn each_login_works_or_is_refused_once_with_the_setting_to_blame() {
    let server = WebServer::oauth(3600);
    let refused = |says| [(); 3].map(|()| Case::setup_problem(answers("api", "/me"), says).not_retried());
    as_ana(&server, "Wrong-9914").check(refused("registration.osp.password")).assert_no_leak("Wrong-9914");
    as_client(&server, "stranger").check(refused("registration.osp.client-secret"));
    for method in ["client_secret_basic", "client_secret_post"] {
        as_client(&server, "my robot")
            .settings(format!("{REGISTRATION}.client-authentication-method: {method}"))
            .check([Case::passes(answers("api", "/me"))]);
    }
    assert_eq!(state(&server)["logins"], 0);
    assert_eq!(server.logged(TOKEN_PATH), 4);
}

#[test]
fn a_key_travels_in_its_header_and_shows_nowhere() {
    const KEY: &str = "Snipe-8830-quince";
    let stub = Stub::start(|request| {
        json(if request.path == "/shut" { 401 } else { 200 }, format!("{:?}", request.headers))
    });
    for (index, (settings, header, sent)) in [
        (format!("bearer-token: Bearer {KEY}"), "authorization", format!("Bearer {KEY}")),
        (format!("api-key: {KEY}"), "x-api-key", KEY.into()),
        (format!("api-key: SSWS {KEY}, api-key-header: X-Org"), "x-org", format!("SSWS {KEY}")),
    ]
    .into_iter()
    .enumerate()
    {
        let path = format!("/{index}");
        let shut =
            Case::setup_problem(answers("api", "/shut"), settings.split(':').next().unwrap()).not_retried();
        let workspace = with_target(&stub.url).settings(format!("idm.test.rest.api: {{ {settings} }}"));
        workspace.check([Case::passes(answers("api", &path)), shut]).assert_no_leak(KEY);
        assert_eq!(stub.only(&path).header(header), sent);
    }
}

#[test]
fn two_logins_for_one_target_are_refused() {
    with_target("http://127.0.0.1:9")
        .settings("idm.test.rest.api: { bearer-token: Snipe-8830, username: a, password: Snipe-8831 }")
        .scenario("a.yaml", format!("name: A\nsteps:\n  - {}", answers("api", "/")))
        .run()
        .assert_code(2)
        .assert_says("idm.test.rest.api.bearer-token")
        .assert_says("idm.test.rest.api.username");
}
