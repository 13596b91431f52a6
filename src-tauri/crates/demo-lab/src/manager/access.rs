//! Requests for roles and resources. One is accepted at once and carried out a moment later.

use std::sync::{Arc, OnceLock};

use jiff::Timestamp;

use super::Manager;
use crate::ldap::Dn;
use crate::systems::{RESOURCES, ROLES, USERS};
use crate::{lock, random_word};

#[derive(Clone, Copy)]
pub enum Access {
    Role,
    Resource,
}

impl Access {
    /// The user's attribute that lists what was granted.
    pub fn attribute(self) -> &'static str {
        match self {
            Self::Role => "nrfMemberOf",
            Self::Resource => "nrfAssignedResources",
        }
    }

    fn container(self) -> &'static str {
        match self {
            Self::Role => ROLES,
            Self::Resource => RESOURCES,
        }
    }
}

pub struct AccessRequest {
    pub dn: Dn,
    pub user: Dn,
    /// The role or resource.
    pub item: Dn,
    pub correlation_id: String,
    pub reason: String,
    pub requested: Timestamp,
    /// Unset while the request waits.
    pub provisioned: OnceLock<bool>,
}

impl Manager {
    /// Grants or revokes `items`, one request each. If any name is unknown, says so and changes nothing.
    pub fn request_access(
        &self,
        (access, grant): (Access, bool),
        user: &str,
        items: &[&str],
        reason: &str,
        correlation_id: &str,
    ) -> Result<Vec<Arc<AccessRequest>>, String> {
        let user = self.resolve(user, USERS)?;
        let items: Vec<Dn> =
            items.iter().map(|item| self.resolve(item, access.container())).collect::<Result<_, _>>()?;
        let container = Dn::default().child("o", "system").child("cn", "Requests");
        let correlation_id = if correlation_id.is_empty() { random_word() } else { correlation_id.into() };
        let submit = |item| {
            let request = Arc::new(AccessRequest {
                dn: container.child("cn", &random_word()),
                user: user.clone(),
                item,
                correlation_id: correlation_id.clone(),
                reason: reason.into(),
                requested: Timestamp::now(),
                provisioned: OnceLock::new(),
            });
            lock(&self.requests).push(request.clone());
            let (vault, queued) = (self.systems.vault.clone(), request.clone());
            self.access.submit(async move {
                let item = queued.item.to_string();
                let outcome = vault.update(&queued.user, |user| user.ensure(access.attribute(), item, grant));
                queued.provisioned.get_or_init(|| outcome.is_ok());
                Ok(outcome?)
            });
            request
        };
        Ok(items.into_iter().map(submit).collect())
    }

    pub fn request(&self, dn: &str) -> Option<Arc<AccessRequest>> {
        let dn: Dn = dn.parse().ok()?;
        lock(&self.requests).iter().find(|request| request.dn == dn).cloned()
    }

    /// The latest last.
    pub fn requests(&self, wanted: impl Fn(&AccessRequest) -> bool) -> Vec<Arc<AccessRequest>> {
        lock(&self.requests).iter().filter(|request| wanted(request)).cloned().collect()
    }

    pub fn resources_of(&self, user: &str) -> Result<Vec<String>, String> {
        let user = self.systems.vault.get(&self.resolve(user, USERS)?);
        Ok(user.iter().flat_map(|user| user.texts(Access::Resource.attribute())).map(String::from).collect())
    }

    pub fn is_in_role(&self, user: &str, role: &str) -> Result<bool, String> {
        let (user, role) = (self.resolve(user, USERS)?, self.resolve(role, ROLES)?.to_string());
        Ok(self.systems.vault.get(&user).is_some_and(|user| user.has(Access::Role.attribute(), role)))
    }

    fn resolve(&self, dn: &str, container: &str) -> Result<Dn, String> {
        let vault = &self.systems.vault;
        let container = vault.container(container);
        let entry = dn.parse().ok().and_then(|dn| vault.get(&dn));
        entry
            .map(|entry| entry.dn)
            .filter(|dn| dn.depth_in(&container) == Some(1))
            .ok_or_else(|| format!("'{dn}' is not the full DN of an entry in {container}"))
    }
}
