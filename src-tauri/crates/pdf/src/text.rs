//! Makes any text fit a column, without changing what a reader copies from it.

use serde_json::Value;
use typst::foundations::Str;
use typst::text::is_default_ignorable;

use crate::fonts::Fonts;

/// Lets a line end. It is taken out again once the lines are set, so it never reaches the PDF.
pub const BREAK: char = '\u{200b}';

/// The longest stretch without a place to break. Every column of the templates is at least this wide.
pub const LONGEST_WORD: usize = 24;

/// Where to break a long word, the best places first: after an RDN or a tag, in a path, then in a name.
const JOINTS: [&[char]; 3] =
    [&[',', ';', '&', '>'], &['/', '\\', '?', '|', '('], &['.', '_', '-', '=', ':', '@']];

/// Fewer bytes than this take less than a page, even in a narrow column.
const SHORT: usize = 600;
const BYTES_OF_A_LINE: usize = 20;

/// Readies every text within `value`, and gives their size: their bytes, and a line's for each line or item.
/// Each object is told whether it is `short`, and so may be kept on one page.
pub fn prepare(value: &mut Value, fonts: &mut Fonts) -> usize {
    match value {
        Value::String(text) => {
            let visible = visible(text, fonts);
            *text = breakable(&visible);
            visible.len() + BYTES_OF_A_LINE * visible.matches('\n').count()
        }
        Value::Array(items) => items.iter_mut().map(|item| BYTES_OF_A_LINE + prepare(item, fonts)).sum(),
        Value::Object(fields) => {
            let size = fields.values_mut().map(|field| prepare(field, fonts)).sum();
            fields.insert("short".into(), (size < SHORT).into());
            size
        }
        Value::Null | Value::Bool(_) | Value::Number(_) => 0,
    }
}

/// In characters of a fixed-width font, in which those of East Asia take two.
pub fn width(line: &str) -> usize {
    let one = |character| match character {
        '\t' => 4,
        '\u{2e80}'.. => 2,
        _ => 1,
    };
    line.chars().map(one).sum()
}

/// Spells out what would otherwise be lost: characters that have no shape, or none in any font.
fn visible(text: &str, fonts: &mut Fonts) -> String {
    let mut shown = String::with_capacity(text.len());
    for character in text.chars() {
        match character {
            '\t' => shown.push_str("    "),
            // Joiners and variation selectors shape their neighbours.
            '\n'
            | ' '..='~'
            | '\u{200c}'
            | '\u{200d}'
            | '\u{fe00}'..='\u{fe0f}'
            | '\u{e0100}'..='\u{e01ef}' => shown.push(character),
            // Typst takes an object replacement character for a box.
            _ if character.is_control() || character == '\u{fffc}' || is_default_ignorable(character) => {
                shown.extend(character.escape_unicode())
            }
            _ if fonts.can_draw(character) => shown.push(character),
            _ => shown.extend(character.escape_unicode()),
        }
    }
    shown
}

fn breakable(text: &str) -> String {
    let mut out = String::with_capacity(text.len());
    let mut follows_word = false;
    for piece in text.split_inclusive([' ', '\n']) {
        let word = piece.trim_end_matches([' ', '\n']);
        // Unicode forbids a break at some spaces, such as those of `( ( (` and `! ! !`.
        let is_plain = |character: char| character.is_alphanumeric();
        let before = out.strip_suffix(' ').and_then(|rest| rest.chars().next_back());
        if follows_word && !word.is_empty() && !(before.is_some_and(is_plain) && word.starts_with(is_plain)) {
            out.insert(out.trim_end_matches(' ').len(), BREAK);
        }
        push_word(&mut out, word, &JOINTS);
        out.push_str(&piece[word.len()..]);
        follows_word = piece.ends_with(' ') && (follows_word || !word.is_empty());
    }
    out
}

fn push_word(out: &mut String, word: &str, joints: &[&[char]]) {
    if width(word) <= LONGEST_WORD {
        return out.push_str(word);
    }
    let start = out.len();
    let mut push = |part: &str, joints: Option<&[&[char]]>| {
        out.extend((out.len() > start).then_some(BREAK));
        match joints {
            Some(joints) => push_word(out, part, joints),
            None => out.push_str(part),
        }
    };
    match joints.split_first() {
        Some((best, others)) => word.split_inclusive(*best).for_each(|part| push(part, Some(others))),
        None if word.is_ascii() => word.split_inclusive(|_| true).for_each(|letter| push(letter, None)),
        // A letter keeps its accents.
        None => {
            let letters =
                Str::from(word).clusters().into_iter().filter_map(|letter| letter.cast::<Str>().ok());
            letters.for_each(|letter| push(&letter, None))
        }
    }
}
