//! Values with a form of their own, in OpenLDAP under the names that Active Directory and eDirectory use.

use std::sync::{Arc, Mutex, Weak};

use idmtest_test_lab::{Case, Slapd, Workspace};
use serde_json::json;

use crate::relay::{MODIFY, Relay, Reply};
use crate::{ANA, expect, lab_with, stored, update};

const TEXT: &str = "EQUALITY caseExactMatch SYNTAX 1.3.6.1.4.1.1466.115.121.1.15";
const INTEGER: &str = "EQUALITY integerMatch SYNTAX 1.3.6.1.4.1.1466.115.121.1.27";
const BYTES: &str = "EQUALITY octetStringMatch SYNTAX 1.3.6.1.4.1.1466.115.121.1.40";
const TIME: &str = "EQUALITY generalizedTimeMatch SYNTAX 1.3.6.1.4.1.1466.115.121.1.24";

/// The GUIDs are the bytes 00 to 0f, which are valid UTF-8.
const VALUES: &str = r#"dn: cn=ana,ou=users,dc=test,dc=com
changetype: modify
add: objectClass
objectClass: extensibleObject
-
add: userAccountControl
userAccountControl: 66050
-
add: accountExpires
accountExpires: 9223372036854775807
-
add: pwdLastSet
pwdLastSet: 134117424000000001
-
add: loginExpirationTime
loginExpirationTime: 20260101120000.0Z
-
add: objectGUID
objectGUID:: AAECAwQFBgcICQoLDA0ODw==
-
add: GUID
GUID:: AAECAwQFBgcICQoLDA0ODw==
-
add: objectSid
objectSid:: AQIAAAAAAAUgAAAAIAIAAA==
-
add: DirXML-Associations
DirXML-Associations: cn=AD,cn=set,dc=test,dc=com#1#a#2#b
DirXML-Associations: cn=HR #2,cn=set,dc=test,dc=com#2#
-
add: DirXML-EntitlementRef
DirXML-EntitlementRef: cn=Account,cn=AD,cn=set,dc=test,dc=com#1#<ref/>
DirXML-EntitlementRef: cn=Account,cn=HR #2,cn=set,dc=test,dc=com#0#<ref/>
DirXML-EntitlementRef: cn=Mailbox,cn=AD,cn=set,dc=test,dc=com#2#<ref><src>UA</src></ref>
DirXML-EntitlementRef: cn=Group,cn=AD,cn=set,dc=test,dc=com#3#<ref><param>{"ID":"7f","ID2":"CN=R&amp;D,DC=ad"}</param></ref>
DirXML-EntitlementRef: cn=Group,cn=AD,cn=set,dc=test,dc=com#0#<ref><param>sales</param></ref>
"#;

fn lab() -> (Slapd, Workspace) {
    let attributes = [
        ("userAccountControl", INTEGER),
        ("accountExpires", INTEGER),
        ("pwdLastSet", INTEGER),
        ("loginExpirationTime", TIME),
        ("objectGUID", BYTES),
        ("GUID", BYTES),
        ("objectSid", BYTES),
        ("DirXML-Associations", TEXT),
        ("DirXML-EntitlementRef", TEXT),
        ("DirXML-State", INTEGER),
        ("DirXML-DriverStartOption", INTEGER),
    ];
    let declare = |(index, (name, syntax))| {
        format!("attributetype ( 1.3.6.1.4.1.32473.7.{index} NAME '{name}' {syntax} )\n")
    };
    let (slapd, workspace) = lab_with(&attributes.into_iter().enumerate().map(declare).collect::<String>());
    slapd.modify(VALUES);
    let entries = [
        ("cn=set,dc=test", ""),
        ("cn=AD,cn=set,dc=test", "DirXML-State: 2\nDirXML-DriverStartOption: 2\n"),
        ("cn=SAP,cn=set,dc=test", "DirXML-DriverStartOption: 1\n"),
        ("cn=Badge,cn=AD,cn=set,dc=test", ""),
        ("cn=Off,dc=second", "DirXML-State: 0\nDirXML-DriverStartOption: 0\n"),
    ];
    for (dn, rest) in entries {
        slapd.modify(&format!("dn: {dn},dc=com\nobjectClass: device\nobjectClass: extensibleObject\n{rest}"));
    }
    (slapd, workspace)
}

