//! `${NAME}` and `${NAME:fallback}` in settings. They may nest, and may name another key.

use std::collections::BTreeMap;

use crate::{Key, Layers, Written};

/// Bounds keys that refer to each other in a circle, or that double at every step.
const MAX_LOOKUPS: usize = 200;

pub(crate) enum Unresolved {
    Missing(String),
    Circular,
}

/// How much a placeholder still wants a value.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Demand {
    /// It has one, or stands in a text that does not count.
    Met,
    Optional,
    Required,
}

pub(crate) fn resolve(text: &str, layers: &Layers) -> Result<String, Unresolved> {
    Resolver { layers, keep_missing: false, lookups: 0 }.text(text)
}

/// Leaves a placeholder with no value as it is written.
pub(crate) fn resolve_leniently(text: &str, layers: &Layers) -> Result<String, Unresolved> {
    Resolver { layers, keep_missing: true, lookups: 0 }.text(text)
}

/// Adds the names in `text`, but for those that only refer to another key.
pub(crate) fn survey(text: &str, counts: bool, layers: &Layers, demands: &mut BTreeMap<String, Demand>) {
    // A text with too many placeholders is refused where it is read.
    Resolver { layers, keep_missing: false, lookups: 0 }.survey(text, counts, demands).ok();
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
        let (name, fallback) = self.open(inside)?;
        let name = self.text(name)?;
        let key = Key::parse(&name);
        let Layers { variables, overrides, properties, .. } = self.layers;
        // These are literal: a password may hold `${`.
        if let Some(value) = overrides.get(&key).map(String::as_str).or_else(|| variables.get(&name)) {
            return Ok(value.to_owned());
        }
        // A fallback in place of the stored value could be a wrong password, or another lab.
        if variables.keychain.withholds(&name).is_some() {
            return Err(Unresolved::Missing(name));
        }
        match (properties.get(&key).map(|property| &property.value), fallback) {
            (Some(Written::Text(other)), _) => self.text(other),
            (_, Some(fallback)) => self.text(fallback),
            _ if self.keep_missing => Ok(format!("${{{inside}}}")),
            _ => Err(Unresolved::Missing(name)),
        }
    }

    fn survey(
        &mut self,
        text: &str,
        counts: bool,
        demands: &mut BTreeMap<String, Demand>,
    ) -> Result<(), Unresolved> {
        let Layers { variables, overrides, properties, .. } = self.layers;
        let mut rest = text;
        while let Some((inside, after)) =
            rest.split_once("${").and_then(|(_, opened)| split_outside_braces(opened, '}'))
        {
            rest = after;
            let (name, fallback) = self.open(inside)?;
            self.survey(name, counts, demands)?;
            let mut falls_back = false;
            if let Ok(name) = resolve(name, self.layers) {
                let key = Key::parse(&name);
                let is_key = properties.contains_key(&key) || overrides.contains_key(&key);
                let is_open = counts && variables.get(&name).is_none();
                falls_back = is_open && !is_key;
                let demand = match (is_open, is_key || fallback.is_some()) {
                    (false, _) => Demand::Met,
                    (true, true) => Demand::Optional,
                    (true, false) => Demand::Required,
                };
                if !is_key || variables.is_stored(&name) {
                    demands.entry(name).and_modify(|most| *most = demand.max(*most)).or_insert(demand);
                }
            }
            self.survey(fallback.unwrap_or_default(), falls_back, demands)?;
        }
        Ok(())
    }

    /// Counts a placeholder, and gives its name and fallback as written.
    fn open<'t>(&mut self, inside: &'t str) -> Result<(&'t str, Option<&'t str>), Unresolved> {
        self.lookups += 1;
        if self.lookups > MAX_LOOKUPS {
            return Err(Unresolved::Circular);
        }
        Ok(split_outside_braces(inside, ':').map_or((inside, None), |(name, rest)| (name, Some(rest))))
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
