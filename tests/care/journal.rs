//! What a killed run owes, and `idmtest cleanup`.

use idmtest_test_lab::{Slapd, wait_until};

use crate::gate::Gate;
use crate::*;

#[test]
fn cleanup_shows_what_is_owed_asks_does_it_and_is_safe_to_repeat() {
    let (slapd, workspace) = lab();
    let workspace = workspace.scenario("a.yaml", scenario(&[&creates("ana"), WAITS], &[DELETES]));
    kill(waiting(&workspace));

    cleanup(&workspace, &[]).assert_code(1).assert_says("ldap.delete  dn: cn=ana,ou=users");
    assert_eq!(users(&slapd), ["ana"]);
    let other = workspace.clone().scenario("b.yaml", scenario(&["check: { that: 'js:{ true }' }"], &[]));
    run_with(&other, &["--scenario", "b"]).assert_passed().assert_says("idmtest cleanup --profile lab");

    // The scenario as it ran counts, not its file.
    std::fs::remove_file(workspace.path().join("scenarios/a.yaml")).unwrap();
    cleanup(&workspace.clone().stdin("y\n"), &[]).assert_code(0).assert_says("The cleanup is done");
    assert_eq!((users(&slapd).len(), &*journals(&workspace)), (0, ""));
    add(&slapd, "cn=ana,ou=users");
    cleanup(&workspace, &["--yes"]).assert_code(0).assert_says("No earlier run");
    assert_eq!(users(&slapd), ["ana"]);
}

#[test]
fn a_live_run_is_left_alone_and_leaves_no_journal() {
    let (slapd, workspace) = lab();
    let workspace = workspace.scenario("a.yaml", scenario(&[&creates("ana"), WAITS], &[DELETES]));
    let running = waiting(&workspace);
    assert!(journals(&workspace).contains("cn=ana"));
    cleanup(&workspace, &["--yes"]).assert_code(0).assert_says("No earlier run");
    assert_eq!(users(&slapd), ["ana"]);
    add(&slapd, "cn=go,ou=roles");
    running.finish().assert_passed();
    assert_eq!(journals(&workspace), "");
}

#[test]
fn a_profile_that_now_points_elsewhere_is_refused() {
    let ((slapd, workspace), other) = (lab(), Slapd::start());
    let workspace = workspace.scenario("a.yaml", scenario(&[&creates("ana"), WAITS], &[DELETES]));
    kill(waiting(&workspace));
    add(&other, "cn=ana,ou=users");
    for (name, value) in [("IDM_TEST_LDAP_URL", &*other.url()), ("IDM_TEST_LDAP_BASE_DN", "dc=second,dc=com")]
    {
        cleanup(&workspace.clone().env(name, value), &["--yes"]).assert_code(2).assert_says("another system");
    }
    let read_only = workspace.clone().env("IDM_TEST_PROTECTION", "read-only");
    cleanup(&read_only, &["--yes"]).assert_code(2).assert_says("read-only");
    cleanup(&workspace, &["--yes", "--forget"]).assert_code(0);
    assert_eq!((users(&slapd).len(), users(&other).len(), &*journals(&workspace)), (1, 1, ""));
}

#[test]
fn an_entry_whose_answer_never_came_is_deleted_only_if_the_scenario_made_it() {
    let (slapd, workspace) = lab();
    add(&slapd, "cn=real,ou=users");
    // A directory dates its entries to the second.
    std::thread::sleep(std::time::Duration::from_millis(1100));
    let gate = Gate::to(slapd.port());
    let workspace = workspace.settings(gate.directory_settings("1h"));
    for (name, deletes, code) in
        [("ours", DELETES, 0), ("real", DELETES, 0), ("real", "ldap.delete: { dn: 'cn=real,ou=users' }", 1)]
    {
        let workspace = workspace.clone().scenario("a.yaml", scenario(&[&creates(name)], &[deletes]));
        gate.mute_from("Test");
        let running = workspace.spawn(&RUN);
        wait_until("the request is sent", || gate.is_mute() && users(&slapd).contains(&name.into()));
        kill(running);
        gate.open();
        cleanup(&workspace, &["--yes"]).assert_code(code).assert_says(if name == "real" {
            "left alone"
        } else {
            "done"
        });
        assert_eq!(users(&slapd), ["real"]);
    }
}

