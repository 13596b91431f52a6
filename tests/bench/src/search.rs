//! One search of a large directory, with every entry captured, beside a paged `ldapsearch`.

use std::fs::{self, File};
use std::path::Path;

use idmtest_test_lab::{Slapd, SlapdOptions, Workspace};

use crate::table::Row;
use crate::{REPETITIONS, costed, milliseconds, timed};

const ENTRIES: usize = 50_000;
const USERS: &str = "ou=users,dc=test,dc=com";
const FILTER: &str = "(objectClass=inetOrgPerson)";

pub fn rows(program: &Path) -> [Row; 4] {
    let slapd = Slapd::start_with(SlapdOptions { quiet: true, ..SlapdOptions::default() });
    slapd.modify(&(0..ENTRIES).map(person).collect::<String>());
    let last = ENTRIES - 1;
    let scenario = format!(
        "name: Everyone\nsteps:\n\
         - ldap.search: {{ base: ou=users, filter: '{FILTER}', expect: {{ count: {ENTRIES} }}, as: found }}\n\
         - ldap.verify: {{ dn: '${{found.{last}.dn}}', expect: {{ mail: '${{found.{last}.mail}}' }} }}\n"
    );
    let workspace = Workspace::new(program).settings(slapd.settings()).scenario("everyone.yaml", scenario);
    let floor = || {
        let ldif = workspace.path().join("found.ldif");
        let mut command = slapd.tool("ldapsearch", USERS);
        command.args(["-LLL", "-E", "pr=500/noprompt", "-b", USERS, FILTER]);
        let (time, _) = timed(command.stdout(File::create(&ldif).unwrap()));
        assert_eq!(fs::read_to_string(ldif).unwrap().matches("\nmail: ").count(), ENTRIES);
        milliseconds(time)
    };
    let turn = || (floor(), costed(program, &workspace, &["run", "--profile", "lab"]));
    let turns: Vec<_> = std::iter::repeat_with(turn).skip(1).take(REPETITIONS).collect();
    [
        Row::new(
            "search and capture 50,000 entries",
            "ms",
            None,
            turns.iter().map(|(_, run)| run.milliseconds),
        ),
        Row::new("  the same with ldapsearch", "ms", None, turns.iter().map(|(floor, _)| *floor)),
        Row::new("  ratio", "x", Some(2.0), turns.iter().map(|(floor, run)| run.milliseconds / floor)),
        Row::new("  peak memory", "MB", Some(300.0), turns.iter().map(|(_, run)| run.megabytes)),
    ]
}

fn person(number: usize) -> String {
    format!(
        "dn: cn=user{number},{USERS}\nobjectClass: inetOrgPerson\ncn: user{number}\nsn: Roe\ngivenName: Jo\n\
         mail: user{number}@example.com\nemployeeNumber: {number}\ntitle: Analyst\n\n"
    )
}
