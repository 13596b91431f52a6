//! Servers that are closed, silent or endless.

use std::io::Write;
use std::net::TcpStream;
use std::sync::atomic::Ordering;
use std::time::Duration;

use idmtest_test_lab::{Case, Silent, closed_port};

use crate::netiq::grant;
use crate::stub::{Stub, json, raw};
use crate::{answers, step, with_target};

fn problem(says: &str) -> Case {
    Case::setup_problem(answers("api", "/a"), says).saying("the REST target `api` at http")
}

/// Starts a response, and then sends `piece` for as long as anyone listens.
fn endless(mut connection: TcpStream, piece: &[u8], pause: Duration) {
    connection.write_all(b"HTTP/1.1 200 OK\r\n\r\n").ok();
    while connection.write_all(piece).is_ok() {
        std::thread::sleep(pause);
    }
}

#[test]
fn a_closed_port_names_the_system_and_its_setting() {
    let url = format!("http://127.0.0.1:{}", closed_port());
    let run = with_target(&url).settings(format!("idm.test.soap.url: {url}")).check([
        problem("refused the connection").saying("idm.test.rest.api.base-url").retried(),
        Case::setup_problem(grant("ana", "[r1]"), "the role service").saying("idm.test.soap.url"),
    ]);
    let evidence = &run.step(&Case::id(0), 0)["evidence"];
    assert!(evidence["status"].is_null() && evidence["error"].as_str().unwrap().contains("refused"), "{run}");
}

#[test]
fn a_silent_server_names_the_time_out_to_raise() {
    let silent = Silent::start();
    let address = format!("127.0.0.1:{}", silent.port());
    let settings = format!(
        "idm.test:\n  rest.api.read-timeout: 100\n  soap: {{ url: 'http://{address}', read-timeout: 100 }}\n  \
         rest.secure: {{ base-url: 'https://{address}', connect-timeout: 100 }}"
    );
    with_target(&format!("http://{address}")).settings(settings).check([
        problem("did not answer within 100 ms").saying("idm.test.rest.api.read-timeout").retried(),
        Case::setup_problem(answers("secure", "/a"), "idm.test.rest.secure.connect-timeout").retried(),
        Case::setup_problem(grant("ana", "[r1]"), "idm.test.soap.read-timeout"),
    ]);
}

#[test]
fn a_response_is_limited_in_time_and_size() {
    let (dripping, _) = raw(|connection| endless(connection, b"x", Duration::from_millis(10)));
    with_target(&dripping).settings("idm.test.rest.api.read-timeout: 200").check([problem("within 200 ms")]);
    let (flooding, _) = raw(|connection| endless(connection, &[b'x'; 1 << 16], Duration::ZERO));
    with_target(&flooding).check([problem("more than 16 MB").not_retried()]);
}

#[test]
fn a_request_is_not_sent_again_when_the_server_hangs_up() {
    let (url, connections) = raw(drop);
    let hung_up = |method| {
        Case::setup_problem(step("rest.request", &format!("method: {method}, path: /a")), "may have acted")
    };
    with_target(&url).check(["POST", "GET"].map(hung_up));
    assert_eq!(connections.load(Ordering::SeqCst), 2);
}

#[test]
fn a_target_on_this_computer_bypasses_the_proxy() {
    let (stub, proxy) = (Stub::start(|_| json(200, "{}")), Stub::start(|_| json(502, "{}")));
    with_target(&stub.url)
        .settings(format!("idm.test.rest.named.base-url: {}", stub.url.replace("127.0.0.1", "localhost")))
        .env("HTTP_PROXY", &proxy.url)
        .check(["api", "named"].map(|target| Case::passes(answers(target, "/a"))));
    assert!(proxy.seen().is_empty());
}

#[test]
fn a_proxy_that_wants_a_login_fails_even_a_request_step() {
    let proxy = Stub::start(|_| json(407, "{}"));
    with_target(&proxy.url)
        .check([Case::setup_problem(step("rest.request", "method: GET, path: /a"), "proxy")]);
}

#[test]
fn by_default_connecting_may_take_ten_seconds_and_an_answer_thirty() {
    let silent = Silent::start();
    std::thread::scope(|scope| {
        for (scheme, limit) in [("https", "within 10000 ms"), ("http", "within 30000 ms")] {
            let workspace = with_target(&format!("{scheme}://127.0.0.1:{}", silent.port()));
            scope.spawn(move || drop(workspace.check([problem(limit)])));
        }
    });
}
