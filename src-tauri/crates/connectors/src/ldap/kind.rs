//! Which maker's rules a directory follows.

use idmtest_engine::step::Failure;
use idmtest_messages::msg;
use idmtest_settings::{Section, SettingsError};
use ldap3::{Scope, SearchEntry, SearchResult};
use tokio::sync::OnceCell;

use super::connection::ANY_ENTRY;
use super::outcome::{self, INSUFFICIENT_ACCESS, NO_SUCH_OBJECT, SUCCESS};
use super::{Directory, Dn};
use crate::store::Access;

/// Domain Services, and Lightweight Directory Services.
const ACTIVE_DIRECTORY_CAPABILITIES: [&str; 2] = ["1.2.840.113556.1.4.800", "1.2.840.113556.1.4.1851"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    ActiveDirectory,
    EDirectory,
    Generic,
}

/// What is known of a server's make: from the `type` setting, or else asked of it once.
pub(super) struct Make {
    kind: OnceCell<Kind>,
}

impl Make {
    pub(super) fn read(section: &Section) -> Result<Self, SettingsError> {
        let kind = match section.filled_text("type")?.map(|name| name.trim().to_lowercase()).as_deref() {
            None => None,
            Some("active-directory") => Some(Kind::ActiveDirectory),
            Some("edirectory") => Some(Kind::EDirectory),
            Some("generic") => Some(Kind::Generic),
            Some(_) => return Err(section.invalid("type", msg!("ldap-wanted-type"))),
        };
        Ok(Self { kind: OnceCell::new_with(kind) })
    }
}

impl Directory {
    /// The `type` setting, or else what the server says of itself. One that says nothing is generic.
    pub async fn kind(&self) -> Result<Kind, Failure> {
        let ask = || async {
            let said = self.root_values(&["supportedCapabilities", "vendorVersion"]).await?;
            Ok(if said.iter().any(|value| ACTIVE_DIRECTORY_CAPABILITIES.contains(&value.as_str())) {
                Kind::ActiveDirectory
            } else if said.iter().any(|value| value.to_lowercase().contains("edirectory")) {
                Kind::EDirectory
            } else {
                Kind::Generic
            })
        };
        self.make.kind.get_or_try_init(ask).await.copied()
    }

    /// All the values of these attributes in the root DSE; none if the server hides it.
    pub(super) async fn root_values(&self, attributes: &[&str]) -> Result<Vec<String>, Failure> {
        let answer = self.request(Access::Read, |mut ldap| async move {
            let SearchResult(entries, result) = ldap.search("", Scope::Base, ANY_ENTRY, attributes).await?;
            let attributes = entries.into_iter().flat_map(|entry| SearchEntry::construct(entry).attrs);
            Ok((attributes.flat_map(|(_, values)| values).collect(), result))
        });
        let (values, result) = answer.await?;
        match result.rc {
            SUCCESS | NO_SUCH_OBJECT | INSUFFICIENT_ACCESS => Ok(values),
            _ => Err(outcome::of_request(self.store(), &Dn::default(), &result, Access::Read)),
        }
    }
}
