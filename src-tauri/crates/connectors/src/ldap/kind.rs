//! Which maker's rules a directory follows.

use idmtest_engine::step::Failure;
use idmtest_messages::msg;
use idmtest_settings::{Section, SettingsError};
use tokio::sync::OnceCell;

use super::Directory;
use super::account::{Facts, Seen};

/// Domain Services, and Lightweight Directory Services.
const ACTIVE_DIRECTORY_CAPABILITIES: [&str; 2] = ["1.2.840.113556.1.4.800", "1.2.840.113556.1.4.1851"];
const ROOT_ATTRIBUTES: &[&str] = &[
    "configurationNamingContext",
    "defaultNamingContext",
    "supportedCapabilities",
    "supportedControl",
    "supportedExtension",
    "vendorVersion",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    ActiveDirectory,
    EDirectory,
    Generic,
}

/// What is known of a server's make: from the `type` setting, or else asked of it once.
pub(super) struct Make {
    stated: Option<Kind>,
    root: OnceCell<Facts>,
}

impl Make {
    pub(super) fn read(section: &Section) -> Result<Self, SettingsError> {
        let stated = match section.filled_text("type")?.map(|name| name.trim().to_lowercase()).as_deref() {
            None => None,
            Some("active-directory") => Some(Kind::ActiveDirectory),
            Some("edirectory") => Some(Kind::EDirectory),
            Some("generic") => Some(Kind::Generic),
            Some(_) => return Err(section.invalid("type", msg!("ldap-wanted-type"))),
        };
        Ok(Self { stated, root: OnceCell::new() })
    }
}

impl Directory {
    /// The `type` setting, or else what the server says of itself. One that says nothing is generic.
    pub async fn kind(&self) -> Result<Kind, Failure> {
        if let Some(kind) = self.make.stated {
            return Ok(kind);
        }
        let root = self.root().await?;
        let is_windows = |capability: &String| ACTIVE_DIRECTORY_CAPABILITIES.contains(&capability.as_str());
        Ok(if root.all("supportedCapabilities").iter().any(is_windows) {
            Kind::ActiveDirectory
        } else if root
            .text("vendorVersion")
            .is_some_and(|version| version.to_lowercase().contains("edirectory"))
        {
            Kind::EDirectory
        } else {
            Kind::Generic
        })
    }

    /// Whether it lists the control or extended operation.
    pub(super) async fn offers(&self, oid: &str) -> Result<bool, Failure> {
        let root = self.root().await?;
        Ok(root
            .all("supportedControl")
            .iter()
            .chain(root.all("supportedExtension"))
            .any(|known| known == oid))
    }

    /// The root DSE, which is empty if the server hides it.
    pub(super) async fn root(&self) -> Result<&Facts, Failure> {
        let ask = || async {
            Ok(match self.look_at("", ROOT_ATTRIBUTES).await? {
                Seen::Entry(root) => root,
                Seen::Absent | Seen::Unknown => Facts::default(),
            })
        };
        self.make.root.get_or_try_init(ask).await
    }
}
