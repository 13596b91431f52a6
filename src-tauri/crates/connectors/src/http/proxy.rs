//! Which proxy a request goes through, and the guard that keeps its password from being tried twice.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use hyper_util::client::proxy::matcher::Matcher;
use idmtest_engine::mask::Secrets;
use idmtest_engine::step::Failure;
use idmtest_messages::{Message, msg};
use idmtest_settings::{Section, SettingsError};
use percent_encoding::percent_decode_str;
use reqwest::StatusCode;
use reqwest::header::HeaderValue;
use url::{Host, Url};

use super::Basic;
use crate::tls::keys::{PROXY, PROXY_PASSWORD, PROXY_USERNAME};

/// Whether a proxy took a login; `None` until it has said. Whoever holds it is the only one trying.
type Verdict = Arc<tokio::sync::Mutex<Option<bool>>>;

/// A proxy, and the login or else the server that it is asked about.
type Asker = (Url, Vec<u8>);

/// What all the web connections of a run share.
#[derive(Clone, Default)]
pub(crate) struct Proxies {
    /// From the variables, and else the system's settings.
    system: Arc<OnceLock<Matcher>>,
    verdicts: Arc<Mutex<HashMap<Asker, Verdict>>>,
}

#[derive(Clone)]
enum Choice {
    System,
    None,
    Named(Url),
}

#[derive(Clone)]
pub(super) struct ProxySettings {
    choice: Choice,
    login: Option<Basic>,
    section: Section,
    secrets: Secrets,
    shared: Proxies,
}

impl ProxySettings {
    pub(super) fn read(
        section: &Section,
        secrets: &Secrets,
        shared: &Proxies,
    ) -> Result<Self, SettingsError> {
        let half = |key| SettingsError(msg!("http-half-a-login", problem = section.missing(key).0));
        let mut login = match (section.filled_text(PROXY_USERNAME)?, section.filled_text(PROXY_PASSWORD)?) {
            (None, None) => None,
            (None, Some(_)) => return Err(half(PROXY_USERNAME)),
            (Some(_), None) => return Err(half(PROXY_PASSWORD)),
            (Some(user), Some(password)) => {
                Some(Basic::new(&user, &password, section.setting(PROXY_PASSWORD), secrets))
            }
        };
        let setting = section.setting(PROXY);
        let needless = || {
            SettingsError(msg!(
                "tls-proxy-needless-login",
                setting = setting.clone(),
                user = section.setting(PROXY_USERNAME)
            ))
        };
        let choice = match section.filled_text(PROXY)?.as_deref().map(str::trim) {
            None => Choice::System,
            Some(text) if text.eq_ignore_ascii_case("none") => {
                login.as_ref().map_or(Ok(Choice::None), |_| Err(needless()))?
            }
            Some(text) => {
                let mut url = parse(text).ok_or_else(|| section.invalid(PROXY, msg!("tls-wanted-proxy")))?;
                if url.authority().contains('@') {
                    let decoded = |part| percent_decode_str(part).decode_utf8_lossy();
                    let (user, password) =
                        (decoded(url.username()), decoded(url.password().unwrap_or_default()));
                    if login.replace(Basic::new(&user, &password, setting.clone(), secrets)).is_some() {
                        return Err(needless());
                    }
                    url.set_password(None).and_then(|()| url.set_username("")).ok();
                }
                Choice::Named(url)
            }
        };
        Ok(Self { choice, login, section: section.clone(), secrets: secrets.clone(), shared: shared.clone() })
    }

