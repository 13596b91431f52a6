use idmtest_engine::step::{
    Attempt, Failure, Field, Param, ParamType, Step, StepKind, StepSpec, Success, SystemKind,
};
use idmtest_messages::{Message, msg};
use reqwest::Method;
use serde_json::Value;

use super::path::Mention;
use super::search::{FILTER, RESOURCE, Search, TARGET, labels, record};
use super::service::{Reply, Service, label, location};
use crate::Lab;

const HIGHEST_MAX: usize = 1000;

pub(super) struct ScimDelete {
    search: Search,
    max: usize,
}

impl Step for ScimDelete {
    type Lab = Lab;

    const SPEC: StepSpec = StepSpec {
        name: "scim.delete",
        kind: StepKind::Action,
        system: SystemKind::Rest,
        summary: "Deletes the resources that a filter finds in a SCIM service.",
        details: "It searches when it runs, so in `cleanup` it finds what the identity manager made even if the \
                  scenario failed first. Finding nothing is a pass.\n\n\
                  Nothing is deleted if the filter finds more than `max`, has a blank value or names an attribute \
                  that the service's `/Schemas` lacks, if the list is incomplete, or if a resource that comes back \
                  does not itself show that it fits the filter. Afterwards the step searches again, and a resource \
                  that is still there is a finding: some services answer success and only deactivate it.",
        params: &[
            TARGET,
            RESOURCE,
            FILTER,
            Param::optional(
                "max",
                ParamType::Number,
                "The most resources that it may delete, up to 1,000; 1 if left out.",
            ),
        ],
        capture: "The list of resources that were deleted.",
        example: r#"- scim.delete:
    target: app
    resource: Users
    filter: 'userName eq "${user.email}"'
    max: 1
"#,
    };

    fn read(params: &Field<'_>) -> Self {
        let search = Search::read(params);
        let is_blank = |mention: &Mention<'_>| {
            mention.compared.and_then(Value::as_str).is_some_and(|text| text.trim().is_empty())
        };
        if search.filter.mentions().iter().any(is_blank) {
            params.required("filter").reject(msg!("scim-blank-value"));
        }
        let max = params.get("max").map_or(1, |field| {
            let max = usize::try_from(field.count()).unwrap_or(usize::MAX);
            if !(1..=HIGHEST_MAX).contains(&max) {
                field.reject(msg!("scim-bad-max", most = HIGHEST_MAX));
            }
            max
        });
        Self { search, max }
    }

    async fn attempt(&self, lab: &Lab, attempt: &mut Attempt<'_>) -> Result<Success, Failure> {
        let (found, paths) = self.choose(lab, attempt).await.map_err(|failure| Failure {
            message: msg!("scim-nothing-deleted", problem = failure.message),
            ..failure
        })?;
        let mut service = self.search.service(lab)?;
        let mut unknown = Vec::new();
        for (done, path) in paths.iter().enumerate() {
            let outcome = delete(&mut service, path).await;
            record(&mut service, attempt);
            let was_known = outcome.map_err(|failure| Failure {
                message: msg!(
                    "scim-partly-deleted",
                    done = done,
                    total = paths.len(),
                    problem = failure.message
                ),
                ..failure
            })?;
            unknown.extend((!was_known).then_some(path));
        }
        if !found.is_empty() {
            let left = self.survivors(&mut service, &paths, &unknown).await.map_err(|failure| Failure {
                message: msg!("scim-not-read-back", problem = failure.message),
                ..failure
            })?;
            let state =
                if left.is_empty() { msg!("scim-check-deleted") } else { msg!("scim-check-still-there") };
            let name = labels(if left.is_empty() { &found } else { &left });
            attempt.check_in_words(
                name,
                msg!("scim-check-deleted").into(),
                Some(state.into()),
                left.is_empty(),
            );
            Failure::if_any(
                self.search.subject(),
                left.iter().map(|one| msg!("scim-still-there", name = label(one))),
            )?;
        }
        let message =
            msg!("scim-deleted", search = self.search.subject(), count = found.len(), names = labels(&found));
        Ok(Success::new(message).capturing(found).keys_ignoring_case())
    }
}

impl ScimDelete {
    /// The resources to delete, and the path of each.
    async fn choose(
        &self,
        lab: &Lab,
        attempt: &mut Attempt<'_>,
    ) -> Result<(Vec<Value>, Vec<String>), Failure> {
        let list = self.search.find(lab, self.max, attempt).await?;
        let refuse = |problem: Message| {
            Failure::setup(msg!("problem-at", place = self.search.subject(), problem = problem))
        };
        if let Some(resource) = self.search.misfits(&list.resources).next() {
            let name = self.search.left_out(resource).unwrap_or_default();
            return Err(refuse(msg!("scim-fit-unshown", owner = label(resource), name = name)));
        }
        if let Some(dn) = lab.directories.clash(attempt.scenario_id()).filter(|_| list.total > 0) {
            return Err(Failure::setup(msg!("delete-after-clash", dn = dn.as_str())));
        }
        let conflict = self.search.service(lab)?.target.conflicts.of(attempt.scenario_id());
        if let Some(path) = conflict.filter(|_| list.total > 0) {
            return Err(Failure::setup(msg!("scim-after-conflict", path = path)));
        }
        if list.total > self.max {
            return Err(refuse(msg!(
                "scim-over-max",
                found = list.total,
                max = self.max,
                names = labels(&list.resources)
            )));
        }
        self.search.doubts(lab, &list.resources, Vec::new()).await?.raise(attempt)?;
        let path = |resource| {
            location(&self.search.collection, resource)
                .ok_or_else(|| refuse(msg!("scim-no-id", name = label(resource))))
        };
        let paths = list.resources.iter().map(path).collect::<Result<_, _>>()?;
        Ok((list.resources, paths))
    }

    /// Those of `paths` that the search still finds. An index may lag, so a deleted resource's own 404 clears it.
    async fn survivors(
        &self,
        service: &mut Service<'_>,
        paths: &[String],
        unknown: &[&String],
    ) -> Result<Vec<Value>, Failure> {
        let mut left = Vec::new();
        for resource in self.search.list(service, HIGHEST_MAX).await?.resources {
            let Some(path) = location(&self.search.collection, &resource).filter(|path| paths.contains(path))
            else {
                continue;
            };
            if unknown.contains(&&path) || !is_gone(&service.send(Method::GET, &path).await?) {
                left.push(resource);
            }
        }
        Ok(left)
    }
}

/// False if the service says that there is no such resource.
async fn delete(service: &mut Service<'_>, path: &str) -> Result<bool, Failure> {
    let reply = service.send(Method::DELETE, path).await?;
    if reply.status.is_success() || is_gone(&reply) {
        Ok(!is_gone(&reply))
    } else {
        Err(service.explain(&reply).await)
    }
}

fn is_gone(reply: &Reply) -> bool {
    matches!(reply.status.as_u16(), 404 | 410)
}
