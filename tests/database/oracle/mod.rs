//! Oracle, against a stand-in for its protocol.

mod tns;

use std::io::Write;

use idmtest_test_lab::{Case, Certificates, Silent, Workspace, closed_port};

use crate::stand_in::{Log, PASSWORD, acceptor, answers, serve, settings};
use crate::{execute, verify, workspace};

fn url(port: u16, service: &str) -> String {
    format!("jdbc:oracle:thin:@//127.0.0.1:{port}/{service}")
}

fn lab(more: &str) -> (Log, Workspace) {
    let (port, log) = tns::start(None);
    (log, workspace().settings(settings("hr", &url(port, "hr"), "idm", more)))
}

#[test]
fn every_type_is_read_without_loss() {
    let row =
        |values: &str| verify("SELECT * FROM every_type;", &format!("expect: {{ row: {{ {values} }} }}"));
    let (log, workspace) = lab("");
    workspace.check([
        Case::passes(row(
            "id: '00123', surname: 'Núñez ', code: A, nothing: null, no_number: null, active: true",
        )),
        Case::passes(row("nothing: '', salary: 19.99, exact: '12345678901234567891.5'")),
        Case::passes(row("guid: 6F9619FF8B86D011B42D00C04FC964FF")),
        Case::passes(row("guid: 6f9619ff-8b86-d011-b42d-00c04fc964ff")),
        Case::passes(row(
            "starts: 2030-01-15, seen: '2030-01-15 09:00:00.5', zoned: '2030-01-15T10:00:00.5+01:00'",
        )),
        Case::passes(row("starts: '2030-01-15 00:00:00.0', here: '2030-01-15T08:00:00Z'")),
        Case::finding(row("id: 123"), "00123"),
        Case::finding(row("surname: Núñez"), "surname"),
        Case::finding(row("nothing: ' '"), "nothing"),
        Case::finding(row("no_number: ''"), "no_number"),
        Case::finding(row("seen: 2030-01-15"), "seen"),
        Case::passes(verify(
            "SELECT * FROM large",
            "expect: { row: { notes: long text, photo: <3 bytes> } }",
        )),
        Case::passes(verify("SELECT n FROM many", "expect: { rowCount: 12000 }")),
    ]);
    assert_eq!((log.count("every_type;"), log.count("login")), (0, 1));
}

#[test]
fn changes_are_committed_or_undone_together() {
    let (log, workspace) = lab("");
    workspace
        .check([
            Case::passes(execute(
                "DELETE a WHERE b=?; DELETE b WHERE c=? AND d=?;",
                "params: [12.5, '00123', null]",
            ))
            .saying("changed 4 rows"),
            Case::finding(execute("DELETE c; DELETE error_2292; DELETE unsent", ""), "ORA-02292: nein"),
            Case::passes(execute("{call hire(?)}", "params: [true]")).saying("changed 0 rows"),
            Case::setup_problem(verify("DELETE FROM kept", "expect: { rowCount: 0 }"), "was not run"),
            Case::setup_problem(execute("DELETE kept WHERE a = :name", ""), "marks other than `?`"),
        ])
        .assert_no_leak("ORA-03301");
    assert!(log.after("DELETE a WHERE b=:1").contains("DELETE b WHERE c=:1 AND d=:2"));
    assert_eq!([log.after("00123"), log.after("error_2292")], ["commit", "rollback"]);
    assert_eq!(log.after("BEGIN  hire(:1); END;"), "commit");
    assert_eq!((log.count("commit"), log.count("unsent") + log.count("kept")), (2, 0));
}

#[test]
fn date_formats_change_only_for_a_statement_with_a_bare_iso_date() {
    let (log, workspace) = lab("");
    workspace.check([
        Case::passes(execute("UPDATE own SET a = TO_DATE(?, 'YYYY-MM-DD')", "params: [2030-01-15]")),
        Case::passes(execute("UPDATE local SET a = ?, b = '15-JAN-30'", "params: [2030-01-15]")),
        Case::passes(execute("UPDATE bare SET a = ?", "params: ['2030-01-15T09:00:00-05:00']")),
    ]);
    assert!(
        log.after("NLS_TIMESTAMP_TZ_FORMAT = 'YYYY-MM-DD\"T\"HH24:MI:SSTZH:TZM'").contains("UPDATE bare")
    );
    assert!(log.after("UPDATE bare").contains("NLS_DATE_FORMAT = 'DD/MM/RR'"));
    assert_eq!(log.count("ALTER SESSION SET NLS"), 2);
}

