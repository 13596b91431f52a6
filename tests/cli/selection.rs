//! Which files are scenarios, their order, and `--scenario`.

use idmtest_test_lab::Workspace;

use crate::{TRIVIAL, workspace};

fn tree() -> Workspace {
    let files = [
        "b.yml",
        "hr/join.yaml",
        "hr/eu/leave.yaml",
        "hr-x.yaml",
        "Z.yaml",
        "a1.YAML",
        ".hidden.yaml",
        ".old/c.yaml",
        "notes.txt",
    ];
    files.iter().fold(workspace(), |workspace, id| workspace.scenario(id, TRIVIAL))
}

#[test]
fn every_visible_yaml_file_runs_in_plain_string_order() {
    let run = tree().run();
    let ids: Vec<_> =
        run.assert_passed().results.as_array().unwrap().iter().map(|result| &result["sourceName"]).collect();
    assert_eq!(ids, ["Z.yaml", "a1.YAML", "b.yml", "hr-x.yaml", "hr/eu/leave.yaml", "hr/join.yaml"]);
}

#[test]
fn a_pattern_has_javas_syntax_and_may_leave_out_the_extension() {
    let workspace = tree();
    for (glob, expected) in [
        ("b", "b.yml"),
        ("hr*", "hr-x.yaml"),
        ("hr/*", "hr/join.yaml"),
        ("hr/**", "hr/eu/leave.yaml hr/join.yaml"),
        ("**ave", "hr/eu/leave.yaml"),
        ("?", "Z.yaml b.yml"),
        ("[a-c]*", "a1.YAML b.yml"),
        ("[!a-z]", "Z.yaml"),
        ("{b,hr/join}", "b.yml hr/join.yaml"),
        ("./scenarios/hr/join.yaml", "hr/join.yaml"),
    ] {
        let run = workspace.idmtest(&["validate", "--scenario", glob]);
        let ids: Vec<_> = run.stdout.lines().filter_map(|line| line.strip_prefix("✔ ")).collect();
        assert_eq!(ids.join(" "), expected, "{glob}");
    }
}

#[test]
fn a_workspace_with_no_scenarios_is_refused() {
    workspace().run().assert_code(2).assert_says("no scenarios");
}

#[test]
fn an_unreadable_file_fails_alone() {
    let workspace = workspace()
        .scenario("a.yaml", b"name: Zo\xeb\n")
        .scenario("b.yaml", [0_u8, 1, 2])
        .scenario("z.yaml", TRIVIAL);
    #[cfg(unix)]
    std::os::unix::fs::symlink("gone", workspace.path().join("scenarios/link.yaml")).unwrap();
    let run = workspace.run();
    run.assert_code(1)
        .assert_says("line 1 is not UTF-8")
        .assert_status("b.yaml", "SETUP_PROBLEM")
        .assert_status("z.yaml", "PASSED");
    #[cfg(unix)]
    run.assert_status("link.yaml", "SETUP_PROBLEM");
}

#[test]
fn strict_turns_a_warning_into_a_failed_scenario() {
    let run = workspace().scenario("a.yaml", TRIVIAL).idmtest(&["run", "--profile", "lab", "--strict"]);
    run.assert_code(1).assert_status("a.yaml", "SETUP_PROBLEM");
}

#[test]
fn the_current_folders_own_settings_are_never_read() {
    let workspace = workspace()
        .file("config/application.yml", "idm.test.report.locale: fr")
        .file("other/config/application-lab.yml", "")
        .file("other/scenarios/a.yaml", TRIVIAL);
    workspace
        .idmtest(&["run", "--workspace", "other", "--profile", "lab"])
        .assert_code(0)
        .assert_says("other");
}
