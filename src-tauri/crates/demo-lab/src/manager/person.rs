//! A user of the vault, as the connected systems see one.

use super::Access;
use crate::ldap::{Directory, Dn, Entry, PASSWORD};
use crate::systems::USERS;

pub const STATUS: &str = "employeeStatus";
pub const ACTIVE: &str = "active";
pub const TERMINATED: &str = "terminated";
const DISABLED: &str = "loginDisabled";

#[derive(Clone, Debug)]
pub struct Person {
    pub dn: Dn,
    pub employee_id: Option<String>,
    pub first_name: Option<String>,
    pub last_name: Option<String>,
    pub email: Option<String>,
    pub phone: Option<String>,
    pub department: Option<String>,
    pub job_title: Option<String>,
    pub password: Option<String>,
    /// False for a leaver, and for a user whom the help desk has locked.
    pub enabled: bool,
    pub left: bool,
    pub is_contractor: bool,
    pub roles: Vec<String>,
    pub resources: Vec<String>,
}

impl Person {
    /// `None` unless the entry is directly beneath `ou=users`.
    pub fn read(vault: &Directory, entry: &Entry) -> Option<Self> {
        let text = |name| entry.texts(name).next().map(String::from);
        let names = |access: Access| {
            let dns = entry.texts(access.attribute()).filter_map(|dn| dn.parse::<Dn>().ok());
            let mut names: Vec<String> = dns.map(|dn| dn.name().into()).collect();
            names.sort();
            names
        };
        let left = entry.has(STATUS, TERMINATED);
        (entry.dn.depth_in(&vault.container(USERS)) == Some(1)).then(|| Self {
            dn: entry.dn.clone(),
            employee_id: text("employeeNumber"),
            first_name: text("givenName"),
            last_name: text("sn"),
            email: text("mail"),
            phone: text("telephoneNumber"),
            department: text("ou"),
            job_title: text("title"),
            password: text(PASSWORD),
            enabled: !left && !entry.has(DISABLED, "TRUE"),
            left,
            is_contractor: entry.has("employeeType", "contractor"),
            roles: names(Access::Role),
            resources: names(Access::Resource),
        })
    }

    pub fn all(vault: &Directory) -> Vec<Self> {
        let entries = vault.find(&vault.container(USERS), |depth, _| depth == 1).unwrap_or_default();
        entries.iter().filter_map(|entry| Self::read(vault, entry)).collect()
    }

    pub fn find(vault: &Directory, login: &str) -> Option<Self> {
        Self::read(vault, &vault.get(&vault.named(USERS, login))?)
    }

    pub fn set_enabled(entry: &mut Entry, enabled: bool) {
        entry.set(DISABLED, [if enabled { "FALSE" } else { "TRUE" }]);
    }

    /// The name of the vault entry, which every other system uses too.
    pub fn login(&self) -> &str {
        self.dn.name()
    }

    pub fn full_name(&self) -> String {
        match (&self.first_name, &self.last_name) {
            (Some(first), Some(last)) => format!("{first} {last}"),
            (Some(only), None) | (None, Some(only)) => only.clone(),
            (None, None) => self.login().into(),
        }
    }
}
