//! Why a secure connection failed. Each system's library words that its own way, so we shake hands again,
//! send nothing, and look for ourselves.

use std::time::Duration;

use jiff::Timestamp;
use native_tls::{Protocol, TlsConnector};
use tokio::io::{AsyncRead, AsyncReadExt, AsyncWrite};
use tokio::time::timeout;

use super::handshake::{accepting_any, peer_der, shake_hands};
use super::records::{Recorder, Records};
use super::{Certificate, Tls};

/// A diagnosis takes several handshakes, so a short connect time-out is too little for it.
pub(crate) const DIAGNOSIS_LIMIT: Duration = Duration::from_secs(10);
/// How long a server that will not have us may take to say so after the handshake.
const PARTING_LIMIT: Duration = Duration::from_secs(2);

pub(crate) trait Stream: AsyncRead + AsyncWrite + Unpin + Send {}

impl<S: AsyncRead + AsyncWrite + Unpin + Send> Stream for S {}

#[derive(Debug)]
pub(crate) enum Fault {
    Untrusted(Certificate),
    WrongName(Certificate),
    Expired(Certificate),
    NotYetValid(Certificate),
    NotPinned(Certificate),
    /// It asked for one, and went no further with what it got.
    ClientCertificate,
    /// A lower `min-version` would do.
    OldVersion(&'static str),
    NoCommonVersion,
    /// It speaks TLS, but the handshake fails even with no check.
    NoCommonCipher,
    PlainPort,
    /// Without a word, as a plain port, an old Windows and a server that is starting all do.
    HungUp,
}

/// One handshake.
pub(crate) struct Look {
    is_complete: bool,
    /// The server ended the connection straight afterwards.
    is_dropped: bool,
    der: Option<Vec<u8>>,
    sent: Records,
    received: Records,
}

impl Look {
    pub(crate) fn certificate(&self) -> Option<Certificate> {
        Certificate::from_der(self.der.as_ref()?)
    }

    /// Why no certificate came.
    pub(crate) fn protocol_fault(&self) -> Fault {
        match self.received.version() {
            _ if self.received.is_empty() => Fault::HungUp,
            _ if !self.received.is_tls() => Fault::PlainPort,
            Some("1.0" | "1.1") => Fault::NoCommonVersion,
            _ if self.received.refuses_the_version() => Fault::NoCommonVersion,
            _ => Fault::NoCommonCipher,
        }
    }

    /// Our side found nothing wrong.
    fn is_accepted(&self) -> bool {
        self.is_complete || self.sent.offers_certificates()
    }

    async fn take(connector: TlsConnector, host: &str, stream: impl Stream, lingers: bool) -> Self {
        let mut recorder = Recorder::new(stream);
        let (is_complete, is_dropped, der) = match shake_hands(connector, host, &mut recorder).await {
            Ok(mut secured) => {
                let der = peer_der(&secured);
                (true, lingers && matches!(timeout(PARTING_LIMIT, secured.read_u8()).await, Ok(Err(_))), der)
            }
            Err(_) => (false, false, None),
        };
        let Recorder { sent, received, .. } = recorder;
        Self { is_complete, is_dropped, der: der.or_else(|| received.first_certificate()), sent, received }
    }
}

/// A handshake that takes any certificate and any version.
pub(crate) async fn look(host: &str, stream: impl Stream) -> Option<Look> {
    let connector =
        accepting_any(TlsConnector::builder()).min_protocol_version(Some(Protocol::Tlsv10)).build();
    Some(Look::take(connector.ok()?, host, stream, false).await)
}

/// `None` if nothing is wrong now, or if that cannot be told. The caller sets the time limit.
///
/// `open` connects anew and goes through the protocol's preamble, if any, up to where the handshake starts.
pub(crate) async fn diagnose<S: Stream, F>(tls: &Tls, host: &str, open: impl Fn() -> F) -> Option<Fault>
where
    F: Future<Output = Option<S>>,
{
    let first = Look::take(tls.lenient().ok()?, host, open().await?, false).await;
    if !first.is_accepted() {
        let widest = look(host, open().await?).await?;
        let version = widest.received.version().filter(|_| widest.is_accepted());
        return match version {
            None => Some(widest.protocol_fault()),
            // Unless it is below the minimum, the server has only just come up.
            Some(version) => is_below(version, tls.min_version).then_some(Fault::OldVersion(version)),
        };
    }
    let certificate = first.certificate()?;
    if !tls.is_insecure() && !tls.knows(&certificate, host) {
        if tls.pin.is_some() {
            return Some(Fault::NotPinned(certificate));
        }
        let strict = Look::take(tls.connector().ok()?, host, open().await?, false).await;
        if !strict.is_accepted() {
            return strict.received.version().map(|_| flaw(tls, host, certificate));
        }
    }
    if !first.is_complete {
        return Some(Fault::ClientCertificate);
    }
    if !tls.checks_for_itself() {
        return None;
    }
    // TLS 1.3 refuses a client after the handshake, and asks for its certificate in cipher; 1.2 asks in the clear.
    if !Look::take(tls.lenient().ok()?, host, open().await?, true).await.is_dropped {
        return None;
    }
    let mut older = accepting_any(tls.builder());
    older.min_protocol_version(Some(Protocol::Tlsv10)).max_protocol_version(Some(Protocol::Tlsv12));
    let older = Look::take(older.build().ok()?, host, open().await?, false).await;
    (older.sent.offers_certificates() || older.received.refuses_the_version())
        .then_some(Fault::ClientCertificate)
}

/// Trust comes last, so that it is named only where trusting the certificate is all that it takes.
fn flaw(tls: &Tls, host: &str, certificate: Certificate) -> Fault {
    let now = Timestamp::now();
    let has_dates = !(tls.checks_for_itself() && tls.is_stored(&certificate));
    if has_dates && now > certificate.not_after {
        Fault::Expired(certificate)
    } else if has_dates && now < certificate.not_before {
        Fault::NotYetValid(certificate)
    } else if !certificate.is_for(host) {
        Fault::WrongName(certificate)
    } else {
        Fault::Untrusted(certificate)
    }
}

fn is_below(version: &str, minimum: Protocol) -> bool {
    version
        < match minimum {
            Protocol::Tlsv13 => "1.3",
            Protocol::Tlsv12 => "1.2",
            Protocol::Tlsv11 => "1.1",
            _ => "1.0",
        }
}
