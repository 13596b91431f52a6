//! The `tls` settings of one connection.

use std::sync::Arc;

use idmtest_engine::suggest;
use idmtest_messages::{Message, msg};
use idmtest_settings::{Section, SettingsError};
use native_tls::{Identity, Protocol};

use self::keys::*;
use super::files::NamedFile;
use super::handshake::Connectors;
use super::{Certificate, TrustStore, identity};
use crate::Surroundings;

/// The settings that bear on how a server is reached, and those that each kind of connection honours.
pub(crate) mod keys {
    pub(crate) const CA_FILE: &str = "tls.ca-file";
    pub(crate) const INSECURE: &str = "tls.insecure";
    pub(crate) const FINGERPRINT: &str = "tls.fingerprint";
    pub(crate) const CLIENT_CERT: &str = "tls.client-cert";
    pub(crate) const CLIENT_CERT_PASSWORD: &str = "tls.client-cert-password";
    pub(crate) const CLIENT_KEY: &str = "tls.client-key";
    pub(crate) const MIN_VERSION: &str = "tls.min-version";
    pub(crate) const START_TLS: &str = "start-tls";
    pub(crate) const PROXY: &str = "proxy";
    pub(crate) const PROXY_USERNAME: &str = "proxy-username";
    pub(crate) const PROXY_PASSWORD: &str = "proxy-password";

    pub(crate) const DATABASE: &[&str] = &[CA_FILE, INSECURE];
    pub(crate) const SOAP: &[&str] = &[CA_FILE, INSECURE, PROXY, PROXY_USERNAME, PROXY_PASSWORD];
    pub(crate) const DIRECTORY: &[&str] = &[
        CA_FILE,
        INSECURE,
        FINGERPRINT,
        CLIENT_CERT,
        CLIENT_CERT_PASSWORD,
        CLIENT_KEY,
        MIN_VERSION,
        START_TLS,
    ];
    pub(crate) const REST: &[&str] = &[
        CA_FILE,
        INSECURE,
        CLIENT_CERT,
        CLIENT_CERT_PASSWORD,
        CLIENT_KEY,
        MIN_VERSION,
        PROXY,
        PROXY_USERNAME,
        PROXY_PASSWORD,
    ];
}

const PREFIX: &str = "tls.";

#[derive(Clone)]
pub(crate) struct Tls {
    /// The connection's own.
    pub(super) section: Section,
    supported: &'static [&'static str],
    pub(super) ca_file: Vec<Certificate>,
    pub(super) trust: TrustStore,
    insecure: bool,
    pub(super) pin: Option<[u8; 32]>,
    pub(super) identity: Option<Identity>,
    pub(super) min_version: Protocol,
    pub(super) connectors: Arc<Connectors>,
}

impl Tls {
    /// `section` is the connection's. Any of [`keys`] that is set there and not `supported` is refused.
    pub(crate) fn read(
        section: &Section,
        supported: &'static [&'static str],
        surroundings: &Surroundings,
    ) -> Result<Self, SettingsError> {
        refuse_strays(section, supported)?;
        let mut ways = [CA_FILE, FINGERPRINT, INSECURE].into_iter().filter(|key| is_set(section, key));
        if let (Some(first), Some(second)) = (ways.next(), ways.next()) {
            let (first, second) = (section.setting(first), section.setting(second));
            return Err(SettingsError(msg!("tls-contradiction", first = first, second = second)));
        }
        let ca_file = NamedFile::read(section, CA_FILE, &surroundings.workspace)?;
        let ca_file =
            ca_file.map(|file| Certificate::all_in(&file.bytes).map_err(|problem| file.fault(problem)));
        let pin = section.filled_text(FINGERPRINT)?.map(|text| {
            parse_fingerprint(&text)
                .ok_or_else(|| section.invalid(FINGERPRINT, msg!("tls-wanted-fingerprint")))
        });
        let min_version = section.filled_text(MIN_VERSION)?.map(|text| {
            parse_version(&text).ok_or_else(|| section.invalid(MIN_VERSION, msg!("tls-wanted-version")))
        });
        Ok(Self {
            section: section.clone(),
            supported,
            ca_file: ca_file.transpose()?.unwrap_or_default(),
            trust: surroundings.trust.clone(),
            insecure: section.boolean(INSECURE)?.unwrap_or(false),
            pin: pin.transpose()?,
            identity: identity::read(section, surroundings)?,
            min_version: min_version.transpose()?.unwrap_or(Protocol::Tlsv12),
            connectors: Arc::default(),
        })
    }

    pub(crate) fn anonymous(&self) -> Self {
        Self { identity: None, insecure: false, pin: None, connectors: Arc::default(), ..self.clone() }
    }

    /// Any certificate is taken, which every report must state: see `Endpoint::insecure`.
    pub(crate) fn is_insecure(&self) -> bool {
        self.insecure
    }

    /// What is trusted beside the operating system's store: the CA file, then the user's trust store.
    pub(crate) fn authorities(&self) -> Result<Vec<Certificate>, Message> {
        let stored = self.trust.certificates()?.iter().filter_map(|der| Certificate::from_der(der));
        Ok(self.ca_file.iter().cloned().chain(stored).collect())
    }

    /// The first `tls` setting that has any effect.
    pub(crate) fn any_setting(&self) -> Option<Message> {
        let key = self.supported.iter().find(|key| key.starts_with(PREFIX) && is_set(&self.section, key));
        key.map(|key| self.section.setting(key))
    }

    /// For a connection that is not encrypted, where `tls` would only seem to protect it. `remedy` says how to be.
    pub(crate) fn refuse_any(&self, remedy: Message) -> Result<(), SettingsError> {
        let refusal = |setting| SettingsError(msg!("tls-unencrypted", setting = setting, remedy = remedy));
        self.any_setting().map(refusal).map_or(Ok(()), Err)
    }

    pub(super) fn supports(&self, key: &str) -> bool {
        self.supported.contains(&key)
    }

    /// A database's driver shakes hands itself, and never shows us the certificate.
    pub(super) fn checks_for_itself(&self) -> bool {
        self.supports(START_TLS) || self.supports(PROXY)
    }
}

