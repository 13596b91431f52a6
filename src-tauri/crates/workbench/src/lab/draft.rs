//! An edited form, checked and turned into changes of settings.

use std::collections::{BTreeMap, BTreeSet};

use idmtest_engine::mask::{HIDDEN, Masker};
use idmtest_messages::{Message, msg};
use idmtest_settings::Settings;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::field::{Home, LabControl, LabField, LabGroup};
use super::login::{self, CLIENT_NAME, LOGIN};
use super::passwords::has_value;
use super::system::{LabKind, resolved, same_name, written};
use super::wording::LabFault;
use super::{OpenLab, SystemId, addresses};

const MAX_NAME: usize = 64;
const MAX_VALUE: usize = 4096;

#[derive(Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct LabDraft {
    system: SystemId,
    /// It is being added, so its name must be free.
    #[serde(default)]
    is_new: bool,
    /// The fields that were touched. `null` clears one; so does empty text, except that it keeps a secret.
    #[serde(default)]
    changes: BTreeMap<String, Option<String>>,
    /// The servers that the user has agreed to send the stored password to.
    #[serde(default)]
    trusted: BTreeSet<String>,
}

/// Why a form can be neither tested nor saved yet.
#[derive(Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
#[ts(rename = "LabObjection")]
pub(crate) enum Objection {
    Fault {
        fault: LabFault,
    },
    /// A stored password would go to servers that it has not gone to.
    NewServers {
        servers: Vec<String>,
    },
}

impl From<LabFault> for Objection {
    fn from(fault: LabFault) -> Self {
        Self::Fault { fault }
    }
}

pub(super) struct Change {
    pub(super) key: String,
    pub(super) field: LabField,
    /// `None` clears it.
    pub(super) value: Option<String>,
}

pub(super) struct Checked {
    pub(super) id: SystemId,
    pub(super) changes: Vec<Change>,
    /// As they would be after saving.
    pub(super) settings: Settings,
    /// How to log in, if the form changed that. The settings tell it only once its fields are filled.
    login: Option<&'static str>,
}

