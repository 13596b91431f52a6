//! A certificate as the user is shown it.

use idmtest_connectors::tls::Certificate;
use idmtest_engine::text::printable;
use jiff::Timestamp;
use serde::Serialize;
use ts_rs::TS;

/// Whoever made it chose its texts, so what cannot be seen in them is spelt out.
#[derive(Clone, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct CertificateView {
    pub subject: String,
    pub issuer: String,
    pub names: Vec<String>,
    #[ts(type = "string")]
    pub valid_from: Timestamp,
    #[ts(type = "string")]
    pub valid_until: Timestamp,
    pub is_current: bool,
    /// Its SHA-256 as `AB:CD:…`.
    pub fingerprint: String,
}

impl CertificateView {
    pub fn of(certificate: &Certificate) -> Self {
        let shown = |text: &String| printable(text).into_owned();
        Self {
            subject: shown(&certificate.subject),
            issuer: shown(&certificate.issuer),
            names: certificate.names().iter().map(shown).collect(),
            valid_from: certificate.not_before,
            valid_until: certificate.not_after,
            is_current: (certificate.not_before..=certificate.not_after).contains(&Timestamp::now()),
            fingerprint: certificate.fingerprint(),
        }
    }
}
