//! `ldap.search`, and names that are given in full.

use idmtest_test_lab::{Case, Slapd};
use serde_json::json;

use crate::relay::{Relay, Reply, SEARCH};
use crate::{ANA, as_ana, crowd, lab, lab_with, search, warnings};

const NONE: &str = "expect: { count: 0 }";

#[test]
fn entries_are_counted_and_each_is_checked() {
    let (slapd, workspace) = lab();
    slapd.modify(&crowd(12));
    let run = workspace.check([
        Case::passes(search("(cn=ana)", "expect: { count: 1, entry: { TITLE: Clerk } }"))
            .saying("(cn=ana) found 1 entry, cn=ana,ou=users"),
        Case::finding(
            search("(sn=*)", "expect: { entry: { title: Clerk } }"),
            "12 of 13 entries not as expected",
        )
        .saying("such as cn=p0,ou=users: title should be \"Clerk\" but is \"Temp\""),
        Case::finding(search("(sn=*)", "expect: { entry: { title: Temp } }"), "1 of 13 entries"),
        Case::finding(search("(cn=ana)", NONE), "found 1 entry, cn=ana,ou=users, but should find 0"),
        Case::finding(search("(cn=zoe)", "wait: 150ms"), "should find at least 1").retried(),
        Case::finding(search("(cn=zoe)", "expect: { entry: { title: { count: 0 } } }"), "found no entry"),
        Case::passes(search("cn=zoe", NONE)),
        Case::passes(search("(& (sn=P) (! (cn=p1*)) )", "expect: { count: 9 }")),
        Case::passes(search("(objectClass=*)", "scope: one, expect: { count: 3 }")),
        Case::passes(search("(objectClass=*)", "base: ou=users, scope: base, expect: { count: 1 }")),
        Case::finding(search("(cn=ana)", "expect: { entry: { entryUUID: { count: 0 } } }"), "but has 1"),
    ]);
    let seen = &run.step(&Case::id(2), 0)["evidence"]["search"];
    assert_eq!((&seen["total"], seen["entries"].as_array().unwrap().len()), (&json!(13), 10));
    assert_eq!(seen["entries"][0], json!({ "dn": "cn=ana,ou=users", "title": ["Clerk"] }));
    assert_eq!(warnings(&run, 6), "");
    run.assert_no_leak(crate::ANA_PASSWORD);
    assert!(run.file("report.html").contains("10 of 13 entries shown."));
}

#[test]
fn a_search_that_cannot_mean_what_it_says_is_refused() {
    let (_slapd, workspace) = lab();
    workspace.check([
        Case::invalid(search("(cn=Jo (ext))", NONE), "is not an LDAP filter"),
        Case::invalid(search("(&)", NONE), "is not an LDAP filter"),
        Case::invalid(search("(cn=)", NONE), "gives `cn` no value"),
        Case::invalid(search(&"(!".repeat(5000), NONE), "levels of brackets"),
        Case::invalid(search("(cn=a)", "scope: onee"), "did you mean `one`"),
        Case::invalid(search("(cn=a)", "absolute: true"), "needs `base`"),
        Case::invalid(search("(cn=a)", "expect: { sn: a }"), "sn"),
        Case::invalid(search("(cn=a)", "expect: { count: 0, entry: { sn: a } }"), "keep one of them"),
        Case::setup_problem(format!("set: {{ x: '' }}\n{}", search("(cn=${x}*)", NONE)), "${x} is blank"),
        Case::setup_problem(
            search("(cn=a)", &format!("base: ou=usres, {NONE}, wait: 1m")),
            "cannot start at ou=usres",
        )
        .not_retried(),
    ]);
}

#[test]
fn an_awkward_name_is_found_and_its_capture_fits_any_step() {
    let (_slapd, workspace) = lab();
    let steps = r#"
        set: { name: "Doe, Jo (ext)" }
        ldap.create: { dn: "cn=${name},ou=users", attributes: { sn: Doe, description: [a, b] } }
        ldap.search: { filter: "(cn=${name})", as: found }
        ldap.update: { dn: "cn=staff,ou=groups", attributes: { member: { add: "${found.0.fullDn}" } } }
        ldap.search: { filter: "(member=cn=${name},ou=users,dc=test,dc=com)", expect: { count: 1 } }
        ldap.search: { filter: "(member=${found.0.dn})", expect: { entry: { cn: staff } } }
        ldap.search: { filter: "(member=${found.0.fullDn})", expect: { count: 1 } }
        ldap.verify: { dn: "cn=${name},${found.0.parent}", expect: { sn: "${found.0.SN}", description: "${found.0.description}" } }
        ldap.delete: { dn: "${found.0.dn}" }
        ldap.verify: { dn: "${found.0.fullDn}", exists: false }"#;
    let top = r#"
        ldap.search: { filter: "(ou=users)", attributes: [entryUUID], as: found }
        ldap.verify: { dn: "ou=groups,${found.0.parent}", exists: true }
        ldap.verify: { dn: ou=users, expect: { entryUUID: "${found.0.entryUUID}" } }"#;
    let star = format!("set: {{ x: '*' }}\n{}", search("(cn=${x})", NONE));
    workspace.check([Case::passes(steps), Case::passes(top), Case::passes(star)]);
}

