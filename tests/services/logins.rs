//! Basic and OAuth2 logins, and what becomes of their secrets.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use idmtest_test_lab::{Case, Workspace, closed_port};
use serde_json::json;

use crate::stub::{Stub, json, reply};
use crate::{PASSWORD, WAIT, answers, checks, login, oauth, step, with_target};

const TOKEN: &str = "eyJ-issued-9931";
const FORM_PASSWORD: &str = "Heron+7%26%2B%2F%C3%A9-plum";

fn basic(pair: &str) -> String {
    format!("Basic {}", BASE64_STANDARD.encode(pair))
}

/// Issues tokens, and repeats whatever login it gets under innocent names.
fn server() -> (Stub, Workspace) {
    let stub = Stub::start(|request| {
        let sent = request.header("authorization");
        let echo = format!("you sent {} for {PASSWORD} ({FORM_PASSWORD})", sent.rsplit(' ').next().unwrap());
        let token = |seconds| json!({ "access_token": format!("{TOKEN}-{}", request.earlier), "expires_in": seconds });
        match request.path.as_str() {
            "/token" => json(200, token(json!(3600))),
            "/token/short" => json(200, token(json!("0"))),
            "/token/refused" => json(400, json!({ "error": "invalid_client", "error_description": echo })),
            "/token/page" => reply(200, "text/html", "<html>Sign in</html>"),
            "/token/down" => json(503, "{}"),
            path if path.starts_with("/401") => json(401, json!({ "note": echo })),
            "/403" => json(403, "{}"),
            _ => json(200, json!({ "note": echo })),
        }
    });
    let workspace = with_target(&stub.url);
    (stub, workspace)
}

fn with_oauth(token_path: &str) -> (Stub, Workspace) {
    let (stub, workspace) = server();
    let workspace = workspace.settings(oauth(&format!("{}{token_path}", stub.url)));
    (stub, workspace)
}

fn own_header(path: &str) -> String {
    let params = "headers: { authorization: 'Bearer own-4471-key' }, expect: { status: 200 }";
    step("rest.verify", &format!("path: {path}, {params}, {WAIT}"))
}

fn echoed() -> [Case; 2] {
    let note = step("rest.verify", "path: /echo, expect: { body: { note: nothing } }");
    [
        Case::finding(note, "you sent ****"),
        Case::finding(checks("/echo", &["sameMembers(response.body, [])"]), "****"),
    ]
}

#[test]
fn basic_credentials_go_as_utf8_unless_the_step_has_its_own_and_never_leak() {
    let (stub, workspace) = server();
    let cases = [Case::passes(answers("api", "/a")), Case::passes(own_header("/b"))];
    let run = workspace.settings(login("rest.api")).check(cases.into_iter().chain(echoed()));
    let header = basic(&format!("tester:{PASSWORD}"));
    assert_eq!(stub.only("/a").header("authorization"), header);
    assert_eq!(stub.only("/b").header("authorization"), "Bearer own-4471-key");
    run.assert_no_leak(PASSWORD).assert_no_leak(&header[6..]).assert_no_leak("own-4471-key");
    assert_eq!(run.step(&Case::id(0), 0)["evidence"]["requestHeaders"]["authorization"], "***");
}

#[test]
fn a_login_inside_the_base_url_is_used_and_never_shown() {
    let (stub, _) = server();
    let url = stub.url.replace("//", "//tester:Wren%40-5521@");
    let run = with_target(&url).check([Case::passes(answers("api", "/a"))]);
    assert_eq!(stub.only("/a").header("authorization"), basic("tester:Wren@-5521"));
    run.assert_no_leak("Wren");
}

#[test]
fn a_401_to_the_targets_own_password_ends_a_wait_unless_it_is_expected() {
    let (stub, workspace) = server();
    let expecting = |expected: &str| step("rest.verify", &format!("path: /401, expect: {expected}, {WAIT}"));
    let refused = |steps| {
        Case::setup_problem(steps, "refused the login of `tester`").saying("idm.test.rest.api.password")
    };
    workspace.settings(login("rest.api")).check([
        refused(answers("api", "/401/a")).not_retried(),
        refused(checks("/401/b", &["response.status !== 401"])).not_retried(),
        Case::passes(expecting("{ status: 401 }")),
        Case::passes(checks("/401", &["response.status >= 400"])),
        Case::passes(step("rest.request", "method: GET, path: /401")),
        Case::finding(expecting("{ status: 401, body: { locked: true } }"), "body.locked").retried(),
        Case::finding(
            checks("/401", &["response.status === 401", "response.json.locked === true"]),
            "locked",
        )
        .retried(),
        Case::finding(own_header("/401"), "answered 401").retried(),
        Case::finding(answers("api", "/403"), "answered 403").retried(),
    ]);
    stub.only("/401/a");
    stub.only("/401/b");
}