/// A switch that is off, or a placeholder that comes to nothing, asks for nothing.
fn is_set(section: &Section, key: &str) -> bool {
    let is_off = [INSECURE, START_TLS].contains(&key) && matches!(section.boolean(key), Ok(Some(false)));
    !is_off && !matches!(section.filled_text(key), Ok(None))
}

fn refuse_strays(section: &Section, supported: &[&str]) -> Result<(), SettingsError> {
    let all = || DIRECTORY.iter().chain(REST).copied();
    let inner = || all().filter_map(|key| key.strip_prefix(PREFIX));
    let choices = || supported.iter().filter_map(|key| key.strip_prefix(PREFIX));
    if is_set(section, "tls") {
        return Err(section.invalid("tls", msg!("tls-wanted-block")));
    }
    if let Some(key) = all().find(|key| !supported.contains(key) && is_set(section, key)) {
        return Err(SettingsError(msg!("tls-unsupported", setting = section.setting(key))));
    }
    if let Some(name) = inner().find(|name| is_set(section, name)) {
        return Err(SettingsError(msg!("tls-misplaced", setting = section.setting(name), name = name)));
    }
    let block = section.child("tls");
    let uniform = |name: &str| name.to_lowercase().replace(['-', '_'], "");
    let is_known = |name: &String| {
        // The variable `…_TLS_CA_FILE` is listed by its first word alone.
        let is_first_word = |known: &str| {
            known.split('-').next() == Some(name)
                && block.unresolved_text(known).is_some()
                && !is_set(&block, name)
        };
        inner().any(|known| uniform(known) == uniform(name) || is_first_word(known))
    };
    match block.names().into_iter().find(|name| !is_known(name)) {
        Some(name) => {
            let advice = suggest::advice(&name, choices());
            Err(SettingsError(msg!("tls-unknown-key", setting = block.setting(&name), advice = advice)))
        }
        None => Ok(()),
    }
}

/// As OpenSSL, keytool, a browser or Windows shows it; the last adds an invisible mark when it is copied.
pub fn parse_fingerprint(text: &str) -> Option<[u8; 32]> {
    let is_filler = |character: char| {
        character.is_whitespace() || [':', '-', '=', '\u{200e}', '\u{200f}', '\u{feff}'].contains(&character)
    };
    let bare = text.to_lowercase().replace(is_filler, "");
    let digits = bare.trim_start_matches("sha256").trim_start_matches("fingerprint");
    hex::decode(digits).ok()?.try_into().ok()
}

fn parse_version(text: &str) -> Option<Protocol> {
    match text.trim().to_lowercase().trim_start_matches("tls").trim_start_matches(['v', ' ']) {
        "1" | "1.0" => Some(Protocol::Tlsv10),
        "1.1" => Some(Protocol::Tlsv11),
        "1.2" => Some(Protocol::Tlsv12),
        "1.3" => Some(Protocol::Tlsv13),
        _ => None,
    }
}
