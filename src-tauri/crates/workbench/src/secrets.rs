//! Storing, listing and moving the values of `${NAME}`. No value ever comes back out.

use std::collections::{BTreeMap, BTreeSet};

use idmtest_messages::{Message, msg};
use idmtest_settings::secrets_file;
pub use idmtest_settings::secrets_file::is_wrapped;
pub use idmtest_settings::{Source, Sources};
use idmtest_workspace::{Keychain, KeychainError, Workspace};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Problem, Workbench};

pub const MAX_SECRET_BYTES: usize = 64 << 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "SecretPlace")]
pub enum Place {
    /// For one profile.
    Keychain,
    /// `secrets.env`, which every profile reads, and which outranks the keychain.
    File,
}

#[derive(Clone, Debug, Default, Serialize, TS)]
pub struct MovedSecrets {
    pub moved: Vec<String>,
    /// Still in the file: not a secret, used by no profile, empty, too long for the keychain, or differing.
    pub kept: Vec<String>,
    /// Those of `kept` for which the keychain has another value, which moving would destroy.
    pub differing: Vec<String>,
}

/// An entry of `secrets.env`, with the profiles that use it.
struct Movable {
    value: String,
    profiles: Vec<String>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Copied {
    Everywhere,
    TooLong,
    Differs,
}

impl Workbench {
    /// What supplies each name that has a value.
    pub fn secret_sources(
        &self,
        workspace: &Workspace,
        profile: &str,
    ) -> Result<BTreeMap<String, Source>, Problem> {
        Ok(self.list_secrets(workspace, profile)?.0.supplied)
    }

    /// Also the names that nothing supplies, and why the keychain could not be read, if it was tried.
    pub fn list_secrets(
        &self,
        workspace: &Workspace,
        profile: &str,
    ) -> Result<(Sources, Option<Message>), Problem> {
        let settings = self.profile(workspace, profile)?.settings;
        Ok((settings.sources(), settings.variables().keychain_problem().cloned()))
    }

    /// The names that the profile's settings use. The keychain is not asked.
    pub fn placeholder_names(
        &self,
        workspace: &Workspace,
        profile: &str,
    ) -> Result<BTreeSet<String>, Problem> {
        Ok(self.settings(workspace, profile)?.placeholder_names())
    }

    /// Why there is no keychain to store in. Never prompts.
    pub fn keychain_problem(&self) -> Option<Message> {
        Keychain::availability().err().map(|error| error.message())
    }

    /// What would refuse any value, for asking before the user types one.
    pub fn check_secret(
        &self,
        workspace: &Workspace,
        profile: &str,
        name: &str,
        place: Place,
    ) -> Result<(), Problem> {
        workspace.settings_files(profile)?;
        Keychain::check_name(name)?;
        Ok(if place == Place::Keychain { Keychain::availability() } else { Ok(()) }?)
    }

    /// Leaves any higher source of the name as it is.
    pub fn set_secret(
        &self,
        workspace: &Workspace,
        profile: &str,
        name: &str,
        value: &str,
        place: Place,
    ) -> Result<(), Problem> {
        self.check_secret(workspace, profile, name, place)?;
        check_value(value)?;
        match place {
            Place::Keychain => {
                Keychain::new(workspace, profile).set(name, value)?;
                self.seen_in_keychain.note(workspace, [value]);
            }
            Place::File => {
                workspace.edit_secrets_file(|text| {
                    secrets_file::with_entry(text, name, value).map_err(|error| error.0)
                })?;
            }
        }
        Ok(())
    }

    /// Whether it was there. The profile need not exist any more.
    pub fn delete_secret(
        &self,
        workspace: &Workspace,
        profile: &str,
        name: &str,
        place: Place,
    ) -> Result<bool, Problem> {
        Ok(match place {
            Place::Keychain => {
                Keychain::new(workspace, profile).delete(name).map_err(|error| error.message())?
            }
            Place::File => workspace.edit_secrets_file(|text| Ok(secrets_file::without_entry(text, name)))?,
        })
    }