#[test]
fn a_path_cannot_take_the_credentials_to_another_server() {
    let ((stub, workspace), (other, _)) = (server(), server());
    let address = other.url.strip_prefix("http://").unwrap();
    let leaves = |path: &str| Case::setup_problem(answers("api", path), "would lead away").not_retried();
    let slash = format!("idm.test.rest.slash.base-url: {}/", stub.url);
    workspace.settings(slash).settings(login("rest.api")).check([
        leaves(&format!("@{address}/x")),
        leaves("users"),
        Case::passes(answers("slash", "/once")),
        Case::passes(answers("slash", &format!("@{address}"))),
    ]);
    stub.only("/once");
    assert!(other.seen().is_empty());
}

#[test]
fn a_path_cannot_lengthen_the_host_or_add_a_port() {
    // Only the address is worked out; nothing is sent.
    let lab = crate::concurrency::lab("idm.test.rest.api.base-url: https://api.invalid");
    let joined = |path| lab.targets.get("api").unwrap().url(path).ok().map(String::from);
    assert_eq!([".other.invalid/x", ":8/x", "@other.invalid/x"].map(joined), [None, None, None]);
    assert_eq!(joined("//other.invalid").unwrap(), "https://api.invalid//other.invalid");
}

#[test]
fn one_token_serves_the_run_and_outranks_basic() {
    let (stub, workspace) = with_oauth("/token");
    let second = format!(
        "idm.test.rest.second: {{ base-url: '{}', use-oauth: true, oauth-client-name: app }}",
        stub.url
    );
    let cases = [
        Case::passes(answers("api", "/a")),
        Case::passes(answers("second", "/b")),
        Case::passes(own_header("/c")),
    ];
    let scope = "spring.security.oauth2.client.registration.app.scope: read, write";
    let run = workspace
        .settings(second)
        .settings(scope)
        .settings(login("rest.api"))
        .check(cases.into_iter().chain(echoed()));
    let asked = stub.only("/token");
    assert_eq!(
        [asked.method.clone(), asked.text()],
        ["POST", "grant_type=client_credentials&scope=read+write"]
    );
    assert_eq!(asked.header("authorization"), basic(&format!("my+app:{FORM_PASSWORD}")));
    for path in ["/a", "/b"] {
        assert_eq!(stub.only(path).header("authorization"), format!("Bearer {TOKEN}-0"));
    }
    assert_eq!(stub.only("/c").header("authorization"), "Bearer own-4471-key");
    run.assert_no_leak(TOKEN).assert_no_leak("Heron");
}

#[test]
fn a_wait_on_a_401_renews_the_token_only_once() {
    let (stub, workspace) = with_oauth("/token");
    workspace.check([Case::finding(answers("api", "/401"), "answered 401").retried()]);
    assert_eq!(stub.seen_at("/token").len(), 2);
}

#[test]
fn an_expired_token_is_renewed_from_the_named_provider_with_the_secret_in_the_body() {
    let (stub, workspace) = with_oauth("/token/refused");
    let settings = format!(
        "spring.security.oauth2.client:\n  provider.shared.token-uri: {}/token/short\n  \
         registration.app: {{ provider: shared, client-authentication-method: client_secret_post, scope: [a, b] }}",
        stub.url
    );
    workspace.settings(settings).check(["/a", "/b"].map(|path| Case::passes(answers("api", path))));
    assert_eq!(stub.only("/b").header("authorization"), format!("Bearer {TOKEN}-1"));
    let asked = &stub.seen_at("/token/short")[0];
    let form =
        format!("grant_type=client_credentials&scope=a+b&client_id=my+app&client_secret={FORM_PASSWORD}");
    assert_eq!([asked.text(), asked.header("authorization")], [form, String::new()]);
}

#[test]
fn a_refused_client_is_tried_once_for_all_scenarios() {
    let (stub, workspace) = with_oauth("/token/refused");
    let refused = || {
        Case::setup_problem(answers("api", "/a"), "invalid_client").saying("registration.app.client-secret")
    };
    let run = workspace.check((0..5).map(|_| refused().not_retried()));
    assert_eq!(stub.seen().len(), 1);
    run.assert_no_leak("Heron").assert_no_leak(&stub.only("/token/refused").header("authorization")[6..]);
}

#[test]
fn a_token_endpoint_that_is_down_is_retried_and_one_that_gives_no_token_is_not() {
    let fails = |says| Case::setup_problem(answers("api", "/a"), says).saying("the token endpoint of `app`");
    with_oauth("/token/down").1.check([fails("503").retried()]);
    with_oauth("/token/page").1.check([fails("without an access token").not_retried()]);
    let (_stub, workspace) = server();
    let closed = oauth(&format!("http://127.0.0.1:{}/token", closed_port()));
    workspace.settings(closed).check([fails("provider.app.token-uri").retried()]);
}
