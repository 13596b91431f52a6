//! `ValidationStep`

use winnow::Parser;
use winnow::combinator::{opt, peek};

use super::assertion::expectation;
use super::block::{after_colon, assignment, block, list};
use super::token::{choose, eat, id, is_next, require, unspaced, variable, word};
use super::{Input, Parsed};
use crate::syntax::{Action, Given, Name, Step};

const PARTS: [&str; 3] = ["given", "when", "then"];

pub(super) fn step(input: &mut Input<'_>, start: usize) -> Parsed<Step> {
    let (mut given, mut when, mut then) = Default::default();
    let heading = block(input, start, &PARTS, |input, part, _| match part {
        "given" => list(input, precondition).map(|all| given = all),
        "when" => after_colon(input, action).map(|action| when = action),
        _ => list(input, expectation).map(|all| then = all),
    })?;
    Ok(Step { heading, given, when, then })
}

fn source(input: &mut Input<'_>) -> Parsed<Name> {
    require(input, &["from"]).and_then(|()| id(input))
}

fn precondition(input: &mut Input<'_>) -> Parsed<Given> {
    Ok(match choose(input, &["ConformanceClass", "Response", "Value", "Values", "One"])? {
        "ConformanceClass" => Given::ConformanceClass(unspaced(input)?),
        "Response" => Given::Response { from: source(input)? },
        "One" => {
            let item = variable(input)?;
            require(input, &["of"])?;
            Given::One { item, of: variable(input)?, from: source(input)? }
        }
        _ => {
            let mut names = vec![variable(input)?];
            while eat(input, ",")? {
                names.push(variable(input)?);
            }
            Given::Values { names, from: source(input)? }
        }
    })
}

fn action(input: &mut Input<'_>) -> Parsed<Option<Action>> {
    if is_next(input, ['}'])? || opt(peek(word)).parse_next(input)?.is_some_and(|next| PARTS.contains(&next))
    {
        return Ok(None);
    }
    let (kind, id) = (choose(input, &["Request", "Extractor", "Generator"])?, id(input)?);
    require(input, &["executed"])?;
    Ok(Some(match kind {
        "Extractor" => Action::Extractor(id),
        "Generator" => Action::Generator(id),
        _ if eat(input, "with")? => {
            Action::Request { id, with: list(input, |input| assignment(input, variable))? }
        }
        _ => Action::Request { id, with: Vec::new() },
    }))
}
