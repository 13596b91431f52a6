use idmtest_test_lab::{Case, Silent, Slapd, closed_port};

use crate::relay::{BIND, MODIFY, Relay, Reply, SEARCH};
use crate::{ANA, ANA_EXISTS, NOBODY_IS_ABSENT, lab, stored, update, workspace};

#[test]
fn a_refused_login_is_final_and_tried_once_in_a_run() {
    let (slapd, workspace) = lab();
    let says = "refused the login: the name or password is wrong";
    let waits = (0..5).map(|_| {
        Case::setup_problem(NOBODY_IS_ABSENT, says).saying("`idm.test.ldap.password`").not_retried()
    });
    let cases = waits.chain([Case::setup_problem(update("{ title: Lead }"), says)]);
    workspace
        .settings("idm.test.ldap.password: Wrong-2231-medlar")
        .check(cases)
        .assert_no_leak("Wrong-2231-medlar");
    assert_eq!(slapd.bind_attempts(), 1);
}

#[test]
fn scenarios_share_one_connection_and_each_step_is_one_request() {
    let (slapd, workspace) = lab();
    workspace.check(
        (0..5).map(|_| {
            Case::passes(format!("{}\n{ANA_EXISTS}\n{NOBODY_IS_ABSENT}", update("{ title: Lead }")))
        }),
    );
    assert_eq!(slapd.bind_attempts(), 1);
    let log = slapd.log();
    let searches = log.lines().filter(|line| line.contains(" SRCH base=") && line.contains("dc=com"));
    assert_eq!((searches.count(), log.matches(" MOD dn=").count()), (10, 5));
}

#[test]
fn an_unpooled_directory_logs_in_for_each_step() {
    let (slapd, workspace) = lab();
    workspace
        .settings("idm.test.ldap.pooled: false")
        .check([Case::passes(ANA_EXISTS), Case::passes(ANA_EXISTS)]);
    assert_eq!(slapd.bind_attempts(), 2);
}

#[test]
fn a_closed_port_and_a_silent_server_name_the_cause_and_the_setting() {
    let silent = Silent::start();
    for (scheme, port, says) in [
        ("ldap", closed_port(), "nothing accepts connections on that port"),
        ("ldap", silent.port(), "did not answer within 200 ms, the limit in `idm.test.ldap.connect-timeout`"),
        ("ldaps", silent.port(), "did not answer within 200 ms"),
    ] {
        let settings = format!(
            "idm.test.ldap: {{ url: '{scheme}://127.0.0.1:{port}', user-dn: cn=a, password: Tern-77, connect-timeout: 200 }}"
        );
        let names =
            |case: Case| case.saying(&format!("`default` at 127.0.0.1:{port}")).saying("`idm.test.ldap.url`");
        workspace().settings(settings).check([
            names(Case::setup_problem(NOBODY_IS_ABSENT, says).retried()),
            names(Case::setup_problem(update("{ title: Lead }"), says)),
        ]);
    }
}

#[test]
fn a_change_with_no_answer_is_never_sent_again() {
    let (slapd, workspace) = lab();
    let relay =
        Relay::start(slapd.port(), MODIFY, |seen| if seen == 0 { Reply::HangUp } else { Reply::Never });
    let unanswered = |says| {
        Case::setup_problem(format!("{ANA_EXISTS}\n{}", update("{ title: Lead }")), says)
            .saying("may or may not have been made")
    };
    workspace.settings(relay.settings()).settings("idm.test.ldap.read-timeout: 1s").check([
        unanswered("closed the connection before it answered"),
        unanswered("within 1 s, the limit in `idm.test.ldap.read-timeout`"),
        Case::passes(ANA_EXISTS),
    ]);
    assert_eq!(relay.requests().len(), 2);
}

#[test]
fn a_read_that_finds_its_connection_gone_opens_another() {
    let (slapd, workspace) = lab();
    let relay =
        Relay::start(slapd.port(), SEARCH, |seen| if seen == 1 { Reply::HangUp } else { Reply::Genuine });
    workspace.settings(relay.settings()).check([Case::passes(ANA_EXISTS), Case::passes(ANA_EXISTS)]);
    assert_eq!(slapd.bind_attempts(), 2);
}

#[test]
fn the_first_change_after_a_long_wait_does_not_use_a_dead_connection() {
    let (slapd, workspace) = lab();
    // As a firewall does: the connection stays open, and nothing comes back.
    let relay = Relay::start(slapd.port(), SEARCH, |_| Reply::Never);
    workspace.settings(relay.settings()).settings(slapd.second_settings()).check([
        Case::passes(update("{ title: Senior }")),
        Case::finding(
            "ldap.verify: { directory: second, dn: cn=x, exists: true, wait: 1200ms }",
            "does not exist",
        ),
        Case::passes(update("{ title: Lead }")),
    ]);
    assert_eq!(slapd.bind_attempts(), 3);
    assert_eq!(stored(&slapd, ANA, "title"), ["Lead"]);
}

#[test]
fn an_answer_that_is_not_utf8_is_a_setup_problem_and_the_run_goes_on() {
    for operation in [BIND, SEARCH] {
        let (slapd, workspace) = lab();
        let relay = Relay::start(slapd.port(), operation, |_| Reply::Result(49, b"contrase\xf1a"));
        let unreadable =
            || Case::setup_problem(NOBODY_IS_ABSENT, "an answer that cannot be read").not_retried();
        let run = workspace.settings(relay.settings()).check([unreadable(), unreadable()]);
        assert_eq!(relay.requests().len(), if operation == BIND { 1 } else { 2 });
        assert!(!run.stderr.contains("panicked"), "{run}");
    }
}

#[test]
fn a_server_that_requires_encryption_says_to_use_ldaps() {
    let (slapd, workspace) = lab();
    let relay = Relay::start(slapd.port(), BIND, |_| Reply::Result(13, b"confidentiality required"));
    let refused =
        || Case::setup_problem(NOBODY_IS_ABSENT, "use ldaps:// in `idm.test.ldap.url`").not_retried();
    workspace.settings(relay.settings()).check([refused(), refused()]);
    assert_eq!(relay.requests().len(), 1);
}

#[test]
fn without_a_login_the_directory_is_read_anonymously() {
    let (slapd, _) = lab();
    workspace()
        .settings(format!("idm.test.ldap: {{ url: '{}', base-dn: '{}' }}", slapd.url(), Slapd::BASE_DN))
        .check([
            Case::passes(ANA_EXISTS),
            Case::setup_problem(update("{ title: Lead }"), "it needs a login"),
        ]);
    assert_eq!(slapd.bind_attempts(), 0);
}
