//! The strings of a scenario that are computed when a step starts: `${…}` and `js:{ … }`.

pub mod escape;
pub(crate) mod expression;
mod ldap_filter;
mod reference;

use idmtest_messages::{Message, msg};
pub(crate) use reference::Reference;
use serde_json::Value;

use crate::scope::Scope;
use crate::value;

const MAX_TEXT_MEGABYTES: usize = 32;

/// What a text is, which decides how inserted values are escaped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Place {
    Plain,
    Dn,
    Filter { holding_dns: &'static [&'static str] },
    ScimFilter,
    Url,
}

/// Text with at least one reference.
#[derive(Clone, Debug)]
pub(crate) struct Template {
    parts: Box<[Part]>,
    place: Place,
}

#[derive(Clone, Debug)]
enum Part {
    Text(String),
    Reference(Reference),
}

impl Part {
    fn starts_segment(&self) -> bool {
        matches!(self, Self::Text(text) if text.starts_with(['/', '?']))
    }
}

pub(crate) enum Parsed {
    Literal(String),
    Template(Template),
}

/// `is_bound` says whether the file binds a name anywhere, which decides what `$${name}` means.
pub(crate) fn parse(source: &str, place: Place, is_bound: &dyn Fn(&str) -> bool) -> Parsed {
    let mut parts = Vec::new();
    let mut text = String::new();
    let mut rest = source;
    while let Some((before, opened)) = rest.split_once("${") {
        let Some((inside, after)) = opened.split_once('}') else { break };
        rest = after;
        text += before;
        let reference = Reference::parse(inside, is_bound);
        if inside.is_empty() {
            text += "${}";
        } else if before.ends_with('$') && !is_bound(reference.root()) {
            text += &format!("{{{inside}}}");
        } else {
            parts.extend((!text.is_empty()).then(|| Part::Text(std::mem::take(&mut text))));
            parts.push(Part::Reference(reference));
        }
    }
    text += rest;
    if parts.is_empty() {
        return Parsed::Literal(text);
    }
    parts.extend((!text.is_empty()).then_some(Part::Text(text)));
    Parsed::Template(Template { parts: parts.into(), place })
}

/// The start of a `{user.id}`, `{user}` or `$user.id` that was probably meant as a reference, and its name.
pub(crate) fn near_reference<'a>(
    text: &'a str,
    is_bound: &dyn Fn(&str) -> bool,
) -> Option<(&'a str, &'a str)> {
    text.match_indices(['{', '$']).find_map(|(at, sign)| {
        let (before, rest) = (text.get(..at)?, text.get(at + 1..)?);
        let (name, after) =
            rest.split_at(rest.find(|character: char| !character.is_alphanumeric() && character != '_')?);
        let reads_it = after.starts_with('.') || (sign == "{" && after.starts_with('}'));
        let written = text.get(at..at + name.len() + 2)?;
        (reads_it && !before.ends_with('$') && is_bound(name)).then_some((written, name))
    })
}

impl Template {
    pub(crate) fn references(&self) -> impl Iterator<Item = &Reference> {
        self.parts.iter().filter_map(|part| match part {
            Part::Reference(reference) => Some(reference),
            Part::Text(_) => None,
        })
    }

    /// The reference that is the whole text, and so keeps its value's type.
    pub(crate) fn sole_reference(&self) -> Option<&Reference> {
        match &*self.parts {
            [Part::Reference(reference)] if !reference.escapes() => Some(reference),
            _ => None,
        }
    }

    /// The references that stand between single quotes, if this is SQL.
    pub(crate) fn quoted_references(&self) -> impl Iterator<Item = &Reference> {
        let mut quotes = 0;
        self.parts.iter().filter_map(move |part| match part {
            Part::Text(text) => {
                quotes += text.matches('\'').count();
                None
            }
            Part::Reference(reference) => (quotes % 2 == 1).then_some(reference),
        })
    }

    pub(crate) fn resolve(&self, scope: &Scope) -> Result<Value, Message> {
        match self.sole_reference() {
            Some(reference) => reference.look_up(scope).cloned(),
            None => self.resolve_text(scope).map(Value::String),
        }
    }

    pub(crate) fn resolve_text(&self, scope: &Scope) -> Result<String, Message> {
        let mut text = String::new();
        for (index, part) in self.parts.iter().enumerate() {
            let inserted = match part {
                Part::Text(literal) => literal.clone(),
                Part::Reference(reference) => {
                    self.inserted(reference, &text, self.parts.get(index + 1), scope)?
                }
            };
            text += &inserted;
            if text.len() > MAX_TEXT_MEGABYTES << 20 {
                return Err(msg!("text-too-long", megabytes = MAX_TEXT_MEGABYTES));
            }
        }
        Ok(text)
    }

    fn inserted(
        &self,
        reference: &Reference,
        before: &str,
        next: Option<&Part>,
        scope: &Scope,
    ) -> Result<String, Message> {
        let found = reference.look_up(scope)?;
        if let Place::Filter { .. } | Place::ScimFilter = self.place {
            ldap_filter::require_one_value(reference, found)?;
        }
        if let Some(filter) = reference.filter {
            return Ok(filter.apply(found));
        }
        let text = value::text(found);
        match self.place {
            Place::Plain => Ok(text.into_owned()),
            Place::Dn => Ok(escape::within_dn(before, &text)),
            Place::Filter { holding_dns } => Ok(ldap_filter::within(before, found, holding_dns)),
            Place::ScimFilter => Ok(escape::within_scim_filter(before, found)),
            Place::Url => escape::within_url(before, &text, next.is_none_or(Part::starts_segment))
                .ok_or_else(|| msg!("reference-leaves-path", reference = &reference.written)),
        }
    }

    /// With each reference that has no value yet left as written.
    pub(crate) fn sketch(&self, scope: &Scope) -> String {
        self.parts.iter().enumerate().fold(String::new(), |text, (index, part)| match part {
            Part::Text(literal) => text + literal,
            Part::Reference(reference) => {
                let inserted = self.inserted(reference, &text, self.parts.get(index + 1), scope);
                text + inserted.as_ref().unwrap_or(&reference.written)
            }
        })
    }
}
