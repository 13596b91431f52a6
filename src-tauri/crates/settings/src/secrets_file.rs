//! `secrets.env`: lines of `NAME=value`, where the value is taken exactly as written.

use std::collections::BTreeMap;

use idmtest_messages::msg;

use crate::SettingsError;

pub(crate) const FILE_NAME: &str = "secrets.env";

pub(crate) fn parse(text: &str) -> Result<BTreeMap<String, String>, SettingsError> {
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
