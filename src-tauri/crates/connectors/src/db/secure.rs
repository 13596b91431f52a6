//! TLS for PostgreSQL and MySQL, whose handshakes sqlx makes: what to check, whom to trust, and why it failed.

use std::sync::OnceLock;

use idmtest_engine::step::Failure;
use idmtest_messages::{Message, msg};
use idmtest_settings::{Section, SettingsError};
use tokio::io::{self, AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;

use super::URL_KEY;
use crate::Surroundings;
use crate::store::Store;
use crate::tls::{self, Certificate, Fault, Tls, keys};

/// MySQL blocks a computer after a hundred handshakes that fail, and a Java store has more authorities than that.
const MAX_AUTHORITIES_TRIED: usize = 5;
const POSTGRES_REQUEST: [u8; 8] = [0, 0, 0, 8, 0x04, 0xD2, 0x16, 0x2F];
/// Packet 1 of 32 bytes: protocol 4.1 with TLS, packets of up to 16 MB, and utf8mb4. Zeros follow.
const MYSQL_REQUEST: [u8; 13] = [32, 0, 0, 1, 0, 0x8A, 0, 0, 0, 0, 0, 1, 45];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Mode {
    Off,
    /// Encrypted if the server offers it.
    Optional,
    /// Encrypted, with any certificate.
    Unchecked,
    CheckIssuer,
    CheckAll,
}

#[derive(Clone, Copy)]
pub(super) enum Preamble {
    Postgres,
    MySql,
}

pub(super) struct Security {
    pub(super) mode: Mode,
    tls: Tls,
    host: String,
    port: u16,
    preamble: Preamble,
    /// The authority that worked, as PEM.
    accepted: OnceLock<Option<String>>,
}

impl Security {
    /// The `tls` settings outrank what the URL has `asked`, unless it asks for no encryption.
    pub(super) fn read(
        (host, port): (String, u16),
        preamble: Preamble,
        asked: Option<Mode>,
        usual: Mode,
        section: &Section,
        surroundings: &Surroundings,
    ) -> Result<Self, SettingsError> {
        let tls = Tls::read(section, keys::DATABASE, surroundings)?;
        if asked == Some(Mode::Off) {
            tls.refuse_any(msg!("db-tls-remedy", setting = section.setting(URL_KEY)))?;
        }
        let mode = match asked {
            _ if tls.is_insecure() => Mode::Unchecked,
            Some(Mode::CheckIssuer) => Mode::CheckIssuer,
            _ if tls.any_setting().is_some() => Mode::CheckAll,
            _ => asked.unwrap_or(usual),
        };
        Ok(Self { mode, tls, host, port, preamble, accepted: OnceLock::new() })
    }

    /// sqlx trusts the system's store and one authority more, so `connect` gets each likely one in turn. No login is
    /// sent until a handshake succeeds. Any error but one of TLS is passed on.
    pub(super) async fn connect<C, F: Future<Output = sqlx::Result<C>>>(
        &self,
        store: &Store,
        connect: impl Fn(Option<String>) -> F,
    ) -> Result<sqlx::Result<C>, Failure> {
        let mut cause = String::new();
        for authority in self.candidates().await.map_err(Failure::setup)? {
            match connect(authority.clone()).await {
                Err(sqlx::Error::Tls(error)) => cause = error.to_string(),
                Ok(connection) => {
                    self.accepted.get_or_init(|| authority);
                    return Ok(Ok(connection));
                }
                Err(other) => return Ok(Err(other)),
            }
        }
        Err(self.explain(store, &cause).await)
    }

    async fn candidates(&self) -> Result<Vec<Option<String>>, Message> {
        if self.accepted.get().is_some() || !matches!(self.mode, Mode::CheckIssuer | Mode::CheckAll) {
            return Ok(vec![self.accepted.get().cloned().flatten()]);
        }
        let mut authorities = self.tls.authorities()?;
        if authorities.len() > 1 {
            let chain = self.issuers(&authorities).await;
            authorities.sort_by_key(|known| (!chain.contains(&known.subject), !known.is_self_signed()));
        }
        let likely = authorities.iter().take(MAX_AUTHORITIES_TRIED).map(|authority| Some(authority.pem()));
        // The URL may name an authority of its own, which any of ours would replace.
        Ok(likely.chain([None]).collect())
    }

    /// The names of those behind the server's certificate, as far as `authorities` tell.
    async fn issuers(&self, authorities: &[Certificate]) -> Vec<String> {
        let shown = async { tls::look(&self.host, self.open().await.ok()??).await?.certificate() }.await;
        let above = |name: &String| {
            authorities.iter().find(|known| known.subject == *name).map(|known| known.issuer.clone())
        };
        std::iter::successors(shown.map(|shown| shown.issuer), above).take(authorities.len()).collect()
    }

    async fn explain(&self, store: &Store, cause: &str) -> Failure {
        if matches!(self.open().await, Ok(None)) {
            let problem = msg!("db-tls-not-offered", setting = store.url_setting());
            return Failure::setup(msg!("tls-failed", store = store.title.clone(), problem = problem));
        }
        let fault = tls::diagnose(&self.tls, &self.host, || async { self.open().await.ok()? }).await;
        let fault = match (fault, self.mode) {
            (Some(Fault::WrongName(certificate)), Mode::CheckIssuer) => Some(Fault::Untrusted(certificate)),
            (fault, _) => fault,
        };
        match fault {
            Some(fault) => fault.of_store(&self.tls, store, &self.host, None),
            None => Failure::setup(msg!("db-tls-refused", store = store.title.clone(), cause = cause)),
        }
    }

    /// A connection on which the handshake comes next; `None` if the server offers no TLS.
    async fn open(&self) -> io::Result<Option<TcpStream>> {
        let mut stream = TcpStream::connect((self.host.trim_matches(['[', ']']), self.port)).await?;
        let is_offered = match self.preamble {
            Preamble::Postgres => {
                stream.write_all(&POSTGRES_REQUEST).await?;
                stream.read_u8().await? == b'S'
            }
            Preamble::MySql => {
                let mut greeting = vec![0; stream.read_u32_le().await? as usize & 0xFF_FFFF];
                stream.read_exact(&mut greeting).await?;
                // The version ends in a zero; the second byte of the capabilities is the fifteenth after it.
                let flags = greeting.iter().skip_while(|byte| **byte != 0).nth(15);
                let is_offered = flags.is_some_and(|flags| flags & 0x08 != 0);
                if is_offered {
                    stream.write_all(&[&MYSQL_REQUEST[..], &[0; 23]].concat()).await?;
                }
                is_offered
            }
        };
        Ok(is_offered.then_some(stream))
    }
}
