//! An approved command with its placeholders filled in, ready to take parameters and run.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use idmtest_engine::pattern::Pattern;
use idmtest_engine::step::Failure;
use idmtest_engine::suggest;
use idmtest_messages::{Message, msg};
use idmtest_settings::{Section, SettingsError};

use super::definition::{Written, parameter_in};
use super::{Output, SETTINGS, process};
use crate::named::Named;
use crate::{Refusal, RefusalKind, Surroundings};

/// Read beyond `max-output`, so that a secret which straddles that limit can be recognised.
const LOOKAHEAD_BYTES: usize = 16 << 10;

pub struct Commands(Named<Command>);

impl Commands {
    pub(crate) fn new(surroundings: &Surroundings) -> Self {
        Self(Named::read(surroundings.settings.section(SETTINGS), |name, section| {
            Command::read(name, section, surroundings).map_err(RefusalKind::Command.of())
        }))
    }

    /// Only a command that is approved as it now stands.
    pub fn get(&self, name: &str) -> Result<&Command, Refusal> {
        self.0.get(name, RefusalKind::Command, msg!("exec-command-kind"), "executable")
    }

    pub(crate) fn has(&self, name: &str) -> bool {
        self.0.has(name)
    }

    pub(crate) fn check(&self, name: &str) -> Result<(), Refusal> {
        self.get(name).map(drop)
    }
}

pub struct Command {
    name: String,
    pub(super) executable: String,
    arguments: Vec<Argument>,
    patterns: BTreeMap<String, Pattern>,
    pub(super) env: BTreeMap<String, String>,
    working_dir: PathBuf,
    pub(super) written: Written,
    pub(super) section: Section,
}

enum Argument {
    Fixed(String),
    Parameter(String),
}

impl Command {
    fn read(name: &str, section: &Section, surroundings: &Surroundings) -> Result<Self, SettingsError> {
        let written = Written::read(section)?;
        let profile = surroundings.settings.profile();
        match surroundings.approvals.get(name) {
            None => return Err(SettingsError(msg!("exec-not-approved", name = name, profile = profile))),
            Some(hash) if *hash != written.hash() => {
                return Err(SettingsError(msg!("exec-changed", name = name, profile = profile)));
            }
            Some(_) => {}
        }
        let executable = section.required_text("executable")?;
        if !Path::new(&executable).is_absolute() && executable.contains(std::path::is_separator) {
            return Err(section.invalid("executable", msg!("exec-wanted-executable")));
        }
        let argument = |text: &String| match parameter_in(text) {
            Some(name) => Ok(Argument::Parameter(name.to_owned())),
            None => fill(section, "args", text).map(Argument::Fixed),
        };
        let pattern = |(name, source): (&String, &String)| {
            let pattern = Pattern::new(&section.resolve_leniently(source)).map_err(|error| {
                let place = section.child("params").setting(name);
                SettingsError(msg!("problem-at", place = place, problem = error.message()))
            })?;
            Ok((name.clone(), pattern))
        };
        let variable =
            |(name, text): (&String, &String)| Ok((name.clone(), fill(&section.child("env"), name, text)?));
        Ok(Self {
            name: name.to_owned(),
            executable,
            arguments: written.args.iter().map(argument).collect::<Result<_, _>>()?,
            patterns: written.params.iter().map(pattern).collect::<Result<_, _>>()?,
            env: written.env.iter().map(variable).collect::<Result<_, _>>()?,
            working_dir: surroundings.workspace.join(section.text("working-dir")?.unwrap_or_default()),
            written,
            section: section.clone(),
        })
    }

    /// The arguments with each parameter's value in its place. A value is never looked into again.
    pub fn arguments(&self, params: &BTreeMap<String, String>) -> Vec<String> {
        let text = |argument: &Argument| match argument {
            Argument::Fixed(text) => text.clone(),
            Argument::Parameter(name) => params.get(name).cloned().unwrap_or_default(),
        };
        self.arguments.iter().map(text).collect()
    }

    pub(super) fn max_output(&self) -> usize {
        usize::try_from(self.written.max_output).unwrap_or(usize::MAX)
    }

    /// Finds the program without starting it.
    pub(crate) fn probe(&self) -> Result<Message, Failure> {
        Ok(msg!("probe-command", name = &self.name, path = self.locate()?.as_path()))
    }

    fn locate(&self) -> Result<PathBuf, Failure> {
        let setting = |key| self.section.setting(key);
        let program = which::which(&self.executable).map_err(|_| {
            self.cannot_start(msg!(
                "exec-no-program",
                program = &self.executable,
                setting = setting("executable")
            ))
        })?;
        if !self.working_dir.is_dir() {
            let path = self.working_dir.as_path();
            return Err(self.cannot_start(msg!(
                "exec-no-folder",
                path = path,
                setting = setting("working-dir")
            )));
        }
        Ok(program)
    }

