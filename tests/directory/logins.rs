//! `ldap.login` and `ldap.password`, with and without a password policy.

use std::path::Path;

use idmtest_test_lab::{Case, Slapd, SlapdOptions, Workspace, wait_until};

use crate::relay::{BIND, Relay, Reply};
use crate::{ANA, ANA_PASSWORD, lab, lab_on, lab_with, stored, workspace};

pub const WRONG: &str = "Curlew-9027-damson";
pub const NEW: &str = "Third-5512-medlar";

pub fn login(name: &str, password: &str, more: &str) -> String {
    format!("ldap.login: {{ dn: 'cn={name},ou=users', password: {password}, {more} }}")
}

pub fn password(name: &str, new: &str, more: &str) -> String {
    format!("ldap.password: {{ dn: 'cn={name},ou=users', password: {new}, {more} }}")
}

fn user(name: &str) -> String {
    format!(
        "dn: cn={name},ou=users,dc=test,dc=com\nobjectClass: person\nsn: x\nuserPassword: {ANA_PASSWORD}\n"
    )
}

fn binds_as(slapd: &Slapd, name: &str) -> usize {
    slapd.log().matches(&format!(" BIND dn=\"cn={name},ou=users,dc=test,dc=com\" method=")).count()
}

/// Three wrong passwords lock an account, and a password lasts a day. `lenient` also gives grace logins.
fn lab_with_policy() -> (Slapd, Workspace) {
    let is_module = Path::new("/usr/lib/ldap/ppolicy.la").exists();
    let (slapd, workspace) = lab_on(Slapd::start_with(SlapdOptions {
        config: if is_module { "modulepath /usr/lib/ldap\nmoduleload ppolicy" } else { "" }.into(),
        database_config: "access to * by self write by * read\n\
                          overlay ppolicy\nppolicy_default cn=strict,dc=test,dc=com"
            .into(),
        ..SlapdOptions::default()
    }));
    for (name, grace) in [("strict", 0), ("lenient", 9)] {
        slapd.modify(&format!(
            "dn: cn={name},dc=test,dc=com\nobjectClass: device\nobjectClass: pwdPolicy\npwdAttribute: userPassword\n\
             pwdLockout: TRUE\npwdMaxFailure: 3\npwdMaxAge: 86400\npwdMustChange: TRUE\npwdCheckQuality: 2\n\
             pwdMinLength: 12\npwdGraceAuthNLimit: {grace}\n"
        ));
    }
    (slapd, workspace)
}

#[test]
fn a_directory_without_reasons_says_that_it_has_none() {
    let (slapd, workspace) = lab();
    let refused = login("ana", WRONG, "expect: invalid-credentials");
    let run = workspace.check([
        Case::passes(login("ana", ANA_PASSWORD, "")).saying("logged in"),
        Case::passes([refused.as_str(); 4].join("\n")).saying("does not say why"),
        Case::finding(login("ana", WRONG, ""), "should be able to log in but was refused"),
        Case::finding(login("ana", ANA_PASSWORD, "expect: disabled"), "but logged in"),
        Case::setup_problem(login("ana", WRONG, "expect: disabled, wait: 1m"), "does not say whether")
            .not_retried(),
        Case::finding(login("anna", WRONG, "expect: invalid-credentials"), "cn=anna,ou=users does not exist"),
        // It has no entry.
        Case::passes(format!("ldap.login: {{ dn: cn=admin, password: {} }}", Slapd::PASSWORD)),
        Case::setup_problem(
            format!("ldap.login: {{ user: ana, password: {WRONG} }}"),
            "does not accept the DN",
        ),
    ]);
    run.assert_no_leak(ANA_PASSWORD).assert_no_leak(WRONG);
    assert_eq!(binds_as(&slapd, "ana"), 8);
}

#[test]
fn what_cannot_be_meant_is_refused_unsent() {
    let (slapd, workspace) = lab();
    workspace.check([
        Case::invalid(login("ana", "''", ""), "`password` is empty"),
        Case::setup_problem(
            format!("set: {{ none: '' }}\n{}", login("ana", "'${none}'", "")),
            "`password` is empty",
        ),
        Case::invalid(password("ana", NEW, "oldPassword: null"), "`oldPassword` is empty"),
        Case::invalid(password("ana", NEW, "mayLock: true"), "goes with `oldPassword`"),
        Case::invalid(login("ana", WRONG, "expect: disbled"), "did you mean `disabled`"),
        Case::invalid(login("ana", WRONG, "user: ana"), "not both"),
        Case::invalid(format!("ldap.login: {{ password: {WRONG} }}"), "say who logs in"),
    ]);
    let run = workspace
        .settings("idm.test.ldap.type: windows")
        .scenario("a.yaml", format!("name: A\nsteps:\n- {}", login("ana", WRONG, "")))
        .run();
    run.assert_code(2).assert_says("active-directory, edirectory or generic");
    assert_eq!(slapd.bind_attempts(), 0);
}

#[test]
fn a_name_that_cannot_be_checked_is_warned_of() {
    let (slapd, _) = lab_with("require authc");
    let run = workspace()
        .settings(format!("idm.test.ldap: {{ url: '{}', base-dn: '{}' }}", slapd.url(), Slapd::BASE_DN))
        .check([
            Case::passes(login("ana", ANA_PASSWORD, "")),
            Case::passes(login("ana", WRONG, "expect: invalid-credentials")),
        ]);
    run.assert_says("cannot check that cn=ana,ou=users exists");
}