#[test]
fn an_entry_that_was_in_the_way_stays_guarded() {
    let (slapd, workspace) = lab();
    add(&slapd, "cn=real,ou=users");
    let clashes =
        "ldap.create: { dn: 'cn=real,ou=users', attributes: { sn: Test }, expectError: { code: 68 } }";
    let tidy = [
        "ldap.update: { dn: 'cn=real,ou=users', attributes: { title: Gone } }",
        "ldap.password: { dn: 'cn=real,ou=users', password: Other-2291-lark }",
        "ldap.delete: { dn: 'cn=real,ou=users' }",
        "ldap.delete: { filter: '(sn=Real)' }",
    ];
    let workspace = workspace.scenario("a.yaml", scenario(&[clashes, WAITS], &tidy));
    let before = slapd.entry("cn=real,ou=users,dc=test,dc=com");
    kill(waiting(&workspace));
    cleanup(&workspace, &["--yes"]).assert_code(1).assert_says("left alone");
    assert_eq!((slapd.entry("cn=real,ou=users,dc=test,dc=com"), &*journals(&workspace)), (before, ""));
}

#[test]
fn a_file_that_was_in_the_way_stays_guarded() {
    let (slapd, workspace) = lab();
    let steps = ["file.write: { folder: feed, file: real.csv, rows: [{ a: 1 }] }"];
    let workspace = workspace
        .settings("idm.test.files.feed: { path: feed, access: write }")
        .file("feed/real.csv", "real")
        .scenario("a.yaml", scenario(&steps, &[WAITS, "file.delete: { folder: feed, file: real.csv }"]));
    kill(waiting(&workspace));
    add(&slapd, "cn=go,ou=roles");
    cleanup(&workspace, &["--yes"]).assert_code(1).assert_says("real.csv was left alone");
    assert_eq!(workspace.run().cleanup("a.yaml", 1)["messageKey"], "file-not-ours");
    assert_eq!(workspace.read("feed/real.csv"), "real");
}

#[test]
fn a_delete_that_the_directory_refuses_stays_owed() {
    let (slapd, workspace) = lab();
    let workspace = workspace.scenario("a.yaml", scenario(&[&creates("ana"), WAITS], &[DELETES]));
    kill(waiting(&workspace));
    add(&slapd, "cn=child,cn=ana,ou=users");
    cleanup(&workspace, &["--yes"]).assert_code(1).assert_says("Some cleanup is left");
    slapd.modify("dn: cn=child,cn=ana,ou=users,dc=test,dc=com\nchangetype: delete\n");
    cleanup(&workspace, &["--yes"]).assert_code(0);
    assert_eq!(users(&slapd).len(), 0);
}

#[test]
fn flows_and_entries_that_depend_on_one_another_are_replayed_in_order() {
    let (slapd, workspace) = lab();
    let flow = |dn: &str, class: &str| {
        let step = format!("ldap.create: {{ dn: '{dn}', attributes: {{ {class} }}, as: entry }}");
        scenario(&[&step], &[DELETES])
    };
    let tidy = [
        "ldap.search: { filter: '(sn=Made)', as: found }",
        "forEach: { in: '${found}', as: one, steps: [ ldap.delete: { dn: '${one.dn}' } ] }",
    ];
    let workspace = workspace
        .file("flows/unit.yaml", flow("ou=unit,ou=users", "objectClass: organizationalUnit"))
        .file("flows/person.yaml", flow("cn=ana,ou=unit,ou=users", "sn: Test"))
        .scenario(
            "a.yaml",
            scenario(&["use: { flow: flows/unit.yaml }", "use: { flow: flows/person.yaml }", WAITS], &tidy),
        );
    kill(waiting(&workspace));
    slapd.modify("dn: cn=made,ou=unit,ou=users,dc=test,dc=com\nobjectClass: inetOrgPerson\nsn: Made\n");
    cleanup(&workspace, &["--yes"]).assert_code(0).assert_says("dn: ${one.dn}");
    assert_eq!(slapd.entry("ou=unit,ou=users,dc=test,dc=com"), None);
}

