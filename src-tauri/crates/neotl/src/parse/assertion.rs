//! What follows `Assert`, and the conditions of `Assert JSON`.

use std::cmp::Ordering::{self, Equal, Greater, Less};
use std::sync::Arc;

use idmtest_messages::msg;
use winnow::Parser;
use winnow::combinator::alt;
use winnow::stream::Location;

use super::block::{assignment, list};
use super::error::{expect, nested, refuse};
use super::token::{
    any_variable, choose, eat, embedded_query, id, is_next, key, position, quoted, require, term, text,
};
use super::{Input, Parsed, path};
use crate::condition::{Logic, Predicate, Subject, Test};
use crate::syntax::{Assertion, Check, Expectation, HttpCheck};
use crate::text::one_line;
use crate::{Condition, Term};

pub(super) const KINDS: [&str; 6] = ["HTTP", "JSON", "OpenAPI3", "HTML", "Manual", "XQ"];
const HTTP_CHECKS: [&str; 2] = ["statusCode", "contentType"];

pub(super) fn expectation(input: &mut Input<'_>) -> Parsed<Expectation> {
    let start = position(input)?;
    let keyword = choose(input, &["Assert", "Assertion", "AssertionGroup"])?;
    if keyword == "Assert" {
        let kind = choose(input, &KINDS)?;
        return assertion(input, kind, start).map(|own| Expectation::Own(Arc::new(own)));
    }
    let name = id(input)?;
    require(input, &["must", "pass"])?;
    Ok(if keyword == "Assertion" { Expectation::Assertion(name) } else { Expectation::Group(name) })
}

pub(super) fn assertion(input: &mut Input<'_>, kind: &str, start: usize) -> Parsed<Assertion> {
    let at = start..input.current_token_start();
    require(input, if kind == "HTML" { &["is", "valid"] } else { &["{"] })?;
    let check = match kind {
        "HTML" => return Ok(Assertion { check: Check::Html, failure: None, at }),
        "HTTP" => http(input)?,
        "JSON" => {
            position(input)?;
            let (condition, written) = condition.with_taken().parse_next(input)?;
            Check::Json { condition: Condition(condition), written: one_line(written) }
        }
        "OpenAPI3" => {
            let is_schema = choose(input, &["schema", "specification"])? == "schema";
            let check = if is_schema { Check::Schema(text(input)?) } else { Check::Specification };
            require(input, &["validates"]).map(|()| check)?
        }
        "Manual" => {
            let mut instructions = vec![text(input)?];
            while is_next(input, ['"', '\''])? {
                instructions.push(text(input)?);
            }
            Check::Manual(instructions)
        }
        _ => xquery(input)?,
    };
    let mut failure = None;
    // The condition has taken every `and` and `or`; they are named for whoever misspelt one.
    let endings: &[_] = if kind == "JSON" { &["and", "or", "otherwise", "}"] } else { &["otherwise", "}"] };
    if choose(input, endings)? == "otherwise" {
        require(input, &["FAIL", "with"])?;
        failure = Some(text(input)?);
        require(input, &["}"])?;
    }
    Ok(Assertion { check, failure, at })
}

/// A term that, if it has no variables, must pass `is_sound`.
fn checked_term(
    input: &mut Input<'_>,
    is_sound: fn(&str) -> bool,
    wanted: idmtest_messages::Message,
) -> Parsed<Term> {
    let (start, term) = (position(input)?, term(input)?);
    match term.literal() {
        Some(text) if !is_sound(text.trim()) => {
            refuse(start..input.current_token_start(), msg!("neotl-expected", wanted = wanted))
        }
        _ => Ok(term),
    }
}

fn http(input: &mut Input<'_>) -> Parsed<Check> {
    let is_status = |text: &str| text.parse().is_ok_and(|code: u16| (100..1000).contains(&code));
    let mut checks = Vec::new();
    while checks.is_empty() || is_next(input, ['s', 'c'])? {
        checks.push(match choose(input, &HTTP_CHECKS)? {
            "statusCode" => HttpCheck::Status(checked_term(input, is_status, msg!("neotl-wanted-status"))?),
            _ => HttpCheck::ContentType(checked_term(
                input,
                |text| text.contains('/'),
                msg!("neotl-wanted-media-type"),
            )?),
        });
    }
    Ok(Check::Http(checks))
}

fn xquery(input: &mut Input<'_>) -> Parsed<Check> {
    if choose(input, &["call", "query"])? == "query" {
        let source = embedded_query(input)?;
        return source
            .map_or_else(|| require(input, &["{\""]).map(|()| String::new()), Ok)
            .map(Check::XQuery);
    }
    let function = quoted(input)?;
    let has_parameters = eat(input, "parameters")?;
    let parameters = if has_parameters { list(input, |input| assignment(input, key))? } else { Vec::new() };
    Ok(Check::Call { function, parameters })
}

/// Leaves joined by two operators, of which `and` binds tighter.
pub(super) fn logic<'a, T>(
    input: &mut Input<'a>,
    [or, and]: [&'static str; 2],
    leaf: fn(&mut Input<'a>) -> Parsed<T>,
) -> Parsed<Logic<T>> {
    let (mut any, mut all) = (Vec::new(), Vec::new());
    loop {
        all.push(match eat(input, "(")? {
            true => {
                let inner = nested(input, |input| logic(input, [or, and], leaf))?;
                require(input, &[")"]).map(|()| inner)?
            }
            false => Logic::Leaf(leaf(input)?),
        });
        if !eat(input, and)? {
            any.push(Logic::All(std::mem::take(&mut all)));
            if !eat(input, or)? {
                return Ok(Logic::Any(any));
            }
        }
    }
}

fn condition(input: &mut Input<'_>) -> Parsed<Logic<Test>> {
    logic(input, ["or", "and"], test)
}

/// The ways of standing to a number that a sign allows.
pub(super) fn orderings(sign: &str) -> &'static [Ordering] {
    match sign {
        "<=" => &[Less, Equal],
        ">=" => &[Greater, Equal],
        "<" => &[Less],
        ">" => &[Greater],
        "!=" => &[Less, Greater],
        _ => &[Equal],
    }
}

fn test(input: &mut Input<'_>) -> Parsed<Test> {
    let subject = alt((any_variable.map(Subject::Variable), path::absolute.map(Subject::Path)));
    let subject = expect(input, || msg!("neotl-wanted-subject"), subject)?;
    let is_negated = eat(input, "not")?;
    let predicate = match choose(input, &["exists", "empty", "equals", "contains", "count"])? {
        "exists" => Predicate::Exists,
        "empty" => Predicate::Empty,
        "equals" => Predicate::Equals(term(input)?),
        "contains" => {
            let (some, mut terms) = (eat(input, "some")?, vec![term(input)?]);
            while eat(input, ",")? {
                terms.push(term(input)?);
            }
            Predicate::Contains { some, terms }
        }
        _ => {
            let sign = choose(input, &["==", "!=", "<=", ">=", "<", ">", "="])?;
            let is_count = |text: &str| text.parse::<usize>().is_ok();
            Predicate::Count(orderings(sign), checked_term(input, is_count, msg!("neotl-wanted-count"))?)
        }
    };
    Ok(Test { subject, is_negated, predicate })
}
