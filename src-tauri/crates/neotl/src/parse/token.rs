//! Words, names, variables and quoted text.

use idmtest_messages::msg;
use serde_json::Value;
use winnow::Parser;
use winnow::combinator::{alt, delimited, not, opt, peek, preceded, repeat, terminated};
use winnow::stream::Location;
use winnow::token::{any, one_of, take_till, take_until, take_while};

use super::error::{self, expect, refuse, unexpected};
use super::{Input, Parsed, input_of};
use crate::syntax::Name;
use crate::{Piece, Term, Text};

pub(super) fn is_in_word(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}

fn is_in_id(character: char) -> bool {
    is_in_word(character) || character == '.' || character == '-'
}

pub(super) fn blanks(input: &mut Input<'_>) -> Parsed<()> {
    let comment = ("//", take_till(0.., ['\n', '\r'])).void();
    repeat(0.., alt((take_while(1.., char::is_whitespace).void(), comment, long_comment))).parse_next(input)
}

fn long_comment(input: &mut Input<'_>) -> Parsed<()> {
    let opening = "/*".span().parse_next(input)?;
    let closed = opt((take_until(0.., "*/"), "*/")).parse_next(input)?;
    closed.map_or_else(|| refuse(opening, msg!("neotl-never-closed", sign = "*/")), |_| Ok(()))
}

/// Where the next token starts.
pub(super) fn position(input: &mut Input<'_>) -> Parsed<usize> {
    blanks(input).map(|()| input.current_token_start())
}

pub(super) fn word<'a>(input: &mut Input<'a>) -> Parsed<&'a str> {
    preceded(blanks, take_while(1.., is_in_word)).parse_next(input)
}

/// Takes the word or sign, if it comes next.
pub(super) fn eat(input: &mut Input<'_>, token: &'static str) -> Parsed<bool> {
    let joins = |character: char| token.ends_with(is_in_word) && is_in_word(character);
    Ok(opt((blanks, token, not(one_of(joins)))).parse_next(input)?.is_some())
}

/// The first of these that comes next.
pub(super) fn choose(input: &mut Input<'_>, choices: &[&'static str]) -> Parsed<&'static str> {
    blanks(input)?;
    for choice in choices {
        if eat(input, choice)? {
            return Ok(choice);
        }
    }
    Err(unexpected(input, error::one_of(choices), choices).cut())
}

/// All of these, in order.
pub(super) fn require(input: &mut Input<'_>, tokens: &[&'static str]) -> Parsed<()> {
    tokens.iter().try_for_each(|token| choose(input, &[token]).map(drop))
}

fn name_of((text, at): (&str, std::ops::Range<usize>)) -> Name {
    Name { text: text.to_owned(), at }
}

fn bare_name(input: &mut Input<'_>) -> Parsed<Name> {
    let first = one_of(|character: char| character.is_alphabetic() || character == '_');
    (first, take_while(0.., is_in_id)).take().with_span().map(name_of).parse_next(input)
}

pub(super) fn id(input: &mut Input<'_>) -> Parsed<Name> {
    expect(input, || msg!("neotl-wanted-id"), bare_name)
}

fn braced_variable(input: &mut Input<'_>) -> Parsed<Name> {
    delimited("${", bare_name, "}").with_span().map(|(name, at)| Name { at, ..name }).parse_next(input)
}

/// `$x` or `${x}`, right here.
pub(super) fn any_variable(input: &mut Input<'_>) -> Parsed<Name> {
    let bare = preceded('$', take_while(1.., is_in_word)).with_span().map(name_of);
    alt((braced_variable, bare)).parse_next(input)
}

pub(super) fn variable(input: &mut Input<'_>) -> Parsed<Name> {
    expect(input, || msg!("neotl-wanted-variable"), any_variable)
}

fn push(text: &mut Text, literal: &str) {
    match text.0.last_mut() {
        Some(Piece::Literal(earlier)) => earlier.push_str(literal),
        _ => text.0.push(Piece::Literal(literal.to_owned())),
    }
}

/// Any other backslash stays, as in a Windows path or a regular expression.
fn escape(input: &mut Input<'_>) -> Parsed<char> {
    let code = take_while(4, |digit: char| digit.is_ascii_hexdigit())
        .verify_map(|digits| char::from_u32(u32::from_str_radix(digits, 16).ok()?));
    let named = alt(('n'.value('\n'), 'r'.value('\r'), 't'.value('\t'), preceded('u', code)));
    preceded('\\', alt((one_of(['"', '\'', '\\', '$']), named))).parse_next(input)
}

