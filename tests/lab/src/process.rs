//! Finding, running and waiting for other programs.

use std::fs::{self, File};
use std::io::{Seek, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

/// Only a guard against hangs, so generous enough for an overloaded machine.
pub(crate) const PATIENCE: Duration = Duration::from_secs(180);

/// Polls until `done` holds, and panics if it never does.
#[track_caller]
pub fn wait_until(what: &str, done: impl FnMut() -> bool) {
    assert!(eventually(done), "gave up waiting until {what}");
}

pub(crate) fn eventually(mut done: impl FnMut() -> bool) -> bool {
    let deadline = Instant::now() + PATIENCE;
    while !done() {
        if Instant::now() > deadline {
            return false;
        }
        std::thread::sleep(Duration::from_millis(5));
    }
    true
}

/// Looks in `folders` first, since servers are seldom on a user's `PATH`.
pub(crate) fn locate(program: &str, folders: &[PathBuf]) -> PathBuf {
    folders
        .iter()
        .map(|folder| folder.join(program))
        .find(|path| path.is_file())
        .or_else(|| which::which(program).ok())
        .unwrap_or_else(|| panic!("`{program}` is not installed; `cargo xtask test` installs it"))
}

/// The standard output of a command that must succeed.
#[track_caller]
pub(crate) fn output_of(command: &mut Command) -> String {
    let output = command.output().unwrap_or_else(|error| panic!("cannot start {command:?}: {error}"));
    let stdout = String::from_utf8_lossy(&output.stdout).into_owned();
    let stderr = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success(), "{command:?} failed:\n{stdout}{stderr}");
    stdout
}

/// Standard input as a file, which unlike a pipe never blocks its writer.
pub(crate) fn input(bytes: &[u8]) -> Stdio {
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(bytes).unwrap();
    file.rewind().unwrap();
    file.into()
}

pub(crate) fn read_text(path: &Path) -> String {
    let bytes = fs::read(path).unwrap_or_else(|error| panic!("cannot read {}: {error}", path.display()));
    String::from_utf8_lossy(&bytes).into_owned()
}

pub(crate) fn signal(child: &Child, name: &str) {
    output_of(Command::new("sh").arg("-c").arg(format!("kill -s {name} {}", child.id())));
}

/// Starts a server and waits for `ready` in its log. Another program may take a free port before the
/// server does, so `prepare` is asked again for a command and its ports when the server ends at once.
pub(crate) fn start_server<Ports>(
    log: &Path,
    ready: &str,
    mut prepare: impl FnMut() -> (Command, Ports),
) -> (Child, Ports) {
    for _ in 0..5 {
        let (mut command, ports) = prepare();
        let file = File::create(log).unwrap();
        command.stdin(Stdio::null()).stdout(file.try_clone().unwrap()).stderr(file);
        let mut server = command.spawn().unwrap_or_else(|error| panic!("cannot start {command:?}: {error}"));
        let settled = eventually(|| read_text(log).contains(ready) || server.try_wait().unwrap().is_some());
        if settled && server.try_wait().unwrap().is_none() {
            return (server, ports);
        }
        server.kill().unwrap();
        server.wait().unwrap();
        if !settled {
            break;
        }
    }
    panic!("the server did not start:\n{}", read_text(log));
}
