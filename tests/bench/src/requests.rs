//! Checked HTTP requests, one after another, beside the same in Hurl.

use std::fs;
use std::net::TcpStream;
use std::path::Path;
use std::process::Command;

use idmtest_test_lab::{Workspace, free_port, wait_until};

use crate::table::Row;
use crate::{REPETITIONS, costed, has_peer, milliseconds, timed};

const SCENARIOS: usize = 50;
const REQUESTS_IN_EACH: usize = 100;
const STEP: &str =
    "  - rest.verify: { target: api, path: /items/N, expect: { status: 200, body: { active: true } } }\n";
const ENTRY: &str = "GET URL/items/N\nHTTP 200\n[Asserts]\njsonpath \"$.active\" == true\n\n";
const NGINX: &str = r#"
daemon off; master_process off; pid nginx.pid; events {}
http {
    access_log off; keepalive_requests 1000000; default_type application/json;
    client_body_temp_path .; proxy_temp_path .; fastcgi_temp_path .; uwsgi_temp_path .; scgi_temp_path .;
    server { listen 127.0.0.1:PORT; return 200 '{"path":"$uri","active":true}'; }
}
"#;

pub fn rows(program: &Path) -> Vec<Row> {
    if !has_peer("hurl") || !has_peer("nginx") {
        return Vec::new();
    }
    let port = free_port();
    let url = format!("http://127.0.0.1:{port}");
    let numbered =
        |text: &str, count| (0..count).map(|n: usize| text.replace('N', &n.to_string())).collect::<String>();
    let scenario = format!("name: Items\nsteps:\n{}", numbered(STEP, REQUESTS_IN_EACH));
    let workspace = (0..SCENARIOS)
        .fold(Workspace::new(program), |workspace, number| {
            workspace.scenario(&format!("{number}.yaml"), &scenario)
        })
        .settings(format!("idm.test.rest.api.base-url: {url}"))
        .file("all.hurl", numbered(&ENTRY.replace("URL", &url), SCENARIOS * REQUESTS_IN_EACH))
        .file("nginx.conf", NGINX.replace("PORT", &port.to_string()));
    let mut nginx = Command::new("nginx");
    nginx.args(["-e", "stderr", "-c", "nginx.conf", "-p"]).arg(workspace.path());
    let _nginx = workspace.spawn_command(nginx);
    wait_until("nginx listens", || TcpStream::connect(("127.0.0.1", port)).is_ok());

    let turn = || {
        let (hurl, _) = timed(workspace.command("hurl").args(["--test", "all.hurl"]));
        let ours = costed(program, &workspace, &["run", "--profile", "lab"]).milliseconds;
        let folder = workspace.run_folders().pop().unwrap();
        let results = fs::read_to_string(folder.join("results.json")).unwrap();
        assert_eq!(results.matches(&format!("{url}/items/")).count(), SCENARIOS * REQUESTS_IN_EACH);
        fs::remove_dir_all(folder).unwrap();
        (milliseconds(hurl), ours)
    };
    let turns: Vec<_> = std::iter::repeat_with(turn).skip(1).take(REPETITIONS).collect();
    vec![
        Row::new("5,000 checked HTTP requests", "ms", None, turns.iter().map(|(_, ours)| *ours)),
        Row::new("  the same with Hurl", "ms", None, turns.iter().map(|(hurl, _)| *hurl)),
        Row::new("  ratio", "x", Some(1.0), turns.iter().map(|(hurl, ours)| ours / hurl)),
    ]
}
