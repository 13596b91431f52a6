//! The manual's generated page is current, and its examples work.

use crate::{differs, repository, workspace};

fn yaml_blocks(markdown: &str) -> Vec<&str> {
    markdown.split("```yaml\n").skip(1).map(|rest| rest.split("```").next().unwrap()).collect()
}

#[test]
fn the_step_reference_is_current() {
    let reference = workspace().idmtest(&["steps"]).stdout;
    assert_eq!(differs(&repository().join("docs/steps.md"), &reference), None);
}

#[test]
fn every_list_of_steps_in_the_reference_and_the_cookbook_loads() {
    let pages = workspace().idmtest(&["steps"]).stdout + include_str!("../../docs/cookbook.md");
    let lists = yaml_blocks(&pages).into_iter().filter(|block| block.starts_with('-'));
    let examples = lists.enumerate().fold(workspace(), |workspace, (index, example)| {
        let scenario =
            format!("name: Example\nfixtures: {{ user: {{ generate: random-user }} }}\nsteps:\n{example}");
        workspace.scenario(&format!("{index}.yaml"), scenario)
    });
    examples.idmtest(&["validate"]).assert_code(0).assert_says("31 scenarios: 31 valid");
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
            yaml_blocks(&markdown).iter().filter(|block| block.starts_with("name:")).enumerate()
        {
            workspace = workspace.scenario(&format!("{page}-{index}.yaml"), scenario);
        }
    }
    workspace.idmtest(&["run", "--profile", "lab", "--strict"]).assert_passed().assert_says("9 scenarios");
}
