//! What is found before a suite runs, and where.

use idmtest_test_lab::Workspace;

use crate::workspace;

const SUITE: &str = "import 'parts/cases.neotl'
TestSuite 'Suite' { id: suite executes: - module defines: - $base = 'b' }
TestModule 'Module' { id: module executes: - one - two }";

const CASES: &str = "import \"../shared.neotl\"
TestCase 'One' {
    id: one
    ValidationStep 'Get' { id: get when: Request get executed then: - AssertionGroup group must pass }
    ValidationStep 'Take' { id: take given: - Response from get when: Extractor link executed }
}
TestCase 'Two' {
    id: two
    ValidationStep 'Use' { id: use given: - Value $link from one.take then: - Assert JSON { ${link} exists } }
}";

const SHARED: &str = "GetRequest 'Get' { id: get path: '${base}' body from 'body.json' as application/json }
Extractor 'Link' { id: link from RESPONSE as $link query $.link }
AssertionGroup 'Group' { id: group assertions: - Assert HTTP { statusCode '200' } }";

fn edited(edit: impl Fn(&str) -> Vec<u8>) -> Workspace {
    let files = [("s.neotl", SUITE), ("parts/cases.neotl", CASES), ("shared.neotl", SHARED)];
    files.into_iter().fold(workspace().scenario("body.json", "{}"), |workspace, (id, text)| {
        workspace.scenario(id, edit(text))
    })
}

#[test]
fn only_the_suite_is_a_scenario_however_its_files_are_saved() {
    let utf16 = |text: &str| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let windows =
        |text: &str| format!("\u{feff}{}", text.replace('\n', "\r\n").replace("parts/", "parts\\")).into();
    for workspace in [
        edited(|text| text.into()),
        edited(windows),
        edited(utf16),
        edited(|text| text.replace('\n', "\r").into()),
    ] {
        workspace.idmtest(&["validate", "--strict"]).assert_code(0).assert_says("1 scenario: 1 valid");
    }
}

#[test]
fn each_mistake_is_reported_at_its_file_line_and_column() {
    for (sound, slip, place, says) in [
        ("TestSuite", "TestSuit", "s.neotl:2:1", "did you mean `TestSuite`?"),
        ("statusCode", "statuscode", "shared.neotl:3:64", "did you mean `statusCode`?"),
        ("parts/cases", "parts/case", "s.neotl:1:8", "did you mean `cases.neotl`?"),
        ("../shared.neotl", "../../../shared.neotl", "parts/cases.neotl:1:8", "leads out of the workspace"),
        ("../shared.neotl", "../../secrets.env", "parts/cases.neotl:1:8", "does not end in .neotl"),
        ("GetRequest", "import 's.neotl' GetRequest", "shared.neotl:1:8", "import each other in a circle"),
        ("body.json", "none.json", "shared.neotl:1:54", "there is no file"),
        ("body.json", "../config/application-lab.yml", "shared.neotl:1:54", "in this file's folder"),
        ("- module", "- modul", "s.neotl:2:43", "did you mean `module`?"),
        (
            "Request get executed",
            "Request link executed",
            "parts/cases.neotl:4:50",
            "of the kind `Extractor`",
        ),
        ("from one.take", "from take", "parts/cases.neotl:9:62", "did you mean `one.take`?"),
        ("from get", "from take", "parts/cases.neotl:5:61", "only on earlier steps"),
        (
            "id: get when",
            "id: get given: - Value $link from two.use when",
            "parts/cases.neotl:",
            "one.get → two.use → one.take → one.get",
        ),
        (
            "- Assert HTTP { statusCode '200' }",
            "- AssertionGroup group must pass",
            "shared.neotl:3:65",
            "group → group",
        ),
        ("id: module", "id: module dependencies: - module", "s.neotl:3:50", "module → module"),
        ("id: two", "id: one", "parts/cases.neotl:8:9", "already taken, at scenarios/parts/cases.neotl:3"),
        (
            "${link} exists",
            "${lnk} exists",
            "parts/cases.neotl:9:93",
            "`${lnk}` has no value in the step `two.use`",
        ),
        ("Value $link", "Values $link, $more", "parts/cases.neotl:9:59", "gives no `${more}`"),
        ("${link} exists", "$.link exists", "parts/cases.neotl:9:79", "needs a response"),
        ("given: - Response from get", "", "parts/cases.neotl:5:55", "needs a response"),
        ("'${base}'", "'a?id=7'", "shared.neotl:1:24", "query in its path would not be sent"),
        ("'${base}'", "'a/$base'", "shared.neotl:1:24", "inside quotes, write `${base}`"),
        ("- one - two", "- one", "parts/cases.neotl:8:9", "no module executes the case `two`"),
        ("path: '${base}'", "path: '${bass}'", "parts/cases.neotl:4:50", "the request needs `${bass}`"),
        ("get executed", "get executed with: - $bas = 1", "parts/cases.neotl:4:71", "does not use `${bas}`"),
    ] {
        let run = edited(|text| text.replace(sound, slip).into()).idmtest(&["validate", "--strict"]);
        run.assert_code(1)
            .assert_says(&format!("--> scenarios/{place}"))
            .assert_says(says)
            .assert_says("1 scenario: 0 valid");
    }
}

#[test]
fn a_quoted_line_shows_no_secret() {
    let header = "headers: - \"Authorization\" = \"Bearer Finch-8812-medlar\"";
    for slip in [
        format!("{header} bdy"),
        format!("{header} body from 'none' as a/b }} PostRequest 'P' {{ id: p path: '' body"),
    ] {
        let run = edited(|text| text.replacen("body", &slip, 1).into()).idmtest(&["validate"]);
        run.assert_code(1).assert_says("Authorization").assert_no_leak("Finch-8812-medlar");
    }
}