fn association(form: &str) -> String {
    expect(&format!("{{ DirXML-Associations: {{ association: {form} }} }}"))
}

fn entitlement(form: &str) -> String {
    expect(&format!("{{ DirXML-EntitlementRef: {{ entitlement: {form} }} }}"))
}

#[test]
fn flags_times_and_identifiers_pass_when_they_hold() {
    let (_slapd, workspace) = lab();
    let forms = [
        "{ title: { present: true }, roomNumber: { present: false } }",
        "{ userAccountControl: { flags: { disabled: true, passwordNeverExpires: true, workstation: false } } }",
        "{ accountExpires: { time: { near: never } }, createTimestamp: { time: { near: now, within: 1h } } }",
        "{ createTimestamp: { time: { near: now + 2d, within: 49h } } }",
        "{ pwdLastSet: { time: { near: '2026-01-01T13:04:00+01:00', within: 4m } } }",
        "{ pwdLastSet: { time: { near: 134117424000000001, within: 0s } } }",
        "{ loginExpirationTime: { time: { near: 2026-01-02, within: 12h } } }",
        "{ loginExpirationTime: 202601011300+0100 }",
        "{ objectGUID: 03020100-0504-0706-0809-0a0b0c0d0e0f, GUID: '{00010203-0405-0607-0809-0A0B0C0D0E0F}' }",
        "{ objectGUID: { base64: AAECAwQFBgcICQoLDA0ODw== }, objectSid: S-1-5-32-544 }",
        "{ jpegPhoto: { contains: { base64: /9j/4A== }, excludes: [{ base64: /9j/4Q== }] } }",
        "{ entryDN: 'cn=ana,ou=users' }",
    ];
    let enabled = "ldap.verify: { dn: 'cn=set', expect: { loginDisabled: { excludes: true } } }";
    workspace.check(forms.map(expect).into_iter().chain([enabled.into()]).map(Case::passes));
}