#[test]
fn a_full_dn_is_taken_as_it_is_and_absolute_reaches_outside_the_base() {
    let (_slapd, workspace) = lab();
    let staff = "cn=staff,ou=groups,dc=test,dc=com";
    let run = workspace.settings("idm.test.ldap.base-dn: ou=users,dc=test,dc=com").check([
        Case::passes(format!("ldap.verify: {{ dn: '{}', exists: true }}", ANA.to_uppercase())),
        Case::passes(format!("ldap.verify: {{ dn: '{staff}', exists: false }}")),
        Case::passes(format!(
            "ldap.update: {{ dn: '{staff}', absolute: true, attributes: {{ description: x }} }}
             ldap.search: {{ base: 'dc=test,dc=com', absolute: true, filter: (description=x), as: found }}
             ldap.delete: {{ dn: '${{found.0.dn}}', absolute: true }}
             ldap.create: {{ dn: '{staff}', absolute: true, attributes: {{ sn: x }} }}"
        )),
        Case::setup_problem(
            "ldap.verify: { dn: 'cn=a,o=nowhere', absolute: true, exists: false }",
            "knows no part of",
        ),
    ]);
    assert!(warnings(&run, 1).contains("container"));
}

#[test]
fn every_page_is_read_and_a_limit_is_never_a_full_answer() {
    let (slapd, workspace) = lab_with("sizelimit size.soft=100 size.hard=100 size.prtotal=1150");
    slapd.modify(&crowd(1200));
    workspace.settings(as_ana()).check([
        Case::passes(search("(&(sn=P)(!(cn=p11*)))", "expect: { count: 1089, entry: { title: Temp } }")),
        Case::setup_problem(search("(sn=P)", "expect: { entry: { title: Temp } }"), "size limit"),
    ]);
    for (code, says) in [(3, "time limit"), (11, "exceeds a limit"), (10, "does not hold this entry")] {
        let relay = Relay::start(slapd.port(), SEARCH, move |_| Reply::Result(code, b""));
        let workspace = crate::workspace().settings(slapd.settings()).settings(relay.settings());
        workspace.check([Case::setup_problem(search("(cn=zoe)", NONE), says)]);
    }
}

#[test]
fn a_search_whose_connection_drops_starts_again_from_its_first_page() {
    let (slapd, workspace) = lab();
    slapd.modify(&crowd(600));
    let relay =
        Relay::start(slapd.port(), SEARCH, |seen| if seen == 1 { Reply::HangUp } else { Reply::Genuine });
    workspace.settings(relay.settings()).check([Case::passes(search("(sn=P)", "expect: { count: 600 }"))]);
    assert_eq!(relay.requests().len(), 4);

    let relay =
        Relay::start(slapd.port(), SEARCH, |seen| if seen < 2 { Reply::HangUp } else { Reply::Genuine });
    let workspace = crate::workspace().settings(slapd.settings()).settings(relay.settings());
    workspace.check([Case::passes(search("(cn=ana)", "wait: 1m"))]);
}

#[test]
fn a_reference_is_neither_counted_nor_followed() {
    let (slapd, workspace) = lab();
    let base = Slapd::BASE_DN;
    slapd.modify(&format!(
        "dn: ou=far,{base}\nobjectClass: referral\nobjectClass: extensibleObject\nou: far\n\
         ref: ldap://far.invalid/ou=far,{base}\n"
    ));
    let run = workspace.check([
        Case::passes(search("(cn=*)", "expect: { count: 2 }")),
        Case::passes(search("(cn=zoe)", NONE)),
        Case::setup_problem(
            search("(cn=zoe)", &format!("base: ou=far, {NONE}")),
            "refers to ldap://far.invalid",
        ),
    ]);
    assert!(warnings(&run, 1).contains("far.invalid"));
}

#[test]
fn an_attribute_that_comes_in_ranges_is_completed() {
    let (slapd, workspace) = lab();
    let relay = Relay::start(slapd.port(), SEARCH, |seen| match seen {
        0 | 2 => Reply::Entry("l;range=0-1", &["a", "b"]),
        1 => Reply::Entry("l;range=2-*", &["c"]),
        _ => Reply::Result(0, b""),
    });
    workspace.settings(relay.settings()).check([
        Case::passes(search("(cn=a)", "expect: { entry: { l: [a, b, c] } }")),
        Case::setup_problem(
            search("(cn=a)", "expect: { entry: { l: { excludes: c } } }"),
            "only some of the values",
        ),
    ]);
}
