//! Keeps out other web sites, which can make a browser call 127.0.0.1, and other users of this machine.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use axum::extract::{Request, State};
use axum::http::header::{AUTHORIZATION, HOST, ORIGIN};
use axum::http::{HeaderName, HeaderValue, StatusCode};
use axum::middleware::Next;
use axum::response::{IntoResponse, Redirect, Response};
use idmtest_messages::{Locale, msg};
use subtle::ConstantTimeEq;

const HEADERS: [(&str, &str); 5] = [
    ("cache-control", "no-store"),
    ("cross-origin-resource-policy", "same-origin"),
    ("referrer-policy", "no-referrer"),
    ("x-content-type-options", "nosniff"),
    ("x-frame-options", "DENY"),
];

pub(crate) struct Gate {
    port: u16,
    token: String,
    /// Stands in for the token on the browser's command line, which other users can read. It works once.
    launch_code: String,
    has_launched: AtomicBool,
    locale: Locale,
}

pub(crate) fn random_text() -> io::Result<String> {
    let mut bytes = [0; 32];
    getrandom::fill(&mut bytes).map_err(|error| io::Error::other(error.to_string()))?;
    Ok(hex::encode(bytes))
}

fn matches(given: Option<&str>, secret: &str) -> bool {
    given.is_some_and(|given| given.as_bytes().ct_eq(secret.as_bytes()).into())
}

impl Gate {
    pub(crate) fn new(port: u16, locale: Locale) -> io::Result<Self> {
        Ok(Self {
            port,
            locale,
            token: random_text()?,
            launch_code: random_text()?,
            has_launched: false.into(),
        })
    }

    pub(crate) fn address(&self) -> String {
        format!("http://127.0.0.1:{}/?token={}", self.port, self.token)
    }

    pub(crate) fn launch_address(&self) -> String {
        format!("http://127.0.0.1:{}/?launch={}", self.port, self.launch_code)
    }

    fn is_own_host(&self, host: &str) -> bool {
        // A browser leaves out port 80.
        let (name, port) = host.split_once(':').unwrap_or((host, "80"));
        ["127.0.0.1", "localhost"].contains(&name) && port == self.port.to_string()
    }

    /// The answer to a request that goes no further.
    fn turn_away(&self, request: &Request) -> Option<Response> {
        let header = |name| request.headers().get(name).map(|value| value.to_str().unwrap_or_default());
        let host = header(HOST).unwrap_or_default();
        if !self.is_own_host(host) || header(ORIGIN).is_some_and(|origin| origin != format!("http://{host}"))
        {
            return Some(
                (StatusCode::FORBIDDEN, msg!("browser-foreign").render(self.locale)).into_response(),
            );
        }
        let query = |name| request.uri().query()?.split('&').find_map(|pair| pair.strip_prefix(name));
        let token = match request.uri().path() {
            "/" if matches(query("launch="), &self.launch_code)
                && !self.has_launched.swap(true, Ordering::SeqCst) =>
            {
                return Some(Redirect::to(&self.address()).into_response());
            }
            "/" => query("token="),
            // The page's script, styles and icon are the same for everyone.
            path if path.starts_with("/assets/") => return None,
            _ => header(AUTHORIZATION).and_then(|value| value.strip_prefix("Bearer ")),
        };
        let refusal =
            || (StatusCode::UNAUTHORIZED, msg!("browser-token-needed").render(self.locale)).into_response();
        (!matches(token, &self.token)).then(refusal)
    }
}

pub(crate) async fn admit(State(gate): State<Arc<Gate>>, request: Request, next: Next) -> Response {
    let mut response = match gate.turn_away(&request) {
        Some(response) => response,
        None => next.run(request).await,
    };
    let headers =
        HEADERS.map(|(name, value)| (HeaderName::from_static(name), HeaderValue::from_static(value)));
    response.headers_mut().extend(headers);
    response
}
