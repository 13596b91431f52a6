//! Every system that the profile defines or the scenarios use, and whether a run could count on it.

use std::collections::{BTreeMap, BTreeSet};

use idmtest_connectors::Lab;
use idmtest_engine::mask::Masker;
use idmtest_engine::step::SystemKind;
use idmtest_messages::{Arg, Message, msg};
use idmtest_settings::Origin;
use serde::Serialize;
use ts_rs::TS;

use super::field::LabField;
use super::passwords::missing_password;
use super::system::{DEFAULT, LabKind, default_directory, written};
use super::trial::TestResult;
use super::values::LabValue;
use super::wording::LabFault;
use super::{OpenLab, SystemId, Users};
use crate::{Approval, Command, Problem};

#[derive(Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub(crate) enum LabReply {
    Loaded {
        lab: Box<LabOverview>,
    },
    /// The settings do not load.
    Broken {
        problem: Problem,
        place: Option<LabPlace>,
    },
}

#[derive(Serialize, TS)]
pub(crate) struct LabPlace {
    file: String,
    line: usize,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct LabOverview {
    file: String,
    forms: Vec<LabForm>,
    systems: Vec<LabSystem>,
    /// The directories to choose from, while no one of them is the default.
    default_choices: Vec<String>,
    /// How many scenarios cannot run until that choice is made.
    waiting_for_default: usize,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
struct LabForm {
    kind: LabKind,
    title: Message,
    plural: Message,
    about: Message,
    fields: Vec<LabField>,
    can_add: bool,
    /// The name to propose for a new one; `None` if the kind has no names.
    new_name: Option<&'static str>,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
struct LabSystem {
    id: SystemId,
    label: Option<String>,
    state: LabState,
    /// Why it is missing.
    fault: Option<LabFault>,
    /// The last test of these very settings.
    test: Option<TestResult>,
    /// The ids of the scenarios that use it.
    users: BTreeSet<String>,
    is_defined: bool,
    is_default: bool,
    place: Option<LabPlace>,
    /// Why it cannot be deleted.
    keep: Option<Message>,
    values: BTreeMap<&'static str, LabValue>,
    command: Option<LabCommand>,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
enum LabState {
    Ready,
    Untested,
    /// Its last test failed, which holds no run back.
    Failed,
    Missing,
    Unapproved,
    /// The demo lab supplies it.
    BuiltIn,
}

#[derive(Serialize, TS)]
struct LabCommand {
    shown: Vec<(&'static str, String)>,
    hash: String,
    approval: Approval,
}

impl OpenLab<'_> {
    pub(crate) fn overview(&self, users: &Users) -> Result<LabReply, Problem> {
        let settings = self.settings();
        let defined = LabKind::ALL.into_iter().flat_map(|kind| kind.systems(settings));
        let used = users.keys().filter_map(|need| self.find(need.system, need.name.as_deref()));
        let ids: BTreeSet<SystemId> = defined.chain(used).collect();
        let connections = self.connections(&self.profile);
        let commands = self.profile.commands(&[])?;
        let systems = ids.into_iter().map(|id| self.system(id, users, &connections, &commands));

        let directories = LabKind::Directory.systems(settings);
        let default = self.find(SystemKind::Directory, None).and_then(|id| id.as_defined(settings));
        let undecided = if default.is_none() { directories } else { Vec::new() };
        let waiting = users.iter().filter(|(need, _)| {
            need.system == SystemKind::Directory
                && need.name.is_none()
                && default_directory(settings).is_none()
        });
        let lab = LabOverview {
            file: self.file.clone(),
            forms: LabKind::ALL.into_iter().map(|kind| self.form(kind)).collect(),
            systems: systems.collect::<Result<_, _>>()?,
            default_choices: undecided.into_iter().map(|id| id.name).collect(),
            waiting_for_default: waiting.flat_map(|(_, ids)| ids).collect::<BTreeSet<_>>().len(),
        };
        Ok(LabReply::Loaded { lab: Box::new(lab) })
    }

    fn form(&self, kind: LabKind) -> LabForm {
        let [title, plural, about] = kind.words();
        let is_first = kind.systems(self.settings()).is_empty();
        let can_add = kind != LabKind::Command && (kind != LabKind::Soap || is_first);
        let new_name = match kind {
            LabKind::Soap => None,
            LabKind::Directory if is_first => Some(DEFAULT),
            _ => Some(""),
        };
        LabForm { kind, title, plural, about, fields: kind.fields(), can_add, new_name }
    }

    fn system(
        &self,
        id: SystemId,
        users: &Users,
        connections: &Lab,
        commands: &[Command],
    ) -> Result<LabSystem, Problem> {
        let settings = self.settings();
        let (key, uses) = (id.key(settings), self.uses(&id, users));
        let (is_defined, is_built_in) = (id.as_defined(settings).is_some(), self.is_built_in(&id));
        let command = commands.iter().find(|command| id.kind == LabKind::Command && command.name == id.name);
        let offers = id.offers(settings);
        let mut needs = offers.iter().chain(uses.iter().map(|(need, _)| *need));
        let masker = Masker::new(&self.profile.secrets);
        let is_unapproved = command
            .is_some_and(|command| command.definition.is_ok() && command.approval != Approval::Approved);
        let fault = match command {
            _ if is_built_in || is_unapproved => None,
            None if id.kind == LabKind::Command => Some(msg!("lab-command-not-defined").into()),
            None if !is_defined => Some(msg!("lab-not-set-up").into()),
            // A command of the demo is filled in from a lab that only a run starts.
            Some(Command { definition: Ok(_), .. }) if self.is_demo => None,
            _ => missing_password(&id, settings).or_else(|| {
                let refusal = needs.find_map(|need| connections.check(need).err())?;
                Some(LabFault::about(&id, settings, &masker, refusal.message))
            }),
        };
        let test = self.last_test(&id, settings).filter(|_| fault.is_none());
        let state = match &test {
            _ if is_built_in => LabState::BuiltIn,
            _ if is_unapproved => LabState::Unapproved,
            _ if fault.is_some() => LabState::Missing,
            Some(TestResult { failure: Some(_), .. }) => LabState::Failed,
            None if command.is_none() => LabState::Untested,
            _ => LabState::Ready,
        };
        let mut label = written(settings, &format!("{key}.label"));
        label.iter_mut().for_each(|label| masker.known_secrets(label));
        let fields = if is_built_in { Vec::new() } else { id.kind.fields() };
        Ok(LabSystem {
            label,
            state,
            fault,
            test,
            users: uses.into_iter().flat_map(|(_, ids)| ids).cloned().collect(),
            is_defined,
            is_default: is_defined && self.find(SystemKind::Directory, None).as_ref() == Some(&id),
            place: self.place(&key),
            keep: self.reason_to_keep(&id, users)?,
            values: fields.iter().map(|field| (field.key, self.value(&id, field))).collect(),
            command: command.and_then(|command| {
                let definition = command.definition.clone().ok()?;
                Some(LabCommand {
                    shown: definition.shown,
                    hash: definition.hash,
                    approval: command.approval,
                })
            }),
            id,
        })
    }

    /// Where a block starts, in the profile's file if it is there at all.
    fn place(&self, key: &str) -> Option<LabPlace> {
        let places = self.settings().origins_within(key).into_iter().filter_map(|origin| match origin {
            Origin::File { file, line } => Some(LabPlace { file, line }),
            _ => None,
        });
        places.min_by_key(|place| (place.file != self.file, place.line))
    }
}

/// Points at the file that keeps the profile from loading, unless that is `secrets.env`, which never opens.
pub(crate) fn broken(problem: Problem, profile: &str) -> LabReply {
    let own = || LabPlace { file: super::profile_file(profile), line: 1 };
    let place = match (problem.message.key.as_ref(), problem.message.args.get("place")) {
        (_, Some(Arg::Text(place))) if place.starts_with("config/") => {
            place.split_once(".yml").map(|(stem, position)| LabPlace {
                file: format!("{stem}.yml"),
                line: position.split(':').nth(1).and_then(|line| line.parse().ok()).unwrap_or(1),
            })
        }
        ("setting-invalid", _) => Some(own()),
        _ => None,
    };
    LabReply::Broken { problem, place }
}
