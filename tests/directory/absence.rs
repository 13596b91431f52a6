//! Answers that look like "it is not there", and are not.

use idmtest_test_lab::Case;

use crate::relay::{Relay, Reply, SEARCH};
use crate::{ANA, ANA_PASSWORD, NOBODY_IS_ABSENT, expect, lab, lab_with, update};

fn gone(dn: &str) -> String {
    format!("ldap.verify: {{ dn: '{dn}', exists: false, wait: 150ms }}")
}

#[test]
fn an_entry_is_absent_only_where_it_could_have_been_found() {
    let (slapd, workspace) = lab();
    slapd.modify(
        "dn: ou=far,dc=test,dc=com\nobjectClass: referral\nobjectClass: extensibleObject\nou: far\n\
         ref: ldap://far.invalid/ou=far,dc=test,dc=com\n",
    );
    workspace.check([
        Case::passes(NOBODY_IS_ABSENT).saying("cn=nobody,ou=users does not exist"),
        Case::passes(gone("cn=ana,ou=usres")).saying("and neither does its container"),
        Case::finding(gone(ANA), "is still present"),
        Case::setup_problem(gone("cn=ana,ou=far"), "refers to ldap://far.invalid").not_retried(),
        Case::setup_problem(gone("colour=red,ou=users"), "does not accept the DN").not_retried(),
        Case::finding(gone(""), "the base entry is still present"),
    ]);
}

#[test]
fn a_base_dn_that_does_not_exist_is_a_setup_problem() {
    for base in ["dc=tset,dc=com", "ou=nowhere,dc=test,dc=com"] {
        let (_slapd, workspace) = lab();
        let says = format!("has no {base}, or hides it from this account; check `idm.test.ldap.base-dn`");
        workspace.settings(format!("idm.test.ldap.base-dn: {base}")).check([
            Case::setup_problem(NOBODY_IS_ABSENT, &says).not_retried(),
            Case::setup_problem("ldap.delete: { dn: 'cn=ana,ou=users' }", &says),
        ]);
    }
}

#[test]
fn a_lack_of_rights_is_a_setup_problem() {
    let (_slapd, workspace) = lab_with(
        "access to dn.subtree=ou=groups,dc=test,dc=com by * disclose\n\
         access to dn.subtree=ou=roles,dc=test,dc=com by * search\naccess to * by * read",
    );
    workspace.settings(format!("idm.test.ldap: {{ user-dn: '{ANA}', password: {ANA_PASSWORD} }}")).check([
        Case::setup_problem(gone("cn=staff,ou=groups"), "access is denied").saying("`idm.test.ldap.user-dn`"),
        Case::setup_problem(gone("ou=roles"), "ou=roles exists but cannot be read"),
        Case::setup_problem(update("{ title: Lead }"), "does not let this account do that"),
    ]);
}

#[test]
fn a_limit_or_a_busy_server_is_never_absence() {
    for (code, says) in
        [(4, "size limit"), (11, "exceeds a limit"), (51, "it is busy"), (80, "gave no full answer")]
    {
        let (slapd, workspace) = lab();
        let relay = Relay::start(slapd.port(), SEARCH, move |_| Reply::Result(code, b""));
        workspace.settings(relay.settings()).check([Case::setup_problem(NOBODY_IS_ABSENT, says).retried()]);
    }
}

#[test]
fn an_attribute_that_comes_in_ranges_is_read_to_its_end() {
    let (slapd, workspace) = lab();
    // Active Directory sends ranges; OpenLDAP cannot be made to.
    let relay = Relay::start(slapd.port(), SEARCH, |seen| match seen {
        0 | 2 | 4 => Reply::Entry("l;range=0-1", &["a", "b"]),
        1 | 3 => Reply::Entry("l;range=2-*", &["c"]),
        _ => Reply::Genuine,
    });
    workspace.settings(relay.settings()).check([
        Case::passes(expect("{ l: [a, b, c] }")),
        Case::finding(expect("{ l: { excludes: c } }"), "should not have the value"),
        Case::setup_problem(expect("{ l: { excludes: c } }"), "only some of the values of l"),
    ]);
    assert!(relay.requests()[1].ends_with("l;range=2-*"));
}

#[test]
fn nothing_is_absent_from_a_tree_that_the_directory_does_not_have() {
    let (_slapd, workspace) = lab();
    let absent = |dn: &str| format!("ldap.verify: {{ dn: '{dn}', exists: false }}");
    workspace.settings("idm.test.ldap.base-dn: ''").check([
        Case::setup_problem(absent("cn=ana,ou=users"), "idm.test.ldap.base-dn"),
        Case::passes(absent("cn=nobody,ou=users,dc=test,dc=com")),
        Case::invalid(expect("{ sn: x, wait: 2m }"), "indent it less"),
    ]);
}
