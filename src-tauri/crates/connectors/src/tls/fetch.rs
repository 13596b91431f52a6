//! The certificate that a server shows, for the user to judge. Nothing is sent but the handshake.

use std::io;

use idmtest_engine::plan::Need;
use idmtest_engine::step::SystemKind;
use idmtest_messages::{Message, msg};
use tokio::net::TcpStream;
use tokio::time::timeout;

use super::{Certificate, DIAGNOSIS_LIMIT, Fault, look};
use crate::Lab;
use crate::ldap::start_tls::{self, Answer};

/// Directly, with no proxy. `start_tls` first asks an LDAP port to start encrypting.
pub async fn fetch_certificate(host: &str, port: u16, start_tls: bool) -> Result<Certificate, Message> {
    let late = |_| Err(msg!("tls-fetch-late", seconds = DIAGNOSIS_LIMIT.as_secs()));
    let fetched = timeout(DIAGNOSIS_LIMIT, fetch(host, port, start_tls)).await.unwrap_or_else(late);
    fetched.map_err(|cause| msg!("tls-fetch-failed", address = format!("{host}:{port}"), cause = cause))
}

async fn fetch(host: &str, port: u16, start_tls: bool) -> Result<Certificate, Message> {
    let connected = TcpStream::connect((host.trim_matches(['[', ']']), port)).await;
    let mut stream = connected.map_err(|error| match error.kind() {
        io::ErrorKind::ConnectionRefused => msg!("store-port-closed"),
        _ => msg!("verbatim", text = error.to_string()),
    })?;
    if start_tls {
        match start_tls::request(&mut stream).await {
            Ok(Answer::Ready) => {}
            Ok(Answer::Refused { code, text }) => {
                return Err(msg!("tls-fetch-refused", code = code, text = text));
            }
            Err(_) => return Err(msg!("tls-fetch-not-ldap")),
        }
    }
    let look = look(host, stream).await.ok_or_else(|| msg!("tls-no-common-cipher"))?;
    look.certificate().ok_or_else(|| match look.protocol_fault() {
        Fault::HungUp | Fault::PlainPort if !start_tls => msg!("tls-fetch-plain"),
        Fault::NoCommonVersion => msg!("tls-no-common-version"),
        _ => msg!("tls-no-common-cipher"),
    })
}

impl Lab {
    /// The certificate that keeps `need` from connecting, if trusting it is all that it takes. Logs in nowhere.
    pub async fn untrusted_certificate(&self, need: &Need) -> Option<Certificate> {
        match need.system {
            SystemKind::Directory => {
                self.directories.get(need.name.as_deref()).ok()?.untrusted_certificate().await
            }
            SystemKind::Rest => self.targets.get(need.name.as_deref()?).ok()?.untrusted_certificate().await,
            SystemKind::RoleService => self.services.untrusted_certificate(true).await,
            SystemKind::ResourceService => self.services.untrusted_certificate(false).await,
            // A database's driver takes only an authority, and never the server's own certificate.
            SystemKind::Database | SystemKind::Folder | SystemKind::Command => None,
        }
    }
}
