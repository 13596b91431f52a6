//! The role and resource steps.

use axum::response::Response;
use idmtest_connectors::http::xml::Element;
use idmtest_test_lab::{Case, Workspace};
use serde_json::{Value, json};

use crate::stub::{Seen, Stub, reply};
use crate::{PASSWORD, login, workspace};

pub fn grant(user: &str, roles: &str) -> String {
    format!("roles.grant: {{ user: {user}, roles: {roles} }}")
}

fn grant_as(name: &str, user: &str, roles: &str) -> String {
    grant(user, &format!("{roles}, as: {name}")) + "\n"
}

fn revoke(assignments: &str) -> String {
    format!("roles.revoke: {{ assignments: {assignments} }}\n")
}

pub fn envelope(status: u16, body: &str) -> Response {
    let namespaces =
        "xmlns:e='http://schemas.xmlsoap.org/soap/envelope/' xmlns:n='http://www.novell.com/role/service'";
    reply(
        status,
        "text/xml",
        format!("<e:Envelope {namespaces}><e:Header/><e:Body>{body}</e:Body></e:Envelope>"),
    )
}

pub fn operation(request: &Seen) -> String {
    request.header("soapaction").trim_matches('"').rsplit('/').next().unwrap().to_owned()
}

pub fn result(request: &Seen, content: &str) -> Response {
    envelope(
        200,
        &format!("<n:{0}Response><n:result>{content}</n:result></n:{0}Response>", operation(request)),
    )
}

fn dns(dns: &[&str]) -> String {
    dns.iter().map(|dn| format!("<n:dnstring><n:dn>{dn}</n:dn></n:dnstring>")).collect()
}

pub fn service(answer: impl Fn(&Seen) -> Response + Clone + Send + Sync + 'static) -> (Stub, Workspace) {
    let stub = Stub::start(answer);
    let urls = format!("idm.test.soap: {{ url: '{0}/role', resource-url: '{0}/resource' }}", stub.url);
    (stub, workspace().settings(urls).settings(login("soap")))
}

/// Answers every assignment with `returned`, and knows the requests `old`, `second` and `vague`.
fn role_service(returned: &'static [&'static str]) -> (Stub, Workspace) {
    let status = |role: &str, user: &str| {
        format!("<n:item><n:source>{role}</n:source><n:target>{user}</n:target></n:item>")
    };
    service(move |request| match request.text() {
        text if !text.contains("requestDNs") => result(request, &dns(returned)),
        text if text.contains(">old<") => result(request, &status("r9", "cy")),
        text if text.contains(">second<") => result(request, &status("r1", "ana")),
        text if text.contains(">vague<") => result(request, &(status("r1", "cy") + &status("r2", "cy"))),
        _ => result(request, ""),
    })
}

/// Each revocation sent, as `user: role role`.
fn revocations(stub: &Stub) -> Vec<String> {
    let describe = |seen: Seen| {
        assert!(!seen.text().contains("removeRoles") && operation(&seen) != "removeRoles");
        let root = Element::parse(&seen.text()).unwrap();
        let request = root.find(&["Body", "requestRolesAssignmentRequest", "assignRequest"])?;
        let roles: Vec<_> =
            request.find(&["roles"])?.children().iter().flat_map(|role| role.text_at(&["dn"])).collect();
        (request.text_at(&["actionType"])? == "revoke")
            .then(|| format!("{}: {}", request.text_at(&["identity"]).unwrap(), roles.join(" ")))
    };
    stub.seen().into_iter().filter_map(describe).collect()
}

fn between(text: &str, start: &str, end: &str) -> String {
    text.split_once(start).unwrap().1.split_once(end).unwrap().0.to_owned()
}

