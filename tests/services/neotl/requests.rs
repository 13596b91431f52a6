//! What a suite sends, and to whom.

use idmtest_test_lab::{Certificates, WebServer};
use serde_json::json;

use super::{FINDING, PASSED, SETUP_PROBLEM, check, getting, step};
use crate::stub::{self, Stub};
use crate::{PASSWORD, login, with_target};

const OK: &str = "Assert HTTP { statusCode '200' }";

/// A case that gets `/data`, takes the variables of the extractor `data` and sends `request`.
fn sending(request: &str, values: &str, with: &str) -> String {
    getting("/data", OK)
        + &step("data", "given: - Response from get when: Extractor data executed")
        + &step(
            "send",
            &format!(
                "given: - Values {values} from data when: Request {request} executed {with} then: - {OK}"
            ),
        )
}

#[test]
fn paths_queries_headers_parameters_and_bodies_arrive_as_written() {
    let data = json!({ "odd": "a/b?c&\"<é", "link": "x?keep=a%2Cb&f=old", "names": ["f", "g"], "values": [1, "2 3"], "blank": "", "empty": [] });
    let api = Stub::start(move |_| stub::json(200, &data));
    let definitions = r#"
        Extractor 'Data' { id: data from RESPONSE as $odd query $.odd as $link query $.link as $blank query $.blank
            as $names query $.names as $values query $.values[*] as $none query $.none as $empty query $.empty }
        GetRequest 'Path' { id: path path: "/items/${odd}?dropped" query: - w = word - q = ${odd} - "a b" = $names - n = ${n}
            headers: - "X-Mode" = "${mode}!" parameters: - ${n} optional = "10" - ${mode} mandatory }
        GetRequest 'Link' { id: link path: "${link}" includes queries query: - ${names = values} }
        PostRequest 'Inline' { id: inline path: "inline" body { "a": ${values}, "b": "(${odd})" } as application/geo+json }
        PutRequest 'Text' { id: text path: "text" body "<a>${odd}</a>" as application/xml }
        PatchRequest 'File' { id: file path: "file" body from "./bodies/row.csv" as text/csv }
        PostRequest 'Raw' { id: raw path: "raw" body from "bodies/row.csv" as "text/plain; charset=utf-8" }
        DeleteRequest 'Blank' { id: blank path: "items/${blank}" }
        HeadRequest 'None' { id: none path: "items/${none}" }
        OptionsRequest 'Header' { id: header path: "header" headers: - X = "a\nb" }"#;
    let workspace = with_target(&format!("{}/v1", api.url)).file("scenarios/bodies/row.csv", "1,${odd}\r\n");
    check(
        workspace,
        definitions,
        &[
            (sending("path", "$odd, $names", "with: - $mode = 'fast'"), PASSED, ""),
            (sending("path", "$odd, $names", "with: - $mode = 'slow' - $n = 3"), PASSED, ""),
            (sending("link", "$link, $names, $values", ""), PASSED, ""),
            (sending("inline", "$odd, $values", ""), PASSED, ""),
            (sending("text", "$odd", ""), PASSED, ""),
            (sending("file", "$odd", ""), PASSED, ""),
            (sending("raw", "$odd", ""), PASSED, ""),
            (sending("path", "$odd, $names", ""), SETUP_PROBLEM, "the request needs `${mode}`"),
            (
                sending("link", "$link, $names", "with: - $values = 'one'"),
                SETUP_PROBLEM,
                "the same number of items",
            ),
            (
                sending("path", "$odd, $empty", "with: - $mode = 'm' - $names = $empty"),
                FINDING,
                "held nothing for `${names}`",
            ),
            (sending("blank", "$blank", ""), SETUP_PROBLEM, "`${blank}` cannot stand there"),
            (sending("none", "$none", ""), FINDING, "held nothing for `${none}`"),
            (sending("header", "$odd", ""), SETUP_PROBLEM, "`X`"),
        ],
    );
    let sent = api.seen().into_iter().filter(|seen| seen.path != "/v1/data");
    let line = |seen: stub::Seen| {
        format!(
            "{} {} {}{} {}",
            seen.method,
            seen.path,
            seen.header("x-mode"),
            seen.header("content-type"),
            seen.text()
        )
    };
    let odd = "a%2Fb%3Fc%26%22%3C%C3%A9";
    assert_eq!(
        Vec::from_iter(sent.map(line)),
        [
            &format!("GET /v1/items/{odd}?w=word&q={odd}&a%20b=f&a%20b=g&n=10 fast! "),
            &format!("GET /v1/items/{odd}?w=word&q={odd}&a%20b=f&a%20b=g&n=3 slow! "),
            "GET /v1/x?keep=a%2Cb&f=1&g=2%203  ",
            r#"POST /v1/inline application/geo+json { "a": [1,"2 3"], "b": "(a/b?c&\"<é)" }"#,
            "PUT /v1/text application/xml <a>a/b?c&amp;&quot;&lt;é</a>",
            "PATCH /v1/file text/csv 1,\"a/b?c&\"\"<é\"\r\n",
            "POST /v1/raw text/plain; charset=utf-8 1,${odd}\r\n",
        ]
    );
}

