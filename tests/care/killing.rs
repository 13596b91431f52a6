//! Runs that die at any moment.

use std::time::Duration;

use idmtest_test_lab::{Postgres, wait_until};

use crate::*;

const HIRE: &str = r#"
name: Hire ${case.n}
cases: data/rows.csv
fixtures: { user: { generate: random-user } }
steps:
  - db.execute: { database: hr, statement: "INSERT INTO employee VALUES (?)", params: ["${user.userId}"] }
  - file.write: { folder: feed, file: "${user.userId}.csv", rows: [{ id: "${user.userId}" }], as: feed }
  - use: { flow: flows/account.yaml, with: { id: "${user.userId}" }, as: account }
  - ldap.create: { dn: "cn=${user.userId}-old,ou=users", attributes: { sn: Test } }
  - ldap.move: { dn: "cn=${user.userId}-old,ou=users", to: "cn=${user.userId}-new,ou=users", as: moved }
  - ldap.verify: { dn: "${account.dn}", exists: true }
cleanup:
  - ldap.delete: { dn: "cn=${user.userId}-old,ou=users", ifExists: true }
  - ldap.delete: { dn: "${moved}" }
  - file.delete: { folder: feed, file: "${feed.name}" }
  - db.execute: { database: hr, statement: "DELETE FROM employee WHERE id = ?", params: ["${user.userId}"] }
"#;
const ACCOUNT: &str = r#"
inputs: { id: }
steps:
  - ldap.create: { dn: "cn=${id},ou=users", attributes: { sn: Test }, as: entry }
outputs: { dn: "${entry}" }
cleanup:
  - ldap.delete: { dn: "${entry}" }
"#;

#[test]
fn nothing_is_left_after_a_kill_at_any_of_fifty_moments() {
    let ((slapd, workspace), postgres) = (lab(), Postgres::start());
    postgres.sql("CREATE TABLE employee (id text PRIMARY KEY)");
    let workspace = workspace
        .settings(postgres.settings("hr"))
        .settings("idm.test.files.feed: { path: feed, access: write }")
        .folder("feed")
        .file("flows/account.yaml", ACCOUNT)
        .file("data/rows.csv", format!("n\n{}", "1\n".repeat(500)))
        .scenario("hire.yaml", HIRE);
    let left = || {
        let files = std::fs::read_dir(workspace.path().join("feed")).unwrap().count();
        users(&slapd).len()
            + files
            + postgres.sql("SELECT count(*) FROM employee").trim().parse::<usize>().unwrap()
    };
    let (mut random, mut kills_that_left_data) = (fastrand::Rng::with_seed(8), 0);
    for moment in 0..50 {
        let running = workspace.spawn(&[&RUN[..], &["--jobs", ["1", "4"][moment % 2]]].concat());
        let entries = random.usize(2..40);
        wait_until("it is under way", || journals(&workspace).lines().count() >= entries);
        std::thread::sleep(Duration::from_micros(random.u64(..20_000)));
        kill(running);
        kills_that_left_data += usize::from(left() > 0);
        let journal = journals(&workspace);
        let cleaned = cleanup(&workspace, &["--yes"]);
        cleaned.assert_code(0);
        assert_eq!(left(), 0, "after kill {moment}\n{cleaned}\n{journal}");
        std::fs::remove_dir_all(workspace.path().join("reports")).unwrap();
    }
    assert!(kills_that_left_data > 25, "only {kills_that_left_data} kills left anything to clean up");
}
