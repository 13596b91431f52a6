//! The files of the demo workspace.

use std::path::Path;

use include_dir::{Dir, DirEntry, include_dir};

/// The demo workspace's one profile.
pub const PROFILE: &str = "demo";

/// The one command that the profile registers.
pub const COMMAND: &str = "driver";

static SCENARIOS: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../../scenarios");
static FLOWS: Dir = include_dir!("$CARGO_MANIFEST_DIR/workspace/flows");
static DATA: Dir = include_dir!("$CARGO_MANIFEST_DIR/workspace/data");

/// Each file's `/`-separated relative path and its text.
///
/// `program` is the absolute path of an executable that calls [`driver_tool`](crate::driver_tool).
pub fn workspace_files(broken: bool, program: &Path) -> Vec<(String, String)> {
    // A JSON string is a double-quoted YAML scalar.
    let executable = serde_json::Value::from(program.to_string_lossy()).to_string();
    let profile = include_str!("../workspace/application-demo.yml")
        .replace("BROKEN", &broken.to_string())
        .replace("EXECUTABLE", &executable);
    let mut files = vec![
        (".gitignore".into(), "secrets.env\nreports/\n".into()),
        ("README.md".into(), include_str!("../workspace/README.md").into()),
        ("requirements.csv".into(), include_str!("../workspace/requirements.csv").into()),
        (format!("config/application-{PROFILE}.yml"), profile),
    ];
    for (name, folder) in [("scenarios", &SCENARIOS), ("flows", &FLOWS), ("data", &DATA)] {
        collect(name, folder, &mut files);
    }
    files.sort();
    files
}

fn collect(name: &str, folder: &Dir, files: &mut Vec<(String, String)>) {
    for entry in folder.entries() {
        match entry {
            DirEntry::Dir(folder) => collect(name, folder, files),
            DirEntry::File(file)
                if file.path().extension().is_some_and(|found| {
                    ["yaml", "js", "csv", "neotl"].iter().any(|known| found == *known)
                }) =>
            {
                // `include_dir!` stores paths with `/` on every platform.
                let path = format!("{name}/{}", file.path().display());
                files.push((path, String::from_utf8_lossy(file.contents()).into()));
            }
            DirEntry::File(_) => {}
        }
    }
}
