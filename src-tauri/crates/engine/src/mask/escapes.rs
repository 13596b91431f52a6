//! Takes one layer of escapes off a text, and remembers where each byte came from.
//!
//! Encoders differ in what they escape and how, and they nest, so their output cannot be listed. Undoing them
//! can. One pass undoes every kind at once; a secret that itself looks escaped goes through the same passes.

use std::ops::Range;

use super::entities;

/// Enough for a URL in JSON in JSON in XML, around a secret that holds an escape of its own.
pub(super) const MAX_LAYERS: usize = 8;
const MAX_REFERENCE_BYTES: usize = 12;
/// For each byte. Most texts have none of these.
const MAY_START_ESCAPE: [bool; 256] = {
    let (mut table, mut starts): (_, &[u8]) = ([false; 256], b"%\\&\n\r\0\"'<]");
    while let [start, others @ ..] = starts {
        table[*start as usize] = true;
        starts = others;
    }
    table
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Undo {
    /// Percent signs, backslashes and character references.
    Escapes,
    /// Also what hides a value but tells where one ends: wrapped lines, doubled quotes and CDATA marks.
    Layout,
}

pub(super) struct Layer {
    pub(super) bytes: Vec<u8>,
    /// Each escape: where its meaning is in `bytes`, and where it was in the source.
    edits: Vec<(Range<usize>, Range<usize>)>,
}

enum Meaning {
    Byte(u8),
    Character(char),
    Nothing,
}

/// A meaning, and how many bytes spell it.
type Escape = Option<(Meaning, usize)>;

impl Layer {
    /// `None` if there is nothing to undo.
    pub(super) fn under(source: &[u8], undo: Undo) -> Option<Self> {
        if !source.iter().any(|byte| MAY_START_ESCAPE[usize::from(*byte)]) {
            return None;
        }
        // A line may break in the middle of an escape, so lines are joined in a pass of their own.
        if undo == Undo::Layout && source.contains(&b'\n') {
            // LDIF goes on after one blank, and any more belong to the value.
            let is_folded = source
                .array_windows()
                .any(|[first, second, third]| [*first, *second] == *b"\n " && *third != b' ');
            return Self::replacing(source, |text| line_break(text, if is_folded { 1 } else { usize::MAX }));
        }
        Self::replacing(source, |text| match text[0] {
            b'%' => percent(text),
            b'\\' => backslash(text),
            b'&' => reference(text),
            b'\r' | b'\0' | b'"' | b'\'' | b'<' | b']' if undo == Undo::Layout => layout(text),
            _ => None,
        })
    }

    fn replacing(source: &[u8], escape_at: impl Fn(&[u8]) -> Escape) -> Option<Self> {
        let mut layer = Self { bytes: Vec::new(), edits: Vec::new() };
        let (mut copied, mut at) = (0, 0);
        while at < source.len() {
            let Some((meaning, length)) = escape_at(&source[at..]) else {
                at += 1;
                continue;
            };
            layer.bytes.extend(&source[copied..at]);
            let start = layer.bytes.len();
            match meaning {
                Meaning::Byte(byte) => layer.bytes.push(byte),
                Meaning::Character(meant) => layer.bytes.extend(meant.encode_utf8(&mut [0; 4]).as_bytes()),
                Meaning::Nothing => {}
            }
            layer.edits.push((start..layer.bytes.len(), at..at + length));
            at += length;
            copied = at;
        }
        if layer.edits.is_empty() {
            return None;
        }
        layer.bytes.extend(&source[copied..]);
        Some(layer)
    }

    /// The bytes of the source that spell these bytes of the layer.
    pub(super) fn source(&self, range: Range<usize>) -> Range<usize> {
        self.spelling(range.start).start..self.spelling(range.end.saturating_sub(1)).end
    }

    fn spelling(&self, at: usize) -> Range<usize> {
        let before = self.edits.partition_point(|(meaning, _)| meaning.start <= at);
        let plain = match before.checked_sub(1).map(|last| &self.edits[last]) {
            Some((meaning, escape)) if at < meaning.end => return escape.clone(),
            Some((meaning, escape)) => escape.end + (at - meaning.end),
            None => at,
        };
        plain..plain + 1
    }

    /// With `?` for each byte that is not UTF-8, so that positions stay as they are.
    pub(super) fn text(&self) -> String {
        let mut text = String::with_capacity(self.bytes.len());
        for chunk in self.bytes.utf8_chunks() {
            text += chunk.valid();
            text.extend(chunk.invalid().iter().map(|_| '?'));
        }
        text
    }
}

fn number(digits: &[u8], radix: u32) -> Option<u32> {
    let add = |sum: u32, digit: &u8| sum.checked_mul(radix)?.checked_add(char::from(*digit).to_digit(radix)?);
    digits.iter().try_fold(0, add).filter(|_| !digits.is_empty())
}

fn hex_byte(text: &[u8], at: usize) -> Escape {
    Some((Meaning::Byte(number(text.get(at..at + 2)?, 16)?.try_into().ok()?), at + 2))
}

fn code_point(digits: &[u8], radix: u32, length: usize) -> Escape {
    Some((Meaning::Character(char::from_u32(number(digits, radix)?)?), length))
}

/// `\u00e9` or `%u00e9`, or two of them that make a surrogate pair.
fn utf16(text: &[u8]) -> Escape {
    let unit = |at: usize| {
        let escape = text.get(at..at + 6).filter(|escape| escape[..2] == [text[0], b'u'])?;
        u16::try_from(number(&escape[2..], 16)?).ok()
    };
    let meant = char::decode_utf16([unit(0)?].into_iter().chain(unit(6))).next()?.ok()?;
    Some((Meaning::Character(meant), 6 * meant.len_utf16()))
}

fn percent(text: &[u8]) -> Escape {
    hex_byte(text, 1).or_else(|| utf16(text))
}

/// As JSON, a DN, an LDAP filter, a shell and the debug output of most languages write them.
fn backslash(text: &[u8]) -> Escape {
    let control = |byte| Some((Meaning::Byte(byte), 2));
    let escape = hex_byte(text, 1).or_else(|| match text.get(1)? {
        b'u' if text.get(2) == Some(&b'{') => {
            let end = text.iter().take(MAX_REFERENCE_BYTES).position(|byte| *byte == b'}')?;
            code_point(&text[3..end], 16, end + 1)
        }
        b'u' => utf16(text),
        b'U' => code_point(text.get(2..10)?, 16, 10),
        b'x' => hex_byte(text, 2),
        b'n' => control(b'\n'),
        b'r' => control(b'\r'),
        b't' => control(b'\t'),
        b'b' => control(0x08),
        b'f' => control(0x0c),
        b'\\' => control(b'\\'),
        _ => None,
    });
    escape.or(Some((Meaning::Nothing, 1)))
}

fn reference(text: &[u8]) -> Escape {
    let end = text.iter().take(MAX_REFERENCE_BYTES).position(|byte| *byte == b';')?;
    match &text[1..end] {
        [b'#', b'x' | b'X', digits @ ..] => code_point(digits, 16, end + 1),
        [b'#', digits @ ..] => code_point(digits, 10, end + 1),
        name => Some((Meaning::Character(entities::character(str::from_utf8(name).ok()?)?), end + 1)),
    }
}

fn line_break(text: &[u8], most_blanks: usize) -> Escape {
    let rest = text.strip_prefix(b"\r").unwrap_or(text).strip_prefix(b"\n")?;
    let blanks = rest.iter().take(most_blanks).take_while(|byte| matches!(byte, b' ' | b'\t')).count();
    Some((Meaning::Nothing, text.len() - rest.len() + blanks))
}

fn layout(text: &[u8]) -> Escape {
    match text {
        // A zero is every other byte of UTF-16, which is how Active Directory takes a password.
        [b'\r' | 0, ..] => Some((Meaning::Nothing, 1)),
        [quote @ (b'"' | b'\''), next, ..] if quote == next => {
            Some((Meaning::Byte(*quote), text.iter().take_while(|byte| *byte == quote).count()))
        }
        _ => {
            let mark = ["<![CDATA[", "]]>"].into_iter().find(|mark| text.starts_with(mark.as_bytes()))?;
            Some((Meaning::Nothing, mark.len()))
        }
    }
}
