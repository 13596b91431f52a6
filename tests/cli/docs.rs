//! The manual's generated page is current, and its examples work.

use idmtest_test_lab::Workspace;

use crate::{PROGRAM, differs, repository, workspace};

const HIRE: &str = "inputs: { department: null }\nsteps: [set: { a: 1 }]\noutputs: { a: 1 }";

pub fn blocks<'a>(markdown: &'a str, language: &str) -> Vec<&'a str> {
    markdown
        .split(&format!("```{language}\n"))
        .skip(1)
        .map(|rest| rest.split("```").next().unwrap())
        .collect()
}

#[test]
fn the_step_reference_is_current() {
    let reference = workspace().idmtest(&["steps"]).stdout;
    assert_eq!(differs(&repository().join("docs/steps.md"), &reference), None);
}

#[test]
fn every_list_of_steps_in_the_reference_and_the_cookbook_loads() {
    let pages = workspace().idmtest(&["steps"]).stdout + include_str!("../../docs/cookbook.md");
    let lists = blocks(&pages, "yaml").into_iter().filter(|block| block.starts_with('-'));
    let examples = lists.enumerate().fold(workspace().file("flows/hire.yaml", HIRE), |workspace, (index, example)| {
        let scenario =
            format!("name: Example\nfixtures: {{ user: {{ generate: random-user }}, reply: {{ values: {{ body: 1 }} }} }}\nsteps:\n{example}");
        workspace.scenario(&format!("{index}.yaml"), scenario)
    });
    examples.idmtest(&["validate"]).assert_code(0).assert_says("37 scenarios: 37 valid");
}

#[test]
fn the_neotl_pages_suite_and_script_pass_in_the_demo_workspace() {
    let page = include_str!("../../docs/neotl.md");
    let call = "- Assert XQ { call 'lists' parameters: - login = 'aberg' } - Assert HTTP";
    let workspace = Workspace::empty(PROGRAM);
    workspace.idmtest(&["demo", ".", "--no-run"]).assert_code(0);
    let workspace = workspace
        .scenario("accounts.neotl", blocks(page, "neotl")[0].replace("- Assert HTTP", call))
        .file("extensions/lab.js", blocks(page, "js")[0]);
    workspace
        .idmtest(&["run", "--profile", "demo", "--strict", "--scenario", "accounts#each"])
        .assert_passed();
}

#[test]
fn every_whole_scenario_in_the_manual_passes_on_the_demo_lab() {
    let mut workspace = workspace().settings("idm.test.demo-lab: true");
    for page in [
        "README.md",
        "docs/getting-started.md",
        "docs/scenarios.md",
        "docs/cookbook.md",
        "src-tauri/crates/demo-lab/workspace/README.md",
    ] {
        let markdown = std::fs::read_to_string(repository().join(page)).unwrap();
        for (index, scenario) in
            blocks(&markdown, "yaml").iter().filter(|block| block.starts_with("name:")).enumerate()
        {
            workspace = workspace.scenario(&format!("{page}-{index}.yaml"), scenario);
        }
    }
    workspace.idmtest(&["run", "--profile", "lab", "--strict"]).assert_passed().assert_says("9 scenarios");
}

#[test]
fn the_guides_examples_pass_in_the_demo_workspace() {
    let mut workspace = Workspace::empty(PROGRAM);
    workspace.idmtest(&["demo", ".", "--no-run"]).assert_code(0);
    let guide = include_str!("../../docs/suites.md");
    for (index, block) in blocks(guide, "yaml").into_iter().chain(blocks(guide, "csv")).enumerate() {
        // A flow or a table has its path as its first line.
        workspace = match block.strip_prefix("# ").and_then(|named| named.split_once('\n')) {
            Some((path, text)) => workspace.file(path, text),
            None => workspace.scenario(&format!("guide/{index}.yaml"), block),
        };
    }
    let program = blocks(include_str!("../../docs/programs.md"), "js")[0];
    let workspace = workspace.scenario("guide/program.scenario.js", program);
    let run = workspace.idmtest(&["run", "--profile", "demo", "--strict", "--scenario", "guide/*"]);
    run.assert_code(0).assert_says("11 scenarios: 11 passed");
}
