//! A scenario's `requirements`, and `requirements.csv`.

use idmtest_test_lab::{Run, Workspace};
use serde_json::{Value, json};

use crate::{TRIVIAL, workspace};

fn naming(requirements: &str) -> String {
    format!("{TRIVIAL}requirements: {requirements}\n")
}

fn with_list(csv: impl AsRef<[u8]>) -> Workspace {
    workspace().scenario("a.yaml", naming("[REQ-1]")).file("requirements.csv", csv)
}

/// Each requirement's id, title and scenarios.
fn coverage(run: &Run) -> Value {
    let stored: Value = serde_json::from_str(&run.file("run.json")).unwrap();
    let requirements = stored["run"]["coverage"]["requirements"].as_array().cloned().unwrap_or_default();
    requirements.iter().map(|one| json!([one["id"], one["title"], one["scenarios"]])).collect()
}

#[test]
fn ids_are_read_however_they_are_written_even_from_a_file_with_errors() {
    let run = workspace()
        .scenario("a.yaml", naming("[REQ-10, 007, REQ-10]"))
        .scenario("b.yaml", naming("req-10, REQ-2"))
        .scenario("c.yaml", "name: Invalid\nrequirements:\n  - REQ-2\nsteps: [nothing: {}]")
        .run();
    assert_eq!(
        coverage(&run),
        json!([
            ["REQ-2", null, ["b.yaml", "c.yaml"]],
            ["REQ-10", null, ["a.yaml", "b.yaml"]],
            ["007", null, ["a.yaml"]]
        ])
    );
}

#[test]
fn a_file_that_is_not_yaml_still_counts_against_its_requirements() {
    let broken = "name: Broken\nrequirements:\n- REQ-1 # joiners\n\nsteps:\n  - set: { a\n";
    let run = workspace().scenario("a.yaml", broken).run();
    assert_eq!(coverage(&run), json!([["REQ-1", null, ["a.yaml"]]]));
}

#[test]
fn a_value_of_another_shape_only_warns_since_the_java_tool_ignored_it() {
    let run = workspace().scenario("a.yaml", naming("{ owner: HR }")).run();
    run.assert_passed().assert_says("not a requirement's id");
}

#[test]
fn the_list_reads_alike_however_a_spreadsheet_saved_it() {
    let utf16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    let files: [Vec<u8>; 8] = [
        "id,title\nREQ-1,\"Altas, bajas\"\n007,Año\n".into(),
        "\u{feff}ID;Title\r\nREQ-1;Altas, bajas\r\n007;Año".into(),
        "sep=;\r\nIdentificador;Título;\r\n;;\r\n REQ-1 ;Altas, bajas;\r\n\r\n007;Año;\r\n;;\r\n".into(),
        "Requirements, phase 2\n\nTitle|Owner|Requirement ID\nAltas, bajas|HR|REQ-1\nAño|IT|007\n".into(),
        "\"id\",\"description\"\r\"REQ-1\",\"Altas, bajas\"\r\"007\",\"Año\"\r".into(),
        "id; title\nREQ-1; Altas, bajas\n007; Año\n".into(),
        ",id,title\n,REQ-1,\"Altas, bajas\"\n,007,Año\n".into(),
        utf16("\u{feff}id\ttitle\r\nREQ-1\tAltas, bajas\r\n007\tAño\r\n"),
    ];
    for file in files {
        let run = with_list(&file).run();
        let expected = json!([["REQ-1", "Altas, bajas", ["a.yaml"]], ["007", "Año", []]]);
        assert_eq!(coverage(&run), expected, "{}\n{run}", String::from_utf8_lossy(&file));
    }
}

#[test]
fn a_list_that_cannot_be_trusted_is_named_with_its_cause_and_the_run_goes_on() {
    let many: String = (0..=10_000).map(|number| format!("R{number}\n")).collect();
    let files: [(Vec<u8>, &str); 7] = [
        (b"id;title\nREQ-1;A\xf1o\n".into(), "line 2 is not UTF-8"),
        ("REQ-1,Joiners\n".into(), "Start it with the row `id,title`"),
        ("id,title\r\n\r\nREQ-1,A\r\nreq-1,B\r\n".into(), "`req-1` is on line 3 and again on line 4"),
        ("id,title\n,Joiners\n".into(), "line 2 has no id"),
        ("id,title\nREQ-1,\"Joiners\nREQ-2,Leavers\n".into(), "on line 2 is never closed"),
        ("id,title\nREQ-1,Joiners, leavers\n".into(), "line 2 has more columns"),
        (format!("id\n{many}").into(), "more than 10000 requirements"),
    ];
    for (file, cause) in files {
        let workspace = with_list(file);
        workspace.idmtest(&["validate"]).assert_code(0).assert_says(cause);
        let run = workspace.run();
        run.assert_passed().assert_says(cause);
        assert!(run.file("report.html").contains("Gaps are not shown"));
    }
}

#[test]
fn an_id_that_the_list_lacks_is_pointed_out() {
    let says = "a.yaml names the requirement `REQ-1`, which is not in requirements.csv";
    with_list("id,title\nREQ-01,Joiners\n").idmtest(&["validate"]).assert_says(says);
    assert!(!with_list("id,title\nreq-1,Joiners\n").idmtest(&["validate"]).stderr.contains("requirement"));
}
