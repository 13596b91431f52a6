use std::fmt;
use std::path::PathBuf;
use std::process::{Child, Command};

use serde_json::Value;
use tempfile::NamedTempFile;
use walkdir::WalkDir;

use crate::Workspace;
use crate::process::{eventually, read_text, signal};

/// A command under way. It is killed if dropped before it ends.
pub struct Running {
    child: Child,
    arguments: String,
    stdout: NamedTempFile,
    stderr: NamedTempFile,
    earlier_runs: Vec<PathBuf>,
    workspace: Workspace,
}

impl Running {
    pub(crate) fn start(workspace: Workspace, mut command: Command) -> Self {
        let (stdout, stderr) = (NamedTempFile::new().unwrap(), NamedTempFile::new().unwrap());
        let earlier_runs = workspace.run_folders();
        let arguments: Vec<_> = command.get_args().map(|argument| argument.to_string_lossy()).collect();
        let arguments = arguments.join(" ");
        command.stdout(stdout.reopen().unwrap()).stderr(stderr.reopen().unwrap());
        let child = command.spawn().unwrap_or_else(|error| panic!("cannot start {command:?}: {error}"));
        Self { child, arguments, stdout, stderr, earlier_runs, workspace }
    }

    pub fn id(&self) -> u32 {
        self.child.id()
    }

    /// What it has printed so far: standard output, then standard error.
    pub fn output(&self) -> String {
        read_text(self.stdout.path()) + &read_text(self.stderr.path())
    }

    #[track_caller]
    pub fn wait_for_output(&self, text: &str) {
        assert!(eventually(|| self.output().contains(text)), "never printed {text:?}:\n{}", self.output());
    }

    /// Sends the signal of Ctrl-C (Unix only).
    pub fn interrupt(&self) {
        self.signal("INT");
    }

    /// Sends a signal such as `TERM` or `KILL` (Unix only).
    pub fn signal(&self, name: &str) {
        signal(&self.child, name);
    }

    /// Waits for its end.
    #[track_caller]
    pub fn finish(mut self) -> Run {
        let ended = eventually(|| self.child.try_wait().unwrap().is_some());
        assert!(ended, "`idmtest {}` never ended:\n{}", self.arguments, self.output());
        let folder = self.workspace.run_folders().into_iter().rfind(|run| !self.earlier_runs.contains(run));
        let results = folder.iter().map(|folder| folder.join("results.json")).find(|file| file.exists());
        Run {
            code: self.child.wait().unwrap().code().unwrap_or(-1),
            stdout: read_text(self.stdout.path()),
            stderr: read_text(self.stderr.path()),
            results: results.map_or(Value::Null, |file| serde_json::from_str(&read_text(&file)).unwrap()),
            folder,
            workspace: self.workspace.clone(),
            arguments: self.arguments.clone(),
        }
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}

/// What a command left behind. It displays as a transcript, which every failed assertion here prints.
pub struct Run {
    /// The exit code, or -1 if a signal ended the program.
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
    /// The folder that this command added to `reports/`.
    pub folder: Option<PathBuf>,
    /// Its `results.json`, or null if it wrote none.
    pub results: Value,
    pub workspace: Workspace,
    arguments: String,
}

impl Run {
    /// The text of a file in the run folder.
    #[track_caller]
    pub fn file(&self, name: &str) -> String {
        let Some(folder) = &self.folder else { panic!("there is no run folder\n{self}") };
        read_text(&folder.join(name))
    }

    /// The result of the scenario with this id, extension included.
    #[track_caller]
    pub fn scenario(&self, id: &str) -> &Value {
        let found = self.results.as_array().and_then(|all| all.iter().find(|one| one["sourceName"] == id));
        let Some(scenario) = found else { panic!("there is no result for {id}\n{self}") };
        scenario
    }

    /// The result of a step, counted from 0 as in `results.json`.
    #[track_caller]
    pub fn step(&self, id: &str, index: usize) -> &Value {
        self.item(id, "steps", index)
    }

    /// The result of a cleanup entry, counted from 0.
    #[track_caller]
    pub fn cleanup(&self, id: &str, index: usize) -> &Value {
        self.item(id, "cleanup", index)
    }

    #[track_caller]
    fn item(&self, id: &str, list: &str, index: usize) -> &Value {
        let Some(item) = self.scenario(id)[list].get(index) else {
            panic!("{id} has no {list}[{index}]\n{self}")
        };
        item
    }

    #[track_caller]
    pub fn assert_code(&self, code: i32) -> &Self {
        assert!(self.code == code, "expected exit code {code}\n{self}");
        self
    }

    /// Exit code 0, and at least one scenario, all of them `PASSED`.
    #[track_caller]
    pub fn assert_passed(&self) -> &Self {
        let all = self.results.as_array().map_or(&[][..], Vec::as_slice);
        let passed = !all.is_empty() && all.iter().all(|scenario| scenario["status"] == "PASSED");
        assert!(passed, "expected every scenario to pass\n{self}");
        self.assert_code(0)
    }

    /// `status` is `PASSED`, `FINDING`, `SETUP_PROBLEM` or `STOPPED`.
    #[track_caller]
    pub fn assert_status(&self, id: &str, status: &str) -> &Self {
        assert!(self.scenario(id)["status"] == status, "expected {id} to be {status}\n{self}");
        self
    }

    /// Standard output or standard error contains `text`.
    #[track_caller]
    pub fn assert_says(&self, text: &str) -> &Self {
        assert!(self.stdout.contains(text) || self.stderr.contains(text), "expected {text:?}\n{self}");
        self
    }

    /// `secret` is neither on the terminal nor in any run file, as it is or as JSON would escape it.
    #[track_caller]
    pub fn assert_no_leak(&self, secret: &str) -> &Self {
        let quoted = Value::from(secret).to_string();
        let escaped = &quoted[1..quoted.len() - 1];
        let files = self.folder.iter().flat_map(WalkDir::new).map(|entry| entry.unwrap().into_path());
        let files =
            files.filter(|path| path.is_file()).map(|path| (path.display().to_string(), read_text(&path)));
        for (place, text) in files.chain([("the terminal".to_owned(), self.stdout.clone() + &self.stderr)]) {
            assert!(!text.contains(secret) && !text.contains(escaped), "{secret:?} is in {place}\n{self}");
        }
        self
    }
}

impl fmt::Display for Run {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { arguments, code, stdout, stderr, results, .. } = self;
        write!(out, "$ idmtest {arguments}\nexit code {code}\n--- stdout\n{stdout}--- stderr\n{stderr}")?;
        if results.is_null() { Ok(()) } else { write!(out, "--- results.json\n{results:#}") }
    }
}
