//! The systems that the identity manager connects, and what they hold when the lab starts.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use tokio::sync::mpsc::{self, UnboundedReceiver};

use crate::badges::Badges;
use crate::expenses::Expenses;
use crate::ldap::{Change, Directory, Dn, Entry, Imitating, Refusal};
use crate::{DemoLabError, Options, random_word};

// Containers of the vault.
pub const USERS: &str = "users";
pub const PRE_HIRES: &str = "pre-hires";
pub const GROUPS: &str = "groups";
pub const ROLES: &str = "roles";
pub const RESOURCES: &str = "resources";
// Containers of the corporate directory.
pub const STAFF: &str = "staff";
pub const FORMER_STAFF: &str = "former-staff";
pub const ADMINS: &str = "admins";

pub struct Systems {
    pub options: Options,
    pub vault: Arc<Directory>,
    pub corp: Arc<Directory>,
    pub expenses: Expenses,
    pub badges: Badges,
    pub hr_feed: PathBuf,
    pub payroll: PathBuf,
    /// Opens the identity manager's own REST and SOAP services.
    pub idm_password: String,
}

impl Systems {
    /// Also returns the stream of every change to the vault.
    pub async fn create(
        folder: &Path,
        options: Options,
    ) -> Result<(Self, UnboundedReceiver<Change>), DemoLabError> {
        let subfolder = |name| {
            let path = folder.join(name);
            std::fs::create_dir(&path).map(|()| path).map_err(DemoLabError::Folder)
        };
        let (observer, changes) = mpsc::unbounded_channel();
        let vault = Directory::new(
            Dn::default().child("o", "data"),
            "organization",
            Imitating::EDirectory,
            Some(observer),
        );
        let corp = Directory::new(
            Dn::default().child("dc", "example").child("dc", "corp"),
            "domain",
            Imitating::ActiveDirectory,
            None,
        );
        fill(&vault, &corp).map_err(|refusal| DemoLabError::SampleData(refusal.to_string()))?;
        let systems = Self {
            options,
            vault: Arc::new(vault),
            corp: Arc::new(corp),
            expenses: Expenses::new(),
            hr_feed: subfolder("hr")?,
            payroll: subfolder("payroll")?,
            badges: Badges::create(folder.join("badges.db")).await?,
            idm_password: random_word(),
        };
        Ok((systems, changes))
    }
}

fn fill(vault: &Directory, corp: &Directory) -> Result<(), Refusal> {
    for (directory, containers) in [
        (vault, &[USERS, PRE_HIRES, GROUPS, ROLES, RESOURCES][..]),
        (corp, &[STAFF, FORMER_STAFF, ADMINS, USERS, GROUPS][..]),
    ] {
        for name in containers {
            directory.add(Entry::of_class(directory.container(name), "organizationalUnit"))?;
        }
    }
    for (container, class, names) in [
        (GROUPS, "groupOfNames", &["Engineering", "Finance", "Sales"][..]),
        (ROLES, "nrfRole", &["Auditor", "Expense Approver"][..]),
        (RESOURCES, "nrfResource", &["Car Park", "Server Room"][..]),
    ] {
        for name in names {
            vault.add(Entry::of_class(vault.named(container, name), class))?;
        }
    }
    Ok(())
}
