//! Writes a value from the lab so that it holds on the next run too: what the scenario supplied becomes its
//! reference again, and what seems to change by itself raises a doubt.

use std::collections::BTreeMap;

use idmtest_engine::load::grammar::SET;
use idmtest_engine::mask::{HIDDEN, is_secret_name};
use idmtest_engine::value;
use idmtest_engine::yaml::Entry;
use idmtest_messages::{Message, msg};
use serde_json::Value;

use super::ran::{RanStep, aim, split};
use crate::authoring::writing::Typed;

/// Shorter texts are found in a value by chance.
const MIN_TRACED: usize = 3;
/// Beyond it, the page's JavaScript may have rounded a number.
const MAX_EXACT: f64 = 9_007_199_254_740_991.0;

/// Whether evidence shows a text masked or cut short.
pub(super) fn is_incomplete(text: &str) -> bool {
    text.contains(HIDDEN)
        || text.contains("… [truncated, ")
        || (text.starts_with("… ") && text.ends_with(" more values"))
}

pub(super) fn refuse_secret(name: &str, text: &str) -> Result<(), Message> {
    let is_masked = text.contains(HIDDEN) || name.contains(HIDDEN) || is_secret_name(name);
    if is_masked { Err(msg!("authoring-value-masked")) } else { Ok(()) }
}

fn is_binary(text: &str) -> bool {
    text.strip_prefix('<')
        .and_then(|rest| rest.strip_suffix(" bytes>"))
        .is_some_and(|size| size.parse::<u64>().is_ok())
}

/// A date, a time, a UUID or a long serial number.
fn looks_fresh(text: &str) -> bool {
    let shape: String =
        text.chars().map(|character| if character.is_ascii_digit() { '0' } else { character }).collect();
    let is_hex_run = |word: &str| word.len() >= 12 && word.bytes().all(|byte| byte.is_ascii_hexdigit());
    ["00000000", "0000-00-00", "00/00/00", "00.00.0000", "00:00:00"]
        .iter()
        .any(|pattern| shape.contains(pattern))
        || text.split(|character: char| !character.is_alphanumeric()).any(is_hex_run)
}

fn names_an_id(name: &str) -> bool {
    name.eq_ignore_ascii_case("id")
        || ["_id", "_ID", "Id", "idNumber"].iter().any(|ending| name.ends_with(ending))
}

