//! `ldap.password`, and passwords written as if they were ordinary values.

use base64::prelude::{BASE64_STANDARD, Engine};
use idmtest_test_lab::Case;

use crate::{lab, workspace};

const OLD: &str = "Plover-4410-quince";
const NEW: &str = "Ñandú-9027-dam€son";

fn change(name: &str, old: &str, new: &str) -> String {
    format!("ldap.password: {{ dn: 'CN={name}', oldPassword: {old}, password: {new} }}")
}

#[test]
#[ignore = "needs root, for Samba"]
fn a_new_account_gets_a_password_that_the_server_accepts() {
    let (samba, unit, workspace) = lab("reset");
    let jo = format!("CN=Doe\\, Jo (ext),{unit}");
    samba.add_user(&jo, "reset.jo", OLD);
    let reset =
        |password: &str| format!("ldap.password: {{ dn: 'CN=Doe\\, Jo (ext)', password: {password} }}");
    let run = workspace.check([
        Case::passes(
            "ldap.create: { dn: CN=new, attributes: { objectClass: user, displayName: '${user.firstName} ${user.lastName}' } }
             ldap.password: { dn: CN=new, password: '${user.password}' }
             ldap.update: { dn: CN=new, attributes: { userAccountControl: 512 } }
             ldap.login: { dn: CN=new, password: '${user.password}' }",
        ),
        Case::passes(reset(NEW)),
        Case::finding(reset("onlylowercase"), "breaks the password policy").saying("complexity"),
        Case::finding(format!("ldap.password: {{ dn: CN=nobody, password: {NEW} }}"), "CN=nobody does not exist"),
    ]);
    assert!(samba.accepts(&jo, NEW));
    let wide: Vec<u8> = format!("\"{NEW}\"").encode_utf16().flat_map(u16::to_le_bytes).collect();
    run.assert_no_leak(NEW).assert_no_leak(&BASE64_STANDARD.encode(wide));
}

#[test]
#[ignore = "needs root, for Samba"]
fn a_user_changes_their_own_under_the_rules_for_users() {
    let (samba, unit, workspace) = lab("change");
    let dn = |name: &str| format!("CN={name},{unit}");
    for name in ["ana", "fresh", "young"] {
        samba.add_user(&dn(name), &format!("change.{name}"), OLD);
    }
    samba.lock_after_three_tries(&dn("ana"));
    samba.modify(&format!("dn: {}\nchangetype: modify\nreplace: pwdLastSet\npwdLastSet: 0\n", dn("fresh")));
    let run = workspace.check([
        Case::finding(change("ana", "Not-1t-at-all", NEW), "the login with `oldPassword` was refused"),
        Case::passes(change("ana", OLD, NEW)),
        Case::finding(change("ana", NEW, OLD), "breaks the password policy"),
        Case::finding(change("ana", OLD, "Third-5512-medlar"), "the old password is not the current one"),
        Case::passes(change("fresh", OLD, NEW)),
        Case::finding(change("young", OLD, NEW), "too young"),
        Case::finding(change("nobody", OLD, NEW), "CN=nobody does not exist"),
    ]);
    run.assert_no_leak(OLD).assert_no_leak(NEW);
    assert_eq!(["ana", "fresh", "young"].map(|name| samba.accepts(&dn(name), NEW)), [true, true, false]);
}

#[test]
#[ignore = "needs root, for Samba"]
fn a_password_written_as_a_value_gets_advice_and_none_travels_in_the_clear() {
    let (samba, unit, secure) = lab("as-values");
    samba.add_user(&format!("CN=ana,{unit}"), "values.ana", OLD);
    let update = |attribute: &str| format!("ldap.update: {{ dn: CN=ana, attributes: {{ {attribute} }} }}");
    let create =
        format!("ldap.create: {{ dn: CN=ben, attributes: {{ objectClass: user, unicodePwd: {NEW} }} }}");
    let run = secure.check([
        Case::passes(update("userPassword: '${user.password}'")),
        Case::setup_problem(
            update("unicodePwd: '${user.password}'"),
            "set the password with `ldap.password`",
        ),
        Case::setup_problem(create, "nothing was sent"),
        Case::finding(update("manager: 'CN=nobody,DC=lab,DC=test'"), "names an entry that does not exist"),
    ]);
    run.assert_says("may store `userPassword` as readable text");
    workspace().settings(format!("idm.test.ldap: {{ url: '{}', base-dn: '{unit}' }}", samba.url())).check([
        Case::setup_problem(format!("ldap.password: {{ dn: CN=ana, password: {NEW} }}"), "was not sent"),
        Case::setup_problem(change("ana", OLD, NEW), "was not sent").saying("StartTLS"),
    ]);
}
