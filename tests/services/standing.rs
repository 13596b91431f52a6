//! `roles.verify` and `resources.verify`.

use idmtest_test_lab::{Case, Run};

use crate::WAIT;
use crate::netiq::{envelope, operation, result, service};

fn role(user: &str, expect: &str) -> String {
    format!("roles.verify: {{ user: 'cn={user}', role: 'cn=R\\, D,o=x', expect: {expect}, {WAIT} }}")
}

fn resource(user: &str, more: &str) -> String {
    format!("resources.verify: {{ user: 'cn={user}', resource: 'cn=Door,o=x', expect: {more}, {WAIT} }}")
}

fn item(fields: &[(&str, &str)]) -> String {
    let fields: String = fields.iter().map(|(name, text)| format!("<n:{name}>{text}</n:{name}>")).collect();
    format!("<n:item>{fields}</n:item>")
}

fn warnings(run: &Run, case: usize) -> usize {
    let problems = run.scenario(&Case::id(case))["problems"].as_array();
    problems
        .into_iter()
        .flatten()
        .filter(|problem| problem["message"]["key"] == "netiq-perhaps-misspelt")
        .count()
}

#[test]
fn a_role_is_assigned_pending_denied_or_absent() {
    let request = |status, day| {
        let date = format!("2026-01-0{day}T10:00:00.000+01:00");
        item(&[("requestDate", &date), ("source", "CN=r\\2C d, O=X"), ("status", status)])
    };
    let (stub, workspace) = service(move |seen| {
        let is = |user: &str| seen.text().contains(&format!(">cn={user}<"));
        match operation(seen).as_str() {
            _ if is("nobody") => envelope(500, "<e:Fault><faultstring>no such user</faultstring></e:Fault>"),
            "isUserInRole" if is("mute") => result(seen, ""),
            "isUserInRole" => result(seen, &is("holder").to_string()),
            _ if is("waiting") => result(seen, &(request("APPROVAL_PENDING", 1) + &request("DENIED", 2))),
            _ if is("refused") => result(seen, &(request("DENIED", 2) + &request("PROVISIONED", 1))),
            _ if is("revoked") => result(seen, &(request("PROVISIONED", 2) + &request("DENIED", 1))),
            _ if is("odd") => result(seen, &request("LIMBO", 1)),
            _ if is("partial") => result(seen, &item(&[("status", "NEW_REQUEST")])),
            _ => result(seen, &item(&[("source", "cn=Other,o=x"), ("status", "APPROVAL_PENDING")])),
        }
    });
    let run = workspace.check([
        Case::passes(role("stranger", "absent")),
        Case::passes(role("revoked", "absent")),
        Case::passes(role("holder", "Assigned")).saying("cn=holder has"),
        Case::passes(role("waiting", "pending")).saying("APPROVAL_PENDING"),
        Case::passes(role("refused", "denied")),
        Case::passes(role("refused", "absent")),
        Case::finding(role("waiting", "assigned"), "expected `assigned`, but cn=waiting is waiting")
            .retried(),
        Case::finding(role("waiting", "absent"), "is waiting"),
        Case::finding(role("waiting", "denied"), "is waiting"),
        Case::finding(role("holder", "absent"), "has"),
        Case::finding(role("holder", "pending"), "has"),
        Case::finding(role("revoked", "denied"), "does not have"),
        Case::finding(role("stranger", "pending"), "does not have"),
        Case::finding(role("nobody", "absent"), "no such user"),
        Case::setup_problem(role("mute", "absent"), "lacks a part").not_retried(),
        Case::setup_problem(role("partial", "absent"), "lacks a part"),
        Case::setup_problem(role("odd", "absent"), "LIMBO"),
        Case::invalid(role("holder", "asigned"), "did you mean `assigned`"),
    ]);
    assert_eq!([warnings(&run, 0), warnings(&run, 1), warnings(&run, 2)], [1, 0, 0]);
    let sent = stub.seen();
    assert!(sent[0].text().contains("<identityDN>cn=stranger</identityDN><identityType>USER</identityType>"));
    assert!(sent[1].text().contains("<userDN>cn=stranger</userDN><roleDN>cn=R\\, D,o=x</roleDN>"));
}

#[test]
fn a_resource_is_judged_by_the_users_assignments_and_by_the_request_that_was_made() {
    let status =
        |value| item(&[("source", "cn=door,o=x"), ("statusDescription", "Words"), ("statusValue", value)]);
    let (stub, workspace) = service(move |seen| {
        let has = |text: &str| seen.text().contains(&format!(">{text}<"));
        let content = match operation(seen).as_str() {
            "requestResourceGrant" => "open".into(),
            "getResourceAssignmentsForUser" if has("cn=holder") => item(&[("resourceDn", "CN=Door, o=x")]),
            "getResourceAssignmentsForUser" if has("cn=partial") => item(&[("reason", "none")]),
            "getResourceAssignmentsForUser" => item(&[("resourceDn", "cn=Gate,o=x")]),
            _ if has("open") => status("15"),
            _ if has("no") => status("95"),
            _ => status("41"),
        };
        result(seen, &content)
    });
    let granted = |expect| {
        format!(
            "resources.grant: {{ user: cn=asker, resource: 'cn=Door,o=x' }}\n{}",
            resource("asker", expect)
        )
    };
    let run = workspace.check([
        Case::passes(resource("other", "absent")),
        Case::passes(resource("holder", "assigned")),
        Case::passes(resource("other", "absent")),
        Case::passes(granted("pending")).saying("15, Words"),
        Case::passes(resource("other", "denied, request: 'no'")),
        Case::finding(granted("absent"), "is waiting").retried(),
        Case::finding(granted("denied"), "is waiting"),
        Case::finding(resource("holder", "absent"), "has"),
        Case::finding(resource("other", "assigned"), "does not have"),
        Case::setup_problem(resource("other", "pending"), "needs a request").not_retried(),
        Case::setup_problem(resource("other", "absent, request: strange"), "(41, Words)"),
        Case::setup_problem(resource("partial", "absent"), "lacks a part"),
    ]);
    assert_eq!([warnings(&run, 0), warnings(&run, 2)], [1, 0]);
    assert!(stub.seen_at("/role").is_empty());
}
