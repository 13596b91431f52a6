//! Searching and deleting in a domain.

use idmtest_test_lab::{Case, Samba};

use crate::{lab, workspace};

#[test]
#[ignore = "needs root, for Samba"]
fn the_referrals_at_the_top_of_a_domain_are_neither_entries_nor_doubts() {
    let (samba, unit, _) = lab("referrals");
    samba.add_user(&format!("CN=Doe\\, Jo (ext),{unit}"), "doe.ext", "Wren-8812-saffron");
    let none = |filter: &str| format!("ldap.search: {{ filter: '{filter}', expect: {{ count: 0 }} }}");
    let steps = r#"
        set: { name: "Doe, Jo (ext)" }
        ldap.search: { base: OU=referrals, filter: "(&(objectCategory=person)(cn=${name}))", as: found }
        ldap.search: { filter: "(objectGUID=${found.0.objectGUID})", expect: { count: 1, entry: { cn: "${name}" } } }
        ldap.search: { filter: "(objectSid=${found.0.objectSid})", expect: { count: 1 } }
        ldap.create: { dn: "CN=doe-team,${found.0.parent}", attributes: { objectClass: group, member: "${found.0.fullDn}" } }
        ldap.search: { filter: "(member=CN=${name},OU=referrals)", expect: { count: 1 } }
        ldap.delete: { filter: "(sAMAccountName=doe.ext)", max: 1 }
        ldap.search: { filter: "(member=${found.0.dn})", expect: { count: 0 } }
        ldap.delete: { dn: OU=referrals, subtree: true }
        ldap.verify: { dn: OU=referrals, exists: false }"#;
    let run = workspace().settings(samba.settings(Samba::BASE_DN)).check([
        Case::passes(none(
            "(&(objectCategory=person)(employeeID=0)(!(userAccountControl:1.2.840.113556.1.4.803:=2)))",
        )),
        Case::passes(steps),
        Case::setup_problem(none("(sAMAcountName=x)"), "did you mean `sAMAccountName`?"),
        Case::setup_problem(none("(objectClass=usr)"), "did you mean `user`?"),
        Case::setup_problem(
            "ldap.search: { base: OU=Stfaf, filter: (cn=x), expect: { count: 0 } }",
            "cannot start at",
        ),
        Case::setup_problem(
            "ldap.verify: { dn: CN=Users, expect: { memberOff: { count: 0 } } }",
            "`memberOf`",
        ),
        Case::setup_problem("ldap.delete: { filter: (sAMAccountName=Guest) }", "built-in entry"),
    ]);
    assert_eq!(run.scenario(&Case::id(0)).get("problems"), None);
}

#[test]
#[ignore = "needs root, for Samba"]
fn a_large_unit_and_a_large_group_are_read_whole() {
    let (samba, unit, workspace) = lab("crowd");
    let names: Vec<_> = (0..2000).map(|number| format!("CN=c{number},{unit}")).collect();
    let contacts: String = names.iter().map(|dn| format!("dn: {dn}\nobjectClass: contact\n\n")).collect();
    let members: String = names.iter().map(|dn| format!("member: {dn}\n")).collect();
    samba.modify(&format!("{contacts}dn: CN=crowd,{unit}\nobjectClass: group\n{members}"));
    // Samba sends a range only when asked for one; the rest must then be fetched as from Active Directory.
    let in_ranges = "ldap.search: { filter: (cn=crowd), attributes: ['member;range=0-1499'], as: found }
                     ldap.verify: { dn: CN=crowd, expect: { member: '${found.0.member}' } }";
    workspace.check([
        Case::passes("ldap.search: { filter: (objectClass=contact), expect: { count: 2000 } }"),
        Case::passes("ldap.search: { filter: (cn=crowd), expect: { entry: { member: { count: 2000 } } } }"),
        Case::finding(
            "ldap.verify: { dn: CN=crowd, expect: { member: { excludes: CN=c1999 } } }",
            "should not have",
        ),
        Case::passes(in_ranges),
        Case::setup_problem(
            "ldap.delete: { filter: (objectClass=contact), max: 1999 }",
            "nothing was deleted",
        ),
    ]);
}

#[test]
#[ignore = "needs root, for Samba"]
fn a_filter_that_cannot_mean_what_it_seems_to_neither_passes_nor_deletes() {
    let (samba, unit, workspace) = lab("forms");
    let real = format!("CN=Real,{unit}");
    samba.add_user(&real, "forms-real", "Merlin-3308-loquat");
    let none =
        |clause: &str| format!("ldap.search: {{ filter: '(&(cn=Real)({clause}))', expect: {{ count: 0 }} }}");
    let twin = "ldap.create: { dn: CN=Twin, attributes: { objectClass: user, userPrincipalName: forms-real@lab.test } }";
    let cleanup = "ldap.delete: { filter: (userPrincipalName=forms-real@lab.test) }";
    let run = workspace
        .scenario("twin.yaml", format!("name: Twin\nsteps:\n  - {twin}\ncleanup:\n  - {cleanup}"))
        .check([
            Case::passes(none("memberOf=CN=Nobody,OU=Nowhere")),
            Case::passes(none("userAccountControl:1.2.840.113556.1.4.803:=2")),
            Case::passes(none("objectCategory=group")),
            Case::passes(none("whenCreated<=20000101000000.0Z")),
            Case::setup_problem(none("memberOf=Sales"), "look like cn=ana"),
            Case::setup_problem(none("whenCreated<=2130-01-01"), "look like 2030"),
            Case::setup_problem(none("accountExpires<=2026-01-01"), "look like 512"),
            Case::setup_problem(none("isCriticalSystemObject=yes"), "look like TRUE"),
            Case::setup_problem(
                none("userAccountControl:1.2.840.113556.1.4.830:=2"),
                "no such matching rule",
            ),
            Case::setup_problem(none("canonicalName=*"), "cannot search by it"),
            Case::setup_problem(
                "ldap.delete: { filter: '(&(cn=Real)(whenCreated>=2130-01-01))' }",
                "nothing was deleted",
            ),
            Case::finding("ldap.update: { dn: CN=Real, attributes: { titel: x } }", "did you mean `title`"),
            Case::passes(
                "ldap.update: { dn: CN=Real, attributes: { accountExpires: 2030-01-01 } }
             ldap.verify: { dn: CN=Real, expect: { accountExpires: 135379296000000000 } }",
            ),
        ]);
    run.assert_says("CN=Nobody,OU=Nowhere does not exist").assert_status("twin.yaml", "FINDING");
    assert!(samba.entry(&real).is_some());
}
