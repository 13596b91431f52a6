//! Writing a form into the profile's own file.

use idmtest_messages::{Message, msg};
use idmtest_settings::{Origin, Settings, SettingsFile, Variables};
use idmtest_workspace::{WorkspaceError, atomic};
use serde::Serialize;
use ts_rs::TS;

use super::draft::{Change, Objection};
use super::system::{DEFAULT_DIRECTORY, LabKind, written};
use super::{LabDraft, OpenLab, SystemId};
use crate::{Place, Problem};

#[derive(Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub(crate) enum SaveReply {
    Saved {
        system: SystemId,
    },
    /// Nothing was written.
    Held {
        objection: Objection,
    },
    /// Nothing was written; the password could go to `secrets.env` instead.
    NoKeychain {
        cause: Message,
    },
}

impl OpenLab<'_> {
    pub(crate) fn save(&self, draft: &LabDraft, place: Place) -> Result<SaveReply, Problem> {
        let checked = match self.check(draft) {
            Ok(checked) => checked,
            Err(objection) => return Ok(SaveReply::Held { objection }),
        };
        let original = self.read_file()?;
        let mut file = original.clone();
        let mut secrets = Vec::new();
        for change in &checked.changes {
            match &change.value {
                Some(secret) if change.field.is_secret() => {
                    let variable = self.variable_for(&checked.id, &change.field, &change.key, place);
                    let placeholder = format!("${{{variable}}}");
                    if written(self.settings(), &change.key).as_ref() != Some(&placeholder) {
                        file.set(&change.key, &placeholder)?;
                    }
                    secrets.push((variable, secret));
                }
                Some(value) => file.set(&change.key, value)?,
                None => self.clear(&mut file, change)?,
            }
        }
        self.check_writable(&original, &file)?;
        for (variable, secret) in secrets {
            match (self.workbench.set_secret(&self.workspace, &self.name, &variable, secret, place), place) {
                (Err(problem), Place::Keychain) => {
                    return Ok(SaveReply::NoKeychain { cause: problem.message });
                }
                (Ok(()), Place::Keychain) => self.drop_outranking_value(&variable)?,
                (stored, Place::File) => stored?,
            }
        }
        let test = self.last_test(&checked.id, &checked.settings);
        self.forget_tests(&checked.id);
        self.write_file(&original, &file)?;
        // A form that was tested just as it is saved needs no second test.
        let saved = Self::open(self.workbench, self.trials, self.workspace.clone(), &self.name)?;
        if let Some(test) = test {
            saved.remember_test(&checked.id, saved.settings(), test);
        }
        Ok(SaveReply::Saved { system: checked.id })
    }

    pub(crate) fn set_default_directory(&self, name: &str) -> Result<(), Problem> {
        let id = SystemId { kind: LabKind::Directory, name: name.to_owned() };
        let id = id.as_defined(self.settings()).ok_or_else(|| msg!("lab-not-defined", name = name))?;
        if let Some(Origin::Variable(variable)) = self.settings().origin(DEFAULT_DIRECTORY) {
            return Err(msg!("lab-from-environment", variable = variable).into());
        }
        let original = self.read_file()?;
        let mut file = original.clone();
        file.set(DEFAULT_DIRECTORY, &id.name)?;
        self.write_file(&original, &file)
    }

    /// Gives dotted keys their values. `prepare` runs only once it is clear that the file takes them.
    pub(crate) fn set_all(
        &self,
        values: &[(String, String)],
        prepare: impl FnOnce() -> Result<(), Problem>,
    ) -> Result<(), Problem> {
        let original = self.read_file()?;
        let mut file = original.clone();
        for (key, value) in values {
            if let Some(Origin::Variable(variable)) = self.settings().origin(key) {
                return Err(msg!("lab-from-environment", variable = variable).into());
            }
            file.set(key, value)?;
        }
        self.check_writable(&original, &file)?;
        prepare()?;
        self.write_file(&original, &file)
    }

    pub(super) fn read_file(&self) -> Result<SettingsFile, Problem> {
        Ok(SettingsFile::read(self.workspace.root(), &self.file, &self.name)?)
    }

    pub(super) fn write_file(&self, original: &SettingsFile, edited: &SettingsFile) -> Result<(), Problem> {
        if let Some(path) = self.check_writable(original, edited)? {
            atomic::replace(&path, &edited.bytes())?;
            self.forget_unused_passwords();
        }
        Ok(())
    }

    /// The real file to replace, or `None` if there is no change.
    fn check_writable(
        &self,
        original: &SettingsFile,
        edited: &SettingsFile,
    ) -> Result<Option<std::path::PathBuf>, Problem> {
        if original.bytes() == edited.bytes() {
            return Ok(None);
        }
        let path = self.workspace.resolve(&self.file)?;
        let unreadable = |source| WorkspaceError::Read { path: path.clone(), source };
        if path.is_symlink() {
            // It may lead to `application.yml` or to another profile.
            Err(msg!("lab-file-is-link", file = &self.file).into())
        } else if path.metadata().map_err(unreadable)?.permissions().readonly() {
            Err(msg!("lab-file-read-only", file = &self.file).into())
        } else if std::fs::read(&path).map_err(unreadable)? != original.bytes() {
            Err(msg!("lab-file-changed-meanwhile", file = &self.file).into())
        } else {
            Ok(Some(path))
        }
    }

    /// The layers below the profile's file, without the environment.
    pub(super) fn shared_settings(&self) -> Result<Settings, Problem> {
        let mut files = self.workspace.settings_files(&self.name)?;
        files.pop();
        Ok(Settings::load(self.workspace.root(), &files, &self.name, Variables::default())?)
    }

    /// Where removing the key would only uncover another value, an empty one hides that.
    fn clear(&self, file: &mut SettingsFile, change: &Change) -> Result<(), Problem> {
        if written(&self.shared_settings()?, &change.key).is_some() || file.remove(&change.key).is_err() {
            file.set(&change.key, "")?;
        }
        Ok(())
    }
}