impl OpenLab<'_> {
    pub(super) fn check(&self, draft: &LabDraft) -> Result<Checked, Objection> {
        let checked = self.apply(draft)?;
        checked.require_fields()?;
        let servers = self.new_servers(&checked);
        match servers.iter().all(|server| draft.trusted.contains(server)) {
            true => Ok(checked),
            false => Err(Objection::NewServers { servers }),
        }
    }

    /// Those that would get a password which was not typed into this form. Services may share their OAuth
    /// settings, so the others of its kind count too.
    fn new_servers(&self, checked: &Checked) -> Vec<String> {
        let mut new = BTreeSet::new();
        for id in checked.id.kind.systems(&checked.settings).iter().filter(|id| checked.keeps_password(id)) {
            new.extend(&servers(id, &checked.settings) - &servers(id, self.settings()));
        }
        let masked = |mut server: String| {
            Masker::new(&self.profile.secrets).known_secrets(&mut server);
            server
        };
        new.into_iter().map(masked).collect()
    }

    fn apply(&self, draft: &LabDraft) -> Result<Checked, LabFault> {
        let id = self.identify(draft)?;
        let fields = id.kind.fields();
        if let Some(key) = draft.changes.keys().find(|key| fields.iter().all(|field| field.key != *key)) {
            return Err(msg!("lab-unknown-field", key = key).into());
        }
        let login = typed_login(draft, &fields)?;
        let mut checked = Checked { id, changes: Vec::new(), settings: self.settings().clone(), login };
        if let Some(login) = login {
            let changes = login::own_changes(&checked.id, &checked.settings, login);
            self.take_all(&mut checked, changes)?;
        }
        // The system's own fields go first, since they say which OAuth client the others belong to.
        let (own, others): (Vec<_>, Vec<_>) = fields
            .into_iter()
            .filter(|field| field.key != LOGIN)
            .partition(|field| field.home == Home::System);
        self.take_typed(&mut checked, draft, own)?;
        let client = checked.id.home(&checked.settings, Home::OAuthClient);
        let is_new_client = !self.settings().section(&client).is_present();
        if let Some(login) =
            login.or_else(|| is_new_client.then(|| login::chosen(&checked.id, self.settings())))
        {
            let changes = login::client_changes(&checked.id, &checked.settings, login);
            self.take_all(&mut checked, changes)?;
        }
        self.take_typed(&mut checked, draft, others)?;
        checked.name_oauth_client();
        Ok(checked)
    }

    fn take_typed(
        &self,
        checked: &mut Checked,
        draft: &LabDraft,
        fields: Vec<LabField>,
    ) -> Result<(), LabFault> {
        for field in fields {
            if let Some(typed) = draft.changes.get(field.key).filter(|_| checked.applies(&field)) {
                self.take_all(checked, vec![(field, typed.as_deref())])?;
            }
        }
        Ok(())
    }

    fn take_all(&self, checked: &mut Checked, values: Vec<(LabField, Option<&str>)>) -> Result<(), LabFault> {
        for (field, value) in values {
            let key = checked.id.key_of(&checked.settings, &field);
            let variable = self.locking_variable(&key);
            checked.take(key, &field, value, variable)?;
        }
        Ok(())
    }

    fn identify(&self, draft: &LabDraft) -> Result<SystemId, LabFault> {
        let kind = draft.system.kind;
        let name = if kind == LabKind::Soap { "" } else { draft.system.name.trim() };
        let id = SystemId { kind, name: name.to_owned() };
        let fault = |message| Err(LabFault { field: Some("name"), message });
        match id.as_defined(self.settings()) {
            _ if kind == LabKind::Command => Err(msg!("lab-commands-are-read-only").into()),
            Some(_) if draft.is_new && kind == LabKind::Soap => Err(msg!("lab-soap-exists").into()),
            Some(known) if draft.is_new => fault(msg!("lab-name-taken", name = known.name)),
            Some(known) if self.is_built_in(&known) => Err(msg!("lab-built-in-fixed").into()),
            Some(known) => Ok(known),
            None if kind == LabKind::Soap || is_name(name) => Ok(id),
            None if name.is_empty() => fault(msg!("lab-required", label = msg!("lab-name"))),
            None => fault(msg!("lab-bad-name", most = MAX_NAME)),
        }
    }
}

impl Checked {
    fn applies(&self, field: &LabField) -> bool {
        match (&field.when, self.login) {
            (Some((LOGIN, logins)), Some(login)) => logins.contains(&login),
            _ => self.id.applies(&self.settings, field),
        }
    }

    /// Hidden fields count too, since a later change of the login would bring them back.
    fn keeps_password(&self, id: &SystemId) -> bool {
        // A certificate's password only opens its file.
        let is_sent = |field: &LabField| field.is_secret() && field.group != Some(LabGroup::Encryption);
        let secrets = id.kind.fields().into_iter().filter(is_sent);
        secrets.map(|field| id.key_of(&self.settings, &field)).any(|key| {
            has_value(&self.settings, &key) && !self.changes.iter().any(|change| same_name(&change.key, &key))
        })
    }

    fn require_fields(&self) -> Result<(), LabFault> {
        let (id, settings, fields) = (&self.id, &self.settings, self.id.kind.fields());
        let is_blank = |field: &LabField| written(settings, &id.key_of(settings, field)).is_none();
        let mut addresses =
            fields.iter().filter(|field| field.control == LabControl::Address && field.group.is_none());
        match fields.iter().find(|field| field.required && self.applies(field) && is_blank(field)) {
            Some(field) => Err(LabFault::of(field, msg!("lab-required", label = field.label.clone()))),
            None if id.kind == LabKind::Soap && addresses.all(is_blank) => {
                Err(LabFault { field: Some("url"), message: msg!("lab-soap-needs-url") })
            }
            None => Ok(()),
        }
    }

