use idmtest_engine::journal::Claim;
use idmtest_engine::step::{Attempt, Failure, Field, Param, Step, StepKind, StepSpec, Success, SystemKind};
use idmtest_messages::msg;

use super::claim::ClaimedEntry;
use super::password_change::PasswordsAsValues;
use super::target::{self, ABSOLUTE, ATTRIBUTES, DIRECTORY, DN, Target};
use super::values::Syntax;
use crate::Lab;

const DEFAULT_CLASSES: [&str; 4] = ["top", "person", "organizationalPerson", "inetOrgPerson"];

pub(super) struct Create {
    target: Target,
    attributes: Vec<(String, Vec<Vec<u8>>)>,
}

impl Step for Create {
    type Lab = Lab;

    const SPEC: StepSpec = StepSpec {
        name: "ldap.create",
        kind: StepKind::Action,
        system: SystemKind::Directory,
        summary: "Adds an entry to a directory.",
        details: "\
Give each attribute one value or a list of values. Numbers are written as text, and `true` and `false` as \
`TRUE` and `FALSE`. An attribute with no value is left out; an empty list is refused. Write a binary \
value as `{ base64: … }`, and a GUID or SID of Active Directory as its usual text.

Without `objectClass`, the entry is a person: `top`, `person`, `organizationalPerson` and `inetOrgPerson`. \
Nothing else is filled in, so give every attribute that the class requires, such as `cn` and `sn`.

It is a finding if the entry exists already, if its container does not, or if the directory's schema \
rejects it. The entry stays until a step or a cleanup entry deletes it.",
        params: &[
            DN,
            Param::optional("attributes", ATTRIBUTES, "The new entry's attributes and their values."),
            ABSOLUTE,
            DIRECTORY,
        ],
        capture: "The `dn` as given, ready for a later step or for cleanup.",
        example: r#"- ldap.create:
    dn: "cn=${user.userId},ou=users"
    attributes:
      cn: "${user.userId}"
      sn: "${user.lastName}"
      mail: ["${user.email}", "${user.userId}@example.com"]
    as: entry"#,
    };

    fn read(params: &Field<'_>) -> Self {
        let given = params.optional("attributes").map(|map| map.entries()).unwrap_or_default();
        let mut attributes = Vec::new();
        for (name, field) in
            target::attributes(given).into_iter().filter(|(_, field)| !field.value().is_null())
        {
            attributes.push((name.to_owned(), Syntax::of(name).read_all(&field)));
        }
        if !attributes.iter().any(|(name, _)| name.eq_ignore_ascii_case("objectClass")) {
            attributes.insert(0, ("objectClass".into(), DEFAULT_CLASSES.map(Vec::from).into()));
        }
        Self { target: Target::to_change(params), attributes }
    }

    fn claim(&self, lab: &Lab) -> Option<Claim> {
        let entry = ClaimedEntry::added(self.target.directory(lab).ok()?, &self.target.dn, &self.attributes);
        self.target.claim(vec![entry], self.target.dn.as_str())
    }

    async fn attempt(&self, lab: &Lab, attempt: &mut Attempt<'_>) -> Result<Success, Failure> {
        let sent =
            self.attributes.iter().map(|(name, values)| (name.clone(), Syntax::of(name).shown(values)));
        attempt.record(self.target.evidence("create", sent.collect(), None));
        let (directory, dn) = (self.target.directory(lab)?, &self.target.dn);
        let values = self.attributes.iter().map(|(name, values)| (&**name, &**values));
        PasswordsAsValues::among(values).vet(directory, attempt).await?;
        if let Err(failure) = directory.create(attempt.scenario_id(), dn, &self.attributes).await {
            return Err(directory
                .blaming_names(failure, self.attributes.iter().map(|(name, _)| name.as_str()))
                .await);
        }
        Ok(Success::new(msg!("ldap-created", dn = dn.as_str())).capturing(dn.as_str()))
    }
}
