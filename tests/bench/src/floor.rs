//! The operations of `lifecycle.yaml` through OpenLDAP's own clients, as fast as they can do them:
//! five commands, each doing one step for every account over one connection.

use std::time::Duration;

use idmtest_test_lab::{Slapd, Workspace};

use crate::timed;

const USERS: &str = "ou=users,dc=test,dc=com";

pub struct Floor {
    files: Workspace,
    accounts: usize,
}

impl Floor {
    pub fn new(accounts: usize) -> Self {
        // As long as the ids that `random-user` makes.
        let names: Vec<_> =
            (0..accounts).map(|number| format!("test.user.1800000000000.{number:04}")).collect();
        let ldif = |change: &str| -> String {
            names.iter().map(|name| format!("dn: cn={name},{USERS}\nchangetype: {change}\n\n")).collect()
        };
        let add = "add\nobjectClass: inetOrgPerson\nsn: Roe\nmail: jo.roe@test-100.com\ntitle: Analyst";
        let files = Workspace::empty("")
            .file("names", names.join("\n") + "\n")
            .file("add", ldif(add))
            .file("modify", ldif("modify\nreplace: title\ntitle: Manager"))
            .file("delete", ldif("delete"));
        Self { files, accounts }
    }

    pub fn run(&self, slapd: &Slapd) -> Duration {
        let step = |program, file, arguments: &[&str], proof| {
            let mut command = slapd.tool(program, USERS);
            let (time, output) =
                timed(command.current_dir(self.files.path()).args(["-f", file]).args(arguments));
            assert_eq!(output.matches(proof).count(), self.accounts, "{command:?}");
            time
        };
        // `-f` varies the filter, not the base, so each read is a one-level search on an indexed name.
        let search = ["-LLL", "-b", USERS, "-s", "one", "(cn=%s)"];
        let read =
            |attributes: &[&str], proof| step("ldapsearch", "names", &[&search, attributes].concat(), proof);
        step("ldapmodify", "add", &[], "adding new entry")
            + read(&["sn", "mail"], "sn: Roe")
            + step("ldapmodify", "modify", &[], "modifying entry")
            + read(&["title"], "title: Manager")
            + step("ldapmodify", "delete", &[], "deleting entry")
    }
}
