//! Testing every connection of a profile at once.

use std::collections::BTreeMap;
use std::path::Path;
use std::time::{Duration, Instant};

use futures_util::future::join_all;
use idmtest_connectors::{Lab, is_refused_login};
use idmtest_engine::mask::Masker;
use idmtest_messages::{Message, msg};
use idmtest_settings::Settings;
use idmtest_workspace::Workspace;

use super::system::resolved;
use super::{LabKind, SystemId};
use crate::profile::Profile;
use crate::{Problem, Workbench, demo};

pub struct Checkup {
    /// In the order of the app's list.
    pub systems: Vec<SystemHealth>,
    pub warnings: Vec<Message>,
}

/// Masked.
pub struct SystemHealth {
    pub title: Message,
    pub took: Duration,
    pub worked: Vec<Message>,
    pub failure: Option<Message>,
    /// The server's certificate is not checked.
    pub is_insecure: bool,
}

/// A user's short name and a password.
type Account = (String, String);

impl Workbench {
    /// Only reads. `current_folder` is where relative folders are looked for, as in a run.
    pub async fn doctor(
        &self,
        workspace: &Path,
        name: &str,
        current_folder: &Path,
    ) -> Result<Checkup, Problem> {
        let workspace = Workspace::open(workspace)?;
        let mut profile = self.profile(&workspace, name)?;
        let started = demo::start_lab_if_asked(&mut profile).await;
        let _demo_lab = started.map_err(|problem| problem.masked(&profile.secrets))?;
        let settings = &profile.settings;
        let mut queues: BTreeMap<Result<Account, SystemId>, Vec<SystemId>> = BTreeMap::new();
        for id in LabKind::ALL.into_iter().flat_map(|kind| kind.systems(settings)) {
            queues.entry(account(&id, settings).ok_or_else(|| id.clone())).or_default().push(id);
        }
        if queues.is_empty() {
            let help = msg!("doctor-add-connections", file = super::profile_file(name));
            return Err(Problem::with_help(msg!("doctor-no-connections", profile = name), help));
        }
        let lab = self.connections(&workspace, &profile, current_folder);
        let results =
            join_all(queues.into_values().map(|queue| examine_in_turn(&lab, &profile, queue))).await;
        lab.close().await;
        let sorted: BTreeMap<SystemId, SystemHealth> = results.into_iter().flatten().collect();
        Ok(Checkup { systems: sorted.into_values().collect(), warnings: profile.warnings })
    }
}

/// One account often serves several systems, as `cn=ana,o=system` in one and `LAB\ana` in another.
fn account(id: &SystemId, settings: &Settings) -> Option<Account> {
    let fields = id.kind.fields();
    let value = |keys: &[&str]| {
        let named =
            fields.iter().filter(|field| keys.contains(&field.setting) && id.applies(settings, field));
        named.filter_map(|field| resolved(settings, &id.key_of(settings, field))).next()
    };
    let user = value(&["user-dn", "username"])?.to_lowercase();
    let short = user.split([',', '@']).next()?.rsplit(['=', '\\']).next()?.trim();
    Some((short.to_owned(), value(&["password"])?))
}

/// Systems that share an account, so that its password is not sent again once it has been refused.
async fn examine_in_turn(
    lab: &Lab,
    profile: &Profile,
    queue: Vec<SystemId>,
) -> Vec<(SystemId, SystemHealth)> {
    let (mut results, mut refusal) = (Vec::new(), None);
    for id in queue {
        let health = examine(lab, profile, &id, refusal.clone()).await;
        if health
            .failure
            .as_ref()
            .is_some_and(|failure| is_refused_login(&failure.key, failure.args.values()))
        {
            refusal = Some(msg!("doctor-login-held", system = health.title.clone()));
        }
        results.push((id, health));
    }
    results
}

async fn examine(lab: &Lab, profile: &Profile, id: &SystemId, held: Option<Message>) -> SystemHealth {
    let (needs, started) = (id.offers(&profile.settings), Instant::now());
    let (mut worked, mut is_insecure) = (Vec::new(), false);
    let mut failure = None;
    for need in &needs {
        match lab.check(need) {
            Ok(endpoint) => is_insecure |= endpoint.is_some_and(|endpoint| endpoint.insecure),
            Err(refusal) => failure = failure.or(Some(refusal.message)),
        }
    }
    let mut failure = failure.or(held);
    if failure.is_none() {
        failure = super::trial::probe_each(lab, &needs, &mut worked).await.err().map(|(_, message)| message);
    }
    // A folder is probed for reading and for writing, with the same words.
    worked.dedup();
    let masker = Masker::new(&profile.secrets);
    failure.iter_mut().for_each(|message| masker.message(message));
    let [kind, ..] = id.kind.words();
    let title = if id.name.is_empty() { kind } else { msg!("doctor-system", kind = kind, name = &id.name) };
    SystemHealth { title, took: started.elapsed(), worked, failure, is_insecure }
}