#[test]
fn finding_no_row_warns_of_padding_and_of_empty_text() {
    let none = |condition: &str, value: &str| {
        let rest = format!("params: ['{value}'], expect: {{ rowCount: 0 }}");
        Case::passes(verify(&format!("SELECT 1 FROM nobody n WHERE {condition}"), &rest))
    };
    let cases = [
        none("n.code = ?", "A"),
        none("mail IN (?)", ""),
        none("mail = ?", "a"),
        none("RTRIM(code) = ?", "A"),
    ];
    let run = lab("").1.check(cases);
    let warns = |index, text| run.scenario(&Case::id(index)).to_string().contains(text);
    assert!(
        warns(0, "oracle-padded")
            && warns(1, "oracle-empty-text")
            && !warns(2, "oracle-")
            && !warns(3, "oracle-"),
        "{run}"
    );
}

#[test]
fn errors_are_classed_by_number_and_no_change_is_sent_twice() {
    let (log, workspace) = lab("query-timeout: 1s");
    let find = |table: &str, wait: &str| {
        verify(&format!("SELECT n FROM {table}"), &format!("expect: {{ rowCount: 1 }}, wait: {wait}"))
    };
    workspace.check([
        Case::finding(find("error_942", "150ms"), "ORA-00942").retried(),
        Case::setup_problem(find("error_1031", "150ms"), "does not let this account"),
        Case::setup_problem(find("error_28", "150ms"), "closed the connection").retried(),
        Case::passes(find("flaky", "30s")),
        // The library panics here, with its lock held.
        Case::setup_problem(find("garbles", "30s"), "an answer that cannot be read").not_retried(),
        Case::setup_problem(execute("DELETE hangs_up", ""), "may or may not have been made"),
        Case::setup_problem(execute("DELETE stalls", ""), "did not answer within 1 s").saying("sent once"),
        Case::passes(find("one", "1s")),
    ]);
    assert_eq!(
        [log.count("hangs_up"), log.count("stalls"), log.count("interrupted"), log.count("commit")],
        [1, 1, 1, 0]
    );
}

#[test]
fn a_refused_login_is_tried_once_whatever_the_addresses() {
    let (port, log) = tns::start(None);
    let address = |port| format!("(ADDRESS=(PROTOCOL=TCP)(HOST=127.0.0.1)(PORT={port}))");
    let addresses = [closed_port(), port, port].map(address).concat();
    let url = format!("jdbc:oracle:thin:@(DESCRIPTION=(RETRY_COUNT=3){addresses}(CONNECT_DATA=(SID=hr)))");
    let refusals = [
        ("error_1017", "the user or the password is wrong (ORA-01017)"),
        ("error_28000", "the account is locked"),
        ("error_28001", "the password has expired"),
    ];
    let all: String = refusals.iter().map(|(user, _)| settings(&user[6..], &url, user, "")).collect();
    let case = |(user, says): &(&str, &str)| {
        Case::setup_problem(answers(&format!("'{}'", &user[6..]), "30s"), says).not_retried()
    };
    workspace().settings(all).check(refusals.iter().chain(&refusals).map(case)).assert_no_leak(PASSWORD);
    assert!(refusals.iter().all(|(user, _)| log.count(user) == 1));
}

#[test]
fn a_refusal_that_comes_after_the_time_out_is_not_tried_again() {
    let (port, log) = tns::start(None);
    let all = settings("hr", &url(port, "hr"), "slowly_error_1017", "connection-timeout: 1s");
    workspace().settings(all).check([Case::setup_problem(answers("hr", "30s"), "ORA-01017")]);
    assert_eq!(log.count("login"), 1);
}

