use idmtest_test_lab::{Case, Slapd};

use crate::{ANA, lab, stored};

const PASSWORD: &str = "Wren-6620-damson";

/// A bit of everything that the format allows.
const ORG: &str = "\
version: 1
# A comment that
  goes on.
dn: cn=team,dc=test,dc=com
objectClass: organizationalRole
cn: team

dn: cn=Doe\\, Jo (ext),cn=team,dc=test,
 dc=com
changetype: add
objectClass: inetOrgPerson
cn: Doe, Jo (ext)
sn:: TsO6w7Fleg==
mail: jo@example.com
description: two
  words
MAIL: doe@example.com
userPassword: Wren-6620-damson

dn: ou=late,dc=test,dc=com
objectClass: organizationalUnit

dn: cn=brief,dc=test,dc=com
objectClass: device

dn: cn=team,dc=test,dc=com
changetype: modrdn
newrdn: cn=squad
deleteoldrdn: 0
newsuperior: ou=late,dc=test,dc=com

dn: cn=brief,dc=test,dc=com
changetype: delete

dn: cn=ana,ou=users,dc=test,dc=com
changetype: modify
replace: title
title: Lead
-
delete: mail
mail: ana@example.com
-
delete: description
-
add: roomNumber
roomNumber: A1
";

fn everything(slapd: &Slapd) -> Vec<idmtest_test_lab::Entry> {
    slapd.search(Slapd::BASE_DN, "(objectClass=*)")
}

fn import(file: &str) -> String {
    format!("ldap.import: {{ ldif: '{file}' }}")
}

#[test]
fn a_file_saved_on_windows_does_what_ldapmodify_does_with_the_original() {
    let ((ours, workspace), (theirs, _)) = (lab(), lab());
    let saved = format!(
        "\u{feff}{}",
        ORG.replace("Role\n", "Role \n").replace("\n\n", "\n  \n").replace('\n', "\r\n")
    );
    let saved: Vec<u8> = saved.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let case = Case::passes(import(r".\data\org.ldif")).saying("applied 7 records").saying("3 new entries");
    workspace.file("data/org.ldif", saved).check([case]).assert_no_leak(PASSWORD);
    theirs.modify(ORG);
    let sorted = |mut entries: Vec<idmtest_test_lab::Entry>| {
        entries.iter_mut().flat_map(|entry| entry.values_mut()).for_each(|values| values.sort());
        entries
    };
    assert_eq!(sorted(everything(&ours)), sorted(everything(&theirs)));
    assert_eq!(stored(&ours, ANA, "title"), ["Lead"]);
}

#[test]
fn a_refusal_stops_it_and_cleanup_removes_what_it_created_and_no_more() {
    let (slapd, workspace) = lab();
    let before = everything(&slapd).len();
    let clash = "\ndn: cn=staff,ou=groups\nobjectClass: device\n\ndn: cn=never\nobjectClass: device\n";
    let scenario = "name: Org\nsteps:\n  - ldap.import: { ldif: org.ldif, as: org }\n\
                    cleanup:\n  - ldap.delete: { dn: '${org}' }";
    let run = workspace.file("org.ldif", format!("{ORG}{clash}")).scenario("org.yaml", scenario).run();
    run.assert_status("org.yaml", "FINDING").assert_no_leak(PASSWORD);
    let message = run.step("org.yaml", 0)["message"].as_str().unwrap();
    assert!(message.starts_with("org.ldif, line 48: cn=staff,ou=groups"), "{message}");
    assert!(message.contains("7 of 9 records were applied"), "{message}");
    assert_eq!(run.cleanup("org.yaml", 0)["message"], "deleted 3 entries");
    assert_eq!(everything(&slapd).len(), before);
}

#[test]
fn a_password_from_the_file_is_masked_in_later_steps() {
    let (_slapd, workspace) = lab();
    let echo = format!("dn: cn=a\nobjectClass: person\nsn: is {PASSWORD}\nuserPassword: {PASSWORD}\n");
    let steps = import("a.ldif") + "\nldap.verify: { dn: cn=a, expect: { sn: b } }";
    workspace.file("a.ldif", echo).check([Case::finding(steps, "is ****")]).assert_no_leak(PASSWORD);
}

#[test]
fn a_fault_anywhere_in_the_file_or_its_path_writes_nothing() {
    let (slapd, mut workspace) = lab();
    let faults = [
        ("dn: cn=b\njpegPhoto:< file:///photo.jpg", "line 5: `jpegPhoto:<` would read another file"),
        ("dn: cn=b\ncn: ${user.userId}", "line 5: `cn` holds ${…}"),
        ("dn: cn=b\nuserPassword Wren-6620-damson", "line 5: this line is not of the form"),
        ("dn: cn=b\nuserPassword:: Wren-6620-damson", "line 5: `userPassword` is not Base64"),
        ("dn: cn=b\ncn: b\ndn: cn=c\ncn: c", "line 6: a new record needs an empty line"),
        ("cn: b", "line 4: a record must start with `dn:`"),
        (" dn: cn=b", "line 4: this line starts with a space"),
        ("dn: cn=Doe, Jo\ncn: b", "line 4: this is not a DN"),
        ("dn: cn=b", "line 4: this record has no attributes"),
        ("dn: cn=b\nreplace: title\ntitle: x", "put `changetype: modify`"),
        (
            "dn: cn=b\nchangetype: modify\nadd: title\ntitle: x\nadd: sn\nsn: y",
            "line 8: only values of `title`",
        ),
        ("dn: cn=b\nchangetype: modify\nadd: title", "needs at least one value"),
        ("dn: cn=b\nchangetype: delete\ntitle: x", "nothing may follow"),
        ("dn: cn=b\ncontrol: 1.2.840.113556.1.4.805\nchangetype: delete", "controls are not supported"),
        ("dn: cn=b\nchangetype: modrdn\nnewrdn: cn=c,ou=d\ndeleteoldrdn: 1", "line 6: a rename needs"),
        ("search: 2\nresult: 4 Size limit exceeded", "entries may be missing"),
        (&"dn: cn=b\ncn: b\n\n".repeat(10_000), "the limit is"),
    ];
    let mut cases = vec![
        Case::invalid(import("../org.ldif"), "not a path inside the workspace"),
        Case::setup_problem(import("scenarios"), "has no file"),
        Case::setup_problem(import("empty.ldif"), "has no records"),
    ];
    for (index, (fault, says)) in faults.into_iter().enumerate() {
        workspace =
            workspace.file(&format!("{index}.ldif"), format!("dn: cn=a\nobjectClass: device\n\n{fault}"));
        cases.push(Case::setup_problem(import(&format!("{index}.ldif")), says));
    }
    workspace.file("empty.ldif", "# Soon\n").check(cases).assert_no_leak(PASSWORD);
    assert_eq!(slapd.bind_attempts(), 0);
}
