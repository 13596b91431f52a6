use idmtest_test_lab::Case;
use serde_json::json;

use crate::{ANA, ANA_EXISTS, expect, lab};

fn members(form: &str) -> String {
    format!("ldap.verify: {{ dn: 'cn=staff,ou=groups', expect: {{ member: {form} }} }}")
}

#[test]
fn each_form_passes_when_it_holds() {
    let (_slapd, workspace) = lab();
    let attributes = [
        "{ title: Clerk, SN: Núñez }",
        "{ title: [Clerk, Clerk] }",
        "{ mail: [a.nunez@example.com, ana@example.com] }",
        "{ mail: { equals: [ana@example.com, a.nunez@example.com] }, title: { equals: Clerk } }",
        "{ mail: { contains: ana@example.com, excludes: [x@example.com, ANA@example.com], count: 2 } }",
        "{ roomNumber: { count: 0, excludes: A1 } }",
        r"{ mail: { matches: ['ana@.*', 'a\.\w++@example\.com'] }, title: { matches: '(?i)CLERK' } }",
        "{ sn: { equals: NÚÑEZ, ignoreCase: true }, mail: { contains: ANA@example.com, ignoreCase: true } }",
        "{ employeeNumber: 7, loginDisabled: true, description: true }",
        "{ loginDisabled: 'TRUE', jpegPhoto: { count: 1 } }",
        "{ entryDN: 'CN=Ana, OU=Users, DC=test, DC=com', createTimestamp: { matches: '[0-9]{14}Z' } }",
    ];
    let forms = [
        r"{ contains: 'CN=doe\, jo , ou=Users,dc=test,dc=com' }",
        r#"{ contains: 'cn="Doe, Jo",ou=users,dc=test,dc=com' }"#,
    ];
    workspace.check(attributes.map(expect).into_iter().chain(forms.map(members)).map(Case::passes));
}