    /// The names that [`Self::move_secrets_file`] would try to move. The keychain is not asked.
    pub fn movable_secrets(&self, workspace: &Workspace) -> Result<Vec<String>, Problem> {
        Ok(self.movable(workspace)?.into_keys().collect())
    }

    /// Copies each secret to the keychain of every profile that uses it, and reads it back. The file changes
    /// only once all of that has succeeded.
    pub fn move_secrets_file(&self, workspace: &Workspace) -> Result<MovedSecrets, Problem> {
        let mut copied = BTreeMap::new();
        for (name, entry) in self.movable(workspace)? {
            let outcome = copy_to_keychain(workspace, &name, &entry)?;
            copied.insert(name, (entry.value, outcome));
        }
        let mut outcome = MovedSecrets::default();
        workspace.edit_secrets_file(|text| {
            let mut rest = text.to_owned();
            for (name, value) in secrets_file::parse(text).map_err(|error| error.0)? {
                // The file may have been edited while the keychain's prompt was open.
                match copied.get(&name).filter(|(read, _)| *read == value) {
                    Some((_, Copied::Everywhere)) => {
                        rest = secrets_file::without_entry(&rest, &name);
                        outcome.moved.push(name);
                    }
                    Some((_, Copied::Differs)) => {
                        outcome.differing.push(name.clone());
                        outcome.kept.push(name);
                    }
                    Some((_, Copied::TooLong)) | None => outcome.kept.push(name),
                }
            }
            Ok(rest)
        })?;
        Ok(outcome)
    }

    /// Fails if any profile cannot be read, since that one may use any entry.
    fn movable(&self, workspace: &Workspace) -> Result<BTreeMap<String, Movable>, Problem> {
        let mut movable: BTreeMap<String, Movable> = BTreeMap::new();
        let mut secret_names = BTreeSet::new();
        for profile in workspace.profiles() {
            let settings = self.settings(workspace, &profile)?;
            secret_names.extend(settings.secret_file_names());
            let used = settings.placeholder_names();
            for (name, value) in settings.variables().file_entries() {
                // In the keychain nobody would see a stray quote, blank or comment, and runs would stop warning of it.
                let is_fit = check_value(value).is_ok()
                    && idmtest_settings::secrets_file::warning(name, value).is_none();
                if used.contains(name) && Keychain::check_name(name).is_ok() && is_fit {
                    let unused = || Movable { value: value.clone(), profiles: Vec::new() };
                    movable.entry(name.clone()).or_insert_with(unused).profiles.push(profile.clone());
                }
            }
        }
        // A host name is better off where it can be read and edited.
        movable.retain(|name, _| secret_names.contains(name));
        Ok(movable)
    }
}

fn check_value(value: &str) -> Result<(), Message> {
    if value.is_empty() {
        Err(msg!("secrets-empty-value"))
    } else if value.len() > MAX_SECRET_BYTES {
        Err(msg!("secrets-value-too-long", kilobytes = MAX_SECRET_BYTES >> 10))
    } else if value.contains('\0') {
        Err(msg!("secrets-value-not-text"))
    } else {
        Ok(())
    }
}

fn copy_to_keychain(workspace: &Workspace, name: &str, entry: &Movable) -> Result<Copied, Problem> {
    let keychains: Vec<_> = entry.profiles.iter().map(|profile| Keychain::new(workspace, profile)).collect();
    for keychain in &keychains {
        if keychain.get(name)?.is_some_and(|stored| stored != entry.value) {
            return Ok(Copied::Differs);
        }
    }
    for keychain in &keychains {
        match keychain.set(name, &entry.value) {
            Err(KeychainError::TooLong { .. }) => return Ok(Copied::TooLong),
            stored => stored?,
        }
        if keychain.get(name)?.as_ref() != Some(&entry.value) {
            return Err(msg!("secrets-not-read-back", name = name).into());
        }
    }
    Ok(Copied::Everywhere)
}

impl From<KeychainError> for Problem {
    fn from(error: KeychainError) -> Self {
        Self { help: error.help(), ..error.message().into() }
    }
}
