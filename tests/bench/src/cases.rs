//! One scenario with a long table, beside the same with a tenth of the rows.

use std::fs;
use std::path::Path;

use idmtest_test_lab::{Slapd, SlapdOptions, Workspace};

use crate::table::Row;
use crate::{Cost, costed};

const REPETITIONS: usize = 3;
const SCENARIO: &str = r#"
name: ${case.login} is a ${case.title}
cases: data/people.csv
steps:
  - ldap.create:
      dn: "cn=${case.login},ou=users"
      attributes: { sn: "${case.surname}", title: "${case.title}" }
      as: entry
  - ldap.verify:
      dn: "${entry}"
      expect: { title: "${case.title}" }
cleanup:
  - ldap.delete: { dn: "${entry}" }
"#;

pub fn rows(program: &Path) -> [Row; 4] {
    let slapd = Slapd::start_with(SlapdOptions { quiet: true, ..SlapdOptions::default() });
    let run = |rows: usize| -> Cost {
        let table: String = (0..rows).map(|number| format!("user{number},Roe,Analyst {number}\n")).collect();
        let workspace = Workspace::new(program).settings(slapd.settings()).scenario("people.yaml", SCENARIO);
        let workspace = workspace.file("data/people.csv", format!("login,surname,title\n{table}"));
        let cost = costed(program, &workspace, &["run", "--profile", "lab"]);
        let outline = fs::read_to_string(workspace.run_folders()[0].join("outline.json")).unwrap();
        assert_eq!(outline.matches("\"PASSED\"").count(), rows);
        cost
    };
    let turns: Vec<_> =
        std::iter::repeat_with(|| (run(1000), run(10_000))).skip(1).take(REPETITIONS).collect();
    let ratios = turns.iter().map(|(short, long)| long.milliseconds / short.milliseconds);
    [
        Row::new(
            "table of 10,000 rows (3 repetitions)",
            "ms",
            None,
            turns.iter().map(|(_, long)| long.milliseconds),
        ),
        Row::new("  the same with 1,000", "ms", None, turns.iter().map(|(short, _)| short.milliseconds)),
        Row::new("  ratio", "x", Some(11.0), ratios),
        Row::new("  peak memory", "MB", Some(200.0), turns.iter().map(|(_, long)| long.megabytes)),
    ]
}
