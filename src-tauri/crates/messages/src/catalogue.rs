//! The Fluent catalogues, compiled into the program.

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::message::ENGLISH_TEXT;
use crate::{Arg, Message, with_cuts_worded};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
pub enum Locale {
    #[default]
    #[serde(rename = "en")]
    English,
    #[serde(rename = "es")]
    Spanish,
}

impl Locale {
    pub fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Spanish => "es",
        }
    }

    pub fn from_code(code: &str) -> Option<Self> {
        match code.trim().to_ascii_lowercase().as_str() {
            "en" => Some(Self::English),
            "es" => Some(Self::Spanish),
            _ => None,
        }
    }
}

macro_rules! areas {
    ($language:literal) => {
        areas!($language:
            "accounts", "app", "authoring", "cli", "compare", "database", "directory", "editor", "exec",
            "export", "file", "help", "history", "html", "http", "journal", "keys", "lab", "language", "load", "manual", "mysql",
            "neotl", "netiq", "oracle", "pdf", "programs", "protection", "report", "requirements", "results", "run", "scim", "script",
            "search", "settings", "shards", "shell", "sqlserver", "start", "steps", "structure", "tls", "tree", "trust", "values",
            "watch", "workspace")
    };
    ($language:literal: $($area:literal),*) => {
        [$(include_str!(concat!("../locales/", $language, "/", $area, ".ftl"))),*]
    };
}

type Bundle = FluentBundle<FluentResource>;

static ENGLISH: LazyLock<Bundle> = LazyLock::new(|| bundle(Locale::English, &areas!("en")));
static SPANISH: LazyLock<Bundle> = LazyLock::new(|| bundle(Locale::Spanish, &areas!("es")));

fn bundle(locale: Locale, sources: &[&str]) -> Bundle {
    let mut bundle = FluentBundle::new_concurrent(vec![locale.code().parse().unwrap_or_default()]);
    // Isolation marks are invisible characters that would end up in logs and pasted text.
    bundle.set_use_isolating(false);
    for source in sources {
        // The catalogue test rejects syntax errors and repeated keys.
        let resource = FluentResource::try_new((*source).to_owned()).unwrap_or_else(|(partial, _)| partial);
        bundle.add_resource_overriding(resource);
    }
    bundle
}

/// Clears `is_whole` if a key or an argument is missing, at any depth.
pub(crate) fn render(message: &Message, locale: Locale, is_whole: &mut bool) -> String {
    // Stored runs use a dotted key for a stop, and Fluent allows no dots.
    let id =
        if message.key.contains('.') { message.key.replace('.', "-").into() } else { message.key.clone() };
    let bundle = match locale {
        Locale::Spanish if SPANISH.has_message(&id) => &*SPANISH,
        Locale::English | Locale::Spanish => &*ENGLISH,
    };
    let Some(pattern) = bundle.get_message(&id).and_then(|entry| entry.value()) else {
        let english = message.args.get(ENGLISH_TEXT);
        *is_whole &= english.is_some();
        return english.map_or_else(|| message.key.to_string(), ToString::to_string);
    };
    let mut args = FluentArgs::new();
    for (name, arg) in &message.args {
        let value = match arg {
            Arg::Number(number) => FluentValue::from(*number),
            Arg::Text(text) => FluentValue::String(with_cuts_worded(text, locale)),
            Arg::Message(nested) => FluentValue::from(render(nested, locale, is_whole)),
        };
        args.set(name.as_ref(), value);
    }
    let mut errors = Vec::new();
    let text = bundle.format_pattern(pattern, Some(&args), &mut errors).into_owned();
    *is_whole &= errors.is_empty();
    text
}
