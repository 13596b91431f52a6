//! "Test connection" on REST targets and the SOAP services.

use idmtest_engine::plan::Need;
use idmtest_engine::step::SystemKind::{self, ResourceService, Rest, RoleService};

use crate::concurrency::lab;
use crate::stub::{Stub, json, reply};
use crate::{PASSWORD, login, oauth};

fn server() -> Stub {
    Stub::start(|request| match request.path.trim_end_matches("?wsdl") {
        "/token" => json(200, r#"{ "access_token": "eyJ-issued-9931" }"#),
        "/echo" => {
            json(400, format!(r#"{{ "error": "invalid_client", "error_description": "not {PASSWORD}" }}"#))
        }
        "/service" => {
            reply(200, "text/xml", r#"<w:definitions xmlns:w="http://schemas.xmlsoap.org/wsdl/"/>"#)
        }
        path => reply(path[1..].parse().unwrap(), "text/html", "<html>Sign in</html>"),
    })
}

/// Whether it worked, and what it says.
fn probe(documents: &[String], system: SystemKind) -> (bool, String) {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
    let need = Need { system, name: (system == Rest).then(|| "api".to_owned()), writes: true };
    let outcome = runtime.block_on(lab(&documents.join("\n---\n")).probe(&need));
    (outcome.is_ok(), outcome.unwrap_or_else(|cause| cause).to_string())
}

#[test]
fn a_target_gets_one_get_and_its_status_decides() {
    let stub = server();
    for (status, works, says) in [
        (200, true, "answered 200"),
        (404, true, "does not show whether a login would work"),
        (401, false, "refused the login of `tester`"),
        (403, false, "rejected the request"),
        (503, false, "is not working"),
    ] {
        let url = format!("idm.test.rest.api.base-url: {}/{status}", stub.url);
        let (worked, text) = probe(&[url, login("rest.api")], Rest);
        assert!(worked == works && text.contains(says), "{status}: {text}");
        let request = stub.only(&format!("/{status}"));
        assert!(request.method == "GET" && request.header("authorization").starts_with("Basic "));
    }
    let (worked, text) = probe(&[format!("idm.test.rest.api.base-url: {}/401", stub.url)], Rest);
    assert!(!worked && text.contains("asks for a login"), "{text}");
}

#[test]
fn an_oauth_target_asks_once_for_a_token_and_shows_no_secret() {
    let stub = server();
    let url = format!("idm.test.rest.api.base-url: {}/200", stub.url);
    let (worked, text) = probe(&[url.clone(), oauth(&format!("{}/token", stub.url))], Rest);
    assert!(worked && text.contains("a token") && !text.contains("eyJ"), "{text}");
    let (worked, text) = probe(&[url, oauth(&format!("{}/echo", stub.url))], Rest);
    assert!(!worked && text.contains("refused the client") && !text.contains(PASSWORD), "{text}");
    assert_eq!(
        stub.seen().into_iter().map(|request| request.path).collect::<Vec<_>>(),
        ["/token", "/200", "/echo"]
    );
}

#[test]
fn a_service_must_send_its_wsdl() {
    let stub = server();
    for (path, works, says) in [
        ("service", true, "sent its WSDL"),
        ("200", false, "login page"),
        ("401", false, "refused the login"),
        ("403", false, "403"),
    ] {
        for (key, system) in [("url", RoleService), ("resource-url", ResourceService)] {
            let url = format!("idm.test.soap.{key}: {}/{path}", stub.url);
            let (worked, text) = probe(&[url, login("soap")], system);
            assert!(worked == works && text.contains(says), "{path}: {text}");
        }
        let methods = stub.seen_at(&format!("/{path}?wsdl")).into_iter().map(|request| request.method);
        assert_eq!(methods.collect::<Vec<_>>(), ["GET", "GET"]);
    }
}
