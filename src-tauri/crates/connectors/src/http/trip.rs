//! One request on its way, and in plain words why it got no answer. Each message follows the server's name.

use std::error::Error;
use std::io;
use std::sync::atomic::Ordering;

use idmtest_engine::step::Failure;
use idmtest_messages::{Message, msg};
use reqwest::header::{self, HeaderValue};
use reqwest::{Method, StatusCode};
use tokio::time::{Instant, timeout, timeout_at};
use tower::timeout::error::Elapsed;
use url::Url;

use super::proxy::Proxy;
use super::socket::host_and_port;
use super::{Request, Response, Route};
use crate::tls::{self, Certificate, Fault, Peer, Unsecured};

pub(super) const USER_AGENT: &str = concat!("idmtest/", env!("CARGO_PKG_VERSION"));
const MAX_RESPONSE_MEGABYTES: usize = 16;

pub(super) struct Trip<'a> {
    pub(super) route: &'a Route,
    pub(super) url: &'a Url,
    pub(super) proxy: Option<Proxy<'a>>,
    request: &'a Request,
    /// Where the server's address is set.
    setting: &'a Message,
}

pub(super) enum Trouble {
    /// The request was not sent.
    Handshake(String),
    /// It may have been.
    Broken(String),
    Explained(Failure),
}

impl Trouble {
    pub(super) fn broken(error: &(dyn Error + 'static)) -> Self {
        Self::Broken(root_cause(error))
    }
}

impl From<Failure> for Trouble {
    fn from(failure: Failure) -> Self {
        Self::Explained(failure)
    }
}

impl<'a> Trip<'a> {
    pub(super) fn new(route: &'a Route, request: &'a Request, setting: &'a Message) -> Self {
        Self { route, url: &request.url, proxy: route.proxy.for_url(&request.url), request, setting }
    }

    pub(super) async fn make(&self) -> Result<Response, Failure> {
        let failure = match self.fetch().await {
            Ok(response) => return Ok(response),
            Err(trouble) => self.explain(trouble).await,
        };
        Err(match &self.proxy {
            Some(proxy) => Failure { message: proxy.in_the_way(failure.message), ..failure },
            None => failure,
        })
    }

    /// Shakes hands, and sends no request.
    pub(super) async fn untrusted_certificate(&self) -> Option<Certificate> {
        let fault = if self.is_encrypted() { self.diagnose().await } else { None };
        fault?.untrusted()
    }

    pub(super) fn is_encrypted(&self) -> bool {
        self.url.scheme() == "https"
    }

    pub(super) fn host(&self) -> &str {
        self.url.host_str().unwrap_or_default()
    }

    pub(super) fn outgoing(&self) -> reqwest::Request {
        let Request { method, url, headers, body } = self.request;
        let mut outgoing = reqwest::Request::new(method.clone(), url.clone());
        *outgoing.headers_mut() = headers.clone();
        for (name, usual) in [(header::ACCEPT, "*/*"), (header::USER_AGENT, USER_AGENT)] {
            outgoing.headers_mut().entry(name).or_insert(HeaderValue::from_static(usual));
        }
        match body.as_ref().filter(|body| !body.bytes.is_empty()) {
            Some(body) => *outgoing.body_mut() = Some(body.bytes.clone().into()),
            // Some servers answer 411 to these methods unless a length is stated.
            None if [Method::POST, Method::PUT, Method::PATCH].contains(method) => {
                outgoing.headers_mut().insert(header::CONTENT_LENGTH, HeaderValue::from(0));
            }
            None => {}
        }
        outgoing
    }

    async fn fetch(&self) -> Result<Response, Trouble> {
        let (mut incoming, whole) = self.send().await?;
        self.route.was_answered.store(true, Ordering::Relaxed);
        if incoming.status() == StatusCode::PROXY_AUTHENTICATION_REQUIRED {
            return Err(self.route.proxy.wants_login().into());
        }
        let mut body = Vec::new();
        loop {
            let deadline = if self.route.per_silence { self.deadline() } else { whole };
            let chunk = timeout_at(deadline, incoming.chunk()).await.map_err(|_| self.late())?;
            let Some(chunk) = chunk.map_err(|error| Trouble::broken(&error))? else { break };
            body.extend_from_slice(&chunk);
            if body.len() > MAX_RESPONSE_MEGABYTES << 20 {
                let problem = msg!("http-response-too-large", megabytes = MAX_RESPONSE_MEGABYTES);
                return Err(Failure::setup(problem).into());
            }
        }
        Ok(Response::new(incoming.status(), std::mem::take(incoming.headers_mut()), &body))
    }

