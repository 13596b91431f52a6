//! Listing, approving and revoking a profile's registered commands.

use std::collections::BTreeMap;
use std::path::Path;

use idmtest_connectors::exec::{self, Definition};
use idmtest_engine::mask::Masker;
use idmtest_engine::suggest;
use idmtest_messages::msg;
use idmtest_workspace::{Approvals, Workspace};
use serde::Serialize;
use ts_rs::TS;

use crate::profile::Profile;
use crate::{Problem, Workbench};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Approval {
    Approved,
    New,
    /// Approved once, with another definition.
    Changed,
}

#[derive(Clone, Debug)]
pub struct Command {
    pub name: String,
    /// Masked for showing; or what is wrong with it.
    pub definition: Result<Definition, Problem>,
    pub approval: Approval,
}

impl Profile {
    pub(crate) fn commands(&self, names: &[String]) -> Result<Vec<Command>, Problem> {
        let approved = self.approvals.hashes();
        let masker = Masker::new(&self.secrets);
        let mut definitions: BTreeMap<_, _> = exec::definitions(&self.settings).into_iter().collect();
        if let Some(name) = names.iter().find(|name| !definitions.contains_key(*name)) {
            let help = suggest::advice(name, definitions.keys().map(String::as_str));
            return Err(Problem::with_help(msg!("no-such-command", name = name), help));
        }
        definitions.retain(|name, _| names.is_empty() || names.contains(name));
        let command = |(name, mut definition): (String, Result<Definition, _>)| {
            definition
                .iter_mut()
                .flat_map(|definition| &mut definition.shown)
                .for_each(|(_, value)| masker.known_secrets(value));
            let approval = match (approved.get(&name), &definition) {
                (Some(hash), Ok(definition)) if *hash == definition.hash => Approval::Approved,
                (Some(_), _) => Approval::Changed,
                (None, _) => Approval::New,
            };
            let definition = definition.map_err(|refusal| Problem::from(refusal).masked(&self.secrets));
            Command { name, definition, approval }
        };
        Ok(definitions.into_iter().map(command).collect())
    }
}

impl Workbench {
    /// The profile's commands that `names` lists, or all of them if it lists none.
    pub fn commands(
        &self,
        workspace: &Path,
        profile: &str,
        names: &[String],
    ) -> Result<Vec<Command>, Problem> {
        self.profile(&Workspace::open(workspace)?, profile)?.commands(names)
    }

    /// Approves the definition that the user was shown, whatever the file says by now.
    pub fn approve(&self, workspace: &Path, profile: &str, definition: &Definition) -> Result<(), Problem> {
        Ok(self.approvals(workspace, profile)?.approve(&definition.name, &definition.hash)?)
    }

    /// Revokes the named approvals, or all of the profile's, and returns those that there were.
    pub fn revoke(&self, workspace: &Path, profile: &str, names: &[String]) -> Result<Vec<String>, Problem> {
        let approvals = self.approvals(workspace, profile)?;
        let approved = approvals.hashes();
        // A misspelt name must not look revoked.
        let unapproved: Vec<String> =
            names.iter().filter(|name| !approved.contains_key(*name)).cloned().collect();
        if !unapproved.is_empty() {
            self.commands(workspace, profile, &unapproved)?;
        }
        let revoked: Vec<String> =
            approved.into_keys().filter(|name| names.is_empty() || names.contains(name)).collect();
        revoked.iter().try_for_each(|name| approvals.revoke(name))?;
        Ok(revoked)
    }

    fn approvals(&self, workspace: &Path, profile: &str) -> Result<Approvals, Problem> {
        let workspace = Workspace::open(workspace)?;
        workspace.settings_files(profile)?;
        Ok(Approvals::new(self.home.as_deref(), &workspace, profile))
    }
}
