//! `secrets.env`: lines of `NAME=value`, where the value is taken exactly as written.

use std::collections::BTreeMap;

use idmtest_messages::{Message, msg};

use crate::SettingsError;

pub(crate) const FILE_NAME: &str = "secrets.env";
const LINE_BREAKS: [char; 2] = ['\r', '\n'];

pub fn parse(text: &str) -> Result<BTreeMap<String, String>, SettingsError> {
    let lines = text.lines().flat_map(|line| line.split('\r')).map(str::trim_start).zip(1_usize..);
    lines
        .filter(|(line, _)| !line.is_empty() && !line.starts_with('#'))
        .map(|(line, number)| match line.split_once('=') {
            Some((name, value)) if !name.trim().is_empty() => Ok((name.trim().to_owned(), value.to_owned())),
            // The line may be a secret, so only its number is shown.
            _ => Err(SettingsError(msg!("malformed-secrets-line", line = number))),
        })
        .collect()
}

/// Whether a value has quotes or blanks around it, which were probably meant for a shell to strip.
pub fn is_wrapped(value: &str) -> bool {
    let is_quoted = |quote: char| value.strip_prefix(quote).is_some_and(|rest| rest.ends_with(quote));
    is_quoted('"') || is_quoted('\'') || value.trim() != value
}

/// What a shell would have stripped from the value, and this file does not.
pub fn warning(name: &str, value: &str) -> Option<Message> {
    let is_commented = value.contains(" #") || value.contains("\t#");
    let commented = is_commented.then(|| msg!("secret-with-comment", name = name));
    commented.or_else(|| is_wrapped(value).then(|| msg!("secret-taken-literally", name = name)))
}

/// `text` with `value` on every line for `name`, or on a new last line.
pub fn with_entry(text: &str, name: &str, value: &str) -> Result<String, SettingsError> {
    if value.contains(LINE_BREAKS) {
        return Err(SettingsError(msg!("secrets-line-break-in-file", name = name)));
    }
    if !lines(text).any(|(line, _)| start_of(line, name).is_some()) {
        let usual = lines(text).map(|(_, ending)| ending).find(|ending| !ending.is_empty()).unwrap_or("\n");
        let gap = if text.is_empty() || text.ends_with(LINE_BREAKS) { "" } else { usual };
        return Ok(format!("{text}{gap}{name}={value}{usual}"));
    }
    let edited = |(line, ending)| match start_of(line, name) {
        Some(start) => format!("{start}={value}{ending}"),
        None => format!("{line}{ending}"),
    };
    Ok(lines(text).map(edited).collect())
}

/// `text` with no line for `name`.
pub fn without_entry(text: &str, name: &str) -> String {
    lines(text).filter(|(line, _)| start_of(line, name).is_none()).flat_map(<[&str; 2]>::from).collect()
}

/// What stands before the `=` of a line for `name`.
fn start_of<'a>(line: &'a str, name: &str) -> Option<&'a str> {
    line.split_once('=')
        .map(|(start, _)| start)
        .filter(|start| start.trim() == name && !name.starts_with('#'))
}

/// Each line, and its ending.
fn lines(mut rest: &str) -> impl Iterator<Item = (&str, &str)> {
    std::iter::from_fn(move || {
        let (line, after) = rest.split_at(rest.find(LINE_BREAKS).unwrap_or(rest.len()));
        let ending;
        (ending, rest) = after.split_at(if after.starts_with("\r\n") { 2 } else { after.len().min(1) });
        Some((line, ending)).filter(|found| *found != ("", ""))
    })
}
