//! Looks for secrets in an output, sharing neither code nor method with the masker.
//!
//! It decodes the output in every way it knows, keeps only ASCII letters and digits, and looks for any eight in
//! a row of a secret's. So no quoting, wrapping, mangled character or cut can hide a leak from it.

use std::collections::{BTreeSet, HashMap};

const ROUNDS: usize = 5;
/// How many bytes a decoder consumes at the start of a text, and the ASCII character that they mean.
type Decoder = fn(&[u8]) -> Option<(usize, Option<u8>)>;
const DECODERS: [(u8, Decoder); 4] = [(b'<', tag), (b'&', reference), (b'\\', backslash), (b'%', percent)];

pub struct Searcher {
    /// Eight letters and digits as one number, with the name of the value that has them.
    fragments: HashMap<u64, String>,
    /// Only for speed: an unoptimised hash map is slow.
    may_be_fragment: Vec<bool>,
}

impl Searcher {
    pub fn new<'a>(values: impl IntoIterator<Item = (&'a str, &'a str)>) -> Self {
        let mut searcher = Self { fragments: HashMap::new(), may_be_fragment: vec![false; 65_521] };
        for (name, value) in values {
            for reading in readings(value.as_bytes(), ROUNDS) {
                each_fragment(&reading, |fragment| {
                    searcher.fragments.insert(fragment, name.to_owned());
                    searcher.may_be_fragment[(fragment % 65_521) as usize] = true;
                });
            }
        }
        searcher
    }

    /// The names of the values that `output` shows, whole or in part.
    pub fn found_in(&self, output: &str) -> BTreeSet<&str> {
        let plain = readings(output.as_bytes(), ROUNDS);
        let ends = [&plain[0], &plain[plain.len() - 1]];
        let decoded = ends.into_iter().flat_map(|text| (0..4).map(|skipped| base64(text, skipped)));
        let mut found = BTreeSet::new();
        for reading in decoded.flat_map(|bytes| readings(&bytes, 1)).chain(plain.iter().cloned()) {
            each_fragment(&reading, |fragment| {
                if self.may_be_fragment[(fragment % 65_521) as usize] {
                    found.extend(self.fragments.get(&fragment).map(String::as_str));
                }
            });
        }
        found
    }
}

fn each_fragment(text: &[u8], mut visit: impl FnMut(u64)) {
    let mut latest = 0_u64;
    for byte in text {
        if byte.is_ascii_alphanumeric() {
            latest = latest << 8 | u64::from(*byte);
            if latest >> 56 != 0 {
                visit(latest);
            }
        }
    }
}

/// The text, and what each decoder in turn makes of it.
fn readings(text: &[u8], rounds: usize) -> Vec<Vec<u8>> {
    let mut all = vec![text.to_vec()];
    for (sign, decoder) in DECODERS.iter().cycle().take(rounds * DECODERS.len()) {
        let text = &all[all.len() - 1];
        if !text.contains(sign) {
            continue;
        }
        let (mut decoded, mut at) = (Vec::with_capacity(text.len()), 0);
        while at < text.len() {
            let escape = if text[at] == *sign { decoder(&text[at..]) } else { None };
            let (length, meaning) = escape.unwrap_or((1, Some(text[at])));
            if let Some(byte) = meaning {
                decoded.push(byte);
            }
            at += length;
        }
        if decoded.len() < text.len() {
            all.push(decoded);
        }
    }
    all
}

fn code(digits: Option<&[u8]>, radix: u32, length: usize) -> Option<(usize, Option<u8>)> {
    let digits = str::from_utf8(digits?).ok().filter(|digits| !digits.starts_with('+'))?;
    Some((length, u8::try_from(u32::from_str_radix(digits, radix).ok()?).ok().filter(u8::is_ascii)))
}

/// Those that may stand inside a word.
fn tag(text: &[u8]) -> Option<(usize, Option<u8>)> {
    let tags = ["<wbr>", "<br>", "<mark>", "</mark>", "<![CDATA["];
    tags.iter().find(|tag| text.starts_with(tag.as_bytes())).map(|tag| (tag.len(), None))
}

fn reference(text: &[u8]) -> Option<(usize, Option<u8>)> {
    let end = text.iter().take(12).position(|byte| *byte == b';')?;
    match &text[1..end] {
        [b'#', b'x', digits @ ..] => code(Some(digits), 16, end + 1),
        [b'#', digits @ ..] => code(Some(digits), 10, end + 1),
        b"amp" => Some((end + 1, Some(b'&'))),
        name => name.iter().all(u8::is_ascii_alphabetic).then_some((end + 1, None)),
    }
}

fn backslash(text: &[u8]) -> Option<(usize, Option<u8>)> {
    match text[1..] {
        [b'u', b'{', ..] => Some((text.iter().take(12).position(|byte| *byte == b'}')? + 1, None)),
        [b'u', ..] => code(text.get(2..6), 16, 6),
        [b'n' | b'r' | b't', ..] => Some((2, None)),
        [b'\\', ..] => Some((2, Some(b'\\'))),
        _ => code(text.get(1..3), 16, 3),
    }
}

fn percent(text: &[u8]) -> Option<(usize, Option<u8>)> {
    code(text.get(1..3), 16, 3)
}

/// The whole text as one stream of Base64 in either alphabet, ignoring all else as a mail reader does.
fn base64(text: &[u8], mut skipped: usize) -> Vec<u8> {
    let (mut decoded, mut bits, mut count) = (Vec::new(), 0_u32, 0);
    for byte in text {
        let digit = match byte {
            b'A'..=b'Z' => byte - b'A',
            b'a'..=b'z' => byte - b'a' + 26,
            b'0'..=b'9' => byte - b'0' + 52,
            b'+' | b'-' => 62,
            b'/' | b'_' => 63,
            _ => continue,
        };
        if skipped > 0 {
            skipped -= 1;
            continue;
        }
        (bits, count) = (bits << 6 | u32::from(digit), count + 6);
        if count >= 8 {
            count -= 8;
            decoded.push((bits >> count) as u8);
        }
    }
    decoded
}
