//! What to tell the user of each fault: what happened, and the setting or command that mends it.

use idmtest_engine::step::Failure;
use idmtest_messages::{Message, msg};
use jiff::Timestamp;

use super::keys::{CA_FILE, CLIENT_CERT, FINGERPRINT, INSECURE, MIN_VERSION, START_TLS};
use super::{Certificate, Fault, Tls};
use crate::store::Store;

const MAX_NAMES: usize = 10;

/// The server, as advice names it.
pub(crate) struct Peer<'a> {
    pub(crate) host: &'a str,
    /// The setting that holds its address.
    pub(crate) setting: Message,
    /// The command that trusts its certificate, where there is one that can reach it.
    pub(crate) import: Option<String>,
}

pub(crate) fn import_command(host_and_port: &str, start_tls: bool) -> String {
    format!("idmtest trust import-server {host_and_port}{}", if start_tls { " --start-tls" } else { "" })
}

impl Fault {
    /// For a directory or a database.
    pub(crate) fn of_store(&self, tls: &Tls, store: &Store, host: &str, import: Option<String>) -> Failure {
        let peer = Peer { host, setting: store.url_setting(), import };
        self.failure(tls, peer, |problem| msg!("tls-failed", store = store.title.clone(), problem = problem))
    }

    /// `about` says which system has the problem.
    pub(crate) fn failure(
        &self,
        tls: &Tls,
        peer: Peer<'_>,
        about: impl FnOnce(Message) -> Message,
    ) -> Failure {
        let message = about(self.advice(tls, peer));
        if matches!(self, Self::HungUp) { Failure::unreachable(message) } else { Failure::setup(message) }
    }

    /// The certificate, if trusting it is all that it takes.
    pub(crate) fn untrusted(self) -> Option<Certificate> {
        match self {
            Self::Untrusted(certificate) => Some(certificate),
            _ => None,
        }
    }

    fn advice(&self, tls: &Tls, Peer { host, setting: url, import }: Peer<'_>) -> Message {
        let setting = |key| tls.section.setting(key);
        let way_round = |certificate: &Certificate| match tls.supports(FINGERPRINT) {
            true => {
                msg!("tls-or-pin", setting = setting(FINGERPRINT), fingerprint = certificate.fingerprint())
            }
            false => msg!("tls-or-insecure", setting = setting(INSECURE)),
        };
        match self {
            Self::Untrusted(certificate) => {
                let issuer = &certificate.issuer;
                let problem = match tls.ca_file.is_empty() {
                    true => msg!("tls-untrusted", issuer = issuer, setting = setting(CA_FILE)),
                    false => msg!("tls-untrusted-by-file", issuer = issuer, setting = setting(CA_FILE)),
                };
                match import {
                    Some(command) => msg!("tls-or-import", problem = problem, command = command),
                    None => problem,
                }
            }
            Self::WrongName(certificate) => match names(certificate) {
                Some(names) => {
                    msg!(
                        "tls-wrong-name",
                        names = names,
                        host = host,
                        setting = url,
                        or = way_round(certificate)
                    )
                }
                None => msg!("tls-nameless", host = host, or = way_round(certificate)),
            },
            Self::Expired(certificate) => {
                msg!("tls-expired", date = date(certificate.not_after), or = way_round(certificate))
            }
            Self::NotYetValid(certificate) => {
                msg!("tls-not-yet-valid", date = date(certificate.not_before), or = way_round(certificate))
            }
            Self::NotPinned(certificate) => {
                msg!(
                    "tls-not-pinned",
                    fingerprint = certificate.fingerprint(),
                    setting = setting(FINGERPRINT)
                )
            }
            Self::ClientCertificate if !tls.supports(CLIENT_CERT) => msg!("tls-client-cert-unsupported"),
            Self::ClientCertificate => match tls.identity {
                Some(_) => msg!("tls-client-cert-refused", setting = setting(CLIENT_CERT)),
                None => msg!("tls-client-cert-needed", setting = setting(CLIENT_CERT)),
            },
            Self::OldVersion(version) if tls.supports(MIN_VERSION) => {
                msg!("tls-old-version", version = *version, setting = setting(MIN_VERSION))
            }
            Self::OldVersion(_) | Self::NoCommonVersion => msg!("tls-no-common-version"),
            Self::NoCommonCipher => msg!("tls-no-common-cipher"),
            Self::PlainPort if tls.supports(START_TLS) => {
                msg!("tls-plain-ldap-port", setting = url, start = setting(START_TLS))
            }
            Self::PlainPort => msg!("tls-plain-port", setting = url),
            Self::HungUp => msg!("tls-hung-up", setting = url),
        }
    }
}

fn names(certificate: &Certificate) -> Option<String> {
    let mut names = certificate.names();
    if names.len() > MAX_NAMES {
        names.splice(MAX_NAMES.., ["…".to_owned()]);
    }
    (!names.is_empty()).then(|| names.join(", "))
}

fn date(instant: Timestamp) -> String {
    instant.strftime("%Y-%m-%d %H:%M UTC").to_string()
}
