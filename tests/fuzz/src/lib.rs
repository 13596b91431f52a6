//! What must hold for any text given to one of our parsers. `inputs/` has a folder for each target, with the texts
//! that fuzzing starts from and those that once broke it.

#![allow(clippy::panic, clippy::unwrap_used)]

mod scenarios;
mod systems;

pub fn target(name: &str) -> fn(&str) {
    match name {
        "dn" => systems::dn,
        "jdbc" => systems::jdbc_url,
        "ldif" => systems::ldif,
        "neotl" => scenarios::neotl,
        "references" => scenarios::references,
        "scenario" => scenarios::yaml,
        "scim" => systems::scim_filter,
        "sql" => systems::sql,
        _ => panic!("there is no target {name}"),
    }
}

#[test]
fn every_kept_input_passes() {
    let folders = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/inputs")).unwrap();
    for folder in folders.map(Result::unwrap) {
        for file in folder.path().read_dir().unwrap().map(|file| file.unwrap().path()) {
            println!("{}", file.display());
            target(folder.file_name().to_str().unwrap())(&std::fs::read_to_string(file).unwrap());
        }
    }
}