enum Piece<'a> {
    Literal(&'a str),
    Reference(&'a str),
}

#[derive(Default)]
pub(super) struct Writer {
    /// Longest value first. A value that no reference gives was computed by an expression.
    known: Vec<(String, Option<String>)>,
    pub(super) doubt: Option<Message>,
}

impl Writer {
    pub(super) fn learning<'a>(steps: impl Iterator<Item = (&'a Entry, &'a RanStep)>) -> Self {
        let mut writer = Self::default();
        for (step, ran) in steps {
            for (written, had) in ran.sightings(step).unwrap_or_default() {
                writer.learn_from(written, had);
            }
            for binding in aim(step).filter(|_| step.key == SET.name) {
                ran.param(&binding.key).into_iter().for_each(|had| writer.learn(Some(&binding.key), had));
            }
        }
        // A reference with two values was escaped in one place, or has been edited since the run.
        let mut first = BTreeMap::new();
        for (value, reference) in &mut writer.known {
            reference.take_if(|name| first.entry(name.clone()).or_insert_with(|| value.clone()) != value);
        }
        writer.known.sort_by_key(|(value, _)| std::cmp::Reverse(value.len()));
        writer
    }

    fn learn_from(&mut self, written: &str, had: &Value) {
        let text = value::text(had);
        let parts =
            split(written, &text, false).filter(|_| !written.contains("js:{") && !written.contains("$${"));
        match parts {
            Some(parts) if parts.len() == 1 && parts[0].1 == text && !had.is_string() => {
                self.learn(Some(parts[0].0), had)
            }
            Some(parts) if Some(&parts) == split(written, &text, true).as_ref() => {
                parts.into_iter().for_each(|(reference, part)| self.learn(Some(reference), &part.into()));
            }
            _ => self.learn(None, had),
        }
    }

    fn learn(&mut self, reference: Option<&str>, had: &Value) {
        let reference = reference.filter(|reference| !reference.contains('|'));
        let mut below =
            |key: &str, value| self.learn(reference.map(|name| format!("{name}.{key}")).as_deref(), value);
        match had {
            Value::Object(entries) => entries.iter().for_each(|(key, value)| below(key, value)),
            Value::Array(items) => {
                items.iter().zip(0..).for_each(|(item, at): (_, usize)| below(&at.to_string(), item))
            }
            // It was written with `$${`, and is the same on every run.
            Value::String(text) if text.contains("${") => {}
            Value::String(text) if text.chars().count() >= MIN_TRACED && !is_incomplete(text) => {
                self.known.push((text.clone(), reference.map(str::to_owned)));
            }
            _ => {}
        }
    }

    /// `found` as an expected value, under the key or column `name`.
    pub(super) fn expected(&mut self, name: &str, found: &Value) -> Result<Typed, Message> {
        Ok(match found {
            Value::Array(items) => {
                Typed::List(items.iter().map(|item| self.expected(name, item)).collect::<Result<_, _>>()?)
            }
            Value::Object(entries) => {
                let entry = |(key, value): (&String, _)| Ok((key.clone(), self.expected(key, value)?));
                Typed::Map(entries.iter().map(entry).collect::<Result<_, Message>>()?)
            }
            // The lab's text must never be read as a reference or an expression.
            Value::String(text) if text.contains("${") || text.contains("js:{") => {
                Typed::Text(format!("js:{{ {} }}", self.expression(name, found)?))
            }
            Value::String(text) => {
                let written = |piece| match piece {
                    Piece::Literal(text) => text.to_owned(),
                    Piece::Reference(name) => format!("${{{name}}}"),
                };
                Typed::Text(self.pieces(name, text)?.into_iter().map(written).collect())
            }
            _ => Typed::Bare(self.expression(name, found)?),
        })
    }

    /// One value, in JavaScript.
    pub(super) fn expression(&mut self, name: &str, found: &Value) -> Result<String, Message> {
        match found {
            Value::Array(_) | Value::Object(_) => Err(msg!("authoring-pick-one-value")),
            Value::Number(number) if number.as_f64().is_none_or(|number| number.abs() > MAX_EXACT) => {
                Err(msg!("authoring-value-incomplete"))
            }
            Value::String(text) if !text.is_empty() => {
                let written = |piece| match piece {
                    Piece::Literal(text) => Value::from(text).to_string(),
                    Piece::Reference(name) => accessor(name),
                };
                Ok(self.pieces(name, text)?.into_iter().map(written).collect::<Vec<_>>().join(" + "))
            }
            _ => {
                let written = found.to_string();
                self.pieces(name, &written)?;
                Ok(written)
            }
        }
    }

    fn pieces<'a>(&'a mut self, name: &str, text: &'a str) -> Result<Vec<Piece<'a>>, Message> {
        refuse_secret(name, text)?;
        if is_incomplete(text) || is_binary(text) {
            return Err(msg!("authoring-value-incomplete"));
        }
        let references =
            self.known.iter().filter_map(|(value, name)| Some((value.as_str(), name.as_deref()?)));
        let pieces = references.fold(vec![Piece::Literal(text)], |pieces, (value, reference)| {
            pieces.into_iter().flat_map(|piece| piece.split(value, reference)).collect()
        });
        let is_doubtful = |piece: &Piece<'_>| match piece {
            Piece::Literal(literal) => {
                let lower = literal.to_lowercase();
                looks_fresh(literal)
                    || (literal.len() == text.len() && names_an_id(name))
                    || self.known.iter().any(|(value, _)| lower.contains(&value.to_lowercase()))
            }
            Piece::Reference(_) => false,
        };
        if pieces.iter().any(is_doubtful) {
            self.doubt = Some(msg!("authoring-may-differ"));
        }
        Ok(pieces)
    }
}

impl<'a> Piece<'a> {
    /// Puts the reference wherever its value stands as whole words.
    fn split(self, value: &str, reference: &'a str) -> Vec<Self> {
        let Self::Literal(text) = self else { return vec![self] };
        let (mut pieces, mut done) = (Vec::new(), 0);
        for (start, _) in text.match_indices(value) {
            let end = start + value.len();
            if !text[..start].ends_with(char::is_alphanumeric)
                && !text[end..].starts_with(char::is_alphanumeric)
            {
                pieces.extend([Self::Literal(&text[done..start]), Self::Reference(reference)]);
                done = end;
            }
        }
        pieces.push(Self::Literal(&text[done..]));
        pieces.retain(|piece| !matches!(piece, Self::Literal("")));
        pieces
    }
}

/// `.key`, or brackets where JavaScript needs them.
pub(super) fn member(key: &str) -> String {
    let is_name = key.starts_with(|first: char| !first.is_ascii_digit())
        && key.chars().all(|character| character.is_ascii_alphanumeric() || character == '_');
    if is_name { format!(".{key}") } else { format!("[{}]", Value::from(key)) }
}

fn accessor(reference: &str) -> String {
    let mut keys = reference.split(['.', '[', ']']).filter(|key| !key.is_empty());
    keys.next().map(str::to_owned).into_iter().chain(keys.map(member)).collect()
}
