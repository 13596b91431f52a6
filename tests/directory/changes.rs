use idmtest_test_lab::{Case, Slapd};
use serde_json::json;

use crate::{ANA, lab, stored, update};

fn create(name: &str, attributes: &str) -> String {
    format!("ldap.create: {{ dn: 'cn={name},ou=users', attributes: {attributes} }}")
}

#[test]
fn create_writes_what_was_given_and_a_default_class() {
    let (slapd, workspace) = lab();
    let run = workspace.check([
        Case::passes(create(
            "bo",
            "{ cn: bo, sn: 12, mail: [a@x.test, b@x.test], title: null, loginDisabled: false }",
        ))
        .saying("created cn=bo,ou=users"),
        Case::passes(
            "ldap.create: { dn: 'ou=a,ou=users', attributes: { OBJECTCLASS: organizationalUnit, ou: a } }",
        ),
        Case::passes(create("cy", "{ objectclass: [top, person], cn: cy, sn: C }")),
    ]);
    let bo = "cn=bo,ou=users,dc=test,dc=com";
    assert_eq!(
        Vec::from_iter(slapd.entry(bo).unwrap().keys()),
        ["cn", "dn", "loginDisabled", "mail", "objectClass", "sn"]
    );
    assert_eq!(stored(&slapd, bo, "objectClass"), ["inetOrgPerson", "organizationalPerson", "person", "top"]);
    assert_eq!(stored(&slapd, bo, "sn"), ["12"]);
    assert_eq!(stored(&slapd, bo, "mail"), ["a@x.test", "b@x.test"]);
    assert_eq!(stored(&slapd, bo, "loginDisabled"), ["FALSE"]);
    assert_eq!(stored(&slapd, "cn=cy,ou=users,dc=test,dc=com", "objectClass"), ["person", "top"]);
    assert_eq!(
        run.step(&Case::id(1), 0)["evidence"],
        json!({ "kind": "ldap", "directory": null, "dn": "ou=a,ou=users", "operation": "create",
            "attributes": { "OBJECTCLASS": ["organizationalUnit"], "ou": ["a"] }, "present": null })
    );
}

#[test]
fn a_change_that_the_directory_rejects_is_a_finding_and_changes_nothing() {
    let (slapd, workspace) = lab();
    workspace.check([
        Case::finding(
            create("ana", "{ cn: ana, sn: A }"),
            "cn=ana,ou=users: the entry exists already (LDAP result 68",
        ),
        Case::finding("ldap.create: { dn: 'cn=bo,ou=users' }", "requires attribute 'sn'"),
        Case::finding(create("bo", "{ cn: bo, sn: B, colour: red }"), "does not know an attribute"),
        Case::finding(
            "ldap.create: { dn: 'cn=bo,ou=nowhere', attributes: { sn: B } }",
            "its container does not exist",
        ),
        Case::finding(
            update("{ title: Lead, mail: { add: ana@example.com } }"),
            "a value to add is there already",
        ),
        Case::finding(
            update("{ title: Lead, mail: { remove: x@example.com } }"),
            "a value to remove is not there",
        ),
        Case::finding(
            "ldap.update: { dn: 'cn=bo,ou=users', attributes: { sn: B } }",
            "cn=bo,ou=users does not exist",
        ),
        Case::finding("ldap.delete: { dn: 'cn=bo,ou=users' }", "cn=bo,ou=users does not exist"),
        Case::finding("ldap.delete: { dn: ou=users }", "it has entries below it"),
    ]);
    assert_eq!(stored(&slapd, ANA, "title"), ["Clerk"]);
}

#[test]
fn update_replaces_removes_and_edits_in_one_request() {
    let (slapd, workspace) = lab();
    let run = workspace.check([Case::passes(update(
        "{ title: Lead, ou: [A, 2], description: [], employeeNumber: null, roomNumber: [], loginDisabled: false, \
         mail: { remove: ana@example.com, add: [c@example.com, d@example.com] }, l: { add: Oslo } }",
    ))
    .saying("changed title, ou, description")]);
    for (attribute, values) in [
        ("title", &["Lead"][..]),
        ("ou", &["2", "A"]),
        ("description", &[]),
        ("employeeNumber", &[]),
        ("loginDisabled", &["FALSE"]),
        ("mail", &["a.nunez@example.com", "c@example.com", "d@example.com"]),
        ("l", &["Oslo"]),
    ] {
        assert_eq!(stored(&slapd, ANA, attribute), values, "{attribute}");
    }
    let log = slapd.log();
    assert_eq!(log.matches(" MOD dn=").count(), 1);
    assert_eq!(
        run.step(&Case::id(0), 0)["evidence"]["attributes"]["mail"],
        json!({ "add": ["c@example.com", "d@example.com"], "remove": ["ana@example.com"] })
    );
}

