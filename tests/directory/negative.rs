//! What must not happen, and what must be refused.

use idmtest_test_lab::{Case, wait_until};

use crate::{ANA_EXISTS, as_ana, lab};

const NO_ADMIN: &str =
    "name: No admin\nsteps:\n  - ldap.verify: { dn: 'cn=admin,ou=users', exists: false, hold: HOLD }";

#[test]
fn a_hold_catches_an_entry_that_appears_midway() {
    let (slapd, workspace) = lab();
    let workspace = workspace.scenario("a.yaml", NO_ADMIN.replace("HOLD", "300ms"));
    workspace.run().assert_passed();

    let workspace = workspace.settings("idm.test.executor.default-poll-interval-seconds: 1");
    let workspace = workspace.scenario("a.yaml", NO_ADMIN.replace("HOLD", "1h"));
    let running = workspace.spawn(&["run", "--profile", "lab", "--verbose"]);
    wait_until("it has held twice", || running.output().contains("attempt 2: it holds so far"));
    slapd.modify("dn: cn=admin,ou=users,dc=test,dc=com\nobjectClass: inetOrgPerson\nsn: Admin\n");
    running.finish().assert_code(1).assert_status("a.yaml", "FINDING").assert_says("had to keep passing");
}

#[test]
fn an_expected_error_is_the_directorys_own_result_code() {
    let create = |dn: &str, expected: &str| {
        format!("ldap.create: {{ dn: '{dn}', attributes: {{ sn: Twin }}, expectError: {{ {expected} }} }}")
    };
    let (_slapd, workspace) = lab();
    workspace.check([
        Case::passes(create("cn=ana,ou=users", "code: 68")),
        Case::passes(create("cn=x,ou=nowhere", "code: 32")),
        Case::finding(create("cn=ana,ou=users", "code: 50"), "refused, but not as expected"),
        Case::finding(create("cn=new,ou=users", "code: 68"), "should have been refused"),
        Case::passes(ANA_EXISTS),
    ]);
    let (_slapd, workspace) = lab();
    workspace.settings(as_ana()).check([Case::passes(create("cn=mine,ou=users", "code: 50"))]);
    let (_slapd, workspace) = lab();
    let workspace = workspace.settings("idm.test.ldap.password: not-the-password");
    workspace.check([Case::setup_problem(create("cn=x,ou=users", "code: 49"), "refused")]);
}
