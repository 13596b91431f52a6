//! `rest.request` and `rest.verify`.

use axum::http::StatusCode;
use axum::response::{AppendHeaders, IntoResponse};
use idmtest_test_lab::{Case, Workspace};
use serde_json::json;

use crate::stub::{Stub, json, reply};
use crate::{WAIT, step, with_target};

const ACCOUNT: &str = r#"{"id": 7, "code": "7", "pay": 12.5, "manager": null, "user": {"active": true, "name": "Ana"},
    "roles": ["a", "b"], "links": [{"rel": "self", "n": 1}], "long": 9007199254740993}"#;

fn api() -> (Stub, Workspace) {
    let stub = Stub::start(|request| match request.path.as_str() {
        "/v1/account" => json(200, ACCOUNT),
        "/v1/scim" => reply(200, "Application/SCIM+JSON; charset=utf-8", r#"{"total": 1}"#),
        "/v1/text" => reply(200, "text/plain", r#"{"total": 1}"#),
        "/v1/invalid" => json(200, "{oops"),
        "/v1/blank" => json(200, " \n"),
        "/v1/broken" => json(500, r#"{"error": "down"}"#),
        "/v1/late" => json(if request.earlier < 2 { 404 } else { 200 }, "{}"),
        "/v1/moved" => {
            let headers = AppendHeaders([("Location", "/v1/new"), ("X-Tag", "a"), ("X-Tag", "b")]);
            (StatusCode::FOUND, headers).into_response()
        }
        _ => json(200, "{}"),
    });
    let workspace = with_target(&format!("{}/v1", stub.url));
    (stub, workspace)
}

fn request(params: &str) -> Case {
    Case::passes(step("rest.request", params))
}

fn expect(path: &str, expected: &str) -> String {
    step("rest.verify", &format!("path: {path}, expect: {expected}, {WAIT}"))
}

fn body(expected: &str) -> String {
    expect("/account", &format!("{{ body: {{ {expected} }} }}"))
}

#[test]
fn a_request_sends_its_body_as_json_with_its_headers() {
    let (stub, workspace) = api();
    let run = workspace.check([
        request("method: post, path: /a, body: { name: Zoë, n: 3, tags: [x], none: null }")
            .saying("POST /a on api answered 200 OK"),
        request("method: PUT, path: /b, bodyFrom: [1], headers: { Content-Type: text/xml, X-N: [1, two] }"),
        request("method: Patch, path: /c, body: '{\"raw\":  1}', headers: { Content-Length: 2 }"),
        request("method: POST, path: /d, headers: not a map"),
        request("method: delete, path: /e, headers: { Accept: application/scim+json }"),
        request("method: HEAD, path: /f"),
        request("method: OPTIONS, path: /g"),
    ]);
    let first = stub.only("/v1/a");
    assert_eq!(first.text(), r#"{"name":"Zoë","n":3,"tags":["x"],"none":null}"#);
    assert_eq!([first.header("content-type"), first.header("accept")], ["application/json"; 2]);
    assert_eq!(first.header("authorization"), "");
    let second = stub.only("/v1/b");
    assert_eq!(
        [second.text(), second.header("content-type"), second.header("x-n")],
        ["[1]", "application/json", "1|two"]
    );
    assert_eq!(stub.only("/v1/c").text(), r#"{"raw":  1}"#);
    let empty = stub.only("/v1/d");
    assert_eq!([empty.header("content-length"), empty.header("content-type")], ["0", ""]);
    assert_eq!(stub.only("/v1/e").header("accept"), "application/scim+json");
    let methods: Vec<String> = stub.seen().into_iter().map(|seen| seen.method).collect();
    assert_eq!(methods, ["POST", "PUT", "PATCH", "POST", "DELETE", "HEAD", "OPTIONS"]);

    let evidence = &run.step(&Case::id(0), 0)["evidence"];
    assert_eq!(evidence["url"], format!("{}/v1/a", stub.url));
    assert_eq!(
        json!([evidence["kind"], evidence["method"], evidence["status"]]),
        json!(["http", "POST", 200])
    );
    assert_eq!(json!([evidence["requestBody"]["n"], evidence["responseBody"]]), json!([3, {}]));
    assert_eq!(evidence["responseHeaders"]["content-type"], json!(["application/json"]));
}

#[test]
fn no_status_fails_a_request_and_its_capture_holds_the_parsed_response() {
    let (stub, workspace) = api();
    let captured = [
        ("/broken", "[r.status, r.body.error]", json!([500, "down"])),
        (
            "/moved",
            "[r.status, r.headers['x-tag'], r.headers.location]",
            json!([302, ["a", "b"], ["/v1/new"]]),
        ),
        ("/scim", "r.body", json!({ "total": 1 })),
        ("/text", "r.body", json!(r#"{"total": 1}"#)),
        ("/invalid", "r.body", json!("{oops")),
        ("/blank", "[r.body]", json!([null])),
    ];
    let run = workspace.check(captured.iter().map(|(path, source, _)| {
        let send = step("rest.request", &format!("method: GET, path: {path}, as: r"));
        Case::passes(format!("{send}\nset: {{ seen: \"js:{{ {source} }}\" }}"))
    }));
    for (index, (path, _, expected)) in captured.iter().enumerate() {
        assert_eq!(&run.step(&Case::id(index), 1)["resolvedParams"]["seen"], expected, "{path}");
    }
    assert!(stub.seen_at("/v1/new").is_empty(), "the redirect was followed");
}

#[test]
fn a_value_inserted_into_a_path_stays_inside_its_segment() {
    let (stub, workspace) = api();
    let send = step("rest.request", "method: GET, path: '/users/${name}?q=${name}&all=1'");
    workspace.check([Case::passes(format!("set: {{ name: 'a b?&#é' }}\n{send}"))]);
    stub.only("/v1/users/a%20b%3F&%23%C3%A9?q=a%20b%3F%26%23%C3%A9&all=1");
}

#[test]
fn maps_match_as_subsets_lists_whole_and_scalars_loosely() {
    let holding = [
        "id: 7.0, code: 7, pay: '12.5'",
        "id: '7', user: { active: 'true' }",
        "manager: null",
        "roles: [a, b], links: [{ n: 1.0, rel: self }]",
        "long: 9007199254740993",
    ];
    let failing = [
        ("user: { active: false }", r#"body.user.active should be "false" but is "true""#),
        ("user: { name: ana }", "body.user.name"),
        ("user: { active: 1 }", "body.user.active"),
        ("code: 7.0", "body.code"),
        ("long: 9007199254740992", "body.long"),
        ("typo: null", r#"body.typo should be "null" but has no value"#),
        ("id: null", "body.id"),
        ("manager: 'null'", "body.manager"),
        ("id: { value: 7 }", "body.id.value"),
        ("roles: [b, a]", "body.roles"),
        ("roles: [a]", "body.roles"),
        ("roles: []", "body.roles"),
        ("roles: a", "body.roles"),
        ("links: [{ rel: self }]", "body.links"),
    ];
    let holding = holding.map(|expected| Case::passes(body(expected)).saying("answered 200 OK, as expected"));
    let failing = failing.map(|(expected, says)| Case::finding(body(expected), says).retried());
    api().1.check(holding.into_iter().chain(failing));
}

#[test]
fn a_verify_records_a_check_for_the_status_and_each_leaf() {
    let run = api().1.check([
        Case::finding(
            expect("/account", "{ status: 200, body: { id: 8, user: { active: true } } }"),
            "body.id",
        ),
        Case::finding(expect("/broken", "{ status: 200 }"), "answered 500 Internal Server Error").retried(),
        Case::finding(expect("/text", "{ body: { total: 1 } }"), "without a JSON object").retried(),
        Case::passes(expect("/broken", "{ status: '500' }")),
    ]);
    let checks = json!([
        { "name": "status", "expected": "200", "found": "200", "matched": true },
        { "name": "body.id", "expected": "8", "found": "7", "matched": false },
        { "name": "body.user.active", "expected": "true", "found": "true", "matched": true },
    ]);
    assert_eq!(run.step(&Case::id(0), 0)["checks"], checks);
}

#[test]
fn a_wait_asks_again_until_the_answer_is_right() {
    let (stub, workspace) = api();
    let wait = step("rest.verify", "method: post, path: /late, expect: { status: 200 }, wait: 1m");
    let run = workspace.check([Case::passes(wait)]);
    assert_eq!(run.step(&Case::id(0), 0)["attempts"], 3);
    assert_eq!(stub.seen_at("/v1/late").iter().filter(|seen| seen.method == "POST").count(), 3);
}

#[test]
fn a_malformed_step_is_refused_at_load_or_when_its_values_are_known() {
    let (stub, workspace) = api();
    let bad_request = |params, says| Case::invalid(step("rest.request", params), says);
    let run = workspace.check([
        bad_request("method: PSOT, path: /a", "did you mean `POST`?"),
        bad_request("method: POST, path: /a, body: { a: 1 }, bodyFrom: '${user}'", "keep only one"),
        bad_request("method: GET, path: 'HTTP://127.0.0.1/a'", "leave out the server's address"),
        bad_request("method: GET, path: /a, headers: { 'X Y': 1 }", "cannot be a header's name"),
        bad_request("method: GET, path: /a, headers: { X: \"a\\r\\nY: b\" }", "line break"),
        Case::invalid(expect("/a", "{}"), "`expect` must not be empty"),
        Case::invalid(expect("/a", "{ stats: 200 }"), "no key `stats`"),
        Case::invalid(expect("/a", "{ status: [200, 204] }"), "one status code"),
        Case::invalid(expect("/a", "{ body: {} }"), "`expect.body` must not be empty"),
        Case::invalid(expect("/a", "{ body: [1] }"), "must be a map"),
        Case::invalid(body("user: {}"), "`expect.body.user` must not be empty"),
        Case::setup_problem(step("rest.request", "method: '${user.firstName}', path: /a"), "no HTTP method"),
    ]);
    run.assert_says("000.yaml:4:42");
    assert!(stub.seen().is_empty());
}
