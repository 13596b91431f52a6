use idmtest_test_lab::Case;

use crate::{ANA, lab, stored};

const CREATE: &str = "ldap.create: { dn: 'cn=bo,ou=users', attributes: { cn: bo, sn: Bo }, as: entry }";

#[test]
fn an_entry_is_renamed_moved_or_both() {
    let (slapd, workspace) = lab();
    let refused = |rest: &str| format!("ldap.move: {{ dn: 'cn=ana,ou=users', {rest} }}");
    workspace.check([
        Case::passes(format!(
            "{CREATE}
             set: {{ name: 'Doe, Jo (ext)' }}
             ldap.move: {{ dn: '${{entry}}', to: 'cn=bo2,ou=users,dc=test,dc=com', as: renamed }}
             ldap.move: {{ dn: '${{renamed}}', to: 'cn=${{name}},ou=groups', as: moved }}
             ldap.move: {{ dn: '${{moved}}', into: ou=roles }}"
        ))
        .saying(r"moved cn=Doe\, Jo (ext),ou=groups to cn=Doe\, Jo (ext),ou=roles"),
        Case::finding("ldap.move: { dn: 'cn=bo,ou=users', into: ou=roles }", "cn=bo,ou=users does not exist"),
        Case::finding(refused("into: ou=leavers"), "because ou=leavers,dc=test,dc=com does not exist"),
        Case::invalid(refused("to: ou=leavers"), "`into` takes a container"),
        Case::finding(refused("to: 'cn=staff,ou=groups'"), "exists already"),
        Case::setup_problem("ldap.move: { dn: 'dc=test,dc=com', to: dc=other }", "was left alone"),
        Case::invalid(refused("to: cn=a, into: ou=b"), "give either `to`"),
        Case::invalid(refused("into: ''"), "must not be empty"),
    ]);
    assert_eq!(stored(&slapd, r"cn=Doe\, Jo (ext),ou=roles,dc=test,dc=com", "cn"), ["Doe, Jo (ext)"]);
    assert!(slapd.entry(ANA).is_some());
}

#[test]
fn cleanup_follows_a_move_and_spares_the_entry_that_was_in_its_way() {
    let (slapd, workspace) = lab();
    let scenario = format!(
        "name: Clash
steps:
  - {CREATE}
  - ldap.move: {{ dn: '${{entry}}', into: ou=roles, as: moved }}
  - ldap.move: {{ dn: '${{moved}}', to: 'cn=ana,ou=users' }}
cleanup:
  - ldap.move: {{ dn: 'cn=ana,ou=users', into: ou=groups }}
  - ldap.delete: {{ dn: 'cn=ana,ou=users' }}
  - ldap.delete: {{ dn: '${{entry}}', ifExists: true }}
  - ldap.delete: {{ dn: '${{moved}}', ifExists: true }}"
    );
    workspace.scenario("clash.yaml", scenario).run().assert_status("clash.yaml", "FINDING");
    assert_eq!(stored(&slapd, ANA, "title"), ["Clerk"]);
    assert!(slapd.search("dc=test,dc=com", "(cn=bo)").is_empty());
}
