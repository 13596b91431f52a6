//! Distinguished names (RFC 4514). Two are equal whatever their case, spacing or way of escaping.

use std::cmp::Ordering;
use std::fmt::{self, Write};
use std::str::FromStr;

use ldap3_proto::proto::LdapResultCode;

use super::Refusal;

/// Attribute names and unescaped values; more than one pair when joined by `+`.
type Rdn = Vec<(String, String)>;

/// The default is the empty name of the root DSE.
#[derive(Clone, Debug, Default)]
pub struct Dn {
    /// Root first, so that an entry sorts directly before its descendants.
    rdns: Vec<Rdn>,
    /// `rdns` in lower case, for comparing.
    folded: Vec<Rdn>,
}

impl Dn {
    fn new(rdns: Vec<Rdn>) -> Self {
        let fold = |rdn: &Rdn| {
            let mut pairs: Rdn =
                rdn.iter().map(|(name, value)| (name.to_lowercase(), value.to_lowercase())).collect();
            pairs.sort();
            pairs
        };
        Self { folded: rdns.iter().map(fold).collect(), rdns }
    }

    pub fn child(&self, attribute: &str, value: &str) -> Self {
        Self::new([&self.rdns[..], &[vec![(attribute.into(), value.into())]]].concat())
    }

    pub fn parent(&self) -> Option<Self> {
        self.rdns.split_last().map(|(_, above)| Self::new(above.to_vec()))
    }

    /// The same first RDN beneath another parent.
    pub fn moved_to(&self, parent: &Self) -> Self {
        Self::new(parent.rdns.iter().chain(self.rdns.last()).cloned().collect())
    }

    /// The attributes and values of the first RDN.
    pub fn naming(&self) -> &[(String, String)] {
        self.rdns.last().map_or(&[], Vec::as_slice)
    }

    /// `Jo` for `cn=Jo,ou=users`.
    pub fn name(&self) -> &str {
        self.naming().first().map_or("", |(_, value)| value)
    }

    /// How many levels beneath `ancestor` this name is: 0 for the same name, `None` outside it.
    pub fn depth_in(&self, ancestor: &Self) -> Option<usize> {
        self.folded.strip_prefix(ancestor.folded.as_slice()).map(<[Rdn]>::len)
    }
}

impl PartialEq for Dn {
    fn eq(&self, other: &Self) -> bool {
        self.folded == other.folded
    }
}

impl Eq for Dn {}

impl PartialOrd for Dn {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Ord for Dn {
    fn cmp(&self, other: &Self) -> Ordering {
        self.folded.cmp(&other.folded)
    }
}

impl FromStr for Dn {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        if text.trim().is_empty() {
            return Ok(Self::default());
        }
        let rdn = |text| split_unescaped(text, '+').map(parse_pair).collect::<Option<Rdn>>();
        let rdns: Option<Vec<Rdn>> = split_unescaped(text, ',').map(rdn).collect();
        rdns.map(|rdns| Self::new(rdns.into_iter().rev().collect()))
            .ok_or_else(|| Refusal::new(LdapResultCode::InvalidDNSyntax, format!("invalid DN: {text}")))
    }
}

fn split_unescaped(text: &str, separator: char) -> impl Iterator<Item = &str> {
    let mut escaped = false;
    text.split(move |character| {
        let splits = !escaped && character == separator;
        escaped = !escaped && character == '\\';
        splits
    })
}

fn parse_pair(text: &str) -> Option<(String, String)> {
    let (name, value) = text.split_once('=')?;
    let name = name.trim();
    let is_name = !name.is_empty() && name.chars().all(|c| c.is_ascii_alphanumeric() || "-.".contains(c));
    let value = unescape(value.trim_start_matches(' '))?;
    (is_name && !value.is_empty()).then(|| (name.into(), value))
}

fn unescape(text: &str) -> Option<String> {
    let hex = |byte: u8| char::from(byte).to_digit(16);
    let mut value = Vec::new();
    // Trailing spaces count only when escaped.
    let mut significant = 0;
    let mut bytes = text.bytes();
    while let Some(byte) = bytes.next() {
        value.push(match byte {
            b'\\' => match bytes.next()? {
                special if b" \"#+,;<=>\\".contains(&special) => special,
                high => u8::try_from(hex(high)? * 16 + hex(bytes.next()?)?).ok()?,
            },
            b'"' | b';' | b'<' | b'>' | 0 => return None,
            plain => plain,
        });
        if byte != b' ' {
            significant = value.len();
        }
    }
    value.truncate(significant);
    String::from_utf8(value).ok()
}

impl fmt::Display for Dn {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut separator = "";
        for rdn in self.rdns.iter().rev() {
            for (name, value) in rdn {
                write!(formatter, "{separator}{name}=")?;
                write_escaped(formatter, value)?;
                separator = "+";
            }
            separator = ",";
        }
        Ok(())
    }
}

fn write_escaped(formatter: &mut fmt::Formatter<'_>, value: &str) -> fmt::Result {
    for (index, character) in value.char_indices() {
        let (first, last) = (index == 0, index + 1 == value.len());
        match character {
            '"' | '+' | ',' | ';' | '<' | '>' | '\\' => write!(formatter, "\\{character}")?,
            '#' if first => formatter.write_str("\\#")?,
            ' ' if first || last => formatter.write_str("\\20")?,
            '\0' => formatter.write_str("\\00")?,
            plain => formatter.write_char(plain)?,
        }
    }
    Ok(())
}
