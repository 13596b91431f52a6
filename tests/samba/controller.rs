//! Reaching the controller, and what its refusals are called.

use idmtest_test_lab::{Case, Samba};

use crate::lab;

#[test]
#[ignore = "needs root, for Samba"]
fn an_entry_is_made_and_read_over_ldaps() {
    let (samba, unit, workspace) = lab("controller");
    let run = workspace.check([Case::passes(
        "ldap.create: { dn: 'CN=Doe\\, Jo (ext)', attributes: { objectClass: contact, title: Clerk } }
         ldap.verify: { dn: 'CN=Doe\\, Jo (ext)', expect: { title: Clerk } }",
    )]);
    run.assert_no_leak(Samba::PASSWORD);
    assert_eq!(samba.entry(&format!("CN=Doe\\, Jo (ext),{unit}")).unwrap()["title"], ["Clerk"]);
}
