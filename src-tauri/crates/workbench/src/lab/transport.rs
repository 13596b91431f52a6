//! The fields for how a system is reached: its encryption, and its proxy.

use idmtest_messages::msg;

use super::LabKind;
use super::field::{LabField, LabGroup, choice, file, secret, switch, text};

impl LabKind {
    pub(super) fn transport_fields(self) -> Vec<LabField> {
        let (encryption, proxy) = match self {
            Self::Directory => {
                let server = vec![start_tls(), authority(), fingerprint()];
                ([server, client(), vec![min_version(), insecure()]].concat(), Vec::new())
            }
            Self::Rest => ([vec![authority()], client(), vec![min_version(), insecure()]].concat(), proxy()),
            Self::Soap => (vec![authority(), insecure()], proxy()),
            Self::Database => (vec![authority(), insecure()], Vec::new()),
            Self::Folder | Self::Command => return Vec::new(),
        };
        let grouped = |fields: Vec<LabField>, group| fields.into_iter().map(move |field| field.group(group));
        grouped(encryption, LabGroup::Encryption).chain(grouped(proxy, LabGroup::Proxy)).collect()
    }
}

fn start_tls() -> LabField {
    switch("start-tls", msg!("lab-start-tls")).default("false").help(msg!("lab-start-tls-help"))
}

fn authority() -> LabField {
    file("tls.ca-file", msg!("lab-ca-file")).help(msg!("lab-ca-file-help"))
}

fn fingerprint() -> LabField {
    text("tls.fingerprint", msg!("lab-fingerprint")).help(msg!("lab-fingerprint-help"))
}

fn client() -> Vec<LabField> {
    vec![
        file("tls.client-cert", msg!("lab-client-cert")).help(msg!("lab-client-cert-help")),
        secret("tls.client-cert-password", msg!("lab-client-cert-password")),
        file("tls.client-key", msg!("lab-client-key")).help(msg!("lab-client-key-help")),
    ]
}

fn min_version() -> LabField {
    let version = |number| (number, msg!("lab-tls-version", number = number));
    let versions =
        [("", msg!("lab-tls-usual")), version("1.0"), version("1.1"), version("1.2"), version("1.3")];
    choice("tls.min-version", msg!("lab-min-version"), versions)
}

fn insecure() -> LabField {
    switch("tls.insecure", msg!("lab-insecure")).default("false").caution(msg!("lab-insecure-caution"))
}

fn proxy() -> Vec<LabField> {
    vec![
        text("proxy", msg!("lab-proxy-address")).address().help(msg!("lab-proxy-help")),
        text("proxy-username", msg!("lab-proxy-username")),
        secret("proxy-password", msg!("lab-proxy-password")),
    ]
}
