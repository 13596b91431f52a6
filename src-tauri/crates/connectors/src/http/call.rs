//! What the four steps share: reading the request, sending it, and what a 401 means.

use idmtest_engine::evidence::Evidence;
use idmtest_engine::step::{Attempt, Failure, Field, Param, ParamType, Success};
use idmtest_engine::{mask, suggest};
use idmtest_messages::{Message, msg};
use reqwest::header::{
    ACCEPT, AUTHORIZATION, CONTENT_LENGTH, CONTENT_TYPE, HeaderMap, HeaderName, HeaderValue,
    TRANSFER_ENCODING,
};
use reqwest::{Method, StatusCode};
use serde_json::Value;

use super::exchange::{charset, header_lists};
use super::{Body, Exchange, Request, Response};
use crate::Lab;
use crate::encoding::Encoding;

pub(super) const METHODS: [&str; 7] = ["GET", "POST", "PUT", "PATCH", "DELETE", "HEAD", "OPTIONS"];

pub(super) const TARGET: Param = Param::required(
    "target",
    ParamType::Connection,
    "The server's name under `idm.test.rest` in the profile.",
);
pub(super) const METHOD: Param = Param::required(
    "method",
    ParamType::Text,
    "`GET`, `POST`, `PUT`, `PATCH`, `DELETE`, `HEAD` or `OPTIONS`, in any letter case.",
)
.offering(&METHODS);
pub(super) const PATH: Param = Param::required(
    "path",
    ParamType::UrlPath,
    "What follows the target's `base-url`, with any query; values inserted with `${…}` are escaped for a URL.",
);
pub(super) const HEADERS: Param = Param::optional(
    "headers",
    ParamType::Map,
    "Header names, each with a value or a list of values; `Authorization` replaces the target's own login.",
);
pub(super) const TEXT_BODY: Param =
    Param::optional("body", ParamType::Text, "Text to send exactly as written, such as XML or form fields.");

pub(super) struct Call {
    target: String,
    method: Method,
    path: String,
    headers: HeaderMap,
    body: Option<Body>,
    is_json: bool,
}

pub(super) struct Answer {
    pub(super) response: Response,
    /// `status`, `headers` and `body`, as the step captures them.
    pub(super) data: Value,
    /// Such as "GET /users on hr answered 200 OK".
    pub(super) summary: Message,
    /// Set if this is a 401 to the target's own password or key.
    refused_login: Option<Failure>,
    /// Set if this is a 401 to a read with a renewed OAuth token.
    refused_token: Option<Message>,
}

impl Answer {
    pub(super) fn success(self) -> Success {
        Success::new(self.summary).capturing(self.data)
    }

    /// How a check fails that did not expect a 401: as `otherwise`, unless the login explains the answer.
    pub(super) fn blaming_login(self, otherwise: Failure, attempt: &mut Attempt<'_>) -> Failure {
        self.refused_login.unwrap_or_else(|| {
            self.refused_token.into_iter().for_each(|warning| attempt.warn(warning));
            otherwise
        })
    }

    pub(super) fn verified(self) -> Success {
        Self { summary: msg!("http-as-expected", answer = self.summary), ..self }.success()
    }
}

impl Call {
    pub(super) fn could_write(params: &serde_json::Map<String, Value>) -> bool {
        let is_safe =
            |method: &str| ["GET", "HEAD", "OPTIONS"].contains(&&*method.trim().to_ascii_uppercase());
        params.get("method").is_some_and(|method| !method.as_str().is_some_and(is_safe))
    }

    /// For the `rest` steps.
    pub(super) fn read_json(params: &Field<'_>) -> Self {
        let headers = params.optional("headers").filter(|headers| headers.value().is_object());
        let mut call = Self::read(params, headers, true);
        call.headers.entry(ACCEPT).or_insert(HeaderValue::from_static("application/json"));
        if let (Some(_), Some(synonym)) = (params.optional("body"), params.optional("bodyFrom")) {
            synonym.reject_key(msg!("http-two-bodies"));
        }
        if let Some(body) = params.optional("body").or_else(|| params.optional("bodyFrom")) {
            let shown = body.value().clone();
            let text = shown.as_str().map_or_else(|| shown.to_string(), str::to_owned);
            call.body = Some(Body { bytes: text.into_bytes(), shown });
            call.headers.insert(CONTENT_TYPE, HeaderValue::from_static("application/json"));
        }
        call
    }

    /// For the `http` steps.
    pub(super) fn read_text(params: &Field<'_>) -> Self {
        let mut call = Self::read(params, params.optional("headers"), false);
        call.headers.entry(ACCEPT).or_insert(HeaderValue::from_static("*/*"));
        let Some(body) = params.optional("body") else { return call };
        call.headers.entry(CONTENT_TYPE).or_insert(HeaderValue::from_static("text/plain; charset=UTF-8"));
        let encoding = charset(&call.headers).and_then(|name| Encoding::named(&name)).unwrap_or_default();
        match body.value().as_str().map(|text| encoding.encode(text)) {
            Some(Ok(bytes)) => call.body = Some(Body { bytes, shown: body.value().clone() }),
            Some(Err(problem)) => body.reject(problem),
            None => body.reject(msg!("http-body-not-text")),
        }
        call
    }

