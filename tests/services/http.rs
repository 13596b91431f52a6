//! `http.request` and `http.verify`.

use idmtest_test_lab::{Case, Workspace};
use serde_json::json;

use crate::stub::{Stub, json, reply};
use crate::{checks, step, with_target};

const TEAM: &str = "<p:team xmlns:p='urn:p' n='2'><m>Bo</m><m>Li</m></p:team>";

fn api() -> (Stub, Workspace) {
    let stub = Stub::start(|request| match request.path.as_str() {
        "/json" => json(200, r#"{"groups": ["staff", "sales"]}"#),
        "/invalid" => json(200, "{oops"),
        "/xml" => reply(200, "text/xml", TEAM),
        "/atom" => reply(200, "application/atom+xml; charset=UTF-8", TEAM),
        "/html" => reply(200, "text/html", TEAM),
        "/latin" => reply(200, "text/plain; charset=\"ISO-8859-1\"", b"Zo\xEB"),
        "/undeclared" => reply(200, "text/plain", "Zoë"),
        _ => reply(404, "text/plain", ""),
    });
    let workspace = with_target(&stub.url);
    (stub, workspace)
}

#[test]
fn a_request_sends_text_as_it_is_and_captures_text() {
    let (stub, workspace) = api();
    let post = |params: &str| step("http.request", &format!("method: POST, {params}"));
    let run = workspace.check([
        Case::passes(post("path: /json, body: \" é<&\\n\", as: r") + "\nset: { seen: '${r.body}' }"),
        Case::passes(post(
            "path: /b, body: é, headers: { content-type: 'text/xml; charset=ISO-8859-1', Accept: a/b }",
        )),
        Case::invalid(post("path: /c, body: { a: 1 }"), "`body` must be text"),
        Case::invalid(post("path: /c, body: 5"), "`body` must be text"),
        Case::passes(post("path: /accent, headers: { X-Name: José }")),
        Case::invalid(post("path: /c, headers: { X-Name: 名 }"), "outside Latin-1"),
        Case::invalid(post("path: /c, headers: [a]"), "`headers` must be a map"),
    ]);
    let plain = stub.only("/json");
    assert_eq!(
        [plain.text(), plain.header("content-type"), plain.header("accept")],
        [" é<&\n", "text/plain; charset=UTF-8", "*/*"]
    );
    let latin = stub.only("/b");
    assert_eq!((latin.header("accept").as_str(), latin.body.as_slice()), ("a/b", &b"\xE9"[..]));
    assert_eq!(run.step(&Case::id(0), 1)["resolvedParams"]["seen"], r#"{"groups": ["staff", "sales"]}"#);
}

#[test]
fn checks_see_the_response_as_its_content_type_declares() {
    let holding = [
        ("/json", "response.json.groups[1] === 'sales' && response.xml === null"),
        ("/json", "response.headers['content-type'][0] === 'application/json' && user.userId.length > 0"),
        ("/invalid", "response.json === null && response.body === '{oops'"),
        ("/xml", "sameMembers(response.xml.team.m, ['Li', 'Bo']) && response.json === null"),
        ("/atom", "response.xml.team['@n'] === '2'"),
        ("/html", "response.xml === null"),
        ("/latin", "response.body === 'Zoë'"),
        ("/undeclared", "response.body === 'Zoë'"),
        ("/none", "response.status === 404 && response.body === ''"),
    ];
    api().1.check(holding.map(|(path, check)| Case::passes(checks(path, &[check]))));
}

#[test]
fn a_single_check_shadows_a_name_called_response_and_the_capture_has_every_form() {
    let verify =
        step("http.verify", "method: get, path: /xml, check: 'js:{ response.status === 200 }', as: r");
    let steps = format!(
        "set: {{ response: mine }}\n{verify}\nset: {{ seen: 'js:{{ [response, Object.keys(r)] }}' }}"
    );
    let run = api().1.check([Case::passes(steps)]);
    let seen = &run.step(&Case::id(0), 2)["resolvedParams"]["seen"];
    assert_eq!(seen, &json!(["mine", ["status", "headers", "body", "json", "xml"]]));
}

#[test]
fn a_failed_check_is_explained_and_only_a_result_that_is_not_boolean_is_final() {
    let missing = "containsAll(response.json.groups, ['staff', 'admins'])";
    let run = api().1.check([
        Case::finding(
            checks("/json", &["response.status === 200", missing]),
            "containsAll: missing [admins]",
        )
        .retried(),
        Case::finding(
            checks("/none", &["response.status === 200"]),
            "GET /none on api answered 404 Not Found, but",
        )
        .saying("the check `response.status === 200` is false"),
        Case::finding(checks("/none", &["response.json.active"]), "could not be made").retried(),
        Case::finding(checks("/json", &["response.json.active"]), "undefined").retried(),
        Case::setup_problem(checks("/json", &["while (true) {}"]), "loops too long").retried(),
        Case::setup_problem(checks("/json", &["response.status"]), "must give true or false").not_retried(),
        Case::setup_problem(checks("/json", &["'true'"]), "its result is text").not_retried(),
        Case::finding(checks("/none", &["response.status === 200", "response.json && true"]), "is false")
            .retried(),
    ]);
    let note = json!({ "key": "js-note-missing", "args": { "helper": "containsAll", "items": "admins" } });
    let recorded = json!([
        { "name": "response.status === 200", "expected": "true", "found": "true", "matched": true },
        { "name": missing, "expected": "true", "found": "false (containsAll: missing [admins])", "matched": false,
          "foundMessage": { "key": "check-false-because", "args": { "notes": note } } },
    ]);
    assert_eq!(run.step(&Case::id(0), 0)["checks"], recorded);
}
