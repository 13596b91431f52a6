//! `ldap.login`, and not locking accounts.

use idmtest_test_lab::{Case, Samba};

use crate::lab;

const PASSWORD: &str = "Plover-4410-quince";
const WRONG: &str = "Curlew-9027-damson";

fn login(name: &str, password: &str, more: &str) -> String {
    format!("ldap.login: {{ dn: 'CN={name}', password: {password}, {more} }}")
}

fn set(samba: &Samba, dn: &str, attribute: &str, value: &str) {
    samba.modify(&format!("dn: {dn}\nchangetype: modify\nreplace: {attribute}\n{attribute}: {value}\n"));
}

#[test]
#[ignore = "needs root, for Samba"]
fn each_reason_passes_as_itself_and_as_no_other() {
    let (samba, unit, workspace) = lab("reasons");
    let dn = |name: &str| format!("CN={name},{unit}");
    for name in ["fine", "off", "ended", "fresh", "shut"] {
        samba.add_user(&dn(name), &format!("reasons.{name}"), PASSWORD);
    }
    set(samba, &dn("off"), "userAccountControl", "514");
    set(samba, &dn("ended"), "accountExpires", "130000000000000000");
    set(samba, &dn("fresh"), "pwdLastSet", "0");
    samba.lock_after_three_tries(&dn("shut"));
    (0..3).for_each(|_| assert!(!samba.accepts(&dn("shut"), WRONG)));
    let accounts = [
        ("fine", PASSWORD, "success", "but logged in"),
        ("fine", WRONG, "invalid-credentials", "the name or password is wrong"),
        ("off", PASSWORD, "disabled", "the account is disabled"),
        ("ended", PASSWORD, "expired", "the account has expired"),
        ("fresh", PASSWORD, "must-change", "must be changed first"),
        ("shut", PASSWORD, "locked", "the account is locked"),
    ];
    let cases = accounts.iter().flat_map(|(name, password, truth, says)| {
        accounts.map(|(_, _, expected, _)| {
            let step = login(name, password, &format!("expect: {expected}"));
            if expected == *truth { Case::passes(step) } else { Case::finding(step, says) }
        })
    });
    let hints = [
        Case::finding(login("off", WRONG, "expect: disabled"), "only to the right password"),
        Case::finding(login("fine", PASSWORD, "expect: invalid-credentials"), "for an hour after a change"),
    ];
    workspace.check(cases.chain(hints)).assert_no_leak(PASSWORD).assert_no_leak(WRONG);
}

#[test]
#[ignore = "needs root, for Samba"]
fn a_mistyped_name_never_passes_as_a_wrong_password() {
    let (samba, unit, workspace) = lab("names");
    samba.add_user(&format!("CN=Doe\\, Jo (ext),{unit}"), "names.jo", PASSWORD);
    let refused = |user: &str| {
        format!("ldap.login: {{ user: '{user}', password: {WRONG}, expect: invalid-credentials }}")
    };
    let known = ["names.jo@lab.test", "NAMES.JO@LAB", "lab\\names.jo"].into_iter().flat_map(|user| {
        [format!("ldap.login: {{ user: '{user}', password: {PASSWORD} }}"), refused(user)].map(Case::passes)
    });
    let mistyped =
        ["names.joe@lab.test", "names.jo@lab.tset", "LBA\\names.jo", "names.jo", "names.*@lab.test"]
            .map(|user| Case::finding(refused(user), "no account in the domain logs in as"));
    workspace.check(known.chain(mistyped).chain([
        Case::passes(format!("set: {{ name: 'Doe, Jo (ext)' }}\n{}", login("${name}", PASSWORD, ""))),
        Case::finding(login("Doe", WRONG, "expect: invalid-credentials"), "CN=Doe does not exist"),
    ]));
}

