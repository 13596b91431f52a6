//! Securing a connection, so that nothing is sent over it before its certificate has passed.
//!
//! The system's library checks a chain of authorities. It knows nothing of a pinned fingerprint, nor of a
//! server's own certificate in the trust store, nor of an issuing authority there without its root; Java accepts
//! both. For those it is told to take any certificate, and we check the one that it got.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};

use idmtest_engine::step::Failure;
use idmtest_messages::{Message, msg};
use jiff::Timestamp;
use native_tls::{TlsConnector, TlsConnectorBuilder};

use super::{Certificate, Stream, Tls};

/// Each is built on first use, because loading the trusted certificates is slow.
#[derive(Default)]
pub(super) struct Connectors {
    strict: OnceLock<Result<TlsConnector, Message>>,
    lenient: OnceLock<Result<TlsConnector, Message>>,
    /// Saves a server that was known by its own certificate a failed handshake each time.
    was_known: AtomicBool,
}

pub(crate) enum Unsecured {
    /// In the library's words, if it was the library that refused. `diagnose` tells why.
    Handshake(String),
    /// It never came to a handshake.
    Other(Failure),
}

impl From<Failure> for Unsecured {
    fn from(failure: Failure) -> Self {
        Self::Other(failure)
    }
}

impl Tls {
    /// Needs no check of ours afterwards.
    pub(crate) fn connector(&self) -> Result<TlsConnector, Failure> {
        if self.is_insecure() {
            return self.lenient();
        }
        let build = || {
            let mut builder = self.builder();
            for authority in self.authorities()? {
                // One that this system cannot use, among the many of a Java store, must not stop the rest.
                if let Ok(authority) = native_tls::Certificate::from_der(&authority.der) {
                    builder.add_root_certificate(authority);
                }
            }
            built(&builder)
        };
        self.connectors.strict.get_or_init(build).clone().map_err(Failure::setup)
    }

    /// `connect` opens a new connection with the connector, sends nothing, and gives the server's certificate too.
    pub(crate) async fn establish<C, F>(
        &self,
        host: &str,
        connect: impl Fn(TlsConnector) -> F,
    ) -> Result<C, Unsecured>
    where
        F: Future<Output = Result<(C, Option<Vec<u8>>), Unsecured>>,
    {
        let was_known = self.was_known();
        let by_us: &[bool] = match self.pin {
            Some(_) => &[true],
            None if self.is_insecure() || !self.has_certificates() => &[false],
            None => &[was_known, !was_known],
        };
        let mut cause = String::new();
        for &by_us in by_us {
            let is_known =
                |der: Vec<u8>| Certificate::from_der(&der).is_some_and(|shown| self.knows(&shown, host));
            match connect(if by_us { self.lenient()? } else { self.connector()? }).await {
                Ok((connection, der)) => {
                    if !by_us || der.is_some_and(is_known) {
                        self.connectors.was_known.store(by_us, Ordering::Relaxed);
                        return Ok(connection);
                    }
                }
                Err(Unsecured::Handshake(said)) => cause = said,
                Err(other) => return Err(other),
            }
        }
        Err(Unsecured::Handshake(cause))
    }

    /// [`Self::establish`] over any stream that `open` gives.
    pub(crate) async fn secure<S: Stream, F>(
        &self,
        host: &str,
        open: impl Fn() -> F,
    ) -> Result<tokio_native_tls::TlsStream<S>, Unsecured>
    where
        F: Future<Output = Result<S, Failure>>,
    {
        let open = &open;
        self.establish(host, |connector| async move {
            let secured = shake_hands(connector, host, open().await?).await;
            let secured = secured.map_err(|error| Unsecured::Handshake(error.to_string()))?;
            let der = peer_der(&secured);
            Ok((secured, der))
        })
        .await
    }

    /// Whether the last connection was trusted for its own certificate.
    pub(crate) fn was_known(&self) -> bool {
        self.connectors.was_known.load(Ordering::Relaxed)
    }

    /// Whether a server could be known by its own certificate.
    pub(crate) fn has_certificates(&self) -> bool {
        !self.ca_file.is_empty() || self.trust.certificates().is_ok_and(|stored| !stored.is_empty())
    }

    /// Whether this very certificate is trusted, or the authority that signed it is, whatever is above that.
    pub(super) fn knows(&self, certificate: &Certificate, host: &str) -> bool {
        if let Some(pin) = self.pin {
            return pin == certificate.sha256();
        }
        let is_current = (certificate.not_before..=certificate.not_after).contains(&Timestamp::now());
        let stored = self.trust.certificates().unwrap_or_default();
        let mut authorities = self.ca_file.iter().map(|authority| &authority.der).chain(stored);
        let is_trusted = self.is_stored(certificate)
            || is_current && authorities.any(|der| *der == certificate.der || certificate.is_issued_by(der));
        self.checks_for_itself() && is_trusted && certificate.is_for(host)
    }

    /// Java does not look at the dates of one that is, and neither may we, or its workspaces would stop working.
    pub(super) fn is_stored(&self, certificate: &Certificate) -> bool {
        self.trust.certificates().is_ok_and(|stored| stored.contains(&certificate.der))
    }

    pub(super) fn lenient(&self) -> Result<TlsConnector, Failure> {
        self.connectors
            .lenient
            .get_or_init(|| built(&accepting_any(self.builder())))
            .clone()
            .map_err(Failure::setup)
    }

    pub(super) fn builder(&self) -> TlsConnectorBuilder {
        let mut builder = TlsConnector::builder();
        builder.min_protocol_version(Some(self.min_version));
        if let Some(identity) = &self.identity {
            builder.identity(identity.clone());
        }
        builder
    }
}

pub(super) fn accepting_any(mut builder: TlsConnectorBuilder) -> TlsConnectorBuilder {
    builder.danger_accept_invalid_certs(true).danger_accept_invalid_hostnames(true);
    builder
}

fn built(builder: &TlsConnectorBuilder) -> Result<TlsConnector, Message> {
    builder.build().map_err(|error| msg!("tls-unavailable", cause = error.to_string()))
}

pub(super) async fn shake_hands<S: Stream>(
    connector: TlsConnector,
    host: &str,
    stream: S,
) -> native_tls::Result<tokio_native_tls::TlsStream<S>> {
    tokio_native_tls::TlsConnector::from(connector).connect(host.trim_matches(['[', ']']), stream).await
}

pub(super) fn peer_der<S: Stream>(stream: &tokio_native_tls::TlsStream<S>) -> Option<Vec<u8>> {
    stream.get_ref().peer_certificate().ok()??.to_der().ok()
}
