//! A system of the lab, and where its settings live.

use idmtest_engine::plan::Need;
use idmtest_engine::step::SystemKind;
use idmtest_settings::Settings;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::field::{Home, LabField};
use super::login::{self, CLIENT_NAME, LOGIN};
use super::values::picked;

pub(super) const DEFAULT: &str = "default";
pub(super) const DEFAULT_DIRECTORY: &str = "idm.test.default-directory";
const LDAP_BLOCK: &str = "idm.test.ldap";
const OAUTH: &str = "spring.security.oauth2.client";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) enum LabKind {
    Directory,
    Database,
    Rest,
    /// The role and resource services, which share one block and one login.
    Soap,
    Folder,
    Command,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS)]
pub(crate) struct SystemId {
    pub(crate) kind: LabKind,
    /// Empty for the SOAP services.
    pub(crate) name: String,
}

impl From<SystemKind> for LabKind {
    fn from(kind: SystemKind) -> Self {
        match kind {
            SystemKind::Directory => Self::Directory,
            SystemKind::RoleService | SystemKind::ResourceService => Self::Soap,
            SystemKind::Rest => Self::Rest,
            SystemKind::Database => Self::Database,
            SystemKind::Folder => Self::Folder,
            SystemKind::Command => Self::Command,
        }
    }
}

impl LabKind {
    fn block(self) -> &'static str {
        match self {
            Self::Directory => "idm.test.directories",
            Self::Database => "idm.test.databases",
            Self::Rest => "idm.test.rest",
            Self::Soap => "idm.test.soap",
            Self::Folder => "idm.test.files",
            Self::Command => "idm.test.commands",
        }
    }

    /// Those that some layer of the settings defines.
    pub(super) fn systems(self, settings: &Settings) -> Vec<SystemId> {
        let mut names = settings.section(self.block()).names();
        if self == Self::Soap {
            names = names.first().map(|_| String::new()).into_iter().collect();
        } else if self == Self::Directory
            && settings.section(LDAP_BLOCK).is_present()
            && !names.iter().any(|name| name == DEFAULT)
        {
            names.insert(0, DEFAULT.to_owned());
        }
        names.into_iter().map(|name| SystemId { kind: self, name }).collect()
    }
}

impl SystemId {
    /// The system that a step means. `None` for no name, while several directories could be the default.
    pub(super) fn meant(settings: &Settings, kind: SystemKind, name: Option<&str>) -> Option<Self> {
        let kind = LabKind::from(kind);
        let name = match (kind, name) {
            (LabKind::Soap, _) => String::new(),
            (LabKind::Directory, None) => default_directory(settings)?,
            (_, name) => name?.to_owned(),
        };
        let id = Self { kind, name };
        Some(id.as_defined(settings).unwrap_or(id))
    }

    /// As the settings spell it, if they define it.
    pub(super) fn as_defined(&self, settings: &Settings) -> Option<Self> {
        self.kind.systems(settings).into_iter().find(|known| same_name(&known.name, &self.name))
    }

    /// The dotted key of its block.
    pub(super) fn key(&self, settings: &Settings) -> String {
        let block = self.kind.block();
        let is_listed = || settings.section(block).names().iter().any(|name| name == DEFAULT);
        match self.kind {
            LabKind::Soap => block.to_owned(),
            LabKind::Directory if self.name == DEFAULT && !is_listed() => LDAP_BLOCK.to_owned(),
            _ => below(block, &self.name),
        }
    }

    pub(super) fn key_of(&self, settings: &Settings, field: &LabField) -> String {
        format!("{}.{}", self.home(settings, field.home), field.setting)
    }

    /// False for a field that another one's choice hides.
    pub(super) fn applies(&self, settings: &Settings, field: &LabField) -> bool {
        let Some((key, wanted)) = &field.when else { return true };
        if *key == LOGIN {
            return wanted.contains(&login::chosen(self, settings));
        }
        let choice =
            |other: &LabField| picked(settings, &self.key_of(settings, other), other).or(other.default);
        self.kind
            .fields()
            .iter()
            .any(|other| other.key == *key && choice(other).is_some_and(|one| wanted.contains(&one)))
    }

