use idmtest_engine::step::{
    Attempt, Failure, Field, Param, ParamType, Step, StepKind, StepSpec, Success, SystemKind,
};
use idmtest_messages::msg;
use serde_json::{Map, Value};

use super::Change;
use super::flag_change::FlagChange;
use super::matchers::flags::{Flags, WRITABLE_KEYS};
use super::password_change::PasswordsAsValues;
use super::spelling::Spelling;
use super::target::{self, ABSOLUTE, ATTRIBUTES, DIRECTORY, DN, Target};
use super::values::{BASE64, Syntax, is_binary};
use crate::Lab;

const EDITS: &[Param] = &[
    Param::optional("add", ParamType::Text, "Adds these values, and keeps the attribute's others."),
    Param::optional("remove", ParamType::Text, "Removes these values, and keeps the attribute's others."),
    Param::optional("flags", ParamType::Map, "Turns these bits on or off, and keeps the others.")
        .with_keys(WRITABLE_KEYS),
    BASE64,
];

pub(super) struct Update {
    target: Target,
    changes: Vec<Change>,
    flags: Vec<(String, Flags)>,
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
| `userAccountControl: { flags: { disabled: true } }` | change that bit alone; `groupType` has flags too |
| `jpegPhoto: { base64: … }` | write a binary value, here or wherever a value may stand |

`add` and `remove` each take one value or a list, and either may be left out. No value may be in both. \
Numbers are written as text, and `true` and `false` as `TRUE` and `FALSE`.

The directory makes all the changes or none. It is a finding if the entry does not exist, if a value to add is \
there already, or if a value to remove is not. The value that names the entry cannot be changed this way: use \
`ldap.move`.

For `flags`, the value is read and then written back, unless it is right already. OpenLDAP refuses the change if \
someone else changed the value in between; Active Directory cannot tell. To unlock an account, write \
`lockoutTime: 0`.",
        params: &[
            DN,
            Param::required("attributes", ATTRIBUTES, "At least one attribute, with its change.").each_with(EDITS),
            ABSOLUTE,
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
        let target = Target::to_change(params);
        let mut step = Self { target, changes: Vec::new(), flags: Vec::new(), shown: Map::new() };
        for (name, field) in target::attributes(params.required("attributes").filled_entries()) {
            let is_edit = field.value().is_object() && !is_binary(&field);
            let shown = if is_edit { step.edit(name, &field) } else { step.replace(name, &field) };
            step.shown.insert(name.to_owned(), shown);
        }
        step
    }

    async fn attempt(&self, lab: &Lab, attempt: &mut Attempt<'_>) -> Result<Success, Failure> {
        attempt.record(self.target.evidence("update", self.shown.clone(), None));
        let (directory, dn) = (self.target.directory(lab)?, &self.target.dn);
        directory.spare_in_cleanup(dn, attempt)?;
        PasswordsAsValues::among(self.changes.iter().map(Change::values)).vet(directory, attempt).await?;
        let planned =
            if self.flags.is_empty() { Vec::new() } else { directory.plan_flags(dn, &self.flags).await? };
        let mut shown = self.shown.clone();
        for FlagChange { attribute, flags, before, after, .. } in &planned {
            let change = format!("{} → {}", flags.describe(*before), flags.describe(*after));
            shown.insert((*attribute).into(), vec![change].into());
        }
        attempt.record(self.target.evidence("update", shown, None));
        if let Err(failure) = directory.update_with_flags(dn, &self.changes, &planned).await {
            return Err(directory.blaming_names(failure, self.shown.keys().map(String::as_str)).await);
        }
        let names = self.shown.keys().cloned().collect::<Vec<_>>().join(", ");
        let message = match self.changes.is_empty() && planned.iter().all(|one| one.before == one.after) {
            true => msg!("value-flags-unchanged", dn = dn.as_str(), names = names),
            false => msg!("ldap-updated", dn = dn.as_str(), names = names),
        };
        Ok(Success::new(message).capturing(dn.as_str()))
    }
}

impl Update {
    fn replace(&mut self, name: &str, field: &Field<'_>) -> Value {
        let syntax = Syntax::of(name);
        let items = if field.value().is_null() { Vec::new() } else { field.items() };
        let values: Vec<_> = items.iter().map(|item| syntax.read(item)).collect();
        let shown = syntax.shown(&values);
        self.changes.push(Change::Replace(name.into(), values));
        shown
    }

    fn edit(&mut self, name: &str, field: &Field<'_>) -> Value {
        let syntax = Syntax::of(name);
        field.only_keys(EDITS);
        Spelling::exact(syntax).reject_overlap(field, ["add", "remove"]);
        let mut shown = Map::new();
        for (key, change) in [("add", Change::Add as fn(_, _) -> _), ("remove", Change::Remove)] {
            if let Some(values) = field.get(key).map(|values| syntax.read_all(&values)) {
                shown.insert(key.into(), syntax.shown(&values));
                self.changes.push(change(name.into(), values));
            }
        }
        if let Some(flags) = field.get("flags") {
            if !shown.is_empty() {
                flags.reject_key(msg!("value-flags-alone"));
            }
            self.flags.push((name.into(), Flags::to_change(name, &flags)));
        }
        shown.into()
    }
}
