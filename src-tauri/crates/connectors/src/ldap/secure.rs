//! Reaching a directory: in the clear, over LDAPS or with StartTLS, which never falls back to the clear.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering};

use idmtest_engine::step::Failure;
use idmtest_messages::msg;
use ldap3::LdapError;
use native_tls::TlsConnector;
use tokio::net::TcpStream;
use tokio::time::timeout;

use super::Directory;
use super::connection::{Broken, Connection, Server};
use super::start_tls::{self, Answer};
use crate::store::Access;
use crate::tls::keys::START_TLS;
use crate::tls::{self, Certificate, Fault, Tls, Unsecured};

/// The one refusal that may pass. "Unavailable" is how a directory says that it has no certificate.
const BUSY: u32 = 51;

pub(super) struct Encryption {
    pub(super) tls: Tls,
    pub(super) start_tls: bool,
    /// A server may turn down a client certificate only after the handshake, by hanging up.
    was_answered: AtomicBool,
}

impl Encryption {
    pub(super) fn new(tls: Tls, start_tls: bool) -> Self {
        Self { tls, start_tls, was_answered: AtomicBool::new(false) }
    }
}

impl Directory {
    pub(crate) async fn untrusted_certificate(&self) -> Option<Certificate> {
        self.encryption_fault().await?.untrusted()
    }

    pub(crate) async fn encryption_fault(&self) -> Option<Fault> {
        let server = self.server();
        let encryption = server.encryption.as_ref()?;
        match timeout(server.connect_limit.time, server.try_connect()).await {
            Ok(Err(Unsecured::Handshake(_))) => server.diagnose(encryption).await,
            _ => None,
        }
    }
}

impl Server {
    pub(super) fn is_encrypted(&self) -> bool {
        self.encryption.is_some()
    }

    /// A new connection within the connect time-out, secured as the settings say and not logged in.
    pub(super) async fn connect(&self) -> Result<Connection, Failure> {
        let limit = self.connect_limit;
        match timeout(limit.time, self.try_connect()).await {
            Ok(Ok(connection)) => Ok(connection),
            Ok(Err(Unsecured::Other(failure))) => Err(failure),
            Ok(Err(Unsecured::Handshake(cause))) => Err(self.explain(&cause).await),
            Err(_) => Err(self.store.silent(limit)),
        }
    }

    async fn try_connect(&self) -> Result<Connection, Unsecured> {
        let Some(Encryption { tls, was_answered, .. }) = &self.encryption else {
            return self.over(None).await;
        };
        let secured = tls.establish(self.host(), |connector| async {
            let mut connection = self.over(Some(connector)).await?;
            let der = connection.request(|mut ldap| async move { ldap.get_peer_certificate().await }).await;
            Ok((connection, der.map_err(hung_up)?))
        });
        let mut connection = secured.await?;
        if !was_answered.load(Ordering::Relaxed) {
            connection.ping().await.map_err(hung_up)?;
            was_answered.store(true, Ordering::Relaxed);
        }
        Ok(connection)
    }

    async fn over(&self, connector: Option<TlsConnector>) -> Result<Connection, Unsecured> {
        Connection::over(self.socket().await?, &self.url, connector).await.map_err(|error| match error {
            LdapError::NativeTLS { source } => Unsecured::Handshake(source.to_string()),
            other => self.store.unreachable(&other.into()).into(),
        })
    }

    /// Ready for the handshake, if there is to be one.
    async fn socket(&self) -> Result<TcpStream, Failure> {
        let mut stream = self.bare_socket().await.map_err(|error| self.store.unreachable(&error))?;
        if !self.encryption.as_ref().is_some_and(|encryption| encryption.start_tls) {
            return Ok(stream);
        }
        let (store, setting) = (self.store.title.clone(), self.store.section.setting(START_TLS));
        let url = self.store.url_setting();
        match start_tls::request(&mut stream).await {
            Ok(Answer::Ready) => Ok(stream),
            Ok(Answer::Refused { code, text }) => {
                let message = msg!(
                    "tls-start-refused",
                    store = store,
                    code = code,
                    text = text,
                    setting = setting,
                    url = url
                );
                Err(if code == BUSY { Failure::unreachable(message) } else { Failure::setup(message) })
            }
            Err(_) if self.speaks_tls_at_once().await.is_some() => Err(Failure::setup(msg!(
                "tls-start-on-secure-port",
                store = store,
                setting = setting,
                url = url
            ))),
            Err(error) if error.kind() == io::ErrorKind::InvalidData => {
                Err(Failure::setup(msg!("tls-start-not-ldap", store = store, url = url)))
            }
            Err(error) => Err(self.store.unreachable(&error)),
        }
    }

    async fn bare_socket(&self) -> io::Result<TcpStream> {
        let stream = TcpStream::connect(&self.address).await?;
        stream.set_nodelay(true)?;
        Ok(stream)
    }

    async fn speaks_tls_at_once(&self) -> Option<Certificate> {
        tls::look(self.host(), self.bare_socket().await.ok()?).await?.certificate()
    }

    async fn speaks_plain_ldap(&self) -> Option<Answer> {
        start_tls::request(&mut self.bare_socket().await.ok()?).await.ok()
    }

    async fn diagnose(&self, encryption: &Encryption) -> Option<Fault> {
        let diagnosis = async {
            match tls::diagnose(&encryption.tls, self.host(), || async { self.socket().await.ok() }).await? {
                Fault::HungUp if !encryption.start_tls && self.speaks_plain_ldap().await.is_some() => {
                    Some(Fault::PlainPort)
                }
                fault => Some(fault),
            }
        };
        timeout(self.connect_limit.time.max(tls::DIAGNOSIS_LIMIT), diagnosis).await.ok()?
    }

    async fn explain(&self, cause: &str) -> Failure {
        if let Some(encryption) = &self.encryption
            && let Some(fault) = self.diagnose(encryption).await
        {
            let import = tls::import_command(&self.address, encryption.start_tls);
            return fault.of_store(&encryption.tls, &self.store, self.host(), Some(import));
        }
        if cause.is_empty() { self.store.lost(Access::Read) } else { self.store.insecure(&cause) }
    }

    fn host(&self) -> &str {
        self.url.host_str().unwrap_or_default()
    }
}

fn hung_up(_: Broken) -> Unsecured {
    Unsecured::Handshake(String::new())
}
