//! A command as the settings define it, and the hash by which it is approved.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use idmtest_engine::mask::{HIDDEN, Secrets, is_name_of_the_secret_itself, is_secret_name};
use idmtest_messages::msg;
use idmtest_settings::{Section, Settings, SettingsError};
use jiff::SignedDuration;
use sha2::{Digest, Sha256};

use super::SETTINGS;
use crate::encoding::Encoding;
use crate::{Refusal, RefusalKind};

/// A command's definition, as it is shown for approval: placeholders are not filled in.
#[derive(Clone, Debug)]
pub struct Definition {
    pub name: String,
    pub label: Option<String>,
    /// Each setting that the hash covers, by its key, in a form that shows where every argument ends.
    pub shown: Vec<(&'static str, String)>,
    pub hash: String,
}

/// The profile's commands by name, each with its definition or what is wrong with it.
pub fn definitions(settings: &Settings) -> Vec<(String, Result<Definition, Refusal>)> {
    let all = settings.section(SETTINGS);
    let define = |name: &str| {
        let section = all.child(name);
        let written = Written::read(&section).map_err(RefusalKind::Command.of())?;
        let label = section.unresolved_text("label");
        Ok(Definition { name: name.to_owned(), label, shown: written.shown(), hash: written.hash() })
    };
    all.names().into_iter().map(|name| (name.clone(), define(&name))).collect()
}

/// Adds what any command takes after an option such as `--password`: a value, or the name of a parameter.
pub fn add_secrets_to(settings: &Settings, secrets: &Secrets) {
    let all = settings.section(SETTINGS);
    for section in all.names().iter().map(|name| all.child(name)) {
        hide_secret_arguments(&section.unresolved_list("args"), |option, argument| {
            match parameter_in(argument) {
                Some(parameter) => secrets.add_parameter(parameter),
                // `${NAME}` is masked once it has a value, and `--password-policy default` gives no secret.
                None if argument.contains("${") || !is_name_of_the_secret_itself(option) => {}
                None => secrets.add(argument),
            }
            true
        });
    }
}

/// The first five fields keep their placeholders, so that a new password needs no new approval.
pub(super) struct Written {
    executable: String,
    pub(super) args: Vec<String>,
    pub(super) params: BTreeMap<String, String>,
    pub(super) env: BTreeMap<String, String>,
    working_dir: Option<String>,
    pub(super) timeout: Duration,
    pub(super) max_output: u64,
    pub(super) exit_codes: Vec<i32>,
    pub(super) encoding: Option<Encoding>,
}

impl Written {
    pub(super) fn read(section: &Section) -> Result<Self, SettingsError> {
        let exit_codes = section.list("exit-codes")?.unwrap_or_else(|| vec!["0".into()]);
        let exit_codes: Option<Vec<i32>> = exit_codes.iter().map(|code| code.trim().parse().ok()).collect();
        let encoding = |name: String| {
            Encoding::named(&name).ok_or_else(|| section.invalid("encoding", msg!("file-wanted-encoding")))
        };
        let written = Self {
            executable: section.unresolved_text("executable").ok_or_else(|| section.missing("executable"))?,
            args: section.unresolved_list("args"),
            params: section.unresolved_map("params"),
            env: section.unresolved_map("env"),
            working_dir: section.unresolved_text("working-dir"),
            timeout: section.timeout("timeout")?.unwrap_or(Duration::from_secs(60)),
            max_output: section.size("max-output")?.unwrap_or(64 << 10),
            exit_codes: exit_codes
                .filter(|codes| !codes.is_empty())
                .ok_or_else(|| section.invalid("exit-codes", msg!("exec-wanted-exit-codes")))?,
            encoding: section.text("encoding")?.map(encoding).transpose()?,
        };
        let used: BTreeSet<&str> =
            written.args.iter().filter_map(|argument| parameter_in(argument)).collect();
        let declared: BTreeSet<&str> = written.params.keys().map(String::as_str).collect();
        if let Some(name) = used.difference(&declared).next() {
            let setting = section.child("params").setting(name);
            return Err(SettingsError(msg!("exec-undeclared-slot", name = *name, setting = setting)));
        }
        if let Some(name) = declared.difference(&used).next() {
            return Err(SettingsError(msg!(
                "exec-unused-parameter",
                name = *name,
                setting = section.setting("args")
            )));
        }
        Ok(written)
    }