#[test]
fn each_change_captures_its_dn_and_inserted_values_stay_values() {
    let (slapd, workspace) = lab();
    workspace.check([Case::passes(
        r#"set: { name: 'Roe, Al+"x"' }
           ldap.create: { dn: "cn=${name},ou=users", attributes: { cn: "${name}", sn: R }, as: made }
           ldap.update: { dn: "${made}", attributes: { manager: "cn=${name},ou=users,dc=test,dc=com" }, as: changed }
           ldap.verify: { dn: "${changed}", expect: { cn: "${name}", manager: "${made},dc=test,dc=com" } }
           ldap.delete: { dn: "${changed}", as: deleted }
           ldap.verify: { dn: "${deleted}", exists: false }"#,
    )]);
    assert_eq!(slapd.search(Slapd::BASE_DN, "(sn=R)"), []);
}

#[test]
fn malformed_changes_are_refused_before_anything_is_sent() {
    let (slapd, workspace) = lab();
    workspace.check([
        Case::invalid(create("bo", "{ mail: [] }"), "`attributes.mail` must not be empty"),
        Case::invalid(create("bo", "{ mail: [a, null] }"), "`attributes.mail[1]` must be text"),
        Case::invalid(create("bo", "{ mail: [[a]] }"), "`attributes.mail[0]` must be text"),
        Case::invalid(create("bo", "{ mail: [{ a: b }] }"), "`attributes.mail[0]` must be one value"),
        Case::invalid(create("bo", "{ mail: { add: a } }"), "must be one value or a list of values"),
        Case::invalid(create("bo", "{ first name: a }"), "`first name` cannot be the name of an attribute"),
        Case::invalid(create("bo", "[a]"), "`attributes` must be a map"),
        Case::invalid(create("Doe, Jo", "{ sn: D }"), "is not a DN"),
        Case::invalid(update("{}"), "`attributes` must not be empty"),
        Case::invalid(update("{ mail: {} }"), "`attributes.mail` must not be empty"),
        Case::invalid(update("{ mail: { ad: a } }"), "has no key `ad`"),
        Case::invalid(update("{ mail: { add: [] } }"), "`attributes.mail.add` must not be empty"),
        Case::invalid(update("{ mail: { remove: null } }"), "`attributes.mail.remove` must be text"),
        Case::invalid(update("{ mail: { add: [[a]] } }"), "`attributes.mail.add[0]` must be text"),
        Case::invalid(update("{ mail: [a, null] }"), "`attributes.mail[1]` must be text"),
        Case::invalid(update("{ mail: { add: [a, b], remove: b } }"), "is also under `add`"),
        Case::setup_problem(
            update("{ mail: { add: '${user.email}', remove: '${user.email}' } }"),
            "is also under `add`",
        ),
        Case::setup_problem("set: { blank: '' }\nldap.delete: { dn: '${blank}' }", "`dn` must not be empty"),
    ]);
    assert_eq!(slapd.bind_attempts(), 0);
}

#[test]
fn no_password_reaches_the_terminal_or_a_run_file() {
    let (slapd, workspace) = lab();
    let run = workspace.check([
        Case::passes(create("bo", "{ cn: bo, sn: B, userPassword: Wren-9127-damson }")),
        Case::finding(
            update("{ userPassword: { remove: Wren-9127-damson } }"),
            "a value to remove is not there",
        ),
        Case::passes(crate::expect("{ cn: ana }")),
    ]);
    run.assert_no_leak("Wren-9127-damson")
        .assert_no_leak(crate::ANA_PASSWORD)
        .assert_no_leak(Slapd::PASSWORD);
    assert_eq!(stored(&slapd, "cn=bo,ou=users,dc=test,dc=com", "userPassword"), ["Wren-9127-damson"]);
}

#[test]
fn cleanup_deletes_what_the_scenario_created_but_not_what_it_found_in_its_place() {
    let (slapd, workspace) = lab();
    let twice = |name: &str| {
        let create =
            format!("ldap.create: {{ dn: 'cn={name},ou=users', attributes: {{ cn: {name}, sn: x }} }}");
        format!(
            "name: A\nsteps: [{create}, {create}]\ncleanup: [ldap.delete: {{ dn: 'CN={name}, ou=users' }}]"
        )
    };
    let run = workspace.scenario("a.yaml", twice("ana")).scenario("b.yaml", twice("new")).run();
    run.assert_status("a.yaml", "FINDING").assert_says("was left alone");
    assert_eq!(run.cleanup("b.yaml", 0)["status"], "SUCCEEDED");
    assert!(slapd.entry(ANA).is_some());
}
