//! The Fluent catalogues, compiled into the program.

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Arg, Message};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
pub enum Locale {
    #[default]
    #[serde(rename = "en")]
    English,
    /// Accepted so that existing settings load. It has no catalogue, and renders in English.
    #[serde(rename = "es")]
    Spanish,
}

impl Locale {
    pub fn from_code(code: &str) -> Option<Self> {
        match code.trim().to_ascii_lowercase().as_str() {
            "en" => Some(Self::English),
            "es" => Some(Self::Spanish),
            _ => None,
        }
    }
}

macro_rules! areas {
    ($language:literal: $($area:literal),*) => {
        [$(include_str!(concat!("../locales/", $language, "/", $area, ".ftl"))),*]
    };
}

static ENGLISH: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| {
    let sources = areas!("en": "app", "authoring", "cli", "database", "directory", "editor", "exec", "file",
        "history", "http", "keys", "lab", "load", "netiq", "report", "results", "run", "script", "settings",
        "shell", "start", "tree", "watch", "workspace");
    let mut bundle = FluentBundle::new_concurrent(vec!["en".parse().unwrap_or_default()]);
    // Isolation marks are invisible characters that would end up in logs and pasted text.
    bundle.set_use_isolating(false);
    for source in sources {
        // The catalogue test rejects syntax errors and repeated keys.
        let resource = FluentResource::try_new(source.to_owned()).unwrap_or_else(|(partial, _)| partial);
        bundle.add_resource_overriding(resource);
    }
    bundle
});

pub(crate) fn render(message: &Message, locale: Locale) -> String {
    let bundle = match locale {
        Locale::English | Locale::Spanish => &*ENGLISH,
    };
    // Stored runs use a dotted key for a stop, and Fluent allows no dots.
    let id = message.key.replace('.', "-");
    let Some(pattern) = bundle.get_message(&id).and_then(|entry| entry.value()) else {
        return message.key.to_string();
    };
    let mut args = FluentArgs::new();
    for (name, arg) in &message.args {
        let value = match arg {
            Arg::Number(number) => FluentValue::from(*number),
            Arg::Text(text) => FluentValue::from(text.as_str()),
            Arg::Message(nested) => FluentValue::from(render(nested, locale)),
        };
        args.set(name.as_ref(), value);
    }
    bundle.format_pattern(pattern, Some(&args), &mut Vec::new()).into_owned()
}