#[test]
fn what_the_listener_refuses_is_told_in_plain_words() {
    let ((port, log), silent) = (tns::start(None), Silent::start());
    let (web, _) = serve(|mut stream, _| stream.write_all(b"HTTP/1.1 400 Bad Request\r\n\r\n"));
    let (short, _) = serve(|mut stream, _| {
        stream.write_all(&[0, 5, 0, 0, 0]).and(std::io::copy(&mut stream, &mut std::io::sink())).map(drop)
    });
    let all = [
        ("service", url(port, "error_12514"), ""),
        ("sid", format!("jdbc:oracle:thin:@127.0.0.1:{port}:error_12505"), ""),
        ("full", url(port, "error_12519"), ""),
        ("native", url(port, "native"), ""),
        ("eleven", url(port, "eleven"), ""),
        ("closed", url(closed_port(), "hr"), ""),
        ("silent", url(silent.port(), "hr"), "connection-timeout: 200ms"),
        ("web", url(web, "hr"), ""),
        ("short", url(short, "hr"), ""),
    ];
    workspace().settings(all.map(|(name, url, more)| settings(name, &url, "idm", more)).concat()).check([
        Case::setup_problem(answers("service", "150ms"), "knows no service `error_12514`")
            .saying("ORA-12514")
            .retried(),
        Case::setup_problem(answers("sid", "150ms"), "knows no SID").saying("ORA-12505"),
        Case::setup_problem(answers("full", "150ms"), "out of connections").retried(),
        Case::setup_problem(answers("native", "30s"), "native network encryption").not_retried(),
        Case::setup_problem(answers("eleven", "30s"), "older than Oracle 12.1").not_retried(),
        Case::setup_problem(answers("closed", "150ms"), "nothing accepts connections").retried(),
        Case::setup_problem(answers("silent", "150ms"), "did not answer within 200"),
        Case::setup_problem(answers("web", "150ms"), &format!("127.0.0.1:{web}")),
        Case::setup_problem(answers("short", "30s"), "may not be Oracle's"),
    ]);
    assert_eq!(log.count("login"), 0);
}

#[test]
fn tcps_trusts_the_ca_file_and_checks_the_name() {
    let certificates = Certificates::issue();
    let (port, log) = tns::start(Some(acceptor(&certificates)));
    let ca_file = format!("tls: {{ ca-file: '{}' }}", certificates.ca_file().display());
    let at =
        |name, host, more| settings(name, &format!("jdbc:oracle:thin:@tcps://{host}:{port}/hr"), name, more);
    let all = [
        at("known", "127.0.0.1", &*ca_file),
        at("stranger", "127.0.0.1", ""),
        at("misnamed", "localhost", &ca_file),
    ];
    workspace().settings(all.concat()).check([
        Case::passes(answers("known", "1s")),
        Case::setup_problem(answers("stranger", "30s"), "lab-authority").saying("tls.ca-file").not_retried(),
        Case::setup_problem(answers("misnamed", "30s"), "localhost").not_retried(),
    ]);
    assert_eq!(log.count("login"), 1);
}

#[test]
fn a_login_in_the_url_is_used_and_masked_and_an_alias_is_looked_up() {
    let (port, log) = tns::start(None);
    let entry = format!(
        "HR =\n (DESCRIPTION = (ADDRESS = (HOST = 127.0.0.1)(PORT = {port}))\n (CONNECT_DATA = (SID = x)))\n"
    );
    let all = format!(
        "idm.test.databases.hr.jdbc-url: jdbc:oracle:thin:reader/Tern?55;x@127.0.0.1:{port}:hr\n{}",
        settings("alias", "jdbc:oracle:thin:@hr?TNS_ADMIN=net", "idm", "")
    );
    let workspace = workspace().file("net/tnsnames.ora", entry).settings(all);
    workspace
        .check([Case::passes(answers("hr", "1s")), Case::passes(answers("alias", "1s"))])
        .assert_no_leak("Tern");
    assert_eq!((log.count("|reader|"), log.count("(SID=x)")), (1, 1));
}
