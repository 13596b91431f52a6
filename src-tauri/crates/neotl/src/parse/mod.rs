//! Text to [`File`], with winnow. Every token skips the blanks and comments before it.

mod assertion;
mod block;
mod definition;
mod error;
mod path;
mod request;
mod step;
mod token;

pub use error::SyntaxError;
use error::{Fault, unexpected};
pub(crate) use token::unquoted;
use token::{blanks, word};
use winnow::combinator::{opt, peek};
use winnow::error::ErrMode;
use winnow::stream::{LocatingSlice, Location, Stateful, Stream};
use winnow::{ModalResult, Parser};

use crate::syntax::File;

/// The state counts the brackets that are open.
type Input<'a> = Stateful<LocatingSlice<&'a str>, usize>;
type Parsed<T> = ModalResult<T, Fault>;

const MAX_ERRORS: usize = 20;

fn input_of(source: &str) -> Input<'_> {
    Stateful { input: LocatingSlice::new(source), state: 0 }
}

/// Lines end in `\n`. After an error it goes on at the next definition that starts a line.
pub fn parse(source: &str) -> (File, Vec<SyntaxError>) {
    let (mut file, mut errors, mut input) = (File::default(), Vec::new(), input_of(source));
    while errors.len() < MAX_ERRORS {
        let start = input.current_token_start();
        match next_item(&mut input, &mut file) {
            Ok(true) => continue,
            Ok(false) => break,
            Err(ErrMode::Cut(Fault(Some(error)))) => errors.push(*error),
            Err(_) => errors.push(unexpected(&input, error::one_of(&definition::KEYWORDS), &[])),
        }
        let from = input.current_token_start().max(source.ceil_char_boundary(start + 1));
        input = input_of(source);
        input.next_slice(next_definition(source, from));
    }
    (file, errors)
}

/// False at the end of the text.
fn next_item(input: &mut Input<'_>, file: &mut File) -> Parsed<bool> {
    blanks(input)?;
    if input.is_empty() {
        return Ok(false);
    }
    file.has_suite |= opt(peek(word)).parse_next(input)? == Some(definition::SUITE);
    definition::add_next(input, file).map(|()| true)
}

fn next_definition(source: &str, from: usize) -> usize {
    let is_start = |at: &usize| {
        let rest = definition::KEYWORDS.iter().filter_map(|keyword| source[*at..].strip_prefix(keyword));
        rest.map(|rest| rest.trim_start_matches(' ')).any(|rest| rest.starts_with(['"', '\'']))
    };
    let after = source.floor_char_boundary(from.saturating_sub(1));
    source[after..].match_indices('\n').map(|(at, _)| after + at + 1).find(is_start).unwrap_or(source.len())
}
