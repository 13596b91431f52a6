//! Sends a request to one server, once, and says in plain words why there was no answer.

use std::error::Error;
use std::io;
use std::time::{Duration, Instant};

use idmtest_engine::mask::{self, Secrets};
use idmtest_engine::step::Failure;
use idmtest_messages::{Message, msg};
use idmtest_settings::{Section, SettingsError};
use percent_encoding::percent_decode_str;
use reqwest::header::{CONTENT_LENGTH, HeaderValue};
use reqwest::{Method, StatusCode, redirect, retry};
use tokio::sync::OnceCell;
use url::{Host, Position, Url};

use super::{Basic, Exchange, Request, Response};

const MAX_RESPONSE_MEGABYTES: usize = 16;
/// Below the shortest usual keep-alive (5 s): a request that meets a closing connection is not sent again.
const MAX_IDLE: Duration = Duration::from_secs(2);
/// The host in the sample settings that older workspaces were started from.
const SAMPLE_HOST: &str = "idm.company.com";

/// A web address from the settings.
pub struct Address {
    /// Without any user name or password.
    pub url: Url,
    /// The same, without the `/` that parsing adds to a bare host.
    pub text: String,
    pub setting: Message,
    /// The user name and password that were written inside it.
    pub(crate) login: Option<Basic>,
}

impl Address {
    pub(crate) fn read(section: &Section, key: &str, secrets: &Secrets) -> Result<Self, SettingsError> {
        let written = section.required_text(key)?;
        let invalid = || section.invalid(key, msg!("http-wanted-url"));
        let mut url = Url::parse(&written).map_err(|_| invalid())?;
        if !matches!(url.scheme(), "http" | "https") {
            return Err(invalid());
        }
        let setting = section.setting(key);
        if url.host_str() == Some(SAMPLE_HOST) {
            return Err(SettingsError(msg!("sample-value", setting = setting)));
        }
        let decoded = |part| percent_decode_str(part).decode_utf8_lossy();
        let login = url.password().map(|password| {
            secrets.add(password);
            Basic::new(&decoded(url.username()), &decoded(password), setting.clone(), secrets)
        });
        url.set_password(None).and_then(|()| url.set_username("")).map_err(|()| invalid())?;
        let is_bare = &url[Position::BeforePath..] == "/" && !written.trim_end().ends_with('/');
        let text = if is_bare { &url[..Position::BeforePath] } else { url.as_str() }.to_owned();
        Ok(Self { url, text, setting, login })
    }

    fn is_loopback(&self) -> bool {
        match self.url.host() {
            Some(Host::Domain(name)) => name == "localhost" || name.ends_with(".localhost"),
            Some(Host::Ipv4(address)) => address.is_loopback(),
            Some(Host::Ipv6(address)) => address.to_canonical().is_loopback(),
            None => false,
        }
    }
}

#[derive(Clone)]
struct Limit {
    time: Duration,
    setting: Message,
}

#[derive(Clone)]
pub struct Timeouts {
    connect: Limit,
    read: Limit,
    per_silence: bool,
}

impl Timeouts {
    /// `read-timeout` limits the whole response.
    pub(crate) fn read(section: &Section, connect_key: &str) -> Result<Self, SettingsError> {
        let limit = |key, default_seconds| {
            let time = section.timeout(key)?.unwrap_or(Duration::from_secs(default_seconds));
            Ok(Limit { time, setting: section.setting(key) })
        };
        Ok(Self { connect: limit(connect_key, 10)?, read: limit("read-timeout", 30)?, per_silence: false })
    }

    /// Lets `read-timeout` limit each silence instead.
    pub(crate) fn per_silence(self) -> Self {
        Self { per_silence: true, ..self }
    }
}

pub struct Client {
    /// The server in words, such as "the REST target `hr`".
    pub system: Message,
    pub address: Address,
    timeouts: Timeouts,
    /// Built on first use, because loading the trusted certificates is slow.
    connections: OnceCell<reqwest::Client>,
}

impl Client {
    pub fn new(system: Message, address: Address, timeouts: Timeouts) -> Self {
        Self { system, address, timeouts, connections: OnceCell::new() }
    }

