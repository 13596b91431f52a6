//! Running other programs, and what can go wrong with a task.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{fmt, io};

pub type Outcome<T = ()> = Result<T, Failure>;

pub enum Failure {
    CannotStart {
        command: String,
        cause: io::Error,
    },
    File {
        path: PathBuf,
        cause: io::Error,
    },
    /// These commands have already said what was wrong.
    Commands(Vec<String>),
    /// Something that the user has to put right first, and how.
    Advice(String),
}

impl fmt::Display for Failure {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::CannotStart { command, cause } => write!(out, "Cannot start `{command}`: {cause}"),
            Self::File { path, cause } => write!(out, "{}: {cause}", path.display()),
            Self::Commands(commands) => write!(out, "Failed: {}", commands.join("\nFailed: ")),
            Self::Advice(advice) => out.write_str(advice),
        }
    }
}

/// Says what it runs, and lets the command use the terminal.
pub fn run(command: &mut Command) -> Outcome {
    run_as(title(command), command)
}

/// What a command that must succeed prints.
pub fn output(command: &mut Command) -> Outcome<String> {
    match command.stderr(Stdio::inherit()).output() {
        Ok(output) if output.status.success() => Ok(String::from_utf8_lossy(&output.stdout).into_owned()),
        Ok(_) => Err(Failure::Commands(vec![title(command)])),
        Err(cause) => Err(Failure::CannotStart { command: title(command), cause }),
    }
}

fn title(command: &Command) -> String {
    let program = Path::new(command.get_program()).file_stem().unwrap_or_default();
    let words: Vec<_> =
        [program].into_iter().chain(command.get_args()).map(|word| word.to_string_lossy()).collect();
    words.join(" ")
}

pub fn run_as(title: String, command: &mut Command) -> Outcome {
    eprintln!("==> {title}");
    match command.status() {
        Ok(status) if status.success() => Ok(()),
        Ok(_) => Err(Failure::Commands(vec![title])),
        Err(cause) => Err(Failure::CannotStart { command: title, cause }),
    }
}

/// Goes on after a command fails, so that one run shows every failure.
pub fn run_all(commands: impl IntoIterator<Item = Command>) -> Outcome {
    let mut failed = Vec::new();
    for mut command in commands {
        match run(&mut command) {
            Err(Failure::Commands(commands)) => failed.extend(commands),
            other => other?,
        }
    }
    if failed.is_empty() { Ok(()) } else { Err(Failure::Commands(failed)) }
}

/// What a program prints, if it exists and succeeds.
pub fn ask(program: &str, arguments: &[&str]) -> Option<String> {
    let output = Command::new(program).args(arguments).env("LC_ALL", "C").output().ok()?;
    output.status.success().then(|| String::from_utf8_lossy(&output.stdout).trim().to_owned())
}
