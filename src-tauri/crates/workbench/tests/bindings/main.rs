//! Keeps `ui/src/bindings/` in step with the Rust types. `UPDATE=1` rewrites it.
#![cfg(test)]

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use idmtest_workbench::{News, Problem, export_calls};
use ts_rs::{Config, TS};

fn export(folder: &Path) {
    let config = Config::new().with_large_int("number").with_out_dir(folder);
    for export in [export_calls, News::export_all, Problem::export_all] {
        export(&config).unwrap();
    }
}

fn files(folder: &Path) -> BTreeMap<PathBuf, String> {
    let paths = walkdir::WalkDir::new(folder).into_iter().map(|entry| entry.unwrap().into_path());
    paths
        .filter(|path| path.is_file())
        .map(|path| (path.strip_prefix(folder).unwrap().to_owned(), fs::read_to_string(&path).unwrap()))
        .collect()
}

#[test]
fn the_front_end_has_the_current_types() {
    let committed = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(3).unwrap().join("ui/src/bindings");
    if std::env::var_os("UPDATE").is_some_and(|value| value == "1") {
        fs::remove_dir_all(&committed).unwrap();
        return export(&committed);
    }
    let fresh = tempfile::tempdir().unwrap();
    export(fresh.path());
    assert!(
        files(fresh.path()) == files(&committed),
        "ui/src/bindings is stale; run this test with UPDATE=1"
    );
}
