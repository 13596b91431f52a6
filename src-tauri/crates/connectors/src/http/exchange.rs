//! A request, its response, and the evidence of both.

use std::time::Duration;

use idmtest_engine::evidence::HttpEvidence;
use idmtest_engine::step::Failure;
use reqwest::header::{CONTENT_TYPE, HeaderMap};
use reqwest::{Method, StatusCode};
use serde_json::{Map, Value};
use url::Url;

use super::xml::Element;

pub struct Request {
    pub method: Method,
    pub url: Url,
    pub headers: HeaderMap,
    pub body: Option<Body>,
}

impl Request {
    pub(crate) fn get(url: Url) -> Self {
        Self { method: Method::GET, url, headers: HeaderMap::new(), body: None }
    }
}

#[derive(Clone)]
pub struct Body {
    pub bytes: Vec<u8>,
    /// As evidence shows it.
    pub shown: Value,
}

impl From<String> for Body {
    fn from(text: String) -> Self {
        Self { bytes: text.clone().into_bytes(), shown: text.into() }
    }
}

pub struct Response {
    pub status: StatusCode,
    pub headers: HeaderMap,
    pub text: String,
}

impl Response {
    pub(super) fn new(status: StatusCode, headers: HeaderMap, body: &[u8]) -> Self {
        let declared = charset(&headers).and_then(|name| encoding_rs::Encoding::for_label(name.as_bytes()));
        let text = declared.unwrap_or(encoding_rs::UTF_8).decode(body).0.into_owned();
        Self { status, headers, text }
    }

    /// Such as `404 Not Found`.
    pub fn status_line(&self) -> String {
        format!("{} {}", self.status.as_str(), self.status.canonical_reason().unwrap_or_default())
            .trim_end()
            .to_owned()
    }

    /// The body, if it is declared as JSON and is valid.
    pub fn json(&self) -> Option<Value> {
        self.is_one_of(&["application/json"], "+json").then(|| serde_json::from_str(&self.text).ok())?
    }

    /// The body's root, if it is declared as XML and is valid.
    pub fn xml(&self) -> Option<Element> {
        self.is_one_of(&["text/xml", "application/xml"], "+xml").then(|| Element::parse(&self.text))?
    }

    fn is_one_of(&self, types: &[&str], suffix: &str) -> bool {
        let declared = content_type(&self.headers).and_then(|value| value.split(';').next());
        let declared = declared.unwrap_or_default().trim().to_ascii_lowercase();
        types.contains(&declared.as_str()) || declared.ends_with(suffix)
    }
}

pub struct Exchange {
    pub evidence: HttpEvidence,
    pub response: Result<Response, Failure>,
}

impl Exchange {
    pub(crate) fn new(request: &Request, response: Result<Response, Failure>, took: Duration) -> Self {
        let answer = response.as_ref().ok();
        let evidence = HttpEvidence {
            method: request.method.to_string(),
            url: request.url.to_string(),
            request_headers: header_lists(&request.headers),
            request_body: request.body.as_ref().map(|body| body.shown.clone()).unwrap_or_default(),
            status: answer.map(|answer| answer.status.as_u16()),
            response_headers: answer.map(|answer| header_lists(&answer.headers)).unwrap_or_default(),
            response_body: answer.map(|answer| answer.text.as_str()).into(),
            duration_millis: u64::try_from(took.as_millis()).unwrap_or(u64::MAX),
            error: response.as_ref().err().map(Failure::to_string),
            error_message: response.as_ref().err().map(|failure| failure.message.clone()),
        };
        Self { evidence, response }
    }

    /// A request that never left, because its login failed.
    pub(crate) fn unsent(request: &Request, failure: Failure) -> Self {
        Self::new(request, Err(failure), Duration::ZERO)
    }
}

/// Each lower-case name with the list of its values.
pub(super) fn header_lists(headers: &HeaderMap) -> Map<String, Value> {
    let mut lists = Map::with_capacity(headers.keys_len());
    for (name, value) in headers {
        if let Value::Array(list) = lists.entry(name.as_str()).or_insert(Value::Array(Vec::with_capacity(1)))
        {
            list.push(String::from_utf8_lossy(value.as_bytes()).into());
        }
    }
    lists
}

pub(crate) fn charset(headers: &HeaderMap) -> Option<String> {
    let declared: mime::Mime = content_type(headers)?.parse().ok()?;
    declared.get_param(mime::CHARSET).map(|name| name.to_string())
}

fn content_type(headers: &HeaderMap) -> Option<&str> {
    headers.get(CONTENT_TYPE)?.to_str().ok()
}
