//! What to look for, given a secret: its spellings, and the parts of each that would give it away.

use super::escapes::{Layer, MAX_LAYERS, Undo};

/// A part this long tells too much wherever it was cut from.
const TELLING_BYTES: usize = 16;
/// So does a start or an end this long, unless it could be an ordinary word.
const TELLING_END_BYTES: usize = 8;
/// And one this long beside an ellipsis.
const MARKED_END_BYTES: usize = 6;
const PIECE_BYTES: usize = 256;

/// The secret as decoding a text may leave it.
pub(super) fn spellings(secret: &str) -> Vec<Vec<u8>> {
    let mut written = vec![secret.as_bytes().to_vec()];
    if !secret.is_ascii() {
        // Headers and older systems use Latin-1, and each side may take the other's bytes for its own.
        let latin1: Option<Vec<u8>> = secret.chars().map(|character| character.try_into().ok()).collect();
        written.extend(latin1.iter().map(|bytes| String::from_utf8_lossy(bytes).into_owned().into_bytes()));
        written.extend(latin1);
        written.push(secret.bytes().map(char::from).collect::<String>().into_bytes());
    }
    if secret.contains(' ') {
        // Decoding leaves the `+` of a form as it is, since Base64 has it too.
        let in_form =
            |bytes: &Vec<u8>| bytes.iter().map(|&byte| if byte == b' ' { b'+' } else { byte }).collect();
        written.extend(written.iter().map(in_form).collect::<Vec<_>>());
    }
    let undone = |bytes: &Vec<u8>| Some(Layer::under(bytes, Undo::Layout)?.bytes);
    written
        .into_iter()
        .flat_map(|bytes| std::iter::successors(Some(bytes), undone).take(MAX_LAYERS + 1))
        .collect()
}

/// The whole of a spelling, in overlapping pieces if it is long.
pub(super) fn pieces(spelling: &[u8]) -> impl Iterator<Item = &[u8]> {
    windows(spelling, PIECE_BYTES, PIECE_BYTES - TELLING_BYTES)
}

/// What a cut, ours or a server's, may leave of a spelling; each with the ellipsis that must stand beside it.
pub(super) fn telling(spelling: &[u8]) -> impl Iterator<Item = [&[u8]; 3]> {
    let stride = if spelling.len() > 4 * TELLING_BYTES { 4 } else { 1 };
    let mut parts: Vec<[&[u8]; 3]> =
        windows(spelling, TELLING_BYTES, stride).map(|part| [&[], part, &[]]).collect();
    for length in MARKED_END_BYTES..spelling.len().min(TELLING_BYTES) {
        for (part, is_start) in [(&spelling[..length], true), (&spelling[spelling.len() - length..], false)] {
            let marks: &[&str] = if looks_random(part) { &[""] } else { &["…", "..."] };
            let marked = marks.iter().map(|mark| mark.as_bytes());
            parts.extend(marked.map(|mark| if is_start { [&[], part, mark] } else { [mark, part, &[]] }));
        }
    }
    parts.into_iter()
}

/// The end of a spelling.
pub(super) fn last(spelling: &[u8]) -> &[u8] {
    &spelling[spelling.len().saturating_sub(PIECE_BYTES)..]
}

fn windows(bytes: &[u8], size: usize, stride: usize) -> impl Iterator<Item = &[u8]> {
    let last = bytes.len().saturating_sub(size);
    (0..last).step_by(stride).chain([last]).map(move |start| &bytes[start..bytes.len().min(start + size)])
}

/// Whether it is too odd to turn up in ordinary text, as `Administrator`, `not-required` or a number would.
pub(super) fn looks_random(part: &[u8]) -> bool {
    let is_letter = |byte: &u8| byte.is_ascii_alphabetic() || !byte.is_ascii();
    part.len() >= TELLING_END_BYTES
        && part.iter().any(is_letter)
        && part.iter().any(|byte| !is_letter(byte) && !b" -_.".contains(byte))
}

/// A URL, path, host, DN or date, which `secrets.env` or a name such as `passwordPolicy` may hold. Harmless
/// values share its parts, so only the whole is hidden.
pub(super) fn shares_parts(value: &str) -> bool {
    let is_word = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_alphabetic());
    let is_named = |part: &str| part.split_once('=').is_some_and(|(name, _)| is_word(name.trim()));
    let is_dn = value.contains(',') && value.split(',').all(is_named);
    let is_host = value
        .bytes()
        .all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit() || b".-_@".contains(&byte))
        && value.rsplit_once('.').is_some_and(|(_, domain)| is_word(domain) && domain.len() <= 8);
    let is_path = (value.starts_with('/') && value.matches('/').count() > 1 && !value.contains(['+', '=']))
        || value.get(1..3) == Some(":\\");
    let is_date = (value.starts_with("19") || value.starts_with("20"))
        && value.bytes().all(|byte| byte.is_ascii_digit() || b"-:.+ TZ".contains(&byte));
    value.contains("://") || value.starts_with("jdbc:") || is_dn || is_host || is_path || is_date
}
