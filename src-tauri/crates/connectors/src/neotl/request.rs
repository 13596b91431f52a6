//! Sends a suite's request, to the test object or to another server that gets none of its credentials.

use idmtest_engine::mask;
use idmtest_engine::step::Failure;
use idmtest_engine::test_object::{Outgoing, Payload, Reply, Sent};
use idmtest_messages::{Message, msg};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use reqwest::header::{CONTENT_LENGTH, CONTENT_TYPE, HeaderMap, HeaderName, TRANSFER_ENCODING};
use reqwest::{Method, StatusCode};
use serde_json::Value;
use url::{Url, form_urlencoded};

use crate::Lab;
use crate::encoding::Encoding;
use crate::http::{Body, Exchange, Request, Target, charset, header_value};

const IN_QUERY: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'.').remove(b'_').remove(b'~');

pub(super) fn get(path: &str, accept: &str) -> Outgoing {
    Outgoing {
        method: "GET",
        path: path.to_owned(),
        link_secrets: None,
        includes_queries: true,
        query: Vec::new(),
        headers: vec![("Accept".into(), accept.into())],
        body: None,
        expects_refusal: false,
    }
}

impl Lab {
    pub(super) async fn send_for_suite(&self, mut outgoing: Outgoing) -> Sent {
        let (mut evidence, mut warnings) = (None, Vec::new());
        let reply = async {
            let target = self.test_target()?;
            let mut request = request_of(target, &outgoing)?;
            let is_own = target.owns(&request.url);
            if let Some(secrets) = outgoing.link_secrets.take().filter(|_| !is_own) {
                warnings.extend(guard_link(target, &request, &secrets, &mut outgoing)?);
                request = request_of(target, &outgoing)?;
            }
            let logs_in = is_own && !target.has_own_login(&request.headers);
            if let Some(failure) = self.suites.refused_login.get().filter(|_| logs_in) {
                return Err(failure.clone());
            }
            let Exchange { evidence: sent, response } = target.send_anywhere(request).await;
            let (sent, response) = (evidence.insert(sent), response?);
            let json: Option<Value> = serde_json::from_str(&response.text).ok();
            json.iter()
                .filter(|data| data.is_object() || data.is_array())
                .for_each(|data| sent.response_body = data.clone());
            if response.status == StatusCode::UNAUTHORIZED
                && logs_in
                && !outgoing.expects_refusal
                && let Some(failure) = target.refused_login().await
            {
                return Err(self.suites.refused_login.get_or_init(|| failure).clone());
            }
            Ok(Reply {
                status: response.status.as_u16(),
                headers: sent.response_headers.clone(),
                text: response.text,
                json,
            })
        };
        Sent { reply: reply.await, evidence, warnings }
    }
}

/// A lab that was copied from production often still links there.
fn guard_link(
    target: &Target,
    request: &Request,
    secrets: &[String],
    outgoing: &mut Outgoing,
) -> Result<Option<Message>, Failure> {
    let origin = request.url.origin().ascii_serialization();
    if !request.method.is_safe() {
        return Err(Failure::setup(msg!(
            "neotl-write-elsewhere",
            method = request.method.as_str(),
            origin = origin
        )));
    }
    let is_secret = |(name, _): &mut (String, String)| {
        secrets.contains(name) || name.eq_ignore_ascii_case(target.login_header().as_str())
    };
    let withheld = outgoing.headers.extract_if(.., is_secret).chain(outgoing.query.extract_if(.., is_secret));
    let names = Vec::from_iter(withheld.map(|(name, _)| name));
    Ok((!names.is_empty()).then(|| msg!("neotl-secrets-withheld", names = names.join(", "), origin = origin)))
}

fn request_of(target: &Target, outgoing: &Outgoing) -> Result<Request, Failure> {
    let mut headers = HeaderMap::new();
    for (written, text) in &outgoing.headers {
        let name = HeaderName::try_from(written)
            .map_err(|_| Failure::setup(msg!("http-bad-header-name", name = written)))?;
        let appended = header_value(text).and_then(|value| headers.try_append(name, value).ok());
        appended.ok_or_else(|| Failure::setup(msg!("http-bad-header-value", name = written)))?;
    }
    headers.remove(CONTENT_LENGTH);
    headers.remove(TRANSFER_ENCODING);
    let body = outgoing.body.as_ref().map(|(payload, media_type)| {
        let declared =
            header_value(media_type).ok_or_else(|| msg!("http-bad-header-value", name = "Content-Type"))?;
        headers.entry(CONTENT_TYPE).or_insert(declared);
        Ok(match payload {
            Payload::Bytes(bytes) => {
                Body { bytes: bytes.to_vec(), shown: String::from_utf8_lossy(bytes).into() }
            }
            Payload::Text(text) => {
                let encoding = charset(&headers).and_then(|name| Encoding::named(&name)).unwrap_or_default();
                Body { bytes: encoding.encode(text)?, shown: text.as_str().into() }
            }
        })
    });
    Ok(Request {
        method: outgoing.method.parse().unwrap_or(Method::GET),
        url: url(target, outgoing)?,
        body: body.transpose().map_err(Failure::setup)?,
        headers,
    })
}

fn url(target: &Target, outgoing: &Outgoing) -> Result<Url, Failure> {
    let path = outgoing.path.trim();
    let mut url = match Url::parse(path) {
        Ok(url) if matches!(url.scheme(), "http" | "https") => url,
        _ if path.split(['?', '#']).next().is_some_and(|start| start.contains("://")) => {
            return Err(Failure::setup(msg!("neotl-not-a-web-address", path = mask::url(path))));
        }
        _ if path.is_empty() || path.starts_with(['/', '?']) => target.url(path)?,
        _ => target.url(&format!("/{path}"))?,
    };
    // A login inside a link is not the profile's to send.
    _ = (url.set_username(""), url.set_password(None));
    url.set_fragment(None);
    let is_replaced = |pair: &str| {
        form_urlencoded::parse(pair.as_bytes())
            .any(|(name, _)| outgoing.query.iter().any(|(own, _)| *own == name))
    };
    // Those that stay keep their spelling, which a signed link depends on.
    let kept = url.query().filter(|_| outgoing.includes_queries).unwrap_or_default().split('&');
    let kept = kept.filter(|pair| !pair.is_empty() && !is_replaced(pair)).map(str::to_owned);
    let own = outgoing.query.iter().map(|(name, value)| {
        format!("{}={}", utf8_percent_encode(name, IN_QUERY), utf8_percent_encode(value, IN_QUERY))
    });
    let query = Vec::from_iter(kept.chain(own)).join("&");
    url.set_query(Some(query.as_str()).filter(|query| !query.is_empty()));
    Ok(url)
}
