//! Basic credentials, and the guard that keeps a wrong password from being tried twice.

use std::time::Instant;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use idmtest_engine::mask::Secrets;
use idmtest_engine::step::Failure;
use idmtest_messages::{Message, msg};
use idmtest_settings::{Section, SettingsError};
use reqwest::header::{AUTHORIZATION, HeaderMap, HeaderValue};
use tokio::sync::{Mutex, MutexGuard};
use url::Url;

/// The login in the sample settings that older workspaces were started from.
const SAMPLE_LOGIN: (&str, &str) = ("idmadmin", "idmpass");

#[derive(Clone)]
pub(crate) struct Basic {
    pub(crate) user: String,
    /// Where the password is set.
    pub(crate) setting: Message,
    encoded: String,
}

impl Basic {
    pub(super) fn new(user: &str, password: &str, setting: Message, secrets: &Secrets) -> Self {
        let encoded = BASE64_STANDARD.encode(format!("{user}:{password}"));
        secrets.add(password);
        secrets.add(&encoded);
        Self { user: user.to_owned(), setting, encoded }
    }

    /// `username` and `password`: both or neither.
    pub(crate) fn read(section: &Section, secrets: &Secrets) -> Result<Option<Self>, SettingsError> {
        let half = |key| SettingsError(msg!("http-half-a-login", problem = section.missing(key).0));
        let setting = section.setting("password");
        match (section.filled_text("username")?, section.filled_text("password")?) {
            (None, None) => Ok(None),
            (None, Some(_)) => Err(half("username")),
            (Some(_), None) => Err(half("password")),
            (Some(user), Some(password)) if (user.as_str(), password.as_str()) == SAMPLE_LOGIN => {
                Err(SettingsError(msg!("sample-value", setting = setting)))
            }
            (Some(user), Some(password)) => Ok(Some(Self::new(&user, &password, setting, secrets))),
        }
    }

    pub(crate) fn add_to(&self, headers: &mut HeaderMap) {
        headers.extend(self.header().map(|value| (AUTHORIZATION, value)));
    }

    /// Never `None`, since Base64 is always a valid header value.
    pub(super) fn header(&self) -> Option<HeaderValue> {
        authorization("Basic", &self.encoded)
    }
}

pub(super) fn authorization(scheme: &str, credentials: &str) -> Option<HeaderValue> {
    let mut value = HeaderValue::try_from(format!("{scheme} {credentials}")).ok()?;
    value.set_sensitive(true);
    Some(value)
}

/// What a run has learnt of one set of credentials. Whoever holds its state is the only one trying them.
pub(crate) struct Login<T>(Mutex<LoginState<T>>);

pub(crate) struct LoginState<T> {
    /// What the server gave for them.
    pub(crate) accepted: Option<T>,
    pub(super) refusal: Option<Failure>,
    outage: Option<Outage>,
}

struct Outage {
    url: Url,
    seen: Instant,
    failure: Failure,
}

impl<T> Default for Login<T> {
    fn default() -> Self {
        Self(Mutex::new(LoginState { accepted: None, refusal: None, outage: None }))
    }
}

impl<T> Login<T> {
    /// Waits for any try under way. Fails if the login was ever refused, or if that try found `url` out of
    /// reach, so that the scenarios in the queue do not each sit out a time-out in turn.
    pub(crate) async fn turn(&self, url: &Url) -> Result<MutexGuard<'_, LoginState<T>>, Failure> {
        let arrived = Instant::now();
        let state = self.state().await;
        let outage = state.outage.as_ref().filter(|outage| outage.seen > arrived && outage.url == *url);
        match state.refusal.as_ref().or(outage.map(|outage| &outage.failure)) {
            Some(failure) => Err(failure.clone()),
            None => Ok(state),
        }
    }

    pub(crate) async fn state(&self) -> MutexGuard<'_, LoginState<T>> {
        self.0.lock().await
    }
}

impl<T> LoginState<T> {
    /// Ends all further tries in this run.
    pub(crate) fn refused(&mut self, problem: Message) -> Failure {
        self.refusal.insert(Failure::setup(msg!("http-login-tried-once", problem = problem))).clone()
    }

    pub(crate) fn unanswered(&mut self, url: &Url, failure: Failure) -> Failure {
        self.outage = Some(Outage { url: url.clone(), seen: Instant::now(), failure: failure.clone() });
        failure
    }
}
