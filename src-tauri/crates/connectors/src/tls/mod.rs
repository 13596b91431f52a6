//! Encrypted connections: whom to trust.

mod trust;

pub use trust::{TrustEntry, TrustFile, TrustStore};
