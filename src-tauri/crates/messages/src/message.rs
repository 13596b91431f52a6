//! A message before it has a language: a key and named arguments.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fmt;
use std::path::Path;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Locale, catalogue};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Message {
    #[ts(type = "string")]
    pub key: Cow<'static, str>,
    #[serde(default)]
    #[ts(as = "BTreeMap<String, Arg>")]
    pub args: BTreeMap<Cow<'static, str>, Arg>,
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
        Self { key: key.into(), args: BTreeMap::new() }
    }

    #[must_use]
    pub fn with(mut self, name: &'static str, value: impl Into<Arg>) -> Self {
        self.args.insert(name.into(), value.into());
        self
    }

    pub fn render(&self, locale: Locale) -> String {
        catalogue::render(self, locale)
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