    /// The system's proxy is never used for this computer; one that is named always is.
    pub(super) fn for_url(&self, target: &Url) -> Option<Proxy<'_>> {
        let (url, own_login) = match &self.choice {
            Choice::Named(url) => (url.clone(), None),
            Choice::System if !is_loopback(target) => {
                let origin = target.origin().ascii_serialization().parse().ok()?;
                let found = self.shared.system.get_or_init(Matcher::from_system).intercept(&origin)?;
                let encoded =
                    found.basic_auth().and_then(|header| header.to_str().ok()?.strip_prefix("Basic "));
                encoded.iter().for_each(|encoded| self.secrets.add(encoded));
                (Url::parse(&found.uri().to_string()).ok()?, found.basic_auth().cloned())
            }
            _ => return None,
        };
        let login = self.login.as_ref().and_then(Basic::header).or(own_login);
        // With no login there is no account to lock, and the proxy may ask for one only for some servers.
        let asker = login.as_ref().map_or(target.authority().as_bytes(), HeaderValue::as_bytes).to_vec();
        let mut verdicts = self.shared.verdicts.lock().unwrap_or_else(PoisonError::into_inner);
        let verdict = Arc::clone(verdicts.entry((url.clone(), asker)).or_default());
        Some(Proxy { url, login, verdict, settings: self })
    }

    /// For a 407, which a proxy that we know nothing of may send too.
    pub(super) fn wants_login(&self) -> Failure {
        let (user, password) = (self.section.setting(PROXY_USERNAME), self.section.setting(PROXY_PASSWORD));
        Failure::setup(msg!("tls-proxy-wants-login", user = user, password = password))
    }
}

pub(super) struct Proxy<'a> {
    /// Without any login.
    pub(super) url: Url,
    pub(super) login: Option<HeaderValue>,
    verdict: Verdict,
    settings: &'a ProxySettings,
}

impl Proxy<'_> {
    /// Makes one request of the proxy, unless it has refused the login before. `status` reads its answer, if
    /// that is the proxy's own.
    pub(super) async fn ask<T, E: From<Failure>>(
        &self,
        request: impl Future<Output = Result<T, E>>,
        status: impl Fn(&T) -> Option<StatusCode>,
    ) -> Result<T, E> {
        let verdict = self.verdict.lock().await;
        if *verdict == Some(false) {
            return Err(self.refusal().into());
        }
        let held = Some(verdict).filter(|verdict| verdict.is_none());
        let answer = request.await?;
        // Tinyproxy answers a wrong password with 401.
        let is_accepted = !status(&answer).is_some_and(|status| matches!(status.as_u16(), 401 | 407));
        let mut verdict = match held {
            Some(verdict) => verdict,
            None => self.verdict.lock().await,
        };
        *verdict = Some(is_accepted && *verdict != Some(false));
        if is_accepted { Ok(answer) } else { Err(self.refusal().into()) }
    }

    /// Adds to a problem that the request went through here, and how to go round.
    pub(super) fn in_the_way(&self, problem: Message) -> Message {
        let (proxy, setting) = (self.url.authority(), self.settings.section.setting(PROXY));
        match self.settings.choice {
            Choice::Named(_) => {
                msg!("tls-through-named-proxy", problem = problem, proxy = proxy, setting = setting)
            }
            _ => msg!("tls-through-system-proxy", problem = problem, proxy = proxy, setting = setting),
        }
    }

    fn refusal(&self) -> Failure {
        let setting = match (&self.settings.login, &self.login) {
            (Some(login), _) => login.setting.clone(),
            (None, Some(_)) => msg!("verbatim", text = "HTTPS_PROXY, HTTP_PROXY"),
            (None, None) => return self.settings.wants_login(),
        };
        Failure::setup(msg!("tls-proxy-refused-login", setting = setting))
    }
}

/// Windows shows a proxy as a bare `host:port`. A path would be a PAC script's.
fn parse(text: &str) -> Option<Url> {
    let has_port = text.rsplit_once(':').is_some_and(|(_, port)| port.parse::<u16>().is_ok());
    let url =
        Url::parse(&if has_port && !text.contains("://") { format!("http://{text}") } else { text.into() })
            .ok()?;
    (matches!(url.scheme(), "http" | "https") && url.path() == "/" && url.query().is_none()).then_some(url)
}

fn is_loopback(url: &Url) -> bool {
    match url.host() {
        Some(Host::Domain(name)) => name == "localhost" || name.ends_with(".localhost"),
        Some(Host::Ipv4(address)) => address.is_loopback(),
        Some(Host::Ipv6(address)) => address.to_canonical().is_loopback(),
        None => false,
    }
}
