use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use idmtest_demo_lab::{COMMAND, DemoLab, Options, workspace_files};
use saphyr_parser::{Event, Parser};

const PROFILE_FILE: &str = "config/application-demo.yml";

fn files(broken: bool, program: &str) -> BTreeMap<String, String> {
    workspace_files(broken, Path::new(program)).into_iter().collect()
}

fn scenarios() -> Vec<Vec<String>> {
    let files = files(false, "/bin/idmtest").into_iter();
    let is_yaml_scenario = |path: &str| path.starts_with("scenarios/") && path.ends_with(".yaml");
    files.filter(|(path, _)| is_yaml_scenario(path)).map(|(_, yaml)| scalars(&yaml)).collect()
}

/// Keys and values, in order.
fn scalars(yaml: &str) -> Vec<String> {
    let text = |event| if let Event::Scalar(text, ..) = event { Some(text.to_string()) } else { None };
    Parser::new_from_str(yaml).filter_map(|event| text(event.unwrap().0)).collect()
}

fn values_of<'a>(scalars: &'a [String], key: &str) -> Vec<&'a str> {
    scalars.windows(2).filter(|pair| pair[0] == key).map(|pair| pair[1].as_str()).collect()
}

#[test]
fn the_profile_holds_any_program_path_and_the_broken_switch() {
    let program = r#"C:\Users\Zoë O'Neil\"BROKEN" #1: new\idmtest.exe"#;
    for broken in [false, true] {
        let profile = scalars(&files(broken, program)[PROFILE_FILE]);
        assert_eq!(values_of(&profile, "executable"), [program]);
        assert_eq!(values_of(&profile, "demo-lab-broken"), [broken.to_string()]);
        assert_eq!(values_of(&profile, "commands"), [COMMAND]);
    }
}

#[test]
fn each_scenario_asserts_something() {
    let (scenarios, asserts) =
        (scenarios(), |word: &String| word.ends_with(".verify") || word == "ldap.search");
    assert!(scenarios.len() >= 12);
    assert!(scenarios.iter().all(|scenario| scenario.iter().any(asserts)));
}

#[tokio::test]
async fn the_lab_supplies_every_setting_that_the_workspace_names() {
    let lab = DemoLab::start(Options::default()).await.unwrap();
    let keys: BTreeSet<String> = lab.settings().into_iter().map(|(key, _)| key).collect();
    let words = scenarios().concat();
    for (parameter, block, key) in [
        ("directory", "directories", "url"),
        ("database", "databases", "jdbc-url"),
        ("target", "rest", "base-url"),
        ("folder", "files", "path"),
    ] {
        for name in values_of(&words, parameter) {
            assert!(keys.contains(&format!("idm.test.{block}.{name}.{key}")), "{parameter}: {name}");
        }
    }
    let profile = scalars(&files(false, "/bin/idmtest")[PROFILE_FILE]);
    let placeholders: Vec<&str> =
        profile.iter().filter_map(|text| text.strip_prefix("${")?.strip_suffix('}')).collect();
    assert!(!placeholders.is_empty() && placeholders.iter().all(|key| keys.contains(*key)));
}
