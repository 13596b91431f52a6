//! Requests to a SCIM service, and its errors in plain words.

use idmtest_engine::evidence::HttpEvidence;
use idmtest_engine::step::Failure;
use idmtest_engine::value;
use idmtest_messages::{Message, msg};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use reqwest::header::{ACCEPT, HeaderMap, HeaderValue};
use reqwest::{Method, StatusCode};
use serde_json::Value;

use super::path::member;
use crate::http::{Exchange, Request, Target};

/// A `+` that is left as it is would arrive as a space.
const RESERVED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'.').remove(b'_').remove(b'~');

pub(super) struct Service<'a> {
    pub(super) target: &'a Target,
    /// Of the latest request.
    pub(super) evidence: Option<HttpEvidence>,
}

pub(super) struct Reply {
    pub(super) status: StatusCode,
    /// Null unless it is JSON.
    pub(super) body: Value,
    method: Method,
    /// Without the query.
    pub(super) path: String,
    status_line: String,
}

pub(super) fn encoded(text: &str) -> String {
    utf8_percent_encode(text, RESERVED).to_string()
}

/// The path of one resource. `None` if it has no id, or one that would lead to the whole collection.
pub(super) fn location(collection: &str, resource: &Value) -> Option<String> {
    let id = Some(member(resource, "id")).filter(|id| value::is_scalar(id)).map(value::text)?;
    (!["", ".", ".."].contains(&id.trim())).then(|| format!("/{collection}/{}", encoded(&id)))
}

/// What a person would call a resource.
pub(super) fn label(resource: &Value) -> String {
    let names = ["userName", "displayName", "id"].map(|key| member(resource, key));
    names
        .into_iter()
        .find(|name| value::is_scalar(name))
        .map_or("?".into(), |name| value::text(name).into_owned())
}

impl<'a> Service<'a> {
    pub(super) fn new(target: &'a Target) -> Self {
        Self { target, evidence: None }
    }

    pub(super) async fn send(&mut self, method: Method, path: &str) -> Result<Reply, Failure> {
        let accepted = HeaderValue::from_static("application/scim+json, application/json");
        let headers = HeaderMap::from_iter([(ACCEPT, accepted)]);
        let request = Request { method: method.clone(), url: self.target.url(path)?, headers, body: None };
        let Exchange { evidence, response } = self.target.send(request).await;
        let evidence = self.evidence.insert(evidence);
        let response = response?;
        let body: Value = serde_json::from_str(&response.text).unwrap_or_default();
        if !body.is_null() {
            evidence.response_body = body.clone();
        }
        let path = path.split('?').next().unwrap_or(path).to_owned();
        Ok(Reply { status: response.status, body, method, path, status_line: response.status_line() })
    }

    /// Why `reply` is not what was asked for, and what to do.
    pub(super) async fn explain(&self, reply: &Reply) -> Failure {
        let (request, answer) = (format!("{} {}", reply.method, reply.path), reply.answer());
        let says = |advice| {
            self.target.says(msg!("scim-error", request = &request, answer = &answer, advice = advice))
        };
        let advice = match (reply.status.as_u16(), member(&reply.body, "scimType").as_str()) {
            (401, _) => {
                let token = self.target.refused_token(&reply.method).map(Failure::setup);
                let needed = || Failure::setup(self.target.says(msg!("probe-login-needed")));
                return self.target.refused_login().await.or(token).unwrap_or_else(needed);
            }
            (403, _) => msg!("scim-advice-forbidden"),
            (404, _) => msg!("scim-advice-not-found"),
            (405 | 501, _) => msg!("scim-advice-unsupported"),
            (408 | 429 | 500.., _) => return Failure::unreachable(says(msg!("scim-advice-not-working"))),
            (409 | 412, _) | (_, Some("mutability")) => {
                return Failure::finding(says(msg!("scim-advice-conflict")));
            }
            (_, Some("tooMany")) => msg!("scim-advice-too-many"),
            (_, Some("sensitive")) => msg!("scim-advice-sensitive"),
            (400.., _) if reply.method == Method::GET => msg!("scim-advice-filter"),
            (400.., _) => msg!("scim-advice-unsupported"),
            _ => msg!("scim-advice-not-scim"),
        };
        Failure::setup(says(advice))
    }

    pub(super) fn says(&self, problem: Message) -> Message {
        self.target.says(problem)
    }
}

impl Reply {
    /// Such as `400 Bad Request, invalidFilter, Field not found: mail`.
    fn answer(&self) -> String {
        let details = ["scimType", "detail"].into_iter().filter_map(|key| member(&self.body, key).as_str());
        [self.status_line.as_str()].into_iter().chain(details).collect::<Vec<_>>().join(", ")
    }
}
