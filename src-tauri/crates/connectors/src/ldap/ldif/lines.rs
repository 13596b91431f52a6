//! LDIF's lines: unfolded, without comments, and in blocks between empty lines.

use idmtest_messages::{Message, msg};

use super::Fault;
use crate::ldap::dn::is_attribute_description;
use crate::ldap::values::decode_base64;

/// Ends one change of a `modify`.
const DASH: &str = "-";

pub(super) struct Line {
    /// Where it starts in the file.
    pub(super) number: usize,
    pub(super) name: String,
    pub(super) value: Vec<u8>,
}

impl Line {
    fn parse(number: usize, text: &str) -> Result<Self, Fault> {
        let fault = |message| Fault { line: number, message };
        if text.trim_end() == DASH {
            return Ok(Self { number, name: DASH.into(), value: Vec::new() });
        }
        let parts = text.split_once(':').map(|(name, rest)| (name.trim_end(), rest));
        let (name, rest) = parts
            .filter(|(name, _)| is_attribute_description(name))
            .ok_or_else(|| fault(msg!("ldif-bad-line")))?;
        let value = match rest.strip_prefix(':') {
            Some(encoded) => {
                decode_base64(encoded).ok_or_else(|| fault(msg!("value-not-base64", name = name)))?
            }
            None if rest.starts_with('<') => return Err(fault(msg!("ldif-reads-a-file", name = name))),
            None if rest.contains("${") => return Err(fault(msg!("ldif-reference", name = name))),
            // An export writes a value that really ends in a blank as Base64.
            None => rest.trim_matches([' ', '\t']).into(),
        };
        Ok(Self { number, name: name.into(), value })
    }

    pub(super) fn is(&self, name: &str) -> bool {
        self.name.eq_ignore_ascii_case(name)
    }

    pub(super) fn is_dash(&self) -> bool {
        self.name == DASH
    }

    /// Its value as a keyword, in lower case.
    pub(super) fn word(&self) -> String {
        String::from_utf8_lossy(&self.value).trim().to_lowercase()
    }

    /// Its value, if that can name an attribute.
    pub(super) fn attribute(&self) -> Option<&str> {
        str::from_utf8(&self.value).ok().map(str::trim).filter(|name| is_attribute_description(name))
    }

    pub(super) fn fault(&self, message: Message) -> Fault {
        Fault { line: self.number, message }
    }
}

pub(super) fn blocks(text: &str) -> Result<Vec<Vec<Line>>, Fault> {
    let mut blocks = vec![Vec::new()];
    for (number, line) in unfolded(text)? {
        match blocks.last_mut() {
            Some(_) if line.starts_with('#') => {}
            Some(block) if !line.is_empty() => block.push(Line::parse(number, &line)?),
            _ => blocks.push(Vec::new()),
        }
    }
    Ok(blocks)
}

/// Each line with its number; an empty one ends a record.
fn unfolded(text: &str) -> Result<Vec<(usize, String)>, Fault> {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let mut lines: Vec<(usize, String)> = Vec::new();
    // Lines of blanks alone are folded spaces if the value goes on after them, and otherwise only look empty.
    let mut blanks: Option<String> = None;
    for (number, line) in (1..).zip(text.lines()) {
        match (line.strip_prefix(' '), lines.last_mut().filter(|(_, open)| !open.is_empty())) {
            (rest, _) if !line.is_empty() && line.trim().is_empty() => {
                blanks.get_or_insert_default().push_str(rest.unwrap_or_default());
            }
            (Some(rest), Some((_, open))) => open.extend([&blanks.take().unwrap_or_default(), rest]),
            (Some(_), None) => return Err(Fault { line: number, message: msg!("ldif-stray-space") }),
            (None, _) => {
                lines.extend(blanks.take().map(|_| (number, String::new())));
                lines.push((number, line.to_owned()));
            }
        }
    }
    Ok(lines)
}
