//! `ldap.delete` if present, by subtree and by filter, and all that it must leave alone.

use idmtest_test_lab::{Case, Slapd};

use crate::relay::{DELETE, Relay, Reply};
use crate::{ANA, as_ana, crowd, lab, lab_with, warnings};

const TEAM: &str = "\
dn: ou=team,dc=test,dc=com\nobjectClass: organizationalUnit\n
dn: ou=inner,ou=team,dc=test,dc=com\nobjectClass: organizationalUnit\n
dn: cn=Doe\\, Jo (ext),ou=inner,ou=team,dc=test,dc=com\nobjectClass: person\nsn: Doe\n";

fn delete(params: &str) -> String {
    format!("ldap.delete: {{ {params} }}")
}

fn count(slapd: &Slapd) -> usize {
    slapd.search(Slapd::BASE_DN, "(objectClass=*)").len()
}

#[test]
fn entries_are_deleted_if_present_by_subtree_and_by_filter() {
    let (slapd, workspace) = lab();
    let before = count(&slapd);
    slapd.modify(&[crowd(4), TEAM.into(), "\n".into(), TEAM.replace("team", "crew")].concat());
    let run = workspace.check([
        Case::passes(delete("dn: 'cn=zoe,ou=users', ifExists: true")).saying("nothing to delete"),
        Case::passes(delete("dn: 'cn=zoe,ou=usres', ifExists: true, subtree: true")),
        Case::finding(delete("dn: 'cn=zoe,ou=users', subtree: true"), "does not exist"),
        Case::passes(delete("dn: 'cn=p0,ou=users', ifExists: true")).saying("deleted cn=p0,ou=users"),
        Case::finding(delete("dn: ou=team, ifExists: true"), "entries below it"),
        Case::passes(delete("dn: ou=team, subtree: true, max: 3")).saying("and 2 entries below it"),
        Case::passes(delete("filter: (ou=crew), subtree: true")).saying("deleted 3 entries"),
        Case::passes(format!(
            "{}\nldap.verify: {{ dn: '${{gone.0}}', exists: false }}",
            delete("filter: (cn=p1), as: gone")
        ))
        .saying("cn=p1,ou=users does not exist"),
        Case::passes(delete("filter: (sn=P), base: ou=groups, max: 2")).saying("found nothing to delete"),
        Case::passes(delete("filter: (sn=P), base: ou=users, max: 2")).saying("deleted 2 entries"),
        Case::finding(delete("filter: (sn=P), ifExists: false"), "found nothing to delete"),
    ]);
    assert_eq!(count(&slapd), before);
    assert!(!warnings(&run, 0).contains("container") && warnings(&run, 1).contains("container"));
}

#[test]
fn a_delete_that_might_take_too_much_takes_nothing() {
    let (slapd, workspace) = lab();
    slapd.modify(&crowd(1001));
    slapd.modify(
        "dn: ou=far,ou=groups,dc=test,dc=com\nobjectClass: referral\nobjectClass: extensibleObject\nou: far\n\
         ref: ldap://far.invalid/ou=far\n",
    );
    let with = |value: &str, params: &str| format!("set: {{ x: {value} }}\n{}", delete(params));
    workspace.check([
        Case::setup_problem(delete("filter: (cn=p100*)"), "more entries than `max`, which is 1"),
        Case::setup_problem(delete("filter: (sn=P), max: 1000"), "nothing was deleted"),
        Case::setup_problem(delete("dn: ou=users, subtree: true"), "more than 1"),
        Case::setup_problem(delete("filter: (ou=users), subtree: true"), "entries lie below"),
        Case::setup_problem(delete("dn: ou=groups, subtree: true"), "is held at ldap://far.invalid"),
        Case::setup_problem(with("''", "filter: '(cn=ana${x}*)'"), "is blank"),
        Case::setup_problem(with("''", "filter: (cn=ana), base: '${x}'"), "must not be empty"),
        Case::setup_problem(with("null", "filter: (cn=ana), base: '${x}'"), "`base`"),
        Case::setup_problem(delete("filter: '(|(cn=ana)(titel=x))'"), "did you mean `title`?"),
        Case::setup_problem(delete("filter: (titel=x)"), "did you mean `title`?"),
        Case::setup_problem(delete("filter: (cn=ana), base: ou=usres"), "cannot start at ou=usres"),
        Case::setup_problem(delete("dn: 'dc=test,dc=com', subtree: true, max: 9999"), "base entry"),
        Case::setup_problem(delete("dn: 'dc=com', absolute: true, subtree: true"), "base entry"),
        Case::setup_problem(delete("dn: 'dc=second,dc=com', absolute: true, subtree: true"), "top of a tree"),
        Case::setup_problem(delete("filter: (dc=test), subtree: true"), "base entry"),
        Case::invalid(delete("dn: cn=a, filter: (cn=a)"), "either `dn` or `filter`"),
        Case::invalid(delete("ifExists: true"), "either `dn` or `filter`"),
        Case::invalid(delete("dn: cn=a, base: ou=users"), "needs `filter`"),
        Case::invalid(delete("dn: cn=a, max: 2"), "needs `filter` or `subtree`"),
        Case::invalid(delete("filter: (cn=a), max: 0"), "from 1 to"),
    ]);
    assert!(!slapd.log().contains(" DEL dn="));
}

