//! The harness's own instruments: if they read wrong, other tests pass for nothing.

#![cfg(test)]

use std::io::Read;
use std::net::TcpStream;
use std::process::Command;
use std::time::Duration;

use idmtest_test_lab::{Postgres, Silent, Slapd, Workspace, closed_port};

#[test]
fn the_directory_holds_the_extra_attributes_and_ends_with_its_test() {
    let slapd = Slapd::start();
    let dn = r"cn=Roe\, Jo,ou=users,dc=test,dc=com";
    slapd.modify(&format!(
        "dn: {dn}\nobjectClass: inetOrgPerson\nsn: Muñoz\nc: ES\nstartDate: 2030-01-01\nloginDisabled: TRUE\n"
    ));
    let entry = slapd.entry(dn).unwrap();
    assert_eq!(entry["sn"], ["Muñoz"]);
    assert_eq!(entry["loginDisabled"], ["TRUE"]);
    assert_eq!(slapd.entry("cn=nobody,ou=users,dc=test,dc=com"), None);
    assert_eq!(slapd.search(Slapd::SECOND_BASE_DN, "(objectClass=*)").len(), 2);

    let port = slapd.port();
    drop(slapd);
    assert!(TcpStream::connect(("127.0.0.1", port)).is_err());
}

#[test]
fn the_directory_counts_logins_from_others_and_speaks_tls() {
    let slapd = Slapd::start_ldaps();
    let logs_in = |password| {
        let mut whoami = Command::new("ldapwhoami");
        whoami.env("LDAPTLS_CACERT", slapd.ca_file());
        whoami.args(["-x", "-H", &slapd.ldaps_url(), "-D", Slapd::ADMIN_DN, "-w", password]);
        whoami.output().unwrap().status.success()
    };
    assert_eq!(slapd.bind_attempts(), 0);
    assert!(logs_in(Slapd::PASSWORD));
    assert!(!logs_in("wrong"));
    assert_eq!(slapd.bind_attempts(), 2);
}

#[test]
fn each_database_is_separate_and_counts_refused_logins() {
    let (one, other) = (Postgres::start(), Postgres::start());
    assert_eq!(one.sql("create table t (a int, b text); insert into t values (1, 'ñ'); table t"), "1|ñ");
    assert_eq!(other.sql("select count(*) from pg_tables where tablename = 't'"), "0");

    let url =
        format!("postgresql://{}:wrong@127.0.0.1:{}/{}", Postgres::USER, one.port(), Postgres::DATABASE);
    assert!(!Command::new("psql").arg(url).output().unwrap().status.success());
    assert_eq!((one.refused_logins(), other.refused_logins()), (1, 0));
}

#[test]
fn a_silent_server_connects_and_a_closed_port_does_not() {
    let silent = Silent::start();
    let mut stream = TcpStream::connect(("127.0.0.1", silent.port())).unwrap();
    stream.set_read_timeout(Some(Duration::from_millis(20))).unwrap();
    assert!(stream.read(&mut [0]).is_err());
    assert!(TcpStream::connect(("127.0.0.1", closed_port())).is_err());
}

#[test]
#[should_panic(expected = "run.log")]
fn a_secret_in_a_run_file_is_noticed() {
    let run = Workspace::new("sh").idmtest(&["-c", "mkdir -p reports/1; echo hush > reports/1/run.log"]);
    run.assert_code(0).assert_no_leak("hush");
}

#[test]
#[should_panic(expected = "expected every scenario to pass")]
fn a_run_without_results_has_not_passed() {
    Workspace::new("sh").idmtest(&["-c", "true"]).assert_passed();
}
