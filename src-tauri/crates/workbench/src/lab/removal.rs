//! Deleting a connection, and the reasons not to.

use std::collections::BTreeSet;

use idmtest_messages::{Message, msg};
use idmtest_settings::Origin;

use super::field::Home;
use super::login::CLIENT_NAME;
use super::system::{DEFAULT_DIRECTORY, LabKind, default_directory, same_name, written};
use super::{OpenLab, SystemId, Users};
use crate::Problem;

impl OpenLab<'_> {
    pub(crate) fn delete(&self, id: &SystemId, users: &Users) -> Result<(), Problem> {
        let settings = self.settings();
        let id = id.as_defined(settings).ok_or_else(|| msg!("lab-not-defined", name = &id.name))?;
        if let Some(reason) = self.reason_to_keep(&id, users)? {
            return Err(reason.into());
        }
        let original = self.read_file()?;
        let mut file = original.clone();
        file.remove(&id.key(settings))?;
        for block in self.own_oauth_blocks(&id) {
            file.remove(&block)?;
        }
        self.forget_tests(&id);
        self.write_file(&original, &file)
    }

    pub(super) fn reason_to_keep(&self, id: &SystemId, users: &Users) -> Result<Option<Message>, Problem> {
        let settings = self.settings();
        let key = id.key(settings);
        let scenarios: BTreeSet<&String> =
            self.uses(id, users).into_iter().flat_map(|(_, ids)| ids).collect();
        let shared = self.shared_settings()?.origins_within(&key).into_iter();
        let own = id.kind.fields().into_iter().filter(|field| field.home == Home::System);
        let variables = own.filter_map(|field| settings.origin(&id.key_of(settings, &field)));
        let other_layer = shared.chain(variables).find_map(|origin| match origin {
            Origin::File { file, .. } if file != self.file => Some(msg!("lab-keep-shared", file = file)),
            Origin::Variable(variable) => Some(msg!("lab-keep-environment", variable = variable)),
            _ => None,
        });
        // The only directory is the default by no one's choice, and could otherwise never go.
        let is_default = id.kind == LabKind::Directory
            && default_directory(settings).is_some_and(|name| same_name(&name, &id.name))
            && (written(settings, DEFAULT_DIRECTORY).is_some() || id.kind.systems(settings).len() > 1);
        Ok(match scenarios.first() {
            _ if id.kind == LabKind::Command => Some(msg!("lab-commands-are-read-only")),
            _ if self.is_built_in(id) => Some(msg!("lab-built-in-fixed")),
            Some(first) => Some(msg!("lab-keep-used", first = *first, more = scenarios.len() - 1)),
            None if is_default => Some(msg!("lab-keep-default")),
            None => other_layer,
        })
    }

    /// Its OAuth client and provider, unless another service has the same one.
    fn own_oauth_blocks(&self, id: &SystemId) -> Vec<String> {
        let settings = self.settings();
        let has_client =
            |id: &SystemId| written(settings, &format!("{}.{CLIENT_NAME}", id.key(settings))).is_some();
        let others: Vec<SystemId> =
            id.kind.systems(settings).into_iter().filter(|other| other != id && has_client(other)).collect();
        let own = |home| {
            let block = id.home(settings, home);
            let is_shared = others.iter().any(|other| same_name(&other.home(settings, home), &block));
            (has_client(id) && !is_shared).then_some(block)
        };
        [Home::OAuthClient, Home::OAuthProvider].into_iter().filter_map(own).collect()
    }
}