#[test]
fn a_grant_sends_the_schemas_elements_in_order_with_its_values_escaped() {
    let (stub, workspace) = role_service(&["cn=req,o=x"]);
    let steps = "set: { name: 'Doe, Jo' }\n\
        roles.grant: { user: 'cn=${name},o=data', roles: ['cn=R&D', cn=B], reason: '</reason>é', as: granted }\n\
        set: { seen: '${granted}' }";
    let run = workspace.check([Case::passes(steps)]);
    let sent = stub.only("/role");
    let action = "\"http://www.novell.com/role/service/requestRolesAssignment\"";
    assert_eq!([sent.header("soapaction"), sent.header("content-type")], [action, "text/xml; charset=UTF-8"]);
    assert!(sent.header("authorization").starts_with("Basic "));
    let expected = format!(
        "<requestRolesAssignmentRequest xmlns=\"http://www.novell.com/role/service\"><assignRequest>\
         <actionType>grant</actionType><assignmentType>USER_TO_ROLE</assignmentType>\
         <correlationID>idmtest-{}</correlationID><identity>cn=Doe\\, Jo,o=data</identity><originator></originator>\
         <reason>&lt;/reason&gt;é</reason>\
         <roles><dnstring><dn>cn=R&amp;D</dn></dnstring><dnstring><dn>cn=B</dn></dnstring></roles>\
         <sodOveridesRequested></sodOveridesRequested></assignRequest></requestRolesAssignmentRequest>",
        between(&sent.text(), "idmtest-", "<")
    );
    assert_eq!(between(&sent.text(), "<s:Body>", "</s:Body>"), expected);
    assert_eq!(run.step(&Case::id(0), 2)["resolvedParams"]["seen"], json!(["cn=req,o=x"]));

    let evidence = &run.step(&Case::id(0), 1)["evidence"];
    assert_eq!(evidence["requestHeaders"], json!({ "SOAPAction": [action] }));
    assert_eq!(json!([evidence["status"], evidence["requestBody"]]), json!([200, sent.text()]));
    assert!(evidence["responseBody"].as_str().unwrap().contains("cn=req,o=x"));
}

#[test]
fn resources_are_granted_and_revoked_by_user_and_resource() {
    let (stub, workspace) =
        service(|request| result(request, if request.earlier == 0 { "id-1" } else { "" }));
    let steps = "resources.grant: { user: cn=ana, resource: 'cn=A&B', reason: Needed, as: first }\n\
        resources.revoke: { user: cn=ana, resource: 'cn=A&B', as: second }\n\
        set: { seen: ['${first}', '${second}'] }";
    let run = workspace.check([Case::passes(steps)]);
    assert_eq!(run.step(&Case::id(0), 2)["resolvedParams"]["seen"], json!(["id-1", ""]));
    let targets = "<resourceTarget>cn=A&amp;B</resourceTarget><userTarget>cn=ana</userTarget>";
    let sent = stub.seen_at("/resource").into_iter().map(|seen| {
        let opening =
            format!("<{}Request xmlns=\"http://www.novell.com/resource/service\">", operation(&seen));
        json!([operation(&seen), between(&seen.text(), &opening, "</request")])
    });
    let expected = json!([
        ["requestResourceGrant", format!("{targets}<reasonForRequest>Needed</reasonForRequest>")],
        ["requestResourceRevoke", targets],
    ]);
    assert_eq!(sent.collect::<Value>(), expected);
}

#[test]
fn a_revocation_takes_back_its_own_scenarios_grant_even_if_every_grant_gets_the_same_dn() {
    let (stub, workspace) = role_service(&["same"]);
    workspace.check([
        Case::passes(grant("kept", "r0")),
        Case::passes(grant_as("g", "ana", "[r1, r2, r3]") + &revoke("'${g}'"))
            .saying("revoke 3 roles from ana"),
        Case::passes(
            grant_as("g", "bo", "r1") + &revoke("'${g}'") + &grant_as("h", "bo", "r2") + &revoke("'${h.0}'"),
        ),
        Case::passes(grant_as("g", "cy", "r1") + &revoke("'${g}'") + &revoke("'${g}'")),
        Case::passes(
            grant_as("g", "di", "r1") + &grant_as("h", "ed", "r2") + &revoke("['${g.0}', '${h.0}']"),
        ),
    ]);
    assert_eq!(
        revocations(&stub),
        ["ana: r1 r2 r3", "bo: r1", "bo: r2", "cy: r1", "cy: r1", "di: r1", "ed: r2"]
    );
}

#[test]
fn the_service_is_asked_about_an_unfamiliar_dn_and_about_part_of_a_grant() {
    let (stub, workspace) = role_service(&["first", "second"]);
    let granted = grant_as("g", "ana", "[r1, r2]");
    workspace.check([
        Case::passes(revoke("old")),
        Case::passes(granted.clone() + &revoke("'${g.1}'")),
        Case::passes(granted + &revoke("'${g}'")),
    ]);
    assert_eq!(revocations(&stub), ["cy: r9", "ana: r1", "ana: r1 r2"]);
    let lookups =
        stub.seen().into_iter().filter(|seen| operation(seen) == "getRoleAssignmentRequestStatusByDN");
    assert_eq!(lookups.count(), 2);
}

