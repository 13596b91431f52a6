//! Each kind of assertion, passing and failing.

use idmtest_test_lab::{WebServer, closed_port};

use super::{FINDING, PASSED, SETUP_PROBLEM, check, getting};
use crate::stub::{Stub, json, reply};
use crate::with_target;

const REUSABLE: &str = "
Assertion 'Has links' { id: links JSON { $.links not empty otherwise FAIL with 'No links
    at ${path}' } }
AssertionGroup 'Found' { id: found assertions: - Assert HTTP { statusCode '200' } }
AssertionGroup 'Linked' { id: linked assertions: - AssertionGroup found must pass - Assertion links must pass }";

const LINK: &str = "type: object\nrequired: [href]\nproperties: { href: { type: string, format: uri } }";
const LANDING: &str =
    "type: object\nproperties:\n  links: { type: array, items: { $ref: 'parts/link.yaml' } }";

fn schema(name: &str) -> String {
    format!("Assert OpenAPI3 {{ schema '{name}' validates }}")
}

#[test]
fn each_passes_and_fails_against_pygeoapi() {
    let server = WebServer::processes(false);
    let workspace = with_target(&server.url())
        .file("schemas/landing.yaml", LANDING)
        .file("schemas/parts/link.yaml", LINK)
        .file("schemas/numbered.yaml", LANDING.replace("link.yaml", "../api.json#/components/schemas/Numbered"))
        .file("schemas/api.json", r#"{ "components": { "schemas": { "Numbered": { "properties": { "rel": { "type": "integer" } } } } } }"#);
    let specification = "Assert OpenAPI3 { specification validates }";
    let run = check(
        workspace,
        REUSABLE,
        &[
            (getting("/", "Assert HTTP { statusCode '200' contentType 'application/json' }"), PASSED, ""),
            (
                getting("/none", "Assert HTTP { statusCode '200' }"),
                FINDING,
                r#"statusCode should be "200" but is "404""#,
            ),
            (
                getting("/", "Assert HTTP { contentType 'text/html' }"),
                FINDING,
                r#"but is "application/json""#,
            ),
            (
                getting(
                    "/openapi",
                    "Assert HTTP { contentType 'application/vnd.oai.openapi+json;version=3.1' }",
                ),
                FINDING,
                "3.0",
            ),
            (getting("/processes", "Assert JSON { $.processes[*].id contains 'hello-world' }"), PASSED, ""),
            (getting("/processes", "Assert JSON { $.processes count > '1' }"), FINDING, "$.processes has 1"),
            (getting("/?f=html", "Assert JSON { $.a not exists }"), FINDING, "the body is not JSON"),
            (getting("/", "AssertionGroup linked must pass"), PASSED, ""),
            (getting("/conformance", "Assertion links must pass"), FINDING, "No links at /conformance"),
            (getting("/jobs/none", "AssertionGroup linked must pass"), FINDING, r#"is "404"; No links"#),
            (getting("/", &schema("${schemas}/landing.yaml")), PASSED, ""),
            (
                getting("/", &schema("schemas/numbered.yaml")),
                FINDING,
                r#"/links/1/rel: "self" is not of type "integer""#,
            ),
            (getting("/openapi", specification), PASSED, ""),
            (getting("/", specification), FINDING, "missing field `openapi`"),
            (getting("/", "Assert Manual { 'Look at ${path}' 'Twice' }"), "PASSED_MANUAL", ""),
            (getting("/none", "Assert Manual { 'Look' } - AssertionGroup found must pass"), FINDING, "404"),
        ],
    );
    run.assert_says("to check by hand: Look at /");
    assert_eq!(run.step("s.neotl#c1", 0)["evidence"]["status"], 404);
}

#[test]
fn a_schema_that_cannot_be_used_never_passes() {
    let web = Stub::start(|seen| match seen.path.as_str() {
        "/a/landing.yaml" => reply(200, "text/plain", LANDING),
        "/a/parts/link.yaml" => reply(200, "text/plain", LINK),
        "/local.yaml" => reply(200, "text/plain", "$ref: 'file:///a.yaml'"),
        "/null" => json(200, "null"),
        "/" => json(200, r#"{ "links": [{}] }"#),
        _ => json(404, "{}"),
    });
    let workspace = with_target(&web.url)
        .file("nullable.yaml", "{ type: string, nullable: true }")
        .file("string.yaml", "type: string")
        .file("itself.yaml", "allOf: [$ref: itself.yaml, type: string]")
        .file("api.yaml", "{ openapi: 3.0.3, paths: {} }")
        .file("misspelt.yaml", "{ type: object, properties: { links: { items: { requried: [a] } } } }")
        .file("constant.yaml", "const: 4")
        .file("broken.yaml", "type: [")
        .file("dangling.yaml", "$ref: 'string.yaml#/none'")
        .file("../outside.yaml", "type: object");
    let unusable = |name: &str, says| (getting("/", &schema(name)), SETUP_PROBLEM, says);
    check(
        workspace,
        "",
        &[
            (
                getting("/", &schema(&format!("{}/a/landing.yaml", web.url))),
                FINDING,
                r#""href" is a required property"#,
            ),
            (getting("/null", &schema("nullable.yaml")), PASSED, ""),
            (getting("/null", &schema("string.yaml")), FINDING, "null is not of type"),
            (getting("/", &schema("itself.yaml")), FINDING, "is not of type"),
            unusable("missing.yaml", "cannot be read"),
            unusable("api.yaml", "describes no value"),
            unusable("misspelt.yaml", "`requried` is no keyword"),
            (getting("/null", &schema("constant.yaml")), FINDING, "null is not one of"),
            unusable("broken.yaml", "broken.yaml:"),
            unusable("dangling.yaml", "/none"),
            unusable("../outside.yaml", "in the workspace or in a folder"),
            unusable(&format!("{}/local.yaml", web.url), "in the workspace or in a folder"),
            unusable(&format!("{}/gone.yaml", web.url), "answered 404"),
            unusable(
                &format!("http://127.0.0.1:{}/a.yaml", closed_port()),
                "copy the schemas into the workspace",
            ),
            (
                getting("/", &format!("{} - Assert HTTP {{ statusCode '204' }}", schema("missing.yaml"))),
                FINDING,
                "cannot be read",
            ),
        ],
    );
}

#[test]
fn html_is_parsed_here_unless_the_profile_names_the_nu_checker() {
    let site = Stub::start(|seen| {
        let body = match seen.path.as_str() {
            "/crossed" => "<b><i>Text</b></i>",
            "/unlabelled" => "<img src=a.png>",
            _ => "<p>Text",
        };
        reply(200, "text/html", format!("<!DOCTYPE html>\n<html lang=en><title>Page</title>\n{body}"))
    });
    let page = |path, status, says| (getting(path, "Assert HTML is valid"), status, says);
    let run = check(
        with_target(&site.url),
        "",
        &[page("/", PASSED, ""), page("/unlabelled", PASSED, ""), page("/crossed", FINDING, "line 3: ")],
    );
    assert!(
        run.step("s.neotl#c0", 0)["checks"][0]["expected"].as_str().unwrap().contains("the smaller check")
    );

    let checker = WebServer::html_checker();
    let asking = |url: &str| with_target(&site.url).settings(format!("idm.test.neotl.html-validator: {url}"));
    check(asking(&checker.url()), "", &[page("/", PASSED, ""), page("/unlabelled", FINDING, "“alt”")]);
    check(asking(&site.url), "", &[page("/", SETUP_PROBLEM, "gave no verdict")]);
}
