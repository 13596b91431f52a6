//! The operations of the two services. `removeRoles` is left out on purpose: it deletes role definitions.

use std::sync::atomic::{AtomicU64, Ordering};

use quick_xml::escape::escape;

use super::{Reply, Services};
use crate::http::xml::Element;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Grant,
    Revoke,
}

/// One user and some of their roles, by DN.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Assignment {
    pub user: String,
    pub roles: Vec<String>,
}

impl Services {
    /// Gives the DNs of the requests that the service opened.
    pub async fn request_roles(
        &self,
        action: Action,
        assignment: &Assignment,
        reason: &str,
    ) -> Reply<Vec<String>> {
        // The order is the schema's. Its two dates must be left out, never sent empty.
        let fields = [
            element("actionType", if action == Action::Grant { "grant" } else { "revoke" }),
            element("assignmentType", "USER_TO_ROLE"),
            element("correlationID", &correlation_id()),
            element("identity", &assignment.user),
            element("originator", ""),
            element("reason", reason),
            dn_list("roles", &assignment.roles),
            element("sodOveridesRequested", ""),
        ];
        let content = format!("<assignRequest>{}</assignRequest>", fields.concat());
        let dns = |reply: &Element| results(reply).iter().filter_map(|item| item.text_at(&["dn"])).collect();
        self.call(&self.roles, "requestRolesAssignment", &content, dns).await
    }

    /// The user and role of a request, if the service names exactly one of each.
    pub async fn role_request(&self, dn: &str) -> Reply<Option<Assignment>> {
        let assignment = |reply: &Element| {
            let [status] = results(reply) else { return None };
            Some(Assignment { user: status.text_at(&["target"])?, roles: vec![status.text_at(&["source"])?] })
        };
        let content = dn_list("requestDNs", &[dn.to_owned()]);
        self.call(&self.roles, "getRoleAssignmentRequestStatusByDN", &content, assignment).await
    }

    /// Gives the request's id, which may be empty.
    pub async fn request_resource(
        &self,
        action: Action,
        user: &str,
        resource: &str,
        reason: Option<&str>,
    ) -> Reply<String> {
        let operation =
            if action == Action::Grant { "requestResourceGrant" } else { "requestResourceRevoke" };
        let reason = reason.map(|reason| element("reasonForRequest", reason)).unwrap_or_default();
        let content = [element("resourceTarget", resource), element("userTarget", user), reason].concat();
        let id = |reply: &Element| reply.text_at(&["result"]).unwrap_or_default();
        self.call(&self.resources, operation, &content, id).await
    }
}

pub(super) fn results(reply: &Element) -> &[Element] {
    reply.find(&["result"]).map(Element::children).unwrap_or_default()
}

pub(super) fn element(name: &str, text: &str) -> String {
    format!("<{name}>{}</{name}>", escape(text))
}

fn dn_list(name: &str, dns: &[String]) -> String {
    let items: String = dns.iter().map(|dn| format!("<dnstring>{}</dnstring>", element("dn", dn))).collect();
    format!("<{name}>{items}</{name}>")
}

/// Lets an administrator find a test's requests in the identity manager's logs.
fn correlation_id() -> String {
    static SENT: AtomicU64 = AtomicU64::new(1);
    format!("idmtest-{}-{}", jiff::Timestamp::now().as_millisecond(), SENT.fetch_add(1, Ordering::Relaxed))
}
