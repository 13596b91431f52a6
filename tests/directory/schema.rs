//! A misspelt name is not an absence.

use idmtest_test_lab::Case;

use crate::{as_ana, expect, lab, lab_with, search, warnings};

fn none(filter: &str) -> String {
    search(filter, "expect: { count: 0 }, wait: 150ms")
}

#[test]
fn a_name_that_the_schema_lacks_is_a_setup_problem() {
    let (slapd, workspace) = lab();
    let of_ana = |entry: &str| search("(cn=ana)", &format!("expect: {{ entry: {entry} }}"));
    workspace.check([
        Case::setup_problem(expect("{ titel: { count: 0 } }"), "no attribute `titel`")
            .saying("did you mean `title`?"),
        Case::setup_problem(expect("{ zzzzzz: { excludes: a } }"), "check the spelling"),
        Case::setup_problem(expect("{ 'title;lagn-es': { count: 0 } }"), "is not an option"),
        Case::passes(expect("{ 'title;lang-es': { count: 0 }, MOBILE: { count: 0 } }")),
        Case::finding(expect("{ surname: { count: 0 } }"), "but has 1"),
        Case::passes(expect("{ rfc822Mailbox: { count: 2 }, '2.5.4.12': Clerk }")),
        Case::setup_problem(of_ana("{ titel: { count: 0 } }"), "did you mean `title`?"),
        Case::finding(of_ana("{ surname: { count: 0 } }"), "but has 1"),
        Case::setup_problem(none("(&(sn=a)(emploeeNumber=7))"), "did you mean `employeeNumber`?")
            .not_retried(),
        Case::setup_problem(none("(objectClass=inetOrgPersn)"), "did you mean `inetOrgPerson`?"),
        Case::passes(none("(&(objectClass=PERSON)(surname=zoe)(ou:dn:=users)(member=cn=zoe,ou=users))")),
    ]);
    assert_eq!(slapd.log().matches("SRCH base=\"cn=Subschema\"").count(), 1);
}

#[test]
fn the_schema_is_not_read_while_nothing_is_absent() {
    let (slapd, workspace) = lab();
    workspace.check([
        Case::passes(expect("{ title: { excludes: a } }")),
        Case::passes(search("(cn=ana)", "as: x")),
    ]);
    assert!(!slapd.log().contains("Subschema"));
}

#[test]
fn a_clause_that_the_directory_cannot_evaluate_is_a_setup_problem() {
    let (_slapd, workspace) = lab();
    workspace.check([
        Case::setup_problem(
            none("(&(cn=ana)(loginDisabled=yes))"),
            "(loginDisabled=yes): `loginDisabled` cannot be compared",
        ),
        Case::setup_problem(none("(createTimestamp>=2020-01-01)"), "look like 2030"),
        Case::setup_problem(none("(employeeNumber>=5)"), "cannot evaluate"),
        Case::setup_problem(none("(member=*ana*)"), "give the whole DN"),
        Case::passes(none("(loginDisabled=FALSE)")),
    ]);
}

#[test]
fn an_absence_that_cannot_be_vetted_passes_with_a_warning() {
    let (_slapd, workspace) = lab_with(
        "access to dn.base=cn=Subschema by * none\naccess to attrs=mail by * none\naccess to * by * read",
    );
    let run = workspace.settings(as_ana()).check([
        Case::passes(expect("{ titel: { count: 0 } }")),
        Case::passes(none("(cn=zoe)")),
        Case::passes(none("(mail=ana@example.com)")),
        Case::passes("ldap.verify: { dn: 'cn=ana,ou=usres', exists: false }"),
        Case::passes("ldap.verify: { dn: 'cn=zoe,ou=users', exists: false }"),
        Case::finding(expect("{ mobile: '1' }"), "has no value"),
    ]);
    for (index, word) in ["titel", "schema", "hidden", "container"].into_iter().enumerate() {
        assert!(warnings(&run, index).contains(word), "{index}: {}", warnings(&run, index));
    }
    assert_eq!([warnings(&run, 4), warnings(&run, 5)], ["", ""]);
}
