//! The workspace's files that registered commands name. Folders and
//! SQLite files belong to the lab, and `file.verify` accepts only a file written since its scenario began.

use std::collections::BTreeMap;
use std::path::{Component, Path, PathBuf};

use idmtest_engine::text;
use idmtest_settings::Section;

use super::footprint::{digest, value};

const SCRIPTS: [&str; 13] =
    ["sh", "bash", "ps1", "bat", "cmd", "vbs", "py", "pl", "rb", "js", "mjs", "groovy", "jar"];
/// Logs, CSV, JSON and XML are missing on purpose: a lab may still be writing them after a run has ended.
const INPUTS: [&str; 5] = ["ldif", "sql", "properties", "conf", "ini"];

#[derive(Default)]
pub(super) struct CommandFiles {
    paths: Vec<PathBuf>,
    /// By command, a digest of the files that it probably reads, but could as well write.
    pub(super) inputs: BTreeMap<String, u64>,
}

impl CommandFiles {
    /// Notes a command's files, and gives a digest of its program and scripts.
    pub(super) fn add(&mut self, name: &str, command: &Section, workspace: &Path) -> u64 {
        let folder = workspace.join(value(command, "working-dir").unwrap_or_default());
        let inside = |path: &str| Some(plain(&folder.join(path))).filter(|path| path.starts_with(workspace));
        let named: Vec<PathBuf> = (command.unresolved_list("args").iter())
            .map(|argument| command.resolve_leniently(argument))
            .filter_map(|argument| inside(argument.split_once('=').map_or(&argument, |(_, file)| file)))
            .collect();
        let ending_in = |extensions: &[&str]| -> Vec<PathBuf> {
            let is_known =
                |found: &std::ffi::OsStr| extensions.iter().any(|known| found.eq_ignore_ascii_case(known));
            named.iter().filter(|path| path.extension().is_some_and(is_known)).cloned().collect()
        };
        let (mut programs, inputs) = (ending_in(&SCRIPTS), ending_in(&INPUTS));
        let executable = value(command, "executable").filter(|path| Path::new(path).is_absolute());
        programs.extend(
            executable
                .and_then(|path| dunce::canonicalize(path).ok())
                .filter(|path| path.starts_with(workspace)),
        );

        let contents = |paths: &[PathBuf]| digest(paths.iter().map(|path| content(path)).collect::<Vec<_>>());
        self.inputs.insert(name.to_lowercase(), contents(&inputs));
        self.paths.extend(programs.iter().cloned().chain(inputs));
        contents(&programs)
    }

    pub(super) fn includes(&self, path: &Path) -> bool {
        self.paths.iter().any(|known| known == path)
    }
}

/// A digest that neither line endings nor a byte order mark change; `None` if there is no such file.
pub(super) fn content(path: &Path) -> Option<u64> {
    let facts = path.metadata().ok().filter(std::fs::Metadata::is_file)?;
    Some(match text::read_file(path) {
        Ok(text) => digest(text.replace("\r\n", "\n")),
        Err(_) => digest((facts.len(), facts.modified().ok())),
    })
}

/// Without `..`, whether or not the file exists yet.
fn plain(path: &Path) -> PathBuf {
    path.components().fold(PathBuf::new(), |mut plain, part| {
        match part {
            Component::ParentDir => drop(plain.pop()),
            _ => plain.push(part),
        }
        plain
    })
}
