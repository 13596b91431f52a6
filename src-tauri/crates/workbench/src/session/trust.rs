//! The calls about the certificates that the user trusts. Those that change them give the new list.

use std::path::Path;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use idmtest_messages::msg;

use super::Session;
use crate::trust::certificates_of;
use crate::{Certificate, Fingerprint, Problem, Trusted};

calls! {
    TrustRequest, TrustReplies;
    reads fn trusted_certificates() -> Trusted;
    /// Only one that a test has offered.
    writes fn trust_shown_certificate(fingerprint: String) -> Trusted;
    writes fn trust_certificate_file(name: String, base64: String) -> Trusted;
    writes fn distrust_certificate(fingerprint: String) -> Trusted;
}

impl Session {
    fn trusted_certificates(&self) -> Result<Trusted, Problem> {
        self.workbench.trusted()
    }

    fn trust_shown_certificate(&self, fingerprint: String) -> Result<Trusted, Problem> {
        let shown = self.trials.offered(&Fingerprint::parse(&fingerprint)?);
        self.trust_all(&[shown.ok_or_else(|| msg!("trust-not-offered"))?])
    }

    fn trust_certificate_file(&self, name: String, base64: String) -> Result<Trusted, Problem> {
        let bytes = BASE64_STANDARD.decode(base64).map_err(|_| msg!("app-bad-call"))?;
        self.trust_all(&certificates_of(Path::new(&name), &bytes)?)
    }

    fn distrust_certificate(&self, fingerprint: String) -> Result<Trusted, Problem> {
        self.workbench.distrust(&Fingerprint::parse(&fingerprint)?)?;
        // Any of them may have rested on it.
        self.trials.keep_only(|test| test.has_failed());
        self.workbench.trusted()
    }

    fn trust_all(&self, certificates: &[Certificate]) -> Result<Trusted, Problem> {
        self.workbench.trust(certificates)?;
        // These never came to a login, so trying them again can lock nothing.
        self.trials.keep_only(|test| test.untrusted_certificate().is_none());
        self.workbench.trusted()
    }
}
