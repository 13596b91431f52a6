//! The SCIM steps, against `scim2-server`.

use idmtest_test_lab::{Case, WebServer, Workspace};
use serde_json::json;

use crate::{WAIT, step, with_target};

const ENTERPRISE: &str = "urn:ietf:params:scim:schemas:extension:enterprise:2.0:User";
/// Each sign here means something to a filter or to a URL.
const JO: &str = r#"Doe, "Jo" (ext)\+1&x"#;
const ANA: &str = r#"userName eq "ana""#;

pub fn verify(filter: &str, expect: &str) -> String {
    step("scim.verify", &format!("resource: Users, filter: '{filter}', expect: {expect}"))
}

pub fn delete(filter: &str, more: &str) -> String {
    step("scim.delete", &format!("resource: Users, filter: '{filter}', {more}"))
}

fn user(name: &str, title: &str) -> serde_json::Value {
    json!({ "schemas": ["urn:ietf:params:scim:schemas:core:2.0:User"], "userName": name, "title": title })
}

fn post(user: &serde_json::Value) -> String {
    step("rest.request", &format!("method: POST, path: /Users, body: {user}"))
}

fn create(user: &serde_json::Value) -> Case {
    Case::passes(post(user)).saying("201")
}

/// With Ana and Jo, who are clerks.
fn lab() -> (WebServer, Workspace) {
    let server = WebServer::scim();
    let settings = format!("idm.test.rest.api.bearer-token: {}", WebServer::SECRET);
    let workspace = || with_target(&format!("{}/v2", server.url())).settings(&settings);
    let mut ana = user("ana", "Clerk");
    ana["schemas"].as_array_mut().unwrap().push(ENTERPRISE.into());
    ana[ENTERPRISE] = json!({ "department": "Sales" });
    ana["active"] = true.into();
    ana["name"] = json!({ "givenName": "Ana", "familyName": "Núñez" });
    ana["emails"] = json!([{ "type": "work", "value": "ana@example.com" }, { "type": "home", "value": "a@example.org", "display": "Home" }]);
    workspace().check([ana, user(JO, "Clerk")].iter().map(create));
    let workspace = workspace();
    (server, workspace)
}

#[test]
fn every_matcher_holds_and_fails_when_it_should() {
    let (_server, workspace) = lab();
    let pairs = [
        ("active: true", "active: false"),
        ("NAME.familyName: Núñez", "name: { familyName: Nunez }"),
        ("department: Sales", "department: sales"),
        (
            r#""emails[type eq \"work\"].value": ana@example.com"#,
            r#""emails[type eq \"home\"].value": ana@example.com"#,
        ),
        ("emails: [a@example.org, ana@example.com]", "emails: ana@example.com"),
        ("emails: { contains: ANA@example.com, ignoreCase: true }", "emails: { contains: ANA@example.com }"),
        ("emails: { excludes: b@example.org }", "emails: { excludes: A@example.org }"),
        ("emails: { excludes: Office }", "emails: { excludes: Home }"),
        ("emails: { count: 2 }", "emails: { count: 0 }"),
        ("nickName: { present: false }", "nickName: { present: true }"),
        ("nickName: null", "title: null"),
        ("title: { matches: 'C.*' }", "title: { matches: C }"),
    ];
    let entry = |attributes| verify(ANA, &format!("{{ count: 1, entry: {{ {attributes} }} }}"));
    workspace
        .check(pairs.into_iter().flat_map(|(right, wrong)| {
            [Case::passes(entry(right)), Case::finding(entry(wrong), "of ana should")]
        }))
        .assert_no_leak(WebServer::SECRET);
}

