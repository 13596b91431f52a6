//! Enough of NetIQ's Role and Resource services to grant, revoke and follow a request.

use axum::Router;
use axum::extract::State;
use axum::http::header::CONTENT_TYPE;
use axum::response::{IntoResponse, Response};
use axum::routing::post;

use super::Lab;
use super::envelope::{Element, answer, text_element};
use crate::manager::{Access, AccessRequest};

pub fn routes() -> Router<Lab> {
    Router::new()
        .route("/role/service", post(role_service).get(description))
        .route("/resource/service", post(resource_service).get(description))
}

/// A WSDL with nothing in it, which is all that a test of the connection looks for.
async fn description() -> impl IntoResponse {
    ([(CONTENT_TYPE, "text/xml")], r#"<definitions xmlns="http://schemas.xmlsoap.org/wsdl/"/>"#)
}

async fn role_service(State(lab): State<Lab>, xml: String) -> Response {
    answer("http://www.novell.com/role/service", &xml, |operation, request| match operation {
        "requestRolesAssignment" => assign_roles(&lab, request.child("assignRequest")?),
        "getRoleAssignmentRequestStatusByDN" => {
            let known = request.dns("requestDNs").into_iter().filter_map(|dn| lab.request(dn));
            Ok(known.map(|request| request_status(&request)).collect())
        }
        "getRoleAssignmentRequestStatusByIdentityType" => {
            let user = request.text("identityDN").parse().ok();
            let made = lab.requests(|made| Some(&made.user) == user.as_ref());
            Ok(made.iter().map(|request| request_status(request)).collect())
        }
        "isUserInRole" => Ok(lab.is_in_role(request.text("userDN"), request.text("roleDN"))?.to_string()),
        "removeRoles" => {
            Err("removeRoles deletes role definitions; revoke with requestRolesAssignment".into())
        }
        _ => Err(unsupported(operation)),
    })
}

async fn resource_service(State(lab): State<Lab>, xml: String) -> Response {
    answer("http://www.novell.com/resource/service", &xml, |operation, request| {
        let grant = match operation {
            "requestResourceGrant" => true,
            "requestResourceRevoke" => false,
            "getResourceAssignmentsForUser" => {
                return Ok(lab
                    .resources_of(request.text("userDn"))?
                    .iter()
                    .map(|dn| assignment(dn))
                    .collect());
            }
            "getResourceRequestStatusByCorrelationId" => {
                let made = lab.requests(|made| made.correlation_id == request.text("correlationId"));
                return Ok(made.iter().map(|request| resource_status(request)).collect());
            }
            _ => return Err(unsupported(operation)),
        };
        let accepted = lab.request_access(
            (Access::Resource, grant),
            request.text("userTarget"),
            &[request.text("resourceTarget")],
            request.text("reasonForRequest"),
            request.text("correlationId"),
        )?;
        Ok(accepted.iter().map(|request| quick_xml::escape::escape(&request.correlation_id)).collect())
    })
}

fn assign_roles(lab: &Lab, request: &Element) -> Result<String, String> {
    let grant = match (request.text("actionType"), request.text("assignmentType")) {
        ("grant", "USER_TO_ROLE") => true,
        ("revoke", "USER_TO_ROLE") => false,
        (action, kind) => {
            return Err(unsupported(&format!("actionType '{action}' with assignmentType '{kind}'")));
        }
    };
    let roles = request.dns("roles");
    if roles.is_empty() {
        return Err("the request names no role".into());
    }
    let accepted = lab.request_access(
        (Access::Role, grant),
        request.text("identity"),
        &roles,
        request.text("reason"),
        request.text("correlationID"),
    )?;
    let dns = accepted.iter().map(|request| text_element("dn", &request.dn.to_string()));
    Ok(dns.map(|dn| format!("<dnstring>{dn}</dnstring>")).collect())
}

fn request_status(request: &AccessRequest) -> String {
    let status = match request.provisioned.get() {
        None => "NEW_REQUEST",
        Some(true) => "PROVISIONED",
        Some(false) => "PROVISIONING_ERROR",
    };
    let fields = [
        text_element("correlationId", &request.correlation_id),
        text_element("entityKey", &request.dn.to_string()),
        text_element("reason", &request.reason),
        text_element("requestDate", &format!("{:.3}", request.requested)),
        text_element("source", &request.item.to_string()),
        text_element("status", status),
        text_element("target", &request.user.to_string()),
    ];
    format!("<roleassignmentrequeststatus>{}</roleassignmentrequeststatus>", fields.concat())
}

fn assignment(resource: &str) -> String {
    format!("<resourceassignment>{}</resourceassignment>", text_element("resourceDn", resource))
}

fn resource_status(request: &AccessRequest) -> String {
    let (value, description) = match request.provisioned.get() {
        None => ("0", "New request"),
        Some(true) => ("50", "Provisioned"),
        Some(false) => ("80", "Provisioning error"),
    };
    let fields = [
        text_element("source", &request.item.to_string()),
        text_element("statusDescription", description),
        text_element("statusValue", value),
        text_element("target", &request.user.to_string()),
    ];
    format!("<resourceassignmentrequeststatus>{}</resourceassignmentrequeststatus>", fields.concat())
}

fn unsupported(what: &str) -> String {
    format!("the demo lab does not support {what}")
}