    fn take(
        &mut self,
        key: String,
        field: &LabField,
        typed: Option<&str>,
        locking_variable: Option<String>,
    ) -> Result<(), LabFault> {
        let keeps_blanks = field.is_secret() || field.is_picked();
        let value =
            typed.map(|text| if keeps_blanks { text } else { text.trim() }).filter(|text| !text.is_empty());
        let is_same = match field.is_secret() {
            true => typed == Some(""),
            false => written(&self.settings, &key).as_deref() == value,
        };
        if is_same {
            return Ok(());
        }
        if let Some(variable) = locking_variable {
            return Err(LabFault::of(field, msg!("lab-from-environment", variable = variable)));
        }
        if let Some(flaw) = value.and_then(|value| flaw(field, value)) {
            return Err(LabFault::of(field, flaw));
        }
        self.change(key, field, value.map(str::to_owned));
        Ok(())
    }

    fn change(&mut self, key: String, field: &LabField, value: Option<String>) {
        self.settings =
            self.settings.clone().with_overrides([(key.clone(), value.clone().unwrap_or_default())]);
        self.changes.push(Change { key, field: field.clone(), value });
    }

    /// OAuth needs a client's name, which nobody should have to make up.
    fn name_oauth_client(&mut self) {
        let fields = self.id.kind.fields();
        let Some(field) = fields.iter().find(|field| field.key == CLIENT_NAME) else { return };
        let section = self.settings.section(&self.id.key(&self.settings));
        if login::uses_oauth(&self.id, &self.settings) && section.unresolved_text(CLIENT_NAME).is_none() {
            let name = self.id.client_name(&self.settings);
            self.change(self.id.key_of(&self.settings, field), field, Some(name));
        }
    }
}

fn typed_login(draft: &LabDraft, fields: &[LabField]) -> Result<Option<&'static str>, LabFault> {
    let Some((field, typed)) = fields.iter().find(|field| field.key == LOGIN).zip(draft.changes.get(LOGIN))
    else {
        return Ok(None);
    };
    let login = field.choices.iter().map(|(login, _)| *login).find(|login| Some(*login) == typed.as_deref());
    login.map(Some).ok_or_else(|| LabFault::of(field, msg!("lab-required", label = field.label.clone())))
}

fn servers(id: &SystemId, settings: &Settings) -> BTreeSet<String> {
    let fields = id.kind.fields().into_iter().filter(|field| field.control == LabControl::Address);
    fields.filter_map(|field| addresses::server(&resolved(settings, &id.key_of(settings, &field))?)).collect()
}

/// Never quotes the value.
fn flaw(field: &LabField, value: &str) -> Option<Message> {
    let is_address = field.control == LabControl::Address;
    // A password is stored as it is, but one that is all placeholder was not meant as a password.
    let is_placeholder = value.starts_with("${") && value.ends_with('}');
    Some(if value.contains(['\n', '\r', '\0', '\u{85}', '\u{2028}', '\u{2029}']) {
        msg!("lab-line-break")
    } else if value.chars().count() > MAX_VALUE {
        msg!("lab-too-long", most = MAX_VALUE)
    } else if is_placeholder || (value.contains("${") && !field.is_secret()) {
        msg!("lab-placeholder")
    } else if is_address && value.contains(HIDDEN) {
        msg!("lab-still-hidden")
    } else if is_address && addresses::holds_password(value) {
        msg!("lab-password-in-address")
    } else if field.key == CLIENT_NAME && !is_name(value) {
        msg!("lab-bad-name", most = MAX_NAME)
    } else {
        return None;
    })
}

fn is_name(name: &str) -> bool {
    name.starts_with(char::is_alphanumeric)
        && name.chars().count() <= MAX_NAME
        && name.chars().all(|character| character.is_alphanumeric() || "-_. ".contains(character))
}