/// In either quote, right here. It may span lines.
pub(super) fn any_text(input: &mut Input<'_>) -> Parsed<Text> {
    let (quote, opening) = one_of(['"', '\'']).with_span().parse_next(input)?;
    let mut text = Text::default();
    loop {
        let plain = take_till(0.., [quote, '\\', '$']).parse_next(input)?;
        if !plain.is_empty() {
            push(&mut text, plain);
        }
        if opt(quote).parse_next(input)?.is_some() {
            return Ok(text);
        } else if let Some(name) = opt(braced_variable).parse_next(input)? {
            text.0.push(Piece::Variable(name));
        } else if let Some(character) = opt(alt((escape, any))).parse_next(input)? {
            push(&mut text, character.encode_utf8(&mut [0; 4]));
        } else {
            return refuse(opening, msg!("neotl-never-closed", sign = quote.to_string()));
        }
    }
}

/// Text that stood in no quotes, `offset` bytes into its file.
pub(crate) fn unquoted(source: &str, offset: usize) -> Text {
    let (mut input, mut text) = (input_of(source), Text::default());
    loop {
        let plain = alt((take_till(1.., '$'), "$")).map(Err);
        match alt((braced_variable.map(Ok), plain)).parse_next(&mut input) {
            Ok(Ok(Name { text: name, at })) => {
                text.0.push(Piece::Variable(Name { text: name, at: offset + at.start..offset + at.end }));
            }
            Ok(Err(literal)) => push(&mut text, literal),
            Err(_) => return text,
        }
    }
}

pub(super) fn text(input: &mut Input<'_>) -> Parsed<Text> {
    expect(input, || msg!("neotl-wanted-text"), any_text)
}

fn any_quoted(input: &mut Input<'_>) -> Parsed<Name> {
    any_text.with_span().map(|(text, at)| Name { text: text.written(), at }).parse_next(input)
}

/// Text in which variables are not replaced.
pub(super) fn quoted(input: &mut Input<'_>) -> Parsed<Name> {
    expect(input, || msg!("neotl-wanted-text"), any_quoted)
}

/// A file's path, whose backslashes are as Windows means them.
pub(super) fn file_path(input: &mut Input<'_>) -> Parsed<Name> {
    let between = |quote: char| delimited(quote, take_till(1.., [quote, '\n']), quote);
    expect(input, || msg!("neotl-wanted-text"), alt((between('"'), between('\''))).with_span().map(name_of))
}

/// A URL or a version, which needs no quotes. Its `//` is no comment.
pub(super) fn unspaced(input: &mut Input<'_>) -> Parsed<String> {
    let bare = take_till(1.., |character: char| character.is_whitespace() || character == '}');
    expect(
        input,
        || msg!("neotl-wanted-text"),
        alt((any_quoted.map(|name| name.text), bare.map(str::to_owned))),
    )
}

/// The name of a header, a query parameter or a function's parameter.
pub(super) fn key(input: &mut Input<'_>) -> Parsed<Name> {
    expect(input, || msg!("neotl-wanted-name"), alt((any_quoted, bare_name)))
}

pub(super) fn any_term(input: &mut Input<'_>) -> Parsed<Term> {
    let data = take_while(1.., |character| is_in_id(character) || character == '+')
        .verify_map(|text: &str| text.parse::<Value>().ok());
    alt((any_text.map(Term::Text), any_variable.map(Term::Variable), data.map(Term::Data))).parse_next(input)
}

pub(super) fn term(input: &mut Input<'_>) -> Parsed<Term> {
    expect(input, || msg!("neotl-wanted-value"), any_term)
}

/// `${names = values}`, if that comes next.
pub(super) fn variable_pair(input: &mut Input<'_>) -> Parsed<Option<(Name, Name)>> {
    let opening = opt(delimited((blanks, "${", blanks), bare_name, (blanks, '='))).parse_next(input)?;
    opening
        .map(|names| {
            Ok((names, terminated(id, |input: &mut Input<'_>| require(input, &["}"])).parse_next(input)?))
        })
        .transpose()
}

/// `{" … "}`, in which nothing is escaped, if that comes next.
pub(super) fn embedded_query(input: &mut Input<'_>) -> Parsed<Option<String>> {
    let Some(opening) = opt(preceded(blanks, "{\"".span())).parse_next(input)? else { return Ok(None) };
    match opt(terminated(take_until(0.., "\"}"), "\"}")).parse_next(input)? {
        Some(query) => Ok(Some(query.to_owned())),
        None => refuse(opening, msg!("neotl-never-closed", sign = "\"}")),
    }
}

/// Whether one of these characters comes next.
pub(super) fn is_next<const N: usize>(input: &mut Input<'_>, signs: [char; N]) -> Parsed<bool> {
    Ok(opt(peek((blanks, one_of(signs)))).parse_next(input)?.is_some())
}
