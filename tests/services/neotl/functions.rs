//! `Assert XQ` and queries in place, in BaseX and in JavaScript.

use idmtest_test_lab::Workspace;

use super::{FINDING, PASSED, SETUP_PROBLEM, check, getting, step};
use crate::stub::{Stub, json, reply};
use crate::with_target;

const MODULE: &str = r#"module namespace lab = "urn:lab";
declare function lab:lists($response, $parameters) {
  $response?status = 200 and $response?json?names?* = $parameters?name
};
declare function lab:shout($text) { upper-case($text) };"#;

const SCRIPT: &str = "export function has(response, { name }) { return response.json.names.includes(name); }
const vague = () => 'yes';
function broken(response) { return response.json.none.length > 0; }";

fn lab() -> (Stub, Workspace) {
    let api = Stub::start(|seen| match seen.path.as_str() {
        "/xml" => reply(200, "application/xml", "<a><b>1</b></a>"),
        _ => json(200, r#"{ "names": ["al", "Zoë \"'&{"] }"#),
    });
    let workspace =
        with_target(&api.url).file("extensions/lab.xqm", MODULE).file("extensions/lab.js", SCRIPT);
    (api, workspace)
}

fn calling(function: &str, name: &str) -> String {
    getting(
        "/",
        &format!(
            "Assert XQ {{ call '{function}' parameters: - 'name' = '{name}' otherwise FAIL with 'Not listed' }}"
        ),
    )
}

#[test]
fn basex_runs_functions_and_queries() {
    let (_api, workspace) = lab();
    let workspace = workspace.settings("idm.test.commands.basex.executable: basex");
    check(workspace.clone(), "", &[(calling("lists", "al"), SETUP_PROBLEM, "approve")]);
    workspace.idmtest(&["commands", "approve", "--profile", "lab", "--yes"]).assert_code(0);
    let generator =
        r#"Generator 'Loud' { id: loud from RESPONSE as $loud query {" ?names?* ! lab:shout(.) "} }"#;
    let generating = step(
        "loud",
        "given: - Response from c0.get when: Generator loud executed then: - Assert JSON { $loud contains 'AL' }",
    );
    check(
        workspace,
        generator,
        &[
            (calling("lists", r#"Zoë "\'&{"#), PASSED, ""),
            (calling("lab:lists", "bo"), FINDING, "Not listed"),
            (getting("/", r#"Assert XQ { query {" array:size(?names) = 2 and $path = '/' "} }"#), PASSED, ""),
            (getting("/", r#"Assert XQ { query {" $.names "} }"#), SETUP_PROBLEM, "[XPST0003]"),
            (generating, PASSED, ""),
            (getting("/xml", r#"Assert XQ { query {" /a/b = 2 "} }"#), FINDING, ""),
        ],
    );
}

#[test]
fn a_script_needs_no_basex_and_what_cannot_be_evaluated_never_passes() {
    let (_api, workspace) = lab();
    check(
        workspace,
        "",
        &[
            (calling("has", "al"), PASSED, ""),
            (calling("has", "bo"), FINDING, "Not listed"),
            (calling("vague", "al"), SETUP_PROBLEM, "must come to true or false"),
            (calling("broken", "al"), SETUP_PROBLEM, "`broken` in extensions/lab.js could not be evaluated"),
            (calling("lists", "al"), SETUP_PROBLEM, "XQuery needs BaseX: install it"),
            (calling("nowhere", "al"), SETUP_PROBLEM, "no file in `extensions/` defines `nowhere`"),
        ],
    );
}