    fn cannot_start(&self, problem: Message) -> Failure {
        Failure::setup(msg!("exec-cannot-start", name = &self.name, problem = problem))
    }

    pub async fn run(&self, params: &BTreeMap<String, String>) -> Result<Output, Failure> {
        self.check_parameters(params)?;
        self.start(self.arguments(params)).await
    }

    /// With a file of ours as its last argument.
    pub(crate) async fn run_on(&self, file: &Path) -> Result<Output, Failure> {
        let none = BTreeMap::new();
        self.check_parameters(&none)?;
        self.start([self.arguments(&none), vec![file.to_string_lossy().into_owned()]].concat()).await
    }

    pub(crate) fn timed_out(&self) -> Failure {
        let (limit, setting) = (self.written.timeout.as_millis(), self.section.setting("timeout"));
        Failure::unreachable(msg!("exec-timed-out", name = &self.name, millis = limit, setting = setting))
    }

    async fn start(&self, arguments: Vec<String>) -> Result<Output, Failure> {
        let setting = |key| self.section.setting(key);
        let cannot_start = |problem| self.cannot_start(problem);
        let program = self.locate()?;
        match windows_hazard(&program, &arguments).filter(|_| cfg!(windows)) {
            Some(Hazard::BatchFile) => {
                return Err(cannot_start(msg!("exec-batch-file", setting = setting("executable"))));
            }
            Some(Hazard::Quote) => return Err(cannot_start(msg!("exec-quote-in-argument"))),
            None => {}
        }
        let mut command = tokio::process::Command::new(program);
        command.args(arguments).envs(&self.env).current_dir(&self.working_dir);
        let kept = self.max_output().saturating_add(LOOKAHEAD_BYTES);
        process::run(command, self.written.timeout, kept).await.map_err(|error| {
            if error.kind() == std::io::ErrorKind::FileTooLarge {
                let megabytes = process::MAX_OUTPUT_MEGABYTES;
                return Failure::setup(msg!(
                    "exec-output-too-large",
                    command = &self.name,
                    megabytes = megabytes
                ));
            }
            cannot_start(msg!(
                "exec-system-error",
                cause = error.to_string(),
                setting = setting("executable")
            ))
        })
    }

    fn check_parameters(&self, params: &BTreeMap<String, String>) -> Result<(), Failure> {
        let command = &self.name;
        if let Some(name) = params.keys().find(|name| !self.patterns.contains_key(*name)) {
            let advice = suggest::advice(name, self.patterns.keys().map(String::as_str));
            return Err(Failure::setup(msg!(
                "exec-unknown-parameter",
                command = command,
                name = name,
                advice = advice
            )));
        }
        for (name, pattern) in &self.patterns {
            let missing = || Failure::setup(msg!("exec-missing-parameter", command = command, name = name));
            let value = params.get(name).ok_or_else(missing)?;
            if !pattern.matches(value).map_err(|error| Failure::setup(error.message()))? {
                let (pattern, setting) = (pattern.as_str(), self.section.child("params").setting(name));
                return Err(Failure::setup(msg!(
                    "exec-bad-parameter",
                    name = name,
                    pattern = pattern,
                    setting = setting
                )));
            }
        }
        Ok(())
    }
}

/// A script keeps its own `${x}`. But a value that is nothing but a placeholder must be filled in, or the
/// text `${PASSWORD}` would be tried as a password.
fn fill(section: &Section, key: &str, text: &str) -> Result<String, SettingsError> {
    let value = text.split_once('=').filter(|_| text.starts_with('-')).map_or(text, |(_, value)| value);
    match value.strip_prefix('$').and_then(parameter_in) {
        Some(name) if section.resolve_leniently(value) == value => Err(section.unsupplied(key, name)),
        _ => section.resolve_script(key, text),
    }
}

/// A way in which a parameter could become more than one argument on Windows.
#[derive(Debug, PartialEq, Eq)]
pub enum Hazard {
    /// It would run through the shell.
    BatchFile,
    /// Each program undoes quoting in its own way.
    Quote,
}

pub fn windows_hazard(program: &Path, arguments: &[String]) -> Option<Hazard> {
    let name = program.to_string_lossy().to_lowercase();
    if [".bat", ".cmd"].iter().any(|ending| name.trim_end_matches(['.', ' ']).ends_with(ending)) {
        return Some(Hazard::BatchFile);
    }
    arguments.iter().any(|argument| argument.contains('"')).then_some(Hazard::Quote)
}
