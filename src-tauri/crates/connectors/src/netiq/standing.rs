//! Where a user stands with a role or a resource, and the operations that tell.

use idmtest_engine::step::Failure;
use idmtest_messages::{Message, msg};

use super::operations::{element, results};
use super::{Reply, Services, same_dn};
use crate::http::xml::Element;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Assigned,
    Pending,
    Denied,
    Absent,
}

impl Standing {
    pub(super) const ALL: [Self; 4] = [Self::Assigned, Self::Pending, Self::Denied, Self::Absent];
    pub(super) const NAMES: &[&str] = &["assigned", "pending", "denied", "absent"];

    pub(super) fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    /// Someone who was denied something does not hold it.
    pub(super) fn meets(self, expected: Self) -> bool {
        self == expected || (self, expected) == (Self::Denied, Self::Absent)
    }
}

/// A request for a role or a resource.
#[derive(Clone, Debug)]
pub struct Request {
    /// As the service words it.
    pub status: String,
    /// Where it leaves a user who does not hold the item; `None` if the status is not one that we know.
    outcome: Option<Standing>,
    date: Option<jiff::Timestamp>,
}

/// The standing of a user who does not hold the item, and the request that decides it.
pub(super) fn without_it(requests: &[Request]) -> Result<(Standing, Option<&Request>), Failure> {
    let having = |outcome| requests.iter().find(|request| request.outcome == outcome);
    if let Some(open) = having(Some(Standing::Pending)) {
        return Ok((Standing::Pending, Some(open)));
    }
    if let Some(odd) = having(None) {
        return Err(Failure::unreachable(msg!("netiq-unknown-status", status = &odd.status)));
    }
    let latest = requests.iter().max_by_key(|request| request.date);
    Ok((latest.and_then(|request| request.outcome).unwrap_or(Standing::Absent), latest))
}

impl Services {
    pub async fn is_in_role(&self, user: &str, role: &str) -> Reply<bool> {
        let read = |reply: &Element| match reply.text_at(&["result"])?.as_str() {
            "true" | "1" => Some(true),
            "false" | "0" => Some(false),
            _ => None,
        };
        let content = element("userDN", user) + &element("roleDN", role);
        self.call(&self.roles, "isUserInRole", &content, read).await.understood(msg!("netiq-role-service"))
    }

    /// The user's requests for the role, grants and revocations alike.
    pub async fn role_requests(&self, user: &str, role: &str) -> Reply<Vec<Request>> {
        let read = |reply: &Element| {
            let mut requests = Vec::new();
            for item in results(reply) {
                if same_dn(&item.text_at(&["source"])?, role) {
                    let status = item.text_at(&["status"])?;
                    requests.push(Request { outcome: role_outcome(&status), status, date: date(item) });
                }
            }
            Some(requests)
        };
        let content = element("identityDN", user) + &element("identityType", "USER");
        let reply = self.call(&self.roles, "getRoleAssignmentRequestStatusByIdentityType", &content, read);
        reply.await.understood(msg!("netiq-role-service"))
    }

    /// The DNs of the resources that the user holds.
    pub async fn resources_of(&self, user: &str) -> Reply<Vec<String>> {
        let read =
            |reply: &Element| results(reply).iter().map(|item| item.text_at(&["resourceDn"])).collect();
        let content = element("userDn", user);
        let reply = self.call(&self.resources, "getResourceAssignmentsForUser", &content, read);
        reply.await.understood(msg!("netiq-resource-service"))
    }

    /// What became of the request with this id, if it was for this resource.
    pub async fn resource_requests(&self, id: &str, resource: &str) -> Reply<Vec<Request>> {
        let read = |reply: &Element| {
            let mut requests = Vec::new();
            for item in results(reply) {
                if same_dn(&item.text_at(&["source"])?, resource) {
                    let value = item.text_at(&["statusValue"])?;
                    let outcome = value.parse().ok().and_then(resource_outcome);
                    let status = item.text_at(&["statusDescription"]);
                    let status = status.map_or_else(|| value.clone(), |words| format!("{value}, {words}"));
                    requests.push(Request { outcome, status, date: date(item) });
                }
            }
            Some(requests)
        };
        let content = element("correlationId", id) + &element("locale", "en");
        let reply = self.call(&self.resources, "getResourceRequestStatusByCorrelationId", &content, read);
        reply.await.understood(msg!("netiq-resource-service"))
    }
}

impl<T> Reply<Option<T>> {
    /// A reply that lacks a part must not be read as "holds nothing".
    fn understood(self, system: Message) -> Reply<T> {
        let incomplete = || Failure::setup(msg!("netiq-incomplete-reply", system = system));
        Reply { evidence: self.evidence, result: self.result.and_then(|read| read.ok_or_else(incomplete)) }
    }
}

fn date(item: &Element) -> Option<jiff::Timestamp> {
    item.text_at(&["requestDate"])?.parse().ok()
}

fn role_outcome(status: &str) -> Option<Standing> {
    match status {
        "NEW_REQUEST"
        | "SOD_EXCEPTION_APPROVAL_PENDING"
        | "SOD_EXCEPTION_APPROVED"
        | "APPROVAL_PENDING"
        | "APPROVED"
        | "ACTIVATION_TIME_PENDING"
        | "PROVISION" => Some(Standing::Pending),
        "DENIED" | "SOD_EXCEPTION_DENIED" => Some(Standing::Denied),
        "PROVISIONED" | "PROVISIONING_ERROR" | "CLEANUP" => Some(Standing::Absent),
        _ => None,
    }
}

/// The WSDL gives no meanings. These are the `nrfStatus` values of a request object, not seen on a real server.
fn resource_outcome(status: u32) -> Option<Standing> {
    match status {
        0 | 12 | 13 | 15 | 20 | 30 => Some(Standing::Pending),
        95 => Some(Standing::Denied),
        50 | 70 | 75 | 80 | 100 => Some(Standing::Absent),
        _ => None,
    }
}