    /// The start of the response, and when all of it is due.
    async fn send(&self) -> Result<(reqwest::Response, Instant), Trouble> {
        if self.proxy.is_none() && !self.is_encrypted() {
            let deadline = self.deadline();
            return Ok((
                timeout_at(deadline, self.send_plainly()).await.map_err(|_| self.late())??,
                deadline,
            ));
        }
        if self.proxy.is_none() && !self.route.tls.was_known() {
            let (pool, deadline) = (self.route.encrypted_pool().await?, self.deadline());
            let answer =
                timeout_at(deadline, pool.execute(self.outgoing())).await.map_err(|_| self.late())?;
            match answer.map_err(|error| self.sort(&error)) {
                // Nothing was sent, and the server's own certificate may be one that is trusted.
                Err(Trouble::Handshake(_)) if self.route.tls.has_certificates() => {}
                answer => return Ok((answer?, deadline)),
            }
        }
        let socket = match timeout(self.route.connect.time, self.connect()).await {
            Ok(Ok(socket)) => socket,
            Ok(Err(Unsecured::Handshake(cause))) => return Err(Trouble::Handshake(cause)),
            Ok(Err(Unsecured::Other(failure))) => return Err(failure.into()),
            Err(_) => return Err(self.silent().into()),
        };
        let deadline = self.deadline();
        Ok((timeout_at(deadline, self.send_over(socket)).await.map_err(|_| self.late())??, deadline))
    }

    async fn send_plainly(&self) -> Result<reqwest::Response, Trouble> {
        let request = hyper::Request::try_from(self.outgoing()).map_err(|error| Trouble::broken(&error))?;
        match self.route.plain_pool().request(request).await {
            Ok(response) => Ok(response.map(reqwest::Body::wrap).into()),
            Err(error) if error.is_connect() => Err(self.unconnected(&error, None).into()),
            Err(error) => Err(Trouble::broken(&error)),
        }
    }

    fn deadline(&self) -> Instant {
        Instant::now() + self.route.read.time
    }

    fn sort(&self, error: &reqwest::Error) -> Trouble {
        if !error.is_connect() {
            Trouble::broken(error)
        } else if error.is_timeout() {
            self.silent().into()
        } else if causes(error).any(|cause| cause.is::<native_tls::Error>()) {
            Trouble::Handshake(root_cause(error))
        } else {
            self.unconnected(error, error.is_dns().then_some(io::ErrorKind::NotFound)).into()
        }
    }

    fn unconnected(&self, error: &(dyn Error + 'static), kind: Option<io::ErrorKind>) -> Failure {
        let innermost = causes(error).filter_map(|cause| cause.downcast_ref::<io::Error>()).last();
        let kind = kind.or(innermost.map(io::Error::kind)).unwrap_or(io::ErrorKind::Other);
        if kind == io::ErrorKind::TimedOut || causes(error).any(|cause| cause.is::<Elapsed>()) {
            return self.silent();
        }
        self.unreachable(&io::Error::new(kind, root_cause(error)))
    }

    async fn explain(&self, trouble: Trouble) -> Failure {
        let setting = self.setting.clone();
        let (fault, otherwise) = match trouble {
            Trouble::Explained(failure) => return failure,
            Trouble::Handshake(cause) => {
                (self.diagnose().await, msg!("http-tls-failed", cause = cause, setting = setting.clone()))
            }
            Trouble::Broken(cause) => {
                let is_suspect = self.is_encrypted() && !self.route.was_answered.load(Ordering::Relaxed);
                let fault = if is_suspect { self.diagnose().await } else { None };
                let fault = fault.filter(|fault| matches!(fault, Fault::ClientCertificate));
                (fault, msg!("http-broken-reply", cause = cause, setting = setting.clone()))
            }
        };
        let Some(fault) = fault else { return Failure::unreachable(otherwise) };
        // The command goes through no proxy.
        let import = self.proxy.is_none().then(|| tls::import_command(&host_and_port(self.url), false));
        let peer = Peer { host: self.host(), setting, import };
        fault.failure(&self.route.tls, peer, |problem| msg!("tls-http-failed", problem = problem))
    }

    async fn diagnose(&self) -> Option<Fault> {
        let diagnosis = tls::diagnose(&self.route.tls, self.host(), || async { self.reach().await.ok() });
        timeout(self.route.connect.time.max(tls::DIAGNOSIS_LIMIT), diagnosis).await.ok()?
    }

    pub(super) fn unreachable(&self, error: &io::Error) -> Failure {
        let setting = self.setting.clone();
        Failure::unreachable(match error.kind() {
            io::ErrorKind::NotFound => msg!("http-unknown-host", setting = setting),
            io::ErrorKind::ConnectionRefused => msg!("http-connection-refused", setting = setting),
            _ => msg!("http-unreachable", cause = error.to_string(), setting = setting),
        })
    }

    fn silent(&self) -> Failure {
        let (millis, limit) = (self.route.connect.time.as_millis(), self.route.connect.setting.clone());
        Failure::unreachable(msg!(
            "http-connect-timeout",
            millis = millis,
            setting = self.setting.clone(),
            limit = limit
        ))
    }

    fn late(&self) -> Failure {
        let (millis, limit) = (self.route.read.time.as_millis(), self.route.read.setting.clone());
        Failure::unreachable(msg!("http-read-timeout", millis = millis, limit = limit))
    }
}

fn causes<'a>(error: &'a (dyn Error + 'static)) -> impl Iterator<Item = &'a (dyn Error + 'static)> {
    std::iter::successors(Some(error), |&cause| cause.source())
}

/// The outer errors may quote the URL, with its query.
fn root_cause(error: &(dyn Error + 'static)) -> String {
    causes(error).last().map(ToString::to_string).unwrap_or_default()
}
