//! Who `idmtest ui` answers, and how it starts and ends.

use std::net::TcpListener;

use idmtest_test_lab::{Page, Slapd, Workspace, free_port, wait_until};
use serde_json::{Value, json};

use crate::workspace;

fn overview_call() -> Value {
    json!({ "page": 0, "workspace": null, "request": { "call": "overview" } })
}

/// The status of a request to each route that needs the token.
fn statuses(page: &Page, token: &str, headers: &[(&str, &str)]) -> [u16; 3] {
    let origin = &page.origin;
    ["/", "/api/call", "/api/news"].map(|route| {
        page.status(|client| {
            let request = match route {
                "/" => client.get(format!("{origin}/?token={token}")),
                "/api/call" => {
                    client.post(format!("{origin}{route}")).bearer_auth(token).json(&overview_call())
                }
                _ => client.get(format!("{origin}{route}")).bearer_auth(token),
            };
            headers.iter().fold(request, |request, (name, value)| request.header(*name, *value))
        })
    })
}

#[test]
fn only_the_whole_token_is_let_in() {
    let page = Page::open(&workspace());
    assert_eq!(statuses(&page, &page.token, &[]), [200; 3]);
    for wrong in ["", &page.token[1..], &format!("{}0", page.token), &page.token.to_uppercase()] {
        assert_eq!(statuses(&page, wrong, &[]), [401; 3], "{wrong}");
    }
    let (status, text) = page.send(|client| client.get(&page.origin));
    assert!(status == 401 && text.contains("idmtest ui") && !text.contains(&page.token), "{text}");
    assert_ne!(Page::open(&workspace()).token, page.token);
}

#[test]
fn a_foreign_host_or_origin_is_refused_even_with_the_token() {
    let page = Page::open(&workspace());
    let port = page.origin.rsplit(':').next().unwrap();
    let foreign = [
        ("host", format!("other.example:{port}")),
        ("host", format!("127.0.0.1.other.example:{port}")),
        ("host", "127.0.0.1".to_owned()),
        ("origin", "http://other.example".to_owned()),
        ("origin", "http://127.0.0.1:1".to_owned()),
        ("origin", "null".to_owned()),
    ];
    for (name, value) in &foreign {
        assert_eq!(statuses(&page, &page.token, &[(name, value)]), [403; 3], "{name}: {value}");
    }
    let local = format!("localhost:{port}");
    assert_eq!(statuses(&page, &page.token, &[("origin", &page.origin)]), [200; 3]);
    assert_eq!(
        statuses(&page, &page.token, &[("host", &local), ("origin", &format!("http://{local}"))]),
        [200; 3]
    );
}

#[test]
fn only_the_built_page_is_served_as_files() {
    let page = Page::open(&workspace());
    let (_, index) = page.send(|client| client.get(format!("{}/?token={}", page.origin, page.token)));
    let script = index.split('"').find(|part| part.contains("assets/") && part.ends_with(".js")).unwrap();
    let status = |path: &str| page.status(|client| client.get(format!("{}{path}", page.origin)));
    assert_eq!(status(script.trim_start_matches('.')), 200);
    assert_eq!(status("/assets/..%2F..%2Fpackage.json"), 404);
}

#[test]
fn a_call_that_is_not_understood_is_refused_without_quoting_it() {
    let page = Page::open(&workspace());
    assert_eq!(page.refusal("no_such_call", json!({})), "app-bad-call");
    assert_eq!(page.refusal("take_over", json!({ "page": "hunter2" })), "app-bad-call");
    assert!(!page.transcript().contains("hunter2"));
}

#[test]
fn the_port_can_be_chosen_and_a_taken_one_is_named() {
    let port = free_port().to_string();
    let server = workspace().spawn(&["ui", "--no-open", "--port", &port]);
    server.wait_for_output(&format!("http://127.0.0.1:{port}/?token="));
    server.interrupt();
    server.finish().assert_code(0);

    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port().to_string();
    let refused = workspace().idmtest(&["ui", "--no-open", "--port", &port]);
    refused.assert_code(2).assert_says(&format!("port {port} cannot be used"));
}

#[test]
fn outside_a_workspace_it_shows_the_start_page_unless_one_was_named() {
    let elsewhere = Workspace::empty(env!("CARGO_BIN_EXE_idmtest"));
    assert_eq!(Page::open(&elsewhere).state()["workspace"], Value::Null);
    elsewhere.idmtest(&["ui", "--no-open", "--workspace", "missing"]).assert_code(2).assert_says("missing");
}

#[cfg(target_os = "linux")]
#[test]
fn the_browser_is_opened_with_a_code_that_works_once_and_is_not_the_token() {
    use std::os::unix::fs::PermissionsExt;

    let workspace = workspace().file("bin/xdg-open", "#!/bin/sh\necho \"$1\" > opened.txt\n");
    let bin = workspace.path().join("bin");
    std::fs::set_permissions(bin.join("xdg-open"), PermissionsExt::from_mode(0o755)).unwrap();
    let server = workspace.clone().env("PATH", &bin).spawn(&["ui"]);
    let opened = || std::fs::read_to_string(workspace.path().join("opened.txt")).unwrap_or_default();
    wait_until("the browser is opened", || opened().ends_with('\n'));

    let page = Page::of(server);
    assert!(opened().starts_with(&page.origin) && !opened().contains(&page.token));
    let visit = || page.status(|client| client.get(opened().trim()));
    assert_eq!([visit(), visit()], [200, 401]);
}

#[test]
fn ctrl_c_during_a_run_cleans_up_before_it_ends() {
    const ENTRY: &str = "cn=waiting,ou=users,dc=test,dc=com";
    let slapd = Slapd::start();
    let scenario = "name: Waits
steps:
  - ldap.create: { dn: 'cn=waiting,ou=users', attributes: { cn: waiting, sn: x }, as: entry }
  - ldap.verify: { dn: '${entry}', expect: { sn: never }, wait: 1h }
cleanup:
  - ldap.delete: { dn: '${entry}' }
";
    let mut page = Page::open(&workspace().settings(slapd.settings()).scenario("waits.yaml", scenario));
    page.call("start_run", json!({ "order": { "selection": "all" } }));
    wait_until("the entry is there", || slapd.entry(ENTRY).is_some());

    let server = page.server.take().unwrap();
    server.interrupt();
    server.finish().assert_code(0).assert_status("waits.yaml", "STOPPED");
    assert!(slapd.entry(ENTRY).is_none());
}
