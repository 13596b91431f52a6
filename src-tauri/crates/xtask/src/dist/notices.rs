//! The licences of all that is built into the programs, as each package itself words them.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use serde_json::Value;

use crate::checkout::Checkout;
use crate::files;
use crate::process::{Failure, Outcome, output};

const INTRODUCTION: &str = "\
idmtest is built with Rust's standard library (MIT OR Apache-2.0) and the packages below, none of them changed.
The source of each is published under its name and version: a crate's on crates.io, the others' on npmjs.com.
";
const NOTICE_WORDS: [&str; 6] = ["licence", "license", "copying", "copyright", "notice", "ofl"];
/// Reaches those of the fonts and C libraries that a package carries.
const DEPTH: usize = 4;

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Package {
    title: String,
    terms: String,
    folder: PathBuf,
}

pub(super) fn text(checkout: &Checkout, target: &str) -> Outcome<String> {
    let mut packages = crates(checkout, target)?;
    packages.extend(front_end(checkout)?);
    let mut list = String::new();
    let mut holders: BTreeMap<String, BTreeSet<&str>> = BTreeMap::new();
    for package in &packages {
        list += &format!("{}: {}\n", package.title, package.terms);
        for file in files::below(&package.folder, DEPTH).iter().filter(|file| is_notice(file)) {
            let notice = String::from_utf8_lossy(&files::read(file)?).trim().replace("\r\n", "\n");
            holders.entry(notice).or_default().insert(&package.title);
        }
    }
    let rule = "=".repeat(100);
    let mut notices = Vec::from_iter(holders.into_iter().map(|(notice, titles)| {
        format!("\n{rule}\n{}\n{rule}\n\n{notice}\n", Vec::from_iter(titles).join("\n"))
    }));
    notices.sort();
    Ok(format!("{INTRODUCTION}\n{list}{}", notices.concat()))
}

fn is_notice(file: &Path) -> bool {
    let name = file.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let is_code = [".rs", ".js", ".mjs", ".ts", ".map", ".json", ".toml", ".svg", ".py", ".sh"]
        .iter()
        .any(|ending| name.ends_with(ending));
    !is_code && name.split(['-', '_', '.']).any(|word| NOTICE_WORDS.contains(&word.trim_end_matches('s')))
}

fn crates(checkout: &Checkout, target: &str) -> Outcome<BTreeSet<Package>> {
    let shipped = "--package idmtest-cli --package idmtest-app --features idmtest-cli/browser";
    let tree = format!("tree {shipped} --target {target} --edges normal,no-proc-macro --prefix none");
    let tree = output(&mut checkout.cargo(&tree))?;
    let used: BTreeSet<_> = tree.lines().map(|line| line.trim_end_matches(" (*)")).collect();
    let metadata = format!("metadata --format-version 1 --all-features --filter-platform {target}");
    let metadata = json(output(&mut checkout.cargo(&metadata))?.as_bytes())?;

    // Our own have their folder after the version, and so are not found.
    let package = |package: &Value| {
        let text = |key| package[key].as_str();
        let title = used.get(&*format!("{} v{}", text("name")?, text("version")?))?;
        let authors = package["authors"].as_array()?.iter().filter_map(Value::as_str);
        let names = authors.map(|author| author.split(" <").next().unwrap_or(author));
        let terms =
            [text("license").unwrap_or("see its notice")].into_iter().chain(names).chain(text("repository"));
        let folder = Path::new(text("manifest_path")?).parent()?.to_owned();
        Some(Package { title: (*title).to_owned(), terms: Vec::from_iter(terms).join("; "), folder })
    };
    Ok(metadata["packages"].as_array().into_iter().flatten().filter_map(package).collect())
}

fn front_end(checkout: &Checkout) -> Outcome<BTreeSet<Package>> {
    let ui = checkout.root.join("ui");
    let lock = json(&files::read(&ui.join("package-lock.json"))?)?;
    let package = |(place, package): (&String, &Value)| {
        let (_, name) = place.rsplit_once("node_modules/").filter(|_| package["dev"] != true)?;
        let terms = package["license"].as_str().unwrap_or("see its notice").to_owned();
        Some(Package {
            title: format!("{name}@{}", package["version"].as_str()?),
            terms,
            folder: ui.join(place),
        })
    };
    Ok(lock["packages"].as_object().into_iter().flatten().filter_map(package).collect())
}

fn json(bytes: &[u8]) -> Outcome<Value> {
    serde_json::from_slice(bytes)
        .map_err(|error| Failure::Advice(format!("A list of packages is not JSON: {error}")))
}
