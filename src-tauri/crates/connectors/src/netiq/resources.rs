//! `resources.grant` and `resources.revoke`, which differ only in their operation.

use idmtest_engine::step::{
    Attempt, Failure, Field, Param, ParamType, Step, StepKind, StepSpec, Success, SystemKind,
};
use idmtest_messages::msg;

use super::{Action, REASON, USER, read_dn, read_reason};
use crate::Lab;

pub(super) type ResourcesGrant = ResourceRequest<true>;
pub(super) type ResourcesRevoke = ResourceRequest<false>;

const GRANT: StepSpec = StepSpec {
    name: "resources.grant",
    kind: StepKind::Action,
    system: SystemKind::ResourceService,
    summary: "Asks NetIQ's resource service to give a user a resource.",
    details: "The service is at `idm.test.soap.resource-url`, and by default it takes requests only from a \
              Resource Administrator. Passing means only that it accepted the request, so check the effect with \
              a verify step that waits. A SOAP fault is a finding.",
    params: &[USER, Param::required("resource", ParamType::Dn, "The resource's full DN."), REASON],
    capture: "The request's id, or empty text if the service returned none.",
    example: r#"- resources.grant:
    user: "cn=${user.userId},ou=users,o=data"
    resource: "cn=Server Room,ou=resources,o=data"
    reason: Replacing a disk
"#,
};

const REVOKE: StepSpec = StepSpec {
    name: "resources.revoke",
    summary: "Asks NetIQ's resource service to take a resource away from a user.",
    details: "It works like `resources.grant`, and needs nothing from it: name the user and the resource.",
    example: r#"- resources.revoke:
    user: "cn=${user.userId},ou=users,o=data"
    resource: "cn=Server Room,ou=resources,o=data"
"#,
    ..GRANT
};

pub(super) struct ResourceRequest<const GRANTS: bool> {
    user: String,
    resource: String,
    reason: Option<String>,
}

impl<const GRANTS: bool> Step for ResourceRequest<GRANTS> {
    type Lab = Lab;

    const SPEC: StepSpec = if GRANTS { GRANT } else { REVOKE };

    fn read(params: &Field<'_>) -> Self {
        Self {
            user: read_dn(&params.required("user")),
            resource: read_dn(&params.required("resource")),
            reason: read_reason(params),
        }
    }

    async fn attempt(&self, lab: &Lab, attempt: &mut Attempt<'_>) -> Result<Success, Failure> {
        let Self { user, resource, reason } = self;
        let (action, message) = match GRANTS {
            true => (Action::Grant, msg!("netiq-resource-requested", resource = resource, user = user)),
            false => (Action::Revoke, msg!("netiq-resource-revoked", resource = resource, user = user)),
        };
        let id = lab
            .services
            .request_resource(action, user, resource, reason.as_deref())
            .await
            .recorded(attempt)?;
        if GRANTS {
            lab.services.memory.note_resource_request(user, resource, &id);
        }
        Ok(Success::new(message).capturing(id))
    }
}
