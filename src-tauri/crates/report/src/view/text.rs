//! Text that is fit to print, whatever a user or the lab put in it.

use std::borrow::Cow;
use std::cell::Cell;
use std::fmt;
use std::ops::Deref;

use idmtest_messages::Message;
use serde::Serialize;

use super::Words;

/// It may hold line breaks and tabs. Any other control character, and those that reorder text, are spelt out.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Text<'a>(Cow<'a, str>);

fn must_be_spelt(character: char) -> bool {
    (character.is_control() && !matches!(character, '\n' | '\t'))
        || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}')
}

impl<'a> From<Cow<'a, str>> for Text<'a> {
    fn from(text: Cow<'a, str>) -> Self {
        // With no early exit, the compiler checks many bytes at a time.
        let is_plain = text.bytes().fold(true, |is_plain, byte| is_plain & matches!(byte, b' '..=b'~'));
        if is_plain || !text.contains(must_be_spelt) {
            return Self(text);
        }
        let mut spelt = String::new();
        for character in text.replace("\r\n", "\n").chars() {
            if must_be_spelt(character) {
                spelt.extend(character.escape_default())
            } else {
                spelt.push(character)
            }
        }
        Self(spelt.into())
    }
}

impl<'a> From<&'a str> for Text<'a> {
    fn from(text: &'a str) -> Self {
        Cow::from(text).into()
    }
}

impl<'a> From<&'a String> for Text<'a> {
    fn from(text: &'a String) -> Self {
        text.as_str().into()
    }
}

impl From<String> for Text<'_> {
    fn from(text: String) -> Self {
        Cow::from(text).into()
    }
}

impl Deref for Text<'_> {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for Text<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self)
    }
}

/// A message as a sentence, cut where its wording quotes a name.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Prose(pub Vec<Part>);

#[derive(Clone, Debug, Serialize)]
pub struct Part {
    pub text: String,
    /// To be set as code.
    pub code: bool,
}

impl fmt::Display for Prose {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|Part { text, code }| {
            if *code { write!(formatter, "`{text}`") } else { formatter.write_str(text) }
        })
    }
}

/// Stands in for a backtick of the lab's while ours are split at. No [`Text`] holds it.
const KEPT_BACKTICK: &str = "\u{1}";

/// The characters that a brief message keeps.
const BRIEF: usize = 400;

impl Words {
    /// As [`Self::prose`], for a list or a row, which a long value must not fill.
    pub(super) fn brief(self, message: Message) -> Prose {
        let Prose(mut parts) = self.prose(message);
        let mut room = BRIEF;
        for (at, part) in parts.iter_mut().enumerate() {
            if let Some((end, _)) = part.text.char_indices().nth(room) {
                part.text.replace_range(end.., "…");
                parts.truncate(at + 1);
                break;
            }
            room -= part.text.chars().count();
        }
        Prose(parts)
    }

    pub fn prose(self, mut message: Message) -> Prose {
        message.edit_text(&|text| *text = Text::from(&*text).replace('`', KEPT_BACKTICK));
        let mut whole = message.render(self.0);
        if starts_with_our_word(&whole, &mut message) {
            let mut characters = whole.chars();
            whole = characters.next().into_iter().flat_map(char::to_uppercase).chain(characters).collect();
        }
        let part = |(at, text): (usize, &str)| Part {
            text: Text::from(text.replace(KEPT_BACKTICK, "`")).to_string(),
            code: at % 2 == 1,
        };
        Prose(whole.split('`').enumerate().map(part).filter(|part| !part.text.is_empty()).collect())
    }
}

/// The catalogues write clauses, for the terminal's `error: …`. A value or a name keeps its letter case.
fn starts_with_our_word(whole: &str, message: &mut Message) -> bool {
    let word = whole.split([' ', ',', ':']).next().unwrap_or_default();
    let is_ours = Cell::new(word != "idmtest" && word.chars().all(char::is_alphabetic));
    message.edit_text(&|text| is_ours.set(is_ours.get() && (text.is_empty() || !whole.starts_with(&**text))));
    is_ours.get()
}
