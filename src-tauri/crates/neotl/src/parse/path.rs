//! A JSON path, which ends at the first blank outside its brackets.

use fancy_regex::Regex;
use idmtest_messages::msg;
use winnow::Parser;
use winnow::ascii::dec_int;
use winnow::combinator::{alt, delimited, not, opt, peek, preceded, repeat, terminated};
use winnow::token::{any, one_of, take_till, take_while};

use super::assertion::{logic, orderings};
use super::error::{self, expect, nested, refuse};
use super::token::{any_term, blanks, choose, eat, is_in_word, is_next, position, quoted, require, term};
use super::{Input, Parsed};
use crate::Path;
use crate::condition::Logic;
use crate::path::{Comparison, Filter, Function, Operand, Operator, Segment, Selector};

const OPERATORS: [&str; 17] = [
    "===", "!==", "==", "!=", "=~", "<=", ">=", "<", ">", "in", "nin", "subsetof", "anyof", "noneof",
    "contains", "size", "empty",
];

pub(super) fn path(input: &mut Input<'_>) -> Parsed<Path> {
    expect(input, || msg!("neotl-wanted-path"), absolute)
}

pub(super) fn absolute(input: &mut Input<'_>) -> Parsed<Path> {
    preceded(peek('$'), any_path).parse_next(input)
}

fn any_path(input: &mut Input<'_>) -> Parsed<Path> {
    let root = terminated(one_of(['$', '@']), not(one_of(|next| is_in_word(next) || next == '{')));
    let ((root, (segments, function)), written) = (root, segments).with_taken().parse_next(input)?;
    Ok(Path { written: written.to_owned(), is_relative: root == '@', segments, function })
}

fn segments(input: &mut Input<'_>) -> Parsed<(Vec<Segment>, Option<Function>)> {
    let mut segments = Vec::new();
    while let Some(dots) = opt(alt(("..", ".", peek("[")))).parse_next(input)? {
        let is_in_name = |sign: char| !sign.is_whitespace() && !".[](){}=!<>,&|'\"".contains(sign);
        let selector = if opt('[').parse_next(input)?.is_some() {
            let selector = nested(input, bracketed)?;
            require(input, &["]"]).map(|()| selector)?
        } else {
            match take_while(0.., is_in_name).with_span().parse_next(input)? {
                ("", at) => {
                    return refuse(
                        at.start - 1..at.end,
                        msg!("neotl-expected", wanted = msg!("neotl-wanted-name")),
                    );
                }
                ("*", _) => Selector::Everything,
                (name, at) => match opt(delimited('(', opt(dec_int), ')')).parse_next(input)? {
                    None => Selector::Members(vec![name.to_owned()]),
                    Some(argument) => {
                        let unknown =
                            || refuse(at, msg!("neotl-expected", wanted = error::one_of(&Function::NAMES)));
                        return Function::named(name, argument)
                            .map_or_else(unknown, |known| Ok((segments, Some(known))));
                    }
                },
            }
        };
        segments.push(Segment { is_deep: dots == "..", selector });
    }
    Ok((segments, None))
}

fn separated<'a, T>(input: &mut Input<'a>, item: impl Fn(&mut Input<'a>) -> Parsed<T>) -> Parsed<Vec<T>> {
    let mut items = vec![item(input)?];
    while eat(input, ",")? {
        items.push(item(input)?);
    }
    Ok(items)
}

fn bracketed(input: &mut Input<'_>) -> Parsed<Selector> {
    let bound = || opt(preceded(blanks, dec_int));
    if eat(input, "*")? {
        Ok(Selector::Everything)
    } else if eat(input, "?")? {
        filter(input).map(Selector::Filter)
    } else if is_next(input, ['\'', '"'])? {
        separated(input, |input| Ok(quoted(input)?.text)).map(Selector::Members)
    } else if let Some((from, _, to)) = opt((bound(), (blanks, ':'), bound())).parse_next(input)? {
        Ok(Selector::Slice(from, to))
    } else {
        separated(input, |input| expect(input, || msg!("neotl-wanted-selector"), dec_int))
            .map(Selector::Positions)
    }
}

fn filter(input: &mut Input<'_>) -> Parsed<Filter> {
    logic(input, ["||", "&&"], comparison).map(Filter)
}

fn comparison(input: &mut Input<'_>) -> Parsed<Comparison> {
    if eat(input, "!")? {
        let inner = nested(input, |input| match eat(input, "(")? {
            true => filter(input).and_then(|inner| require(input, &[")"]).map(|()| inner)),
            false => comparison(input).map(|leaf| Filter(Logic::Leaf(leaf))),
        })?;
        return Ok(Comparison::Not(Box::new(inner)));
    }
    let left = match (operand(input)?, is_next(input, [')', ']', '&', '|'])?) {
        (Operand::Path(path), true) => return Ok(Comparison::Exists(path)),
        (left, _) => left,
    };
    let operator = match choose(input, &OPERATORS)? {
        "=~" => return Ok(Comparison::Matches(left, Box::new(pattern(input)?))),
        sign @ ("===" | "!==" | "==" | "!=") => {
            Operator::Equal { is_strict: sign.len() == 3, wanted: sign.starts_with('=') }
        }
        "in" => Operator::In,
        "nin" => Operator::NotIn,
        "subsetof" => Operator::SubsetOf,
        "anyof" => Operator::AnyOf,
        "noneof" => Operator::NoneOf,
        "contains" => Operator::Contains,
        "size" => Operator::Size,
        "empty" => Operator::Empty,
        sign => Operator::Order(orderings(sign)),
    };
    Ok(Comparison::Binary(left, operator, operand(input)?))
}

fn operand(input: &mut Input<'_>) -> Parsed<Operand> {
    if eat(input, "[")? {
        let terms = if is_next(input, [']'])? { Vec::new() } else { separated(input, term)? };
        return require(input, &["]"]).map(|()| Operand::List(terms));
    }
    expect(
        input,
        || msg!("neotl-wanted-value"),
        alt((any_path.map(Operand::Path), any_term.map(Operand::Term))),
    )
}

/// `/text/i`
fn pattern(input: &mut Input<'_>) -> Parsed<Regex> {
    let start = position(input)?;
    let content =
        repeat::<_, _, (), _, _>(0.., alt((take_till(1.., ['/', '\\', '\n']).void(), ('\\', any).void())));
    let written = (delimited('/', content.take(), '/'), take_while(0.., ['i', 'm', 's', 'x'])).with_span();
    let ((source, flags), at) = expect(input, || msg!("neotl-wanted-pattern"), written)?;
    Regex::new(&format!(r"\A(?{flags}:{source})\z"))
        .or_else(|error| refuse(start..at.end, msg!("neotl-bad-pattern", cause = error.to_string())))
}
