//! SCIM services that break the standard in the ways that real ones do.

use idmtest_test_lab::{Case, Slapd};
use serde_json::{Value, json};

use crate::scim::{delete, verify};
use crate::stub::{Seen, Stub, json, reply};
use crate::with_target;

const BO: &str = r#"userName eq "bo""#;

fn list(total: usize, resources: Value) -> Value {
    json!({ "schemas": ["urn:ietf:params:scim:api:messages:2.0:ListResponse"], "totalResults": total, "Resources": resources })
}

/// Answers the first page of any search with `page`, and has no `/Schemas`.
fn serving(page: Value) -> Stub {
    Stub::start(move |request: &Seen| match request.path.as_str() {
        _ if request.method == "DELETE" => reply(204, "text/plain", ""),
        path if path.starts_with("/Users/") => json(200, &page["Resources"][0]),
        path if path.starts_with("/Users?") && path.contains("startIndex=1&") => json(200, &page),
        path if path.starts_with("/Users?") => {
            json(200, list(page["totalResults"].as_u64().unwrap() as usize, json!([])))
        }
        _ => json(404, "{}"),
    })
}

fn deletions(stub: &Stub) -> usize {
    stub.seen().iter().filter(|request| request.method == "DELETE").count()
}

#[test]
fn a_service_that_ignores_the_filter_proves_nothing_and_loses_nobody() {
    let stub = serving(list(1, json!([{ "id": "7", "userName": "chief" }])));
    with_target(&stub.url).check(
        [verify(BO, "{ count: 1 }"), delete(BO, "")]
            .map(|step| Case::setup_problem(step, "ignores that filter")),
    );
    assert_eq!(deletions(&stub), 0);
}

#[test]
fn a_list_that_stops_short_or_is_no_list_is_a_setup_problem() {
    let stub = serving(list(2, json!([{ "id": "7", "userName": "bo" }])));
    with_target(&stub.url).check(
        [verify(BO, "{ count: 1 }"), delete(BO, "max: 5")]
            .map(|step| Case::setup_problem(step, "incomplete")),
    );
    assert_eq!(deletions(&stub), 0);
    let portal = Stub::start(|_| reply(200, "text/html", "<html>Sign in</html>"));
    with_target(&portal.url).check([Case::setup_problem(verify(BO, "{ count: 0 }"), "not a SCIM answer")]);
}

#[test]
fn without_a_schema_an_absence_passes_with_a_warning() {
    let stub = serving(list(0, Value::Null));
    let run = with_target(&stub.url)
        .check([r#"titel eq "x""#, BO].map(|filter| Case::passes(verify(filter, "{ count: 0 }"))));
    assert!(run.scenario(&Case::id(0))["problems"].to_string().contains("scim-unchecked"), "{run}");
    assert!(!run.scenario(&Case::id(1)).to_string().contains("scim-unchecked"), "{run}");
}

#[test]
fn a_deletion_that_only_deactivates_is_a_finding() {
    let stub = serving(list(1, json!([{ "id": "a/b", "userName": "bo", "active": "False" }])));
    with_target(&stub.url).check([
        Case::finding(delete(BO, ""), "still there"),
        Case::passes(verify(BO, "{ entry: { active: false } }")),
    ]);
    assert_eq!((deletions(&stub), stub.seen_at("/Users/a%2Fb").len()), (1, 2));
}

#[test]
fn nobody_is_deleted_once_the_scenarios_user_has_turned_out_to_be_real() {
    let (stub, slapd) = (serving(list(1, json!([{ "id": "7", "userName": "bo" }]))), Slapd::start());
    slapd.modify("dn: cn=bo,dc=test,dc=com\nobjectClass: person\nsn: Real\n");
    let steps = "steps:\n  - ldap.create: { dn: cn=bo, attributes: { sn: Test } }";
    let run = with_target(&stub.url)
        .settings(slapd.settings())
        .scenario("a.yaml", format!("name: A\n{steps}\ncleanup:\n  - {}", delete(BO, "")))
        .run();
    assert!(run.cleanup("a.yaml", 0)["message"].as_str().unwrap().contains("a real person's"), "{run}");
    assert_eq!(deletions(&stub), 0);
}
