//! SQL Server, against a stand-in for its protocol.

mod tds;

use std::io::Write;
use std::net::UdpSocket;

use idmtest_test_lab::{Case, Certificates, Silent, closed_port};

use crate::stand_in::{Log, PASSWORD, acceptor, answers, serve, settings};
use crate::{execute, verify, workspace};

fn plain(port: u16) -> String {
    format!("jdbc:jtds:sqlserver://127.0.0.1:{port}/hr")
}

fn lab(more: &str) -> (Log, idmtest_test_lab::Workspace) {
    let (port, log) = tds::start(None);
    (log, workspace().settings(settings("hr", &plain(port), "idm", more)))
}

#[test]
fn every_type_is_read_without_loss() {
    let row =
        |values: &str| verify("SELECT * FROM every_type", &format!("expect: {{ row: {{ {values} }} }}"));
    let notes = "long ".repeat(2000);
    lab("").1.check([
        Case::passes(row(&format!(
            "ID: '00123', surname: 'Núñez ', code: A, notes: '{notes}', empty: '', nothing: null"
        ))),
        Case::passes(row("photo: <3 bytes>, active: true, big: 9007199254740993, whole: -7, variant: 42")),
        Case::passes(row("exact: '-12345678901234567890.1234567891', salary: 19.99, ratio: 0.1")),
        Case::passes(row("guid: 6F9619FF-8B86-D011-B42D-00C04FC964FF")),
        Case::passes(row("guid: 6f9619ff-8b86-d011-b42d-00c04fc964ff")),
        Case::passes(row("starts: 2030-01-15, opens: '09:00:00.5', old: '2030-01-15 09:00:00.007'")),
        Case::passes(row("small: '2030-01-15 09:00:00.0', seen: '2030-01-15T09:00:00.5'")),
        Case::passes(row("zoned: '2030-01-15T09:00:00.5Z', never: '9999-12-31 23:59:59'")),
        Case::passes(row("zoned: '2030-01-15 10:00:00.5 +01:00'")),
        Case::finding(row("zoned: '2030-01-15T09:00:00.5+01:00'"), "zoned"),
        Case::finding(row("id: 123"), "00123"),
        Case::finding(row("surname: Núñez"), "surname"),
        Case::finding(row("big: 9007199254740992"), "big"),
        Case::finding(row("empty: null"), "empty"),
        Case::finding(row("nothing: ''"), "nothing"),
        Case::finding(row("guid: 6f9619ff-8b86-d011-b42d-00c04fc964fe"), "guid"),
        Case::setup_problem(verify("SELECT m FROM fortune", "expect: { rowCount: 1 }"), "to text"),
        Case::passes(verify("SELECT n FROM many", "expect: { rowCount: 12000 }")),
    ]);
}

#[test]
fn changes_are_counted_without_their_triggers_and_undone_together() {
    let (log, workspace) = lab("");
    workspace.check([
        Case::passes(execute(
            "UPDATE a SET b=?, c=?, d=?, e=? WHERE f=?;",
            "params: ['00123', 12.5, null, true, 7]",
        ))
        .saying("changed 2 rows"),
        Case::passes(execute("SET NOCOUNT ON; DELETE b WHERE c=?; DELETE c WHERE d=?", "params: [1, 2]"))
            .saying("changed 4 rows"),
        Case::finding(execute("DELETE d; DELETE error_547 ", ""), "Nein (error 547)"),
        Case::passes(execute("{call hire(?)}", "params: [2030-02-01]")).saying("changed 3 rows"),
        Case::passes(execute("EXEC local_date ?, '01/02/2030'", "params: [2030-02-01]")),
        Case::setup_problem(verify("DELETE FROM kept", "expect: { rowCount: 0 }"), "was not run"),
    ]);
    let update = log.with("UPDATE a").concat();
    assert!(update.contains("b= @P1 , c= @P2 , d= NULL , e= @P4  WHERE f= @P5"), "{update}");
    assert!(
        update.contains("@P1 nvarchar(4000),@P2 numeric(3,1),@P3 nvarchar(4000),@P4 bit,@P5 int"),
        "{update}"
    );
    assert_eq!((log.count("BEGIN TRANSACTION"), log.count("COMMIT")), (2, 1));
    assert_eq!(log.count("DELETE c WHERE d= @P2"), 1);
    assert_eq!((log.count("SET DATEFORMAT mdy;EXEC  hire  @P1"), log.count("DATEFORMAT")), (1, 1));
    assert_eq!((log.count("login idm to hr."), log.count("kept")), (2, 0));
}

#[test]
fn errors_are_classed_by_number_and_no_change_is_sent_twice() {
    let (log, workspace) = lab("query-timeout: 1s");
    let find = |table: &str, wait: &str| {
        verify(&format!("SELECT n FROM {table} "), &format!("expect: {{ rowCount: 1 }}, wait: {wait}"))
    };
    workspace.check([
        Case::finding(find("error_208", "150ms"), "error 208").retried(),
        Case::finding(find("partly_error_8134", "150ms"), "error 8134"),
        Case::setup_problem(find("error_229", "150ms"), "does not let this account"),
        Case::setup_problem(find("error_9002", "150ms"), "cannot serve requests now").retried(),
        Case::setup_problem(execute("DELETE error_3906 ", ""), "cannot be used"),
        Case::passes(find("flaky", "30s")),
        Case::setup_problem(find("garbles", "30s"), "could not be prepared or its result read").not_retried(),
        Case::setup_problem(execute("DELETE hangs_up", ""), "may or may not have been made"),
        Case::setup_problem(execute("DELETE stalls", ""), "did not answer within 1 s").saying("sent once"),
    ]);
    assert_eq!((log.count("hangs_up"), log.count("stalls")), (1, 1));
}

