//! The server whose certificate the user asks for.

use idmtest_connectors::tls::{Certificate, fetch_certificate};
use idmtest_messages::msg;
use url::Url;

use crate::Problem;

pub struct ServerAddress {
    pub host: String,
    port: u16,
    start_tls: bool,
}

impl ServerAddress {
    /// `host:port`, or a URL as the profile has it. A refusal never quotes it, since it may hold a login.
    pub fn parse(text: &str, start_tls: bool) -> Result<Self, Problem> {
        let text = text.trim();
        if text.to_lowercase().starts_with("jdbc:") {
            return Err(msg!("trust-database-address").into());
        }
        let written = if text.contains("://") { text.to_owned() } else { format!("any://{text}") };
        let url = Url::parse(&written).map_err(|_| msg!("trust-bad-address"))?;
        let (usual_port, start_tls) = match (url.scheme(), start_tls) {
            ("ldap", _) | ("any", true) => (Some(389), true),
            ("any", false) => (None, false),
            ("ldaps", false) => (Some(636), false),
            ("https", false) => (Some(443), false),
            ("ldaps" | "https", true) => return Err(msg!("trust-needs-no-start-tls").into()),
            _ => return Err(msg!("trust-bad-address").into()),
        };
        match (url.host_str().filter(|host| !host.is_empty()), url.port().or(usual_port)) {
            (Some(host), Some(port)) => Ok(Self { host: host.to_owned(), port, start_tls }),
            _ => Err(msg!("trust-bad-address").into()),
        }
    }

    pub async fn certificate(&self) -> Result<Certificate, Problem> {
        Ok(fetch_certificate(&self.host, self.port, self.start_tls).await?)
    }
}