#[test]
fn secrets_stay_out_of_the_journal_and_are_fetched_again() {
    let (slapd, workspace) = lab();
    ["ana", "bo", "cy"].iter().for_each(|name| add(&slapd, &format!("cn={name},ou=users")));
    let resets = |name: &str, password: &str| {
        format!("ldap.password: {{ dn: 'cn={name},ou=users', password: '{password}' }}")
    };
    let tidy = [resets("ana", "${old}"), resets("bo", "Literal-8842-wren"), resets("cy", "${user.password}")];
    let steps = ["set: { old: '${vars.password}', made: '${user.password}' }", &creates("dee"), WAITS];
    let text = scenario(&steps, &[&tidy[0], &tidy[1], &tidy[2], "set: { again: '${made}' }", DELETES]);
    let workspace = workspace
        .secrets("OLD=Stored-5517-finch")
        .settings("idm.test.vars.password: ${OLD}")
        .scenario("a.yaml", text + "fixtures: { user: { generate: random-user } }");
    kill(waiting(&workspace));

    let journal = journals(&workspace);
    let generated = regex::Regex::new(r"([A-Z][a-z]\d[-_.]){3}").unwrap();
    assert!(!generated.is_match(&journal), "{journal}");
    let run = cleanup(&workspace, &["--yes"]);
    for secret in ["Stored-5517-finch", "Literal-8842-wren", Slapd::PASSWORD] {
        assert!(!(journal.clone() + &journals(&workspace)).contains(secret), "{journal}");
        run.assert_no_leak(secret);
    }
    run.assert_code(1).assert_says("a secret that only the run had");
    assert_eq!(users(&slapd), ["ana", "bo", "cy"]);
    assert!(!slapd.entry("cn=cy,ou=users,dc=test,dc=com").unwrap().contains_key("userPassword"));
    let logs_in = |name: &str, password: &str| resets(name, password).replace("ldap.password", "ldap.login");
    let logins = scenario(&[&logs_in("ana", "Stored-5517-finch"), &logs_in("bo", "Literal-8842-wren")], &[]);
    workspace.scenario("a.yaml", logins).run().assert_passed();
}

#[test]
fn a_programs_plain_cleanup_functions_are_replayed_and_the_others_named() {
    let (slapd, workspace) = lab();
    let program = r#"
const make = (name) => ldap.create({ dn: `cn=${name},ou=users`, attributes: { sn: "Test" } });
const dn = make("ana");
cleanup(() => ldap.delete({ dn }));
const names = [make("bo")];
cleanup(() => ldap.delete({ dn: names.pop() }));
ldap.verify({ dn: "cn=go,ou=roles", exists: true, wait: { timeout: "1h", poll: "30ms" } });
"#;
    let workspace = workspace.scenario("a.scenario.js", program);
    kill(waiting(&workspace));
    cleanup(&workspace, &["--yes"]).assert_code(1).assert_says("function on line 6");
    assert_eq!(users(&slapd), ["bo"]);

    cleanup(&workspace, &["--yes", "--forget"]).assert_code(0);
    add(&slapd, "cn=go,ou=roles");
    workspace.clone().scenario("a.scenario.js", program.replace("bo", "cy")).run().assert_passed();
    assert_eq!((users(&slapd), &*journals(&workspace)), (vec!["bo".into()], ""));
}

#[test]
fn a_second_stop_leaves_the_rest_to_the_journal() {
    let (slapd, workspace) = lab();
    let workspace = workspace.scenario("a.yaml", scenario(&[&creates("ana"), WAITS], &[WAITS, DELETES]));
    let running = waiting(&workspace);
    running.interrupt();
    running.wait_for_output("Stopping");
    running.interrupt();
    running.finish().assert_code(1).assert_says("idmtest cleanup --profile lab");
    add(&slapd, "cn=go,ou=roles");
    cleanup(&workspace, &["--yes"]).assert_code(0);
    assert_eq!(users(&slapd).len(), 0);
}