    pub(super) fn hash(&self) -> String {
        let value = |text: &str| format!("{}:{text}", text.encode_utf16().count());
        let optional = |text: Option<&str>| text.map_or_else(|| "-".to_owned(), value);
        let list = |name: &str, items: &[String]| {
            let lines: String = items.iter().map(|item| format!("\n ={}", value(item))).collect();
            format!("{name}[{}]{lines}", items.len())
        };
        let map = |name: &str, entries: &BTreeMap<String, String>| {
            let entry =
                |(key, text): (&String, &String)| format!("\n key={}\n value={}", value(key), value(text));
            format!("{name}{{{}}}{}", entries.len(), entries.iter().map(entry).collect::<String>())
        };
        let lines = [
            "idmtest-command-v1".to_owned(),
            format!("executable={}", value(&self.executable)),
            list("args", &self.args),
            map("params", &self.params),
            map("env", &self.env),
            format!("working-dir={}", optional(self.working_dir.as_deref())),
            format!("timeout={}", value(&self.signed_timeout().to_string())),
            format!("max-output={}", value(&self.max_output.to_string())),
            list("exit-codes", &self.exit_codes.iter().map(i32::to_string).collect::<Vec<_>>()),
            format!("encoding={}", optional(self.encoding.as_ref().map(Encoding::name))),
        ];
        hex::encode(Sha256::digest(lines.join("\n") + "\n"))
    }

    fn signed_timeout(&self) -> SignedDuration {
        self.timeout.try_into().unwrap_or(SignedDuration::MAX)
    }

    /// Debug formatting quotes each text and spells out the characters that could hide or redraw others.
    fn shown(&self) -> Vec<(&'static str, String)> {
        let is_literal = |secret: &str| !secret.contains("${") && parameter_in(secret).is_none();
        let args = hide_secret_arguments(&self.args, |_, value| is_literal(value));
        let mut env = self.env.clone();
        for (_, value) in env.iter_mut().filter(|(name, value)| is_secret_name(name) && is_literal(value)) {
            *value = HIDDEN.into();
        }
        let settings = [
            ("executable", Some(format!("{:?}", self.executable))),
            ("args", Some(format!("{args:?}"))),
            ("params", (!self.params.is_empty()).then(|| format!("{:?}", self.params))),
            ("env", (!env.is_empty()).then(|| format!("{env:?}"))),
            ("working-dir", self.working_dir.as_ref().map(|folder| format!("{folder:?}"))),
            ("timeout", Some(format!("{:#}", self.signed_timeout()))),
            ("max-output", Some(format!("{}B", self.max_output))),
            ("exit-codes", Some(format!("{:?}", self.exit_codes))),
            ("encoding", self.encoding.as_ref().map(|encoding| encoding.name().to_owned())),
        ];
        settings.into_iter().filter_map(|(key, text)| Some((key, text?))).collect()
    }
}

/// The name in an argument that is exactly `{name}`.
pub(super) fn parameter_in(argument: &str) -> Option<&str> {
    let name = argument.strip_prefix('{')?.strip_suffix('}')?;
    let is_name = |byte: u8| byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'-');
    (!name.is_empty() && name.bytes().all(is_name)).then_some(name)
}

/// The arguments with `***` for the value in `-password value` or `--password=value`, if `hide` agrees
/// to that option and value.
pub(super) fn hide_secret_arguments(
    arguments: &[String],
    mut hide: impl FnMut(&str, &str) -> bool,
) -> Vec<String> {
    let is_secret_word = |word: &str| is_secret_name(word) && !word.contains([' ', '=']);
    let shown = |(before, argument): (&str, &String)| {
        let (option, value) = argument.split_once('=').unwrap_or_default();
        if before.starts_with('-') && is_secret_word(before) && hide(before, argument) {
            HIDDEN.to_owned()
        } else if is_secret_word(option) && hide(option, value) {
            format!("{option}={HIDDEN}")
        } else {
            argument.clone()
        }
    };
    [""].into_iter().chain(arguments.iter().map(String::as_str)).zip(arguments).map(shown).collect()
}
