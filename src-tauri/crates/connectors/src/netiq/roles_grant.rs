use idmtest_engine::step::{
    Attempt, Failure, Field, Param, ParamType, Step, StepKind, StepSpec, Success, SystemKind,
};
use idmtest_messages::msg;

use super::{Action, Assignment, REASON, USER, read_dn, read_dns, read_reason};
use crate::Lab;

pub(super) struct RolesGrant {
    assignment: Assignment,
    reason: String,
}

impl Step for RolesGrant {
    type Lab = Lab;

    const SPEC: StepSpec = StepSpec {
        name: "roles.grant",
        kind: StepKind::Action,
        system: SystemKind::RoleService,
        summary: "Asks NetIQ's role service to give a user one or more roles.",
        details: "The service is at `idm.test.soap.url`. Passing means only that it accepted the request: \
                  approval and provisioning come later, so check their effect with a verify step that waits.\n\n\
                  A SOAP fault is a finding, and so is a reply that names no request. A refused login is a setup \
                  problem and is tried once in a run.",
        params: &[
            USER,
            Param::required("roles", ParamType::Dns, "The full DN of a role, or a list of them."),
            REASON,
        ],
        capture: "The list of request DNs that the service returned, which `roles.revoke` takes.",
        example: r#"- roles.grant:
    user: "cn=${user.userId},ou=users,o=data"
    roles: ["cn=Auditor,ou=roles,o=data"]
    reason: Year-end audit
    as: granted
"#,
    };

    fn read(params: &Field<'_>) -> Self {
        let assignment = Assignment {
            user: read_dn(&params.required("user")),
            roles: read_dns(&params.required("roles")),
        };
        Self { assignment, reason: read_reason(params).unwrap_or_default() }
    }

    async fn attempt(&self, lab: &Lab, attempt: &mut Attempt<'_>) -> Result<Success, Failure> {
        let Self { assignment, reason } = self;
        let dns = lab.services.request_roles(Action::Grant, assignment, reason).await.recorded(attempt)?;
        if dns.is_empty() {
            return Err(Failure::finding(msg!("netiq-no-request", user = &assignment.user)));
        }
        lab.services.grants.remember(attempt.scenario_id(), assignment, &dns);
        let message = msg!("netiq-roles-requested", count = assignment.roles.len(), user = &assignment.user);
        Ok(Success::new(message).capturing(dns))
    }
}