#[test]
fn a_wait_spends_no_try_on_an_account_that_is_yet_to_come_or_on_a_busy_server() {
    let (slapd, workspace) = lab();
    // After the profile's login, and the one try for an account that may be hidden.
    let busy = |earlier| if (2..5).contains(&earlier) { Reply::Result(51, b"") } else { Reply::Genuine };
    let relay = Relay::start(slapd.port(), BIND, busy);
    let step = login("late", ANA_PASSWORD, "wait: { timeout: 1h, poll: 20ms }");
    let workspace =
        workspace.settings(relay.settings()).scenario("a.yaml", format!("name: A\nsteps:\n- {step}"));
    let running = workspace.spawn(&["run", "--profile", "lab"]);
    wait_until("it has looked often", || slapd.log().matches("SRCH base=\"cn=late").count() > 8);
    slapd.modify(&user("late"));
    running.finish().assert_passed();
    assert_eq!((relay.requests().len(), binds_as(&slapd, "late")), (6, 2));
}

#[test]
fn a_password_is_set_and_changed_with_the_servers_own_operation() {
    let (slapd, workspace) = lab_with("access to * by self write by * read");
    let run = workspace.check([
        Case::passes([password("ana", WRONG, ""), login("ana", WRONG, "")].join("\n")),
        Case::finding(
            password("ana", NEW, &format!("oldPassword: {ANA_PASSWORD}")),
            "`oldPassword` was refused",
        ),
        // The profile's connection is still its own afterwards.
        Case::passes(format!(
            "{}\n{}\nldap.update: {{ dn: 'cn=staff,ou=groups', attributes: {{ description: x }} }}",
            password("ana", NEW, &format!("oldPassword: {WRONG}")),
            login("ana", NEW, "")
        )),
        Case::finding(password("anna", NEW, ""), "cn=anna,ou=users does not exist"),
    ]);
    run.assert_no_leak(NEW).assert_no_leak(WRONG);
    assert!(stored(&slapd, ANA, "userPassword")[0].starts_with("{SSHA}"));
}

#[test]
fn a_password_policy_gives_its_reasons() {
    let (slapd, workspace) = lab_with_policy();
    let long_ago = "pwdChangedTime: 20200101000000Z";
    let ldif = [
        ("shut", "pwdAccountLockedTime: 000001010000Z".to_owned()),
        ("fresh", "pwdReset: TRUE".to_owned()),
        ("stale", long_ago.to_owned()),
        ("grace", format!("{long_ago}\npwdPolicySubentry: cn=lenient,dc=test,dc=com")),
    ];
    let file = workspace.path().join("users.ldif");
    std::fs::write(&file, ldif.map(|(name, more)| format!("{}{more}\n\n", user(name))).concat()).unwrap();
    assert!(
        slapd.tool("ldapadd", ANA).args(["-e", "relax", "-f"]).arg(file).output().unwrap().status.success()
    );
    let old = format!("oldPassword: {ANA_PASSWORD}");
    let run = workspace.check([
        Case::passes(login("shut", ANA_PASSWORD, "expect: locked")),
        Case::finding(login("shut", WRONG, "expect: invalid-credentials"), "the account is locked"),
        Case::passes(login("stale", ANA_PASSWORD, "expect: expired")),
        Case::finding(login("fresh", ANA_PASSWORD, ""), "must be changed first"),
        Case::passes(login("fresh", ANA_PASSWORD, "expect: must-change")),
        Case::passes([password("fresh", NEW, &old), login("fresh", NEW, "")].join("\n")),
        Case::passes(login("grace", ANA_PASSWORD, "")),
        Case::finding(login("ana", WRONG, "expect: locked"), "the name or password is wrong"),
        Case::finding(password("ana", "Short-1x", &old), "breaks the password policy"),
        Case::setup_problem(login("ana", WRONG, "expect: disabled"), "does not say whether"),
    ]);
    run.assert_says("spent one of its few grace logins");
}

#[test]
fn the_directorys_own_count_keeps_a_later_run_from_locking_an_account() {
    let (slapd, workspace) = lab_with_policy();
    let wrong = login("ana", WRONG, "expect: invalid-credentials");
    workspace.check([Case::passes([wrong.as_str(); 2].join("\n"))]);
    workspace.check([
        Case::setup_problem(&wrong, "it has had 2 wrong passwords and 3 may lock it"),
        Case::passes([login("ana", ANA_PASSWORD, "mayLock: true"), wrong.clone()].join("\n")),
    ]);
    assert_eq!(binds_as(&slapd, "ana"), 4);
}

#[test]
fn watch_does_not_send_a_refused_password_again() {
    let (slapd, workspace) = lab();
    let scenario = |name: &str| format!("name: {name}\nsteps:\n- {}", login("ana", WRONG, ""));
    let workspace = workspace.scenario("a.yaml", scenario("A"));
    let running = workspace.spawn(&["run", "--profile", "lab", "--watch"]);
    running.wait_for_output("Watching 1 scenario");
    workspace.clone().scenario("a.yaml", scenario("Edited"));
    running.wait_for_output("trying it again could lock the account");
    running.interrupt();
    running.finish();
    assert_eq!(binds_as(&slapd, "ana"), 1);
}

#[test]
fn active_directorys_limits_on_hours_and_computers_are_put_in_words() {
    let (slapd, workspace) = lab();
    let relay = Relay::start(slapd.port(), BIND, |earlier| match earlier {
        0 => Reply::Genuine,
        1 => Reply::Result(49, b"80090308: LdapErr: DSID-0C09044E, data 530, v4563"),
        _ => Reply::Result(49, b"80090308: LdapErr: DSID-0C09044E, data 531, v4563"),
    });
    let refused = |says| Case::finding(login("ana", ANA_PASSWORD, "expect: invalid-credentials"), says);
    workspace
        .settings("idm.test.ldap.type: active-directory")
        .settings(relay.settings())
        .check(["hour", "computer"].map(refused));
}
