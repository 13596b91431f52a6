//! `GetRequest` and its kin.

use std::sync::Arc;

use idmtest_messages::msg;
use serde_json::Value;
use winnow::Parser;
use winnow::combinator::{alt, opt, repeat};
use winnow::token::{any, take_till, take_while};

use super::block::{after_colon, assignment, block, list};
use super::error::{expect, refuse};
use super::token::{
    any_term, any_text, choose, eat, file_path, is_next, key, position, require, term, text, unquoted,
    variable, variable_pair,
};
use super::{Input, Parsed};
use crate::syntax::{Body, BodySource, Content, Heading, Name, QueryEntry, Request};
use crate::{BodyFormat, Found, Term, Text};

const METHODS: [&str; 7] = ["GET", "POST", "PUT", "PATCH", "DELETE", "HEAD", "OPTIONS"];

pub(super) fn request(input: &mut Input<'_>, start: usize, keyword: &str) -> Parsed<(Heading, Content)> {
    let method =
        METHODS.into_iter().find(|method| keyword.to_uppercase().starts_with(method)).unwrap_or("GET");
    let (mut request, mut has_path) = (Request { method, ..Request::default() }, false);
    let heading =
        block(input, start, &["path", "query", "headers", "parameters", "body"], |input, part, at| {
            match part {
                "path" => {
                    (request.path, has_path) = (after_colon(input, text)?, true);
                    request.includes_queries = eat(input, "includes")? || eat(input, "contains")?;
                    require(input, if request.includes_queries { &["queries"] } else { &[] })?;
                }
                "query" => request.query = list(input, query_entry)?,
                "headers" => request.headers = list(input, |input| assignment(input, key))?,
                "parameters" => request.parameters = list(input, parameter)?,
                _ => request.body = Some(body(input, at)?),
            }
            Ok(())
        })?;
    if !has_path {
        return refuse(heading.id.at, msg!("neotl-lacks", name = "path"));
    }
    Ok((heading, Content::Request(Arc::new(request))))
}

fn query_entry(input: &mut Input<'_>) -> Parsed<QueryEntry> {
    match variable_pair(input)? {
        Some((names, values)) => Ok(QueryEntry::Lists { names, values }),
        None => {
            let name = key(input)?;
            require(input, &["="])?;
            let bare = take_till(1.., |sign: char| sign.is_whitespace() || "$}“‘".contains(sign));
            let bare = bare.map(|word| Term::Text(unquoted(word, 0)));
            Ok(QueryEntry::Pair(name, expect(input, || msg!("neotl-wanted-value"), alt((any_term, bare)))?))
        }
    }
}

fn parameter(input: &mut Input<'_>) -> Parsed<(Name, Option<Term>)> {
    let name = variable(input)?;
    if choose(input, &["optional", "mandatory"])? == "mandatory" {
        return Ok((name, None));
    }
    require(input, &["="])?;
    Ok((name, Some(term(input)?)))
}

fn body(input: &mut Input<'_>, start: usize) -> Parsed<Body> {
    eat(input, ":")?;
    let source = if eat(input, "from")? {
        BodySource::File(file_path(input)?)
    } else if is_next(input, ['{', '['])? {
        BodySource::Text(inline_json(input)?)
    } else {
        BodySource::Text(text(input)?)
    };
    require(input, &["as"])?;
    let part = || take_while(1.., |sign: char| sign.is_ascii_alphanumeric() || "+-._=".contains(sign));
    let parameters = repeat::<_, _, (), _, _>(0.., (';', take_while(0.., ' '), part()));
    let bare = (part(), '/', part(), parameters).take().map(str::to_owned);
    let quoted = any_text.map(|text| text.written());
    let media_type = expect(input, || msg!("neotl-wanted-media-type"), alt((quoted, bare)))?;
    Ok(Body { source, media_type, at: start..start + "body".len() })
}

fn inline_json(input: &mut Input<'_>) -> Parsed<Text> {
    let start = position(input)?;
    let Some(source) = opt(bracketed.take()).parse_next(input)? else {
        return refuse(start..start + 1, msg!("neotl-never-closed", sign = "}"));
    };
    let body = unquoted(source, start);
    let stand_in = Arc::new(Found::One(0.into()));
    let stand_ins = body.variables().map(|name| (name.text.clone(), Arc::clone(&stand_in))).collect();
    let sample = BodyFormat::Json.fill(&body, &stand_ins).unwrap_or_default();
    if let Err(error) = serde_json::from_str::<Value>(&sample) {
        let before: usize =
            source.split_inclusive('\n').take(error.line().saturating_sub(1)).map(str::len).sum();
        let line = source[before..].lines().next().unwrap_or_default();
        let at = start + before + line.len() - line.trim_start().len()..start + before + line.len();
        let cause = error.to_string();
        return refuse(
            at,
            msg!("neotl-body-not-json", cause = cause.split(" at line").next().unwrap_or_default()),
        );
    }
    Ok(body)
}

/// Up to the bracket that closes the first.
fn bracketed(input: &mut Input<'_>) -> Parsed<()> {
    let mut open = 0_usize;
    loop {
        match any.parse_next(input)? {
            '{' | '[' => open += 1,
            '}' | ']' if open <= 1 => return Ok(()),
            '}' | ']' => open -= 1,
            '"' => {
                let content = alt((take_till(1.., ['"', '\\']).void(), ('\\', any).void()));
                (repeat::<_, _, (), _, _>(0.., content), '"').parse_next(input)?;
            }
            _ => {}
        }
    }
}
