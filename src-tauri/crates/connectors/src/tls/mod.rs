//! Encrypted connections: whom to trust, how to connect, and why that failed.

mod advice;
mod certificate;
mod diagnosis;
mod fetch;
mod files;
mod handshake;
mod identity;
mod pem;
mod pinning;
mod records;
mod settings;
mod trust;

pub(crate) use advice::{Peer, import_command};
pub use certificate::Certificate;
pub(crate) use diagnosis::{DIAGNOSIS_LIMIT, Fault, Stream, diagnose, look};
pub use fetch::fetch_certificate;
pub(crate) use handshake::Unsecured;
pub use pinning::Flaw;
pub use settings::parse_fingerprint;
pub(crate) use settings::{Tls, keys};
pub use trust::{TrustEntry, TrustFile, TrustStore};
