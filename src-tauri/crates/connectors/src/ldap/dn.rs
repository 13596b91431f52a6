//! Distinguished names: RFC 4514, plus the quotes, semicolons and spaces of its predecessors.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::Range;
use std::str::Bytes;

/// Attribute names and unescaped values, in lower case and sorted.
type Rdn = Vec<(String, String)>;

/// Two are equal whatever their letter case, spacing and way of escaping. It prints as it was written.
#[derive(Clone, Debug, Default)]
pub struct Dn {
    text: String,
    /// The entry's own name first.
    rdns: Vec<Rdn>,
    /// Where each of them begins in the text.
    starts: Vec<usize>,
    /// No base DN is added to it, whatever it ends in.
    is_absolute: bool,
}

impl Dn {
    /// Blank text is the empty name.
    pub fn parse(text: &str) -> Option<Self> {
        if text.trim().is_empty() {
            return Some(Self::default());
        }
        let (mut rdns, mut rdn, mut rest) = (Vec::new(), Rdn::new(), text.bytes());
        let mut starts = vec![0];
        loop {
            let name = attribute_type(&mut rest)?;
            let (value, separator) = attribute_value(&mut rest)?;
            rdn.push((name, value));
            if separator != Some(b'+') {
                rdn.sort();
                rdns.push(std::mem::take(&mut rdn));
            }
            match separator {
                Some(b'+') => {}
                Some(_) => starts.push(text.len() - rest.len()),
                None => return Some(Self { text: text.to_owned(), rdns, starts, is_absolute: false }),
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

    /// The entry's own name as written, such as `cn=ana`.
    pub fn rdn(&self) -> &str {
        self.part(0..1)
    }

    /// Its container; the empty name if it has only one part.
    #[must_use]
    pub fn parent(&self) -> Self {
        let parent = Self::parse(self.part(1..self.depth())).unwrap_or_default();
        Self { is_absolute: self.is_absolute, ..parent }
    }

    /// The attribute that names the entry, in lower case.
    pub(super) fn naming_attribute(&self) -> Option<&str> {
        Some(self.rdns.first()?.first()?.0.as_str())
    }

    /// The entry's own name, in `container`.
    pub(super) fn inside(&self, container: &Self) -> Self {
        container.with_prefix(self.rdn())
    }

    /// What it is called once the entry `from`, which may be itself or one above it, has become `to`.
    pub(super) fn moved(&self, from: &Self, to: &Self) -> Self {
        if self.ends_with(from) {
            to.with_prefix(self.part(0..self.depth() - from.depth()))
        } else {
            self.clone()
        }
    }

    fn with_prefix(&self, prefix: &str) -> Self {
        let parts: Vec<_> = [prefix, &self.text].into_iter().filter(|part| !part.is_empty()).collect();
        Self { is_absolute: self.is_absolute, ..Self::parse(&parts.join(",")).unwrap_or_default() }
    }

    /// The entries above it, nearest first.
    pub(super) fn containers(&self) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self.parent()), |dn| Some(dn.parent())).take_while(|dn| dn.depth() > 0)
    }

    /// The same name, to which no base DN is ever added.
    #[must_use]
    pub fn absolute(self) -> Self {
        Self { is_absolute: true, ..self }
    }

    /// This name in full. One that is absolute, or ends in `base`, is full already.
    pub fn below(&self, base: &Self) -> String {
        if self.is_absolute || self.ends_with(base) {
            return self.text.clone();
        }
        let comma = if self.depth() > 0 { "," } else { "" };
        format!("{self}{comma}{base}")
    }

    /// The same as [`Self::below`], as an absolute name.
    #[must_use]
    pub fn in_full(&self, base: &Self) -> Self {
        Self::parse(&self.below(base)).unwrap_or_else(|| self.clone()).absolute()
    }

    /// The shortest name that [`Self::below`] turns back into this full one. The base entry keeps its
    /// full name, since a blank one fits no step that writes, and so does an entry outside the base.
    #[must_use]
    pub fn relative_to(&self, base: &Self) -> Self {
        let relative = Self::parse(self.relative_text(0, base)).unwrap_or_default();
        Self { is_absolute: !self.ends_with(base), ..relative }
    }

    /// [`Self::relative_to`] for the entry `up` levels above, without a copy.
    pub(super) fn relative_text(&self, up: usize, base: &Self) -> &str {
        let relative = self.rdns.get(up..).and_then(|full| full.strip_suffix(base.rdns.as_slice()));
        match relative.filter(|relative| !relative.is_empty() && !relative.ends_with(&base.rdns)) {
            Some(relative) => self.part(up..up + relative.len()),
            None => self.part(up..self.depth()),
        }
    }

    fn part(&self, rdns: Range<usize>) -> &str {
        let start = self.starts.get(rdns.start).copied().unwrap_or(self.text.len());
        let end = self.starts.get(rdns.end).map_or(self.text.len(), |next| next.saturating_sub(1));
        self.text.get(start..end).unwrap_or_default().trim_start()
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

/// An attribute's name or number, with any options.
pub(super) fn is_attribute_description(name: &str) -> bool {
    name.split(';').all(is_attribute_type)
}

fn is_attribute_type(name: &str) -> bool {
    name.starts_with(|first: char| first.is_ascii_alphanumeric())
        && name.chars().all(|character| character.is_ascii_alphanumeric() || "-._:".contains(character))
}

fn attribute_type(rest: &mut Bytes<'_>) -> Option<String> {
    let written = rest.take_while(|byte| *byte != b'=').map(|byte| char::from(byte.to_ascii_lowercase()));
    let mut name: String = written.skip_while(|character| character.is_whitespace()).collect();
    name.truncate(name.trim_end().len());
    // A colon would make `https://host?a=b`, or a URN, a name whose case does not count.
    (is_attribute_type(&name) && !name.contains(':')).then_some(name)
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
    let mut value = String::from_utf8(value).ok().filter(|value| !value.is_empty() && !quoted)?;
    if value.is_ascii() {
        value.make_ascii_lowercase();
        return Some((value, separator));
    }
    Some((value.to_lowercase(), separator))
}

fn escaped(rest: &mut Bytes<'_>) -> Option<u8> {
    let hex = |byte: u8| char::from(byte).to_digit(16);
    match rest.next()? {
        special if special == b' ' || special.is_ascii_punctuation() => Some(special),
        high => u8::try_from(hex(high)? * 16 + hex(rest.next()?)?).ok(),
    }
}
