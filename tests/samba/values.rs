use idmtest_test_lab::Case;

use crate::lab;

const PASSWORD: &str = "Linnet-4471-medlar";
const JO: &str = r"CN=Doe\, Jo (ext)";

fn expect(attributes: &str) -> String {
    format!("ldap.verify: {{ dn: '{JO}', expect: {attributes} }}")
}

fn update(attributes: &str) -> String {
    format!("ldap.update: {{ dn: '{JO}', attributes: {attributes} }}")
}

#[test]
#[ignore = "needs root, for Samba"]
fn identifiers_read_as_samba_spells_them_and_flags_follow_the_account() {
    let (samba, unit, workspace) = lab("values");
    let dn = format!("{JO},{unit}");
    samba.add_user(&dn, "values-jo", PASSWORD);
    samba.lock_after_three_tries(&dn);
    assert!((0..3).all(|_| !samba.accepts("values-jo@lab.test", "wrong")));
    let spelt = samba.show_user("values-jo");
    let part = |name: &str| spelt.lines().find_map(|line| line.strip_prefix(name)).unwrap().to_owned();
    let flags = |form: &str| format!("{{ userAccountControl: {{ flags: {form} }} }}");
    workspace.check([
        Case::passes(expect(&format!(
            "{{ objectGUID: {{ matches: {} }}, objectSid: {{ matches: {} }} }}",
            part("objectGUID: "),
            part("objectSid: ")
        ))),
        Case::passes(expect(
            "{ accountExpires: { time: { near: never } }, pwdLastSet: { time: { near: now, within: 1h } }, \
             whenCreated: { time: { near: now, within: 1h } } }",
        )),
        Case::finding(expect(&flags("{ locked: false }")), r#"but is "512: normal, locked""#),
        Case::passes(format!(
            "ldap.search: {{ filter: '(sAMAccountName=values-jo)', expect: {{ entry: {} }} }}",
            flags("{ locked: true, expired: false }")
        )),
        Case::passes([update("{ lockoutTime: 0, pwdLastSet: 0 }"), expect(&flags("{ locked: false, expired: true }"))].join("\n")),
        Case::finding(
            [update(&flags("{ disabled: true }")), expect(&flags("{ disabled: false }"))].join("\n"),
            r#"but is "514: disabled, normal""#,
        ),
        Case::passes(
            "ldap.create: { dn: CN=values-group, attributes: { objectClass: group } }
             ldap.update: { dn: CN=values-group, attributes: { groupType: { flags: { global: false, universal: true } } } }
             ldap.verify: { dn: CN=values-group, expect: { groupType: { equals: -2147483640, flags: { security: true } } } }",
        ),
        Case::finding(
            format!("ldap.update: {{ dn: CN=values-group, attributes: {{ member: {{ add: '{JO}' }} }} }}"),
            "must be full",
        ),
    ]);
}

#[test]
#[ignore = "needs root, for Samba"]
fn an_imported_user_is_moved_and_keeps_the_password() {
    let (samba, unit, workspace) = lab("moves");
    let ldif = format!(
        "dn: OU=Leavers,{unit}\nobjectClass: organizationalUnit\n\ndn: {JO}\nobjectClass: user\n\
         userPrincipalName: moves-jo@lab.test\nuserAccountControl: 512\n\
         unicodePwd:: IgBMAGkAbgBuAGUAdAAtADQANAA3ADEALQBtAGUAZABsAGEAcgAiAA==\n"
    );
    let run = workspace.file("org.ldif", ldif).check([
        Case::passes("ldap.import: { ldif: org.ldif }"),
        Case::finding(
            format!("ldap.move: {{ dn: '{JO}', into: OU=Levers }}"),
            "cannot be moved, because OU=Levers",
        ),
        Case::passes(format!(r"ldap.move: {{ dn: '{JO}', to: 'CN=Doe\, Jo (left),OU=Leavers' }}")),
        Case::finding(format!("ldap.move: {{ dn: '{JO}', into: OU=Leavers }}"), "(ext) does not exist"),
    ]);
    run.assert_no_leak(PASSWORD);
    assert!(samba.entry(&format!(r"CN=Doe\, Jo (left),OU=Leavers,{unit}")).is_some());
    assert!(samba.accepts("moves-jo@lab.test", PASSWORD));
}
