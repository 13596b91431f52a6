//! `roles.verify` and `resources.verify`.

use idmtest_engine::step::{
    Attempt, Failure, Field, Param, ParamType, Step, StepKind, StepSpec, Success, SystemKind,
};
use idmtest_engine::suggest;
use idmtest_messages::msg;

use super::standing::{Request, without_it};
use super::{Services, Standing, USER, fit_for_xml, read_dn, same_dn};
use crate::Lab;

const EXPECT: Param =
    Param::required("expect", ParamType::Text, "Where the user must stand.").offering(Standing::NAMES);

pub(super) struct RolesVerify(Question);

pub(super) struct ResourcesVerify {
    question: Question,
    request: Option<String>,
}

struct Question {
    user: String,
    item: String,
    expected: Standing,
}

impl Step for RolesVerify {
    type Lab = Lab;

    const SPEC: StepSpec = StepSpec {
        name: "roles.verify",
        kind: StepKind::Assertion,
        system: SystemKind::RoleService,
        summary: "Checks with NetIQ's role service whether a user has a role.",
        details: "\
| `expect` | It holds when |
|---|---|
| `assigned` | the user has the role, directly or not |
| `pending` | they do not, and a request for it is still open |
| `denied` | they do not, and their latest request for it was denied |
| `absent` | they do not, and no request for it is open |

The service may answer for a misspelt DN as it does for a user without the role. So `absent` gives a warning \
unless the service has reported on both the user and the role in this run.",
        params: &[USER, Param::required("role", ParamType::Dn, "The role's full DN."), EXPECT],
        capture: "Where the user stands: `assigned`, `pending`, `denied` or `absent`.",
        example: r#"- roles.verify:
    user: "cn=${user.userId},ou=users,o=data"
    role: "cn=Auditor,ou=roles,o=data"
    expect: assigned
    wait: 2m
"#,
    };

    fn read(params: &Field<'_>) -> Self {
        Self(Question::read(params, "role"))
    }

    async fn attempt(&self, lab: &Lab, attempt: &mut Attempt<'_>) -> Result<Success, Failure> {
        let (services, Question { user, item: role, expected }) = (&lab.services, &self.0);
        // Requests first: one that is carried out between the two questions must not slip past both.
        let mut requests = match expected {
            Standing::Assigned => Vec::new(),
            _ => services.role_requests(user, role).await.recorded(attempt)?,
        };
        let is_held = services.is_in_role(user, role).await.recorded(attempt)?;
        if *expected == Standing::Assigned && !is_held {
            // They only explain the finding, and reading them may need more rights.
            requests = services.role_requests(user, role).await.result.unwrap_or_default();
        }
        self.0.judge(is_held, &requests, services, attempt)
    }
}

impl Step for ResourcesVerify {
    type Lab = Lab;

    const SPEC: StepSpec = StepSpec {
        name: "resources.verify",
        kind: StepKind::Assertion,
        system: SystemKind::ResourceService,
        summary: "Checks with NetIQ's resource service whether a user has a resource.",
        details: "\
`expect` means what it does in `roles.verify`. This service finds a request only by its id, so the step looks \
at the one in `request` or else at this run's latest `resources.grant` for the user and the resource. \
`pending` and `denied` need one of the two.",
        params: &[
            USER,
            Param::required("resource", ParamType::Dn, "The resource's full DN."),
            EXPECT,
            Param::optional("request", ParamType::Text, "The id of a request that was made in another way."),
        ],
        example: r#"- resources.verify:
    user: "cn=${user.userId},ou=users,o=data"
    resource: "cn=Server Room,ou=resources,o=data"
    expect: assigned
    wait: 2m
"#,
        ..RolesVerify::SPEC
    };

    fn read(params: &Field<'_>) -> Self {
        let request = params.optional("request").map(|id| fit_for_xml(&id, id.filled_text()));
        Self { question: Question::read(params, "resource"), request }
    }

    async fn attempt(&self, lab: &Lab, attempt: &mut Attempt<'_>) -> Result<Success, Failure> {
        let (services, Question { user, item: resource, expected }) = (&lab.services, &self.question);
        let id = self.request.clone().or_else(|| services.memory.resource_request(user, resource));
        let requests = match (id, expected) {
            (_, Standing::Assigned) | (None, Standing::Absent) => Vec::new(),
            (None, _) => return Err(Failure::setup(msg!("netiq-request-needed", expect = expected.name()))),
            (Some(id), _) => services.resource_requests(&id, resource).await.recorded(attempt)?,
        };
        let held = services.resources_of(user).await.recorded(attempt)?;
        services.memory.learn(held.iter().flat_map(|dn| [user.as_str(), dn]));
        self.question.judge(held.iter().any(|dn| same_dn(dn, resource)), &requests, services, attempt)
    }
}

impl Question {
    fn read(params: &Field<'_>, item: &str) -> Self {
        let expect = params.required("expect");
        let word = expect.text();
        let expected = Standing::ALL.into_iter().find(|known| known.name().eq_ignore_ascii_case(word.trim()));
        let expected = expected.unwrap_or_else(|| {
            let advice = suggest::advice(&word, Standing::NAMES.iter().copied());
            expect.reject(msg!("netiq-unknown-standing", word = &word, advice = advice));
            Standing::Assigned
        });
        Self { user: read_dn(&params.required("user")), item: read_dn(&params.required(item)), expected }
    }

    fn judge(
        &self,
        is_held: bool,
        requests: &[Request],
        services: &Services,
        attempt: &mut Attempt<'_>,
    ) -> Result<Success, Failure> {
        let Self { user, item, expected } = self;
        if is_held || !requests.is_empty() {
            services.memory.learn([user.as_str(), item]);
        }
        let (found, request) = if is_held { (Standing::Assigned, None) } else { without_it(requests)? };
        let holds = found.meets(*expected);
        attempt.check(item, expected.name(), Some(found.name().into()), holds);
        let mut message = msg!("netiq-standing", standing = found.name(), user = user, item = item);
        if let Some(request) = request {
            message = msg!("netiq-standing-by-request", standing = message, status = &request.status);
        }
        if !holds {
            let problem = msg!("netiq-not-as-expected", expect = expected.name(), standing = message);
            return Err(Failure::finding(problem));
        }
        if let Some(dn) = [item, user].into_iter().find(|dn| !services.memory.knows(dn)) {
            attempt.warn(msg!("netiq-perhaps-misspelt", dn = dn));
        }
        Ok(Success::new(message).capturing(found.name()))
    }
}
