//! The connections of one run. Each is opened on first use and shared by every scenario.

use std::collections::BTreeMap;
use std::path::PathBuf;

use idmtest_engine::mask::Secrets;
use idmtest_engine::plan::Need;
use idmtest_engine::step::SystemKind;
use idmtest_settings::Settings;

use crate::tls::TrustStore;
use crate::{Refusal, db, exec, file, http, ldap, neotl, netiq, scim};

/// What connections are made from.
#[derive(Clone)]
pub struct Surroundings {
    pub settings: Settings,
    /// Connectors add the secrets that only they see, such as a token or a password inside a URL.
    pub secrets: Secrets,
    pub workspace: PathBuf,
    /// Where a relative folder or database file is looked for.
    pub current_folder: PathBuf,
    /// The hash that was approved on this machine for each command of the profile.
    pub approvals: BTreeMap<String, String>,
    /// The certificates that the user trusts beside the system's.
    pub trust: TrustStore,
}

/// A system as `run.json` names it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Endpoint {
    pub label: String,
    /// As configured; the caller masks it.
    pub url: String,
    /// It takes any certificate, by `tls.insecure` or by an option in its URL. Every report says so.
    pub insecure: bool,
}

pub struct Lab {
    pub directories: ldap::Directories,
    pub databases: db::Databases,
    pub targets: http::Targets,
    pub services: netiq::Services,
    pub folders: file::Folders,
    pub commands: exec::Commands,
    pub(crate) file_origins: file::Origins,
    pub(crate) scim_schemas: scim::Schemas,
    pub(crate) suites: neotl::Suites,
    pub(crate) secrets: Secrets,
    pub(crate) workspace: PathBuf,
}

impl Lab {
    /// Contacts nothing, and leaves faults in the settings to whatever uses them.
    pub fn new(surroundings: &Surroundings) -> Self {
        let proxies = http::Proxies::default();
        Self {
            directories: ldap::Directories::new(surroundings),
            databases: db::Databases::new(surroundings),
            targets: http::Targets::new(surroundings, &proxies),
            services: netiq::Services::new(surroundings, &proxies),
            folders: file::Folders::new(surroundings),
            commands: exec::Commands::new(surroundings),
            file_origins: file::Origins::default(),
            scim_schemas: scim::Schemas::default(),
            suites: neotl::Suites::new(surroundings),
            secrets: surroundings.secrets.clone(),
            workspace: surroundings.workspace.clone(),
        }
    }

    /// Whether the settings can serve `need`, without contacting anything.
    pub fn check(&self, need: &Need) -> Result<Option<Endpoint>, Refusal> {
        let name = need.name.as_deref().unwrap_or_default();
        match need.system {
            SystemKind::Directory => self.directories.check(need.name.as_deref()).map(Some),
            SystemKind::RoleService => self.services.check_roles().map(Some),
            SystemKind::ResourceService => self.services.check_resources().map(Some),
            SystemKind::Rest if need.name.is_none() => self.check_test_object().map(Some),
            SystemKind::Rest => self.targets.check(name).map(Some),
            SystemKind::Database => self.databases.check(name).map(Some),
            SystemKind::Folder => self.folders.check(name, need.writes).map(|()| None),
            SystemKind::Command => self.commands.check(name).map(|()| None),
        }
    }

    /// The labels of all the systems in the settings whose certificate is not checked.
    pub fn insecure(&self) -> Vec<String> {
        let services = [self.services.check_roles(), self.services.check_resources()].into_iter().flatten();
        let all =
            self.directories.endpoints().chain(self.databases.endpoints()).chain(self.targets.endpoints());
        all.chain(services).filter(|endpoint| endpoint.insecure).map(|endpoint| endpoint.label).collect()
    }

    /// Says goodbye to the servers that expect it, without waiting long for any.
    pub async fn close(&self) {
        tokio::join!(self.directories.close(), self.databases.close(), self.targets.log_out());
    }
}