#[test]
fn an_incomplete_answer_and_the_own_account_delete_nothing() {
    let (slapd, workspace) = lab_with("sizelimit 3\naccess to * by * write");
    slapd.modify(&(crowd(4) + &crowd(4).replace("ou=users", "ou=groups").replace("cn=p", "cn=q")));
    workspace.settings(as_ana()).check([
        Case::setup_problem(delete("filter: (sn=P), max: 9"), "size limit").saying("nothing was deleted"),
        Case::setup_problem(delete("dn: ou=groups, subtree: true"), "size limit"),
        Case::setup_problem(delete("dn: ou=users, subtree: true"), "is or holds the account in"),
        Case::setup_problem(delete("filter: '(|(cn=p0)(cn=ana))', max: 2"), "is or holds the account in"),
    ]);
    assert!(!slapd.log().contains(" DEL dn="));
}

#[test]
fn after_a_clash_cleanup_spares_what_may_be_a_real_persons() {
    let (slapd, workspace) = lab();
    slapd.modify(
        "dn: cn=twin,ou=users,dc=second,dc=com\nobjectClass: inetOrgPerson\nsn: x\nemployeeNumber: 7\n",
    );
    let scenario = format!(
        "name: Clash\nsteps:\n- ldap.create: {{ dn: 'cn=ana,ou=users', attributes: {{ sn: x }} }}\ncleanup:\n\
         - ldap.delete: {{ dn: '{ANA}', ifExists: true }}\n\
         - ldap.delete: {{ dn: ou=users, subtree: true }}\n\
         - ldap.delete: {{ directory: second, filter: (employeeNumber=7) }}\n"
    );
    let run = workspace.settings(slapd.second_settings()).scenario("a.yaml", scenario).run();
    for index in 0..3 {
        let message = run.cleanup("a.yaml", index)["message"].as_str().unwrap();
        assert!(message.contains(if index < 2 { "existed before" } else { "a real person's" }), "{message}");
    }
    assert!(!slapd.log().contains(" DEL dn="));
}

#[test]
fn a_delete_whose_connection_drops_is_not_sent_again() {
    let (slapd, workspace) = lab();
    slapd.modify(TEAM);
    let relay =
        Relay::start(slapd.port(), DELETE, |seen| if seen == 0 { Reply::Genuine } else { Reply::HangUp });
    workspace.settings(relay.settings()).check([
        Case::setup_problem(delete("dn: ou=team, subtree: true"), "was sent once").saying("1 of 3 entries"),
        Case::setup_problem(delete("filter: (cn=ana)"), "was sent once"),
        Case::setup_problem(delete("dn: 'cn=ana,ou=users', ifExists: true"), "was sent once"),
    ]);
    assert_eq!(relay.requests().len(), 4);
}
