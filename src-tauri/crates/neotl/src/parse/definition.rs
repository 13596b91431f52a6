//! What stands at the top level of a file.

use std::sync::Arc;

use idmtest_messages::msg;
use winnow::Parser;
use winnow::combinator::opt;

use super::assertion::{self, expectation};
use super::block::{after_colon, assignment, block, list};
use super::error::refuse;
use super::token::{choose, embedded_query, file_path, id, position, require, unspaced, variable, word};
use super::{Input, Parsed, path, request, step};
use crate::syntax::{Content, Definition, Extraction, File, Heading, Query};

pub(super) const SUITE: &str = "TestSuite";
pub(super) const KEYWORDS: [&str; 15] = [
    "import",
    SUITE,
    "TestModule",
    "TestCase",
    "GetRequest",
    "PostRequest",
    "PutRequest",
    "PatchRequest",
    "DeleteRequest",
    "HeadRequest",
    "OptionsRequest",
    "Extractor",
    "Generator",
    "Assertion",
    "AssertionGroup",
];

type Defined = Parsed<(Heading, Content)>;

pub(super) fn add_next(input: &mut Input<'_>, file: &mut File) -> Parsed<()> {
    let start = position(input)?;
    let (heading, content) = match choose(input, &KEYWORDS)? {
        "import" => return file_path(input).map(|path| file.imports.push(path)),
        SUITE => suite(input, start)?,
        "TestModule" => module(input, start)?,
        "TestCase" => case(input, start)?,
        "Extractor" => extractions(input, start, Content::Extractor)?,
        "Generator" => extractions(input, start, Content::Generator)?,
        "Assertion" => named_assertion(input, start)?,
        "AssertionGroup" => group(input, start)?,
        keyword => request::request(input, start, keyword)?,
    };
    file.definitions.push(Definition { heading, content });
    Ok(())
}

fn suite(input: &mut Input<'_>, start: usize) -> Defined {
    let (mut executes, mut defines) = Default::default();
    let define = |input: &mut Input<'_>| {
        // A type, such as `URL`, changes nothing.
        opt(word).parse_next(input)?;
        assignment(input, variable)
    };
    let heading = block(input, start, &["version", "executes", "defines"], |input, part, _| match part {
        "version" => after_colon(input, unspaced).map(drop),
        "executes" => list(input, id).map(|ids| executes = ids),
        _ => list(input, define).map(|values| defines = values),
    })?;
    Ok((heading, Content::Suite { executes, defines }))
}

fn module(input: &mut Input<'_>, start: usize) -> Defined {
    let (mut executes, mut dependencies) = Default::default();
    let heading = block(input, start, &["executes", "dependencies"], |input, part, _| {
        list(input, id).map(|ids| *(if part == "executes" { &mut executes } else { &mut dependencies }) = ids)
    })?;
    Ok((heading, Content::Module { executes, dependencies }))
}

fn case(input: &mut Input<'_>, start: usize) -> Defined {
    let mut steps = Vec::new();
    let heading = block(input, start, &["ValidationStep"], |input, _, at| {
        step::step(input, at).map(|step| steps.push(step))
    })?;
    Ok((heading, Content::Case(steps)))
}

fn extractions(input: &mut Input<'_>, start: usize, content: fn(Arc<[Extraction]>) -> Content) -> Defined {
    let mut all = Vec::new();
    let heading = block(input, start, &["from", "as"], |input, part, _| {
        if part == "from" {
            return require(input, &["RESPONSE"]);
        }
        let variable = variable(input)?;
        require(input, &["query"])?;
        let query = match embedded_query(input)? {
            Some(source) => Query::XQuery(source),
            None => Query::Path(path::path(input)?),
        };
        all.push(Extraction { variable, query });
        Ok(())
    })?;
    if all.is_empty() {
        return refuse(heading.id.at, msg!("neotl-lacks", name = "from RESPONSE as ${name} query $.path"));
    }
    Ok((heading, content(all.into())))
}

fn named_assertion(input: &mut Input<'_>, start: usize) -> Defined {
    let mut found = None;
    let heading = block(input, start, &assertion::KINDS, |input, kind, at| {
        match found.replace(assertion::assertion(input, kind, at)?) {
            Some(_) => refuse(at..at + kind.len(), msg!("neotl-two-checks")),
            None => Ok(()),
        }
    })?;
    match found {
        Some(assertion) => Ok((heading, Content::Assertion(Arc::new(assertion)))),
        None => refuse(heading.id.at, msg!("neotl-checks-nothing")),
    }
}

fn group(input: &mut Input<'_>, start: usize) -> Defined {
    let mut members = Vec::new();
    let heading = block(input, start, &["assertions"], |input, _, _| {
        list(input, expectation).map(|all| members = all)
    })?;
    if members.is_empty() {
        return refuse(heading.id.at, msg!("neotl-checks-nothing"));
    }
    Ok((heading, Content::Group(members)))
}
