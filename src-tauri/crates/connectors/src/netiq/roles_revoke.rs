use idmtest_engine::step::{
    Attempt, Failure, Field, Param, ParamType, Step, StepKind, StepSpec, Success, SystemKind,
};
use idmtest_messages::msg;

use super::grants::{Meaning, contains};
use super::{Action, Assignment, Services, read_dns};
use crate::Lab;

const REASON: &str = "Revoked by idmtest";

pub(super) struct RolesRevoke {
    dns: Vec<String>,
}

impl Step for RolesRevoke {
    type Lab = Lab;

    const SPEC: StepSpec = StepSpec {
        name: "roles.revoke",
        kind: StepKind::Action,
        system: SystemKind::RoleService,
        summary: "Asks NetIQ's role service to take back roles that were granted.",
        details: "Give it what `roles.grant` captured. It asks to revoke the same roles from the same user, and \
                  never deletes a role. As with a grant, passing means only that the request was accepted.\n\n\
                  For a request that this scenario did not make, or for only some of one grant's DNs, it first \
                  asks the service which user and role each DN stands for. If any DN remains unclear, nothing is \
                  revoked and the step is a setup problem.",
        params: &[Param::required(
            "assignments",
            ParamType::Dns,
            "The request DNs that a grant returned, or one of them; never the DN of a role.",
        )],
        capture: "The list of request DNs that the service returned, which may be empty.",
        example: r#"- roles.revoke:
    assignments: "cn=20270104-1,cn=Requests,cn=RoleConfig,o=system"
"#,
    };

    fn read(params: &Field<'_>) -> Self {
        Self { dns: read_dns(&params.required("assignments")) }
    }

    async fn attempt(&self, lab: &Lab, attempt: &mut Attempt<'_>) -> Result<Success, Failure> {
        let services = &lab.services;
        let assignments = self.assignments(services, attempt).await?;
        let mut returned = Vec::new();
        for assignment in &assignments {
            returned
                .extend(services.request_roles(Action::Revoke, assignment, REASON).await.recorded(attempt)?);
            services.grants.mark_revoked(attempt.scenario_id(), assignment);
        }
        let count: usize = assignments.iter().map(|assignment| assignment.roles.len()).sum();
        let users: Vec<&str> = assignments.iter().map(|assignment| assignment.user.as_str()).collect();
        Ok(Success::new(msg!("netiq-roles-revoked", count = count, users = users.join("; ")))
            .capturing(returned))
    }
}

impl RolesRevoke {
    /// Everything to revoke, one entry for each user. It is settled before the first request changes anything.
    async fn assignments(
        &self,
        services: &Services,
        attempt: &mut Attempt<'_>,
    ) -> Result<Vec<Assignment>, Failure> {
        let mut by_user: Vec<Assignment> = Vec::new();
        for dn in &self.dns {
            let meant = match services.grants.meaning(attempt.scenario_id(), dn, &self.dns) {
                Meaning::Known(assignments) => assignments,

                Meaning::Unknown => {
                    let found =
                        services.role_request(dn).await.recorded(attempt).map_err(|failure| Failure {
                            message: msg!("netiq-lookup-failed", dn = dn, problem = failure.message),
                            ..failure
                        })?;
                    vec![found.ok_or_else(|| Failure::setup(msg!("netiq-unknown-request", dn = dn)))?]
                }
            };
            meant.into_iter().for_each(|assignment| merge(&mut by_user, assignment));
        }
        Ok(by_user)
    }
}

fn merge(by_user: &mut Vec<Assignment>, assignment: Assignment) {
    let Some(earlier) = by_user.iter_mut().find(|earlier| earlier.user == assignment.user) else {
        return by_user.push(assignment);
    };
    for role in assignment.roles {
        if !contains(&earlier.roles, &role) {
            earlier.roles.push(role);
        }
    }
}
