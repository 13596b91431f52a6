//! What a token or revocation endpoint answered.

use std::time::{Duration, Instant};

use idmtest_engine::mask::{Secrets, is_name_of_the_secret_itself};
use idmtest_engine::value;
use reqwest::StatusCode;
use reqwest::header::HeaderValue;
use serde_json::Value;

use crate::http::Response;
use crate::http::login::authorization;

const LIFETIME_IF_UNSTATED: Duration = Duration::from_secs(60);
const MAX_RENEWAL_MARGIN: Duration = Duration::from_secs(30);

pub(super) struct Reply {
    pub(super) status: StatusCode,
    /// Such as `400 Bad Request, invalid_grant`.
    pub(super) summary: String,
    body: Value,
    asked: Instant,
}

pub(super) struct AccessToken {
    pub(super) header: HeaderValue,
    asked: Instant,
    usable_for: Duration,
}

impl AccessToken {
    /// False from shortly before it expires.
    pub(super) fn is_usable(&self) -> bool {
        self.asked.elapsed() < self.usable_for
    }
}

impl Reply {
    pub(super) fn new(response: &Response, asked: Instant, secrets: &Secrets) -> Self {
        let body: Value = serde_json::from_str(&response.text).unwrap_or_default();
        // An ID token is never used, but is as good as a password to whoever reads it.
        let tokens =
            body.as_object().into_iter().flatten().filter(|(name, _)| is_name_of_the_secret_itself(name));
        tokens.filter_map(|(_, token)| token.as_str()).for_each(|token| secrets.add(token));
        let details = ["error", "error_description"].into_iter().filter_map(|key| body[key].as_str());
        let status = response.status_line();
        let summary = [status.as_str()].into_iter().chain(details).collect::<Vec<_>>().join(", ");
        Self { status: response.status, summary, body, asked }
    }

    pub(super) fn error(&self) -> Option<&str> {
        self.text("error")
    }

    /// Some servers answer a wrong password with 200 or 500, and only the body tells.
    pub(super) fn is_refusal(&self) -> bool {
        self.status.is_client_error() || matches!(self.error(), Some("invalid_grant" | "invalid_client"))
    }

    pub(super) fn refresh_token(&self) -> Option<&str> {
        self.text("refresh_token")
    }

    /// It goes as `Bearer`, however `token_type` is spelt: some APIs refuse their own server's `bearer`.
    pub(super) fn access_token(&self) -> Option<AccessToken> {
        let token = self.text("access_token").filter(|_| self.status.is_success())?;
        let seconds = value::text(&self.body["expires_in"]).parse().ok();
        let lifetime = seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
        let lifetime = lifetime.unwrap_or(LIFETIME_IF_UNSTATED);
        let usable_for = lifetime - MAX_RENEWAL_MARGIN.min(lifetime / 4);
        Some(AccessToken { header: authorization("Bearer", token)?, asked: self.asked, usable_for })
    }

    fn text(&self, key: &str) -> Option<&str> {
        self.body[key].as_str().filter(|text| !text.is_empty())
    }
}
