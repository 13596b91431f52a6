//! `${NAME}` and `${NAME:fallback}` in settings. They may nest, and may name another key.

use crate::{Key, Layers, Written};

/// Bounds keys that refer to each other in a circle, or that double at every step.
const MAX_LOOKUPS: usize = 200;

pub(crate) enum Unresolved {
    Missing(String),
    Circular,
}

pub(crate) fn resolve(text: &str, layers: &Layers) -> Result<String, Unresolved> {
    Resolver { layers, keep_missing: false, lookups: 0 }.text(text)
}

/// Leaves a placeholder with no value as it is written.
pub(crate) fn resolve_leniently(text: &str, layers: &Layers) -> String {
    Resolver { layers, keep_missing: true, lookups: 0 }.text(text).unwrap_or_else(|_| text.to_owned())
}

struct Resolver<'a> {
    layers: &'a Layers,
    keep_missing: bool,
    lookups: usize,
}

impl Resolver<'_> {
    fn text(&mut self, text: &str) -> Result<String, Unresolved> {
        let mut resolved = String::new();
        let mut rest = text;
        while let Some((before, opened)) = rest.split_once("${") {
            let Some((inside, after)) = split_outside_braces(opened, '}') else { break };
            resolved += before;
            resolved += &self.placeholder(inside)?;
            rest = after;
        }
        Ok(resolved + rest)
    }

    fn placeholder(&mut self, inside: &str) -> Result<String, Unresolved> {
        self.lookups += 1;
        if self.lookups > MAX_LOOKUPS {
            return Err(Unresolved::Circular);
        }
        let (name, fallback) =
            split_outside_braces(inside, ':').map_or((inside, None), |(name, rest)| (name, Some(rest)));
        let name = self.text(name)?;
        let key = Key::parse(&name);
        let Layers { variables, overrides, properties, .. } = self.layers;
        // These are literal: a password may hold `${`.
        let literal = overrides.get(&key).map(String::as_str).or_else(|| variables.get(&name));
        if let Some(value) = literal.or_else(|| variables.for_key(&key).map(|(_, value)| value)) {
            return Ok(value.to_owned());
        }
        match (properties.get(&key).map(|property| &property.value), fallback) {
            (Some(Written::Text(other)), _) => self.text(other),
            (_, Some(fallback)) => self.text(fallback),
            _ if self.keep_missing => Ok(format!("${{{inside}}}")),
            _ => Err(Unresolved::Missing(name)),
        }
    }
}

fn split_outside_braces(text: &str, separator: char) -> Option<(&str, &str)> {
    let mut depth = 0_usize;
    let (at, _) = text.char_indices().find(|(_, character)| {
        let found = depth == 0 && *character == separator;
        match character {
            '{' => depth += 1,
            '}' => depth = depth.saturating_sub(1),
            _ => {}
        }
        found
    })?;
    Some((text.get(..at)?, text.get(at + 1..)?))
}
