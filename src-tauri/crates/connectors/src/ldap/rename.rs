use idmtest_engine::journal::Claim;
use idmtest_engine::step::{
    Attempt, Failure, Field, Param, ParamType, Step, StepKind, StepSpec, Success, SystemKind,
};
use idmtest_messages::msg;
use serde_json::{Map, json};

use super::claim::ClaimedEntry;
use super::client::absent;
use super::outcome::{self, ENTRY_ALREADY_EXISTS, SUCCESS};
use super::target::{self, ABSOLUTE, DIRECTORY, DN, Target};
use super::{Directory, Dn, Lookup};
use crate::Lab;
use crate::store::Access;

/// The attributes that name containers.
const CONTAINERS: [&str; 3] = ["ou", "o", "dc"];

pub(super) struct Move {
    target: Target,
    destination: Destination,
}

enum Destination {
    Name(Dn),
    Container(Dn),
}

impl Step for Move {
    type Lab = Lab;

    const SPEC: StepSpec = StepSpec {
        name: "ldap.move",
        kind: StepKind::Action,
        system: SystemKind::Directory,
        summary: "Renames an entry, moves it to another container, or both.",
        details: "\
A new name replaces the old value of the attribute that names the entry, such as `cn`. Nothing else changes.

It is a finding if the entry or the new container does not exist, or if the new name is taken. The entry that was in \
the way is then safe from this scenario's cleanup. What `ldap.delete` never deletes is never moved either.

In cleanup, delete the old name and the new one with `ifExists`, since the scenario may fail before or after the move.",
        params: &[
            DN,
            Param::optional("to", ParamType::Dn, "The entry's new name, such as `cn=ana,ou=leavers`."),
            Param::optional("into", ParamType::Dn, "The new container, such as `ou=leavers`; the entry keeps its own name.")
                .instead_of("to"),
            ABSOLUTE,
            DIRECTORY,
        ],
        capture: "The new `dn`.",
        example: r#"- ldap.move:
    dn: "cn=${user.userId},ou=users"
    to: "cn=${user.userId},ou=leavers"
    as: moved"#,
    };

    fn read(params: &Field<'_>) -> Self {
        let target = Target::to_change(params);
        let name = |field: &Field<'_>| {
            field.filled_text();
            target::dn(params, field)
        };
        let destination = match (params.get("to"), params.get("into")) {
            (Some(field), None) => {
                let to = name(&field);
                // The person would be renamed after the container, and not put in it.
                let is_container =
                    |dn: &Dn| dn.naming_attribute().is_some_and(|name| CONTAINERS.contains(&name));
                if params.required("dn").is_known() && is_container(&to) && !is_container(&target.dn) {
                    field.reject(msg!("move-to-is-container", to = to.as_str()));
                }
                Destination::Name(to)
            }
            (None, Some(field)) => Destination::Container(name(&field)),
            (_, into) => {
                match into {
                    Some(into) => into.reject_key(msg!("move-to-or-into")),
                    None => params.reject(msg!("move-to-or-into")),
                }
                Destination::Name(Dn::default())
            }
        };
        Self { target, destination }
    }

    fn claim(&self, lab: &Lab) -> Option<Claim> {
        let to = self.new_name();
        self.target.claim(
            vec![ClaimedEntry::moved(self.target.directory(lab).ok()?, &self.target.dn, &to)],
            to.as_str(),
        )
    }

    async fn attempt(&self, lab: &Lab, attempt: &mut Attempt<'_>) -> Result<Success, Failure> {
        let (dn, to) = (&self.target.dn, self.new_name());
        attempt.record(self.target.evidence(
            "move",
            Map::from_iter([("to".into(), json!([to.as_str()]))]),
            None,
        ));
        self.target.directory(lab)?.rename(attempt.scenario_id(), dn, &to, false).await?;
        Ok(Success::new(msg!("move-done", dn = dn.as_str(), to = to.as_str())).capturing(to.as_str()))
    }
}

impl Move {
    fn new_name(&self) -> Dn {
        match &self.destination {
            Destination::Name(to) => to.clone(),
            Destination::Container(container) => self.target.dn.inside(container),
        }
    }
}

impl Directory {
    /// `owner` names who asks, as for [`Self::create`].
    pub(super) async fn rename(
        &self,
        owner: &str,
        dn: &Dn,
        to: &Dn,
        keeps_old_value: bool,
    ) -> Result<(), Failure> {
        self.require_deletable(owner, dn).await?;
        let (old, new) = (&dn.in_full(&self.base), &to.in_full(&self.base));
        let container = &new.parent();
        // eDirectory has limits on a move that it does not have on a rename.
        let superior = (*container != old.parent()).then(|| container.as_str());
        let result = self.request(Access::Write, |mut ldap| async move {
            ldap.modifydn(old.as_str(), new.rdn(), !keeps_old_value, superior).await
        });
        let result = result.await?;
        self.note_origin(owner, to, result.rc);
        let is_absent =
            async |dn| Ok::<_, Failure>(matches!(self.read(dn, &[]).await?, Lookup::Absent { .. }));
        // Servers disagree on the code for a container that is missing.
        Err(match result.rc {
            SUCCESS => return Ok(()),
            ENTRY_ALREADY_EXISTS => Failure::finding(msg!("move-taken", dn = dn.as_str(), to = to.as_str()))
                .rejected(Some(result.rc)),
            _ if is_absent(dn).await? => absent(dn),
            _ if superior.is_some() && is_absent(container).await? => {
                Failure::finding(msg!("move-no-container", dn = dn.as_str(), container = container.as_str()))
                    .rejected(Some(result.rc))
            }
            _ => outcome::of_request(self.store(), dn, &result, Access::Write),
        })
    }
}
