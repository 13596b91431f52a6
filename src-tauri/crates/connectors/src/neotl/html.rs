//! `Assert HTML is valid`. A page leaves this computer only for the checker that the profile names.

use dom_query::Document;
use html5ever::tendril::TendrilSink;
use html5ever::tokenizer::TokenizerOpts;
use html5ever::tree_builder::TreeBuilderOpts;
use html5ever::{ParseOpts, parse_document};
use idmtest_engine::step::Failure;
use idmtest_engine::test_object::{Reply, Review};
use idmtest_messages::{Message, msg};
use reqwest::Method;
use reqwest::header::{CONTENT_TYPE, HeaderMap, HeaderValue};
use serde_json::Value;

use crate::Lab;
use crate::http::{Address, Request};

const MAX_FAULTS: usize = 100;

pub(super) async fn review(lab: &Lab, reply: &Reply) -> Result<Review, Failure> {
    Ok(match &lab.suites.settings()?.html_validator {
        Some(checker) => {
            Review { expected: msg!("neotl-valid-html"), faults: ask(lab, checker, &reply.text).await? }
        }
        None => Review { expected: msg!("neotl-parsable-html"), faults: parse_errors(&reply.text) },
    })
}

fn parse_errors(page: &str) -> Vec<Message> {
    let options = ParseOpts {
        tokenizer: TokenizerOpts { exact_errors: true, ..TokenizerOpts::default() },
        // As a validator reads it, so that what is in `<noscript>` is parsed too.
        tree_builder: TreeBuilderOpts { scripting_enabled: false, ..TreeBuilderOpts::default() },
    };
    let (mut parser, mut faults, mut number) =
        (parse_document(Document::default(), options), Vec::new(), 0_usize);
    let at = |line: usize, problem: &str| msg!("neotl-on-line", line = line, problem = problem);
    // A line at a time, since the parser's errors have no position.
    for line in page.split_inclusive('\n') {
        if faults.len() >= MAX_FAULTS {
            return faults;
        }
        number += 1;
        parser.process(line.into());
        faults.extend(parser.tokenizer.sink.sink.errors.take().iter().map(|problem| at(number, problem)));
    }
    faults.extend(parser.finish().errors.take().iter().map(|problem| at(number.max(1), problem)));
    faults
}

async fn ask(lab: &Lab, checker: &Address, page: &str) -> Result<Vec<Message>, Failure> {
    let mut request = Request {
        method: Method::POST,
        url: checker.url.clone(),
        headers: HeaderMap::from_iter([(CONTENT_TYPE, HeaderValue::from_static("text/html; charset=utf-8"))]),
        body: Some(page.to_owned().into()),
    };
    request.url.query_pairs_mut().append_pair("out", "json");
    checker.login.iter().for_each(|login| login.add_to(&mut request.headers));
    let response = lab.test_target()?.send_elsewhere(&request, &checker.setting).await.response?;
    let verdict = response.json().filter(|_| response.status.is_success()).unwrap_or_default();
    let is_of = |kind: &'static str| move |message: &&Value| message["type"] == kind;
    let messages =
        verdict["messages"].as_array().filter(|all| !all.iter().any(|one| is_of("non-document-error")(&one)));
    let messages = messages.ok_or_else(|| {
        Failure::setup(msg!(
            "neotl-no-verdict",
            setting = checker.setting.clone(),
            status = response.status_line()
        ))
    })?;
    let fault = |error: &Value| {
        msg!(
            "neotl-on-line",
            line = error["lastLine"].as_u64().unwrap_or(1),
            problem = error["message"].as_str().unwrap_or_default()
        )
    };
    Ok(messages.iter().filter(is_of("error")).take(MAX_FAULTS).map(fault).collect())
}
