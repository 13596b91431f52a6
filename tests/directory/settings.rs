use idmtest_test_lab::{Case, Slapd, closed_port};
use serde_json::{Value, json};

use crate::{ANA_EXISTS, lab, workspace};

const ANA_IS_ABSENT: &str = "ldap.verify: { dn: 'cn=ana,ou=users', exists: false }";

#[test]
fn a_step_uses_the_directory_that_it_names_or_the_default() {
    let (slapd, both) = lab();
    let both = both.settings(slapd.second_settings());
    let run = both.check([
        Case::passes(ANA_EXISTS),
        Case::passes("ldap.verify: { directory: second, dn: 'cn=ana,ou=users', exists: false }"),
        Case::passes("ldap.verify: { directory: default, dn: 'cn=ana,ou=users', exists: true }"),
    ]);
    assert_eq!(run.step(&Case::id(1), 0)["evidence"]["directory"], "second");
    let record: Value = serde_json::from_str(&run.file("run.json")).unwrap();
    assert_eq!(
        record["run"]["endpoints"],
        json!({ "LDAP default": slapd.url(), "LDAP second": slapd.url() })
    );

    let (first, second) = (slapd.settings(), slapd.second_settings());
    for settings in [
        format!("{first}{second}idm.test.default-directory: second"),
        second.clone(),
        format!("{first}{}", second.replace("directories.second", "directories.default")),
    ] {
        workspace().settings(settings).check([Case::passes(ANA_IS_ABSENT)]);
    }
}

#[test]
fn an_empty_base_dn_makes_every_dn_a_full_one() {
    let (_slapd, workspace) = lab();
    workspace.settings("idm.test.ldap.base-dn: ''").check([
        Case::passes("ldap.verify: { dn: 'cn=ana,ou=users,dc=test,dc=com', exists: true }"),
        Case::passes("ldap.verify: { dn: 'cn=bo,ou=users,dc=test,dc=com', exists: false }"),
    ]);
}

#[test]
fn settings_that_cannot_work_stop_the_run_before_it_starts() {
    let url = format!("url: 'ldap://127.0.0.1:{}'", closed_port());
    let password = format!("password: {}", Slapd::PASSWORD);
    for (settings, says) in [
        (
            "label: none".to_owned(),
            "`idm.test.ldap.url` (config/application-lab.yml, or the variable IDM_TEST_LDAP_URL) is not set",
        ),
        ("ldap: { base-dn: o=a }".into(), "`idm.test.ldap.url`"),
        (
            format!("directories: {{ a: {{ {url} }}, b: {{ {url} }} }}"),
            "several directories (a, b) and no default",
        ),
        (format!("default-directory: vualt, directories.vault: {{ {url} }}"), "did you mean `vault`"),
        (format!("ldap: {{ {} }}", url.replace("ldap://", "http://")), "must be one address such as ldap://"),
        (
            format!("ldap: {{ {} }}", url.replace("//", &format!("//a:{}@", Slapd::PASSWORD))),
            "with no login or DN in it",
        ),
        (format!("ldap: {{ {url}, base-dn: example.com }}"), "must be a DN"),
        (format!("ldap: {{ {url}, user-dn: cn=a, password: '' }}"), "give both `user-dn` and `password`"),
        (format!("ldap: {{ {url}, {password} }}"), "`idm.test.ldap.user-dn`"),
        (
            format!("ldap: {{ {url}, user-dn: cn=a, password: '${{UNSET_VALUE}}' }}"),
            "UNSET_VALUE, which has no value",
        ),
        (format!("ldap: {{ {url}, read-timeout: 0 }}"), "a duration above zero"),
        (
            format!("ldap: {{ {url}, user-dn: 'cn=admin,dc=company,dc=com', password: x }}"),
            "USERDN) still has a sample value",
        ),
        (
            format!("ldap: {{ {url}, user-dn: cn=tester, password: secret }}"),
            "PASSWORD) still has a sample value",
        ),
    ] {
        let workspace = workspace().settings(format!("idm.test: {{ {settings} }}"));
        let run = workspace.scenario("a.yaml", format!("name: A\nsteps:\n  - {ANA_EXISTS}")).run();
        run.assert_code(2).assert_says(says).assert_no_leak(Slapd::PASSWORD);
    }
}

#[test]
fn a_directory_that_only_cleanup_names_is_checked_too() {
    let (slapd, workspace) = lab();
    let yaml = format!(
        "name: A\nsteps:\n  - {ANA_EXISTS}\ncleanup:\n  - ldap.delete: {{ dn: cn=a, directory: corp }}"
    );
    workspace.scenario("a.yaml", yaml).run().assert_code(2).assert_says("`idm.test.directories.corp.url`");
    assert_eq!(slapd.bind_attempts(), 0);
}