#[test]
#[ignore = "needs root, for Samba"]
fn neither_a_wait_nor_more_steps_nor_another_run_locks_an_account() {
    let (samba, unit, workspace) = lab("lockout");
    let dn = format!("CN=ana,{unit}");
    samba.add_user(&dn, "lockout.ana", PASSWORD);
    samba.lock_after_three_tries(&dn);
    let held = |step: &str| Case::setup_problem(step, "it has had 2 wrong passwords and 3 lock it");
    let others = || {
        [
            held(&login("ana", WRONG, "expect: invalid-credentials")),
            held(&format!("ldap.login: {{ user: lockout.ana@lab.test, password: {WRONG} }}")),
            held(&format!("ldap.password: {{ dn: CN=ana, oldPassword: {WRONG}, password: {PASSWORD} }}")),
        ]
    };
    let waits = login("ana", WRONG, "wait: { timeout: 2s, poll: 10ms }");
    let run =
        workspace.check([Case::finding(&waits, "the name or password is wrong")].into_iter().chain(others()));
    assert!(run.step(&Case::id(0), 0)["attempts"].as_u64().unwrap() <= 2);
    workspace.check([held(&waits).not_retried()].into_iter().chain(others()));
    assert_eq!(samba.entry(&dn).unwrap()["badPwdCount"], ["2"]);
    assert!(samba.accepts(&dn, PASSWORD));
}

#[test]
#[ignore = "needs root, for Samba"]
fn an_author_may_lock_an_account_on_purpose() {
    let (samba, unit, workspace) = lab("on-purpose");
    for name in ["ana", "ben"] {
        samba.add_user(&format!("CN={name},{unit}"), &format!("purpose.{name}"), PASSWORD);
        samba.lock_after_three_tries(&format!("CN={name},{unit}"));
    }
    let wrong = login("ben", WRONG, "expect: invalid-credentials, mayLock: true");
    workspace.check([
        Case::passes(login("ana", WRONG, "expect: locked, wait: { timeout: 1m, attempts: 4, poll: 10ms }")),
        Case::passes(
            [&wrong, &wrong, &wrong, &login("ben", PASSWORD, "expect: locked")]
                .map(String::as_str)
                .join("\n"),
        ),
    ]);
}

#[test]
#[ignore = "needs root, for Samba"]
fn the_profiles_own_refusal_is_put_in_plain_words() {
    let (samba, unit, workspace) = lab("profile");
    samba.add_user(&format!("CN=svc,{unit}"), "profile.svc", PASSWORD);
    set(samba, &format!("CN=svc,{unit}"), "userAccountControl", "514");
    let step = "ldap.verify: { dn: CN=svc, exists: true, wait: 1m }";
    workspace
        .settings(format!("idm.test.ldap: {{ user-dn: profile.svc@lab.test, password: {PASSWORD} }}"))
        .check([Case::setup_problem(step, "refused the login: the account is disabled").not_retried()]);
    let plain =
        format!("idm.test.ldap: {{ url: '{}', user-dn: a@lab.test, password: {WRONG} }}", samba.url());
    let refused = Case::setup_problem(step, "use ldaps://").saying("StartTLS").not_retried();
    crate::workspace().settings(plain).check([refused]);
}

#[test]
#[ignore = "needs root, for Samba"]
fn a_plain_connection_is_told_to_encrypt_and_the_profiles_own_account_is_left_alone() {
    const PASSWORD: &str = "Merlin-3308-loquat";
    let (samba, unit, workspace) = lab("own");
    samba.modify(&format!("dn: OU=Services,{unit}\nobjectClass: organizationalUnit\n"));
    samba.add_user(&format!("CN=Tester,OU=Services,{unit}"), "own-tester", PASSWORD);
    let as_tester = workspace
        .settings(format!("idm.test.ldap: {{ user-dn: own-tester@lab.test, password: {PASSWORD} }}"));
    as_tester.check(
        ["ldap.delete: { filter: (cn=Tester) }", "ldap.move: { dn: OU=Services, to: OU=Old }"]
            .map(|step| Case::setup_problem(step, "is or holds the account")),
    );
    crate::workspace()
        .settings(format!(
            "idm.test.ldap: {{ url: '{}', user-dn: own-tester@lab.test, password: {PASSWORD} }}",
            samba.url()
        ))
        .check([Case::setup_problem(
            format!("ldap.verify: {{ dn: '{unit}', exists: true }}"),
            "or StartTLS",
        )]);
}