    /// Follows no redirect, and never sends the request a second time.
    pub async fn send(&self, request: &Request) -> Exchange {
        let connections = match self.connections.get_or_try_init(|| async { self.build() }).await {
            Ok(connections) => connections,
            Err(error) => return Exchange::unsent(request, self.explain(&error)),
        };
        let started = Instant::now();
        let response = self.fetch(connections, request).await;
        Exchange::new(request, response, started.elapsed())
    }

    /// "`system` (`address`) `problem`".
    pub fn says(&self, problem: Message) -> Message {
        let url = mask::url(&self.address.text);
        msg!("http-system-problem", system = self.system.clone(), url = url, problem = problem)
    }

    fn build(&self) -> reqwest::Result<reqwest::Client> {
        let Timeouts { connect, read, per_silence } = &self.timeouts;
        let builder = reqwest::Client::builder()
            .user_agent(concat!("idmtest/", env!("CARGO_PKG_VERSION")))
            .http1_title_case_headers()
            .redirect(redirect::Policy::none())
            .retry(retry::never())
            .pool_idle_timeout(MAX_IDLE)
            .connect_timeout(connect.time);
        let builder = if *per_silence { builder.read_timeout(read.time) } else { builder.timeout(read.time) };
        if self.address.is_loopback() { builder.no_proxy() } else { builder }.build()
    }

    async fn fetch(&self, connections: &reqwest::Client, request: &Request) -> Result<Response, Failure> {
        let mut outgoing = reqwest::Request::new(request.method.clone(), request.url.clone());
        *outgoing.headers_mut() = request.headers.clone();
        match request.body.as_ref().filter(|body| !body.bytes.is_empty()) {
            Some(body) => *outgoing.body_mut() = Some(body.bytes.clone().into()),
            // Some servers answer 411 to these methods unless a length is stated.
            None if [Method::POST, Method::PUT, Method::PATCH].contains(&request.method) => {
                outgoing.headers_mut().insert(CONTENT_LENGTH, HeaderValue::from(0));
            }
            None => {}
        }
        let mut incoming = connections.execute(outgoing).await.map_err(|error| self.explain(&error))?;
        if incoming.status() == StatusCode::PROXY_AUTHENTICATION_REQUIRED {
            return Err(Failure::setup(self.says(msg!("http-proxy-login"))));
        }
        let mut body = Vec::new();
        while let Some(chunk) = incoming.chunk().await.map_err(|error| self.explain(&error))? {
            body.extend_from_slice(&chunk);
            if body.len() > MAX_RESPONSE_MEGABYTES << 20 {
                let problem = msg!("http-response-too-large", megabytes = MAX_RESPONSE_MEGABYTES);
                return Err(Failure::setup(self.says(problem)));
            }
        }
        Ok(Response::new(incoming.status(), std::mem::take(incoming.headers_mut()), &body))
    }

    fn explain(&self, error: &reqwest::Error) -> Failure {
        let causes = || std::iter::successors(error.source(), |&cause| cause.source());
        let refused = causes()
            .filter_map(|cause| cause.downcast_ref::<io::Error>())
            .any(|cause| cause.kind() == io::ErrorKind::ConnectionRefused);
        let setting = self.address.setting.clone();
        let Timeouts { connect, read, .. } = self.timeouts.clone();
        let problem = if error.is_dns() {
            msg!("http-unknown-host", setting = setting)
        } else if error.is_timeout() && error.is_connect() {
            let millis = connect.time.as_millis();
            msg!("http-connect-timeout", millis = millis, setting = setting, limit = connect.setting)
        } else if error.is_timeout() {
            msg!("http-read-timeout", millis = read.time.as_millis(), limit = read.setting)
        } else if refused {
            msg!("http-connection-refused", setting = setting)
        } else if let Some(tls) = causes().find(|cause| cause.is::<native_tls::Error>()) {
            msg!("http-tls-failed", cause = tls.to_string(), setting = setting)
        } else {
            let cause = causes().last().map(ToString::to_string).unwrap_or_default();
            match error.is_connect() {
                true => msg!("http-unreachable", cause = cause, setting = setting),
                false => msg!("http-broken-reply", cause = cause, setting = setting),
            }
        };
        Failure::unreachable(self.says(problem))
    }
}
