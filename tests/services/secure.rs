//! HTTPS against OpenSSL's server, and proxies against Tinyproxy.

use idmtest_test_lab::{Case, Certificates, WebServer, Workspace, closed_port};

use crate::stub::{Stub, json};
use crate::{answers, step, with_target};

fn at(server: &WebServer, host: &str, settings: &str) -> Workspace {
    with_target(&format!("https://{host}:{}", server.port()))
        .settings(format!("idm.test.rest.api: {{ {settings} }}"))
}

fn trusting(certificates: &Certificates, more: &str) -> String {
    format!("tls: {{ ca-file: '{}', {more} }}", certificates.ca_file().display())
}

fn works() -> [Case; 1] {
    [Case::passes(answers("api", "/"))]
}

fn fails(says: &str) -> [Case; 1] {
    [Case::setup_problem(answers("api", "/"), says)]
}

#[test]
fn trust_name_expiry_and_protocol_each_get_their_own_advice() {
    let (certificates, expired) = (Certificates::issue(), Certificates::expired());
    let (server, old) = (WebServer::https(&certificates, &["-tls1_2"]), WebServer::https(&expired, &[]));
    let trust = trusting(&certificates, "");
    at(&server, "127.0.0.1", &trust).check(works());
    at(&server, "127.0.0.1", "").check(fails("issued by CN=lab-authority, is not trusted"));
    at(&server, "127.0.0.1", &trusting(&expired, "")).check(fails("or by the file in"));
    at(&server, "localhost", &trust).check(fails("127.0.0.1, not for localhost"));
    at(&old, "127.0.0.1", &trusting(&expired, "")).check(fails("its certificate expired on"));
    at(&server, "127.0.0.1", &trusting(&certificates, "min-version: 1.3"))
        .check(fails("the newest TLS that it speaks is 1.2"));
    let plain = Stub::start(|_| json(200, "{}"));
    with_target(&plain.url.replace("http:", "https:")).check(fails("that port does not speak TLS"));
    // Only OpenSSL takes the system's authorities from a variable.
    if cfg!(target_os = "linux") {
        at(&server, "127.0.0.1", "").env("SSL_CERT_FILE", certificates.ca_file()).check(works());
    }
}

#[test]
fn a_servers_own_certificate_is_trusted_once_it_is_imported() {
    let certificates = Certificates::issue();
    let (server, other) =
        (WebServer::https(&certificates, &[]), WebServer::https(&Certificates::issue(), &[]));
    let workspace = at(&server, "127.0.0.1", "");
    workspace.idmtest(&["trust", "import", certificates.certificate_file().to_str().unwrap()]).assert_code(0);
    workspace.check([works(), works()].into_iter().flatten());
    let workspace =
        workspace.settings(format!("idm.test.rest.api.base-url: https://127.0.0.1:{}", other.port()));
    workspace.check([fails("is not trusted"), fails("is not trusted")].into_iter().flatten());
}

#[test]
fn a_client_certificate_is_sent_or_asked_for() {
    let (certificates, stranger) = (Certificates::issue(), Certificates::issue());
    let authority = certificates.ca_file();
    for version in ["-tls1_2", "-tls1_3"] {
        let demand =
            [version, "-Verify", "1", "-verify_return_error", "-CAfile", authority.to_str().unwrap()];
        let server = WebServer::https(&certificates, &demand);
        let with = |client: &str| at(&server, "127.0.0.1", &trusting(&certificates, client));
        with(&certificates.client_settings()).check(works()).assert_no_leak(Certificates::CLIENT_PASSWORD);
        with("").check(fails("demands a client certificate"));
        with(&stranger.client_settings()).check(fails("did not accept the client certificate"));
    }
}

#[test]
fn insecure_is_stated_even_if_the_targets_name_is_computed() {
    let server = WebServer::https(&Certificates::expired(), &[]);
    let steps = format!("set: {{ name: api }}\n{}", answers("'${name}'", "/"));
    let run = at(&server, "localhost", "tls.insecure: true").check([Case::passes(steps)]);
    assert!(run.file("report.html").contains("the certificate of REST api was not checked"));
}

#[test]
fn a_proxy_carries_plain_and_encrypted_requests_and_is_asked_once_with_a_wrong_password() {
    let (certificates, stub) = (Certificates::issue(), Stub::start(|_| json(200, "{}")));
    let server = WebServer::https(&certificates, &[]);
    let proxy = WebServer::proxy(&format!("BasicAuth tester {}", WebServer::SECRET));
    let through = |password: &str| {
        format!("proxy: '{}', proxy-username: tester, proxy-password: {password}", proxy.url())
    };
    let plain =
        |settings: &str| with_target(&stub.url).settings(format!("idm.test.rest.api: {{ {settings} }}"));
    let encrypted =
        |settings: &str| at(&server, "127.0.0.1", &format!("{}, {settings}", trusting(&certificates, "")));

    let post = step("rest.request", "method: POST, path: '/a?b=1', body: { c: 2 }");
    plain(&through(WebServer::SECRET)).check([Case::passes(post)]).assert_no_leak(WebServer::SECRET);
    let seen = stub.only("/a?b=1");
    assert!(seen.header("via").contains("tinyproxy"));
    assert_eq!([seen.text(), seen.header("proxy-authorization")], [r#"{"c":2}"#, ""]);
    encrypted(&through(WebServer::SECRET)).check(works());
    assert_eq!(proxy.logged("): CONNECT"), 1);

    let refused = || {
        [(); 3].map(|()| {
            Case::setup_problem(answers("api", "/"), "a proxy that refused the login").not_retried()
        })
    };
    plain(&through("Wrong-5527")).check(refused()).assert_no_leak("Wrong-5527");
    encrypted(&through("Wrong-5527")).check(refused());
    assert_eq!((proxy.logged("): GET"), proxy.logged("): CONNECT")), (1, 2));
    encrypted(&format!("proxy: '{}'", proxy.url())).check(fails("idm.test.rest.api.proxy-username"));
    at(&server, "127.0.0.1", &through(WebServer::SECRET)).check(fails("is not trusted"));
}

#[test]
fn a_proxys_own_trouble_is_never_taken_for_the_servers_answer() {
    let proxy = WebServer::proxy("ConnectPort 443");
    let via =
        |url: &str, proxy: &str| with_target(url).settings(format!("idm.test.rest.api.proxy: '{proxy}'"));
    let closed = format!("127.0.0.1:{}", closed_port());
    via(&format!("https://{closed}"), &proxy.url()).check(fails("does not allow connections to it"));
    via(&format!("http://{closed}"), &proxy.url()).check(fails("gave the proxy no answer"));
    via(&format!("http://{closed}"), &closed).check(fails("a proxy that could not be reached"));
}

#[test]
fn the_variables_name_the_proxy_unless_the_target_or_no_proxy_says_otherwise() {
    // It leads to this computer on Linux, and yet is not its loopback address by name.
    let (stub, proxy) = (Stub::start(|_| json(200, "{}")), Stub::start(|_| json(200, "{}")));
    let workspace = || with_target(&stub.url.replace("127.0.0.1", "0.0.0.0")).env("HTTP_PROXY", &proxy.url);
    workspace().check(works());
    assert_eq!((proxy.seen().len(), stub.seen().len()), (1, 0));
    if cfg!(target_os = "linux") {
        workspace().env("NO_PROXY", "example.com, 0.0.0.0").check(works());
        workspace().settings("idm.test.rest.api.proxy: none").check(works());
        assert_eq!((proxy.seen().len(), stub.seen().len()), (1, 2));
    }
}
