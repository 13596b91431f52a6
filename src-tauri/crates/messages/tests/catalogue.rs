//! Keeps the code's `msg!` calls and the catalogue in step.
#![cfg(test)]

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use fluent_bundle::FluentResource;
use idmtest_messages::Message;
use regex::Regex;

fn texts_under(folder: &str, extensions: &[&str]) -> Vec<(PathBuf, String)> {
    walkdir::WalkDir::new(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder))
        .into_iter()
        .filter_entry(|entry| !matches!(entry.file_name().to_str(), Some("tests" | "gen" | "target")))
        .map(|entry| entry.unwrap().into_path())
        .filter(|path| path.extension().is_some_and(|found| extensions.iter().any(|wanted| found == *wanted)))
        .map(|path| (path.clone(), std::fs::read_to_string(path).unwrap()))
        .collect()
}

/// Each key with the variables that its text uses.
fn catalogue() -> BTreeMap<String, BTreeSet<String>> {
    let entry = Regex::new(r"(?m)^([a-z][a-z0-9-]*) =(.*(?:\n[ }].*)*)").unwrap();
    let variable = Regex::new(r"\$([a-z_]+)").unwrap();
    let mut keys = BTreeMap::new();
    for (path, text) in texts_under("locales/en", &["ftl"]) {
        if let Err((_, errors)) = FluentResource::try_new(text.clone()) {
            panic!("{}: {errors:?}", path.display());
        }
        for found in entry.captures_iter(&text) {
            let variables = variable.captures_iter(&found[2]).map(|name| name[1].to_owned()).collect();
            assert!(keys.insert(found[1].to_owned(), variables).is_none(), "{} is repeated", &found[1]);
        }
    }
    keys
}

/// The argument names at the top level of a call, given the text that follows its key.
fn argument_names(rest: &str) -> BTreeSet<String> {
    let token = Regex::new(r#""(?:[^"\\]|\\.)*"|'.'|,\s*([a-z_]+) =[^=]|[(\[{}\])]"#).unwrap();
    let mut depth = 0;
    let mut names = BTreeSet::new();
    for found in token.captures_iter(rest) {
        match &found[0] {
            "(" | "[" | "{" => depth += 1,
            ")" if depth == 0 => break,
            ")" | "]" | "}" => depth -= 1,
            _ if depth == 0 => names.extend(found.get(1).map(|name| name.as_str().to_owned())),
            _ => {}
        }
    }
    names
}

#[test]
fn every_message_has_a_text_that_uses_exactly_its_arguments() {
    let catalogue = catalogue();
    let call = Regex::new(r#"msg!\(\s*"([a-z0-9.-]+)""#).unwrap();
    let mut faults = Vec::new();
    for (path, text) in texts_under("../..", &["rs"]) {
        for found in call.captures_iter(&text) {
            let given = argument_names(&text[found.get(0).unwrap().end()..]);
            let wanted = catalogue.get(&found[1].replace('.', "-"));
            if wanted != Some(&given) {
                faults.push(format!(
                    "{}: {} gives {given:?}, its text uses {wanted:?}",
                    path.display(),
                    &found[1]
                ));
            }
        }
    }
    assert_eq!(faults, Vec::<String>::new());
}

#[test]
fn every_text_is_used() {
    let code: String = texts_under("../..", &["rs", "html", "typ"])
        .into_iter()
        .chain(texts_under("../../../ui/src", &["ts", "tsx"]))
        .map(|(_, text)| text.replace('.', "-").replace('\'', "\""))
        .collect();
    let unused: Vec<_> =
        catalogue().into_keys().filter(|key| !code.contains(&format!("\"{key}\""))).collect();
    assert_eq!(unused, Vec::<String>::new());
}

#[test]
fn an_argument_stays_text_even_when_it_looks_like_a_placeholder() {
    let message = Message::new("unknown-step").with("name", "{ $name }");
    assert!(message.to_string().contains("`{ $name }`"), "{message}");
}
