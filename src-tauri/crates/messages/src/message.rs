//! A message before it has a language: a key and named arguments.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fmt;
use std::path::Path;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Locale, catalogue, with_cuts_worded};

/// A list, since a run keeps several for each step and a tree's smallest node takes 800 bytes.
pub type Args = vecmap::VecMap<Cow<'static, str>, Arg>;

/// The argument that is shown when no catalogue has a message's key.
pub(crate) const ENGLISH_TEXT: &str = "english";

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Message {
    #[ts(type = "string")]
    pub key: Cow<'static, str>,
    #[serde(default)]
    #[ts(as = "BTreeMap<String, Arg>")]
    pub args: Args,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(untagged)]
pub enum Arg {
    /// A count or a code of ours. It selects plural forms and is never masked.
    Number(#[ts(type = "number")] i64),
    Text(String),
    Message(Message),
}

impl Message {
    pub fn new(key: &'static str) -> Self {
        Self { key: key.into(), args: Args::new() }
    }

    /// Help that a declaration words in English; `steps.ftl` has it in other languages. The key is made from
    /// the text, so that a translation is missing, and not wrong, once the text has changed.
    pub fn declared(english: &str) -> Self {
        let words = english.split(|character: char| !character.is_ascii_alphanumeric());
        let start: Vec<_> = words.filter(|word| !word.is_empty()).take(4).collect();
        let hash = english.bytes().fold(0_u16, |hash, byte| hash.wrapping_mul(31).wrapping_add(byte.into()));
        let key = format!("declared-{}-{hash:04x}", start.join("-").to_ascii_lowercase());
        Self { key: key.into(), args: Args::new() }.with(ENGLISH_TEXT, english)
    }

    #[must_use]
    pub fn with(mut self, name: &'static str, value: impl Into<Arg>) -> Self {
        self.args.reserve_exact(1);
        self.args.insert(name.into(), value.into());
        self
    }

    pub fn render(&self, locale: Locale) -> String {
        catalogue::render(self, locale, &mut true)
    }

    /// False for one that another version stored, with a key or arguments that this one does not know.
    pub fn can_be_worded(&self) -> bool {
        let mut is_whole = true;
        catalogue::render(self, Locale::English, &mut is_whole);
        is_whole
    }

    /// Rewrites every text argument, nested messages included.
    pub fn edit_text(&mut self, edit: &impl Fn(&mut String)) {
        for arg in self.args.values_mut() {
            match arg {
                Arg::Number(_) => {}
                Arg::Text(text) => edit(text),
                Arg::Message(nested) => nested.edit_text(edit),
            }
        }
    }
}

/// English, the language of logs and of `message` in `results.json`.
impl fmt::Display for Message {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.render(Locale::English))
    }
}

impl Arg {
    pub fn render(&self, locale: Locale) -> String {
        match self {
            Self::Number(number) => number.to_string(),
            Self::Text(text) => with_cuts_worded(text, locale).into_owned(),
            Self::Message(message) => message.render(locale),
        }
    }

    pub fn into_message(self) -> Option<Message> {
        if let Self::Message(message) = self { Some(message) } else { None }
    }
}

impl fmt::Display for Arg {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.render(Locale::English))
    }
}

impl From<Message> for Arg {
    fn from(message: Message) -> Self {
        Self::Message(message)
    }
}

impl From<&Path> for Arg {
    fn from(path: &Path) -> Self {
        Self::Text(path.display().to_string())
    }
}

macro_rules! text_args {
    ($($kind:ty),*) => {$(
        impl From<$kind> for Arg {
            fn from(text: $kind) -> Self {
                Self::Text(text.into())
            }
        }
    )*};
}
text_args!(String, &String, &str, Cow<'_, str>, char);

macro_rules! number_args {
    ($($kind:ty),*) => {$(
        impl From<$kind> for Arg {
            fn from(number: $kind) -> Self {
                Self::Number(i128::try_from(number).ok().and_then(|wide| wide.try_into().ok()).unwrap_or(i64::MAX))
            }
        }
    )*};
}
number_args!(i32, i64, u16, u32, u64, u128, usize);
