//! Certificates that trust would not mend, and that a directory can accept by their fingerprint.

use idmtest_engine::plan::Need;
use idmtest_engine::step::SystemKind;

use super::{Certificate, Fault};
use crate::Lab;

pub enum Flaw {
    Name,
    Dates,
    /// Another one is pinned.
    Changed,
}

impl Lab {
    /// The certificate that keeps `need` from connecting, if only a pin would let it. Logs in nowhere.
    pub async fn pinnable_certificate(&self, need: &Need) -> Option<(Certificate, Flaw)> {
        if need.system != SystemKind::Directory {
            return None;
        }
        match self.directories.get(need.name.as_deref()).ok()?.encryption_fault().await? {
            Fault::WrongName(certificate) => Some((certificate, Flaw::Name)),
            Fault::Expired(certificate) | Fault::NotYetValid(certificate) => Some((certificate, Flaw::Dates)),
            Fault::NotPinned(certificate) => Some((certificate, Flaw::Changed)),
            _ => None,
        }
    }
}
