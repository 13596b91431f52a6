//! Saying what was expected, and where.

use idmtest_messages::{Message, msg};
use winnow::Parser;
use winnow::error::{ErrMode, ParserError};
use winnow::stream::{Location, Stream};

use super::token::{blanks, is_in_word};
use super::{Input, Parsed};
use crate::syntax::Place;

/// Brackets inside one another.
const MAX_DEPTH: usize = 32;
const MAX_QUOTED: usize = 40;

#[derive(Clone, Debug, thiserror::Error)]
#[error("{message}")]
pub struct SyntaxError {
    pub at: Place,
    pub message: Message,
    pub help: Option<Message>,
    /// The words that could have stood there.
    pub choices: Vec<&'static str>,
}

/// Empty while another alternative may still fit.
#[derive(Debug)]
pub(super) struct Fault(pub(super) Option<Box<SyntaxError>>);

impl<I: Stream> ParserError<I> for Fault {
    type Inner = Self;

    fn from_input(_: &I) -> Self {
        Self(None)
    }

    fn into_inner(self) -> Result<Self, Self> {
        Ok(self)
    }
}

impl SyntaxError {
    pub(super) fn cut(self) -> ErrMode<Fault> {
        ErrMode::Cut(Fault(Some(Box::new(self))))
    }
}

pub(super) fn refuse<T>(at: Place, message: Message) -> Parsed<T> {
    Err(SyntaxError { at, message, help: None, choices: Vec::new() }.cut())
}

pub(super) fn one_of(choices: &[&str]) -> Message {
    let quoted = |name: &&str| msg!("quoted-name", name = *name);
    let mut names = choices.iter().map(quoted);
    let last = names.next_back().unwrap_or_else(|| quoted(&""));
    match names.reduce(|first, rest| msg!("listed-names", first = first, rest = rest)) {
        Some(first) => msg!("neotl-either", first = first, last = last),
        None => last,
    }
}

pub(super) fn unexpected(input: &Input<'_>, wanted: Message, choices: &[&'static str]) -> SyntaxError {
    let (rest, start) = (input.peek_finish(), input.current_token_start());
    let word = rest.chars().take_while(|character| is_in_word(*character)).count();
    let found: String = rest.chars().take(word.clamp(1, MAX_QUOTED)).collect();
    let help = match found.as_str() {
        "“" | "”" | "‘" | "’" | "„" => Some(msg!("neotl-straight-quotes")),
        "–" | "—" | "•" | "Assert" | "ConformanceClass" | "Response" | "Value" | "Values" | "One" => {
            Some(msg!("neotl-plain-dash"))
        }
        "#" => Some(msg!("neotl-comment-sign")),
        _ => None,
    };
    // What was found is not quoted: the marked line shows it, masked.
    let message = match found.is_empty() {
        true => msg!("neotl-ends-early", wanted = wanted),
        false => msg!("neotl-expected", wanted = wanted),
    };
    SyntaxError { at: start..start + found.len(), message, help, choices: choices.to_vec() }
}

/// Nothing else may stand here.
pub(super) fn expect<'a, T>(
    input: &mut Input<'a>,
    wanted: impl FnOnce() -> Message,
    mut parser: impl Parser<Input<'a>, T, ErrMode<Fault>>,
) -> Parsed<T> {
    blanks(input)?;
    let start = input.checkpoint();
    parser.parse_next(input).map_err(|error| match error {
        ErrMode::Backtrack(_) => {
            input.reset(&start);
            unexpected(input, wanted(), &[]).cut()
        }
        fatal => fatal,
    })
}

/// Bounds the recursion, of the parser and of whatever walks its result.
pub(super) fn nested<'a, T>(
    input: &mut Input<'a>,
    inner: impl FnOnce(&mut Input<'a>) -> Parsed<T>,
) -> Parsed<T> {
    if input.state >= MAX_DEPTH {
        let at = input.current_token_start();
        return refuse(at..at, msg!("neotl-too-deep", levels = MAX_DEPTH));
    }
    input.state += 1;
    let parsed = inner(input);
    input.state -= 1;
    parsed
}