    pub(super) fn home(&self, settings: &Settings, home: Home) -> String {
        let client = |name: &str| below(&format!("{OAUTH}.registration"), name);
        match home {
            Home::System => self.key(settings),
            Home::OAuthClient => client(&self.client_name(settings)),
            Home::OAuthProvider => {
                let name = self.client_name(settings);
                let provider = resolved(settings, &format!("{}.provider", client(&name)));
                below(&format!("{OAUTH}.provider"), &provider.unwrap_or(name))
            }
        }
    }

    /// Its OAuth client, or a name for one that no other service has.
    pub(super) fn client_name(&self, settings: &Settings) -> String {
        let named = |id: &Self| resolved(settings, &format!("{}.{CLIENT_NAME}", id.key(settings)));
        named(self).unwrap_or_else(|| {
            let taken: Vec<String> = self.kind.systems(settings).iter().filter_map(named).collect();
            let mut names =
                [self.name.clone()].into_iter().chain((2..).map(|n| format!("{}-{n}", self.name)));
            names.find(|name| !taken.iter().any(|other| same_name(other, name))).unwrap_or_default()
        })
    }

    /// What a step could ask of it, going by its settings.
    pub(super) fn offers(&self, settings: &Settings) -> Vec<Need> {
        let value = |key: &str| settings.section(&self.key(settings)).unresolved_text(key);
        let need = |system, writes| Need { system, name: Some(self.name.clone()), writes };
        let service = |system| Need { system, name: None, writes: false };
        match self.kind {
            LabKind::Directory => vec![need(SystemKind::Directory, false)],
            LabKind::Database => vec![need(SystemKind::Database, false)],
            LabKind::Rest => vec![need(SystemKind::Rest, false)],
            LabKind::Command => vec![need(SystemKind::Command, false)],
            LabKind::Soap => match (value("url"), value("resource-url")) {
                (Some(_), Some(_)) => {
                    vec![service(SystemKind::RoleService), service(SystemKind::ResourceService)]
                }
                (None, Some(_)) => vec![service(SystemKind::ResourceService)],
                (_, None) => vec![service(SystemKind::RoleService)],
            },
            LabKind::Folder => {
                let access =
                    resolved(settings, &format!("{}.access", self.key(settings))).unwrap_or_default();
                let writes = access.to_lowercase().contains("write");
                let reads = !writes || access.to_lowercase().contains("read");
                let ways = [reads.then_some(false), writes.then_some(true)];
                ways.into_iter().flatten().map(|writes| need(SystemKind::Folder, writes)).collect()
            }
        }
    }
}

/// The name of the directory that a step without one uses; `None` if that is ambiguous.
pub(super) fn default_directory(settings: &Settings) -> Option<String> {
    resolved(settings, DEFAULT_DIRECTORY).or_else(|| match LabKind::Directory.systems(settings).as_slice() {
        [] => Some(DEFAULT.to_owned()),
        [only] => Some(only.name.clone()),
        several => several.iter().map(|id| id.name.clone()).find(|name| name == DEFAULT),
    })
}

/// A setting as it is written, placeholders and all.
pub(super) fn written(settings: &Settings, key: &str) -> Option<String> {
    settings.section("").unresolved_text(key)
}

pub(super) fn resolved(settings: &Settings, key: &str) -> Option<String> {
    Some(settings.section("").filled_text(key).ok()??.trim().to_owned())
}

/// Whether two names are one key of the settings.
pub(super) fn same_name(one: &str, other: &str) -> bool {
    let uniform = |name: &str| name.to_lowercase().replace(['-', '_'], "");
    uniform(one) == uniform(other)
}

fn below(block: &str, name: &str) -> String {
    format!("{block}.[{name}]")
}
