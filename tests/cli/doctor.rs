//! `idmtest doctor`.

use idmtest_test_lab::{Run, Slapd, Workspace, closed_port};

use crate::{PROGRAM, workspace};

fn doctor(workspace: &Workspace) -> Run {
    workspace.idmtest(&["doctor", "--profile", "lab"])
}

/// A system's line and those below it.
#[track_caller]
fn part<'a>(run: &'a Run, start: &str) -> &'a str {
    let (_, rest) = run.stdout.split_once(start).unwrap_or_else(|| panic!("no {start} in {run}"));
    rest.split(['✔', '✖']).next().unwrap()
}

#[test]
fn it_tests_each_connection_and_gives_advice_under_those_that_fail() {
    let (slapd, closed) = (Slapd::start_ldaps(), closed_port());
    let workspace = workspace()
        .folder("feed")
        .settings(slapd.settings() + &slapd.second_settings().replace(&slapd.url(), &slapd.ldaps_url()))
        .settings(format!(
            "idm.test:
               directories.second.tls.insecure: true
               rest.down.base-url: http://127.0.0.1:{closed}/?token=Wren-4410-damson
               rest.slow: {{ base-url: 'http://127.0.0.1:{closed}', read-timeout: soon }}
               databases.hr: {{ jdbc-url: 'jdbc:postgresql://127.0.0.1:{closed}/hr', username: u, password: '${{HR_PW}}' }}
               files.feed: {{ path: feed, access: read-write }}
               commands.tool.executable: {PROGRAM}"
        ));
    let run = doctor(&workspace);

    run.assert_code(1).assert_says("7 connections: 3 working, 4 not working");
    run.assert_no_leak(Slapd::PASSWORD).assert_no_leak("Wren-4410-damson");
    for (start, said) in [
        ("✔ Directory `default`", "accepted the login"),
        ("✔ Directory `second`", "certificate is not checked"),
        ("✖ Database `hr`", "uses HR_PW, which has no value"),
        ("✖ REST service `down`", "idm.test.rest.down.base-url"),
        ("✖ REST service `slow`", "idm.test.rest.slow.read-timeout"),
        ("✔ Folder `feed`", "can be read"),
        ("✖ Command `tool`", "idmtest commands approve"),
    ] {
        assert!(part(&run, start).contains(said), "expected {said:?} after {start:?}\n{run}");
    }
    assert_eq!(part(&run, "✔ Directory `default`").lines().count(), 1);
    assert!(run.folder.is_none() && workspace.path().join("feed").read_dir().unwrap().next().is_none());
}

#[test]
fn a_wrong_password_that_connections_share_is_sent_once() {
    let slapd = Slapd::start();
    let wrong = slapd.settings().replace(Slapd::PASSWORD, "Wrong-5521-quince");
    let named =
        |name: &str, settings: &str| settings.replace("test.ldap", &format!("test.directories.{name}"));
    let web = format!("http://127.0.0.1:{}", closed_port());
    let settings = [
        named("a", &wrong),
        named("b", &wrong.replace("cn=admin", "CN=Admin")),
        named("c", &slapd.settings()),
        format!(
            "idm.test.rest.osp: {{ base-url: '{web}', use-oauth: true, oauth-client-name: osp }}
spring.security.oauth2.client:
  provider.osp.token-uri: {web}/token
  registration.osp: {{ client-id: a, client-secret: Kite-6120, authorization-grant-type: password,
    username: admin, password: Wrong-5521-quince }}"
        ),
    ];
    let run = doctor(&workspace().settings(settings.concat()));

    run.assert_code(1).assert_says("✔ Directory `c`").assert_no_leak("Wrong-5521-quince");
    assert!(part(&run, "✖ Directory `a`").contains("refused the login"), "{run}");
    assert!(part(&run, "✖ Directory `b`").contains("just refused by Directory `a`"), "{run}");
    assert!(part(&run, "✖ REST service `osp`").contains("just refused by"), "{run}");
    assert_eq!(slapd.bind_attempts(), 2);
}

#[test]
fn the_demo_lab_is_well() {
    let workspace = Workspace::empty(PROGRAM);
    workspace.idmtest(&["demo", ".", "--no-run"]).assert_code(0);
    let run = workspace.idmtest(&["doctor", "--profile", "demo", "--locale", "es"]);
    run.assert_code(0).assert_says("✔ NetIQ SOAP").assert_says("0 con problemas");
}

#[test]
fn it_cannot_start_without_a_profile_that_has_connections() {
    doctor(&workspace()).assert_code(2).assert_says("no connection to test");
    doctor(&workspace().settings("idm: [")).assert_code(2).assert_says("config/application-lab.yml");
    workspace().idmtest(&["doctor", "--profile", "lba"]).assert_code(2).assert_says("`lab`");
}
