use idmtest_engine::step::{Attempt, Failure, Field, Step, StepKind, StepSpec, Success, SystemKind};
use idmtest_messages::msg;
use serde_json::Map;

use super::target::{ABSOLUTE, DIRECTORY, DN, Target};
use crate::Lab;

pub(super) struct Delete(Target);

impl Step for Delete {
    type Lab = Lab;

    const SPEC: StepSpec = StepSpec {
        name: "ldap.delete",
        kind: StepKind::Action,
        system: SystemKind::Directory,
        summary: "Deletes one entry from a directory.",
        details: "\
It is a finding, in cleanup too, if the entry does not exist or has entries below it: delete those first.

In cleanup, give the name that `ldap.create` bound with `as`. The entry is then deleted only if this \
scenario created it. An entry that the scenario tried to create but found there already is never deleted.",
        params: &[DN, ABSOLUTE, DIRECTORY],
        capture: "The `dn` as given.",
        example: r#"- ldap.delete: { dn: "cn=${user.userId},ou=users" }"#,
    };

    fn read(params: &Field<'_>) -> Self {
        Self(Target::to_change(params))
    }

    async fn attempt(&self, lab: &Lab, attempt: &mut Attempt<'_>) -> Result<Success, Failure> {
        let Self(target) = self;
        attempt.record(target.evidence("delete", Map::new(), None));
        target.directory(lab)?.delete(attempt.scenario_id(), &target.dn).await?;
        Ok(Success::new(msg!("ldap-deleted", dn = target.dn.as_str())).capturing(target.dn.as_str()))
    }
}