#[test]
fn each_form_is_a_finding_when_it_does_not_hold() {
    let (_slapd, workspace) = lab();
    let cases = [
        ("{ title: Lead }", r#"cn=ana,ou=users: title should be "Lead" but is "Clerk""#),
        ("{ title: clerk }", r#"should be "clerk""#),
        ("{ title: 'Clerk ' }", r#"should be "Clerk ""#),
        ("{ mail: ana@example.com }", r#"but is "[ana@example.com; a.nunez@example.com]""#),
        ("{ title: [Clerk, Lead] }", r#"should be "[Clerk; Lead]""#),
        ("{ roomNumber: A1 }", r#"roomNumber should be "A1" but has no value"#),
        (
            "{ mail: { contains: [ana@example.com, x@example.com] } }",
            r#"mail should have the value "x@example.com" but"#,
        ),
        (
            "{ mail: { excludes: [x@example.com, ana@example.com] } }",
            r#"should not have the value "ana@example.com""#,
        ),
        ("{ mail: { excludes: ANA@example.com, ignoreCase: true } }", "should not have the value"),
        ("{ mail: { contains: ana@example.com, count: 1 } }", "mail should have 1 value but has 2"),
        ("{ title: { matches: Cler } }", r#"title should match "Cler" but is "Clerk""#),
        ("{ title: { matches: clerk, equals: clerk, ignoreCase: true } }", r#"should match "clerk""#),
        ("{ title: { matches: [Clerk, Lead] } }", r#"should match "Lead""#),
        ("{ roomNumber: { matches: '.*' } }", "but has no value"),
        ("{ loginDisabled: false }", r#"should be "FALSE" but is "TRUE""#),
        ("{ loginDisabled: 'true' }", r#"should be "true" but is "TRUE""#),
        ("{ employeeNumber: 007 }", r#"should be "007" but is "7""#),
        ("{ jpegPhoto: '<4 bytes>' }", r#"but is "{ base64: /9j/4A== }""#),
        ("{ entryUUID: { count: 0 } }", "entryUUID should have no value but has 1"),
        ("{ title: Lead, sn: X }", r#"but is "Clerk"; sn should be "X""#),
    ];
    workspace.check(
        cases.map(|(attributes, says)| Case::finding(expect(attributes), says)).into_iter().chain([
            Case::finding(
                members(r"{ excludes: 'CN=DOE\2c JO,ou=users,dc=test,dc=com' }"),
                "should not have the value",
            ),
            Case::finding(members("{ contains: 'cn=ana,ou=roles,dc=test,dc=com' }"), "should have the value"),
            Case::finding(
                "ldap.verify: { dn: 'cn=bo,ou=users', expect: { sn: { count: 0 } } }",
                "cn=bo,ou=users does not exist",
            ),
        ]),
    );
}

#[test]
fn a_malformed_expectation_is_refused_at_load_or_else_ends_the_wait() {
    let (slapd, workspace) = lab();
    let cases = [
        ("{}", "`expect` must not be empty"),
        ("Clerk", "`expect` must be a map"),
        ("{ USERPASSWORD: x }", "`userPassword` cannot be checked"),
        ("{ title: null }", "`expect.title` expects nothing"),
        ("{ title: [] }", "`{ count: 0 }` if the attribute must be absent"),
        ("{ title: {} }", "`expect.title` must not be empty"),
        ("{ title: { contain: a } }", "has no key `contain`"),
        ("{ title: { excludes: [] } }", "`expect.title.excludes` must not be empty"),
        ("{ title: { matches: null } }", "`expect.title.matches` must be text"),
        ("{ title: [[a]] }", "`expect.title[0]` must be text"),
        ("{ title: { count: -1 } }", "a whole number from 0 up"),
        ("{ title: { count: 2.0 } }", "a whole number from 0 up"),
        ("{ title: { count: '2' } }", "a whole number from 0 up"),
        ("{ title: { matches: '(' } }", "("),
        ("{ title: { equals: a, ignoreCase: yes } }", "must be true or false"),
        ("{ title: { count: 1, ignoreCase: true } }", "`ignoreCase` needs"),
        ("{ title: { contains: a, excludes: [b, A], ignoreCase: true } }", "is also under `contains`"),
        ("{ '*': { count: 0 } }", "cannot be the name of an attribute"),
    ];
    let run = workspace.check(
        cases.map(|(attributes, says)| Case::invalid(expect(attributes), says)).into_iter().chain([
            Case::invalid("ldap.verify: { dn: cn=a }", "say what to check"),
            Case::invalid("ldap.verify: { dn: cn=a, exists: true, expect: { a: b } }", "not both"),
            Case::invalid("ldap.verify: { dn: cn=a, exists: 'true' }", "`exists` must be true or false"),
            Case::setup_problem(
                "ldap.verify: { dn: cn=a, exists: '${user.email}', wait: 1m }",
                "`exists` must be true or false",
            ),
            Case::setup_problem(
                "ldap.verify: { dn: cn=a, exists: true, directory: '${user.email}', wait: 1m }",
                "has no directory",
            )
            .not_retried(),
        ]),
    );
    run.assert_says("006.yaml:4:62");
    assert_eq!(slapd.bind_attempts(), 0);
}

#[test]
fn the_capture_the_checks_and_the_evidence_show_the_entry() {
    let (_slapd, workspace) = lab();
    let run = workspace.check([
        Case::passes(
            r#"ldap.verify: { dn: 'cn=ana,ou=users', expect: { title: Clerk, mail: { count: 2 } }, as: ana }
               set: { title: "${ana.TITLE}", exact: "js:{ [typeof ana.TITLE, ana.title] }", whole: "${ana}" }"#,
        ),
        Case::passes(ANA_EXISTS).saying("cn=ana,ou=users exists"),
        Case::setup_problem("ldap.verify: { dn: 'cn=ana,ou=users', exists: true, as: ana }", "no result for `as: ana`"),
    ]);
    let set = &run.step(&Case::id(0), 1)["resolvedParams"];
    assert_eq!((&set["title"], &set["exact"]), (&json!("Clerk"), &json!(["undefined", "Clerk"])));
    assert_eq!(
        set["whole"],
        json!({ "dn": "cn=ana,ou=users", "objectClass": "inetOrgPerson", "cn": "ana", "sn": "Núñez", "title": "Clerk",
            "mail": ["ana@example.com", "a.nunez@example.com"], "employeeNumber": "7", "description": "true",
            "loginDisabled": "TRUE", "jpegPhoto": { "base64": "/9j/4A==" } })
    );
    let read = run.step(&Case::id(0), 0);
    assert_eq!(read["message"], "cn=ana,ou=users has the expected title, mail");
    assert_eq!(
        read["checks"][0],
        json!({ "name": "title", "expected": "Clerk", "found": "Clerk", "matched": true })
    );
    assert_eq!(read["checks"][1]["expected"], "count 2");
    assert_eq!(read["evidence"]["operation"], "read");
    assert_eq!(read["evidence"]["attributes"]["jpegPhoto"], json!(["<4 bytes>"]));
    assert_eq!(
        run.step(&Case::id(1), 0)["evidence"],
        json!({ "kind": "ldap", "directory": null, "dn": "cn=ana,ou=users", "operation": "exists", "attributes": {}, "present": true })
    );
}

#[test]
fn a_wait_outlasts_a_missing_entry_and_a_mismatch_and_sees_a_late_change() {
    let (slapd, workspace) = lab();
    workspace.check([
        Case::finding("ldap.verify: { dn: 'cn=bo,ou=users', exists: true, wait: 150ms }", "does not exist")
            .retried(),
        Case::finding(
            "ldap.verify: { dn: 'cn=ana,ou=users', exists: false, wait: 150ms }",
            "is still present",
        )
        .retried(),
    ]);
    let waiting =
        "name: Late\nsteps:\n  - ldap.verify: { dn: 'cn=ana,ou=users', expect: { title: Lead }, wait: 30s }";
    let running =
        workspace.scenario("late.yaml", waiting).spawn(&["run", "--profile", "lab", "--scenario", "late"]);
    idmtest_test_lab::wait_until("it has tried twice", || slapd.log().matches("SRCH attr=title").count() > 1);
    slapd.modify(&format!("dn: {ANA}\nchangetype: modify\nreplace: title\ntitle: Lead\n"));
    running.finish().assert_passed();
}
