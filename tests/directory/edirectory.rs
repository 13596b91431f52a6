//! eDirectory's answers as its documents give them. No real one is at hand, so a relay speaks for it.

use idmtest_test_lab::Case;

use crate::logins::{NEW, WRONG, login, password};
use crate::relay::{BIND, MODIFY, Relay, Reply};
use crate::{ANA, ANA_EXISTS, ANA_PASSWORD, lab, lab_with, stored, update};

const TYPE: &str = "idm.test.ldap.type: edirectory";
const GRACE: Reply = Reply::Result(0, b"NDS error: password expired (-223)");
const DISABLED: Reply = Reply::Result(53, b"NDS error: log account expired (-220)");
const WRONG_PASSWORD: Reply = Reply::Result(49, b"NDS error: failed authentication (-669)");

#[test]
fn its_code_is_the_reason_even_on_success() {
    let (slapd, workspace) = lab();
    let relay = Relay::start(slapd.port(), BIND, |earlier| match earlier {
        0 => Reply::Genuine,
        1 | 2 => WRONG_PASSWORD,
        3 => Reply::Result(53, b"NDS error: login lockout (-197)"),
        4 => Reply::Result(49, b"NDS error: bad password (-222)"),
        5 => GRACE,
        6 => Reply::Result(53, b"NDS error: bad login time (-218)"),
        _ => DISABLED,
    });
    let expecting = |outcome: &str| login("ana", ANA_PASSWORD, &format!("expect: {outcome}"));
    let run = workspace.settings(TYPE).settings(relay.settings()).check([
        Case::finding(expecting("disabled"), "the name or password is wrong"),
        Case::passes(login("ana", WRONG, "expect: invalid-credentials")),
        Case::setup_problem(expecting("success"), "it has had 2 wrong passwords and 3 may lock it"),
        Case::passes(expecting("locked, mayLock: true")),
        Case::passes(expecting("expired")),
        Case::passes(expecting("must-change")),
        Case::finding(expecting("success"), "may not log in at this hour"),
        // Ana's `loginDisabled` tells the two meanings of -220 apart.
        Case::passes(expecting("disabled")),
        Case::finding(expecting("expired"), "the account is disabled ("),
        Case::setup_problem(
            [update("{ loginDisabled: false }"), expecting("disabled")].join("\n"),
            "the account is disabled or has expired",
        ),
    ]);
    run.assert_says("spent one of its few grace logins");
}

#[test]
fn the_profiles_login_spends_one_grace_login_at_most() {
    let (slapd, workspace) = lab();
    let relay = Relay::start(slapd.port(), BIND, |_| GRACE);
    let refused = || Case::setup_problem(ANA_EXISTS, "is about to stop working");
    workspace.settings(relay.settings()).check([refused(), refused()]);
    assert_eq!(relay.requests().len(), 1);
}

#[test]
fn a_password_is_written_as_an_attribute_and_a_refusal_is_explained() {
    let (slapd, workspace) = lab_with("access to * by self write by * read");
    let relay = Relay::start(slapd.port(), MODIFY, |earlier| match earlier {
        0 => Reply::Result(19, b"NDS error: password too short (-216)"),
        1 => Reply::Result(19, b"NMAS error: numeric minimum (-16008)"),
        2 => Reply::HangUp,
        _ => Reply::Genuine,
    });
    workspace.settings(TYPE).settings(relay.settings()).check([
        Case::finding(password("ana", WRONG, ""), "the password is too short"),
        Case::finding(password("ana", WRONG, ""), "breaks the password policy"),
        Case::setup_problem(password("ana", WRONG, ""), "was sent once"),
        Case::passes(
            [password("ana", WRONG, ""), password("ana", NEW, &format!("oldPassword: {WRONG}"))].join("\n"),
        ),
    ]);
    assert_eq!((relay.requests().len(), stored(&slapd, ANA, "userPassword")), (5, vec![NEW.to_owned()]));
}
