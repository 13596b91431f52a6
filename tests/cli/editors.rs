//! What `init` writes for VS Code, as Python's jsonschema and the TypeScript compiler read it.

use std::fs::File;
use std::path::Path;

use idmtest_engine::yaml;
use idmtest_test_lab::Workspace;
use serde_json::json;

use crate::docs::blocks;
use crate::junit::PYTHON;
use crate::{PROGRAM, repository};

fn demo() -> Workspace {
    let workspace = Workspace::empty(PROGRAM);
    workspace.idmtest(&["demo", ".", "--no-run"]).assert_code(0);
    workspace.idmtest(&["init"]).assert_code(0);
    workspace
}

fn yaml_below(folder: &Path) -> Vec<String> {
    let paths = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    let texts = |path: std::path::PathBuf| match path.extension() {
        None => yaml_below(&path),
        Some(found) => Vec::from_iter((found == "yaml").then(|| std::fs::read_to_string(&path).unwrap())),
    };
    paths.flat_map(texts).collect()
}

fn rejected(workspace: &Workspace, schema: &str, texts: &[String]) -> String {
    let documents =
        Vec::from_iter(texts.iter().map(|text| json!([text, yaml::parse(text).documents[0].to_value()])));
    let workspace = workspace.clone().file("documents.json", json!(documents).to_string());
    let mut python = workspace.command(PYTHON);
    python.args(["-c", include_str!("check_schema.py"), &format!(".vscode/{schema}.schema.json")]);
    let output = python.stdin(File::open(workspace.path().join("documents.json")).unwrap()).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn the_schemas_accept_the_demo_and_the_manual_and_reject_slips() {
    let workspace = demo();
    assert_eq!(workspace.idmtest(&["schema"]).stdout, workspace.read(".vscode/scenario.schema.json"));
    assert!(workspace.read(".vscode/settings.json").contains("./.vscode/scenario.schema.json"));
    let mut scenarios = yaml_below(&workspace.path().join("scenarios"));
    let pages = ["steps", "cookbook", "suites"]
        .map(|page| std::fs::read_to_string(repository().join(format!("docs/{page}.md"))).unwrap());
    for block in pages.iter().flat_map(|page| blocks(page, "yaml")) {
        scenarios.extend(block.starts_with("name:").then(|| block.to_owned()));
        scenarios.extend(block.starts_with('-').then(|| format!("name: Example\nsteps:\n{block}")));
    }
    assert_eq!(rejected(&workspace, "scenario", &scenarios), "");
    assert_eq!(rejected(&workspace, "flow", &yaml_below(&workspace.path().join("flows"))), "");

    let slips = [
        "ldap.verfy: { dn: x }",
        "ldap.verify: { dn: x, exsts: true }",
        "ldap.verify: { dn: x, exists: maybe }",
        "ldap.create: { attributes: { sn: x } }",
        "ldap.delete: { dn: x, wait: 1s }",
        "forEach: { in: [1], as: n, steps: [check: {}] }",
    ];
    let slips = slips.map(|step| format!("{{ name: Slip, steps: [{step}] }}"));
    assert_eq!(rejected(&workspace, "scenario", &slips), slips.join("\n") + "\n");
}

#[test]
fn the_declarations_accept_the_demo_and_the_manual_and_reject_a_slip() {
    let example = blocks(include_str!("../../docs/programs.md"), "js")[0];
    let workspace = demo().scenario("manual.scenario.js", example).scenario(
        "slip.scenario.js",
        "const staff = ldap.search({ filter: fixture('random-user').surname });",
    );
    let compiler = repository().join("ui/node_modules/typescript/bin/tsc");
    let output = workspace.command("node").arg(compiler).args(["-p", "jsconfig.json"]).output().unwrap();
    let errors = String::from_utf8(output.stdout).unwrap();
    assert!(errors.lines().count() == 1 && errors.starts_with("scenarios/slip.scenario.js(1,"), "{errors}");
}
