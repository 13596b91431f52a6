//! A connection of our own, for one request.
//!
//! reqwest shows neither the certificate at the end of a tunnel nor why a proxy refused one, and finding out
//! would try the proxy's password again. So it is left the servers that it can reach and verify by itself.

use std::io;

use hyper::client::conn::http1;
use hyper_util::rt::TokioIo;
use idmtest_engine::step::Failure;
use idmtest_messages::msg;
use reqwest::StatusCode;
use reqwest::header::{HOST, HeaderValue, PROXY_AUTHORIZATION, SERVER};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpStream, lookup_host};
use url::{Position, Url};

use super::proxy::Proxy;
use super::trip::{Trip, Trouble, USER_AGENT};
use crate::tls::{Stream, Unsecured};

const MAX_TUNNEL_ANSWER: usize = 1 << 16;

pub(super) type Socket = Box<dyn Stream>;

impl Trip<'_> {
    /// Ready for the request, with the server's certificate checked.
    pub(super) async fn connect(&self) -> Result<Socket, Unsecured> {
        if !self.is_encrypted() {
            return Ok(self.reach().await?);
        }
        Ok(Box::new(self.route.tls.secure(self.host(), || self.reach()).await?))
    }

    /// Ready for the handshake, if there is to be one.
    pub(super) async fn reach(&self) -> Result<Socket, Failure> {
        let Some(proxy) = &self.proxy else {
            return Ok(Box::new(dial(self.url).await.map_err(|error| self.unreachable(&error))?));
        };
        let open = self.reach_proxy(proxy);
        if !self.is_encrypted() {
            return open.await;
        }
        let tunnel = async {
            let mut socket = open.await?;
            let status = self.ask_for_tunnel(&mut socket, proxy).await;
            let broken = |error: io::Error| msg!("tls-proxy-broken", cause = error.to_string());
            Ok::<_, Failure>((status.map_err(|error| Failure::unreachable(broken(error)))?, socket))
        };
        let (status, socket) = proxy.ask(tunnel, |(status, _)| Some(*status)).await?;
        if status.is_success() { Ok(socket) } else { Err(turned_away(status)) }
    }

    async fn reach_proxy(&self, proxy: &Proxy<'_>) -> Result<Socket, Failure> {
        let unreachable = |cause: String| Failure::unreachable(msg!("tls-proxy-unreachable", cause = cause));
        let open = || async { dial(&proxy.url).await.map_err(|error| unreachable(error.to_string())) };
        match proxy.url.scheme() {
            "http" => Ok(Box::new(open().await?)),
            "https" => match self.route.tls.secure(proxy.url.host_str().unwrap_or_default(), open).await {
                Ok(secured) => Ok(Box::new(secured)),
                Err(Unsecured::Handshake(cause)) => {
                    Err(Failure::setup(msg!("tls-proxy-unsecured", cause = cause)))
                }
                Err(Unsecured::Other(failure)) => Err(failure),
            },
            _ => Err(Failure::setup(msg!("tls-proxy-socks"))),
        }
    }

    /// RFC 9110, section 9.3.6. Reads byte by byte, so as to take nothing from the tunnel.
    async fn ask_for_tunnel(&self, socket: &mut Socket, proxy: &Proxy<'_>) -> io::Result<StatusCode> {
        let server = host_and_port(self.url);
        let login = proxy.login.as_ref().and_then(|login| login.to_str().ok());
        let login = login.map(|login| format!("Proxy-Authorization: {login}\r\n")).unwrap_or_default();
        let request =
            format!("CONNECT {server} HTTP/1.1\r\nHost: {server}\r\nUser-Agent: {USER_AGENT}\r\n{login}\r\n");
        socket.write_all(request.as_bytes()).await?;
        socket.flush().await?;
        let mut head = Vec::new();
        while !(head.ends_with(b"\n\r\n") || head.ends_with(b"\n\n")) && head.len() < MAX_TUNNEL_ANSWER {
            head.push(socket.read_u8().await?);
        }
        let code = head.strip_prefix(b"HTTP/").and_then(|rest| rest.split(u8::is_ascii_whitespace).nth(1));
        code.and_then(|code| StatusCode::from_bytes(code).ok())
            .ok_or_else(|| io::ErrorKind::InvalidData.into())
    }

    pub(super) async fn send_over(&self, socket: Socket) -> Result<reqwest::Response, Trouble> {
        let mut request =
            hyper::Request::try_from(self.outgoing()).map_err(|error| Trouble::broken(&error))?;
        let host = HeaderValue::try_from(self.url.authority()).map_err(|error| Trouble::broken(&error))?;
        request.headers_mut().entry(HOST).or_insert(host);
        let relay = self.proxy.as_ref().filter(|_| !self.is_encrypted());
        match relay {
            Some(proxy) => {
                request.headers_mut().extend(proxy.login.clone().map(|login| (PROXY_AUTHORIZATION, login)))
            }
            None => {
                let path = self.url[Position::BeforePath..Position::AfterQuery].parse::<hyper::Uri>();
                *request.uri_mut() = path.map_err(|error| Trouble::broken(&error))?;
            }
        }
        let exchange = async {
            let opened = http1::Builder::new().title_case_headers(true).handshake(TokioIo::new(socket)).await;
            let (mut sender, connection) = opened.map_err(|error| Trouble::broken(&error))?;
            // It ends once the response has been read or dropped.
            tokio::spawn(connection);
            let response = sender.send_request(request).await.map_err(|error| Trouble::broken(&error))?;
            Ok::<_, Trouble>(reqwest::Response::from(response.map(reqwest::Body::wrap)))
        };
        let Some(proxy) = relay else { return exchange.await };
        let own_status = |response: &reqwest::Response| is_proxys_own(response).then(|| response.status());
        let response = proxy.ask(exchange, own_status).await?;
        own_status(&response).map_or(Ok(response), |status| Err(turned_away(status).into()))
    }
}

/// Any other answer of a proxy's own cannot be told from the server's.
fn is_proxys_own(response: &reqwest::Response) -> bool {
    let headers = response.headers();
    matches!(response.status().as_u16(), 407 | 502 | 504)
        || headers.contains_key("x-squid-error")
        || headers.get(SERVER).is_some_and(|name| name.as_bytes().starts_with(b"tinyproxy"))
}

fn turned_away(status: StatusCode) -> Failure {
    match status.is_server_error() {
        true => Failure::unreachable(msg!("tls-proxy-cannot-reach", answer = status.to_string())),
        false => Failure::setup(msg!("tls-proxy-forbids", answer = status.to_string())),
    }
}

pub(super) fn host_and_port(url: &Url) -> String {
    format!("{}:{}", url.host_str().unwrap_or_default(), url.port_or_known_default().unwrap_or_default())
}

/// A name that cannot be found is `NotFound`.
async fn dial(url: &Url) -> io::Result<TcpStream> {
    let found = lookup_host(host_and_port(url)).await;
    let addresses: Vec<_> = found.map_err(|error| io::Error::new(io::ErrorKind::NotFound, error))?.collect();
    let stream = TcpStream::connect(addresses.as_slice()).await?;
    stream.set_nodelay(true)?;
    Ok(stream)
}