#[test]
fn resources_are_counted_and_captured_and_inserted_values_stay_values() {
    let (_server, workspace) = lab();
    let named = |name: &str, filter: &str, expect: &str| {
        format!("set: {{ name: '{name}' }}\n{}", verify(filter, expect))
    };
    workspace.check([
        Case::passes(verify(r#"title eq "Clerk""#, "{ count: 2 }")),
        Case::finding(verify(r#"title eq "Clerk""#, "{ count: 0 }"), "expected 0 but found 2 ("),
        Case::finding(verify(r#"title eq "Clerk""#, "{ entry: { userName: ana } }"), "userName of Doe"),
        Case::passes(verify(r#"title eq "Lead""#, "{ count: 0 }")),
        Case::finding(
            verify(r#"title eq "Lead""#, &format!("{{ entry: {{ nickName: null }} }}, {WAIT}")),
            "none was found",
        )
        .retried(),
        Case::passes(named(JO, r#"userName eq "${name}""#, "{ count: 1 }")),
        Case::passes(named(JO, "userName eq ${name}", "{ count: 1 }")),
        Case::passes(named(
            r#"x" or userName pr or title eq "x"#,
            r#"userName eq "${name}""#,
            "{ count: 0 }",
        )),
        Case::setup_problem(named("", r#"userName sw "${name}""#, "{ count: 2 }"), "is blank"),
        Case::passes(
            verify(ANA, "{ count: 1 }, as: found")
                + "\n"
                + &verify(r#"id eq "${found.0.id}""#, "{ entry: { department: '${found.0.department}' } }"),
        ),
        Case::invalid(verify("userName = ana", "{ count: 1 }"), "needs an operator"),
    ]);
}

#[test]
fn a_misspelling_or_a_refused_token_is_never_none_found() {
    let (server, workspace) = lab();
    let none = |filter| verify(filter, "{ count: 0 }");
    workspace.check([
        Case::setup_problem(none(r#"titel eq "Clerk""#), "titel"),
        Case::setup_problem(verify(ANA, "{ entry: { titel: { present: false } } }"), "did you mean `title`"),
        Case::setup_problem(verify(ANA, "{ entry: { password: null } }"), "does not show `password`"),
        Case::setup_problem(none(ANA).replace("Users", "User"), "404"),
    ]);
    with_target(&format!("{}/v2", server.url()))
        .settings("idm.test.rest.api.bearer-token: Stale-0021")
        .check([Case::setup_problem(none(r#"userName eq "bo""#), "bearer-token")]);
}

#[test]
fn a_list_is_read_beyond_its_first_page() {
    let (server, workspace) = lab();
    let add = |n| json!({ "method": "POST", "path": "/Users", "bulkId": format!("{n}"), "data": user(&format!("p{n}"), if n == 209 { "Temp lead" } else { "Temp" }) });
    let bulk = json!({ "schemas": ["urn:ietf:params:scim:api:messages:2.0:BulkRequest"], "Operations": Vec::from_iter((0..210).map(add)) });
    workspace.check([
        Case::passes(step("rest.request", &format!("method: POST, path: /Bulk, body: {bulk}"))).saying("200"),
        Case::passes(verify(r#"title sw "Temp""#, "{ count: 210 }")),
        Case::finding(verify(r#"title sw "Temp""#, "{ entry: { title: Temp } }"), "of p209"),
    ]);
    assert_eq!(server.logged("startIndex=201&"), 2);
}

#[test]
fn delete_takes_what_the_filter_finds_and_nothing_if_that_is_more_than_max() {
    let (server, workspace) = lab();
    let clerks = r#"title eq "Clerk""#;
    workspace.check([
        Case::setup_problem(delete(clerks, ""), "nothing was deleted").saying("`max` is 1"),
        Case::invalid(delete(r#"userName sw """#, "max: 9"), "blank value"),
        Case::setup_problem(
            format!("{}\n{}", post(&user("ana", "Twin")), delete(ANA, "")),
            "refused as a duplicate",
        ),
        Case::passes(verify(clerks, "{ count: 2 }")),
        Case::passes(delete(ANA, "")).saying("deleted ana"),
        Case::passes(delete(ANA, "")).saying("nothing to delete"),
        Case::passes(verify(clerks, "{ count: 1 }")),
        Case::passes(delete(clerks, "max: 2")),
        Case::passes(verify(clerks, "{ count: 0 }")),
    ]);
    assert_eq!(server.logged("DELETE"), 2);
}
