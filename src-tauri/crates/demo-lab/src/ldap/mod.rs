//! An LDAP directory held in memory. Any attribute fits any entry.

mod directory;
mod dn;
mod entry;
mod login;
mod schema;
mod search;
mod server;

use ldap3_proto::proto::LdapResultCode;

pub use directory::{Change, Directory};
pub use dn::Dn;
pub use entry::Entry;
pub use login::{Imitating, PASSWORD};
pub use server::serve;

/// An operation that ends with a result code other than success.
#[derive(Debug, thiserror::Error)]
#[error("{message}")]
pub struct Refusal {
    code: LdapResultCode,
    message: String,
    /// For a missing entry, its nearest ancestor that exists.
    matched: String,
}

impl Refusal {
    fn new(code: LdapResultCode, message: impl Into<String>) -> Self {
        Self { code, message: message.into(), matched: String::new() }
    }
}
