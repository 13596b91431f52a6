//! `--shard` and `idmtest merge`.

use crate::*;

fn ids(run: &Run) -> Vec<&str> {
    run.results.as_array().unwrap().iter().map(|one| one["sourceName"].as_str().unwrap()).collect()
}

fn merge(workspace: &Workspace, runs: &[&Run]) -> Run {
    let folders = runs.iter().map(|run| run.folder.as_ref().unwrap().to_str().unwrap());
    workspace.idmtest(&Vec::from_iter(["merge"].into_iter().chain(folders)))
}

#[test]
fn shards_split_the_suite_keep_locks_together_and_merge_into_one_run() {
    let (slapd, workspace) = lab();
    let hires = |head: &str| {
        let steps = scenario(&[&creates("${user.userId}")], &[]);
        format!("{head}\nfixtures: {{ user: {{ generate: random-user }} }}\n{steps}")
    };
    let workspace = workspace
        .settings("idm.test.fixtures.patterns.userId: 'u{n}'")
        .scenario("a.yaml", hires("locks: [one]"))
        .scenario("b.yaml", hires("cases: [{ n: 1 }, { n: 2 }, { n: 3 }, { n: 4 }]"))
        .scenario("c.yaml", hires("locks: [two]"))
        .scenario("d.yaml", hires("locks: [one, two]"))
        .scenario("e.yaml", scenario(&["ldap.verify: { dn: 'cn=nobody,ou=users', exists: true }"], &[]));
    let [one, two, three] = ["1/3", "2/3", "3/3"].map(|shard| run_with(&workspace, &["--shard", shard]));
    assert_eq!(ids(&one), ["a.yaml", "c.yaml", "d.yaml"]);
    assert_eq!((ids(&two).len(), ids(&three).len(), users(&slapd).len()), (3, 2, 7));

    let whole = merge(&workspace, &[&three, &one, &two]);
    whole.assert_code(1).assert_says("8 scenarios").assert_status("e.yaml", "FINDING");
    assert!(ids(&whole).is_sorted() && whole.file("report.html").contains("b.yaml"));
    assert!(whole.file("junit.xml").contains(r#"tests="8""#));

    let other_split = run_with(&workspace, &["--shard", "3/3", "--scenario", "e"]);
    other_split.assert_code(0);
    for (runs, refusal) in [
        (&[&one, &three][..], "the shard 2/3 is missing"),
        (&[&one, &two, &two, &three], "2/3 is given twice"),
        (&[&one, &two, &other_split], "not parts of one run"),
        (&[&one, &whole], "not run with `--shard`"),
    ] {
        assert_eq!(merge(&workspace, runs).assert_code(2).assert_says(refusal).folder, None);
    }
    for malformed in ["0/3", "4/3", "3", "1/0", "a/b", "1/99999999999999999999"] {
        run_with(&workspace, &["--shard", malformed]).assert_code(2).assert_says("must be like `2/5`");
    }
}

#[test]
fn the_examples_meet_their_schemas() {
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../examples/shards");
    for arguments in [
        &["check_jsonschema", "--builtin-schema", "vendor.github-workflows", "github-actions.yml"][..],
        &["kubernetes_validate", "--strict", "kubernetes-job.yaml"],
    ] {
        let output =
            idmtest_test_lab::python().current_dir(&folder).arg("-m").args(arguments).output().unwrap();
        assert!(output.status.success(), "{output:?}");
    }
}