#[test]
fn a_finding_says_what_was_found_in_plain_words() {
    let (_slapd, workspace) = lab();
    let cases = [
        ("{ title: { present: false } }", r#"title should have no value but is "Clerk""#),
        ("{ roomNumber: { present: true } }", "roomNumber should have a value but has none"),
        (
            "{ userAccountControl: { flags: { disabled: false, normal: true } } }",
            r#"should be "not disabled, normal" but is "66050: disabled, normal, passwordNeverExpires""#,
        ),
        (
            "{ userAccountControl: { flags: { locked: false } } }",
            "gave no msDS-User-Account-Control-Computed",
        ),
        ("{ accountExpires: { time: { near: now, within: 9d } } }", r#"is "9223372036854775807: never""#),
        ("{ pwdLastSet: { time: { near: never } } }", "134117424000000001: 2026-01-01T12:00:00.0000001Z"),
        (
            "{ pwdLastSet: { time: { near: 134117424000000000, within: 0s } } }",
            "within 0s of 2026-01-01T12:00:00Z",
        ),
        ("{ createTimestamp: { time: { near: now-2d, within: 1d } } }", "within 1d of now-2d"),
        ("{ title: { time: { near: never } } }", "Clerk: not a time"),
        ("{ roomNumber: { time: { near: never } } }", "has no value"),
        ("{ loginExpirationTime: 202601011200+0100 }", r#"but is "20260101120000.0Z""#),
        ("{ loginExpirationTime: { excludes: 2026010112Z } }", "should not have the value"),
        ("{ objectGUID: 00010203-0405-0607-0809-0a0b0c0d0e0f }", r#"but is "03020100-0504-"#),
        ("{ objectSid: S-1-5-32-545 }", r#"but is "S-1-5-32-544""#),
        ("{ jpegPhoto: { base64: /9j/4Q== } }", r#"but is "{ base64: /9j/4A== }""#),
    ];
    let of = |dn: &str, form: &str| format!("ldap.verify: {{ dn: '{dn}', expect: {form} }}");
    workspace.check(cases.map(|(form, says)| Case::finding(expect(form), says)).into_iter().chain([
        Case::finding(of("cn=set", "{ userAccountControl: { flags: { disabled: false } } }"), "has no value"),
        Case::finding(of("cn=set", "{ loginDisabled: false }"), "write `{ excludes: true }`"),
        Case::finding(
            of("cn=staff,ou=groups", r"{ member: { excludes: 'cn=Doe\, Jo,ou=users' } }"),
            "should not",
        ),
        Case::finding(of("cn=staff,ou=groups", "{ member: 'cn=ana,ou=users' }"), "member should be"),
    ]));
}

#[test]
fn associations_and_entitlements_are_read_by_their_parts() {
    let (_slapd, workspace) = lab();
    workspace.check([
        Case::passes(association("{ driver: 'CN=ad, cn=set,dc=test,dc=com', key: 'a#2#b' }")),
        Case::passes(association("[{ driver: AD, state: 1 }, { driver: 'cn=HR #2,cn=set', state: pending }]")),
        Case::passes(association("{ driver: 'cn=SAP,cn=set', state: absent }")),
        Case::finding(association("{ driver: 'HR #2' }"), r#"should be "processed for HR #2" but is "pending for cn=HR"#),
        Case::finding(association("{ driver: AD, key: a }"), "dc=com (a#2#b)"),
        Case::finding(association("{ driver: 'cn=AD,cn=set', state: absent }"), "processed for cn=AD"),
        Case::setup_problem(association("{ driver: 'cn=DA,cn=set', state: absent }"), "has no cn=DA,cn=set"),
        Case::finding(expect("{ title: { association: { driver: 'cn=AD,cn=set', state: absent } } }"), "form"),
        Case::passes(entitlement("[{ name: 'cn=Account,cn=AD,cn=set' }, { name: Mailbox, granted: false }]")),
        Case::passes(entitlement("{ name: Group, param: 'cn=r&d, dc=ad' }")),
        Case::passes(entitlement("{ name: Group, param: sales, granted: false }")),
        Case::passes(entitlement("{ name: 'cn=Badge,cn=AD,cn=set', granted: false }")),
        Case::finding(entitlement("{ name: Mailbox }"), r#"but is "cn=Mailbox,cn=AD,cn=set,dc=test,dc=com revoked"#),
        Case::finding(entitlement("{ name: Group, granted: false }"), "Group not granted"),
        Case::finding(entitlement("{ name: Group, param: sales }"), "revoked (sales)"),
        Case::finding(entitlement("{ name: Mailbx, granted: false }"), "give the full DN of Mailbx"),
        Case::setup_problem(entitlement("{ name: 'cn=Bagde,cn=AD,cn=set', granted: false }"), "has no cn=Bagde"),
        Case::setup_problem(entitlement("{ name: Account }"), "is the name of both"),
        Case::setup_problem(
            "ldap.search: { filter: '(cn=ana)', expect: { entry: { DirXML-Associations: { association: { driver: cn=DA, state: absent } } } } }",
            "has no cn=DA",
        ),
    ]);
}

#[test]
fn a_malformed_matcher_is_refused_at_load() {
    let time = |form: &str| expect(&format!("{{ accountExpires: {{ time: {form} }} }}"));
    let cases = [
        (expect("{ userAccountControl: { flags: { disable: true } } }"), "did you mean `disabled`"),
        (expect("{ userAccountControl: { flags: {} } }"), "must not be empty"),
        (expect("{ groupType: { flags: { disabled: false } } }"), "has no flag `disabled`"),
        (expect("{ msDS-User-Account-Control-Computed: { flags: { disabled: false } } }"), "has no flag"),
        (expect("{ title: { flags: { disabled: false } } }"), "has no named flags"),
        (expect("{ jpegPhoto: { base64: '/9j/4A=' } }"), "is not Base64"),
        (expect("{ jpegPhoto: { base64: /9j/4A==, count: 1 } }"), "has no key `count`"),
        (expect("{ unicodePwd: { present: false } }"), "use `ldap.login`"),
        (time("{ near: now }"), "needs `within`"),
        (time("{ within: 5m }"), "needs `near`"),
        (time("{ near: now, within: 5 }"), "not a length of time"),
        (time("{ near: '2026-01-01T12:00:00', within: 5m }"), "a time with its zone"),
        (time("{ near: 1767225600, within: 5m }"), "is not a time"),
        (association("{ state: pending }"), "needs `driver`"),
        (association("{ driver: AD, state: procesed }"), "did you mean `processed`"),
        (association("{ driver: AD, state: absent }"), "give the full DN of AD"),
        (update("{ userAccountControl: { flags: { locked: false } } }"), "`lockoutTime: 0`"),
        (update("{ userAccountControl: { flags: { disabled: true }, add: 2 } }"), "cannot be combined"),
        ("driver.verify: { driver: cn=AD, expect: runing }".into(), "did you mean `running`"),
    ];
    crate::lab().1.check(cases.map(|(step, says)| Case::invalid(step, says)));
}

#[test]
fn captures_keep_a_filetime_as_text_and_write_back_the_same_bytes() {
    let (slapd, workspace) = lab();
    let run = workspace.check([Case::passes(
        r#"ldap.verify: { dn: 'cn=ana,ou=users', expect: { title: Clerk }, as: ana }
           set: { seen: "js:{ [ana.pwdLastSet, ana.objectGUID, ana.GUID, ana.objectSid] }" }
           ldap.create: { dn: cn=copy, attributes: { objectClass: [device, extensibleObject], objectGUID: "${ana.objectGUID}", accountExpires: "js:{ ana.pwdLastSet }" } }
           ldap.update: { dn: cn=copy, attributes: { jpegPhoto: "${ana.jpegPhoto}", objectSid: { add: [S-1-5-32-544, { base64: AAE= }] } } }
           ldap.verify: { dn: cn=copy, expect: { jpegPhoto: { base64: /9j/4A== } } }"#,
    )]);
    let guids = ["03020100-0504-0706-0809-0a0b0c0d0e0f", "00010203-0405-0607-0809-0a0b0c0d0e0f"];
    assert_eq!(
        run.step(&Case::id(0), 1)["resolvedParams"]["seen"],
        json!(["134117424000000001", guids[0], guids[1], "S-1-5-32-544"])
    );
    let copy = |attribute| stored(&slapd, "cn=copy,dc=test,dc=com", attribute);
    assert_eq!(copy("objectGUID"), stored(&slapd, ANA, "objectGUID"));
    assert_eq!(copy("objectSid"), ["\0\u{1}", stored(&slapd, ANA, "objectSid")[0].as_str()]);
    assert_eq!(copy("accountExpires"), ["134117424000000001"]);
}

#[test]
fn an_update_changes_one_bit_alone() {
    let (slapd, workspace) = lab();
    let enable = update("{ userAccountControl: { flags: { disabled: false } } }");
    let run = workspace.check([
        Case::passes(&enable).saying("changed userAccountControl"),
        Case::passes(&enable).saying("already had those flags"),
        Case::finding(enable.replace("cn=ana,ou=users", "cn=set"), "so nothing was changed"),
    ]);
    assert_eq!(stored(&slapd, ANA, "userAccountControl"), ["66048"]);
    let shown = &run.step(&Case::id(0), 0)["evidence"]["attributes"]["userAccountControl"][0];
    assert!(shown.as_str().unwrap().ends_with("→ 66048: normal, passwordNeverExpires"), "{shown}");
}

#[test]
fn an_update_of_flags_does_not_overwrite_a_change_made_meanwhile() {
    static SERVER: Mutex<Weak<Slapd>> = Mutex::new(Weak::new());
    let (slapd, workspace) = lab();
    let slapd = Arc::new(slapd);
    *SERVER.lock().unwrap() = Arc::downgrade(&slapd);
    let relay = Relay::start(slapd.port(), MODIFY, |_| {
        let change = "changetype: modify\nreplace: userAccountControl\nuserAccountControl: 546";
        SERVER.lock().unwrap().upgrade().unwrap().modify(&format!("dn: {ANA}\n{change}\n"));
        Reply::Genuine
    });
    let enable = update("{ title: Lead, userAccountControl: { flags: { disabled: false } } }");
    workspace.settings(relay.settings()).check([Case::finding(enable, "someone else changed the flags")]);
    assert_eq!(
        [stored(&slapd, ANA, "userAccountControl"), stored(&slapd, ANA, "title")],
        [["546"], ["Clerk"]]
    );
    assert_eq!(relay.requests().len(), 1);
}

#[test]
fn a_driver_is_found_inside_or_outside_the_base_and_its_state_is_explained() {
    let (_slapd, workspace) = lab();
    let driver = |rest: &str| format!("driver.verify: {{ driver: {rest} }}");
    let run = workspace.check([
        Case::passes(driver("'cn=AD,cn=set', as: ad") + "\nset: { seen: '${ad}' }"),
        Case::passes(driver("'cn=Off,dc=second,dc=com', expect: stopped")),
        Case::finding(driver("'cn=Off,dc=second,dc=com', wait: 150ms"), "should be running but is stopped")
            .saying("start option is disabled")
            .retried(),
        Case::setup_problem(driver("'cn=SAP,cn=set', expect: stopped"), "Only the server that runs a driver"),
        Case::setup_problem(driver("'cn=AD,o=system', expect: stopped, wait: 1m"), "has no cn=AD,o=system")
            .not_retried(),
    ]);
    assert_eq!(
        run.step(&Case::id(0), 1)["resolvedParams"]["seen"],
        json!({ "dn": "cn=AD,cn=set", "state": "running", "startOption": "auto" })
    );
}

#[test]
fn an_exclusion_that_could_never_fail_is_refused_or_warned_of_even_in_the_summary() {
    let staff = |name| {
        format!("ldap.verify: {{ dn: 'cn=staff,ou=groups', expect: {{ member: {{ excludes: {name} }} }} }}")
    };
    let (_slapd, workspace) = crate::lab();
    let run = workspace.check([
        Case::passes(staff("'cn=gone,ou=users'")),
        Case::passes(staff("'cn=ana,ou=user'")),
        Case::passes(staff("[cn=ana,ou=users]")),
        Case::passes(expect("{ seeAlso: { excludes: 'cn=staf,ou=groups' } }")),
        Case::passes(expect("{ mail: { excludes: ANA@example.com } }")),
        Case::invalid(staff("ana"), "holds DNs"),
        Case::invalid(expect("{ userAccountControl: { excludes: disabled } }"), "write `flags`"),
    ]);
    assert_eq!(
        [0, 1, 2, 3, 4].map(|index| crate::warnings(&run, index).is_empty()),
        [true, false, false, false, false]
    );
    let folder = workspace.run_folders().remove(0);
    workspace
        .idmtest(&["report", folder.to_str().unwrap(), "--pdf", "summary", "--out", "run.pdf"])
        .assert_code(0);
    assert!(
        idmtest_test_lab::pdf_text(workspace.path().join("run.pdf"))
            .contains("Warning: ou=user does not exist")
    );
}
