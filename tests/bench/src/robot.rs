//! The scenarios of `lifecycle.yaml` in Robot Framework, over one connection and with its usual reports.

use std::time::Duration;

use idmtest_test_lab::{Slapd, Workspace};

use crate::timed;

const LIBRARY: &str = r#"
import os
from ldap3 import BASE, MODIFY_REPLACE, NONE, Connection, Server

server = Server(os.environ["URL"], get_info=NONE)
connection = Connection(server, os.environ["ADMIN"], os.environ["PASSWORD"], auto_bind=True, raise_exceptions=True)

def create_entry(dn, **attributes):
    connection.add(dn, "inetOrgPerson", attributes)

def verify_entry(dn, **expected):
    connection.search(dn, "(objectClass=*)", BASE, attributes=list(expected))
    found = connection.response[0]["attributes"]
    assert all(found[name] == [value] for name, value in expected.items())

def update_entry(dn, **attributes):
    connection.modify(dn, {name: [(MODIFY_REPLACE, [value])] for name, value in attributes.items()})

def delete_entry(dn):
    connection.delete(dn)
"#;
const CASE: &str = "
Lifecycle NUMBER
    Create Entry  DN  sn=Roe  mail=jo.roe@test-100.com  title=Analyst
    Verify Entry  DN  sn=Roe  mail=jo.roe@test-100.com
    Update Entry  DN  title=Manager
    Verify Entry  DN  title=Manager
    [Teardown]  Delete Entry  DN
";

pub fn run(slapd: &Slapd, scenarios: usize) -> Duration {
    let case = |number: usize| {
        CASE.replace("DN", r"cn\=test.user.NUMBER,ou\=users,dc\=test,dc\=com")
            .replace("NUMBER", &number.to_string())
    };
    let cases: String = (0..scenarios).map(case).collect();
    let files = Workspace::empty("")
        .file("directory.py", LIBRARY)
        .file("suite.robot", format!("*** Settings ***\nLibrary  directory.py\n\n*** Test Cases ***{cases}"));
    let login = [("URL", &*slapd.url()), ("ADMIN", Slapd::ADMIN_DN), ("PASSWORD", Slapd::PASSWORD)];
    let (time, output) = timed(files.command("robot").envs(login).arg("suite.robot"));
    assert!(output.contains(&format!("{scenarios} passed")), "{output}");
    time
}
