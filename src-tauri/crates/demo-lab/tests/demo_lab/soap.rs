use serde_json::json;

use crate::support::{Lab, VAULT, add_person, eventually};

const ASTRID: &str = "cn=aberg,ou=users,o=data";
const AUDITOR: &str = "cn=Auditor,ou=roles,o=data";
const APPROVER: &str = "cn=Expense Approver,ou=roles,o=data";

async fn post(lab: &Lab, service: &str, xml: String) -> (u16, String) {
    let setting = |key| lab.setting("idm.test.soap", key);
    let request = lab.http.post(setting(if service == "role" { "url" } else { "resource-url" }));
    let response =
        request.basic_auth(setting("username"), Some(setting("password"))).body(xml).send().await.unwrap();
    (response.status().as_u16(), response.text().await.unwrap())
}

async fn call(lab: &Lab, service: &str, operation: &str, content: &str) -> (u16, String) {
    let envelope = format!(
        "<?xml version=\"1.0\"?><e:Envelope xmlns:e=\"http://schemas.xmlsoap.org/soap/envelope/\"><e:Header/><e:Body>
           <{operation}Request xmlns=\"http://www.novell.com/{service}/service\">{content}</{operation}Request>
         </e:Body></e:Envelope>"
    );
    post(lab, service, envelope).await
}

fn dns(dns: &[&str]) -> String {
    dns.iter().map(|dn| format!("<dnstring><dn>{dn}</dn></dnstring>")).collect()
}

async fn assign(lab: &Lab, action: &str, user: &str, roles: &[&str]) -> (u16, String) {
    let request = format!(
        "<assignRequest><actionType>{action}</actionType><assignmentType>USER_TO_ROLE</assignmentType>\
         <correlationID/><identity>{user}</identity><originator/><reason>test</reason>\
         <roles>{}</roles><sodOveridesRequested/></assignRequest>",
        dns(roles)
    );
    call(lab, "role", "requestRolesAssignment", &request).await
}

fn texts<'a>(xml: &'a str, name: &str) -> Vec<&'a str> {
    xml.split(&format!("<{name}>")).skip(1).map(|rest| rest.split('<').next().unwrap()).collect()
}

#[tokio::test]
async fn a_granted_role_can_be_followed_and_revoked() {
    let lab = Lab::start().await;
    lab.driver("access", "stop").await;
    let (status, granted) = assign(&lab, "grant", "CN=aberg, ou=users, o=data", &[AUDITOR, APPROVER]).await;
    assert_eq!(status, 200);
    let query = format!("<requestDNs>{}</requestDNs>", dns(&texts(&granted, "dn")));
    let progress = async || call(&lab, "role", "getRoleAssignmentRequestStatusByDN", &query).await.1;
    let pending = progress().await;
    assert_eq!(texts(&pending, "source"), [AUDITOR, APPROVER]);
    assert_eq!(texts(&pending, "target"), [ASTRID, ASTRID]);
    assert_eq!(texts(&pending, "status"), ["NEW_REQUEST"; 2]);

    lab.driver("access", "start").await;
    eventually(async || lab.account("aberg", "roles").await, json!(["Auditor", "Expense Approver"])).await;
    assert_eq!(texts(&progress().await, "status"), ["PROVISIONED"; 2]);

    assert_eq!(assign(&lab, "revoke", ASTRID, &[APPROVER]).await.0, 200);
    eventually(async || lab.values(VAULT, ASTRID, "nrfMemberOf").await, [AUDITOR]).await;
    for (role, expected) in [(AUDITOR, "true"), (APPROVER, "false")] {
        let question = format!("<userDN>{ASTRID}</userDN><roleDN>{role}</roleDN>");
        assert_eq!(texts(&call(&lab, "role", "isUserInRole", &question).await.1, "result"), [expected]);
    }
}

#[tokio::test]
async fn a_resource_opens_a_door_until_it_is_revoked() {
    let lab = Lab::start().await;
    assert_eq!(add_person(&mut lab.ldap(VAULT).await, "cn=R&D's,ou=users,o=data", &[]).await, 0);
    let request = "<resourceTarget><![CDATA[cn=Car Park,ou=resources,o=data]]></resourceTarget>\
                   <userTarget>cn=R&amp;D&#39;s,ou=users,o=data</userTarget>";
    let (_, granted) = call(&lab, "resource", "requestResourceGrant", request).await;
    assert_ne!(texts(&granted, "result")[0], "");
    eventually(async || lab.doors("R&D's").await, ["Car Park"]).await;

    let request = format!("{request}<correlationId>run-7</correlationId>");
    let (_, revoked) = call(&lab, "resource", "requestResourceRevoke", &request).await;
    assert_eq!(texts(&revoked, "result"), ["run-7"]);
    eventually(async || lab.doors("R&D's").await.len(), 0).await;
}

#[tokio::test]
async fn a_bad_request_is_a_fault_with_a_reason_and_changes_nothing() {
    let lab = Lab::start().await;
    let unqualified = "<assignRequest xmlns=\"\"/>";
    for ((status, xml), reason) in [
        (assign(&lab, "grant", "cn=aberg,ou=users", &[AUDITOR]).await, "cn=aberg,ou=users"),
        (assign(&lab, "grant", ASTRID, &[AUDITOR, "cn=Nope,ou=roles,o=data"]).await, "cn=Nope"),
        (assign(&lab, "grant", ASTRID, &[ASTRID]).await, "ou=roles,o=data"),
        (assign(&lab, "grant", ASTRID, &[]).await, "no role"),
        (assign(&lab, "extend", ASTRID, &[AUDITOR]).await, "extend"),
        (
            call(&lab, "role", "removeRoles", &format!("<roleDns>{}</roleDns>", dns(&[AUDITOR]))).await,
            "deletes",
        ),
        (call(&lab, "role", "requestRolesAssignment", unqualified).await, "no assignRequest"),
        (call(&lab, "resource", "requestResourceGrant", "").await, "ou=users,o=data"),
        (call(&lab, "role", "isUserInRole", "<open>").await, "not a SOAP"),
        (post(&lab, "role", "<a>".repeat(10_000)).await, "not a SOAP"),
    ] {
        assert_eq!(status, 500);
        assert!(xml.contains("<NrfServiceException") && texts(&xml, "reason")[0].contains(reason), "{xml}");
    }
    lab.settle().await;
    assert!(lab.values(VAULT, ASTRID, "nrfMemberOf").await.is_empty());
    assert_eq!(lab.values(VAULT, AUDITOR, "cn").await, ["Auditor"]);
}