#[test]
fn a_refused_login_is_tried_once_and_told_in_plain_words() {
    let (port, log) = tds::start(None);
    let refusals = [
        ("e18456", "the user or the password is wrong"),
        ("e18486", "the account is locked"),
        ("e18487", "the password has expired"),
        ("e4060", "the database does not exist"),
    ];
    let all: String = refusals.iter().map(|(user, _)| settings(user, &plain(port), user, "")).collect();
    let case = |(user, says): &(&str, &str)| Case::setup_problem(answers(user, "30s"), says).not_retried();
    workspace().settings(all).check(refusals.iter().chain(&refusals).map(case)).assert_no_leak(PASSWORD);
    assert!(refusals.iter().all(|(user, _)| log.count(user) == 1));
}

#[test]
fn the_certificate_is_checked_unless_the_settings_say_otherwise() {
    let certificates = Certificates::issue();
    let ((port, log), (bare, bare_log)) = (tds::start(Some(acceptor(&certificates))), tds::start(None));
    let ca_file = format!("tls: {{ ca-file: '{}' }}", certificates.ca_file().display());
    let at = |name: &str, options: &str, more: &str| {
        settings(name, &format!("jdbc:sqlserver://127.0.0.1:{port};databaseName=hr;{options}"), name, more)
    };
    let all = [
        at("stranger", "", ""),
        at("known", "encrypt=true;lockTimeout=5", &ca_file),
        at("misnamed", "hostNameInCertificate=db.example.test", &ca_file),
        at("trusting", "trustServerCertificate=true", ""),
        at("insecure", "", "tls: { insecure: true }"),
        at("optional", "encrypt=false", ""),
        settings("bare", &format!("jdbc:sqlserver://127.0.0.1:{bare}"), "bare", ""),
    ];
    let run = workspace().settings(all.concat()).check([
        Case::setup_problem(answers("stranger", "30s"), "lab-authority").saying("tls.ca-file").not_retried(),
        Case::passes(answers("known", "1s")),
        Case::setup_problem(answers("misnamed", "30s"), "db.example.test").not_retried(),
        Case::passes(answers("trusting", "1s")),
        Case::passes(answers("insecure", "1s")),
        Case::passes(answers("optional", "1s")),
        Case::setup_problem(answers("bare", "30s"), "does not offer the encryption"),
    ]);
    assert_eq!((log.count("encrypted session"), log.count("encrypted login")), (3, 1));
    assert_eq!(log.count("stranger") + log.count("misnamed") + bare_log.count("login"), 0);
    assert!(run.file("results.json").contains("lockTimeout"), "{run}");
}

#[test]
fn a_login_follows_the_server_to_another_port() {
    let ((gateway, gateway_log), (port, log)) = (tds::start(None), tds::start(None));
    gateway_log.note("route");
    let all = settings("hr", &plain(gateway), &format!("to{port}"), "");
    workspace().settings(all).check([Case::passes(answers("hr", "1s"))]);
    assert_eq!((gateway_log.count("SELECT"), log.count("FROM one")), (0, 1));
}

#[test]
fn the_browser_gives_the_port_of_an_instance() {
    // The one port that cannot be chosen.
    let browser = UdpSocket::bind("127.0.0.1:1434").unwrap();
    let (port, _) = tds::start(None);
    std::thread::spawn(move || {
        let mut request = [0; 64];
        while let Ok((length, client)) = browser.recv_from(&mut request) {
            let known = if &request[1..length] == b"HR" { format!("tcp;{port};;") } else { String::new() };
            browser.send_to(format!("\x05\0\0InstanceName;HR;{known}").as_bytes(), client).unwrap();
        }
    });
    let all = [
        settings("hr", "jdbc:jtds:sqlserver://127.0.0.1/hr;instance=HR", "idm", ""),
        settings("typo", r"jdbc:sqlserver://127.0.0.1\HRR", "idm", ""),
    ];
    workspace().settings(all.concat()).check([
        Case::passes(answers("hr", "10s")),
        Case::setup_problem(answers("typo", "150ms"), "did not give the port of the instance `HRR`"),
    ]);
}

#[test]
fn ports_that_are_closed_silent_or_another_protocols_are_setup_problems() {
    let silent = Silent::start();
    let (web, _) = serve(|mut stream, _| stream.write_all(b"HTTP/1.1 400 Bad Request\r\n\r\n"));
    let at = |name, port, more| settings(name, &format!("jdbc:sqlserver://127.0.0.1:{port}"), "idm", more);
    let all = [
        at("closed", closed_port(), ""),
        at("silent", silent.port(), "connection-timeout: 200ms"),
        at("web", web, ""),
    ];
    workspace().settings(all.concat()).check([
        Case::setup_problem(answers("closed", "150ms"), "nothing accepts connections").retried(),
        Case::setup_problem(answers("silent", "150ms"), "did not answer within 200"),
        Case::setup_problem(answers("web", "150ms"), &format!("127.0.0.1:{web}")),
    ]);
}
