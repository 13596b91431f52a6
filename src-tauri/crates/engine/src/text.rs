//! Reading the text files that users write, and making any text fit to show.

use std::borrow::Cow;
use std::io::Read;
use std::path::Path;

use idmtest_messages::{Message, msg};
use serde_json::Value;

const MAX_FILE_MEGABYTES: u64 = 8;

#[derive(Debug, thiserror::Error)]
#[error("{}", self.message())]
pub enum ReadError {
    Io(#[from] std::io::Error),
    TooLarge,
    NotUtf8 { line: usize },
}

impl ReadError {
    pub fn message(&self) -> Message {
        match self {
            Self::Io(cause) => msg!("unreadable-file", cause = cause.to_string()),
            Self::TooLarge => msg!("file-too-large", megabytes = MAX_FILE_MEGABYTES),
            Self::NotUtf8 { line } => msg!("not-utf8", line = *line),
        }
    }
}

/// Reads UTF-8, or whatever a byte order mark announces.
pub fn read_file(path: &Path) -> Result<String, ReadError> {
    read_file_in(path, encoding_rs::UTF_8)
}

pub(crate) fn read_bytes(path: &Path) -> Result<Vec<u8>, ReadError> {
    let limit = MAX_FILE_MEGABYTES << 20;
    let mut bytes = Vec::new();
    if std::fs::File::open(path)?.take(limit + 1).read_to_end(&mut bytes)? as u64 > limit {
        return Err(ReadError::TooLarge);
    }
    Ok(bytes)
}

pub(crate) fn read_file_in(
    path: &Path,
    encoding: &'static encoding_rs::Encoding,
) -> Result<String, ReadError> {
    match encoding.decode(&read_bytes(path)?) {
        (text, _, false) => Ok(text.into_owned()),
        (text, _, true) => {
            let line = text.lines().position(|line| line.contains(char::REPLACEMENT_CHARACTER));
            Err(ReadError::NotUtf8 { line: line.unwrap_or(0) + 1 })
        }
    }
}

/// Spells out line breaks, terminal escapes and other characters that cannot be seen.
pub fn printable(text: &str) -> Cow<'_, str> {
    let is_unseen = |character: char| {
        character.is_control()
            || matches!(character, '\u{a0}' | '\u{200b}' | '\u{2028}'..='\u{202f}' | '\u{2066}'..='\u{2069}' | '\u{feff}')
    };
    if !text.contains(is_unseen) {
        return text.into();
    }
    let spelt = |character: char| {
        if is_unseen(character) { character.escape_default().to_string() } else { character.to_string() }
    };
    text.chars().map(spelt).collect()
}

/// Keeps the first `limit` characters. Mask first: half a secret is no longer recognised.
pub(crate) fn truncate(text: &mut String, limit: usize) {
    if text.len() > limit
        && let Some((end, _)) = text.char_indices().nth(limit)
    {
        let more = text.split_off(end).chars().count();
        text.push_str(&format!("… [truncated, {more} more characters]"));
    }
}

/// A list or map stays one unless it is too long, and then becomes the start of its JSON.
pub(crate) fn truncate_structure(value: &mut Value, limit: usize) {
    if (value.is_object() || value.is_array()) && most_json_characters(value) > limit {
        let mut text = value.to_string();
        if text.chars().count() > limit {
            truncate(&mut text, limit);
            *value = text.into();
        }
    }
}

/// A bound that is far quicker to find than the JSON itself.
fn most_json_characters(value: &Value) -> usize {
    const PUNCTUATION: usize = 4;
    const LONGEST_SCALAR: usize = 32;
    let quoted = |text: &str| text.len() * r"\u0000".len() + PUNCTUATION;
    PUNCTUATION
        + match value {
            Value::String(text) => quoted(text),
            Value::Array(items) => items.iter().map(most_json_characters).sum(),
            Value::Object(entries) => {
                entries.iter().map(|(key, item)| quoted(key) + most_json_characters(item)).sum()
            }
            Value::Number(_) | Value::Bool(_) | Value::Null => LONGEST_SCALAR,
        }
}
