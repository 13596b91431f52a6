//! Reads one settings file into dotted keys.

use std::collections::BTreeMap;
use std::path::Path;

use idmtest_engine::text;
use idmtest_engine::yaml::{self, Kind, Node};
use idmtest_messages::{Message, msg};

use crate::{Key, SettingsError};

#[derive(Clone)]
pub(crate) struct Property {
    pub(crate) value: Written,
    /// `file:line`
    pub(crate) place: String,
}

/// Always text: `007`, `1.10` and `no` are good passwords.
#[derive(Clone, PartialEq)]
pub(crate) enum Written {
    Text(String),
    List(Vec<String>),
}

impl Written {
    /// A list, or text with commas.
    pub(crate) fn items(&self) -> Vec<String> {
        match self {
            Self::List(items) => items.clone(),
            Self::Text(text) if text.trim().is_empty() => Vec::new(),
            Self::Text(text) => text.split(',').map(|item| item.trim().to_owned()).collect(),
        }
    }
}

type Properties = BTreeMap<Key, Property>;

/// Lays the file's documents, in order, over `properties`.
pub(crate) fn read(
    workspace: &Path,
    file: &str,
    profile: &str,
    properties: &mut Properties,
) -> Result<(), SettingsError> {
    let source = text::read_file(&workspace.join(file)).map_err(|error| at(file.into(), error.message()))?;
    read_text(&source, file, profile, properties)
}

pub(crate) fn read_text(
    source: &str,
    file: &str,
    profile: &str,
    properties: &mut Properties,
) -> Result<(), SettingsError> {
    let parsed = yaml::parse(source);
    if let Some(error) = parsed.error {
        let problem = msg!("joined", first = error.message.clone(), rest = error.likely_cause(source));
        return Err(at(format!("{file}:{}:{}", error.span.line, error.span.column), problem));
    }
    for document in parsed.documents.iter().filter(|document| !document.is_null()) {
        if let (layer, true) = read_document(document, file, profile)? {
            properties.extend(layer);
        }
    }
    Ok(())
}

/// A document's settings, and whether they count for `profile`.
pub(crate) fn read_document(
    document: &Node,
    file: &str,
    profile: &str,
) -> Result<(Properties, bool), SettingsError> {
    if document.entries().is_none() {
        return Err(at(format!("{file}:{}", document.span.line), msg!("settings-not-a-map")));
    }
    let mut layer = Properties::new();
    flatten(document, &Key::default(), file, &mut layer);
    let condition = layer.get(&Key::parse("spring.config.activate.on-profile"));
    let Some(Property { value, place }) = condition.or_else(|| layer.get(&Key::parse("spring.profiles")))
    else {
        return Ok((layer, true));
    };
    let expressions = value.items();
    if expressions.iter().any(|expression| expression.contains('(')) {
        return Err(at(place.clone(), msg!("profile-expression")));
    }
    Ok((layer, expressions.iter().any(|expression| is_active(expression, profile))))
}

fn at(place: String, problem: Message) -> SettingsError {
    SettingsError(msg!("problem-at", place = place, problem = problem))
}

/// Spring's `a | b`, `a & b` and `!a`.
fn is_active(expression: &str, profile: &str) -> bool {
    let holds = |term: &str| {
        term.trim().strip_prefix('!').map_or(term.trim() == profile, |other| other.trim() != profile)
    };
    expression.split('|').any(|all| all.split('&').all(holds))
}

fn flatten(node: &Node, key: &Key, file: &str, layer: &mut Properties) {
    let place = format!("{file}:{}", node.span.line);
    match (&node.kind, key.indexed_list()) {
        (Kind::Map(entries), _) => {
            entries.iter().for_each(|entry| flatten(&entry.value, &key.join(&entry.key), file, layer))
        }
        (Kind::List(items), _) => {
            layer.insert(
                key.clone(),
                Property { value: Written::List(items.iter().map(scalar).collect()), place },
            );
        }
        (Kind::Scalar { .. }, Some(list)) => {
            let property = layer.entry(list).or_insert(Property { value: Written::List(Vec::new()), place });
            property.value = Written::List([property.value.items(), vec![scalar(node)]].concat());
        }
        (Kind::Scalar { .. }, None) => {
            drop(layer.insert(key.clone(), Property { value: Written::Text(scalar(node)), place }))
        }
    }
}

fn scalar(node: &Node) -> String {
    match &node.kind {
        Kind::Scalar { text, plain } if node.is_null() || (*plain && text == "~") => String::new(),
        Kind::Scalar { text, .. } => text.clone(),
        // An argument `{name}` written without quotes is a map to YAML.
        Kind::Map(entries) if entries.iter().all(|entry| entry.value.is_null()) => {
            format!("{{{}}}", entries.iter().map(|entry| entry.key.as_str()).collect::<Vec<_>>().join(","))
        }
        _ => idmtest_engine::value::text(&node.to_value()).into_owned(),
    }
}