    fn read(params: &Field<'_>, headers: Option<Field<'_>>, is_json: bool) -> Self {
        Self {
            target: params.required("target").filled_text(),
            method: params.get("method").map(|method| read_method(&method)).unwrap_or_default(),
            path: read_path(&params.required("path")),
            headers: headers.as_ref().map(read_headers).unwrap_or_default(),
            body: None,
            is_json,
        }
    }

    pub(super) async fn send(&self, lab: &Lab, attempt: &mut Attempt<'_>) -> Result<Answer, Failure> {
        let target = lab.targets.get(&self.target)?;
        // As for `Authorization`, whose name tells the engine that it holds a secret.
        if target.login_header() != AUTHORIZATION {
            let own_keys = self.headers.get_all(target.login_header()).into_iter();
            own_keys.filter_map(|key| key.to_str().ok()).for_each(|key| attempt.hide(key));
        }
        let request = Request {
            method: self.method.clone(),
            url: target.url(&self.path)?,
            headers: self.headers.clone(),
            body: self.body.clone(),
        };
        let Exchange { mut evidence, response } = target.send(request).await;
        if let (Ok(response), true) = (&response, self.is_json) {
            let text = || Some(response.text.as_str()).filter(|text| !text.trim().is_empty()).into();
            evidence.response_body = response.json().unwrap_or_else(text);
        }
        let body = evidence.response_body.clone();
        attempt.record(Evidence::Http(evidence));
        let response = response?;
        if self.method == Method::POST {
            target.conflicts.note(attempt.scenario_id(), &mask::url(&self.path), response.status);
        }

        // Of the `rest` steps, only a capture reads the headers.
        let headers = (!self.is_json || attempt.is_captured()).then(|| header_lists(&response.headers));
        let status = response.status.as_u16().into();
        let data = Value::from_iter([("status", status), ("headers", headers.into()), ("body", body)]);
        let summary = msg!(
            "http-answered",
            method = self.method.as_str(),
            path = mask::url(&self.path),
            target = &self.target,
            status = response.status_line()
        );
        let is_turned_away =
            response.status.is_server_error() || [401, 403, 408, 429].contains(&response.status.as_u16());
        if is_turned_away && !self.method.is_safe() && attempt.is_cleanup() {
            attempt.set_turned_away();
            attempt.warn(msg!("journal-turned-away", answer = summary.clone()));
        }
        let (mut refused_login, mut refused_token) = (None, None);
        if response.status == StatusCode::UNAUTHORIZED && !target.has_own_login(&self.headers) {
            refused_login = target.refused_login().await;
            match target.refused_token(&self.method) {
                Some(warning) if !self.method.is_safe() => attempt.warn(warning),
                warning => refused_token = warning,
            }
        }
        Ok(Answer { response, data, summary, refused_login, refused_token })
    }
}

fn read_method(field: &Field<'_>) -> Method {
    let name = field.text().trim().to_ascii_uppercase();
    if !METHODS.contains(&name.as_str()) {
        field.reject(msg!("http-unknown-method", name = &name, advice = suggest::advice(&name, METHODS)));
    }
    name.parse().unwrap_or_default()
}

fn read_path(field: &Field<'_>) -> String {
    let path = field.text();
    let scheme = path.trim_start().split_once("://").map(|(scheme, _)| scheme.to_ascii_lowercase());
    if matches!(scheme.as_deref(), Some("http" | "https")) {
        field.reject(msg!("http-path-is-url"));
    }
    path
}

/// In Latin-1, the only encoding that headers have.
pub(crate) fn header_value(text: &str) -> Option<HeaderValue> {
    let bytes: Option<Vec<_>> = text.trim().chars().map(|character| u8::try_from(character).ok()).collect();
    HeaderValue::from_bytes(&bytes?).ok()
}

fn read_headers(field: &Field<'_>) -> HeaderMap {
    let mut headers = HeaderMap::new();
    for (written, values) in field.entries() {
        let Ok(name) = HeaderName::try_from(written) else {
            values.reject_key(msg!("http-bad-header-name", name = written));
            continue;
        };
        for value in values.items() {
            let parsed = header_value(&value.text());
            if parsed.and_then(|parsed| headers.try_append(&name, parsed).ok()).is_none() {
                value.reject(msg!("http-bad-header-value", name = written));
            }
        }
    }
    // They follow from the body; a stale one pasted from another tool would cut it short.
    headers.remove(CONTENT_LENGTH);
    headers.remove(TRANSFER_ENCODING);
    headers
}
