use std::ffi::{OsStr, OsString};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Arc;

use tempfile::TempDir;

use crate::keyring::BUS_VARIABLE;
use crate::process::{input, read_text};
use crate::{Keyring, Run, Running};

const PROFILE_FILE: &str = "config/application-lab.yml";

/// A temporary workspace with the profile `lab`, and a home folder of its own.
///
/// The program starts in the workspace, and inherits no proxy, colour or `IDM_*` variable. The folders
/// last as long as this value or any [`Run`] made from it.
#[derive(Clone)]
pub struct Workspace {
    program: PathBuf,
    folder: Arc<TempDir>,
    variables: Vec<(OsString, OsString)>,
    stdin: Vec<u8>,
}

impl Workspace {
    /// An empty `scenarios/` and an empty profile. Pass `env!("CARGO_BIN_EXE_idmtest")`.
    pub fn new(program: impl Into<PathBuf>) -> Self {
        let workspace = Self::empty(program).file(PROFILE_FILE, "");
        fs::create_dir(workspace.path().join("scenarios")).unwrap();
        workspace
    }

    /// A folder with nothing in it, which is not a workspace yet.
    pub fn empty(program: impl Into<PathBuf>) -> Self {
        let folder = Arc::new(TempDir::new().unwrap());
        let workspace = Self { program: program.into(), folder, variables: Vec::new(), stdin: Vec::new() };
        fs::create_dir(workspace.path()).unwrap();
        fs::create_dir(workspace.home()).unwrap();
        workspace
    }

    pub fn path(&self) -> PathBuf {
        self.folder.path().join("workspace")
    }

    pub fn home(&self) -> PathBuf {
        self.folder.path().join("home")
    }

    /// Writes or replaces `scenarios/<id>`; the id includes its extension.
    pub fn scenario(self, id: &str, yaml: impl AsRef<[u8]>) -> Self {
        self.file(&format!("scenarios/{id}"), yaml)
    }

    /// Adds a YAML document to the profile. Its keys override those of earlier calls.
    pub fn settings(self, yaml: impl AsRef<str>) -> Self {
        let profile = format!("{}---\n{}\n", self.read(PROFILE_FILE), yaml.as_ref());
        self.file(PROFILE_FILE, profile)
    }

    /// Writes or replaces `secrets.env`.
    pub fn secrets(self, lines: impl AsRef<[u8]>) -> Self {
        self.file("secrets.env", lines)
    }

    /// Writes or replaces any file of the workspace.
    pub fn file(self, name: &str, content: impl AsRef<[u8]>) -> Self {
        let path = self.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
        self
    }

    /// Copies all that is below `source` into the folder `name`.
    pub fn copy(self, name: &str, source: &Path) -> Self {
        fs::read_dir(source).unwrap().flatten().fold(self, |workspace, entry| {
            let (name, path) = (format!("{name}/{}", entry.file_name().to_string_lossy()), entry.path());
            if path.is_dir() {
                workspace.copy(&name, &path)
            } else {
                workspace.file(&name, fs::read(path).unwrap())
            }
        })
    }

    /// Makes an empty folder in the workspace.
    pub fn folder(self, name: &str) -> Self {
        fs::create_dir_all(self.path().join(name)).unwrap();
        self
    }

    /// Sets a variable for every later command.
    pub fn env(mut self, name: &str, value: impl AsRef<OsStr>) -> Self {
        self.variables.push((name.into(), value.as_ref().into()));
        self
    }

    /// Gives every later command this keychain. Otherwise there is none.
    pub fn keyring(self, keyring: &Keyring) -> Self {
        self.env(BUS_VARIABLE, keyring.address())
    }

    /// Sets what every later command reads from standard input, which is otherwise empty.
    pub fn stdin(mut self, text: &str) -> Self {
        self.stdin = text.into();
        self
    }

    /// The text of a file of the workspace.
    pub fn read(&self, name: &str) -> String {
        read_text(&self.path().join(name))
    }

    /// Runs `idmtest run --profile lab` to its end.
    pub fn run(&self) -> Run {
        self.idmtest(&["run", "--profile", "lab"])
    }

    /// Runs the program to its end.
    pub fn idmtest(&self, arguments: &[&str]) -> Run {
        self.spawn(arguments).finish()
    }

    /// Starts the program without waiting for it.
    pub fn spawn(&self, arguments: &[&str]) -> Running {
        let mut command = self.command(&self.program);
        command.args(arguments);
        // Only on Linux does a variable stand for the system's language.
        if !cfg!(target_os = "linux") && arguments.first() == Some(&"ui") {
            command.env("IDM_TEST_LOCALE", "en").envs(self.variables.iter().cloned());
        }
        self.spawn_command(command)
    }

    /// Starts a [`command`](Self::command) that the test has adjusted.
    pub fn spawn_command(&self, command: Command) -> Running {
        Running::start(self.clone(), command)
    }

    /// Any program, with the folder, variables and input that `idmtest` would get.
    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(program);
        for (name, _) in std::env::vars_os() {
            let upper = name.to_string_lossy().to_uppercase();
            if upper.starts_with("IDM_") || upper.ends_with("_PROXY") || upper.contains("COLOR") {
                command.env_remove(name);
            }
        }
        command.current_dir(self.path()).env("HOME", self.home()).env("USERPROFILE", self.home());
        // The app would follow this machine's language.
        command.env("LANGUAGE", "en");
        // Only a `Keyring` gives a test a keychain. Where it is no service on a bus, it cannot be replaced.
        command.env(BUS_VARIABLE, format!("unix:path={}", self.folder.path().join("no-bus").display()));
        command.envs((!cfg!(target_os = "linux")).then_some(("IDM_TEST_KEYCHAIN", "off")));
        command.envs(self.variables.iter().cloned()).stdin(input(&self.stdin));
        command
    }

    /// Every folder in `reports/`, in order of name.
    pub fn run_folders(&self) -> Vec<PathBuf> {
        let entries = fs::read_dir(self.path().join("reports")).into_iter().flatten();
        let mut folders: Vec<_> = entries.map(|entry| entry.unwrap().path()).filter(|p| p.is_dir()).collect();
        folders.sort();
        folders
    }
}