#[test]
fn a_dn_that_a_stub_returned_twice_stands_for_both_grants() {
    let (stub, workspace) = role_service(&["same"]);
    workspace
        .check([Case::passes(grant_as("g", "ana", "r1") + &grant_as("h", "ana", "r2") + &revoke("'${g}'"))]);
    assert_eq!(revocations(&stub), ["ana: r1 r2"]);
}

#[test]
fn nothing_is_revoked_unless_every_dn_is_clear() {
    let (stub, workspace) = role_service(&["same"]);
    let unclear = |steps| Case::setup_problem(steps, "nothing was revoked");
    workspace.check([
        unclear(revoke("'cn=Auditor,ou=roles'")).saying("not the DN of a role"),
        unclear(revoke("[old, vague]")),
        unclear(revoke("same")),
    ]);
    assert_eq!(revocations(&stub), Vec::<String>::new());
}

#[test]
fn only_the_expected_reply_passes() {
    let fault = |reason: &str| {
        let detail = format!("<detail><n:NrfServiceException>{reason}</n:NrfServiceException></detail>");
        envelope(500, &format!("<e:Fault><faultstring>Server Error</faultstring>{detail}</e:Fault>"))
    };
    let (_stub, workspace) = service(move |request| match between(&request.text(), "cn=", "<").as_str() {
        "fault" => {
            fault(&format!("<n:reason>No such role, says {}</n:reason>", PASSWORD.replace('&', "&amp;")))
        }
        "nil" => fault("<n:reason/>"),
        "none" => result(request, ""),
        "page" => reply(200, "text/html", "<html><body>Sign in</body></html>"),
        "other" => envelope(200, "<n:getVersionResponse/>"),
        status => reply(status.parse().unwrap(), "text/plain", ""),
    });
    let resource = |name: &str| format!("resources.revoke: {{ user: u, resource: cn={name} }}");
    let run = workspace.check([
        Case::finding(grant("cn=fault", "r"), "the role service rejected the request: No such role"),
        Case::finding(resource("nil"), "the resource service rejected the request: Server Error"),
        Case::finding(grant("cn=none", "r"), "opened no request"),
        Case::finding(revoke("cn=fault"), "nothing was revoked"),
        Case::setup_problem(grant("cn=page", "r"), "perhaps a login page"),
        Case::setup_problem(resource("page"), "idm.test.soap.resource-url"),
        Case::setup_problem(resource("other"), "something other than"),
        Case::setup_problem(resource("200"), "something other than"),
        Case::setup_problem(resource("404"), "404 Not Found"),
        Case::setup_problem(resource("403"), "idm.test.soap.username"),
        Case::setup_problem(resource("503"), "503 Service Unavailable"),
    ]);
    run.assert_no_leak("Heron");
}

#[test]
fn a_refused_login_is_tried_once_for_both_services_and_all_scenarios() {
    let (stub, workspace) = service(|request| reply(401, "text/plain", request.header("authorization")));
    let steps = [
        grant("ana", "r"),
        revoke("old"),
        "resources.grant: { user: u, resource: r }".into(),
        grant("bo", "r"),
    ];
    let run = workspace.check(steps.map(|step| Case::setup_problem(step, "idm.test.soap.password")));
    assert_eq!(stub.seen().len(), 1);
    run.assert_no_leak(&stub.only("/role").header("authorization")[6..]);
}

#[test]
fn empty_or_unsendable_values_fail_unsent() {
    let (stub, workspace) = role_service(&["same"]);
    workspace.check([
        Case::invalid(grant("ana", "[]"), "`roles` must not be empty"),
        Case::invalid(grant("' '", "r"), "`user` must not be empty"),
        Case::invalid(grant("ana", "[r, null]"), "`roles[1]` must be text"),
        Case::invalid(grant("ana", "r, reason: \"a\\x01\""), "control character"),
        Case::invalid(revoke("[]"), "`assignments` must not be empty"),
        Case::setup_problem(revoke("'js:{ [] }'"), "`assignments` must not be empty"),
    ]);
    assert!(stub.seen().is_empty());
}
