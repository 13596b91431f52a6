use idmtest_engine::step::{
    Attempt, Failure, Field, Param, ParamType, Step, StepKind, StepSpec, Success, SystemKind,
};
use idmtest_messages::msg;
use serde_json::{Map, Value};

use super::Change;
use super::expectation::{Spelling, reject_overlap};
use super::target::{self, ATTRIBUTES, DIRECTORY, DN, Target};
use crate::Lab;

const EDITS: &[Param] = &[
    Param::optional("add", ParamType::Text, "Adds these values, and keeps the attribute's others."),
    Param::optional("remove", ParamType::Text, "Removes these values, and keeps the attribute's others."),
];

pub(super) struct Update {
    target: Target,
    changes: Vec<Change>,
    /// The changes as evidence shows them.
    shown: Map<String, Value>,
}

impl Step for Update {
    type Lab = Lab;

    const SPEC: StepSpec = StepSpec {
        name: "ldap.update",
        kind: StepKind::Action,
        system: SystemKind::Directory,
        summary: "Changes attributes of an entry.",
        details: "\
| Write | To |
|---|---|
| `title: Lead`, or a list | replace all the attribute's values |
| `title: []`, `title: null` or `title:` | remove the attribute, if the entry has it |
| `member: { add: …, remove: … }` | add some values, then remove others, and keep the rest |

`add` and `remove` each take one value or a list, and either may be left out. No value may be in both. \
Numbers are written as text, and `true` and `false` as `TRUE` and `FALSE`.

The directory makes all the changes or none. It is a finding if the entry does not exist, if a value to add is \
there already, or if a value to remove is not. The value that names the entry cannot be changed this way.",
        params: &[
            DN,
            Param::required("attributes", ATTRIBUTES, "At least one attribute, with its change.").each_with(EDITS),
            DIRECTORY,
        ],
        capture: "The `dn` as given.",
        example: r#"- ldap.update:
    dn: "cn=${user.userId},ou=users"
    attributes:
      title: Team Lead
      telephoneNumber: []
      mail: { add: "${user.email}" }"#,
    };

    fn read(params: &Field<'_>) -> Self {
        let mut step = Self { target: Target::to_change(params), changes: Vec::new(), shown: Map::new() };
        for (name, field) in target::attributes(params.required("attributes").filled_entries()) {
            let shown =
                if field.value().is_object() { step.edit(name, &field) } else { step.replace(name, &field) };
            step.shown.insert(name.to_owned(), shown);
        }
        step
    }

    async fn attempt(&self, lab: &Lab, attempt: &mut Attempt<'_>) -> Result<Success, Failure> {
        attempt.record(self.target.evidence("update", self.shown.clone(), None));
        let dn = &self.target.dn;
        self.target.directory(lab)?.update(dn, &self.changes).await?;
        let names = self.shown.keys().cloned().collect::<Vec<_>>().join(", ");
        Ok(Success::new(msg!("ldap-updated", dn = dn.as_str(), names = names)).capturing(dn.as_str()))
    }
}

impl Update {
    fn replace(&mut self, name: &str, field: &Field<'_>) -> Value {
        let items = if field.value().is_null() { Vec::new() } else { field.items() };
        let values: Vec<String> = items.iter().map(target::value).collect();
        self.changes.push(Change::Replace(name.into(), values.clone()));
        values.into()
    }

    fn edit(&mut self, name: &str, field: &Field<'_>) -> Value {
        field.only_keys(EDITS);
        reject_overlap(field, ["add", "remove"], Spelling::default());
        let mut shown = Map::new();
        for (key, change) in [("add", Change::Add as fn(_, _) -> _), ("remove", Change::Remove)] {
            if let Some(values) = field.get(key).as_ref().map(target::values) {
                shown.insert(key.into(), values.clone().into());
                self.changes.push(change(name.into(), values));
            }
        }
        shown.into()
    }
}
