//! A step's `when`: a request, an extractor or a generator.

use std::borrow::Cow;
use std::sync::Arc;

use idmtest_messages::msg;
use idmtest_neotl::syntax::{Check, HttpCheck, Name, Query, QueryEntry, Request};
use idmtest_neotl::{EvaluationError, Found, Term, Variables, spelt};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::Value;

use super::Setting;
use super::occasion::Occasion;
use crate::evidence::Evidence;
use crate::mask::is_secret_name;
use crate::plan::{Action, Body, Input, RequestCall, ValidationStep};
use crate::run::scenario::ScenarioRun;
use crate::run::step::Trace;
use crate::step::Failure;
use crate::test_object::{Outgoing, Payload, Sent};

const IN_SEGMENT: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'.').remove(b'_').remove(b'~');

impl<L: Sync> ScenarioRun<'_, L> {
    pub(super) async fn act(
        &mut self,
        setting: &Setting<'_>,
        step: &ValidationStep,
        occasion: &mut Occasion,
        trace: &mut Trace,
    ) -> Result<(), Failure> {
        for (_, input) in &step.inputs {
            match input {
                Input::Value(name) => {
                    occasion.variables.get(name).iter().for_each(|found| self.show(name, found, trace))
                }
                Input::Response => occasion.reply.iter().for_each(|reply| {
                    self.masker.learn_from("", reply.json.as_ref().unwrap_or(&Value::Null));
                }),
                Input::One { .. } => {}
            }
        }
        let extractions = match &step.action {
            Action::None => return Ok(()),
            Action::Request(call) => return self.request(setting, step, call, occasion, trace).await,
            Action::Extractor(extractions) | Action::Generator(extractions) => extractions,
        };
        for extraction in extractions.iter() {
            let found = match &extraction.query {
                Query::Path(path) => {
                    let body = occasion.reply.as_ref().and_then(|reply| reply.json.as_ref());
                    path.find(body.ok_or(EvaluationError::NotJson)?, &occasion.variables)?
                }
                Query::XQuery(source) => {
                    match <[Value; 1]>::try_from(setting.inline_query(source, occasion).await?) {
                        Ok([only]) => Found::One(only),
                        Err(items) => Found::Matches(items),
                    }
                }
            };
            let found = if matches!(step.action, Action::Generator(_)) {
                found.generated()
            } else {
                found.extracted()
            };
            self.give(&extraction.variable.text, found, occasion, trace);
        }
        Ok(())
    }

    fn show(&mut self, name: &str, found: &Found, trace: &mut Trace) {
        let value = found.value().map(Cow::into_owned).unwrap_or_default();
        self.masker.learn_from(name, &value);
        trace.params.insert(format!("${name}"), value);
    }

    fn give(&mut self, name: &str, found: Found, occasion: &mut Occasion, trace: &mut Trace) {
        self.show(name, &found, trace);
        occasion.variables.insert(name.to_owned(), Arc::new(found));
    }

    async fn request(
        &mut self,
        setting: &Setting<'_>,
        step: &ValidationStep,
        call: &RequestCall,
        occasion: &mut Occasion,
        trace: &mut Trace,
    ) -> Result<(), Failure> {
        if let Some(name) = &call.missing {
            return Err(EvaluationError::Unbound(name.clone()).into());
        }
        for (name, term) in &call.arguments {
            self.give(name, Found::One(term.value(&occasion.variables)?), occasion, trace);
        }
        let (request, variables) = (&call.request, &occasion.variables);
        let header = |(name, value): &(Name, Term)| Ok((name.text.clone(), value.text(variables)?));
        let payload = call.body.as_ref().map(|body| match body {
            Body::Template(format, text) => format.fill(text, variables).map(Payload::Text),
            Body::Text(text) => Ok(Payload::Text(text.clone())),
            Body::Bytes(bytes) => Ok(Payload::Bytes(Arc::clone(bytes))),
        });
        let mut outgoing = Outgoing {
            method: request.method,
            path: path(request, variables)?,
            link_secrets: None,
            includes_queries: request.includes_queries,
            query: query(request, variables)?,
            headers: request.headers.iter().map(header).collect::<Result<_, EvaluationError>>()?,
            body: payload.transpose()?.zip(request.body.as_ref().map(|body| body.media_type.clone())),
            expects_refusal: expects_refusal(step, variables),
        };
        if call.follows_link {
            let secrets = outgoing
                .headers
                .iter()
                .chain(&outgoing.query)
                .filter(|(name, value)| is_secret_name(name) || self.masker.knows_part_of(value));
            outgoing.link_secrets = Some(secrets.map(|(name, _)| name.clone()).collect());
        }
        let Sent { evidence, reply, warnings } = setting.test_object.clone()?.send(outgoing).await;
        (trace.evidence, trace.warnings) = (evidence.map(Evidence::Http), warnings);
        trace.evidence.iter().for_each(|evidence| evidence.teach(&mut self.masker));
        occasion.reply = Some(Arc::new(reply?));
        Ok(())
    }
}

/// A value that starts the path is a link. Any other stays within its segment, and never leaves that empty.
fn path(request: &Request, variables: &Variables) -> Result<String, EvaluationError> {
    request.path.fill_with(variables, |before, value| {
        let text =
            spelt(value).filter(|text| before.contains('?') || !["", ".", ".."].contains(&text.trim()))?;
        Some(if before.is_empty() {
            text.into_owned()
        } else {
            utf8_percent_encode(&text, IN_SEGMENT).to_string()
        })
    })
}

/// A list gives its parameter once for each item.
fn query(request: &Request, variables: &Variables) -> Result<Vec<(String, String)>, Failure> {
    let texts = |name: &Name| {
        let listed = Found::One(Term::Variable(name.clone()).value(variables)?);
        let text = |item| {
            spelt(item).map(Cow::into_owned).ok_or_else(|| EvaluationError::NotText(name.text.clone()))
        };
        // Without its parameter, a filter would choose everything.
        if listed.items().is_empty() {
            return Err(EvaluationError::NoValue(name.text.clone()));
        }
        listed.items().iter().map(text).collect::<Result<Vec<_>, _>>()
    };
    let mut pairs = Vec::new();
    for entry in &request.query {
        match entry {
            QueryEntry::Pair(name, Term::Variable(list)) => {
                pairs.extend(texts(list)?.into_iter().map(|text| (name.text.clone(), text)))
            }
            QueryEntry::Pair(name, value) => pairs.push((name.text.clone(), value.text(variables)?)),
            QueryEntry::Lists { names, values } => {
                let (keys, texts) = (texts(names)?, texts(values)?);
                if keys.len() != texts.len() {
                    return Err(Failure::setup(msg!(
                        "neotl-lists-differ",
                        names = &names.text,
                        values = &values.text
                    )));
                }
                pairs.extend(keys.into_iter().zip(texts));
            }
        }
    }
    Ok(pairs)
}

fn expects_refusal(step: &ValidationStep, variables: &Variables) -> bool {
    let is_refusal = |check: &HttpCheck| matches!(check, HttpCheck::Status(code) if code.text(variables).is_ok_and(|code| code.trim() == "401"));
    step.assertions.iter().any(
        |(_, assertion)| matches!(&assertion.check, Check::Http(checks) if checks.iter().any(is_refusal)),
    )
}
