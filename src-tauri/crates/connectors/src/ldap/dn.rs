//! Distinguished names: RFC 4514, plus the quotes, semicolons and spaces of its predecessors.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::str::Bytes;

/// Attribute names and unescaped values, in lower case and sorted.
type Rdn = Vec<(String, String)>;

/// Two are equal whatever their letter case, spacing and way of escaping. It prints as it was written.
#[derive(Clone, Debug, Default)]
pub struct Dn {
    text: String,
    /// The entry's own name first.
    rdns: Vec<Rdn>,
}

impl Dn {
    /// Blank text is the empty name.
    pub fn parse(text: &str) -> Option<Self> {
        if text.trim().is_empty() {
            return Some(Self::default());
        }
        let (mut rdns, mut rdn, mut rest) = (Vec::new(), Rdn::new(), text.bytes());
        loop {
            let name = attribute_type(&mut rest)?;
            let (value, separator) = attribute_value(&mut rest)?;
            rdn.push((name, value));
            if separator != Some(b'+') {
                rdn.sort();
                rdns.push(std::mem::take(&mut rdn));
            }
            if separator.is_none() {
                return Some(Self { text: text.to_owned(), rdns });
            }
        }
    }

    pub fn as_str(&self) -> &str {
        &self.text
    }

    /// The number of names between commas.
    pub fn depth(&self) -> usize {
        self.rdns.len()
    }

    pub fn ends_with(&self, suffix: &Self) -> bool {
        self.rdns.ends_with(&suffix.rdns)
    }

    /// The entries above it, nearest first.
    pub(super) fn containers(&self) -> impl Iterator<Item = Self> {
        let tails =
            self.text.match_indices([',', ';']).filter_map(|(at, _)| Self::parse(self.text.get(at + 1..)?));
        tails.filter(|tail| tail.depth() > 0 && self.ends_with(tail))
    }

    /// This relative name in full.
    pub fn below(&self, base: &Self) -> String {
        let comma = if self.depth() > 0 && base.depth() > 0 { "," } else { "" };
        format!("{self}{comma}{base}")
    }
}

impl PartialEq for Dn {
    fn eq(&self, other: &Self) -> bool {
        self.rdns == other.rdns
    }
}

impl Eq for Dn {}

impl Hash for Dn {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.rdns.hash(hasher);
    }
}

impl fmt::Display for Dn {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.text)
    }
}

/// An attribute's name or number, without options.
pub(super) fn is_attribute_type(name: &str) -> bool {
    name.starts_with(|first: char| first.is_ascii_alphanumeric())
        && name.chars().all(|character| character.is_ascii_alphanumeric() || "-._:".contains(character))
}

fn attribute_type(rest: &mut Bytes<'_>) -> Option<String> {
    let written: String = rest.take_while(|byte| *byte != b'=').map(char::from).collect();
    let name = written.trim();
    // A colon would make `https://host?a=b`, or a URN, a name whose case does not count.
    (is_attribute_type(name) && !name.contains(':')).then(|| name.to_ascii_lowercase())
}

/// The value, and the separator that ended it.
fn attribute_value(rest: &mut Bytes<'_>) -> Option<(String, Option<u8>)> {
    let (mut value, mut significant, mut quoted) = (Vec::new(), 0, false);
    let separator = loop {
        let Some(byte) = rest.next() else { break None };
        match byte {
            b',' | b';' | b'+' if !quoted => break Some(byte),
            b'"' if quoted || value.is_empty() => quoted = !quoted,
            b' ' if !quoted && value.is_empty() => {}
            b' ' if !quoted => value.push(byte),
            _ => {
                value.push(if byte == b'\\' { escaped(rest)? } else { byte });
                significant = value.len();
            }
        }
    };
    value.truncate(significant);
    let value = String::from_utf8(value).ok().filter(|value| !value.is_empty() && !quoted)?;
    Some((value.to_lowercase(), separator))
}

fn escaped(rest: &mut Bytes<'_>) -> Option<u8> {
    let hex = |byte: u8| char::from(byte).to_digit(16);
    match rest.next()? {
        special if special == b' ' || special.is_ascii_punctuation() => Some(special),
        high => u8::try_from(hex(high)? * 16 + hex(rest.next()?)?).ok(),
    }
}
