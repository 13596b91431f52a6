//! Validating a real NeoTL suite, and a generator beside the same requests in YAML.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::path::Path;

use idmtest_test_lab::Workspace;
use serde_json::json;

use crate::table::Row;
use crate::{REPETITIONS, costed, milliseconds, timed};

const REQUESTS: usize = 5000;
const SUITE: &str = r#"
TestSuite "Items" { id: items executes: - all }
TestModule "All" { id: all executes: - each }
GetRequest "List" { id: list path: "items" }
GetRequest "Read" { id: read path: "items/${id}" headers: - "Accept" = "application/json" }
Generator "Ids" { id: ids from RESPONSE as ${ids} query $.ids[*] }
TestCase "Each item can be read" {
    id: each
    ValidationStep "List" { id: list when: Request list executed }
    ValidationStep "Ids" { id: ids given: - Response from list when: Generator ids executed }
    ValidationStep "Read" {
        id: read
        given: - One ${id} of ${ids} from ids
        when: Request read executed
        then: - Assert HTTP { statusCode "200" } - Assert JSON { $.id equals ${id} }
    }
}
"#;
const SCENARIO: &str = r#"
name: Each item can be read
steps:
  - rest.request: { target: api, method: GET, path: /items, as: list }
  - forEach:
      in: "${list.body.ids}"
      as: id
      steps:
        - rest.verify: { target: api, path: "/items/${id}", expect: { status: 200, body: { id: "${id}" } } }
"#;

pub fn rows(program: &Path) -> Vec<Row> {
    let url = serve();
    let workspace = Workspace::new(program).settings(format!("idm.test.rest.api.base-url: {url}"));
    let workspace = workspace.scenario("items.neotl", SUITE).scenario("items.yaml", SCENARIO);
    let run = |file: &str| {
        let cost = costed(program, &workspace, &["run", "--profile", "lab", "--scenario", file]);
        let folder = workspace.run_folders().pop().unwrap();
        assert_eq!(
            fs::read_to_string(folder.join("results.json"))
                .unwrap()
                .matches(&format!("{url}/items/item-"))
                .count(),
            REQUESTS
        );
        fs::remove_dir_all(folder).unwrap();
        cost.milliseconds
    };
    let turns: Vec<_> = std::iter::repeat_with(|| (run("items.neotl"), run("items.yaml")))
        .skip(1)
        .take(REPETITIONS)
        .collect();
    let mut rows = vec![
        Row::new("NeoTL generator of 5,000 requests", "ms", None, turns.iter().map(|(neotl, _)| *neotl)),
        Row::new("  the same in YAML", "ms", None, turns.iter().map(|(_, yaml)| *yaml)),
        Row::new("  ratio", "x", Some(1.2), turns.iter().map(|(neotl, yaml)| neotl / yaml)),
    ];
    match std::env::var_os("IDMTEST_COMPAT_DIR") {
        Some(folder) => rows.push(validate(program, &Path::new(&folder).join("neotl"))),
        None => {
            eprintln!("The real NeoTL suite is not measured: IDMTEST_COMPAT_DIR does not name its folder.")
        }
    }
    rows
}

fn validate(program: &Path, suite: &Path) -> Row {
    let workspace = Workspace::new(program).copy("scenarios", suite);
    let once = || {
        let (time, output) = timed(workspace.command(program).arg("validate"));
        assert!(output.contains("1 valid"), "{output}");
        milliseconds(time)
    };
    Row::new(
        "validate the OGC API Processes suite",
        "ms",
        Some(50.0),
        std::iter::repeat_with(once).skip(1).take(REPETITIONS),
    )
}

/// As little as a server can do, so that the times are the client's.
fn serve() -> String {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("http://{}", listener.local_addr().unwrap());
    std::thread::spawn(move || {
        for mut connection in listener.incoming().flatten() {
            let lines = BufReader::new(connection.try_clone().unwrap()).lines().map_while(Result::ok);
            for path in
                lines.filter_map(|line| Some(line.strip_prefix("GET ")?.split(' ').next()?.to_owned()))
            {
                let body = match path.strip_prefix("/items/") {
                    Some(id) => json!({ "id": id, "active": true }),
                    None => {
                        json!({ "ids": Vec::from_iter((0..REQUESTS).map(|number| format!("item-{number}"))) })
                    }
                }
                .to_string();
                let head = format!(
                    "HTTP/1.1 200 OK\r\nContent-Type: application/json\r\nContent-Length: {}",
                    body.len()
                );
                connection.write_all(format!("{head}\r\n\r\n{body}").as_bytes()).ok();
            }
        }
    });
    url
}
