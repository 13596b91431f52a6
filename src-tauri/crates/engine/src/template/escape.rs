//! Escaping a value for the place where it is inserted.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::Value;

use crate::value;

/// Everything but RFC 3986's unreserved characters.
const RESERVED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'.').remove(b'_').remove(b'~');
/// A path may also hold these as they are. `;` is not among them: servlets read it as a parameter.
const NOT_IN_PATH: &AsciiSet = &RESERVED
    .remove(b'/')
    .remove(b'@')
    .remove(b':')
    .remove(b',')
    .remove(b'=')
    .remove(b'+')
    .remove(b'!')
    .remove(b'$')
    .remove(b'&')
    .remove(b'\'')
    .remove(b'(')
    .remove(b')')
    .remove(b'*');

/// An escape asked for by name, as in `${name|xml}`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Filter {
    Raw,
    Json,
    Xml,
    Url,
    Dn,
    Ldap,
}

pub(crate) const FILTERS: [(&str, Filter); 6] = [
    ("raw", Filter::Raw),
    ("json", Filter::Json),
    ("xml", Filter::Xml),
    ("url", Filter::Url),
    ("dn", Filter::Dn),
    ("filter", Filter::Ldap),
];

/// What may follow the `|` of a reference.
pub fn filter_names() -> [&'static str; 6] {
    FILTERS.map(|(name, _)| name)
}

/// `value` as `${value|filter}` inserts it, if there is such a filter.
pub fn by_name(filter: &str, value: &Value) -> Option<String> {
    Filter::named(filter).map(|filter| filter.apply(value))
}

impl Filter {
    pub(super) fn named(name: &str) -> Option<Self> {
        FILTERS.iter().find(|(known, _)| *known == name).map(|(_, filter)| *filter)
    }

    pub(super) fn apply(self, found: &Value) -> String {
        let text = value::text(found);
        match self {
            Self::Raw => text.into_owned(),
            Self::Json if found.is_string() => json(&text),
            Self::Json => found.to_string(),
            Self::Xml => xml(&text),
            Self::Url => utf8_percent_encode(&text, RESERVED).to_string(),
            Self::Dn => dn(&text),
            Self::Ldap => filter(&text),
        }
    }
}

/// The inside of a JSON string, without its quotes.
fn json(text: &str) -> String {
    let quoted = Value::from(text).to_string();
    quoted.get(1..quoted.len() - 1).unwrap_or_default().to_owned()
}

fn xml(text: &str) -> String {
    quick_xml::escape::escape(text).into_owned()
}

/// An attribute value inside a DN (RFC 4514).
fn dn(text: &str) -> String {
    dn_value(text, true, false)
}

/// A value inside an LDAP filter (RFC 4515).
pub(super) fn filter(text: &str) -> String {
    let escaped = |character: char| match character {
        '*' | '(' | ')' | '\\' | '\0' => format!("\\{:02x}", u32::from(character)),
        other => other.to_string(),
    };
    text.chars().map(escaped).collect()
}

fn url_path(text: &str) -> String {
    url_keeping_escapes(text, NOT_IN_PATH)
}

/// `text` as it must follow `before` in a DN. Outside an attribute value it stands for whole parts.
pub(super) fn within_dn(before: &str, text: &str) -> String {
    let mut value_start = None;
    let mut quoted = false;
    let mut characters = before.char_indices();
    while let Some((at, character)) = characters.next() {
        match character {
            '\\' => drop(characters.next()),
            '"' => quoted = !quoted,
            ',' | '+' | ';' if !quoted => value_start = None,
            '=' => value_start = value_start.or(Some(at + 1)),
            _ => {}
        }
    }
    match value_start {
        Some(start) if !is_more_parts(text, start == before.len()) => {
            dn_value(text, start == before.len(), true)
        }
        _ => text.to_owned(),
    }
}

/// `ou=users${suffix}`, where the suffix is `,o=data`, adds whole parts to a finished value.
fn is_more_parts(text: &str, value_is_empty: bool) -> bool {
    let attribute = text.strip_prefix(',').and_then(|rest| rest.split_once('=')).map(|(name, _)| name.trim());
    !value_is_empty
        && attribute.is_some_and(|name| !name.is_empty() && name.chars().all(char::is_alphanumeric))
}

fn dn_value(text: &str, at_start: bool, keep_escapes: bool) -> String {
    let mut escaped = String::new();
    let mut rest = text.chars();
    while let Some(character) = rest.next() {
        let is_first = at_start && escaped.is_empty();
        match character {
            '\\' if keep_escapes
                && rest.as_str().starts_with(['"', '+', ',', ';', '<', '>', '\\', ' ', '#', '=']) =>
            {
                escaped.push('\\');
                escaped.extend(rest.next());
            }
            '\\' if keep_escapes && starts_with_hex_pair(rest.as_str()) => escaped.push('\\'),
            '\0' => escaped += "\\00",
            '"' | '+' | ',' | ';' | '<' | '>' | '\\' => escaped.extend(['\\', character]),
            ' ' | '#' if is_first => escaped.extend(['\\', character]),
            ' ' if rest.as_str().is_empty() => escaped += "\\ ",
            other => escaped.push(other),
        }
    }
    escaped
}

/// `found` as it must follow `before` in a SCIM filter, whose values are JSON. Outside a value it stands for
/// whole clauses, or a name.
pub(super) fn within_scim_filter(before: &str, found: &Value) -> String {
    const OPERATORS: [&str; 9] = ["eq", "ne", "co", "sw", "ew", "gt", "ge", "lt", "le"];
    let (mut quoted, mut characters) = (false, before.chars());
    while let Some(character) = characters.next() {
        match character {
            '\\' => drop(characters.next()),
            '"' => quoted = !quoted,
            _ => {}
        }
    }
    match before.split_whitespace().next_back() {
        _ if quoted => json(&value::text(found)),
        Some(word) if OPERATORS.iter().any(|operator| word.eq_ignore_ascii_case(operator)) => {
            found.to_string()
        }
        _ => value::text(found).into_owned(),
    }
}

/// `text` as it must follow `before` in a URL's path or query. `None` if it would lead to another path, which no
/// escape prevents: `/users/${id}` must not become `/users/` because the id is empty or a dot.
pub(super) fn within_url(before: &str, text: &str, ends_segment: bool) -> Option<String> {
    if let Some((_, query)) = before.split_once('?') {
        let in_value = query.rsplit('&').next().is_some_and(|pair| pair.contains('='));
        return Some(if in_value { url_keeping_escapes(text, RESERVED) } else { text.to_owned() });
    }
    let is_whole_query = text.starts_with('?') && !before.ends_with('/');
    if before.is_empty() || is_whole_query {
        return Some(text.to_owned());
    }
    let climbs = text.split('/').any(|segment| segment.to_ascii_lowercase().replace("%2e", ".") == "..");
    let vanishes = before.ends_with('/')
        && ends_segment
        && ["", ".", "%2e"].contains(&text.to_ascii_lowercase().as_str());
    (!climbs && !vanishes).then(|| url_path(text))
}

fn url_keeping_escapes(text: &str, escaped: &'static AsciiSet) -> String {
    let mut encoded = String::new();
    for (index, piece) in text.split('%').enumerate() {
        if index > 0 {
            encoded += if starts_with_hex_pair(piece) { "%" } else { "%25" };
        }
        encoded.extend(utf8_percent_encode(piece, escaped));
    }
    encoded
}

fn starts_with_hex_pair(text: &str) -> bool {
    text.as_bytes().get(..2).is_some_and(|pair| pair.iter().all(u8::is_ascii_hexdigit))
}