#[test]
fn a_link_to_another_origin_gets_no_credentials_and_no_write() {
    let other = Stub::start(|_| stub::json(200, "{}"));
    let link = format!("{}/there", other.url);
    let api = Stub::start(move |_| stub::json(200, json!({ "link": link, "token": "Wren-5521-damson" })));
    let definitions = "
        Extractor 'Data' { id: data from RESPONSE as $link query $.link as $key query $.token }
        GetRequest 'Own login' { id: own path: '${link}/own' query: - k = $key headers: - Authorization = 'Bearer ${key}' }
        DeleteRequest 'Delete' { id: delete path: '${link}' }";
    let run = check(
        with_target(&api.url).settings(login("rest.api")),
        definitions,
        &[
            (sending("get", "$link", "with: - $path = $link"), PASSED, ""),
            (sending("own", "$link, $key", ""), PASSED, ""),
            (sending("delete", "$link", ""), SETUP_PROBLEM, "so no DELETE was sent there"),
            (getting(&format!("{}/written", other.url), OK), PASSED, ""),
            (getting(&format!("{}/back", api.url), OK), PASSED, ""),
            (getting("file:///etc/hostname", OK), SETUP_PROBLEM, "not an http or https address"),
        ],
    );
    run.assert_says("left out of the request: Authorization, k")
        .assert_no_leak(PASSWORD)
        .assert_no_leak("Wren-5521-damson");
    assert!(api.seen().iter().all(|seen| seen.header("authorization").starts_with("Basic ")));
    let elsewhere =
        other.seen().into_iter().map(|seen| format!("{}{}", seen.path, seen.header("authorization")));
    assert_eq!(Vec::from_iter(elsewhere), ["/there", "/there/own", "/written"]);
}

#[test]
fn only_the_test_object_is_shown_the_client_certificate() {
    let certificates = Certificates::issue();
    let authority = certificates.ca_file();
    let demand = ["-Verify", "1", "-verify_return_error", "-CAfile", authority.to_str().unwrap()];
    let servers = [(); 2].map(|()| WebServer::https(&certificates, &demand));
    let [own, other] = servers.each_ref().map(|server| format!("https://127.0.0.1:{}", server.port()));
    let tls = format!(
        "idm.test.rest.api.tls: {{ ca-file: '{}', {} }}",
        authority.display(),
        certificates.client_settings()
    );
    check(
        with_target(&own).settings(tls),
        "",
        &[
            (getting("/", OK), PASSED, ""),
            (getting(&other, OK), SETUP_PROBLEM, "demands a client certificate"),
        ],
    );
}

#[test]
fn a_refused_password_is_not_tried_again_unless_the_refusal_was_the_point() {
    let api = Stub::start(|_| stub::json(401, "{}"));
    let refused = || (getting("/", OK), SETUP_PROBLEM, "tester");
    let expected = (getting("/", "Assert HTTP { statusCode '401' }"), PASSED, "");
    check(
        with_target(&api.url).settings(login("rest.api")),
        "",
        &[expected, refused(), refused(), refused()],
    );
    assert_eq!(api.seen().len(), 2);
}

#[test]
fn the_profile_chooses_the_target_and_overrides_defines() {
    let api = Stub::start(|_| stub::json(200, "{}"));
    let case = [(getting("/${schemas}", OK), PASSED, "")];
    let two =
        || with_target("http://127.0.0.1:1").settings(format!("idm.test.rest.second.base-url: {}", api.url));
    check(two().settings("idm.test.neotl: { target: second, defines.schemas: mine }"), "", &case);
    check(two().settings("idm.test.neotl: { target: second, defines.schema: mine }"), "", &case)
        .assert_says("the suite calls it `schemas`");
    assert_eq!(Vec::from_iter(api.seen().into_iter().map(|seen| seen.path)), ["/mine", "/schemas"]);
    for (workspace, says) in [
        (two(), "to one of api, second"),
        (two().settings("idm.test.neotl.taget: api"), "did you mean `target`?"),
        (crate::workspace(), "the profile has none"),
    ] {
        workspace.scenario("s.neotl", super::suite("", &[&case[0].0])).run().assert_code(2).assert_says(says);
    }
}
